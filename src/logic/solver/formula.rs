//! A set of premises as a satisfiability problem, and the cells that it forces.
//!
//! Each cell is a variable, and so is each fork of a residue: it is true if the layout's path
//! passes there. A cell is forced when no layout gives it the other value. Each premise has a
//! switch, so that a refutation tells which premises it used. A `connected` law is too large to
//! write out: each layout found is checked against it, and each breach is added as a clause. So it is
//! with a far clue that has too many ways.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, lbool};
use rustc_hash::FxHashMap;

use super::connect::Connectivity;
use super::facts::{Facts, Local, Premise};
use super::residue::{FIRST_FORK, HOLDS, Link, Residue};
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::rules::ClueQuery;

pub struct Forced {
    pub cell: Cell,
    pub is_mine: bool,
    pub premises: Vec<Premise>,
}

pub enum SatVerdict {
    Possible,
    /// With the premises that show it.
    Impossible(Vec<Premise>),
    Unknown,
}

/// Stops the search after so many dead ends.
#[derive(Default)]
struct DeadEndsLeft(usize);

impl Callbacks for DeadEndsLeft {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 = self.0.saturating_sub(usize::from(matches!(kind, ClauseKind::Learnt)));
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

pub struct Formula<'a> {
    sat: batsat::Solver<DeadEndsLeft>,
    /// In the order in which they came in.
    pub cells: Vec<Cell>,
    is_mine: FxHashMap<Cell, Lit>,
    switches: FxHashMap<Premise, Lit>,
    premises: Vec<Premise>,
    /// What was known at the start, with the latest layout over it. Only for `connected` laws.
    layout: Vec<Option<bool>>,
    far_clues: Vec<Cell>,
    clause: Vec<Lit>,
    pub budget: Budget<'a>,
    /// Whether a question was left open for lack of steps.
    pub gave_up: bool,
}

impl<'a> Formula<'a> {
    const STEPS_TO_SET_UP: usize = 200;
    const STEPS_PER_DEAD_END: usize = 100;
    /// One of its steps takes as long as this many of a local search's.
    pub const SEARCH_STEPS_FOR_A_STEP: usize = 5;

    pub fn new(mut budget: Budget<'a>) -> Self {
        budget.charge(Self::STEPS_TO_SET_UP);
        Self {
            sat: batsat::Solver::default(),
            cells: Vec::new(),
            is_mine: FxHashMap::default(),
            switches: FxHashMap::default(),
            premises: Vec::new(),
            layout: Vec::new(),
            far_clues: Vec::new(),
            clause: Vec::new(),
            budget,
            gave_up: false,
        }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.is_mine.contains_key(&cell)
    }

    /// Gives the literal that says the cell is a mine.
    pub fn add_cell(&mut self, cell: Cell) -> Lit {
        *self.is_mine.entry(cell).or_insert_with(|| {
            self.cells.push(cell);
            Lit::new(self.sat.new_var_default(), true)
        })
    }

    /// Adds a cell that keeps this value in each layout, unless something speaks against it.
    pub fn prefer(&mut self, cell: Cell, is_mine: bool) {
        self.cells.push(cell);
        self.is_mine.insert(cell, Lit::new(self.sat.new_var(lbool::new(is_mine), true), true));
    }

    /// Adds a far clue that has no table. Every undecided variable must be in the formula.
    pub fn add_far_clue(&mut self, clue: Cell) {
        self.switch(Premise::Local(Local::Clue(clue)));
        self.far_clues.push(clue);
    }

    pub fn add(&mut self, premise: Premise, residue: &Residue) {
        let switch = self.switch(premise);
        let cells: Vec<Lit> = residue.cells.iter().map(|&cell| self.add_cell(cell)).collect();
        let passes: Vec<Lit> = residue.forks.iter().map(|_| self.derived()).collect();
        let mut require = |unless: &[Lit], links: &[Link]| {
            if !links.contains(&HOLDS) {
                self.clause.clear();
                self.clause.extend(unless);
                let forks = links.iter().filter_map(|link| link.checked_sub(FIRST_FORK));
                self.clause.extend(forks.map(|fork| passes[fork]));
                self.sat.add_clause_reuse(&mut self.clause);
            }
        };
        require(&[!switch], &[residue.root]);
        for (fork, &passed) in residue.forks.iter().zip(&passes) {
            require(&[!passed, cells[fork.cell]], &fork.next[..1]);
            require(&[!passed, !cells[fork.cell]], &fork.next[1..]);
            require(&[!passed], &fork.next);
        }
        self.budget.charge(10 * residue.forks.len());
    }

    /// Holds the formula's cells to the `connected` laws. All other undecided cells stay free.
    pub fn add_connected_laws(&mut self, facts: &Facts) {
        for (law, _) in facts.book.connected_laws() {
            self.switch(Premise::Connected(law));
            self.layout.clone_from(&facts.known);
        }
    }

    /// Gives the cells with only one value, or the premises at odds if there is no layout at all.
    pub fn forced(&mut self, facts: &Facts) -> Result<Vec<Forced>, Vec<Premise>> {
        let premises = self.premises.clone();
        match self.solve(facts, &premises, &[]) {
            SatVerdict::Possible => {}
            SatVerdict::Impossible(conflict) => return Err(self.fewest(facts, conflict, &[])),
            SatVerdict::Unknown => return Ok(Vec::new()),
        }
        // The one value that each cell has had in all the layouts so far.
        let first = |&cell: &Cell| facts.may_be_provable(cell).then(|| self.value(cell));
        let mut only: Vec<_> = self.cells.iter().map(first).collect();
        let mut forced = Vec::new();
        for index in 0..only.len() {
            let (cell, Some(is_mine)) = (self.cells[index], only[index]) else { continue };
            match self.solve(facts, &premises, &[(cell, !is_mine)]) {
                SatVerdict::Possible => {
                    for (value, &cell) in only.iter_mut().zip(&self.cells).skip(index) {
                        value.take_if(|value| *value != self.value(cell));
                    }
                }
                SatVerdict::Impossible(premises) => forced.push(Forced { cell, is_mine, premises }),
                SatVerdict::Unknown => break,
            }
        }
        Ok(forced)
    }

    /// Drops each of `premises` that is not needed to refute the supposition, while steps last.
    pub fn fewest(
        &mut self,
        facts: &Facts,
        mut premises: Vec<Premise>,
        supposed: &[(Cell, bool)],
    ) -> Vec<Premise> {
        let gave_up = self.gave_up;
        for premise in premises.clone().into_iter().rev() {
            let others: Vec<Premise> =
                premises.iter().copied().filter(|&other| other != premise).collect();
            if others.len() < premises.len() {
                match self.solve(facts, &others, supposed) {
                    SatVerdict::Possible => {}
                    SatVerdict::Impossible(fewer) => premises = fewer,
                    SatVerdict::Unknown => break,
                }
            }
        }
        self.gave_up = gave_up;
        premises
    }

    /// Tells whether `premises` allow a layout in which the `supposed` cells have these values.
    pub fn solve(
        &mut self,
        facts: &Facts,
        premises: &[Premise],
        supposed: &[(Cell, bool)],
    ) -> SatVerdict {
        let mut assumed: Vec<Lit> = premises.iter().map(|premise| self.switches[premise]).collect();
        assumed.extend(supposed.iter().map(|&(cell, is_mine)| self.says(cell, is_mine)));
        while !self.budget.is_spent() {
            let work = |sat: &batsat::Solver<DeadEndsLeft>| {
                sat.num_propagations() as usize
                    + Self::STEPS_PER_DEAD_END * sat.num_conflicts() as usize
            };
            let before = work(&self.sat);
            self.sat.cb_mut().0 = self.budget.left().div_ceil(2 * Self::STEPS_PER_DEAD_END);
            let answer = self.sat.solve_limited(&assumed);
            self.budget.charge(work(&self.sat) - before + 10 + self.sat.num_vars() as usize / 8);
            if answer == lbool::FALSE {
                let is_used = |premise: &Premise| {
                    self.sat.unsat_core_contains_var(self.switches[premise].var())
                };
                return SatVerdict::Impossible(premises.iter().copied().filter(is_used).collect());
            }
            if answer == lbool::TRUE
                && !self.forbid_misses(facts, premises, supposed)
                && !self.forbid_breaches(facts, premises)
            {
                return SatVerdict::Possible;
            }
        }
        self.gave_up = true;
        SatVerdict::Unknown
    }

    /// Tells whether the latest layout misses the label of a far clue among `premises`.
    fn forbid_misses(
        &mut self,
        facts: &Facts,
        premises: &[Premise],
        supposed: &[(Cell, bool)],
    ) -> bool {
        let value = |cell: Cell| facts.known[cell].unwrap_or_else(|| self.value(cell));
        let is_supposed = |cell| supposed.iter().any(|entry| entry.0 == cell);
        let fixed =
            |cell: Cell| facts.known[cell].or_else(|| is_supposed(cell).then(|| value(cell)));
        let (mut clauses, mut cost) = (Vec::new(), 0);
        for &clue in &self.far_clues {
            let premise = Premise::Local(Local::Clue(clue));
            let Some(label) = facts.labels[clue].filter(|_| premises.contains(&premise)) else {
                continue;
            };
            let way = facts.book.way(clue, label, &value);
            cost += way.cost();
            if way.miss.is_some() {
                let breach = facts.book.breach(ClueQuery::full(clue, label, &fixed), &value);
                cost += breach.cost;
                let changeable = breach.variables.iter().flatten().filter(|&&cell| self.has(cell));
                let changes = changeable.map(|&cell| self.says(cell, !value(cell)));
                clauses.push(changes.chain([!self.switches[&premise]]).collect::<Vec<_>>());
            }
        }
        self.budget.charge(cost / Self::SEARCH_STEPS_FOR_A_STEP);
        for clause in &mut clauses {
            self.sat.add_clause_reuse(clause);
        }
        !clauses.is_empty()
    }

    /// Tells whether the latest layout breaks a `connected` law among `premises`.
    fn forbid_breaches(&mut self, facts: &Facts, premises: &[Premise]) -> bool {
        if self.layout.is_empty() {
            return false;
        }
        for &cell in &self.cells {
            self.layout[cell] = Some(self.value(cell));
        }
        let mut is_broken = false;
        for (index, law) in facts.book.connected_laws() {
            if !premises.contains(&Premise::Connected(index)) {
                continue;
            }
            self.budget.charge(3 * self.layout.len());
            let connectivity = Connectivity { board: &facts.book.board, law, known: &self.layout };
            for breach in connectivity.breaches(|cell| !self.has(cell)) {
                let changeable = breach.into_iter().filter(|&cell| self.has(cell));
                let changes =
                    changeable.map(|cell| self.says(cell, self.layout[cell] == Some(false)));
                self.clause = changes.chain([!self.switches[&Premise::Connected(index)]]).collect();
                self.sat.add_clause_reuse(&mut self.clause);
                is_broken = true;
            }
        }
        is_broken
    }

    fn says(&self, cell: Cell, is_mine: bool) -> Lit {
        if is_mine { self.is_mine[&cell] } else { !self.is_mine[&cell] }
    }

    /// Tells whether the cell is a mine in the latest layout.
    pub fn value(&self, cell: Cell) -> bool {
        self.sat.value_lit(self.is_mine[&cell]) == lbool::TRUE
    }

    fn switch(&mut self, premise: Premise) -> Lit {
        let switch = self.derived();
        self.premises.push(premise);
        self.switches.insert(premise, switch);
        switch
    }

    /// Gives a variable that the search never branches on. Left unset, it counts as false.
    fn derived(&mut self) -> Lit {
        Lit::new(self.sat.new_var(lbool::UNDEF, false), true)
    }
}
