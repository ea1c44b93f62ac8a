//! Settings as they are typed in a dialog. They need not be valid until they are confirmed.

use std::collections::BTreeMap;

use super::dialog::Role;
use crate::app::Model;
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::dealer::DealKind;
use crate::plugins::library::PluginKind;
use crate::store::{CUSTOM, Change, Page, Setting, ValueKind};

const LONGEST_ENTRY: usize = 40;
/// The colors that the arrows step through. The first leaves the choice to the theme.
const PALETTE: [&str; 17] = [
    "", "#000000", "#404448", "#808488", "#c6c8cc", "#ffffff", "#f4e8c8", "#ffd830", "#ff8c1a",
    "#d82828", "#ff78b8", "#8040c0", "#182858", "#2458b8", "#40c0d8", "#209848", "#785030",
];

#[derive(Default)]
pub struct Draft(BTreeMap<Setting, String>);

impl Draft {
    pub fn text(&self, setting: Setting, model: &Model) -> String {
        self.0.get(&setting).cloned().unwrap_or_else(|| model.settings.get(setting).text())
    }

    pub fn deal(&self, model: &Model) -> DealKind {
        match Setting::Deal.parse(&self.text(Setting::Deal, model)) {
            Ok(Change::Deal(kind)) => kind,
            _ => model.settings.deal,
        }
    }

    pub fn put(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.0.extend(changes.into_iter().map(|change| (change.setting(), change.text())));
    }

    pub fn changes(&self) -> Result<Vec<Change>> {
        self.0.iter().map(|(setting, text)| setting.parse(text)).collect()
    }

    pub fn show(&self, form: &mut Form<Role>, settings: &[Setting], model: &Model) {
        let words = model.words();
        for &setting in settings {
            let (key, text) = (format!("setting-{}", setting.key()), self.text(setting, model));
            let label = words.get(&key);
            let widget = match (setting, setting.kind()) {
                (Setting::Level, _) => Widget::Choice { label, value: words.level(&text) },
                (Setting::Language, _) => {
                    Widget::Choice { label, value: language_name(&text, model) }
                }
                _ if setting.page() == Page::Colors => {
                    let mut in_use =
                        Page::Colors.settings().zip(model.plugins.looks().colors.all());
                    let (_, in_use) = in_use.find(|&(own, _)| own == setting).expect("it is there");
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

    pub fn edit(&mut self, setting: Setting, gesture: Gesture, model: &Model) {
        let mut text = self.text(setting, model);
        let step = |values: Vec<&str>| stepped(&values, &text.as_str(), gesture).to_owned();
        let levels = model.plugins.profile().levels(&model.table.next().rule, self.deal(model));
        let levels = levels.iter().map(|level| level.name.as_str());
        let languages = model.plugins.catalog().of(PluginKind::Language).map(|own| own.id.as_str());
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
            (_, kind, _) => edit_entry(&mut text, kind, gesture),
        }
        self.0.insert(setting, text);
    }
}

fn language_name(code: &str, model: &Model) -> String {
    let listing = model.plugins.catalog().of(PluginKind::Language).find(|own| own.id == code);
    listing.map_or_else(|| model.words().get("language-system"), |own| own.about.name.clone())
}

/// The next or the previous of `values`, going round.
pub fn stepped<T: Clone + PartialEq>(values: &[T], current: &T, gesture: Gesture) -> T {
    let place = values.iter().position(|value| value == current).unwrap_or(0);
    let stride = if gesture == Gesture::Step(-1) { values.len() - 1 } else { 1 };
    values[(place + stride) % values.len()].clone()
}

pub fn edit_entry(text: &mut String, kind: ValueKind, gesture: Gesture) {
    if let (Gesture::Step(step), ValueKind::Number { least, most }) = (gesture, kind) {
        let number = text.parse().unwrap_or(least).saturating_add_signed(step);
        *text = number.clamp(least, most).to_string();
    }
    edit_text(text, gesture, LONGEST_ENTRY);
}

pub fn edit_text(text: &mut String, gesture: Gesture, longest: usize) {
    if matches!(gesture, Gesture::Type { replaces: true, .. } | Gesture::Erase { all: true }) {
        text.clear();
    }
    match gesture {
        Gesture::Type { character, .. } if text.chars().count() < longest => text.push(character),
        Gesture::Erase { .. } => drop(text.pop()),
        _ => {}
    }
}
