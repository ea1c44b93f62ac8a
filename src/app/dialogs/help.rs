//! The two dialogs of the Help menu.

use std::sync::Arc;

use crate::app::context::Results;
use crate::app::context::{CLOSE, Dialog, FormBuilder, Plugins, Role};
use crate::app::context::{Context, key_names};
use crate::app::illustration::{Illustration, Subject};
use crate::base::problem::Result;
use crate::engine::input::{Bindings, Keymap};
use crate::engine::sprite::Scale;
use crate::engine::widgets::{Form, Plate, Widget};
use crate::plugins::script::Rule;

/// Each line's message, with the actions whose keys it shows in place of a fixed name.
const LINES: [(&str, &[&str]); 10] = [
    ("keys-left", &[]),
    ("keys-right", &[]),
    ("keys-both", &[]),
    ("keys-arrows", &["left", "down", "up", "right"]),
    ("keys-space", &["open"]),
    ("keys-enter", &["flag"]),
    ("keys-levels", &["level-1", "level-2", "level-3"]),
    ("keys-menu", &["menu"]),
    ("keys-zoom", &["zoom-in", "zoom-out"]),
    ("keys-replay", &[]),
];

/// They take the place of those lines on a screen that is touched.
const GESTURES: [&str; 4] = ["keys-tap", "keys-hold", "keys-fingers", "keys-lesson"];

/// The message names the usual keys and buttons, so it holds only until the player changes them.
fn name_for(key: &str, actions: &[&str], cx: &Context) -> String {
    let (keymap, words, none) = (cx.keymap(), cx.words(), Bindings::default());
    let usual = Keymap { chosen: &none, ..keymap };
    match (key, actions) {
        ("keys-left", _) if cx.settings().swap_buttons => words.get("keys-right"),
        ("keys-right", _) if cx.settings().swap_buttons => words.get("keys-left"),
        _ if actions.iter().all(|action| keymap.keys(action) == usual.keys(action)) => {
            words.get(key)
        }
        (_, [action]) => key_names(&keymap.keys(action), words),
        _ => actions.iter().map(|action| cx.shortcut(action)).collect::<Vec<_>>().join(", "),
    }
}

pub struct HowToPlay {
    rule: Arc<Rule>,
    /// The name of each key or gesture, with the message whose help says what it does.
    lines: Vec<(String, &'static str)>,
    has_keys: bool,
    illustration: Illustration,
    scale: Scale,
}

impl HowToPlay {
    pub fn new(rule: Arc<Rule>, scale: Scale, cx: &Context) -> Self {
        let mut illustration = Illustration::default();
        illustration.show(Subject::InForce(Arc::clone(&rule)), &cx.jobs);
        let has_keys = !cx.system.screen.is_touched;
        let lines = match has_keys {
            true => LINES.map(|(key, actions)| (name_for(key, actions, cx), key)).into(),
            false => GESTURES.map(|key| (cx.words().get(key), key)).into(),
        };
        Self { rule, lines, has_keys, illustration, scale }
    }
}

impl Dialog for HowToPlay {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::new("title-keys", words);
        let paragraphs = vec![words.said(&self.rule.about), words.get("keys-goal")];
        let picture = self.illustration.picture();
        form.show(Widget::Plate(Plate { picture, title: words.name(&self.rule.name), paragraphs }));
        for (name, key) in &self.lines {
            form.show(Widget::Columns(vec![(name.clone(), 19), (words.help(key), 40)]));
        }
        if self.has_keys {
            form.show(Widget::Gap(6));
            form.text("keys-rest");
        }
        form.with_buttons(&[CLOSE])
    }

    fn advance(&mut self, plugins: &Plugins, _: &Results) -> Result<bool> {
        Ok(self.illustration.advance(plugins.looks(), self.scale))
    }
}

pub struct About;

impl Dialog for About {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let mut form = FormBuilder::new("title-about", plugins.words());
        form.show(Widget::Heading(vec![(format!("Pennant {}", env!("CARGO_PKG_VERSION")), 40)]));
        for key in ["about-what", "about-classics", "about-license"] {
            form.text(key);
        }
        let set = plugins.looks().skin.about();
        if !set.credit().is_empty() {
            let parts = [("set", set.name.clone().into()), ("credit", set.credit().into())];
            form.show(Widget::Text(plugins.words().with("about-graphics", &parts)));
        }
        form.with_buttons(&[CLOSE])
    }
}
