//! How much of a board's 3BV is solved at each moment of a replay, measured once for all frames.

use crate::base::progress::Progress;
use crate::logic::game::{Cover, Game, Measures, Move, Performance};

pub struct BbbvPace {
    /// For each click of the 3BV, how many cells were open once it was solved. In rising order.
    solved_at: Vec<u32>,
}

impl BbbvPace {
    /// `game` is at its start. There is no pace if it has no deal.
    pub fn of(mut game: Game, moves: &[Move], progress: &Progress) -> Option<Self> {
        let size = game.field().book().size();
        let is_given = |cell| game.field().cover(cell) == Cover::Open;
        let mut opened_at: Vec<u32> =
            size.cells().map(|cell| if is_given(cell) { 0 } else { u32::MAX }).collect();
        for &next in moves.iter().take_while(|_| !progress.is_cancelled()) {
            game.play_unless_cancelled(next, progress);
            let (touched, field) = (game.take_news().touched, game.field());
            for cell in touched.into_iter().filter(|&cell| field.cover(cell) == Cover::Open) {
                opened_at[cell] = opened_at[cell].min(field.opened());
            }
        }
        let field = game.field();
        let mut solved_at = Measures::of(field.book(), field.deal()?).solved_at(&opened_at);
        solved_at.sort_unstable();
        Some(Self { solved_at })
    }

    /// `game` is the same game at any moment.
    pub fn performance(&self, game: &Game) -> Performance {
        let solved = self.solved_at.partition_point(|&opened| opened <= game.field().opened());
        game.performance_with(self.solved_at.len(), solved)
    }
}
