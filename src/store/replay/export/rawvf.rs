//! Writing RAWVF.

use super::{Export, too_long};
use crate::base::problem::Result;
use crate::base::text;
use crate::logic::game::Millis;
use crate::store::replay::recording::{Ending, Event, Gesture, Mode, RAWVF_WORDS, Recording};

impl Export {
    pub fn to_rawvf(&self) -> Result<Vec<u8>> {
        let Recording { origin, size, mines, cell_size, events, ending, time, .. } =
            &self.recording;
        let (count, time) = (mines.mines().count(), time.unwrap_or_default());
        let level = match (size.width(), size.height(), count) {
            (8, 8, 10) => "Beginner",
            (16, 16, 40) => "Intermediate",
            (30, 16, 99) => "Expert",
            _ => "Custom",
        };
        let mode = match origin.mode {
            Mode::Standard => "Classic",
            Mode::NoGuess | Mode::KindGuesses => "Lucky",
            Mode::Assisted => "Cheat",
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
        let cells = Vec::from_iter(size.cells().map(|cell| if mines[cell] { '*' } else { '0' }));
        lines.extend(cells.chunks(size.width() as usize).map(String::from_iter));
        lines.push("Events:".to_owned());
        lines.extend(events.iter().filter_map(|event| line(event, i32::from(*cell_size))));
        match ending {
            Ending::Won => lines.push(format!("{time} won")),
            Ending::Lost => lines.push(format!("{time} boom")),
            Ending::Over | Ending::Unknown => {}
        }
        let file = lines.join("\n") + "\n";
        if file.len() as u64 > text::LIMIT { Err(too_long()) } else { Ok(file.into_bytes()) }
    }
}

/// Columns and rows count from 1.
fn line(&Event { time, gesture, at: (x, y) }: &Event, cell_size: i32) -> Option<String> {
    let (word, _): &(&str, Gesture) = RAWVF_WORDS.iter().find(|known| known.1 == gesture)?;
    let (column, row) = (x / cell_size + 1, y / cell_size + 1);
    Some(format!("{} {word} {column} {row} ({x} {y})", Millis(time as u64)))
}
