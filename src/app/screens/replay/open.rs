//! Choosing a replay or a level from the disk, a folder at a time.

use std::path::PathBuf;

use crate::app::context::Context;
use crate::app::context::{Command, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::fields::{edit_text, turned};
use crate::app::services::Folder;
use crate::base::problem::{Result, printable};
use crate::engine::widgets::{ADVANCE, Form, Gesture, Widget, end_within};

const ROWS: usize = 12;
/// In characters.
const WIDTH: i32 = 60;
const LONGEST_PATH: usize = 1000;
const ENTRY: usize = 0;
const PAGER: usize = 1;

/// Opens a path, or with none the folder of the unfinished games.
type Opener = fn(Option<PathBuf>, &mut Context);

pub struct Open {
    opener: Opener,
    folder: Folder,
    /// A path, or a part of a name.
    typed: String,
    /// The label and the path of each entry that has the typed text in its name.
    rows: Vec<(String, PathBuf)>,
    page: usize,
}

impl Open {
    pub fn new(folder: Folder, opener: Opener) -> Self {
        let mut dialog = Self { opener, folder, typed: String::new(), rows: Vec::new(), page: 0 };
        dialog.sift();
        dialog
    }

    fn sift(&mut self) {
        let Folder { path, folders, files } = &self.folder;
        let row = |path: &PathBuf, ending: &str| {
            (
                printable(&path.file_name().unwrap_or_default().to_string_lossy()) + ending,
                path.clone(),
            )
        };
        let rows = (path.parent().map(|parent| ("../".to_owned(), parent.to_owned())).into_iter())
            .chain(folders.iter().map(|folder| row(folder, "/")))
            .chain(files.iter().map(|file| row(file, "")));
        let typed = self.typed.trim().to_lowercase();
        (self.rows, self.page) =
            (rows.filter(|row| row.0.to_lowercase().contains(&typed)).collect(), 0);
    }

    fn pages(&self) -> usize {
        self.rows.len().div_ceil(ROWS).max(1)
    }

    fn opening(&self, path: Option<PathBuf>) -> Command {
        let opener = self.opener;
        Command::run(move |cx| opener(path, cx))
    }
}

/// The end of a path says most.
fn end_of(text: &str) -> String {
    match end_within(text, (WIDTH - 2) * ADVANCE) {
        end if end == text => text.to_owned(),
        end => format!("…{end}"),
    }
}

impl Dialog for Open {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let line = |text: &str| vec![(end_of(text), WIDTH)];
        let mut form = FormBuilder::new("title-open", words);
        form.show(Widget::Heading(line(&printable(&self.folder.path.to_string_lossy()))));
        form.entry("open-name", &self.typed, false, ENTRY);
        for index in self.page * ROWS..(self.page + 1) * ROWS {
            match self.rows.get(index) {
                Some((label, path)) => {
                    form.add(
                        Widget::Columns(line(label)),
                        words.get("open-row"),
                        Role::Ask(self.opening(Some(path.clone()))),
                    );
                }
                None => form.show(Widget::Columns(Vec::new())),
            }
        }
        let place = [("page", (self.page + 1).into()), ("pages", self.pages().into())];
        form.pager("open-page", words.with("open-page", &place), PAGER);
        let buttons = [
            ("button-my-games", Role::Ask(self.opening(Some("".into())))),
            ("button-unfinished", Role::Ask(self.opening(None))),
            ("button-home", Role::Ask(self.opening(Some("~".into())))),
            ("button-open", Role::Confirm),
            ("button-cancel", Role::Cancel),
        ];
        form.with_buttons(&buttons)
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        if role == Role::Control(PAGER) {
            self.page = turned(self.page, self.pages(), gesture);
        } else {
            edit_text(&mut self.typed, gesture, LONGEST_PATH);
            self.sift();
        }
    }

    fn awaits_order(&self) -> bool {
        true
    }

    fn confirm(&self) -> Result<Option<Command>> {
        let path = match (self.typed.trim().trim_matches('"'), &self.rows[..]) {
            ("", _) => {
                return Err(problem!("nothing-chosen"));
            }
            (typed, _) if typed.starts_with(['~', '/']) => typed.into(),
            (_, [(_, only)]) => only.clone(),
            (typed, _) => self.folder.path.join(typed),
        };
        Ok(Some(self.opening(Some(path))))
    }
}
