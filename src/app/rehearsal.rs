//! Moves that a job plays first, on a copy of the game.
//!
//! The rulebook keeps what its far clues were worked out to say. So the same moves then take the
//! window's thread no time, however slow they were for the job.

use std::sync::Arc;

use super::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::dealer::{self, FixedBoard};
use crate::logic::game::{ClueMemory, Game, Move};
use crate::logic::position::Position;
use crate::plugins::script::Rule;
use crate::store::SavedGame;

pub struct Rehearsal {
    pub before: Vec<Move>,
    pub next: Move,
    /// Whether the move will be judged as a guess.
    pub is_judged: bool,
}

impl Rehearsal {
    /// If the move will be judged while hooks hide clues, this gives the position before it with
    /// each clue that has shown, or that a flag would bring into view.
    pub fn run(&self, setup: &Setup, progress: &Progress) -> Option<Position> {
        let mut game = setup.rehearse(&self.before, progress);
        let needs_a_look = self.is_judged && game.hides_clues();
        if self.is_judged {
            game.cells_risked(self.next, progress);
        }
        game.play_unless_cancelled(self.next, progress);
        needs_a_look.then(|| self.findable(setup, progress))
    }

    fn findable(&self, setup: &Setup, progress: &Progress) -> Position {
        let (mut game, mut memory) = (setup.game_after(&[]), ClueMemory::default());
        for &made in self.before.iter().take_while(|_| !progress.is_cancelled()) {
            if !matches!(made, Move::Point(_)) {
                memory.look(&game);
            }
            game.play(made);
        }
        let position = game.position();
        while !game.status().is_over() && !progress.is_cancelled() {
            memory.look(&game);
            let next = memory.lift_the_flag(&game).or_else(|| memory.try_a_flag(&game, |_| false));
            let Some(next) = next else { break };
            game.play(next);
        }
        memory.restored(&game, position)
    }
}

impl Setup {
    /// The setup of a recorded game, found quickly. Where clues read far its deal lacks its labels:
    /// it tells what kind of game this is, but cannot be played until it is `restored`.
    pub fn recorded_lazily(record: &SavedGame) -> Result<Self> {
        let (rule, board) = (Rule::load(&record.sources)?, last_board(record)?);
        let book = rule.compile_on(board.size, board.mine_count(), &board.exists)?;
        let deal = Some(Arc::new(board.without_labels()));
        let setup = Self { rule: Arc::new(rule), book: Arc::new(book), deal };
        if setup.book.has_far_clues() {
            Ok(setup)
        } else {
            setup.restored(record, &Progress::default())
        }
    }

    pub fn lacks_labels(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| deal.labels.is_empty())
    }

    /// With the whole deal, and all worked out that the recorded moves will ask of far clues.
    pub fn restored(&self, record: &SavedGame, progress: &Progress) -> Result<Self> {
        let Some(unlabeled) = self.deal.as_ref().filter(|_| self.lacks_labels()) else {
            return Ok(self.clone());
        };
        let book = &*self.book;
        book.work_out_labels(&unlabeled.mines, progress)?;
        let deal = last_board(record)?.deal(book, 0)?;
        dealer::check_layout(book, &self.rule.live(book)?, &deal.mines)?;
        let setup = Self { deal: Some(Arc::new(deal)), ..self.clone() };
        if book.has_far_clues() {
            // A resumed game also keeps its board as it was dealt.
            if let Some(Ok(dealt)) =
                record.changed.as_ref().map(|_| FixedBoard::parse(&record.code))
                && (dealt.size, dealt.mine_count()) == (book.size(), book.mines)
            {
                book.work_out_labels(&dealt.without_labels().mines, progress)?;
                _ = dealt.deal(book, 0);
            }
            setup.rehearse(&record.moves, progress);
        }
        Ok(setup)
    }

    fn rehearse(&self, moves: &[Move], progress: &Progress) -> Game {
        let mut game = self.game_after(&[]);
        for &next in moves.iter().take_while(|_| !progress.is_cancelled()) {
            game.play_unless_cancelled(next, progress);
        }
        game
    }
}

fn last_board(record: &SavedGame) -> Result<FixedBoard> {
    FixedBoard::parse(record.changed.as_ref().unwrap_or(&record.code))
}
