//! Measures text and breaks it into lines, in the painter's units, so alike at every scale.

use crate::engine::sprite::{Outline, Rect, Scale, Weight};

/// The height of a line of text.
pub const LINE: i32 = 13;
/// A rough width of a character, in which the widths of columns are given.
pub const ADVANCE: i32 = 6;
const DOTS: &str = "…";

/// No line of Chinese or Japanese starts with one of the first, or ends with one of the second.
const CLOSING: &str = "、。，．：；！？）］｝〉》」』】〕〗’”…‥・ー～％々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;!?)]}%";
const OPENING: &str = "（［｛〈《「『【〔〖‘“([{";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// Where something of this width starts in an area.
    pub(super) fn start(self, area: Rect, width: i32) -> i32 {
        let spare = area.width - width;
        area.x + [0, spare / 2, spare][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    font: Outline,
    /// The height of a line.
    pub line: i32,
}

impl Style {
    /// At this size the tops of the letters fall on whole pixels at the usual scales.
    pub const PLAIN: Self = Self::new(11.0, Weight::Regular, LINE);
    pub const BOLD: Self = Self::new(11.0, Weight::Bold, LINE);
    pub const TITLE: Self = Self::new(16.5, Weight::Bold, 20);
    pub const HEADLINE: Self = Self::new(33.0, Weight::Bold, 40);

    const fn new(size: f32, weight: Weight, line: i32) -> Self {
        Self { font: Outline { size, weight }, line }
    }

    /// The font in pixels.
    pub(super) fn font_at(self, scale: Scale) -> Outline {
        Outline { size: self.font.size * scale.factor(), ..self.font }
    }

    pub fn width(self, text: &str) -> i32 {
        self.font.width(text).ceil() as i32
    }

    /// The text, or as much of its start as fits with dots after it.
    pub(super) fn shortened(self, text: &str, width: i32) -> String {
        if self.start_within(text, width).len() == text.len() {
            return text.to_owned();
        }
        match width - self.width(DOTS) {
            room @ 0.. => self.start_within(text, room).trim_end().to_owned() + DOTS,
            _ => String::new(),
        }
    }

    fn start_within(self, text: &str, width: i32) -> &str {
        self.font.start_within(text, width as f32)
    }

    /// Breaks text between words, between Chinese or Japanese characters, and within a word that
    /// is wider than a line.
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
        // Sentences are joined by spaces, but a wide full stop has its own.
        let (text, mut lines) = (words.join(" ").replace("。 ", "。"), Vec::new());
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let fitting = self.start_within(rest, width).len().max(rest.ceil_char_boundary(1));
            let mut ends = (1..=fitting).rev().filter_map(|end| rest.split_at_checked(end));
            let (line, after) =
                ends.find(|(line, after)| may_break(line, after)).unwrap_or(rest.split_at(fitting));
            lines.push(line.to_owned());
            rest = after.trim_start_matches(' ');
        }
        lines
    }
}

fn may_break(before: &str, after: &str) -> bool {
    match (before.chars().next_back(), after.chars().next()) {
        (Some(' '), _) => false,
        (Some(last), Some(next)) if next != ' ' => {
            (has_no_spaces(last) || has_no_spaces(next))
                && !OPENING.contains(last)
                && !CLOSING.contains(next)
        }
        _ => true,
    }
}

/// Whether a character is of a script that leaves no spaces between its words. Korean does leave them.
fn has_no_spaces(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{312f}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff9f}')
}

pub fn text_width(text: &str) -> i32 {
    Style::PLAIN.width(text)
}

pub fn wrap(text: &str, width: i32) -> Vec<String> {
    Style::PLAIN.wrap(text, width)
}

/// As much of the end of a text as fits.
pub fn end_within(text: &str, width: i32) -> &str {
    let starts: Vec<usize> = text.char_indices().map(|(index, _)| index).collect();
    let first = starts.partition_point(|&start| text_width(&text[start..]) > width);
    starts.get(first).map_or("", |&start| &text[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_within_one_that_is_too_long() {
        assert_eq!(wrap(" Open  every cell ", text_width("Open every")), ["Open every", "cell"]);
        assert_eq!(wrap("a 1234567", text_width("123")), ["a", "123", "456", "7"]);
        assert_eq!(wrap("一。 二。", 99), ["一。二。"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
        assert_eq!(wrap("지뢰 찾기 게임", text_width("지뢰 찾기 게")), ["지뢰 찾기", "게임"]);
    }

    #[test]
    fn lines_without_spaces_keep_punctuation_and_latin_words_in_place() {
        let text = "打开所有安全的格子。数字（例如12）表示周围的地雷数，按Enter开始「新游戏」！";
        for width in text_width("「新游戏」！")..text_width(text) {
            let lines = wrap(text, width);
            assert_eq!(lines.concat(), text);
            for line in &lines {
                assert!(text_width(line) <= width, "{line}");
                assert!(!line.starts_with(['。', '，', '）', '」', '！']), "{line}");
                assert!(!line.ends_with(['（', '「']), "{line}");
            }
            for word in ["Enter", "12"] {
                assert!(lines.iter().any(|line| line.contains(word)), "{lines:?}");
            }
        }
    }

    #[test]
    fn text_that_is_too_long_keeps_its_start_or_its_end() {
        let width = text_width("12345");
        assert_eq!(Style::PLAIN.shortened("12345", width), "12345");
        assert_eq!(Style::PLAIN.shortened("123456", width), "123…");
        assert_eq!([end_within("1234567", width), end_within("12", 0)], ["34567", ""]);
    }
}
