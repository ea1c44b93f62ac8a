//! A small picture to choose, with a caption and a badge.

use super::painter::{Align, LINE, Painter};
use crate::engine::sprite::{Color, Rect};

/// The room for a card, with the gap around it.
pub const CARD: (i32, i32) = (62, 62);
const GOLD: Color = Color::hex(0xffc400);
/// A row of pixels to a byte.
const STAR: [u8; 7] = [0x08, 0x08, 0x7f, 0x3e, 0x1c, 0x36, 0x22];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Tick,
    Star,
}

pub type CardPicture = Box<dyn Fn(&mut Painter, Rect)>;

pub struct Card {
    pub picture: CardPicture,
    pub caption: String,
    pub badge: Option<Badge>,
    pub is_current: bool,
}

impl Card {
    pub(super) fn draw(&self, painter: &mut Painter, area: Rect, is_focused: bool) {
        let (colors, card) = (painter.colors, area.inset(2));
        painter.raised(card);
        let foot = Rect { y: card.bottom() - LINE - 1, height: LINE, ..card.inset(1) };
        let picture = Rect { height: card.height - LINE - 1, ..card }.inset(3);
        (self.picture)(painter, picture);
        let ink = painter.highlight_if(self.is_current, foot, colors.text);
        painter.text(&self.caption, foot, Align::Center, ink);
        let corner = Rect { x: foot.right() - LINE, width: LINE, ..foot };
        match self.badge {
            Some(Badge::Tick) => painter.tick(corner, ink),
            Some(Badge::Star) => draw_star(painter, corner),
            None => {}
        }
        if is_focused {
            painter.thick_outline(area.inset(1), colors.accent);
        }
    }
}

/// It has a dark rim, so that it shows on any color.
fn draw_star(painter: &mut Painter, area: Rect) {
    let Rect { x, y, .. } = area.centered(7, 7);
    for (spread, color) in [(-1, Color::BLACK), (0, GOLD)] {
        for (row, bits) in (0..).zip(STAR) {
            for column in (0..7).filter(|column| bits >> column & 1 == 1) {
                painter.fill(Rect::new(x + column, y + row, 1, 1).inset(spread), color);
            }
        }
    }
}
