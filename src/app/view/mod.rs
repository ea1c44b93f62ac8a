//! The board view: the window's size, the scroll and the cursor, and beside them what is still moving.

mod geometry;
mod motion;

use std::time::Duration;

pub use geometry::{Contents, Geometry};
pub use motion::{FRAME, Motion};

use super::{Arrival, Effect};
use crate::app::board_view::{BoardView, SMALLEST};
use crate::logic::grid::{Point, Size};
use crate::store::{Change, WindowSize};

/// A window that has kept its size this long is no longer being dragged.
const SETTLING: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    ScrollTo((i32, i32)),
    /// Shows the cursor there, and brings it into sight.
    ShowCursor(Point),
    HideCursor,
    /// Brings a cell into sight, and puts the cursor there whether it shows or not.
    Visit(Point),
}

/// Where the player is on a board.
#[derive(Clone, Copy, Default)]
struct Place {
    cursor: Point,
    shows_cursor: bool,
    /// Whether the cursor has been put somewhere, as by Explain, since the mouse was last used.
    is_fresh: bool,
    scroll: (i32, i32),
}

/// The window that suits the board, and the one to ask for.
pub struct Fit {
    best: (i32, i32),
    wanted: (i32, i32),
}

#[derive(Clone, Default)]
pub struct View {
    window: Option<(i32, i32)>,
    /// The size last asked for, so that it is asked for only when the board's needs change.
    fitted_window: Option<(i32, i32)>,
    /// Whether the desktop has told the window's size yet.
    is_open: bool,
    resized_at: Option<Duration>,
    place: Place,
    /// The place in the player's own game, while a replay is watched.
    own_place: Place,
}

impl View {
    pub fn window(&self) -> (i32, i32) {
        self.window.unwrap_or(SMALLEST)
    }

    pub fn is_sized_by_hand(&self) -> bool {
        self.fitted_window.is_some() && self.window != self.fitted_window
    }

    pub fn geometry<'a>(&self, contents: &Contents<'a>) -> Geometry<'a> {
        contents.in_window(self.window(), self.place.scroll)
    }

    pub fn cursor(&self) -> Point {
        self.place.cursor
    }

    pub fn shown_cursor(&self) -> Option<Point> {
        self.place.shows_cursor.then_some(self.place.cursor)
    }

    /// Whether keys act on the cell under the pointer, and not on the one at the cursor.
    pub fn is_mouse_in_use(&self) -> bool {
        !self.place.shows_cursor && !self.place.is_fresh
    }

    pub fn resize(&mut self, (width, height): (i32, i32), now: Duration) {
        (self.window, self.resized_at) = (Some((width.max(1), height.max(1))), Some(now));
        self.is_open = true;
    }

    /// True once for each time that the player has finished resizing the window.
    pub fn has_settled(&mut self, now: Duration) -> bool {
        self.resized_at.take_if(|since| now >= *since + SETTLING).is_some()
    }

    /// Nothing, while the window fills the screen. A new one opens as the last was left.
    pub fn fit(&self, contents: &Contents) -> Option<Fit> {
        let best = contents.best_window();
        match self.is_open {
            true => {
                (!contents.fills_the_screen(self.window())).then_some(Fit { best, wanted: best })
            }
            false => Some(Fit { best, wanted: contents.remembered_window().unwrap_or(best) }),
        }
    }

    /// Asks for a window if the board's needs have changed, unless the one there is `stays`.
    pub fn refit(&mut self, fit: Option<Fit>, stays: bool) -> Option<Effect> {
        let Fit { best, wanted } = fit?;
        (self.fitted_window.replace(best) != Some(best) && !stays).then(|| {
            self.window = Some(wanted);
            Effect::Resize(wanted.0, wanted.1)
        })
    }

    /// What to keep of the window's size for the next run, unless it fills the screen.
    pub fn size_to_remember(&self, contents: &Contents) -> Option<Change> {
        let (width, height) = self.window();
        let size = self.is_sized_by_hand().then_some(WindowSize(width, height));
        (!contents.fills_the_screen((width, height))).then_some(Change::WindowSize(size))
    }

    pub fn enter(&mut self, arrival: Arrival, size: Size) {
        let middle = Place { cursor: size.center(), ..Place::default() };
        match arrival {
            Arrival::NewBoard => {
                self.place = Place { shows_cursor: self.place.shows_cursor, ..middle }
            }
            Arrival::Undone | Arrival::Restored => {}
            Arrival::Replay => self.own_place = std::mem::replace(&mut self.place, middle),
            Arrival::BackFromReplay => self.place = self.own_place,
        }
    }

    pub fn steer(&mut self, steer: Steer, board: BoardView) {
        match steer {
            Steer::ScrollTo(scroll) => self.place = Place { scroll, is_fresh: false, ..self.place },
            Steer::HideCursor => {
                self.place = Place { shows_cursor: false, is_fresh: false, ..self.place }
            }
            Steer::ShowCursor(cursor) | Steer::Visit(cursor) => {
                let shows_cursor = self.place.shows_cursor || steer != Steer::Visit(cursor);
                self.place =
                    Place { cursor, shows_cursor, is_fresh: true, scroll: board.scroll_to(cursor) };
            }
        }
    }
}
