//! Totals on the screen: those of rows and columns beside the board, and regions on it. In pixels.

use std::collections::BTreeSet;

use super::hatching::Hatching;
use super::{BoardView, CellMark, Figure};
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::engine::widgets::Colors;
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{Rulebook, TotalPlace, Totals};
use crate::plugins::skin::SmallPrint;

/// Cells that share an edge are at most this many rows and columns apart, in any usual tiling.
const REACH: i32 = 2;

/// The room for the totals of rows, left of the board, and of columns, above it.
#[derive(Clone, Copy, Debug)]
pub struct Gutters {
    left: bool,
    top: bool,
}

impl Gutters {
    pub fn of(totals: &Totals) -> Self {
        Self { left: totals.has_rows, top: totals.has_columns }
    }

    pub fn size(self, cell: (i32, i32)) -> (i32, i32) {
        (i32::from(self.left) * cell.0 * 3 / 2, i32::from(self.top) * cell.1 * 3 / 2)
    }

    /// What is left of a room for the board itself.
    pub fn inside(self, room: Rect, cell: (i32, i32)) -> Rect {
        let (left, top) = self.size(cell);
        Rect::new(room.x + left, room.y + top, room.width - left, room.height - top)
    }
}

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
    /// The numbers of the totals that count a cell in sight.
    pub fn in_sight(self) -> BTreeSet<u32> {
        if self.book.totals.is_empty() {
            return BTreeSet::new();
        }
        self.cells_in_sight().flat_map(|cell| self.book.totals.with(cell)).collect()
    }

    /// The total that is written on a pixel.
    pub fn at(self, x: i32, y: i32) -> Option<u32> {
        self.in_sight().into_iter().find(|&number| {
            let (area, clip) = self.place(number);
            area.intersect(clip).contains(x, y)
        })
    }

    /// Gives each region a tint and a pattern, and draws a line along each edge at which it ends.
    pub fn draw_regions(self, canvas: &mut Canvas) {
        if self.book.totals.is_empty() {
            return;
        }
        let thickness = (self.side() / 16).max(1);
        let (mut borders, mut hatching) = (Vec::new(), Hatching::new(self.side()));
        for cell in self.cells_in_sight() {
            let figure = self.view.figure(self.book.size().point(cell));
            for number in self.regions_of(cell) {
                hatching.draw(canvas, &figure, number);
                borders.extend(outer_edges(&figure, &self.mates(cell, number)));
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

    /// A region's total has a plate of its own.
    pub fn draw_caption(self, canvas: &mut Canvas, number: u32, caption: Caption, colors: Colors) {
        let (area, clip) = self.place(number);
        let has_plate = self.is_region(number);
        let (ink, ground) = if has_plate {
            (Color::WHITE, Color::BLACK)
        } else {
            (colors.text_on_window(), colors.window)
        };
        let ink = if caption.is_dim { ink.mix(ground, 160) } else { ink };
        let (plate, print) = if has_plate {
            (area, SmallPrint::in_corner_of(self.side()))
        } else {
            let plate = area.inset(self.side() / 32);
            let room = (plate.width, plate.height * 2 / 3);
            (plate, SmallPrint::fitting(caption.text.len().max(2), room))
        };
        canvas.clipped(clip, |canvas| {
            canvas.fill(plate, ground);
            if let Some(mark) = caption.mark {
                let margin = if has_plate { 2 + print.stroke() } else { 0 };
                mark.draw(canvas, &area.inset(-margin).into(), ink);
            }
            print.draw(canvas, &caption.text, plate, ink);
        });
    }

    /// Where a total is written, and the part of the window to which it keeps as the board scrolls.
    fn place(self, number: u32) -> (Rect, Rect) {
        let (view, total) = (self.view, self.book.totals.get(number));
        let first = total.cells().next().expect("a total has cells");
        let figure = view.figure(self.book.size().point(first));
        let (visible, (left, top)) = (view.visible, Gutters::of(&self.book.totals).size(view.cell));
        let (width, height) = (view.cell.0.min(view.pitch().0), view.cell.1.min(view.pitch().1));
        match total.place {
            TotalPlace::Row(_) => {
                let gutter = Rect { x: visible.x - left, width: view.cell.0, ..visible };
                (Rect { y: figure.area.centered(0, height).y, height, ..gutter }, gutter)
            }
            TotalPlace::Column(_) => {
                let gutter = Rect { y: visible.y - top, height: view.cell.1, ..visible };
                (Rect { x: figure.area.centered(width, 0).x, width, ..gutter }, gutter)
            }
            TotalPlace::Region(_) => {
                // Regions of several kinds may begin in one cell.
                let rank = self.regions_of(first).take_while(|&region| region != number).count();
                let way = [(-1, -1), (1, -1), (-1, 1), (1, 1)][rank % 4];
                let print = SmallPrint::in_corner_of(self.side());
                let (width, height) = print.size(total.cells().len().to_string().len());
                let margins = 2 * (print.stroke() + self.side() / 32);
                let nook = figure.nook(height + margins, way);
                (Rect { width: nook.width.max(width + margins), ..nook }, visible)
            }
        }
    }

    fn side(self) -> i32 {
        self.view.cell.0.min(self.view.cell.1)
    }

    fn cells_in_sight(self) -> impl Iterator<Item = Cell> {
        self.view.points_in_sight().filter_map(move |point| self.book.board.cell(point))
    }

    fn is_region(self, number: u32) -> bool {
        matches!(self.book.totals.get(number).place, TotalPlace::Region(_))
    }

    fn regions_of(self, cell: Cell) -> impl Iterator<Item = u32> {
        self.book.totals.with(cell).filter(move |&number| self.is_region(number))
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
