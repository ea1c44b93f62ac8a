//! The panel over the board: counter, face and clock.

use super::regions::{MARGIN, Regions};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, LINE, Painter, fitted};
use crate::logic::game::Millis;
use crate::plugins::skin::{Face, Skin};

const FACE: i32 = 52;
const DIGIT: (i32, i32) = (24, 44);
/// The width of a digit in a narrow window.
const NARROW_DIGIT: i32 = 16;
const POINT: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PanelAreas {
    pub counter: Rect,
    /// Between the counter and the face.
    pub mode: Rect,
    pub face: Rect,
    /// Between the face and the clock.
    pub to_beat: Rect,
    pub clock: Rect,
}

/// What the panel shows.
pub struct Panel {
    /// Blank while the board is hidden.
    pub mines_left: Option<i64>,
    pub face: Face,
    pub clock: Millis,
    pub has_clock: bool,
    pub mode: Option<String>,
    /// A caption and a time.
    pub to_beat: Option<[String; 2]>,
}

impl Panel {
    fn counter_text(&self) -> String {
        self.mines_left.map_or("---".into(), |left| format!("{left:03}"))
    }

    fn clock_text(&self) -> String {
        format!("{:0>5}", self.clock.tenths())
    }

    pub fn areas(&self, regions: &Regions) -> PanelAreas {
        let panel = regions.panel;
        let digit = if regions.is_narrow() { (NARROW_DIGIT, regions.target) } else { DIGIT };
        let face = panel.centered(FACE, FACE);
        let side = face.x - MARGIN - 4;
        let well = |text: String| {
            let width =
                text.chars().map(|sign| if sign == '.' { POINT } else { digit.0 }).sum::<i32>() + 4;
            panel.centered(width.min(side), digit.1 + 4)
        };
        let counter = Rect { x: MARGIN, ..well(self.counter_text()) };
        let clock = well(self.clock_text());
        let clock = Rect { x: panel.right() - MARGIN - clock.width, ..clock };
        let mode = Rect {
            x: counter.right() + 8,
            width: (face.x - counter.right() - 16).min(72),
            ..panel.centered(0, 24.max(regions.target))
        };
        let to_beat = Rect {
            x: face.right() + 2,
            width: clock.x - face.right() - 7,
            ..panel.centered(0, 2 * LINE)
        };
        PanelAreas { counter, mode, face, to_beat, clock }
    }

    pub fn draw(&self, painter: &mut Painter, skin: &Skin, regions: &Regions) {
        let areas = self.areas(regions);
        painter.raised(regions.panel);
        draw_number(painter, skin, &self.counter_text(), areas.counter);
        if self.has_clock {
            draw_number(painter, skin, &self.clock_text(), areas.clock);
        }
        painter.image(skin.face(self.face), areas.face);
        if let Some(mode) = &self.mode {
            painter.raised(areas.mode);
            painter.outline(areas.mode.inset(-1), painter.colors.shadow);
            painter.bold(mode, areas.mode, Align::Center, painter.colors.text);
        }
        if let Some(lines) = &self.to_beat {
            painter.lines(lines, areas.to_beat, Align::Right, painter.colors.text);
        }
    }
}

/// Digits shrink when there are more of them than the well holds.
fn draw_number(painter: &mut Painter, skin: &Skin, text: &str, well: Rect) {
    let zero = skin.digit('0');
    let behind = zero.pixel(0, 0);
    // The point takes the color that stands out most in a digit.
    let lit =
        zero.colors().max_by_key(|color| color.luma().abs_diff(behind.luma())).unwrap_or(behind);
    let points = text.matches('.').count() as i32;
    let digits = text.len() as i32 - points;
    let room =
        Rect::new(0, 0, ((well.width - 4 - points * POINT) / digits).max(1), well.height - 4);
    let (width, height) = fitted(zero, room);
    let line = well.centered(digits * width + points * POINT, height);
    let is_lit = |&(x, y): &(i32, i32)| {
        zero.pixel(x, y).luma().abs_diff(behind.luma()) > lit.luma().abs_diff(behind.luma()) / 2
    };
    let foot = zero.bounds().points().filter(is_lit).last().map_or(zero.height(), |(_, y)| y + 1);
    let baseline = line.y + height * foot / zero.height();
    painter.sunken(well, behind);
    let mut x = line.x;
    for sign in text.chars() {
        if sign == '.' {
            painter.fill(Rect::new(x + 1, baseline - (POINT - 2), POINT - 2, POINT - 2), lit);
            x += POINT;
        } else {
            painter.image(skin.digit(sign), Rect { x, width, ..line });
            x += width;
        }
    }
}
