//! The room that totals take beside the board.

use crate::engine::sprite::Rect;
use crate::logic::rules::{Rulebook, Total, TotalPlace};

/// Lengths here are in sixteenths of a cell.
const CELL: i32 = 16;
/// It is left free for the theme's frame.
pub const GAP: i32 = 8;
/// From one number of a list to the next.
pub const STEP: i32 = 10;
/// Two labels of diagonals, one behind the other.
const FOR_DIAGONALS: i32 = 37;
pub const SWATCH: i32 = 30;

/// The room for the totals of rows, left of the board; of columns, above it; of diagonals, on the other
/// sides; and of colors, at the far right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gutters {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
    /// The part of `right` that is for the colors.
    legend: i32,
}

/// The rows or the columns of one entry of `totals`.
pub struct Band<'a> {
    pub first: u32,
    pub totals: &'a [Total],
    /// Its distance from the board, and its width.
    pub reach: (i32, i32),
}

impl Gutters {
    pub fn of(book: &Rulebook) -> Self {
        let mut gutters = Self::default();
        for Band { totals, reach: (near, width), .. } in bands(book) {
            let is_row = matches!(totals[0].place, TotalPlace::Row(_));
            *if is_row { &mut gutters.left } else { &mut gutters.top } = near + width;
        }
        let is_diagonal = |total: &&Total| matches!(total.place, TotalPlace::Diagonal(..));
        let numbers = book.totals.all.iter().filter(is_diagonal).map(|total| total.label_extent.0);
        if let Some(numbers) = numbers.max() {
            let room = FOR_DIAGONALS + STEP * (numbers as i32 - 1);
            let one = room - FOR_DIAGONALS * 3 / 10;
            gutters = Self { top: gutters.top.max(one), right: room, bottom: one, ..gutters };
        }
        let colors = colored(book).count() as i32;
        if colors > 0 {
            gutters.legend = GAP + SWATCH * ((colors - 1) / legend_rows(book) + 1);
            gutters.right += gutters.legend;
        }
        gutters
    }

    /// What it takes left of the board, and above it.
    pub fn before(self, cell: (i32, i32)) -> (i32, i32) {
        (pixels(self.left, cell.0), pixels(self.top, cell.1))
    }

    /// What it adds to the board's width and height.
    pub fn size(self, cell: (i32, i32)) -> (i32, i32) {
        let (left, top) = self.before(cell);
        (left + pixels(self.right, cell.0), top + pixels(self.bottom, cell.1))
    }

    /// What is left of a room for the board itself.
    pub fn inside(self, room: Rect, cell: (i32, i32)) -> Rect {
        let ((left, top), (width, height)) = (self.before(cell), self.size(cell));
        Rect::new(room.x + left, room.y + top, room.width - width, room.height - height)
    }

    /// A board's area together with its gutters.
    pub(super) fn around(self, board: Rect, cell: (i32, i32)) -> Rect {
        let ((left, top), (width, height)) = (self.before(cell), self.size(cell));
        Rect::new(board.x - left, board.y - top, board.width + width, board.height + height)
    }

    /// How far right of the board the colors begin.
    pub(super) fn legend_start(self) -> i32 {
        self.right - self.legend + GAP
    }
}

pub fn pixels(sixteenths: i32, side: i32) -> i32 {
    sixteenths * side / CELL
}

/// The room for one number of a total's label, along its line.
pub fn step_of(total: &Total) -> i32 {
    match (total.place, total.label_extent) {
        (TotalPlace::Row(_), (1, characters)) => CELL.max(5 * characters as i32),
        (_, (1, _)) => CELL,
        _ => STEP,
    }
}

/// Each further band lies beyond those before it.
pub fn bands(book: &Rulebook) -> impl Iterator<Item = Band<'_>> {
    let follows = |one: &Total, next: &Total| match (one.place, next.place) {
        (TotalPlace::Row(one), TotalPlace::Row(next))
        | (TotalPlace::Column(one), TotalPlace::Column(next)) => one < next,
        (TotalPlace::Row(_) | TotalPlace::Column(_), _)
        | (_, TotalPlace::Row(_) | TotalPlace::Column(_)) => false,
        _ => true,
    };
    let (mut next, mut taken) = (0, [GAP; 2]);
    book.totals.all.chunk_by(follows).filter_map(move |totals| {
        let first = next;
        next += totals.len() as u32;
        let side = match totals[0].place {
            TotalPlace::Row(_) => &mut taken[0],
            TotalPlace::Column(_) => &mut taken[1],
            _ => return None,
        };
        let widths = totals.iter().map(|total| step_of(total) * total.label_extent.0 as i32);
        let reach = (*side, widths.max().unwrap_or(0));
        *side += reach.1;
        Some(Band { first, totals, reach })
    })
}

/// The numbers of the totals that have a color.
pub fn colored(book: &Rulebook) -> impl Iterator<Item = u32> {
    let is_colored =
        |&number: &u32| matches!(book.totals.get(number).place, TotalPlace::Colored(_));
    book.totals.numbers().filter(is_colored)
}

/// The colors in one column of the legend.
pub fn legend_rows(book: &Rulebook) -> i32 {
    (book.size().height() as i32).clamp(3, 10)
}
