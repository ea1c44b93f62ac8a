//! Writes an SVG anew without style sheets and without text.
//!
//! Each element gets its CSS as a `style` attribute. A `text` can then become a group and keep its
//! looks, while the rules that were meant for groups and paths stay off its letters.

use resvg::usvg::roxmltree::{Attribute, Document, Node};

use super::css::{self, StyleRules};
use super::lettering::{SvgText, TextStyle};
use super::xml::{EXPANDED_LIMIT, MAX_DEPTH, too_deep, too_intricate};
use crate::base::problem::Result;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";

/// The new document, and a character of its text that had to be left out, if any was.
pub fn rewrite(document: &Document) -> Result<(String, Option<char>)> {
    let css = css::text_of(document);
    let styles = StyleRules::parse(&css)?;
    let mut writer = SvgWriter { styles, lettering: SvgText::default(), out: String::new() };
    writer.element(document.root_element(), TextStyle::INITIAL, false, 1)?;
    Ok((writer.out, writer.lettering.unlettered))
}

struct SvgWriter<'a> {
    styles: StyleRules<'a>,
    lettering: SvgText,
    out: String,
}

impl<'a> SvgWriter<'a> {
    fn element(
        &mut self,
        node: Node<'a, '_>,
        inherited: TextStyle,
        is_in_text: bool,
        depth: usize,
    ) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let name = node.tag_name().name();
        let is_foreign = node.tag_name().namespace().is_some_and(|space| space != SVG);
        if is_foreign || name == "style" || is_in_text && !["tspan", "a"].contains(&name) {
            return Ok(());
        }
        let is_text = is_in_text || name == "text";
        let name = if is_text { "g" } else { name };
        let properties = self.open(name, node)?;
        let style = inherited.with(&properties);
        let is_hidden = properties.iter().rfind(|pair| pair.0 == "display").map(|pair| pair.1);
        if is_text && is_hidden == Some("none") {
            self.out += "</g>";
            return Ok(());
        }
        if is_text {
            self.lettering.enter(node, style);
        }
        for child in node.children() {
            if child.is_element() {
                self.element(child, style, is_text, depth + 1)?;
            } else if is_text && child.is_text() {
                self.out += &self.lettering.write(child.text().unwrap_or(""), style)?;
            }
        }
        if is_text {
            self.out += &self.lettering.leave();
        }
        self.out.extend(["</", name, ">"]);
        Ok(())
    }

    /// Writes the start tag, and gives its attributes and then its declarations.
    fn open(&mut self, name: &str, node: Node<'a, '_>) -> Result<Vec<(&'a str, &'a str)>> {
        let mut properties: Vec<(&str, &str)> = Vec::new();
        let in_space = |space| {
            node.attributes().filter(move |attribute: &Attribute| attribute.namespace() == space)
        };
        // An attribute without a prefix wins over one with.
        for attribute in in_space(None).chain(in_space(Some(XLINK))).chain(in_space(Some(SVG))) {
            let key = attribute.name();
            if !["style", "xmlns"].contains(&key) && properties.iter().all(|pair| pair.0 != key) {
                properties.push((key, attribute.value()));
            }
        }
        self.out.extend(["<", name]);
        for (key, value) in &properties {
            self.out.extend([" ", key, "=\"", &escaped(value), "\""]);
        }
        self.out += " style=\"";
        for declaration in self.styles.of(node)? {
            self.out.extend([declaration.name, ":", &escaped(declaration.value), ";"]);
            properties.push((declaration.name, declaration.value));
            if self.out.len() > EXPANDED_LIMIT {
                return Err(too_intricate());
            }
        }
        self.out += "\">";
        Ok(properties)
    }
}

fn escaped(value: &str) -> String {
    value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
