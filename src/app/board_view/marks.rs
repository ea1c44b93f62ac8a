//! What is drawn over a cell. Each mark has a form of its own, so that it needs no color, and has
//! both dark and light in it, so that it shows on any tile.

use super::hatching::ground_at;
use super::{Figure, Highlight};
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::plugins::skin::SmallPrint;

const SAFE: Color = Color::hex(0x1fbf4a);
const MINE: Color = Color::hex(0xf0312b);
const SEEN: Color = Color::hex(0xffc400);
const POINTED: Color = Color::hex(0xffa414);
const EVIDENCE: Color = Color::hex(0x30e0ff);
/// The color of a chance of 1%, 10%, 20%, 35%, 50% and 100%. Most odds are low, so the low ones differ most.
const ODDS: [(f64, Color); 6] = [
    (0.01, Color::hex(0x9ee8f0)),
    (0.10, Color::hex(0xe4f8e8)),
    (0.20, Color::hex(0xfff060)),
    (0.35, Color::hex(0xffb040)),
    (0.50, Color::hex(0xff8050)),
    (1.00, Color::hex(0xff6080)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    /// A heavy frame.
    Cursor,
    /// A thin frame: the clue under the pointer sees the cell.
    Seen,
    Flash,
    /// Stripes: a hook hides its label.
    Veil,
    /// Four corners: it takes part in an explanation.
    Evidence,
    /// A broad frame with a pattern: an explanation reads this clue.
    Cited(Highlight),
    /// A white frame and a glow: the words under the pointer speak of it.
    Lit,
    /// A dashed frame: a chord on this clue lost the game.
    Blamed,
    /// A frame that glows inward: what the level says is about it.
    Pointed,
    /// In the editor, a faint frame: the cell has been cut out.
    Hole,
    /// In the editor, a frame with a question mark: it cannot be proved.
    Sticks,
    /// In the editor, a slash: the total is left out.
    LeftOut,
    /// A dash: it is open, and has no label to show.
    Clueless,
    /// As `Blamed`, and all red.
    Broken,
}

impl CellMark {
    pub fn draw(self, canvas: &mut Canvas, figure: &Figure, accent: Color) {
        let (area, bounds) = (figure.area, figure.bounds());
        let side = area.width.min(area.height);
        let stroke = (side / 14).max(1);
        let Rect { x, y, .. } = area.centered(0, 0);
        let edged = |canvas: &mut Canvas, color: Color, stroke: i32| {
            figure.outline(canvas, 0, stroke + 2, Color::BLACK);
            figure.outline(canvas, 1, stroke, color);
        };
        match self {
            CellMark::Cursor => {
                edged(canvas, Color::WHITE, stroke + 1);
                figure.outline(canvas, stroke + 2, stroke, accent.mix(Color::BLACK, 100));
            }
            CellMark::Evidence => {
                for corner in figure.corners() {
                    canvas.clipped(corner, |canvas| edged(canvas, EVIDENCE, stroke + 1));
                }
            }
            CellMark::Blamed => {
                figure.outline(canvas, 0, stroke + 2, Color::BLACK);
                figure.outline(canvas, 0, stroke + 1, MINE);
                dashes(canvas, figure, side / 5, stroke + 1, Color::WHITE);
            }
            CellMark::Broken => {
                figure.fill(canvas, 0, MINE.with_alpha(110));
                CellMark::Blamed.draw(canvas, figure, accent);
            }
            CellMark::Cited(highlight) => highlight.frame(canvas, figure),
            CellMark::Lit => {
                figure.fill(canvas, 0, Color::WHITE.with_alpha(50));
                edged(canvas, Color::WHITE, stroke);
            }
            CellMark::Hole => {
                figure.fill(canvas, 2, Color::gray(128).with_alpha(50));
                figure.outline(canvas, 2, 1, Color::gray(128).with_alpha(150));
            }
            CellMark::LeftOut => {
                let slash = area.centered(side * 3 / 4, side * 3 / 4);
                let (from, to) =
                    ((slash.x, slash.bottom() - stroke), (slash.right() - stroke, slash.y));
                canvas.line(from, to, stroke, MINE);
            }
            CellMark::Sticks => {
                edged(canvas, MINE, stroke + 1);
                plate(canvas, figure, "?", (1, -1));
            }
            CellMark::Pointed => {
                let depth = (side / 4).max(2);
                for step in 0..depth {
                    let strength = 150 * (depth - step).pow(2) / depth.pow(2);
                    figure.outline(canvas, stroke + step, 1, POINTED.with_alpha(strength as u8));
                }
                let rim = (stroke / 2).max(1);
                figure.outline(canvas, 0, rim + stroke, POINTED);
                figure.outline(canvas, 0, rim, POINTED.mix(Color::BLACK, 170));
            }
            CellMark::Flash => figure.fill(canvas, 0, Color::WHITE.with_alpha(150)),
            CellMark::Veil => {
                for row in (0..bounds.height).step_by(4 * stroke as usize) {
                    let stripe = Rect { y: bounds.y + row, height: 2 * stroke, ..bounds };
                    canvas.clipped(stripe, |canvas| {
                        figure.fill(canvas, 0, Color::gray(128).with_alpha(130))
                    });
                }
            }
            CellMark::Clueless => {
                let dash = area.centered(side / 2, stroke + 1);
                let ink = ground_at(canvas, x, y);
                canvas.fill(dash, ink.mix(ink.contrasting(), 170));
            }
            CellMark::Seen => {
                figure.fill(canvas, 0, SEEN.with_alpha(36));
                figure.outline(canvas, 0, stroke + 1, Color::BLACK);
                figure.outline(canvas, 0, stroke, SEEN);
            }
        }
    }
}

/// Breaks up a frame along the cell's edges with dashes of this length.
fn dashes(canvas: &mut Canvas, figure: &Figure, length: i32, stroke: i32, color: Color) {
    let (bounds, dash) = (figure.bounds(), length.max(1));
    for along in (dash..bounds.width.max(bounds.height)).step_by(2 * dash as usize) {
        let upright = Rect { x: bounds.x + along, width: dash, ..bounds };
        for band in [upright, Rect { y: bounds.y + along, height: dash, ..bounds }] {
            canvas.clipped(band, |canvas| figure.outline(canvas, 0, stroke, color));
        }
    }
}

/// Writes on a white plate, as far toward a corner as it fits.
fn plate(canvas: &mut Canvas, figure: &Figure, text: &str, way: (i32, i32)) {
    let print = SmallPrint::in_corner_of(figure.area.width.min(figure.area.height));
    let (rim, (width, height)) = (print.stroke(), print.size_of(text));
    let nook = figure.nook(height + 4 * rim, way);
    let width = width + 4 * rim;
    let plate = Rect { x: if way.0 > 0 { nook.right() - width } else { nook.x }, width, ..nook };
    canvas.fill(plate, Color::WHITE);
    canvas.outline(plate, rim, Color::BLACK);
    print.draw(canvas, text, plate, Color::BLACK);
}

/// The chance of a mine in a cell: in percent, as a color, and as the length of a bar.
#[derive(Clone, Copy, Debug)]
pub struct OddsMark {
    pub chance: f64,
    /// The player's unsure mark, which the odds would hide.
    pub is_unsure: bool,
    /// With few colors the figure stands on a plate, and the tile shows around it.
    pub in_color: bool,
}

impl OddsMark {
    /// Only a proved cell shows 0 or 100, and it shows them light on dark.
    pub fn draw(self, canvas: &mut Canvas, figure: &Figure) {
        let (cell, area, chance) = (figure.area, figure.area.inset(1), self.chance);
        let (percent, paper, ink) = match chance {
            ..=0.0 => (0.0, SAFE.mix(Color::BLACK, 110), Color::WHITE),
            1.0.. => (100.0, MINE.mix(Color::BLACK, 90), Color::WHITE),
            _ => ((chance * 100.0).clamp(1.0, 99.0), odds_color(chance), Color::BLACK),
        };
        if self.in_color {
            figure.fill(canvas, 1, paper.with_alpha(235));
            // A polygon has no foot as wide as its label.
            let area = if figure.polygon.is_some() { area.inset(area.width / 8) } else { area };
            let (height, width) =
                ((area.height / 10).max(1), (f64::from(area.width) * chance) as i32);
            canvas.fill(Rect { y: area.bottom() - height, width, height, ..area }, ink);
        }
        let text = format!("{percent:.0}{}", if self.is_unsure { "?" } else { "" });
        let room = (cell.width - cell.width / 12, area.height / 2);
        let print = SmallPrint::fitting(text.len().max(3), room);
        let (width, height) = print.size(text.len());
        if width <= cell.width && height <= area.height - 4 {
            if !self.in_color {
                canvas.fill(area.centered(width, height).inset(-print.stroke()), ink.contrasting());
            }
            print.draw(canvas, &text, area, ink);
        }
    }
}

fn odds_color(chance: f64) -> Color {
    let above = ODDS.iter().position(|&(stop, _)| chance <= stop).unwrap_or(ODDS.len() - 1).max(1);
    let ((low, from), (high, to)) = (ODDS[above - 1], ODDS[above]);
    from.mix(to, ((chance - low) / (high - low) * 255.0) as u8)
}
