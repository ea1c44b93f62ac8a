//! The gallery: every theme, set and sound pack, each with a picture of a board in it.

use super::Play;
use super::cards::{Card, Cards, Content, Page, Pictures, Subject};
use crate::app::context::{Action, Command, Context, Hotspot};
use crate::app::dialogs::open_import;
use crate::engine::widgets::ButtonState;
use crate::plugins::library::{Listing, PluginKind};
use crate::store::Change;

const TABS: [(PluginKind, &str); 3] = [
    (PluginKind::Theme, "gallery-themes"),
    (PluginKind::Set, "gallery-graphics"),
    (PluginKind::Pack, "gallery-sounds"),
];

pub const OPENERS: &[Action<Play>] = &[Action::<Play>::new("gallery", &["ctrl+g"], |_, cx| {
    Cards::open(Gallery(PluginKind::Theme), Pictures::default(), cx);
})];

/// With the kind of plugin that shows.
pub struct Gallery(PluginKind);

impl Gallery {
    /// An empty id leaves a set or a pack to the theme.
    fn choice(&self, id: &str, cx: &Context) -> (Subject, Command, bool) {
        let (settings, id) = (cx.settings(), id.to_owned());
        let (theme, graphics) = (settings.theme.clone(), settings.graphics.clone());
        let is_it = |chosen: &str| chosen.eq_ignore_ascii_case(&id);
        match self.0 {
            PluginKind::Theme => (
                Subject::Look { theme: id.clone(), graphics },
                Command::Set(vec![Change::Theme(id.clone())]),
                is_it(&theme),
            ),
            PluginKind::Set => (
                Subject::Look { theme, graphics: id.clone() },
                Command::Set(vec![Change::Graphics(id.clone())]),
                is_it(&graphics),
            ),
            _ => {
                let is_current = is_it(&settings.sounds);
                let hear = Command::run(|cx| {
                    cx.change_settings(vec![Change::Sounds(id)]);
                    cx.preview_sound(cx.plugins.looks().pack_name(cx.settings()));
                });
                (Subject::Look { theme, graphics }, hear, is_current)
            }
        }
    }

    fn card(&self, listing: &Listing, cx: &Context) -> Card {
        let ((picture, command, is_current), words) = (self.choice(&listing.id, cx), cx.words());
        if listing.needs_import {
            let (note, help) = (words.get("import-unplayable"), words.help("import-unplayable"));
            return Card::new(
                listing.about.name.clone(),
                note,
                help,
                picture,
                open_import(listing.id.clone()),
            );
        }
        Card { is_current, ..Card::of(listing, picture, command, cx) }
    }
}

impl Page for Gallery {
    const HELP: &'static str = "gallery-help";

    fn content(&self, cx: &Context) -> Content {
        let words = cx.words();
        let tab = |(kind, key)| {
            let show = Cards::turn(move |gallery: &mut Self| gallery.0 = kind);
            Hotspot::titled(key, show, cx).in_state(ButtonState::Lit, kind == self.0)
        };
        let mut cards = Vec::new();
        if self.0 != PluginKind::Theme {
            let (picture, command, is_current) = self.choice("", cx);
            let (title, note, help) =
                (words.get("by-theme"), words.get("by-theme-note"), words.help("by-theme"));
            cards.push(Card { is_current, ..Card::new(title, note, help, picture, command) });
        }
        // One who has just added a plugin looks for that.
        let mut listings: Vec<&Listing> = cx.plugins.catalog().of(self.0).collect();
        listings.sort_by_key(|listing| listing.is_shipped());
        cards.extend(listings.into_iter().map(|listing| self.card(listing, cx)));
        let (key, open_folder) = Command::open_folder("open-folder", Some(self.0));
        let mut tools = vec![Hotspot::titled(key, open_folder, cx)];
        match self.0 {
            PluginKind::Set => {
                tools.push(Hotspot::titled("action-import", Command::Act("import"), cx))
            }
            PluginKind::Pack => {
                tools.push(Hotspot::titled("action-volume", Command::Act("volume"), cx))
            }
            _ => {}
        }
        tools.push(Hotspot::titled("button-done", Command::Act("dismiss"), cx));
        Content { title: words.get("title-gallery"), tabs: TABS.map(tab).into(), cards, tools }
    }
}
