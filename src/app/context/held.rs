//! Input that came before the thing that it was meant for. It waits here, in one queue.

use std::collections::VecDeque;

use crate::app::runner::Intent;
use crate::engine::input::Input;
use crate::logic::game::Move;

enum Held {
    /// It waits for an order or for the list of plugins.
    Input { input: Input, is_blind: bool },
    /// It waits for a deal, or for the verdict on a guess.
    Move(Intent),
}

#[derive(Default)]
pub struct HeldInput(VecDeque<Held>);

impl HeldInput {
    pub fn hold(&mut self, input: Input) {
        self.0.push_back(Held::Input { input, is_blind: false });
    }

    /// A move has been read from its input already, so it comes before all input that has not.
    pub fn hold_move(&mut self, intent: Intent) {
        let is_pointing = |intent: &Intent| matches!(intent, Intent::Move(Move::Point(_)));
        let end = self.0.partition_point(|held| matches!(held, Held::Move(_)));
        match end.checked_sub(1).map(|last| &mut self.0[last]) {
            Some(Held::Move(last)) if is_pointing(last) && is_pointing(&intent) => *last = intent,
            _ => self.0.insert(end, Held::Move(intent)),
        }
    }

    pub fn next_move(&mut self) -> Option<Intent> {
        let &Held::Move(intent) = self.0.front()? else { return None };
        self.0.pop_front();
        Some(intent)
    }

    /// With whether it was aimed at a board that the player could not see.
    pub fn next_input(&mut self) -> Option<(Input, bool)> {
        let first = self.0.partition_point(|held| matches!(held, Held::Move(_)));
        match self.0.remove(first)? {
            Held::Input { input, is_blind } => Some((input, is_blind)),
            Held::Move(_) => None,
        }
    }

    pub fn forget_moves(&mut self) {
        self.0.retain(|held| !matches!(held, Held::Move(_)));
    }

    pub fn forget_input(&mut self) {
        self.0.retain(|held| matches!(held, Held::Move(_)));
    }

    /// A board has come with cells showing. No input so far was aimed at those.
    pub fn mark_blind(&mut self) {
        for held in &mut self.0 {
            if let Held::Input { is_blind, .. } = held {
                *is_blind = true;
            }
        }
    }
}
