//! Saves the replay in view in another format, in the player's folder of exports.

use std::sync::Arc;

use crate::app::context::{Command, Context, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::fields::{edit_text, stepped};
use crate::app::message::Message;
use crate::app::services::{Animator, Services};
use crate::app::setup::Setup;
use crate::base::problem::{Result, printable};
use crate::base::progress::Progress;
use crate::engine::jobs::Lane;
use crate::engine::widgets::{Form, Gesture};
use crate::logic::game::length_of;
use crate::store::replay::{Export, OpenedReplay};

const LONGEST_NAME: usize = 60;
const FORMAT: usize = 0;
const NAME: usize = 1;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Evf,
    Rawvf,
    Gif,
    Pennant,
}

impl Format {
    /// The key of its message, and its ending.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Evf => ("export-evf", "evf"),
            Self::Rawvf => ("export-rawvf", "rawvf"),
            Self::Gif => ("export-gif", "gif"),
            Self::Pennant => ("export-pennant", "moves"),
        }
    }
}

#[derive(Clone)]
pub struct ExportReplay {
    setup: Setup,
    replay: Arc<OpenedReplay>,
    animator: Option<Animator>,
    /// Those that can hold this game.
    formats: Vec<Format>,
    format: Format,
    name: String,
}

impl ExportReplay {
    pub fn new(setup: Setup, replay: Arc<OpenedReplay>, animator: Option<Animator>) -> Self {
        let book = &setup.book;
        let suits_clones =
            setup.deal.as_ref().is_some_and(|deal| Export::suits(&replay.saved_game, book, deal));
        let formats = [
            (Format::Evf, suits_clones),
            (Format::Rawvf, suits_clones),
            (Format::Gif, animator.is_some()),
            (Format::Pennant, true),
        ];
        let formats: Vec<Format> =
            formats.into_iter().filter_map(|(format, suits)| suits.then_some(format)).collect();
        let seconds = length_of(&replay.saved_game.moves).0 / 1000;
        let name = format!("{}-{}-{seconds}s", setup.rule.name.to_lowercase(), book.size());
        let name = name.chars().take(LONGEST_NAME).collect();
        Self { setup, replay, animator, format: formats[0], formats, name }
    }

    fn bytes(&self, services: &Services, progress: &Progress) -> Result<Vec<u8>> {
        let saved = &self.replay.saved_game;
        let for_clones = || Export::new(&self.replay, self.setup.game_after(&[]));
        match (self.format, self.animator) {
            (Format::Evf, _) => for_clones()?.to_evf(),
            (Format::Rawvf, _) => for_clones()?.to_rawvf(),
            (Format::Gif, Some(animate)) => animate(services, self.setup.clone(), saved, progress),
            _ => Ok(saved.to_string().into_bytes()),
        }
    }

    /// An animation takes a while, so the player does not wait for it.
    fn start(self, cx: &mut Context) {
        cx.say(Message::Key("export-under-way"));
        let (name, ending) = (self.name.clone(), self.format.names().1);
        cx.portable_errand(
            move |services, progress| self.bytes(services, progress),
            move |bytes, cx| save(name, ending, bytes, cx),
        );
    }
}

fn save(name: String, ending: &'static str, bytes: Vec<u8>, cx: &mut Context) {
    cx.errand(
        Lane::Disk,
        move |services, _| services.store.save_export(&name, ending, &bytes),
        |path, cx| {
            let shown =
                path.file_name().filter(|_| cx.system.is_browser).unwrap_or(path.as_os_str());
            let path = [("path", printable(&shown.to_string_lossy()).into())];
            cx.say(Message::Text(cx.words().with("export-done", &path)));
        },
    );
}

impl Dialog for ExportReplay {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, key) = (plugins.words(), self.format.names().0);
        let mut form = FormBuilder::new("title-export", words);
        form.pager(key, words.get(key), FORMAT);
        form.entry("export-name", &self.name, false, NAME);
        // A page hands what is exported to the browser's downloads.
        if !cfg!(target_family = "wasm") {
            let open_folder = Command::run(|cx| {
                cx.errand(Lane::Desktop, |services, _| services.open_exports(), |(), _| {})
            });
            form.text("export-where");
            form.button("export-folder", Role::Ask(open_folder));
        }
        form.with_buttons(&[("button-export", Role::Confirm), ("button-cancel", Role::Cancel)])
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        if role == Role::Control(FORMAT) {
            self.format = stepped(&self.formats, &self.format, gesture);
        } else {
            edit_text(&mut self.name, gesture, LONGEST_NAME);
        }
    }

    fn confirm(&self) -> Result<Option<Command>> {
        let export = self.clone();
        Ok(Some(Command::run(|cx| export.start(cx))))
    }
}
