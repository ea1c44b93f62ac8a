//! Reads a campaign's file.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::{Campaign, Level, Origin, has_cell, name_level};
use crate::base::problem::{Problem, Result, excerpt, one_line};
use crate::base::text::{TOML_LIMIT, line_at, name_lookalike};
use crate::engine::lua::Source;
use crate::logic::dealer::{FixedBoard, Guesses};
use crate::logic::grid::Point;
use crate::plugins::script::RuleId;
use crate::plugins::skin::About;

pub(super) const MOST_LEVELS: usize = 1000;
pub const LONGEST_NAME: usize = 60;
/// This much fits above the board in the smallest window.
pub const LONGEST_SAYING: usize = 300;
/// This much fits on a card in the smallest window.
const LONGEST_STORY: usize = 600;
/// Parsed TOML takes memory for each key, value and sign, however short. This is as many as other
/// TOML files can hold, and over ten times what the most levels need.
const MOST_TOKENS: usize = TOML_LIMIT as usize + 1;
const KEYS: [&str; 10] = [
    "name",
    "help",
    "author",
    "license",
    "theme",
    "intro",
    "ending",
    "clock",
    "same_cell_size",
    "levels",
];
const LEVEL_KEYS: [&str; 8] =
    ["name", "chapter", "rule", "says", "points", "guesses", "board", "code"];

type TomlKeys = BTreeMap<String, Spanned<toml::Value>>;

#[derive(Deserialize)]
struct LevelTables {
    #[serde(default, alias = "Levels", alias = "LEVELS")]
    levels: Vec<Spanned<TomlKeys>>,
}

/// A table of the file, whose keys may be in any letter case.
struct TomlTable<'a> {
    text: &'a str,
    keys: &'a TomlKeys,
}

impl Campaign {
    /// Reads the boards, but loads no rule. Fails with every faulty level's problem.
    pub fn parse(source: &Source) -> std::result::Result<Self, Vec<Problem>> {
        let in_file = |problem: Problem| problem.in_file(&source.file);
        let (heading, tables) = read_heading(source).map_err(in_file)?;
        let (mut levels, mut problems) = (Vec::<Level>::new(), Vec::new());
        let breaks: Vec<usize> = source.text.match_indices('\n').map(|(at, _)| at).collect();
        for (place, keys) in tables.iter().enumerate() {
            let line = 1 + breaks.partition_point(|&at| at < keys.span().start);
            match (TomlTable { text: &source.text, keys: keys.get_ref() }).level(place, line) {
                Ok(mut level) => {
                    if let Some(before) = levels.last().filter(|_| level.chapter.is_empty()) {
                        level.chapter.clone_from(&before.chapter);
                    }
                    levels.push(level);
                }
                Err(problem) => problems.push(in_file(problem)),
            }
        }
        if problems.is_empty() { Ok(Self { levels, ..heading }) } else { Err(problems) }
    }

    /// Whether a TOML file is a campaign, sound or not. A profile has levels too, but no boards.
    pub fn resembles(text: &str) -> bool {
        let keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
        keys.map(str::to_lowercase).any(|key| ["board", "code", "says"].contains(&key.as_str()))
    }
}

/// Gives the campaign without its levels, and their tables.
fn read_heading(source: &Source) -> Result<(Campaign, Vec<Spanned<TomlKeys>>)> {
    let text = &*source.text;
    let unreadable = |error: toml::de::Error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        name_lookalike(text, Problem::outside(error.message()).at_line(line))
    };
    if toml_parser::Source::new(text).lex().nth(MOST_TOKENS).is_some() {
        return Err(problem!("campaign-too-large"));
    }
    let table = TomlTable { text, keys: &toml::from_str(text).map_err(unreadable)? };
    table.allow(&KEYS)?;
    let LevelTables { levels } =
        toml::from_str(text).map_err(|error| unreadable(error).remedy(phrase!("begin-levels")))?;
    if !(1..=MOST_LEVELS).contains(&levels.len()) {
        return Err(problem!("level-count", count = levels.len(), most = MOST_LEVELS));
    }
    let name = table.words("name", LONGEST_NAME)?.unwrap_or(source.id.clone());
    let help = table.words("help", usize::MAX)?.unwrap_or_default();
    let mut about = About::new(&name, &help);
    about.author = table.words("author", LONGEST_SAYING)?.unwrap_or_default();
    about.license = table.words("license", LONGEST_SAYING)?.unwrap_or_default();
    let heading = Campaign {
        id: source.id.clone(),
        about,
        theme: table.words("theme", LONGEST_NAME)?,
        intro: table.words("intro", LONGEST_STORY)?.unwrap_or_default(),
        ending: table.words("ending", LONGEST_STORY)?.unwrap_or_default(),
        has_clock: table.switch("clock")?.unwrap_or(true),
        has_one_cell_size: table.switch("same_cell_size")?.unwrap_or(false),
        levels: Vec::new(),
        notices: Vec::new(),
        source: source.clone(),
    };
    Ok((heading, levels))
}

impl TomlTable<'_> {
    fn allow(&self, known: &[&str]) -> Result<()> {
        match self.keys.iter().find(|(key, _)| !known.contains(&key.to_lowercase().as_str())) {
            Some((key, value)) => Err(problem!("campaign-key", key = excerpt(key))
                .suggest(key, known)
                .at_line(line_at(self.text, value.span().start))),
            None => Ok(()),
        }
    }

    fn value(&self, key: &str) -> Option<&Spanned<toml::Value>> {
        let found = self.keys.iter().find(|(written, _)| written.eq_ignore_ascii_case(key));
        found.map(|(_, value)| value)
    }

    fn switch(&self, key: &str) -> Result<Option<bool>> {
        let Some(value) = self.value(key) else { return Ok(None) };
        let line = || line_at(self.text, value.span().start);
        let is_on = value.get_ref().as_bool();
        is_on.map(Some).ok_or_else(|| problem!("campaign-switch", key).at_line(line()))
    }

    fn points(&self, board: &FixedBoard) -> Result<Vec<Point>> {
        let Some(value) = self.value("points") else { return Ok(Vec::new()) };
        let at_line = |problem: Problem| problem.at_line(line_at(self.text, value.span().start));
        let pairs = value.get_ref().clone().try_into::<Vec<Vec<i32>>>();
        let point = |pair: Vec<i32>| match pair[..] {
            [x, y] if has_cell(board, Point::new(x, y)) => Ok(Point::new(x, y)),
            [x, y] => Err(Level::stray_point(Point::new(x, y))),
            _ => Err(problem!("not-points")),
        };
        let pairs = pairs.map_err(|_| problem!("not-points"));
        pairs.and_then(|pairs| pairs.into_iter().map(point).collect()).map_err(at_line)
    }

    /// Reads the string under a key. A problem's line is counted on from where that begins.
    fn read<T>(&self, key: &str, read: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let Some(value) = self.value(key) else { return Ok(None) };
        let string = value.get_ref().as_str().ok_or_else(|| problem!("not-text", key));
        string.and_then(read).map(Some).map_err(|problem| {
            let (first, written) =
                (line_at(self.text, value.span().start), &self.text[value.span()]);
            // TOML drops a line break that comes right after the opening quotes.
            let skipped = usize::from(written.get(3..4) == Some("\n"));
            let within = problem.line.filter(|_| written.contains('\n'));
            problem.at_line(within.map_or(first, |line| first + skipped + line - 1))
        })
    }

    /// Text as one line, or nothing if it is blank.
    fn words(&self, key: &str, longest: usize) -> Result<Option<String>> {
        let words = self.read(key, |text| {
            let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
            match line.chars().count() {
                length if length > longest => Err(problem!("text-too-long", key, length, longest)),
                _ => Ok(one_line(&line, longest)),
            }
        });
        Ok(words?.filter(|words| !words.is_empty()))
    }

    fn level(&self, place: usize, line: usize) -> Result<Level> {
        let written = self.words("name", LONGEST_NAME)?;
        let is_unnamed = written.is_none();
        let name = written.unwrap_or(format!("Level {}", place + 1));
        self.named_level(name.clone(), is_unnamed, line).map_err(|problem| {
            let line = problem.line.unwrap_or(line);
            name_level(place, &name, problem).at_line(line)
        })
    }

    fn named_level(&self, name: String, is_unnamed: bool, line: usize) -> Result<Level> {
        self.allow(&LEVEL_KEYS)?;
        let boards =
            (self.read("board", FixedBoard::parse)?, self.read("code", FixedBoard::parse)?);
        let mut board = match boards {
            (Some(board), None) | (None, Some(board)) => board,
            (None, None) => return Err(problem!("level-without-board")),
            _ => return Err(problem!("board-and-code")),
        };
        let rule = self.read("rule", |typed| {
            let rule = RuleId::joining(RuleId::from(typed.to_lowercase().as_str()).scripts());
            board.put_under(&rule);
            match board.rule().filter(|&coded| RuleId::from(coded).sorted() != rule.sorted()) {
                Some(coded) => Err(problem!("code-for-rule", coded = excerpt(coded))),
                None => Ok(rule),
            }
        })?;
        let rule = board.rule().map(RuleId::from).or(rule).unwrap_or("classic".into());
        Ok(Level {
            chapter: self.words("chapter", LONGEST_NAME)?.unwrap_or_default(),
            says: self.words("says", LONGEST_SAYING)?.unwrap_or_default(),
            points: self.points(&board)?,
            guesses: self.read("guesses", read_guesses)?.unwrap_or(Guesses::Fair),
            is_unnamed,
            ..Level::new(name, rule, board, Origin::Line(line))
        })
    }
}

fn read_guesses(typed: &str) -> Result<Guesses> {
    Guesses::named(typed.trim()).ok_or_else(|| {
        problem!("guesses", typed = excerpt(typed)).suggest(typed, Guesses::ALL.map(Guesses::name))
    })
}
