//! The pictures of a set, decoded but not yet made into tiles.

use std::collections::BTreeMap;

use super::assemble::too_large;
use super::guess;
use super::manifest::Manifest;
use super::pictures::{Cut, Decoder, Pictures, SetPicture};
use super::set::{MAX_PICTURES, MAX_PIXELS, REQUIRED};
use crate::base::problem::Result;
use crate::engine::sprite::Art;

/// Pictures by name, each with what it decodes to.
#[derive(Clone, Default)]
pub(super) struct Decoded(pub BTreeMap<String, (SetPicture, Result<Art>)>);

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

    pub fn arts(&self) -> impl Iterator<Item = (&String, &Art)> {
        self.0.iter().filter_map(|(name, (_, art))| Some((name, art.as_ref().ok()?)))
    }

    pub fn missing(&self) -> Vec<&'static str> {
        REQUIRED.into_iter().filter(|&tile| !self.0.contains_key(tile)).collect()
    }

    pub fn is_named_our_way(&self, manifest: &Manifest) -> bool {
        let is_there = |tile: &&str| {
            self.0.get(*tile).is_some_and(|(picture, _)| picture.place.cut == Cut::Whole)
                && !manifest.maps(tile)
        };
        match ["b", "f", "m"].into_iter().filter(is_there).collect::<Vec<_>>()[..] {
            [] => false,
            [only] => !self.has_rival(only),
            _ => true,
        }
    }

    /// Whether another picture is named as this tile, as `cover` is beside a letter `b`.
    pub fn has_rival(&self, tile: &str) -> bool {
        self.0.keys().any(|name| name != tile && guess::is_name_of(tile, name))
    }

    /// Whether neither its names nor its manifest say which picture is which tile.
    pub fn is_foreign(&self, manifest: &Manifest) -> bool {
        let is_cut = self.0.values().any(|(picture, _)| picture.place.cut != Cut::Whole);
        manifest.tiles.is_empty() && !is_cut && !self.is_named_our_way(manifest)
    }
}
