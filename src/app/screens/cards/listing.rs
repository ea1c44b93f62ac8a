//! The card of a plugin.

use super::{Card, Subject};
use crate::app::context::{Command, Context};
use crate::app::message::Message;
use crate::plugins::library::Listing;

impl Card {
    /// Its note is the credit. A broken plugin keeps its card, which says why when it is chosen.
    pub fn of(listing: &Listing, picture: Subject, command: Command, cx: &Context) -> Self {
        let (about, words) = (&listing.about, cx.words());
        if let Some(problem) = &listing.problem {
            let why = words.problem(problem).to_string();
            let tell = Message::Text(why.clone());
            return Self::new(
                words.name(&about.name),
                words.get("card-broken"),
                why,
                picture,
                Command::run(|cx| cx.say(tell)),
            );
        }
        let (note, credit) = match about.credit() {
            _ if listing.is_shipped() => (words.get("card-shipped"), words.help("card-shipped")),
            credit if credit.is_empty() => (words.get("card-yours"), credit),
            credit => (credit.clone(), format!("({credit})")),
        };
        let cut = if about.help_too_long { words.get("help-too-long") } else { String::new() };
        Self::new(
            words.name(&about.name),
            note,
            format!("{} {cut} {credit}", words.said(&about.help)),
            picture,
            command,
        )
    }
}
