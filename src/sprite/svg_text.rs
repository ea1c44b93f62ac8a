//! The text of an SVG, turned into strokes.
//!
//! Tiles hold little text but digits and a question mark, and must look the same whatever fonts
//! are installed. So each `text` element becomes a group with the same attributes, and its
//! characters become paths in a box of one em. The renderer then works out the size and the color
//! as it would for text. Fonts, kerning and text on a path are not followed.

use resvg::usvg::roxmltree::{Document, Error, Node, ParsingOptions};

/// In hundredths of an em, as are the glyphs, which stand on the line y = 0.
const ADVANCE: i32 = 60;
const CAP_HEIGHT: i32 = 72;
const MAX_NODES: u32 = 200_000;

fn glyph(character: char) -> Option<&'static str> {
    Some(match character.to_ascii_uppercase() {
        '0' | 'O' => "M30-66C6-66 6-6 30-6 54-6 54-66 30-66Z",
        '1' => "M15-59 31-66V-6M14-6H48",
        '2' => "M13-60C24-70 46-68 46-50 46-38 26-22 13-6H48",
        '3' => "M13-62C26-69 46-67 46-52 46-42 36-38 26-38 38-38 48-33 48-22 48-4 24-3 11-10",
        '4' => "M40-6V-66L10-22H51",
        '5' => "M45-66H16V-40C30-47 48-41 48-25 48-5 24-3 12-10",
        '6' => "M44-64C24-72 12-56 12-32 12-12 20-6 30-6 42-6 48-14 48-25 48-46 20-50 12-30",
        '7' => "M12-66H48L24-6",
        '8' => "M30-38C9-38 9-66 30-66 51-66 51-38 30-38 6-38 6-6 30-6 54-6 54-38 30-38Z",
        '9' => "M16-8C36 0 48-16 48-40 48-60 40-66 30-66 18-66 12-58 12-47 12-26 40-22 48-42",
        '?' => "M15-61C26-70 46-67 46-53 46-41 29-40 29-26M29-6V-5",
        '!' => "M30-66V-26M30-6V-5",
        '-' => "M16-30H44",
        '+' => "M10-32H50M30-52V-12",
        '*' => "M30-60V-16M11-49 49-27M11-27 49-49",
        'X' | '×' => "M12-66 48-6M48-66 12-6",
        'B' => "M14-6V-66H28C52-66 52-38 28-38H14 28C56-38 56-6 28-6Z",
        'F' => "M16-6V-66H48M16-37H43",
        'M' => "M9-6V-66L30-28 51-66V-6",
        ' ' => "",
        _ => return None,
    })
}

/// The document with its text as paths, and a character that had to be left out, if any was.
pub(super) fn outlined(xml: &str) -> Result<(String, Option<char>), Error> {
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options)?;
    let mut writer = Writer { xml, out: String::new(), unlettered: None };
    let mut copied = 0;
    for text in document.descendants().filter(|node| node.has_tag_name("text")) {
        // One within another, or in an entity, lies in a part that is already copied.
        if let Some(before) = xml.get(copied..text.range().start) {
            writer.out += before;
            writer.group(text);
            copied = text.range().end;
        }
    }
    Ok((writer.out + &xml[copied..], writer.unlettered))
}

struct Writer<'a> {
    xml: &'a str,
    out: String,
    unlettered: Option<char>,
}

impl Writer<'_> {
    fn group(&mut self, element: Node) {
        self.out += r#"<g xmlns="http://www.w3.org/2000/svg""#;
        for attribute in element.attributes().filter(|it| it.namespace().is_none()) {
            self.out.extend([" ", &self.xml[attribute.range()]]);
        }
        self.out += ">";
        for child in element.children() {
            if child.has_tag_name("tspan") {
                self.group(child);
            } else if child.is_text() {
                self.run(child);
            }
        }
        self.out += "</g>";
    }

    /// The paths go through `use`, since only there can a stroke take the color of the fill.
    fn run(&mut self, text: Node) {
        let characters = text.text().unwrap_or_default().trim();
        let width = ADVANCE * characters.chars().count() as i32;
        let left = match property(text, "text-anchor") {
            Some("middle") => -width / 2,
            Some("end") => -width,
            _ => 0,
        };
        let drop = match property(text, "dominant-baseline") {
            Some("middle" | "central") => CAP_HEIGHT / 2,
            Some("hanging" | "text-before-edge") => CAP_HEIGHT,
            _ => 0,
        };
        let mut paths = String::new();
        for (x, character) in (left..).step_by(ADVANCE as usize).zip(characters.chars()) {
            match glyph(character) {
                Some(d) => {
                    paths += &format!(r#"<path transform="translate({x} {drop})" d="{d}"/>"#)
                }
                None => self.unlettered = Some(character),
            }
        }
        let [x, y, dx, dy] = ["x", "y", "dx", "dy"].map(|name| position(text, name));
        let id = format!("lettering-{}", text.id().get());
        self.out += &format!(
            r##"<svg x="{x}" y="{y}" overflow="visible">
            <svg x="{dx}" y="{dy}" width="1em" height="1em" viewBox="0 0 100 100" overflow="visible">
            <defs><g id="{id}" fill="none" stroke="context-fill" stroke-width="13"
            stroke-linecap="round" stroke-linejoin="round">{paths}</g></defs>
            <use href="#{id}"/></svg></svg>"##
        );
    }
}

/// The first length in the nearest attribute of this name within the `text` element.
fn position<'a>(text: Node<'a, '_>, name: &str) -> &'a str {
    let is_inside = |node: &Node| node.has_tag_name("tspan") || node.has_tag_name("text");
    let list = text.ancestors().skip(1).take_while(is_inside).find_map(|node| node.attribute(name));
    let is_length = |sign: char| sign.is_ascii_alphanumeric() || "+-.%".contains(sign);
    list.and_then(|list| list.trim().split(|sign| !is_length(sign)).next()).unwrap_or("0")
}

/// An inherited property, from a `style` or an attribute.
fn property<'a>(text: Node<'a, '_>, name: &str) -> Option<&'a str> {
    text.ancestors().find_map(|node| {
        let declarations = node.attribute("style").unwrap_or_default().split(';');
        let styled =
            declarations.filter_map(|it| it.split_once(':')).find(|it| it.0.trim() == name);
        styled.map(|(_, value)| value.trim()).or(node.attribute(name))
    })
}
