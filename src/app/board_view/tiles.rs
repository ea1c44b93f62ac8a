//! Which tile and which marks show a cell of a game.

use super::Sign;
use crate::logic::game::{Cover, Game, Look};
use crate::logic::grid::Cell;
use crate::logic::rules::Label;
use crate::plugins::skin::Tile;

pub fn tile_of(game: &Game, cell: Cell, shows_mines: bool) -> Option<Tile> {
    let book = game.field().book();
    Some(match game.look(cell, shows_mines) {
        Look::Absent => return None,
        Look::Covered => Tile::Covered,
        Look::Flag => Tile::Flag,
        Look::Unsure => Tile::Unsure,
        Look::Veiled | Look::Clueless => Tile::Empty,
        Look::Clue(label)
            if book.is_empty_label(cell, label) && book.label(label).as_str() == "0" =>
        {
            Tile::Empty
        }
        Look::Clue(label) => Tile::Label(book.label(label).text().to_owned()),
        Look::Mine => Tile::Mine,
        Look::Spared if game.has_goal() => Tile::Mine,
        Look::Exploded | Look::Spared => Tile::Exploded,
        Look::RightFlag => Tile::RightFlag,
        Look::WrongFlag => Tile::WrongFlag,
    })
}

/// Whether a cell is marked as one whose label is left out. Where no open cell has one, none is.
pub fn is_marked_clueless(game: &Game, cell: Cell) -> bool {
    game.look(cell, false) == Look::Clueless && game.field().book().has_open_labels()
}

/// The label that a cell shows while it is not open.
pub fn label_on_cover(game: &Game, cell: Cell) -> Option<&Label> {
    let label = game.label_in_view(cell).filter(|_| game.field().cover(cell) != Cover::Open)?;
    Some(game.field().book().label(label))
}

pub fn tag_of(game: &Game, cell: Cell) -> &str {
    game.field().label(cell).map_or("", |label| game.field().book().label(label).mark())
}

/// The kind of a cell's flag or mine, where there are several.
pub fn kind_mark(game: &Game, cell: Cell, shows_mines: bool) -> Option<Sign> {
    let sign = game.field().book().mine_kinds.sign(game.kind_shown(cell, shows_mines)?);
    Some(Sign::Kind { number: sign, is_so: true })
}

/// The name of the sprite for a cell's mine, or for the kind that its flag stands for.
pub fn kind_sprite(game: &Game, cell: Cell, shows_mines: bool) -> Option<&str> {
    let kinds = game.field().book().mine_kinds.all();
    kinds.iter().any(|kind| kind.sprite.is_some()).then_some(())?;
    let kind = game.mine_shown(cell, shows_mines).or(game.kind_shown(cell, shows_mines))?;
    kinds[usize::from(kind)].sprite.as_deref()
}
