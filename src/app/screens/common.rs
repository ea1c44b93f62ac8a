//! The actions that mean the same on every screen.

use crate::app::context::{Action, Command, MenuId, Opening};
use crate::app::dialogs::{About, Options, UnsavedTimes, Volume};
use crate::engine::program::Effect;

type Row = Action<()>;

pub const ACTIONS: &[Row] = &[
    Row::new("menu", &["f10"], |(), cx| cx.send(Command::OpenMenu(MenuId::Game, Opening::ByKeys))),
    Row::new("rules", &["r"], |(), cx| cx.send(Command::OpenMenu(MenuId::Rules, Opening::ByMouse))),
    Row::new("combine", &[], |(), cx| cx.send(Command::ToggleCombining)),
    Row::new("paste-code", &["ctrl+v"], |(), cx| cx.cause(Effect::Paste)),
    Row::new("options", &["ctrl+o"], |(), cx| cx.open_dialog(Options::new(cx.settings()))),
    Row::new("volume", &[], |(), cx| cx.open_dialog(Volume::new(cx.settings()))),
    Row::new("full-screen", &["f11"], |(), cx| cx.cause(Effect::ToggleFullScreen)),
    Row::new("about", &[], |(), cx| cx.open_dialog(About)),
    Row::new("exit", &["ctrl+q"], |(), cx| match cx.results.has_unsaved_times() {
        true => cx.open_dialog(UnsavedTimes),
        false => cx.quit(),
    })
    .unless(&[(|(), cx| cx.system.is_browser, "close-the-tab")]),
];
