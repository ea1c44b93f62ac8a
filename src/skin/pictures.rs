//! The named pictures that a set's files hold, before any is decoded, and the names that other
//! games gave them.

use std::collections::{BTreeMap, BTreeSet};

use super::Entry;
use crate::problem::{Problem, Result, excerpt};
use crate::sprite::riscos::{self, Sprite};
use crate::sprite::{Color, IMAGE_FILE_LIMIT, Image, Rect};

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
const SHEET_SIZE: (i32, i32) = (144, 122);

#[derive(Clone)]
pub(super) enum Picture {
    File(Entry),
    /// A sprite of a RISC OS file. One of a Bang! family takes its palette from another.
    Sprite {
        file: Entry,
        sprite: Sprite,
        palette_of: Option<Sprite>,
    },
    /// A part of a skin's sheet.
    Part {
        file: Entry,
        image: Image,
    },
}

impl Picture {
    pub fn decode(&self, max_side: u32) -> Result<Image> {
        let image = match self {
            Self::File(file) => Image::decode(&file.read(IMAGE_FILE_LIMIT)?, max_side),
            Self::Sprite { sprite, palette_of, .. } => sprite.decode(palette_of.as_ref(), max_side),
            Self::Part { image, .. } => Ok(image.clone()),
        };
        image.map_err(|problem| self.blame(problem))
    }

    pub fn blame(&self, problem: Problem) -> Problem {
        match self {
            Self::File(file) | Self::Part { file, .. } => problem.in_file(file.path()),
            Self::Sprite { file, sprite, .. } => {
                Problem { cause: format!("sprite `{}` {}", sprite.name, problem.cause), ..problem }
                    .in_file(file.path())
            }
        }
    }
}

/// Pictures by their names in lowercase.
#[derive(Clone, Default)]
pub(super) struct Pictures(pub BTreeMap<String, Picture>);

impl Pictures {
    /// Of two pictures with one name, an image file wins over a sprite, and a PNG over a BMP.
    pub fn gather(files: &[Entry]) -> Result<Self> {
        let mut pictures = BTreeMap::new();
        for file in files.iter().filter(|file| is_sprite_file(file)) {
            let sprites = riscos::sprites(file.read(IMAGE_FILE_LIMIT)?)
                .map_err(|problem| problem.in_file(file.path()))?;
            for sprite in sprites {
                let name = sprite.name.to_lowercase();
                pictures
                    .insert(name, Picture::Sprite { file: file.clone(), sprite, palette_of: None });
            }
        }
        for ending in ["bmp", "png"] {
            let images = files.iter().filter(|file| file.ending() == ending);
            pictures.extend(images.map(|file| (file.id(), Picture::File(file.clone()))));
        }
        Ok(Self(pictures))
    }

    /// The file within `folder`, or the sprite, that a manifest names.
    pub fn find(&self, name: &str, folder: &Entry) -> Result<Picture> {
        let outside = || {
            Problem::new(format!("`{}` is outside the set's folder", excerpt(name)))
                .remedy("copy it into the folder")
        };
        let steps = || name.split(['/', '\\']).filter(|step| *step != ".");
        if name.starts_with(['/', '\\']) || steps().any(|step| step == ".." || step.ends_with(':'))
        {
            return Err(outside());
        }
        let file = steps().try_fold(folder.clone(), |folder, step| folder.child(step));
        let file =
            file.filter(|file| !file.is_folder() && !is_sprite_file(file)).map(Picture::File);
        match file.or_else(|| self.0.get(&name.to_lowercase()).cloned()) {
            Some(Picture::File(file)) if !file.lies_within(folder) => Err(outside()),
            Some(picture) => Ok(picture),
            None => Err(Problem::new(format!("the set has no file or sprite `{}`", excerpt(name)))
                .suggest(name.trim_end_matches(".png"), self.0.keys().take(60))),
        }
    }

    pub fn families(&self) -> BTreeSet<&str> {
        let split = self.0.keys().filter_map(|name| name.rsplit_once('_'));
        split
            .filter(|(_, part)| ["unknown", "mark1", "duff"].contains(part))
            .map(|(family, _)| family)
            .collect()
    }

    /// One Bang! family, under our names.
    pub fn family(&self, family: &str) -> Self {
        let prefix = format!("{family}_");
        let palette = match self.0.get(&format!("{prefix}unknown")) {
            Some(Picture::Sprite { sprite, .. }) => Some(sprite),
            _ => None,
        };
        let members = self.0.range(prefix.clone()..).map_while(|(name, picture)| {
            let part = name.strip_prefix(&prefix)?;
            let tile = BANG_NAMES
                .iter()
                .find(|(theirs, _)| *theirs == part)
                .map_or(part, |(_, ours)| ours);
            let mut picture = picture.clone();
            if let Picture::Sprite { palette_of, .. } = &mut picture {
                *palette_of = palette.cloned();
            }
            Some((tile.to_owned(), picture))
        });
        Self(members.collect())
    }

    /// The parts of a Minesweeper X skin, and the color that it gives the panel.
    pub fn from_sheet(file: &Entry) -> Result<(Self, Color)> {
        let sheet = read_sheet(file)?;
        let rows = [
            ("", "0 1 2 3 4 5 6 7 8", 16, Rect::new(0, 0, 16, 16)),
            ("", "b i m f x n u w", 16, Rect::new(0, 16, 16, 16)),
            ("digit-", "0 1 2 3 4 5 6 7 8 9 minus", 12, Rect::new(0, 33, 11, 21)),
            ("face-", "calm worried lost won pressed", 27, Rect::new(0, 55, 26, 26)),
        ];
        let mut parts = BTreeMap::new();
        for (prefix, names, step, first) in rows {
            for (index, name) in (0..).zip(names.split(' ')) {
                let image = sheet.crop(Rect { x: index * step, ..first });
                parts
                    .insert(format!("{prefix}{name}"), Picture::Part { file: file.clone(), image });
            }
        }
        Ok((Self(parts), sheet.pixel(70, 82).with_alpha(u8::MAX)))
    }
}

pub(super) fn read_sheet(file: &Entry) -> Result<Image> {
    let bytes = file.read(IMAGE_FILE_LIMIT)?;
    let sheet = Image::measure(&bytes).and_then(|(width, height)| {
        if (width, height) == (SHEET_SIZE.0 as u32, SHEET_SIZE.1 as u32) {
            return Image::decode(&bytes, width);
        }
        Err(Problem::new(format!(
            "is {width}x{height} pixels, but a Minesweeper X skin is 144x122"
        ))
        .remedy("single tiles belong together in a folder"))
    });
    sheet.map_err(|problem| problem.in_file(file.path()))
}

pub(super) fn is_sprite_file(file: &Entry) -> bool {
    match file.ending().as_str() {
        "ff9" | "spr" => true,
        "" => riscos::is_sprite_file(&file.head()),
        _ => false,
    }
}

pub fn is_image(file: &Entry) -> bool {
    matches!(file.ending().as_str(), "png" | "bmp")
}
