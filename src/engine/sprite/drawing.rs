//! SVG pictures, which are drawn anew for each size and so stay sharp.

use std::fmt;
use std::sync::Arc;

use resvg::tiny_skia::{NonZeroRect, Pixmap, Transform};
use resvg::usvg::{Group, Node, Tree};

use super::svg::{self, cost::CostMeter};
use super::{Color, Image, MAX_IMAGE_SIDE, Rect};
use crate::base::problem::{Result, excerpt, unless_panic};

/// A drawing is refused unless it can be drawn with this as its longer side.
const LEAST_SIDE: i32 = 64;

#[derive(Clone)]
pub struct Drawing {
    tree: Arc<Tree>,
    /// The file's checksum, which tells whether a drawing that was read again has changed.
    checksum: u32,
    /// The layers from the bottom up. Each fills the whole picture.
    layers: Vec<Layer>,
    /// A character of its text that could not be drawn.
    pub unlettered: Option<char>,
    /// What making it and drawing it once take, in the units of `svg::cost`.
    pub(super) work: f64,
}

#[derive(Clone, Debug, PartialEq)]
struct Layer {
    /// The one element to show, or else all.
    id: Option<String>,
    view: NonZeroRect,
}

impl Drawing {
    /// The XML of an `.svg` file, or of a compressed `.svgz`.
    pub fn xml(bytes: &[u8]) -> Result<String> {
        svg::decode(bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let undrawable = || problem!("undrawable");
        let svg::Parsed { tree, unlettered, work } =
            unless_panic(|| svg::parse(bytes)).ok_or_else(undrawable)??;
        let layers = vec![Layer { id: None, view: tree.size().to_non_zero_rect(0.0, 0.0) }];
        let checksum = crc32fast::hash(bytes);
        let whole = Self { tree: Arc::new(tree), checksum, layers, unlettered, work }.checked()?;
        whole.render(whole.least_size()).ok_or_else(undrawable)?;
        Ok(Self { work: work + whole.work, ..whole })
    }

    fn checked(self) -> Result<Self> {
        Ok(Self { work: self.cost(self.least_size())?, ..self })
    }

    fn least_size(&self) -> (i32, i32) {
        Image::contained(self.size(), (LEAST_SIDE, LEAST_SIDE))
    }

    /// The size that the file gives it, within the limit for any image.
    pub fn size(&self) -> (i32, i32) {
        let view = self.layers[0].view;
        let shrink = (MAX_IMAGE_SIDE as f32 / view.width().max(view.height())).min(1.0);
        let side = |length: f32| ((length * shrink).round() as i32).max(1);
        (side(view.width()), side(view.height()))
    }

    /// The elements with these ids, one over the other, each enlarged to fill the picture.
    pub fn elements(&self, ids: &[String]) -> Result<Self> {
        let layer = |id: &String| {
            let view = find(self.tree.root(), id).and_then(|(node, parents)| {
                let transform = match node {
                    Node::Group(group) => parents.pre_concat(group.transform()),
                    _ => parents,
                };
                node.stroke_bounding_box()?.to_non_zero_rect()?.transform(transform)
            });
            let unknown = || problem!("no-such-id", id = excerpt(id));
            Ok(Layer { id: Some(id.clone()), view: view.ok_or_else(unknown)? })
        };
        Self { layers: ids.iter().map(layer).collect::<Result<_>>()?, ..self.clone() }.checked()
    }

    /// A part, measured as `size` is.
    pub(super) fn crop(&self, part: Rect) -> Result<Self> {
        let (width, height) = self.size();
        self.with_views(|view| {
            let (across, down) = (view.width() / width as f32, view.height() / height as f32);
            let (x, y) = (view.x() + part.x as f32 * across, view.y() + part.y as f32 * down);
            NonZeroRect::from_xywh(x, y, part.width as f32 * across, part.height as f32 * down)
        })
        .checked()
    }

    /// The drawing with a margin around each layer that would be distorted at this size.
    pub fn framed(&self, (width, height): (i32, i32)) -> Self {
        let shape = width as f32 / height as f32;
        self.with_views(|view| {
            let wide = view.width().max(view.height() * shape);
            let tall = wide / shape;
            let (x, y) = (wide - view.width(), tall - view.height());
            NonZeroRect::from_xywh(view.x() - x / 2.0, view.y() - y / 2.0, wide, tall)
                .filter(|_| (x / wide).max(y / tall) > Image::TOLERATED_STRETCH)
        })
    }

    fn with_views(&self, change: impl Fn(NonZeroRect) -> Option<NonZeroRect>) -> Self {
        let mut changed = self.clone();
        for layer in &mut changed.layers {
            layer.view = change(layer.view).unwrap_or(layer.view);
        }
        changed
    }

    /// Draws it stretched to a size. Where that would take too long, it is drawn smaller and enlarged.
    pub fn draw(&self, size: (i32, i32)) -> Image {
        let halved = |&(width, height): &(i32, i32)| {
            (width.max(height) > 1).then_some(((width + 1) / 2, (height + 1) / 2))
        };
        let sizes = std::iter::successors(Some(size), halved);
        let drawn =
            sizes.filter(|&size| self.cost(size).is_ok()).find_map(|size| self.render(size));
        drawn.map_or_else(|| Image::clear(size), |image| image.scaled(size))
    }

    fn cost(&self, size: (i32, i32)) -> Result<f64> {
        let mut meter = CostMeter::new(size);
        for layer in &self.layers {
            match self.placed(layer, size) {
                (Some(node), transform) => meter.add(std::slice::from_ref(node), transform)?,
                (None, transform) => meter.add(self.tree.root().children(), transform)?,
            }
        }
        Ok(meter.spent)
    }

    fn render(&self, (width, height): (i32, i32)) -> Option<Image> {
        let mut pixmap = Pixmap::new(width as u32, height as u32)?;
        for layer in &self.layers {
            unless_panic(|| match self.placed(layer, (width, height)) {
                (Some(node), transform) => draw_in_place(node, transform, &mut pixmap),
                (None, transform) => resvg::render(&self.tree, transform, &mut pixmap.as_mut()),
            })?;
        }
        Some(Image::from_fn(width, height, |x, y| {
            let pixel = pixmap.pixels()[(y * width + x) as usize].demultiply();
            Color::rgb(pixel.red(), pixel.green(), pixel.blue()).with_alpha(pixel.alpha())
        }))
    }

    /// A layer's element, unless it shows all, and the transform that makes it fill a size.
    fn placed(&self, layer: &Layer, (width, height): (i32, i32)) -> (Option<&Node>, Transform) {
        let Layer { id, view } = layer;
        let fit = Transform::from_scale(width as f32 / view.width(), height as f32 / view.height())
            .pre_translate(-view.x(), -view.y());
        match id.as_ref().and_then(|id| find(self.tree.root(), id)) {
            Some((node, parents)) => (Some(node), fit.pre_concat(parents)),
            None => (None, fit),
        }
    }
}

/// An element and the transforms of all its parents. The library's own absolute transforms and
/// boxes are wrong wherever a `<use>` has a transform.
fn find<'a>(group: &'a Group, id: &str) -> Option<(&'a Node, Transform)> {
    let (node, parents) = group.children().iter().find_map(|node| match node {
        _ if node.id() == id && !id.is_empty() => Some((node, Transform::identity())),
        Node::Group(inner) => find(inner, id),
        _ => None,
    })?;
    Some((node, group.transform().pre_concat(parents)))
}

/// `render_node` moves a node to the origin, which this undoes.
fn draw_in_place(node: &Node, transform: Transform, pixmap: &mut Pixmap) {
    let Some(bounds) = node.abs_layer_bounding_box() else { return };
    resvg::render_node(node, transform.pre_translate(bounds.x(), bounds.y()), &mut pixmap.as_mut());
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        self.checksum == other.checksum && self.layers == other.layers
    }
}

impl Eq for Drawing {}

impl fmt::Debug for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Drawing").field(&self.checksum).field(&self.layers).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_element_that_borrows_its_ground_from_another_fills_the_picture() {
        let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99'>
            <rect id='ground' width='8' height='8' fill='red'/>
            <g transform='scale(2)'><g id='tile' transform='translate(5 5)'>
              <use href='#ground' transform='translate(20 10)'/>
              <rect x='24' y='10' width='4' height='8' fill='blue'/>
            </g></g></svg>";
        let tile = Drawing::parse(svg.as_bytes()).unwrap().elements(&["tile".into()]).unwrap();
        let halves = Image::from_fn(4, 4, |x, _| Color::hex(if x < 2 { 0xff0000 } else { 0xff }));
        assert_eq!((tile.size(), tile.draw((4, 4))), ((16, 16), halves));
    }
}
