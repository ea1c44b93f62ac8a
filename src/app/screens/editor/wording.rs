//! What the editor says: its verdict in a line, and more in the help line.

use itertools::Itertools;

use super::history::Tool;
use super::picture::Picture;
use super::{Editor, LastAction, icons};
use crate::app::board_view::Regions;
use crate::app::context::Context;
use crate::app::screens::board::{BoardScreen, Spot};
use crate::base::problem::one_line;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, Painter};
use crate::logic::dealer::{Fairness, Rating};
use crate::logic::rules::LabelId;
use crate::logic::solver::Grade;
use crate::plugins::campaign::{Brush, Original};
use crate::plugins::language::Words;

/// The characters that the toolbar has for the names of all kinds of mine together.
const ROOM_FOR_KINDS: usize = 20;
const VERDICT_ICON: i32 = 16;

impl Tool {
    pub(super) fn key(self) -> &'static str {
        match self {
            Tool::Brush(Brush::Mine(_)) => "brush-mine",
            Tool::Brush(Brush::Given) => "brush-given",
            Tool::Brush(Brush::Clueless) => "brush-clueless",
            Tool::Brush(Brush::NoClue) => "brush-no-clue",
            Tool::Brush(Brush::ShownMine) => "brush-shown",
            Tool::Brush(Brush::Hole) => "brush-hole",
            Tool::Point => "brush-point",
            Tool::Label => "brush-label",
            Tool::Color => "brush-color",
        }
    }
}

impl Editor {
    /// Where there are several kinds of mine, the brush for each has that kind's name.
    pub(super) fn label(&self, tool: Tool, words: &Words) -> String {
        let kinds = &self.preview.picture().book.mine_kinds;
        match tool {
            Tool::Brush(Brush::Mine(kind)) if kinds.are_several() => {
                one_line(&words.said(kinds.name(kind)), ROOM_FOR_KINDS / kinds.all().len())
            }
            _ => words.get(tool.key()),
        }
    }

    pub(super) fn tool_help(&self, tool: Tool, words: &Words) -> String {
        let color = || self.color.to_phrase().text_in(words);
        match tool {
            Tool::Color => words.with("editor-color", &[("color", color().into())]),
            _ => words.help(tool.key()),
        }
    }

    /// What a total counts, and what a stroke would do to it.
    pub(super) fn total_help(&self, number: u32, words: &Words) -> String {
        let Picture { book, deal, .. } = self.preview.picture();
        if !deal.shows_total(number) {
            return words.get("editor-total-left-out");
        }
        let total = book.totals.get(number);
        let labels = total.labels_for(&deal.mines).into_iter().map(|label| total.text(label));
        let stroke = match self.tool {
            Tool::Label => choices_text(labels.collect(), words),
            _ => words.get("editor-total-shown"),
        };
        let meaning = Spot::Total(number).help(&self.session().game, false, words);
        format!("{} {stroke}", meaning.unwrap_or_default())
    }

    /// The kind of the clue in focus, and the labels that the label brush would go round.
    pub(super) fn cell_help(&self, spot: Spot, cx: &Context) -> Option<String> {
        let words = cx.words();
        let Picture { book, choices, .. } = self.preview.picture();
        let at =
            self.pane.shown_cursor(cx).or(spot.cell()).filter(|_| self.last_action.is_none())?;
        let text = |&label: &LabelId| match label {
            LabelId::NONE => words.get("editor-no-label"),
            _ => book.label(label).to_string(),
        };
        let labels = book.board.cell(at).filter(|_| self.tool == Tool::Label);
        let labels =
            labels.map(|cell| choices_text(choices[cell].iter().map(text).collect(), words));
        Some(self.tag_text(spot).into_iter().chain(labels).join(" "))
            .filter(|text| !text.is_empty())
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

    pub(super) fn verdict_text(&self, words: &Words) -> String {
        let mut figures = Vec::new();
        if let Some(Ok(Fairness::Fair(Rating { depth: Some(depth), .. }))) = self.verdict() {
            let grade = words.get(&format!("difficulty-{}", Grade::of(*depth).name()));
            figures.push(("grade", grade.to_lowercase().into()));
        }
        words.with(self.verdict_key(), &figures)
    }

    pub(super) fn draw_verdict(&self, painter: &mut Painter, strip: Rect, words: &Words) {
        let icon = match self.verdict_key() {
            "verdict-fair" | "verdict-unrated" => icons::READY,
            "verdict-unlawful" | "verdict-stuck" | "verdict-unproved" => icons::FAULTY,
            _ => icons::UNFINISHED,
        };
        let (text, ink) = (self.verdict_text(words), painter.colors.text_on_window());
        let room = Regions::inside(strip).moved(0, 2);
        let width = (painter.bold_width_of(&text) + VERDICT_ICON + 4).min(room.width);
        let line = room.centered(width, room.height);
        painter.icon(icon, Rect { width: VERDICT_ICON, ..line }, ink);
        let x = line.x + VERDICT_ICON + 4;
        painter.bold(&text, Rect { x, width: room.right() - x, ..line }, Align::Left, ink);
    }

    /// Whether the help line tells what came of this action.
    pub(super) fn has_just_done(&self, action: &str) -> bool {
        match self.last_action {
            Some(LastAction::Touched { action: done, .. }) => done == action,
            Some(LastAction::Copied(_)) => action == "copy-code",
            Some(LastAction::FoundNoCampaign) => action == "arrange-levels",
            _ => false,
        }
    }

    pub(super) fn help_text(&self, words: &Words) -> String {
        match (&self.last_action, self.verdict_key(), self.verdict()) {
            (Some(LastAction::Said(message)), ..) => message.text(words),
            (Some(LastAction::FoundNoCampaign), ..) => words.get("list-no-campaign"),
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
            (_, key, _) => format!("{} {}", self.tool_help(self.tool, words), words.help(key)),
        }
    }
}

fn choices_text(labels: Vec<String>, words: &Words) -> String {
    match labels.len() {
        0 | 1 => words.get("editor-one-label"),
        _ => words.with("editor-labels", &[("labels", labels.join(" / ").into())]),
    }
}
