//! What a rule's scripts need from the runner: their first turn, their deals, and what they saved.

use super::GameRunner;
use super::news::News;
use super::session::Session;
use crate::app::services::Save;
use crate::app::setup::Setup;
use crate::logic::game::Move;
use crate::plugins::script::{Outset, SavedTables};

impl GameRunner {
    /// Takes in the tables that were kept elsewhere. The game in play goes on with those that it began with.
    pub fn take_tables(&mut self, stored: SavedTables) {
        self.saved.extend(stored);
    }

    /// Takes what scripts have saved in earlier games. It must come before the first move.
    pub fn recall(&mut self, saved: SavedTables) {
        self.saved = saved;
        if self.session.setup.rule.has_hooks {
            // The seed stays, so that `--seed` deals here what it deals in `pennant play`.
            let setup = self.with_outset(self.next.clone(), self.session.setup.outset.seed);
            let is_paused = self.session.is_paused();
            self.session = Session::new(setup, &[], self.new_standing);
            self.session.pause(is_paused);
            self.enter(super::Arrival::NewBoard);
        }
    }

    /// Readies a board for a game that is not played yet.
    pub(super) fn afresh(&mut self, setup: Setup) -> Setup {
        // Only scripts that act before the deal need a seed other than the deal's.
        let seed = if setup.rule.role.acts_early { self.deals.draw_seed() } else { 0 };
        self.with_outset(setup, seed)
    }

    fn with_outset(&self, mut setup: Setup, seed: u64) -> Setup {
        if setup.rule.has_hooks {
            let mut saved = self.saved.clone();
            let sources = if setup.rule.is_guest() { &[] } else { &setup.rule.sources[..] };
            saved.retain(|id, _| sources.iter().any(|source| source.id == *id));
            (setup.outset, setup.later) = (Outset { seed, saved }, Vec::new());
        }
        setup
    }

    /// Shows the first board to the scripts, if that is due. It comes late, so that the settings have
    /// been applied. Tells whether it was due.
    pub fn announce_board(&mut self) -> bool {
        let game = &self.session.game;
        let is_due = game.awaits_ready()
            && game.stall().is_none()
            && !self.is_waiting()
            && !self.session.is_paused();
        if is_due {
            self.make(Move::Ready);
        }
        is_due
    }

    /// Orders the deal for which a move has stalled.
    pub(super) fn order_for_stall(&mut self) {
        let Some(stall) = self.session.game.stall() else { return };
        let settings = self.dealing_settings();
        let Session { setup, game, .. } = &self.session;
        let (board, request) = setup.dealer_for(game, stall.start, &settings);
        self.deals.order_as(board, request, stall.made);
    }

    /// Forgets a move whose deal has failed or was called off.
    pub(super) fn drop_stall(&mut self) {
        if self.session.game.stall().is_some() {
            self.session.play_again(&mut self.news);
            self.set_switches();
        }
    }

    /// Keeps for the next games what the news tell of `game.saved`.
    pub(super) fn note_saved(&mut self) {
        for news in &self.news {
            if let News::Save(Save::Tables(tables)) = news {
                self.saved.extend(tables.clone());
            }
        }
    }
}
