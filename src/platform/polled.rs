//! The window on Windows and macOS, where minifb is asked often enough to catch a quick click.

use std::sync::mpsc::Sender;
use std::time::Duration;

use minifb::{Key, MouseButton, MouseMode};

use super::Wake;
use super::keyboard::Keyboard;
use crate::app::Input;
use crate::game::Button;
use crate::problem::{Problem, Result};
use crate::sprite::{Canvas, Rect};

pub const POLL: Duration = Duration::from_millis(2);

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

/// What the latest poll saw.
#[derive(Default)]
pub struct Desktop {
    size: (usize, usize),
    is_active: bool,
    pointer: Option<(i32, i32)>,
    held: [bool; 3],
}

impl Desktop {
    pub fn connect() -> Result<Self> {
        Ok(Self::default())
    }

    /// minifb cannot tell, so this is a modest laptop's.
    pub fn screen_size(&self) -> (i32, i32) {
        (1440, 860)
    }

    pub fn open(
        &mut self,
        create: impl FnOnce() -> Result<minifb::Window>,
        _: Sender<Wake>,
    ) -> Result<minifb::Window> {
        let window = create()?;
        *self = Self { size: window.get_size(), ..Self::default() };
        Ok(window)
    }

    /// minifb cannot, so a new window must be made.
    pub fn resize(&self, _: i32, _: i32) -> bool {
        false
    }

    /// Also updates the window.
    pub fn show(&mut self, window: &mut minifb::Window, canvas: &Canvas) -> Result<()> {
        let Rect { width, height, .. } = canvas.bounds();
        window
            .update_with_buffer(canvas.pixels(), width as usize, height as usize)
            .map_err(|error| Problem::new(format!("the window cannot be drawn: {error:?}")))
    }

    pub fn poll(&mut self, window: &mut minifb::Window, keyboard: &Keyboard) -> Vec<Input> {
        let mut inputs = Vec::new();
        if changes(&mut self.size, window.get_size()) {
            inputs.push(Input::Resized(self.size.0 as i32, self.size.1 as i32));
        }
        if changes(&mut self.is_active, window.is_active()) {
            inputs.push(Input::Focus(self.is_active));
        }
        let pointer =
            window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| (x as i32, y as i32));
        if changes(&mut self.pointer, pointer) {
            inputs.push(pointer.map_or(Input::PointerLeft, |(x, y)| Input::Pointer(x, y)));
        }
        let holds = |keys: [Key; 2]| keys.into_iter().any(|key| window.is_key_down(key));
        let (shift, ctrl) =
            (holds([Key::LeftShift, Key::RightShift]), holds([Key::LeftCtrl, Key::RightCtrl]));
        for (held, (raw, button)) in self.held.iter_mut().zip(BUTTONS) {
            if changes(held, window.get_mouse_down(raw)) {
                inputs.push(if *held {
                    Input::Press { button, shift }
                } else {
                    Input::Release(button)
                });
            }
        }
        if let Some((left, up)) = window.get_scroll_wheel() {
            let notch = |amount: f32| i32::from(amount < 0.0) - i32::from(amount > 0.0);
            inputs.push(Input::Wheel { across: notch(left), down: notch(up), ctrl });
        }
        while keyboard.has_press() {
            inputs.extend(keyboard.next_press().map(Input::Key));
        }
        inputs
    }
}

fn changes<T: PartialEq + Copy>(known: &mut T, now: T) -> bool {
    std::mem::replace(known, now) != now
}
