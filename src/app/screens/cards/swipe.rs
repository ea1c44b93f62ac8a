//! A finger that drags the cards up or down.

use crate::app::board_view::Regions;
use crate::app::context::Context;
use crate::engine::input::{Button, Input};

/// A press that moves further than this chooses no card.
const SLACK: i32 = 10;
/// How far a finger moves for each row.
const STEP: i32 = 60;

#[derive(Default)]
pub struct Swipe {
    /// Where the pointer was before it pressed, with the top row then.
    start: Option<(i32, i32)>,
    is_held: bool,
}

impl Swipe {
    /// Gives the row that is now to be the top one.
    pub fn take(
        &mut self,
        input: Input,
        top_row: i32,
        regions: &Regions,
        cx: &mut Context,
    ) -> Option<i32> {
        let y = match input {
            Input::Pointer(x, y) if regions.target > 0 => regions.in_units((x, y)).1,
            Input::Press { button: Button::Left, .. } | Input::Release(Button::Left) => {
                self.is_held = input != Input::Release(Button::Left);
                return None;
            }
            _ => return None,
        };
        // A press on a card shows only in that the card is grabbed.
        if !self.is_held && cx.window.grabbed.is_none() {
            self.start = Some((y, top_row));
            return None;
        }
        let (from, first_row) = self.start?;
        if !self.is_held && (from - y).abs() <= SLACK {
            return None;
        }
        (self.is_held, cx.window.grabbed) = (true, None);
        Some(first_row + (from - y + STEP / 2).div_euclid(STEP))
    }
}
