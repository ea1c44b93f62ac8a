//! Where the player is on a board: the cursor and the scroll.

use crate::app::board_view::BoardView;
use crate::logic::grid::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    ScrollTo((i32, i32)),
    /// Shows the cursor there, and brings it into sight.
    ShowCursor(Point),
    HideCursor,
    /// Brings a cell into sight, and puts the cursor there whether it shows or not.
    Visit(Point),
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    at: Point,
    is_shown: bool,
    /// Whether it has been put somewhere, as by Explain, since the mouse was last used.
    is_fresh: bool,
    scroll: (i32, i32),
}

impl Cursor {
    pub fn at(self) -> Point {
        self.at
    }

    pub fn shown(self) -> Option<Point> {
        self.is_shown.then_some(self.at)
    }

    pub fn scroll(self) -> (i32, i32) {
        self.scroll
    }

    /// Whether keys act on the cell under the pointer, and not on the one at the cursor.
    pub fn yields_to_mouse(self) -> bool {
        !self.is_shown && !self.is_fresh
    }

    pub fn on_new_board(self, size: Size) -> Self {
        Self { at: size.center(), is_shown: self.is_shown, ..Self::default() }
    }

    pub fn steered(self, steer: Steer, view: BoardView) -> Self {
        match steer {
            Steer::ScrollTo(scroll) => Self { scroll, is_fresh: false, ..self },
            Steer::HideCursor => Self { is_shown: false, is_fresh: false, ..self },
            Steer::ShowCursor(at) | Steer::Visit(at) => {
                let is_shown = self.is_shown || steer != Steer::Visit(at);
                Self { at, is_shown, is_fresh: true, scroll: view.scroll_to(at) }
            }
        }
    }
}
