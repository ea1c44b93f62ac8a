//! Reading the board off the screen. The tests play with a set whose every tile is one flat color,
//! so a frame tells where the board is and what each cell shows, whatever the layout.

use std::fs::{self, File};
use std::path::Path;

/// Each tile's file name, and its sign as `pennant play` prints it.
const TILES: [(&str, char); 16] = [
    ("b", '.'),
    ("f", 'F'),
    ("r", 'F'),
    ("i", 'i'),
    ("m", '*'),
    ("n", '!'),
    ("x", 'X'),
    ("0", '0'),
    ("1", '1'),
    ("2", '2'),
    ("3", '3'),
    ("4", '4'),
    ("5", '5'),
    ("6", '6'),
    ("7", '7'),
    ("8", '8'),
];
const TILE_SIDE: u32 = 16;
const RED: u8 = 201;
/// The greens are low, so that the smooth edge of a letter does not pass for a tile.
const GREEN_STEP: u8 = 4;

pub type Rgb = [u8; 3];

/// The blue of a flat set, which tells one set from another. The green tells the tile.
#[derive(Clone, Copy)]
pub struct Shade(pub u8);

impl Shade {
    pub const USUAL: Self = Self(77);

    pub fn of_covered_cell(self) -> Rgb {
        self.of_tile(0)
    }

    fn of_tile(self, index: usize) -> Rgb {
        [RED, GREEN_STEP * index as u8, self.0]
    }
}

fn sign([red, green, _]: Rgb) -> Option<char> {
    let tile = TILES.get(usize::from(green / GREEN_STEP));
    tile.filter(|_| red == RED && green % GREEN_STEP == 0).map(|tile| tile.1)
}

pub fn paint_set(folder: &Path, shade: Shade) {
    fs::create_dir_all(folder).unwrap();
    for (index, (name, _)) in TILES.iter().enumerate() {
        paint_tile(&folder.join(format!("{name}.png")), shade.of_tile(index));
    }
    // Faces that the game made up would have the covered tile's color.
    for mood in ["calm", "worried", "pressed", "won", "lost"] {
        paint_tile(&folder.join(format!("face-{mood}.png")), [128; 3]);
    }
}

pub fn paint_tile(path: &Path, color: Rgb) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), TILE_SIDE, TILE_SIDE);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = color.repeat((TILE_SIDE * TILE_SIDE) as usize);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
}

pub struct Frame {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Frame {
    pub fn has(&self, color: Rgb) -> bool {
        self.pixels.contains(&color)
    }

    /// The middle of each cell, row by row. Nothing, unless a board of this shape is in view.
    pub fn cells(&self, (columns, rows): (usize, usize)) -> Option<Vec<Vec<(usize, usize)>>> {
        let first = self.pixels.iter().position(|&pixel| sign(pixel).is_some())?;
        let last = self.pixels.iter().rposition(|&pixel| sign(pixel).is_some())?;
        let (top, bottom) = (first / self.width, last / self.width + 1);
        // The cursor's outline may hide a corner, but not the whole of an edge.
        let has_tile = |x: &usize| (top..bottom).any(|y| sign(self.at(*x, y)).is_some());
        let (left, right) = ((0..self.width).find(has_tile)?, (0..self.width).rfind(has_tile)? + 1);
        let side = (right - left) / columns;
        let middle = |x, y| (left + x * side + side / 2, top + y * side + side / 2);
        ((right - left, bottom - top) == (columns * side, rows * side))
            .then(|| (0..rows).map(|y| (0..columns).map(|x| middle(x, y)).collect()).collect())
    }

    /// A line of signs for each row.
    pub fn board(&self, size: (usize, usize)) -> Option<Vec<String>> {
        // A replay's pointer or its trail may hide the middle.
        let cell = |&(x, y): &(usize, usize)| {
            [(0, 0), (5, 2), (2, 5)]
                .into_iter()
                .find_map(|(left, up)| sign(self.at(x - left, y - up)))
        };
        let line = |row: &Vec<_>| row.iter().map(cell).collect();
        self.cells(size)?.iter().map(line).collect()
    }

    fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }
}
