//! Keys: every command with its keys. The player chooses a row and presses a key for it.

use crate::app::overlays::dialog::{Dialog, OK, Role, titled, with_buttons};
use crate::app::{Command, Model};
use crate::base::problem::Result;
use crate::engine::input::Key;
use crate::engine::widgets::{Form, Gesture, LINE, Widget};
use crate::store::Change;
use crate::store::keys::{Action, Bindings, Control, Keymap};

/// As many as the smallest window has room for.
const ROWS: usize = 16;
/// The dialog's own controls are its rows, then this button, then its tabs.
const RESET: usize = ROWS;
const FIRST_TAB: usize = RESET + 1;

pub struct Keys {
    bindings: Bindings,
    page: usize,
    /// The command that the next key is for.
    awaiting: Option<Control>,
    /// The latest key that was taken from another command, with that command.
    taken: Option<(Key, Control)>,
}

impl Keys {
    pub fn new(model: &Model) -> Self {
        Self { bindings: model.settings.keys.clone(), page: 0, awaiting: None, taken: None }
    }

    fn keymap<'a>(&'a self, model: &'a Model) -> Keymap<'a> {
        Keymap { own: &self.bindings, ..model.keymap() }
    }

    fn row(&self, control: Control, model: &Model) -> Widget {
        let keys = match self.awaiting == Some(control) {
            true => model.words().get("bind-press"),
            false => model.key_names(&self.keymap(model).keys(control)),
        };
        Widget::Columns(vec![(label(control, model), 32), (keys, 26)])
    }

    /// What to do now, or what has just happened to another command.
    fn note(&self, model: &Model) -> String {
        let words = model.words();
        match (self.awaiting, self.taken) {
            (Some(_), _) => words.get("bind-how"),
            (_, Some((key, control))) => {
                let (key, command) = (model.key_names(&[key]), label(control, model));
                words.with("bind-taken", &[("key", key.into()), ("command", command.into())])
            }
            _ => words.get("bind-choose"),
        }
    }
}

impl Dialog for Keys {
    fn form(&self, model: &Model) -> Form<Role> {
        let (words, pages) = (model.words(), pages(model));
        let mut form = titled("title-bind", words);
        for (index, controls) in pages.iter().enumerate() {
            let label = match index {
                0 => words.get("bind-board"),
                1 => words.get("bind-levels"),
                _ => initials(controls, model),
            };
            let tab = Widget::Tab { label, is_current: index == self.page };
            form.add(tab, words.help("bind-board"), Role::Own(FIRST_TAB + index));
        }
        let controls = &pages[self.page];
        for (index, &control) in controls.iter().enumerate() {
            form.add(self.row(control, model), help(control, model), Role::Own(index));
        }
        // Every page is as high as the others, so that the tabs stay under the pointer.
        form.show(Widget::Gap((ROWS - controls.len()) as i32 * (LINE + 2) + 4));
        form.show(Widget::Columns(vec![(self.note(model), 61)]));
        let form = with_buttons(form, &[("bind-reset", Role::Own(RESET))], words);
        with_buttons(form, OK, words)
    }

    fn edit(&mut self, role: Role, _: Gesture, model: &Model) {
        (self.awaiting, self.taken) = (None, None);
        match role {
            Role::Own(RESET) => self.bindings = Bindings::default(),
            Role::Own(tab @ FIRST_TAB..) => self.page = tab - FIRST_TAB,
            Role::Own(row) => self.awaiting = Some(pages(model)[self.page][row]),
            _ => {}
        }
    }

    fn claims_key(&mut self, key: Key, model: &Model) -> bool {
        let Some(control) = self.awaiting.take() else { return false };
        let (keymap, profile) = (self.keymap(model), model.keymap().profile);
        match key {
            Key::Escape => {}
            Key::Backspace => {
                for key in keymap.keys(control) {
                    self.bindings.bind(key, Control::Nothing, profile);
                }
            }
            _ => {
                let before =
                    keymap.control(key).filter(|it| ![control, Control::Nothing].contains(it));
                self.taken = before.map(|before| (key, before));
                self.bindings.bind(key, control, profile);
            }
        }
        true
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        let change = is_confirmed.then(|| Command::Set(vec![Change::Keys(self.bindings.clone())]));
        Ok(Vec::from_iter(change))
    }
}

/// The board's keys, the levels, and then the commands of the menus as in a dictionary.
fn pages(model: &Model) -> Vec<Vec<Control>> {
    let mut actions = Vec::from_iter(Action::all().map(Control::Act));
    actions.sort_by_cached_key(|&action| label(action, model).to_lowercase());
    let rows = actions.len().div_ceil(actions.len().div_ceil(ROWS));
    let first = [Control::on_the_board().collect(), Control::levels().collect()];
    first.into_iter().chain(actions.chunks(rows).map(<[_]>::to_vec)).collect()
}

/// The letters that a page runs from and to, as in `A-K`.
fn initials(controls: &[Control], model: &Model) -> String {
    let ends = controls.first().into_iter().chain(controls.last());
    Vec::from_iter(ends.map(|&end| label(end, model).chars().take(1).collect::<String>())).join("-")
}

fn message(control: Control) -> String {
    match control {
        Control::Act(action) => format!("action-{}", action.name()),
        Control::Level(_) => "control-level".to_owned(),
        _ => format!("control-{}", control.name()),
    }
}

fn label(control: Control, model: &Model) -> String {
    let number = if let Control::Level(number) = control { number } else { 0 };
    let hints = model.session().game.hints_left();
    model.words().with(&message(control), &[("number", number.into()), ("hints", hints.into())])
}

fn help(control: Control, model: &Model) -> String {
    model.words().help(&message(control))
}
