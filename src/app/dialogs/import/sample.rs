//! The tiles as the choices so far would make them: in a row, and on a small board.

use std::sync::Arc;

use crate::engine::sprite::{Canvas, Color, Image, Rect};
use crate::engine::widgets::{Colors, Gallery, LINE};
use crate::plugins::skin::import::Import;
use crate::plugins::skin::{Skin, Tile, TileMode};

/// In the order in which they are asked for, each with the message that names it.
pub const TILES: [(&str, &str); 16] = [
    ("b", "import-covered"),
    ("f", "import-flag"),
    ("m", "import-mine"),
    ("0", "import-empty"),
    ("1", "import-clue"),
    ("2", "import-clue"),
    ("3", "import-clue"),
    ("4", "import-clue"),
    ("5", "import-clue"),
    ("6", "import-clue"),
    ("7", "import-clue"),
    ("8", "import-clue"),
    ("n", "import-exploded"),
    ("x", "import-wrong-flag"),
    ("u", "import-unsure"),
    ("i", "import-pressed"),
];
const BOARD: [&str; 5] = ["001fb", "112bi", "m23ub", "456xb", "78nfb"];
const ROW_SIDE: i32 = 19;
const BOARD_SIDE: i32 = 24;
/// The room for a tile that has its name below it.
const NAMED: (i32, i32) = (42, BOARD_SIDE);

#[derive(Default)]
pub struct Sample {
    /// Those that have no picture yet are faint.
    row: Vec<Image>,
    pub board: Option<Image>,
}

impl Sample {
    pub fn of(import: &Import) -> Self {
        let Ok(set) = import.sample() else { return Self::default() };
        let skin = Skin::new(Arc::new(set), Colors::default(), TileMode::Main);
        let examples = Tile::examples();
        let baked = |name: &str, side| {
            let tile = examples.iter().find(|tile| tile.name() == name).unwrap_or(&Tile::Covered);
            skin.tile(&tile.clone().into(), Image::capped(skin.tile_size(), side))
        };
        let shown = |(name, _): (&str, _)| match baked(name, BOARD_SIDE) {
            tile if import.choices.contains_key(name) => tile,
            tile => tile.map(|color: Color| color.with_alpha(90)),
        };
        let row = TILES.map(shown).to_vec();

        let (width, height) = Image::capped(skin.tile_size(), BOARD_SIDE);
        let cells = Rect::new(0, 0, BOARD[0].len() as i32, BOARD.len() as i32);
        let mut board = Canvas::new(cells.width * width, cells.height * height);
        for (x, y) in cells.points() {
            let name = &BOARD[y as usize][x as usize..][..1];
            board.blit(&baked(name, BOARD_SIDE), x * width, y * height);
        }
        Self { row, board: Some(board.to_image()) }
    }

    pub fn row(&self, current: usize) -> Gallery {
        let size = (ROW_SIDE, ROW_SIDE);
        Gallery {
            pictures: self
                .row
                .iter()
                .map(|tile| tile.scaled(Image::capped(tile.size(), ROW_SIDE)))
                .collect(),
            size,
            columns: TILES.len(),
            height: Gallery::pitch(size).1 + 8,
            chosen: Some(current),
            cursor: current,
            beside: None,
            captions: Vec::new(),
        }
    }

    /// These tiles in two rows, each with its caption.
    pub fn named(&self, tiles: Vec<(&str, String)>, current: usize) -> Gallery {
        let picture = |(name, _): &(&str, String)| {
            self.row.get(TILES.iter().position(|(other, _)| other == name)?).cloned()
        };
        Gallery {
            pictures: tiles.iter().filter_map(picture).collect(),
            size: NAMED,
            columns: tiles.len() / 2,
            height: 2 * (Gallery::pitch(NAMED).1 + LINE) + 6,
            chosen: Some(current),
            cursor: current,
            beside: None,
            captions: tiles.into_iter().map(|(_, caption)| caption).collect(),
        }
    }
}
