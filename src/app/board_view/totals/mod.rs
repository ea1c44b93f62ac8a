//! Totals on the screen: the labels of lines and regions, and the regions themselves. In pixels.

mod gutters;
mod placing;

pub use gutters::Gutters;
pub use placing::CaptionPlace;

use super::hatching::{Hatching, Wash};
use super::{BoardView, CellMark, Figure};
use crate::engine::sprite::{Canvas, Color, Polygon, Rect};
use crate::engine::widgets::Colors;
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{RegionColor, Rulebook, TotalPlace, Vector};
use crate::plugins::skin::SmallPrint;

/// Cells that share an edge are at most this many rows and columns apart, in any usual tiling.
const REACH: i32 = 2;

/// The length of an arrowhead, in cells.
const POINTER: f64 = 0.24;

/// How one total is written.
pub struct Caption {
    pub text: String,
    pub is_dim: bool,
    pub mark: Option<CellMark>,
}

#[derive(Clone, Copy)]
pub struct TotalsView<'a> {
    pub view: BoardView<'a>,
    pub book: &'a Rulebook,
}

impl TotalsView<'_> {
    /// The total that may be written on a pixel.
    pub fn at(self, x: i32, y: i32) -> Option<u32> {
        let is_there = |place: &CaptionPlace| {
            let mut areas = place.areas(self.book.totals.get(place.number).label_extent.0);
            areas.any(|area| area.intersect(place.clip).contains(x, y))
        };
        self.places().into_iter().find(is_there).map(|place| place.number)
    }

    /// Gives each region a tint and a pattern. One without a color also gets a line along each edge at
    /// which it ends. A color is paler on a cell that `has_print`, which must stay readable.
    /// A region without a color gets only its lines, unless it `is_hatched`.
    pub fn draw_regions(
        self,
        canvas: &mut Canvas,
        has_print: impl Fn(Cell) -> bool,
        is_hatched: bool,
    ) {
        if self.book.totals.is_empty() {
            return;
        }
        let thickness = (self.side() / 16).max(1);
        let (mut borders, mut hatching) = (Vec::new(), Hatching::new(self.side()));
        for cell in self.cells_in_sight() {
            let (figure, mut colors) = (self.view.figure(self.book.size().point(cell)), Vec::new());
            for number in self.book.totals.with(cell) {
                match self.book.totals.get(number).place {
                    TotalPlace::Region(_) => {
                        if is_hatched {
                            hatching.draw(canvas, &figure, Wash::Numbered(number));
                        }
                        borders.extend(outer_edges(&figure, &self.mates(cell, number)));
                    }
                    TotalPlace::Colored(color) => colors.push(color),
                    _ => {}
                }
            }
            // Several colors share a cell as upright stripes.
            let (bounds, count) = (figure.bounds(), colors.len() as i32);
            for (place, color) in (0..).zip(colors) {
                let [left, right] =
                    [place, place + 1].map(|edge| bounds.x + bounds.width * edge / count);
                let (stripe, wash) = (
                    Rect { x: left, width: right - left, ..bounds },
                    Wash::Colored(color, has_print(cell)),
                );
                canvas.clipped(stripe, |canvas| hatching.draw(canvas, &figure, wash));
            }
        }
        let halo = 2 * (self.side() / 48).max(1);
        for (thickness, color) in [(thickness + halo, Color::WHITE), (thickness, Color::BLACK)] {
            let centered = |(x, y)| (x - thickness / 2, y - thickness / 2);
            for &[from, to] in &borders {
                canvas.line(centered(from), centered(to), thickness, color);
            }
        }
    }

    pub fn draw_caption(
        self,
        canvas: &mut Canvas,
        place: CaptionPlace,
        caption: Caption,
        colors: Colors,
    ) {
        canvas.clipped(place.clip, |canvas| match self.book.totals.get(place.number).place {
            TotalPlace::Region(_) => self.draw_badge(canvas, place.area, &caption),
            TotalPlace::Colored(color) => {
                self.draw_swatch(canvas, place.area, color, &caption, colors)
            }
            _ => self.draw_beside_line(canvas, place, &caption, colors),
        });
    }

    fn draw_badge(self, canvas: &mut Canvas, area: Rect, caption: &Caption) {
        let (print, ink) =
            (SmallPrint::in_corner_of(self.side()), caption.ink(Color::WHITE, Color::BLACK));
        canvas.fill(area, Color::BLACK);
        let margin =
            if matches!(caption.mark, Some(CellMark::Cited(_))) { 0 } else { 2 + print.stroke() };
        caption.draw_mark(canvas, area.inset(-margin), ink);
        print.draw(canvas, &caption.text, area, ink);
    }

    /// A square of the color, as a covered cell has it, and then the label.
    fn draw_swatch(
        self,
        canvas: &mut Canvas,
        area: Rect,
        color: RegionColor,
        caption: &Caption,
        colors: Colors,
    ) {
        let (plate, ink) =
            (area.inset(self.side() / 32), caption.ink(colors.text_on_window(), colors.window));
        let side = plate.height.min(plate.width / 2);
        let square = Rect { width: side, ..plate }.centered(side, side).inset(side / 8);
        canvas.fill(plate, colors.window);
        let room = Rect { x: plate.x + side, width: plate.width - side, ..plate };
        let is_struck = caption.mark == Some(CellMark::LeftOut);
        caption.draw_mark(canvas, if is_struck { room } else { area }, ink);
        canvas.fill(square, Color::hex(0xc0c0c0));
        Hatching::new(self.side()).draw(canvas, &square.into(), Wash::Colored(color, false));
        canvas.outline(square, (side / 16).max(1), ink);
        fitting(&caption.text, (room.width, self.side() * 2 / 3)).draw(
            canvas,
            &caption.text,
            room,
            ink,
        );
    }

    fn draw_beside_line(
        self,
        canvas: &mut Canvas,
        place: CaptionPlace,
        caption: &Caption,
        colors: Colors,
    ) {
        let ink = caption.ink(colors.text_on_window(), colors.window);
        let numbers: Vec<&str> = caption.text.split(',').collect();
        let is_list = self.book.totals.get(place.number).label_extent.0 > 1;
        for (area, text) in place.areas(numbers.len()).zip(numbers) {
            // The numbers of a list stand on one strip.
            let plate = if is_list || place.pointer.is_some() {
                area
            } else {
                area.inset(self.side() / 32)
            };
            let height = match (is_list, place.pointer) {
                (false, None) => plate.height * 2 / 3,
                _ => self.side() * 7 / 16,
            };
            canvas.fill(plate, colors.window);
            caption.draw_mark(canvas, area, ink);
            let print = if is_list {
                fitting(text, (plate.width - 2, height))
            } else {
                fitting_two(text, (plate.width, height))
            };
            print.draw(canvas, text, plate, ink);
        }
        if let Some(way) = place.pointer {
            self.draw_pointer(
                canvas,
                place.area,
                way.normalize(),
                colors.text_on_window(),
                colors.window,
            );
        }
    }

    /// An arrowhead between a label and its line.
    fn draw_pointer(
        self,
        canvas: &mut Canvas,
        label: Rect,
        way: Vector,
        ink: Color,
        ground: Color,
    ) {
        let (side, base) = (f64::from(self.side()), self.base_of_pointer(label, way));
        let (tip, wing) = (way * (POINTER * side), way.turn_90() * (0.11 * side));
        for (color, grown) in [(ground, 1.5), (ink, 1.0)] {
            let back = base - tip * (grown - 1.0) * 0.3;
            let corners = [back - wing * grown, back + tip * grown, back + wing * grown];
            canvas.fill_polygon(
                &Polygon::new(corners.map(|at| (at.x.round() as i32, at.y.round() as i32))),
                0,
                color,
            );
        }
    }

    fn base_of_pointer(self, label: Rect, way: Vector) -> Vector {
        let (side, Rect { x, y, .. }) = (f64::from(self.side()), label.centered(0, 0));
        let leaves = |extent: i32, along: f64| f64::from(extent) / 2.0 / along.abs().max(0.01);
        let distance = leaves(label.width, way.x).min(leaves(label.height, way.y)).min(0.36 * side);
        Vector::new(x.into(), y.into()) + way * (distance + side / 32.0)
    }

    fn side(self) -> i32 {
        self.view.cell.0.min(self.view.cell.1)
    }

    fn cells_in_sight(self) -> impl Iterator<Item = Cell> {
        self.view.points_in_sight().filter_map(move |point| self.book.board.cell(point))
    }

    /// The other cells of a region that lie near one of its cells.
    fn mates(self, cell: Cell, number: u32) -> Vec<Figure> {
        let Point { x, y } = self.book.size().point(cell);
        let near = Rect::new(x, y, 1, 1).inset(-REACH).points().map(|(x, y)| Point::new(x, y));
        let is_mate =
            |other| other != cell && self.book.totals.with(other).any(|total| total == number);
        let mates = near.filter(|&point| self.book.board.cell(point).is_some_and(is_mate));
        mates.map(|point| self.view.figure(point)).collect()
    }
}

impl Caption {
    fn ink(&self, ink: Color, ground: Color) -> Color {
        match self.mark {
            Some(CellMark::Cited(_)) => Color::BLACK,
            _ if self.is_dim => ink.mix(ground, 160),
            _ => ink,
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas, area: Rect, ink: Color) {
        match self.mark {
            // A frame would leave a small label no room.
            Some(CellMark::Cited(highlight)) => {
                canvas.fill(area, highlight.color());
                canvas.outline(area, 1, Color::BLACK);
            }
            Some(mark) => mark.draw(canvas, &area.into(), ink),
            None => {}
        }
    }
}

fn fitting(text: &str, room: (i32, i32)) -> SmallPrint {
    SmallPrint::fitting(text.chars().count(), room)
}

/// Labels of one digit are no larger than those of two beside them.
fn fitting_two(text: &str, room: (i32, i32)) -> SmallPrint {
    SmallPrint::fitting(text.chars().count().max(2), room)
}

/// The halves of a cell's edges that no mate lies against. Bricks share only half an edge.
fn outer_edges(figure: &Figure, mates: &[Figure]) -> Vec<[(i32, i32); 2]> {
    let middle = |a: (i32, i32), b: (i32, i32)| (a.0.midpoint(b.0), a.1.midpoint(b.1));
    let edges = figure.edges().into_iter();
    let halves = edges.flat_map(|[from, to]| [[from, middle(from, to)], [middle(from, to), to]]);
    let is_outer = |&[from, to]: &[(i32, i32); 2]| {
        let (x, y) = middle(from, to);
        let (dx, dy) = (2 * (to.1 - from.1).signum(), 2 * (from.0 - to.0).signum());
        !mates.iter().any(|mate| mate.contains(x + dx, y + dy) || mate.contains(x - dx, y - dy))
    };
    halves.filter(is_outer).collect()
}
