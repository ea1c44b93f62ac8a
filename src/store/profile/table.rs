//! The tables of a profile's file. Whatever is wrong in them is told in plain words, with its line.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike, TomlError};

use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text::{line_at, name_lookalike};

/// A table whose keys may be in any letter case.
pub struct ProfileTable<'a> {
    text: &'a str,
    keys: &'a dyn TableLike,
    /// Where it begins.
    pub line: usize,
}

pub fn parse(text: &str) -> Result<Document<&str>> {
    Document::parse(text).map_err(|error: TomlError| {
        let span = error.span().unwrap_or_default();
        let line = line_at(text, span.start.min(text.trim_end().len()));
        let problem = if error.message().starts_with("duplicate key") {
            problem!("given-twice", key = excerpt(text.get(span).unwrap_or_default()))
        } else {
            let written = text.lines().nth(line - 1).unwrap_or_default();
            problem!("line-unreadable", line = excerpt(written.trim()))
        };
        name_lookalike(text, problem.at_line(line))
    })
}

impl<'a> ProfileTable<'a> {
    pub fn whole(document: &'a Document<&'a str>) -> Self {
        Self { text: document.raw(), keys: document.as_table(), line: 1 }
    }

    fn line_of(&self, span: Option<Range<usize>>) -> usize {
        span.map_or(self.line, |span| line_at(self.text, span.start))
    }

    fn locate(&self, key: &str, problem: Problem) -> Problem {
        problem.at_line(self.line_of(self.keys.key(key).and_then(|key| key.span())))
    }

    pub fn allow(&self, known: &[&str]) -> Result<()> {
        let mut keys = self.keys.iter().map(|(key, _)| key);
        keys.find(|key| !known.contains(&key.to_lowercase().as_str())).map_or(Ok(()), |key| {
            Err(self.locate(key, problem!("unknown-key", key = excerpt(key)).suggest(key, known)))
        })
    }

    /// Reads every entry, with the line that it is on.
    pub fn each<T>(&self, read: impl Fn(&str, &Item) -> Result<T>) -> Result<Vec<T>> {
        let located = |(key, item)| read(key, item).map_err(|problem| self.locate(key, problem));
        self.keys.iter().map(located).collect()
    }

    /// `read` gives nothing for a value that is not the `expected` one.
    pub fn get<T>(
        &self,
        key: &str,
        expected: Phrase,
        read: impl FnOnce(&'a Item) -> Option<T>,
    ) -> Result<Option<T>> {
        let found = self.keys.iter().find(|(written, _)| written.eq_ignore_ascii_case(key));
        let Some((written, item)) = found else { return Ok(None) };
        read(item).map(Some).ok_or_else(|| self.locate(written, wrong(key, item, expected)))
    }

    pub fn text(&self, key: &str) -> Result<Option<&'a str>> {
        self.get(key, phrase!("text-in-quotes"), Item::as_str)
    }

    pub fn whole_number(&self, key: &str) -> Result<Option<u32>> {
        self.get(key, phrase!("a-count"), |item| item.as_integer()?.try_into().ok())
    }

    pub fn switch(&self, key: &str) -> Result<Option<bool>> {
        self.get(key, phrase!("a-boolean"), Item::as_bool)
    }

    pub fn require<T>(&self, key: &str, read: fn(&Self, &str) -> Result<Option<T>>) -> Result<T> {
        read(self, key)?.ok_or_else(|| problem!("missing", key).at_line(self.line))
    }

    fn inner(&self, keys: &'a dyn TableLike, span: Option<Range<usize>>) -> Self {
        Self { text: self.text, keys, line: self.line_of(span) }
    }

    pub fn section(&self, key: &str) -> Result<Option<Self>> {
        let read = |item: &'a Item| Some(self.inner(item.as_table_like()?, item.span()));
        self.get(key, phrase!("a-section", key), read)
    }

    /// A list may be written in brackets, or as sections with double brackets.
    pub fn list(&self, key: &str, expected: Phrase) -> Result<Vec<Self>> {
        let read = |item: &'a Item| match item.as_array_of_tables() {
            Some(tables) => tables.iter().map(|keys| Some(self.inner(keys, keys.span()))).collect(),
            None => (item.as_array()?.iter())
                .map(|value| Some(self.inner(value.as_inline_table()?, value.span())))
                .collect(),
        };
        Ok(self.get(key, expected, read)?.unwrap_or_default())
    }
}

pub fn wrong(key: &str, item: &Item, expected: Phrase) -> Problem {
    let value = match item.as_value() {
        Some(value) if !value.is_array() && !value.is_inline_table() => {
            Phrase::Text(excerpt(value.clone().decorated("", "").to_string().trim()))
        }
        _ if item.is_table_like() => phrase!("a-table"),
        _ => phrase!("a-list"),
    };
    problem!("wrong-value", key = excerpt(key), value, expected)
}
