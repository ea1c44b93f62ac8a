//! What the player does with the mouse and the keys.

mod bindings;
mod key;

pub use bindings::{Bindings, Keymap, NO_ACTION, UsualKeys};
pub use key::Key;

pub use crate::base::button::Button;
use crate::engine::sprite::Scale;

/// A screen of this many lines has one pixel to a unit, and one with more has more.
const LINES_AT_SCALE_ONE: f64 = 720.0;
/// A screen with this many lines has room for the first step up, which small text needs most.
/// It is what a task bar leaves of 768.
const LINES_FOR_LARGER_TEXT: i32 = 728;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenMetrics {
    /// The screen's size in pixels.
    pub size: (i32, i32),
    /// The scale of menus and text that suits it.
    pub scale: Scale,
    /// Nobody sits at it, so the window is no larger than its board needs.
    pub is_imagined: bool,
    /// It is worked by fingers, and has no keys.
    pub is_touched: bool,
}

impl ScreenMetrics {
    /// `desktop` is how many times their usual size the desktop wants things to be.
    pub fn new(size: (i32, i32), desktop: f64) -> Self {
        let lines = size.0.min(size.1);
        let least = if lines >= LINES_FOR_LARGER_TEXT { 1.25 } else { 1.0 };
        let by_size = (f64::from(lines) / LINES_AT_SCALE_ONE).max(least).max(desktop);
        Self { size, scale: Scale::nearest(by_size), is_imagined: false, is_touched: false }
    }

    /// For a phone or a tablet. `density` is how many pixels it has to one of a web page.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn touched(size: (i32, i32), density: f64) -> Self {
        Self { size, scale: Scale::nearest(1.25 * density), is_imagined: false, is_touched: true }
    }

    /// For pictures of the window.
    pub const fn imagined(size: (i32, i32)) -> Self {
        Self { size, scale: Scale::ONE, is_imagined: true, is_touched: false }
    }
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
    /// A finger has rested where the pointer is.
    LongPress,
    /// Fingers have dragged what is under them so far to the right and down.
    Pan(i32, i32),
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
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page never exits"))]
    Close,
}

/// What a finger does. Each has a number while it is on the screen, and places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(tag = "phase", rename_all = "camelCase")]
pub enum Touch {
    /// It has come down there, or moved there.
    At {
        finger: i32,
        x: i32,
        y: i32,
    },
    Lifted {
        finger: i32,
    },
    /// The system has taken it for a gesture of its own.
    Lost {
        finger: i32,
    },
    /// The first finger has been down for so long. The platform tells this, in order with the rest,
    /// so that a slow frame cannot make a tap look long.
    Held {
        millis: u32,
    },
}
