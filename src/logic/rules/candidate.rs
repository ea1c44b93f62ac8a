//! A layout that a clue is run on, and the note of what it reads there.
//!
//! The note does not name the clue's cell. It has steps from that cell, and as much about the cell's
//! place as the function has found out. So one call speaks for every cell that would answer alike.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::stencil::Stencils;
use super::{Board, Layout, Tiling, Wrap};
use crate::logic::grid::{Cell, Offset, Point, Size};

/// The cells that a clue may read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    Neighbors,
    Anywhere,
}

/// The board as one kind of clue sees it.
pub(super) struct ClueTerrain {
    pub board: Board,
    pub stencils: Stencils,
    pub range: Range,
    /// Of each kind of mine.
    pub weights: Vec<i32>,
}

/// One thing that a call has found out. The answer is yes or no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// Whether the variable at this step from the clue's cell is true.
    Variable(i32),
    Past(Border),
}

/// A line across the board, which a cell is past if its column (axis 0) or row is at least `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Border {
    axis: u8,
    from: i16,
}

impl Border {
    pub fn is_before(self, place: Point) -> bool {
        [place.x, place.y][usize::from(self.axis)] >= self.from.into()
    }
}

/// The columns and rows that a clue may lie in, by the borders so far: the first and the last of each.
pub(super) struct Whereabouts([[i32; 2]; 2]);

impl Whereabouts {
    pub fn anywhere(size: Size) -> Self {
        Self([size.width(), size.height()].map(|length| [0, length as i32 - 1]))
    }

    /// Takes in which side of a border the place is on, and tells whether that is news.
    pub fn narrow(&mut self, border: Border, place: Point) -> bool {
        let ([first, last], from) = (&mut self.0[usize::from(border.axis)], i32::from(border.from));
        let is_news = *first < from && from <= *last;
        if is_news && border.is_before(place) {
            *first = from;
        } else if is_news {
            *last = from - 1;
        }
        is_news
    }
}

pub(super) struct LaidLayout {
    pub terrain: Arc<ClueTerrain>,
    pub cell: Cell,
    /// From the cell to each of its neighbors.
    pub steps: Vec<i32>,
    mines: Layout,
    /// Each question once, with the floor that was promised before it.
    pub reads: Vec<(Question, i64)>,
    /// For each variable, the number of the last call that read it.
    last_read: Vec<u64>,
    call: u64,
    place: Point,
    whereabouts: Whereabouts,
    /// The note ends with the first read after a floor above this, and so does any spread.
    cutoff: i64,
    pub is_cut_off: bool,
}

impl LaidLayout {
    pub fn new(terrain: Arc<ClueTerrain>) -> Self {
        let size = terrain.board.size;
        Self {
            last_read: vec![0; size.area() * terrain.weights.len()],
            terrain,
            cell: Cell(u32::MAX),
            steps: Vec::new(),
            mines: Layout::default(),
            reads: Vec::new(),
            call: 0,
            place: Point::default(),
            whereabouts: Whereabouts::anywhere(size),
            cutoff: i64::MAX,
            is_cut_off: false,
        }
    }

    pub fn begin_call(&mut self, cell: Cell, mines: &Layout, cutoff: i64) {
        let size = self.terrain.board.size;
        self.mines.clone_from(mines);
        self.reads.clear();
        self.call += 1;
        (self.cell, self.place) = (cell, size.point(cell));
        self.whereabouts = Whereabouts::anywhere(size);
        (self.cutoff, self.is_cut_off) = (cutoff, false);
        if !self.terrain.is_even() {
            self.tell_place();
        }
    }

    /// Notes that the call may depend on just where its cell lies.
    pub fn tell_place(&mut self) {
        for axis in 0..2 {
            while let [first, last] = self.whereabouts.0[usize::from(axis)]
                && first < last
            {
                self.note_border(axis, (first + last + 1) / 2);
            }
        }
    }

    /// Notes that the call may depend on whether an offset lies on the board.
    pub fn tell_edges(&mut self, offset: Offset) {
        let size = self.terrain.board.size;
        for (axis, length, step) in [(0, size.width(), offset.dx), (1, size.height(), offset.dy)] {
            self.note_border(axis, if step < 0 { -step } else { length as i32 - step });
        }
    }

    fn note_border(&mut self, axis: u8, from: i32) {
        let border = Border { axis, from: from.clamp(0, i16::MAX.into()) as i16 };
        if self.whereabouts.narrow(border, self.place) && !self.is_cut_off {
            self.reads.push((Question::Past(border), i64::MIN));
        }
    }

    /// Gives the cell at any offset, if there is one.
    pub fn cell_at(&mut self, offset: Offset) -> Option<Cell> {
        if offset.dx.unsigned_abs().max(offset.dy.unsigned_abs()) >= 1 << 24 {
            return None;
        }
        self.tell_edges(offset);
        self.terrain.board.step(self.cell, offset)
    }

    /// Layer 0 tells whether the cell is a mine, and each further one whether it is of that kind.
    /// The clue's own cell is safe without being read, unless it is a member.
    pub fn read(&mut self, cell: Cell, layer: usize, floor: i64) -> bool {
        let size = self.terrain.board.size;
        let variable = cell.shifted((layer * size.area()) as i32);
        let is_read =
            cell != self.cell || self.terrain.stencils.at(cell).offsets.contains(&Offset::ZERO);
        if is_read
            && !self.is_cut_off
            && std::mem::replace(&mut self.last_read[variable], self.call) != self.call
        {
            self.reads.push((Question::Variable(variable.0 as i32 - self.cell.0 as i32), floor));
            self.is_cut_off = floor > self.cutoff;
        }
        is_read && self.mines[variable]
    }

    /// Gives the kind of a cell's mine, counted from 0.
    pub fn read_kind(&mut self, cell: Cell, floor: i64) -> Option<usize> {
        let mut further = 1..self.terrain.weights.len();
        self.read(cell, 0, floor)
            .then(|| further.find(|&layer| self.read(cell, layer, floor)).unwrap_or(0))
    }
}

impl ClueTerrain {
    /// Tells whether the board looks the same from every cell, but for how far off its edges are.
    fn is_even(&self) -> bool {
        self.range == Range::Anywhere
            && matches!(self.board.tiling, Tiling::Square)
            && self.board.wrap == Wrap::default()
            && self.board.is_whole()
            && self.stencils.everywhere().is_some()
    }

    /// Visits the neighbors of `start`, then those of each cell for which `visit` gave true, and so
    /// on. It meets each cell once, and gives it with its offset and the steps that led there.
    /// `may_look` is asked before each look at the board, and can end the spread.
    pub fn spread<E>(
        &self,
        start: Cell,
        mut may_look: impl FnMut(Offset) -> bool,
        mut visit: impl FnMut(Offset, u32) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut met = FxHashSet::with_capacity_and_hasher(48, Default::default());
        met.insert(start);
        let mut queue = VecDeque::from([(start, Offset::ZERO, 0)]);
        while let Some((cell, from, steps)) = queue.pop_front() {
            for &step in &self.stencils.at(cell).offsets {
                let offset = Offset::new(from.dx + step.dx, from.dy + step.dy);
                if !may_look(offset) {
                    return Ok(());
                }
                if let Some(next) = self.board.step(cell, step).filter(|&next| met.insert(next))
                    && visit(offset, steps + 1)?
                {
                    queue.push_back((next, offset, steps + 1));
                }
            }
        }
        Ok(())
    }
}
