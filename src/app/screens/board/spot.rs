//! What lies under the pointer on a board and around it, and what the help line says of it.

use crate::app::board_view::{Axis, Geometry, Map, TotalsView};
use crate::logic::game::Game;
use crate::logic::grid::Point;
use crate::logic::rules::{Board, Rulebook, TotalLabel, TotalPlace};
use crate::plugins::language::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spot {
    ScrollBar(Axis),
    Map(Map),
    Cell(Point),
    /// The total of a line or a color, by its number.
    Total(u32),
    #[default]
    Nothing,
}

impl Spot {
    /// `shown` is the rulebook of the board, unless that is hidden.
    pub fn at(
        (x, y): (i32, i32),
        geometry: &Geometry,
        ground: &Board,
        shown: Option<&Rulebook>,
    ) -> Self {
        let (regions, view) = (&geometry.regions, geometry.board);
        if let Some(map) = shown.and(view.map(regions.scale)).filter(|map| map.contains(x, y)) {
            return Spot::Map(map);
        } else if let Some(point) =
            view.point_at(x, y).filter(|&point| ground.cell(point).is_some())
        {
            return Spot::Cell(point);
        } else if let Some(number) = shown.and_then(|book| TotalsView { view, book }.at(x, y)) {
            return Spot::Total(number);
        }
        let is_pointed = |&axis: &Axis| {
            let bar = view.scroll_bar(axis, regions.scroll_bar_thickness());
            bar.is_some_and(|(track, _)| track.contains(x, y))
        };
        let axis = [Axis::Across, Axis::Down].into_iter().find(is_pointed);
        axis.map_or(Spot::Nothing, Spot::ScrollBar)
    }

    pub fn is_control(self) -> bool {
        !matches!(self, Spot::Cell(_) | Spot::Nothing)
    }

    /// What is to be said of a control. A total waits while the game `has_message`.
    pub fn help(self, game: &Game, has_message: bool, words: &Words) -> Option<String> {
        match self {
            Spot::Total(number) if !has_message => Some(total_text(number, game, words)),
            Spot::Map(_) => Some(words.get("spot-map")),
            Spot::ScrollBar(_) => Some(words.get("spot-scroll-bar")),
            _ => None,
        }
    }

    /// What the total that is written here means, once the game has begun.
    pub fn total_text(self, game: &Game, words: &Words) -> Option<String> {
        let number = self.total(game.field().book()).filter(|_| game.field().has_clues())?;
        Some(total_text(number, game, words))
    }

    /// The total that is written here. That of a region is written on one of its cells.
    pub fn total(self, book: &Rulebook) -> Option<u32> {
        let cell = match self {
            Spot::Total(number) => return Some(number),
            _ => book.board.cell(self.cell()?)?,
        };
        book.totals.badges_on(cell).next()
    }

    pub fn cell(self) -> Option<Point> {
        if let Spot::Cell(point) = self { Some(point) } else { None }
    }
}

/// What the clue at a point means, where there are several kinds.
pub fn tag_text(at: Point, game: &Game) -> Option<String> {
    let book = game.field().book();
    let tag = book.tag(game.label_in_view(book.board.cell(at)?)?)?;
    Some(tag.to_string()).filter(|text| !text.is_empty())
}

pub fn total_text(number: u32, game: &Game, words: &Words) -> String {
    let total = game.field().book().totals.get(number);
    let key = match (total.place, game.total(number)) {
        (_, None) if game.field().deal().is_none() => return words.get("spot-total-to-come"),
        (_, None) => return words.get("spot-total-left-out"),
        (_, Some(label @ (TotalLabel::Listed(_) | TotalLabel::Runs(_)))) => {
            return words.with("spot-labeled-total", &[("label", total.text(label).into())]);
        }
        (TotalPlace::Row(_), _) => "spot-row-total",
        (TotalPlace::Column(_), _) => "spot-column-total",
        (TotalPlace::Diagonal(..) | TotalPlace::Line(_), _) => "spot-line-total",
        (TotalPlace::Region(_) | TotalPlace::Colored(_), _) => "spot-region-total",
    };
    let mines = game.total(number).and_then(|label| total.mines_told(label));
    words.with(key, &[("mines", mines.unwrap_or_default().into())])
}
