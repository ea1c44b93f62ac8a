//! Authored levels: campaigns and their files, the daily puzzle, and the editor's sketch.

mod arranging;
mod brush;
mod collection;
mod coloring;
mod daily;
mod document;
mod file;
mod original;
mod sketch;
#[cfg(test)]
mod tests;
mod writing;

use std::collections::BTreeSet;
use std::path::PathBuf;

pub use arranging::Rearrangement;
pub use brush::Brush;
pub use coloring::Coloring;
pub use daily::{Daily, RULES as DAILY_RULES};
pub use file::{LONGEST_NAME, LONGEST_SAYING};
pub use original::Original;
pub use sketch::Sketch;
pub use writing::{NewLevel, with_level};

use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::lua::Source;
use crate::logic::dealer::{FixedBoard, Guesses};
use crate::logic::grid::{Point, Size};
use crate::plugins::script::RuleId;
use crate::plugins::skin::About;

#[derive(Clone, Debug)]
pub struct Campaign {
    /// The name or the path that it was loaded by.
    pub id: String,
    pub about: About,
    /// It takes the place of the player's own while the campaign is in view.
    pub theme: Option<String>,
    /// What is told before the first level and after the last. Either may be empty.
    pub intro: String,
    pub ending: String,
    pub has_clock: bool,
    /// Every level is shown with the cells that suit the largest.
    pub has_one_cell_size: bool,
    /// There is at least one.
    pub levels: Vec<Level>,
    /// Why some files of a collection are left out.
    pub notices: Vec<Problem>,
    source: Source,
}

#[derive(Clone, Debug)]
pub struct Level {
    pub name: String,
    /// The last that was named, by this level or one before it. It may be empty.
    pub chapter: String,
    pub says: String,
    /// The cells that `says` speaks of.
    pub points: Vec<Point>,
    pub rule: RuleId,
    pub guesses: Guesses,
    pub board: FixedBoard,
    /// A digest of the rule and the board alone. Progress is kept under it.
    pub key: String,
    /// A digest of the board alone.
    board_key: String,
    /// It is called after its number, since the file gives it no name.
    is_unnamed: bool,
    origin: Origin,
}

/// Where a level is written.
#[derive(Clone, Debug)]
enum Origin {
    /// A line of the campaign's own file.
    Line(usize),
    /// A file of another game.
    File(PathBuf),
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

    /// The same campaign, as another text has it.
    pub fn with_text(&self, text: String) -> Result<Self> {
        let parsed = Self::parse(&Source { text: text.into(), ..self.source.clone() });
        Ok(Self { id: self.id.clone(), ..parsed.map_err(|mut all| all.swap_remove(0))? })
    }

    /// Whether a level's chapter is not that of the level before it.
    pub fn begins_chapter(&self, place: usize) -> bool {
        let before = place.checked_sub(1).map_or("", |before| &self.levels[before].chapter);
        self.levels[place].chapter != before
    }

    /// The most columns and the most rows of any level.
    pub fn largest_size(&self) -> Size {
        let most = |side: fn(Size) -> u32| {
            self.levels.iter().map(|level| side(level.board.size)).fold(0, u32::max)
        };
        Size::of(most(Size::width), most(Size::height))
    }

    /// The few longest things that its levels say. Any of them may be the longest in a translation.
    pub fn longest_sayings(&self) -> Vec<&str> {
        let mut all: Vec<&str> = self.levels.iter().map(|level| level.says.as_str()).collect();
        all.sort_by_key(|says| std::cmp::Reverse(says.len()));
        all.truncate(5);
        all
    }

    /// Puts a problem down to the campaign's file, unless it lies in another.
    pub fn blame_file(&self, problem: Problem) -> Problem {
        if problem.file.is_some() { problem } else { problem.in_file(&self.source.file) }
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
        match &level.origin {
            _ if problem.file.is_some() => problem,
            Origin::Line(line) => problem.in_file(&self.source.file).at_line(*line),
            Origin::File(file) => problem.in_file(file),
        }
    }
}

impl Level {
    fn new(name: String, rule: RuleId, board: FixedBoard, origin: Origin) -> Self {
        let content = board.content();
        Self {
            name,
            chapter: String::new(),
            says: String::new(),
            points: Vec::new(),
            guesses: Guesses::Fair,
            key: digest(&format!("{}\n{content}", rule.sorted())),
            board_key: digest(&content),
            is_unnamed: false,
            rule,
            board,
            origin,
        }
    }

    /// Whether it was made for another game, which may ask for guesses.
    pub fn is_of_another_game(&self) -> bool {
        matches!(self.origin, Origin::File(_))
    }

    /// Why one of its `points` cannot be lit.
    pub fn stray_point(Point { x, y }: Point) -> Problem {
        problem!("stray-point", x, y)
    }
}

fn digest(text: &str) -> String {
    sha1_smol::Sha1::from(text).digest().to_string()[..16].to_owned()
}

fn name_level(place: usize, name: &str, problem: Problem) -> Problem {
    let cause =
        phrase!("in-level", number = place + 1, name = excerpt(name), cause = problem.cause);
    Problem { cause, ..problem }
}

fn has_cell(board: &FixedBoard, at: Point) -> bool {
    board.size.cell(at).is_some_and(|cell| board.exists[cell])
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
