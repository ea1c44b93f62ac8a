//! Deductions and their reasons, as plain data.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use serde::{Deserialize, Serialize};

use super::facts::{Facts, Local, Premise};
use super::prover::{Clash, Prover, Tier};
use crate::base::phrase::Phrase;
use crate::base::problem::Problem;
use crate::logic::grid::Cell;
use crate::logic::rules::{KindFact, LabelId, Rulebook, Scope, TotalLabel};
use crate::logic::sorted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub cell: Cell,
    pub is_mine: bool,
    /// What it tells of the kind of a mine. That the cell is a mine is a deduction of its own.
    pub kind: Option<KindFact>,
    /// Shared by the cells that one argument settles.
    pub reason: Rc<Reason>,
}

impl Deduction {
    /// Gives the variable that it settles, and its value.
    pub(super) fn value(&self, book: &Rulebook) -> (Cell, bool) {
        let last = |kind| book.mine_kinds.values_for(self.cell, kind).last();
        let of_kind = |fact: KindFact| {
            last(fact.kind).map(|(variable, value)| (variable, value == fact.is_so))
        };
        self.kind.and_then(of_kind).unwrap_or((self.cell, self.is_mine))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub tier: Tier,
    pub clues: Vec<Cell>,
    /// What each of those clues shows.
    pub labels: Vec<LabelId>,
    /// The totals of lines and regions: the number of each, and its label.
    pub totals: Vec<(u32, TotalLabel)>,
    /// Indexes into the rulebook's laws.
    pub laws: Vec<usize>,
    pub total: bool,
    /// The kinds of mine whose counts it uses, each with that count.
    pub kind_counts: Vec<(u8, u32)>,
    /// The mines that were not yet proved.
    pub mines_left: usize,
    /// The cells of the groups that it reads of those laws.
    pub law_cells: Vec<Cell>,
    /// Covered cells that the argument takes as proved. One that uses the total, a `connected` law
    /// or a far clue without a table may also lean on any deduction before it.
    pub leans_on: Vec<Cell>,
    /// It is false if the budget did not last to show that no step was smaller.
    pub is_smallest: bool,
    pub(super) premises: Vec<Premise>,
    reads_anywhere: bool,
}

impl Reason {
    pub(super) fn new(
        facts: &Facts,
        tier: Tier,
        premises: &[Premise],
        is_proved: impl Fn(Cell) -> bool,
    ) -> Self {
        let [mut clues, mut law_cells, mut leans_on] = [const { Vec::new() }; 3];
        let (mut laws, mut totals) = (Vec::new(), Vec::new());
        let mut kind_counts = Vec::new();
        for &premise in premises {
            match premise {
                Premise::Local(Local::Clue(cell)) => clues.push(cell),
                Premise::Local(Local::Law(group)) => {
                    laws.push(facts.book.law_groups.all[group as usize].law as usize);
                    law_cells.extend(facts.book.law_group(group).cells());
                }
                Premise::Local(Local::GroupTotal(number)) => {
                    totals.extend(facts.total_label(number).map(|label| (number, label)));
                }
                Premise::Connected(law) => laws.push(law),
                Premise::KindCount(kind) => {
                    kind_counts.push((kind, facts.kind_counts[usize::from(kind)]))
                }
                Premise::Total => {}
            }
            if let Premise::Local(local) = premise {
                leans_on.extend(facts.group(local).cells().filter(|&cell| is_proved(cell)));
            }
        }
        let [clues, law_cells, leans_on] = [clues, law_cells, leans_on].map(sorted);
        let (laws, total) = (sorted(laws), premises.contains(&Premise::Total));
        Self {
            tier,
            labels: clues.iter().filter_map(|&clue| facts.labels[clue]).collect(),
            clues,
            totals: sorted(totals),
            laws,
            total,
            kind_counts: sorted(kind_counts),
            mines_left: facts.mines_left.max(0) as usize,
            law_cells,
            leans_on,
            is_smallest: false,
            premises: premises.to_vec(),
            reads_anywhere: facts.any_unread(premises),
        }
    }

    /// Gives the number of its premises. Each group of a law counts.
    pub fn size(&self) -> usize {
        self.premises.len()
    }

    /// Tells how many of its premises are groups of this law.
    pub fn places_of(&self, book: &Rulebook, law: usize) -> usize {
        let is_of_law = |premise: &&Premise| {
            matches!(premise, Premise::Local(Local::Law(group))
                if book.law_groups.all[*group as usize].law as usize == law)
        };
        self.premises.iter().filter(is_of_law).count()
    }

    /// Tells whether it speaks of every cell on the board.
    pub(super) fn is_global(&self, book: &Rulebook) -> bool {
        self.total
            || self.reads_anywhere
            || !self.kind_counts.is_empty()
            || self.laws.iter().any(|&law| matches!(book.laws[law].scope, Scope::Connected(_)))
    }
}

/// What cannot all hold in an impossible position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contradiction {
    pub clues: Vec<Cell>,
    pub totals: Vec<u32>,
    pub laws: Vec<usize>,
    pub total: bool,
}

impl Contradiction {
    pub fn problem(&self, book: &Rulebook) -> Problem {
        const NAMED: usize = 12;
        let mut parts = Vec::new();
        if !self.clues.is_empty() {
            let mut points = self.clues.iter().take(NAMED).map(|&cell| book.size().point(cell));
            let (count, points) = (self.clues.len(), points.join(" "));
            parts.push(match count {
                1 => phrase!("clue-at", points),
                2..=NAMED => phrase!("clues-at", points),
                _ => phrase!("many-clues-at", points, more = count - NAMED),
            });
        }
        let places = self.totals.iter().take(NAMED).map(|&number| book.totals.get(number).place);
        parts.extend(places.map(|place| phrase!("total-of", place)));
        let unnamed = self.totals.len().checked_sub(NAMED).filter(|&more| more > 0);
        parts.extend(unnamed.map(|more| phrase!("more", more)));
        parts.extend(self.laws.iter().map(|&law| phrase!("the-law", law = book.laws[law])));
        parts.extend(self.total.then(|| match book.mine_kinds.are_several() {
            true => phrase!("total-by-kind", mines = book.mines),
            false => phrase!("mine-total", mines = book.mines),
        }));
        let facts = parts.into_iter().reduce(|first, second| phrase!("and", first, second));
        problem!("impossible", facts = facts.unwrap_or(Phrase::Text(String::new())))
    }
}

impl Prover<'_> {
    /// Everything proved so far, in order.
    pub(super) fn deductions(&self) -> Vec<Deduction> {
        let mut is_proved = vec![false; self.facts.known.len()];
        let mut deductions = Vec::with_capacity(self.trail.len());
        let kinds = &self.facts.book.mine_kinds;
        let is_mine = |&&cell: &&Cell| kinds.is_cell(cell) && self.known()[cell] == Some(true);
        let mut mines_left =
            self.facts.mines_left + self.trail.iter().filter(is_mine).count() as isize;
        for proof in &self.proofs {
            let reason =
                Reason::new(&self.facts, proof.tier, &proof.premises, |cell| is_proved[cell]);
            let reason = Rc::new(Reason {
                is_smallest: proof.is_smallest,
                reads_anywhere: proof.reads_anywhere,
                mines_left: mines_left.max(0) as usize,
                ..reason
            });
            for &variable in &self.trail[proof.cells.clone()] {
                let (cell, is_mine, kind) =
                    kinds.meaning((variable, self.known()[variable] == Some(true)));
                is_proved[cell] = true;
                mines_left -= isize::from(is_mine && kind.is_none());
                deductions.push(Deduction { cell, is_mine, kind, reason: Rc::clone(&reason) });
            }
        }
        deductions
    }

    /// Traces premises at odds back through the deductions that they leaned on.
    pub(super) fn contradiction(&self, Clash(premises): Clash) -> Contradiction {
        let book = self.facts.book;
        let deductions = self.deductions();
        let mut is_needed: FxHashMap<Cell, bool> =
            deductions.iter().map(|deduction| (deduction.cell, false)).collect();
        let last =
            Reason::new(&self.facts, Tier::Search, &premises, |cell| is_needed.contains_key(&cell));
        let mut all = Contradiction::default();
        let mut needs_all = false;
        let earlier =
            deductions.iter().rev().map(|deduction| (Some(deduction.cell), &*deduction.reason));
        for (cell, reason) in [(None, &last)].into_iter().chain(earlier) {
            if needs_all || cell.is_none_or(|cell| is_needed[&cell]) {
                all.clues.extend(&reason.clues);
                all.totals.extend(reason.totals.iter().map(|&(number, _)| number));
                all.laws.extend(&reason.laws);
                all.total |= reason.total || !reason.kind_counts.is_empty();
                needs_all |= reason.is_global(book);
                is_needed.extend(reason.leans_on.iter().map(|&cell| (cell, true)));
            }
        }
        let (clues, totals, laws) = (sorted(all.clues), sorted(all.totals), sorted(all.laws));
        Contradiction { clues, totals, laws, total: all.total }
    }
}
