//! *Watch it play*: the moves come at a pace for watching, and the thinking is done by jobs.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::{Decision, Findings, Player, move_toward};
use crate::app::runner::Session;
use crate::app::services::Jobs;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::game::{Game, Move, Switch};
use crate::logic::grid::Cell;
use crate::logic::solver::{Guess, Plan};
use crate::store::Settings;

const BETWEEN_MOVES: Duration = Duration::from_millis(120);
/// Long enough to read why.
const BEFORE_A_GUESS: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct PacedPlayer {
    player: Player,
    findings: Planned,
    next_plan: Pending<Plan>,
    due: Duration,
    /// Whether the last plan was made for this very position, so that a new one would not differ.
    is_plan_current: bool,
}

#[derive(Default)]
struct Planned {
    plan: Plan,
    proved_mines: FxHashSet<Cell>,
}

impl PacedPlayer {
    /// A guess is only announced. The cell is opened after a pause.
    pub fn step(
        &mut self,
        session: &Session,
        settings: &Settings,
        jobs: &Jobs,
        now: Duration,
    ) -> Option<Decision> {
        let Planned { plan, proved_mines } = &mut self.findings;
        if let Some(next_plan) = self.next_plan.take() {
            // Without a plan it gives up.
            *plan = next_plan.unwrap_or_default();
            proved_mines
                .extend(plan.proved.iter().filter_map(|&(cell, is_mine)| is_mine.then_some(cell)));
        }
        if self.next_plan.is_awaited() || now < self.due {
            return None;
        }
        let game = &session.game;
        if !game.is_plain() {
            return Some(Decision::GiveUp);
        }
        let decision = self.player.decide(game, settings, &mut self.findings);
        match &decision {
            Some(Decision::Guess { guess, .. }) => {
                self.findings.plan.proved.push_back((guess.cell, false));
                self.due = now + BEFORE_A_GUESS;
            }
            Some(_) => (self.due, self.is_plan_current) = (now + BETWEEN_MOVES, false),
            None if self.is_plan_current => return Some(Decision::GiveUp),
            None => {
                let position = self.player.memory.restored(game, game.position());
                let book = session.setup.book.clone();
                self.next_plan = jobs.start_portable(Lane::Answer, move |_, progress| {
                    Ok(Plan::of(&book, &position, progress))
                });
                self.is_plan_current = true;
            }
        }
        decision
    }
}

impl Findings for Planned {
    fn proved_move(&mut self, game: &Game) -> Option<Move> {
        // A flag would claim a kind of mine, which may not be proved.
        let field = game.field();
        let flags = !field.book().mine_kinds.are_several()
            || field.book().checks_flags()
            || field.is_on(Switch::WinNeedsFlags) && field.opened() == field.safe_cells();
        loop {
            let step @ (_, is_mine) = *self.plan.proved.front()?;
            match move_toward(game, step).filter(|_| flags || !is_mine) {
                None => self.plan.proved.pop_front(),
                next => return next,
            };
        }
    }

    fn is_proved_mine(&self, cell: Cell) -> bool {
        self.proved_mines.contains(&cell)
    }

    fn is_stuck(&self) -> bool {
        self.plan.guess.is_some()
    }

    fn take_guess(&mut self, awaits_a_clue: bool) -> Option<Guess> {
        self.plan.guess.take().filter(|_| !awaits_a_clue)
    }
}
