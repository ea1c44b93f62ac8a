//! How the window is divided. Everything is in the painter's units.

use std::ops::RangeInclusive;

use crate::engine::sprite::{Rect, Scale};
use crate::engine::widgets::{LINE, Room, scaled, wrap};

/// The smallest window in which every menu and dialog shows whole.
pub const SMALLEST: (i32, i32) = (400, 448);
/// A window that would have fewer units than this gets a smaller scale, so that it can still be used.
const CRAMPED: (i32, i32) = (SMALLEST.0, 240);
/// The same for a screen that is touched. Menus and dialogs rearrange themselves to fit this.
const PHONE: (i32, i32) = (320, 360);
/// The least side of what a finger presses.
const FINGER: i32 = 36;
/// Around the board; scroll bars lie in it.
pub const MARGIN: i32 = 10;
const MENU_BAR: i32 = 20;
const PANEL: i32 = 60;
const STRIP: i32 = 20;
/// Between the items of a HUD, and between their rows.
const HUD_GAP: (i32, i32) = (10, 2);
const HUD_ITEM: i32 = 22;
pub const SIDE_PANEL: i32 = 134;
/// In a wide window, and in a narrow one.
const MOST_SENTENCE_LINES: [usize; 2] = [8, 12];

/// The room that an item of a script's HUD needs.
#[derive(Clone, Copy)]
pub struct HudSlot {
    pub width: i32,
    pub is_button: bool,
}

/// The optional strips between the panel and the board, and how large everything may be drawn.
#[derive(Clone)]
pub struct Strips {
    /// The panel has two rows of buttons.
    pub toolbar: bool,
    pub level: bool,
    /// The buttons for thinking. They come with one more line of help, which an explanation needs.
    pub tools: bool,
    /// Each of its lines is a paragraph.
    pub sentence: String,
    /// Another sentence, for which there is room too.
    pub spare_sentence: String,
    /// The width of the buttons at the right of the sentence.
    pub beside_sentence: i32,
    pub status: bool,
    pub progress: bool,
    pub replay: bool,
    /// How many lines the side panel has.
    pub side_panel: usize,
    /// Each item of a script's HUD, or none for one that ends its row.
    pub hud: Vec<Option<HudSlot>>,
    /// A large window gets one of the larger scales.
    pub scales: RangeInclusive<Scale>,
    pub is_touched: bool,
}

impl Strips {
    pub fn none(scales: RangeInclusive<Scale>, is_touched: bool) -> Self {
        let sentence = String::new();
        Self {
            toolbar: false,
            level: false,
            tools: false,
            sentence,
            spare_sentence: String::new(),
            beside_sentence: 0,
            status: false,
            progress: false,
            replay: false,
            side_panel: 0,
            hud: Vec::new(),
            scales,
            is_touched,
        }
    }

    fn scale_in(&self, pixels: (i32, i32)) -> Scale {
        let whole =
            |(width, height): (i32, i32)| Scale::whole((pixels.0 / width).min(pixels.1 / height));
        let wanted = whole((800, 500)).clamp(*self.scales.start(), *self.scales.end());
        let least = if self.is_touched { PHONE } else { CRAMPED };
        match Scale::fitting(least, pixels) {
            most if most >= wanted => wanted,
            most if self.scales.start() < self.scales.end() => most,
            _ => whole(least),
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
    /// The least side of anything that is pressed. A mouse needs none, but a narrow window is
    /// always laid out as a phone is.
    pub target: i32,
    pub window: Rect,
    pub menu_bar: Rect,
    pub panel: Rect,
    /// The name of a level and its buttons, if one is played.
    pub level: Rect,
    pub sentence: Rect,
    pub sentence_lines: Vec<String>,
    /// The strip for the buttons at the right of the sentence.
    pub beside_sentence: Rect,
    /// A strip that is not wanted has no height.
    pub status: Rect,
    pub progress: Rect,
    pub tools: Rect,
    /// The rows of the credit with its buttons, of the controls, and of the legend.
    pub replay: [Rect; 3],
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
        let is_narrow = width < SMALLEST.0;
        let target = if strips.is_touched || is_narrow { FINGER } else { 0 };
        let sentence_width = width - 2 * MARGIN - strips.beside_sentence;
        let lines_of = |text: &str| -> Vec<String> {
            text.lines().flat_map(|paragraph| wrap(paragraph, sentence_width)).collect()
        };
        let sentence_lines = lines_of(&strips.sentence);
        let mut y = 0;
        let mut take = |is_wanted: bool, height: i32| {
            let strip = Rect::new(0, y, width, if is_wanted { height } else { 0 });
            y = strip.bottom();
            strip
        };
        let of_buttons = |height: i32| height.max(target + 2);
        let of_text = if is_narrow { 2 * LINE + 2 } else { STRIP };
        let menu_bar = take(true, MENU_BAR.max(target + 4));
        let panel = take(true, PANEL.max(if strips.toolbar { 2 * target + 10 } else { 0 }));
        let level = take(strips.level, of_buttons(STRIP + 2));
        let lines = sentence_lines.len().max(lines_of(&strips.spare_sentence).len());
        let lines = lines.min(MOST_SENTENCE_LINES[usize::from(is_narrow)]) as i32;
        let whole_sentence = take(true, of_buttons(lines * LINE + 5));
        let sentence = Rect { width: width - strips.beside_sentence, ..whole_sentence };
        let beside_sentence = Rect { height: of_buttons(LINE + 5), ..whole_sentence };
        let (status, progress) = (take(strips.status, of_text), take(strips.progress, STRIP));
        let tools = take(strips.tools, of_buttons(STRIP + 2));
        let legend = of_text + if is_narrow { 6 } else { 0 };
        let replay =
            [of_buttons(STRIP), of_buttons(STRIP), legend].map(|row| take(strips.replay, row));
        let top = replay[2].bottom();
        let hud_items = flow(&strips.hud, Rect::new(MARGIN, top, width - 2 * MARGIN, 0), target);
        let hud = take(true, hud_items.last().map_or(0, |last| last.bottom() + HUD_GAP.1 - top));
        let help_height =
            (2 + i32::from(width < 700) + i32::from(is_narrow) + i32::from(strips.tools)) * LINE
                + 6;
        let help = Rect::new(0, height - help_height, width, help_height);
        let room = Rect::new(MARGIN, y + 4, width - 2 * MARGIN, help.y - y - 4 - MARGIN);
        let (board, side_panel) = divided(room, strips.side_panel, is_narrow);
        let banner = match strips.sentence.as_str() {
            "" => Rect { y: menu_bar.bottom(), height: of_buttons(LINE + 6), ..whole_sentence },
            _ => Rect { y: sentence.y - 1, height: sentence.height + 1, ..whole_sentence },
        };
        let window = Rect::new(0, 0, width, height);
        Self {
            scale,
            target,
            window,
            menu_bar,
            panel,
            level,
            sentence,
            sentence_lines,
            beside_sentence,
            status,
            progress,
            tools,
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
    pub fn overlay_room(&self) -> Room {
        let (top, more_help) = (self.menu_bar.bottom(), if self.is_narrow() { 3 } else { 2 });
        let area = Rect::new(0, top, self.window.width, self.help.y - more_help * LINE - top);
        Room { area, target: self.target }
    }

    pub fn is_narrow(&self) -> bool {
        self.window.width < SMALLEST.0
    }
}

/// The board, and a side panel of so many lines. In a narrow window that lies below, in two columns.
fn divided(room: Rect, lines: usize, is_narrow: bool) -> (Rect, Rect) {
    if lines == 0 {
        (room, Rect::default())
    } else if is_narrow {
        let height = lines.div_ceil(2) as i32 * LINE + 8;
        let panel = Rect { y: room.bottom() + MARGIN / 2 - height, height, ..room };
        (Rect { height: panel.y - MARGIN - room.y, ..room }, panel)
    } else {
        let panel = Rect { x: room.right() - SIDE_PANEL, width: SIDE_PANEL, ..room };
        (Rect { width: room.width - SIDE_PANEL - MARGIN, ..room }, panel)
    }
}

/// Lays items in centered rows, from the top of an area down. A row with a button is `target` high.
fn flow(slots: &[Option<HudSlot>], area: Rect, target: i32) -> Vec<Rect> {
    let mut items: Vec<Rect> = Vec::new();
    let (mut is_row_ended, mut first_in_row) = (false, 0);
    for &slot in slots {
        let least = if slot.is_some_and(|slot| slot.is_button) { target } else { 0 };
        let width = slot.map_or(0, |slot| slot.width).max(least).min(area.width);
        let place = match items.last() {
            Some(&last) if slot.is_none() => Rect { x: last.right(), ..last },
            Some(&last) if !is_row_ended && last.right() + HUD_GAP.0 + width <= area.right() => {
                Rect { x: last.right() + HUD_GAP.0, ..last }
            }
            last => {
                first_in_row = items.len();
                let y = last.map_or(area.y, |last| last.bottom() + HUD_GAP.1);
                Rect { y, height: HUD_ITEM, ..area }
            }
        };
        items.push(Rect { width, ..place });
        for item in &mut items[first_in_row..] {
            item.height = item.height.max(least);
        }
        is_row_ended = slot.is_none();
    }
    for row in items.chunk_by_mut(|one, next| one.y == next.y) {
        let spare = area.right() - row[row.len() - 1].right();
        row.iter_mut().for_each(|item| item.x += spare / 2);
    }
    items
}
