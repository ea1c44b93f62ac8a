//! What tests may reach inside the app.

use super::App;
use crate::app::command::Command;
use crate::app::controls::Pointer;
use crate::app::overlays::{Dialog, Overlays};

impl App {
    pub fn pointer(&self) -> &Pointer {
        &self.pointer
    }

    pub fn overlays(&self) -> &Overlays {
        &self.overlays
    }

    pub fn give(&mut self, command: Command) {
        self.request(command);
        self.follow_the_table();
    }

    pub fn show(&mut self, dialog: impl Dialog + 'static) {
        self.open(dialog);
    }

    pub fn set_screen(&mut self, screen: (i32, i32)) {
        self.model.system.screen.size = screen;
    }
}
