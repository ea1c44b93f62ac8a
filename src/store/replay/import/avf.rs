//! AVF, from Minesweeper Arbiter.
//!
//! The board comes first. Bytes of no fixed length follow, then a header in square brackets, more
//! such bytes, and the events, whose eight bytes are interleaved.

use chrono::NaiveDate;

use super::bytes::{Bytes, text_of};
use crate::base::button::Button;
use crate::base::problem::Result;
use crate::logic::game::Millis;
use crate::logic::grid::{Point, Size};
use crate::store::replay::mouse_replay::{GameMode, MouseAction, MouseReplay, StatedEnding};

const PROGRAM: &str = "Minesweeper Arbiter";
const UNSURE_MARKS_ON: u8 = 17;

pub fn read(bytes: &[u8]) -> Result<MouseReplay> {
    let mut bytes = Bytes(bytes);
    bytes.take(5)?;
    let (size, mines) = match bytes.u8()? {
        3 => (Size::of(8, 8), 10),
        4 => (Size::of(16, 16), 40),
        5 => (Size::of(30, 16), 99),
        6 => (Size::new(u32::from(bytes.u8()?) + 1, u32::from(bytes.u8()?) + 1)?, bytes.u16()?),
        level => return Err(problem!("replay-level", level)),
    };
    let mines = bytes.mines(size, mines, |row, column| Point::new(column - 1, row - 1))?;
    bytes.seek(|run| matches!(run, [_, _, b'[', b'0'..=b'3', b'|']))?;
    let has_unsure_marks = Some(bytes.take(3)?[0] == UNSURE_MARKS_ON);
    let header = String::from_utf8_lossy(bytes.until(b']')?);
    let time = stated_time(&header);

    // The first event is in the first second, which Arbiter's clock calls 1.
    bytes.seek(|run| matches!(run, [_, 0 | 1, 1]))?;
    let mut replay = MouseReplay::new(PROGRAM, GameMode::Standard, size, mines);
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            bytes.array()?;
        let seconds = i64::from(u16::from_be_bytes([seconds_high, seconds_low]));
        if seconds == 0 {
            replay.origin.credit(&player(bytes.0), date(&header));
            return Ok(MouseReplay {
                has_unsure_marks,
                ending: StatedEnding::Over,
                time,
                ..replay
            });
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(i16::from_be_bytes);
        let time = seconds * 1000 + i64::from(hundredths) * 10;
        replay.add(time, action(code)?, (x.into(), y.into()))?;
    }
}

/// The file ends with a line for the player and one for the program.
fn player(end: &[u8]) -> String {
    let lines = end.rsplit(|&byte| byte == b'\r');
    let name = lines.skip_while(|line| !line.starts_with(PROGRAM.as_bytes())).nth(1);
    name.filter(|name| !name.starts_with(b"Anonymous!")).map(text_of).unwrap_or_default()
}

/// One field of the header begins as in `17.4.2018.19:45`.
fn date(header: &str) -> Option<NaiveDate> {
    header
        .split('|')
        .find_map(|field| Some(NaiveDate::parse_and_remainder(field, "%d.%m.%Y").ok()?.0))
}

/// The header ends as in `B28T4.07`, with a second more than the game took.
fn stated_time(header: &str) -> Option<Millis> {
    let seconds: f64 = header.rsplit_once('T')?.1.replace(',', ".").parse().ok()?;
    Some(Millis(((seconds - 1.0) * 1000.0).round() as u64))
}

fn action(code: u8) -> Result<MouseAction> {
    Ok(match code {
        1 => MouseAction::Move,
        3 => MouseAction::Press(Button::Left),
        5 | 21 => MouseAction::Release(Button::Left),
        9 => MouseAction::Press(Button::Right),
        11 => MouseAction::ShiftPress,
        17 | 145 => MouseAction::Release(Button::Right),
        33 => MouseAction::Press(Button::Middle),
        65 | 193 => MouseAction::Release(Button::Middle),
        _ => return Err(problem!("replay-event", code)),
    })
}
