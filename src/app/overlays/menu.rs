//! The open menu, worked by mouse and keys.

use super::browser::Browser;
use super::entries::Entries;
use crate::app::{Command, MenuId, Model, Subject};
use crate::engine::input::{Button, Input, Key};
use crate::engine::widgets::{Mark, Menu, Painter, title_areas};
use crate::store::Change;

#[derive(Clone, Debug)]
pub struct OpenMenu {
    pub id: MenuId,
    pub(super) browser: Browser,
    /// Where it was summoned by a right click; otherwise it hangs from its title.
    corner: Option<(i32, i32)>,
    selected: Option<usize>,
    shown: usize,
}

impl OpenMenu {
    /// A menu that is opened `by_keys` has its first item selected.
    pub fn new(id: MenuId, corner: Option<(i32, i32)>, by_keys: bool, browser: Browser) -> Self {
        Self { id, browser, corner, selected: by_keys.then_some(0), shown: 0 }
    }

    pub fn laid_out(&self, model: &Model) -> Menu<Command> {
        let regions = model.geometry().regions;
        let title = title_areas(&model.menu_titles(), regions.menu_bar)[self.id.place_in_bar()];
        let corner = self.corner.unwrap_or((title.x, regions.menu_bar.bottom()));
        if self.id == MenuId::Rules {
            return self.browser.laid_out(model, corner.0, self.selected, self.shown);
        }
        let entries = Entries::new(model).of(self.id);
        Menu::new(entries, corner, regions.overlay_room(), self.selected, self.shown)
    }

    pub fn subject(&self, model: &Model) -> Option<Subject> {
        (self.id == MenuId::Rules).then(|| self.browser.subject(&self.laid_out(model), model))
    }

    /// Gives the help for what is selected.
    pub fn draw(&self, painter: &mut Painter, model: &Model) -> String {
        let menu = self.laid_out(model);
        menu.draw(painter);
        if self.id == MenuId::Rules {
            self.browser.draw(painter, &menu, model);
        }
        menu.selected().map_or_else(|| model.words().help(&self.id.key()), |item| item.help.clone())
    }

    /// Gives the menu that is open afterward.
    pub fn take(
        mut self,
        input: Input,
        pointer: Option<(i32, i32)>,
        model: &Model,
        commands: &mut Vec<Command>,
    ) -> Option<Self> {
        if self.id == MenuId::Rules && matches!(input, Input::Key(key) if self.browser.types(key)) {
            self.selected = self.browser.best_match(&self.laid_out(model));
            return Some(Self { shown: self.selected.unwrap_or(0), ..self });
        }
        let (menu, (x, y)) = (self.laid_out(model), pointer.unwrap_or((-1, -1)));
        let place = self.id.place_in_bar();
        let titles = title_areas(&model.menu_titles(), model.geometry().regions.menu_bar);
        let title = titles.iter().position(|title| title.contains(x, y)).filter(|&at| at != place);
        let beside = |stride: usize| MenuId::BAR[(place + stride) % MenuId::BAR.len()];
        let opens_more = menu.selected().is_some_and(|item| item.mark == Mark::More);
        let in_next_column = match input {
            Input::Key(key @ (Key::Left | Key::Right)) if self.id == MenuId::Rules => {
                menu.selected_beside(key == Key::Right)
            }
            _ => None,
        };
        let by_keys = matches!(input, Input::Key(_));
        let switch_to =
            |id| Some(Self::new(id, None, by_keys, Browser::new(self.browser.combines)));
        let mut choose = |index: Option<usize>| {
            let item = index.map(|index| &menu.items[index]).filter(|item| item.is_enabled);
            let Some(item) = item else { return Some(self.clone()) };
            if let Command::OpenMenu(id) = item.command {
                return switch_to(id);
            }
            commands.push(item.command.clone());
            (self.id == MenuId::Rules && matches!(item.mark, Mark::Check(_))).then(|| self.clone())
        };
        let selected = match (input, title) {
            (Input::Pointer(..), Some(title)) => return switch_to(MenuId::BAR[title]),
            (Input::Pointer(..), None) => menu.item_at(x, y),
            (Input::Press { .. }, _) if !menu.frame.contains(x, y) => return None,
            (Input::Release(Button::Left), _) => match menu.item_at(x, y) {
                None => menu.page_turned_at(x, y),
                index => return choose(index),
            },
            (Input::Wheel { down: 1.., .. }, _) => menu.selected_after(Key::Down),
            (Input::Wheel { down: ..=-1, .. }, _) => menu.selected_after(Key::Up),
            (Input::Key(key), _) => match key {
                _ if in_next_column.is_some() => in_next_column,
                Key::Escape | Key::Left if self.id == MenuId::PlayLike => {
                    return switch_to(MenuId::Game);
                }
                Key::Escape | Key::Left if self.id == MenuId::Campaigns => {
                    return switch_to(MenuId::Level);
                }
                Key::Escape | Key::Function(10) => return None,
                Key::Left => return switch_to(beside(MenuId::BAR.len() - 1)),
                Key::Right if !opens_more => return switch_to(beside(1)),
                Key::Enter | Key::Char(' ') | Key::Right => {
                    return choose(menu.selected().and(self.selected));
                }
                _ => menu.selected_after(key).or(self.selected),
            },
            _ => self.selected,
        };
        // A nudge of the mouse must not take away what a search has found.
        let selected = selected.or_else(|| self.browser.best_match(&menu));
        if let Some(index) = selected.filter(|_| selected != self.selected) {
            self.shown = index;
            if let Command::Set(changes) = &menu.items[index].command
                && let [Change::Sounds(pack)] = &changes[..]
            {
                commands.extend((!pack.is_empty()).then(|| Command::Audition(pack.clone())));
            }
        }
        Some(Self { selected, ..self })
    }
}
