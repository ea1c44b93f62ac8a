//! What each dialog shows.

use super::App;
use super::command::Action;
use super::dialog::{Dialog, Page, Role, Topic};
use crate::game::Millis;
use crate::store::{BoardKey, Kind, Settings};
use crate::ui::{FIELD, Form, Widget};

/// Each page of Options, with its settings. The last has every color.
pub const PAGES: [(&str, &[&str]); 5] = [
    (
        "page-controls",
        &[
            "auto_open",
            "left_chord",
            "unsure_marks",
            "automark",
            "mode_buttons",
            "win_needs_flags",
            "confirm_restart",
            "wait_for_start",
            "right_click_restarts",
            "right_click_menu",
        ],
    ),
    (
        "page-board",
        &[
            "deal",
            "first_click",
            "safe_corners",
            "safe_edges",
            "show_mines_at_end",
            "fill_rate",
            "flashing",
            "sweep_indicator",
            "reduce_motion",
        ],
    ),
    (
        "page-window",
        &[
            "zoom",
            "magnify",
            "cell_width",
            "cell_height",
            "resize",
            "alternate_tiles",
            "colors",
            "plain_chrome",
            "top_strip",
        ],
    ),
    (
        "page-player",
        &[
            "player",
            "language",
            "ask_name",
            "time_to_beat",
            "show_times_at_end",
            "autosave_times",
            "sound",
            "volume",
        ],
    ),
    ("page-colors", &[]),
];
const ROWS_ON_A_PAGE: usize = 12;

type DialogForm = Form<Role>;

impl App {
    pub(super) fn form(&self, dialog: &Dialog) -> DialogForm {
        const OK: &[(&str, Role)] =
            &[("button-ok", Role::Confirm), ("button-cancel", Role::Cancel)];
        const CLOSE: (&str, Role) = ("button-close", Role::Confirm);
        let (mut form, buttons) = match &dialog.topic {
            Topic::Settings(Page::NewGame) => (
                self.new_game_form(dialog),
                &[("button-start", Role::Confirm), ("button-cancel", Role::Cancel)][..],
            ),
            Topic::Settings(Page::Options(page)) => (self.options_form(dialog, *page), OK),
            Topic::Settings(Page::Volume) => {
                (self.with_settings(self.titled("title-volume"), dialog, &["volume", "sound"]), OK)
            }
            Topic::Confirm(_) => (
                self.with_text(self.titled("title-confirm"), &["confirm-abandon"]),
                &[("button-abandon", Role::Confirm), ("button-keep-playing", Role::Cancel)][..],
            ),
            Topic::Name(name) => (self.name_form(name), OK),
            Topic::Times(board) if self.settings.autosave_times => {
                (self.times_form(board), &[CLOSE][..])
            }
            Topic::Times(board) => {
                (self.times_form(board), &[("button-save", Role::SaveTimes), CLOSE][..])
            }
            Topic::Summary => (
                self.summary_form(),
                &[
                    ("button-retry", Role::Act(Action::Retry)),
                    ("button-watch", Role::Act(Action::Watch)),
                    CLOSE,
                ][..],
            ),
            Topic::Keys => (self.keys_form(), &[CLOSE][..]),
            Topic::About => (self.about_form(), &[CLOSE][..]),
        };
        for (key, role) in buttons {
            form.add(Widget::Button(self.words.get(key)), self.words.help(key), role.clone());
        }
        form
    }

    fn titled(&self, key: &str) -> DialogForm {
        Form::new(self.words.get(key), Role::Confirm, Role::Cancel)
    }

    fn with_text(&self, mut form: DialogForm, keys: &[&str]) -> DialogForm {
        keys.iter().for_each(|key| form.show(Widget::Text(self.words.get(key))));
        form
    }

    fn with_settings(
        &self,
        mut form: DialogForm,
        dialog: &Dialog,
        keys: &[&'static str],
    ) -> DialogForm {
        for &key in keys {
            let message = format!("setting-{key}");
            let (label, text) = (self.words.get(&message), self.drafted(dialog, key));
            let widget = match (key, Self::field_kind(key)) {
                (_, Kind::Toggle) => Widget::Check { label, on: text == "true" },
                ("level", _) => Widget::Choice { label, value: self.words.level(&text) },
                ("language", _) => Widget::Choice { label, value: self.language_name(&text) },
                (_, Kind::Choice(_)) => Widget::Choice {
                    label,
                    value: self.words.get_or(&format!("{key}-{text}"), &text),
                },
                (_, kind) => Widget::Entry { label, text, is_number: kind != Kind::Text },
            };
            form.add(widget, self.words.help(&message), Role::Setting(key));
        }
        form
    }

    fn language_name(&self, code: &str) -> String {
        let listing = self
            .catalog
            .of(crate::library::PluginKind::Language)
            .find(|language| language.id == code);
        listing.map_or_else(
            || self.words.get("language-system"),
            |language| language.about.name.clone(),
        )
    }

    fn new_game_form(&self, dialog: &Dialog) -> DialogForm {
        let amount = if self.drafted(dialog, "mines_by") == "number" { "mines" } else { "density" };
        let mut form = self.with_settings(
            self.titled("title-new-game"),
            dialog,
            &["level", "width", "height", "mines_by", amount],
        );
        form.show(Widget::Gap(10));
        self.with_settings(form, dialog, &["deal", "first_click", "safe_corners", "safe_edges"])
    }

    fn options_form(&self, dialog: &Dialog, current: usize) -> DialogForm {
        let mut form = self.titled("title-options");
        for (page, (key, _)) in PAGES.iter().enumerate() {
            form.add(
                Widget::Tab { label: self.words.get(key), is_current: page == current },
                self.words.help(key),
                Role::Page(page),
            );
        }
        let keys: Vec<&str> = match PAGES[current].1 {
            [] => Settings::KEYS.iter().copied().filter(|key| key.starts_with("color_")).collect(),
            keys => keys.to_vec(),
        };
        let mut form = self.with_settings(form, dialog, &keys);
        // Every page is as high as the others, so that the tabs stay under the pointer.
        form.show(Widget::Gap((ROWS_ON_A_PAGE - keys.len()) as i32 * FIELD));
        form
    }

    fn name_form(&self, name: &str) -> DialogForm {
        let mut form = self.titled("title-name");
        form.show(Widget::Text(self.outcome_text()));
        let entry = Widget::Entry {
            label: self.words.get("setting-player"),
            text: name.to_owned(),
            is_number: false,
        };
        form.add(entry, self.words.help("setting-player"), Role::Name);
        form
    }

    /// How many best times the profile shows for a board.
    fn places_for(&self, board: &BoardKey) -> usize {
        let same_rule = board.rule == self.board_key().rule;
        match board.size().filter(|_| same_rule) {
            _ if *board == self.board_key() => self.times_shown(),
            Some(size) => {
                self.profile.times_shown(&self.session.setup.rule, size, size.area(), board.mines)
            }
            None => self.profile.most_times_shown(),
        }
    }

    /// The board in view is always among them.
    pub(super) fn boards_with_times(&self) -> Vec<BoardKey> {
        let mut boards: Vec<BoardKey> =
            self.scores.times.boards.iter().map(|board| board.key.clone()).collect();
        boards.push(self.board_key());
        boards.sort();
        boards.dedup();
        boards
    }

    fn times_form(&self, key: &BoardKey) -> DialogForm {
        let (words, times) = (&self.words, &self.scores.times);
        let mut form = self.titled("title-times");
        form.add(
            Widget::Choice { label: String::new(), value: self.board_name(key) },
            words.help("title-times"),
            Role::Board,
        );
        let board = times.board(key);
        let count = |count: fn(&crate::store::BoardTimes) -> u64| board.map_or(0, count).into();
        let mean = board.and_then(|board| board.mean()).map_or("-".into(), Millis::tenths);
        form.show(Widget::Text(words.with(
            "statistics",
            &[
                ("played", count(|board| board.played)),
                ("won", count(|board| board.won)),
                ("streak", count(|board| board.streak)),
                ("best", count(|board| board.best_streak)),
                ("mean", mean.into()),
            ],
        )));

        let places = self.places_for(key);
        let row = |cells: [String; 4]| cells.into_iter().zip([-3, -9, 28, 10]).collect();
        form.show(match places {
            0 => Widget::Text(words.get("times-not-kept")),
            _ => Widget::Heading(row([
                String::new(),
                words.get("column-time"),
                words.get("column-name"),
                words.get("column-date"),
            ])),
        });
        for place in 0..places {
            let rank = format!("{}.", place + 1);
            match times.best(key).get(place) {
                Some(entry) => {
                    let cells =
                        row([rank, entry.millis.tenths(), entry.name.clone(), entry.date.clone()]);
                    form.add(
                        Widget::Columns(cells),
                        words.help("column-time"),
                        Role::Replay(entry.replay.clone()),
                    );
                }
                None => form.show(Widget::Columns(row([
                    rank,
                    "-".into(),
                    String::new(),
                    String::new(),
                ]))),
            }
        }
        if let Some(last) = &self.scores.last_game {
            let result = [
                ("time", last.time.tenths().into()),
                ("board", self.board_name(&last.board).into()),
            ];
            form.show(Widget::Gap(4));
            form.show(Widget::Text(
                words.with(if last.is_won { "last-game-won" } else { "last-game-lost" }, &result),
            ));
        }
        form
    }

    fn board_name(&self, board: &BoardKey) -> String {
        let deal = self.words.get(if board.no_guess { "deal-no-guess" } else { "deal-random" });
        format!("{} {}x{}/{}, {deal}", board.rule, board.width, board.height, board.mines)
    }

    fn summary_form(&self) -> DialogForm {
        let mut form = self.titled("title-summary");
        form.show(Widget::Text(self.outcome_text()));
        for (key, value) in self.session.summary.iter().flat_map(|summary| self.measures(summary)) {
            form.explain(
                Widget::Columns(vec![(self.words.get(key), 20), (value, 38)]),
                self.words.help(key),
            );
        }
        form
    }

    fn keys_form(&self) -> DialogForm {
        let mut form = self.with_text(self.titled("title-keys"), &["keys-goal"]);
        for control in [
            "left", "right", "both", "arrows", "space", "enter", "levels", "menu", "zoom", "replay",
        ] {
            let key = format!("keys-{control}");
            form.show(Widget::Columns(vec![
                (self.words.get(&key), 19),
                (self.words.help(&key), 40),
            ]));
        }
        form.show(Widget::Gap(6));
        self.with_text(form, &["keys-rest"])
    }

    fn about_form(&self) -> DialogForm {
        let mut form = self.titled("title-about");
        form.show(Widget::Heading(vec![(format!("Pennant {}", env!("CARGO_PKG_VERSION")), 40)]));
        self.with_text(form, &["about-what", "about-classics", "about-license"])
    }
}
