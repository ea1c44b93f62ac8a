//! Deals boards: lawful always, and free of guesses on request.

mod deal;
mod formats;
mod request;

pub use deal::Deal;
pub use formats::{FixedBoard, code, layout_rows};
pub use request::{DealKind, FirstClick, LiveRule, Progress, Request};
