//! One kind of far clue: its labels on a layout, and what a label says.

use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::answers::{LabeledLayouts, Labels, lock};
use super::memory::{Memory, NextRead, Site};
use super::readings::KeptReadings;
use super::runner::{ClueCall, Runner};
use super::search::{WayQuery, layout_of, work_out};
use super::way::{Miss, Way};
use super::{ClueQuery, FarReading, ReadAllowance, SearchLimit};
use crate::base::problem::{Problem, Result};
use crate::logic::grid::Cell;
use crate::logic::rules::candidate::Question;
use crate::logic::rules::explore::impure;
use crate::logic::rules::{Label, LabelId, Layout, Tag};

const BRIEF_WAYS: usize = 32;
const ANY_NUMBER: [i64; 2] = [i64::MIN, i64::MAX];
/// What it costs to begin a call, in reads.
const READS_FOR_A_CALL: usize = 30;
/// So many of the solver's steps, or cells of a layout that is set up, cost as much as one read.
const STEPS_FOR_A_READ: usize = 40;

pub struct FarClue {
    /// Its place among the rule's kinds of clue.
    pub kind: usize,
    pub tag: Option<Tag>,
    pub runner: Runner,
    /// The most ways that are tried for one label.
    pub ways: usize,
    /// The labels that have come up on a board without mines. Only those open cells by themselves.
    pub blank_labels: Vec<u16>,
    /// The first error of the function. After it, the clue tells nothing more.
    pub fault: OnceLock<Problem>,
    pub layouts: LabeledLayouts,
    labels: Arc<Labels>,
    /// The state that a cell can take without lowering the function's number, if there is such a one.
    pub rises_with: Option<bool>,
    spans: FxHashMap<String, [i64; 2]>,
    memory: Mutex<(Memory, KeptReadings)>,
    /// Frames have a memory to themselves, as a job may hold the other for seconds.
    memory_for_frames: Mutex<(Memory, KeptReadings)>,
}

impl FarClue {
    pub fn new(kind: usize, tag: Option<Tag>, runner: Runner, labels: Arc<Labels>) -> Result<Self> {
        let has_one_kind = runner.terrain.weights.len() == 1;
        Ok(Self {
            kind,
            tag,
            rises_with: runner.script.rises_with().filter(|_| has_one_kind),
            spans: runner.script.spans()?,
            runner,
            ways: 0,
            blank_labels: Vec::new(),
            fault: OnceLock::new(),
            layouts: LabeledLayouts::default(),
            labels,
            memory: Mutex::default(),
            memory_for_frames: Mutex::default(),
        })
    }

    /// Gives the labels that a safe cell may show, in the order of their text; never none.
    pub fn labels_for(&self, cell: Cell, mines: &Layout) -> Vec<u16> {
        if let Some(labels) = self.layouts.labels(cell, mines) {
            return labels;
        }
        let (memory, site) = (&mut lock(&self.memory).0, self.site(cell));
        let mut branch = memory.root();
        loop {
            match memory.next(branch, site, |_| {}) {
                NextRead::Read { variable, branches, .. } => {
                    branch = branches[usize::from(mines[variable])];
                }
                NextRead::Labels(labels) => return labels.to_vec(),
                NextRead::Untried => {
                    if self.learn(memory, site, mines, i64::MAX).is_none() {
                        return self.blank_labels.clone();
                    }
                }
            }
        }
    }

    /// Follows the function on a layout. A floor above `cutoff` ends the way as too high.
    pub fn way(&self, cell: Cell, label: u16, layout: &dyn Fn(Cell) -> bool, cutoff: i64) -> Way {
        let (memory, site) = (&mut lock(&self.memory).0, self.site(cell));
        let (mut branch, mut last_floor) = (memory.root(), i64::MIN);
        let mut reads: Vec<(Cell, bool)> = Vec::with_capacity(64);
        let miss = loop {
            match memory.next(branch, site, |_| {}) {
                NextRead::Read { variable, floor, branches } => {
                    if let Some(last) = reads.last_mut() {
                        last.1 = floor > last_floor;
                    }
                    if floor > cutoff {
                        break Some(Miss::TooHigh);
                    }
                    reads.push((variable, false));
                    (branch, last_floor) = (branches[usize::from(layout(variable))], floor);
                }
                NextRead::Labels(labels) => break self.miss(labels, label),
                NextRead::Untried => {
                    let size = self.runner.terrain.board.size;
                    let mines = layout_of(size, self.variables(), layout);
                    if self.learn(memory, site, &mines, cutoff).is_none() {
                        break None;
                    }
                }
            }
        };
        Way { reads, miss }
    }

    fn miss(&self, labels: &[u16], wanted: u16) -> Option<Miss> {
        if labels.contains(&wanted) {
            return None;
        }
        let [least, greatest] = self.span(wanted);
        let spans = || labels.iter().map(|&label| self.span(label));
        if spans().all(|span| span[1] < least) {
            Some(Miss::TooLow)
        } else if spans().all(|span| span[0] > greatest) {
            Some(Miss::TooHigh)
        } else {
            Some(Miss::Otherwise)
        }
    }

    pub fn read(&self, query: ClueQuery, label: u16) -> Arc<FarReading> {
        let ((memory, kept), site) = (&mut *lock(&self.memory), self.site(query.cell));
        if let Some(reading) = kept.find(query, site) {
            return reading;
        }
        let (reading, asked) = self.answer(&self.question(query, Some(label)), memory);
        let reading = Arc::new(reading);
        kept.keep(query, site, &asked, &reading);
        reading
    }

    /// Does the same, or nothing if the allowance runs out. The calls so far are remembered, so a later
    /// glance gets further.
    pub fn glance(
        &self,
        query: ClueQuery,
        label: u16,
        allowance: &ReadAllowance,
    ) -> Option<Arc<FarReading>> {
        let ((memory, kept), site) = (&mut *lock(&self.memory_for_frames), self.site(query.cell));
        let current = kept.find(query, site);
        if current.is_some() || allowance.is_spent() {
            return current;
        }
        let question = self.question(query, Some(label));
        let (reading, asked) = work_out(&question, memory, &|memory, mines| {
            let learn = || self.learn(memory, site, mines, question.ceiling);
            let reads = (!allowance.is_spent()).then(learn).flatten();
            reads.inspect(|reads| allowance.spend(READS_FOR_A_CALL + reads)).is_some()
        });
        if allowance.is_spent() && !reading.is_whole {
            return None;
        }
        allowance.spend((reading.cost + question.variables) / STEPS_FOR_A_READ);
        let reading = Arc::new(reading);
        kept.keep(query, site, &asked, &reading);
        Some(reading)
    }

    /// Tries every way at a cell, with nothing known.
    pub fn read_all(&self, cell: Cell) -> FarReading {
        let query = ClueQuery::full(cell, LabelId::default(), &|_| None);
        self.answer(&self.question(query, None), &mut lock(&self.memory).0).0
    }

    /// Gives the numbers of a call's labels, in the order of their text. A call that was cut off has none.
    pub fn numbers(&self, call: ClueCall) -> Result<Option<Vec<u16>>> {
        let Some(mut labels) = call.labels else { return Ok(None) };
        if labels.is_empty() {
            return Err(problem!("no-label"));
        }
        let is_ruled_out = |label: &&Label| call.floor > Some(self.span_of(label)[1]);
        if let Some(label) = labels.iter().map(|(label, _)| label).find(is_ruled_out) {
            return Err(problem!("label-ruled-out", label));
        }
        labels.sort_by(|one, other| one.0.as_str().cmp(other.0.as_str()));
        labels.dedup_by(|one, other| one.0 == other.0);
        let number = |(label, words): (Label, _)| {
            self.labels.number(label.tagged(self.tag.as_ref()), self.kind, words)
        };
        labels.into_iter().map(number).collect::<Result<_>>().map(Some)
    }

    /// Gives the least and the greatest number of the function for which a label can show.
    pub fn span(&self, label: u16) -> [i64; 2] {
        self.labels.get(label).map_or(ANY_NUMBER, |entry| self.span_of(&entry.label))
    }

    fn span_of(&self, label: &Label) -> [i64; 2] {
        self.spans.get(label.text()).copied().unwrap_or(ANY_NUMBER)
    }

    fn site(&self, cell: Cell) -> Site {
        Site { cell, place: self.runner.terrain.board.size.point(cell) }
    }

    fn variables(&self) -> usize {
        self.runner.terrain.board.size.area() * self.runner.terrain.weights.len()
    }

    fn question<'a>(&self, query: ClueQuery<'a>, label: Option<u16>) -> WayQuery<'a> {
        let ceiling = label.map_or(i64::MAX, |label| self.span(label)[1]);
        let ways = match query.search_limit {
            SearchLimit::One => 1,
            SearchLimit::Brief => BRIEF_WAYS.min(self.ways),
            SearchLimit::Full => self.ways,
        };
        let (site, size) = (self.site(query.cell), self.runner.terrain.board.size);
        WayQuery { query, site, label, ceiling, ways, size, variables: self.variables() }
    }

    fn answer(&self, question: &WayQuery, memory: &mut Memory) -> (FarReading, Vec<Question>) {
        work_out(question, memory, &|memory, mines| {
            self.learn(memory, question.site, mines, question.ceiling).is_some()
        })
    }

    /// Makes a call, and gives how many cells it read. It gives `None` if it failed.
    fn learn(&self, memory: &mut Memory, site: Site, mines: &Layout, cutoff: i64) -> Option<usize> {
        if self.fault.get().is_some() {
            return None;
        }
        let mut learn = || {
            let mut call = self.runner.call(site.cell, mines, cutoff)?;
            let reads = std::mem::take(&mut call.reads);
            let is_pure = memory.learn(site, mines, &reads, self.numbers(call)?);
            is_pure.then_some(reads.len()).ok_or_else(impure)
        };
        learn().map_err(|problem| self.fault.set(self.runner.script.locate(problem))).ok()
    }
}
