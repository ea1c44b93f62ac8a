//! What is wrong with something a user supplied: where, why, and what to do about it.

use std::cell::Cell;
use std::cmp::Reverse;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Once, OnceLock};

use serde::{Deserialize, Serialize};

use crate::base::english::{English, Language};
use crate::base::phrase::Phrase;

/// A problem whose cause is that phrase.
macro_rules! problem {
    ($($phrase:tt)+) => { $crate::base::problem::Problem::new(phrase!($($phrase)+)) };
}

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub file: Option<String>,
    pub line: Option<usize>,
    pub cause: Phrase,
    /// Takes the place of the cause's usual remedy.
    pub remedy: Option<Box<Phrase>>,
    /// The part of a script's table that is at fault, such as `clue` or `laws[2]`.
    pub part: Option<Box<str>>,
    /// The calls in a script that led to it, the innermost first. `{:#}` shows them, a line each.
    pub traceback: Box<[Call]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    /// A line of the problem's file, and words such as "in `clue`".
    At(usize, Phrase),
    /// Calls that Lua did not keep: tail calls, and the middle of a deep stack.
    Gap,
}

impl Problem {
    pub fn new(cause: Phrase) -> Self {
        Self { file: None, line: None, cause, remedy: None, part: None, traceback: Box::default() }
    }

    /// What the system, Lua or a parser says, in its own words.
    pub fn outside(error: impl fmt::Display) -> Self {
        problem!("outside", error)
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

    pub fn remedy(mut self, remedy: Phrase) -> Self {
        self.remedy = Some(Box::new(remedy));
        self
    }

    pub fn remedy_in(&self, language: &impl Language) -> Option<String> {
        let given = self.remedy.as_ref().map(|remedy| remedy.text_in(language));
        given.or_else(|| self.cause.remedy_in(language))
    }

    /// A line that has no file to stand beside is told in words.
    pub fn cause_with_line(&self) -> Phrase {
        match (&self.file, self.line) {
            (None, Some(line)) => phrase!("at-line", line, cause = self.cause),
            _ => self.cause.clone(),
        }
    }

    /// Offers the nearest of `known` to a misspelled word, or lists them when none is near.
    pub fn suggest<S: AsRef<str>>(self, typed: &str, known: impl IntoIterator<Item = S>) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(S::as_ref).collect();
        (self.suggest_if_near(typed, &known))
            .unwrap_or_else(|| self.remedy(phrase!("use-one-of", known = known.join(", "))))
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
        nearest.map(|(_, word)| self.clone().remedy(phrase!("did-you-mean", word)))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        };
        let remedy = self.remedy_in(&English).map(|remedy| format!("; {remedy}"));
        let whole = format!("{place}{}{}", self.cause_with_line(), remedy.unwrap_or_default());
        out.write_str(&printable(&whole))?;
        let file = printable(self.file.as_deref().unwrap_or_default());
        let shown = if out.alternate() { &self.traceback[..] } else { &[] };
        for call in shown {
            match call {
                Call::At(line, function) => {
                    write!(out, "\n  {file}:{line}: {}", printable(&function.to_string()))?
                }
                Call::Gap => out.write_str("\n  ...")?,
            }
        }
        Ok(())
    }
}

impl std::error::Error for Problem {}

impl From<Problem> for Vec<Problem> {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}

/// Users' text as one line that cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(steers_terminal, " ")
}

/// Control characters, and those that change the direction of text or break its line.
pub fn steers_terminal(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Runs another crate's decoder, which may panic on a damaged file. That is the file's fault and
/// not the program's, so the panic prints nothing.
pub fn unless_panic<T>(decode: impl FnOnce() -> T) -> Option<T> {
    thread_local!(static IS_EXPECTED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_EXPECTED.get() {
                print(panic);
            }
        }));
    });
    let before = IS_EXPECTED.replace(true);
    let result = catch_panic(decode);
    IS_EXPECTED.set(before);
    result
}

/// Runs some work, and returns even if that panics.
type Catcher = fn(&mut dyn FnMut());

static CATCHER: OnceLock<Catcher> = OnceLock::new();

/// For a platform on which a panic does not unwind. What the work held is then never dropped.
#[cfg(target_family = "wasm")]
pub fn catch_panics_with(catcher: Catcher) {
    CATCHER.get_or_init(|| catcher);
}

/// Gives nothing if the work panics.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    if cfg!(panic = "unwind") {
        return panic::catch_unwind(AssertUnwindSafe(work)).ok();
    }
    let (mut work, mut result) = (Some(work), None);
    let catcher = CATCHER.get().copied().unwrap_or(|work| work());
    catcher(&mut || result = work.take().map(|work| work()));
    result
}

/// The same, trimmed and cut to `most` characters.
pub fn one_line(text: &str, most: usize) -> String {
    printable(&text.trim().chars().take(most).collect::<String>())
}

/// As much of a user's text as a message should quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wrapped_cause_keeps_its_id_and_its_remedy() {
        let wrap = |cause: super::Phrase| problem!("replay-unreadable", format = "AVF", cause);
        let folder = wrap(phrase!("is-a-folder"));
        assert_eq!(folder.to_string(), "cannot be read as AVF: is a folder; name a file in it");
        assert!(folder.cause.holds(&["is-a-folder"]));
        assert!(wrap(phrase!("no-board")).to_string().ends_with("; get a whole copy of it"));
        assert!(!wrap(phrase!("outside", error = "is-a-folder")).cause.holds(&["is-a-folder"]));
    }
}
