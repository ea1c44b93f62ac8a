//! The game in play, for a screen reader.

use super::Play;
use crate::app::board_view::Regions;
use crate::app::context::{Context, Screen, describe_hotspots};
use crate::app::runner::Moved;
use crate::app::screens::board::{BoardScreen, Picture};
use crate::app::screens::game::{GameScreen, card_areas, describe_game, translated_card};
use crate::engine::description::{Node, NodeRole};
use crate::logic::game::Move;
use crate::logic::grid::Cell;

/// Of a move that changes more cells than this, only the first is read.
const MOST_READ: usize = 8;

/// What is kept of the latest move, to be put into words on request.
#[derive(Default)]
pub struct LastMove {
    number: u32,
    /// The first few of the cells that it has changed, and how many there were.
    cells: Vec<Cell>,
    count: usize,
    is_flag: bool,
}

impl LastMove {
    pub fn follow(&mut self, moved: &Moved) {
        let count = moved.touched.len();
        let read = if count > MOST_READ { 1 } else { count };
        self.cells.clear();
        self.cells.extend(&moved.touched[..read]);
        let is_flag = matches!(moved.made, Move::Flag(_));
        (self.number, self.count, self.is_flag) = (self.number.wrapping_add(1), count, is_flag);
    }
}

impl Play {
    fn described_picture<'a>(&'a self, cx: &'a Context) -> Picture<'a> {
        Picture { marks: self.pointed_cells(), ..self.picture(&self.round.aids, cx) }
    }

    pub(super) fn describe_all(&self, regions: &Regions, cx: &Context) -> Vec<Node> {
        let mut buttons = describe_hotspots(&self.hotspots(regions, cx), cx);
        if let Some(card) = translated_card(self, cx.words()).filter(|_| !self.is_hidden()) {
            let areas = card_areas(&card, regions);
            buttons.retain(|button| areas.choices.contains(&button.area));
            return vec![Node::new(NodeRole::Dialog, card.text, areas.card).holding(buttons)];
        }
        let caption =
            self.caption(cx).map(|text| Node::new(NodeRole::Heading, text, regions.level));
        let game = describe_game(self, &self.panel(cx), &self.described_picture(cx), cx);
        let dealing = self.slow_deal().map(|deal| deal.describe(regions, cx));
        caption.into_iter().chain(game).chain(dealing).chain(buttons).collect()
    }

    /// The help line, with the places of the cells that it speaks of.
    pub(super) fn news_aloud(&self, cx: &Context) -> String {
        if self.slow_deal().is_some() {
            return cx.words().get("dealing");
        }
        let places =
            (!self.is_hidden()).then(|| self.described_picture(cx).lesson_places(self.told()));
        format!("{} {}", self.help_line(cx).text, places.unwrap_or_default())
    }

    pub(super) fn last_move_aloud(&self, cx: &Context) -> (u32, String) {
        let (LastMove { number, cells, count, is_flag }, words) =
            (&self.round.last_move, cx.words());
        if self.is_hidden() {
            return (*number, String::new());
        }
        let (picture, left) = (self.described_picture(cx), self.session().game.mines_left());
        let changed =
            (*count > 1).then(|| words.with("aloud-changed", &[("count", (*count).into())]));
        let names = cells.iter().map(|&cell| format!("{}.", picture.plain_name(cell)));
        let left = is_flag.then(|| words.with("aloud-mines-left", &[("mines", left.into())]));
        (*number, changed.into_iter().chain(names).chain(left).collect::<Vec<_>>().join(" "))
    }
}
