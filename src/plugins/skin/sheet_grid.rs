//! The grid by which a sheet is cut into tiles.

use crate::engine::sprite::Rect;

const MAX_CELLS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetGrid {
    pub cell: (i32, i32),
    /// The top left corner of the first cell.
    pub start: (i32, i32),
    pub gap: (i32, i32),
}

impl SheetGrid {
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
