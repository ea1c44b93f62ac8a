//! Deals boards: lawful always, and free of guesses on request.

mod deal;
mod request;

pub use deal::Deal;
pub use request::{DealKind, FirstClick, LiveRule, Progress, Request};
