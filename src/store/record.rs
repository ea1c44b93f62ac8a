//! A saved game or a replay: a moves file whose comments hold the board and the rule's text.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::disk::{Unreadable, check_version};
use crate::base::problem::{Problem, excerpt};
use crate::engine::lua::Source;
use crate::logic::dealer::Guesses;
use crate::logic::game::{Instruction, Millis, Move, parse_instructions};

const VERSION: u32 = 3;
const TITLE: &str = "# pennant game";
const END: &str = "# end";
/// More than can be combined.
const MOST_SCRIPTS: usize = 16;

/// How a game counts. Each kind is worth less than the one before, and a game only moves down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Ranked,
    /// Dealt with safe edges: it has statistics of its own, and sets no best time.
    Unranked,
    Assisted,
}

impl Standing {
    const WORDS: [(Standing, &str); 3] = [
        (Standing::Ranked, "ranked"),
        (Standing::Unranked, "unranked"),
        (Standing::Assisted, "assisted"),
    ];
}

/// What the save of a level or a daily puzzle needs beyond its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// A level's key and its campaign, or a date.
    pub place: String,
    /// The mistakes that the moves do not show.
    pub mistakes: u32,
    pub was_helped: bool,
    /// The time of the attempts before this one.
    pub earlier: Millis,
}

impl Bookmark {
    fn parse(text: &str) -> Option<Self> {
        let [mistakes, help, place] = Vec::from_iter(text.splitn(3, ' ')).try_into().ok()?;
        Some(Self {
            place: place.into(),
            mistakes: mistakes.parse().ok()?,
            earlier: Millis(0),
            was_helped: help == "helped",
        })
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let help = if self.was_helped { "helped" } else { "alone" };
        write!(out, "{} {help} {}", self.mistakes, crate::base::problem::printable(&self.place))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The board's code.
    pub code: String,
    pub guesses: Guesses,
    /// The code of the board as guesses have changed it. All the moves are played on that one.
    pub changed: Option<String>,
    pub standing: Standing,
    /// Whether it was dealt at random with a sure opening, which has a table of its own.
    pub opening: bool,
    /// The name of the theme that it was played in, or nothing.
    pub theme: String,
    /// The profile that an unfinished game is played under, or nothing.
    pub like: String,
    pub bookmark: Option<Bookmark>,
    pub sources: Vec<Source>,
    pub moves: Vec<Move>,
}

impl SavedGame {
    pub fn is_record(text: &str) -> bool {
        text.trim_start().get(..TITLE.len()).is_some_and(|start| start.eq_ignore_ascii_case(TITLE))
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        if !Self::is_record(text) {
            return Err(problem!("not-a-record", title = TITLE).at_line(1).into());
        }
        let mut record = SavedGame {
            code: String::new(),
            guesses: Guesses::Luck,
            changed: None,
            standing: Standing::Assisted,
            opening: false,
            theme: String::new(),
            like: String::new(),
            bookmark: None,
            sources: Vec::new(),
            moves: Vec::new(),
        };
        let mut scripts: Vec<((&str, bool), String)> = Vec::new();
        let (mut checksum, mut version) = (None, VERSION);
        for (number, line) in (1..).zip(text.lines()) {
            let unreadable = || problem!("record-line", line = excerpt(line)).at_line(number);
            if let Some(script_line) = line.strip_prefix("#|") {
                let script = &mut scripts.last_mut().ok_or_else(unreadable)?.1;
                script.extend([script_line.strip_prefix(' ').unwrap_or(script_line), "\n"]);
                continue;
            }
            let Some((word, rest)) =
                line.trim().strip_prefix("# ").and_then(|line| line.split_once(' '))
            else {
                continue;
            };
            match word.to_lowercase().as_str() {
                "pennant" if record.code.is_empty() => {
                    let stated = rest.split_whitespace().last().and_then(|it| it.parse().ok());
                    version = stated.ok_or_else(unreadable)?;
                    check_version(version, VERSION)?;
                }
                "board:" => record.code = rest.to_owned(),
                "guesses:" => record.guesses = Guesses::named(rest).ok_or_else(unreadable)?,
                "changed:" => record.changed = Some(rest.to_owned()),
                "standing:" => {
                    let known =
                        Standing::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(rest));
                    record.standing = known.ok_or_else(unreadable)?.0;
                }
                "theme:" => record.theme = rest.to_owned(),
                "level:" => record.bookmark = Some(Bookmark::parse(rest).ok_or_else(unreadable)?),
                "like:" => record.like = rest.to_owned(),
                "earlier:" => {
                    let bookmark = record.bookmark.as_mut().ok_or_else(unreadable)?;
                    bookmark.earlier = Millis(rest.parse().map_err(|_| unreadable())?);
                }
                "first_click:" => record.opening = rest.eq_ignore_ascii_case("opening"),
                "rule:" | "mixed:" if scripts.len() == MOST_SCRIPTS => {
                    return Err(problem!("record-rules", most = MOST_SCRIPTS)
                        .at_line(number)
                        .remedy(phrase!("whole-copy"))
                        .into());
                }
                key @ ("rule:" | "mixed:") => {
                    scripts.push(((rest, key == "mixed:"), String::new()))
                }
                "end" => checksum = u32::from_str_radix(rest, 16).ok(),
                _ => {}
            }
        }
        record.sources = scripts
            .into_iter()
            .map(|((id, is_mixed_in), text)| Source {
                is_mixed_in,
                ..Source::new(id, format!("{id}.lua"), text)
            })
            .collect();
        let plays = parse_instructions(text)?.into_iter().filter_map(|step| match step {
            Instruction::Play(next) => Some(next),
            Instruction::Down(..) | Instruction::Up(..) => None,
        });
        record.moves = plays.collect();
        let cause = match checksum {
            Some(checksum) if checksum == checksum_of(&record.body(version)) => return Ok(record),
            Some(_) => phrase!("record-altered"),
            None => phrase!("record-cut-short"),
        };
        Err(Problem::new(cause).remedy(phrase!("whole-copy")).into())
    }

    /// The checksum covers the line with the `version`.
    fn body(&self, version: u32) -> String {
        let standing = Standing::WORDS[self.standing as usize].1;
        let mut body =
            format!("{TITLE} {version}\n# board: {}\n# standing: {standing}\n", self.code);
        body.extend(self.opening.then_some("# first_click: opening\n"));
        if !self.theme.is_empty() {
            let _ = writeln!(body, "# theme: {}", self.theme);
        }
        if !self.like.is_empty() {
            let _ = writeln!(body, "# like: {}", crate::base::problem::printable(self.like.trim()));
        }
        if let Some(bookmark) = &self.bookmark {
            let _ = writeln!(body, "# level: {bookmark}");
            if bookmark.earlier > Millis(0) {
                let _ = writeln!(body, "# earlier: {}", bookmark.earlier.0);
            }
        }
        if self.guesses != Guesses::Luck {
            let _ = writeln!(body, "# guesses: {}", self.guesses.name());
        }
        body.extend(self.changed.iter().flat_map(|code| ["# changed: ", code, "\n"]));
        for source in &self.sources {
            let key = if source.is_mixed_in { "mixed" } else { "rule" };
            let _ = writeln!(body, "# {key}: {}", crate::base::problem::printable(&source.id));
            body.extend(source.text.lines().flat_map(|line| ["#| ", line, "\n"]));
        }
        for next in &self.moves {
            let _ = writeln!(body, "{next}");
        }
        body
    }
}

/// Editors change the space at the ends of lines, so it does not count.
fn checksum_of(body: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    body.lines().for_each(|line| hasher.update(line.trim_end().as_bytes()));
    hasher.finalize()
}

impl fmt::Display for SavedGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let body = self.body(VERSION);
        writeln!(out, "{body}{END} {:08x}", checksum_of(&body))
    }
}
