//! Where things are in the window: zoom, scrolling, the window's own size, and what the pointer is on.

use super::event::Effect;
use super::{App, Mode};
use crate::game::Status;
use crate::grid::{Point, Size};
use crate::skin::Face;
use crate::sprite::Rect;
use crate::store::{Resize, Zoom};
use crate::ui::{
    Armed, Axis, BoardView, Layout, MARGIN, Panel, Strips, board_extent, scaled, title_areas,
};

const LARGEST_ZOOM: i32 = 8;
/// In pixels. Each tile is baked at its size on screen.
const LARGEST_CELL: i32 = 1024;
/// Tiles up to this size are doubled in a new window.
const SMALL_TILE: i32 = 20;
/// What a desktop keeps of the screen for its bars and the window's frame.
const SCREEN_MARGIN: (i32, i32) = (20, 90);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    MenuTitle(usize),
    Counter,
    Mode,
    Face,
    ToBeat,
    Clock,
    TopStrip,
    Replay(ReplayControl),
    ScrollBar(Axis),
    Cell(Point),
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

impl App {
    fn with_strips<T>(&self, measure: impl FnOnce(Strips) -> T) -> T {
        let rule = &self.session.setup.rule;
        let sentence = if rule.about.is_empty() {
            rule.name.clone()
        } else {
            format!("{}: {}", rule.name, self.words.said(&rule.about))
        };
        let (status, progress, replay) =
            (rule.has_hooks, self.settings.top_strip, self.replay.is_some());
        measure(Strips { sentence: &sentence, status, progress, replay })
    }

    pub(super) fn layout(&self) -> Layout {
        self.with_strips(|strips| Layout::new(self.window, strips))
    }

    fn cell_size(&self, zoom: i32) -> (i32, i32) {
        let (width, height) = self.looks.skin.tile_size();
        let side = |chosen: u32, tile: i32| if chosen > 0 { chosen as i32 } else { tile * zoom };
        (side(self.settings.cell_width.0, width), side(self.settings.cell_height.0, height))
    }

    fn extent(&self, zoom: i32) -> (i32, i32) {
        let board = &self.session.setup.book.board;
        board_extent(board.size, board.tiling, self.cell_size(zoom))
    }

    fn window_for(&self, zoom: i32) -> (i32, i32) {
        self.with_strips(|strips| Layout::window_for(self.extent(zoom), strips))
    }

    fn largest_window(&self) -> (i32, i32) {
        (self.system.screen.0 - SCREEN_MARGIN.0, self.system.screen.1 - SCREEN_MARGIN.1)
    }

    /// The zoom for which a new window is made.
    fn usual_zoom(&self) -> i32 {
        let (tile, largest) = (self.looks.skin.tile_size(), self.largest_window());
        let fits = |(width, height): (i32, i32)| width <= largest.0 && height <= largest.1;
        let zoom = match self.settings.zoom {
            Zoom::Times(zoom) => zoom.into(),
            Zoom::Fit if tile.0.max(tile.1) > SMALL_TILE => 1,
            Zoom::Fit if self.settings.resize == Resize::Board || fits(self.window_for(2)) => 2,
            Zoom::Fit => 1,
        };
        let zoom = if self.settings.magnify { 2 * zoom } else { zoom };
        zoom.min(LARGEST_CELL / tile.0.max(tile.1))
    }

    pub(super) fn zoom(&self, layout: &Layout) -> i32 {
        let settings = &self.settings;
        if settings.zoom != Zoom::Fit || settings.magnify || settings.resize == Resize::Board {
            return self.usual_zoom();
        }
        let room = scaled(layout.board, layout.scale);
        let fits =
            |&zoom: &i32| self.extent(zoom).0 <= room.width && self.extent(zoom).1 <= room.height;
        (1..=LARGEST_ZOOM).rev().find(fits).unwrap_or(1)
    }

    pub(super) fn step_zoom(&mut self, step: i32) {
        let zoom = self.zoom(&self.layout()) / if self.settings.magnify { 2 } else { 1 };
        self.change_settings(&[("zoom", (zoom + step).clamp(1, LARGEST_ZOOM).to_string())]);
        self.follow_cursor();
    }

    /// Asks for a window that suits the board, if that has changed.
    pub(super) fn refit(&mut self) {
        let (wanted, largest) = (self.window_for(self.usual_zoom()), self.largest_window());
        let wanted = (wanted.0.min(largest.0).max(1), wanted.1.min(largest.1).max(1));
        let was_sized_by_hand = self.fitted_window != (0, 0)
            && self.size_for_window() == Some(self.session.setup.book.size());
        let stays = self.settings.resize == Resize::Board && was_sized_by_hand;
        if std::mem::replace(&mut self.fitted_window, wanted) != wanted && !stays {
            self.window = wanted;
            self.effects.push(Effect::Resize(wanted.0, wanted.1));
        }
    }

    /// The board that would fill the window, once the player has resized it.
    pub(super) fn size_for_window(&self) -> Option<Size> {
        let layout = self.layout();
        let (room, cell) = (scaled(layout.board, layout.scale), self.cell_size(self.zoom(&layout)));
        let side = |pixels: i32, cell: i32| {
            ((pixels / cell).max(0) as u32).clamp(*Size::SIDES.start(), *Size::SIDES.end())
        };
        Size::new(side(room.width, cell.0), side(room.height, cell.1))
            .ok()
            .filter(|_| self.window != self.fitted_window)
    }

    pub(super) fn board_view(&self, layout: &Layout) -> BoardView {
        let board = &self.session.setup.book.board;
        let cell = self.cell_size(self.zoom(layout));
        BoardView::new(
            board.size,
            board.tiling,
            cell,
            scaled(layout.board, layout.scale),
            self.session.scroll,
        )
    }

    pub(super) fn follow_cursor(&mut self) {
        self.session.scroll = self.board_view(&self.layout()).scroll_to(self.session.cursor);
    }

    pub(super) fn pointer_in_units(&self) -> Option<(i32, i32)> {
        let scale = self.layout().scale;
        self.pointer.map(|(x, y)| (x.div_euclid(scale), y.div_euclid(scale)))
    }

    pub(super) fn panel(&self) -> Panel {
        let game = &self.session.game;
        let face = match game.status() {
            _ if self.grab == Some(Spot::Face) && self.spot() == Spot::Face => Face::Pressed,
            Status::Won => Face::Won,
            Status::Lost => Face::Lost,
            _ if self.mouse.armed() != Armed::Nothing => Face::Worried,
            _ => Face::Calm,
        };
        Panel { face, ..self.faceless_panel() }
    }

    fn faceless_panel(&self) -> Panel {
        let game = &self.session.game;
        let to_beat =
            self.time_to_beat().filter(|_| self.settings.time_to_beat && !game.status().is_over());
        Panel {
            mines_left: (!self.is_board_hidden() || !self.session.is_playing())
                .then(|| game.mines_left()),
            face: Face::Calm,
            clock: game.field().clock(),
            mode: self.mode().map(|mode| {
                self.words.get(if mode == Mode::Flag { "mode-flag" } else { "mode-search" })
            }),
            to_beat: to_beat.map(|time| [self.words.get("to-beat"), time.tenths()]),
        }
    }

    /// What the pointer is on, leaving menus and dialogs aside.
    pub(super) fn spot(&self) -> Spot {
        let Some((x, y)) = self.pointer else { return Spot::Nothing };
        let layout = self.layout();
        let view = self.board_view(&layout);
        if let Some(point) = view.point_at(x, y) {
            let exists = self.session.setup.book.board.cell(point).is_some();
            return if exists { Spot::Cell(point) } else { Spot::Nothing };
        }
        let panel = self.faceless_panel();
        let areas = panel.areas(layout.panel);
        let titles = title_areas(&self.menu_titles(), layout.menu_bar).into_iter().enumerate();
        let controls =
            replay_controls(layout.replay).map(|(control, area)| (Spot::Replay(control), area));
        let chrome =
            [(Spot::Counter, areas.counter), (Spot::Face, areas.face), (Spot::Clock, areas.clock)]
                .into_iter()
                .chain(panel.mode.map(|_| (Spot::Mode, areas.mode)))
                .chain(panel.to_beat.map(|_| (Spot::ToBeat, areas.to_beat)))
                .chain([(Spot::TopStrip, layout.progress)])
                .chain((!self.notices.is_empty()).then_some((Spot::Banner, layout.banner)))
                .chain(titles.map(|(index, area)| (Spot::MenuTitle(index), area)))
                .chain(controls);
        let bars = [Axis::Across, Axis::Down].into_iter().filter_map(|axis| {
            Some((Spot::ScrollBar(axis), view.scroll_bar(axis, layout.scroll_bar_thickness())?.0))
        });
        let mut spots = chrome.map(|(spot, area)| (spot, scaled(area, layout.scale))).chain(bars);
        spots.find(|(_, area)| area.contains(x, y)).map_or(Spot::Nothing, |(spot, _)| spot)
    }

    pub(super) fn pointed_cell(&self) -> Option<Point> {
        match self.spot() {
            Spot::Cell(point) => Some(point),
            _ => None,
        }
    }
}
