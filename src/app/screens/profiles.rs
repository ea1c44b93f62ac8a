//! *Play like*: a card for each profile.

use super::Play;
use super::cards::{Card, Cards, Content, Page, Pictures, Subject};
use crate::app::context::{Action, Command, Context, Hotspot};
use crate::plugins::library::PluginKind;

pub const OPENERS: &[Action<Play>] = &[Action::<Play>::new("play-like", &[], |_, cx| {
    Cards::open(Profiles, Pictures::default(), cx)
})];

pub struct Profiles;

impl Page for Profiles {
    const HELP: &'static str = "play-like-help";

    fn content(&self, cx: &Context) -> Content {
        let (words, chosen) = (cx.words(), &cx.settings().like);
        let take = |id: String| Command::to(|play: &mut Play, cx| play.order_profile(id, cx));
        let (title, note, help) =
            (words.get("like-pennant"), words.get("like-pennant-note"), words.help("like-pennant"));
        let plain =
            Card::new(title, note, help, Subject::Profile(String::new()), take(String::new()));
        let mut cards = vec![Card { is_current: chosen.is_empty(), ..plain }];
        for listing in cx.plugins.catalog().of(PluginKind::Profile) {
            let card = Card::of(
                listing,
                Subject::Profile(listing.id.clone()),
                take(listing.id.clone()),
                cx,
            );
            cards.push(Card { is_current: listing.id.eq_ignore_ascii_case(chosen), ..card });
        }
        let tools = vec![Hotspot::titled("button-back", Command::Act("dismiss"), cx)];
        Content { title: words.get("title-play-like"), tabs: Vec::new(), cards, tools }
    }
}
