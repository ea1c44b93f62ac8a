//! Makes a whole set from pictures that have the tiles' names: brings the tiles to one size, and
//! fills in those that are missing. The same is done again for a cell of another size, where
//! enlarging each pixel will not do.

use std::collections::BTreeMap;
use std::time::Duration;

use super::set::{GraphicsSet, MAX_PIXELS, MAX_TILE_SIDE, REQUIRED, is_panel_part, is_tile};
use super::{derive, stand_ins};
use crate::base::problem::{Problem, Result};
use crate::engine::sprite::{Art, Color, Image};

/// The tile size of a set that has no tile to go by.
const PLAIN_SIZE: (i32, i32) = (16, 16);
/// The longer side of a face or a counter's digit, as the panel shows it.
pub(super) const PANEL_SIDE: i32 = 52;
/// The longer side of any other drawing, as a theme's effects show it.
const SPRITE_SIDE: i32 = 256;

pub(super) fn too_large() -> Problem {
    problem!("set-too-large")
}

/// The size that most of the required tiles have.
pub(super) fn usual_size<'a>(art: impl Fn(&str) -> Option<&'a Art>) -> Option<(i32, i32)> {
    let sizes = || REQUIRED.into_iter().filter_map(&art).map(Art::size);
    sizes().max_by_key(|size| sizes().filter(|other| other == size).count())
}

/// `frame_time`, if it is given, wins over that of an animated file.
pub(super) fn assemble(
    arts: &BTreeMap<String, Art>,
    panel: Option<Color>,
    frame_time: Option<Duration>,
) -> Result<GraphicsSet> {
    let size = usual_size(|tile| arts.get(tile)).unwrap_or(PLAIN_SIZE);
    let size = Image::capped(size, MAX_TILE_SIDE as i32);
    let mut set = GraphicsSet { panel, frame_time, ..GraphicsSet::default() };
    let mut pixels = 0;
    for (name, art) in arts {
        let drawn = art.size();
        let size = match art {
            _ if is_tile(name) => size,
            Art::Drawing(_) if is_panel_part(name) => {
                Image::contained(drawn, (PANEL_SIDE, PANEL_SIDE))
            }
            Art::Drawing(_) => Image::capped(drawn, SPRITE_SIDE),
            _ => drawn,
        };
        let frames = match art {
            Art::Film(frames, _) if !arts.contains_key(&format!("{name}.1")) => &frames[..],
            _ => &[],
        };
        pixels += i64::from(size.0 * size.1) * (1 + frames.len() as i64);
        if pixels > MAX_PIXELS {
            return Err(too_large());
        }
        set.images.insert(name.clone(), art.fitted(size));
        for (number, frame) in (1..).zip(frames) {
            set.images.insert(format!("{name}.{number}"), frame.fitted(size));
        }
        match art {
            Art::Film(_, time) if !frames.is_empty() => {
                set.film_times.extend([(name.clone(), *time)])
            }
            Art::Drawing(drawing) => set.drawings.extend([(name.clone(), drawing.framed(size))]),
            _ => {}
        }
    }
    // Some games tell these apart by a ground that they draw themselves.
    for (tile, base) in [("n", "m"), ("x", "f")] {
        if set.drawings.contains_key(tile) && set.images.get(tile) == set.images.get(base) {
            set.images.remove(tile);
            set.drawings.remove(tile);
        }
    }
    complete(&mut set, size);
    Ok(set)
}

fn complete(set: &mut GraphicsSet, size: (i32, i32)) {
    for tile in REQUIRED {
        if !set.images.contains_key(tile) {
            set.images.insert(tile.to_owned(), stand_ins::draw(tile, size, &set.images));
            set.stand_ins.push(tile);
        }
    }
    derive::complete(set);
}

/// The set with tiles that suit a cell: drawings drawn at that size, and large tiles shrunk
/// smoothly. None if its own tiles suit it, pixel for pixel or enlarged.
pub(super) fn for_cell(set: &GraphicsSet, cell: (i32, i32)) -> Option<GraphicsSet> {
    let (drawn, size) = (set.tile_size(), Image::capped(cell, MAX_TILE_SIDE as i32));
    let shrinks = set.is_scalable() && (size.0 < drawn.0 || size.1 < drawn.1);
    if size == drawn || !shrinks && !set.has_drawn_tiles() {
        return None;
    }
    if let Some((original, palette)) = &set.original {
        return Some(for_cell(original, cell)?.in_palette(palette));
    }
    let mut made: Vec<String> = set.derived.iter().map(|(tile, _)| tile.clone()).collect();
    made.extend(set.stand_ins.iter().map(|&tile| tile.to_owned()));
    let mut redrawn = GraphicsSet { derived: Vec::new(), stand_ins: Vec::new(), ..set.clone() };
    redrawn.images.retain(|name, _| !made.contains(name));
    for (name, image) in redrawn.images.iter_mut().filter(|(name, _)| is_tile(name)) {
        *image = set.drawings.get(name).map_or_else(|| image.scaled(size), |art| art.draw(size));
    }
    complete(&mut redrawn, size);
    Some(redrawn)
}
