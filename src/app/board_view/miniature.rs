//! A board in flat colors, too small for tiles.

use super::BoardView;
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::engine::widgets::{Painter, scaled};
use crate::logic::grid::Cell;
use crate::logic::rules::Board;

/// In pixels, as is the side of a cell that has room for a gap around it.
const LARGEST_CELL: i32 = 24;
const SPACED_CELL: i32 = 4;

pub struct Miniature<'a>(&'a Board);

impl<'a> Miniature<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self(board)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, color: impl Fn(Cell) -> Color) {
        let (board, room) = (self.0, scaled(area, painter.scale));
        let sides = (1..=LARGEST_CELL).rev().map(|side| (side, side));
        let view = BoardView::fitted(board, sides, (room.width, room.height));
        let mut canvas = Canvas::new(view.whole.width, view.whole.height);
        canvas.fill(canvas.bounds(), painter.colors.panel);
        for cell in board.cells() {
            let figure = view.figure(board.size.point(cell));
            figure.fill(&mut canvas, 0, color(cell));
            if view.cell.0 >= SPACED_CELL {
                figure.outline(&mut canvas, 0, 1, Color::BLACK.with_alpha(50));
            }
        }
        painter.image(&canvas.to_image(), area);
    }
}
