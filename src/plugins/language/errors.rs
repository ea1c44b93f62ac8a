//! Errors in the player's language. Every layer words its errors in English, so a translation names
//! one by its words, with `_` for each part that varies: `error-_-is-not-a-size`.

use std::ops::Range;

use super::Words;
use crate::base::problem::Problem;

const PREFIX: &str = "error-";
const GAP: &str = "_";
const VARIABLES: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];
/// In bytes. None of Pennant's own is as long, and a script may raise any text.
const LONGEST_ERROR: usize = 600;

pub(super) struct Pattern {
    key: String,
    /// The runs of words around the gaps. One at an end is empty if a gap is there.
    runs: Vec<Vec<String>>,
}

impl Pattern {
    /// Those with the most words come first, since they fit an error most closely.
    pub fn all<'a>(keys: impl Iterator<Item = &'a str>) -> Vec<Self> {
        let pattern = |key: &str| {
            let words = Vec::from_iter(key.strip_prefix(PREFIX)?.split('-').map(str::to_owned));
            let runs = words.split(|word| word == GAP).map(<[_]>::to_vec).collect();
            Some(Self { key: key.to_owned(), runs }).filter(|own| own.word_count() > 0)
        };
        let mut all = Vec::from_iter(keys.filter_map(pattern));
        all.sort_by_key(|pattern| std::cmp::Reverse(pattern.word_count()));
        all
    }

    fn word_count(&self) -> usize {
        self.runs.iter().map(Vec::len).sum()
    }

    /// What `text` has in each gap, if it fits. `words` are the places of its words.
    fn gaps<'a>(&self, text: &'a str, words: &[Range<usize>]) -> Option<Vec<&'a str>> {
        let (mut gaps, mut next_word, mut gap_start) = (Vec::new(), 0, 0);
        for (index, run) in self.runs.iter().enumerate() {
            let (is_first, is_last) = (index == 0, index + 1 == self.runs.len());
            let latest = words.len().checked_sub(run.len())?;
            let is_here = |&start: &usize| {
                let mut pairs = run.iter().zip(&words[start..]);
                (!is_first || start == 0)
                    && (!is_last || start == latest)
                    && pairs.all(|(own, word)| own.eq_ignore_ascii_case(&text[word.clone()]))
            };
            let start = (next_word..=latest).find(is_here)?;
            let found = &words[start..start + run.len()];
            if !is_first {
                let gap_end = found.first().map_or(text.len(), |word| word.start);
                gaps.push(without_joints(&text[gap_start..gap_end])?);
            }
            next_word = start + run.len();
            gap_start = found.last().map_or(gap_start, |word| word.end);
        }
        Some(gaps)
    }
}

/// Drops the punctuation that belongs to the words around a gap. Nothing, if no more is there.
fn without_joints(gap: &str) -> Option<&str> {
    let gap = gap.strip_prefix("` ").unwrap_or(gap);
    let gap = gap.strip_suffix(" `").unwrap_or(gap);
    Some(gap.trim_matches([' ', ',', ':', ';', '?', '(', ')'])).filter(|gap| !gap.is_empty())
}

fn word_places(text: &str) -> Vec<Range<usize>> {
    let (mut places, mut start) = (Vec::new(), 0);
    for (end, sign) in text.match_indices(|c: char| !c.is_alphanumeric()).chain([(text.len(), "")])
    {
        places.extend((start < end).then_some(start..end));
        start = end + sign.len();
    }
    places
}

impl Words {
    pub fn problem(&self, problem: &Problem) -> Problem {
        let remedy = problem.remedy.as_deref().map(|remedy| self.error(remedy));
        Problem { cause: self.error(&problem.cause), remedy, ..problem.clone() }
    }

    fn error(&self, text: &str) -> String {
        let is_within = |quote| {
            let inner = text.strip_prefix(quote)?.strip_suffix(quote)?;
            Some(inner).filter(|inner| !inner.contains(quote))
        };
        if self.errors.is_empty() || text.len() > LONGEST_ERROR || is_within('`').is_some() {
            return text.to_owned();
        }
        if let Some(law) = is_within('"') {
            return format!("\"{}\"", self.said(law));
        }
        let words = word_places(text);
        let by_pattern = self.errors.iter().find_map(|pattern| {
            let gaps = pattern.gaps(text, &words)?.into_iter().map(|gap| self.error(gap).into());
            self.find(&pattern.key, None, &Vec::from_iter(VARIABLES.into_iter().zip(gaps)))
        });
        // An outer step may have put the place or the name of something before the error.
        by_pattern.unwrap_or_else(|| match text.find(": ").or_else(|| text.find("` ")) {
            Some(end) => format!("{}{}", &text[..end + 2], self.error(&text[end + 2..])),
            None => text.to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::lua::Source;

    fn in_german(cause: &str) -> String {
        let text = include_str!("../../../scripts/languages/de.ftl");
        let words = Words::translated(&Source::new("de", "de.ftl", text)).unwrap();
        words.problem(&Problem::new(cause)).cause
    }

    #[test]
    fn what_varies_in_an_error_is_carried_over_and_translated_in_turn() {
        for (english, german) in [
            (
                "a board of 3x3 cannot have 12 mines",
                "ein Spielfeld von 3x3 kann nicht 12 Minen haben",
            ),
            ("`?` is not a cell", "`?` ist kein Feld"),
            ("`is empty` is not a size", "`is empty` ist keine Größe"),
            ("did you mean `levels`?", "ist `levels` gemeint?"),
            ("this Mines ID holds no layout", "diese Mines-ID enthält keine Minenverteilung"),
            ("`place` returned 3 mines, not 4", "`place` lieferte 3 Minen statt 4"),
            ("level 2 \"Äh\": has no board", "level 2 \"Äh\": hat kein Spielfeld"),
            (
                "the board breaks the law \"every 2x2 block holds a mine\"",
                "das Spielfeld verletzt das Gesetz \"Jeder 2x2-Block enthält eine Mine.\"",
            ),
        ] {
            assert_eq!(in_german(english), german);
        }
    }

    #[test]
    fn an_error_that_no_pattern_fits_stays_as_it_is() {
        for text in ["attempt to index a nil value: `x` ", "", "`", "\"", "is not a size", "ö: ö"]
        {
            assert_eq!(in_german(text), text);
        }
    }
}
