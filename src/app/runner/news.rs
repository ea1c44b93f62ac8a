//! What a game reports, for its screen to show, sound and keep.

use crate::app::services::Save;
use crate::base::problem::Problem;
use crate::logic::game::{Cover, Game, Move, Status};
use crate::logic::grid::{Cell, Point};
use crate::plugins::script::Moment;

pub enum News {
    /// Another game has come into view.
    Entered(Arrival),
    /// A board that nobody has seen waits for its first click.
    Began,
    Moved(Moved),
    /// A rule's hook asks for it.
    Sound(String),
    /// A hook asks for the theme's effect of this name.
    Effect(String, Point),
    /// A hook has moved mines, so clues may have changed.
    MinesMoved,
    /// A run has gone on to another board. The news of the last one are dropped.
    NextBoard,
    /// The game is won or lost.
    Ended,
    /// The moves that were held back for a deal or a verdict no longer have the board that they were aimed at.
    Interrupted,
    Save(Save),
    /// No board without a guess was found.
    NotDealt(Problem),
    Failed(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    NewBoard,
    /// The same board, a move earlier.
    Undone,
    /// The same board, now with the saved game that it stood in for.
    Restored,
}

/// A move that changed the board.
pub struct Moved {
    pub made: Move,
    /// The cells opened or marked, nearest to the move first.
    pub touched: Vec<Cell>,
    pub hit_mine: Option<Point>,
    /// For the theme's effect.
    pub moment: Option<Moment>,
    pub sound: &'static str,
}

impl Moved {
    pub fn new(made: Move, touched: Vec<Cell>, opened: u32, game: &Game) -> Self {
        let field = game.field();
        let with_cover = |covers: &[Cover]| {
            touched.iter().copied().find(|&cell| covers.contains(&field.cover(cell)))
        };
        // Under a goal, a mine that is spared is a find and no mishap.
        let spared = with_cover(&[Cover::Spared]);
        let is_checked = matches!(made, Move::Flag(_)) && field.book().checks_flags();
        let refused = with_cover(&[Cover::Plain, Cover::Unsure]).filter(|_| is_checked);
        let hit =
            with_cover(&[Cover::Exploded]).or(spared.or(refused).filter(|_| !game.has_goal()));
        let (moment, sound) = match (field.status(), made) {
            (Status::Won, _) => (Some(Moment::Win), "win"),
            (status, _) if status == Status::Lost || hit.is_some() => (Some(Moment::Mine), "bomb"),
            (_, Move::Hint(_)) if opened > 0 => (Some(Moment::Open), "hint"),
            (_, Move::Hint(_)) => (Some(Moment::Flag), "hint"),
            (_, Move::Chord(_) | Move::Sweep) if opened > 0 => (Some(Moment::Open), "chord"),
            _ if opened > 0 => (Some(Moment::Open), if opened > 1 { "cascade" } else { "open" }),
            _ if with_cover(&[Cover::Flag]).or(spared).is_some() => (Some(Moment::Flag), "flag"),
            _ => (None, "unflag"),
        };
        let hit_mine = hit.map(|cell| field.book().size().point(cell));
        Self { made, touched, hit_mine, moment, sound }
    }
}
