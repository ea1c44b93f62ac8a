//! The two dialogs of the Help menu.

use crate::app::Model;
use crate::app::overlays::dialog::{CLOSE, Dialog, Role, titled, with_buttons};
use crate::ui::{Form, Widget};

const CONTROLS: [&str; 10] =
    ["left", "right", "both", "arrows", "space", "enter", "levels", "menu", "zoom", "replay"];

pub struct HowToPlay;

impl Dialog for HowToPlay {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-keys", words);
        form.show(Widget::Text(words.get("keys-goal")));
        for key in CONTROLS.map(|control| format!("keys-{control}")) {
            form.show(Widget::Columns(vec![(words.get(&key), 19), (words.help(&key), 40)]));
        }
        form.show(Widget::Gap(6));
        form.show(Widget::Text(words.get("keys-rest")));
        with_buttons(form, &[CLOSE], words)
    }
}

pub struct About;

impl Dialog for About {
    fn form(&self, model: &Model) -> Form<Role> {
        let mut form = titled("title-about", model.words());
        form.show(Widget::Heading(vec![(format!("Pennant {}", env!("CARGO_PKG_VERSION")), 40)]));
        for key in ["about-what", "about-classics", "about-license"] {
            form.show(Widget::Text(model.words().get(key)));
        }
        with_buttons(form, &[CLOSE], model.words())
    }
}
