//! Judges a guess by the chance of surviving it, and by what the position after it is worth.
//!
//! For each label that a cell could show, the odds are counted again. That gives the label's chance,
//! and the moves that would then be on offer. Only the safest cells are tried, and a cell is dropped as
//! soon as it cannot be among the best. Where the best few are close, the move after each is judged in
//! the same way.

use std::ops::ControlFlow;

use super::forecast::{Counted, Forecaster};
use super::next_move::{NextMoves, Offer};
use super::tosses::{self, Toss};
use crate::logic::grid::Cell;
use crate::logic::rules::LabelId;

/// A cell is tried if its safety is at least this share of the best.
const NEARLY_AS_SAFE: f64 = 0.8;
const FRONTIER_CELLS: usize = 18;
/// Of the cells that no premise speaks of.
const SEA_CELLS: usize = 12;
/// How much of the risk that a toss accounts for is forgiven.
const TOSS_WEIGHT: f64 = 0.9;
/// A rest of a cell's safety that is too small to be worth a count.
const NEGLIGIBLE: f64 = 0.002;

/// So many guesses get a second look, if each is worth this share of the best.
const CLOSE_GUESSES: usize = 6;
const NEARLY_AS_GOOD: f64 = 0.97;
/// A second look tries few moves, so the first keeps some weight.
const TRUST_IN_A_SECOND_LOOK: f64 = 0.7;
const NEXT_MOVES_LISTED: usize = 10;
const NEXT_GUESSES_TRIED: usize = 5;
/// It picks those by their safety, and by this much for a cell that may see no mine.
const WORTH_OF_AN_OPENING: f64 = 0.15;
/// With so many safe cells on offer, it would change little.
const ENOUGH_SAFE_CELLS: usize = 3;

#[derive(Clone, Copy)]
struct Judged {
    cell: Cell,
    /// With what is forgiven.
    safety: f64,
    worth: f64,
}

pub struct Lookahead<'a, 'b> {
    forecaster: &'b Forecaster<'a>,
    moves: NextMoves,
    /// The guesses to try, each with its safety and the safest first.
    candidates: Vec<(f64, Cell)>,
}

impl<'a, 'b> Lookahead<'a, 'b> {
    pub fn new(forecaster: &'b Forecaster<'a>, tosses: &[Toss]) -> Self {
        let (facts, odds) = (forecaster.facts, forecaster.odds);
        let safety = |cell: Cell| 1.0 - odds[cell] + TOSS_WEIGHT * tosses::discount(tosses, cell);
        let mut moves = NextMoves::new(facts, forecaster.sea);
        let frontier =
            highest(moves.offers(facts, odds).map(|offer| offer.cell), safety, FRONTIER_CELLS);
        // A clue tells most where it sees little of the sea, and is likely to be empty.
        let promise = |cell| {
            let offer = moves.offer(facts, odds, cell);
            offer.map_or(f64::MIN, |offer| offer.clear - offer.at_sea as f64 / 8.0)
        };
        let sea = highest(forecaster.sea.iter().copied(), promise, SEA_CELLS);
        moves.cells.extend(sea.iter().map(|&(_, cell)| cell));
        let cells = frontier.into_iter().chain(sea).map(|(_, cell)| cell);
        let mut candidates = highest(cells, safety, usize::MAX);
        let best = candidates.first().map_or(0.0, |&(safety, _)| safety);
        candidates.retain(|&(safety, _)| safety >= NEARLY_AS_SAFE * best);
        Self { forecaster, moves, candidates }
    }

    /// Gives at most so many guesses, the most promising first.
    pub fn best_cells(&self, most: usize) -> Vec<Cell> {
        self.best_few(most, 0.0).into_iter().map(|judged| judged.cell).collect()
    }

    pub fn best_cell(&self) -> Option<Cell> {
        let most = if self.forecaster.is_quick() { CLOSE_GUESSES } else { 1 };
        let best = self.best_few(most, NEARLY_AS_GOOD);
        if best.len() < 2 {
            return best.first().map(|judged| judged.cell);
        }
        let again = |&Judged { cell, safety, worth }: &Judged| {
            let moves = self.moves.after(self.forecaster.facts, cell);
            let worth_of = |label, odds: &[f64]| self.second_look(&moves, cell, label, odds);
            let outlook = outlook(self.forecaster, cell, 0.0, worth_of);
            let change = outlook.map_or(0.0, |outlook| safety * outlook - worth);
            (worth + TRUST_IN_A_SECOND_LOOK * change, cell)
        };
        best.iter()
            .rev()
            .map(again)
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|best| best.1)
    }

    /// Gives at most so many that are worth at least a share of the best, the best first. Of cells that
    /// are worth just the same, as mirror images are, it gives one.
    fn best_few(&self, most: usize, share: f64) -> Vec<Judged> {
        let (facts, mut best) = (self.forecaster.facts, Vec::<Judged>::new());
        for &(safety, cell) in &self.candidates {
            let worth_at = |place| best.get(place).map_or(0.0, |judged: &Judged| judged.worth);
            let to_beat = worth_at(most - 1).max(share * worth_at(0));
            let moves = self.moves.after(facts, cell);
            let outlook = outlook(self.forecaster, cell, to_beat / safety, |_, odds| {
                moves.worth(facts, odds)
            });
            if let Some(worth) = outlook.map(|outlook| safety * outlook)
                && best.iter().all(|other| (other.worth - worth).abs() > 1e-9)
            {
                best.insert(
                    best.partition_point(|other| other.worth > worth),
                    Judged { cell, safety, worth },
                );
                best.truncate(
                    most.min(best.partition_point(|other| other.worth >= share * best[0].worth)),
                );
            }
        }
        best
    }

    /// Gives the worth of the position in which a cell shows a label, by trying the next move there.
    fn second_look(&self, moves: &NextMoves, opened: Cell, label: LabelId, odds: &[f64]) -> f64 {
        let before = self.forecaster.facts;
        let mut offers: Vec<Offer> = moves.offers(before, odds).take(NEXT_MOVES_LISTED).collect();
        let safe = offers.iter().filter(|offer| offer.safety == 1.0).count();
        let promise = |offer: &Offer| offer.safety * (1.0 + WORTH_OF_AN_OPENING * offer.clear);
        offers.retain(|offer| safe == 0 || offer.safety == 1.0);
        offers.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        offers.truncate(if safe > 0 { 1 } else { NEXT_GUESSES_TRIED });
        let best = || {
            let mut facts = before.supposing(&[(opened, false)]);
            facts.labels[opened] = Some(label);
            let counted = Counted::quickly(&facts)?;
            let (forecaster, mut best) = (Forecaster::new(&facts, &counted)?, None);
            for &Offer { cell, safety, .. } in &offers {
                let (moves, to_beat) = (moves.after(&facts, cell), best.unwrap_or(0.0) / safety);
                let outlook =
                    outlook(&forecaster, cell, to_beat, |_, odds| moves.worth(&facts, odds));
                best = outlook.map(|outlook| safety * outlook).or(best);
            }
            best
        };
        (safe < ENOUGH_SAFE_CELLS).then(best).flatten().unwrap_or_else(|| moves.worth(before, odds))
    }
}

fn highest(
    cells: impl Iterator<Item = Cell>,
    score: impl Fn(Cell) -> f64,
    most: usize,
) -> Vec<(f64, Cell)> {
    let mut scored: Vec<(f64, Cell)> = cells.map(|cell| (score(cell), cell)).collect();
    let order = |one: &(f64, Cell), other: &(f64, Cell)| {
        other.0.total_cmp(&one.0).then(one.1.cmp(&other.1))
    };
    if most < scored.len() {
        scored.select_nth_unstable_by(most, order);
        scored.truncate(most);
    }
    scored.sort_unstable_by(order);
    scored
}

/// Gives the mean worth of the positions after a cell is opened, if it is safe. It gives `None` once that
/// cannot be above `to_beat`, and for a guess that would tell nothing.
fn outlook(
    forecaster: &Forecaster,
    cell: Cell,
    to_beat: f64,
    worth: impl Fn(LabelId, &[f64]) -> f64,
) -> Option<f64> {
    let (book, safety) = (forecaster.facts.book, 1.0 - forecaster.odds[cell]);
    // Where a clue has a choice of labels, their chances overlap.
    let is_exact = !book.has_choices() && book.tag_count() == 0;
    if to_beat >= 1.0 {
        return None;
    }
    let (mut seen, mut sum) = (0.0, 0.0);
    forecaster.open(cell, |label, chance, odds| {
        let chance = chance / safety;
        if is_exact && safety < 1.0 && chance > 1.0 - 1e-9 {
            return ControlFlow::Break(());
        }
        seen += chance;
        sum += chance * worth(label, odds);
        if is_exact && sum + (1.0 - seen) <= to_beat {
            seen = 0.0;
            return ControlFlow::Break(());
        }
        if is_exact && 1.0 - seen < NEGLIGIBLE {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    // Much is left unseen only if the cell was dropped or the budget has run out.
    (seen > 0.9 && sum > seen * to_beat).then(|| sum / seen)
}
