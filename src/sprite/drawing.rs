//! SVG pictures, which are drawn anew for each size and so stay sharp.

use std::fmt;
use std::io::Read;
use std::sync::Arc;

use flate2::read::GzDecoder;
use resvg::tiny_skia::{NonZeroRect, Pixmap, Transform};
use resvg::usvg::{Group, ImageHrefResolver, Node, Options, Tree};

use super::formats::damaged;
use super::{Color, Image, MAX_IMAGE_SIDE, Rect, svg_text};
use crate::problem::{Problem, Result, excerpt};
use crate::text::{self, MIB};

const TEXT_LIMIT: u64 = 8 * MIB;
/// The XML parser takes a frame of the stack for each level.
const MAX_NESTING: i32 = 200;

#[derive(Clone)]
pub struct Drawing {
    tree: Arc<Tree>,
    /// Of the file, to tell whether a drawing that was read again has changed.
    checksum: u32,
    /// From the bottom up. Each fills the whole picture.
    layers: Vec<Layer>,
    /// A character of its text that could not be drawn.
    pub unlettered: Option<char>,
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
        let mut unpacked = Vec::new();
        let bytes = if bytes.starts_with(&[0x1f, 0x8b]) {
            GzDecoder::new(bytes)
                .take(TEXT_LIMIT + 1)
                .read_to_end(&mut unpacked)
                .map_err(damaged)?;
            &unpacked
        } else {
            bytes
        };
        if bytes.len() as u64 > TEXT_LIMIT {
            return Err(
                Problem::new("is over the limit of 8 MiB for an SVG").remedy("export it as a PNG")
            );
        }
        text::decode(bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let xml = Self::xml(bytes)?;
        if nesting(&xml) > MAX_NESTING {
            return Err(Problem::new(format!("nests its elements over {MAX_NESTING} deep")));
        }
        let (xml, unlettered) = svg_text::outlined(xml.trim_start()).map_err(damaged)?;
        let options = Options { image_href_resolver: embedded_images_only(), ..Options::default() };
        let tree = Tree::from_str(&xml, &options).map_err(damaged)?;
        let layers = vec![Layer { id: None, view: tree.size().to_non_zero_rect(0.0, 0.0) }];
        Ok(Self { tree: Arc::new(tree), checksum: crc32fast::hash(bytes), layers, unlettered })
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
                let own =
                    if let Node::Group(it) = node { it.transform() } else { Transform::identity() };
                node.stroke_bounding_box().to_non_zero_rect()?.transform(parents.pre_concat(own))
            });
            let unknown = || Problem::new(format!("draws nothing with the id `{}`", excerpt(id)));
            Ok(Layer { id: Some(id.clone()), view: view.ok_or_else(unknown)? })
        };
        Ok(Self { layers: ids.iter().map(layer).collect::<Result<_>>()?, ..self.clone() })
    }

    /// A part, measured as `size` is.
    pub(super) fn crop(&self, part: Rect) -> Self {
        let (width, height) = self.size();
        self.with_views(|view| {
            let (across, down) = (view.width() / width as f32, view.height() / height as f32);
            let (x, y) = (view.x() + part.x as f32 * across, view.y() + part.y as f32 * down);
            NonZeroRect::from_xywh(x, y, part.width as f32 * across, part.height as f32 * down)
        })
    }

    /// With a margin around each layer that would be distorted at this size.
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

    /// Stretched to the given size.
    pub fn draw(&self, (width, height): (i32, i32)) -> Image {
        let Some(mut pixmap) = Pixmap::new(width as u32, height as u32) else {
            return Image::from_fn(width, height, |_, _| Color::CLEAR);
        };
        for Layer { id, view } in &self.layers {
            let fit =
                Transform::from_scale(width as f32 / view.width(), height as f32 / view.height())
                    .pre_translate(-view.x(), -view.y());
            match id.as_ref().and_then(|id| find(self.tree.root(), id)) {
                Some((node, parents)) => draw_in_place(node, fit.pre_concat(parents), &mut pixmap),
                None => resvg::render(&self.tree, fit, &mut pixmap.as_mut()),
            }
        }
        Image::from_fn(width, height, |x, y| {
            let pixel = pixmap.pixels()[(y * width + x) as usize].demultiply();
            Color::rgb(pixel.red(), pixel.green(), pixel.blue()).with_alpha(pixel.alpha())
        })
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

/// An SVG comes from a stranger, so it may not show other files, nor hold an image of any size.
fn embedded_images_only() -> ImageHrefResolver<'static> {
    let decode = ImageHrefResolver::default_data_resolver();
    ImageHrefResolver {
        resolve_data: Box::new(move |mime, bytes, options| {
            let (width, height) = Image::measure(&bytes).ok()?;
            (width.max(height) <= MAX_IMAGE_SIDE).then(|| decode(mime, bytes, options))?
        }),
        resolve_string: Box::new(|_, _| None),
    }
}

/// How deep the elements nest, judged by their brackets alone.
fn nesting(xml: &str) -> i32 {
    let mut depth = 0;
    let depth_after = |tag: &str| {
        let is_empty = tag.split('>').next().is_some_and(|inside| inside.ends_with('/'));
        match tag.chars().next() {
            Some('/') => depth = (depth - 1).max(0),
            Some('!' | '?') => {}
            _ => depth += i32::from(!is_empty),
        }
        depth
    };
    xml.split('<').skip(1).map(depth_after).max().unwrap_or(0)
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
