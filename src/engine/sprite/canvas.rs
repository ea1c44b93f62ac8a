//! The frame that is drawn on. Nothing is drawn outside its clip rectangle, and every call takes
//! time only for the pixels inside it. Lines and circles are in `shapes`, text in `outline` and `font`.

use super::{Color, Grays, Image, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    bounds: Rect,
    clip: Rect,
    pixels: Vec<u32>,
}

impl Canvas {
    /// A black canvas.
    pub fn new(width: i32, height: i32) -> Self {
        let bounds = Rect::new(0, 0, width.max(0), height.max(0));
        let pixels = vec![0; bounds.width as usize * bounds.height as usize];
        Self { bounds, clip: bounds, pixels }
    }

    /// A canvas that shows an image on a background.
    pub fn showing(image: &Image, background: Color) -> Self {
        let mut canvas = Self::new(image.width(), image.height());
        canvas.fill(canvas.bounds, background);
        canvas.blit(image, 0, 0);
        canvas
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// 0RGB pixels, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn pixel(&self, x: i32, y: i32) -> Color {
        Color(self.pixels[self.index(x, y)])
    }

    pub fn to_image(&self) -> Image {
        Image::from_fn(self.bounds.width, self.bounds.height, |x, y| self.pixel(x, y))
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Runs `draw` with the clip rectangle narrowed to `area`.
    pub fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// Fills a rectangle, blending if the color is translucent.
    pub fn fill(&mut self, area: Rect, color: Color) {
        for (_, row) in self.rows(area) {
            if color.is_opaque() {
                row.fill(color.0);
            } else {
                for pixel in row {
                    *pixel = color.over(Color(*pixel)).0;
                }
            }
        }
    }

    /// Draws an image with its top left corner at `x`, `y`. An opaque one is copied row by row.
    pub fn blit(&mut self, image: &Image, x: i32, y: i32) {
        if !image.is_opaque() {
            return self.blit_zoomed(image, x, y, 1);
        }
        for ((left, top), row) in self.rows(Rect::new(x, y, image.width(), image.height())) {
            row.copy_from_slice(&image.row(top - y)[(left - x) as usize..][..row.len()]);
        }
    }

    /// Blends an image in, each of its pixels as a square of side `zoom`.
    pub fn blit_zoomed(&mut self, image: &Image, x: i32, y: i32, zoom: i32) {
        let area = Rect::new(x, y, image.width() * zoom, image.height() * zoom);
        self.blit_stretched(image, area, |color| color);
    }

    /// Blends an image in, scaled to `area` by nearest neighbor, its colors passed through `filter`.
    pub fn blit_stretched(&mut self, image: &Image, area: Rect, filter: impl Fn(Color) -> Color) {
        let shown = area.intersect(self.clip);
        let columns: Vec<i32> = (shown.x..shown.right())
            .map(|x| source(x - area.x, image.width(), area.width))
            .collect();
        // A row of the image is worked out once, however often it is repeated.
        let (mut stretched, mut made_from, mut is_opaque) = (vec![0; columns.len()], None, false);
        for ((_, top), row) in self.rows(shown) {
            let y = source(top - area.y, image.height(), area.height);
            if made_from.replace(y) != Some(y) {
                let colors = image.row(y);
                for (color, &column) in stretched.iter_mut().zip(&columns) {
                    *color = filter(Color(colors[column as usize])).0;
                }
                is_opaque =
                    stretched.iter().fold(true, |all, &color| all & Color(color).is_opaque());
            }
            if is_opaque {
                row.copy_from_slice(&stretched);
                continue;
            }
            for (pixel, &color) in row.iter_mut().zip(&stretched) {
                *pixel = Color(color).over(Color(*pixel)).0;
            }
        }
    }

    /// Paints a color through a stencil, which has the strength for each pixel of `area`, row by row.
    pub(super) fn stencil(&mut self, area: Rect, strengths: &[u8], color: Color) {
        for ((left, top), row) in self.rows(area) {
            let strengths = &strengths[((top - area.y) * area.width + left - area.x) as usize..];
            for (pixel, &strength) in row.iter_mut().zip(strengths).filter(|pair| *pair.1 > 0) {
                *pixel = color.faded(strength).over(Color(*pixel)).0;
            }
        }
    }

    /// Darkens every second row of an area, by a `strength` from 0 to 1.
    pub fn scanlines(&mut self, area: Rect, strength: f32) {
        let shade = Color::BLACK.with_alpha((strength * 255.0) as u8);
        let area = area.intersect(self.clip);
        if shade.alpha() > 0 {
            for y in (area.y | 1..area.bottom()).step_by(2) {
                self.fill(Rect::new(area.x, y, area.width, 1), shade);
            }
        }
    }

    /// Moves what an area shows, for a shake. The strip left behind keeps its old pixels.
    pub fn shift(&mut self, area: Rect, dx: i32, dy: i32) {
        let area = area.intersect(self.clip);
        let target = area.intersect(area.moved(dx, dy));
        for step in 0..target.height {
            // Each row must be read before another is moved onto it.
            let y = if dy > 0 { target.bottom() - 1 - step } else { target.y + step };
            let (from, to) = (self.index(target.x - dx, y - dy), self.index(target.x, y));
            self.pixels.copy_within(from..from + target.width as usize, to);
        }
    }

    /// Turns every pixel into the nearest of a few grays.
    pub fn reduce(&mut self, grays: Grays) {
        for pixel in &mut self.pixels {
            *pixel = grays.nearest(Color(*pixel)).0;
        }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.bounds.width as usize + x as usize
    }

    /// The rows of an area that are within the clip rectangle, each with the place of its first pixel.
    fn rows(&mut self, area: Rect) -> impl Iterator<Item = ((i32, i32), &mut [u32])> {
        let area = area.intersect(self.clip);
        let first = self.index(area.x, area.y);
        let rows = self.pixels[first..].chunks_mut(self.bounds.width.max(1) as usize);
        (area.y..area.bottom())
            .zip(rows)
            .map(move |(y, row)| ((area.x, y), &mut row[..area.width as usize]))
    }
}

/// Which of `from` pixels in a line shows at an offset, when they are stretched to `to`.
fn source(offset: i32, from: i32, to: i32) -> i32 {
    (i64::from(offset) * i64::from(from) / i64::from(to)) as i32
}
