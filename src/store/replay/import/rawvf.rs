//! RAWVF, the text that the ranked clones' replays are converted to: a header, the board, and events.

use std::str::FromStr;

use chrono::NaiveDate;

use super::bytes::{cell_size, day_at, text_of};
use crate::base::problem::{Result, excerpt};
use crate::logic::game::Millis;
use crate::logic::grid::Size;
use crate::logic::rules::Layout;
use crate::store::replay::mouse_replay::{
    GameMode, MouseAction, MouseReplay, RAWVF_WORDS, StatedEnding,
};

/// A header is never longer than this many bytes.
const LONGEST_HEADER: usize = 16 * 1024;
/// Switches that change what a click does.
const OWN_RULES: [&str; 6] =
    ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperClick", "SuperFlag"];
/// What writers call the switch for question marks.
const MARKS: [&str; 2] = ["Marks", "QuestionMarks"];

type NumberedLine<'a> = (usize, &'a str);

fn decode(bytes: &[u8]) -> String {
    let text = text_of(bytes);
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}

fn lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

pub fn is_rawvf(bytes: &[u8]) -> bool {
    let text = decode(&bytes[..bytes.len().min(LONGEST_HEADER)]);
    let header = RawvfHeader::read(&mut lines(&text));
    ["Width", "Height"].iter().all(|name| header.find(name).is_some())
}

pub fn read(bytes: &[u8]) -> Result<MouseReplay> {
    let text = decode(bytes);
    let mut lines = lines(&text);
    let header = RawvfHeader::read(&mut lines);
    if let Some(name) = OWN_RULES.into_iter().find(|name| header.switch(name) == Some(true)) {
        return Err(problem!("unusual-clicks", name));
    }
    let size = Size::new(header.number("Width")?, header.number("Height")?)?;
    let mines = read_board(&mut lines, size)?;
    let count: usize = header.number("Mines")?;
    if mines.mines().count() != count {
        return Err(problem!("replay-mine-count", mine_count = count));
    }
    let pixels = header.find("SquareSize").map_or(Ok(16), |_| header.number("SquareSize"));
    let mode = match header.find("Mode").map(|line| line.1.to_ascii_lowercase()).as_deref() {
        Some("lucky") => GameMode::KindGuesses,
        Some("upk" | "cheat") => GameMode::Assisted,
        _ => GameMode::Standard,
    };
    let program = header.find("Program").map_or("another program", |line| line.1);
    let player = header.find("Player").map_or("", |line| line.1);
    let date = header.find("Timestamp").and_then(|line| date(line.1));
    let mut replay = MouseReplay {
        cell_size: cell_size(pixels?)?,
        has_unsure_marks: MARKS.into_iter().find_map(|name| header.switch(name)),
        time: header.find("Time").and_then(|line| millis(line.1)?.try_into().ok()).map(Millis),
        ..MouseReplay::new(program, mode, size, mines)
    };
    replay.origin.credit(player, date);
    for (number, line) in lines {
        read_event(line, &mut replay).map_err(|problem| problem.at_line(number))?;
    }
    Ok(replay)
}

/// Each name, with its line's number and its value.
struct RawvfHeader<'a>(Vec<(&'a str, NumberedLine<'a>)>);

impl<'a> RawvfHeader<'a> {
    /// Reads up to and including the line `Board:`.
    fn read(lines: &mut impl Iterator<Item = NumberedLine<'a>>) -> Self {
        let fields = lines.take(LONGEST_HEADER).filter_map(|(number, line)| {
            line.split_once(':').map(|(name, value)| (name.trim(), (number, value.trim())))
        });
        Self(fields.take_while(|(name, _)| !name.eq_ignore_ascii_case("Board")).collect())
    }

    fn find(&self, name: &str) -> Option<NumberedLine<'a>> {
        let is_named =
            |written: &str| written.replace([' ', '_', '-'], "").eq_ignore_ascii_case(name);
        self.0.iter().find(|field| is_named(field.0)).map(|field| field.1)
    }

    fn switch(&self, name: &str) -> Option<bool> {
        match self.find(name)?.1.to_ascii_lowercase().as_str() {
            "on" | "true" | "yes" | "1" => Some(true),
            "off" | "false" | "no" | "0" => Some(false),
            _ => None,
        }
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<T> {
        let (line, value) = self.find(name).ok_or_else(|| problem!("rawvf-header", name))?;
        let wrong = |_| problem!("rawvf-number", name, value = excerpt(value)).at_line(line);
        value.parse().map_err(wrong)
    }
}

fn read_board<'a>(
    lines: &mut impl Iterator<Item = NumberedLine<'a>>,
    size: Size,
) -> Result<Layout> {
    let mut cells = Vec::with_capacity(size.area());
    for _ in 0..size.height() {
        let (number, row) = lines.next().ok_or_else(|| problem!("rawvf-cut-short"))?;
        let is_cell = |byte: u8| byte == b'*' || byte.is_ascii_digit();
        if row.len() != size.width() as usize || !row.bytes().all(is_cell) {
            let problem = problem!("rawvf-row", row = excerpt(row), width = size.width());
            return Err(problem.at_line(number));
        }
        cells.extend(row.bytes().map(|byte| byte == b'*'));
    }
    Ok(cells.into_iter().collect())
}

/// Writers add lines of their own, which are passed over.
fn read_event(line: &str, replay: &mut MouseReplay) -> Result<()> {
    let mut words = line.split_whitespace();
    let (Some(time), Some(word)) = (words.next().and_then(millis), words.next()) else {
        return Ok(());
    };
    let word = word.to_ascii_lowercase();
    match (word.as_str(), RAWVF_WORDS.iter().find(|known| known.0 == word)) {
        ("won", _) => replay.ending = StatedEnding::Won,
        ("boom", _) => replay.ending = StatedEnding::Lost,
        ("mt", _) => {
            let at = replay.events.last().map_or((-1, -1), |last| last.at);
            replay.add(time, MouseAction::SwitchUnsureMarks, at)?;
        }
        (_, Some(&(_, action))) => {
            let at = pixels(line).ok_or_else(|| problem!("rawvf-place", line = excerpt(line)))?;
            replay.add(time, action, at)?;
        }
        _ => {}
    }
    Ok(())
}

/// Writers differ. A date such as `01/02/2024` could be either of two days, so it is left out.
fn date(stamp: &str) -> Option<NaiveDate> {
    let read = |form| Some(NaiveDate::parse_and_remainder(stamp, form).ok()?.0);
    let is_year_first = stamp.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let written = match is_year_first {
        true => ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d"].into_iter().find_map(read),
        false => read("%d.%m.%Y"),
    };
    written.or_else(|| day_at(stamp.parse().ok()?))
}

fn millis(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    (seconds.abs() < 1e9).then_some((seconds * 1000.0).round() as i64)
}

fn pixels(line: &str) -> Option<(i32, i32)> {
    let mut numbers = line.split_once('(')?.1.split_once(')')?.0.split_whitespace();
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}
