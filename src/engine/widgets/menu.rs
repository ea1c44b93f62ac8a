//! The menu bar and the menus that drop from it. `C` is what an item asks for when chosen.

use super::Room;
use super::painter::{Align, Arrow, Painter, text_width};
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::input::Key;
use crate::engine::sprite::Rect;

const ROW: i32 = 17;
const MARK: i32 = 18;
const BORDER: i32 = 3;
const PAGER: i32 = 11;
const WIDEST_COLUMN: i32 = 280;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemMark {
    None,
    Check(bool),
    Radio(bool),
    /// It names the items below it, and cannot be selected.
    Heading,
}

#[derive(Clone, Debug)]
pub struct Item<C> {
    pub label: String,
    pub help: String,
    pub command: C,
    pub shortcut: String,
    pub mark: ItemMark,
    pub is_enabled: bool,
    /// It has a line above it.
    pub starts_group: bool,
}

impl<C> Item<C> {
    pub fn new(label: String, help: String, command: C) -> Self {
        Self {
            label,
            help,
            command,
            shortcut: String::new(),
            mark: ItemMark::None,
            is_enabled: true,
            starts_group: false,
        }
    }

    pub fn marked(self, mark: ItemMark) -> Self {
        Self { mark, ..self }
    }
}

/// Where each title of the bar lies.
pub fn title_areas(titles: &[String], bar: Rect) -> Vec<Rect> {
    let spare = bar.width - titles.iter().map(|title| text_width(title)).sum::<i32>() - 4;
    let padding = (spare / titles.len().max(1) as i32).clamp(2, (bar.height - 4).max(2));
    let mut x = bar.x + 2;
    let place = |title: &String| {
        let area = Rect::new(x, bar.y + 1, text_width(title) + padding, bar.height - 2);
        x = area.right();
        area
    };
    titles.iter().map(place).collect()
}

pub fn draw_bar(painter: &mut Painter, titles: &[String], bar: Rect, open: Option<usize>) {
    for (index, (title, area)) in titles.iter().zip(title_areas(titles, bar)).enumerate() {
        let ink = painter.highlight_if(open == Some(index), area, painter.colors.text);
        painter.text(title, area, Align::Center, ink);
    }
}

/// A menu laid out: in columns when it is tall, and in pages when those do not hold it.
/// Disabled items can be selected, since their help says why they are disabled.
pub struct Menu<C> {
    pub items: Vec<Item<C>>,
    pub frame: Rect,
    selected: Option<usize>,
    rows: usize,
    /// The least side of anything that is pressed.
    target: i32,
    column_width: i32,
    page: std::ops::Range<usize>,
    /// Where the columns lie.
    grid: Rect,
    /// The places of the first few items, if those stand apart from the columns on every page.
    pinned: Vec<Rect>,
}

impl<C> Menu<C> {
    /// Opens as near to `corner` as `room` allows, on the page that has the item `shown`.
    pub fn new(
        items: Vec<Item<C>>,
        corner: (i32, i32),
        Room { area: room, target }: Room,
        selected: Option<usize>,
        shown: usize,
    ) -> Self {
        let count = items.len().max(1) as i32;
        let needed =
            |item: &Item<C>| MARK + text_width(&item.label) + text_width(&item.shortcut) + 22;
        let column_width = items.iter().map(needed).max().unwrap_or(0).min(WIDEST_COLUMN);
        let (row, pager) = (ROW.max(target), PAGER.max(target));
        let most_rows = match room.height - 2 * BORDER {
            height if count * row <= height => count,
            height => ((height - pager) / row).max(1),
        };
        let most_columns = ((room.width - 2 * BORDER) / column_width.max(1)).max(1);
        let columns = ((count + most_rows - 1) / most_rows).min(most_columns);
        let rows = ((count + columns - 1) / columns).min(most_rows);
        let per_page = (rows * columns) as usize;
        let first = shown.min(count as usize - 1) / per_page * per_page;
        let pager = if per_page < items.len() { pager } else { 0 };
        let (width, height) =
            (columns * column_width + 2 * BORDER, rows * row + pager + 2 * BORDER);
        let x = corner.0.min(room.right() - width).max(room.x);
        let y = corner.1.min(room.bottom() - height).max(room.y);
        Self {
            frame: Rect::new(x, y, width, height),
            grid: Rect::new(x, y, width, height).inset(BORDER),
            pinned: Vec::new(),
            selected: selected.filter(|&index| index < items.len()),
            rows: rows as usize,
            target,
            column_width,
            page: first..(first + per_page).min(items.len()),
            items,
        }
    }

    /// A menu with a given frame, which has `listed` in so many columns of the part `grid`.
    pub fn in_grid(
        pinned: Vec<(Item<C>, Rect)>,
        listed: Vec<Item<C>>,
        (frame, Room { area: grid, target }, columns): (Rect, Room, i32),
        selected: Option<usize>,
        shown: usize,
    ) -> Self
    where
        C: Clone,
    {
        let (mut items, pinned): (Vec<_>, Vec<_>) = pinned.into_iter().unzip();
        let rows = ((grid.height - PAGER.max(target)) / ROW.max(target)).max(1) as usize;
        let mut heading = None;
        for item in listed {
            // A heading never ends a column, and is repeated where its group goes on in the next.
            let row = (items.len() - pinned.len()) % rows;
            if item.mark == ItemMark::Heading {
                if row == rows - 1 {
                    items.push(Item { label: String::new(), ..item.clone() });
                }
                heading = Some(item.clone());
            } else if row == 0 && rows > 1 {
                items.extend(heading.clone());
            }
            items.push(item);
        }
        let per_page = rows * columns as usize;
        let place = shown.min(items.len().saturating_sub(1)).saturating_sub(pinned.len());
        let first = pinned.len() + place / per_page * per_page;
        Self {
            selected: selected
                .filter(|&at| items.get(at).is_some_and(|item| item.mark != ItemMark::Heading)),
            column_width: grid.width / columns,
            page: first..(first + per_page).min(items.len()),
            items,
            frame,
            rows,
            target,
            grid,
            pinned,
        }
    }

    /// How many of the first items stand apart from the columns.
    pub fn pinned_count(&self) -> usize {
        self.pinned.len()
    }

    pub fn selected_index(&self) -> Option<usize> {
        self.selected
    }

    pub fn selected(&self) -> Option<&Item<C>> {
        self.items.get(self.selected?)
    }

    pub fn item_at(&self, x: i32, y: i32) -> Option<usize> {
        self.in_sight().find(|&index| self.is_selectable(index) && self.area(index).contains(x, y))
    }

    /// The first item of the next page, if the point is on the pager.
    pub fn page_turned_at(&self, x: i32, y: i32) -> Option<usize> {
        self.pager().filter(|pager| pager.contains(x, y))?;
        let mut following =
            (self.page.end..self.items.len()).chain(self.pinned.len()..self.page.end);
        following.find(|&index| self.is_selectable(index))
    }

    /// The item that a key selects: the next, the last, the next that starts with a letter.
    pub fn selected_after(&self, key: Key) -> Option<usize> {
        let (reached, count) = (self.reached_by(key)?, self.items.len());
        let stride = if matches!(key, Key::Up | Key::BackTab) { count - 1 } else { 1 };
        (0..count)
            .map(|steps| (reached + steps * stride) % count)
            .find(|&index| self.is_selectable(index))
    }

    /// The item in the next column to the right, or to the left, if there is such a column.
    pub fn selected_beside(&self, rightward: bool) -> Option<usize> {
        let (first, last) = (self.pinned.len(), self.items.len().checked_sub(1)?);
        let place = self.selected?.checked_sub(first)?;
        let column = (place / self.rows).checked_add_signed(if rightward { 1 } else { -1 })?;
        let top = Some(first + column * self.rows).filter(|&top| top <= last)?;
        let level = (top + place % self.rows).min(last);
        let cells = (top..(top + self.rows).min(last + 1)).rev();
        cells.filter(|&index| self.is_selectable(index)).min_by_key(|index| index.abs_diff(level))
    }

    fn is_selectable(&self, index: usize) -> bool {
        self.items[index].mark != ItemMark::Heading
    }

    fn in_sight(&self) -> impl Iterator<Item = usize> + use<C> {
        (0..self.pinned.len()).chain(self.page.clone())
    }

    fn reached_by(&self, key: Key) -> Option<usize> {
        let count = self.items.len();
        let after = self.selected.map_or(0, |index| index + 1);
        match key {
            _ if count == 0 => None,
            Key::Down | Key::Tab => Some(after % count),
            Key::Up | Key::BackTab => Some((self.selected.unwrap_or(0) + count - 1) % count),
            Key::Home => Some(0),
            Key::End => Some(count - 1),
            Key::PageDown => Some((after + self.rows - 1).min(count - 1)),
            Key::PageUp => Some(self.selected.unwrap_or(0).saturating_sub(self.rows)),
            Key::Char(letter) => {
                let start: String = letter.to_lowercase().collect();
                let mut following = (after..after + count).map(|index| index % count);
                following.find(|&index| self.items[index].label.to_lowercase().starts_with(&start))
            }
            _ => None,
        }
    }

    fn area(&self, index: usize) -> Rect {
        if let Some(&area) = self.pinned.get(index) {
            return area;
        }
        let (column, row) =
            ((index - self.page.start) / self.rows, (index - self.page.start) % self.rows);
        let (inside, height) = (self.grid, ROW.max(self.target));
        let (x, y) = (inside.x + column as i32 * self.column_width, inside.y + row as i32 * height);
        Rect::new(x, y, self.column_width, height)
    }

    fn pager(&self) -> Option<Rect> {
        let y = self.grid.y + self.rows as i32 * ROW.max(self.target);
        let area = Rect { y, height: PAGER.max(self.target), ..self.grid };
        (self.pinned.len() + self.page.len() < self.items.len()).then_some(area)
    }

    /// With the items of every page, in groups where it has headings.
    pub fn describe(&self, name: String) -> Node {
        let mut children: Vec<Node> = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let group = children.last_mut().filter(|last| last.role == NodeRole::Group);
            let (role, is_on) = match item.mark {
                ItemMark::None => (NodeRole::MenuItem, None),
                ItemMark::Check(on) => (NodeRole::MenuItemCheckBox, Some(on)),
                ItemMark::Radio(on) => (NodeRole::MenuItemRadio, Some(on)),
                ItemMark::Heading => {
                    if !item.label.is_empty() && group.is_none_or(|group| group.name != item.label)
                    {
                        children.push(Node::new(NodeRole::Group, &item.label, self.frame));
                    }
                    continue;
                }
            };
            let shows = index < self.pinned.len() || self.page.contains(&index);
            let node = Node {
                help: format!("{} {}", item.shortcut, item.help).trim().to_owned(),
                part: Some(Part::Entry(index)),
                is_on,
                is_disabled: !item.is_enabled,
                has_focus: self.selected == Some(index),
                ..Node::new(
                    role,
                    &item.label,
                    if shows { self.area(index) } else { Rect::default() },
                )
            };
            match group {
                Some(group) => group.children.push(node),
                None => children.push(node),
            }
        }
        let menu = Node::new(NodeRole::Menu, name, self.frame).holding(children);
        Node { has_focus: self.selected.is_none(), ..menu }
    }

    pub fn draw(&self, painter: &mut Painter) {
        painter.card(self.frame);
        for index in self.in_sight() {
            self.draw_item(painter, index);
        }
        if let Some(pager) = self.pager() {
            let arrow = if self.page.end < self.items.len() { Arrow::Down } else { Arrow::Up };
            painter.raised(pager);
            painter.arrow(arrow, pager, painter.colors.text);
        }
    }

    fn draw_item(&self, painter: &mut Painter, index: usize) {
        let (item, area) = (&self.items[index], self.area(index));
        let colors = painter.colors;
        if item.mark == ItemMark::Heading {
            let title = Rect { x: area.x + 4, width: area.width - 8, ..area };
            let thickness = i32::from(!item.label.is_empty());
            painter.fill(Rect { y: title.bottom() - 2, height: thickness, ..title }, colors.shadow);
            return painter.bold(&item.label, title, Align::Left, colors.text);
        }
        if item.starts_group && !(index - self.page.start).is_multiple_of(self.rows) {
            painter.fill(Rect::new(area.x + 2, area.y, area.width - 4, 1), colors.shadow);
        }
        let (ink, faint) = match (self.selected == Some(index), item.is_enabled) {
            (true, true) => [painter.highlight(area); 2].into(),
            (true, false) => {
                painter.outline(area, colors.dim);
                (colors.dim, colors.dim)
            }
            (false, true) => (colors.text, colors.dim),
            (false, false) => (colors.dim, colors.dim),
        };
        let mark = Rect { width: MARK, ..area };
        match item.mark {
            ItemMark::Check(on) => {
                painter.outline(mark.centered(11, 11), faint);
                if on {
                    painter.tick(mark.centered(11, 11), ink);
                }
            }
            ItemMark::Radio(true) => painter.dot(mark, ink),
            ItemMark::Radio(false) | ItemMark::None | ItemMark::Heading => {}
        }
        let text = Rect { x: mark.right(), width: area.width - MARK - 6, ..area };
        let label = Rect { width: text.width - text_width(&item.shortcut), ..text };
        painter.text(&item.label, label, Align::Left, ink);
        painter.text(&item.shortcut, text, Align::Right, faint);
        // Two colors leave none for dim text.
        if !item.is_enabled && colors.dim == colors.text {
            let width = text_width(&item.label).min(text.width);
            painter.fill(Rect { y: text.y + text.height / 2, width, height: 1, ..text }, ink);
        }
    }
}
