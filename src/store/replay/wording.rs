//! The marks of a review, in words.

use super::review::{Mark, MarkKind};
use crate::logic::grid::Cell;
use crate::plugins::language::Words;

impl Mark {
    pub fn text(&self, words: &Words) -> String {
        let percent = |odds: f64| format!("{:.1}", 100.0 * odds).into();
        let (sentence, is_exact) = match self.kind {
            MarkKind::NeedlessGuess { odds, is_exact, .. } => {
                (words.with("review-needless", &[("odds", percent(odds))]), is_exact)
            }
            MarkKind::ForcedGuess { odds, is_exact, best_cell, best_odds } => {
                let key =
                    if best_cell == self.cell { "review-forced-best" } else { "review-forced" };
                (
                    words.with(key, &[("odds", percent(odds)), ("best", percent(best_odds))]),
                    is_exact,
                )
            }
            MarkKind::UnjudgedGuess { odds } => {
                (words.with("review-unjudged", &[("odds", percent(odds))]), true)
            }
            MarkKind::Pause { length, ref step, has_unseen_clues } => {
                let key = match step {
                    Some(_) => "review-pause",
                    None if has_unseen_clues => "review-pause-hidden",
                    None => "review-pause-no-step",
                };
                (words.with(key, &[("time", length.tenths().into())]), true)
            }
            MarkKind::WastedClick(waste) => (words.get(&format!("review-{}", waste.name())), true),
        };
        if is_exact { sentence } else { format!("{sentence} {}", words.get("review-estimate")) }
    }

    /// The cell that the text says would have been safe, or safer.
    pub fn better_cell(&self) -> Option<Cell> {
        match self.kind {
            MarkKind::ForcedGuess { best_cell, .. } => {
                Some(best_cell).filter(|&best| best != self.cell)
            }
            _ => self.kind.step().map(|step| step.cell),
        }
    }
}
