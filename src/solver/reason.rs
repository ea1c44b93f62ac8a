//! Deductions and their reasons, as plain data.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::facts::{Facts, Local, Premise};
use super::prover::{Conflict, Prover, Tier};
use crate::grid::Cell;
use crate::problem::Problem;
use crate::rules::{LabelId, Rulebook, Scope};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub cell: Cell,
    pub is_mine: bool,
    /// Shared by the cells that one argument settles.
    pub reason: Rc<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub tier: Tier,
    pub clues: Vec<Cell>,
    /// What each of those clues shows.
    pub labels: Vec<LabelId>,
    /// Indexes into the rulebook's laws.
    pub laws: Vec<usize>,
    pub total: bool,
    /// The mines that were not yet proved.
    pub mines_left: usize,
    /// The cells of the groups that it reads of those laws.
    pub law_cells: Vec<Cell>,
    /// Covered cells that the argument takes as proved. One that uses the total or a `connected` law
    /// may also lean on any deduction before it.
    pub leans_on: Vec<Cell>,
    /// False if the budget did not last to show that no step was smaller.
    pub is_smallest: bool,
    pub(super) premises: Vec<Premise>,
}

impl Reason {
    pub(super) fn new(
        facts: &Facts,
        tier: Tier,
        premises: &[Premise],
        is_proved: impl Fn(Cell) -> bool,
    ) -> Self {
        let [mut clues, mut law_cells, mut leans_on] = [const { Vec::new() }; 3];
        let mut laws = Vec::new();
        for &premise in premises {
            match premise {
                Premise::Local(Local::Clue(cell)) => clues.push(cell),
                Premise::Local(Local::Law(group)) => {
                    laws.push(facts.book.law_groups.all[group as usize].law as usize);
                    law_cells.extend(facts.book.law_group(group).cells());
                }
                Premise::Connected(law) => laws.push(law),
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
            laws,
            total,
            mines_left: facts.mines_left.max(0) as usize,
            law_cells,
            leans_on,
            is_smallest: false,
            premises: premises.to_vec(),
        }
    }

    /// The number of its premises. Each group of a law counts.
    pub fn size(&self) -> usize {
        self.premises.len()
    }

    /// How many of its premises are groups of this law.
    pub fn places_of(&self, book: &Rulebook, law: usize) -> usize {
        let is_of_law = |premise: &&Premise| {
            matches!(premise, Premise::Local(Local::Law(group))
                if book.law_groups.all[*group as usize].law as usize == law)
        };
        self.premises.iter().filter(is_of_law).count()
    }

    /// Whether it speaks of every cell on the board.
    pub(super) fn is_global(&self, book: &Rulebook) -> bool {
        self.total
            || self.laws.iter().any(|&law| matches!(book.laws[law].scope, Scope::Connected(_)))
    }
}

/// What cannot all hold in an impossible position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub clues: Vec<Cell>,
    pub laws: Vec<usize>,
    pub total: bool,
}

impl Contradiction {
    pub fn problem(&self, book: &Rulebook) -> Problem {
        const NAMED: usize = 12;
        let mut parts = Vec::new();
        if !self.clues.is_empty() {
            let points =
                self.clues.iter().take(NAMED).map(|&cell| book.size().point(cell).to_string());
            let noun = if self.clues.len() == 1 { "clue" } else { "clues" };
            let mut clues = format!("the {noun} at {}", points.collect::<Vec<_>>().join(" "));
            if self.clues.len() > NAMED {
                clues += &format!(" (with {} more)", self.clues.len() - NAMED);
            }
            parts.push(clues);
        }
        parts.extend(self.laws.iter().map(|&law| format!("the law \"{}\"", book.laws[law].says)));
        parts.extend(self.total.then(|| format!("a mine total of {}", book.mines)));
        Problem::new(format!("the position is impossible: no layout fits {}", parts.join(" and ")))
            .remedy("check the labels, the rule and the number of mines")
    }
}

impl Prover<'_> {
    /// Everything proved so far, in order.
    pub(super) fn deductions(&self) -> Vec<Deduction> {
        let mut is_proved = vec![false; self.facts.known.len()];
        let mut deductions = Vec::with_capacity(self.trail.len());
        let proved_mines = self.trail.iter().filter(|&&cell| self.known()[cell] == Some(true));
        let mut mines_left = self.facts.mines_left + proved_mines.count() as isize;
        for proof in &self.proofs {
            let reason =
                Reason::new(&self.facts, proof.tier, &proof.premises, |cell| is_proved[cell]);
            let reason = Rc::new(Reason {
                is_smallest: proof.is_smallest,
                mines_left: mines_left.max(0) as usize,
                ..reason
            });
            for &cell in &self.trail[proof.cells.clone()] {
                is_proved[cell] = true;
                let is_mine = self.facts.known[cell] == Some(true);
                mines_left -= isize::from(is_mine);
                deductions.push(Deduction { cell, is_mine, reason: Rc::clone(&reason) });
            }
        }
        deductions
    }

    /// Traces premises at odds back through the deductions that they leaned on.
    pub(super) fn contradiction(&self, Conflict(premises): Conflict) -> Contradiction {
        let book = self.facts.book;
        let deductions = self.deductions();
        let mut is_needed: FxHashMap<Cell, bool> =
            self.trail.iter().map(|&cell| (cell, false)).collect();
        let last =
            Reason::new(&self.facts, Tier::Search, &premises, |cell| is_needed.contains_key(&cell));
        let mut all = Contradiction { clues: Vec::new(), laws: Vec::new(), total: false };
        let mut needs_all = false;
        let earlier =
            deductions.iter().rev().map(|deduction| (Some(deduction.cell), &*deduction.reason));
        for (cell, reason) in [(None, &last)].into_iter().chain(earlier) {
            if needs_all || cell.is_none_or(|cell| is_needed[&cell]) {
                all.clues.extend(&reason.clues);
                all.laws.extend(&reason.laws);
                all.total |= reason.total;
                needs_all |= reason.is_global(book);
                is_needed.extend(reason.leans_on.iter().map(|&cell| (cell, true)));
            }
        }
        Contradiction { clues: sorted(all.clues), laws: sorted(all.laws), total: all.total }
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
