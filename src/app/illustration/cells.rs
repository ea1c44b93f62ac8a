//! Draws the cells of a game that is only a picture.

use crate::app::board_view::{
    BoardView, CellMark, Taken, TotalsView, draw_label_on_cover, draw_signs, draw_sprite,
    is_marked_clueless, kind_mark, label_on_cover, tag_of, tile_of,
};
use crate::app::context::Looks;
use crate::engine::sprite::Canvas;
use crate::logic::game::{Cover, Game};
use crate::logic::grid::{Cell, Point};
use crate::plugins::script::ShownCell;
use crate::plugins::skin::{Tile, TileLook};

/// A theme that fails here leaves its tiles plain. It is reported where it is in use.
pub fn draw_cells(
    canvas: &mut Canvas,
    view: BoardView,
    game: &Game,
    looks: &Looks,
    shows_clues: bool,
) {
    let book = game.field().book();
    let shown = |x, y| {
        let cell = book.board.cell(Point::new(x, y))?;
        let tile = match tile_of(game, cell, false)? {
            Tile::Label(_) if !shows_clues => Tile::Empty,
            tile => tile,
        };
        Some(ShownCell { kind: None, tile, dyed: book.board.is_dyed(cell) })
    };
    let styles = looks.theme.styles(view.points_in_sight().count(), shown);
    for point in view.points_in_sight() {
        let Some((ShownCell { tile, dyed, .. }, cell)) =
            shown(point.x, point.y).zip(book.board.cell(point))
        else {
            continue;
        };
        let sprite =
            (tile == Tile::Flag && shows_clues).then(|| sprite_under(game, cell)).flatten();
        if let Some(sprite) = sprite.and_then(|name| looks.skin.sprite(name)) {
            view.draw_tile(canvas, point, &looks.skin, (Tile::Empty.into(), ""));
            draw_sprite(canvas, sprite, view.area(point), u8::MAX);
            continue;
        }
        let on_cover =
            label_on_cover(game, cell).filter(|_| shows_clues).map(|label| (label, tile.clone()));
        let tile = if on_cover.is_some() { Tile::Covered } else { tile };
        let look = TileLook {
            dyed,
            style: styles.at(point.x, point.y).unwrap_or_default(),
            ..tile.into()
        };
        view.draw_tile(
            canvas,
            point,
            &looks.skin,
            (look, if shows_clues && on_cover.is_none() { tag_of(game, cell) } else { "" }),
        );
        if let Some((label, tile)) = on_cover {
            draw_label_on_cover(canvas, &view.figure(point), (label, false), tile, &looks.skin);
        }
        if shows_clues && is_marked_clueless(game, cell) {
            view.draw_mark(canvas, point, CellMark::Clueless, looks.colors.accent);
        }
        if let Some(kind) = kind_mark(game, cell, false) {
            draw_signs(canvas, &view.figure(point), &[kind], Taken::default(), &looks.colors);
        }
    }
    let has_print = |cell| {
        game.field().cover(cell) == Cover::Open
            || shows_clues && label_on_cover(game, cell).is_some()
    };
    TotalsView { view, book }.draw_regions(canvas, has_print, true);
}

/// The sprite of the kind of mine that lies in a cell, which tells more of a game than a flag does.
fn sprite_under(game: &Game, cell: Cell) -> Option<&str> {
    let kind = game.field().deal()?.mines.kind(cell)?;
    game.field().book().mine_kinds.all()[usize::from(kind)].sprite.as_deref()
}
