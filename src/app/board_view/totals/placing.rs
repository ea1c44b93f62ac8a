//! Where each total is written, in pixels.

use std::collections::BTreeSet;

use super::gutters::{self, Band, Gutters, STEP, SWATCH, pixels};
use super::{POINTER, TotalsView};
use crate::engine::sprite::Rect;
use crate::logic::grid::Cell;
use crate::logic::rules::{Slant, Total, TotalPlace, Vector};
use crate::plugins::skin::SmallPrint;

/// In steps along a diagonal, from its end to the places that its label may take.
const DISTANCES: [f64; 5] = [1.25, 2.0, 2.25, 2.75, 3.5];

/// The place of one total's label.
#[derive(Clone, Copy)]
pub struct CaptionPlace {
    pub number: u32,
    /// That of the number which is nearest to the line.
    pub area: Rect,
    /// From each number of a list to the one that is further from the line.
    pub outward: (i32, i32),
    /// The way to its cells, where its place alone does not tell.
    pub pointer: Option<Vector>,
    /// The part of the window to which it keeps as the board scrolls.
    pub clip: Rect,
}

impl CaptionPlace {
    /// The areas of so many numbers, in the order in which they are read.
    pub fn areas(self, numbers: usize) -> impl Iterator<Item = Rect> {
        let (dx, dy) = self.outward;
        let is_before_the_line = (dy, dx) < (0, 0);
        (0..numbers as i32).map(move |at| {
            let steps = if is_before_the_line { numbers as i32 - 1 - at } else { at };
            self.area.moved(dx * steps, dy * steps)
        })
    }
}

impl TotalsView<'_> {
    /// The places of the totals that speak of a cell in sight, and of all that have a color.
    pub fn places(self) -> Vec<CaptionPlace> {
        let totals = &self.book.totals;
        if totals.is_empty() {
            return Vec::new();
        }
        let in_sight: BTreeSet<u32> =
            self.cells_in_sight().flat_map(|cell| totals.with(cell)).collect();
        let (gutters, mut places) = (Gutters::of(self.book), Vec::new());
        for band in gutters::bands(self.book) {
            let numbers = in_sight.range(band.first..band.first + band.totals.len() as u32);
            places.extend(numbers.map(|&number| self.in_band(number, &band)));
        }
        let legend = (0..).zip(gutters::colored(self.book));
        places.extend(legend.map(|(place, number)| self.in_legend(number, place, gutters)));
        let mut taken: Vec<Rect> = places.iter().map(|place| place.area).collect();
        for number in in_sight {
            let place = match totals.get(number).place {
                TotalPlace::Diagonal(slant, _) => {
                    let place = self.past_diagonal(number, slant, &taken, gutters);
                    taken.extend(self.room_of(place));
                    place
                }
                TotalPlace::Line(line) => {
                    self.on_board(number, self.book.design.lines[line as usize].place())
                }
                TotalPlace::Region(_) => self.in_corner(number),
                _ => continue,
            };
            places.push(place);
        }
        places
    }

    /// What a label covers: each of its numbers, and its arrowhead.
    pub fn room_of(self, place: CaptionPlace) -> impl Iterator<Item = Rect> {
        let length = POINTER * f64::from(self.side());
        let pointer = place.pointer.map(Vector::normalize).map(|way| {
            let middle = self.base_of_pointer(place.area, way) + way * (length / 2.0);
            Rect::new(middle.x as i32, middle.y as i32, 0, 0).centered(length as i32, length as i32)
        });
        place.areas(self.book.totals.get(place.number).label_extent.0).chain(pointer)
    }

    fn in_band(self, number: u32, &Band { reach: (near, width), .. }: &Band) -> CaptionPlace {
        let (view, total) = (self.view, self.book.totals.get(number));
        let (first, visible) = (self.area_of(self.ends(total)[0]), view.visible);
        let (area, outward, clip) = if let TotalPlace::Row(_) = total.place {
            let [near, width, step] =
                [near, width, gutters::step_of(total)].map(|room| pixels(room, view.cell.0));
            let (right, height) = (visible.x - near, view.cell.1.min(view.pitch().1));
            let area = Rect::new(right - step, first.centered(0, height).y, step, height);
            (area, (-step, 0), Rect { x: right - width, width, ..visible })
        } else {
            let [near, height, step] =
                [near, width, gutters::step_of(total)].map(|room| pixels(room, view.cell.1));
            let (bottom, width) = (visible.y - near, view.cell.0.min(view.pitch().0));
            let area = Rect::new(first.centered(width, 0).x, bottom - step, width, step);
            (area, (0, -step), Rect { y: bottom - height, height, ..visible })
        };
        CaptionPlace { number, area, outward, pointer: None, clip }
    }

    fn in_legend(self, number: u32, place: i32, gutters: Gutters) -> CaptionPlace {
        let (view, rows) = (self.view, gutters::legend_rows(self.book));
        let (width, height) =
            (pixels(SWATCH, view.cell.0), view.cell.1.min(view.visible.height / rows).max(1));
        let x = view.visible.right()
            + pixels(gutters.legend_start(), view.cell.0)
            + place / rows * width;
        let area = Rect::new(x, view.visible.y + place % rows * height, width, height);
        CaptionPlace { number, area, outward: (0, 0), pointer: None, clip: area }
    }

    /// Those that slant to the left have their label at the top, and the others at the bottom. So they
    /// meet only on the right and in notches, where one steps back behind the other.
    fn past_diagonal(
        self,
        number: u32,
        slant: Slant,
        taken: &[Rect],
        gutters: Gutters,
    ) -> CaptionPlace {
        let (view, total) = (self.view, self.book.totals.get(number));
        let [top, bottom] = self.ends(total).map(|cell| self.middle_of(cell));
        let (across, down) = view.pitch();
        let is_hex = self.book.board.tiling.step_along(Slant::Right).dx == 0;
        let across = f64::from(across) * if is_hex { 0.5 } else { 1.0 };
        let (end, outward) = match slant {
            Slant::Left => (top, Vector::new(across, -f64::from(down))),
            Slant::Right => (bottom, Vector::new(across, f64::from(down))),
        };
        let step = outward * (f64::from(STEP) / 16.0);
        let place_at = |steps: f64| CaptionPlace {
            number,
            area: self.small_area(end + outward * steps),
            outward: (step.x as i32, step.y as i32),
            pointer: Some(-outward),
            clip: gutters.around(view.visible, view.cell),
        };
        let whole = gutters.around(view.whole, view.cell);
        let is_free = |area: Rect| {
            area.intersect(whole) == area
                && taken.iter().all(|other| other.intersect(area).is_empty())
        };
        let mut places = DISTANCES.into_iter().map(place_at);
        places.find(|&place| self.room_of(place).all(is_free)).unwrap_or(place_at(DISTANCES[0]))
    }

    fn on_board(self, number: u32, place: Vector) -> CaptionPlace {
        let (x, y) = self.view.own_place(place);
        let at = Vector::new(x.into(), y.into());
        let ways = self.book.totals.get(number).cells().map(|cell| self.middle_of(cell) - at);
        let pointer = ways.min_by(|one, other| one.length().total_cmp(&other.length()));
        let area = self.small_area(at);
        let (outward, clip) = ((0, -area.height), self.view.visible);
        CaptionPlace {
            number,
            area,
            outward,
            pointer: pointer.filter(|way| way.length() > 0.0),
            clip,
        }
    }

    fn in_corner(self, number: u32) -> CaptionPlace {
        let total = self.book.totals.get(number);
        let rank =
            self.book.totals.badges_on(total.badge).take_while(|&other| other != number).count();
        let way = [(-1, -1), (1, 1), (1, -1), (-1, 1)][rank % 4];
        let print = SmallPrint::in_corner_of(self.side());
        let (width, height) = print.size(total.label_extent.0 * (total.label_extent.1 + 1) - 1);
        let margins = 2 * (print.stroke() + self.side() / 32);
        let nook =
            self.view.figure(self.book.size().point(total.badge)).nook(height + margins, way);
        let width = nook.width.max(width + margins);
        let area = Rect { x: if way.0 > 0 { nook.right() - width } else { nook.x }, width, ..nook };
        CaptionPlace { number, area, outward: (0, 0), pointer: None, clip: self.view.visible }
    }

    /// The area of a label that stands by itself.
    fn small_area(self, middle: Vector) -> Rect {
        let (width, height) = self.view.cell;
        Rect::new(middle.x as i32, middle.y as i32, 0, 0).centered(width * 15 / 16, height / 2)
    }

    /// Its first cell and its last.
    fn ends(self, total: &Total) -> [Cell; 2] {
        [total.cells().next(), total.cells().last()].map(|cell| cell.expect("a total has cells"))
    }

    fn area_of(self, cell: Cell) -> Rect {
        self.view.area(self.book.size().point(cell))
    }

    fn middle_of(self, cell: Cell) -> Vector {
        let Rect { x, y, .. } = self.area_of(cell).centered(0, 0);
        Vector::new(x.into(), y.into())
    }
}
