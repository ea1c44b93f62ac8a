//! A graphics set, loaded whole: every tile at one size, and any other sprites.

use std::collections::{BTreeMap, hash_map::Entry};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::{About, shades};
use crate::problem::{Problem, Result};
use crate::sprite::{Animation, Color, Image};

/// The main tiles, or the alternates that have `gs` before their names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Design {
    Main,
    Alternate,
}

impl Design {
    pub fn name(self, tile: &str) -> String {
        match self {
            Self::Main => tile.to_owned(),
            Self::Alternate => format!("gs{tile}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphicsSet {
    pub about: About,
    /// What is amiss, though the set can be used.
    pub notices: Vec<Problem>,
    /// The pictures that the engine made, each with the tile that it started from.
    pub derived: Vec<(String, &'static str)>,
    pub(super) images: BTreeMap<String, Image>,
    pub(super) frame_time: Duration,
    pub(super) panel: Option<Color>,
}

impl GraphicsSet {
    /// The width and height of every tile.
    pub fn tile_size(&self) -> (i32, i32) {
        self.images["b"].size()
    }

    /// Every tile and sprite, by name.
    pub fn images(&self) -> impl Iterator<Item = (&str, &Image)> {
        self.images.iter().map(|(name, image)| (name.as_str(), image))
    }

    /// A color for panels that is in keeping with the tiles.
    pub fn panel_color(&self) -> Color {
        self.panel.unwrap_or_else(|| shades::ground(&self.images["b"]))
    }

    /// The set after a palette swap, which is asked once for each color.
    pub fn recolored(&self, mut swap: impl FnMut(Color) -> Result<Color>) -> Result<Self> {
        let opaque = |color: Color| color.with_alpha(u8::MAX);
        let mut swapped = FxHashMap::default();
        for color in self.images.values().flat_map(Image::colors).chain(self.panel).map(opaque) {
            if let Entry::Vacant(entry) = swapped.entry(color) {
                entry.insert(swap(color)?);
            }
        }
        let recolor = |color: Color| swapped[&opaque(color)].with_alpha(color.alpha());
        let mut set = self.clone();
        set.images.values_mut().for_each(|image| *image = image.map(recolor));
        set.panel = set.panel.map(recolor);
        Ok(set)
    }

    /// The name under which a picture is kept: an alternate that is missing gives way to the main one.
    pub(super) fn resolve(&self, name: &str, design: Design) -> Option<String> {
        [design.name(name), name.to_owned()].into_iter().find(|name| self.images.contains_key(name))
    }

    pub(super) fn image(&self, name: &str, design: Design) -> Option<&Image> {
        self.images.get(&self.resolve(name, design)?)
    }

    /// One of the tiles that every set has.
    pub(super) fn tile(&self, name: &str, design: Design) -> &Image {
        self.image(name, design).unwrap_or(&self.images["b"])
    }

    /// A tile as it lies on the covered or open tile that shows through it.
    pub(super) fn layered(&self, name: &str, design: Design) -> Image {
        let (tile, backdrop) = (self.tile(name, design), backdrop(name));
        if name == backdrop { tile.clone() } else { tile.over(self.tile(backdrop, design)) }
    }

    pub(super) fn animation(&self, resolved_name: &str) -> Option<Animation> {
        let frames = (1..)
            .take_while(|frame| self.images.contains_key(&format!("{resolved_name}.{frame}")))
            .last()?;
        Some(Animation { frames, frame_time: self.frame_time })
    }
}

/// The tile that shows through another.
pub(super) fn backdrop(tile: &str) -> &'static str {
    if matches!(tile, "b" | "i" | "f" | "u" | "w" | "x" | "r") { "b" } else { "0" }
}
