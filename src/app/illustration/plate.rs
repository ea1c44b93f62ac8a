//! The picture of a rule's example board.

use super::cells::draw_cells;
use super::example::Example;
use crate::app::board_view::{BoardView, Caption, CellMark, Gutters, TotalsView, board_extent};
use crate::app::context::Looks;
use crate::engine::sprite::{Canvas, Image, Rect, Scale};
use crate::engine::widgets::PICTURE;

/// It is drawn with the set in use, and has the pixels that `PICTURE` has at this scale.
pub fn picture_of(example: &Example, looks: &Looks, scale: Scale) -> Image {
    let game = example.game();
    let book = game.field().book();
    let (width, height) = looks.skin.tile_size();
    let zoomed = (1..=2 * scale).rev().map(|zoom| (width * zoom, height * zoom));
    let shrunk = (1..height).rev().map(|side| ((width * side / height).max(1), side));
    let room = (PICTURE.0 * scale, PICTURE.1 * scale);
    let gutters = Gutters::of(book);
    let leaves_gutters = |&cell: &(i32, i32)| {
        let inside = gutters.inside(Rect::new(0, 0, room.0, room.1), cell);
        let (width, height) = board_extent(&book.board, cell);
        width <= inside.width && height <= inside.height
    };
    let alone = BoardView::fitted(&book.board, zoomed.chain(shrunk).filter(leaves_gutters), room);
    let ((x, y), (beside, above)) = (gutters.before(alone.cell), gutters.size(alone.cell));
    let view = BoardView::new(&book.board, alone.cell, Rect { x, y, ..alone.whole }, (0, 0));

    let mut canvas = Canvas::new(view.whole.width + beside, view.whole.height + above);
    canvas.fill(canvas.bounds(), looks.colors.window);
    draw_cells(&mut canvas, view, &game, looks, true);
    let totals = TotalsView { view, book };
    let seen = book.sight(example.clue, game.field().label(example.clue)).cells();
    for (cell, mark) in
        seen.map(|cell| (cell, CellMark::Seen)).chain([(example.clue, CellMark::Cursor)])
    {
        view.draw_mark(&mut canvas, book.size().point(cell), mark, looks.colors.accent);
    }
    for place in totals.places() {
        let text = game.total(place.number).map(|label| book.totals.get(place.number).text(label));
        let caption = Caption { text: text.unwrap_or_default(), is_dim: false, mark: None };
        totals.draw_caption(&mut canvas, place, caption, looks.colors);
    }
    canvas.to_image()
}
