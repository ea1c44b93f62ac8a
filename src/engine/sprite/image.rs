//! A picture with transparency. Reading and writing files is in `formats` and `riscos`.

use std::sync::Arc;

use super::{Color, Rect};

/// A clone shares its pixels, and so costs next to nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    width: i32,
    height: i32,
    pixels: Arc<Vec<u32>>,
    opaque: bool,
}

impl Image {
    pub fn from_fn(width: i32, height: i32, mut color_at: impl FnMut(i32, i32) -> Color) -> Self {
        let mut pixels = Vec::with_capacity(width.max(0) as usize * height.max(0) as usize);
        pixels.extend(Rect::new(0, 0, width, height).points().map(|(x, y)| color_at(x, y).0));
        let opaque = pixels.iter().all(|&pixel| Color(pixel).is_opaque());
        Self { width, height, pixels: Arc::new(pixels), opaque }
    }

    pub fn clear((width, height): (i32, i32)) -> Self {
        Self::from_fn(width, height, |_, _| Color::CLEAR)
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn is_opaque(&self) -> bool {
        self.opaque
    }

    pub fn pixel(&self, x: i32, y: i32) -> Color {
        Color(self.row(y)[x as usize])
    }

    /// Every pixel, row by row.
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.pixels.iter().copied().map(Color)
    }

    pub(super) fn row(&self, y: i32) -> &[u32] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    pub fn map(&self, mut change: impl FnMut(Color) -> Color) -> Self {
        Self::from_fn(self.width, self.height, |x, y| change(self.pixel(x, y)))
    }

    /// This image painted on another of the same size.
    pub fn over(&self, below: &Self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let (top, bottom) = (self.pixel(x, y), below.pixel(x, y));
            let alpha = u32::from(top.alpha());
            let both = alpha + u32::from(bottom.alpha()) * (255 - alpha) / 255;
            bottom.mix(top, (alpha * 255 / both.max(1)) as u8).with_alpha(both as u8)
        })
    }

    /// This image with the pixels of `patch` in place of its own, from `left` and `top`.
    pub fn patched(&self, patch: &Self, left: i32, top: i32) -> Self {
        let place = patch.bounds().moved(left, top);
        Self::from_fn(self.width, self.height, |x, y| {
            if place.contains(x, y) { patch.pixel(x - left, y - top) } else { self.pixel(x, y) }
        })
    }

    /// A part, which must lie within the image.
    pub fn crop(&self, part: Rect) -> Self {
        Self::from_fn(part.width, part.height, |x, y| self.pixel(part.x + x, part.y + y))
    }

    /// Scaled by nearest neighbor, so that it never blurs.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let nearest = |at: i32, from: i32, to: i32| (2 * at + 1) * from / (2 * to);
        Self::from_fn(width, height, |x, y| {
            self.pixel(nearest(x, self.width, width), nearest(y, self.height, height))
        })
    }
}
