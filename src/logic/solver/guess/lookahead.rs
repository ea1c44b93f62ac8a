//! Judges a guess by the chance of surviving both it and the move after it.
//!
//! For each label that a cell could show, the odds are counted again. That gives the label's chance,
//! and the safety of the next move, which is 1 if the label proves some cell safe. Only the safest
//! cells are tried, and a cell is dropped as soon as it cannot beat the best so far.

use super::Forecaster;
use super::tosses::{self, Toss};
use crate::logic::grid::{Cell, set_each};
use crate::logic::rules::LabelId;
use crate::logic::solver::facts::{Facts, Local};

/// A cell is tried if its safety is at least this share of the best.
const NEARLY_AS_SAFE: f64 = 0.85;
const FRONTIER_CELLS: usize = 14;
/// Of the cells that no premise speaks of.
const SEA_CELLS: usize = 8;
/// What a sure next move is worth beyond its safety: the clue that it opens comes free.
const PROGRESS_BONUS: f64 = 0.05;
/// The weight of the second safest next move beside the safest, so that having a choice counts.
const SECOND_CHOICE: f64 = 0.2;
/// How much of the risk that a toss accounts for is forgiven.
const TOSS_WEIGHT: f64 = 0.9;
/// A rest of a cell's safety that is too small to be worth a count.
const NEGLIGIBLE: f64 = 0.002;

pub fn best_cell(forecaster: &Forecaster, tosses: &[Toss]) -> Option<Cell> {
    let safety =
        |cell: Cell| 1.0 - forecaster.odds[cell] + TOSS_WEIGHT * tosses::discount(tosses, cell);
    let mut best = (0.0, None);
    for (safety, cell) in candidates(forecaster, safety) {
        let worth = outlook(forecaster, cell, best.0 / safety).map(|outlook| safety * outlook);
        if let Some(worth) = worth.filter(|&worth| worth > best.0) {
            best = (worth, Some(cell));
        }
    }
    best.1
}

/// Each with its safety, the safest first.
fn candidates(forecaster: &Forecaster, safety: impl Fn(Cell) -> f64) -> Vec<(f64, Cell)> {
    let (facts, odds) = (forecaster.facts, forecaster.odds);
    let mut is_at_sea = vec![false; facts.known.len()];
    set_each(&mut is_at_sea, forecaster.sea(), true);
    let frontier =
        facts.undecided_cells().filter(|&cell| !is_at_sea[cell] && !is_dead(facts, odds, cell));
    // A clue tells most where it sees little of the sea, and is likely to be empty.
    let promise = |cell: Cell| {
        let seen = || facts.undecided_in(Local::Clue(cell));
        let is_empty: f64 = seen().map(|other| 1.0 - odds[other]).product();
        is_empty - seen().filter(|&other| is_at_sea[other]).count() as f64 / 8.0
    };
    let sea = highest(forecaster.sea().iter().copied(), promise, SEA_CELLS);
    let cells = highest(frontier, &safety, FRONTIER_CELLS).into_iter().chain(sea);
    let mut cells = highest(cells.map(|(_, cell)| cell), safety, usize::MAX);
    let best = cells.first().map_or(0.0, |&(safety, _)| safety);
    cells.retain(|&(safety, _)| safety >= NEARLY_AS_SAFE * best);
    cells
}

fn highest(
    cells: impl Iterator<Item = Cell>,
    score: impl Fn(Cell) -> f64,
    most: usize,
) -> Vec<(f64, Cell)> {
    let mut scored: Vec<(f64, Cell)> = cells.map(|cell| (score(cell), cell)).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored.truncate(most);
    scored
}

/// Gives the mean worth of the next move, if the cell is safe. It gives `None` once that cannot be
/// above `to_beat`.
fn outlook(forecaster: &Forecaster, cell: Cell, to_beat: f64) -> Option<f64> {
    let (book, safety) = (forecaster.facts.book, 1.0 - forecaster.odds[cell]);
    // Where a clue has a choice of labels, their chances overlap.
    let is_exact = !book.has_choices() && book.tag_count() == 0;
    let mut after = forecaster.facts.supposing(&[(cell, false)]);
    let changed: Vec<_> = book.neighbors(cell).cells().chain([cell]).collect();
    let (mut seen, mut sum) = (0.0, 0.0);
    for label in likeliest_labels(forecaster, cell) {
        if is_exact && sum + (1.0 - seen) * (1.0 + PROGRESS_BONUS) <= to_beat {
            return None;
        } else if is_exact && 1.0 - seen < NEGLIGIBLE {
            break;
        }
        after.labels[cell] = Some(label);
        let prospect =
            after.can_hold(Local::Clue(cell)).then(|| forecaster.prospect(&after, &changed));
        let Some(prospect) = prospect.flatten() else { continue };
        let chance = prospect.chance / safety;
        if is_exact && chance > 1.0 - 1e-9 {
            // It is sure to show this label, and so tells nothing.
            return None;
        }
        seen += chance;
        sum += chance * next_move(&after, &prospect.odds);
    }
    // Much is left unseen only if the budget has run out.
    (seen > 0.9).then(|| sum / seen)
}

/// Roughly the likeliest first, so that a poor cell is dropped early.
fn likeliest_labels(forecaster: &Forecaster, cell: Cell) -> Vec<LabelId> {
    let book = forecaster.facts.book;
    let expected: f64 = book.neighbors(cell).cells().map(|member| forecaster.odds[member]).sum();
    let surprise = |label: &LabelId| {
        let mines = book.label(*label).as_str().parse().unwrap_or(expected);
        (mines - expected).abs()
    };
    let mut labels: Vec<LabelId> = (0..book.labels().count()).map(|id| LabelId(id as _)).collect();
    labels.sort_by(|one, other| surprise(one).total_cmp(&surprise(other)));
    labels
}

/// Gives the worth of the position after a guess: mostly the safety of its safest cell that tells
/// something.
fn next_move(facts: &Facts, odds: &[f64]) -> f64 {
    let mut least = [1.0; 2];
    for cell in facts.undecided_cells() {
        if odds[cell] < least[1] && !is_dead(facts, odds, cell) {
            least = [odds[cell].min(least[0]), odds[cell].max(least[0])];
        }
    }
    match least {
        [0.0, _] => 1.0 + PROGRESS_BONUS,
        [1.0, _] => {
            // Nothing more can be learned, so one layout has to be guessed whole.
            let doubtful = facts.undecided_cells().filter(|&cell| is_in_doubt(odds[cell]));
            1.0 - doubtful.map(|cell| odds[cell]).reduce(f64::min).unwrap_or(0.0)
        }
        [first, 1.0] => 1.0 - first,
        [first, second] => 1.0 - first - SECOND_CHOICE * (second - first),
    }
}

fn is_in_doubt(odds: f64) -> bool {
    odds > 0.0 && odds < 1.0
}

/// Tells whether it is plain already what the cell would show, so that opening it tells nothing new.
/// That is so when it sees no cell that is in doubt, or just those that some count of mines sees.
fn is_dead(facts: &Facts, odds: &[f64], cell: Cell) -> bool {
    let doubtful = |local| {
        facts.group(local).cells().filter(move |&other| other != cell && is_in_doubt(odds[other]))
    };
    let count = doubtful(Local::Clue(cell)).count();
    let is_told_by = |local: Local| {
        matches!(local, Local::Clue(_))
            && doubtful(local).count() == count
            && doubtful(Local::Clue(cell)).all(|seen| doubtful(local).any(|other| other == seen))
    };
    count == 0 || facts.book.labels_tell_counts() && facts.locals_on(cell).any(is_told_by)
}
