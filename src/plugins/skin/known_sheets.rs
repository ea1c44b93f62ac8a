//! Files that hold a whole set in an arrangement that another game has fixed.

use super::pictures::{Cut, Pictures, SetPicture};
use crate::base::problem::Result;
use crate::engine::files::Entry;
use crate::engine::sprite::{Color, Drawing, IMAGE_FILE_LIMIT, Image, Rect};

const SKIN_SIZE: (u32, u32) = (144, 122);

/// Each tile of a KMines theme, the id of its own element, and all its layers from the bottom.
const KMINES_TILES: [(&str, &str, &str); 8] = [
    ("b", "cell_up", "cell_up"),
    ("0", "cell_down", "cell_down"),
    ("i", "cell_down", "cell_down"),
    ("f", "flag", "flag"),
    ("u", "question", "question"),
    ("m", "mine", "mine"),
    ("n", "explosion", "explosion mine"),
    ("x", "error", "cell_down mine error"),
];
const KMINES_CLUES: [&str; 8] = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"];

/// Whether a file is a Minesweeper X skin or a KMines theme, whatever it is called.
pub fn is_sheet(file: &Entry) -> bool {
    let is_backup = file.name().ends_with('~') || ["bak", "tmp"].contains(&file.ending().as_str());
    let may_be = Image::is_image_file(&file.head()) || file.ending().starts_with("svg");
    !is_backup && may_be && known_parts(file).is_ok_and(|parts| parts.is_some())
}

/// The parts of a sheet, and the color that it gives the panel, if it does.
type SheetParts = (Pictures, Option<Color>);

/// A sheet of no known kind is left whole, for the guess to cut.
pub(super) fn cut_up(file: &Entry) -> Result<SheetParts> {
    let whole = || (Pictures([("sheet".to_owned(), SetPicture::of_file(file, ""))].into()), None);
    Ok(known_parts(file)?.unwrap_or_else(whole))
}

fn known_parts(file: &Entry) -> Result<Option<SheetParts>> {
    let bytes = file.read(IMAGE_FILE_LIMIT)?;
    let parts = match Image::measure(&bytes) {
        Ok(SKIN_SIZE) => Image::decode(&bytes, SKIN_SIZE.0)
            .map(|sheet| Some((skin_parts(file), Some(sheet.pixel(70, 82).with_alpha(u8::MAX))))),
        Ok(_) => Ok(None),
        Err(_) if file.ending().starts_with("svg") => {
            Drawing::xml(&bytes).map(|xml| kmines_parts(file, &xml).map(|parts| (parts, None)))
        }
        Err(problem) => Err(problem),
    };
    parts.map_err(|problem| problem.in_file(file.path()))
}

fn skin_parts(file: &Entry) -> Pictures {
    let rows = [
        ("", "0 1 2 3 4 5 6 7 8", 16, Rect::new(0, 0, 16, 16)),
        ("", "b i m f x n u w", 16, Rect::new(0, 16, 16, 16)),
        ("digit-", "0 1 2 3 4 5 6 7 8 9 minus", 12, Rect::new(0, 33, 11, 21)),
        ("face-", "calm worried lost won pressed", 27, Rect::new(0, 55, 26, 26)),
    ];
    let mut parts = Pictures::default();
    for (prefix, names, step, first) in rows {
        for (index, name) in (0..).zip(names.split(' ')) {
            let cut = Cut::Area(Rect { x: index * step, ..first });
            parts.0.insert(format!("{prefix}{name}"), SetPicture::of_file(file, "").cut(cut));
        }
    }
    parts
}

fn kmines_parts(file: &Entry, xml: &str) -> Option<Pictures> {
    let has =
        |id: &str| ['"', '\''].iter().any(|quote| xml.contains(&format!("={quote}{id}{quote}")));
    let mut parts = Pictures::default();
    let mut add = |tile: String, id: &str, layers: &str| {
        let layers: Vec<String> = layers.split(' ').map(str::to_owned).collect();
        if layers.iter().all(|id| has(id)) {
            let cut = Cut::Elements { id: id.to_owned(), layers };
            parts.0.insert(tile, SetPicture::of_file(file, "").cut(cut));
        }
    };
    for (tile, id, layers) in KMINES_TILES {
        add(tile.to_owned(), id, layers);
    }
    for (number, word) in (1..).zip(KMINES_CLUES) {
        let id = format!("arabic{word}");
        add(format!("{number}"), &id, &id);
    }
    parts.0.contains_key("b").then_some(parts)
}
