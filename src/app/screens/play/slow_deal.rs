//! The box that lies over the board while a deal takes long.

use std::time::Duration;

use super::Play;
use crate::app::board_view::Regions;
use crate::app::context::{Command, Context, Hotspot};
use crate::app::screens::board::BoardScreen;
use crate::engine::description::{Node, NodeRole};
use crate::engine::sprite::Rect;
use crate::engine::widgets::Painter;

/// A deal that takes less than this shows no box.
const SLOW_DEAL: Duration = Duration::from_millis(150);
const WIDTH: i32 = 280;
const PADDING: i32 = 9;
const LEAST_HEIGHT: i32 = 22;

pub struct SlowDeal {
    percent: u32,
}

impl Play {
    pub(super) fn slow_deal(&self) -> Option<SlowDeal> {
        let (waited, percent) = self.runner.dealing()?;
        (waited > SLOW_DEAL && !self.is_hidden()).then_some(SlowDeal { percent })
    }
}

impl SlowDeal {
    /// The shell draws the button.
    pub fn draw(&self, painter: &mut Painter, regions: &Regions, cx: &Context) {
        painter.card(card(regions));
        painter.bar(self.bar(regions, cx), self.percent.into(), 100, &cx.words().get("dealing"));
    }

    pub fn describe(&self, regions: &Regions, cx: &Context) -> Node {
        Node::new(NodeRole::Text, cx.words().get("dealing"), self.bar(regions, cx))
    }

    pub fn button(&self, regions: &Regions, cx: &Context) -> Hotspot {
        let button = Hotspot::titled("cancel-deal", Command::Act("dismiss"), cx);
        let inside = card(regions).inset(PADDING);
        let width = button.area.width.max(inside.height);
        Hotspot { area: Rect { x: inside.right() - width, width, ..inside }, ..button }
    }

    fn bar(&self, regions: &Regions, cx: &Context) -> Rect {
        let inside = card(regions).inset(PADDING);
        Rect { width: self.button(regions, cx).area.x - PADDING - inside.x, ..inside }
    }
}

fn card(regions: &Regions) -> Rect {
    regions.board.centered(WIDTH, LEAST_HEIGHT.max(regions.target) + 2 * PADDING)
}
