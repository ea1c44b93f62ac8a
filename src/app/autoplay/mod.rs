//! Pennant as a player: it opens what it can prove safe, and else takes the best guess.
//!
//! It reasons only from positions, which hold what a player sees, and remembers clues that a hook
//! hides again. Before it guesses, it tries a flag beside each clue that it has never seen.
//! `Player` chooses the moves. `Autoplayer` drives it at full speed, and `PacedPlayer` at a pace for
//! watching.

mod fast;
mod paced;
mod player;

pub use fast::Autoplayer;
pub use paced::PacedPlayer;
pub use player::Decision;
