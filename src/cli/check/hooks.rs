//! Plays games under a rule's hooks, to find their faults before a player does.

use std::sync::Arc;

use crate::base::problem::Result;
use crate::logic::dealer::{self, Deal, DealKind, Progress, Request};
use crate::logic::game::{Game, Look, Millis, Move, Status};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::plugins::script::{HookChecks, Outset, Rule, SoundCheck};

const MOST_MOVES: usize = 2000;
/// How long a game is left alone, for what `on.second` does late.
const IDLE: Millis = Millis(600_000);
/// So many more boards are tried, before a game that is lost at once counts as the rule's fault.
const OPENINGS: usize = 10;

/// How many clues a rule's hooks keep from the player. The dealer counts on all of them being seen.
pub enum Veiling {
    None,
    Some,
    All,
}

pub struct HookCheck<'a> {
    pub rule: &'a Rule,
    pub book: &'a Arc<Rulebook>,
    pub sounds: &'a SoundCheck,
}

impl HookCheck<'_> {
    /// Plays toward a win with flags and without, into the mines, and not at all, so that every
    /// hook has its turn. `start` is the first click, unless the deal is a puzzle.
    pub fn run(&self, deal: &Arc<Deal>, start: Cell) -> Result<Veiling> {
        // What a click does under a script that hears of it first cannot be foreseen.
        if !self.rule.has_hooks || self.rule.role.acts_early {
            return Ok(Veiling::None);
        }
        let book = self.book;
        let (mut veiled, mut shown) = (false, false);
        let looks_every = 1 + book.board.cell_count() / MOST_MOVES;
        let at = |cell| book.size().point(cell);
        let (mines, safe): (Vec<Cell>, Vec<Cell>) =
            book.board.cells().partition(|&cell| deal.mines[cell]);
        // The first flag is also lifted, and set again.
        let flags = mines.iter().take(1).chain(mines.iter().take(1)).chain(&mines);
        let flags = flags.take(MOST_MOVES / 2).map(|&mine| Move::Flag(at(mine)));
        let chords = safe.iter().flat_map(|&cell| [Move::Open(at(cell)), Move::Chord(at(cell))]);
        let opening = |cells: &[Cell]| cells.iter().map(|&cell| Move::Open(at(cell))).collect();
        let with_flags: Vec<Move> = flags.chain(chords).collect();
        for moves in [with_flags, opening(&safe), opening(&mines), vec![Move::Wait(IDLE)]] {
            let mut game = self.begin(deal, start, true)?;
            game.play(Move::Wait(Millis(2000)));
            for (number, next) in moves.into_iter().take(MOST_MOVES).enumerate() {
                if number % looks_every == 0 && !game.status().is_over() {
                    for cell in game.field().book().board.cells() {
                        let look = game.look(cell, false);
                        veiled |= matches!(look, Look::Veiled);
                        shown |= matches!(look, Look::Clue(_));
                    }
                }
                game.play(next);
                game.play(Move::Wait(Millis(50)));
            }
            if let Some(failure) = game.take_news().failure {
                return Err(failure);
            }
        }
        self.check_openings(deal, start)?;
        Ok(match (veiled, shown) {
            (false, _) => Veiling::None,
            (true, true) => Veiling::Some,
            (true, false) => Veiling::All,
        })
    }

    /// A rule may punish a slow player, a hasty one, an unlucky one or a certain first click. It is
    /// at fault only if no game of all these outlasts its first second, and most are lost. On a small
    /// board, luck wins a few before the rule has had its turn.
    fn check_openings(&self, deal: &Arc<Deal>, start: Cell) -> Result<()> {
        let kind = if deal.is_puzzle(self.book) { DealKind::Puzzle } else { DealKind::Random };
        let (live, cells) = (self.rule.live(self.book)?, self.book.board.cell_count());
        let others = (0..OPENINGS).filter_map(|number| {
            let start = self.book.board.cells().nth(number * (cells - 1) / (OPENINGS - 1))?;
            let request = Request::new(kind, start, 1 + number as u64);
            let deal = dealer::deal(self.book, &live, &request, &Progress::default()).ok()?;
            Some((Arc::new(deal), start))
        });
        let (mut losses, mut wins) = (Vec::new(), 0);
        for (deal, start) in std::iter::once((Arc::clone(deal), start)).chain(others) {
            match self.play_first_second(&deal, start) {
                Ok(Status::Won) => wins += 1,
                Ok(_) => return Ok(()),
                Err(loss) => losses.push(loss),
            }
        }
        if losses.len() > wins { Err(losses.swap_remove(0)) } else { Ok(()) }
    }

    /// Fails if the game is lost both by waiting and by opening safe cells.
    fn play_first_second(&self, deal: &Arc<Deal>, start: Cell) -> Result<Status> {
        let play = |is_brisk: bool| {
            let mut game = self.begin(deal, start, false)?;
            for _ in 0..4 {
                game.play(Move::Wait(Millis(250)));
                if is_brisk {
                    self.open_a_safe_cell(&mut game);
                }
            }
            let status = game.status();
            game.take_news().failure.filter(|_| status == Status::Lost).map_or(Ok(status), Err)
        };
        play(false).or_else(|_| play(true))
    }

    /// A game after its first move.
    fn begin(&self, deal: &Arc<Deal>, start: Cell, may_lose: bool) -> Result<Game> {
        let demands = HookChecks { sounds: self.sounds.clone(), may_lose };
        let mut game =
            Game::new(Arc::clone(self.book), self.rule.hooks(&Outset::default(), Some(demands))?);
        game.set_deal(Arc::clone(deal));
        if deal.is_puzzle(self.book) {
            self.open_a_safe_cell(&mut game);
        } else {
            game.play(Move::Open(self.book.size().point(start)));
        }
        Ok(game)
    }

    fn open_a_safe_cell(&self, game: &mut Game) {
        let field = game.field();
        let is_next = |&cell: &Cell| !field.is_mine(cell) && field.cover(cell).can_open();
        let board = &field.book().board;
        let next = board.cells().find(is_next).map(|cell| board.size.point(cell));
        if let Some(at) = next {
            game.play(Move::Open(at));
        }
    }
}
