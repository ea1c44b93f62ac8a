//! A deal together with how far a player can get in it, and what each step has rested on.
//!
//! A step rests on some premises, and on those of their members that were decided before it. So when a
//! label or a mine changes, the steps that it spoils are known. Those are taken back, and all others
//! stay proved: there is never a need to play the deal again from its start.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use super::cache::Conditions;
use super::condition::{Condition, Mask, Members, Visits, places};
use crate::base::rng::Rng;
use crate::logic::budget::Budget;
use crate::logic::dealer::Deal;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;

/// The clue of each cell has the cell's number. The totals come next, then the groups of the laws,
/// and last the mine total.
pub type PremiseId = u32;

/// A premise, and a variable's place among its members.
#[derive(Clone, Copy)]
pub struct Link(u32);

impl Link {
    pub fn new(premise: PremiseId, place: usize) -> Self {
        Self(premise << 7 | place as u32)
    }

    #[inline]
    pub fn premise(self) -> usize {
        (self.0 >> 7) as usize
    }

    #[inline]
    pub fn bit(self) -> Mask {
        1 << (self.0 & 127)
    }
}

#[derive(Clone, Default)]
pub struct Variable {
    pub links: Vec<Link>,
    /// The variables that were not proved because this one might have been otherwise.
    pub watchers: Vec<Cell>,
    /// When it was decided; 0 while it is not.
    pub time: u32,
    /// The premises that proved it, as a stretch of `reasons`.
    pub reasons: Range<u32>,
    pub is_mine: bool,
    pub is_suspect: bool,
    /// Whether the search or the listing at hand has taken it up.
    pub is_marked: bool,
}

#[derive(Clone)]
pub struct Premise {
    pub members: Members,
    /// It has none while it does not show.
    pub condition: Option<Rc<Condition>>,
    pub anchor: Cell,
    /// The variables that it has helped to prove, each with the time. Some have been taken back since.
    pub uses: Vec<(Cell, u32)>,
    /// For a far clue, the time at which it was worked out. That took in all that was decided then.
    pub worked_out_at: u32,
    /// Whether it is a far clue that must be worked out anew before it tells anything.
    pub is_unread: bool,
    pub is_changed: bool,
    pub is_put_off: bool,
}

impl Premise {
    fn hidden() -> Self {
        Self {
            members: Members::default(),
            condition: None,
            anchor: Cell(0),
            uses: Vec::new(),
            worked_out_at: 0,
            is_unread: false,
            is_changed: false,
            is_put_off: false,
        }
    }

    #[inline]
    pub fn member(&self, place: u32) -> Cell {
        let step = self.condition.as_ref().map_or(0, |condition| condition.steps[place as usize]);
        self.anchor.shifted(step)
    }

    pub fn free_members(&self) -> impl Iterator<Item = Cell> + Clone {
        places(self.members.free).map(|place| self.member(place))
    }

    /// Gives the condition, if the members break it as they lie.
    #[inline]
    pub fn broken(&self) -> Option<&Condition> {
        self.condition
            .as_deref()
            .filter(|condition| !self.is_unread && !condition.holds(&self.members))
    }
}

/// What is yet to be looked at, the cheapest first.
#[derive(Default)]
pub struct Agenda {
    pub changed: VecDeque<PremiseId>,
    pub suspects: VecDeque<Cell>,
    /// Far clues that wait until nothing cheaper is left, by when many have fewer ways.
    pub put_off: VecDeque<PremiseId>,
}

/// The largest step that may be taken.
#[derive(Clone, Copy)]
pub struct StepSize {
    /// Totals count as clues.
    pub clues: usize,
    pub premises: usize,
}

pub struct Reasoner<'a> {
    pub book: &'a Rulebook,
    /// The label of a cell that does not show may be out of date.
    pub(super) deal: Deal,
    pub(super) variables: Vec<Variable>,
    pub(super) premises: Vec<Premise>,
    pub(super) reasons: Vec<PremiseId>,
    pub(super) conditions: Conditions,
    pub(super) agenda: Agenda,
    pub(super) visits: Visits,
    pub(super) clock: u32,
    /// The undecided safe cells, then the undecided mines.
    pub(super) left: [usize; 2],
    /// The variables that a search has flipped, and the premises that it has needed.
    pub(super) flipped: Vec<Cell>,
    pub(super) used: Vec<PremiseId>,
    /// The variables that were decided, taken back or brought into a clue's sight, for the caller to clear.
    pub touched: Vec<Cell>,
    pub step_size: StepSize,
    /// A far clue that was put off may take all its ways if it reads no more undecided cells than this.
    pub most_for_a_full_try: usize,
    pub rng: Rng,
    /// Its steps take about ten nanoseconds.
    pub budget: Budget<'a>,
}

impl<'a> Reasoner<'a> {
    /// So few undecided cells that a person can weigh them all against the total.
    const CELLS_IN_AN_ENDGAME: usize = 12;
    const MOST_FOR_A_FULL_TRY: usize = 6;
    /// On a larger board it costs too much to find them after each change.
    const MOST_CELLS_FOR_AN_ENDGAME: usize = 10_000;

    /// Opens the deal's start and its givens. The layout must obey the laws.
    pub fn new(
        book: &'a Rulebook,
        deal: Deal,
        step_size: StepSize,
        seed: u64,
        budget: Budget<'a>,
    ) -> Self {
        let variable =
            |number| Variable { is_mine: deal.mines[Cell(number as u32)], ..Variable::default() };
        let premises = book.size().area() + book.totals.all.len() + book.law_groups.all.len() + 1;
        let mut reasoner = Self {
            book,
            variables: (0..book.mine_kinds.variables()).map(variable).collect(),
            premises: vec![Premise::hidden(); premises],
            reasons: Vec::new(),
            conditions: Conditions::default(),
            agenda: Agenda::default(),
            visits: Visits::default(),
            clock: 0,
            left: [book.board.cell_count() - book.mines as usize, book.mines as usize],
            flipped: Vec::new(),
            used: Vec::new(),
            touched: Vec::new(),
            step_size,
            most_for_a_full_try: Self::MOST_FOR_A_FULL_TRY,
            rng: Rng::new(seed),
            budget,
            deal,
        };
        reasoner.show_laws_and_totals();
        for cell in [reasoner.deal.start.as_slice(), &reasoner.deal.givens].concat() {
            reasoner.decide([cell], &[]);
        }
        reasoner
    }

    pub fn is_decided(&self, variable: Cell) -> bool {
        self.variables[variable].time > 0
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.variables[cell].is_mine
    }

    pub fn is_to_be_opened(&self, cell: Cell) -> bool {
        !self.is_decided(cell) && !self.is_mine(cell)
    }

    pub fn decided(&self) -> usize {
        self.book.board.cell_count() - self.left[0] - self.left[1]
    }

    /// Gives the cells whose clues show and speak of this one.
    pub fn clues_on(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let premises = self.variables[cell].links.iter().map(|link| Cell(link.premise() as u32));
        premises.filter(|&clue| self.book.mine_kinds.is_cell(clue))
    }

    /// Opens a safe cell without a reason.
    pub fn give(&mut self, cell: Cell) {
        self.deal.givens.push(cell);
        self.decide([cell], &[]);
    }

    /// Takes steps until there are none, or so many cells are decided.
    pub fn run(&mut self, enough: usize) {
        while self.decided() < enough && self.work() {}
    }

    /// Looks at one thing on the agenda, and tells whether there was any.
    pub fn work(&mut self) -> bool {
        if let Some(id) = self.agenda.changed.pop_front() {
            self.read_alone(id);
        } else if let Some(variable) = self.agenda.suspects.pop_front() {
            if std::mem::take(&mut self.variables[variable].is_suspect)
                && !self.is_decided(variable)
            {
                self.try_to_prove(variable);
            }
        } else if let Some(id) = self.agenda.put_off.pop_front() {
            self.premises[id as usize].is_put_off = false;
            self.take_up(id);
        } else {
            return false;
        }
        !self.budget.is_spent()
    }

    fn read_alone(&mut self, id: PremiseId) {
        if self.premises[id as usize].is_unread {
            self.show(id);
        }
        let premise = &mut self.premises[id as usize];
        premise.is_changed = false;
        self.budget.charge(2);
        if let Some(condition) = premise.condition.as_ref()
            && premise.members.free != 0
            && !premise.is_unread
            && let settled @ 1.. = condition.settled(&premise.members, &mut self.visits)
        {
            let (condition, anchor) = (Rc::clone(condition), premise.anchor);
            self.decide(
                places(settled).map(|at| anchor.shifted(condition.steps[at as usize])),
                &[id],
            );
        }
    }

    /// Tells whether the steps so far win, or do once the mine total is taken in. Steps that rest on
    /// the total rest on every cell, so they are not kept.
    pub fn wins(&mut self) -> bool {
        let is_over = |reasoner: &Self| reasoner.left.contains(&0);
        if is_over(self)
            || self.left[0] + self.left[1] > Self::CELLS_IN_AN_ENDGAME
            || self.book.size().area() > Self::MOST_CELLS_FOR_AN_ENDGAME
            || self.step_size.clues <= 2
        {
            return is_over(self);
        }
        let id = self.premises.len() as PremiseId - 1;
        let cells = self.book.board.cells().filter(|&cell| !self.is_decided(cell));
        self.link(id, Cell(0), Rc::new(Condition::of_count(cells, self.left[1])));
        self.budget.charge(self.book.size().area() / 8);
        while !is_over(self) && self.work() {}
        let is_won = is_over(self);
        let spoiled = self.resting_on(&[], &[id], usize::MAX).unwrap_or_default();
        self.take_back(&spoiled);
        self.hide(id);
        is_won
    }

    /// Takes a step. Variables that are decided already are passed over.
    pub(super) fn decide(&mut self, cells: impl IntoIterator<Item = Cell>, reasons: &[PremiseId]) {
        self.clock += 1;
        let (kinds, time, first) = (&self.book.mine_kinds, self.clock, self.reasons.len() as u32);
        self.reasons.extend(reasons);
        for cell in cells {
            if self.is_decided(cell) {
                continue;
            }
            self.variables[cell].reasons = first..self.reasons.len() as u32;
            for &id in reasons {
                self.premises[id as usize].uses.push((cell, time));
            }
            self.set_time(cell, time);
            if !kinds.is_cell(cell) {
                continue;
            }
            // The further variables of a safe cell mean nothing.
            for further in kinds.variables_of(cell).skip(1) {
                if !self.is_mine(cell) && !self.is_decided(further) {
                    self.variables[further].reasons = 0..0;
                    self.set_time(further, time);
                }
            }
            if !self.is_mine(cell) {
                self.show(cell.0);
            }
        }
    }

    /// Makes an undecided variable decided, or the reverse.
    pub(super) fn set_time(&mut self, cell: Cell, time: u32) {
        let variable = &mut self.variables[cell];
        let (before, is_mine) = (std::mem::replace(&mut variable.time, time), variable.is_mine);
        for link in &variable.links {
            let premise = &mut self.premises[link.premise()];
            if time > 0 {
                premise.members.fix(link.bit(), is_mine);
            } else {
                premise.members.release(link.bit(), is_mine);
                premise.is_unread |= before <= premise.worked_out_at;
            }
            if !std::mem::replace(&mut premise.is_changed, true) {
                self.agenda.changed.push_back(link.premise() as PremiseId);
            }
        }
        self.budget.charge(4 + variable.links.len());
        if self.book.mine_kinds.is_cell(cell) {
            let left = &mut self.left[usize::from(is_mine)];
            *left = if time > 0 { *left - 1 } else { *left + 1 };
        }
        self.touched.push(cell);
        self.wake(cell);
    }

    /// Has a variable tried again, and each that was not proved because of it.
    pub(super) fn wake(&mut self, variable: Cell) {
        if self.step_size.premises < 2 {
            return;
        }
        let mut watchers = std::mem::take(&mut self.variables[variable].watchers);
        for cell in watchers.drain(..).chain([variable]) {
            let woken = &mut self.variables[cell];
            if woken.time == 0 && !std::mem::replace(&mut woken.is_suspect, true) {
                self.agenda.suspects.push_back(cell);
            }
        }
        if !self.is_decided(variable) {
            self.variables[variable].watchers = watchers;
        }
    }

    /// Has a premise read again, and its undecided members tried again.
    pub(super) fn wake_premise(&mut self, id: PremiseId) {
        let premise = &mut self.premises[id as usize];
        if !std::mem::replace(&mut premise.is_changed, true) {
            self.agenda.changed.push_back(id);
        }
        for place in places(premise.members.free) {
            self.wake(self.premises[id as usize].member(place));
        }
    }

    /// Leaves nothing to look at but the premises of one variable, and gives what there was.
    pub fn narrow_to(&mut self, variable: Cell) -> Agenda {
        let mut agenda = std::mem::take(&mut self.agenda);
        self.budget.charge((agenda.changed.len() + agenda.suspects.len()) / 2);
        agenda.suspects.retain(|&cell| {
            std::mem::take(&mut self.variables[cell].is_suspect) && self.variables[cell].time == 0
        });
        for &id in &agenda.changed {
            self.premises[id as usize].is_changed = false;
        }
        for &id in &agenda.put_off {
            self.premises[id as usize].is_put_off = false;
        }
        for link in self.variables[variable].links.clone() {
            self.wake_premise(link.premise() as PremiseId);
        }
        agenda
    }

    /// Takes up again what `narrow_to` has set aside.
    pub fn resume(&mut self, mut agenda: Agenda) {
        agenda
            .changed
            .retain(|&id| !std::mem::replace(&mut self.premises[id as usize].is_changed, true));
        agenda
            .suspects
            .retain(|&cell| !std::mem::replace(&mut self.variables[cell].is_suspect, true));
        let premises = &mut self.premises;
        agenda
            .put_off
            .retain(|&id| !std::mem::replace(&mut premises[id as usize].is_put_off, true));
        agenda.changed.append(&mut self.agenda.changed);
        agenda.suspects.append(&mut self.agenda.suspects);
        agenda.put_off.append(&mut self.agenda.put_off);
        self.agenda = agenda;
    }
}
