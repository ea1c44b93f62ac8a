//! What tests may reach inside the screens.

use std::any::Any;

pub use super::board::Spot;
use super::board::{BoardScreen, Pane};
pub use super::editor::Editor;
use super::game::GameScreen;
use super::replay::Replay;
use super::{Play, Screens};
use crate::app::board_view::Geometry;
use crate::app::coach::Coach;
use crate::app::context::Context;

macro_rules! on_the_top {
    ($screens:expr, $screen:ident => $value:expr) => {
        match ($screens.showing::<Replay>(), $screens.showing::<Editor>()) {
            (Some($screen), _) => $value,
            (_, Some($screen)) => $value,
            _ => {
                let $screen = $screens.play();
                $value
            }
        }
    };
}

impl Screens {
    pub fn showing<S: Any>(&self) -> Option<&S> {
        (self.top() as &dyn Any).downcast_ref()
    }

    pub fn shows_a_replay(&self) -> bool {
        self.showing::<Replay>().is_some()
    }

    pub fn has_trail(&self) -> bool {
        self.showing::<Replay>().is_some_and(Replay::has_trail)
    }

    pub fn geometry<'a>(&'a self, cx: &'a Context) -> Geometry<'a> {
        on_the_top!(self, screen => screen.geometry(cx))
    }

    pub fn spot(&self, cx: &Context) -> Spot {
        on_the_top!(self, screen => screen.spot(cx))
    }

    pub fn pane(&self) -> &Pane {
        on_the_top!(self, screen => screen.pane())
    }

    pub fn is_hidden(&self) -> bool {
        on_the_top!(self, screen => screen.is_hidden())
    }

    pub fn coach(&self) -> &Coach {
        self.showing::<Replay>().map_or(self.play().coach(), Replay::coach)
    }

    pub fn play_mut(&mut self) -> &mut Play {
        &mut self.play
    }
}
