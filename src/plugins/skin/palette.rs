//! A theme's palette swap, kept so that the script need not be asked again.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::base::problem::Result;
use crate::engine::sprite::Color;

/// The distance between neighboring levels of a channel in the lattice.
const STEP: u8 = 17;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Palette(FxHashMap<Color, Color>);

impl Palette {
    /// Asks `swap` once for each of the colors.
    pub fn new(
        colors: impl Iterator<Item = Color>,
        mut swap: impl FnMut(Color) -> Result<Color>,
    ) -> Result<Self> {
        let mut swapped = FxHashMap::default();
        for color in colors.map(|color| color.with_alpha(u8::MAX)) {
            if let Entry::Vacant(entry) = swapped.entry(color) {
                entry.insert(swap(color)?);
            }
        }
        Ok(Self(swapped))
    }

    /// 4096 evenly spread colors. Scaling a picture blends new colors, and a palette that knows
    /// these has a near one for each.
    pub fn lattice() -> impl Iterator<Item = Color> {
        let level = |index: u32, shift: u32| (index >> shift & 15) as u8 * STEP;
        (0..4096).map(move |index| Color::rgb(level(index, 8), level(index, 4), level(index, 0)))
    }

    pub fn swap(&self, color: Color) -> Color {
        let nearest = || {
            let [red, green, blue] =
                color.channels().map(|level| level.saturating_add(STEP / 2) / STEP * STEP);
            self.0.get(&Color::rgb(red, green, blue))
        };
        let swapped = self.0.get(&color.with_alpha(u8::MAX)).or_else(nearest);
        swapped.map_or(color, |swapped| swapped.with_alpha(color.alpha()))
    }
}
