//! A saved game or a replay: a moves file whose comments hold the board and the rule's text.

use std::fmt::{self, Write};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::disk::{Loaded, check_version};
use crate::base::named::named_enum;
use crate::base::problem::{Problem, excerpt, printable};
use crate::engine::lua::Source;
use crate::logic::dealer::Guesses;
use crate::logic::game::{Instruction, MOST_BOARDS, Millis, Move, parse_instructions};
use crate::plugins::script::SavedTables;

const VERSION: u32 = 4;
const TITLE: &str = "# pennant game";
const END: &str = "# end";
/// No rule combines this many scripts.
const MOST_SCRIPTS: usize = 16;

named_enum! {
    /// How a game counts. Each kind is worth less than the one before, and a game only moves down.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Standing: name {
        Ranked = "ranked",
        /// Dealt with safe edges: it has statistics of its own, and sets no best time.
        Unranked = "unranked",
        #[default]
        Assisted = "assisted",
    }
}

/// What the save of a level or a daily puzzle needs beyond its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelProgress {
    /// A level's key and its campaign, or a date.
    pub place: String,
    /// The mistakes that the moves do not show.
    pub mistakes: u32,
    pub was_helped: bool,
    /// The time of the attempts before this one.
    pub earlier: Millis,
}

impl LevelProgress {
    fn parse(text: &str) -> Option<Self> {
        let (mistakes, help, place) = text.splitn(3, ' ').collect_tuple()?;
        let mistakes = mistakes.parse().ok()?;
        let was_helped = help == "helped";
        Some(Self { place: place.into(), mistakes, was_helped, earlier: Millis(0) })
    }
}

impl fmt::Display for LevelProgress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let help = if self.was_helped { "helped" } else { "alone" };
        write!(out, "{} {help} {}", self.mistakes, printable(&self.place))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    pub level_progress: Option<LevelProgress>,
    pub sources: Vec<Source>,
    /// What the scripts' `game.saved` held when the game began.
    pub saved: SavedTables,
    /// The codes of a run's boards after the first.
    pub later: Vec<String>,
    pub moves: Vec<Move>,
}

impl SavedGame {
    pub fn has_title(text: &str) -> bool {
        text.trim_start().get(..TITLE.len()).is_some_and(|start| start.eq_ignore_ascii_case(TITLE))
    }

    pub fn parse(text: &str) -> Loaded<Self> {
        if !Self::has_title(text) {
            return Err(problem!("not-a-record", title = TITLE).at_line(1).into());
        }
        let mut game = Self::default();
        let mut scripts: Vec<(&str, Joining, String)> = Vec::new();
        let (mut checksum, mut version, mut rules) = (None, VERSION, 0);
        for (number, line) in (1..).zip(text.lines()) {
            let unreadable = || problem!("record-line", line = excerpt(line)).at_line(number);
            if let Some(script_line) = line.strip_prefix("#|") {
                let script = &mut scripts.last_mut().ok_or_else(unreadable)?.2;
                script.extend([script_line.strip_prefix(' ').unwrap_or(script_line), "\n"]);
                continue;
            }
            let comment = line.trim().strip_prefix("# ").unwrap_or_default();
            let Some((word, rest)) = comment.split_once(' ') else { continue };
            match word.to_lowercase().as_str() {
                "pennant" if game.code.is_empty() => {
                    let stated = rest.split_whitespace().last().and_then(|word| word.parse().ok());
                    version = stated.ok_or_else(unreadable)?;
                    check_version(version, VERSION)?;
                }
                "board:" => game.code = rest.to_owned(),
                "guesses:" => game.guesses = Guesses::named(rest).ok_or_else(unreadable)?,
                "changed:" => game.changed = Some(rest.to_owned()),
                "standing:" => {
                    let is_named = |known: &Standing| known.name().eq_ignore_ascii_case(rest);
                    game.standing =
                        Standing::ALL.into_iter().find(is_named).ok_or_else(unreadable)?;
                }
                "theme:" => game.theme = rest.to_owned(),
                "level:" => {
                    game.level_progress = Some(LevelProgress::parse(rest).ok_or_else(unreadable)?)
                }
                "like:" => game.like = rest.to_owned(),
                "earlier:" => {
                    let level_progress = game.level_progress.as_mut().ok_or_else(unreadable)?;
                    level_progress.earlier = Millis(rest.parse().map_err(|_| unreadable())?);
                }
                "first_click:" => game.opening = rest.eq_ignore_ascii_case("opening"),
                "rule:" | "mixed:" if rules == MOST_SCRIPTS => {
                    let problem = problem!("record-rules", most = MOST_SCRIPTS).at_line(number);
                    return Err(problem.remedy(phrase!("whole-copy")).into());
                }
                key @ ("rule:" | "mixed:") => {
                    let joining = if key == "mixed:" { Joining::Comma } else { Joining::Plus };
                    scripts.push((rest, joining, String::new()));
                    rules += 1;
                }
                "library:" if rules > 0 => scripts.push((rest, Joining::Require, String::new())),
                "saved:" => {
                    let rule = scripts.iter().rfind(|script| script.1 != Joining::Require);
                    game.saved.insert(rule.ok_or_else(unreadable)?.0.to_owned(), rest.to_owned());
                }
                "next:" if game.later.len() < MOST_BOARDS => game.later.push(rest.to_owned()),
                "end" => checksum = u32::from_str_radix(rest, 16).ok(),
                _ => {}
            }
        }
        for (id, joining, text) in scripts {
            let source = Source::new(id, format!("{id}.lua"), text);
            match game.sources.last_mut().filter(|_| joining == Joining::Require) {
                Some(rule) => rule.libraries.push(source),
                None => {
                    game.sources.push(Source { is_mixed_in: joining == Joining::Comma, ..source })
                }
            }
        }
        for instruction in parse_instructions(text)? {
            if let Instruction::Play(next) = instruction {
                game.moves.push(next);
            }
        }
        let cause = match checksum {
            Some(checksum) if checksum == checksum_of(&game.body(version)) => return Ok(game),
            Some(_) => phrase!("record-altered"),
            None => phrase!("record-cut-short"),
        };
        Err(Problem::new(cause).remedy(phrase!("whole-copy")).into())
    }

    /// The checksum covers the line with the `version`.
    fn body(&self, version: u32) -> String {
        let standing = self.standing.name();
        let mut body =
            format!("{TITLE} {version}\n# board: {}\n# standing: {standing}\n", self.code);
        body.extend(self.opening.then_some("# first_click: opening\n"));
        if !self.theme.is_empty() {
            let _ = writeln!(body, "# theme: {}", self.theme);
        }
        if !self.like.is_empty() {
            let _ = writeln!(body, "# like: {}", printable(self.like.trim()));
        }
        if let Some(level_progress) = &self.level_progress {
            let _ = writeln!(body, "# level: {level_progress}");
            if level_progress.earlier > Millis(0) {
                let _ = writeln!(body, "# earlier: {}", level_progress.earlier.0);
            }
        }
        if self.guesses != Guesses::Luck {
            let _ = writeln!(body, "# guesses: {}", self.guesses.name());
        }
        body.extend(self.changed.iter().flat_map(|code| ["# changed: ", code, "\n"]));
        body.extend(self.later.iter().flat_map(|code| ["# next: ", code, "\n"]));
        for source in &self.sources {
            write_script(&mut body, if source.is_mixed_in { "mixed" } else { "rule" }, source);
            for library in &source.libraries {
                write_script(&mut body, "library", library);
            }
            if let Some(table) = self.saved.get(&source.id) {
                let _ = writeln!(body, "# saved: {}", printable(table).trim());
            }
        }
        for next in &self.moves {
            let _ = writeln!(body, "{next}");
        }
        body
    }
}

/// How a script in the file belongs to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joining {
    Plus,
    Comma,
    Require,
}

fn write_script(body: &mut String, key: &str, source: &Source) {
    let _ = writeln!(body, "# {key}: {}", printable(&source.id));
    body.extend(source.text.lines().flat_map(|line| ["#| ", line, "\n"]));
}

/// Editors change the space at the ends of lines, so it does not count.
fn checksum_of(body: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for line in body.lines() {
        hasher.update(line.trim_end().as_bytes());
    }
    hasher.finalize()
}

impl fmt::Display for SavedGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let body = self.body(VERSION);
        writeln!(out, "{body}{END} {:08x}", checksum_of(&body))
    }
}
