//! What the editor says: its verdict in a line, and more in the help line.

use super::{Editor, LastAction};
use crate::base::problem::one_line;
use crate::logic::dealer::{Fairness, Rating};
use crate::logic::solver::Grade;
use crate::plugins::campaign::{Brush, Original};
use crate::plugins::language::Words;

/// The characters that the toolbar has for the names of all kinds of mine together.
const ROOM_FOR_KINDS: usize = 20;

impl Brush {
    pub(super) fn key(self) -> &'static str {
        match self {
            Brush::Mine(_) => "brush-mine",
            Brush::Given => "brush-given",
            Brush::Clueless => "brush-clueless",
            Brush::ShownMine => "brush-shown",
            Brush::Hole => "brush-hole",
        }
    }
}

impl Editor {
    /// Where there are several kinds of mine, the brush for each has that kind's name.
    pub(super) fn label(&self, brush: Brush, words: &Words) -> String {
        let kinds = &self.preview.picture().book.mine_kinds;
        match brush {
            Brush::Mine(kind) if kinds.are_several() => {
                one_line(&words.said(kinds.name(kind)), ROOM_FOR_KINDS / kinds.all().len())
            }
            _ => words.get(brush.key()),
        }
    }

    fn verdict_key(&self) -> &'static str {
        match self.verdict() {
            _ if self.task.is_awaited() => "verdict-working",
            None => "verdict-pending",
            _ if self.preview.picture().deal.mines.mines().next().is_none() => "verdict-no-mines",
            Some(Err(_)) => "verdict-unlawful",
            Some(Ok(Fairness::NoStart)) => "verdict-no-start",
            Some(Ok(Fairness::Stuck(_))) => "verdict-stuck",
            Some(Ok(Fairness::Unproved(_))) => "verdict-unproved",
            Some(Ok(Fairness::AllOpen)) => "verdict-all-open",
            Some(Ok(Fairness::Fair(Rating { depth: None, .. }))) => "verdict-unrated",
            Some(Ok(Fairness::Fair(_))) => "verdict-fair",
        }
    }

    pub(super) fn verdict_line(&self, words: &Words) -> String {
        let mut figures = Vec::new();
        if let Some(Ok(fairness)) = self.verdict() {
            figures.push(("cells", fairness.sticking_cells().len().into()));
            if let Fairness::Fair(Rating { depth: Some(depth), stalls }) = *fairness {
                let grade = words.get(&format!("difficulty-{}", Grade::of(depth).name()));
                figures.extend([("depth", depth.into()), ("stalls", stalls.into())]);
                figures.push(("grade", grade.to_lowercase().into()));
            }
        }
        words.with(self.verdict_key(), &figures)
    }

    /// Whether the help line tells what came of this action.
    pub(super) fn has_just_done(&self, action: &str) -> bool {
        match self.last_action {
            Some(LastAction::Touched { action: done, .. }) => done == action,
            Some(LastAction::Copied(_)) => action == "copy-code",
            _ => false,
        }
    }

    pub(super) fn help_text(&self, words: &Words) -> String {
        match (&self.last_action, self.verdict_key(), self.verdict()) {
            (Some(LastAction::Said(message)), ..) => message.text(words),
            (Some(LastAction::Copied(_)), ..) => words.get("code-copied"),
            (Some(LastAction::Saved(Original { campaign, name, .. })), ..) => words.with(
                "editor-saved",
                &[("campaign", campaign.as_str().into()), ("name", name.as_str().into())],
            ),
            (Some(LastAction::Touched { action, changes, is_best, .. }), ..) => {
                let key = if *action == "make-fair" { "made-fair" } else { "made-harder" };
                let caveat = (!is_best).then(|| words.get(&format!("{key}-in-part")));
                let done = words.with(key, &[("count", (*changes).into())]);
                format!("{done} {}", caveat.unwrap_or_default())
            }
            (_, "verdict-unlawful", Some(Err(problem))) => words.problem(problem).to_string(),
            (_, key, _) => format!("{} {}", words.help(self.brush.key()), words.help(key)),
        }
    }
}
