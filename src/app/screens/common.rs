//! The actions that mean the same on every screen.

use crate::app::context::{Action, Command, MenuId, Opening};
use crate::app::dialogs::{About, Options, UnsavedTimes};
use crate::engine::program::Effect;
use crate::store::Page;

type Row = Action<()>;

pub const ACTIONS: &[Row] = &[
    Row::new("menu", &["f10"], |(), cx| cx.send(Command::OpenMenu(MenuId::Game, Opening::ByKeys))),
    Row::new("combine", &[], |(), cx| cx.send(Command::ToggleCombining)),
    Row::new("paste-code", &["ctrl+v"], |(), cx| cx.cause(Effect::Paste)),
    Row::new("options", &["ctrl+o"], |(), cx| {
        cx.open_dialog(Options::at(Some(Page::Controls), cx.settings()))
    }),
    Row::new("volume", &[], |(), cx| cx.open_dialog(Options::at(None, cx.settings()))),
    Row::new("full-screen", &["f11"], |(), cx| cx.cause(Effect::ToggleFullScreen)),
    Row::new("about", &[], |(), cx| cx.open_dialog(About)),
    Row::new("exit", &["ctrl+q"], |(), cx| match cx.results.has_unsaved_times() {
        true => cx.open_dialog(UnsavedTimes),
        false => cx.quit(),
    }),
];
