//! Sheets and strips, which are cut with no help.

use std::collections::BTreeMap;

use super::Home;
use super::guessing::{shipped, taken};
use crate::engine::sprite::tests::solid;
use crate::engine::sprite::{Color, Image};
use crate::plugins::skin::GraphicsSet;

const PAPER: Color = Color::hex(0xff00ff);
const DIGITS: &str = "1 2 3 4 5 6 7 8 9 0 minus";

/// A sheet that is being laid out, and the place of each picture on it.
struct Sheet {
    name: &'static str,
    image: Image,
    places: BTreeMap<String, String>,
}

impl Sheet {
    fn new(name: &'static str, (width, height): (i32, i32), paper: Color) -> Self {
        Self { name, image: solid(width, height, paper), places: BTreeMap::new() }
    }

    /// A dash leaves a cell empty.
    fn row(
        &mut self,
        art: &GraphicsSet,
        prefix: &str,
        names: &str,
        (left, y): (i32, i32),
        gap: i32,
    ) {
        for (column, name) in (0..).zip(names.split(' ')).filter(|(_, name)| *name != "-") {
            let name = format!("{prefix}{name}");
            let (width, height) = art.images[&name].size();
            let x = left + column * (width + gap);
            self.image = self.image.patched(&art.images[&name], x, y);
            self.places.insert(name, format!("{}@{x},{y},{width},{height}", self.name));
        }
    }
}

fn assert_cut_right(sheets: Vec<Sheet>, what: &str) {
    let home = Home::new();
    for sheet in &sheets {
        home.paint(&format!("graphics/other/{}", sheet.name), &sheet.image);
    }
    let places: BTreeMap<_, _> = sheets.into_iter().flat_map(|sheet| sheet.places).collect();
    assert_eq!(taken(&home.load().unwrap()), places, "{what}");
}

#[test]
fn a_sheet_is_cut_in_any_order_with_its_margin_gaps_and_empty_cells() {
    let layouts = [
        ("gray", "1 2 3 4/5 6 7 8/0 b f x/u m n -", 0, 0),
        ("classic", "b/f/m/8/7/6/5/4/3/2/1/0", 0, 0),
        ("large", "m f b 0 1 2/3 4 5 6 7 8", 1, 1),
        ("gray", "0 1 2 3 4 5 6 7 8 b m f", 0, 2),
        ("classic", "- 1 - - 8 -/- 2 - - 7 -/- 3 - - 6 -/- 4 - - 5 -/b - f 0 m -", 0, 0),
    ];
    for (art, rows, margin, gap) in layouts {
        let (art, rows) = (shipped(art), rows.split('/').collect::<Vec<_>>());
        let pitch = art.tile_size().0 + gap;
        let span = |count: usize| 2 * margin + count as i32 * pitch - gap;
        let size = (span(rows[0].split(' ').count()), span(rows.len()));
        let mut sheet = Sheet::new("art.png", size, if gap > 0 { PAPER } else { Color::CLEAR });
        for (row, names) in (0..).zip(&rows) {
            sheet.row(&art, "", names, (margin, margin + row * pitch), gap);
        }
        assert_cut_right(vec![sheet], rows[0]);
    }
}

#[test]
fn strips_of_clues_tiles_digits_and_faces_are_cut_as_files_and_as_rows_of_one_sheet() {
    let art = shipped("gray");
    let strips = [
        ("a.png", "digit-", DIGITS, "digit-0"),
        ("c.png", "face-", "calm pressed worried won lost", "face-calm"),
        ("d.png", "", "b 0 f u m n x", "b"),
        ("e.png", "", "1 2 3 4 5 6 7 8", "b"),
    ];
    let (mut files, mut whole, mut top) = (Vec::new(), Sheet::new("art.png", (211, 113), PAPER), 0);
    for (file, prefix, names, first) in strips {
        let (width, height) = art.images[first].size();
        let mut strip = Sheet::new(file, (width * names.split(' ').count() as i32, height), PAPER);
        strip.row(&art, prefix, names, (0, 0), 0);
        files.push(strip);
        whole.row(&art, prefix, names, (0, top), 1);
        top += height + 3;
    }
    assert_cut_right(files, "files");
    assert_cut_right(vec![whole], "rows");
}
