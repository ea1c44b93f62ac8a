//! The keys and the buttons that go to a rule's scripts.

use super::Play;
use crate::app::board_view::Regions;
use crate::app::board_view::hud::label_of;
use crate::app::context::{Command, Context, Hotspot, Trigger};
use crate::app::message::Message;
use crate::app::runner::Intent;
use crate::app::screens::board::BoardScreen;
use crate::app::screens::game::script_buttons;
use crate::engine::input::Key;
use crate::logic::game::{Card, Choice, Move};

impl Play {
    pub(super) fn card(&self) -> Option<&Card> {
        self.session().game.field().display().card.as_ref()
    }

    pub(super) fn script_hotspots(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        let selected = self.card().map(|card| self.round.choice % card.choices.len());
        let hotspot = |(place, (choice, area)): (usize, (Choice, _))| {
            let help = match self.card() {
                Some(_) => Message::Key("card-waits"),
                None => Message::Text(label_of(&choice)),
            };
            let name = choice.text.clone().unwrap_or_else(|| choice.button.to_string());
            let button =
                Hotspot { help, has_focus: selected == Some(place), ..Hotspot::new(area, "") };
            Some(button.called(Message::Text(name)).on(Trigger::Click, press(&choice)?))
        };
        let buttons =
            script_buttons(self, regions, cx.words()).into_iter().filter(|_| !self.is_hidden());
        buttons.enumerate().filter_map(hotspot).collect()
    }

    pub(super) fn script_command(&self, key: Key, cx: &Context) -> Option<Command> {
        if self.is_hidden() || self.session().is_over() {
            return None;
        }
        self.card().and_then(|card| self.card_command(card, key)).or_else(|| {
            let name = self.session().setup.rule.play.name_of(key).map(|_| key.name())?;
            let at = self.pane.shown_cursor(cx).or(self.spot(cx).cell());
            let next = Move::Key(name.parse().ok()?, at);
            self.session().game.has_key(&name).then(|| make(next))
        })
    }

    fn card_command(&self, card: &Card, key: Key) -> Option<Command> {
        let (count, selected) = (card.choices.len(), self.round.choice % card.choices.len());
        let select =
            |place: usize| Command::to(move |play: &mut Self, _| play.round.choice = place);
        match key {
            Key::Up | Key::Left | Key::BackTab => Some(select((selected + count - 1) % count)),
            Key::Down | Key::Right | Key::Tab => Some(select((selected + 1) % count)),
            Key::Enter | Key::Char(' ') => press(&card.choices[selected]),
            Key::Char(digit @ '1'..='9') => {
                let choice = card.choices.get(usize::from(digit as u8 - b'1'));
                choice.and_then(press).or(Some(select(selected)))
            }
            _ => None,
        }
    }
}

fn press(choice: &Choice) -> Option<Command> {
    Some(make(Move::Press(choice.button.to_string().parse().ok()?)))
}

fn make(next: Move) -> Command {
    Command::to(move |play: &mut Play, cx| {
        play.round.choice = 0;
        if play.session().is_over() {
            return cx.say(Message::Key("game-is-over"));
        }
        play.round.aids.put_away();
        play.play(Intent::Move(next), cx);
    })
}
