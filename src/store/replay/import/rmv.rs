//! RMV, versions 1 and 2, from Vienna Minesweeper. The header gives the length of each section.

use super::bytes::{Bytes, cell_size, day_at, text_of};
use crate::base::button::Button::{Left, Middle, Right};
use crate::base::problem::Result;
use crate::logic::grid::Point;
use crate::store::replay::mouse_replay::{GameMode, MouseAction, MouseReplay, StatedEnding};

pub const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 measures from the window's corner, and the board begins here.
const BOARD_IN_WINDOW: (i32, i32) = (12, 56);
/// The events with codes from 1 on.
const ACTIONS: [MouseAction; 7] = {
    use MouseAction::*;
    [Move, Press(Left), Release(Left), Press(Right), Release(Right), Press(Middle), Release(Middle)]
};

pub fn read(bytes: &[u8]) -> Result<MouseReplay> {
    let mut bytes = Bytes(bytes);
    bytes.take(SIGNATURE.len())?;
    let is_first_version = match bytes.u16()? {
        version @ (1 | 2) => version == 1,
        version => {
            return Err(problem!("replay-version", version).remedy(phrase!("convert-to-rawvf")));
        }
    };
    // Version 2 names its program here. Both then give the file's length.
    bytes.take(if is_first_version { 4 } else { 6 })?;
    let result = if is_first_version { bytes.u16()? } else { 0 };
    let [program, player, board, early_flags, properties] = [(); 5].map(|()| bytes.u16());
    let extensions = if is_first_version { 0 } else { bytes.u16()? };
    bytes.take(6)?;
    let mut section = |length: u16| bytes.take(length.into()).map(Bytes);
    for unread in [result, program?] {
        section(unread)?;
    }
    let player = first_name(section(player?)?).unwrap_or_default();
    let (mut board, mut early_flags) = (section(board?)?, section(early_flags?)?);
    let properties = section(properties?)?.0;
    section(extensions)?;

    let date = day_at(board.u32()?.into());
    let (size, mines) = (board.size()?, board.u16()?);
    let mines = board.mines(size, mines, Point::new)?;
    let cell_size = cell_size(*properties.get(6).filter(|_| !is_first_version).unwrap_or(&16))?;
    let is_assisted = matches!(properties.get(2), Some(1 | 2));
    let mode = if is_assisted { GameMode::Assisted } else { GameMode::Standard };
    let mut replay = MouseReplay::new("Vienna Minesweeper", mode, size, mines);
    replay.origin.credit(&player, date);
    for _ in 0..early_flags.u16().unwrap_or(0) {
        let [x, y] = early_flags.array()?.map(|cells| i32::from(cells) * i32::from(cell_size));
        replay.add(0, MouseAction::EarlyFlag, (x, y))?;
    }
    let corner = if is_first_version { BOARD_IN_WINDOW } else { (0, 0) };
    let ending = read_events(bytes, corner, &mut replay)?;
    let has_unsure_marks = properties.first().map(|&marks| marks == 1);
    Ok(MouseReplay { cell_size, has_unsure_marks, ending, ..replay })
}

/// The section counts its texts, and each has its length before it.
fn first_name(mut section: Bytes) -> Result<String> {
    section.u16()?;
    let length = section.u8()?;
    section.take(length.into()).map(text_of)
}

fn read_events(
    mut bytes: Bytes,
    corner: (i32, i32),
    replay: &mut MouseReplay,
) -> Result<StatedEnding> {
    let (mut time, mut at) = (0, (0, 0));
    loop {
        match bytes.u8()? {
            0 => drop(bytes.take(4)?),
            code @ 1..=7 => {
                time = i64::from(bytes.u32()? >> 8);
                let [x, y] = [bytes.u16()?, bytes.u16()?].map(|pixels| i32::from(pixels as i16));
                at = (x - corner.0, y - corner.1);
                replay.add(time, ACTIONS[usize::from(code) - 1], at)?;
            }
            // A short move: the time that has passed, and four signed bits for each axis.
            28 => {
                let [passed, step] = bytes.array()?;
                time += i64::from(passed);
                at = (at.0 + i32::from(step as i8 >> 4), at.1 + i32::from((step << 4) as i8 >> 4));
                replay.add(time, MouseAction::Move, at)?;
            }
            // What a cell now shows.
            9..=14 | 18..=27 => drop(bytes.take(2)?),
            15 => return Ok(StatedEnding::Lost),
            16 => return Ok(StatedEnding::Won),
            17 => return Ok(StatedEnding::Unknown),
            code => return Err(problem!("replay-event", code)),
        }
    }
}
