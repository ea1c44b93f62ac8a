//! What drawing an SVG at a size would take, found by the renderer's own steps but without pixels.
//!
//! The unit is about the work of blending one pixel. A pixel that is allocated costs at least two,
//! so the limit bounds memory as well as time.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, Node, Paint, Path, Stroke, filter::Filter};

use super::xml::too_intricate;
use crate::base::problem::{Problem, Result};

/// What a picture of any size may take, what each of its pixels adds, and the most in all.
const BASE_LIMIT: f64 = 64e6;
const LIMIT_PER_PIXEL: f64 = 64.0;
const TOP_LIMIT: f64 = 400e6;
/// The farthest coordinate of a pixel. The rasterizer counts quarters of them in 32 bits.
const FARTHEST: f32 = 1e8;
/// A filter may be this many times the picture's longer side.
const MAX_FILTER_SIDE: f32 = 1000.0;
/// This is far more than can be seen.
const MAX_OCTAVES: i32 = 100;
const NODE_COST: f32 = 200.0;
const POINT_COST: f32 = 50.0;
const DASH_COST: f32 = 500.0;

pub struct CostMeter {
    size: (f32, f32),
    limit: f64,
    pub spent: f64,
}

/// What is being drawn on.
#[derive(Clone, Copy)]
struct DrawTarget {
    transform: Transform,
    area: Rect,
    /// How far a filter's layer may extend, since a filter moves pixels into view.
    reach: Rect,
}

pub fn too_far() -> Problem {
    problem!("svg-far-larger")
}

impl CostMeter {
    pub fn new((width, height): (i32, i32)) -> Self {
        let limit = BASE_LIMIT + LIMIT_PER_PIXEL * f64::from(width) * f64::from(height);
        Self { size: (width as f32, height as f32), limit: limit.min(TOP_LIMIT), spent: 0.0 }
    }

    /// Counts the drawing of these nodes on the picture.
    pub fn add(&mut self, nodes: &[Node], transform: Transform) -> Result<()> {
        let (width, height) = self.size;
        let area = Rect::from_xywh(0.0, 0.0, width, height);
        match area.and_then(|area| Some((area, area.outset(2.0 * width, 2.0 * height)?))) {
            Some((area, reach)) => self.nodes(nodes, DrawTarget { transform, area, reach }),
            None => Ok(()),
        }
    }

    fn spend(&mut self, cost: f32) -> Result<()> {
        self.spent += f64::from(cost);
        if self.spent <= self.limit { Ok(()) } else { Err(too_intricate()) }
    }

    fn nodes(&mut self, nodes: &[Node], surface: DrawTarget) -> Result<()> {
        for node in nodes {
            self.spend(NODE_COST)?;
            match node {
                Node::Group(group) => self.group(group, surface.under(group.transform()))?,
                Node::Path(path) => self.path(path, surface)?,
                // It is decoded each time that it is drawn, even out of sight.
                Node::Image(image) => {
                    let whole = image.size().to_non_zero_rect(0.0, 0.0).to_rect();
                    let shown = surface.shown(whole)?.map_or(0.0, pixels);
                    self.spend(3.0 * pixels(whole) + 10.0 * shown)?;
                }
                Node::Text(_) => {}
            }
        }
        Ok(())
    }

    fn group(&mut self, group: &Group, surface: DrawTarget) -> Result<()> {
        if !group.should_isolate() {
            return self.nodes(group.children(), surface);
        }
        let outer = if group.filters().is_empty() { Some(surface) } else { surface.for_filter() };
        let (Some(outer), Some(bounds)) = (outer, group.layer_bounding_box()) else {
            return Ok(());
        };
        let Some(area) = outer.shown(bounds.to_rect())? else { return Ok(()) };
        let layer = DrawTarget { area, ..outer };
        self.spend(2.0 * pixels(area) + 2.0 * pixels(area).min(pixels(surface.area)))?;
        self.nodes(group.children(), layer)?;
        for filter in group.filters() {
            self.filter(filter, layer)?;
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.spend(3.0 * pixels(area))?;
            self.clip_shapes(clip.root(), layer.under(clip.transform()))?;
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.spend(4.0 * pixels(area))?;
            self.nodes(mask.root().children(), layer)?;
        }
        Ok(())
    }

    /// Within a clip, each further clip takes a whole layer, however small its shapes are.
    fn clip_shapes(&mut self, parent: &Group, layer: DrawTarget) -> Result<()> {
        for node in parent.children() {
            let Node::Group(group) = node else {
                self.nodes(std::slice::from_ref(node), layer)?;
                continue;
            };
            let layer = layer.under(group.transform());
            self.clip_shapes(group, layer)?;
            for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
                self.spend(NODE_COST + 5.0 * pixels(layer.area))?;
                self.clip_shapes(clip.root(), layer.under(clip.transform()))?;
            }
        }
        Ok(())
    }

    fn filter(&mut self, filter: &Filter, layer: DrawTarget) -> Result<()> {
        let (across, down) = layer.transform.get_scale();
        let side = (filter.region.width * across).max(filter.region.height * down);
        if side > MAX_FILTER_SIDE * self.size.0.max(self.size.1) {
            return Err(too_far());
        }
        for (step, region) in filter.nodes().iter().zip(filter.subregions()) {
            let per_pixel = match &step.primitive {
                Primitive::Turbulence(noise) if noise.num_octaves > MAX_OCTAVES => {
                    return Err(problem!("svg-octaves", most = MAX_OCTAVES));
                }
                Primitive::Turbulence(noise) => 6.0 * noise.num_octaves.max(1) as f32,
                Primitive::ConvolveMatrix(matrix) => 2.0 + matrix.kernel.len() as f32,
                Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => 12.0,
                Primitive::GaussianBlur(_) | Primitive::Morphology(_) => 4.0,
                Primitive::DropShadow(_) => 10.0,
                Primitive::Image(root) => {
                    let corner = Transform::from_translate(region.x, region.y);
                    let target = DrawTarget { reach: layer.area, ..layer.under(corner) };
                    self.nodes(root.children(), target)?;
                    2.0
                }
                _ => 2.0,
            };
            self.spend(NODE_COST + (per_pixel + step.inputs.len() as f32) * pixels(layer.area))?;
        }
        Ok(())
    }

    fn path(&mut self, path: &Path, surface: DrawTarget) -> Result<()> {
        if !path.is_visible() {
            return Ok(());
        }
        let bounds = path.stroke_bounding_box().unwrap_or(path.data().bounds());
        let shown = surface.shown(bounds)?;
        let paints = [path.fill().map(|fill| fill.paint()), path.stroke().map(Stroke::paint)];
        for paint in paints.into_iter().flatten() {
            self.paint(paint, shown.map_or(0.0, pixels), surface)?;
        }
        let points = path.data().points();
        let lengths = points.array_windows().map(|[from, to]| from.distance(*to));
        let dashes = path.stroke().and_then(Stroke::dasharray).map_or(0.0, |dashes| {
            lengths.clone().sum::<f32>() * dashes.len() as f32 / dashes.iter().sum::<f32>()
        });
        let outlines = if path.stroke().is_some() { 4.0 } else { 1.0 };
        self.spend(outlines * POINT_COST * points.len() as f32 + DASH_COST * dashes)?;

        let Some(shown) = shown else { return Ok(()) };
        let (across, down) = surface.transform.get_scale();
        let in_sight = |length: f32| (length * across.max(down)).min(shown.height());
        let width = path.stroke().map_or(0.0, |stroke| in_sight(stroke.width().get()));
        let edges = lengths.map(in_sight).sum::<f32>() + width * (dashes + points.len() as f32);
        // The edges that cross one row are kept in order by swapping neighbors.
        let in_a_row = edges / shown.height().max(1.0);
        self.spend(outlines * (8.0 * edges + in_a_row * in_a_row / 8.0))
    }

    fn paint(&mut self, paint: &Paint, covered: f32, surface: DrawTarget) -> Result<()> {
        let stops = match paint {
            Paint::Color(_) => return self.spend(covered / 2.0),
            Paint::LinearGradient(gradient) => gradient.stops().len() as f32,
            Paint::RadialGradient(gradient) => gradient.stops().len() as f32,
            // Its whole tile is drawn, however little of it shows.
            Paint::Pattern(pattern) => {
                let (across, down) = surface.under(pattern.transform()).transform.get_scale();
                let (width, height) = (pattern.rect().width(), pattern.rect().height());
                let area = Rect::from_xywh(0.0, 0.0, width * across, height * down);
                let area = area.and_then(|area| area.outset(1.0, 1.0)).ok_or_else(too_far)?;
                self.spend(NODE_COST + 2.0 * pixels(area) + 10.0 * covered)?;
                let tile =
                    DrawTarget { transform: Transform::from_scale(across, down), area, ..surface };
                return self.nodes(pattern.root().children(), tile);
            }
        };
        self.spend(POINT_COST * stops + (2.0 + stops / 4.0) * covered)
    }
}

impl DrawTarget {
    fn under(self, transform: Transform) -> Self {
        Self { transform: self.transform.pre_concat(transform), ..self }
    }

    /// A filter works on all that is within reach, before that is turned or slanted.
    fn for_filter(self) -> Option<Self> {
        let Transform { sx, ky, kx, sy, .. } = self.transform;
        let (across, down) = (sx.hypot(ky), kx.hypot(sy));
        let turn = Transform::from_row(sx / across, ky / across, kx / down, sy / down, 0.0, 0.0);
        let back = turn.invert()?;
        let reach = self.reach.transform(back)?;
        Some(Self { transform: back.pre_concat(self.transform), area: reach, reach })
    }

    /// The pixels that something within these bounds can touch.
    fn shown(self, bounds: Rect) -> Result<Option<Rect>> {
        let is_near = |placed: &Rect| {
            let sides = [placed.left(), placed.top(), placed.right(), placed.bottom()];
            sides.iter().all(|side| side.abs() <= FARTHEST)
        };
        let placed = bounds.transform(self.transform).filter(is_near).ok_or_else(too_far)?;
        Ok(placed.outset(2.0, 2.0).and_then(|placed| placed.intersect(&self.area)))
    }
}

fn pixels(area: Rect) -> f32 {
    area.width() * area.height()
}
