//! What each menu holds.

use crate::app::context::{Command, Context, MenuId};
use crate::app::dialogs::OwnFiles;
use crate::app::screens::{Play, Screens};
use crate::engine::widgets::{Item, ItemMark};
use crate::logic::dealer::FirstClick;
use crate::plugins::language::Words;
use crate::plugins::library::Listing;
use crate::plugins::script::RuleLevel;
use crate::store::{CUSTOM, Change, Settings, Zoom};

pub type Entry = Item<Command>;

/// What the menus read.
#[derive(Clone, Copy)]
pub struct Entries<'a> {
    pub screens: &'a Screens,
    pub cx: &'a Context,
    settings: &'a Settings,
    words: &'a Words,
}

fn order_board(change: Change) -> Command {
    Command::to(|play: &mut Play, cx| play.order_board(vec![change], cx))
}

impl<'a> Entries<'a> {
    pub fn new(screens: &'a Screens, cx: &'a Context) -> Self {
        Self { screens, cx, settings: cx.settings(), words: cx.words() }
    }

    /// Only what can be done now.
    pub fn of(&self, menu: MenuId) -> Vec<Entry> {
        let settings = self.settings;
        let actions = |names: &[&'static str]| -> Vec<Entry> {
            names.iter().map(|name| self.action(name)).filter(|entry| entry.is_enabled).collect()
        };
        let groups = match menu {
            MenuId::Game => vec![
                actions(&["restart", "retry", "undo", "pause", "show-mines"]),
                actions(&["next-level", "levels", "copy-result", "leave"]),
                actions(&["summary", "watch", "next-mark", "previous-mark", "next-guess"]),
                [actions(&["times", "statistics", "open-replay"]), self.own_files()].concat(),
                actions(&["home", "options", "exit"][usize::from(settings.home_button)..]),
            ],
            MenuId::Board => {
                let custom = self.entry("custom-board", Command::Act("new-game"));
                let mut levels = self.levels();
                levels.push(custom.marked(ItemMark::Radio(settings.level == CUSTOM)));
                vec![
                    levels,
                    actions(&["rules", "remix", "install-rule", "puzzles"]),
                    actions(&[
                        "copy-link",
                        "copy-code",
                        "copy-spoilers",
                        "save-page",
                        "paste-code",
                    ]),
                ]
            }
            MenuId::View => {
                let mut zooms = actions(&["zoom-in", "zoom-out"]);
                if settings.zoom != Zoom::Fit {
                    zooms.push(self.entry("zoom-fit", Command::Set(vec![Change::Zoom(Zoom::Fit)])));
                }
                vec![actions(&["gallery"]), zooms, actions(&["full-screen", "side-panel"])]
            }
            MenuId::Help => vec![
                actions(&["keys"]),
                actions(&[
                    "any-step",
                    "explain",
                    "explain-back",
                    "ask",
                    "odds",
                    "hint",
                    "autoplay",
                ]),
                actions(&["pencil", "what-if", "sweep", "switch-mode"]),
                actions(&["about"]),
            ],
            // The browser has its own.
            MenuId::Rules => Vec::new(),
            MenuId::Quick => vec![
                actions(&["restart", "new-game", "pause", "sweep"]),
                vec![
                    self.entry("quick-mines", Command::to(Play::ask_for_mines)),
                    self.entry("quick-percentage", Command::to(Play::ask_for_percentage)),
                    self.entry("quick-field-size", Command::to(Play::ask_for_field_size)),
                ],
                vec![
                    self.safe_click(),
                    self.toggle(Change::Automark, settings.automark),
                    self.toggle(Change::Flashing, settings.flashing),
                    self.toggle(Change::SweepIndicator, settings.sweep_indicator),
                    self.toggle(Change::ConfirmRestart, settings.confirm_restart),
                    self.toggle(Change::WinNeedsFlags, settings.win_needs_flags),
                ],
                actions(&["times", "options", "about", "exit"]),
            ],
        };
        let ruled = |group: Vec<Entry>| {
            (0..).zip(group).map(|(row, entry)| Entry { starts_group: row == 0, ..entry })
        };
        groups.into_iter().flat_map(ruled).collect()
    }

    pub fn entry(&self, key: &str, command: Command) -> Entry {
        Item::new(self.words.get(key), self.words.help(key), command)
    }

    pub fn action(&self, action: &'static str) -> Entry {
        let (key, found) = (format!("action-{action}"), self.screens.availability(action, self.cx));
        let refusal = found.refusal.map(|key| self.words.get(key));
        Entry {
            label: self
                .words
                .with(&key, &[("hints", self.screens.game().game.hints_left().into())]),
            shortcut: self.cx.shortcut(action),
            mark: found.is_on.map_or(ItemMark::None, ItemMark::Check),
            is_enabled: refusal.is_none(),
            help: [self.words.help(&key)].into_iter().chain(refusal).collect::<Vec<_>>().join(" "),
            ..self.entry(&key, Command::Act(action))
        }
    }

    fn own_files(&self) -> Vec<Entry> {
        let entry = || self.entry("own-files", Command::run(OwnFiles::open));
        self.cx.system.is_browser.then(entry).into_iter().collect()
    }

    fn toggle(&self, change: fn(bool) -> Change, is_on: bool) -> Entry {
        let key = format!("setting-{}", change(is_on).setting().key());
        self.entry(&key, Command::Set(vec![change(!is_on)])).marked(ItemMark::Check(is_on))
    }

    fn safe_click(&self) -> Entry {
        let is_safe = self.settings.first_click != FirstClick::Any;
        let other = Change::FirstClick(if is_safe { FirstClick::Any } else { FirstClick::Safe });
        self.entry("quick-safe-click", Command::Set(vec![other])).marked(ItemMark::Check(is_safe))
    }

    fn levels(&self) -> Vec<Entry> {
        let (book, is_custom) = (&self.screens.play().next().book, self.settings.level == CUSTOM);
        let entry = |(index, level): (usize, &RuleLevel)| {
            let board = [("size", level.size.to_string().into()), ("mines", level.mines.into())];
            let order = order_board(Change::Level(level.name.clone()));
            Entry {
                shortcut: self.cx.shortcut(&format!("level-{}", index + 1)),
                mark: ItemMark::Radio(
                    !is_custom && (level.size, level.mines) == (book.size(), book.mines),
                ),
                ..Item::new(
                    self.words.level(&level.name),
                    self.words.with("level-help", &board),
                    order,
                )
            }
        };
        let rule = &self.screens.play().next().rule;
        self.cx
            .plugins
            .profile()
            .levels(rule, self.settings.deal)
            .iter()
            .enumerate()
            .map(entry)
            .collect()
    }

    /// A broken plugin stays in its menu, with the reason as its help.
    pub fn listing(&self, listing: &Listing, command: Command) -> Entry {
        let help = match &listing.problem {
            Some(problem) => self.words.problem(problem).to_string(),
            None if listing.about.help_too_long => {
                format!("{} {}", listing.about.help, self.words.get("help-too-long"))
            }
            None => self.words.said(&listing.about.help),
        };
        let credit = listing.about.credit();
        let help = if credit.is_empty() || listing.is_shipped() {
            help
        } else {
            format!("{help} ({credit})")
        };
        Entry {
            is_enabled: listing.problem.is_none(),
            ..Item::new(self.words.name(&listing.about.name), help, command)
        }
    }
}
