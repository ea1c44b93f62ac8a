//! Decodes the pictures of a source and works out which of them is which tile.

use std::collections::BTreeMap;

use super::assemble::{self, PANEL_SIDE, too_large};
use super::discover::{SetParts, SetSource};
use super::guess::{self, NamedPicture, TileGuess};
use super::manifest::Manifest;
use super::pictures::{Cut, Decoder, Pictures, SetPicture};
use super::set::{
    FEWEST_TILES, GraphicsSet, MAX_PICTURES, MAX_PIXELS, REQUIRED, is_panel_part, is_tile,
};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::base::text::MIB;
use crate::engine::files::Entry;
use crate::engine::sprite::{Art, Drawing, Image, Typeface};

const MAX_FONTS: usize = 8;
const FONT_LIMIT: u64 = 16 * MIB;

/// Pictures by name, each with what it decodes to.
#[derive(Clone, Default)]
pub(super) struct Decoded(pub BTreeMap<String, (SetPicture, Result<Art>)>);

impl GraphicsSet {
    /// Loads a set, or finds all that is wrong with it. The list is never empty.
    pub fn load(source: &SetSource) -> std::result::Result<Self, Vec<Problem>> {
        Self::from_parts(source.parts()?, source)
    }

    /// Loads a set that has our own names, without the pictures that only a theme would show.
    pub fn load_tiles(source: &SetSource) -> std::result::Result<Self, Vec<Problem>> {
        let mut parts = source.parts()?;
        parts.pictures.0.retain(|name, _| is_tile(name) || is_panel_part(name));
        Self::from_parts(parts, source)
    }

    fn from_parts(parts: SetParts, source: &SetSource) -> std::result::Result<Self, Vec<Problem>> {
        let SetParts { mut manifest, pictures, panel, folder } = parts;
        let whole = |problem: Problem| problem.in_file(source.entry.path());
        let mut notices = std::mem::take(&mut manifest.notices);
        let files = folder.as_ref().map(Entry::files).unwrap_or_default();
        notices.extend(pictures.passed_over(&files));

        let mut decoder = Decoder::default();
        let mut decoded = Decoded::new(pictures, &mut decoder).map_err(whole)?;
        let is_ours = decoded.is_named_our_way(&manifest);
        let guess = decoded.name_tiles(&manifest, folder.as_ref(), &mut decoder);
        notices.extend(doubts(&guess, &decoded).into_iter().map(whole));
        decoded.drop_namesakes(&manifest, &guess);
        decoded.shrink_panel(&guess);

        let mut problems = decoded.faults(&manifest, &mut notices);
        let missing = decoded.missing();
        let advised =
            |problem: Problem| whole(problem.remedy(phrase!("add-tiles", tile = missing[0])));
        // Clues are lettered for a set that never had any, but not for one that has lost some.
        if missing.len() > REQUIRED.len() - FEWEST_TILES
            || is_ours && missing.iter().any(|tile| is_clue(tile))
        {
            problems.insert(0, advised(problem!("tiles-missing", missing = missing.join(", "))));
            problems.extend(decoded.list_the_unnamed().map(whole));
        }
        if !problems.is_empty() {
            return Err([problems, notices].concat());
        }
        if !missing.is_empty() {
            notices.push(advised(problem!("plain-tiles", missing = missing.join(", "))));
        }

        let arts = decoded.arts().map(|(name, art)| (name.clone(), art.clone())).collect();
        let mut set = assemble::assemble(&arts, panel, manifest.frame_time).map_err(whole)?;
        let places = decoded.0.into_iter().filter(|(name, _)| is_tile(name) || is_panel_part(name));
        let places = places.filter(|(_, (_, art))| art.is_ok());
        set.places = places.map(|(name, (picture, _))| (name, picture.place)).collect();
        set.fonts = fonts(&files, &mut notices);
        (set.about, set.notices) = (manifest.about, notices);
        Ok(set)
    }
}

impl Decoded {
    pub fn new(pictures: Pictures, decoder: &mut Decoder) -> Result<Self> {
        if pictures.0.len() > MAX_PICTURES {
            return Err(too_large());
        }
        let decode = |(name, picture)| {
            let art = decoder.decode(&picture);
            if decoder.pixels > MAX_PIXELS { Err(too_large()) } else { Ok((name, (picture, art))) }
        };
        pictures.0.into_iter().map(decode).collect::<Result<_>>().map(Self)
    }

    fn arts(&self) -> impl Iterator<Item = (&String, &Art)> {
        self.0.iter().filter_map(|(name, (_, art))| Some((name, art.as_ref().ok()?)))
    }

    fn missing(&self) -> Vec<&'static str> {
        REQUIRED.into_iter().filter(|&tile| !self.0.contains_key(tile)).collect()
    }

    fn is_named_our_way(&self, manifest: &Manifest) -> bool {
        ["b", "f", "m"].iter().any(|&tile| {
            self.0.get(tile).is_some_and(|(picture, _)| picture.place.cut == Cut::Whole)
                && !manifest.maps(tile)
        })
    }

    /// If tiles are missing, looks for them under other names, and then in the folders within.
    pub fn name_tiles(
        &mut self,
        manifest: &Manifest,
        folder: Option<&Entry>,
        decoder: &mut Decoder,
    ) -> TileGuess {
        if self.missing().is_empty() {
            return TileGuess::default();
        }
        let mut wider = self.clone();
        let guess = self.rename(manifest);
        let nested = folder.filter(|_| !self.missing().is_empty()).map(Pictures::nested_in);
        let nested = nested.and_then(|nested| Self::new(nested, decoder).ok());
        let Some(nested) = nested.filter(|nested| !nested.0.is_empty()) else { return guess };
        wider.0.extend(nested.0);
        let wider_guess = wider.rename(manifest);
        if self.missing().len() < REQUIRED.len() && wider.missing().len() >= self.missing().len() {
            return guess;
        }
        *self = wider;
        wider_guess
    }

    /// Moves each picture that is taken for a tile to the tile's name.
    fn rename(&mut self, manifest: &Manifest) -> TileGuess {
        // In another game's set, a number may be anything.
        let is_ours = self.is_named_our_way(manifest);
        let is_number = |name: &str| name.bytes().all(|byte| byte.is_ascii_digit());
        let has_other_names = self.0.keys().any(|name| !is_tile(name) && !is_panel_part(name));
        let is_misnamed = |(name, art): &(&String, &Art)| {
            guess::other_meaning(name, art)
                .is_some_and(|tile| !self.0.contains_key(tile) && (tile == "b" || has_other_names))
        };
        let misnamed: Vec<String> =
            self.arts().filter(is_misnamed).map(|pair| pair.0.clone()).collect();
        let is_settled = |name: &str| {
            manifest.maps(name)
                || is_panel_part(name) && is_ours
                || is_tile(name)
                    && (is_ours || !is_number(name))
                    && misnamed.iter().all(|other| other != name)
        };
        let candidate =
            |(name, art): (&String, _)| NamedPicture::new(name, self.0[name].0.title(), art);
        let (settled, open): (Vec<_>, Vec<_>) = self.arts().partition(|(name, _)| is_settled(name));
        let [settled, open] =
            [settled, open].map(|arts| arts.into_iter().map(candidate).collect::<Vec<_>>());
        let guess = guess::guess(&open, &settled);

        let taken: Vec<_> =
            guess.taken.iter().map(|(tile, name)| (tile.clone(), self.0[name].clone())).collect();
        self.0.retain(|name, _| !guess.taken.values().any(|taken| taken == name));
        // A number that was not taken for its clue is kept, under a name that no tile has.
        let is_stray = |name: &String, (_, art): &mut (_, Result<Art>)| {
            is_number(name) && !is_settled(name) && art.is_ok()
        };
        let strays: Vec<_> = self.0.extract_if(.., is_stray).collect();
        self.0
            .extend(strays.into_iter().map(|(name, picture)| (stray(&name), picture)).chain(taken));
        guess
    }

    /// Among another game's names, a picture of an odd size has a tile's name only by chance.
    fn drop_namesakes(&mut self, manifest: &Manifest, guess: &TileGuess) {
        let size = assemble::usual_size(|tile| self.0.get(tile)?.1.as_ref().ok());
        let is_foreign = !manifest.tiles.is_empty() || !guess.taken.is_empty();
        self.0.retain(|name, (_, art)| {
            let is_meant = REQUIRED.contains(&name.as_str())
                || manifest.maps(name)
                || guess.taken.contains_key(name);
            let is_odd = art.as_ref().is_ok_and(|art| Some(art.size()) != size);
            !(is_foreign && is_tile(name) && is_odd && !is_meant)
        });
    }

    /// Another game's faces and digits may be far larger than the panel, which shrinks coarsely.
    fn shrink_panel(&mut self, guess: &TileGuess) {
        for name in guess.taken.keys().filter(|name| is_panel_part(name)) {
            if let Some((_, Ok(Art::Still(image)))) = self.0.get_mut(name) {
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

fn stray(number: &str) -> String {
    format!("picture-{number}")
}

fn is_clue(tile: &str) -> bool {
    tile.parse().is_ok_and(|number: u8| number > 0)
}

/// A notice for each tile in doubt, and one for all the clues.
fn doubts(guess: &TileGuess, decoded: &Decoded) -> Vec<Problem> {
    let clues: Vec<&str> =
        guess.doubts.keys().map(String::as_str).filter(|tile| is_clue(tile)).collect();
    let notice = |(tile, names): (&String, &Vec<String>)| {
        let picture = |name: &String| decoded.0.get(&stray(name)).or(decoded.0.get(name));
        let files = names.iter().filter_map(picture).map(|(picture, _)| picture.place.to_string());
        let files = files.take(8).map(Phrase::Text);
        let files = files.reduce(|first, second| phrase!("or", first, second))?;
        let cause = match clues.iter().position(|clue| clue == tile) {
            Some(0) => phrase!("clues-in-doubt", clues = clues.join(", "), tile, files),
            Some(_) => return None,
            None => phrase!("tile-in-doubt", tile, files),
        };
        Some(Problem::new(cause).remedy(phrase!("choose-with-import")))
    };
    guess.doubts.iter().filter_map(notice).collect()
}

fn fonts(files: &[Entry], notices: &mut Vec<Problem>) -> BTreeMap<String, Typeface> {
    let read = |file: &Entry| {
        let font = file.text(FONT_LIMIT).and_then(|text| Typeface::from_bdf(&text));
        let font = font.map_err(|problem| notices.push(problem.in_file(file.path()))).ok()?;
        Some((file.id(), font))
    };
    files.iter().filter(|file| file.ending() == "bdf").take(MAX_FONTS).filter_map(read).collect()
}
