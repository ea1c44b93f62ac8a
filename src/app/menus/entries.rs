//! What each menu holds.

use crate::app::context::{Command, Context, MenuId, Opening};
use crate::app::dialogs::open_import;
use crate::app::level_context::LevelContext;
use crate::app::screens::{Play, Screens};
use crate::engine::widgets::{Item, ItemMark};
use crate::logic::dealer::{DealKind, Difficulty};
use crate::plugins::language::Words;
use crate::plugins::library::{Listing, PluginKind, PluginOrigin};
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

    pub fn of(&self, menu: MenuId) -> Vec<Entry> {
        let settings = self.settings;
        let actions = |names: &[&'static str]| -> Vec<Entry> {
            names.iter().map(|name| self.action(name)).collect()
        };
        let folder = |kind| vec![self.entry("open-folder", Command::open_folder(Some(kind)))];
        let groups = match menu {
            MenuId::Game => {
                let like = self.entry(
                    &MenuId::PlayLike.key(),
                    Command::OpenMenu(MenuId::PlayLike, Opening::ByMouse),
                );
                vec![
                    actions(&["restart", "new-game", "retry", "undo", "pause", "show-mines"]),
                    actions(&["summary", "times", "statistics", "watch", "open-replay"]),
                    actions(&["copy-code", "copy-spoilers", "paste-code"]),
                    vec![
                        like.marked(ItemMark::More),
                        self.action("options"),
                        self.action("change-keys"),
                    ],
                    actions(&["exit"]),
                ]
            }
            MenuId::Level => {
                let custom = self.entry("custom-board", Command::Act("new-game"));
                let custom = custom.marked(ItemMark::Radio(settings.level == CUSTOM));
                let difficulties = Difficulty::ALL.map(|one| self.difficulty(one));
                let campaigns = self.entry(
                    "menu-campaigns",
                    Command::OpenMenu(MenuId::Campaigns, Opening::ByMouse),
                );
                let authored = vec![
                    campaigns.marked(ItemMark::More),
                    self.action("daily"),
                    self.action("editor"),
                ];
                vec![
                    self.levels(),
                    vec![custom],
                    vec![self.puzzles()],
                    difficulties.into(),
                    authored,
                ]
            }
            MenuId::Campaigns => {
                let in_play = self.screens.game().level.as_ref().and_then(LevelContext::campaign);
                let open = |id: String| Command::run(|cx| Play::open_map(id, cx));
                vec![
                    self.listed(
                        PluginKind::Campaign,
                        in_play.map_or("", |campaign| &campaign.id),
                        open,
                    ),
                    actions(&["levels", "next-level", "copy-result", "leave"]),
                    folder(PluginKind::Campaign),
                ]
            }
            // The browser has its own.
            MenuId::Rules => Vec::new(),
            MenuId::Hints => vec![
                actions(&["explain", "ask", "odds", "hint", "autoplay"]),
                actions(&["pencil", "what-if"]),
                vec![self.toggle(Change::DimFinished, settings.dim_finished), self.mines_missing()],
                actions(&["sweep", "switch-mode"]),
                actions(&["next-mark", "previous-mark", "next-guess"]),
            ],
            MenuId::Graphics => {
                let fit = self.entry("zoom-fit", Command::Set(vec![Change::Zoom(Zoom::Fit)]));
                let fit = fit.marked(ItemMark::Check(settings.zoom == Zoom::Fit));
                let alternates = self.toggle(Change::AlternateTiles, settings.alternate_tiles);
                vec![
                    self.plugins(PluginKind::Set, Change::Graphics, &settings.graphics),
                    vec![
                        alternates,
                        self.toggle(Change::Magnify, settings.magnify),
                        self.action("side-panel"),
                    ],
                    vec![
                        self.action("zoom-in"),
                        self.action("zoom-out"),
                        fit,
                        self.action("full-screen"),
                    ],
                    [actions(&["import"]), folder(PluginKind::Set)].concat(),
                ]
            }
            MenuId::Theme => vec![
                self.plugins(PluginKind::Theme, Change::Theme, &settings.theme),
                folder(PluginKind::Theme),
            ],
            MenuId::Sounds => vec![
                self.plugins(PluginKind::Pack, Change::Sounds, &settings.sounds),
                vec![self.toggle(Change::Sound, settings.sound), self.action("volume")],
                folder(PluginKind::Pack),
            ],
            MenuId::Quick => vec![
                actions(&["restart", "new-game", "pause", "sweep"]),
                vec![
                    self.toggle(Change::Automark, settings.automark),
                    self.toggle(Change::Flashing, settings.flashing),
                    self.toggle(Change::SweepIndicator, settings.sweep_indicator),
                    self.toggle(Change::ConfirmRestart, settings.confirm_restart),
                    self.toggle(Change::WinNeedsFlags, settings.win_needs_flags),
                ],
                actions(&["times", "options", "about", "exit"]),
            ],
            MenuId::Help => vec![
                actions(&["keys", "about"]),
                vec![self.entry("open-home", Command::open_folder(None))],
            ],
            MenuId::PlayLike => {
                let like =
                    |id: String| Command::to(|play: &mut Play, cx| play.order_profile(id, cx));
                let plain = self.entry("like-pennant", like(String::new()));
                let plain = plain.marked(ItemMark::Radio(settings.like.is_empty()));
                vec![vec![plain], self.listed(PluginKind::Profile, &settings.like, like)]
            }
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

    fn toggle(&self, change: fn(bool) -> Change, is_on: bool) -> Entry {
        let key = format!("setting-{}", change(is_on).setting().key());
        self.entry(&key, Command::Set(vec![change(!is_on)])).marked(ItemMark::Check(is_on))
    }

    fn mines_missing(&self) -> Entry {
        let entry = self.toggle(Change::MinesMissing, self.settings.mines_missing);
        if self.screens.game().setup.book.labels_tell_counts() {
            return entry;
        }
        Entry { is_enabled: false, help: self.words.get("labels-are-no-counts"), ..entry }
    }

    fn puzzles(&self) -> Entry {
        let is_on = self.settings.deal == DealKind::Puzzle;
        let other = if is_on { DealKind::NoGuess } else { DealKind::Puzzle };
        self.entry("level-puzzles", order_board(Change::Deal(other))).marked(ItemMark::Check(is_on))
    }

    fn difficulty(&self, difficulty: Difficulty) -> Entry {
        let order = order_board(Change::Difficulty(difficulty));
        self.entry(&format!("level-reasoning-{}", difficulty.name()), order)
            .marked(ItemMark::Radio(difficulty == self.settings.difficulty))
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

    /// Sets and packs may be left to the theme.
    fn plugins(&self, kind: PluginKind, change: fn(String) -> Change, chosen: &str) -> Vec<Entry> {
        let choose = |id| Command::Set(vec![change(id)]);
        let suggested = self.cx.plugins.looks().theme.graphics.as_ref();
        let mut sets = self.cx.plugins.catalog().of(kind).filter(|_| kind == PluginKind::Set);
        let by_theme = (kind != PluginKind::Theme).then(|| Entry {
            preview: sets
                .find(|set| Some(&set.id) == suggested)
                .and_then(|set| set.preview.clone()),
            mark: ItemMark::Radio(chosen.is_empty()),
            ..self.entry("by-theme", choose(String::new()))
        });
        by_theme.into_iter().chain(self.listed(kind, chosen, choose)).collect()
    }

    fn listed(
        &self,
        kind: PluginKind,
        chosen: &str,
        choose: impl Fn(String) -> Command,
    ) -> Vec<Entry> {
        let entry = |listing: &Listing| {
            let mark = ItemMark::Radio(listing.id.eq_ignore_ascii_case(chosen));
            self.listing(listing, choose(listing.id.clone())).marked(mark)
        };
        self.cx.plugins.catalog().of(kind).map(entry).collect()
    }

    /// A broken plugin stays in its menu, with the reason as its help.
    pub fn listing(&self, listing: &Listing, command: Command) -> Entry {
        if listing.needs_import {
            let (name, help) = (&listing.about.name, self.words.help("import-unplayable"));
            return Item::new(format!("{name}..."), help, open_import(listing.id.clone()));
        }
        let help = match &listing.problem {
            Some(problem) => self.words.problem(problem).to_string(),
            None if listing.about.help_too_long => {
                format!("{} {}", listing.about.help, self.words.get("help-too-long"))
            }
            None => self.words.said(&listing.about.help),
        };
        let credit = listing.about.credit();
        let is_ours = matches!(listing.origin, PluginOrigin::Checkout | PluginOrigin::Embedded);
        let help = if credit.is_empty() || is_ours { help } else { format!("{help} ({credit})") };
        Entry {
            preview: listing.preview.clone(),
            is_enabled: listing.problem.is_none(),
            ..Item::new(listing.about.name.clone(), help, command)
        }
    }
}
