//! Where the board's cells lie in the window, and what is drawn over them. All in pixels.

use super::painter::Painter;
use crate::grid::{Point, Size};
use crate::rules::Tiling;
use crate::sprite::{Canvas, Color, Font, Rect};

const SAFE: Color = Color::hex(0x1fbf4a);
const MINE: Color = Color::hex(0xf0312b);
const EVIDENCE: Color = Color::hex(0xffc400);

/// Each has a shape of its own, so that it needs no color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    Cursor,
    /// The clue under the pointer sees it.
    Seen,
    Flash,
    /// A hook hides its label.
    Veil,
    /// It takes part in an explanation.
    Evidence,
    /// An explanation takes it as proved.
    KnownMine {
        in_color: bool,
    },
    ProvedSafe,
    ProvedMine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The whole board, which may reach past the window.
    pub whole: Rect,
    /// The part that shows.
    pub visible: Rect,
    pub cell: (i32, i32),
    size: Size,
    is_hex: bool,
}

/// The pixels that a board needs.
pub fn board_extent(size: Size, tiling: &Tiling, cell: (i32, i32)) -> (i32, i32) {
    let overhang = if *tiling == Tiling::Hex { cell.0 / 2 } else { 0 };
    (size.width() as i32 * cell.0 + overhang, size.height() as i32 * cell.1)
}

impl BoardView {
    /// A board that fits is centered in its room. A larger one is moved by `scroll`.
    pub fn new(
        size: Size,
        tiling: &Tiling,
        cell: (i32, i32),
        room: Rect,
        scroll: (i32, i32),
    ) -> Self {
        let (width, height) = board_extent(size, tiling, cell);
        let visible = room.centered(width.min(room.width).max(0), height.min(room.height).max(0));
        let x = visible.x - scroll.0.clamp(0, width - visible.width);
        let y = visible.y - scroll.1.clamp(0, height - visible.height);
        Self {
            whole: Rect::new(x, y, width, height),
            visible,
            cell,
            size,
            is_hex: *tiling == Tiling::Hex,
        }
    }

    pub fn scroll(&self) -> (i32, i32) {
        (self.visible.x - self.whole.x, self.visible.y - self.whole.y)
    }

    /// The least change of scroll that brings a cell and a margin around it into sight.
    pub fn scroll_to(&self, point: Point) -> (i32, i32) {
        let wanted = self.area(point).inset(-self.cell.0.min(self.cell.1));
        let shortfall = |before: i32, past: i32| if before < 0 { before } else { past.max(0) };
        let (x, y) = self.scroll();
        (
            x + shortfall(wanted.x - self.visible.x, wanted.right() - self.visible.right()),
            y + shortfall(wanted.y - self.visible.y, wanted.bottom() - self.visible.bottom()),
        )
    }

    fn indent(&self, row: i32) -> i32 {
        if self.is_hex && row % 2 != 0 { self.cell.0 / 2 } else { 0 }
    }

    pub fn area(&self, point: Point) -> Rect {
        let x = self.whole.x + point.x * self.cell.0 + self.indent(point.y);
        Rect::new(x, self.whole.y + point.y * self.cell.1, self.cell.0, self.cell.1)
    }

    pub fn point_at(&self, x: i32, y: i32) -> Option<Point> {
        let row = (y - self.whole.y).div_euclid(self.cell.1);
        let point = Point::new((x - self.whole.x - self.indent(row)).div_euclid(self.cell.0), row);
        self.size.cell(point).filter(|_| self.visible.contains(x, y)).map(|_| point)
    }

    pub fn points_in_sight(&self) -> impl Iterator<Item = Point> + use<> {
        let ((x, y), (width, height)) = (self.scroll(), self.cell);
        let columns = (x / width - 1).max(0)
            ..((x + self.visible.width) / width + 1).min(self.size.width() as i32);
        let rows =
            y / height..((y + self.visible.height) / height + 1).min(self.size.height() as i32);
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    /// The track and the thumb of a scroll bar, if the board needs one that way.
    pub fn scroll_bar(&self, axis: Axis, thickness: i32) -> Option<(Rect, Rect)> {
        let (Self { whole, visible, .. }, (x, y)) = (*self, self.scroll());
        let span = |scroll: i32, shown: i32, all: i32| {
            let share = |part: i32| (i64::from(part) * i64::from(shown) / i64::from(all)) as i32;
            let length = share(shown).max(2 * thickness).min(shown);
            (share(scroll).min(shown - length), length)
        };
        match axis {
            Axis::Across if whole.width > visible.width => {
                let track = Rect { y: visible.bottom(), height: thickness, ..visible };
                let (start, width) = span(x, visible.width, whole.width);
                Some((track, Rect { x: track.x + start, width, ..track }))
            }
            Axis::Down if whole.height > visible.height => {
                let track = Rect { x: visible.right(), width: thickness, ..visible };
                let (start, height) = span(y, visible.height, whole.height);
                Some((track, Rect { y: track.y + start, height, ..track }))
            }
            _ => None,
        }
    }

    /// The scroll that puts the middle of a bar's thumb under the pointer.
    pub fn scroll_dragged(&self, axis: Axis, (x, y): (i32, i32)) -> (i32, i32) {
        let along = |at: i32, shown: i32, all: i32| {
            (i64::from(at.clamp(0, shown)) * i64::from(all) / i64::from(shown.max(1))) as i32
                - shown / 2
        };
        match axis {
            Axis::Across => {
                (along(x - self.visible.x, self.visible.width, self.whole.width), self.scroll().1)
            }
            Axis::Down => {
                (self.scroll().0, along(y - self.visible.y, self.visible.height, self.whole.height))
            }
        }
    }

    /// The frame around the board, with the scroll bars that it needs.
    pub fn draw_frame(&self, painter: &mut Painter, bar_thickness: i32) {
        let (colors, edge) = (painter.colors, painter.scale);
        painter.canvas.bevel(self.visible.inset(-2 * edge), 2 * edge, colors.shadow, colors.light);
        for (track, thumb) in [Axis::Across, Axis::Down]
            .into_iter()
            .filter_map(|axis| self.scroll_bar(axis, bar_thickness))
        {
            painter.canvas.fill(track, colors.field);
            painter.canvas.outline(track, edge, colors.shadow);
            painter.canvas.fill(thumb.inset(edge), colors.accent);
        }
    }

    pub fn draw_mark(&self, canvas: &mut Canvas, point: Point, mark: CellMark, accent: Color) {
        let area = self.area(point);
        let side = self.cell.0.min(self.cell.1);
        let stroke = (side / 14).max(1);
        let mut edged = |color: Color| {
            canvas.outline(area, stroke + 2, color.contrasting());
            canvas.outline(area.inset(1), stroke, color);
        };
        match mark {
            CellMark::Cursor => edged(accent),
            CellMark::Evidence => edged(EVIDENCE),
            CellMark::Flash => canvas.fill(area, Color::WHITE.with_alpha(150)),
            CellMark::Veil => {
                for row in (0..area.height).step_by(4 * stroke as usize) {
                    canvas.fill(
                        Rect { y: area.y + row, height: 2 * stroke, ..area }.intersect(area),
                        Color::gray(128).with_alpha(130),
                    );
                }
            }
            CellMark::KnownMine { in_color } => {
                // In grays a red dot would leave only its rim, and pass for the ring of a safe cell.
                let (rim, dot) =
                    if in_color { (Color::WHITE, MINE) } else { (Color::BLACK, Color::WHITE) };
                let Rect { x, y, .. } = area.centered(0, 0);
                canvas.circle((x, y), side / 6 + 1, side, rim);
                canvas.circle((x, y), side / 6, side, dot);
            }
            CellMark::Seen => {
                canvas.fill(area, EVIDENCE.with_alpha(36));
                canvas.outline(area, stroke, EVIDENCE);
                canvas.outline(area.inset(stroke), 1, Color::BLACK.with_alpha(150));
            }
            CellMark::ProvedSafe => {
                edged(SAFE);
                let Rect { x, y, .. } = area.centered(0, 0);
                canvas.circle((x, y), side / 4 + 1, stroke + 3, Color::BLACK);
                canvas.circle((x, y), side / 4, stroke + 1, SAFE.mix(Color::WHITE, 90));
            }
            CellMark::ProvedMine => {
                edged(MINE);
                for (thickness, color) in [(stroke + 3, Color::WHITE), (stroke + 1, MINE)] {
                    let Rect { x, y, width, height } =
                        area.centered(side / 3 + thickness, side / 3 + thickness);
                    let (right, bottom) = (x + width - thickness, y + height - thickness);
                    canvas.line((x, y), (right, bottom), thickness, color);
                    canvas.line((x, bottom), (right, y), thickness, color);
                }
            }
        }
    }

    /// The chance of a mine, as a color and in percent. Only a proved cell shows 0 or 100.
    /// With few colors the figure stands on a white plate, and the tile shows around it.
    pub fn draw_odds(&self, canvas: &mut Canvas, point: Point, chance: f64, in_color: bool) {
        let area = self.area(point).inset(1);
        let color = match chance {
            ..0.5 => SAFE.mix(EVIDENCE, (chance * 510.0) as u8),
            _ => EVIDENCE.mix(MINE, ((chance - 0.5) * 510.0) as u8),
        };
        let percent = if chance <= 0.0 || chance >= 1.0 {
            chance * 100.0
        } else {
            (chance * 100.0).clamp(1.0, 99.0)
        };
        let text = format!("{percent:.0}");
        if in_color {
            canvas.fill(area, color.mix(Color::WHITE, 70).with_alpha(215));
        }
        let fonts = [Font::HEAVY.scaled(2), Font::HEAVY, Font::SMALL, Font::TINY];
        if let Some(font) = fonts
            .iter()
            .find(|font| font.width("100") <= area.width && font.height() <= area.height - 4)
        {
            let place = area.centered(font.width(&text), font.height());
            if !in_color {
                canvas.fill(place.inset(-1), Color::WHITE);
            }
            canvas.text(&text, place.x, place.y, *font, Color::BLACK);
        }
    }
}
