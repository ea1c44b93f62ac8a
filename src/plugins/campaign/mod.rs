//! Authored levels: campaigns and their files, the daily puzzle, and the editor's sketch.

mod daily;
mod file;
mod original;
mod sketch;
#[cfg(test)]
mod tests;
mod writing;

use std::collections::BTreeSet;

pub use daily::{Daily, RULES as DAILY_RULES};
pub use file::{LONGEST_NAME, LONGEST_SAYING};
pub use original::Original;
pub use sketch::{Brush, Sketch};
pub use writing::{NewLevel, with_level};

use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::lua::Source;
use crate::logic::dealer::{FixedBoard, Guesses};
use crate::plugins::script::RuleId;
use crate::plugins::skin::About;

#[derive(Clone, Debug)]
pub struct Campaign {
    /// The name or the path that it was loaded by.
    pub id: String,
    pub about: About,
    /// There is at least one.
    pub levels: Vec<Level>,
    source: Source,
}

#[derive(Clone, Debug)]
pub struct Level {
    pub name: String,
    pub says: String,
    pub rule: RuleId,
    pub guesses: Guesses,
    pub board: FixedBoard,
    /// A digest of the rule and the board alone. Progress is kept under it.
    pub key: String,
    /// A digest of the board alone.
    board_key: String,
    /// It is called after its number, since the file gives it no name.
    is_unnamed: bool,
    line: usize,
}

/// All else about a campaign follows from its text.
impl PartialEq for Campaign {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, &self.source) == (&other.id, &other.source)
    }
}

impl Campaign {
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// Why a level cannot be added.
    pub fn full() -> Problem {
        problem!("campaign-full")
    }

    /// The place of the level that has this name or, failing that, this number from 1.
    pub fn find(&self, typed: &str) -> Result<usize> {
        let typed = typed.trim();
        let numbered = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let named = self.levels.iter().position(|level| is_same_name(&level.name, typed));
        named.or(numbered.filter(|&place| place < self.levels.len())).ok_or_else(|| {
            let count = self.levels.len();
            let title = &self.about.name;
            let problem =
                problem!("no-such-level", title, typed = excerpt(typed), levels = count, count);
            let names: Vec<String> =
                self.levels.iter().map(|level| level.name.to_lowercase()).collect();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            problem.suggest_if_near(typed, &names).unwrap_or(problem)
        })
    }

    /// Each script that some level is played under.
    pub fn rules(&self) -> BTreeSet<&str> {
        self.levels.iter().flat_map(|level| level.rule.possible_names()).collect()
    }

    /// Puts a problem down to a level, unless it lies in another file, as in the rule's.
    pub fn blame(&self, place: usize, problem: Problem) -> Problem {
        let level = &self.levels[place];
        let problem = name_level(place, &level.name, problem);
        match problem.file {
            Some(_) => problem,
            None => problem.in_file(&self.source.file).at_line(level.line),
        }
    }
}

fn name_level(place: usize, name: &str, problem: Problem) -> Problem {
    let cause =
        phrase!("in-level", number = place + 1, name = excerpt(name), cause = problem.cause);
    Problem { cause, ..problem }
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
