//! What lies under the pointer, leaving menus and dialogs aside.

use super::{Model, window_buttons};
use crate::app::board_view::{Axis, MARGIN, Map, Panel, TotalsView};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{scaled, title_areas};
use crate::logic::grid::Point;
use crate::logic::rules::{Place, Rulebook};
use crate::plugins::skin::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    MenuTitle(usize),
    Counter,
    Mode,
    Face,
    ToBeat,
    Clock,
    TopStrip,
    Status,
    /// By its place among the `window_buttons`.
    Button(usize),
    Replay(ReplayControl),
    ScrollBar(Axis),
    Map(Map),
    Cell(Point),
    /// The total of a row or a column, by its number.
    Total(u32),
    Banner,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    Run,
    Speed,
    Scrub,
    Close,
}

pub fn replay_controls(strip: Rect) -> [(ReplayControl, Rect); 4] {
    let row = Rect::new(strip.x + MARGIN, strip.y + 1, strip.width - 2 * MARGIN, strip.height - 2);
    [
        (ReplayControl::Run, Rect { width: 26, ..row }),
        (ReplayControl::Speed, Rect { x: row.x + 30, width: 42, ..row }),
        (ReplayControl::Scrub, Rect { x: row.x + 76, width: row.width - 106, ..row }),
        (ReplayControl::Close, Rect { x: row.right() - 26, width: 26, ..row }),
    ]
}

/// What the panel shows, which also decides where its pieces lie.
pub fn panel(model: &Model, face: Face) -> Panel {
    let (session, words) = (model.session(), model.words());
    let is_counted = !model.table.is_board_hidden() || !session.is_playing();
    let to_beat = (model.settings.time_to_beat && !session.is_over()).then(|| {
        model.records.time_to_beat(
            &model.contest(),
            session.clock(),
            model.plugins.profile().aims_at_last_place(),
        )
    });
    let mode = |flags| words.get(if flags { "mode-flag" } else { "mode-search" });
    Panel {
        mines_left: is_counted.then(|| session.game.mines_left()),
        face,
        clock: session.time(),
        mode: model.table.flag_mode().map(mode),
        to_beat: to_beat.flatten().map(|time| [words.get("to-beat"), time.tenths()]),
    }
}

impl Spot {
    pub fn at((x, y): (i32, i32), model: &Model) -> Self {
        let geometry = model.geometry();
        let (regions, view) = (&geometry.regions, geometry.board);
        let map = view.map(regions.scale).filter(|_| !model.table.is_board_hidden());
        if let Some(map) = map.filter(|map| map.contains(x, y)) {
            return Spot::Map(map);
        }
        if let Some(point) = view.point_at(x, y) {
            let exists = model.board().cell(point).is_some();
            return if exists { Spot::Cell(point) } else { Spot::Nothing };
        }
        let is_hit = |area| scaled(area, regions.scale).contains(x, y);
        if let Some(index) = window_buttons(model, regions).iter().position(|own| is_hit(own.area))
        {
            return Spot::Button(index);
        }
        let totals = TotalsView { view, book: &model.session().setup.book };
        if !model.table.is_board_hidden()
            && let Some(number) = totals.at(x, y)
        {
            return Spot::Total(number);
        }
        let panel = panel(model, Face::Calm);
        let areas = panel.areas(regions.panel);
        let titles = title_areas(&model.menu_titles(), regions.menu_bar).into_iter().enumerate();
        let controls =
            replay_controls(regions.replay).map(|(control, area)| (Spot::Replay(control), area));
        let chrome =
            [(Spot::Counter, areas.counter), (Spot::Face, areas.face), (Spot::Clock, areas.clock)]
                .into_iter()
                .chain(panel.mode.map(|_| (Spot::Mode, areas.mode)))
                .chain(panel.to_beat.map(|_| (Spot::ToBeat, areas.to_beat)))
                .chain([(Spot::TopStrip, regions.progress), (Spot::Status, regions.status)])
                .chain(model.problems().next().map(|_| (Spot::Banner, regions.banner)))
                .chain(titles.map(|(index, area)| (Spot::MenuTitle(index), area)))
                .chain(controls);
        let bars = [Axis::Across, Axis::Down].into_iter().filter_map(|axis| {
            Some((Spot::ScrollBar(axis), view.scroll_bar(axis, regions.scroll_bar_thickness())?.0))
        });
        let mut spots = chrome.map(|(spot, area)| (spot, scaled(area, regions.scale))).chain(bars);
        spots.find(|(_, area)| area.contains(x, y)).map_or(Spot::Nothing, |(spot, _)| spot)
    }

    /// The total that is written here. That of a region is written on the region's first cell.
    pub fn total(self, book: &Rulebook) -> Option<u32> {
        let cell = match self {
            Spot::Total(number) => return Some(number),
            _ => book.board.cell(self.cell()?)?,
        };
        book.totals.with(cell).find(|&number| {
            let total = book.totals.get(number);
            matches!(total.place, Place::Region(_)) && total.cells().next() == Some(cell)
        })
    }

    pub fn cell(self) -> Option<Point> {
        if let Spot::Cell(point) = self { Some(point) } else { None }
    }
}
