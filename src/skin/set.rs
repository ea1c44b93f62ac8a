//! A graphics set, loaded whole: every tile at one size, and any other sprites.

use std::collections::BTreeMap;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::discover::Parts;
use super::{About, SetSource, derive, shades};
use crate::problem::{Problem, Result};
use crate::sprite::{Animation, Color, Image, MAX_IMAGE_SIDE};

const REQUIRED: [&str; 12] = ["b", "f", "m", "0", "1", "2", "3", "4", "5", "6", "7", "8"];
pub const MAX_TILE_SIDE: u32 = 512;
pub(super) const MAX_PICTURES: usize = 4096;
/// Twice the largest image, or 128 of the largest tiles.
const MAX_PIXELS: i32 = 1 << 25;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphicsSet {
    pub about: About,
    /// What is amiss, though the set can be used.
    pub notices: Vec<Problem>,
    /// The pictures that the engine made, each with the tile that it started from.
    pub derived: Vec<(String, &'static str)>,
    pub(super) images: BTreeMap<String, Image>,
    frame_time: Duration,
    panel: Option<Color>,
}

impl GraphicsSet {
    /// Loads a set, or finds all that is wrong with it. The list is never empty.
    pub fn load(source: &SetSource) -> std::result::Result<Self, Vec<Problem>> {
        let Parts { manifest, pictures, panel } = source.parts()?;
        let whole = |problem: Problem| problem.in_file(source.entry.path());
        let too_large = || {
            vec![whole(Problem::new(
                "the set is over the limit of 4096 pictures or 32 million pixels",
            ))]
        };
        if pictures.0.len() > MAX_PICTURES {
            return Err(too_large());
        }
        let (mut problems, mut notices) = (Vec::new(), manifest.notices);
        // Under another game's names, a picture may have a tile's name by chance.
        let is_meant = |name: &str| {
            manifest.tiles.is_empty()
                || REQUIRED.contains(&name)
                || manifest.tiles.iter().any(|(tile, _)| tile == name)
        };

        let mut images = BTreeMap::new();
        let mut pixels = 0;
        for (name, picture) in &pictures.0 {
            match picture.decode(if is_tile(name) { MAX_TILE_SIDE } else { MAX_IMAGE_SIDE }) {
                Ok(image) => {
                    pixels += image.width() * image.height();
                    images.insert(name.clone(), image);
                }
                Err(problem) if is_tile(name) || is_panel_part(name) => problems.push(problem),
                Err(problem) => notices.push(problem),
            }
            if pixels > MAX_PIXELS {
                return Err(too_large());
            }
        }

        let size = usual_size(&images);
        for (name, image) in
            images.extract_if(.., |name, image| is_tile(name) && size_of(image) != size)
        {
            let (own, others) = (size_of(&image), size);
            let cause = format!(
                "is {}x{} pixels, but the other tiles are {}x{}",
                own.0, own.1, others.0, others.1
            );
            let problem =
                pictures.0[&name].blame(Problem::new(cause).remedy("give all tiles one size"));
            problems.extend(is_meant(&name).then_some(problem));
        }

        let missing: Vec<&str> =
            REQUIRED.into_iter().filter(|&tile| !pictures.0.contains_key(tile)).collect();
        if !missing.is_empty() {
            let problem = Problem::new(format!("tiles are missing: {}", missing.join(", ")))
                .remedy(format!(
                    "add {}.png and so on, or name their files under [tiles] in set.toml",
                    missing[0]
                ));
            problems.insert(0, whole(problem));
            problems.extend(candidates(&images).map(whole));
        }
        if !problems.is_empty() {
            return Err([problems, notices].concat());
        }
        let frame_time = manifest.frame_time.unwrap_or(FRAME_TIME);
        let mut set =
            Self { about: manifest.about, notices, derived: Vec::new(), images, frame_time, panel };
        derive::complete(&mut set);
        Ok(set)
    }

    /// The width and height of every tile.
    pub fn tile_size(&self) -> (i32, i32) {
        size_of(&self.images["b"])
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
            if let std::collections::hash_map::Entry::Vacant(entry) = swapped.entry(color) {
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

/// Whether a name is that of a tile, an alternate or one of their frames.
fn is_tile(name: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let name = name.strip_prefix("gs").unwrap_or(name);
    let (tile, frame) = name.split_once('.').unwrap_or((name, "1"));
    is_number(frame)
        && (is_number(tile) && tile.len() <= 3
            || backdrop(tile) == "b"
            || tile == "m"
            || tile == "n")
}

/// Names the pictures that might be the missing tiles, since a sprite file hides them from view.
fn candidates(images: &BTreeMap<String, Image>) -> Option<Problem> {
    let others = images.iter().filter(|(name, _)| !is_tile(name) && !is_panel_part(name));
    let listed: Vec<String> = others
        .take(60)
        .map(|(name, image)| format!("{name} ({}x{})", image.width(), image.height()))
        .collect();
    (!listed.is_empty()).then(|| {
        Problem::new(format!("these pictures are not named as tiles: {}", listed.join(", ")))
    })
}

fn is_panel_part(name: &str) -> bool {
    name.starts_with("face-") || name.starts_with("digit-")
}

fn size_of(image: &Image) -> (i32, i32) {
    (image.width(), image.height())
}

/// The size that most of the required tiles have, so that the odd one out gets the blame.
fn usual_size(images: &BTreeMap<String, Image>) -> (i32, i32) {
    let sizes: Vec<_> = REQUIRED.iter().filter_map(|&tile| images.get(tile)).map(size_of).collect();
    let any = || images.iter().find(|(name, _)| is_tile(name)).map(|(_, image)| size_of(image));
    sizes
        .iter()
        .copied()
        .max_by_key(|size| sizes.iter().filter(|other| *other == size).count())
        .or_else(any)
        .unwrap_or_default()
}
