//! What tests may reach inside the app.

use super::{App, Overlay};
use crate::app::context::{Command, Context, Hotspot};
use crate::app::menus::{Entries, OpenMenu};
use crate::app::screens::Screens;
use crate::engine::sprite::Canvas;
use crate::engine::widgets::{Menu, Painter, PlacedControl};

impl App {
    pub fn cx(&self) -> &Context {
        &self.cx
    }

    pub fn move_to_page(&mut self, address: &str) {
        (self.cx.system.is_browser, self.cx.served_at) = (true, address.to_owned());
    }

    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    pub fn screens_mut(&mut self) -> &mut Screens {
        &mut self.screens
    }

    /// The next event carries it out.
    pub fn give(&mut self, command: Command) {
        self.cx.send(command);
    }

    pub fn has_overlay(&self) -> bool {
        self.is_overlaid()
    }

    pub fn open_menu(&self) -> Option<&OpenMenu> {
        if let Overlay::Menu(menu) = &self.overlay { Some(menu) } else { None }
    }

    pub fn menu(&self) -> Option<Menu<Command>> {
        Some(self.open_menu()?.laid_out(Entries::new(&self.screens, &self.cx), &self.regions()))
    }

    pub fn all_hotspots(&self) -> Vec<Hotspot> {
        self.hotspots(&self.regions())
    }

    /// The help line, while no menu or dialog is open.
    pub fn help_text(&self) -> String {
        self.help(&self.regions()).0
    }

    /// The name of the open dialog's type.
    pub fn dialog_name(&self) -> Option<&'static str> {
        if let Overlay::Dialog(dialog) = &self.overlay { Some(dialog.type_name()) } else { None }
    }

    pub fn dialog_controls(&self) -> Vec<PlacedControl> {
        let Overlay::Dialog(dialog) = &self.overlay else { return Vec::new() };
        dialog.controls(&self.regions(), &self.cx)
    }

    /// The help of the control that has the focus in the open dialog.
    pub fn dialog_help(&self) -> Option<String> {
        let Overlay::Dialog(dialog) = &self.overlay else { return None };
        let (canvas, colors) = (&mut Canvas::new(1, 1), Default::default());
        let painter =
            &mut Painter { canvas, colors, scale: Default::default(), letters: Default::default() };
        Some(dialog.draw(painter, &self.regions(), &self.cx))
    }
}
