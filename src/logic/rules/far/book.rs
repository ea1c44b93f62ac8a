//! The far clues of a rulebook. Their labels are numbered after those of its compiled clues.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answers::{Answers, FarLabel, Labels};
use super::breach::Breach;
use super::clue::FarClue;
use super::runner::{ClueScript, Runner};
use super::survey::{ALL_WAYS, survey};
use super::way::Way;
use super::{ClueQuery, FarReading, ReadAllowance};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::grid::Cell;
use crate::logic::rules::candidate::ClueTerrain;
use crate::logic::rules::{Clue, Label, LabelId, Layout, Range, Rulebook, Shows, Tag};

#[derive(Clone, Default)]
pub struct FarClues {
    pub(crate) labels: Arc<Labels>,
    clues: Vec<Arc<FarClue>>,
    /// Whether a label on a cell proves all its neighbors safe.
    is_empty: Arc<Answers<(Cell, LabelId), bool>>,
    /// By the clue, and the key of what was known.
    settled: Arc<Answers<(Cell, LabelId, u64), Settled>>,
}

/// The far labels of a rulebook in the order of their numbers, each with its kind and its meaning.
#[derive(Serialize, Deserialize)]
pub struct FarNumbering(Vec<(Label, usize, Option<String>)>);

/// Variables, each with its value.
type Settled = Box<[(Cell, bool)]>;

impl fmt::Debug for FarClues {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.clues.iter().map(|clue| clue.kind)).finish()
    }
}

impl FarClues {
    pub(crate) fn add(
        &mut self,
        kind: usize,
        tag: Option<Tag>,
        terrain: ClueTerrain,
        script: Arc<dyn ClueScript>,
    ) -> Result<()> {
        // A clue that is refused may yet be compiled, and must then leave no labels here.
        let labels = if self.clues.is_empty() { Arc::default() } else { Arc::clone(&self.labels) };
        let mut clue = FarClue::new(kind, tag, Runner::new(terrain, script), Arc::clone(&labels))?;
        survey(&mut clue)?;
        self.labels = labels;
        self.clues.push(Arc::new(clue));
        Ok(())
    }

    fn of_kind(&self, kind: usize) -> Option<&FarClue> {
        self.clues.iter().find(|clue| clue.kind == kind).map(|clue| &**clue)
    }
}

impl Rulebook {
    /// Tells whether any clue is worked out as needed.
    pub fn has_far_clues(&self) -> bool {
        !self.far.clues.is_empty()
    }

    /// Leaves all but the plainest far clues without a table. The book must have no clone.
    #[cfg(test)]
    pub fn try_few_ways(&mut self) {
        for clue in &mut self.far.clues {
            Arc::get_mut(clue).unwrap().ways = 2;
        }
    }

    /// Tells whether a label belongs to such a clue. Its `clue` then allows any layout.
    pub fn is_far(&self, label: LabelId) -> bool {
        label != LabelId::NONE && usize::from(label.0) >= self.labels.len()
    }

    /// Tells whether a label may depend on cells other than its neighbors.
    pub fn reads_anywhere(&self) -> bool {
        self.far.clues.iter().any(|clue| clue.runner.terrain.range == Range::Anywhere)
    }

    /// Tells whether a clue has too many ways to be compiled, and yet gets a table for every label.
    pub fn has_large_tables(&self) -> bool {
        self.far.clues.iter().any(|clue| clue.ways == ALL_WAYS) && !self.reads_anywhere()
    }

    /// Gives the error that a far clue's function has run into, if any. No label can be trusted after
    /// it.
    pub fn check_clues(&self) -> Result<()> {
        self.far.clues.iter().find_map(|clue| clue.fault.get()).cloned().map_or(Ok(()), Err)
    }

    /// Tells what a far clue's label says, given the known variables. It gives `None` for a compiled
    /// clue.
    pub fn reading(&self, query: ClueQuery) -> Option<Arc<FarReading>> {
        self.far_clue(query.label).map(|(clue, label)| clue.read(query, label))
    }

    /// Tells how a far clue's function goes on a layout, and whether that misses the label.
    pub fn way(&self, cell: Cell, label: LabelId, layout: &dyn Fn(Cell) -> bool) -> Way {
        let follow =
            |(clue, label): (&FarClue, _)| clue.way(cell, label, layout, clue.span(label)[1]);
        self.far_clue(label).map(follow).unwrap_or_default()
    }

    /// Tells what must change in a layout that misses a far clue's label. `query` knows the variables
    /// that are fixed.
    pub fn breach(&self, query: ClueQuery, layout: &dyn Fn(Cell) -> bool) -> Breach {
        let far = self.far_clue(query.label);
        far.map(|(clue, label)| clue.breach(query, label, layout)).unwrap_or_default()
    }

    /// Lends what a label says, whether its clue is compiled or must be worked out.
    pub fn with_clue<T>(&self, query: ClueQuery, ask: impl FnOnce(Clue) -> T) -> T {
        let clue = self.clue(query.cell, query.label);
        match self.reading(query) {
            Some(reading) => ask(Clue { group: reading.group(), ..clue }),
            None => ask(clue),
        }
    }

    /// Lends what a label says, for a frame. It gives `None` if that takes more than the allowance.
    pub fn glance_at_clue<T>(
        &self,
        query: ClueQuery,
        allowance: &ReadAllowance,
        ask: impl FnOnce(Clue) -> T,
    ) -> Option<T> {
        let clue = self.clue(query.cell, query.label);
        let Some((far, label)) = self.far_clue(query.label) else { return Some(ask(clue)) };
        let reading = far.glance(query, label, allowance)?;
        reading.is_whole.then(|| ask(Clue { group: reading.group(), ..clue }))
    }

    /// Gives the variables that a clue settles. A far clue is worked out only once for each
    /// `known_key`, which must change whenever `known` does.
    pub fn settled_by(&self, query: ClueQuery, known_key: u64) -> Vec<(Cell, bool)> {
        let ClueQuery { cell, label, known, .. } = query;
        let work_out = || self.with_clue(query, |clue| clue.settles_members(known));
        if !self.is_far(label) {
            return work_out();
        }
        self.far.settled.get_or((cell, label, known_key), || work_out().into()).into()
    }

    /// Works out each far label that a layout may show, and whether it opens its neighbors. After
    /// that, a game on the layout and its code need no call for either.
    pub fn work_out_labels(&self, mines: &Layout, progress: &Progress) -> Result<()> {
        for clue in &self.far.clues {
            let mut labels = vec![Vec::new(); self.size().area()];
            for cell in self.cells_with_clues(mines) {
                progress.check()?;
                labels[cell] = clue.labels_for(cell, mines);
                for &label in &labels[cell] {
                    self.is_empty_far_label(cell, self.far_id(label));
                }
            }
            clue.layouts.insert(mines, labels);
        }
        Ok(())
    }

    /// Only the latest few layouts keep their labels. This makes room for another.
    pub fn forget_labels(&self, mines: &Layout) {
        for clue in &self.far.clues {
            clue.layouts.remove(mines);
        }
    }

    /// Gives the far labels that have come up so far.
    pub fn far_numbering(&self) -> FarNumbering {
        let entries = (0..).map_while(|number| self.far.labels.get(number));
        let plain = |far: &FarLabel| (far.label.clone(), far.kind, far.meaning.get().cloned());
        FarNumbering(entries.map(plain).collect())
    }

    /// Changes labels that a copy of this rulebook has numbered to the numbers that they have here.
    pub fn renumber(&self, labels: &mut [LabelId], theirs: FarNumbering) -> Result<()> {
        let number = |(label, kind, meaning)| self.far.labels.number(label, kind, meaning);
        let ours: Vec<u16> = theirs.0.into_iter().map(number).collect::<Result<_>>()?;
        for label in labels.iter_mut().filter(|label| !ours.is_empty() && self.is_far(**label)) {
            *label = self.far_id(ours[usize::from(label.0) - self.labels.len()]);
        }
        Ok(())
    }

    /// Takes a number, or a list of them, as a far clue's label that has not come up yet.
    pub fn admit_label(&self, written: &str, shows: &[Shows]) -> Option<LabelId> {
        let (text, mark) = written.split_once(':').unwrap_or((written, ""));
        let is_a_number =
            |part: &str| part.parse::<i64>().is_ok_and(|number| number.to_string() == part);
        let has_the_mark = |clue: &&Arc<FarClue>| {
            let tag = clue.tag.clone().unwrap_or_default();
            tag.mark.to_lowercase() == mark.to_lowercase() && shows.contains(&tag.shows)
        };
        let clue = self.far.clues.iter().find(has_the_mark);
        let clue = clue.filter(|_| text.split(',').all(is_a_number))?;
        let label = Label::new(text).tagged(clue.tag.as_ref());
        Some(self.far_id(self.far.labels.number(label, clue.kind, None).ok()?))
    }

    pub(crate) fn far_labels_for(
        &self,
        cell: Cell,
        kind: usize,
        mines: &Layout,
    ) -> Option<Vec<LabelId>> {
        let labels = self.far.of_kind(kind)?.labels_for(cell, mines);
        Some(labels.into_iter().map(|number| self.far_id(number)).collect())
    }

    #[cold]
    pub(crate) fn is_empty_far_label(&self, cell: Cell, label: LabelId) -> bool {
        let proves_all_safe = |clue: Clue| {
            let settled = clue.settles(|_| None);
            self.clue(cell, label).group.cells().all(|seen| settled.contains(&(seen, false)))
        };
        self.far_clue(label).is_some_and(|(clue, label)| clue.blank_labels.contains(&label))
            && self.far.is_empty.get_or((cell, label), || {
                self.with_clue(ClueQuery::full(cell, label, &|_| None), proves_all_safe)
            })
    }

    pub(crate) fn far_entry(&self, label: LabelId) -> Option<&FarLabel> {
        self.far.labels.get(label.0.checked_sub(self.labels.len() as u16)?)
    }

    fn far_clue(&self, label: LabelId) -> Option<(&FarClue, u16)> {
        Some((self.far.of_kind(self.far_entry(label)?.kind)?, label.0 - self.labels.len() as u16))
    }

    fn far_id(&self, number: u16) -> LabelId {
        LabelId(self.labels.len() as u16 + number)
    }
}
