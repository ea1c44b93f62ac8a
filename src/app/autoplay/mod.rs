//! Pennant as a player: it opens what it can prove safe, and else takes the best guess.
//!
//! It reasons only from positions, which hold what a player sees, and remembers clues that a hook
//! hides again. Before it guesses, it tries a flag beside each clue that it has never seen.
//! `Autoplayer` plays at full speed, and `PacedPlayer` at a pace for watching.

mod hands;
mod paced;
mod player;

pub use paced::{PacedPlayer, Step};
pub use player::Autoplayer;
