//! What the help line says of the game in play.

use super::Play;
use crate::app::context::Context;
use crate::app::message::Message;
use crate::app::screens::board::{BoardScreen, Spot};
use crate::app::screens::game::GameScreen;
use crate::logic::dealer::FirstClick;
use crate::logic::game::{Pencil, Status};

impl Play {
    pub(super) fn help_text(&self, spot: Spot, cx: &Context) -> String {
        let (session, words, aids) = (self.session(), cx.words(), &self.round.aids);
        let message = session.message.as_ref();
        if let Some(help) = self.pressing_help(spot, cx) {
            help
        } else if self.is_hidden() {
            // A hook's words or an explanation could give away the board.
            let harmless = message
                .filter(|message| matches!(message, Message::Key(_) | Message::Spoilers { .. }));
            let waiting = || self.waits_in_sight().then(|| keys_text("waiting-for-key", cx));
            harmless.map(|message| message.text(words)).or_else(waiting).unwrap_or_default()
        } else if self.round.autoplay.is_some() && message.is_none() {
            words.get("autoplay-is-on")
        } else if self.card().is_some() && message.is_none() {
            words.get("card-waits")
        } else if self.runner.is_hint_armed() {
            words.get("hint-armed")
        } else if let Some(text) =
            self.level_text(words).filter(|_| message.is_none() && !aids.is_in_use())
        {
            self.tag_text(spot).unwrap_or(text)
        } else if session.is_over() && self.coach().lesson().is_none() {
            let message = message.map(|message| message.text(words)).unwrap_or_default();
            format!("{message}\n{} {}", self.outcome_text(words), self.ending_text(cx))
        } else if let Some(remark) = self.remark(spot, words) {
            remark
        } else if aids.is_in_use() {
            let (key, action) = match aids.pencil() {
                Some(_) => ("pencil-in-hand", "pencil"),
                None if aids.draws() => ("eraser-in-hand", "pencil"),
                None => ("what-if-in-use", "what-if"),
            };
            let color = ("color", aids.pencil().map_or("", Pencil::name).into());
            words.with(key, &[color, ("key", cx.key_of(action).into())])
        } else if session.game.status() == Status::Ready && session.setup.rule.play.keys.is_empty()
        {
            self.welcome(cx)
        } else {
            self.odds_text(words).unwrap_or_default()
        }
    }

    fn welcome(&self, cx: &Context) -> String {
        let settings = cx.settings();
        let field = self.session().game.field();
        let can_go_back = self.runner.can_go_back();
        let opening = match (field.has_clues(), settings.show_cursor) {
            (true, _) if field.opened() == 0 => "welcome-covered",
            (true, _) => "welcome-puzzle",
            _ if cx.system.screen.is_touched => "welcome-touch",
            (false, true) => "welcome-keys",
            (false, false) => "welcome",
        };
        let keys = [
            (opening, true),
            ("welcome-any", !field.has_clues() && settings.first_click == FirstClick::Any),
            ("welcome-corners", settings.safe_corners),
            ("welcome-help", !can_go_back && !cx.system.screen.is_touched),
        ];
        let said = keys.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| keys_text(key, cx));
        let key = [("undo", cx.key_of("undo").into())];
        let way_back = can_go_back.then(|| cx.words().with("welcome-way-back", &key));
        said.chain(way_back).collect::<Vec<_>>().join(" ")
    }

    /// What can be done next.
    fn ending_text(&self, cx: &Context) -> String {
        let (words, game) = (cx.words(), &self.session().game);
        let keys = ["explain", "undo", "restart", "summary"]
            .map(|action| (action, cx.key_of(action).into()));
        if game.status() == Status::Lost {
            return words
                .with(if self.can_undo() { "after-a-mine" } else { "after-a-loss" }, &keys);
        }
        words.with("after-a-win", &keys)
    }
}

/// A message that may name the keys that open and flag.
fn keys_text(key: &str, cx: &Context) -> String {
    cx.words().with(key, &["open", "flag"].map(|action| (action, cx.key_of(action).into())))
}
