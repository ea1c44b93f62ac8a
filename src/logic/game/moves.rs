//! Moves, and their one text form for play, saves, replays and tests.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::name::Name;
use super::place::Place;
use crate::base::button::Button;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text;
use crate::logic::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Point),
    /// Steps through the marks.
    Flag(Point),
    Chord(Point),
    /// The counted hint.
    Hint(Point),
    /// Automarks the whole board.
    Sweep,
    /// Puts a note on a cell, or rubs it out.
    Note(Pencil, Point),
    /// A straight piece of a free stroke.
    Draw(Pencil, Place, Place),
    /// Rubs out the strokes near a place.
    Erase(Place),
    Wait(Millis),
    Set(Switch, bool),
    /// The pointer has moved here.
    Point(Place),
    /// A click off the board. It does nothing, but it counts.
    Miss(Button),
    /// The first board appears to the rule's scripts.
    Ready,
    /// One of the scripts' keys, with the cell that is pointed at.
    Key(Name, Option<Point>),
    /// A button of the HUD, or a choice on a card.
    Press(Name),
}

impl Move {
    pub fn point(self) -> Option<Point> {
        match self {
            Move::Open(at) | Move::Flag(at) | Move::Chord(at) | Move::Hint(at) => Some(at),
            _ => None,
        }
    }

    /// Tells whether it only tells what the mouse did, and so can never change the board.
    pub fn is_gesture(self) -> bool {
        matches!(self, Move::Point(_) | Move::Miss(_))
    }
}

/// Each move that is no wait, with the time at which it was made.
pub fn timeline(moves: &[Move]) -> Vec<(Millis, Move)> {
    let mut now = Millis(0);
    let timed = |&next: &Move| {
        let Move::Wait(time) = next else { return Some((now, next)) };
        now.0 = now.0.saturating_add(time.0);
        None
    };
    moves.iter().filter_map(timed).collect()
}

/// The settings that change what a move does, so a record must hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    AutoOpen,
    UnsureMarks,
    Automark,
    WinNeedsFlags,
    /// A mine that is hit is spared, as in a level.
    Forgiving,
    /// A left click on an open cell chords. It is set only where a script must hear that click first.
    LeftChord,
}

impl Switch {
    pub const ALL: [Switch; 6] = [
        Switch::AutoOpen,
        Switch::UnsureMarks,
        Switch::Automark,
        Switch::WinNeedsFlags,
        Switch::Forgiving,
        Switch::LeftChord,
    ];

    fn key(self) -> &'static str {
        match self {
            Switch::AutoOpen => "auto_open",
            Switch::UnsureMarks => "unsure_marks",
            Switch::Automark => "automark",
            Switch::WinNeedsFlags => "win_needs_flags",
            Switch::Forgiving => "forgiving",
            Switch::LeftChord => "left_chord",
        }
    }
}

/// A span of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl Millis {
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// As a clock shows it: cut, not rounded.
    pub fn tenths(self) -> String {
        format!("{}.{}", self.0 / 1000, self.0 % 1000 / 100)
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// Gives the time that passes in these moves.
pub fn length_of(moves: &[Move]) -> Millis {
    let waits = moves.iter().map(|&made| if let Move::Wait(time) = made { time.0 } else { 0 });
    Millis(waits.fold(0, u64::saturating_add))
}

/// A line of a moves file. A button's point is `None` off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    Play(Move),
    Down(Button, Option<Point>),
    Up(Button, Option<Point>),
}

pub fn parse_instructions(moves: &str) -> Result<Vec<Instruction>> {
    let lines = text::lines(moves).filter(|(_, line)| !line.is_empty());
    lines
        .map(|(number, line)| line.parse().map_err(|problem: Problem| problem.at_line(number)))
        .collect()
}

impl FromStr for Instruction {
    type Err = Problem;

    fn from_str(written: &str) -> Result<Self> {
        let line = written.to_lowercase();
        let (word, rest) = first_word(&line);
        Ok(match word {
            "open" => Instruction::Play(Move::Open(rest.parse()?)),
            "flag" => Instruction::Play(Move::Flag(rest.parse()?)),
            "chord" => Instruction::Play(Move::Chord(rest.parse()?)),
            "hint" => Instruction::Play(Move::Hint(rest.parse()?)),
            "sweep" if rest.is_empty() => Instruction::Play(Move::Sweep),
            "sweep" => {
                return Err(problem!("sweep-with-cell"));
            }
            "note" => Instruction::Play(parse_note(rest)?),
            "draw" => Instruction::Play(parse_draw(rest)?),
            "erase" => Instruction::Play(Move::Erase(rest.parse()?)),
            "wait" => Instruction::Play(Move::Wait(parse_wait(rest)?)),
            "set" => Instruction::Play(parse_set(rest)?),
            "point" => Instruction::Play(Move::Point(rest.parse()?)),
            "miss" => Instruction::Play(Move::Miss(Button::named(rest)?)),
            "ready" if rest.is_empty() => Instruction::Play(Move::Ready),
            "key" => Instruction::Play(parse_key(rest)?),
            "press" => Instruction::Play(Move::Press(first_word(written).1.parse()?)),
            "down" => parse_button(rest).map(|(button, at)| Instruction::Down(button, at))?,
            "up" => parse_button(rest).map(|(button, at)| Instruction::Up(button, at))?,
            _ => {
                let words = [
                    "open", "flag", "chord", "hint", "sweep", "note", "draw", "erase", "wait",
                    "set", "point", "miss", "key", "press", "down", "up",
                ];
                return Err(problem!("not-a-move", word = excerpt(word)).suggest(word, words));
            }
        })
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim())
}

fn parse_wait(seconds: &str) -> Result<Millis> {
    const LONGEST: f64 = 1e12;
    match seconds.parse::<f64>() {
        Ok(seconds) if (0.0..=LONGEST).contains(&seconds) => {
            Ok(Millis((seconds * 1000.0).round() as u64))
        }
        _ => Err(problem!("not-seconds", seconds = excerpt(seconds))),
    }
}

fn parse_key(text: &str) -> Result<Move> {
    let (name, place) = first_word(text);
    Ok(Move::Key(name.parse()?, (!place.is_empty()).then(|| place.parse()).transpose()?))
}

fn parse_note(text: &str) -> Result<Move> {
    let (color, place) = first_word(text);
    Ok(Move::Note(parse_pencil(color)?, place.parse()?))
}

fn parse_draw(text: &str) -> Result<Move> {
    let (color, ends) = first_word(text);
    let pencil = parse_pencil(color)?;
    // A place may have spaces around its comma.
    let ends = ends.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let (from, to) = first_word(&ends);
    Ok(Move::Draw(pencil, from.parse()?, to.parse()?))
}

fn parse_pencil(color: &str) -> Result<Pencil> {
    Pencil::ALL.into_iter().find(|pencil| pencil.name() == color).ok_or_else(|| {
        problem!("not-a-pencil", color = excerpt(color))
            .suggest(color, Pencil::ALL.map(Pencil::name))
    })
}

fn parse_set(setting: &str) -> Result<Move> {
    let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
    let switch =
        Switch::ALL.into_iter().find(|switch| switch.key() == key.trim()).ok_or_else(|| {
            problem!("not-set-by-move", key = excerpt(key))
                .suggest(key, Switch::ALL.map(Switch::key))
        })?;
    let on = value
        .trim()
        .parse()
        .map_err(|_| problem!("not-true-or-false", value = excerpt(value), key = switch.key()))?;
    Ok(Move::Set(switch, on))
}

fn parse_button(text: &str) -> Result<(Button, Option<Point>)> {
    let (name, place) = first_word(text);
    Ok((Button::named(name)?, if place == "off" { None } else { Some(place.parse()?) }))
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Open(at) => write!(out, "open {at}"),
            Move::Flag(at) => write!(out, "flag {at}"),
            Move::Chord(at) => write!(out, "chord {at}"),
            Move::Hint(at) => write!(out, "hint {at}"),
            Move::Sweep => write!(out, "sweep"),
            Move::Note(pencil, at) => write!(out, "note {} {at}", pencil.name()),
            Move::Draw(pencil, from, to) => write!(out, "draw {} {from} {to}", pencil.name()),
            Move::Erase(at) => write!(out, "erase {at}"),
            Move::Wait(time) => write!(out, "wait {time}"),
            Move::Set(switch, on) => write!(out, "set {}={on}", switch.key()),
            Move::Point(place) => write!(out, "point {place}"),
            Move::Miss(button) => write!(out, "miss {}", button.name()),
            Move::Ready => write!(out, "ready"),
            Move::Key(key, None) => write!(out, "key {key}"),
            Move::Key(key, Some(at)) => write!(out, "key {key} {at}"),
            Move::Press(button) => write!(out, "press {button}"),
        }
    }
}

/// Notes and strokes mean nothing to the game, and are moves only so that its record keeps them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pencil {
    Orange,
    Blue,
    Pink,
}

impl Pencil {
    pub const ALL: [Self; 3] = [Self::Orange, Self::Blue, Self::Pink];

    pub fn name(self) -> &'static str {
        match self {
            Self::Orange => "orange",
            Self::Blue => "blue",
            Self::Pink => "pink",
        }
    }
}
