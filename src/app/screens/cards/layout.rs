//! Where the cards of a page and its buttons lie, and which is next to which.

use super::{Card, Content};
use crate::app::board_view::{MARGIN, Regions};
use crate::app::context::{Command, Hotspot, Trigger, from_the_right};
use crate::app::message::Message;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{LINE, text_width};

const GAP: i32 = 8;
const HEADER: i32 = 38;
const BUTTON_ROW: i32 = 22;
const SCROLL_BAR: i32 = 8;
/// The least that a card may be. It grows until the cards fill the room.
const CARD: (i32, i32) = (118, 100);
/// A very large window gets larger cards, and not ever more of them.
const MOST_COLUMNS: i32 = 5;
const FEWEST_COLUMNS: i32 = 3;
/// Inside a card.
pub const PADDING: i32 = 4;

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
    /// The rows above the first and below the last lie outside the room.
    pub cards: Vec<Placed>,
    pub room: Rect,
    /// All that can be chosen, in sight or not, each with its row of cards if it is in one.
    pub targets: Vec<(Hotspot, Option<i32>)>,
    pub top_row: i32,
    pub rows_in_sight: i32,
    pub rows: i32,
}

impl Layout {
    pub fn new(content: Content, regions: &Regions, top_row: i32) -> Self {
        let Content { title, tabs, cards, tools } = content;
        let (top, width) = (regions.menu_bar.bottom(), regions.window.width);
        let tabs =
            from_the_right(tabs, Rect::new(0, top + (HEADER - BUTTON_ROW) / 2, width, BUTTON_ROW));
        let title_end = tabs.first().map_or(width - MARGIN, |tab| tab.area.x);
        let heading = Rect::new(MARGIN, top, title_end - MARGIN, HEADER);
        let foot = Rect::new(0, regions.help.y - BUTTON_ROW - 4, width, BUTTON_ROW);
        let bottom = if tools.is_empty() { regions.help.y } else { foot.y } - GAP;
        let room =
            Rect::new(MARGIN, heading.bottom(), width - 2 * MARGIN, bottom - heading.bottom());

        let rows_of = |columns: i32| (cards.len() as i32 + columns - 1) / columns;
        let rows_with_room = |columns: i32| {
            let height = CARD.1 * ((room.width + GAP) / columns) / (CARD.0 + GAP);
            ((room.height + GAP) / height.max(CARD.1)).max(1)
        };
        let most = ((room.width + GAP) / (CARD.0 + GAP)).clamp(1, MOST_COLUMNS);
        let holds_all = |&columns: &i32| rows_of(columns) <= rows_with_room(columns);
        let columns = (FEWEST_COLUMNS..most).find(holds_all).unwrap_or(most);
        let (rows, rows_in_sight) = (rows_of(columns), rows_with_room(columns));
        let pitch = ((room.width + GAP) / columns, (room.height + GAP) / rows_in_sight);
        let top_row = top_row.min(rows - rows_in_sight).max(0);

        let place = |(index, card): (i32, Card)| {
            let (row, column) = (index / columns, index % columns);
            let area = Rect::new(
                room.x + column * pitch.0,
                room.y + (row - top_row) * pitch.1,
                pitch.0 - GAP,
                pitch.1 - GAP,
            );
            let inside = area.inset(PADDING - 1);
            Placed {
                card,
                area,
                picture: Rect { height: inside.height - 2 * LINE - 8, ..inside },
                row,
            }
        };
        let mut cards: Vec<Placed> = (0..).zip(cards).map(place).collect();
        let mut targets = Vec::new();
        for placed in &mut cards {
            let (foot, buttons) = (placed.foot(), std::mem::take(&mut placed.card.buttons));
            targets.extend(side_by_side(buttons, foot).map(|button| (button, Some(placed.row))));
            let Card { help, command, .. } = &placed.card;
            let card =
                Hotspot { help: Message::Text(help.clone()), ..Hotspot::new(placed.area, "") };
            targets.push((card.on(Trigger::Click, command.clone()), Some(placed.row)));
        }
        targets.extend(
            tabs.into_iter().chain(from_the_right(tools, foot)).map(|button| (button, None)),
        );
        Self { title, heading, cards, room, targets, top_row, rows_in_sight, rows }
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

    /// The first card in sight.
    pub fn first_target(&self) -> usize {
        let area =
            self.cards.iter().find(|placed| self.shows(placed.row)).map(|placed| placed.area);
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
