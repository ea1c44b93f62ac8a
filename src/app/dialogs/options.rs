//! Options, with a page for each group of settings, and Volume, which is a part of one page.

use super::draft::SettingsDraft;
use super::sound_board;
use crate::app::context::{Command, Dialog, FormBuilder, OK, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{FIELD, Form, Gesture, Widget};
use crate::store::{Page, Setting, Settings};

const PAGES: &[Page] = Page::ALL.split_at(1).1;

pub struct Options {
    /// Nothing, for Volume.
    page: Option<Page>,
    draft: SettingsDraft,
}

impl Options {
    pub fn at(page: Option<Page>, settings: &Settings) -> Self {
        Self { page, draft: SettingsDraft::new(settings.clone(), None) }
    }
}

impl Dialog for Options {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let Some(current) = self.page else {
            let mut form = FormBuilder::new("title-volume", words);
            self.draft.show(
                &mut form,
                &[Setting::Volume, Setting::MusicVolume, Setting::Sound],
                plugins,
            );
            return form.with_buttons(OK);
        };
        let mut form = FormBuilder::new("title-options", words);
        let keys: Vec<_> =
            PAGES.iter().map(|page| format!("page-{page:?}").to_lowercase()).collect();
        form.tabs(&keys, PAGES.iter().position(|&page| page == current).unwrap_or(0));
        self.draft.show(&mut form, &current.settings().collect::<Vec<_>>(), plugins);
        let mut height = current.settings().count() as i32 * FIELD;
        if current == Page::Sounds {
            let volume = self.draft.text(Setting::Volume).parse();
            height += sound_board::add_to(
                &mut form,
                volume.unwrap_or(self.draft.before().volume.0 as u8),
                plugins,
            );
        }
        // Every page is as high as the others, so that the tabs stay under the pointer.
        let most_rows = PAGES.iter().map(|page| page.settings().count()).max().unwrap_or(0);
        form.show(Widget::Gap((most_rows as i32 * FIELD - height).max(0)));
        form.with_buttons(OK)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, plugins: &Plugins) {
        match role {
            Role::Control(index) => self.page = Some(PAGES[index]),
            Role::Setting(setting) => self.draft.edit(setting, gesture, plugins),
            _ => {}
        }
    }

    fn confirm(&self) -> Result<Option<Command>> {
        let (changes, is_volume) = (self.draft.changes()?, self.page.is_none());
        Ok(Some(Command::run(move |cx| {
            cx.change_settings(changes);
            if is_volume {
                cx.sound("start");
            }
        })))
    }
}
