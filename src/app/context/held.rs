//! Input that came before the thing that it was meant for.

use std::collections::VecDeque;

use crate::app::runner::Intent;
use crate::engine::input::Input;
use crate::logic::game::Move;

/// One queue, whose front has been read as moves already.
#[derive(Default)]
pub struct HeldInput {
    /// They wait for a deal, or for the verdict on a guess.
    moves: VecDeque<Intent>,
    /// It waits for an order or for the list of plugins.
    unread: VecDeque<Input>,
    /// How much of the unread input was aimed at a board that the player could not see.
    blind: usize,
}

impl HeldInput {
    pub fn hold(&mut self, input: Input) {
        self.unread.push_back(input);
    }

    /// For input that has closed a dialog, and is then for the screen.
    pub fn put_back(&mut self, input: Input) {
        self.unread.push_front(input);
    }

    pub fn hold_move(&mut self, intent: Intent) {
        let is_pointing = |intent: &Intent| matches!(intent, Intent::Move(Move::Point(_)));
        self.moves.pop_back_if(|last| is_pointing(last) && is_pointing(&intent));
        self.moves.push_back(intent);
    }

    pub fn next_move(&mut self) -> Option<Intent> {
        self.moves.pop_front()
    }

    /// With whether it is blind.
    pub fn next_input(&mut self) -> Option<(Input, bool)> {
        let next = (self.unread.pop_front()?, self.blind > 0);
        self.blind = self.blind.saturating_sub(1);
        Some(next)
    }

    pub fn forget_moves(&mut self) {
        self.moves.clear();
    }

    pub fn forget_input(&mut self) {
        (self.unread, self.blind) = Default::default();
    }

    /// A board has come with cells showing. No input so far was aimed at those.
    pub fn mark_blind(&mut self) {
        self.blind = self.unread.len();
    }
}
