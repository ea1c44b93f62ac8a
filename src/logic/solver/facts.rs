//! What is known of each cell, and the premises that can tell more.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::progress::Progress;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::position::{Seen, kind_counts_in, totals_in};
use crate::logic::rules::{
    ClueQuery, FarReading, Group, KindCounts, LabelId, MOST_MINE_KINDS, Outcome, Rulebook,
    SearchLimit, ShownTotal, TotalLabel,
};

/// Something that a proof can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Premise {
    Local(Local),
    /// The `connected` law at this index of the rulebook's laws.
    Connected(usize),
    /// The count of one kind of mine, where there are several.
    KindCount(u8),
    Total,
}

/// A premise that is a table over a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Local {
    Clue(Cell),
    /// An index into the rulebook's `law_groups`.
    Law(u32),
    /// The total of a line or a region, by its number among the rulebook's `totals`.
    GroupTotal(u32),
}

#[derive(Clone)]
pub struct Facts<'a> {
    pub book: &'a Rulebook,
    /// Whether each cell is a mine, where that shows or is proved. After the cells come the further
    /// variables of `MineKinds`. One that has ceased to mean anything is false.
    pub known: Vec<Option<bool>>,
    pub labels: Vec<Option<LabelId>>,
    /// The totals that show.
    pub totals: Vec<Option<ShownTotal>>,
    pub undecided: usize,
    /// Below zero only in an impossible position.
    pub mines_left: isize,
    pub kind_counts: KindCounts,
    /// How many mines of each kind are not yet known as such. Kept only if there are several.
    pub kinds_left: [isize; MOST_MINE_KINDS],
    /// The exact odds, if they have been counted. They spare the search for what cannot be proved.
    pub odds: Option<&'a [f64]>,
    readings: Readings,
    progress: &'a Progress,
}

impl<'a> Facts<'a> {
    pub fn new(book: &'a Rulebook, position: &[Seen], progress: &'a Progress) -> Self {
        let (totals, kind_counts) = (totals_in(book, position), kind_counts_in(book, position));
        let position = &position[..book.size().area()];
        let known: Vec<_> = position.iter().map(|seen| seen.is_mine()).collect();
        let totals = book.totals.all.iter().zip(totals);
        let totals = totals.map(|(total, label)| Some(total.show(label?))).collect();
        let count = |value| known.iter().filter(|&&state| state == value).count();
        let mut facts = Self {
            book,
            kind_counts,
            kinds_left: kind_counts.map(|count| count as isize),
            labels: position.iter().map(|seen| seen.label()).collect(),
            totals,
            undecided: count(None),
            mines_left: book.mines as isize - count(Some(true)) as isize,
            known,
            odds: None,
            readings: Readings::new(book),
            progress,
        };
        if book.mine_kinds.are_several() {
            facts.read_kinds(position);
        }
        facts
    }

    /// Makes a budget for work on these facts, which ends early if their job is cancelled.
    pub fn budget(&self, steps: usize) -> Budget<'a> {
        Budget::new(steps, self.progress)
    }

    fn read_kinds(&mut self, position: &[Seen]) {
        let kinds = &self.book.mine_kinds;
        self.known.resize(kinds.variables(), None);
        for (cell, seen) in self.book.size().cells().zip(position) {
            if let Some(kind) = seen.mine_kind() {
                for (variable, value) in kinds.values_for(cell, kind) {
                    self.known[variable] = Some(value);
                }
            }
            self.close_kind(cell);
        }
    }

    /// `variable` must be undecided.
    pub fn decide(&mut self, variable: Cell, value: bool) {
        let kinds = &self.book.mine_kinds;
        self.known[variable] = Some(value);
        if kinds.is_cell(variable) {
            self.undecided -= 1;
            self.mines_left -= isize::from(value);
        }
        if kinds.are_several() {
            self.close_kind(kinds.cell_of(variable));
        }
    }

    /// Makes a copy in which these undecided variables have these values.
    pub fn supposing(&self, values: &[(Cell, bool)]) -> Self {
        let mut facts = self.clone();
        for &(variable, value) in values {
            facts.decide(variable, value);
        }
        facts
    }

    /// If all is now known of a cell, counts its kind and puts away the variables left over.
    fn close_kind(&mut self, cell: Cell) {
        let kinds = &self.book.mine_kinds;
        let kind = kinds.kind_by(cell, |variable| self.known[variable]);
        if kind.is_some() || self.known[cell] == Some(false) {
            for variable in kinds.variables_of(cell) {
                self.known[variable].get_or_insert(false);
            }
        }
        if let Some(kind) = kind {
            self.kinds_left[usize::from(kind)] -= 1;
        }
    }

    /// Tells whether the cell's state, or the kind of its mine, is undecided.
    pub fn is_in_doubt(&self, cell: Cell) -> bool {
        self.book.mine_kinds.variables_of(cell).any(|variable| self.known[variable].is_none())
    }

    /// Gives the kinds whose counts are premises.
    pub fn counted_kinds(&self) -> std::ops::Range<u8> {
        let kinds = &self.book.mine_kinds;
        0..if kinds.are_several() && self.book.has_total { kinds.count() } else { 0 }
    }

    /// Tells whether some kind has no more than so many mines left.
    pub fn has_a_kind_down_to(&self, mines: usize) -> bool {
        self.counted_kinds().any(|kind| self.kinds_left[usize::from(kind)].max(0) as usize <= mines)
    }

    pub fn undecided_cells(&self) -> impl Iterator<Item = Cell> {
        self.book.size().cells().filter(|&cell| self.known[cell].is_none())
    }

    pub fn may_be_provable(&self, variable: Cell) -> bool {
        let cell = self.book.mine_kinds.cell_of(variable);
        self.odds.is_none_or(|odds| [0.0, 1.0].contains(&odds[cell]))
    }

    pub fn total_label(&self, number: u32) -> Option<TotalLabel> {
        self.totals[number as usize].as_ref().map(|shown| shown.label)
    }

    /// Takes in the label of a cell, or a new label for it.
    pub fn show(&mut self, cell: Cell, label: LabelId) {
        self.labels[cell] = Some(label);
        self.readings.forget(cell);
    }

    /// Gives a far clue a brief try, unless it is worked out or nothing that it read has changed.
    /// Like the two below, it returns its cost in steps.
    pub fn reconsider(&mut self, local: Local) -> usize {
        let is_done =
            |reading: &Arc<FarReading>| reading.is_whole || reading.is_current(|at| self.known[at]);
        match local {
            Local::Clue(clue)
                if self.book.has_far_clues() && !self.reading(local).is_some_and(is_done) =>
            {
                self.work_out(clue, SearchLimit::Brief)
            }
            _ => 0,
        }
    }

    /// Gives a full try to a clue that was put off.
    pub fn resume(&mut self) -> Option<(Local, usize)> {
        let clue = self.readings.next_put_off()?;
        Some((Local::Clue(clue), self.work_out(clue, SearchLimit::Full)))
    }

    pub fn work_out(&mut self, clue: Cell, search_limit: SearchLimit) -> usize {
        let known = &|variable| self.known[variable];
        let read = |label| self.book.reading(ClueQuery { cell: clue, label, known, search_limit });
        let Some(reading) = self.labels[clue].and_then(read) else { return 0 };
        let cost = reading.cost;
        self.readings.set(clue, reading);
        cost
    }

    /// Gives the far clues that have no table. Only a local search reasons from them.
    pub fn unread_clues(&self) -> impl Iterator<Item = (Cell, LabelId)> {
        let cells =
            self.book.has_far_clues().then(|| self.book.size().cells()).into_iter().flatten();
        cells.filter_map(|cell| self.unread(Local::Clue(cell)))
    }

    pub fn any_unread(&self, premises: &[Premise]) -> bool {
        let is_unread =
            |premise: &_| matches!(*premise, Premise::Local(local) if self.unread(local).is_some());
        self.book.has_far_clues() && premises.iter().any(is_unread)
    }

    /// Gives the cell and the label of a premise, if it is such a clue.
    #[inline]
    pub fn unread(&self, local: Local) -> Option<(Cell, LabelId)> {
        let Local::Clue(cell) = local else { return None };
        let label = self.labels[cell].filter(|&label| self.book.is_far(label))?;
        (!self.readings.of(cell).is_some_and(|reading| reading.is_whole)).then_some((cell, label))
    }

    fn reading(&self, local: Local) -> Option<&Arc<FarReading>> {
        if let Local::Clue(cell) = local { self.readings.of(cell) } else { None }
    }

    pub fn group(&self, local: Local) -> Group<'_> {
        if let Some(reading) = self.reading(local) {
            return reading.group();
        }
        match local {
            Local::Clue(cell) => self.book.sight(cell, self.labels[cell]),
            Local::Law(number) => self.book.law_group(number),
            Local::GroupTotal(number) => {
                match (self.book.totals.get(number), &self.totals[number as usize]) {
                    (total, Some(shown)) => total.clue(shown).group,
                    (total, None) => total.group(),
                }
            }
        }
    }

    pub fn accepts(&self, local: Local, outcome: Outcome) -> bool {
        match local {
            Local::Clue(cell) => {
                self.labels[cell].is_some_and(|label| self.book.allows(outcome, label))
            }
            Local::Law(_) => outcome == Outcome::HOLDS,
            Local::GroupTotal(number) => {
                self.totals[number as usize].as_ref().is_some_and(|shown| shown.accepts(outcome))
            }
        }
    }

    pub fn can_hold(&self, local: Local) -> bool {
        self.group(local).can_give(|cell| self.known[cell], |outcome| self.accepts(local, outcome))
    }

    pub fn undecided_in(&self, local: Local) -> impl Iterator<Item = Cell> {
        self.group(local).members().filter(|&cell| self.known[cell].is_none())
    }

    /// Gives the length of a list that has an entry for each cell, each group of the laws and each
    /// total. A clue shares its cell's entry, unless it can show while that cell is undecided.
    pub fn slots(&self) -> usize {
        self.first_law_slot() + self.book.law_groups.all.len() + self.totals.len()
    }

    fn first_clue_slot(&self) -> usize {
        if self.book.has_clues_on_mines() { self.known.len() } else { 0 }
    }

    fn first_law_slot(&self) -> usize {
        self.first_clue_slot() + self.known.len()
    }

    pub fn slot(&self, local: Local) -> usize {
        match local {
            Local::Clue(cell) => self.first_clue_slot() + cell.index(),
            Local::Law(number) => self.first_law_slot() + number as usize,
            Local::GroupTotal(number) => self.slots() - 1 - number as usize,
        }
    }

    /// Gives the premises that still speak of an undecided cell.
    pub fn unsettled_locals(&self) -> impl Iterator<Item = Local> {
        self.locals().filter(|&local| self.is_unsettled(local))
    }

    pub fn is_unsettled(&self, local: Local) -> bool {
        self.undecided_in(local).next().is_some() || self.unread(local).is_some()
    }

    /// Gives the clues and totals that show, then the groups of the laws.
    pub fn locals(&self) -> impl Iterator<Item = Local> {
        let clues = self.book.size().cells().filter(|&cell| self.labels[cell].is_some());
        let laws = (0..self.book.law_groups.all.len() as u32).map(Local::Law);
        clues.map(Local::Clue).chain(self.shown(self.book.totals.numbers())).chain(laws)
    }

    fn shown(&self, totals: impl Iterator<Item = u32>) -> impl Iterator<Item = Local> {
        totals.filter(|&number| self.totals[number as usize].is_some()).map(Local::GroupTotal)
    }

    pub fn laws_on(&self, variable: Cell) -> impl Iterator<Item = Local> {
        let cell = self.book.mine_kinds.cell_of(variable);
        self.book.law_groups.with(cell).iter().copied().map(Local::Law)
    }

    /// Gives the clues and groups that speak of a variable's cell.
    pub fn locals_on(&self, variable: Cell) -> impl Iterator<Item = Local> {
        let cell = self.book.mine_kinds.cell_of(variable);
        let sees = move |&clue: &Cell| {
            self.labels[clue].is_some_and(|label| self.book.sees(clue, label, cell))
                && self.readings.of(clue).is_none()
        };
        let far = self.readings.readers(cell).iter().copied();
        let clues = self.book.seen_by(cell).filter(sees).chain(far).map(Local::Clue);
        clues.chain(self.laws_on(cell)).chain(self.shown(self.book.totals.with(cell)))
    }
}

/// What the far clues of a position have been worked out to say. Its lists are empty without such clues.
///
/// A clue first gets a brief try. If that is not enough it is put off until nothing cheaper is left,
/// by when it often has fewer ways. One that has too many even then has no table, and says nothing until a cell that
/// it read is decided or a local search takes it up.
#[derive(Clone)]
struct Readings {
    of_clue: Vec<Option<Arc<FarReading>>>,
    /// For each cell, the clues whose readings have it.
    readers: Vec<Vec<Cell>>,
    lazy: VecDeque<Cell>,
}

impl Readings {
    fn new(book: &Rulebook) -> Self {
        let cells = if book.has_far_clues() { book.size().area() } else { 0 };
        Self { of_clue: vec![None; cells], readers: vec![vec![]; cells], lazy: VecDeque::new() }
    }

    fn of(&self, clue: Cell) -> Option<&Arc<FarReading>> {
        self.of_clue.get(clue.index())?.as_ref()
    }

    fn readers(&self, cell: Cell) -> &[Cell] {
        self.readers.get(cell.index()).map_or(&[], |readers| readers)
    }

    fn forget(&mut self, clue: Cell) {
        if let Some(reading) = self.of_clue.get_mut(clue.index()).and_then(Option::take) {
            for cell in reading.group().cells() {
                self.readers[cell].retain(|&reader| reader != clue);
            }
        }
    }

    fn set(&mut self, clue: Cell, reading: Arc<FarReading>) {
        self.forget(clue);
        for cell in reading.group().cells() {
            self.readers[cell].push(clue);
        }
        self.lazy.extend(deserves_more(&reading).then_some(clue));
        self.of_clue[clue] = Some(reading);
    }

    /// Gives a clue for which a brief try was not enough.
    fn next_put_off(&mut self) -> Option<Cell> {
        let mut waiting = std::iter::from_fn(|| self.lazy.pop_front());
        waiting.find(|&clue| self.of_clue[clue].as_deref().is_some_and(deserves_more))
    }
}

fn deserves_more(reading: &FarReading) -> bool {
    !reading.is_whole && reading.search_limit == SearchLimit::Brief
}
