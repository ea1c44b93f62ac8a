//! The mouse on Windows and macOS, which can lose a release and which report parts of a wheel's notch.

use crate::engine::input::{Button, Input};

#[derive(Default)]
pub struct MouseState {
    held: Vec<Button>,
    /// The parts of a notch that are left over, to the right and down.
    unspent: [f64; 2],
}

impl MouseState {
    pub fn is_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn press(&mut self, button: Button, shift: bool, ctrl: bool) -> Input {
        self.held.retain(|&held| held != button);
        self.held.push(button);
        Input::Press { button, shift, ctrl }
    }

    /// Gives nothing if the press was elsewhere, as on the title bar.
    pub fn release(&mut self, button: Button) -> Option<Input> {
        let index = self.held.iter().position(|&held| held == button)?;
        Some(Input::Release(self.held.remove(index)))
    }

    /// When the system takes the mouse away, the buttons go up off the board, which cancels them.
    pub fn release_all(&mut self) -> Vec<Input> {
        let left = self.is_held().then_some(Input::PointerLeft);
        left.into_iter().chain(self.held.drain(..).map(Input::Release)).collect()
    }

    /// A touchpad's many small turns add up to whole notches.
    pub fn turn_wheel(&mut self, notches: [f64; 2], ctrl: bool) -> Option<Input> {
        let [across, down] = [0, 1].map(|axis| {
            let sum = self.unspent[axis] + notches[axis];
            self.unspent[axis] = sum.fract();
            sum as i32
        });
        (across != 0 || down != 0).then_some(Input::Wheel { across, down, ctrl })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_button_that_went_down_here_is_released() {
        let mut pointer = MouseState::default();
        pointer.press(Button::Middle, false, false);
        assert_eq!(pointer.release(Button::Left), None);
        assert_eq!(pointer.release(Button::Middle), Some(Input::Release(Button::Middle)));
        assert_eq!(pointer.release_all(), []);
    }

    #[test]
    fn a_lost_button_goes_up_off_the_board() {
        let mut pointer = MouseState::default();
        pointer.press(Button::Left, false, false);
        assert_eq!(pointer.release_all(), [Input::PointerLeft, Input::Release(Button::Left)]);
        assert!(!pointer.is_held());
    }

    #[test]
    fn small_turns_add_up_to_a_notch() {
        let mut pointer = MouseState::default();
        let turns: Vec<_> = (0..5).map(|_| pointer.turn_wheel([0.0, -0.25], false)).collect();
        let up = Input::Wheel { across: 0, down: -1, ctrl: false };
        assert_eq!(turns, [None, None, None, Some(up), None]);
    }
}
