//! Explanations and odds, as marks on the board.

use crate::app::{Advice, Odds};
use crate::game::{Cover, Field};
use crate::grid::Cell;
use crate::sprite::Canvas;
use crate::ui::{BoardView, CellMark, OddsMark};

/// A cell that the `advice` marks shows no odds.
pub fn draw_odds(
    canvas: &mut Canvas,
    view: BoardView,
    field: &Field,
    (odds, advice): (&Odds, Option<&Advice>),
    in_color: bool,
) {
    let is_explained = |other: Cell| {
        matches!(advice, Some(Advice::Proof { cell, reason, .. })
            if *cell == other || field.is_mine(other) && reason.leans_on.contains(&other))
    };
    let has_odds = |&cell: &Cell| field.cover(cell).can_open() && !is_explained(cell);
    for point in view.points_in_sight() {
        if let Some(cell) = field.book().board.cell(point).filter(has_odds) {
            let is_unsure = field.cover(cell) == Cover::Unsure;
            OddsMark { chance: odds.chances[cell], is_unsure, in_color }
                .draw(canvas, &view.figure(point));
        }
    }
}

pub fn draw_advice(
    advice: &Advice,
    field: &Field,
    in_color: bool,
    mut mark: impl FnMut(Cell, CellMark),
) {
    let Advice::Proof { cell, is_mine, reason } = advice else { return };
    reason.clues.iter().for_each(|&clue| mark(clue, CellMark::Evidence));
    for &mine in reason.leans_on.iter().filter(|&&other| field.is_mine(other)) {
        mark(mine, CellMark::KnownMine { in_color });
    }
    mark(*cell, if *is_mine { CellMark::ProvedMine } else { CellMark::ProvedSafe });
}
