//! Writing a Classic game in the formats of the ranked clones.
//!
//! The game is turned into the mouse events that give the same board in any clone. Most moves are
//! one click. What a hint, a sweep or automarking did is spelled out as the clicks that do it, and a
//! game that is played along with plain rules shows which are needed.

use super::OpenedReplay;
use super::mouse_replay::{
    GameMode, MOST_EVENTS, MouseAction, MouseEvent, MouseReplay, RAWVF_WORDS, StatedEnding,
    classic_game,
};
use crate::base::button::Button;
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::logic::dealer::{Deal, Guesses};
use crate::logic::game::{Cover, Field, Game, Millis, Move, Performance, Place, Status, Switch};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::store::{SavedGame, Standing};

const CELL_SIZE: u8 = 16;
const PROGRAM: &str = concat!("Pennant ", env!("CARGO_PKG_VERSION"));

/// A game that is ready to be written.
pub struct Export {
    mouse_replay: MouseReplay,
    bbbv: usize,
    no_flags: bool,
    /// The program whose replay this is a copy of.
    converted_from: Option<String>,
}

impl Export {
    /// Whether the game is one that the clones have.
    pub fn suits(saved: &SavedGame, book: &Rulebook, deal: &Deal) -> bool {
        matches!(&saved.sources[..], [only] if only.id == "classic")
            && book.board.is_whole()
            && !deal.is_puzzle(book)
            && deal.clueless.is_empty()
    }

    /// `game` is the replay's game before its first move.
    pub fn new(replay: &OpenedReplay, mut game: Game) -> Result<Self> {
        let (saved, field) = (&replay.saved_game, game.field());
        let deal = field.deal().filter(|deal| Self::suits(saved, field.book(), deal));
        let deal = deal.ok_or_else(|| problem!("export-not-classic"))?;
        let (size, mines) = (field.book().size(), deal.mines.clone());
        let mode = match (&replay.origin, saved.standing) {
            (Some(origin), _) => origin.mode,
            (None, Standing::Ranked) if saved.guesses != Guesses::Luck => GameMode::KindGuesses,
            (None, Standing::Ranked) if deal.no_guess => GameMode::NoGuess,
            (None, Standing::Ranked) => GameMode::Standard,
            (None, _) => GameMode::Assisted,
        };

        let mut writer = ClickWriter { plain: classic_game(size, &mines)?.1, events: Vec::new() };
        for &next in &saved.moves {
            game.play(next);
            if !game.is_plain() {
                return Err(problem!("export-not-classic"));
            }
            let touched = game.take_news().touched;
            writer.imitate(next, game.field(), &touched);
        }
        let outcome = |game: &Game| (game.status(), game.field().clock());
        if outcome(&writer.plain) != outcome(&game) || game.status() == Status::Ready {
            return Err(problem!("export-ends-otherwise"));
        }
        let Performance { bbbv, no_flags, .. } = writer.plain.performance();
        let mouse_replay = MouseReplay {
            cell_size: CELL_SIZE,
            has_unsure_marks: Some(false),
            events: writer.finish(),
            ending: match game.status() {
                Status::Won => StatedEnding::Won,
                Status::Lost => StatedEnding::Lost,
                _ => StatedEnding::Unknown,
            },
            time: Some(game.field().clock()),
            ..MouseReplay::new(PROGRAM, mode, size, mines)
        };
        if mouse_replay.events.len() > MOST_EVENTS {
            return Err(too_long());
        }
        let converted_from = replay.origin.as_ref().map(|origin| origin.program.clone());
        Ok(Self { mouse_replay, bbbv, no_flags, converted_from })
    }
}

fn too_long() -> Problem {
    problem!("export-too-long")
}

struct ClickWriter {
    plain: Game,
    events: Vec<MouseEvent>,
}

impl ClickWriter {
    /// Brings the plain game to where `field` is after a move that changed the `touched` cells.
    fn imitate(&mut self, made: Move, field: &Field, touched: &[Cell]) {
        // Some readers lose their place after a click that does nothing before the first one.
        let has_begun = self.plain.status() == Status::Playing;
        match made {
            Move::Wait(_) | Move::Point(_) => self.make(made),
            Move::Open(_) if has_begun || !touched.is_empty() => self.make(made),
            Move::Chord(_) if has_begun && !field.is_on(Switch::Automark) => self.make(made),
            Move::Flag(_) | Move::Miss(_) if has_begun && touched.is_empty() => self.make(made),
            _ => {}
        }
        for &cell in touched {
            let (at, wanted) = (field.book().size().point(cell), field.cover(cell));
            if self.plain.field().cover(cell).is_flagged() != wanted.is_flagged() {
                self.make(Move::Flag(at));
            }
            if self.plain.field().cover(cell).can_open()
                && matches!(wanted, Cover::Open | Cover::Exploded)
            {
                self.make(Move::Open(at));
            }
        }
    }

    fn make(&mut self, next: Move) {
        use Button::{Left, Right};
        use MouseAction::{Press, Release};
        if self.plain.status().is_over() {
            return;
        }
        self.plain.play(next);
        let actions: &[MouseAction] = match next {
            Move::Point(_) => &[MouseAction::Move],
            Move::Open(_) | Move::Miss(Left) => &[Press(Left), Release(Left)],
            Move::Flag(_) | Move::Miss(Right) => &[Press(Right), Release(Right)],
            Move::Chord(_) => &[Press(Left), Press(Right), Release(Right), Release(Left)],
            _ => return,
        };
        let (time, at) = (self.plain.field().clock().0 as i64, self.pixel_of(next));
        self.events.extend(actions.iter().map(|&action| MouseEvent { time, action, at }));
    }

    /// A click is made where the pointer is, if that is in its cell.
    fn pixel_of(&self, next: Move) -> (i32, i32) {
        let side = i32::from(CELL_SIZE);
        let pixel = |place: Place| {
            let (x, y) = place.in_cells();
            ((x * f64::from(side)) as i32, (y * f64::from(side)) as i32)
        };
        let size = self.plain.field().book().size();
        match (next, next.point(), self.events.last()) {
            (Move::Point(place), ..) if size.cell(place.cell()).is_some() => pixel(place),
            (_, Some(at), Some(last)) if (last.at.0 / side, last.at.1 / side) == (at.x, at.y) => {
                last.at
            }
            (_, Some(at), _) if size.cell(at).is_some() => pixel(Place::middle_of(at)),
            _ => (size.width() as i32 * side, size.height() as i32 * side),
        }
    }

    /// An unfinished game may end with a wait, which needs an event to show.
    fn finish(mut self) -> Vec<MouseEvent> {
        let time = self.plain.field().clock().0 as i64;
        if let Some(&last) = self.events.last().filter(|last| last.time < time) {
            self.events.push(MouseEvent { time, action: MouseAction::Move, ..last });
        }
        self.events
    }
}

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const UNSURE_MARKS_OFF: u8 = 0x80;
const WAIT: u8 = 255;

impl Export {
    /// Writes version 4, and keeps to mouse events and waits, which every reader knows. The bits for
    /// an official and a fair game are never set, and there is no checksum.
    pub fn to_evf(&self) -> Result<Vec<u8>> {
        let MouseReplay { origin, size, mines, cell_size, events, ending, time, .. } =
            &self.mouse_replay;
        let too_large = |_| problem!("evf-too-large");
        let rows = u8::try_from(size.height()).map_err(too_large)?;
        let columns = u8::try_from(size.width()).map_err(too_large)?;
        let time = u32::try_from(time.unwrap_or_default().0).map_err(too_large)?;
        let summary = [
            (*ending == StatedEnding::Won, WON),
            (self.no_flags, NO_FLAGS),
            (self.converted_from.is_some(), CONVERTED),
        ];
        let summary = summary.iter().filter(|bit| bit.0).map(|bit| bit.1).sum();
        let mode: u16 = match origin.mode {
            GameMode::Standard => 0,
            GameMode::Assisted => 2,
            GameMode::NoGuess => 5,
            GameMode::KindGuesses => 10,
        };

        let mut out = vec![4, summary, UNSURE_MARKS_OFF, rows, columns];
        out.extend((mines.mines().count() as u16).to_be_bytes());
        out.push(*cell_size);
        out.extend([mode, self.bbbv as u16].map(u16::to_be_bytes).as_flattened());
        out.extend(time.to_be_bytes());
        // A saved game has no country and no date, so the game is put at the start of the epoch.
        out.extend(b"XX");
        out.extend([0, u64::from(time) * 1000].map(u64::to_be_bytes).as_flattened());
        let programs = match &self.converted_from {
            Some(first) => vec![first.as_str(), &origin.program, "utf-8"],
            None => vec![origin.program.as_str()],
        };
        // No player, competition or tag follows the programs, and no device.
        for name in programs.into_iter().chain([""; 3]) {
            out.extend(name.bytes().chain([0]));
        }
        out.extend([0; 2]);
        let mut bits = vec![0; size.area().div_ceil(8)];
        for mine in mines.mines() {
            bits[mine.index() / 8] |= 0x80 >> (mine.index() % 8);
        }
        out.extend(bits);
        // There are no measures of its own.
        out.extend([0; 2]);

        let (mut now, mut pointer) = (0, (0, 0));
        for event in events {
            while event.time - now > i64::from(u8::MAX) {
                let wait = u16::try_from(event.time - now).unwrap_or(u16::MAX);
                out.extend([WAIT].into_iter().chain(wait.to_be_bytes()));
                now += i64::from(wait);
            }
            out.extend([evf_code(event.action), (event.time - now) as u8]);
            let step = [event.at.0 - pointer.0, event.at.1 - pointer.1];
            out.extend(step.map(|pixels| (pixels as i16).to_be_bytes()).as_flattened());
            (now, pointer) = (event.time, event.at);
        }
        // The end of the events, and a checksum of no bytes.
        out.extend([0; 3]);
        Ok(out)
    }
}

fn evf_code(action: MouseAction) -> u8 {
    let press = |button: Button| 2 + 2 * button as u8;
    match action {
        MouseAction::Press(button) => press(button),
        MouseAction::Release(button) => press(button) + 1,
        _ => 1,
    }
}

impl Export {
    pub fn to_rawvf(&self) -> Result<Vec<u8>> {
        let MouseReplay { origin, size, mines, cell_size, events, ending, time, .. } =
            &self.mouse_replay;
        let (count, time) = (mines.mines().count(), time.unwrap_or_default());
        let level = match (size.width(), size.height(), count) {
            (8, 8, 10) => "Beginner",
            (16, 16, 40) => "Intermediate",
            (30, 16, 99) => "Expert",
            _ => "Custom",
        };
        let mode = match origin.mode {
            GameMode::Standard => "Classic",
            GameMode::NoGuess | GameMode::KindGuesses => "Lucky",
            GameMode::Assisted => "Cheat",
        };
        let mut lines =
            vec!["RawVF_Version: Rev6".to_owned(), format!("Program: {}", origin.program)];
        lines.extend(self.converted_from.as_ref().map(|first| format!("ConvertedFrom: {first}")));
        lines.extend([
            format!("Level: {level}"),
            format!("Width: {}", size.width()),
            format!("Height: {}", size.height()),
            format!("Mines: {count}"),
            "Marks: Off".to_owned(),
            format!("SquareSize: {cell_size}"),
            format!("Time: {time}"),
            format!("BBBV: {}", self.bbbv),
            format!("Mode: {mode}"),
            "Board:".to_owned(),
        ]);
        let symbol = |&is_mine: &bool| if is_mine { '*' } else { '0' };
        let rows = mines.cells().chunks(size.width() as usize);
        lines.extend(rows.map(|row| row.iter().map(symbol).collect()));
        lines.push("Events:".to_owned());
        for &MouseEvent { time, action, at: (x, y) } in events {
            let Some((word, _)) = RAWVF_WORDS.iter().find(|known| known.1 == action) else {
                continue;
            };
            // Columns and rows count from 1.
            let [column, row] = [x, y].map(|pixels| pixels / i32::from(*cell_size) + 1);
            lines.push(format!("{} {word} {column} {row} ({x} {y})", Millis(time as u64)));
        }
        match ending {
            StatedEnding::Won => lines.push(format!("{time} won")),
            StatedEnding::Lost => lines.push(format!("{time} boom")),
            StatedEnding::Over | StatedEnding::Unknown => {}
        }
        let file = lines.join("\n") + "\n";
        if file.len() as u64 > text::LIMIT { Err(too_long()) } else { Ok(file.into_bytes()) }
    }
}
