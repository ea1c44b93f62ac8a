//! Writing RAWVF.

use super::{Export, too_long};
use crate::base::problem::Result;
use crate::base::text;
use crate::logic::game::Millis;
use crate::store::replay::mouse_replay::{
    GameMode, MouseAction, MouseEvent, MouseReplay, RAWVF_WORDS, StatedEnding,
};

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
        let cells: Vec<char> =
            size.cells().map(|cell| if mines[cell] { '*' } else { '0' }).collect();
        lines.extend(cells.chunks(size.width() as usize).map(|row| row.iter().collect()));
        lines.push("Events:".to_owned());
        lines.extend(events.iter().filter_map(|event| line(event, i32::from(*cell_size))));
        match ending {
            StatedEnding::Won => lines.push(format!("{time} won")),
            StatedEnding::Lost => lines.push(format!("{time} boom")),
            StatedEnding::Over | StatedEnding::Unknown => {}
        }
        let file = lines.join("\n") + "\n";
        if file.len() as u64 > text::LIMIT { Err(too_long()) } else { Ok(file.into_bytes()) }
    }
}

/// Columns and rows count from 1.
fn line(&MouseEvent { time, action, at: (x, y) }: &MouseEvent, cell_size: i32) -> Option<String> {
    let (word, _): &(&str, MouseAction) = RAWVF_WORDS.iter().find(|known| known.1 == action)?;
    let (column, row) = (x / cell_size + 1, y / cell_size + 1);
    Some(format!("{} {word} {column} {row} ({x} {y})", Millis(time as u64)))
}
