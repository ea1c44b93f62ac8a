//! A plot with two labeled axes: dots, bars, and a line over them.

use super::painter::{Align, LINE, Painter, text_width};
use crate::engine::sprite::Rect;

pub const HEIGHT: i32 = 168;
/// Room for the labels of the upright axis.
const GUTTER: i32 = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub across: Scale,
    pub up: Scale,
    pub dots: Vec<(f64, f64)>,
    /// Each from one value across to another, and its height.
    pub bars: Vec<(f64, f64, f64)>,
    pub line: Vec<(f64, f64)>,
    /// A dot to draw attention to.
    pub chosen: Option<(f64, f64)>,
}

/// The range of an axis, which is a whole number of steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scale {
    pub least: f64,
    pub step: f64,
    pub steps: u32,
}

impl Scale {
    /// A range that holds both values, in about `parts` round steps of `finest` or more.
    pub fn around(least: f64, most: f64, parts: u32, finest: f64) -> Self {
        let rough = ((most - least) / f64::from(parts)).max(finest);
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= rough).unwrap_or(10.0)
            * power;
        let least = (least / step).floor() * step;
        Self { least, step, steps: (((most - least) / step).ceil() as u32).max(1) }
    }

    pub fn value(self, steps: u32) -> f64 {
        self.least + f64::from(steps) * self.step
    }

    /// How far along an axis of this length a value lies. One outside the range lies at its end.
    fn offset(self, value: f64, length: i32) -> i32 {
        let share = (value - self.least) / (self.step * f64::from(self.steps));
        (share.clamp(0.0, 1.0) * f64::from(length - 1)).round() as i32
    }

    fn labels(self) -> impl Iterator<Item = (f64, String)> {
        let decimals = (-self.step.log10().floor()).max(0.0) as usize;
        (0..=self.steps)
            .map(move |steps| (self.value(steps), format!("{:.decimals$}", self.value(steps))))
    }
}

impl Chart {
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (width, height) = (area.width - GUTTER - 12, area.height - LINE - 10);
        let well = Rect { width, height, ..area.moved(GUTTER, 6) };
        let (colors, plot) = (painter.colors, well.inset(4));
        let column = |x: f64| plot.x + self.across.offset(x, plot.width);
        let row = |y: f64| plot.bottom() - 1 - self.up.offset(y, plot.height);
        let place = |(x, y)| (column(x), row(y));
        let ink = colors.field.contrasting();
        let (grid, faint) = (colors.field.mix(ink, 40), colors.field.mix(ink, 130));
        painter.sunken(well, colors.field);
        for (value, label) in self.up.labels() {
            let y = row(value);
            painter.fill(Rect { y, height: 1, ..plot }, grid);
            let beside = Rect::new(area.x, y - LINE / 2, GUTTER - 4, LINE);
            painter.text(&label, beside, Align::Right, colors.text);
        }
        for (value, label) in self.across.labels() {
            let (x, width) = (column(value), text_width(&label));
            painter.fill(Rect { x, width: 1, ..plot }, grid);
            let left = (x - width / 2).min(area.right() - width);
            let below = Rect::new(left, well.bottom() + 1, width, LINE);
            painter.text(&label, below, Align::Left, colors.text);
        }
        for &(from, to, height) in self.bars.iter().filter(|bar| bar.2 > 0.0) {
            let (left, right, top) = (column(from), column(to), row(height));
            let bar = Rect::new(left, top, right - left + 1, plot.bottom() - top);
            painter.fill(bar, colors.accent);
            painter.outline(bar, ink);
        }
        let (side, color) = match self.dots.len() {
            ..=60 => (5, colors.accent),
            61..=400 => (3, faint),
            _ => (1, faint),
        };
        for (x, y) in self.dots.iter().copied().map(place) {
            painter.fill(Rect::new(x - side / 2, y - side / 2, side, side), color);
        }
        let scale = painter.scale;
        for ends in self.line.array_windows() {
            let [from, to] = ends.map(place).map(|(x, y)| (x * scale, y * scale));
            painter.canvas.line(from, to, 2 * scale, ink);
        }
        if let Some((x, y)) = self.chosen.map(place) {
            let spot = Rect::new(x - 3, y - 3, 7, 7);
            painter.fill(spot, colors.accent);
            painter.outline(spot, ink);
        }
    }
}
