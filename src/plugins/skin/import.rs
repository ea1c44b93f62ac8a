//! What the import dialog works on: all the pictures of a set, and which of them is each tile.

use std::collections::BTreeMap;

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value};

use super::adapt::adapt;
use super::decoded::Decoded;
use super::pictures::{Cut, Decoder, PicturePlace};
use super::set::{FEWEST_TILES, REQUIRED};
use super::{GraphicsSet, SetSource, assemble};
use crate::base::problem::{Problem, Result};
use crate::engine::files::{Entry, folded};
use crate::engine::sprite::{Art, Image};

/// The longer side of the tiles of a sample.
const SAMPLE_SIDE: i32 = 64;

/// The place of each tile's picture, by the tile's name.
pub type TileChoices = BTreeMap<String, PicturePlace>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub id: String,
    /// Each file or sprite that can be read, under the name that a manifest would give it.
    pub pictures: Vec<(String, Art)>,
    /// The pictures that the game takes for the tiles now.
    pub choices: TileChoices,
    /// Whether the pictures are another game's, which no older manifest has mapped.
    pub is_foreign: bool,
}

impl Import {
    pub fn open(source: &SetSource) -> Result<Self> {
        let in_source = |problem: Problem| problem.in_file(source.entry.path());
        let decoded = Decoded::new(source.all_pictures()?, &mut Decoder::default());
        let (mut pictures, mut fault) = (Vec::new(), None);
        for (picture, art) in decoded.map_err(in_source)?.0.into_values() {
            match art {
                Ok(art) => pictures.push((picture.place.name, art)),
                Err(problem) => fault = Some(problem),
            }
        }
        if pictures.is_empty() {
            return Err(fault.unwrap_or(in_source(problem!("no-pictures"))));
        }
        // So that `10` comes after `9`.
        pictures.sort_by_cached_key(|(name, _)| {
            let letters = name.to_lowercase().replace(|sign: char| sign.is_ascii_digit(), "");
            (letters, name.chars().filter(char::is_ascii_digit).count(), name.clone())
        });
        let set = GraphicsSet::load(source).ok();
        let is_foreign = set.as_ref().is_none_or(|set| set.is_guessed)
            || source.parts().is_ok_and(|parts| parts.manifest.is_imported);
        let choices = set.map(|set| set.places).unwrap_or_default();
        Ok(Self { id: source.id.clone(), pictures, choices, is_foreign })
    }

    pub fn art(&self, place: &PicturePlace) -> Option<Art> {
        let (_, art) = self.pictures.iter().find(|pair| folded(&pair.0) == folded(&place.name))?;
        place.cut.of(art).ok()
    }

    /// The set that the choices would make, with small tiles.
    pub fn sample(&self) -> Result<GraphicsSet> {
        let chosen = |(tile, place): (&String, _)| Some((tile.clone(), self.art(place)?));
        let mut arts = self.choices.iter().filter_map(chosen).collect();
        if self.is_foreign {
            adapt(&mut arts);
        }
        for art in arts.values_mut() {
            *art = Art::Still(art.fitted(Image::capped(art.size(), SAMPLE_SIDE)));
        }
        assemble::assemble(&arts, None, None)
    }
}

/// Whether enough is chosen to make a set.
pub fn check(choices: &TileChoices) -> Result<()> {
    if REQUIRED.iter().filter(|&&tile| choices.contains_key(tile)).count() < FEWEST_TILES {
        return Err(problem!("too-few-tiles"));
    }
    Ok(())
}

/// The files of `source` that the choices use, each with its path from the set's folder.
pub fn files_used(source: &SetSource, choices: &TileChoices) -> Result<BTreeMap<String, Entry>> {
    let is_used = |name: &str| choices.values().any(|place| folded(&place.name) == folded(name));
    let used =
        source.all_pictures()?.0.into_values().filter(|picture| is_used(&picture.place.name));
    Ok(used.map(|picture| (picture.file_name(), picture.file)).collect())
}

/// The text of a `set.toml`, with the choices as its `[tiles]` and all else as it was.
pub fn manifest_with(manifest: &str, import: &Import) -> Result<String> {
    let mut document: DocumentMut = manifest.parse().map_err(|error: toml_edit::TomlError| {
        Problem::outside(error.message()).remedy(phrase!("mend-set"))
    })?;
    document.retain(|key, _| !["tiles", "imported"].contains(&&*key.to_lowercase()));
    if import.is_foreign {
        document["imported"] = toml_edit::value(true);
    }
    let pair = |a: i32, b: i32| Value::from(Array::from_iter([i64::from(a), i64::from(b)]));
    let entry = |PicturePlace { name, cut }: &PicturePlace| {
        let details = match cut {
            Cut::Whole => return Value::from(name),
            Cut::Area(area) => {
                vec![("at", pair(area.x, area.y)), ("size", pair(area.width, area.height))]
            }
            Cut::Elements { id, layers } if layers.len() == 1 => vec![("id", id.into())],
            Cut::Elements { layers, .. } => vec![("id", Array::from_iter(layers).into())],
        };
        InlineTable::from_iter([("file", Value::from(name))].into_iter().chain(details)).into()
    };
    let tiles = import.choices.iter().map(|(tile, place)| (tile.as_str(), entry(place)));
    document["tiles"] = Item::Table(Table::from_iter(tiles));
    Ok(document.to_string())
}
