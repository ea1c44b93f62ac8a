//! Fingers. What they do is told to the rest of the app as the mouse's input, a long press or a pan.

use super::{App, Overlay};
use crate::app::context::Trigger;
use crate::engine::input::{Button, Input, Touch};

/// In units. A finger that strays no further has not moved.
const SLACK: i32 = 8;
/// In units. A menu takes a notch of the wheel for each such stretch of a drag.
const NOTCH: i32 = 24;
/// Two fingers zoom by a step when their distance has changed by this factor.
const PINCH: f64 = 1.35;

type Place = (i32, i32);

#[derive(Default)]
pub struct Fingers {
    down: Vec<(i32, Place)>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// What the fingers do from here on means nothing, until all are lifted.
    #[default]
    Over,
    /// It is a tap, unless it lasts or moves.
    Resting(Place),
    /// It holds the left button, as on a slider, a scroll bar or the editor's board.
    Dragging,
    Panning,
    /// With the height at which the last notch was given.
    Scrolling(i32),
    /// With the distance at the last step of the zoom.
    Pinching(f64),
}

impl Fingers {
    /// The place between the first two, and their distance.
    fn pair(&self) -> Option<(Place, f64)> {
        let [(_, one), (_, other), ..] = self.down[..] else { return None };
        let distance = f64::from(one.0 - other.0).hypot(f64::from(one.1 - other.1));
        Some((((one.0 + other.0) / 2, (one.1 + other.1) / 2), distance.max(1.0)))
    }
}

impl App {
    pub(super) fn take_touch(&mut self, touch: Touch) {
        self.cx.system.has_touch = true;
        match touch {
            Touch::At { finger, x, y } => {
                match self.fingers.down.iter().position(|down| down.0 == finger) {
                    Some(index) => self.move_finger(index, (x, y)),
                    None => self.put_finger(finger, (x, y)),
                }
            }
            Touch::Held { millis } => {
                let is_long = millis >= self.cx.settings().long_press_ms.0;
                if is_long
                    && matches!(self.fingers.gesture, Gesture::Resting(_))
                    && self.is_on_board()
                {
                    self.fingers.gesture = Gesture::Over;
                    self.act_out([Input::LongPress]);
                }
            }
            Touch::Lifted { finger } | Touch::Lost { finger } => {
                self.fingers.down.retain(|down| down.0 != finger);
                let is_meant = matches!(touch, Touch::Lifted { .. });
                match std::mem::take(&mut self.fingers.gesture) {
                    Gesture::Resting(_) if is_meant => self.tap(),
                    Gesture::Dragging if is_meant => self.act_out([Input::Release(Button::Left)]),
                    Gesture::Dragging => {
                        self.act_out([Input::PointerLeft, Input::Release(Button::Left)])
                    }
                    _ => {}
                }
                if self.fingers.down.is_empty() {
                    self.act_out([Input::PointerLeft]);
                }
            }
        }
    }

    fn put_finger(&mut self, finger: i32, (x, y): Place) {
        self.fingers.down.push((finger, (x, y)));
        if let Gesture::Dragging = self.fingers.gesture {
            self.act_out([Input::PointerLeft, Input::Release(Button::Left)]);
        }
        self.fingers.gesture = match self.fingers.pair() {
            Some((_, distance)) if !self.is_overlaid() => Gesture::Pinching(distance),
            Some(_) => Gesture::Over,
            None => {
                self.act_out([Input::Pointer(x, y)]);
                Gesture::Resting((x, y))
            }
        };
    }

    fn move_finger(&mut self, index: usize, (x, y): Place) {
        let (pair, scale) = (self.fingers.pair(), self.regions().scale);
        let last = std::mem::replace(&mut self.fingers.down[index].1, (x, y));
        match self.fingers.gesture {
            Gesture::Resting(from)
                if (x - from.0).abs().max((y - from.1).abs()) > SLACK * scale =>
            {
                self.fingers.gesture = self.begin_drag(from);
                self.fingers.down[index].1 = from;
                self.move_finger(index, (x, y));
            }
            Gesture::Over | Gesture::Resting(_) => {}
            Gesture::Dragging => self.act_out([Input::Pointer(x, y)]),
            Gesture::Panning => self.act_out([Input::Pan(x - last.0, y - last.1)]),
            Gesture::Scrolling(from) => {
                let notches = (from - y) / (NOTCH * scale);
                self.fingers.gesture = Gesture::Scrolling(from - notches * (NOTCH * scale));
                let notch = Input::Wheel { across: 0, down: notches.signum(), ctrl: false };
                self.act_out(std::iter::repeat_n(notch, notches.unsigned_abs() as usize));
            }
            Gesture::Pinching(from) => {
                let Some(((before, _), (middle, distance))) = pair.zip(self.fingers.pair()) else {
                    return;
                };
                self.act_out([Input::Pan(middle.0 - before.0, middle.1 - before.1)]);
                if (distance / from).max(from / distance) >= PINCH {
                    self.fingers.gesture = Gesture::Pinching(distance);
                    let zoom = Input::Wheel {
                        across: 0,
                        down: if distance > from { -1 } else { 1 },
                        ctrl: true,
                    };
                    self.act_out([Input::Pointer(middle.0, middle.1), zoom, Input::PointerLeft]);
                }
            }
        }
    }

    /// No drag may end as a click on a cell, or on a button.
    fn begin_drag(&mut self, from: Place) -> Gesture {
        let (screen, hotspot) = (self.screens.top(), self.pointed_hotspot(&self.regions()));
        let is_button =
            hotspot.is_some_and(|hotspot| !matches!(hotspot.command, Some((Trigger::Drag, _))));
        match self.overlay {
            Overlay::Menu(_) => Gesture::Scrolling(from.1),
            Overlay::None if is_button && screen.contents(&self.cx).is_some() => Gesture::Over,
            Overlay::None if self.is_on_board() && !screen.takes_strokes() => {
                self.act_out([Input::PointerLeft]);
                Gesture::Panning
            }
            _ => {
                self.act_out([press(Button::Left)]);
                Gesture::Dragging
            }
        }
    }

    /// The setting that swaps a mouse's buttons does not hold for a finger.
    fn tap(&mut self) {
        let is_swapped = self.cx.settings().swap_buttons
            && self.is_on_board()
            && !self.screens.top().takes_strokes();
        let button = if is_swapped { Button::Right } else { Button::Left };
        self.act_out([press(button), Input::Release(button)]);
    }

    fn is_on_board(&self) -> bool {
        let regions = self.regions();
        let place = self.cx.window.pointer.map(|place| regions.in_units(place));
        !self.is_overlaid()
            && self.screens.top().contents(&self.cx).is_some()
            && place.is_some_and(|(x, y)| regions.board.contains(x, y))
            && self.pointed_hotspot(&regions).is_none()
    }

    fn act_out(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.cx.redraw();
            self.take_input(input);
            self.settle();
        }
    }
}

fn press(button: Button) -> Input {
    Input::Press { button, shift: false, ctrl: false }
}
