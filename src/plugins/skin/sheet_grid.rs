//! The grid by which a sheet is cut into tiles.

use super::shades;
use crate::engine::sprite::{Art, Color, Image, Rect};

const SIDES: std::ops::RangeInclusive<i32> = 8..=512;
const USUAL_SIDE: i32 = 16;
/// The margins and gaps that are tried.
const SPACINGS: [(i32, i32); 6] = [(0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2)];
const FEWEST_CELLS: i32 = 9;
const MAX_CELLS: usize = 4096;
/// How many pixels along each side are compared.
const PROBES: i32 = 16;
/// How far the colors of a gap may differ.
const PLAIN: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetGrid {
    pub cell: (i32, i32),
    /// The top left corner of the first cell.
    pub start: (i32, i32),
    pub gap: (i32, i32),
}

impl SheetGrid {
    /// A first try, among the grids of square cells that fill the sheet exactly. Tiles share their
    /// rims, while a wrong grid cuts through what is drawn on them, so the grid whose cells have the
    /// most alike rims is taken. A sheet with other things on it is left to the player.
    pub fn guess(sheet: &Art) -> Self {
        let (size, image) = (sheet.size(), sheet.fitted(sheet.size()));
        let square =
            |side, start, gap| Self { cell: (side, side), start: (start, start), gap: (gap, gap) };
        let grids = SIDES.flat_map(|side| SPACINGS.map(|(start, gap)| square(side, start, gap)));
        let rated: Vec<(Self, u32)> = grids
            .filter(|grid| grid.fills(size) && grid.has_plain_gaps(&image))
            .map(|grid| (grid, grid.unlikeness(&image)))
            .collect();
        // Four tiles together share their rims too, so the finest of the near best is taken.
        let best = rated.iter().map(|&(_, unlikeness)| unlikeness).min().unwrap_or(0);
        let usual =
            Self { cell: (USUAL_SIDE.min(size.0), USUAL_SIDE.min(size.1)), ..square(0, 0, 0) };
        rated.iter().find(|pair| pair.1 <= best + best / 6).map_or(usual, |pair| pair.0)
    }

    fn fills(self, (width, height): (i32, i32)) -> bool {
        let (columns, rows) = self.count((width, height));
        let span = |count: i32| 2 * self.start.0 + count * (self.cell.0 + self.gap.0) - self.gap.0;
        (span(columns), span(rows)) == (width, height) && columns * rows >= FEWEST_CELLS
    }

    /// Whether what lies between the first cells is of one color, and so no part of the tiles.
    fn has_plain_gaps(self, sheet: &Image) -> bool {
        let (x, y) = (self.start.0 + self.cell.0, self.start.1 + self.cell.1);
        let upright = Rect::new(x, 0, self.gap.0, sheet.height()).points();
        let level = Rect::new(0, y, sheet.width(), self.gap.1).points();
        let points = upright.chain(level).filter(|&(x, y)| x < sheet.width() && y < sheet.height());
        let mut colors = points.map(|(x, y)| sheet.pixel(x, y).over(Color::BLACK));
        let first = colors.next().unwrap_or(Color::BLACK);
        colors.all(|color| shades::distance(color, first) <= PLAIN)
    }

    /// How much the rim of a cell differs from that of the next, on average.
    fn unlikeness(self, sheet: &Image) -> u32 {
        let (cells, last) = (self.cells(sheet.size()).collect::<Vec<_>>(), self.cell.0 - 1);
        let rim = (0..PROBES).map(|probe| probe * last / (PROBES - 1));
        let rim = rim.flat_map(|at| [(at, 0), (0, at), (at, last), (last, at)]);
        let color = |cell: Rect, (x, y)| sheet.pixel(cell.x + x, cell.y + y).over(Color::BLACK);
        let apart = |pair: &[Rect]| -> u32 {
            let distance = |at| shades::distance(color(pair[0], at), color(pair[1], at));
            rim.clone().map(distance).map(u32::from).sum()
        };
        cells.windows(2).map(apart).sum::<u32>() / (cells.len() - 1) as u32
    }

    /// How many whole cells a sheet of this size has across and down.
    pub fn count(self, (width, height): (i32, i32)) -> (i32, i32) {
        let Self { cell, start, gap } = self;
        let along = |room: i32, cell: i32, gap: i32| ((room + gap) / (cell + gap)).max(0);
        (along(width - start.0, cell.0, gap.0), along(height - start.1, cell.1, gap.1))
    }

    /// The cells, row by row.
    pub fn cells(self, size: (i32, i32)) -> impl Iterator<Item = Rect> {
        let (Self { cell, start, gap }, (columns, rows)) = (self, self.count(size));
        let first = Rect::new(start.0, start.1, cell.0, cell.1);
        let at = move |(x, y)| first.moved(x * (cell.0 + gap.0), y * (cell.1 + gap.1));
        Rect::new(0, 0, columns, rows).points().map(at).take(MAX_CELLS)
    }
}
