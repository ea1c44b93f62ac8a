//! What a clue shows.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{ClueTable, Outcome};
use crate::base::named::named_enum;
use crate::base::problem::Result;
use crate::logic::interner::Interner;
use crate::logic::sorted;

/// A label as text: `3`, `-1`, `1,1,3` or `A`. Where there are several kinds of clue it ends in a
/// colon and its kind's tag, as in `3:K`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Label {
    written: String,
    text_length: usize,
    shows: Shows,
}

named_enum! {
    /// The moment at which a clue shows.
    #[derive(Default, Serialize, Deserialize)]
    pub enum Shows: name {
        /// On a safe cell, once it is opened.
        #[default]
        Open = "open",
        /// On a mine, once it is flagged.
        Flag = "flag",
        /// On any cell, from the start. Totals show then too.
        Start = "start",
    }
}

/// What tells one kind of clue from the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tag {
    /// One or two characters. A kind may go without, if the player can still tell it from the others.
    pub mark: String,
    /// A sentence for the player; may be empty.
    pub about: String,
    pub shows: Shows,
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

    /// What a cell without a clue has. In the answer of a line's function, it stands for the line's runs.
    pub const BLANK: Label = Label { written: String::new(), text_length: 0, shows: Shows::Open };

    pub fn new(text: impl ToString) -> Self {
        let written = text.to_string();
        Self { text_length: written.len(), written, shows: Shows::Open }
    }

    pub(super) fn tagged(mut self, tag: Option<&Tag>) -> Self {
        let marks = tag.iter().filter(|tag| !tag.mark.is_empty());
        self.written.extend(marks.flat_map(|tag| [":", &tag.mark]));
        self.shows = tag.map_or(Shows::Open, |tag| tag.shows);
        self
    }

    pub fn shows(&self) -> Shows {
        self.shows
    }

    /// As a position has it, tag included.
    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// Without the tag.
    pub fn text(&self) -> &str {
        &self.written[..self.text_length]
    }

    /// Gives the mark of its tag; empty if it has none.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LabelId(pub u16);

impl LabelId {
    /// For a cell that has no clue.
    pub const NONE: LabelId = LabelId(u16::MAX);
}

impl Default for LabelId {
    fn default() -> Self {
        Self::NONE
    }
}

/// Numbers the labels, and the sets of them, that a clue's function returns.
#[derive(Clone, Default)]
pub(super) struct LabelIndex {
    pub labels: Interner<Label>,
    pub choices: Interner<Vec<LabelId>>,
}

impl LabelIndex {
    pub fn outcome(&mut self, labels: Vec<Label>, tag: Option<&Tag>) -> Result<Outcome> {
        let mut choice = Vec::with_capacity(labels.len());
        for label in labels {
            if self.labels.items.len() > Label::MOST {
                return Err(problem!("too-many-labels", most = Label::MOST));
            }
            choice.push(LabelId(self.labels.number(label.tagged(tag)) as u16));
        }
        if choice.is_empty() {
            return Err(problem!("no-label"));
        }
        Ok(Outcome(self.choices.number(sorted(choice))))
    }

    /// Gives the outcome of a cell that shows no label.
    pub fn blank(&mut self) -> Outcome {
        Outcome(self.choices.number(vec![LabelId::NONE]))
    }

    /// Gives the labels of a clue's table that leave no room for a mine among its cells. Each cell is
    /// followed by `further` members that tell its kind.
    pub fn empty_labels(&self, table: &ClueTable, cells: usize, further: usize) -> Vec<LabelId> {
        let mut labels = self.choices.items[table.outcome(|_| false).0 as usize].clone();
        labels.retain(|label| {
            let mut known = vec![None; cells * (1 + further)];
            table.settle(&mut known, |outcome| outcome.allows(*label, &self.choices.items));
            known.iter().step_by(1 + further).all(|&member| member == Some(false))
        });
        labels
    }
}
