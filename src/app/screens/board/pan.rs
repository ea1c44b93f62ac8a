//! Dragging a board that is larger than the window.

use crate::app::board_view::BoardView;

/// A press that may become a drag. It is a click until it has moved by more than a cell.
pub struct Pan {
    from: (i32, i32),
    /// The place on the board that was under the press.
    held: (f64, f64),
    has_begun: bool,
}

impl Pan {
    pub fn new(from: (i32, i32), view: &BoardView) -> Self {
        Self { from, held: view.place_at(from), has_begun: false }
    }

    /// The scroll that keeps the board under the pointer, once the drag has begun.
    pub fn scroll_for(&mut self, (x, y): (i32, i32), view: &BoardView) -> Option<(i32, i32)> {
        self.has_begun |=
            (x - self.from.0).abs() > view.cell.0 || (y - self.from.1).abs() > view.cell.1;
        self.has_begun.then(|| view.scroll_putting(self.held, (x, y)))
    }
}
