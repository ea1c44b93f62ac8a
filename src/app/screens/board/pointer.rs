//! The pointer over a board: what its buttons hold, and what its presses ask for.

use std::time::Duration;

use super::buttons::{Buttons, Press};
use super::spot::Spot;
use crate::app::board_view::{BoardView, Map};
use crate::app::context::Context;
use crate::app::runner::Session;
use crate::engine::input::{Button, Input};
use crate::logic::game::{Armed, Click};
use crate::logic::grid::Cell;

const CELLS_PER_NOTCH: i32 = 3;

pub enum Wish {
    Click(Click),
    ScrollTo((i32, i32)),
}

#[derive(Default)]
pub struct Pointer {
    buttons: Buttons,
    /// The map or the scroll bar that the left button went down on.
    grab: Option<Spot>,
    pan: Option<Pan>,
}

impl Pointer {
    pub fn is_held(&self) -> bool {
        self.buttons.mouse().is_held()
    }

    /// Whether letting go would open something.
    pub fn is_armed(&self) -> bool {
        self.buttons.mouse().armed() != Armed::Nothing
    }

    /// A map stays where it is while it is dragged.
    pub fn held_map(&self) -> Option<Map> {
        if let Some(Spot::Map(map)) = self.grab { Some(map) } else { None }
    }

    /// The cells that sink under the buttons now held.
    pub fn sunken_cells(&self, spot: Spot, session: &Session) -> Vec<Cell> {
        let book = session.book();
        let point = spot.cell().filter(|_| !session.is_over() && self.is_armed());
        let Some((point, cell)) = point.and_then(|at| Some((at, book.board.cell(at)?))) else {
            return Vec::new();
        };
        if self.buttons.mouse().armed() == Armed::Chord || session.is_open(point) {
            book.sight(cell, session.game.field().label(cell)).cells().chain([cell]).collect()
        } else {
            vec![cell]
        }
    }

    /// How long it is until a press becomes a long one.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.buttons.long_press_is_due_at().map(|due| due.saturating_sub(now))
    }

    pub fn long_press(&mut self, now: Duration) -> Option<Click> {
        self.buttons.pass_time(now)
    }

    pub fn take(
        &mut self,
        input: Input,
        spot: Spot,
        view: BoardView,
        session: &Session,
        cx: &Context,
    ) -> Option<Wish> {
        let place = cx.window.pointer;
        match input {
            Input::Pointer(..) | Input::PointerLeft => {
                self.buttons.move_to(spot.cell());
                self.pan(place?, view).or_else(|| self.drag(place?, view)).map(Wish::ScrollTo)
            }
            Input::Press { button: Button::Left, .. } if !self.is_held() && spot.is_control() => {
                self.grab = Some(spot);
                self.drag(place?, view).map(Wish::ScrollTo)
            }
            Input::Press { button, shift, ctrl } => {
                let is_on_open_cell = spot.cell().is_some_and(|at| session.is_open(at));
                let is_idle = is_on_open_cell || spot.cell().is_some() && session.is_over();
                let may_pan = button == Button::Middle || button == Button::Left && is_idle;
                let from = place.filter(|_| may_pan && !self.is_held() && view.can_scroll());
                self.pan = from.map(|from| Pan::new(from, &view));
                let press = Press { button, at: spot.cell(), is_on_open_cell, shift, ctrl };
                self.buttons.press(press, cx.settings(), cx.now).map(Wish::Click)
            }
            Input::Release(button) => {
                self.pan = None;
                self.grab.take_if(|_| button == Button::Left);
                self.buttons.release(button, spot.cell()).map(Wish::Click)
            }
            Input::Wheel { across, down, ctrl: false } => {
                Some(Wish::ScrollTo(scroll(across, down, view)))
            }
            Input::LongPress => {
                let at =
                    spot.cell().filter(|&at| !session.is_open(at) || session.game.hears_clicks());
                at.map(|at| Wish::Click(Click::Long(at)))
            }
            Input::Pan(right, down) => {
                Some(Wish::ScrollTo((view.scroll().0 - right, view.scroll().1 - down)))
            }
            _ => None,
        }
    }

    /// A press that has become a drag is no click.
    fn pan(&mut self, place: (i32, i32), view: BoardView) -> Option<(i32, i32)> {
        let scroll = self.pan.as_mut()?.scroll_for(place, &view)?;
        self.buttons = Buttons::default();
        Some(scroll)
    }

    fn drag(&self, place: (i32, i32), view: BoardView) -> Option<(i32, i32)> {
        match self.grab? {
            Spot::ScrollBar(axis) => Some(view.scroll_dragged(axis, place)),
            Spot::Map(map) => Some(map.scroll_to(place, view)),
            _ => None,
        }
    }
}

fn scroll(across: i32, down: i32, view: BoardView) -> (i32, i32) {
    // A board that is only too wide scrolls sideways under a plain wheel.
    let is_too_high = view.whole.height > view.visible.height;
    let (across, down) = if is_too_high { (across, down) } else { (across + down, 0) };
    let ((x, y), (width, height)) = (view.scroll(), view.cell);
    (x + across * CELLS_PER_NOTCH * width, y + down * CELLS_PER_NOTCH * height)
}

/// A press that may become a drag. It is a click until it has moved by more than a cell.
struct Pan {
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
