//! One kind of far clue: its labels on a layout, and what a label says.

use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use super::answers::{LabeledLayouts, Labels, lock};
use super::memory::{Memory, NextRead};
use super::runner::{ClueCall, Runner};
use super::search::{WayQuery, work_out};
use super::{ClueQuery, FarReading, ReadAllowance, SearchLimit};
use crate::base::problem::{Problem, Result};
use crate::logic::grid::Cell;
use crate::logic::rules::explore::impure;
use crate::logic::rules::{Label, LabelId, Layout, Tag};

const BRIEF_WAYS: usize = 32;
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
    ceilings: FxHashMap<String, i64>,
    memory: Mutex<Memory>,
    /// Frames have a memory to themselves, as a job may hold the other for seconds.
    memory_for_frames: Mutex<Memory>,
}

impl FarClue {
    pub fn new(kind: usize, tag: Option<Tag>, runner: Runner, labels: Arc<Labels>) -> Result<Self> {
        let cells = runner.terrain.board.size.area();
        Ok(Self {
            kind,
            tag,
            ceilings: runner.script.ceilings()?,
            runner,
            ways: 0,
            blank_labels: Vec::new(),
            fault: OnceLock::new(),
            layouts: LabeledLayouts::default(),
            labels,
            memory: Mutex::new(Memory::new(cells)),
            memory_for_frames: Mutex::new(Memory::new(cells)),
        })
    }

    /// Gives the labels that a safe cell may show, in the order of their text; never none.
    pub fn labels_for(&self, cell: Cell, mines: &Layout) -> Vec<u16> {
        if let Some(labels) = self.layouts.labels(cell, mines) {
            return labels;
        }
        let memory = &mut *lock(&self.memory);
        let mut branch = memory.root(cell);
        loop {
            match memory.next(branch) {
                NextRead::Read { variable, branches, .. } => {
                    branch = branches[usize::from(mines[variable])];
                }
                NextRead::Labels(labels) => return labels.to_vec(),
                NextRead::Untried => {
                    if self.learn(memory, cell, mines).is_none() {
                        return self.blank_labels.clone();
                    }
                }
            }
        }
    }

    pub fn read(&self, query: ClueQuery, label: u16) -> Arc<FarReading> {
        let memory = &mut *lock(&self.memory);
        if let Some(reading) = memory.current_reading(query) {
            return reading;
        }
        let question = self.question(query, Some(label));
        let reading = Arc::new(self.answer(&question, memory));
        memory.keep(query, Arc::clone(&reading));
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
        let memory = &mut *lock(&self.memory_for_frames);
        let current = memory.current_reading(query);
        if current.is_some() || allowance.is_spent() {
            return current;
        }
        let question = self.question(query, Some(label));
        let reading = Arc::new(work_out(&question, memory, &|memory, mines| {
            let reads = (!allowance.is_spent()).then(|| self.learn(memory, query.cell, mines));
            reads.flatten().inspect(|reads| allowance.spend(READS_FOR_A_CALL + reads)).is_some()
        }));
        if allowance.is_spent() && !reading.is_whole {
            return None;
        }
        allowance.spend((reading.cost + question.extent.1) / STEPS_FOR_A_READ);
        memory.keep(query, Arc::clone(&reading));
        Some(reading)
    }

    /// Gives a reading that allows only some of the ways that give the label: those nearest to a
    /// layout.
    pub fn read_near(&self, query: ClueQuery, label: u16, near: &Layout) -> FarReading {
        let question = WayQuery { near: Some(near), ..self.question(query, Some(label)) };
        self.answer(&question, &mut lock(&self.memory))
    }

    /// Tries every way at a cell, with nothing known.
    pub fn read_all(&self, cell: Cell) -> FarReading {
        let query = ClueQuery::full(cell, LabelId::default(), &|_| None);
        self.answer(&self.question(query, None), &mut lock(&self.memory))
    }

    /// Gives the numbers of a call's labels, in the order of their text.
    pub fn numbers(&self, mut call: ClueCall) -> Result<Vec<u16>> {
        if call.labels.is_empty() {
            return Err(problem!("no-label"));
        }
        let mut labels = call.labels.iter().map(|(label, _)| label);
        if let Some(label) = labels.find(|label| call.floor > Some(self.ceiling(label))) {
            return Err(problem!("label-ruled-out", label));
        }
        call.labels.sort_by(|one, other| one.0.as_str().cmp(other.0.as_str()));
        call.labels.dedup_by(|one, other| one.0 == other.0);
        let labels =
            call.labels.into_iter().map(|(label, words)| (label.tagged(self.tag.as_ref()), words));
        labels.map(|(label, words)| self.labels.number(label, self.kind, words)).collect()
    }

    fn ceiling(&self, label: &Label) -> i64 {
        self.ceilings.get(label.text()).copied().unwrap_or(i64::MAX)
    }

    fn question<'a>(&self, query: ClueQuery<'a>, label: Option<u16>) -> WayQuery<'a> {
        let entry = label.and_then(|label| self.labels.get(label));
        let ceiling = entry.map_or(i64::MAX, |entry| self.ceiling(&entry.label));
        let (cells, layers) =
            (self.runner.terrain.board.size.area(), self.runner.terrain.weights.len());
        let ways = match query.search_limit {
            SearchLimit::One => 1,
            SearchLimit::Brief => BRIEF_WAYS,
            SearchLimit::Full => self.ways,
        };
        WayQuery { query, label, ceiling, ways, near: None, extent: (cells, cells * layers) }
    }

    fn answer(&self, question: &WayQuery, memory: &mut Memory) -> FarReading {
        work_out(question, memory, &|memory, mines| {
            self.learn(memory, question.query.cell, mines).is_some()
        })
    }

    /// Makes a call, and gives how many cells it read. It gives `None` if it failed.
    fn learn(&self, memory: &mut Memory, cell: Cell, mines: &Layout) -> Option<usize> {
        if self.fault.get().is_some() {
            return None;
        }
        let mut learn = || {
            let mut call = self.runner.call(cell, mines)?;
            let reads = std::mem::take(&mut call.reads);
            let is_pure = memory.learn(cell, mines, &reads, self.numbers(call)?);
            is_pure.then_some(reads.len()).ok_or_else(impure)
        };
        learn().map_err(|problem| self.fault.set(self.runner.script.locate(problem))).ok()
    }
}
