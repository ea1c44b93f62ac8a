//! The globals that describe sets of cells: `shape`, `radius`, `sides`, `rays`, `lines`, `rows`
//! and `columns`.

use mlua::{UserData, Value};
use rustc_hash::FxHashMap;

use crate::base::problem::{Problem, Result};
use crate::engine::lua::{Callback, Fields, Sandbox};
use crate::logic::grid::Offset;
use crate::logic::rules::{Board, Placements, Shape};

const LARGEST_PICTURE: usize = 31;
const LARGEST_RADIUS: i64 = 15;
const LONGEST_LINE: i64 = 1000;
const MOST_SHAPES: usize = 16_384;

/// It owns nothing on the heap, where the script's memory limit would not see it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ShapeValue {
    Picture(ShapeGrid),
    Radius(u32),
    Sides,
    Rays,
    Lines(u32),
    Rows,
    Columns,
}

impl UserData for ShapeValue {}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct ShapeGrid {
    /// A bit for each member.
    rows: [u32; LARGEST_PICTURE],
    origin: Option<Offset>,
}

pub fn define(sandbox: &Sandbox) -> Result<()> {
    let up_to = |name: &str, most: i64, count: i64| match count {
        1.. if count <= most => Ok(count as u32),
        _ => Err(problem!("shape-count", name, count, most)),
    };
    sandbox.define("shape", |_, text: String| Ok(ShapeValue::Picture(ShapeGrid::parse(&text)?)))?;
    sandbox.define("radius", move |_, n| {
        Ok(ShapeValue::Radius(up_to("radius", LARGEST_RADIUS, n)?))
    })?;
    sandbox.define("lines", move |_, n| Ok(ShapeValue::Lines(up_to("lines", LONGEST_LINE, n)?)))?;
    sandbox.define("sides", |_, ()| Ok(ShapeValue::Sides))?;
    sandbox.define("rays", |_, ()| Ok(ShapeValue::Rays))?;
    sandbox.define("rows", |_, ()| Ok(ShapeValue::Rows))?;
    sandbox.define("columns", |_, ()| Ok(ShapeValue::Columns))
}

/// A key whose value is cells around a cell.
pub fn around(fields: &Fields, key: &str) -> Result<Option<Shape>> {
    if let Some(ShapeValue::Picture(ShapeGrid { origin: None, .. })) = figure(&fields.value(key)) {
        return Err(fields.problem(key, phrase!("shape-without-center", key)));
    }
    fields.get(key, phrase!("a-shape"), |value| figure(value)?.around_a_cell())
}

/// The value of `neighbors`, and the table that has it.
#[derive(Clone)]
pub enum Neighbors {
    Everywhere(Shape, Fields),
    PerCell(Callback),
}

impl Neighbors {
    pub fn read(fields: &Fields) -> Result<Option<Self>> {
        if fields.value("neighbors").is_function() {
            return Ok(fields.function("neighbors")?.map(Self::PerCell));
        }
        Ok(around(fields, "neighbors")?.map(|shape| Self::Everywhere(shape, fields.clone())))
    }

    pub fn on(&self, board: &Board) -> Result<Shape> {
        let function = match self {
            Self::Everywhere(shape, _) => return Ok(shape.clone()),
            Self::PerCell(function) => function,
        };
        let size = board.size;
        let (mut shapes, mut of_cell) = (Vec::new(), vec![0; size.area()]);
        let mut numbers = FxHashMap::default();
        for cell in board.cells() {
            let at = size.point(cell);
            let value = function.call((at.x, at.y, size.width(), size.height()))?;
            let wrong = || function.wrong_return(&value, phrase!("a-centered-shape"));
            let figure = figure(&value).ok_or_else(wrong)?;
            of_cell[cell] = *numbers.entry(figure).or_insert(shapes.len() as u32);
            if numbers.len() > shapes.len() {
                shapes.push(figure.around_a_cell().ok_or_else(wrong)?);
            }
            if shapes.len() > MOST_SHAPES {
                return Err(self.locate(problem!("too-many-shapes", most = MOST_SHAPES)));
            }
        }
        Ok(Shape::PerCell { shapes, of_cell })
    }

    /// Places a problem that has no place yet at this key.
    pub fn locate(&self, problem: Problem) -> Problem {
        match self {
            Self::Everywhere(_, fields) => fields.locate(Some("neighbors"), problem),
            Self::PerCell(function) => function.locate(problem),
        }
    }
}

/// A key whose value is groups all over the board.
pub fn placements(fields: &Fields, key: &str) -> Result<Option<Placements>> {
    fields.get(key, phrase!("a-placement"), placements_in)
}

pub fn placements_in(value: &Value) -> Option<Placements> {
    match figure(value)? {
        ShapeValue::Picture(picture) => Some(Placements::Of(picture.seen_from(Offset::ZERO))),
        ShapeValue::Lines(length) => Some(Placements::Lines(length)),
        ShapeValue::Rows => Some(Placements::Rows),
        ShapeValue::Columns => Some(Placements::Columns),
        ShapeValue::Radius(_) | ShapeValue::Sides | ShapeValue::Rays => None,
    }
}

fn figure(value: &Value) -> Option<ShapeValue> {
    value.as_userdata()?.borrow::<ShapeValue>().ok().map(|figure| *figure)
}

impl ShapeValue {
    fn around_a_cell(self) -> Option<Shape> {
        match self {
            ShapeValue::Picture(picture) => Some(picture.seen_from(picture.origin?)),
            ShapeValue::Radius(radius) => Some(Shape::Radius(radius)),
            ShapeValue::Sides => Some(Shape::Sides),
            ShapeValue::Rays => Some(Shape::Rays),
            ShapeValue::Lines(_) | ShapeValue::Rows | ShapeValue::Columns => None,
        }
    }
}

impl ShapeGrid {
    fn parse(text: &str) -> Result<Self> {
        let mut picture = Self::default();
        let mut width = None;
        for (y, row) in text.lines().filter(|row| !row.trim().is_empty()).enumerate() {
            let marks = row.chars().filter(|mark| !mark.is_whitespace());
            for (x, mark) in marks.clone().enumerate() {
                picture.mark(x, y, mark)?;
            }
            if *width.get_or_insert(marks.clone().count()) != marks.count() {
                return Err(problem!("shape-row", row = y + 1));
            }
        }
        if picture.rows.iter().all(|&row| row == 0) {
            return Err(problem!("shape-empty"));
        }
        Ok(picture)
    }

    fn mark(&mut self, x: usize, y: usize, mark: char) -> Result<()> {
        if x.max(y) >= LARGEST_PICTURE {
            return Err(problem!("shape-side", side = LARGEST_PICTURE));
        }
        match mark {
            '.' => {}
            '#' => self.rows[y] |= 1 << x,
            '@' if self.origin.is_none() => self.origin = Some(Offset::new(x as i32, y as i32)),
            '@' => return Err(problem!("second-center")),
            _ => return Err(problem!("shape-mark", mark)),
        }
        Ok(())
    }

    fn seen_from(&self, origin: Offset) -> Shape {
        let members = (0..).zip(self.rows).flat_map(|(y, row)| {
            let columns = (0..LARGEST_PICTURE as i32).filter(move |x| row >> x & 1 == 1);
            columns.map(move |x| Offset::new(x - origin.dx, y - origin.dy))
        });
        Shape::Offsets(members.collect())
    }
}
