//! The frames of an animated PNG, each of which is a patch on what the one before has left.

use std::time::Duration;

use png::{BlendOp, DisposeOp, FrameControl};

use super::{Color, Image, Rect};

pub(super) struct Compositor(Image);

impl Compositor {
    pub fn new((width, height): (u32, u32)) -> Self {
        Self(Image::from_fn(width as i32, height as i32, |_, _| Color::CLEAR))
    }

    /// The whole frame, and how long it lasts. The decoder has checked that the patch lies within.
    pub fn show(&mut self, patch: &Image, control: FrameControl) -> (Image, Duration) {
        let place =
            Rect { x: control.x_offset as i32, y: control.y_offset as i32, ..patch.bounds() };
        let frame = match control.blend_op {
            BlendOp::Source => self.with(patch, place),
            BlendOp::Over => self.with(&patch.over(&self.0.crop(place)), place),
        };
        match control.dispose_op {
            DisposeOp::None => self.0 = frame.clone(),
            DisposeOp::Background => self.0 = self.with(&patch.map(|_| Color::CLEAR), place),
            DisposeOp::Previous => {}
        }
        let per_second = if control.delay_den == 0 { 100 } else { control.delay_den };
        (frame, Duration::from_secs(control.delay_num.into()) / per_second.into())
    }

    fn with(&self, patch: &Image, place: Rect) -> Image {
        Image::from_fn(self.0.width(), self.0.height(), |x, y| match place.contains(x, y) {
            true => patch.pixel(x - place.x, y - place.y),
            false => self.0.pixel(x, y),
        })
    }
}
