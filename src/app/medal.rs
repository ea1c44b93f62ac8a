//! What a level's medal looks like.

use crate::engine::sprite::{Color, Icon, Rect};
use crate::engine::widgets::Painter;
use crate::store::Medal;

const STAR: &str = "M12 2l3.1 6.4 7 1-5.1 4.9 1.2 7L12 18l-6.2 3.3 1.2-7L1.9 9.4l7-1z";
const DISC: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const TICK_IN_DISC: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12.4l2.8 2.8 5.2-5.8";
const RIM: Color = Color::hex(0x20232b);

/// It is light with a dark rim, so that it shows on any color.
pub fn draw_medal(painter: &mut Painter, medal: Medal, area: Rect) {
    let icon = match medal {
        Medal::Flawless => Icon::of_lines(STAR).with_patch(STAR, Color::hex(0xffcc33)),
        Medal::Solved => Icon::of_lines(TICK_IN_DISC).with_patch(DISC, Color::hex(0x8be0a0)),
    };
    painter.icon(icon, area, RIM);
}
