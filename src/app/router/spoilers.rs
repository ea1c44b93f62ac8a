//! *Copy for Discord*. A board may need several messages, and each press copies the next.

use super::App;
use crate::app::{Effect, Message};
use crate::logic::dealer::{self, NoSpoilers};

/// The messages of the board that was copied last.
#[derive(Default)]
pub struct CopiedSpoilers {
    messages: Vec<String>,
    next: usize,
}

impl App {
    pub(super) fn copy_spoilers(&mut self) {
        let table = &mut self.model.table;
        let setup = &table.session().setup;
        let Some(deal) = &setup.deal else { return };
        let messages = match dealer::spoilers(&setup.rule.id, &setup.book, deal) {
            Ok(messages) => messages,
            Err(NoSpoilers::NoEmoji) => return table.say(Message::Key("no-spoilers")),
            Err(NoSpoilers::TooLarge) => return table.say(Message::Key("spoilers-too-large")),
        };
        let index = if messages == self.spoilers.messages { self.spoilers.next } else { 0 };
        let (count, gives_away) = (messages.len(), !table.session().is_over());
        if gives_away {
            table.count_as_assisted();
        }
        table.say(match count {
            1 => Message::Key(if gives_away { "code-copied-early" } else { "spoilers-copied" }),
            _ => Message::Spoilers { number: index + 1, count, gives_away },
        });
        self.effects.push(Effect::Copy(messages[index].clone()));
        self.spoilers = CopiedSpoilers { messages, next: (index + 1) % count };
    }
}
