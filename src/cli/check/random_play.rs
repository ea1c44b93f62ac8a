//! Plays a rule with random clicks, keys and presses, as far into its runs as that leads.

use std::sync::Arc;

use crate::app::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::dealer::DealKind;
use crate::logic::game::{Game, Millis, Move, Name};
use crate::logic::rules::Rulebook;
use crate::plugins::script::{HookChecks, Rule, SoundCheck};
use crate::store::Settings;

const GAMES: u64 = 8;
const MOVES_IN_A_GAME: usize = 400;
/// A game ends after so many boards, since each is dealt and then played again from the start.
const MOST_BOARDS: usize = 12;

/// Gives the number of moves that were made.
pub fn play(rule: &Rule, book: &Arc<Rulebook>, sounds: &SoundCheck) -> Result<usize> {
    let settings = Settings { deal: DealKind::Random, ..Settings::default() }.under(rule);
    let (mut setup, mut moves) = (Setup::new(Arc::new(rule.clone()), Arc::clone(book), None), 0);
    for seed in 0..GAMES {
        (setup.outset.seed, setup.deal, setup.later) = (seed, None, Vec::new());
        let game = setup.game_under(Some(demands(sounds)), &settings.switches());
        let mut trial = Trial { setup, settings: &settings, sounds, game, rng: Rng::new(seed) };
        trial.make(Move::Ready)?;
        for _ in 0..MOVES_IN_A_GAME {
            if trial.game.status().is_over() || trial.game.board_number() >= MOST_BOARDS {
                break;
            }
            // Half of the games keep clear of the mines, so that they get far.
            let next = trial.any_move(seed % 2 == 1);
            trial.make(next)?;
            moves += 1;
        }
        // The next game begins with what this one has saved.
        setup = trial.setup;
        setup.outset.saved.extend(trial.game.take_news().saved);
    }
    Ok(moves)
}

fn demands(sounds: &SoundCheck) -> HookChecks {
    HookChecks { sounds: sounds.clone(), may_lose: true }
}

struct Trial<'a> {
    setup: Setup,
    settings: &'a Settings,
    sounds: &'a SoundCheck,
    game: Game,
    rng: Rng,
}

impl Trial<'_> {
    fn any_move(&mut self, is_careful: bool) -> Move {
        let (field, rng) = (self.game.field(), &mut self.rng);
        let (board, display) = (&field.book().board, field.display());
        let is_fresh_and_safe = |&cell: &_| field.cover(cell).can_open() && !field.is_mine(cell);
        let mut cells: Vec<_> = board.cells().filter(is_fresh_and_safe).collect();
        if cells.is_empty() || !is_careful {
            cells = board.cells().collect();
        }
        let at = board.size.point(cells[rng.below(cells.len())]);
        let names = |names: Vec<String>| -> Vec<Name> {
            names.iter().filter_map(|name| name.parse().ok()).collect()
        };
        let buttons = names(display.buttons().iter().map(|(_, id)| id.to_string()).collect());
        let keys = names(self.setup.rule.play.keys.iter().map(|(key, _)| key.name()).collect());
        match (rng.below(16), rng.pick(&buttons), rng.pick(&keys)) {
            (_, Some(choice), _) if display.card.is_some() => Move::Press(choice),
            (0 | 1, Some(button), _) => Move::Press(button),
            (2..=7, _, Some(key)) => Move::Key(key, (!rng.one_in(4)).then_some(at)),
            (8 | 9, ..) => Move::Wait(Millis(rng.below(3000) as u64)),
            (10, ..) => Move::Flag(at),
            (11, ..) => Move::Chord(at),
            _ => Move::Open(at),
        }
    }

    /// Deals what the move needs. Fails if a hook does.
    fn make(&mut self, next: Move) -> Result<()> {
        loop {
            let start = self.game.needs_deal(next);
            self.game.play(next);
            let Some(start) = self.game.stall().map(|stall| stall.start).or(start.map(Some)) else {
                return self.game.failure().cloned().map_or(Ok(()), Err);
            };
            let (board, request) = self.setup.dealer_for(&self.game, start, self.settings);
            self.setup.add_deal(&self.game, board.deal(&request, &Progress::default())?);
            self.game = self.setup.game_under(Some(demands(self.sounds)), self.game.record());
        }
    }
}
