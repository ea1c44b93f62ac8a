//! What a player in a browser has in place of a folder: a way in, a way out, and the list of plugins.

use super::fields::turned;
use crate::app::context::{CLOSE, Command, Context, Dialog, FormBuilder, Plugins, Role};
use crate::app::message::Message;
use crate::base::problem::printable;
use crate::engine::program::{Chooser, Effect};
use crate::engine::widgets::{ADVANCE, Form, Gesture, end_within};

const PLUGIN: usize = 0;
const REMOVE: usize = 1;
/// In characters.
const LONGEST_NAME: i32 = 32;

pub struct OwnFiles {
    plugins: Vec<String>,
    shown: usize,
    /// *Remove* has been pressed once.
    is_sure: bool,
}

impl OwnFiles {
    pub fn open(cx: &mut Context) {
        cx.order_save(|services| Ok(services.store.plugins()), Self::show);
    }

    fn show(plugins: Vec<String>, cx: &mut Context) {
        cx.open_dialog(Self { plugins, shown: 0, is_sure: false });
    }
}

fn save_all(cx: &mut Context) {
    let name = format!("pennant-{}", cx.local_time().date_naive());
    cx.order_save(
        move |services| services.store.save_export(&name, "zip", &services.store.backup()?),
        |_, cx| {
            cx.close_dialog();
            cx.say(Message::Key("files-saved"));
        },
    );
}

fn remove(name: String, cx: &mut Context) {
    cx.order_save(
        move |services| services.store.remove_plugin(&name).map(|()| services.store.plugins()),
        |plugins, cx| {
            cx.reload_plugins();
            OwnFiles::show(plugins, cx);
        },
    );
}

impl Dialog for OwnFiles {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let choose = |chooser| Role::Ask(Command::run(move |cx| cx.cause(Effect::Choose(chooser))));
        let mut form = FormBuilder::new("title-files", plugins.words());
        match self.plugins.get(self.shown).cloned() {
            Some(name) => {
                let label = end_within(&printable(&name), LONGEST_NAME * ADVANCE).to_owned();
                form.pager("files-plugin", label, PLUGIN);
                match self.is_sure {
                    true => form.button(
                        "files-remove-surely",
                        Role::Ask(Command::run(|cx| remove(name, cx))),
                    ),
                    false => form.button("files-remove", Role::Control(REMOVE)),
                }
            }
            None => form.text("files-no-plugins"),
        }
        form.text("files-about");
        form.with_buttons(&[
            ("files-add", choose(Chooser::Files)),
            ("files-add-folder", choose(Chooser::Folder)),
            ("files-save", Role::Ask(Command::run(save_all))),
            CLOSE,
        ])
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        self.is_sure = role == Role::Control(REMOVE);
        if !self.is_sure {
            self.shown = turned(self.shown, self.plugins.len(), gesture);
        }
    }
}
