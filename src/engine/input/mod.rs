//! What the player does with the mouse and the keys.

mod bindings;
mod key;

pub use bindings::{Bindings, Keymap, NO_ACTION, UsualKeys};
pub use key::Key;

pub use crate::base::button::Button;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenMetrics {
    /// The screen's size in pixels.
    pub size: (i32, i32),
    /// How many times their usual size the desktop wants things to be.
    pub scale: i32,
}

/// What the player and the window system do. Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Pointer(i32, i32),
    PointerLeft,
    Press {
        button: Button,
        shift: bool,
        ctrl: bool,
    },
    Release(Button),
    /// Notches to the right and down.
    Wheel {
        across: i32,
        down: i32,
        ctrl: bool,
    },
    Key(Key),
    /// A character that is no Latin letter, with what an American keyboard has in its place.
    Typed {
        character: char,
        place: char,
    },
    /// The window is on another screen, or the desktop's scale has changed.
    Screen(ScreenMetrics),
    Resized(i32, i32),
    Focus(bool),
    Close,
}
