//! What the menus hold, and working them by mouse and keys.

use super::command::{Action, Command};
use super::event::{Input, Job, Order};
use super::{App, Overlay};
use crate::game::Button;
use crate::library::{Listing, PluginKind};
use crate::script::Level;
use crate::store::{CUSTOM, Zoom};
use crate::ui::{Item, Key, Mark, Menu, title_areas};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuId {
    Game,
    Level,
    Rules,
    Hints,
    Graphics,
    Theme,
    Sounds,
    Help,
    /// Reached through the Game menu.
    PlayLike,
}

impl MenuId {
    pub const BAR: [MenuId; 8] = [
        Self::Game,
        Self::Level,
        Self::Rules,
        Self::Hints,
        Self::Graphics,
        Self::Theme,
        Self::Sounds,
        Self::Help,
    ];

    pub fn key(self) -> String {
        format!("menu-{self:?}").to_lowercase()
    }

    pub fn place_in_bar(self) -> usize {
        Self::BAR.iter().position(|&menu| menu == self).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct OpenMenu {
    pub id: MenuId,
    /// Where it was summoned by a right click; otherwise it hangs from its title.
    pub corner: Option<(i32, i32)>,
    selected: Option<usize>,
    shown: usize,
}

type Entry = Item<Command>;

impl App {
    pub(super) fn open_menu(&mut self, id: MenuId, selected: Option<usize>) {
        self.release_everything();
        self.notices.clear();
        self.overlay = Overlay::Menu(OpenMenu { id, corner: None, selected, shown: 0 });
    }

    pub(super) fn menu_titles(&self) -> Vec<String> {
        MenuId::BAR.iter().map(|menu| self.words.get(&menu.key())).collect()
    }

    pub(super) fn menu(&self, open: OpenMenu) -> Menu<Command> {
        let layout = self.layout();
        let title = title_areas(&self.menu_titles(), layout.menu_bar)[open.id.place_in_bar()];
        let corner = open.corner.unwrap_or((title.x, layout.menu_bar.bottom()));
        Menu::new(self.entries(open.id), corner, layout.overlay_room(), open.selected, open.shown)
    }

    pub(super) fn work_menu(&mut self, open: OpenMenu, input: Input) {
        let menu = self.menu(open);
        let (x, y) = self.pointer_in_units().unwrap_or((-1, -1));
        let titles = title_areas(&self.menu_titles(), self.layout().menu_bar);
        let title = titles.iter().position(|title| title.contains(x, y));
        let place = open.id.place_in_bar();
        let beside = |stride: usize| MenuId::BAR[(place + stride) % MenuId::BAR.len()];
        let opens_more = menu.selected().is_some_and(|item| item.mark == Mark::More);
        match input {
            Input::Pointer(..) => match title.filter(|&title| title != place) {
                Some(other) => self.open_menu(MenuId::BAR[other], None),
                None => self.select(&menu, menu.item_at(x, y)),
            },
            Input::Press { .. } if !menu.frame.contains(x, y) => self.overlay = Overlay::None,
            Input::Release(Button::Left) => match menu.item_at(x, y) {
                Some(index) => self.choose(&menu.items[index], None),
                None => self.select(&menu, menu.page_turned_at(x, y)),
            },
            Input::Wheel { down, .. } if down != 0 => {
                self.select(&menu, menu.selected_after(if down > 0 { Key::Down } else { Key::Up }));
            }
            Input::Key(Key::Escape | Key::Left) if open.id == MenuId::PlayLike => {
                self.open_menu(MenuId::Game, Some(0))
            }
            Input::Key(Key::Escape | Key::Function(10)) => self.overlay = Overlay::None,
            Input::Key(Key::Left) => self.open_menu(beside(MenuId::BAR.len() - 1), Some(0)),
            Input::Key(Key::Right) if !opens_more => self.open_menu(beside(1), Some(0)),
            Input::Key(Key::Enter | Key::Char(' ') | Key::Right) => {
                if let Some(item) = menu.selected() {
                    self.choose(item, Some(0));
                }
            }
            Input::Key(key) => self.select(&menu, menu.selected_after(key).or(open.selected)),
            _ => {}
        }
    }

    fn select(&mut self, menu: &Menu<Command>, index: Option<usize>) {
        let Overlay::Menu(open) = &mut self.overlay else { return };
        let is_new = std::mem::replace(&mut open.selected, index) != index;
        let Some(index) = index.filter(|_| is_new) else { return };
        open.shown = index;
        if let Command::Set("sounds", pack) = &menu.items[index].command
            && !pack.is_empty()
        {
            self.work(Job::Audition(pack.clone()));
        }
    }

    /// `first` is what to select, should the item open another menu.
    fn choose(&mut self, item: &Entry, first: Option<usize>) {
        let stays_open = matches!(self.overlay, Overlay::Menu(OpenMenu { id: MenuId::Rules, .. }))
            && matches!(item.mark, Mark::Check(_));
        match item.command {
            _ if !item.is_enabled => {}
            Command::OpenMenu(menu) => self.open_menu(menu, first),
            _ if stays_open => self.request(item.command.clone()),
            _ => {
                self.overlay = Overlay::None;
                self.request(item.command.clone());
            }
        }
    }

    fn entries(&self, menu: MenuId) -> Vec<Entry> {
        use Action::*;
        let actions = |actions: &[Action]| {
            actions.iter().map(|&action| self.action_entry(action)).collect::<Vec<_>>()
        };
        let groups = match menu {
            MenuId::Game => vec![
                actions(&[Restart, NewGame, Retry, Undo, Pause, ShowMines]),
                actions(&[Summary, Times, Watch]),
                actions(&[CopyCode, PasteCode]),
                vec![
                    self.entry(&MenuId::PlayLike.key(), Command::OpenMenu(MenuId::PlayLike))
                        .marked(Mark::More),
                    self.action_entry(Options),
                ],
                actions(&[Exit]),
            ],
            MenuId::Level => vec![self.level_entries(), vec![self.custom_entry()]],
            MenuId::Rules => {
                vec![
                    actions(&[Combine]),
                    self.rule_entries(),
                    vec![self.folder_entry(PluginKind::Rule)],
                ]
            }
            MenuId::Hints => vec![actions(&[Explain, Odds, Hint]), actions(&[Sweep, SwitchMode])],
            MenuId::Graphics => {
                let fit = self.entry("zoom-fit", Command::Set("zoom", "fit".into()));
                vec![
                    self.plugin_entries(PluginKind::Set, "graphics"),
                    vec![self.toggle_entry("alternate_tiles"), self.toggle_entry("magnify")],
                    [
                        actions(&[ZoomIn, ZoomOut]),
                        vec![fit.marked(Mark::Check(self.settings.zoom == Zoom::Fit))],
                    ]
                    .concat(),
                    vec![self.folder_entry(PluginKind::Set)],
                ]
            }
            MenuId::Theme => vec![
                self.plugin_entries(PluginKind::Theme, "theme"),
                vec![self.folder_entry(PluginKind::Theme)],
            ],
            MenuId::Sounds => vec![
                self.plugin_entries(PluginKind::Pack, "sounds"),
                vec![self.toggle_entry("sound"), self.action_entry(Volume)],
                vec![self.folder_entry(PluginKind::Pack)],
            ],
            MenuId::Help => vec![actions(&[Keys, About])],
            MenuId::PlayLike => {
                let own = self.entry("like-pennant", Command::Order(Order::Like(String::new())));
                let like = |listing| {
                    self.listed(
                        listing,
                        Command::Order(Order::Like(listing.id.clone())),
                        &self.settings.like,
                    )
                };
                vec![
                    vec![own.marked(Mark::Radio(self.settings.like.is_empty()))],
                    self.catalog.of(PluginKind::Profile).map(like).collect(),
                ]
            }
        };
        let ruled = |group: Vec<Entry>| {
            (0..).zip(group).map(|(row, entry)| Entry { starts_group: row == 0, ..entry })
        };
        groups.into_iter().flat_map(ruled).collect()
    }

    fn entry(&self, key: &str, command: Command) -> Entry {
        Item::new(self.words.get(key), self.words.help(key), command)
    }

    fn action_entry(&self, action: Action) -> Entry {
        let key = format!("action-{}", action.name());
        let mark = match action {
            Action::Pause => Mark::Check(self.session.is_paused),
            Action::Odds => Mark::Check(self.shows_odds),
            Action::Combine => Mark::Check(self.combines_rules),
            _ => Mark::None,
        };
        let label = self.words.with(&key, &[("hints", self.session.game.hints_left().into())]);
        let shortcut =
            action.key(&self.profile).map(|key| self.words.key_name(key)).unwrap_or_default();
        Entry {
            label,
            shortcut,
            mark,
            is_enabled: self.is_enabled(action),
            ..self.entry(&key, Command::Act(action))
        }
    }

    fn toggle_entry(&self, key: &'static str) -> Entry {
        let is_on = self.settings.get(key) == "true";
        self.entry(&format!("setting-{key}"), Command::Set(key, (!is_on).to_string()))
            .marked(Mark::Check(is_on))
    }

    fn folder_entry(&self, kind: PluginKind) -> Entry {
        self.entry("open-folder", Command::OpenFolder(kind))
    }

    pub(super) fn levels(&self) -> &[Level] {
        self.profile.levels(&self.next.rule)
    }

    fn level_entries(&self) -> Vec<Entry> {
        let book = &self.next.book;
        let entry = |(number, level): (u32, &Level)| {
            let board = [("size", level.size.to_string().into()), ("mines", level.mines.into())];
            let order = Command::Order(Order::Board(vec![("level", level.name.clone())]));
            let entry = Item::new(
                self.words.level(&level.name),
                self.words.with("level-help", &board),
                order,
            );
            let is_current = self.settings.level != CUSTOM
                && (level.size, level.mines) == (book.size(), book.mines);
            Entry {
                shortcut: if number < 10 { number.to_string() } else { String::new() },
                ..entry
            }
            .marked(Mark::Radio(is_current))
        };
        (1..).zip(self.levels()).map(entry).collect()
    }

    fn custom_entry(&self) -> Entry {
        self.entry("custom-board", Command::Act(Action::NewGame))
            .marked(Mark::Radio(self.settings.level == CUSTOM))
    }

    /// While combining, an entry adds its rule to those in force or takes it away.
    fn rule_entries(&self) -> Vec<Entry> {
        let in_force: Vec<&str> = self.next.rule.id.split('+').collect();
        let entry = |listing: &Listing| {
            let is_in_force = in_force.contains(&listing.id.as_str());
            let kept = in_force
                .iter()
                .copied()
                .filter(|&id| self.combines_rules && id != listing.id && id != "classic");
            let added = (!self.combines_rules || !is_in_force).then_some(listing.id.as_str());
            let combined = kept.chain(added).collect::<Vec<_>>().join("+");
            let rule = if combined.is_empty() { "classic".into() } else { combined };
            let mark = if self.combines_rules {
                Mark::Check(is_in_force)
            } else {
                Mark::Radio(is_in_force)
            };
            self.listed(listing, Command::Order(Order::Board(vec![("rule", rule)])), "")
                .marked(mark)
        };
        self.catalog.of(PluginKind::Rule).map(entry).collect()
    }

    /// Sets and packs may be left to the theme.
    fn plugin_entries(&self, kind: PluginKind, key: &'static str) -> Vec<Entry> {
        let chosen = self.settings.get(key);
        let suggested = self.catalog.of(PluginKind::Set).find(|set| {
            kind == PluginKind::Set && Some(&set.id) == self.looks.theme.graphics.as_ref()
        });
        let by_theme = (kind != PluginKind::Theme).then(|| Entry {
            preview: suggested.and_then(|set| set.preview.clone()),
            ..self
                .entry("by-theme", Command::Set(key, String::new()))
                .marked(Mark::Radio(chosen.is_empty()))
        });
        let listed = self
            .catalog
            .of(kind)
            .map(|listing| self.listed(listing, Command::Set(key, listing.id.clone()), &chosen));
        by_theme.into_iter().chain(listed).collect()
    }

    /// A broken plugin stays in its menu, with the reason as its help.
    fn listed(&self, listing: &Listing, command: Command, chosen: &str) -> Entry {
        let help = match &listing.problem {
            Some(problem) => problem.to_string(),
            None if listing.about.help_too_long => {
                format!("{} {}", listing.about.help, self.words.get("help-too-long"))
            }
            None => self.words.said(&listing.about.help),
        };
        Entry {
            preview: listing.preview.clone(),
            is_enabled: listing.problem.is_none(),
            mark: Mark::Radio(listing.id.eq_ignore_ascii_case(chosen)),
            ..Item::new(listing.about.name.clone(), help, command)
        }
    }
}
