//! Makes a board that shows what an edited rule does.

use std::sync::Arc;

use super::boards::{Choices, load_rule};
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::engine::lua::Source;
use crate::logic::dealer::{self, Deal, DealKind, Request};
use crate::logic::game::{Cover, Game, Move};
use crate::logic::grid::{Point, Size};
use crate::logic::rules::Layout;

/// So that the mines stay where they are from one edit to the next.
const SEED: u64 = 1;

pub struct Remixed {
    /// It has no deal, if the rule's scripts deal their own boards.
    pub setup: Setup,
    /// They open enough of it to see its clues.
    pub moves: Vec<Move>,
}

/// The mines and the open cells of a game.
#[derive(Clone)]
pub struct BoardSoFar {
    size: Size,
    mines: Layout,
    open: Vec<Point>,
}

impl BoardSoFar {
    /// Nothing, if no cell is open.
    pub fn of(game: &Game) -> Option<Self> {
        let (field, size) = (game.field(), game.field().book().size());
        let open = field.book().board.cells().filter(|&cell| field.cover(cell) == Cover::Open);
        let open: Vec<Point> = open.map(|cell| size.point(cell)).collect();
        let mines = field.deal().filter(|_| !open.is_empty())?.mines.clone();
        Some(Self { size, mines, open })
    }

    /// Nothing, if the rule does not allow those mines.
    fn under(self, fresh: &Setup, progress: &Progress) -> Option<(Deal, Vec<Point>)> {
        let (book, Self { size, mines, open }) = (&*fresh.book, self);
        let is_plain = |mine| book.board.has(mine) && mines.kind(mine) == Some(0);
        let suits = (size, mines.mines().count()) == (book.size(), book.mines as usize)
            && !book.mine_kinds.are_several()
            && mines.mines().all(is_plain)
            && dealer::check_layout(book, &fresh.rule.live(book).ok()?, &mines).is_ok();
        let deal = suits.then(|| Deal::of_layout_in_job(book, mines, SEED, progress))?.ok()?;
        Some((deal, open))
    }
}

/// The board keeps its mines and its open cells, as far as the rule allows.
pub fn remixed(
    sources: &[Source],
    before: Option<BoardSoFar>,
    mut choices: Choices,
    progress: &Progress,
) -> Result<Remixed> {
    let fresh =
        Setup::suiting(load_rule(sources)?, &choices.profile, &mut choices.settings, progress)?;
    let (book, mut moves) = (Arc::clone(&fresh.book), Vec::new());
    if fresh.rule.role.acts_early {
        return Ok(Remixed { setup: fresh, moves });
    }
    let (deal, open) = match before.and_then(|before| before.under(&fresh, progress)) {
        Some(kept) => kept,
        None => {
            let start = book.board.center().ok_or_else(|| problem!("no-opening-click"))?;
            let deal = fresh.deal(&Request::new(DealKind::Random, start, SEED), progress)?;
            // One opening may show few clues, so every third safe cell is opened too.
            let more = book.board.cells().filter(|&cell| !deal.mines[cell]).step_by(3);
            let open =
                [start].into_iter().chain(more).map(|cell| book.size().point(cell)).collect();
            (deal, open)
        }
    };
    book.check_clues()?;
    let setup = Setup { deal: Some(Arc::new(deal)), ..fresh };
    let mut game = setup.game_after(&[]);
    for at in open {
        if book.board.cell(at).is_some_and(|cell| game.field().cover(cell).can_open()) {
            game.play_unless_cancelled(Move::Open(at), progress);
            progress.check()?;
            if game.status().is_over() || game.stall().is_some() {
                break;
            }
            moves.push(Move::Open(at));
        }
    }
    game.failure().cloned().map_or(Ok(Remixed { setup, moves }), Err)
}
