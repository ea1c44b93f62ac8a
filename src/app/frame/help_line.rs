//! What the help line says when no menu or dialog is open.

use crate::app::coach::{measures, outcome_text};
use crate::app::{MenuId, Message, Model, ReplayControl, Spot};
use crate::game::{Look, Status};

pub fn help_text(spot: Spot, model: &Model) -> String {
    let (session, words) = (model.session(), model.words());
    let message = session.message.as_ref().map(|message| match message {
        Message::Key(key) => words.get(key),
        Message::Text(text) => text.clone(),
    });
    let key = match spot {
        Spot::MenuTitle(index) => return words.help(&MenuId::BAR[index].key()),
        Spot::Banner => "spot-banner",
        Spot::Counter => "spot-counter",
        Spot::Mode => "spot-mode",
        Spot::Face => "spot-face",
        Spot::ToBeat => "spot-to-beat",
        Spot::Clock => "spot-clock",
        Spot::TopStrip => "spot-top-strip",
        Spot::ScrollBar(_) => "spot-scroll-bar",
        Spot::Replay(ReplayControl::Run) => "spot-replay-run",
        Spot::Replay(ReplayControl::Speed) => "spot-replay-speed",
        Spot::Replay(ReplayControl::Scrub) => "spot-replay-scrub",
        Spot::Replay(ReplayControl::Close) => "spot-replay-close",
        _ if model.table.is_board_hidden() => return String::new(),
        _ if session.is_hint_armed => "hint-armed",
        _ if session.is_over() && model.coach.advice().is_none() => {
            return format!("{} {}", message.unwrap_or_default(), ending_text(model));
        }
        _ => match (message.or_else(|| tag_in_hand(spot, model)), model.coach.odds()) {
            (Some(message), _) => return message,
            _ if session.game.status() == Status::Ready => "welcome",
            (_, Some(odds)) if odds.is_exact => "odds-exact",
            (_, Some(_)) => "odds-estimated",
            (_, None) => return String::new(),
        },
    };
    words.get(key)
}

/// What the clue under the cursor or the pointer means, where there are several kinds.
fn tag_in_hand(spot: Spot, model: &Model) -> Option<String> {
    let session = model.session();
    let cell = session.setup.book.board.cell(model.view.shown_cursor().or(spot.cell())?)?;
    let Look::Clue(label) = session.game.look(cell, false) else { return None };
    session.setup.book.tag(label).map(ToString::to_string)
}

fn ending_text(model: &Model) -> String {
    let words = model.words();
    let measures = measures(model.coach.summary(), &model.session().game, words).into_iter();
    // A measure and its value stay on one line.
    let measures: Vec<String> = measures
        .map(|(key, value)| format!("{} {value}", words.get(key)).replace(' ', "\u{a0}"))
        .collect();
    format!("{}  {}", outcome_text(&model.table, words), measures.join(" · "))
}
