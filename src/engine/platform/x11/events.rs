//! What the display's events mean to the game.

use x11rb::protocol::Event;
use x11rb::protocol::xproto::{KeyButMask, NotifyMode};

use crate::engine::input::{Button, Input};

/// A core event has the number of the layout in use from this bit of its state on.
const LAYOUT_SHIFT: u32 = 13;

/// `look_up` is given a key's code and the state of the modifiers.
pub fn translate(event: Event, look_up: impl FnOnce(u32, u32) -> Option<Input>) -> Vec<Input> {
    let pointer = |x: i32, y: i32| Input::Pointer(x >> 16, y >> 16);
    let button = |detail: u32| {
        [Button::Left, Button::Middle, Button::Right].get(detail.wrapping_sub(1) as usize).copied()
    };
    let key = |code, state| look_up(code, state).into_iter().collect::<Vec<_>>();
    // A grab by the window manager, as when the window is dragged, is no change of focus.
    let is_real = |mode| mode != NotifyMode::GRAB && mode != NotifyMode::UNGRAB;
    let single = match event {
        Event::XinputButtonPress(press) => {
            let holds =
                |modifier: KeyButMask| press.mods.effective & u32::from(u16::from(modifier)) != 0;
            let (shift, ctrl) = (holds(KeyButMask::SHIFT), holds(KeyButMask::CONTROL));
            let action = match (button(press.detail), press.detail, shift) {
                (Some(button), ..) => Input::Press { button, shift, ctrl },
                (_, 4 | 5, false) => {
                    Input::Wheel { across: 0, down: press.detail as i32 * 2 - 9, ctrl }
                }
                (_, 4..=7, _) => {
                    Input::Wheel { across: press.detail as i32 % 2 * 2 - 1, down: 0, ctrl }
                }
                _ => return Vec::new(),
            };
            return vec![pointer(press.event_x, press.event_y), action];
        }
        Event::XinputButtonRelease(release) => {
            let mut inputs = vec![pointer(release.event_x, release.event_y)];
            inputs.extend(button(release.detail).map(Input::Release));
            return inputs;
        }
        Event::XinputKeyPress(press) => {
            let layout = u32::from(press.group.effective) << LAYOUT_SHIFT;
            return key(press.detail, press.mods.effective | layout);
        }
        // A key that another program sends comes this way.
        Event::KeyPress(press) => return key(press.detail.into(), u16::from(press.state).into()),
        Event::XinputMotion(motion) => pointer(motion.event_x, motion.event_y),
        Event::XinputLeave(_) => Input::PointerLeft,
        Event::ConfigureNotify(change) => Input::Resized(change.width.into(), change.height.into()),
        Event::FocusIn(focus) if is_real(focus.mode) => Input::Focus(true),
        Event::FocusOut(focus) if is_real(focus.mode) => Input::Focus(false),
        Event::MapNotify(_) => Input::Focus(true),
        Event::UnmapNotify(_) => Input::Focus(false),
        // No question can be answered now. The second request saves what the first would ask about.
        Event::DestroyNotify(_) => return vec![Input::Close; 2],
        _ => return Vec::new(),
    };
    vec![single]
}
