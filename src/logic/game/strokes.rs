//! What the pencil has drawn freely. It means nothing to the game.

use super::{Pencil, Place};

/// The eraser takes a stroke that comes this near, in cells.
const REACH: f64 = 0.25;
const MOST_PLACES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub pencil: Pencil,
    /// At least two.
    pub places: Vec<Place>,
}

#[derive(Default)]
pub struct Strokes {
    all: Vec<Stroke>,
    places: usize,
}

impl Strokes {
    pub fn all(&self) -> &[Stroke] {
        &self.all
    }

    pub fn is_full(&self) -> bool {
        self.places >= MOST_PLACES
    }

    /// A line that begins where the last one ended goes on with its stroke.
    pub(super) fn draw(&mut self, pencil: Pencil, from: Place, to: Place) {
        let goes_on =
            |last: &&mut Stroke| last.pencil == pencil && last.places.last() == Some(&from);
        match self.all.last_mut().filter(goes_on) {
            Some(last) => last.places.push(to),
            None => {
                self.all.push(Stroke { pencil, places: vec![from, to] });
                self.places += 1;
            }
        }
        self.places += 1;
    }

    /// Tells whether any stroke was near.
    pub(super) fn erase(&mut self, at: Place) -> bool {
        let is_near = |stroke: &mut Stroke| {
            stroke.places.array_windows().any(|&[from, to]| distance_to_line(at, from, to) <= REACH)
        };
        let erased: usize =
            self.all.extract_if(.., is_near).map(|stroke| stroke.places.len()).sum();
        self.places -= erased;
        erased > 0
    }
}

fn distance_to_line(at: Place, from: Place, to: Place) -> f64 {
    let [(x, y), (from_x, from_y), (to_x, to_y)] = [at, from, to].map(Place::in_cells);
    let (dx, dy) = (to_x - from_x, to_y - from_y);
    let share =
        ((x - from_x) * dx + (y - from_y) * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE);
    let share = share.clamp(0.0, 1.0);
    (from_x + share * dx - x).hypot(from_y + share * dy - y)
}
