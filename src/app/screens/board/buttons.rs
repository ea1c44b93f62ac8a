//! The buttons over the board: which part each one plays, and the long press.

use std::time::Duration;

use crate::engine::input::Button;
use crate::logic::game::{Click, Mouse};
use crate::logic::grid::Point;
use crate::store::Settings;

const LONG_PRESS: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Buttons {
    mouse: Mouse,
    /// The part that each button took when it went down, which it keeps until it is released.
    parts: [Option<Button>; 3],
    /// The button that flags this cell if it stays down on it until then.
    long_press: Option<(Button, Point, Duration)>,
}

/// A button that has gone down, with what decides its part.
pub struct Press {
    pub button: Button,
    /// Nothing, off the board.
    pub at: Option<Point>,
    pub is_on_open_cell: bool,
    pub shift: bool,
    pub ctrl: bool,
}

impl Buttons {
    pub fn mouse(&self) -> &Mouse {
        &self.mouse
    }

    pub fn press(&mut self, press: Press, settings: &Settings, now: Duration) -> Option<Click> {
        let Press { button, at, is_on_open_cell, shift, ctrl } = press;
        let is_alone = !self.mouse.is_held();
        let part = match button {
            Button::Left if ctrl && is_alone => Button::Right,
            Button::Left if settings.swap_buttons => Button::Right,
            Button::Right if settings.swap_buttons => Button::Left,
            _ => button,
        };
        self.parts[button as usize] = Some(part);
        let may_flag = settings.long_press && part == Button::Left && is_alone && !shift;
        let covered = at.filter(|_| may_flag && !is_on_open_cell);
        self.long_press = covered.map(|at| (button, at, now + LONG_PRESS));
        self.mouse.press(part, at, shift)
    }

    pub fn release(&mut self, button: Button, at: Option<Point>) -> Option<Click> {
        self.long_press = None;
        self.mouse.release(self.parts[button as usize].take()?, at)
    }

    /// A press that has left its cell is a drag, and no long press.
    pub fn move_to(&mut self, at: Option<Point>) {
        self.long_press.take_if(|&mut (_, cell, _)| at != Some(cell));
    }

    pub fn long_press_is_due_at(&self) -> Option<Duration> {
        self.long_press.map(|(.., due)| due)
    }

    /// Gives the flag of a press that has now lasted long enough. Its release will do nothing.
    pub fn pass_time(&mut self, now: Duration) -> Option<Click> {
        let (button, at, _) = self.long_press.filter(|&(.., due)| due <= now)?;
        self.release(button, None);
        Some(Click::Secondary(Some(at)))
    }
}
