//! What the help line says when no menu or dialog is open.

use super::review;
use crate::app::coach::{measures, outcome_text};
use crate::app::{Action, MenuId, Message, Model, ReplayControl, Spot, window_buttons};
use crate::engine::sprite::Rect;
use crate::engine::widgets::Note;
use crate::logic::dealer::FirstClick;
use crate::logic::game::{Look, Pencil, Status};
use crate::logic::rules::Place;
use crate::store::keys::Control;

/// The rest are in the summary.
const MEASURES_SHOWN: usize = 4;

/// The first problem, if there is one.
pub fn banner_note(model: &Model) -> Option<Note> {
    let first = model.words().problem(model.problems().next()?);
    Some(Note::first_of(&first, model.problems().count()))
}

/// A problem that is too long for the `banner` shows whole here, unless something newer has to be said.
pub fn help_line(spot: Spot, banner: Rect, model: &Model) -> Note {
    let session = model.session();
    let has_news = session.message.is_some() || session.is_over() && model.notices.is_empty();
    let is_idle = !has_news && matches!(spot, Spot::Cell(_) | Spot::Nothing);
    banner_note(model)
        .filter(|note| !note.fits(banner) && (is_idle || spot == Spot::Banner))
        .unwrap_or_else(|| Note::Help(help_text(spot, model)))
}

pub fn help_text(spot: Spot, model: &Model) -> String {
    let (session, words) = (model.session(), model.words());
    let message = session.message.as_ref().map(|message| message.text(words));
    let key = match spot {
        Spot::MenuTitle(index) => return words.help(&MenuId::BAR[index].key()),
        Spot::Button(index) => {
            return window_buttons(model, &model.geometry().regions).swap_remove(index).help;
        }
        Spot::Banner if model.notices.is_empty() => "spot-fault",
        Spot::Banner => "spot-banner",
        Spot::Status if !model.table.is_board_hidden() => {
            let has_kinds = session.setup.book.mine_kinds.are_several();
            let help = has_kinds.then(|| words.get("spot-kinds"));
            let lines = session.game.status_lines().map(str::to_owned);
            return Vec::from_iter(help.into_iter().chain(lines)).join("\n");
        }
        Spot::Total(number) if message.is_none() => return total_text(number, model),
        Spot::Counter => "spot-counter",
        Spot::Mode => "spot-mode",
        Spot::Face => "spot-face",
        Spot::ToBeat => "spot-to-beat",
        Spot::Clock => "spot-clock",
        Spot::TopStrip => "spot-top-strip",
        Spot::Map(_) => "spot-map",
        Spot::ScrollBar(_) => "spot-scroll-bar",
        Spot::Replay(ReplayControl::Run) => "spot-replay-run",
        Spot::Replay(ReplayControl::Speed) => "spot-replay-speed",
        Spot::Replay(ReplayControl::Scrub) => "spot-replay-scrub",
        Spot::Replay(ReplayControl::Close) => "spot-replay-close",
        _ if let Some(editor) = model.editing() => {
            return tag_in_hand(spot, model).unwrap_or_else(|| editor.help_text(words));
        }
        // A hook's words or an explanation could give away the board.
        _ if model.table.is_board_hidden() => match session.message {
            Some(Message::Key(key)) => key,
            Some(Message::Spoilers { .. }) => return message.unwrap_or_default(),
            _ => return String::new(),
        },
        _ if model.show.is_some() && message.is_none() => "autoplay-is-on",
        _ if model.coach.is_asking() => "ask-armed",
        _ if let Some(text) = review::mark_text(model) => return text,
        _ if session.is_hint_armed => "hint-armed",
        _ if let Some(text) = super::level::help_text(model)
            && message.is_none()
            && !model.aids.is_in_use() =>
        {
            return tag_in_hand(spot, model).unwrap_or(text);
        }
        _ if session.is_over() && model.coach.lesson().is_none() => {
            return format!("{}\n{}", message.unwrap_or_default(), ending_text(model));
        }
        _ => match (
            message.or_else(|| tag_in_hand(spot, model)).or_else(|| total_in_hand(spot, model)),
            model.coach.odds(),
        ) {
            (Some(message), _) => return message,
            _ if model.aids.is_in_use() => return aid_text(model),
            (_, None) if model.table.replay().is_some() => return review::overview(model),
            _ if session.game.status() == Status::Ready => return welcome(model),
            (_, Some(odds)) if odds.hides_clues => "odds-hidden",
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

fn total_in_hand(spot: Spot, model: &Model) -> Option<String> {
    let number = spot.total(&model.session().setup.book);
    number.filter(|_| model.session().game.field().opened() > 0).map(|own| total_text(own, model))
}

fn total_text(number: u32, model: &Model) -> String {
    let (game, words) = (&model.session().game, model.words());
    let key = match game.field().book().totals.get(number).place {
        Place::Row(_) => "spot-row-total",
        Place::Column(_) => "spot-column-total",
        Place::Region(_) => "spot-region-total",
    };
    match game.tally(number, |_| None) {
        Some(tally) => words.with(key, &[("mines", tally.mines.into())]),
        None if game.field().opened() == 0 => words.get("spot-total-to-come"),
        None => words.get("spot-total-left-out"),
    }
}

fn aid_text(model: &Model) -> String {
    let (key, action) = match model.aids.pencil() {
        Some(_) => ("pencil-in-hand", Action::Pencil),
        None => ("what-if-in-use", Action::WhatIf),
    };
    let color = ("color", model.aids.pencil().map_or("", Pencil::name).into());
    model.words().with(key, &[color, ("key", key_of(action, model).into())])
}

fn welcome(model: &Model) -> String {
    let settings = &model.settings;
    let is_puzzle = model.session().game.field().opened() > 0;
    let can_go_back = model.table.can_go_back();
    let keys = [
        (if is_puzzle { "welcome-puzzle" } else { "welcome" }, true),
        ("welcome-any", !is_puzzle && settings.first_click == FirstClick::Any),
        ("welcome-corners", settings.safe_corners),
        ("welcome-help", !can_go_back),
    ];
    let said = keys.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| model.words().get(key));
    let key = [("undo", key_of(Action::Undo, model).into())];
    let way_back = can_go_back.then(|| model.words().with("welcome-way-back", &key));
    said.chain(way_back).collect::<Vec<_>>().join(" ")
}

/// An action that has no key goes by its name in the menus.
fn key_of(action: Action, model: &Model) -> String {
    let key = Some(model.shortcut(Control::Act(action))).filter(|key| !key.is_empty());
    key.unwrap_or_else(|| model.words().get(&format!("action-{}", action.name())))
}

/// A win gets the measures that players compare. A loss gets what can be done about it.
fn ending_text(model: &Model) -> String {
    let (words, session) = (model.words(), model.session());
    let outcome = outcome_text(&model.table, words);
    if model.table.replay().is_some() {
        return format!("{outcome} {}", review::overview(model));
    }
    let key = |action: Action| (action.name(), key_of(action, model).into());
    if session.game.status() == Status::Lost {
        let can_undo = model.refusal(Action::Undo).is_none();
        let keys = [Action::Explain, Action::Undo, Action::Restart, Action::Summary].map(key);
        return format!(
            "{outcome} {}",
            words.with(if can_undo { "after-a-mine" } else { "after-a-loss" }, &keys)
        );
    }
    let measures =
        measures(model.coach.summary(), &session.game, words).into_iter().take(MEASURES_SHOWN);
    // A measure and its value stay on one line.
    let measures: Vec<String> = measures
        .map(|(key, value)| format!("{} {value}", words.get(key)).replace(' ', "\u{a0}"))
        .collect();
    format!(
        "{outcome} {}\n{}",
        words.with("after-a-win", &[key(Action::Summary)]),
        measures.join(" · ")
    )
}
