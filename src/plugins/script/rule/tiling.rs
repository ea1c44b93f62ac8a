//! The keys `tiling` and `wrap`, and the mesh that a `tiling` function describes.

use std::sync::Arc;

use mlua::Value;

use crate::base::problem::{Problem, Result};
use crate::engine::lua::{Callback, Fields, describe, number, pair};
use crate::logic::grid::{Point, Size};
use crate::logic::rules::{Mesh, Outline, Tiling, Vector, Wrap};

const MOST_CORNERS: usize = 64;

/// The value of `tiling`.
pub enum Tiler {
    Named(Tiling),
    Function(Callback),
}

pub fn read_wrap(fields: &Fields) -> Result<Option<Wrap>> {
    if fields.value("wrap").is_string() {
        let (x, y) = (Wrap { x: true, y: false }, Wrap { x: false, y: true });
        return fields.choice("wrap", &[("x", x), ("y", y)]);
    }
    let both = fields.get("wrap", phrase!("a-wrap"), Value::as_boolean)?;
    Ok(both.map(|both| Wrap { x: both, y: both }))
}

impl Tiler {
    pub fn read(fields: &Fields) -> Result<Option<Self>> {
        if fields.value("tiling").is_function() {
            return Ok(fields.function("tiling")?.map(Self::Function));
        }
        fields.get("tiling", phrase!("a-tiling"), |value| value.as_string().map(drop))?;
        let is_hex = fields.choice("tiling", &[("square", false), ("hex", true)])?;
        Ok(is_hex.map(|is_hex| Self::Named(if is_hex { Tiling::Hex } else { Tiling::Square })))
    }

    pub fn lay(&self, size: Size, wrap: Wrap) -> Result<Tiling> {
        match self {
            Self::Named(tiling) => Ok(tiling.clone()),
            Self::Function(function) => {
                let mesh = TilingFunction { function, size }.mesh(wrap);
                Ok(Tiling::Polygons(Arc::new(mesh.map_err(|problem| function.locate(problem))?)))
            }
        }
    }
}

/// Asks a `tiling` function about one board.
struct TilingFunction<'a> {
    function: &'a Callback,
    size: Size,
}

impl TilingFunction<'_> {
    fn mesh(&self, wrap: Wrap) -> Result<Mesh> {
        let size = self.size;
        if size.area() > Mesh::MOST_CELLS {
            return Err(problem!("polygons-too-many", size, most = Mesh::MOST_CELLS));
        }
        let outlines = size.cells().map(|cell| self.outline(size.point(cell)));
        let outlines = outlines.collect::<Result<Vec<_>>>()?;
        let period = |wraps: bool, lap| if wraps { self.period(&outlines, lap) } else { Ok(None) };
        let across = period(wrap.x, Point::new(size.width() as i32, 0))?;
        let down = period(wrap.y, Point::new(0, size.height() as i32))?;
        Mesh::new(size, &outlines, [across, down])
    }

    /// The step from the board to its copy one `lap` further on. A tiling that goes around in a
    /// ring comes back to where it began, and has none: its ends touch already.
    fn period(&self, outlines: &[Option<Outline>], lap: Point) -> Result<Option<Vector>> {
        let size = self.size;
        let refusal = || problem!("tiling-wrap", size);
        let mut period: Option<(Vector, f64)> = None;
        for (cell, outline) in size.cells().zip(outlines) {
            let Point { x, y } = size.point(cell);
            let is_at_the_seam = if lap.x > 0 { x < 2 } else { y < 2 };
            let Some(outline) = outline.as_ref().filter(|_| is_at_the_seam) else { continue };
            let beyond = Point::new(x + lap.x, y + lap.y);
            let past_edge = || refusal().remedy(phrase!("tile-past-edge", beyond));
            let copy = self.outline(beyond)?.ok_or_else(past_edge)?;
            let agrees = |&step: &Vector| {
                let &mut (first, slack) = period.get_or_insert((step, outline.clearance / 100.0));
                (step - first).length() < slack
            };
            let remedy =
                if lap.x > 0 { phrase!("repeating-width") } else { phrase!("repeating-height") };
            outline.step_to(&copy).filter(agrees).ok_or_else(|| refusal().remedy(remedy))?;
        }
        Ok(period.filter(|&(step, slack)| step.length() > slack).map(|(step, _)| step))
    }

    fn outline(&self, at: Point) -> Result<Option<Outline>> {
        let list = match self.function.call((at.x, at.y, self.size.width(), self.size.height()))? {
            Value::Nil | Value::Boolean(false) => return Ok(None),
            Value::Table(list) => list,
            other => return Err(self.function.wrong_return(&other, phrase!("corners-or-nil"))),
        };
        let faulty = |problem: Problem| Problem {
            cause: phrase!("cell-at", at, cause = problem.cause),
            ..problem
        };
        if !(3..=MOST_CORNERS).contains(&list.raw_len()) {
            let problem = problem!("corner-count", corners = list.raw_len(), most = MOST_CORNERS);
            return Err(faulty(problem));
        }
        let corners = (1..=list.raw_len()).map(|place| {
            let value = list.raw_get(place)?;
            corner(&value)
                .ok_or_else(|| faulty(problem!("not-a-corner", value = describe(&value), place)))
        });
        Outline::new(corners.collect::<Result<_>>()?).map(Some).map_err(faulty)
    }
}

fn corner(value: &Value) -> Option<Vector> {
    let (x, y) = pair(value, number)?;
    (x.is_finite() && y.is_finite()).then(|| Vector::new(x, y))
}
