//! The globals that describe sets of cells: `shape`, `radius`, `sides`, `rays` and `lines`. A list of
//! offsets is a shape too.

use mlua::{Either, FromLua, Lua, Table, UserData, Value};
use rustc_hash::FxHashMap;

use super::totals;
use crate::base::problem::{Problem, Result};
use crate::engine::lua::{Callback, Fields, Sandbox, pair, whole};
use crate::logic::grid::Offset;
use crate::logic::rules::{Board, Placements, Shape};

const LARGEST_PICTURE: usize = 31;
const LARGEST_RADIUS: i64 = 15;
const LONGEST_LINE: i64 = 1000;
const MOST_SHAPES: usize = 16_384;
/// Ten times as far as across the largest board.
const FARTHEST_OFFSET: i64 = 10_000;
const MOST_OFFSETS: usize = 4096;
/// In all the lists that a `neighbors` function gives for one board.
const MOST_OFFSETS_IN_ALL: usize = 16_000_000;

/// It owns nothing on the heap, where the script's memory limit would not see it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ShapeValue {
    Picture(ShapeGrid),
    Radius(u32),
    Sides,
    Rays,
    Lines(u32),
}

/// What a script has given where a shape is wanted.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Figure {
    Made(ShapeValue),
    Listed(Vec<Offset>),
}

impl UserData for ShapeValue {}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct ShapeGrid {
    /// A bit for each member.
    rows: [u32; LARGEST_PICTURE],
    origin: Option<Offset>,
}

enum ShapeArgument {
    Picture(String),
    Offsets(Table),
}

impl FromLua for ShapeArgument {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match value {
            Value::Table(list) => Ok(Self::Offsets(list)),
            other => String::from_lua(other, lua).map(Self::Picture),
        }
    }
}

pub fn define(sandbox: &Sandbox) -> Result<()> {
    let up_to = |name: &str, most: i64, count: i64| match count {
        1.. if count <= most => Ok(count as u32),
        _ => Err(problem!("shape-count", name, count, most)),
    };
    sandbox.define("shape", |_, given: ShapeArgument| match given {
        ShapeArgument::Picture(text) => {
            Ok(Either::Left(ShapeValue::Picture(ShapeGrid::parse(&text)?)))
        }
        ShapeArgument::Offsets(list) => Ok(Either::Right(list)),
    })?;
    sandbox.define("radius", move |_, n| {
        Ok(ShapeValue::Radius(up_to("radius", LARGEST_RADIUS, n)?))
    })?;
    sandbox.define("lines", move |_, n| Ok(ShapeValue::Lines(up_to("lines", LONGEST_LINE, n)?)))?;
    sandbox.define("sides", |_, ()| Ok(ShapeValue::Sides))?;
    sandbox.define("rays", |_, ()| Ok(ShapeValue::Rays))
}

/// A key whose value is cells around a cell.
pub fn around(fields: &Fields, key: &str) -> Result<Option<Shape>> {
    if let Some(Figure::Made(ShapeValue::Picture(ShapeGrid { origin: None, .. }))) =
        figure(&fields.value(key))
    {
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
        let (mut numbers, mut offsets) = (FxHashMap::default(), 0);
        for cell in board.cells() {
            let at = size.point(cell);
            let value = function.call((at.x, at.y, size.width(), size.height()))?;
            let wrong = || function.wrong_return(&value, phrase!("a-centered-shape"));
            let figure = figure(&value).ok_or_else(wrong)?;
            offsets += value.as_table().map_or(0, Table::raw_len);
            if offsets > MOST_OFFSETS_IN_ALL {
                let members = offsets / (cell.index() + 1);
                return Err(self.locate(problem!("shape-too-large", members, size)));
            }
            of_cell[cell] = match numbers.get(&figure) {
                Some(&known) => known,
                None => {
                    shapes.push(figure.clone().around_a_cell().ok_or_else(wrong)?);
                    *numbers.entry(figure).or_insert(shapes.len() as u32 - 1)
                }
            };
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

fn placements_in(value: &Value) -> Option<Placements> {
    match figure(value) {
        Some(Figure::Listed(offsets)) => Some(Placements::Of(Shape::Offsets(offsets))),
        Some(Figure::Made(ShapeValue::Picture(picture))) => {
            Some(Placements::Of(picture.seen_from(Offset::ZERO)))
        }
        Some(Figure::Made(ShapeValue::Lines(length))) => Some(Placements::Lines(length)),
        _ => totals::bare_lines(value).map(Placements::Whole),
    }
}

fn figure(value: &Value) -> Option<Figure> {
    let Value::Table(list) = value else {
        return value.as_userdata()?.borrow::<ShapeValue>().ok().map(|made| Figure::Made(*made));
    };
    let length = list.pairs::<Value, Value>().take(MOST_OFFSETS + 1).count();
    let along =
        |value: &Value| whole(value).filter(|along| along.unsigned_abs() <= FARTHEST_OFFSET as u64);
    let offset = |place| {
        let (dx, dy) = pair(&list.raw_get(place).ok()?, along)?;
        Some(Offset::new(dx as i32, dy as i32))
    };
    (length <= MOST_OFFSETS)
        .then(|| (1..=length).map(offset).collect::<Option<_>>())?
        .map(Figure::Listed)
}

impl Figure {
    fn around_a_cell(self) -> Option<Shape> {
        match self {
            Self::Listed(offsets) => Some(Shape::Offsets(offsets)),
            Self::Made(ShapeValue::Picture(picture)) => Some(picture.seen_from(picture.origin?)),
            Self::Made(ShapeValue::Radius(radius)) => Some(Shape::Radius(radius)),
            Self::Made(ShapeValue::Sides) => Some(Shape::Sides),
            Self::Made(ShapeValue::Rays) => Some(Shape::Rays),
            Self::Made(ShapeValue::Lines(_)) => None,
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
