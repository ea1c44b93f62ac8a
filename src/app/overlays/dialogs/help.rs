//! The two dialogs of the Help menu.

use crate::app::overlays::dialog::{CLOSE, Dialog, Role, titled, with_buttons};
use crate::app::{Model, Subject};
use crate::engine::widgets::{Form, Plate, Widget};
use crate::store::keys::{Action, Bindings, Control, Keymap};

/// Each line's message, with the controls whose keys it shows in place of a fixed name.
const LINES: [(&str, &[Control]); 10] = [
    ("keys-left", &[]),
    ("keys-right", &[]),
    ("keys-both", &[]),
    ("keys-arrows", &[Control::Left, Control::Down, Control::Up, Control::Right]),
    ("keys-space", &[Control::Open]),
    ("keys-enter", &[Control::Flag]),
    ("keys-levels", &[Control::Level(1), Control::Level(2), Control::Level(3)]),
    ("keys-menu", &[Control::Act(Action::Menu)]),
    ("keys-zoom", &[Control::Act(Action::ZoomIn), Control::Act(Action::ZoomOut)]),
    ("keys-replay", &[]),
];

/// The message names the usual keys and buttons, so it holds only until the player changes them.
fn name_for(key: &str, controls: &[Control], model: &Model) -> String {
    let (keymap, none) = (model.keymap(), Bindings::default());
    let usual = Keymap { own: &none, ..keymap };
    match (key, controls) {
        ("keys-left", _) if model.settings.swap_buttons => model.words().get("keys-right"),
        ("keys-right", _) if model.settings.swap_buttons => model.words().get("keys-left"),
        _ if controls.iter().all(|&it| keymap.keys(it) == usual.keys(it)) => model.words().get(key),
        (_, &[control]) => model.key_names(&keymap.keys(control)),
        _ => Vec::from_iter(controls.iter().map(|&it| model.shortcut(it))).join(", "),
    }
}

pub struct HowToPlay;

impl Dialog for HowToPlay {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-keys", words);
        let rule = &model.session().setup.rule;
        let paragraphs = vec![words.said(&rule.about), words.get("keys-goal")];
        let picture = model.illustration.picture().cloned();
        form.show(Widget::Plate(Plate { picture, title: rule.name.clone(), paragraphs }));
        for (key, controls) in LINES {
            form.show(Widget::Columns(vec![
                (name_for(key, controls, model), 19),
                (words.help(key), 40),
            ]));
        }
        form.show(Widget::Gap(6));
        form.show(Widget::Text(words.get("keys-rest")));
        with_buttons(form, &[CLOSE], words)
    }

    fn subject(&self, model: &Model) -> Option<Subject> {
        Some(Subject::InForce(model.session().setup.rule.clone()))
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
        let set = model.plugins.looks().skin.about();
        if !set.credit().is_empty() {
            let parts = [("set", set.name.clone().into()), ("credit", set.credit().into())];
            form.show(Widget::Text(model.words().with("about-graphics", &parts)));
        }
        with_buttons(form, &[CLOSE], model.words())
    }
}
