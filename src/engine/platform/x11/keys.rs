//! Asks Xlib what a key types, since it knows the layouts, the dead keys and the Compose key.

#![expect(unsafe_code, reason = "Xlib is a C library")]

use std::env;
use std::ptr::{null, null_mut};

use x11_dl::keysym::*;
use x11_dl::xlib::{self, XEvent, XKeyEvent, Xlib};

use crate::engine::input::{Input, Key};
use crate::engine::platform::keyboard::{Modifier, meaning, place_of};

/// A key's code is its scan code plus this.
const FIRST_KEY_CODE: u32 = 8;

/// A connection that is used for nothing else, and lasts as long as the program.
pub struct KeyLookup {
    xlib: Xlib,
    display: *mut xlib::Display,
    context: xlib::XIC,
    window: xlib::Window,
}

impl KeyLookup {
    pub fn for_window(window: u32) -> Option<Self> {
        let (xlib, window) = (Xlib::open().ok()?, xlib::Window::from(window));
        // SAFETY: each pointer is checked before it is used. The list of values has the types that
        // its names call for, and ends with a null.
        unsafe {
            let display = (xlib.XOpenDisplay)(null()).as_mut()?;
            let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut()).as_mut()?;
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_long,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                null::<u8>(),
            )
            .as_mut()?;
            (xlib.XSetICFocus)(context);
            Some(Self { xlib, display, context, window })
        }
    }

    /// `state` holds the modifiers and the layout in use, as in a core event.
    pub fn press(&mut self, code: u32, state: u32) -> Option<Input> {
        let (symbol, text) = self.look_up(code, state & !xlib::ControlMask)?;
        let key = named(symbol).or_else(|| text.chars().next().map(Key::Char))?;
        let masks =
            [xlib::Mod1Mask | xlib::Mod4Mask, xlib::Mod5Mask, xlib::ControlMask, xlib::ShiftMask];
        let modifier = Modifier::first_held(masks.map(|mask| state & mask != 0));
        meaning(key, place_of(code.saturating_sub(FIRST_KEY_CODE)), modifier)
    }

    /// The key's symbol and text. Nothing, while an accent waits for its letter.
    fn look_up(&mut self, keycode: u32, state: u32) -> Option<(u32, String)> {
        let Self { ref xlib, display, context, window } = *self;
        let (mut text, mut symbol, mut status) = ([0_u8; 32], 0, 0);
        // SAFETY: the display and the context are never closed, and no other thread has them. An
        // event is plain data, of which the part that its type names is read. Xlib is told the
        // length of the text.
        let length = unsafe {
            let mut event: XEvent = std::mem::zeroed();
            // This is how Xlib hears of a new layout.
            (xlib.XSync)(display, xlib::False);
            while (xlib.XPending)(display) > 0 {
                (xlib.XNextEvent)(display, &mut event);
                if event.get_type() == xlib::MappingNotify {
                    (xlib.XRefreshKeyboardMapping)(&mut event.mapping);
                }
            }
            let blank = std::mem::zeroed();
            event.key =
                XKeyEvent { type_: xlib::KeyPress, display, window, keycode, state, ..blank };
            // The input method swallows the keys of a sequence, and then queues the result.
            if (xlib.XFilterEvent)(&mut event, window) != 0
                && (xlib.XCheckTypedEvent)(display, xlib::KeyPress, &mut event) == 0
            {
                return None;
            }
            let (start, room) = (text.as_mut_ptr().cast(), text.len() as i32);
            (xlib.Xutf8LookupString)(context, &mut event.key, start, room, &mut symbol, &mut status)
        };
        Some((symbol as u32, String::from_utf8_lossy(text.get(..length as usize)?).into_owned()))
    }
}

/// minifb opens an input method that nothing uses. Xlib would read the Compose table for it, which
/// is a third of the work before the first frame. No other thread may have been started yet.
pub fn without_compose_table<T>(open_window: impl FnOnce() -> T) -> T {
    const TABLE: &str = "XCOMPOSEFILE";
    let before = env::var_os(TABLE);
    // SAFETY: there is no other thread to read the environment meanwhile.
    unsafe { env::set_var(TABLE, "/dev/null") };
    let window = open_window();
    // SAFETY: opening a window starts no thread.
    unsafe { before.map_or_else(|| env::remove_var(TABLE), |table| env::set_var(TABLE, table)) };
    window
}

#[expect(non_upper_case_globals, reason = "these are Xlib's names")]
fn named(symbol: u32) -> Option<Key> {
    Some(match symbol {
        XK_Up | XK_KP_Up => Key::Up,
        XK_Down | XK_KP_Down => Key::Down,
        XK_Left | XK_KP_Left => Key::Left,
        XK_Right | XK_KP_Right => Key::Right,
        XK_Home | XK_KP_Home => Key::Home,
        XK_End | XK_KP_End => Key::End,
        XK_Page_Up | XK_KP_Page_Up => Key::PageUp,
        XK_Page_Down | XK_KP_Page_Down => Key::PageDown,
        XK_Return | XK_KP_Enter => Key::Enter,
        XK_Escape => Key::Escape,
        XK_Tab | XK_ISO_Left_Tab => Key::Tab,
        XK_BackSpace | XK_Delete | XK_KP_Delete => Key::Backspace,
        XK_F1..=XK_F12 => Key::Function((symbol - XK_F1 + 1) as u8),
        _ => return None,
    })
}
