//! The menu that is open, worked by mouse and keys.

mod browser;
mod entries;

use browser::Browser;
pub use entries::Entries;

use super::board_view::Regions;
use super::context::{Command, Context, Hotspot, MenuId, Opening};
use super::illustration::Illustration;
use crate::engine::description::{Node, Part};
use crate::engine::input::{Button, Input, Key};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{ItemMark, Menu, Painter, title_areas};

pub fn menu_titles(cx: &Context) -> Vec<String> {
    MenuId::BAR.iter().map(|menu| cx.words().get(&menu.key())).collect()
}

pub fn title_places(regions: &Regions, cx: &Context) -> Vec<Rect> {
    title_areas(&menu_titles(cx), titles_bar(regions, cx))
}

/// It stands at the left end of the menu bar, unless that is to be a plain one.
pub fn home_button(regions: &Regions, cx: &Context) -> Option<Hotspot> {
    let mut button = cx.settings().home_button.then(|| Hotspot::for_action("home", None, cx))?;
    button.area = Rect { x: 2, width: button.area.width + 4, ..regions.menu_bar.inset(2) };
    Some(button)
}

/// The part of the menu bar that the button leaves.
pub fn titles_bar(regions: &Regions, cx: &Context) -> Rect {
    let bar = regions.menu_bar;
    let left = home_button(regions, cx).map_or(0, |button| button.area.right() + 2);
    Rect { x: left, width: bar.width - left, ..bar }
}

pub struct OpenMenu {
    id: MenuId,
    browser: Browser,
    illustration: Illustration,
    /// Where it was summoned by a right click; otherwise it hangs from its title.
    corner: Option<(i32, i32)>,
    selected: Option<usize>,
    shown: usize,
}

impl OpenMenu {
    /// `pointer` is in the painter's units.
    pub fn new(
        id: MenuId,
        opening: Opening,
        pointer: Option<(i32, i32)>,
        combines_rules: bool,
    ) -> Self {
        Self {
            id,
            browser: Browser::new(combines_rules),
            illustration: Illustration::default(),
            corner: pointer.filter(|_| opening == Opening::AtPointer),
            selected: (opening == Opening::ByKeys).then_some(0),
            shown: 0,
        }
    }

    pub fn id(&self) -> MenuId {
        self.id
    }

    #[cfg(test)]
    pub fn picture(&self) -> Option<crate::engine::sprite::Image> {
        self.illustration.picture()
    }

    pub fn combine_rules(&mut self, combines: bool) {
        self.browser.combines = combines;
    }

    pub fn laid_out(&self, entries: Entries, regions: &Regions) -> Menu<Command> {
        let title = title_places(regions, entries.cx)[self.id.place_in_bar()];
        let corner = self.corner.unwrap_or((title.x, regions.menu_bar.bottom()));
        if self.id == MenuId::Rules {
            return self.browser.laid_out(entries, regions, corner.0, self.selected, self.shown);
        }
        Menu::new(entries.of(self.id), corner, regions.overlay_room(), self.selected, self.shown)
    }

    /// Keeps up the picture of the rule that is selected, and tells whether it has changed.
    pub fn advance(&mut self, entries: Entries, regions: &Regions) -> bool {
        if self.id == MenuId::Rules {
            let subject = self.browser.subject(&self.laid_out(entries, regions), entries);
            self.illustration.show(subject, &entries.cx.jobs);
        }
        self.illustration.advance(entries.cx.plugins.looks(), regions.scale)
    }

    /// Gives the help for what is selected.
    pub fn draw(&self, painter: &mut Painter, entries: Entries, regions: &Regions) -> String {
        let menu = self.laid_out(entries, regions);
        menu.draw(painter);
        if self.id == MenuId::Rules {
            self.browser.draw(
                painter,
                &menu,
                (self.illustration.picture(), regions.target),
                entries,
            );
        }
        menu.selected()
            .map_or_else(|| entries.cx.words().help(&self.id.key()), |item| item.help.clone())
    }

    pub fn describe(&self, entries: Entries, regions: &Regions) -> Vec<Node> {
        let menu = self.laid_out(entries, regions);
        let search = (self.id == MenuId::Rules)
            .then(|| self.browser.describe_search(&menu, regions.target, entries));
        search.into_iter().chain([menu.describe(entries.cx.words().get(&self.id.key()))]).collect()
    }

    pub fn reach(&mut self, part: Part) {
        if let Part::Entry(index) = part {
            (self.selected, self.shown) = (Some(index), index);
        }
    }

    pub fn search_for(&mut self, text: &str, entries: Entries, regions: &Regions) {
        self.browser.search_for(text);
        self.select_best_match(entries, regions);
    }

    fn select_best_match(&mut self, entries: Entries, regions: &Regions) {
        self.selected = self.browser.best_match(&self.laid_out(entries, regions));
        self.shown = self.selected.unwrap_or(0);
    }

    /// Gives the menu that is open afterward.
    pub fn take(
        mut self,
        input: Input,
        entries: Entries,
        regions: &Regions,
        commands: &mut Vec<Command>,
    ) -> Option<Self> {
        let pointer = entries.cx.window.pointer.map(|place| regions.in_units(place));
        if self.id == MenuId::Rules && matches!(input, Input::Key(key) if self.browser.types(key)) {
            self.select_best_match(entries, regions);
            return Some(self);
        }
        let (menu, (x, y)) = (self.laid_out(entries, regions), pointer.unwrap_or((-1, -1)));
        let place = self.id.place_in_bar();
        let titles = title_places(regions, entries.cx);
        let title = titles.iter().position(|title| title.contains(x, y)).filter(|&at| at != place);
        let beside = |stride: usize| MenuId::BAR[(place + stride) % MenuId::BAR.len()];

        let in_next_column = match input {
            Input::Key(key @ (Key::Left | Key::Right)) if self.id == MenuId::Rules => {
                menu.selected_beside(key == Key::Right)
            }
            _ => None,
        };
        let opening =
            if matches!(input, Input::Key(_)) { Opening::ByKeys } else { Opening::ByMouse };
        let combines = self.browser.combines;
        let switch_to = |id| Some(Self::new(id, opening, None, combines));
        let mut choose = |open: Self, index: Option<usize>| {
            let item = index.map(|index| &menu.items[index]).filter(|item| item.is_enabled);
            let Some(item) = item else { return Some(open) };

            commands.push(item.command.clone());
            (open.id == MenuId::Rules && matches!(item.mark, ItemMark::Check(_))).then_some(open)
        };
        let selected = match (input, title) {
            // A finger comes to a title only as it presses.
            (Input::Pointer(..), Some(_)) if entries.cx.system.screen.is_touched => None,
            (Input::Pointer(..) | Input::Press { .. }, Some(title)) => {
                return switch_to(MenuId::BAR[title]);
            }
            (Input::Pointer(..), None) => menu.item_at(x, y),
            (Input::Press { .. }, _) if !menu.frame.contains(x, y) => return None,
            (Input::Release(Button::Left), _) => match menu.item_at(x, y) {
                None => menu.page_turned_at(x, y),
                index => return choose(self, index),
            },
            (Input::Wheel { down: 1.., .. }, _) => menu.selected_after(Key::Down),
            (Input::Wheel { down: ..=-1, .. }, _) => menu.selected_after(Key::Up),
            (Input::Key(key), _) => match key {
                _ if in_next_column.is_some() => in_next_column,
                Key::Escape | Key::Function(10) => return None,
                Key::Left => return switch_to(beside(MenuId::BAR.len() - 1)),
                Key::Right => return switch_to(beside(1)),
                Key::Enter | Key::Char(' ') => {
                    return choose(self, menu.selected_index());
                }
                _ => menu.selected_after(key).or(self.selected),
            },
            _ => self.selected,
        };
        // A nudge of the mouse must not take away what a search has found.
        let selected = selected.or_else(|| self.browser.best_match(&menu));
        if let Some(index) = selected.filter(|_| selected != self.selected) {
            self.shown = index;
        }
        Some(Self { selected, ..self })
    }
}
