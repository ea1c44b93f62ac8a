//! How large the board and the window are, for a zoom and for a screen.

use super::board::{BoardView, extent_as};
use super::regions::{Regions, SMALLEST, Strips};
use super::totals::Gutters;
use crate::engine::input::ScreenMetrics;
use crate::engine::sprite::{Image, Rect, Scale};
use crate::engine::widgets::scaled;
use crate::logic::grid::Size;
use crate::logic::rules::Board;
use crate::store::{Resize, Settings, WindowSize, Zoom};

const LARGEST_ZOOM: i32 = 8;
/// In pixels. Each tile is baked at its size on screen.
const LARGEST_CELL: i32 = 1024;
/// Tiles up to this size are doubled in a new window.
const SMALL_TILE: i32 = 20;
/// Large tiles that do not fit shrink to no less than the first side, and in a new window to no
/// more than the second.
const SHRUNK_TILE: (i32, i32) = (16, 64);
/// The first window, in units. It holds an Expert board, and is some two thirds of a screen high.
const FIRST_WINDOW: (i32, i32) = (720, 500);
/// In units. A window grows for a board whose cells would be smaller.
const LEAST_CELL: i32 = 13;
/// In units. On a screen that is touched, a board scrolls sooner than have smaller cells.
const LEAST_TOUCHED_CELL: i32 = 24;
/// In units. Only cells larger than this leave a theme all of its margin.
const ROOMY_CELL: i32 = 32;
/// At zoom 1. A theme's margin gives way to this before cells get small or the window grows.
const LEAST_MARGIN: i32 = 4;
/// What a desktop keeps of the screen for its bars and the window's frame.
const SCREEN_MARGIN: (i32, i32) = (20, 90);

/// What the window has to make room for.
#[derive(Clone)]
pub struct Contents<'a> {
    pub settings: &'a Settings,
    pub board: &'a Board,
    /// The cells are those that would suit a board of this size, which is no smaller.
    pub room_for: Size,
    pub gutters: Gutters,
    pub tile: (i32, i32),
    /// Whether the tiles can be shown smaller than they are.
    pub may_shrink: bool,
    /// What a theme puts on each side of the board, at zoom 1.
    pub margin: i32,
    pub strips: Strips,
    pub screen: ScreenMetrics,
}

/// Where things lie in the window as it is now.
pub struct Geometry<'a> {
    pub regions: Regions,
    pub board: BoardView<'a>,
    /// The pixels that the board may take up.
    room: Rect,
    pub zoom: i32,
    /// The tiles are smaller than at zoom 1.
    is_shrunk: bool,
    may_shrink: bool,
}

impl<'a> Contents<'a> {
    pub fn in_window(&self, window: (i32, i32), scroll: (i32, i32)) -> Geometry<'a> {
        let (regions, settings) = (Regions::new(window, &self.strips), self.settings);
        let room = scaled(regions.board, regions.scale);
        let fits =
            |&zoom: &i32| self.extent(zoom).0 <= room.width && self.extent(zoom).1 <= room.height;
        let is_in_room =
            |shrunk: &Self| shrunk.extent(1).0 <= room.width && shrunk.extent(1).1 <= room.height;
        let shrunk = match settings.resize {
            Resize::Zoom => self.shrunk(self.tile.0.max(self.tile.1), is_in_room),
            Resize::Board => self.shrunk_for_screen(),
        };
        if let Some(shrunk) = shrunk {
            return Geometry {
                is_shrunk: true,
                may_shrink: true,
                ..shrunk.in_window(window, scroll)
            };
        }
        let zoom = match (settings.zoom, settings.magnify, settings.resize) {
            (Zoom::Fit, false, Resize::Zoom) => {
                let least = (self.least_cell() - 1) / self.tile.0.max(self.tile.1) + 1;
                let least = least.clamp(1, LARGEST_ZOOM);
                (least..=LARGEST_ZOOM).rev().find(fits).unwrap_or(least)
            }
            _ => self.usual_zoom(),
        };
        let room = self.gutters.inside(room, self.cell(zoom));
        let board = BoardView::new(self.board, self.cell(zoom), room, scroll);
        Geometry { regions, board, room, zoom, is_shrunk: false, may_shrink: self.may_shrink }
    }

    /// Whether the window is always as large as its board needs, and no larger.
    pub fn is_snug(&self) -> bool {
        self.screen.is_imagined || self.settings.resize == Resize::Board
    }

    /// The window for a player who has given it no size.
    pub fn first_window(&self) -> (i32, i32) {
        if self.is_snug() {
            return self.snug_window();
        }
        let (width, height) = FIRST_WINDOW;
        let tall = (height * self.scale()).max(2 * self.screen.size.1 / 3);
        self.grown_window((tall * width / height, tall))
    }

    /// The same window if the board fits it with cells that are easy to hit, and otherwise one
    /// that is as much larger as it takes and as the screen allows.
    pub fn grown_window(&self, window: (i32, i32)) -> (i32, i32) {
        let least = LEAST_CELL * self.scale();
        let grown = |contents: &Self, zoom| {
            Regions::window_for(contents.extent(zoom), window, &self.strips)
        };
        self.on_screen(if self.settings.zoom != Zoom::Fit || self.settings.magnify {
            grown(self, self.usual_zoom())
        } else {
            let capped = Image::capped(self.tile, least.max(SHRUNK_TILE.0));
            let tile = if self.may_shrink { capped } else { self.tile };
            let zooms = (2..=(least - 1) / tile.0.max(tile.1) + 1).rev();
            let contents = Self { tile, ..self.clone() };
            let mut windows = zooms.map(|zoom| grown(&contents, zoom.min(LARGEST_ZOOM)));
            windows
                .find(|&window| self.on_screen(window) == window)
                .unwrap_or_else(|| grown(&contents, 1))
        })
    }

    /// The window that just holds the board, as far as the screen allows.
    pub fn snug_window(&self) -> (i32, i32) {
        let shrunk = self.shrunk_for_screen();
        let contents = shrunk.as_ref().unwrap_or(self);
        self.on_screen(contents.window_for(contents.usual_zoom()))
    }

    fn shrunk_for_screen(&self) -> Option<Self> {
        self.shrunk(SHRUNK_TILE.1, |shrunk| {
            shrunk.on_screen(shrunk.window_for(1)) == shrunk.window_for(1)
        })
    }

    /// With the largest tiles that fit, of a side up to `longest`. None if they need not shrink.
    fn shrunk(&self, longest: i32, fits: impl Fn(&Self) -> bool) -> Option<Self> {
        let with_side =
            |side| Self { tile: Image::capped(self.tile, side), may_shrink: false, ..self.clone() };
        let may_shrink = self.may_shrink && self.tile.0.max(self.tile.1) > self.least_cell();
        (may_shrink && self.settings.zoom == Zoom::Fit && !fits(self)).then(|| {
            let least = SHRUNK_TILE.0.max(self.least_cell());
            let sides: Vec<_> = (least + 1..=longest).collect();
            with_side(least + sides.partition_point(|&side| fits(&with_side(side))) as i32)
        })
    }

    /// In pixels, unless the player has chosen a zoom.
    fn least_cell(&self) -> i32 {
        if self.screen.is_touched { LEAST_TOUCHED_CELL * self.scale() } else { 0 }
    }

    /// The size at which the player left the window, unless only another shows the whole board.
    pub fn remembered_window(&self) -> Option<(i32, i32)> {
        let WindowSize(width, height) = self.settings.window_size?;
        let window = self.on_screen((width.max(SMALLEST.0), height.max(SMALLEST.1)));
        self.suits(window).then_some(window)
    }

    /// Whether the whole board shows in this window, or would not in a new one either.
    pub fn suits(&self, window: (i32, i32)) -> bool {
        let shows_all = |window| {
            let BoardView { whole, visible, .. } = self.in_window(window, (0, 0)).board;
            whole.width <= visible.width && whole.height <= visible.height
        };
        shows_all(window) || !shows_all(self.first_window())
    }

    /// Whether the window is maximized or on the full screen, as far as its size tells.
    pub fn fills_the_screen(&self, window: (i32, i32)) -> bool {
        let ordinary = self.on_screen(window);
        window.0 > ordinary.0 && window.1 > ordinary.1
    }

    pub fn scale(&self) -> Scale {
        self.strips.least_scale_in(self.on_screen(self.screen.size))
    }

    fn cell(&self, zoom: i32) -> (i32, i32) {
        let side = |chosen: u32, tile: i32| if chosen > 0 { chosen as i32 } else { tile * zoom };
        (
            side(self.settings.cell_width.0, self.tile.0),
            side(self.settings.cell_height.0, self.tile.1),
        )
    }

    fn extent(&self, zoom: i32) -> (i32, i32) {
        let (width, height) = extent_as(self.board, self.cell(zoom), self.room_for);
        let (beside, above) = self.gutters.size(self.cell(zoom));
        let is_crowded = !self.is_snug() && self.cell(zoom).0 <= ROOMY_CELL * self.scale();
        let margin = zoom * if is_crowded { self.margin.min(LEAST_MARGIN) } else { self.margin };
        (beside + width + 2 * margin, above + height + 2 * margin)
    }

    fn window_for(&self, zoom: i32) -> (i32, i32) {
        let smallest = (SMALLEST.0 * self.scale(), SMALLEST.1 * self.scale());
        Regions::window_for(self.extent(zoom), smallest, &self.strips)
    }

    fn on_screen(&self, (width, height): (i32, i32)) -> (i32, i32) {
        let largest = (self.screen.size.0 - SCREEN_MARGIN.0, self.screen.size.1 - SCREEN_MARGIN.1);
        (width.min(largest.0).max(1), height.min(largest.1).max(1))
    }

    /// The zoom for which a new window is made.
    fn usual_zoom(&self) -> i32 {
        let tile = self.tile.0.max(self.tile.1);
        let ample = if tile > SMALL_TILE { 1 } else { 2 } * self.scale();
        let fits = |&zoom: &i32| self.on_screen(self.window_for(zoom)) == self.window_for(zoom);
        let zoom = match self.settings.zoom {
            Zoom::Times(zoom) => zoom.into(),
            Zoom::Fit if self.settings.resize == Resize::Board => ample,
            Zoom::Fit => (2..=ample).rev().find(fits).unwrap_or(1),
        };
        (if self.settings.magnify { 2 * zoom } else { zoom }).min(LARGEST_CELL / tile)
    }
}

impl Geometry<'_> {
    pub fn zoom_after(&self, step: i32, settings: &Settings) -> Zoom {
        let zoom = self.zoom / if settings.magnify { 2 } else { 1 };
        match if self.is_shrunk { step } else { zoom + step } {
            ..=0 if self.may_shrink => Zoom::Fit,
            zoom => Zoom::Times(zoom.clamp(1, LARGEST_ZOOM) as u8),
        }
    }

    /// The board that would fill the window.
    pub fn filling_size(&self) -> Size {
        let (room, cell) = (self.room, self.board.pitch());
        let side = |pixels: i32, cell: i32| {
            ((pixels / cell).max(0) as u32).clamp(*Size::SIDES.start(), *Size::SIDES.end())
        };
        Size::of(side(room.width, cell.0), side(room.height, cell.1))
    }
}
