//! The window's size, and where the pointer is in it.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Context;
use crate::app::board_view::{Contents, SMALLEST};
use crate::engine::program::Effect;
use crate::engine::sprite::Rect;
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
    /// The size last asked for, so that it is asked for only when the board's needs change.
    fitted: Option<(i32, i32)>,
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

    /// Asks for a window that suits the board if its needs have changed. One that fills the screen
    /// stays, and so does one that the board was made to suit. A new one opens as the last was left.
    pub fn refit(&mut self, contents: &Contents) -> Option<Effect> {
        let best = contents.best_window();
        if self.fitted == Some(best) || self.is_open && contents.fills_the_screen(self.size()) {
            return None;
        }
        let stays = contents.settings.resize == Resize::Board
            && self.is_sized_by_hand()
            && contents.in_window(self.size(), (0, 0)).filling_size() == contents.board.size;
        self.fitted = Some(best);
        if stays {
            return None;
        }
        let (width, height) =
            contents.remembered_window().filter(|_| !self.is_open).unwrap_or(best);
        self.size = Some((width, height));
        Some(Effect::Resize(width, height))
    }

    /// What to keep of the window's size for the next run, unless it fills the screen.
    pub fn size_to_remember(&self, contents: &Contents) -> Option<Change> {
        let (width, height) = self.size();
        let size = self.is_sized_by_hand().then_some(WindowSize(width, height));
        (!contents.fills_the_screen((width, height))).then_some(Change::WindowSize(size))
    }
}

impl Context {
    /// The scales at which menus and text may be drawn.
    pub fn scales(&self) -> RangeInclusive<i32> {
        match self.settings.ui_scale {
            UiScale::Auto => self.system.screen.scale.max(1)..=i32::MAX,
            UiScale::Times(scale) => scale.into()..=scale.into(),
        }
    }
}
