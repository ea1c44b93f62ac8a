//! Options: the few settings that most people want, and the rest by search or by topic.

use super::draft::SettingsDraft;
use super::fields::{edit_text, turned};
use super::sound_board;
use crate::app::context::{Command, Dialog, FormBuilder, OK, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{FIELD, Form, Gesture, Widget};
use crate::plugins::language::Words;
use crate::store::{Page, Setting, Settings};

const COMMON: [Setting; 11] = [
    Setting::Language,
    Setting::Player,
    Setting::UiScale,
    Setting::Sound,
    Setting::Volume,
    Setting::LeftChord,
    Setting::UnsureMarks,
    Setting::LongPress,
    Setting::HideClock,
    Setting::DimFinished,
    Setting::ReduceMotion,
];
const TOPICS: &[Page] = Page::ALL.split_at(1).1;
const LONGEST_SEARCH: usize = 40;
const SEARCH: usize = 0;
const TOPIC: usize = 1;

pub struct Options {
    search: String,
    /// Nothing, for the common settings.
    topic: Option<Page>,
    draft: SettingsDraft,
}

fn topic_key(topic: Option<Page>) -> String {
    topic.map_or("page-common".to_owned(), |page| format!("page-{page:?}").to_lowercase())
}

impl Options {
    pub fn new(settings: &Settings) -> Self {
        Self {
            search: String::new(),
            topic: None,
            draft: SettingsDraft::new(settings.clone(), None),
        }
    }

    /// Those that have each word of the search. The ones that have them in their names come first.
    fn found(&self, words: &Words) -> Vec<Setting> {
        let search = self.search.to_lowercase();
        let has_all =
            |text: &str| search.split_whitespace().all(|word| text.to_lowercase().contains(word));
        let (mut by_name, mut by_help) = (Vec::new(), Vec::new());
        for setting in TOPICS.iter().flat_map(|topic| topic.settings()) {
            let key = format!("setting-{}", setting.key());
            let name = format!("{} {}", setting.key(), words.get(&key));
            if has_all(&name) {
                by_name.push(setting);
            } else if has_all(&format!(
                "{name} {} {}",
                words.help(&key),
                words.get(&topic_key(Some(setting.page())))
            )) {
                by_help.push(setting);
            }
        }
        [by_name, by_help].concat()
    }
}

impl Dialog for Options {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let rows = TOPICS.iter().map(|topic| topic.settings().count()).max().unwrap_or(0);
        let mut form = FormBuilder::new("title-options", words);
        form.entry("options-search", &self.search, false, SEARCH);
        let is_searching = !self.search.trim().is_empty();
        let mut shown = match self.topic {
            _ if is_searching => self.found(words),
            Some(topic) => topic.settings().collect(),
            None => COMMON.to_vec(),
        };
        let count = [("count", shown.len().into()), ("rows", rows.into())];
        let heading = match shown.len() {
            _ if !is_searching => words.get(&topic_key(self.topic)),
            found if found > rows => words.with("options-too-many", &count),
            _ => words.with("options-found", &count),
        };
        form.pager("options-topic", heading, TOPIC);
        form.show(Widget::Gap(4));
        shown.truncate(rows);
        self.draft.show(&mut form, &shown, plugins);
        let mut height = shown.len() as i32 * FIELD;
        if self.topic == Some(Page::Sounds) && !is_searching {
            let volume = self.draft.text(Setting::Volume).parse();
            height += sound_board::add_to(
                &mut form,
                volume.unwrap_or(self.draft.before().volume.0 as u8),
                plugins,
            );
        }
        // The dialog keeps its height, so that its controls stay under the pointer.
        form.show(Widget::Gap((rows as i32 * FIELD - height).max(0)));
        // What has been changed here is kept on the way to the keys.
        let changes = self.draft.changes().unwrap_or_default();
        let to_keys = Command::run(|cx| {
            cx.change_settings(changes);
            cx.send(Command::Act("change-keys"));
        });
        form.button("action-change-keys", Role::CloseWith(to_keys));
        let (key, open_folder) = Command::open_folder("open-home", None);
        form.button(key, Role::Ask(open_folder));
        form.with_buttons(OK)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, plugins: &Plugins) {
        match role {
            Role::Control(SEARCH) => edit_text(&mut self.search, gesture, LONGEST_SEARCH),
            Role::Control(_) => {
                let place = TOPICS
                    .iter()
                    .position(|&topic| Some(topic) == self.topic)
                    .map_or(0, |place| place + 1);
                self.topic = turned(place, TOPICS.len() + 1, gesture)
                    .checked_sub(1)
                    .map(|place| TOPICS[place]);
                self.search.clear();
            }
            Role::Setting(setting) => self.draft.edit(setting, gesture, plugins),
            _ => {}
        }
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(Command::Set(self.draft.changes()?)))
    }
}
