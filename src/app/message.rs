//! What a screen has to say in the help line.

use crate::logic::dealer::Difficulty;
use crate::plugins::language::Words;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Key(&'static str),
    /// The help of the message with this key.
    Help(String),
    Text(String),
    /// A plugin's own words, which a language may translate.
    Said(String),
    /// The board has this grade, for want of one with the grade asked for.
    Nearest(Difficulty),
    /// One of several messages for Discord has been copied.
    Spoilers {
        number: usize,
        count: usize,
        gives_away: bool,
    },
}

impl Message {
    pub fn text(&self, words: &Words) -> String {
        match self {
            Message::Key(key) => words.get(key),
            Message::Help(key) => words.help(key),
            Message::Text(text) => text.clone(),
            Message::Said(text) => words.said(text),
            Message::Nearest(grade) => {
                words.with("nearest-grade", &[("grade", grade.name().into())])
            }
            &Message::Spoilers { number, count, gives_away } => {
                let key = if number < count { "spoilers-next" } else { "spoilers-last" };
                let copied = words.with(key, &[("number", number.into()), ("count", count.into())]);
                if gives_away { copied + " " + &words.get("spoilers-early") } else { copied }
            }
        }
    }
}
