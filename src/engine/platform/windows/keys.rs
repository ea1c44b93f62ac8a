//! What the keyboard's messages mean to the game.

use windows_sys::Win32::Foundation::LPARAM;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

use crate::engine::input::{Input, Key};
use crate::engine::platform::keyboard::{Modifier, meaning, place_of};

/// Whether the key was down when the current message was sent, however long ago.
pub fn is_held(key: VIRTUAL_KEY) -> bool {
    // SAFETY: the call takes no pointer.
    unsafe { GetKeyState(key.into()) < 0 }
}

fn modifier() -> Modifier {
    let (ctrl, alt) = (is_held(VK_CONTROL), is_held(VK_MENU));
    let logo = is_held(VK_LWIN) || is_held(VK_RWIN);
    // Windows reports AltGr as Ctrl with Alt.
    Modifier::first_held([logo || alt && !ctrl, alt && ctrl, ctrl, is_held(VK_SHIFT)])
}

fn place(details: LPARAM) -> Option<char> {
    // The bit above the scan code marks keys of the keypad that would pass for others.
    place_of((details >> 16) as u32 & 0x1ff)
}

/// A key that types gets its meaning from the character that follows, unless Ctrl is held.
pub fn pressed(code: VIRTUAL_KEY, details: LPARAM) -> Option<Input> {
    let (place, modifier) = (place(details), modifier());
    let key = match code {
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_TAB => Key::Tab,
        VK_BACK | VK_DELETE => Key::Backspace,
        VK_F1..=VK_F12 => Key::Function((code - VK_F1 + 1) as u8),
        _ if modifier != Modifier::Ctrl => return None,
        // A layout gives each Latin letter its own code.
        VK_A..=VK_Z => Key::Char(char::from(code as u8)),
        _ => Key::Char(place?),
    };
    meaning(key, place, modifier)
}

pub fn typed(unit: u16, details: LPARAM) -> Option<Input> {
    let modifier = Some(modifier()).filter(|&modifier| modifier != Modifier::Ctrl)?;
    meaning(Key::Char(char::from_u32(unit.into())?), place(details), modifier)
}
