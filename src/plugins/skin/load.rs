//! Decodes the pictures of a source and works out which of them is which tile.

use std::collections::BTreeMap;

use super::adapt::adapt;
use super::assemble::{self, PANEL_SIDE};
use super::decoded::Decoded;
use super::discover::{SetParts, SetSource};
use super::manifest::Manifest;
use super::pictures::Decoder;
use super::set::{FEWEST_TILES, GraphicsSet, REQUIRED, is_panel_part, is_tile};
use crate::base::problem::Problem;
use crate::base::text::MIB;
use crate::engine::files::Entry;
use crate::engine::sprite::{Art, Drawing, Image, Typeface};

const MAX_FONTS: usize = 8;
const FONT_LIMIT: u64 = 16 * MIB;

impl GraphicsSet {
    /// Loads a set, or finds all that is wrong with it. The list is never empty.
    pub fn load(source: &SetSource) -> Result<Self, Vec<Problem>> {
        Self::from_parts(source.parts()?, source)
    }

    /// Loads a set that has our own names, without the pictures that only a theme would show.
    pub fn load_tiles(source: &SetSource) -> Result<Self, Vec<Problem>> {
        let mut parts = source.parts()?;
        parts.pictures.0.retain(|name, _| is_tile(name) || is_panel_part(name));
        Self::from_parts(parts, source)
    }

    fn from_parts(parts: SetParts, source: &SetSource) -> Result<Self, Vec<Problem>> {
        let SetParts { mut manifest, pictures, panel, folder } = parts;
        let whole = |problem: Problem| problem.in_file(source.entry.path());
        let mut notices = std::mem::take(&mut manifest.notices);
        let files = folder.as_ref().map(Entry::files).unwrap_or_default();
        notices.extend(pictures.passed_over(&files));

        let mut decoder = Decoder::default();
        let mut decoded = Decoded::new(pictures, &mut decoder).map_err(whole)?;
        let is_ours = decoded.is_named_our_way(&manifest);
        let is_foreign = decoded.is_foreign(&manifest);
        let lone = decoded.lone_size().filter(|_| is_foreign);
        let naming = decoded.name_tiles(&manifest, folder.as_ref(), &mut decoder);
        notices.extend(naming.doubts.into_iter().map(whole));
        decoded.drop_namesakes(&manifest, &naming.guessed);
        decoded.shrink_panel(&manifest, &naming.guessed);

        let mut problems = decoded.faults(&manifest, &mut notices);
        let missing = decoded.missing();
        let advised =
            |problem: Problem| whole(problem.remedy(phrase!("add-tiles", tile = missing[0])));
        // Clues are lettered for a set that never had any, but not for one that has lost some.
        if missing.len() > REQUIRED.len() - FEWEST_TILES
            || is_ours && missing.iter().any(|tile| is_clue(tile))
        {
            if let Some((width, height)) = lone {
                return Err(
                    [vec![whole(problem!("no-tiles-in-sheet", width, height))], notices].concat()
                );
            }
            problems.insert(0, advised(problem!("tiles-missing", missing = missing.join(", "))));
            problems.extend(decoded.list_the_unnamed().map(whole));
        }
        if !problems.is_empty() {
            return Err([problems, notices].concat());
        }
        if !missing.is_empty() {
            notices.push(advised(problem!("plain-tiles", missing = missing.join(", "))));
        }

        let mut arts = decoded.arts().map(|(name, art)| (name.clone(), art.clone())).collect();
        if is_foreign || manifest.is_imported {
            adapt(&mut arts);
        }
        let mut set = assemble::assemble(&arts, panel, manifest.frame_time).map_err(whole)?;
        let places = decoded.0.into_iter().filter(|(name, _)| is_tile(name) || is_panel_part(name));
        let places = places.filter(|(_, (_, art))| art.is_ok());
        set.places = places.map(|(name, (picture, _))| (name, picture.place)).collect();
        set.is_guessed = is_foreign && !naming.guessed.is_empty();
        set.fonts = fonts(&files, &mut notices);
        (set.about, set.notices) = (manifest.about, notices);
        Ok(set)
    }
}

impl Decoded {
    /// The size of its picture, if it has only one.
    fn lone_size(&self) -> Option<(i32, i32)> {
        self.arts().next().filter(|_| self.0.len() == 1).map(|(_, art)| art.size())
    }

    /// Among another game's names, a picture of an odd size has a tile's name only by chance.
    fn drop_namesakes(&mut self, manifest: &Manifest, guessed: &[String]) {
        let size = assemble::usual_size(|tile| self.0.get(tile)?.1.as_ref().ok());
        let is_foreign = !manifest.tiles.is_empty() || !guessed.is_empty();
        self.0.retain(|name, (_, art)| {
            let is_meant =
                REQUIRED.contains(&name.as_str()) || manifest.maps(name) || guessed.contains(name);
            let is_odd = art.as_ref().is_ok_and(|art| Some(art.size()) != size);
            !(is_foreign && is_tile(name) && is_odd && !is_meant)
        });
    }

    /// Another game's faces and digits may be far larger than the panel, which shrinks coarsely.
    fn shrink_panel(&mut self, manifest: &Manifest, guessed: &[String]) {
        for (name, (_, art)) in self.0.iter_mut().filter(|(name, _)| is_panel_part(name)) {
            if let Ok(Art::Still(image)) = art
                && (manifest.is_imported || guessed.contains(name))
            {
                *image = image.scaled(Image::capped(image.size(), PANEL_SIDE));
            }
        }
    }

    /// The faults that keep the set from being used. Lesser ones go to `notices`.
    fn faults(&self, manifest: &Manifest, notices: &mut Vec<Problem>) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (name, (picture, art)) in &self.0 {
            let (list, problem) = match art {
                Err(problem) if is_tile(name) || is_panel_part(name) || manifest.maps(name) => {
                    (&mut problems, problem.clone())
                }
                Err(problem) => (&mut *notices, problem.clone()),
                Ok(Art::Drawing(Drawing { unlettered: Some(sign), .. })) if is_tile(name) => {
                    (&mut *notices, picture.blame(problem!("text-not-drawn", sign)))
                }
                Ok(_) => continue,
            };
            // All the tiles of a sheet share its fault.
            if !list.contains(&problem) {
                list.push(problem);
            }
        }
        problems
    }

    /// Names the pictures that might be the missing tiles, since a sprite file hides them from view.
    fn list_the_unnamed(&self) -> Option<Problem> {
        let others = self.arts().filter(|(name, _)| !is_tile(name) && !is_panel_part(name));
        let describe = |(name, art): (&String, &Art)| {
            format!("{} ({}x{})", self.0[name].0.title().to_lowercase(), art.size().0, art.size().1)
        };
        let listed = others.take(60).map(describe).collect::<Vec<_>>().join(", ");
        (!listed.is_empty()).then(|| problem!("not-tiles", listed))
    }
}

fn is_clue(tile: &str) -> bool {
    tile.parse().is_ok_and(|number: u8| number > 0)
}

fn fonts(files: &[Entry], notices: &mut Vec<Problem>) -> BTreeMap<String, Typeface> {
    let read = |file: &Entry| {
        let font = file.text(FONT_LIMIT).and_then(|text| Typeface::from_bdf(&text));
        let font = font.map_err(|problem| notices.push(problem.in_file(file.path()))).ok()?;
        Some((file.id(), font))
    };
    files.iter().filter(|file| file.ending() == "bdf").take(MAX_FONTS).filter_map(read).collect()
}
