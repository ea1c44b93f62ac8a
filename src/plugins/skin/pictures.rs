//! The named pictures that a set's files hold, before any is decoded.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::PathBuf;

use itertools::Itertools;

use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::files::{Entry, composed, folded};
use crate::engine::sprite::riscos::{self, Sprite};
use crate::engine::sprite::{Art, IMAGE_FILE_LIMIT, MAX_IMAGE_SIDE, Rect};

/// How Bang! ends the name of each tile, after its family and an underscore.
const BANG_NAMES: [(&str, &str); 8] = [
    ("unknown", "b"),
    ("blank", "0"),
    ("bomb", "m"),
    ("duff", "n"),
    ("right", "r"),
    ("wrong", "x"),
    ("mark1", "f"),
    ("mark2", "u"),
];
/// Of two files with one name, the one whose ending is later here is used.
const ENDINGS: [&str; 8] = ["apng", "jpeg", "jpg", "svgz", "svg", "gif", "bmp", "png"];
/// The most pictures and folders that are looked for within a set's folder.
const MOST_NESTED: usize = 4096;
/// Formats of pictures that are not read.
const OTHER_ENDINGS: &str = "ase aseprite avif dds emf eps exr heic icns ico iff jxl kra lbm \
    ora pbm pcx pgm pnm ppm psd qoi tga tif tiff webp wmf xbm xcf xpm";

/// Where a picture is within its set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PicturePlace {
    /// A file's path from the set's folder, or the name of a RISC OS sprite.
    pub name: String,
    pub cut: Cut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cut {
    Whole,
    Area(Rect),
    /// Elements of an SVG, by their ids from the bottom up. `id` is the one that it is known by.
    Elements {
        id: String,
        layers: Vec<String>,
    },
}

impl Cut {
    pub(super) fn of(&self, art: &Art) -> Result<Art> {
        match self {
            Self::Whole => Ok(art.clone()),
            Self::Area(area) => art.crop(*area),
            Self::Elements { layers, .. } => art.elements(layers),
        }
    }
}

impl PicturePlace {
    /// Whether it is a whole file or sprite of this name, with any ending.
    pub fn is_named(&self, name: &str) -> bool {
        let title = self.name.rsplit_once('.').map_or(&*self.name, |(title, _)| title);
        self.cut == Cut::Whole && title.eq_ignore_ascii_case(name)
    }
}

impl fmt::Display for PicturePlace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = &self.name;
        match &self.cut {
            Cut::Whole => write!(out, "{name}"),
            Cut::Area(Rect { x, y, width, height }) => {
                write!(out, "{name}@{x},{y},{width},{height}")
            }
            Cut::Elements { id, .. } => write!(out, "{name}#{id}"),
        }
    }
}

#[derive(Clone)]
pub(super) struct SetPicture {
    pub file: Entry,
    pub place: PicturePlace,
    /// Which sprite, if the file is a RISC OS sprite file.
    sprite: Option<Sprite>,
    /// A sprite of a Bang! family takes its palette from another.
    palette_of: Option<Sprite>,
}

impl SetPicture {
    /// `folder` leads from the set's folder to the file's, and ends in a slash unless it is empty.
    pub fn of_file(file: &Entry, folder: &str) -> Self {
        let name = composed(&format!("{folder}{}", file.file_name()));
        let place = PicturePlace { name, cut: Cut::Whole };
        Self { file: file.clone(), place, sprite: None, palette_of: None }
    }

    pub fn cut(mut self, cut: Cut) -> Self {
        self.place.cut = cut;
        self
    }

    /// Its name as written, without a file's ending.
    pub fn title(&self) -> &str {
        let name = &self.place.name;
        name.rsplit_once('.').filter(|_| self.sprite.is_none()).map_or(name, |(title, _)| title)
    }

    /// The path of its file from the set's folder.
    pub fn file_name(&self) -> String {
        let of_file = || Self::of_file(&self.file, "").place.name;
        if self.sprite.is_some() { of_file() } else { self.place.name.clone() }
    }

    pub fn blame(&self, problem: Problem) -> Problem {
        let cause = match &self.sprite {
            Some(sprite) => phrase!("in-sprite", name = sprite.name, cause = problem.cause),
            None => problem.cause,
        };
        Problem { cause, ..problem }.in_file(self.file.path())
    }
}

/// Decodes pictures, and each sheet only once however many tiles are cut from it.
#[derive(Default)]
pub(super) struct Decoder {
    sheets: BTreeMap<PathBuf, Result<Art>>,
    /// All that it has decoded. A drawing also counts a pixel for each byte of its file.
    pub pixels: i64,
}

impl Decoder {
    pub fn decode(&mut self, picture: &SetPicture) -> Result<Art> {
        let mut read = || {
            let bytes = picture.file.read(IMAGE_FILE_LIMIT)?;
            let art = Art::decode(&bytes, MAX_IMAGE_SIDE)?;
            self.pixels += if matches!(art, Art::Drawing(_)) { bytes.len() as i64 } else { 0 };
            Ok(art)
        };
        let whole = match &picture.sprite {
            Some(sprite) => {
                sprite.decode(picture.palette_of.as_ref(), MAX_IMAGE_SIDE).map(Art::Still)
            }
            None if picture.place.cut == Cut::Whole => read(),
            None => match self.sheets.get(picture.file.path()) {
                Some(sheet) => sheet.clone(),
                None => {
                    let sheet = read();
                    self.pixels += sheet.as_ref().map_or(0, Art::pixels);
                    self.sheets.entry(picture.file.path().to_owned()).or_insert(sheet).clone()
                }
            },
        };
        let art = whole.and_then(|art| picture.place.cut.of(&art));
        self.pixels += art.as_ref().map_or(0, Art::pixels);
        art.map_err(|problem| picture.blame(problem))
    }
}

/// Pictures by their names in lowercase.
#[derive(Clone, Default)]
pub(super) struct Pictures(pub BTreeMap<String, SetPicture>);

impl Pictures {
    /// How many folders down a set's pictures may lie.
    pub const DEEPEST: usize = 3;

    /// Of two pictures with one name, an image file wins over a sprite.
    pub fn gather(files: &[Entry]) -> Result<Self> {
        let mut pictures = Self::default();
        for file in files.iter().filter(|file| is_sprite_file(file)) {
            let sprites = riscos::sprites(file.read(IMAGE_FILE_LIMIT)?)
                .map_err(|problem| problem.in_file(file.path()))?;
            for sprite in sprites {
                let place = PicturePlace { name: sprite.name.clone(), cut: Cut::Whole };
                let name = sprite.name.to_lowercase();
                let picture =
                    SetPicture { place, sprite: Some(sprite), ..SetPicture::of_file(file, "") };
                pictures.0.insert(name, picture);
            }
        }
        pictures.add_images(files, "");
        Ok(pictures)
    }

    /// The images in the folders within `folder`, under names such as `numbers/1`.
    pub fn nested_in(folder: &Entry, depth: usize) -> Self {
        let mut pictures = Self::default();
        let mut level = vec![(String::new(), folder.folders().collect::<Vec<_>>())];
        for _ in 0..depth {
            for (path, folders) in std::mem::take(&mut level) {
                for inner in folders.iter().filter(|inner| inner.lies_within(folder)) {
                    if pictures.0.len() + level.len() > MOST_NESTED {
                        return pictures;
                    }
                    let path = format!("{path}{}/", inner.title());
                    let (folders, files): (Vec<_>, Vec<_>) =
                        inner.children().into_iter().partition(Entry::is_folder);
                    pictures.add_images(&files, &path);
                    level.push((path, folders));
                }
            }
        }
        pictures
    }

    fn add_images(&mut self, files: &[Entry], folder: &str) {
        let rank = |file: &Entry| {
            let ending = file.ending();
            ENDINGS.iter().position(|&known| known == ending)
        };
        let mut images: Vec<_> =
            files.iter().filter_map(|file| Some((rank(file)?, file))).collect();
        images.sort_by_key(|&(rank, _)| rank);
        for (_, file) in images {
            self.0.insert(folder.to_lowercase() + &file.id(), SetPicture::of_file(file, folder));
        }
    }

    /// The file within `folder`, or the sprite, that a manifest names.
    pub fn find(&self, name: &str, folder: &Entry) -> Result<SetPicture> {
        let outside = || problem!("outside-set", name = excerpt(name));
        let steps = || name.split(['/', '\\']).filter(|step| *step != ".");
        if name.starts_with(['/', '\\']) || steps().any(|step| step == ".." || step.ends_with(':'))
        {
            return Err(outside());
        }
        let file = steps().try_fold(folder.clone(), |folder, step| folder.child(step));
        let file = file.filter(|file| !file.is_folder() && !is_sprite_file(file));
        let within: String =
            steps().take(steps().count().max(1) - 1).flat_map(|step| [step, "/"]).collect();
        let file = file.map(|file| SetPicture::of_file(&file, &within));
        let is_whole_file =
            |picture: &SetPicture| picture.sprite.is_none() && picture.place.cut == Cut::Whole;
        match file.or_else(|| self.0.get(&folded(name)).cloned()) {
            Some(found) if is_whole_file(&found) && !found.file.lies_within(folder) => {
                Err(outside())
            }
            Some(picture) => Ok(picture),
            None => Err(problem!("not-in-set", name = excerpt(name))
                .suggest(name.trim_end_matches(".png"), self.0.keys().take(60))),
        }
    }

    /// The families of Bang!, known by endings that no other game uses.
    pub fn families(&self) -> BTreeSet<&str> {
        let split = self.0.keys().filter_map(|name| name.rsplit_once('_'));
        split.filter(|(_, part)| ["mark1", "duff"].contains(part)).map(|pair| pair.0).collect()
    }

    /// One Bang! family, under our names.
    pub fn family(&self, family: &str) -> Self {
        let prefix = format!("{family}_");
        let palette =
            self.0.get(&format!("{prefix}unknown")).and_then(|cover| cover.sprite.as_ref());
        let members = self.0.range(prefix.clone()..).map_while(|(name, picture)| {
            let part = name.strip_prefix(&prefix)?;
            let renamed = BANG_NAMES.iter().find(|(theirs, _)| *theirs == part);
            let tile = renamed.map_or(part, |(_, ours)| ours);
            Some((tile.to_owned(), SetPicture { palette_of: palette.cloned(), ..picture.clone() }))
        });
        Self(members.collect())
    }

    /// A notice for each picture among `files` that is passed over for its format. One that was
    /// also saved in a format that is read, as an editor's own file is, needs none.
    pub fn passed_over(&self, files: &[Entry]) -> Vec<Problem> {
        let is_unread = |file: &&Entry| {
            OTHER_ENDINGS.split(' ').contains(&file.ending().as_str())
                && !self.0.contains_key(&file.id())
        };
        let notice =
            |file: &Entry| problem!("ending-not-read", ending = file.ending()).in_file(file.path());
        files.iter().filter(is_unread).take(60).map(notice).collect()
    }
}

pub(super) fn is_sprite_file(file: &Entry) -> bool {
    match file.ending().as_str() {
        "ff9" | "spr" => true,
        "" => riscos::is_sprite_file(&file.head()),
        _ => false,
    }
}

pub fn is_image(file: &Entry) -> bool {
    ENDINGS.contains(&file.ending().as_str())
}
