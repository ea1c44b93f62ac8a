//! Colors with transparency, and the grays of a few-color display.

use std::fmt;
use std::str::FromStr;

use crate::base::problem::{Problem, excerpt};

/// Red, green and blue in the low three bytes. The top byte is 255 less alpha, so that an opaque
/// color is already the 0RGB pixel that a window takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(pub(super) u32);

impl Color {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const CLEAR: Self = Self::BLACK.with_alpha(0);

    /// An opaque color from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(rgb & 0xff_ffff)
    }

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub const fn gray(level: u8) -> Self {
        Self::rgb(level, level, level)
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & 0xff_ffff | (!alpha as u32) << 24)
    }

    pub const fn alpha(self) -> u8 {
        !(self.0 >> 24) as u8
    }

    pub const fn is_opaque(self) -> bool {
        self.alpha() == u8::MAX
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// How bright it looks, from 0 to 255.
    pub fn luma(self) -> u8 {
        let [red, green, blue] = self.channels().map(u32::from);
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8
    }

    /// Black or white, whichever shows better on this color.
    pub fn contrasting(self) -> Self {
        if self.luma() < 128 { Self::WHITE } else { Self::BLACK }
    }

    /// The opaque color that lies `amount` 255ths of the way to `other`.
    #[inline]
    pub fn mix(self, other: Self, amount: u8) -> Self {
        // Red and blue are far enough apart to share one multiplication.
        let theirs = u32::from(amount) + u32::from(amount >> 7);
        let blend =
            |mask: u32| ((self.0 & mask) * (256 - theirs) + (other.0 & mask) * theirs) >> 8 & mask;
        Self(blend(0xff_00ff) | blend(0x00_ff00))
    }

    /// With its alpha lowered to a share of 255.
    #[inline]
    pub fn faded(self, share: u8) -> Self {
        self.with_alpha((u16::from(self.alpha()) * u16::from(share) / 255) as u8)
    }

    /// This color painted on an opaque one.
    #[inline]
    pub fn over(self, below: Self) -> Self {
        below.mix(self, self.alpha())
    }

    /// This color seen through a filter, whose alpha is its strength.
    pub fn tinted(self, tint: Self) -> Self {
        let (channels, filter) = (self.channels(), tint.channels());
        let [red, green, blue] =
            [0, 1, 2].map(|i| (u16::from(channels[i]) * u16::from(filter[i]) / 255) as u8);
        self.mix(Self::rgb(red, green, blue), tint.alpha()).with_alpha(self.alpha())
    }
}

impl FromStr for Color {
    type Err = Problem;

    /// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let digits = text.trim().strip_prefix('#').filter(|digits| !digits.starts_with('+'));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((3, Ok(rgb))) => {
                Ok(Self::hex(((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | rgb & 0xf) * 17))
            }
            Some((6, Ok(rgb))) => Ok(Self::hex(rgb)),
            Some((8, Ok(rgba))) => Ok(Self::hex(rgba >> 8).with_alpha(rgba as u8)),
            _ => Err(problem!("not-a-color", text = excerpt(text))),
        }
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}{:02x}", self.0 & 0xff_ffff, self.alpha())
    }
}

/// A display with few colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grays {
    Two,
    Four,
}

impl Grays {
    pub fn nearest(self, color: Color) -> Color {
        let step = match self {
            Self::Two => 255,
            Self::Four => 85,
        };
        Color::gray(((u16::from(color.luma()) + step / 2) / step * step) as u8)
    }
}
