//! Options, with a page for each group of settings, and Volume, which is a part of one page.

use super::sound_board;
use crate::app::overlays::dialog::{Dialog, OK, Role, titled, with_buttons};
use crate::app::overlays::draft::Draft;
use crate::app::{Command, Model};
use crate::base::problem::Result;
use crate::engine::widgets::{FIELD, Form, Gesture, Widget};
use crate::store::{Page, Setting};

const PAGES: &[Page] = Page::ALL.split_at(1).1;

pub struct Options {
    /// Nothing, for Volume.
    page: Option<Page>,
    draft: Draft,
}

impl Options {
    pub fn at(page: Option<Page>) -> Self {
        Self { page, draft: Draft::default() }
    }
}

impl Dialog for Options {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let Some(current) = self.page else {
            let mut form = titled("title-volume", words);
            self.draft.show(
                &mut form,
                &[Setting::Volume, Setting::MusicVolume, Setting::Sound],
                model,
            );
            return with_buttons(form, OK, words);
        };
        let mut form = titled("title-options", words);
        for (index, &page) in PAGES.iter().enumerate() {
            let key = format!("page-{page:?}").to_lowercase();
            let tab = Widget::Tab { label: words.get(&key), is_current: page == current };
            form.add(tab, words.help(&key), Role::Own(index));
        }
        self.draft.show(&mut form, &Vec::from_iter(current.settings()), model);
        let mut height = current.settings().count() as i32 * FIELD;
        if current == Page::Sounds {
            let volume = self.draft.text(Setting::Volume, model).parse();
            height += sound_board::add_to(
                &mut form,
                volume.unwrap_or(model.settings.volume.0 as u8),
                model,
            );
        }
        // Every page is as high as the others, so that the tabs stay under the pointer.
        let most_rows = PAGES.iter().map(|page| page.settings().count()).max().unwrap_or(0);
        form.show(Widget::Gap((most_rows as i32 * FIELD - height).max(0)));
        with_buttons(form, OK, words)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, model: &Model) {
        match role {
            Role::Own(index) => self.page = Some(PAGES[index]),
            Role::Setting(setting) => self.draft.edit(setting, gesture, model),
            _ => {}
        }
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        if !is_confirmed {
            return Ok(Vec::new());
        }
        let sample = self.page.is_none().then_some(Command::Sound("start"));
        Ok([Command::Set(self.draft.changes()?)].into_iter().chain(sample).collect())
    }
}
