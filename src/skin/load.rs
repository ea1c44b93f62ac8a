//! Decodes the pictures of a source and checks that they make a set.

use std::collections::BTreeMap;
use std::time::Duration;

use super::derive;
use super::discover::{MAX_PICTURES, Parts, SetSource};
use super::set::{GraphicsSet, backdrop};
use crate::problem::Problem;
use crate::sprite::{Image, MAX_IMAGE_SIDE};

const REQUIRED: [&str; 12] = ["b", "f", "m", "0", "1", "2", "3", "4", "5", "6", "7", "8"];
pub const MAX_TILE_SIDE: u32 = 512;
/// Twice the largest image, or 128 of the largest tiles.
const MAX_PIXELS: i32 = 1 << 25;
const FRAME_TIME: Duration = Duration::from_millis(80);

impl GraphicsSet {
    /// Loads a set, or finds all that is wrong with it. The list is never empty.
    pub fn load(source: &SetSource) -> Result<Self, Vec<Problem>> {
        let Parts { manifest, pictures, panel } = source.parts()?;
        let whole = |problem: Problem| problem.in_file(source.entry.path());
        let cause = "the set is over the limit of 4096 pictures or 32 million pixels";
        let too_large = || vec![whole(Problem::new(cause))];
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
        let is_odd = |name: &String, image: &mut Image| is_tile(name) && image.size() != size;
        for (name, image) in images.extract_if(.., is_odd).filter(|(name, _)| is_meant(name)) {
            let (own, others) = (in_words(image.size()), in_words(size));
            let problem =
                Problem::new(format!("is {own} pixels, but the other tiles are {others}"));
            problems.push(pictures.0[&name].blame(problem.remedy("give all tiles one size")));
        }

        let missing: Vec<&str> =
            REQUIRED.into_iter().filter(|&tile| !pictures.0.contains_key(tile)).collect();
        if let Some(first) = missing.first() {
            let problem = Problem::new(format!("tiles are missing: {}", missing.join(", ")));
            let remedy =
                format!("add {first}.png and so on, or name their files under [tiles] in set.toml");
            problems.insert(0, whole(problem.remedy(remedy)));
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
    let describe = |(name, image): (_, &Image)| format!("{name} ({})", in_words(image.size()));
    let listed = others.take(60).map(describe).collect::<Vec<_>>().join(", ");
    let problem = Problem::new(format!("these pictures are not named as tiles: {listed}"));
    (!listed.is_empty()).then_some(problem)
}

fn in_words((width, height): (i32, i32)) -> String {
    format!("{width}x{height}")
}

fn is_panel_part(name: &str) -> bool {
    name.starts_with("face-") || name.starts_with("digit-")
}

/// The size that most of the required tiles have, so that the odd one out gets the blame.
fn usual_size(images: &BTreeMap<String, Image>) -> (i32, i32) {
    let sizes = || REQUIRED.iter().filter_map(|&tile| images.get(tile)).map(Image::size);
    let any = || images.iter().find(|(name, _)| is_tile(name)).map(|(_, image)| image.size());
    let usual = sizes().max_by_key(|size| sizes().filter(|other| other == size).count());
    usual.or_else(any).unwrap_or_default()
}
