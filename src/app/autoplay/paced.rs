//! *Watch it play*: the moves come at a pace for watching, and the thinking is done by jobs.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::hands::{first_move, most_moves, move_toward};
use crate::app::runner::Session;
use crate::app::services::Jobs;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::game::{ClueMemory, Game, Move, Switch};
use crate::logic::grid::Cell;
use crate::logic::solver::{Guess, Plan};
use crate::store::Settings;

const BETWEEN_MOVES: Duration = Duration::from_millis(120);
/// Long enough to read why.
const BEFORE_A_GUESS: Duration = Duration::from_millis(2500);

/// What it does next.
pub enum Step {
    Play(Move),
    /// It will open this cell after a pause. A clue that it cannot get to see might have spared it that.
    Announce {
        guess: Guess,
        has_unseen_clues: bool,
    },
    GiveUp,
}

pub struct PacedPlayer {
    memory: ClueMemory,
    proved_mines: FxHashSet<Cell>,
    plan: Plan,
    next_plan: Pending<Plan>,
    due: Duration,
    moves_left: usize,
    /// Whether a new plan could differ from the last.
    has_moved: bool,
}

impl PacedPlayer {
    pub fn new(game: &Game) -> Self {
        Self {
            memory: ClueMemory::default(),
            proved_mines: FxHashSet::default(),
            plan: Plan::default(),
            next_plan: Pending::default(),
            due: Duration::ZERO,
            moves_left: most_moves(game.field().book()),
            has_moved: true,
        }
    }

    pub fn step(
        &mut self,
        session: &Session,
        settings: &Settings,
        jobs: &Jobs,
        now: Duration,
    ) -> Option<Step> {
        if let Some(plan) = self.next_plan.take() {
            // Without a plan it gives up.
            self.plan = plan.unwrap_or_default();
            let mines = self.plan.proved.iter().filter(|&&(_, is_mine)| is_mine);
            self.proved_mines.extend(mines.map(|&(cell, _)| cell));
        }
        if self.next_plan.is_awaited() || now < self.due {
            return None;
        } else if self.moves_left == 0 {
            return Some(Step::GiveUp);
        }
        let game = &session.game;
        self.memory.look(game);
        let next = if game.field().opened() == 0 {
            first_move(game, settings)
        } else {
            self.memory
                .lift_the_flag(game)
                .or_else(|| self.planned(game))
                .or_else(|| self.instead_of_a_guess(game))
        };
        if let Some(next) = next {
            (self.due, self.has_moved) = (now + BETWEEN_MOVES, true);
            self.moves_left -= 1;
            return Some(Step::Play(next));
        }
        if let Some(guess) = self.plan.guess.take() {
            self.plan.proved.push_back((guess.cell, false));
            self.due = now + BEFORE_A_GUESS;
            let mut unseen = self.memory.unseen(game, |cell| self.proved_mines.contains(&cell));
            return Some(Step::Announce { guess, has_unseen_clues: unseen.next().is_some() });
        }
        if !std::mem::take(&mut self.has_moved) {
            return Some(Step::GiveUp);
        }
        let position = self.memory.restored(game, game.position());
        let book = session.setup.book.clone();
        self.next_plan =
            jobs.start(Lane::Answer, move |_, progress| Ok(Plan::of(&book, &position, progress)));
        None
    }

    fn planned(&mut self, game: &Game) -> Option<Move> {
        // A flag would claim a kind of mine, which may not be proved.
        let field = game.field();
        let flags = !field.book().mine_kinds.are_several()
            || field.is_on(Switch::WinNeedsFlags) && field.opened() == field.safe_cells();
        loop {
            let step @ (_, is_mine) = *self.plan.proved.front()?;
            match move_toward(game, step).filter(|_| flags || !is_mine) {
                None => self.plan.proved.pop_front(),
                next => return next,
            };
        }
    }

    /// A flag that may bring a hidden clue into view. The guess must then be thought over.
    fn instead_of_a_guess(&mut self, game: &Game) -> Option<Move> {
        self.plan.guess?;
        let next = self.memory.try_a_flag(game, |cell| self.proved_mines.contains(&cell))?;
        self.plan.guess = None;
        Some(next)
    }
}
