//! The buttons and the bar of a replay.

use super::timeline::Timeline;
use crate::app::board_view::Regions;
use crate::app::context::{Command, Context, Hotspot, Trigger, from_the_right};
use crate::app::message::Message;
use crate::engine::sprite::Rect;
use crate::engine::widgets::ButtonState;

/// `scrub` is what dragging the bar asks for.
pub fn controls(
    timeline: &Timeline,
    scrub: Command,
    regions: &Regions,
    cx: &Context,
) -> Vec<Hotspot> {
    let (row, side) = (Regions::inside(regions.replay[1]), button_width(regions));
    let button = |x, width, label: &str, help, action| Hotspot {
        button: Some((label.to_owned(), ButtonState::Plain)),
        spoken: Some((Message::Key(help), ButtonState::Plain)),
        ..Hotspot::new(Rect { x, width, ..row }, help).on(Trigger::Click, Command::Act(action))
    };
    let (run, speed) =
        (if timeline.is_running { "II" } else { "▶" }, format!("{}x", timeline.speed()));
    let mut hotspots = vec![
        button(row.x, side, run, "spot-replay-run", "pause"),
        button(row.x + side + 4, 42, &speed, "spot-replay-speed", "up"),
        Hotspot::new(scrub_bar(regions), "spot-replay-scrub").on(Trigger::Drag, scrub),
        button(row.right() - side, side, "×", "spot-replay-close", "dismiss"),
        Hotspot::new(regions.replay[2], "spot-replay-legend"),
    ];
    hotspots.extend(tools(regions, cx));
    hotspots
}

fn tools(regions: &Regions, cx: &Context) -> Vec<Hotspot> {
    let tools = ["summary", "export"].map(|action| Hotspot::for_action(action, None, cx));
    from_the_right(tools.into(), regions.replay[0].moved(0, -1))
}

pub fn credit_area(regions: &Regions, cx: &Context) -> Rect {
    let row = Regions::inside(regions.replay[0]);
    Rect { width: tools(regions, cx)[0].area.x - row.x - 4, ..row.moved(0, -1) }
}

pub fn scrub_bar(regions: &Regions) -> Rect {
    let row = Regions::inside(regions.replay[1]);
    let side = button_width(regions);
    Rect { x: row.x + side + 50, width: row.width - 2 * side - 54, ..row }
}

fn button_width(regions: &Regions) -> i32 {
    26.max(regions.target)
}
