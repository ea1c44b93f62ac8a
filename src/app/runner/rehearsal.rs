//! Moves that a job plays first, on a copy of the game.
//!
//! The rulebook keeps what its far clues were worked out to say. So the same moves then take the
//! window's thread no time, however slow they were for the job.

use crate::app::setup::Setup;
use crate::base::progress::Progress;
use crate::logic::game::{ClueMemory, Move};
use crate::logic::position::Position;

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
        let mut game = setup.dry_run(&self.before, progress);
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
