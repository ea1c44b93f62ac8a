//! How the window is divided. Everything is in the painter's units.

use std::ops::RangeInclusive;

use crate::engine::sprite::{Rect, Scale};
use crate::engine::widgets::{LINE, scaled, wrap};

/// The smallest window in which every menu and dialog shows whole.
pub const SMALLEST: (i32, i32) = (400, 448);
/// A window that would have fewer units than this gets a smaller scale, so that it can still be used.
const CRAMPED: (i32, i32) = (SMALLEST.0, 240);
/// Around the board; scroll bars lie in it.
pub const MARGIN: i32 = 10;
const MENU_BAR: i32 = 20;
const PANEL: i32 = 60;
const STRIP: i32 = 20;
/// Between the items of a HUD, and between their rows.
const HUD_GAP: (i32, i32) = (10, 2);
const HUD_ITEM: i32 = 22;
const SIDE_PANEL: i32 = 134;
const MOST_SENTENCE_LINES: usize = 8;

/// The optional strips between the panel and the board, and how large everything may be drawn.
#[derive(Clone)]
pub struct Strips {
    pub level: bool,
    pub sentence: String,
    /// Another sentence, for which there is room too.
    pub spare_sentence: String,
    pub status: bool,
    pub progress: bool,
    pub replay: bool,
    pub side_panel: bool,
    /// The width of each item of a script's HUD, or none for one that ends its row.
    pub hud: Vec<Option<i32>>,
    /// A large window gets one of the larger scales.
    pub scales: RangeInclusive<Scale>,
}

impl Strips {
    pub fn none(scales: RangeInclusive<Scale>) -> Self {
        let sentence = String::new();
        Self {
            level: false,
            sentence,
            spare_sentence: String::new(),
            status: false,
            progress: false,
            replay: false,
            side_panel: false,
            hud: Vec::new(),
            scales,
        }
    }

    fn scale_in(&self, pixels: (i32, i32)) -> Scale {
        let whole =
            |(width, height): (i32, i32)| Scale::whole((pixels.0 / width).min(pixels.1 / height));
        let wanted = whole((800, 500)).clamp(*self.scales.start(), *self.scales.end());
        match Scale::fitting(CRAMPED, pixels) {
            most if most >= wanted => wanted,
            most if self.scales.start() < self.scales.end() => most,
            _ => whole(CRAMPED),
        }
    }

    /// The scale for which a window is made, if it can be no larger than this.
    pub fn least_scale_in(&self, pixels: (i32, i32)) -> Scale {
        self.scale_in(pixels).min(*self.scales.start())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    /// Pixels to a unit.
    pub scale: Scale,
    pub window: Rect,
    pub menu_bar: Rect,
    pub panel: Rect,
    /// The name of a level and its buttons, if one is played.
    pub level: Rect,
    pub sentence: Rect,
    pub sentence_lines: Vec<String>,
    /// A strip that is not wanted has no height.
    pub status: Rect,
    pub progress: Rect,
    /// Three rows of equal height.
    pub replay: Rect,
    pub hud: Rect,
    pub hud_items: Vec<Rect>,
    /// A banner covers the rule's sentence, so that the counters and the board stay clear.
    pub banner: Rect,
    pub board: Rect,
    pub side_panel: Rect,
    pub help: Rect,
}

impl Regions {
    pub fn new(pixels: (i32, i32), strips: &Strips) -> Self {
        let scale = strips.scale_in(pixels);
        let (width, height) = ((pixels.0 - 1) / scale + 1, (pixels.1 - 1) / scale + 1);
        let sentence_lines = wrap(&strips.sentence, width - 2 * MARGIN);
        let mut y = 0;
        let mut take = |height: i32| {
            y += height;
            Rect::new(0, y - height, width, height)
        };
        let (menu_bar, panel) = (take(MENU_BAR), take(PANEL));
        let level = take(if strips.level { STRIP + 2 } else { 0 });
        let spare_lines = wrap(&strips.spare_sentence, width - 2 * MARGIN).len();
        let lines = sentence_lines.len().max(spare_lines);
        let sentence = take(lines.min(MOST_SENTENCE_LINES) as i32 * LINE + 5);
        let [status, progress] =
            [strips.status, strips.progress].map(|wanted| take(if wanted { STRIP } else { 0 }));
        let replay = take(if strips.replay { 3 * STRIP } else { 0 });
        let hud_items =
            flow(&strips.hud, Rect::new(MARGIN, replay.bottom(), width - 2 * MARGIN, 0));
        let hud =
            take(hud_items.last().map_or(0, |last| last.bottom() + HUD_GAP.1 - replay.bottom()));
        let help_height = if width < 700 { 3 } else { 2 } * LINE + 6;
        let help = Rect::new(0, height - help_height, width, help_height);
        let room = Rect::new(MARGIN, y + 4, width - 2 * MARGIN, help.y - y - 4 - MARGIN);
        let side_panel = Rect { x: room.right() - SIDE_PANEL, width: SIDE_PANEL, ..room };
        let taken = if strips.side_panel { SIDE_PANEL + MARGIN } else { 0 };
        let board = Rect { width: room.width - taken, ..room };
        let banner = match strips.sentence.as_str() {
            "" => Rect { y: menu_bar.bottom(), height: LINE + 6, ..sentence },
            _ => Rect { y: sentence.y - 1, height: sentence.height + 1, ..sentence },
        };
        let window = Rect::new(0, 0, width, height);
        Self {
            scale,
            window,
            menu_bar,
            panel,
            level,
            sentence,
            sentence_lines,
            status,
            progress,
            replay,
            hud,
            hud_items,
            banner,
            board,
            side_panel,
            help,
        }
    }

    /// A window, grown from so many pixels until it has room for a board of `extent` pixels.
    pub fn window_for(extent: (i32, i32), mut pixels: (i32, i32), strips: &Strips) -> (i32, i32) {
        // A larger window may have larger chrome, so it can take a few rounds. Width comes first,
        // as it decides how the sentence wraps.
        for _ in 0..12 {
            let Regions { board, scale, .. } = Regions::new(pixels, strips);
            // The last unit may reach beyond the window.
            let room =
                scale.area(Rect { width: board.width - 1, height: board.height - 1, ..board });
            match (extent.0 - room.width - 1, extent.1 - room.height - 1) {
                (short @ 1.., _) => pixels.0 += short,
                (_, short @ 1..) => pixels.1 += short,
                _ => break,
            }
        }
        pixels
    }

    /// A point in pixels, in the units of menus and dialogs.
    pub fn in_units(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (x / self.scale, y / self.scale)
    }

    /// The part of a strip that its text or its controls may fill.
    pub fn inside(strip: Rect) -> Rect {
        Rect::new(strip.x + MARGIN, strip.y + 1, strip.width - 2 * MARGIN, strip.height - 2)
    }

    /// In pixels, like the board.
    pub fn scroll_bar_thickness(&self) -> i32 {
        (MARGIN - 1) * self.scale
    }

    /// All between the strips and the help line, in pixels.
    pub fn behind_board(&self) -> Rect {
        let top = self.hud.bottom();
        scaled(Rect::new(0, top, self.window.width, self.help.y - top), self.scale)
    }

    /// Where menus and dialogs may lie: under the bar, and clear of the longest help.
    pub fn overlay_room(&self) -> Rect {
        let top = self.menu_bar.bottom();
        Rect::new(0, top, self.window.width, self.help.y - 2 * LINE - top)
    }
}

/// Lays items of these widths in centered rows, from the top of an area down.
fn flow(widths: &[Option<i32>], area: Rect) -> Vec<Rect> {
    let mut items: Vec<Rect> = Vec::new();
    let mut is_row_ended = false;
    for &wanted in widths {
        let width = wanted.unwrap_or(0).min(area.width);
        let (x, y) = match items.last() {
            Some(last) if wanted.is_none() => (last.right(), last.y),
            Some(last) if !is_row_ended && last.right() + HUD_GAP.0 + width <= area.right() => {
                (last.right() + HUD_GAP.0, last.y)
            }
            Some(last) => (area.x, last.bottom() + HUD_GAP.1),
            None => (area.x, area.y),
        };
        items.push(Rect::new(x, y, width, HUD_ITEM));
        is_row_ended = wanted.is_none();
    }
    for row in items.chunk_by_mut(|one, next| one.y == next.y) {
        let spare = area.right() - row[row.len() - 1].right();
        row.iter_mut().for_each(|item| item.x += spare / 2);
    }
    items
}
