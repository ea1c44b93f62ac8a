//! The mouse state machine: presses and releases over the board become moves.

use crate::base::button::Button;
use crate::logic::game::{Cover, Field, Move};
use crate::logic::grid::Point;

/// What a click asks for. What a plain click means depends on the cell and the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Primary(Point),
    Secondary(Option<Point>),
    Chord(Point),
    /// The left button has stayed down on a covered cell, for what its plain click would not do.
    Long(Point),
    /// The left button came up off the board.
    Missed,
    /// The right button came up, and no other had joined it.
    SecondaryEnded,
}

/// Turns clicks into moves where no setting says otherwise.
///
/// The right button may go down on an open cell as the first half of a chord, and the ranked clones
/// count that chord as one click. So a right click that can do nothing waits for its button to
/// come up, and is dropped if a chord comes first.
#[derive(Default)]
pub struct PlainClicks {
    waiting: Option<Move>,
}

impl PlainClicks {
    pub fn interpret(&mut self, click: Click, field: &Field) -> Option<Move> {
        match click {
            Click::Primary(at) => Some(Move::Open(at)),
            Click::Chord(at) => Some(Move::Chord(at)),
            Click::Long(at) => Some(Move::Flag(at)),
            Click::Missed => Some(Move::Miss(Button::Left)),
            Click::SecondaryEnded => self.waiting.take(),
            Click::Secondary(at) => {
                let cell = at.and_then(|at| field.book().board.cell(at));
                let is_idle = cell.is_none_or(|cell| field.cover(cell) == Cover::Open);
                let next = at.map_or(Move::Miss(Button::Right), Move::Flag);
                self.waiting = is_idle.then_some(next);
                (!is_idle).then_some(next)
            }
        }
    }
}

/// What the next release will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Armed {
    #[default]
    Nothing,
    Primary,
    Chord,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    held: [bool; 3],
    armed: Armed,
    is_right_alone: bool,
}

impl Mouse {
    pub fn armed(&self) -> Armed {
        self.armed
    }

    pub fn is_held(&self) -> bool {
        self.held.contains(&true)
    }

    /// `at` is `None` off the board.
    pub fn press(&mut self, button: Button, at: Option<Point>, with_shift: bool) -> Option<Click> {
        self.held[button as usize] = false;
        let joins_another = self.is_held();
        self.held[button as usize] = true;
        self.is_right_alone = button == Button::Right && !joins_another;
        self.armed = match button {
            Button::Right if self.is_right_alone => return Some(Click::Secondary(at)),
            Button::Left if !joins_another && !with_shift => Armed::Primary,
            _ => Armed::Chord,
        };
        None
    }

    pub fn release(&mut self, button: Button, at: Option<Point>) -> Option<Click> {
        if !std::mem::take(&mut self.held[button as usize]) {
            return None;
        }
        match std::mem::take(&mut self.armed) {
            Armed::Nothing => self.is_right_alone.then_some(Click::SecondaryEnded),
            Armed::Primary => Some(at.map_or(Click::Missed, Click::Primary)),
            Armed::Chord => at.map(Click::Chord),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Button::{Left, Middle, Right};

    const AT: Point = Point::new(1, 2);

    /// Each button toggles between down and up.
    fn clicks(buttons: &[Button]) -> Vec<Click> {
        let mut mouse = Mouse::default();
        let toggle = |&button: &Button| match mouse.held[button as usize] {
            true => mouse.release(button, Some(AT)),
            false => mouse.press(button, Some(AT), false),
        };
        buttons.iter().filter_map(toggle).collect()
    }

    #[test]
    fn left_acts_on_release_and_right_on_press() {
        assert_eq!(clicks(&[Left]), []);
        assert_eq!(clicks(&[Left, Left]), [Click::Primary(AT)]);
        assert_eq!(clicks(&[Right]), [Click::Secondary(Some(AT))]);
        assert_eq!(clicks(&[Right, Right])[1..], [Click::SecondaryEnded]);
    }

    #[test]
    fn both_buttons_chord_once_at_the_first_release() {
        assert_eq!(clicks(&[Left, Right, Right, Left]), [Click::Chord(AT)]);
        assert_eq!(clicks(&[Left, Right, Left, Right]), [Click::Chord(AT)]);
        assert_eq!(clicks(&[Middle, Middle]), [Click::Chord(AT)]);
    }

    #[test]
    fn each_left_click_chords_while_right_is_held() {
        let expected = [Click::Secondary(Some(AT)), Click::Chord(AT), Click::Chord(AT)];
        assert_eq!(clicks(&[Right, Left, Left, Left, Left, Right]), expected);
    }

    #[test]
    fn a_release_off_the_board_cancels() {
        let mut mouse = Mouse::default();
        mouse.press(Left, Some(AT), false);
        assert_eq!(
            (mouse.release(Left, None), mouse.armed()),
            (Some(Click::Missed), Armed::Nothing)
        );
    }
}
