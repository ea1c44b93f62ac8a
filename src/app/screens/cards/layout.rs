//! Where the cards of a page and its buttons lie, and which is next to which.

use super::{Card, Content, Section};
use crate::app::board_view::{MARGIN, Regions};
use crate::app::context::{Command, Hotspot, Trigger, in_rows, row_width};
use crate::app::message::Message;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{LINE, Style, text_width};

const GAP: i32 = 8;
const HEADER: i32 = 38;
const BUTTON_ROW: i32 = 22;
const SCROLL_BAR: i32 = 8;
/// Above the first row of a section.
const SECTION: i32 = LINE + 5;
/// Inside a card.
pub const PADDING: i32 = 4;

/// The measures of a page.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The least that a card may be. It grows until the cards fill the room.
    pub card: (i32, i32),
    /// A very large window gets larger cards, and not ever more of them.
    pub most_columns: i32,
    /// A page with few cards gets larger ones.
    pub fewest_columns: i32,
    /// Of text, under a card's picture.
    pub lines: i32,
    /// The width of what the page itself draws there.
    pub beside_title: i32,
}

impl Grid {
    pub const USUAL: Self =
        Self { card: (118, 100), most_columns: 5, fewest_columns: 3, lines: 2, beside_title: 0 };
    pub const LEVELS: Self =
        Self { card: (108, 86), most_columns: 6, fewest_columns: 5, lines: 1, beside_title: 0 };
}

/// A card in its place.
pub struct Placed {
    pub card: Card,
    pub area: Rect,
    pub picture: Rect,
    pub row: i32,
}

impl Placed {
    pub fn title(&self) -> Rect {
        Rect { y: self.picture.bottom() + 2, height: LINE + 1, ..self.area.inset(PADDING + 1) }
    }

    /// It has the card's buttons, or else its note.
    pub fn foot(&self) -> Rect {
        let (inside, top) = (self.area.inset(PADDING + 1), self.title().bottom());
        Rect { y: top, height: self.area.bottom() - PADDING - top, ..inside }
    }
}

pub struct Layout {
    pub title: String,
    pub heading: Rect,
    pub beside_title: Rect,
    /// Those in sight. The top row has the heading of its section, wherever that began.
    pub sections: Vec<(Section, Rect)>,
    /// The rows above the first and below the last lie outside the room.
    pub cards: Vec<Placed>,
    pub room: Rect,
    /// All that can be chosen, in sight or not, each with its row of cards if it is in one.
    pub targets: Vec<(Hotspot, Option<i32>)>,
    pub top_row: i32,
    pub rows_in_sight: i32,
    pub rows: i32,
}

struct Slot {
    row: i32,
    column: i32,
    /// How many have begun by then.
    sections: i32,
}

/// A section begins a row.
fn slots_of(cards: &[Card], columns: i32) -> Vec<Slot> {
    let (mut row, mut column, mut sections, mut slots) = (-1, columns, 0, Vec::new());
    for card in cards {
        if column == columns || card.section.is_some() {
            (row, column) = (row + 1, 0);
        }
        sections += i32::from(card.section.is_some());
        slots.push(Slot { row, column, sections });
        column += 1;
    }
    slots
}

impl Layout {
    pub fn new(content: Content, grid: Grid, regions: &Regions, top_row: i32) -> Self {
        let Content { title, tabs, cards, tools } = content;
        let (top, width) = (regions.menu_bar.bottom(), regions.window.width);
        let row = BUTTON_ROW.max(regions.target + 2);
        let header = HEADER.max(row + 6);
        // Tabs that would leave the title too little room go under it.
        let spare = width - 2 * MARGIN - row_width(&tabs, row) - grid.beside_title;
        let is_crowded =
            regions.is_narrow() && !tabs.is_empty() && spare < Style::TITLE.width(&title);
        let tabs_top = if is_crowded { top + HEADER - 6 } else { top + (header - row) / 2 };
        let tabs = in_rows(tabs, Rect::new(0, tabs_top, width, row));
        let title_end =
            tabs.first().filter(|_| !is_crowded).map_or(width - MARGIN, |tab| tab.area.x);
        let header = if is_crowded { HEADER } else { header };
        let beside_title = Rect::new(title_end - grid.beside_title, top, grid.beside_title, header);
        let heading = Rect::new(MARGIN, top, beside_title.x - MARGIN, header);
        let top = tabs.last().map_or(0, |tab| tab.area.bottom() + 4).max(heading.bottom());
        let mut tools = in_rows(tools, Rect::new(0, 0, width, row));
        let foot = tools.last().map_or(0, |tool| tool.area.bottom() + 5);
        for tool in &mut tools {
            tool.area.y += regions.help.y - foot;
        }
        let bottom = regions.help.y - foot - GAP;
        let room = Rect::new(MARGIN, top, width - 2 * MARGIN, bottom - top);

        let (least, has_sections) = (grid.card, cards.iter().any(|card| card.section.is_some()));
        let above = if has_sections { SECTION } else { 0 };
        let runs = || cards.chunk_by(|_, next| next.section.is_none());
        let rows_of = |columns: i32| {
            runs().map(|run| (run.len() as i32 + columns - 1) / columns).sum::<i32>()
        };
        let rows_with_room = |columns: i32| {
            let height = least.1 * ((room.width + GAP) / columns) / (least.0 + GAP);
            ((room.height + GAP) / (height.max(least.1) + above)).max(1)
        };
        let most = ((room.width + GAP) / (least.0 + GAP)).clamp(1, grid.most_columns);
        let is_enough = |&columns: &i32| {
            rows_of(columns) <= rows_with_room(columns)
                || has_sections && rows_of(columns) == rows_of(most)
        };
        let columns = (grid.fewest_columns..most).find(is_enough).unwrap_or(most);
        let (slots, rows, rows_in_sight) =
            (slots_of(&cards, columns), rows_of(columns), rows_with_room(columns));
        let pitch = ((room.width + GAP) / columns, (room.height + GAP) / rows_in_sight - above);
        let top_row = top_row.min(rows - rows_in_sight).max(0);

        let depth = |slot: &Slot| slot.row * pitch.1 + slot.sections * above;
        let top = slots.iter().position(|slot| slot.row == top_row).unwrap_or(0);
        let origin = room.y + above - slots.get(top).map_or(0, depth);
        let mut sections = Vec::new();
        for (index, slot) in slots.iter().enumerate().skip(top) {
            let section = match index == top {
                true => cards[..=top].iter().rev().find_map(|card| card.section.as_ref()),
                false => cards[index].section.as_ref(),
            };
            if let Some(section) = section.filter(|_| slot.row < top_row + rows_in_sight) {
                let area = Rect { y: origin + depth(slot) - above, height: LINE + 1, ..room };
                let area = Rect { width: area.width - PADDING, ..area };
                sections.push((section.clone(), area));
            }
        }

        let place = |(slot, card): (&Slot, Card)| {
            let (row, x) = (slot.row, room.x + slot.column * pitch.0);
            let area = Rect::new(x, origin + depth(slot), pitch.0 - GAP, pitch.1 - GAP);
            let inside = area.inset(PADDING - 1);
            let taller =
                if card.buttons.is_empty() { 0 } else { (regions.target - LINE - 4).max(0) };
            let height = inside.height - grid.lines * (LINE + 4) - taller;
            Placed { card, area, picture: Rect { height, ..inside }, row }
        };
        let mut cards: Vec<Placed> = slots.iter().zip(cards).map(place).collect();
        let mut targets = Vec::new();
        for placed in &mut cards {
            let (foot, buttons) = (placed.foot(), std::mem::take(&mut placed.card.buttons));
            targets.extend(side_by_side(buttons, foot).map(|button| (button, Some(placed.row))));
            let Card { title, note, help, command, .. } = &placed.card;
            let name = Message::Text(if note.is_empty() {
                title.clone()
            } else {
                format!("{title}, {note}")
            });
            let card =
                Hotspot { help: Message::Text(help.clone()), ..Hotspot::new(placed.area, "") };
            targets.push((card.called(name).on(Trigger::Click, command.clone()), Some(placed.row)));
        }
        targets.extend(tabs.into_iter().chain(tools).map(|button| (button, None)));
        Self {
            title,
            heading,
            beside_title,
            sections,
            cards,
            room,
            targets,
            top_row,
            rows_in_sight,
            rows,
        }
    }

    pub fn shows(&self, row: i32) -> bool {
        (self.top_row..self.top_row + self.rows_in_sight).contains(&row)
    }

    /// The track and the thumb, if there are more cards than show.
    pub fn scroll_bar(&self) -> Option<(Rect, Rect)> {
        let track = Rect { x: self.room.right() + 1, width: SCROLL_BAR, ..self.room };
        let share = |rows: i32| track.height * rows / self.rows;
        (self.rows > self.rows_in_sight).then(|| {
            (
                track,
                Rect {
                    y: track.y + share(self.top_row),
                    height: share(self.rows_in_sight),
                    ..track
                },
            )
        })
    }

    pub fn marked_row(&self) -> Option<i32> {
        self.cards.iter().find(|placed| placed.card.is_marked).map(|placed| placed.row)
    }

    /// The marked card if it is in sight, and else the first that is.
    pub fn first_target(&self) -> usize {
        let in_sight = self.cards.iter().filter(|placed| self.shows(placed.row));
        let area = in_sight.min_by_key(|placed| !placed.card.is_marked).map(|placed| placed.area);
        self.targets.iter().position(|(target, _)| Some(target.area) == area).unwrap_or(0)
    }

    pub fn command(&self, target: usize) -> Option<Command> {
        Some(self.targets.get(target)?.0.command.clone()?.1)
    }

    /// The nearest target that way. The page's own buttons come only after the last row of cards.
    pub fn target_beside(&self, from: usize, (across, down): (i32, i32)) -> Option<usize> {
        let middle = |index: usize| {
            let (hotspot, row) = &self.targets[index];
            let Rect { x, y, .. } = hotspot.area.centered(0, 0);
            let beyond = if y < self.room.y { -self.rows } else { self.rows } * self.room.height;
            (x, if row.is_some() { y } else { y + beyond })
        };
        let (x, y) = middle(Some(from).filter(|&from| from < self.targets.len())?);
        let ways =
            (0..self.targets.len()).map(|index| (index, middle(index).0 - x, middle(index).1 - y));
        let ahead =
            ways.filter(
                |&(_, dx, dy)| if across == 0 { dy * down > 0 } else { dx * across > 0 && dy == 0 },
            );
        ahead.min_by_key(|&(_, dx, dy)| (dy.abs(), dx.abs())).map(|(index, ..)| index)
    }
}

/// The buttons fill a card's foot, and share evenly what their labels leave of it.
fn side_by_side(buttons: Vec<Hotspot>, foot: Rect) -> impl Iterator<Item = Hotspot> {
    let needed = |button: &Hotspot| button.button.as_ref().map_or(0, |(text, _)| text_width(text));
    let (count, mut x) = (buttons.len() as i32, foot.x - 2);
    let spare = foot.width + 4 - buttons.iter().map(needed).sum::<i32>();
    (0..).zip(buttons).map(move |(place, button)| {
        let width = needed(&button) + spare * (place + 1) / count - spare * place / count;
        x += width;
        Hotspot { area: Rect { x: x - width, width, ..foot }, ..button }
    })
}
