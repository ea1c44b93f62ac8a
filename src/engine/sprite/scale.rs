//! How many pixels a unit of the chrome has.

use std::ops::{Div, Mul};

use super::Rect;

/// A number of pixels to a unit, from one up in steps of a quarter. `units * scale` gives pixels,
/// and `pixel / scale` the unit that a pixel lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale {
    quarters: i32,
}

impl Scale {
    pub const ONE: Self = Self { quarters: 4 };
    pub const LARGEST: Self = Self { quarters: 64 };

    pub fn whole(times: i32) -> Self {
        Self::of_quarters(times.saturating_mul(4))
    }

    pub fn nearest(times: f64) -> Self {
        Self::of_quarters((4.0 * times).round() as i32)
    }

    /// The largest at which so many pixels hold so many units.
    pub fn fitting(units: (i32, i32), pixels: (i32, i32)) -> Self {
        Self::of_quarters((4 * pixels.0 / units.0).min(4 * pixels.1 / units.1))
    }

    fn of_quarters(quarters: i32) -> Self {
        Self { quarters: quarters.clamp(Self::ONE.quarters, Self::LARGEST.quarters) }
    }

    pub fn factor(self) -> f32 {
        self.quarters as f32 / 4.0
    }

    /// The thickness of a thin line, in pixels.
    pub fn line(self) -> i32 {
        (self.quarters + 1) / 4
    }

    /// An area in pixels. Areas that touch still do.
    pub fn area(self, area: Rect) -> Rect {
        let (x, y) = (area.x * self, area.y * self);
        Rect::new(x, y, area.right() * self - x, area.bottom() * self - y)
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self::ONE
    }
}

impl Mul<Scale> for i32 {
    type Output = i32;

    fn mul(self, scale: Scale) -> i32 {
        self.saturating_mul(scale.quarters).div_euclid(4)
    }
}

impl Div<Scale> for i32 {
    type Output = i32;

    fn div(self, scale: Scale) -> i32 {
        self.saturating_mul(4).saturating_add(3).div_euclid(scale.quarters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_lies_in_the_unit_that_is_drawn_on_it() {
        for scale in (4..=16).map(Scale::of_quarters) {
            for pixel in -20..20 {
                let unit = scale.area(Rect::new(pixel / scale, 0, 1, 1));
                assert!(unit.contains(pixel, 0), "{pixel} at {scale:?}");
            }
        }
    }
}
