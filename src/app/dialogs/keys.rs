//! Keys: every command with its keys. The player chooses a row and presses a key for it.

use itertools::Itertools;

use crate::app::context::{Command, Dialog, FormBuilder, OK, Plugins, Role, key_names};
use crate::base::problem::Result;
use crate::engine::input::{Bindings, Key, Keymap, NO_ACTION};
use crate::engine::widgets::{Form, Gesture, LINE, Widget};
use crate::store::Change;

/// As many as the smallest window has room for.
const ROWS: usize = 16;
/// The dialog's own controls are its rows, then this button, then its tabs.
const RESET: usize = ROWS;
const FIRST_TAB: usize = RESET + 1;

/// The actions of the first page, whose messages are `control-NAME`.
const ON_THE_BOARD: [&str; 11] = [
    "left",
    "right",
    "up",
    "down",
    "row-start",
    "row-end",
    "page-up",
    "page-down",
    "open",
    "flag",
    "dismiss",
];

pub struct Keys {
    bindings: Bindings,
    /// A label tells how many there are.
    hints_left: u32,
    page: usize,
    /// The action that the next key is for.
    awaiting: Option<&'static str>,
    /// The latest key that was taken from another action, with that action.
    taken: Option<(Key, &'static str)>,
}

impl Keys {
    pub fn new(bindings: Bindings, hints_left: u32) -> Self {
        Self { bindings, hints_left, page: 0, awaiting: None, taken: None }
    }

    fn keymap<'a>(&'a self, plugins: &'a Plugins) -> Keymap<'a> {
        let profile = &plugins.profile().keys;
        Keymap { chosen: &self.bindings, profile, usual: plugins.actions() }
    }

    fn row(&self, action: &str, plugins: &Plugins) -> Widget {
        let keys = match self.awaiting == Some(action) {
            true => plugins.words().get("bind-press"),
            false => key_names(&self.keymap(plugins).keys(action), plugins.words()),
        };
        Widget::Columns(vec![(self.label(action, plugins), 32), (keys, 26)])
    }

    /// What to do now, or what has just happened to another action.
    fn note(&self, plugins: &Plugins) -> String {
        let words = plugins.words();
        match (self.awaiting, self.taken) {
            (Some(_), _) => words.get("bind-how"),
            (_, Some((key, action))) => {
                let (key, command) = (key_names(&[key], words), self.label(action, plugins));
                words.with("bind-taken", &[("key", key.into()), ("command", command.into())])
            }
            _ => words.get("bind-choose"),
        }
    }

    /// The board's keys, the levels, and then the commands of the menus as in a dictionary.
    fn pages(&self, plugins: &Plugins) -> Vec<Vec<&'static str>> {
        let names = plugins.actions().iter().map(|&(name, _)| name);
        let names = names.filter(|name| !ON_THE_BOARD.contains(name));
        let (levels, mut rest): (Vec<_>, Vec<_>) =
            names.partition(|name| level_number(name).is_some());
        rest.sort_by_cached_key(|action| self.label(action, plugins).to_lowercase());
        let rows = rest.len().div_ceil(rest.len().div_ceil(ROWS));
        let of_menus = rest.chunks(rows).map(<[_]>::to_vec);
        [ON_THE_BOARD.to_vec(), levels].into_iter().chain(of_menus).collect()
    }

    /// The letters that a page runs from and to, as in `A-K`.
    fn initials(&self, actions: &[&str], plugins: &Plugins) -> String {
        let ends = actions.first().into_iter().chain(actions.last());
        ends.map(|end| self.label(end, plugins).chars().take(1).collect::<String>()).join("-")
    }

    fn label(&self, action: &str, plugins: &Plugins) -> String {
        let number = ("number", level_number(action).unwrap_or(0).into());
        plugins.words().with(&message(action), &[number, ("hints", self.hints_left.into())])
    }
}

impl Dialog for Keys {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, pages) = (plugins.words(), self.pages(plugins));
        let mut form = FormBuilder::new("title-bind", words);
        for (index, actions) in pages.iter().enumerate() {
            let label = match index {
                0 => words.get("bind-board"),
                1 => words.get("bind-levels"),
                _ => self.initials(actions, plugins),
            };
            let tab = Widget::Tab { label, is_current: index == self.page };
            form.control("bind-board", tab, FIRST_TAB + index);
        }
        let actions = &pages[self.page];
        for (index, &action) in actions.iter().enumerate() {
            form.control(&message(action), self.row(action, plugins), index);
        }
        // Every page is as high as the others, so that the tabs stay under the pointer.
        form.show(Widget::Gap((ROWS - actions.len()) as i32 * (LINE + 2) + 4));
        form.show(Widget::Columns(vec![(self.note(plugins), 61)]));
        form.button("bind-reset", Role::Control(RESET));
        form.with_buttons(OK)
    }

    fn edit(&mut self, role: Role, _: Gesture, plugins: &Plugins) {
        (self.awaiting, self.taken) = (None, None);
        match role {
            Role::Control(RESET) => self.bindings = Bindings::default(),
            Role::Control(tab @ FIRST_TAB..) => self.page = tab - FIRST_TAB,
            Role::Control(row) => self.awaiting = Some(self.pages(plugins)[self.page][row]),
            _ => {}
        }
    }

    fn claims_key(&mut self, key: Key, plugins: &Plugins) -> bool {
        let Some(action) = self.awaiting.take() else { return false };
        let (keymap, profile, usual) =
            (self.keymap(plugins), &plugins.profile().keys, plugins.actions());
        match key {
            Key::Escape => {}
            Key::Backspace => {
                for key in keymap.keys(action) {
                    self.bindings.bind(key, NO_ACTION, profile, usual);
                }
            }
            _ => {
                let before =
                    keymap.action(key).filter(|before| ![action, NO_ACTION].contains(before));
                self.taken = before.map(|before| (key, before));
                self.bindings.bind(key, action, profile, usual);
            }
        }
        true
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(Command::Set(vec![Change::Keys(self.bindings.clone())])))
    }
}

fn level_number(action: &str) -> Option<u8> {
    action.strip_prefix("level-")?.parse().ok()
}

fn message(action: &str) -> String {
    match level_number(action) {
        Some(_) => "control-level".to_owned(),
        None if ON_THE_BOARD.contains(&action) => format!("control-{action}"),
        None => format!("action-{action}"),
    }
}
