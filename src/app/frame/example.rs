//! The picture of a rule's example board.

use super::board::{tag_of, tile_of};
use crate::app::{Example, Model};
use crate::skin::Look;
use crate::sprite::{Canvas, Image};
use crate::ui::{BoardView, CellMark, PICTURE};

/// It is drawn with the set in use, and has the pixels that `PICTURE` has in this window.
pub fn picture_of(example: &Example, model: &Model) -> Image {
    let (game, looks) = (example.game(), model.plugins.looks());
    let (book, scale) = (game.field().book(), model.geometry().regions.scale);
    let (width, height) = looks.skin.tile_size();
    let zoomed = (1..=2 * scale).rev().map(|zoom| (width * zoom, height * zoom));
    let shrunk = (1..height).rev().map(|side| ((width * side / height).max(1), side));
    let room = (PICTURE.0 * scale, PICTURE.1 * scale);
    let view = BoardView::fitted(&book.board, zoomed.chain(shrunk), room);

    let mut canvas = Canvas::new(view.whole.width, view.whole.height);
    canvas.fill(canvas.bounds(), looks.colors.window);
    for cell in book.board.cells() {
        let Some(tile) = tile_of(&game, cell, false) else { continue };
        let look = Look { dyed: book.board.is_dyed(cell), ..tile.into() };
        view.draw_tile(
            &mut canvas,
            book.size().point(cell),
            &looks.skin,
            (look, tag_of(&game, cell)),
        );
    }
    let seen = book.sight(example.clue, game.field().label(example.clue)).cells();
    for (cell, mark) in
        seen.map(|cell| (cell, CellMark::Seen)).chain([(example.clue, CellMark::Cursor)])
    {
        view.draw_mark(&mut canvas, book.size().point(cell), mark, looks.colors.accent);
    }
    canvas.to_image()
}
