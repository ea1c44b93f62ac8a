//! Gives the pictures of another game's set the names of the tiles that they are taken for.

use std::collections::BTreeMap;

use super::decoded::Decoded;
use super::guess::{self, Candidate, Guesser, Origin};
use super::manifest::Manifest;
use super::pictures::{Cut, Decoder, Pictures, SetPicture};
use super::set::{MAX_PICTURES, MAX_PIXELS, is_panel_part, is_tile};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::engine::files::Entry;
use crate::engine::sprite::Art;

#[derive(Default)]
pub(super) struct Naming {
    /// The tiles, faces and digits that were guessed.
    pub guessed: Vec<String>,
    /// A notice for each tile in doubt.
    pub doubts: Vec<Problem>,
}

impl Decoded {
    /// If tiles are missing, looks for them under other names, then in the folders within, and then
    /// in sheets.
    pub fn name_tiles(
        &mut self,
        manifest: &Manifest,
        folder: Option<&Entry>,
        decoder: &mut Decoder,
    ) -> Naming {
        if manifest.is_imported {
            self.set_aside(|name| {
                is_tile(name) && !manifest.maps(name) && (name.len() == 1 || is_number(name))
            });
        }
        if manifest.is_imported || self.missing().is_empty() {
            return Naming::default();
        }
        let settled = self.settled(manifest);
        let candidate =
            |all: &Self, name: &String, art: &Art| Candidate::new(name, all.0[name].0.title(), art);
        let candidates = |is_settled: bool| {
            let arts = self.arts().filter(|(name, _)| settled.contains(name) == is_settled);
            arts.map(|(name, art)| candidate(self, name, art)).collect::<Vec<_>>()
        };
        let mut guesser = Guesser::new(candidates(true));
        guesser.offer(candidates(false));
        let nested = folder.filter(|_| !guesser.is_whole()).map(|folder| nested(folder, decoder));
        let nested = nested.unwrap_or_default();
        guesser.offer(nested.arts().map(|(name, art)| candidate(&nested, name, art)));
        if !guesser.is_whole() && self.is_foreign(manifest) {
            guesser.cut_sheets();
        }
        let guess = guesser.finish();

        let part = |Origin { key, area }: &Origin| -> (SetPicture, Result<Art>) {
            let (picture, art) = self.0.get(key).unwrap_or_else(|| &nested.0[key]).clone();
            let Some(area) = *area else { return (picture, art) };
            (picture.cut(Cut::Area(area)), art.and_then(|art| art.crop(area)))
        };
        let doubt = |(tile, origins): (&String, &Vec<Origin>)| {
            let files = origins.iter().map(|origin| Phrase::Text(part(origin).0.place.to_string()));
            let files = files.reduce(|first, second| phrase!("or", first, second))?;
            Some(problem!("tile-in-doubt", tile, files).remedy(phrase!("choose-with-import")))
        };
        let doubts = guess.doubts.iter().filter_map(doubt).collect();
        let taken: BTreeMap<_, _> =
            guess.taken.iter().map(|(tile, origin)| (tile.clone(), part(origin))).collect();
        self.0.retain(|name, _| guess.taken.values().all(|taken| taken.key != *name));
        self.set_aside(|name| is_tile(name) && !settled.iter().any(|other| other == name));
        self.0.extend(taken);
        Naming { guessed: guess.taken.into_keys().collect(), doubts }
    }

    /// The pictures that are the tiles which they are named as. In another game's set, a number may
    /// be anything.
    fn settled(&self, manifest: &Manifest) -> Vec<String> {
        let is_ours = self.is_named_our_way(manifest);
        let has_other_names = self.0.keys().any(|name| !is_tile(name) && !is_panel_part(name));
        let is_misnamed = |name: &str, art: &Art| {
            guess::other_meaning(name, art)
                .is_some_and(|tile| !self.0.contains_key(tile) && (tile == "b" || has_other_names))
        };
        let is_settled = |&(name, art): &(&String, &Art)| {
            manifest.maps(name)
                || self.0[name].0.place.cut != Cut::Whole
                || is_panel_part(name) && is_ours
                || is_tile(name)
                    && (is_ours || !is_number(name))
                    && !is_misnamed(name, art)
                    && (is_ours || name.len() > 1 || !self.has_rival(name))
        };
        self.arts().filter(is_settled).map(|(name, _)| name.clone()).collect()
    }

    /// Keeps these pictures under names that no tile has.
    fn set_aside(&mut self, is_stray: impl Fn(&str) -> bool) {
        let strays: Vec<_> =
            self.0.extract_if(.., |name, (_, art)| is_stray(name) && art.is_ok()).collect();
        self.0
            .extend(strays.into_iter().map(|(name, picture)| (format!("picture-{name}"), picture)));
    }
}

/// The pictures in the folders within, the nearest first, as far as a set has room for them.
fn nested(folder: &Entry, decoder: &mut Decoder) -> Decoded {
    let mut pictures: Vec<_> =
        Pictures::nested_in(folder, Pictures::DEEPEST).0.into_iter().collect();
    pictures.sort_by_key(|(name, _)| name.matches('/').count());
    let decode = |(name, picture)| {
        let art = decoder.decode(&picture);
        (decoder.pixels <= MAX_PIXELS).then_some((name, (picture, art)))
    };
    Decoded(pictures.into_iter().take(MAX_PICTURES).map_while(decode).collect())
}

fn is_number(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_digit())
}
