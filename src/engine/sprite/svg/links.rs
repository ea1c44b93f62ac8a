//! How large and how deep an SVG is with its links followed.
//!
//! The library visits a `use`, mask, clip, pattern, filter or marker anew for each link to it, and a
//! marker for each corner of a path. This walk takes the same ways, and stops at the limits.

use resvg::usvg::roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use simplecss::DeclarationTokenizer;
use svgtypes::NumberListParser;

use super::cost::too_far;
use super::xml::{MAX_DEPTH, too_deep, too_intricate};
use crate::base::problem::Result;

/// The limit counts the bytes of attributes, with `ELEMENT_SIZE` for each element.
const MAX_SIZE: usize = 64 << 20;
const ELEMENT_SIZE: usize = 200;
/// Following a link takes as much of the stack as this many levels of groups.
const LINK_DEPTH: usize = 3;
/// The larger an arc is, the more curves it is split into.
const MAX_COORDINATE: f64 = 1e9;
/// The links that an element hands down to the shapes within it.
const INHERITED: [&str; 6] =
    ["fill", "stroke", "marker", "marker-start", "marker-mid", "marker-end"];
const NOT_INHERITED: [&str; 3] = ["clip-path", "mask", "filter"];
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
/// A rectangle with round corners has this many.
const USUAL_CORNERS: usize = 10;

type Inherited<'a> = [Option<Node<'a, 'a>>; INHERITED.len()];

pub fn expanded_size(document: &Document) -> Result<usize> {
    let mut walk = Walk { by_id: FxHashMap::default(), open: Vec::new(), size: 0 };
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            walk.by_id.entry(id).and_modify(|found| found.1 = node).or_insert((node, node));
        }
    }
    walk.visit(document.root_element(), Inherited::default(), 1)?;
    Ok(walk.size)
}

struct Walk<'a> {
    /// The first element with each id, which `use` takes, and the last, which other links take.
    by_id: FxHashMap<&'a str, (Node<'a, 'a>, Node<'a, 'a>)>,
    /// The targets of the links being followed. The library cuts a circle too.
    open: Vec<Node<'a, 'a>>,
    size: usize,
}

impl<'a> Walk<'a> {
    fn visit(
        &mut self,
        node: Node<'a, 'a>,
        mut inherited: Inherited<'a>,
        depth: usize,
    ) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let name = node.tag_name().name();
        self.count(ELEMENT_SIZE + node.attributes().map(|pair| pair.value().len()).sum::<usize>())?;
        for target in self.links(node, &mut inherited) {
            self.follow(target, None, depth)?;
        }
        let href = node.attribute("href").and_then(|href| href.trim().strip_prefix('#'));
        match href.and_then(|id| self.by_id.get(id)) {
            Some(&(first, _)) if name == "use" => self.follow(first, Some(inherited), depth)?,
            Some(&(_, last)) if name != "a" => self.follow(last, None, depth)?,
            _ => {}
        }
        if SHAPES.contains(&name) {
            let corners = corners(node)?;
            for (property, target) in INHERITED.into_iter().zip(inherited) {
                let Some(target) = target else { continue };
                let times = if ["marker", "marker-mid"].contains(&property) { corners } else { 1 };
                for _ in 0..times {
                    self.follow(target, None, depth)?;
                }
            }
        }
        for child in node.children() {
            self.visit(child, inherited, depth + 1)?;
        }
        Ok(())
    }

    /// Without `inherited`, the target inherits from the elements around it.
    fn follow(
        &mut self,
        target: Node<'a, 'a>,
        inherited: Option<Inherited<'a>>,
        depth: usize,
    ) -> Result<()> {
        if self.open.contains(&target) {
            return Ok(());
        }
        let mut around = Inherited::default();
        if inherited.is_none() {
            let ancestors: Vec<Node> = target.ancestors().skip(1).collect();
            for &ancestor in ancestors.iter().rev() {
                self.count(ELEMENT_SIZE / 4 + ancestor.attribute("style").map_or(0, str::len))?;
                self.links(ancestor, &mut around);
            }
        }
        self.open.push(target);
        self.visit(target, inherited.unwrap_or(around), depth + LINK_DEPTH)?;
        self.open.pop();
        Ok(())
    }

    fn count(&mut self, size: usize) -> Result<()> {
        self.size += size;
        if self.size > MAX_SIZE { Err(too_intricate()) } else { Ok(()) }
    }

    /// Notes the links that an element hands down, and gives the targets of its others.
    fn links(&self, node: Node<'a, 'a>, inherited: &mut Inherited<'a>) -> Vec<Node<'a, 'a>> {
        let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
        let style = DeclarationTokenizer::from(node.attribute("style").unwrap_or(""));
        let style = style.map(|declaration| (declaration.name, declaration.value));
        let mut others = Vec::new();
        for (property, value) in attributes.chain(style) {
            let urls = value.split("url(").skip(1);
            let ids = urls.filter_map(|url| url.split_once('#')?.1.split([')', '"', '\'']).next());
            let mut targets = ids.filter_map(|id| Some(self.by_id.get(id.trim())?.1));
            match INHERITED.iter().position(|&known| known == property) {
                Some(index) => inherited[index] = targets.next().or(inherited[index]),
                None if NOT_INHERITED.contains(&property) => others.extend(targets),
                None => {}
            }
        }
        others
    }
}

/// A bound on the corners of a shape.
fn corners(shape: Node) -> Result<usize> {
    let is_command = |sign: char| sign.is_ascii_alphabetic() && !['e', 'E'].contains(&sign);
    let outlines =
        ["d", "points", "r", "rx", "ry"].into_iter().filter_map(|key| shape.attribute(key));
    let mut count = USUAL_CORNERS;
    for list in outlines.flat_map(|outline| outline.split(is_command)) {
        for number in NumberListParser::from(list).map_while(|number| number.ok()) {
            if number.abs() > MAX_COORDINATE {
                return Err(too_far());
            }
            count += 1;
        }
    }
    Ok(count)
}
