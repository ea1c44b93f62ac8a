//! What the display's events mean to the game.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{self, KeyButMask, NotifyMode};

use crate::app::{Event, Input};
use crate::game::Button;
use crate::platform::Wake;
use crate::ui::Key;

pub fn input(input: Input) -> Wake {
    Wake::Event(Event::Input(input))
}

/// What a key means under Ctrl by its place on an American keyboard.
fn shortcut(press: xproto::KeyPressEvent) -> Option<Key> {
    const ROWS: [(u8, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
    let mut keys = ROWS.into_iter().flat_map(|(first, letters)| (first..).zip(letters.chars()));
    let (_, letter) = keys.find(|&(code, _)| code == press.detail)?;
    press.state.contains(KeyButMask::CONTROL).then_some(Key::Ctrl(letter))
}

pub fn translate(event: XEvent) -> Vec<Wake> {
    let pointer = |x: i32, y: i32| input(Input::Pointer(x >> 16, y >> 16));
    let button = |detail: u32| {
        [Button::Left, Button::Middle, Button::Right].get(detail.wrapping_sub(1) as usize).copied()
    };
    // A grab by the window manager, as when the window is dragged, is no change of focus.
    let is_real = |mode| mode != NotifyMode::GRAB && mode != NotifyMode::UNGRAB;
    let single = match event {
        XEvent::XinputButtonPress(press) => {
            let holds =
                |modifier: KeyButMask| press.mods.effective & u32::from(u16::from(modifier)) != 0;
            let (shift, ctrl) = (holds(KeyButMask::SHIFT), holds(KeyButMask::CONTROL));
            let action = match (button(press.detail), press.detail, shift) {
                (Some(button), ..) => Input::Press { button, shift },
                (_, 4 | 5, false) => {
                    Input::Wheel { across: 0, down: press.detail as i32 * 2 - 9, ctrl }
                }
                (_, 4..=7, _) => {
                    Input::Wheel { across: press.detail as i32 % 2 * 2 - 1, down: 0, ctrl }
                }
                _ => return Vec::new(),
            };
            return vec![pointer(press.event_x, press.event_y), input(action)];
        }
        XEvent::XinputButtonRelease(release) => {
            let released = button(release.detail).map(|button| input(Input::Release(button)));
            return [pointer(release.event_x, release.event_y)]
                .into_iter()
                .chain(released)
                .collect();
        }
        XEvent::XinputMotion(motion) => pointer(motion.event_x, motion.event_y),
        XEvent::XinputLeave(_) => input(Input::PointerLeft),
        XEvent::KeyPress(press) => Wake::KeyPress { shortcut: shortcut(press) },
        XEvent::Expose(expose) if expose.count == 0 => Wake::Exposed,
        XEvent::ConfigureNotify(change) => {
            input(Input::Resized(change.width.into(), change.height.into()))
        }
        XEvent::FocusIn(focus) if is_real(focus.mode) => input(Input::Focus(true)),
        XEvent::FocusOut(focus) if is_real(focus.mode) => input(Input::Focus(false)),
        XEvent::MapNotify(_) => input(Input::Focus(true)),
        XEvent::UnmapNotify(_) => input(Input::Focus(false)),
        XEvent::DestroyNotify(_) => input(Input::Close),
        _ => return Vec::new(),
    };
    vec![single]
}
