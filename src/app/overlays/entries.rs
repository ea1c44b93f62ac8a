//! What each menu holds.

use crate::app::{Action, Command, LevelContext, MenuId, Model, Order};
use crate::engine::widgets::{Item, Mark};
use crate::logic::dealer::{DealKind, Difficulty};
use crate::plugins::language::Words;
use crate::plugins::library::{Listing, Origin, PluginKind};
use crate::plugins::script::Level;
use crate::store::keys::Control;
use crate::store::{CUSTOM, Change, Settings, Zoom};

pub type Entry = Item<Command>;

pub struct Entries<'a> {
    model: &'a Model,
    settings: &'a Settings,
    words: &'a Words,
}

impl<'a> Entries<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, settings: &model.settings, words: model.words() }
    }

    pub fn of(&self, menu: MenuId) -> Vec<Entry> {
        use Action::*;
        let settings = self.settings;
        let actions =
            |actions: &[Action]| Vec::from_iter(actions.iter().map(|&one| self.action(one)));
        let folder = |kind| vec![self.entry("open-folder", Command::OpenFolder(Some(kind)))];
        let groups = match menu {
            MenuId::Game => {
                let like = self.entry(&MenuId::PlayLike.key(), Command::OpenMenu(MenuId::PlayLike));
                vec![
                    actions(&[Restart, NewGame, Retry, Undo, Pause, ShowMines]),
                    actions(&[Summary, Times, Statistics, Watch, OpenReplay]),
                    actions(&[CopyCode, CopySpoilers, PasteCode]),
                    vec![like.marked(Mark::More), self.action(Options), self.action(ChangeKeys)],
                    actions(&[Exit]),
                ]
            }
            MenuId::Level => {
                let custom = self.entry("custom-board", Command::Act(NewGame));
                let custom = custom.marked(Mark::Radio(settings.level == CUSTOM));
                let difficulties = Difficulty::ALL.map(|one| self.difficulty(one));
                let campaigns = self.entry("menu-campaigns", Command::OpenMenu(MenuId::Campaigns));
                let authored =
                    vec![campaigns.marked(Mark::More), self.action(Daily), self.action(Editor)];
                vec![
                    self.levels(),
                    vec![custom],
                    vec![self.puzzles()],
                    difficulties.into(),
                    authored,
                ]
            }
            MenuId::Campaigns => {
                let in_play =
                    self.model.session().occasion.as_ref().and_then(LevelContext::campaign);
                let open = |id: &str| Command::Order(Order::Map(id.to_owned()));
                vec![
                    self.listed(PluginKind::Campaign, in_play.map_or("", |own| &own.id), open),
                    actions(&[Levels, NextLevel, CopyResult, Leave]),
                    folder(PluginKind::Campaign),
                ]
            }
            // The browser has its own.
            MenuId::Rules => Vec::new(),
            MenuId::Hints => vec![
                actions(&[Explain, Ask, Odds, Hint, Autoplay]),
                actions(&[Pencil, WhatIf]),
                vec![self.toggle(Change::DimFinished, settings.dim_finished), self.mines_missing()],
                actions(&[Sweep, SwitchMode]),
                actions(&[NextMark, PreviousMark, NextGuess]),
            ],
            MenuId::Graphics => {
                let fit = self.entry("zoom-fit", Command::Set(vec![Change::Zoom(Zoom::Fit)]));
                let fit = fit.marked(Mark::Check(settings.zoom == Zoom::Fit));
                let alternates = self.toggle(Change::AlternateTiles, settings.alternate_tiles);
                vec![
                    self.plugins(PluginKind::Set, Change::Graphics, &settings.graphics),
                    vec![
                        alternates,
                        self.toggle(Change::Magnify, settings.magnify),
                        self.action(SidePanel),
                    ],
                    vec![self.action(ZoomIn), self.action(ZoomOut), fit, self.action(FullScreen)],
                    [actions(&[Import]), folder(PluginKind::Set)].concat(),
                ]
            }
            MenuId::Theme => vec![
                self.plugins(PluginKind::Theme, Change::Theme, &settings.theme),
                folder(PluginKind::Theme),
            ],
            MenuId::Sounds => vec![
                self.plugins(PluginKind::Pack, Change::Sounds, &settings.sounds),
                vec![self.toggle(Change::Sound, settings.sound), self.action(Volume)],
                folder(PluginKind::Pack),
            ],
            MenuId::Quick => vec![
                actions(&[Restart, NewGame, Pause, Sweep]),
                vec![
                    self.toggle(Change::Automark, settings.automark),
                    self.toggle(Change::Flashing, settings.flashing),
                    self.toggle(Change::SweepIndicator, settings.sweep_indicator),
                    self.toggle(Change::ConfirmRestart, settings.confirm_restart),
                    self.toggle(Change::WinNeedsFlags, settings.win_needs_flags),
                ],
                actions(&[Times, Options, About, Exit]),
            ],
            MenuId::Help => vec![
                actions(&[Keys, About]),
                vec![self.entry("open-home", Command::OpenFolder(None))],
            ],
            MenuId::PlayLike => {
                let like = |id: &str| Command::Order(Order::Like(id.to_owned()));
                let own = self.entry("like-pennant", like(""));
                let own = own.marked(Mark::Radio(settings.like.is_empty()));
                vec![vec![own], self.listed(PluginKind::Profile, &settings.like, like)]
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

    pub fn action(&self, action: Action) -> Entry {
        let (key, model) = (format!("action-{}", action.name()), self.model);
        let refusal = model.refusal(action).map(|key| self.words.get(key));
        Entry {
            label: self.words.with(&key, &[("hints", model.session().game.hints_left().into())]),
            shortcut: model.shortcut(Control::Act(action)),
            mark: match action {
                Action::Pause => Mark::Check(model.session().is_paused),
                Action::Pencil => Mark::Check(model.aids.pencil().is_some()),
                Action::WhatIf => Mark::Check(model.aids.is_supposing()),
                Action::Autoplay => Mark::Check(model.show.is_some()),
                Action::Odds => Mark::Check(model.coach.shows_odds()),
                _ => Mark::None,
            },
            is_enabled: refusal.is_none(),
            help: [self.words.help(&key)].into_iter().chain(refusal).collect::<Vec<_>>().join(" "),
            ..self.entry(&key, Command::Act(action))
        }
    }

    fn toggle(&self, change: fn(bool) -> Change, is_on: bool) -> Entry {
        let key = format!("setting-{}", change(is_on).setting().key());
        self.entry(&key, Command::Set(vec![change(!is_on)])).marked(Mark::Check(is_on))
    }

    fn mines_missing(&self) -> Entry {
        let entry = self.toggle(Change::MinesMissing, self.settings.mines_missing);
        if self.model.session().setup.book.labels_tell_counts() {
            return entry;
        }
        Entry { is_enabled: false, help: self.words.get("labels-are-no-counts"), ..entry }
    }

    fn puzzles(&self) -> Entry {
        let is_on = self.settings.deal == DealKind::Puzzle;
        let other = if is_on { DealKind::NoGuess } else { DealKind::Puzzle };
        let order = Order::Board(vec![Change::Deal(other)]);
        self.entry("level-puzzles", Command::Order(order)).marked(Mark::Check(is_on))
    }

    fn difficulty(&self, difficulty: Difficulty) -> Entry {
        let order = Order::Board(vec![Change::Difficulty(difficulty)]);
        self.entry(&format!("level-reasoning-{}", difficulty.name()), Command::Order(order))
            .marked(Mark::Radio(difficulty == self.settings.difficulty))
    }

    fn levels(&self) -> Vec<Entry> {
        let (book, is_custom) = (&self.model.table.next().book, self.settings.level == CUSTOM);
        let entry = |(index, level): (usize, &Level)| {
            let board = [("size", level.size.to_string().into()), ("mines", level.mines.into())];
            let order = Command::Order(Order::Board(vec![Change::Level(level.name.clone())]));
            Entry {
                shortcut: Control::levels()
                    .nth(index)
                    .map(|it| self.model.shortcut(it))
                    .unwrap_or_default(),
                mark: Mark::Radio(
                    !is_custom && (level.size, level.mines) == (book.size(), book.mines),
                ),
                ..Item::new(
                    self.words.level(&level.name),
                    self.words.with("level-help", &board),
                    order,
                )
            }
        };
        self.model.levels().iter().enumerate().map(entry).collect()
    }

    /// Sets and packs may be left to the theme.
    fn plugins(&self, kind: PluginKind, change: fn(String) -> Change, chosen: &str) -> Vec<Entry> {
        let choose = |id: &str| Command::Set(vec![change(id.to_owned())]);
        let suggested = self.model.plugins.looks().theme.graphics.as_ref();
        let mut sets = self.model.plugins.catalog().of(kind).filter(|_| kind == PluginKind::Set);
        let by_theme = (kind != PluginKind::Theme).then(|| Entry {
            preview: sets
                .find(|set| Some(&set.id) == suggested)
                .and_then(|set| set.preview.clone()),
            mark: Mark::Radio(chosen.is_empty()),
            ..self.entry("by-theme", choose(""))
        });
        by_theme.into_iter().chain(self.listed(kind, chosen, choose)).collect()
    }

    fn listed(
        &self,
        kind: PluginKind,
        chosen: &str,
        choose: impl Fn(&str) -> Command,
    ) -> Vec<Entry> {
        let entry = |listing: &Listing| {
            let mark = Mark::Radio(listing.id.eq_ignore_ascii_case(chosen));
            self.listing(listing, choose(&listing.id)).marked(mark)
        };
        self.model.plugins.catalog().of(kind).map(entry).collect()
    }

    /// A broken plugin stays in its menu, with the reason as its help.
    pub fn listing(&self, listing: &Listing, command: Command) -> Entry {
        if listing.needs_import {
            let (name, help) = (&listing.about.name, self.words.help("import-unplayable"));
            return Item::new(format!("{name}..."), help, Command::OpenImport(listing.id.clone()));
        }
        let help = match &listing.problem {
            Some(problem) => self.words.problem(problem).to_string(),
            None if listing.about.help_too_long => {
                format!("{} {}", listing.about.help, self.words.get("help-too-long"))
            }
            None => self.words.said(&listing.about.help),
        };
        let credit = listing.about.credit();
        let is_ours = matches!(listing.origin, Origin::Checkout | Origin::Embedded);
        let help = if credit.is_empty() || is_ours { help } else { format!("{help} ({credit})") };
        Entry {
            preview: listing.preview.clone(),
            is_enabled: listing.problem.is_none(),
            ..Item::new(listing.about.name.clone(), help, command)
        }
    }
}
