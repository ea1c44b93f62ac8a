//! How far a layout is from obeying a `connected` law, kept up to date as cells change.
//!
//! A member is a cell of the kind that must connect. Adding one joins the pieces around it into
//! one, and makes a loop for each further neighbor in the same piece; removing one does the
//! opposite. So only those pieces need be told apart, and the flood that does so stops once it has
//! met every neighbor, which is usually within a few cells.

use crate::logic::grid::Cell;
use crate::logic::rules::{Board, Connected, Layout};

#[derive(Clone, Copy, Debug, Default)]
pub struct PieceCounts {
    pieces: i32,
    /// The pieces that do not touch the rim. Counted only under `to_edge`.
    adrift: i32,
    loops: i32,
}

pub struct PieceCounter<'a> {
    /// The law's index in the rulebook.
    pub index: usize,
    pub law: &'a Connected,
    pub counts: PieceCounts,
    board: &'a Board,
    /// The number of the flood that last reached each cell.
    reached: Vec<u32>,
    flood: u32,
    queue: Vec<Cell>,
}

impl<'a> PieceCounter<'a> {
    pub fn new(board: &'a Board, index: usize, law: &'a Connected, mines: &Layout) -> Self {
        let (counts, reached) = (PieceCounts::default(), vec![0; board.size.area()]);
        let mut this = Self { index, law, counts, board, reached, flood: 0, queue: Vec::new() };
        for piece in this.pieces(mines) {
            let links: usize = piece.iter().map(|&cell| this.beside(cell, mines).count()).sum();
            this.counts.pieces += 1;
            this.counts.adrift += i32::from(this.is_adrift(&piece));
            this.counts.loops += (links / 2 + 1 - piece.len()) as i32;
        }
        this
    }

    pub fn faults(&self) -> u32 {
        let PieceCounts { pieces, adrift, loops } = self.counts;
        let apart = if self.law.demand.to_edge { adrift } else { (pieces - 1).max(0) };
        (apart + if self.law.demand.acyclic { loops } else { 0 }) as u32
    }

    /// Takes in that `cell` has just changed. Returns the steps that took.
    pub fn update(&mut self, cell: Cell, mines: &Layout) -> usize {
        self.flood += 1;
        self.reached[cell] = self.flood;
        let (mut neighbors, mut pieces, mut adrift, mut steps) = (0, 0, 0, 0);
        for start in self.beside(cell, mines) {
            neighbors += 1;
            if self.reached[start] == self.flood {
                continue;
            }
            let mut is_adrift = self.law.demand.to_edge;
            self.spread(start, mines, |this, next| {
                is_adrift = is_adrift && !this.board.is_on_rim(next);
                let is_unmet = |other: Cell| this.reached[other] != this.flood;
                is_adrift || this.beside(cell, mines).any(is_unmet)
            });
            pieces += 1;
            adrift += i32::from(is_adrift);
            steps += self.queue.len();
        }
        let joined_is_adrift = adrift == pieces && self.is_adrift(&[cell]);
        let sign = if self.is_member(cell, mines) { 1 } else { -1 };
        self.counts.pieces += sign * (1 - pieces);
        self.counts.adrift += sign * (i32::from(joined_is_adrift) - adrift);
        self.counts.loops += sign * (neighbors - pieces);
        steps
    }

    /// Gives the members that are cut off: from the rim, or else from the largest piece.
    pub fn strays(&mut self, mines: &Layout) -> Vec<Cell> {
        let mut pieces = self.pieces(mines);
        if self.law.demand.to_edge {
            pieces.retain(|piece| self.is_adrift(piece));
        } else if let Some(largest) = (0..pieces.len()).max_by_key(|&at| pieces[at].len()) {
            pieces.swap_remove(largest);
        }
        pieces.concat()
    }

    fn pieces(&mut self, mines: &Layout) -> Vec<Vec<Cell>> {
        self.flood += 1;
        let mut pieces = Vec::new();
        for cell in self.board.cells() {
            if self.is_member(cell, mines) && self.reached[cell] != self.flood {
                self.spread(cell, mines, |_, _| true);
                pieces.push(self.queue.clone());
            }
        }
        pieces
    }

    /// Floods a piece into `queue`, nearest cells first, for as long as it `goes` on.
    fn spread(&mut self, start: Cell, mines: &Layout, mut goes: impl FnMut(&Self, Cell) -> bool) {
        self.queue.clear();
        self.queue.push(start);
        self.reached[start] = self.flood;
        let mut done = 0;
        while let Some(&cell) = self.queue.get(done).filter(|&&cell| goes(self, cell)) {
            done += 1;
            for other in self.beside(cell, mines) {
                if std::mem::replace(&mut self.reached[other], self.flood) != self.flood {
                    self.queue.push(other);
                }
            }
        }
    }

    fn is_member(&self, cell: Cell, mines: &Layout) -> bool {
        mines[cell] == self.law.demand.of_mines
    }

    fn is_adrift(&self, piece: &[Cell]) -> bool {
        self.law.demand.to_edge && !piece.iter().any(|&cell| self.board.is_on_rim(cell))
    }

    fn beside<'m>(
        &self,
        cell: Cell,
        mines: &'m Layout,
    ) -> impl Iterator<Item = Cell> + use<'a, 'm> {
        let law = self.law;
        law.links.of(cell).filter(move |&other| mines[other] == law.demand.of_mines)
    }
}
