//! The open dialog: what has been typed and chosen in it, and what its buttons do.

use std::collections::BTreeMap;

use super::command::{Action, Command};
use super::event::{Input, Order};
use super::{App, Overlay};
use crate::game::Button;
use crate::library;
use crate::problem::{Problem, Result};
use crate::store::{BoardKey, CUSTOM, Change, Kind, Settings};
use crate::ui::{FormState, Gesture, Key};

const LONGEST_ENTRY: usize = 40;
const LONGEST_NAME: usize = 24;
/// What the New game dialog edits in place of `size`.
pub const SIDES: [&str; 2] = ["width", "height"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    NewGame,
    Options(usize),
    Volume,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Settings(Page),
    Confirm(Command),
    Name(String),
    Times(BoardKey),
    Summary,
    Keys,
    About,
}

/// What a control of a dialog stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Setting(&'static str),
    Page(usize),
    Name,
    Board,
    Replay(String),
    SaveTimes,
    Act(Action),
    Confirm,
    Cancel,
}

pub struct Dialog {
    pub topic: Topic,
    pub state: FormState,
    pub warning: Option<Problem>,
    /// A pointer at rest does not take the help line from the focus.
    pub heeds_pointer: bool,
    /// Settings as typed, which need not be valid until they are confirmed.
    edits: BTreeMap<&'static str, String>,
}

impl App {
    pub(super) fn open_dialog(&mut self, topic: Topic) {
        self.release_everything();
        self.overlay = Overlay::Dialog(Dialog {
            topic,
            state: FormState::default(),
            warning: None,
            heeds_pointer: false,
            edits: BTreeMap::new(),
        });
    }

    pub(super) fn close_dialog(&mut self) {
        if matches!(self.overlay, Overlay::Dialog(_)) {
            self.overlay = Overlay::None;
        }
    }

    /// A setting as a dialog shows it. While a level is chosen, the board's fields show that level.
    pub(super) fn drafted(&self, dialog: &Dialog, key: &str) -> String {
        if let Some(text) = dialog.edits.get(key) {
            return text.clone();
        }
        let level_name = dialog.edits.get("level").unwrap_or(&self.settings.level);
        let level = (level_name != CUSTOM)
            .then(|| self.profile.level_or_first(&self.next.rule, level_name));
        let size = level.as_ref().map_or(self.settings.size, |level| level.size);
        match (key, level) {
            ("width", _) => size.width().to_string(),
            ("height", _) => size.height().to_string(),
            ("level", Some(level)) => level.name,
            ("mines", Some(level)) => level.mines.to_string(),
            ("mines_by", Some(_)) => "number".into(),
            _ => self.settings.get(key),
        }
    }

    pub(super) fn field_kind(key: &str) -> Kind {
        if SIDES.contains(&key) {
            Kind::Number { least: 2, most: 1000 }
        } else {
            Settings::kind(key)
        }
    }

    /// The values that a setting steps through; none if it is typed.
    pub(super) fn values_of(&self, key: &str) -> Vec<String> {
        match (key, Self::field_kind(key)) {
            ("level", _) => self
                .levels()
                .iter()
                .map(|level| level.name.clone())
                .chain([CUSTOM.into()])
                .collect(),
            ("language", _) => {
                let installed = self
                    .catalog
                    .of(library::PluginKind::Language)
                    .map(|language| language.id.clone());
                [String::new()].into_iter().chain(installed).collect()
            }
            (_, Kind::Toggle) => vec!["false".into(), "true".into()],
            (_, Kind::Choice(words)) => words.iter().map(|&word| word.into()).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn work_dialog(&mut self, input: Input) {
        let Overlay::Dialog(mut dialog) = std::mem::replace(&mut self.overlay, Overlay::None)
        else {
            return;
        };
        let (form, room) = (self.form(&dialog), self.layout().overlay_room());
        dialog.heeds_pointer = !matches!(input, Input::Key(_) | Input::Wheel { .. });
        let asked = match (input, self.pointer_in_units()) {
            (Input::Press { button: Button::Left, .. }, Some(point)) => {
                form.press(&mut dialog.state, room, point);
                None
            }
            (Input::Release(Button::Left), Some(point)) => {
                form.release(&mut dialog.state, room, point)
            }
            (Input::Wheel { down, .. }, _) if down != 0 => {
                form.key(&mut dialog.state, if down > 0 { Key::Down } else { Key::Up })
            }
            (Input::Key(key), _) => form.key(&mut dialog.state, key),
            _ => None,
        };
        let Some((role, gesture)) = asked else { return self.overlay = Overlay::Dialog(dialog) };
        dialog.warning = None;
        match (role, &mut dialog.topic) {
            (Role::Cancel, Topic::Name(_)) => return self.show_times_if_wanted(),
            (Role::Cancel, _) => return,
            (Role::Confirm, _) => return self.confirm(dialog),
            (Role::Act(action), _) => return self.act(action),
            (Role::Setting(key), _) => self.edit_setting(&mut dialog, key, gesture),
            (Role::Page(page), topic) => *topic = Topic::Settings(Page::Options(page)),
            (Role::Name, Topic::Name(name)) => edit_text(name, gesture, LONGEST_NAME),
            (Role::Board, Topic::Times(board)) => {
                *board = stepped(&self.boards_with_times(), board, gesture)
            }
            (Role::Replay(name), _) => self.place_order(Order::BestReplay(name)),
            (Role::SaveTimes, _) => self.save_times(),
            (Role::Name | Role::Board, _) => {}
        }
        self.overlay = Overlay::Dialog(dialog);
    }

    fn edit_setting(&self, dialog: &mut Dialog, key: &'static str, gesture: Gesture) {
        const BOARD: [&str; 4] = ["width", "height", "mines_by", "mines"];
        let (mut text, values) = (self.drafted(dialog, key), self.values_of(key));
        match (gesture, Self::field_kind(key)) {
            _ if !values.is_empty() => text = stepped(&values, &text, gesture),
            (Gesture::Step(step), Kind::Number { least, most }) => {
                let step = if key == "volume" { 10 * step } else { step };
                text = text
                    .parse()
                    .unwrap_or(least)
                    .saturating_add_signed(step)
                    .clamp(least, most)
                    .to_string();
            }
            _ => edit_text(&mut text, gesture, LONGEST_ENTRY),
        }
        if key == "level" {
            dialog.edits.retain(|key, _| !BOARD.contains(key));
        } else if BOARD.contains(&key) {
            // Changing a level's board makes a custom board that starts from it.
            let shown = BOARD.map(|key| (key, self.drafted(dialog, key)));
            dialog.edits.extend(shown.into_iter().chain([("level", CUSTOM.into())]));
        }
        dialog.edits.insert(key, text);
    }

    fn checked_changes(&self, dialog: &Dialog) -> Result<Vec<Change>> {
        let mut edits = dialog.edits.clone();
        if let [Some(width), Some(height)] = SIDES.map(|side| edits.remove(side)) {
            edits.insert("size", format!("{width}x{height}"));
        }
        edits.iter().try_for_each(|(key, text)| Settings::default().set(key, text))?;
        Ok(edits.into_iter().collect())
    }

    fn confirm(&mut self, mut dialog: Dialog) {
        match (dialog.topic.clone(), self.checked_changes(&dialog)) {
            (_, Err(problem)) => {
                dialog.warning = Some(problem);
                self.overlay = Overlay::Dialog(dialog);
            }
            (Topic::Settings(Page::NewGame), Ok(changes)) => {
                // It stays open, to show why if the board cannot be made.
                self.overlay = Overlay::Dialog(dialog);
                self.request(Command::Order(Order::Board(changes)));
            }
            (Topic::Settings(page), Ok(changes)) => {
                self.change_settings(&changes);
                if page == Page::Volume {
                    self.sound("start");
                }
            }
            (Topic::Confirm(command), _) => self.obey(command),
            (Topic::Name(name), _) => {
                self.name_last_game(&name);
                self.show_times_if_wanted();
            }
            _ => {}
        }
    }
}

/// The next or the previous of `values`, going round.
fn stepped<T: Clone + PartialEq>(values: &[T], current: &T, gesture: Gesture) -> T {
    let place = values.iter().position(|value| value == current).unwrap_or(0);
    let stride = if gesture == Gesture::Step(-1) { values.len() - 1 } else { 1 };
    values[(place + stride) % values.len()].clone()
}

fn edit_text(text: &mut String, gesture: Gesture, longest: usize) {
    if matches!(gesture, Gesture::Type { replaces: true, .. } | Gesture::Erase { all: true }) {
        text.clear();
    }
    match gesture {
        Gesture::Type { character, .. } if text.chars().count() < longest => text.push(character),
        Gesture::Erase { .. } => drop(text.pop()),
        _ => {}
    }
}
