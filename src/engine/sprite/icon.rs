//! Small drawings that are sharp at any size and take the color of the text around them.

use resvg::tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};

use super::{Color, Image};

const GRID: f32 = 24.0;
const PEN: f32 = 1.8;

/// Each part is an SVG path on a square of 24 by 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon {
    lines: &'static str,
    solid: &'static str,
    patch: (&'static str, Color),
}

impl Icon {
    pub const fn of_lines(lines: &'static str) -> Self {
        Self { lines, solid: "", patch: ("", Color::CLEAR) }
    }

    /// With shapes that are filled with the ink.
    pub const fn with_solid(self, solid: &'static str) -> Self {
        Self { solid, ..self }
    }

    /// With shapes in a color of their own, under the ink.
    pub const fn with_patch(self, shapes: &'static str, color: Color) -> Self {
        Self { patch: (shapes, color), ..self }
    }

    pub const fn without_patch(self) -> Self {
        self.with_patch("", Color::CLEAR)
    }

    pub fn image(self, side: i32, ink: Color) -> Image {
        let side = side.max(1);
        let pen = Stroke {
            width: PEN,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let lines = path(self.lines).and_then(|lines| lines.stroke(&pen, side as f32 / GRID));
        let layer = |cover: Vec<u8>, color: Color| {
            Image::from_fn(side, side, |x, y| color.with_alpha(cover[(y * side + x) as usize]))
        };
        let patch = layer(coverage([path(self.patch.0)], side), self.patch.1);
        layer(coverage([lines, path(self.solid)], side), ink).over(&patch)
    }
}

/// How much of each pixel the shapes cover.
fn coverage(shapes: impl IntoIterator<Item = Option<Path>>, side: i32) -> Vec<u8> {
    let mut mask = Mask::new(side as u32, side as u32).expect("an icon has pixels");
    let zoom = Transform::from_scale(side as f32 / GRID, side as f32 / GRID);
    for shape in shapes.into_iter().flatten() {
        mask.fill_path(&shape, FillRule::Winding, true, zoom);
    }
    mask.data().to_vec()
}

fn path(text: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(text).flatten() {
        match segment {
            Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            Segment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            Segment::ClosePath => path.close(),
        }
    }
    path.finish()
}
