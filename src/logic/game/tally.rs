//! The player's clicks and the pointer's path, counted as the ranked clones count them.

use rustc_hash::FxHashSet;

use super::{Cover, Field, Move, Place, Status};
use crate::base::button::Button;
use crate::logic::grid::Cell;

/// The community measures the path on cells of this many pixels.
const CELL_PIXELS: f64 = 16.0;

#[derive(Clone, Debug, Default)]
pub struct ClickTally {
    pub left: u32,
    pub right: u32,
    pub chords: u32,
    /// In pixels, since the clock started.
    pub path: f64,
    pointer: Option<Place>,
    /// The safe cells that did not open by spreading.
    pub opened_by_hand: Vec<Cell>,
    is_pointer_recorded: bool,
    /// The left clicks and chords that opened something.
    opening: u32,
    /// Each cell that has had a flag. Whether it deserved one is not known until the deal.
    flagged: FxHashSet<Cell>,
    /// The flags from before the count last began again.
    flagged_earlier: Vec<Cell>,
    /// Before the first click: the cells that have had an odd number of right clicks.
    early: FxHashSet<Cell>,
}

impl ClickTally {
    /// Gives the clicks that opened something, and the first flag on each mine.
    pub fn effective_clicks(&self, field: &Field) -> u32 {
        let flags = self.flagged.iter().chain(&self.flagged_earlier);
        self.opening + flags.filter(|&&cell| field.is_mine(cell)).count() as u32
    }

    pub fn is_pointer_at(&self, place: Place) -> bool {
        self.is_pointer_recorded && self.pointer == Some(place)
    }

    pub fn has_flagged(&self) -> bool {
        !self.flagged.is_empty()
    }

    /// The count begins with the first flag or the first cell that is opened.
    pub fn has_begun(&self, status: Status) -> bool {
        status != Status::Ready || !self.early.is_empty()
    }

    pub fn note(&mut self, made: Move, was_playing: bool, has_opened: bool, field: &Field) {
        // In a record without a pointer, each click is taken to hit the middle of its cell.
        self.is_pointer_recorded |= matches!(made, Move::Point(_));
        let place = match made {
            Move::Point(place) => Some(place),
            _ => made.point().filter(|_| !self.is_pointer_recorded).map(Place::middle_of),
        };
        if let Some(place) = place
            && let Some(from) = self.pointer.replace(place)
            && was_playing
        {
            self.path += from.distance(place) * CELL_PIXELS;
        }
        match made {
            Move::Open(_) | Move::Hint(_) | Move::Miss(Button::Left) => {
                self.left += 1;
                self.opening += u32::from(has_opened);
            }
            Move::Chord(_) | Move::Miss(Button::Middle) if self.has_begun(field.status) => {
                self.chords += 1;
                self.opening += u32::from(has_opened || field.status == Status::Lost);
            }
            Move::Flag(_) | Move::Miss(Button::Right) => {
                self.right += 1;
                if let Some(cell) = made.point().and_then(|at| field.book.board.cell(at)) {
                    self.note_mark(cell, field);
                }
            }
            _ => {}
        }
    }

    /// Before the first click, lifting the last flag begins the count of clicks again. The flags
    /// that were on mines still count as effective, as they do in the community's figures.
    fn note_mark(&mut self, cell: Cell, field: &Field) {
        if field.status != Status::Ready {
            self.flagged.extend((field.cover(cell) == Cover::Flag).then_some(cell));
        } else if !self.early.remove(&cell) {
            self.early.insert(cell);
            self.flagged.insert(cell);
        } else if self.early.is_empty() {
            (self.left, self.right, self.chords) = (0, 0, 0);
            self.flagged_earlier.extend(self.flagged.drain());
        }
    }
}
