//! Turns the outline of a glyph into pixels.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Rect;

/// How much of each pixel a glyph covers.
#[derive(Default)]
pub(super) struct Raster {
    /// From the pen's place on the baseline.
    pub area: Rect,
    pub ink: Vec<u8>,
}

impl Raster {
    /// `zoom` is the pixels to a unit of the font, and `shift` a part of a pixel to the right.
    pub fn of(face: &Face, glyph: GlyphId, zoom: f32, shift: f32) -> Self {
        let Some(bounds) = face.glyph_bounding_box(glyph) else { return Self::default() };
        let pixel = |units: i16| (f32::from(units) * zoom).floor() as i32;
        // There is room to spare, for the shift and for rounding.
        let (x, y) = (pixel(bounds.x_min) - 1, -pixel(bounds.y_max) - 2);
        let area = Rect::new(x, y, pixel(bounds.x_max) + 3 - x, 1 - pixel(bounds.y_min) - y);
        let rasterizer = Rasterizer::new(area.width as usize, area.height as usize);
        let (origin, start) = (point(shift - x as f32, -y as f32), Point::default());
        let mut pen = Pen { rasterizer, zoom, origin, start, last: start };
        face.outline_glyph(glyph, &mut pen);
        let mut ink = vec![0; (area.width * area.height) as usize];
        pen.rasterizer.for_each_pixel(|index, cover| {
            // A thin stroke that falls between two pixels would be too pale by its area alone.
            let cover = cover.min(1.0);
            ink[index] = (255.0 * (cover + 0.45 * cover * (1.0 - cover))).round() as u8;
        });
        Self { area, ink }
    }

    /// With every stroke so many pixels wider, to the right.
    pub fn widened(self, pixels: f32) -> Self {
        let (reach, width) = (pixels.ceil() as i32, self.area.width);
        let area = Rect { width: width + reach, ..self.area };
        let ink_at = |(x, y): (i32, i32)| {
            let steps = (0..=reach).filter(|step| (0..width).contains(&(x - step)));
            let share = |step: i32| (pixels + 1.0 - step as f32).min(1.0);
            let shares = steps
                .map(|step| f32::from(self.ink[(y * width + x - step) as usize]) * share(step));
            shares.sum::<f32>() as u8
        };
        Self { area, ink: Rect { x: 0, y: 0, ..area }.points().map(ink_at).collect() }
    }
}

struct Pen {
    rasterizer: Rasterizer,
    zoom: f32,
    origin: Point,
    start: Point,
    last: Point,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Point {
        point(self.origin.x + x * self.zoom, self.origin.y - y * self.zoom)
    }

    /// Gives where the pen was and where it is now.
    fn go_to(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.place(x, y);
        (std::mem::replace(&mut self.last, to), to)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.go_to(x, y).1;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.go_to(x, y);
        self.rasterizer.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, to) = self.go_to(x, y);
        self.rasterizer.draw_quad(from, self.place(x1, y1), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (from, to) = self.go_to(x, y);
        self.rasterizer.draw_cubic(from, self.place(x1, y1), self.place(x2, y2), to);
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.last, self.start);
    }
}
