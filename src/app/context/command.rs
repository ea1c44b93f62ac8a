//! What a key, a menu's entry or a button asks for.

use std::any::Any;
use std::rc::Rc;

use super::Context;
use crate::engine::jobs::Lane;
use crate::engine::program::{Chooser, Effect};
use crate::plugins::library::PluginKind;
use crate::store::Change;

#[derive(Clone, PartialEq)]
pub enum Command {
    /// An action, by its name.
    Act(&'static str),
    Set(Vec<Change>),
    OpenMenu(MenuId, Opening),
    ToggleCombining,
    Run(Callback),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    ByMouse,
    /// Its first entry is selected.
    ByKeys,
    /// With its corner at the pointer.
    AtPointer,
}

#[derive(Clone)]
pub struct Callback(pub Rc<dyn Fn(&mut Context)>);

impl PartialEq for Callback {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Command {
    pub fn run(call: impl FnOnce(&mut Context) + Clone + 'static) -> Self {
        Self::Run(Callback(Rc::new(move |cx| call.clone()(cx))))
    }

    /// For the screen of this type, in view or not.
    pub fn to<S: Any>(call: impl FnOnce(&mut S, &mut Context) + Clone + 'static) -> Self {
        Self::run(|cx| cx.call(call))
    }

    /// A button that shows the folder of one kind of plugin, or all of the user's, with the key of
    /// its label. A page has no folder to show, so there it asks for files to add.
    pub fn open_folder(key: &'static str, kind: Option<PluginKind>) -> (&'static str, Self) {
        if cfg!(target_family = "wasm") {
            return ("files-add", Self::run(|cx| cx.cause(Effect::Choose(Chooser::Files))));
        }
        let show = move |cx: &mut Context| {
            cx.errand(Lane::Desktop, move |services, _| services.open_folder(kind), |(), _| {})
        };
        (key, Self::run(show))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuId {
    Game,
    Board,
    View,
    Help,
    /// The browser of rules, which hangs under Board.
    Rules,
    /// Comes to the pointer at a right click.
    Quick,
}

impl MenuId {
    pub const BAR: [MenuId; 4] = [Self::Game, Self::Board, Self::View, Self::Help];

    pub fn key(self) -> String {
        format!("menu-{self:?}").to_lowercase()
    }

    pub fn place_in_bar(self) -> usize {
        let title = if self == Self::Rules { Self::Board } else { self };
        Self::BAR.iter().position(|&menu| menu == title).unwrap_or(0)
    }
}
