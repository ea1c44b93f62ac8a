//! `set.toml` and `pack.toml`. Keys match in any case; an unknown one is only a notice.

use std::ops::RangeInclusive;
use std::time::Duration;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::about::one_line;
use super::{About, Cut};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text;
use crate::engine::files::{Entry, folded};
use crate::engine::sprite::{MAX_IMAGE_SIDE, Rect};

/// What a manifest is called, and the keys that it may have.
pub(super) struct Schema {
    pub file_name: &'static str,
    keys: &'static [&'static str],
}

pub(super) const SET: Schema = Schema {
    file_name: "set.toml",
    keys: &["name", "help", "author", "license", "frame_ms", "imported", "tiles"],
};
pub(super) const PACK: Schema = Schema {
    file_name: "pack.toml",
    keys: &["name", "help", "author", "license", "inherits", "sounds"],
};

const PART_KEYS: [&str; 4] = ["file", "at", "size", "id"];

/// A name that a manifest gives, and that may turn out to be wrong.
#[derive(Clone)]
pub(super) struct Reference {
    pub name: String,
    file: Entry,
    line: usize,
}

impl Reference {
    pub fn blame(&self, problem: Problem) -> Problem {
        problem.in_file(self.file.path()).at_line(self.line)
    }
}

#[derive(Default)]
pub(super) struct Manifest {
    pub about: About,
    pub frame_time: Option<Duration>,
    /// Tiles, each with the file or sprite that stands for it, and the part of that.
    pub tiles: Vec<(String, Reference, Cut)>,
    /// The tiles are another game's, and all of them are in `tiles`.
    pub is_imported: bool,
    pub inherits: Option<Reference>,
    /// Sounds, each with the files that it takes by turns.
    pub sounds: Vec<(String, Vec<Reference>)>,
    pub notices: Vec<Problem>,
}

impl Manifest {
    /// The manifest of a folder; an empty one if it has none.
    pub fn read(folder: &Entry, schema: &Schema) -> Result<Self> {
        let mut manifest = Self::default();
        let Some(file) = folder.child(schema.file_name) else { return Ok(manifest) };
        let text = file.text(text::TOML_LIMIT)?;
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let source = ManifestFile { file, line_ends };
        let table = DeTable::parse(&text).map_err(|error| {
            let problem = Problem::outside(error.message()).remedy(phrase!("write-manifest"));
            let offset = error.span().map_or(0, |span| span.start);
            text::name_lookalike(&text, source.blame(offset, problem))
        })?;
        for (key, value) in table.get_ref() {
            let name = key.get_ref().to_lowercase();
            if schema.keys.contains(&name.as_str()) {
                manifest.take(&name, value, &source)?;
            } else if manifest.notices.len() < 20 {
                let problem =
                    problem!("unknown-key", key = excerpt(&name)).suggest(&name, schema.keys);
                manifest.notices.push(source.blame(key.span().start, problem));
            }
        }
        Ok(manifest)
    }

    pub fn maps(&self, tile: &str) -> bool {
        self.tiles.iter().any(|(mapped, ..)| mapped == tile)
    }

    fn take(&mut self, key: &str, value: &Spanned<DeValue>, source: &ManifestFile) -> Result<()> {
        let blame = |problem| source.blame(value.span().start, problem);
        match key {
            "name" => self.about.name = one_line(&source.text(key, value)?.name),
            "author" => self.about.author = one_line(&source.text(key, value)?.name),
            "license" => self.about.license = one_line(&source.text(key, value)?.name),
            "help" => {
                self.notices.extend(self.about.set_help(&source.text(key, value)?.name).map(blame))
            }
            "inherits" => self.inherits = Some(source.text(key, value)?),
            "sounds" => {
                let wrong = || blame(problem!("sounds-not-table"));
                for (sound, files) in value.get_ref().as_table().ok_or_else(wrong)? {
                    let sound = folded(sound.get_ref());
                    let files = as_list(files).iter().map(|file| source.text(&sound, file));
                    self.sounds.push((sound.clone(), files.collect::<Result<_>>()?));
                }
            }
            "imported" => {
                let wrong = || blame(problem!("imported-not-boolean"));
                self.is_imported = value.get_ref().as_bool().ok_or_else(wrong)?;
            }
            "frame_ms" => {
                let time = whole(value, 1..=10_000).ok_or_else(|| blame(problem!("frame-time")))?;
                self.frame_time = Some(Duration::from_millis(time));
            }
            _ => {
                let wrong = || blame(problem!("tiles-not-table"));
                self.take_tiles("", value.get_ref().as_table().ok_or_else(wrong)?, source)?;
            }
        }
        Ok(())
    }

    fn take_tiles(&mut self, prefix: &str, table: &DeTable, source: &ManifestFile) -> Result<()> {
        for (key, value) in table {
            let tile = format!("{prefix}{}", folded(key.get_ref()));
            match value.get_ref().as_table() {
                Some(part) if part.keys().any(|key| is_part_key(key.get_ref())) => {
                    let (file, cut) = source.part(&tile, part, value.span().start)?;
                    self.tiles.push((tile, file, cut));
                }
                // TOML reads a frame's name, such as `n.1`, as a key within a table.
                Some(frames) => self.take_tiles(&format!("{tile}."), frames, source)?,
                None => self.tiles.push((tile.clone(), source.text(&tile, value)?, Cut::Whole)),
            }
        }
        Ok(())
    }
}

fn whole(value: &Spanned<DeValue>, range: RangeInclusive<u64>) -> Option<u64> {
    let digits = value.get_ref().as_integer()?;
    let number = u64::from_str_radix(digits.as_str(), digits.radix()).ok()?;
    range.contains(&number).then_some(number)
}

/// The items of a list. Any other value is a list of one.
fn as_list<'a, 'text>(value: &'a Spanned<DeValue<'text>>) -> &'a [Spanned<DeValue<'text>>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list)
}

fn is_part_key(key: &str) -> bool {
    PART_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key))
}

struct ManifestFile {
    file: Entry,
    line_ends: Vec<usize>,
}

impl ManifestFile {
    fn line(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn blame(&self, offset: usize, problem: Problem) -> Problem {
        problem.in_file(self.file.path()).at_line(self.line(offset))
    }

    /// Reads `{ file = "sheet.png", at = [0, 16], size = [16, 16] }` or `{ file = "a.svg", id = "flag" }`.
    fn part(&self, tile: &str, table: &DeTable, offset: usize) -> Result<(Reference, Cut)> {
        let wrong =
            |fault: Phrase| self.blame(offset, problem!("tile-part", tile = excerpt(tile), fault));
        if let Some(key) = table.keys().map(Spanned::get_ref).find(|key| !is_part_key(key)) {
            return Err(wrong(phrase!("part-key", key = excerpt(key))));
        }
        let [file, at, size, id] = PART_KEYS.map(|name| {
            Some(table.iter().find(|(key, _)| key.get_ref().eq_ignore_ascii_case(name))?.1)
        });
        let pair = |name: &str, value: &Spanned<DeValue>, least: u64| {
            let number = |value| whole(value, least..=MAX_IMAGE_SIDE.into());
            match as_list(value).iter().map(number).collect::<Vec<_>>()[..] {
                [Some(first), Some(second)] => Ok((first as i32, second as i32)),
                _ => Err(wrong(phrase!("part-pair", least, most = MAX_IMAGE_SIDE, name))),
            }
        };
        let cut = match (at, size, id) {
            (None, None, None) => Cut::Whole,
            (_, Some(size), None) => {
                let (x, y) = at.map_or(Ok((0, 0)), |at| pair("at", at, 0))?;
                let (width, height) = pair("size", size, 1)?;
                Cut::Area(Rect::new(x, y, width, height))
            }
            (None, None, Some(id)) => {
                let ids = as_list(id).iter().take(16).map(|id| Ok(self.text("id", id)?.name));
                let layers: Vec<String> = ids.collect::<Result<_>>()?;
                let id = layers.last().cloned().ok_or_else(|| wrong(phrase!("part-empty-id")))?;
                Cut::Elements { id, layers }
            }
            (_, None, None) => return Err(wrong(phrase!("part-without-size"))),
            _ => return Err(wrong(phrase!("part-id-and-area"))),
        };
        Ok((self.text("file", file.ok_or_else(|| wrong(phrase!("part-without-file")))?)?, cut))
    }

    fn text(&self, key: &str, value: &Spanned<DeValue>) -> Result<Reference> {
        let offset = value.span().start;
        let wrong = || self.blame(offset, problem!("must-be-text", key = excerpt(key)));
        let name = value.get_ref().as_str().ok_or_else(wrong)?.trim().to_owned();
        Ok(Reference { name, file: self.file.clone(), line: self.line(offset) })
    }
}
