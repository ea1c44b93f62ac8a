//! Shows what the player has dropped on the game.

use std::path::PathBuf;

use super::Play;
use crate::app::context::{Context, Offer, Request};
use crate::app::dialogs::open_import;
use crate::app::message::Message;
use crate::app::services::Dropped;
use crate::base::rng::fresh_seed;
use crate::logic::dealer::FixedBoard;
use crate::plugins::library::PluginKind;
use crate::store::Change;

impl Play {
    pub fn take_in(path: PathBuf, cx: &mut Context) {
        cx.notices.clear();
        cx.order_save(
            move |services| services.take_in(&path),
            |dropped, cx| cx.call(|play: &mut Self, cx| play.show(dropped, cx)),
        );
    }

    pub fn play_board(&mut self, board: FixedBoard, cx: &mut Context) {
        cx.close_dialog();
        self.leave_game(false, cx, |play, cx| {
            play.order_start(cx, |services, choices, progress| {
                let setup = services.known_board(board, choices.rule, fresh_seed(), progress)?;
                Ok(services.start_known(setup, progress))
            })
        });
    }

    fn show(&mut self, dropped: Dropped, cx: &mut Context) {
        cx.close_dialog();
        match dropped {
            Dropped::Replay(setup, game) => cx.request(Request::Offer(Offer::Replay(setup, game))),
            Dropped::Board(board) => self.play_board(*board, cx),
            Dropped::Plugins(shown) => {
                cx.reload_plugins();
                cx.say(Message::Key("drop-installed"));
                for (kind, id) in shown {
                    self.show_plugin(kind, id, cx);
                }
            }
            Dropped::UnknownSet(id) => {
                cx.reload_plugins();
                cx.send(open_import(id));
            }
            Dropped::Records(report, solved, tables) => {
                self.campaigns.take_solved(&solved);
                self.runner.take_tables(tables);
                cx.change_settings(report.settings);
                cx.save_times();
                cx.reload_plugins();
                cx.notices.extend(report.notices);
                cx.say(Message::Key("drop-merged"));
            }
        }
    }

    fn show_plugin(&mut self, kind: PluginKind, id: String, cx: &mut Context) {
        match kind {
            PluginKind::Set => cx.change_settings(vec![Change::Graphics(id)]),
            PluginKind::Pack => cx.change_settings(vec![Change::Sounds(id)]),
            PluginKind::Theme => cx.change_settings(vec![Change::Theme(id)]),
            PluginKind::Language => cx.change_settings(vec![Change::Language(id)]),
            // The rule in play is read again, as it is when its file is edited.
            PluginKind::Rule if *self.next().rule.id == *id => {}
            PluginKind::Rule => self.order_kind(vec![Change::Rule(id.as_str().into())], cx),
            PluginKind::Profile => self.order_profile(id, cx),
            PluginKind::Campaign => Self::open_map(id, cx),
        }
    }
}
