//! How loud the game is.

use super::draft::SettingsDraft;
use crate::app::context::{Command, Dialog, FormBuilder, OK, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture};
use crate::store::{Setting, Settings};

pub struct Volume(SettingsDraft);

impl Volume {
    pub fn new(settings: &Settings) -> Self {
        Self(SettingsDraft::new(settings.clone(), None))
    }
}

impl Dialog for Volume {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let mut form = FormBuilder::new("title-volume", plugins.words());
        self.0.show(&mut form, &[Setting::Volume, Setting::MusicVolume, Setting::Sound], plugins);
        form.with_buttons(OK)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, plugins: &Plugins) {
        if let Role::Setting(setting) = role {
            self.0.edit(setting, gesture, plugins);
        }
    }

    fn confirm(&self) -> Result<Option<Command>> {
        let changes = self.0.changes()?;
        Ok(Some(Command::run(|cx| {
            cx.change_settings(changes);
            cx.sound("start");
        })))
    }
}
