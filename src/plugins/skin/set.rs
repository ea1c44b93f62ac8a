//! A graphics set, loaded whole: every tile at one size, and any other sprites.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::palette::Palette;
use super::{About, PicturePlace, shades};
use crate::base::problem::{Problem, Result};
use crate::engine::sprite::{Animation, Color, Drawing, Image, Typeface};

pub(super) const REQUIRED: [&str; 12] =
    ["b", "f", "m", "0", "1", "2", "3", "4", "5", "6", "7", "8"];
/// With fewer of the required tiles than this, stand-ins would be all there is to the set.
pub(super) const FEWEST_TILES: usize = 2;
/// Larger tiles are shrunk to this as they are loaded.
pub(super) const MAX_TILE_SIDE: u32 = 512;
pub(super) const MAX_PICTURES: usize = 4096;
/// A set may hold twice the largest image, or 128 of the largest tiles.
pub(super) const MAX_PIXELS: i64 = 1 << 25;
/// Tiles up to this size are pixel art, which is never blurred.
const PIXEL_ART_SIDE: i32 = 32;
const FRAME_TIME: Duration = Duration::from_millis(80);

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

/// The default has no tiles, and serves only to assemble a set from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GraphicsSet {
    pub about: About,
    /// What is amiss, though the set can be used.
    pub notices: Vec<Problem>,
    /// The pictures that the engine made, each with the tile that it started from.
    pub derived: Vec<(String, &'static str)>,
    /// Where the picture of each tile, face and digit was found.
    pub places: BTreeMap<String, PicturePlace>,
    /// Whether the game worked out which picture is which tile, and nobody has confirmed it.
    pub is_guessed: bool,
    /// The required tiles that it lacks, and that the engine drew.
    pub(super) stand_ins: Vec<&'static str>,
    pub(super) images: BTreeMap<String, Image>,
    /// The sources of those images that can be drawn again at another size.
    pub(super) drawings: BTreeMap<String, Drawing>,
    pub(super) fonts: BTreeMap<String, Typeface>,
    /// The time of a frame, as the manifest gives it.
    pub(super) frame_time: Option<Duration>,
    /// The time of a frame, as each animated file gives it.
    pub(super) film_times: BTreeMap<String, Duration>,
    pub(super) panel: Option<Color>,
    /// What a scalable set was before a palette swap, and that swap.
    pub(super) original: Option<(Arc<Self>, Arc<Palette>)>,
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

    /// Whether its tiles look right at any size, and not only at whole multiples of their own.
    pub fn is_scalable(&self) -> bool {
        let (width, height) = self.tile_size();
        width.max(height) > PIXEL_ART_SIDE || self.has_drawn_tiles()
    }

    pub(super) fn has_drawn_tiles(&self) -> bool {
        self.drawings.keys().any(|name| is_tile(name))
    }

    /// The set after a palette swap, which is asked once for each color.
    pub fn recolored(&self, swap: impl FnMut(Color) -> Result<Color>) -> Result<Self> {
        let colors = self.images.values().flat_map(Image::colors).chain(self.panel);
        let others = Palette::lattice().filter(|_| self.is_scalable());
        let palette = Palette::new(colors.chain(others), swap)?;
        let set = self.in_palette(&palette);
        let original = self.is_scalable().then(|| (Arc::new(self.clone()), Arc::new(palette)));
        Ok(Self { original, ..set })
    }

    pub(super) fn in_palette(&self, palette: &Palette) -> Self {
        let mut set = self.clone();
        for image in set.images.values_mut() {
            *image = image.map(|color| palette.swap(color));
        }
        set.panel = set.panel.map(|color| palette.swap(color));
        set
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
        let exists = |frame: &u32| self.images.contains_key(&format!("{resolved_name}.{frame}"));
        let frames = (1..).take_while(exists).last()?;
        let frame_time = self.frame_time.or(self.film_times.get(resolved_name).copied());
        Some(Animation { frames, frame_time: frame_time.unwrap_or(FRAME_TIME) })
    }
}

/// The tile that shows through another.
pub(super) fn backdrop(tile: &str) -> &'static str {
    if matches!(tile, "b" | "i" | "f" | "u" | "w" | "x" | "r") { "b" } else { "0" }
}

/// Whether a name is that of a tile, an alternate or one of their frames.
pub(super) fn is_tile(name: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let name = name.strip_prefix("gs").unwrap_or(name);
    let (tile, frame) = name.split_once('.').unwrap_or((name, "1"));
    let is_clue = is_number(tile) && tile.len() <= 3;
    is_number(frame) && (is_clue || backdrop(tile) == "b" || matches!(tile, "m" | "n"))
}

pub(super) fn is_panel_part(name: &str) -> bool {
    name.starts_with("face-") || name.starts_with("digit-")
}
