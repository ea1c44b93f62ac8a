//! The buttons over the board: which part each one plays, and the long press.

use std::time::Duration;

use crate::engine::input::Button;
use crate::logic::game::{Click, Mouse};
use crate::logic::grid::Point;
use crate::store::Settings;

#[derive(Default)]
pub struct Buttons {
    mouse: Mouse,
    /// The part that each button took when it went down, which it keeps until it is released.
    parts: [Option<Button>; 3],
    /// The button that makes a long press if it stays down on this cell until then.
    long_press: Option<(Button, Point, Duration)>,
    /// A flag is set as its button goes down, unless that press may yet become a long one.
    put_off: Option<Click>,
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
        // The right button is held after a flag in order to chord, so that must never open a cell.
        let taps = part == Button::Left || button == Button::Left && !ctrl;
        let may_be_long = settings.long_press && taps && is_alone && !shift && !is_on_open_cell;
        let due = now + Duration::from_millis(settings.long_press_ms.0.into());
        self.long_press = at.filter(|_| may_be_long).map(|at| (button, at, due));
        let click = self.mouse.press(part, at, shift);
        match self.long_press {
            Some(_) => std::mem::replace(&mut self.put_off, click),
            None => self.put_off.take().or(click),
        }
    }

    pub fn release(&mut self, button: Button, at: Option<Point>) -> Option<Click> {
        self.long_press = None;
        let click = self.mouse.release(self.parts[button as usize].take()?, at);
        self.put_off.take().or(click)
    }

    /// A press that has left its cell is a drag, and no long press.
    pub fn move_to(&mut self, at: Option<Point>) {
        self.long_press.take_if(|&mut (_, cell, _)| at != Some(cell));
    }

    pub fn long_press_is_due_at(&self) -> Option<Duration> {
        self.long_press.map(|(.., due)| due)
    }

    /// Once a press has lasted long enough, gives what its tap would not do. Its release will do nothing.
    pub fn pass_time(&mut self, now: Duration) -> Option<Click> {
        let (button, at, _) = self.long_press.filter(|&(.., due)| due <= now)?;
        let would_flag = self.put_off.is_some();
        self.release(button, None);
        Some(if would_flag { Click::Primary(at) } else { Click::Long(at) })
    }
}
