//! What a `clue` or `holds` function reads while it is being compiled.
//!
//! Nothing is decided when a call begins. Each read takes the least answer that fits those before
//! it and is noted, so that the compiler can call again with the next answer. For a clue that is
//! worked out as needed, the answers come from a candidate layout instead.

mod group;
mod line;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub use group::CalledGroup;

use super::candidate::{ClueTerrain, LaidLayout, Question, Range};
use super::shape::is_on_ray;
use super::stencil::{Beyond, Form};
use super::view::{Anchor, MemberRole, View};
use super::{FEW_MINE_KINDS, Layout, Tiling};
use crate::base::problem::{Problem, Result};
use crate::logic::grid::{Cell, Offset, Point};
use crate::logic::sorted;

/// Each `spread` within another takes room on the stack.
const MOST_NESTED_SPREADS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProbeRead {
    Count,
    DyedCount,
    /// The counted mines of one kind after the first. It is asked only after `Count`.
    KindCount(usize),
    /// With many kinds, the weight of the counted mines, as its place among the `sums` that so many
    /// can have. It is asked only after `Count`.
    Weight,
    /// The number of runs along a line.
    RunCount,
    /// Past the view's cells come their variables for each further kind of mine, in the same order.
    Member(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Read {
    pub question: ProbeRead,
    pub answer: u32,
    pub last_answer: u32,
}

/// A handle: its clones all read the group that is being compiled.
#[derive(Clone, Default)]
pub struct Probe(pub(super) Rc<RefCell<ProbeState>>);

#[derive(Default)]
pub(super) struct ProbeState {
    pub view: View,
    pub place: Point,
    pub tiling: Tiling,
    /// The weight of each kind of mine.
    pub weights: Vec<i32>,
    /// For each number of mines so far needed, the weights that they can have together, rising.
    pub sums: Vec<Vec<i32>>,
    /// The answers that this call must repeat, followed by those it has added.
    pub reads: Vec<Read>,
    pub read_place: bool,
    replayed: usize,
    strayed: bool,
    known: Vec<Option<bool>>,
    count: Option<u32>,
    dyed_count: Option<u32>,
    kind_counts: [Option<u32>; FEW_MINE_KINDS],
    weight: Option<u32>,
    run_count: Option<u32>,
    /// The least that the function has promised to return.
    floor: Option<i64>,
    candidate: Option<LaidLayout>,
    /// Whether each member is a mine, in a call that is not to be explored. It is empty in any other.
    given: Vec<bool>,
    spreads: usize,
}

impl Probe {
    pub(super) fn new(tiling: Tiling, weights: Vec<i32>) -> Self {
        Self(Rc::new(RefCell::new(ProbeState { tiling, weights, ..ProbeState::default() })))
    }

    pub(super) fn for_candidates(terrain: Arc<ClueTerrain>) -> Self {
        let probe = Self::new(terrain.board.tiling.clone(), terrain.weights.clone());
        probe.0.borrow_mut().candidate = Some(LaidLayout::new(terrain));
        probe
    }

    /// Readies such a probe for a call on this layout.
    pub(super) fn lay(&self, cell: Cell, mines: &Layout, cutoff: i64) {
        let ProbeState { candidate, view, place, floor, .. } = &mut *self.0.borrow_mut();
        let Some(candidate) = candidate else { return };
        if candidate.cell != cell {
            let ClueTerrain { board, stencils, .. } = &*candidate.terrain;
            (*view, candidate.steps) = View::at(board, cell, stencils.at(cell), Anchor::Outside);
            *place = board.size.point(cell);
        }
        candidate.begin_call(cell, mines, cutoff);
        *floor = None;
    }

    /// Tells what the call has read of that layout, and whether it was cut off.
    pub(super) fn reads(&self) -> (Vec<(Question, i64)>, bool) {
        let state = self.0.borrow();
        state
            .candidate
            .as_ref()
            .map(|laid| (laid.reads.clone(), laid.is_cut_off))
            .unwrap_or_default()
    }

    /// Takes the function's promise that it will return no number below this.
    pub fn at_least(&self, least: i64) {
        let floor = &mut self.0.borrow_mut().floor;
        *floor = Some(least).max(*floor);
    }

    pub fn floor(&self) -> Option<i64> {
        self.0.borrow().floor
    }

    /// Visits the neighbors, then those of each cell for which `visit` gave true, and so on.
    pub fn spread<E: From<Problem>>(
        &self,
        visit: impl FnMut(Offset, u32) -> std::result::Result<bool, E>,
    ) -> std::result::Result<(), E> {
        let start =
            self.0.borrow_mut().anywhere().map(|(laid, _)| (laid.terrain.clone(), laid.cell));
        let (terrain, cell) = start.ok_or_else(|| problem!("spread-not-far"))?;
        if self.0.borrow().spreads == MOST_NESTED_SPREADS {
            return Err(problem!("spread-too-deep", most = MOST_NESTED_SPREADS).into());
        }
        self.0.borrow_mut().spreads += 1;
        let may_look = |offset| {
            self.0.borrow_mut().candidate.as_mut().is_some_and(|laid| {
                laid.tell_edges(offset);
                !laid.is_cut_off
            })
        };
        let result = terrain.spread(cell, may_look, visit);
        self.0.borrow_mut().spreads -= 1;
        result
    }

    pub fn mines(&self) -> u32 {
        self.0.borrow_mut().read(ProbeRead::Count)
    }

    pub fn dyed_mines(&self) -> u32 {
        let mut state = self.0.borrow_mut();
        state.tell_place();
        if state.view.count(MemberRole::Dyed) == 0 { 0 } else { state.read(ProbeRead::DyedCount) }
    }

    /// Gives the sum of the weights of the mines.
    pub fn weight(&self) -> i64 {
        let mut state = self.0.borrow_mut();
        if state.weights.len() > FEW_MINE_KINDS && state.candidate.is_none() {
            let count = state.read(ProbeRead::Count);
            let place = state.read(ProbeRead::Weight) as usize;
            return state.sums_of(count).get(place).copied().unwrap_or_default().into();
        }
        let first = i64::from(state.weights[0]);
        let mut weight = first * i64::from(state.read(ProbeRead::Count));
        for kind in 1..state.weights.len() {
            let more = i64::from(state.weights[kind]) - first;
            weight += more * i64::from(state.read(ProbeRead::KindCount(kind)));
        }
        weight
    }

    /// Gives the kind of the mine at an offset, counted from 0.
    pub fn kind(&self, offset: Offset) -> Result<Option<usize>> {
        let mut state = self.0.borrow_mut();
        if let Some((candidate, floor)) = state.anywhere() {
            return Ok(candidate.cell_at(offset).and_then(|cell| candidate.read_kind(cell, floor)));
        }
        let Some(member) = state.member(offset)? else { return Ok(None) };
        let (cells, kinds) = (state.view.roles.len(), state.weights.len());
        let mut is_true =
            |layer: &usize| state.read(ProbeRead::Member(layer * cells + member)) == 1;
        Ok(is_true(&0).then(|| (1..kinds).find(is_true).unwrap_or(0)))
    }

    pub fn size(&self) -> u32 {
        self.0.borrow_mut().tell_place();
        let view = &self.0.borrow().view;
        view.count(MemberRole::Plain) + view.count(MemberRole::Dyed)
    }

    /// Reading this stops the table from being shared with other cells.
    pub fn place(&self) -> Point {
        let mut state = self.0.borrow_mut();
        state.tell_place();
        state.read_place = true;
        state.place
    }

    pub fn has(&self, offset: Offset) -> Result<bool> {
        let mut state = self.0.borrow_mut();
        match state.anywhere() {
            Some((candidate, _)) => Ok(candidate.cell_at(offset).is_some()),
            None => Ok(state.member(offset)?.is_some()),
        }
    }

    /// In an `around` law, `Offset::ZERO` is the cell itself.
    pub fn mine(&self, offset: Offset) -> Result<bool> {
        let mut state = self.0.borrow_mut();
        if let Some((candidate, floor)) = state.anywhere() {
            let cell = candidate.cell_at(offset);
            return Ok(cell.is_some_and(|cell| candidate.read(cell, 0, floor)));
        }
        Ok(state.member(offset)?.is_some_and(|member| state.read(ProbeRead::Member(member)) == 1))
    }

    /// Gives the lengths of the runs of mines, going around the cell. A missing cell breaks a run.
    pub fn runs(&self) -> Result<Vec<u32>> {
        self.0.borrow_mut().tell_place();
        if self.0.borrow().view.form == Form::Region {
            return Err(problem!("runs-of-a-region"));
        }
        let ring = self.0.borrow().ring();
        let mines = ring.into_iter().map(|offset| offset.map_or(Ok(false), |to| self.mine(to)));
        let mut mines = mines.collect::<Result<Vec<_>>>()?;
        let first_gap = mines.iter().position(|&mine| !mine).unwrap_or(0);
        mines.rotate_left(first_gap);
        let runs = mines.split(|&mine| !mine).filter(|run| !run.is_empty());
        Ok(runs.map(|run| run.len() as u32).collect())
    }
}

impl ProbeState {
    pub fn begin_call(&mut self) {
        self.given.clear();
        self.replayed = 0;
        self.strayed = false;
        self.known.clear();
        self.known.resize(self.view.roles.len() * self.weights.len(), None);
        self.kind_counts.fill(None);
        self.run_count = None;
        (self.count, self.dyed_count, self.weight, self.floor) = (None, None, None, None);
    }

    fn sums_of(&mut self, mines: u32) -> &[i32] {
        while self.sums.len() <= mines as usize {
            let more = |sums: &Vec<i32>| {
                sorted(sums.iter().flat_map(|sum| self.weights.iter().map(move |one| sum + one)))
            };
            self.sums.push(self.sums.last().map_or(vec![0], more));
        }
        &self.sums[mines as usize]
    }

    /// Gives the candidate and the floor, if the function may read any cell of it.
    fn anywhere(&mut self) -> Option<(&mut LaidLayout, i64)> {
        let (candidate, floor) = (self.candidate.as_mut()?, self.floor.unwrap_or(i64::MIN));
        (candidate.terrain.range == Range::Anywhere).then_some((candidate, floor))
    }

    /// Must come before any use of `view` or `place` on a candidate, as they differ from cell to cell.
    fn tell_place(&mut self) {
        if let Some(candidate) = &mut self.candidate {
            candidate.tell_place();
        }
    }

    fn read_candidate(&mut self, question: ProbeRead) -> Option<u32> {
        self.tell_place();
        let (candidate, floor) = (self.candidate.as_mut()?, self.floor.unwrap_or(i64::MIN));
        let (roles, cells) = (&self.view.roles, self.view.roles.len());
        let is_so = |&member: &usize| {
            let cell = candidate.cell.shifted(candidate.steps[member % cells]);
            match question {
                ProbeRead::DyedCount if roles[member] != MemberRole::Dyed => false,
                ProbeRead::KindCount(kind) => candidate.read_kind(cell, floor) == Some(kind),
                _ => candidate.read(cell, member / cells, floor),
            }
        };
        let members =
            if let ProbeRead::Member(member) = question { member..member + 1 } else { 0..cells };
        Some(members.filter(is_so).count() as u32)
    }

    /// Tells whether the call read what the one before it did, given the same answers.
    pub fn call_was_pure(&self) -> bool {
        !self.strayed && self.replayed == self.reads.len()
    }

    fn member(&self, offset: Offset) -> Result<Option<usize>> {
        match self.view.slots.binary_search_by_key(&offset.rank(), |slot| slot.0.rank()) {
            Ok(slot) => Ok(self.view.slots[slot].1),
            Err(_) if offset == Offset::ZERO => Err(problem!("reads-own-cell")),
            Err(_) if self.view.beyond == Beyond::Anywhere => Ok(None),
            Err(_) if self.view.beyond == Beyond::AlongRays && is_on_ray(&self.tiling, offset) => {
                Ok(None)
            }
            Err(_) => Err(problem!("reads-beyond", dx = offset.dx, dy = offset.dy)),
        }
    }

    /// Gives the touching cells if the shape has them all; otherwise the shape's own, by their angle.
    fn ring(&self) -> Vec<Option<Offset>> {
        if self.view.beyond == Beyond::Anywhere {
            return self.view.ring.clone();
        }
        let touching = self.tiling.ring();
        if touching.iter().all(|&offset| self.member(offset).is_ok()) {
            return touching.iter().copied().map(Some).collect();
        }
        let mut ring: Vec<Offset> = self.view.slots.iter().map(|slot| slot.0).collect();
        ring.retain(|&offset| offset != Offset::ZERO);
        let is_below = |to: &Offset| *to > Offset::ZERO;
        ring.sort_by(|a, b| is_below(a).cmp(&is_below(b)).then((a.dy * b.dx).cmp(&(a.dx * b.dy))));
        ring.into_iter().map(Some).collect()
    }

    fn read(&mut self, question: ProbeRead) -> u32 {
        if let Some(answer) = self.read_candidate(question) {
            return answer;
        } else if !self.given.is_empty() {
            return self.read_given(question);
        }
        let settled = match question {
            ProbeRead::Count => self.count,
            ProbeRead::DyedCount => self.dyed_count,
            ProbeRead::KindCount(kind) => self.kind_counts[kind],
            ProbeRead::Weight => self.weight,
            ProbeRead::RunCount => self.run_count,
            ProbeRead::Member(member) => self.known[member].map(u32::from),
        };
        if let Some(answer) = settled {
            return answer;
        }
        let answer = match self.reads.get(self.replayed) {
            Some(read) if read.question == question => read.answer,
            Some(_) => {
                self.strayed = true;
                return 0;
            }
            None => {
                let answers = self.possible_answers(question);
                let (answer, last_answer) = self.fitting_the_runs(question, answers);
                self.reads.push(Read { question, answer, last_answer });
                answer
            }
        };
        self.replayed += 1;
        match question {
            ProbeRead::Count => self.count = Some(answer),
            ProbeRead::DyedCount => self.dyed_count = Some(answer),
            ProbeRead::KindCount(kind) => self.kind_counts[kind] = Some(answer),
            ProbeRead::Weight => self.weight = Some(answer),
            ProbeRead::RunCount => self.run_count = Some(answer),
            ProbeRead::Member(member) => self.known[member] = Some(answer == 1),
        }
        answer
    }

    /// Gives the least and the greatest answer that fit the answers so far. All between them fit too.
    fn possible_answers(&mut self, question: ProbeRead) -> (u32, u32) {
        let cells = self.view.roles.len();
        match question {
            ProbeRead::KindCount(kind) => self.possible_kind_counts(kind),
            ProbeRead::Weight => (0, self.sums_of(self.count.unwrap_or(0)).len() as u32 - 1),
            ProbeRead::RunCount => (0, cells.div_ceil(2) as u32),
            ProbeRead::Member(member) if member >= cells => {
                self.possible_kinds(member % cells, member / cells)
            }
            ProbeRead::Member(_) if (self.count, self.dyed_count) == (None, None) => (0, 1),
            _ => self.possible_by_counts(question),
        }
    }

    /// Any mine can be of any kind, so kinds bear only on each other and need only the count.
    fn possible_kind_counts(&self, kind: usize) -> (u32, u32) {
        let taken =
            |other: usize| self.kind_counts[other].unwrap_or_else(|| self.read_of_kind(other));
        let by_others: u32 =
            (0..self.weights.len()).filter(|&other| other != kind).map(taken).sum();
        (self.read_of_kind(kind), self.count.unwrap_or(0) - by_others)
    }

    /// Tells whether a mine, which is of no further kind before this one, may be of it and may be not.
    fn possible_kinds(&self, member: usize, kind: usize) -> (u32, u32) {
        let is_counted = self.kind_counts.get(kind).is_some_and(Option::is_some);
        if !is_counted || self.view.roles[member] == MemberRole::Uncounted {
            return (0, 1);
        }
        let first = self.count.unwrap_or(0) - self.kind_counts.iter().flatten().sum::<u32>();
        let has_room =
            |kind: usize| self.kind_counts[kind].unwrap_or(first) > self.read_of_kind(kind);
        let may_be_other = (kind + 1..self.weights.len()).chain([0]).any(has_room);
        (u32::from(!may_be_other), u32::from(has_room(kind)))
    }

    /// Tells how many of the counted cells were read as mines of a kind.
    fn read_of_kind(&self, kind: usize) -> u32 {
        let cells = self.view.roles.len();
        let layer = if kind == 0 { self.weights.len() - 1 } else { kind };
        let answers = self.known[layer * cells..].iter().zip(&self.view.roles);
        let counted = answers.filter(|&(_, &role)| role != MemberRole::Uncounted);
        counted.filter(|&(&answer, _)| answer == Some(kind > 0)).count() as u32
    }

    fn possible_by_counts(&self, question: ProbeRead) -> (u32, u32) {
        let (plain, dyed) = (self.bounds(MemberRole::Plain), self.bounds(MemberRole::Dyed));
        let rest_of_count = |part: (u32, u32), other: (u32, u32)| match self.count {
            Some(count) => (part.0.max(count.saturating_sub(other.1)), part.1.min(count - other.0)),
            None => part,
        };
        let dyed_now =
            self.dyed_count.map_or_else(|| rest_of_count(dyed, plain), |count| (count, count));
        let plain_now = rest_of_count(plain, dyed_now);
        let one_of = |all: (u32, u32), now: (u32, u32)| {
            (u32::from(now.0 == all.1), u32::from(now.1 > all.0))
        };
        match question {
            ProbeRead::Count
            | ProbeRead::KindCount(_)
            | ProbeRead::Weight
            | ProbeRead::RunCount => (plain_now.0 + dyed_now.0, plain_now.1 + dyed_now.1),
            ProbeRead::DyedCount => dyed_now,
            ProbeRead::Member(member) => match self.view.roles[member] {
                MemberRole::Plain => one_of(plain, plain_now),
                MemberRole::Dyed => one_of(dyed, dyed_now),
                MemberRole::Uncounted => (0, 1),
            },
        }
    }

    /// Gives the fewest and the most mines among the members of a role, by the cells read so far.
    fn bounds(&self, role: MemberRole) -> (u32, u32) {
        let members = self.view.roles.iter().zip(&self.known).filter(|(other, _)| **other == role);
        members.fold((0, 0), |(fewest, most), (_, &known)| {
            (fewest + u32::from(known == Some(true)), most + u32::from(known != Some(false)))
        })
    }
}
