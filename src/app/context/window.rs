//! The window's size, and where the pointer is in it.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Context;
use crate::app::board_view::{Contents, SMALLEST, Strips};
use crate::engine::program::Effect;
use crate::engine::sprite::{Grays, Rect, Scale};
use crate::store::{Change, Resize, UiScale, WindowSize};

/// A window that has kept its size this long is no longer being dragged.
const SETTLING: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Default)]
pub struct Window {
    /// In pixels.
    pub pointer: Option<(i32, i32)>,
    /// The area of the hotspot under the pointer.
    pub hovered: Option<Rect>,
    /// The area of the hotspot that the left button went down on.
    pub grabbed: Option<Rect>,
    size: Option<(i32, i32)>,
    /// The size last asked for.
    fitted: Option<(i32, i32)>,
    /// The snug window that was last seen. The size changes only when it does, or the manner does.
    needs: Option<(i32, i32)>,
    /// The scale, and whether the window is snug.
    manner: (Scale, bool),
    /// Whether the desktop has told the window's size yet.
    is_open: bool,
    resized_at: Option<Duration>,
}

impl Window {
    pub fn size(&self) -> (i32, i32) {
        self.size.unwrap_or(SMALLEST)
    }

    pub fn is_sized_by_hand(&self) -> bool {
        self.fitted.is_some() && self.size != self.fitted
    }

    /// Whether the hotspot with this area is held down, with the pointer on it.
    pub fn is_pressing(&self, area: Rect) -> bool {
        self.grabbed == Some(area) && self.hovered == Some(area)
    }

    pub fn resize(&mut self, width: i32, height: i32, now: Duration) {
        (self.size, self.resized_at) = (Some((width.max(1), height.max(1))), Some(now));
        self.is_open = true;
    }

    /// True once for each time that the player has finished resizing the window.
    pub fn has_settled(&mut self, now: Duration) -> bool {
        self.resized_at.take_if(|since| now >= *since + SETTLING).is_some()
    }

    /// Asks for another window if the board no longer fits. One that fills the screen stays, and so
    /// does one that the board was made to suit. A new one opens as the last was left.
    pub fn refit(&mut self, contents: &Contents) -> Option<Effect> {
        let (needs, size) = (Some(contents.snug_window()), self.size());
        let manner = (contents.scale(), contents.is_snug());
        if (needs, manner) == (self.needs, self.manner)
            || self.is_open && contents.fills_the_screen(size)
        {
            return None;
        }
        let starts_over = contents.is_snug() || !self.is_open || manner != self.manner;
        (self.needs, self.manner) = (needs, manner);
        let wanted = if starts_over {
            let stays = contents.settings.resize == Resize::Board
                && self.is_sized_by_hand()
                && contents.in_window(size, (0, 0)).filling_size() == contents.board.size;
            let first = *self.fitted.insert(contents.first_window());
            contents
                .remembered_window()
                .filter(|_| !self.is_open)
                .or(Some(first))
                .filter(|_| !stays)?
        } else if self.is_sized_by_hand() && contents.suits(size) {
            return None;
        } else {
            *self.fitted.insert(contents.grown_window(size))
        };
        let is_new = self.size.replace(wanted) != Some(wanted);
        is_new.then_some(Effect::Resize(wanted.0, wanted.1))
    }

    /// What to keep of the window's size for the next run, unless it fills the screen.
    pub fn size_to_remember(&self, contents: &Contents) -> Option<Change> {
        let (width, height) = self.size();
        let size = self.is_sized_by_hand().then_some(WindowSize(width, height));
        (!contents.fills_the_screen((width, height))).then_some(Change::WindowSize(size))
    }
}

impl Context {
    /// For a window with no strip under its panel.
    pub fn bare_strips(&self) -> Strips {
        Strips::none(self.scales(), self.system.screen.is_touched)
    }

    /// The scales at which menus and text may be drawn.
    fn scales(&self) -> RangeInclusive<Scale> {
        let usual = self.system.screen.scale;
        match self.settings.ui_scale {
            UiScale::Times(times) => Scale::whole(times.into())..=Scale::whole(times.into()),
            // Two colors cannot smooth over a part of a pixel.
            UiScale::Auto if self.settings.colors == Some(Grays::Two) => {
                let whole = Scale::whole(usual.factor().round() as i32);
                whole..=whole
            }
            UiScale::Auto => usual..=Scale::LARGEST,
        }
    }
}
