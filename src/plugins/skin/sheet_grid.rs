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
    /// The grid with the narrowest gaps that has these among its cells, or else the first of them.
    pub fn through(cells: &[Rect]) -> Option<Self> {
        let first = cells.first()?;
        let along = |side: i32, at: fn(&Rect) -> i32| {
            let fits =
                |gap: &i32| cells.iter().all(|cell| (at(cell) - at(first)) % (side + gap) == 0);
            let gap = (0..=side).find(fits).unwrap_or(0);
            (at(first) % (side + gap), gap)
        };
        let (across, down) =
            (along(first.width, |cell| cell.x), along(first.height, |cell| cell.y));
        Some(Self {
            cell: (first.width, first.height),
            start: (across.0, down.0),
            gap: (across.1, down.1),
        })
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
