//! What a clue shows.

use std::fmt;

/// A label as text: `3`, `-1`, `1,1,3` or `A`. Where there are several kinds of clue it ends in a
/// colon and its kind's tag, as in `3:K`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    written: String,
    text_length: usize,
}

/// What tells one kind of clue from the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    /// One or two characters. One kind may go without.
    pub mark: String,
    /// A sentence for the player; may be empty.
    pub about: String,
}

/// Its sentence, after its mark.
impl fmt::Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let colon = if self.mark.is_empty() || self.about.is_empty() { "" } else { ": " };
        write!(out, "{}{colon}{}", self.mark, self.about)
    }
}

impl Label {
    /// The most different labels under one rule.
    pub const MOST: usize = 4096;

    pub fn new(text: impl ToString) -> Self {
        let written = text.to_string();
        Self { text_length: written.len(), written }
    }

    pub(super) fn tagged(mut self, tag: Option<&Tag>) -> Self {
        let marks = tag.iter().filter(|tag| !tag.mark.is_empty());
        self.written.extend(marks.flat_map(|tag| [":", &tag.mark]));
        self
    }

    /// As a position has it, tag included.
    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// Without the tag.
    pub fn text(&self) -> &str {
        &self.written[..self.text_length]
    }

    /// The mark of its tag; empty if it has none.
    pub fn mark(&self) -> &str {
        self.written.get(self.text_length + 1..).unwrap_or_default()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.written)
    }
}

/// A label's number in its rulebook.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LabelId(pub u16);
