//! Settings as they are typed in a dialog. They need not be valid until they are confirmed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fields::{edit_entry, stepped};
use crate::app::context::{FormBuilder, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{Gesture, Widget};
use crate::logic::dealer::DealKind;
use crate::plugins::library::PluginKind;
use crate::plugins::script::Rule;
use crate::store::{CUSTOM, Change, Page, Setting, Settings, ValueKind};

/// The colors that the arrows step through. The first leaves the choice to the theme.
const PALETTE: [&str; 17] = [
    "", "#000000", "#404448", "#808488", "#c6c8cc", "#ffffff", "#f4e8c8", "#ffd830", "#ff8c1a",
    "#d82828", "#ff78b8", "#8040c0", "#182858", "#2458b8", "#40c0d8", "#209848", "#785030",
];

pub struct SettingsDraft {
    before: Settings,
    typed: BTreeMap<Setting, String>,
    /// Whose levels there are to choose from, if the dialog offers that.
    rule: Option<Arc<Rule>>,
}

impl SettingsDraft {
    pub fn new(before: Settings, rule: Option<Arc<Rule>>) -> Self {
        Self { before, typed: BTreeMap::new(), rule }
    }

    /// The settings as they were when the dialog opened.
    pub fn before(&self) -> &Settings {
        &self.before
    }

    pub fn text(&self, setting: Setting) -> String {
        self.typed.get(&setting).cloned().unwrap_or_else(|| self.before.get(setting).text())
    }

    pub fn deal(&self) -> DealKind {
        match Setting::Deal.parse(&self.text(Setting::Deal)) {
            Ok(Change::Deal(kind)) => kind,
            _ => self.before.deal,
        }
    }

    pub fn put(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.typed.extend(changes.into_iter().map(|change| (change.setting(), change.text())));
    }

    pub fn changes(&self) -> Result<Vec<Change>> {
        self.typed.iter().map(|(setting, text)| setting.parse(text)).collect()
    }

    pub fn show(&self, form: &mut FormBuilder, settings: &[Setting], plugins: &Plugins) {
        let words = plugins.words();
        for &setting in settings {
            let (key, text) = (format!("setting-{}", setting.key()), self.text(setting));
            let label = words.get(&key);
            let widget = match (setting, setting.kind()) {
                (Setting::Level, _) => Widget::Choice { label, value: words.level(&text) },
                (Setting::Language, _) => {
                    Widget::Choice { label, value: language_name(&text, plugins) }
                }
                _ if setting.page() == Page::Colors => {
                    let mut in_use = Page::Colors.settings().zip(plugins.looks().colors.all());
                    let (_, in_use) =
                        in_use.find(|&(color, _)| color == setting).expect("it is there");
                    Widget::Swatch { label, color: text.parse().unwrap_or(in_use), text }
                }
                (_, ValueKind::Toggle) => Widget::Check { label, on: text == "true" },
                (_, ValueKind::Choice(_)) => {
                    let value = words.get_or(&format!("{}-{text}", setting.key()), &text);
                    Widget::Choice { label, value }
                }
                (_, kind) => Widget::Entry { label, text, is_number: kind != ValueKind::Text },
            };
            form.add(widget, words.help(&key), Role::Setting(setting));
        }
    }

    pub fn edit(&mut self, setting: Setting, gesture: Gesture, plugins: &Plugins) {
        let mut text = self.text(setting);
        let step = |values: Vec<&str>| stepped(&values, &text.as_str(), gesture).to_owned();
        let levels =
            self.rule.as_ref().map_or(&[][..], |rule| plugins.profile().levels(rule, self.deal()));
        let levels = levels.iter().map(|level| level.name.as_str());
        let languages =
            plugins.catalog().of(PluginKind::Language).map(|listing| listing.id.as_str());
        match (setting, setting.kind(), gesture) {
            (Setting::Level, ..) => text = step(levels.chain([CUSTOM]).collect()),
            (Setting::Language, ..) => text = step([""].into_iter().chain(languages).collect()),
            (_, _, Gesture::Step(_)) if setting.page() == Page::Colors => {
                text = step(PALETTE.to_vec())
            }
            (_, ValueKind::Toggle, _) => text = step(vec!["false", "true"]),
            (_, ValueKind::Choice(words), _) => text = step(words.to_vec()),
            (Setting::Volume | Setting::MusicVolume, kind, Gesture::Step(by)) => {
                edit_entry(&mut text, kind, Gesture::Step(10 * by))
            }
            (Setting::LongPressMs, kind, Gesture::Step(by)) => {
                edit_entry(&mut text, kind, Gesture::Step(50 * by))
            }
            (_, kind, _) => edit_entry(&mut text, kind, gesture),
        }
        self.typed.insert(setting, text);
    }
}

fn language_name(code: &str, plugins: &Plugins) -> String {
    let listing = plugins.catalog().of(PluginKind::Language).find(|listing| listing.id == code);
    let name = listing.map(|listing| listing.about.name.clone());
    name.unwrap_or_else(|| plugins.words().get("language-system"))
}
