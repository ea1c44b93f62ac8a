//! Which declarations of an SVG's style sheets apply to an element.

use std::cell::Cell;

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{
    AttributeOperator, Declaration, DeclarationTokenizer, Element, PseudoClass, StyleSheet,
};

use super::xml::{MAX_DEPTH, too_intricate};
use crate::base::problem::Result;

/// This is enough to hold 2,000 classes against 5,000 elements.
const MAX_STEPS: usize = 20_000_000;
/// A rule's declarations are copied for each of its selectors.
const MAX_DECLARATIONS: usize = 1_000_000;

pub struct StyleRules<'a> {
    sheet: StyleSheet<'a>,
    steps: Cell<usize>,
}

/// The text of all the style sheets.
pub fn text_of(document: &Document) -> String {
    let is_css = |kind: &str| kind.is_empty() || kind.eq_ignore_ascii_case("text/css");
    let styles = document.descendants().filter(|node| node.has_tag_name("style"));
    let sheets = styles.filter(|node| node.attribute("type").is_none_or(is_css));
    let texts = sheets.flat_map(|sheet| sheet.children()).filter(Node::is_text);
    texts.filter_map(|node| node.text()).collect()
}

impl<'a> StyleRules<'a> {
    pub fn parse(css: &'a str) -> Result<Self> {
        let copies = |rule: &str| rule.split(',').count().saturating_mul(rule.split(';').count());
        if css.split('}').map(copies).fold(0, usize::saturating_add) > MAX_DECLARATIONS {
            return Err(too_intricate());
        }
        Ok(Self { sheet: StyleSheet::parse(css), steps: Cell::new(0) })
    }

    /// An element's declarations, its `style` included. Of two for one property, the later counts.
    pub fn of(&self, node: Node<'a, '_>) -> Result<Vec<Declaration<'a>>> {
        let element = CountedElement { node, steps: &self.steps, distance: 0 };
        let rules = self.sheet.rules.iter();
        let rules = rules.filter(|rule| element.step(1) && rule.selector.matches(&element));
        let mut declarations: Vec<_> = rules.flat_map(|rule| &rule.declarations).copied().collect();
        declarations.extend(DeclarationTokenizer::from(node.attribute("style").unwrap_or("")));
        declarations.sort_by_key(|declaration| declaration.important);
        if element.step(declarations.len()) { Ok(declarations) } else { Err(too_intricate()) }
    }
}

/// An element that counts what a selector asks of it, since matching backtracks.
struct CountedElement<'a, 'input> {
    node: Node<'a, 'input>,
    steps: &'a Cell<usize>,
    /// The steps from the element being styled. Matching takes a frame of the stack for each.
    distance: usize,
}

impl<'a, 'input> CountedElement<'a, 'input> {
    /// Whether the steps were within the limit.
    fn step(&self, count: usize) -> bool {
        self.steps.update(|steps| steps + count);
        self.steps.get() <= MAX_STEPS
    }

    fn toward(&self, node: Node<'a, 'input>) -> Option<Self> {
        let is_allowed = self.step(1) && self.distance < MAX_DEPTH;
        is_allowed.then_some(Self { node, steps: self.steps, distance: self.distance + 1 })
    }
}

impl Element for CountedElement<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.toward(self.node.parent_element()?)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.toward(self.node.prev_sibling_element()?)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        let value = self.node.attribute(name);
        value.is_some_and(|value| self.step(value.len() / 16) && operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
