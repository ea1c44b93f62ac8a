//! What tests may reach inside the game's screen.

use super::Play;
use super::dialogs::{Confirm, Name};
use crate::app::board_view::Panel;
use crate::app::context::{Command, Context};
use crate::app::runner::GameRunner;

impl Play {
    pub fn runner_mut(&mut self) -> &mut GameRunner {
        &mut self.runner
    }

    pub fn is_autoplaying(&self) -> bool {
        self.round.autoplay.is_some()
    }

    pub fn shown_panel(&self, cx: &Context) -> Panel {
        self.panel(cx)
    }

    /// The commands that open the dialogs which no action opens.
    pub fn questions() -> [Command; 2] {
        [
            Command::run(|cx| cx.open_dialog(Confirm(Command::Act("restart")))),
            Command::run(|cx| {
                cx.open_dialog(Name { typed: "Kim".into(), outcome: Some("Won.".into()) })
            }),
        ]
    }
}
