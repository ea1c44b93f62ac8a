//! What is wrong with something a user supplied: where, why, and what to do about it.

use std::cmp::Reverse;
use std::fmt;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: Option<String>,
    pub line: Option<usize>,
    pub cause: String,
    pub remedy: Option<String>,
}

impl Problem {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, line: None, cause: cause.to_string(), remedy: None }
    }

    /// Names the file, unless an inner step has named one already.
    pub fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        self.file.get_or_insert_with(|| file.as_ref().display().to_string());
        self
    }

    pub fn at_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    pub fn remedy(mut self, remedy: impl fmt::Display) -> Self {
        self.remedy = Some(remedy.to_string());
        self
    }

    /// Offers the nearest of `known` to a misspelled word, or lists them when none is near.
    pub fn suggest<S: AsRef<str>>(self, typed: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(S::as_ref).collect();
        (self.suggest_if_near(typed, &known))
            .unwrap_or_else(|| self.remedy(format!("use one of: {}", known.join(", "))))
    }

    pub fn suggest_if_near(&self, typed: &str, known: &[&str]) -> Option<Self> {
        let typed = excerpt(typed).to_lowercase();
        let nearest = known
            .iter()
            .map(|word| (strsim::damerau_levenshtein(&typed, word), word))
            .filter(|(distance, word)| {
                *distance <= word.len().div_ceil(3).min(word.len().saturating_sub(1))
            })
            // A letter is more often left out than added.
            .min_by_key(|&(distance, word)| (distance, Reverse(word.len()), word));
        nearest.map(|(_, word)| self.clone().remedy(format!("did you mean `{word}`?")))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, Some(line)) => format!("line {line}: "),
            (None, None) => String::new(),
        };
        let remedy = self.remedy.as_ref().map(|remedy| format!("; {remedy}"));
        let whole = format!("{place}{}{}", self.cause, remedy.unwrap_or_default());
        out.write_str(&printable(&whole))
    }
}

impl std::error::Error for Problem {}

/// Users' text as one line that cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The same, trimmed and cut to `most` characters.
pub fn one_line(text: &str, most: usize) -> String {
    printable(&text.trim().chars().take(most).collect::<String>())
}

/// "1 mine", or "2 mines".
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// As much of a user's text as a message should quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
