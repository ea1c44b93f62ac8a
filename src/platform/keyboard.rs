//! Keys as minifb reports them one by one. Asking which keys are down would miss a quick tap.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use minifb::Key as Raw;

use crate::ui::Key;

#[derive(Default)]
struct State {
    /// What each press of a key meant, if anything.
    presses: VecDeque<Option<Key>>,
    shift: bool,
    ctrl: bool,
    alt: bool,
    latest: Latest,
}

/// What a character that comes now has to do with the latest press.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Latest {
    /// Nothing: it is from a key that minifb has no name for, such as a Cyrillic letter.
    #[default]
    Unrelated,
    /// It says what the press meant.
    Unexplained,
    /// It adds nothing to what the press meant.
    Explained,
}

#[derive(Clone, Default)]
pub struct Keyboard(Rc<RefCell<State>>);

impl Keyboard {
    pub fn has_press(&self) -> bool {
        !self.0.borrow().presses.is_empty()
    }

    pub fn next_press(&self) -> Option<Key> {
        self.0.borrow_mut().presses.pop_front().flatten()
    }

    /// Modifiers that are released while another window has the focus go unreported.
    pub fn forget_modifiers(&self) {
        let state = &mut *self.0.borrow_mut();
        (state.shift, state.ctrl, state.alt) = (false, false, false);
    }
}

impl minifb::InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let state = &mut *self.0.borrow_mut();
        let latest = std::mem::take(&mut state.latest);
        let key = match char::from_u32(code) {
            _ if latest == Latest::Explained => return,
            // On Windows, a layout without Latin letters still types these under Ctrl.
            Some(control @ '\u{1}'..='\u{1a}') => Key::Ctrl(char::from(control as u8 - 1 + b'a')),
            Some(character) if !character.is_control() => Key::Char(character),
            _ => return,
        };
        if latest == Latest::Unexplained {
            state.presses.pop_back();
        }
        state.presses.push_back(Some(key));
    }

    fn set_key_state(&mut self, raw: Raw, is_down: bool) {
        let state = &mut *self.0.borrow_mut();
        let modifier = match raw {
            Raw::LeftShift | Raw::RightShift => Some(&mut state.shift),
            Raw::LeftCtrl | Raw::RightCtrl => Some(&mut state.ctrl),
            Raw::LeftAlt | Raw::RightAlt => Some(&mut state.alt),
            _ => None,
        };
        let may_type = is_down && modifier.is_none();
        if let Some(modifier) = modifier {
            *modifier = is_down;
        }
        let key = meaning(raw, state);
        state.latest = match key {
            _ if !may_type => Latest::Unrelated,
            Some(_) => Latest::Explained,
            None => Latest::Unexplained,
        };
        if is_down {
            state.presses.push_back(key);
        }
    }
}

/// Keys that type a character get their meaning from that, so that any layout works.
fn meaning(raw: Raw, state: &State) -> Option<Key> {
    let among = |first: Raw, last: Raw| {
        (first as u8..=last as u8).contains(&(raw as u8)).then(|| raw as u8 - first as u8)
    };
    Some(match raw {
        Raw::Up => Key::Up,
        Raw::Down => Key::Down,
        Raw::Left => Key::Left,
        Raw::Right => Key::Right,
        Raw::Home => Key::Home,
        Raw::End => Key::End,
        Raw::PageUp => Key::PageUp,
        Raw::PageDown => Key::PageDown,
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Escape => Key::Escape,
        Raw::Tab if state.shift => Key::BackTab,
        Raw::Tab => Key::Tab,
        Raw::Backspace | Raw::Delete => Key::Backspace,
        // Windows reports AltGr as Ctrl with Alt.
        _ if state.ctrl && !state.alt => Key::Ctrl(char::from(b'a' + among(Raw::A, Raw::Z)?)),
        _ => Key::Function(among(Raw::F1, Raw::F12)? + 1),
    })
}
