//! The moves that carry out a decision.

use crate::logic::dealer::{DealKind, FirstClick};
use crate::logic::game::{Cover, Game, Move};
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::Rulebook;
use crate::store::Settings;

/// A sure opening is largest a little way in from a corner.
const INSET: i32 = 3;

/// Where the first click is only safe, the cell that sees least is the likeliest to open more.
pub fn first_move(game: &Game, settings: &Settings) -> Option<Move> {
    let book = game.field().book();
    let will_open =
        settings.deal_kind() != DealKind::Random || settings.first_click == FirstClick::Opening;
    let middle = book.size().point(book.board.center()?);
    let inset = book.board.cell(Point::new(middle.x.min(INSET), middle.y.min(INSET)));
    let cell = inset.filter(|_| will_open && game.field().deal().is_none());
    let sight = |&cell: &Cell| book.neighbors(cell).cells().len().wrapping_sub(1);
    move_toward(game, (cell.or_else(|| book.board.cells().min_by_key(sight))?, false))
}

/// The next move towards flagging a mine or opening a safe cell. Nothing, once that is done.
pub fn move_toward(game: &Game, (cell, is_mine): (Cell, bool)) -> Option<Move> {
    let at = game.field().book().size().point(cell);
    match game.field().cover(cell) {
        Cover::Flag if !is_mine => Some(Move::Flag(at)),
        cover if cover.can_open() => Some(if is_mine { Move::Flag(at) } else { Move::Open(at) }),
        _ => None,
    }
}

/// More than any game takes, unless the rule's hooks keep undoing the moves.
pub fn most_moves(book: &Rulebook) -> usize {
    8 * book.size().area()
}
