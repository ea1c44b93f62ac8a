//! EVF, versions 0 to 4, from Metasweeper and others.

use super::bytes::{Bytes, cell_size, day_at, text_of};
use crate::base::button::Button::{self, Left, Middle, Right};
use crate::base::problem::Result;
use crate::logic::game::Millis;
use crate::logic::grid::Size;
use crate::logic::rules::Layout;
use crate::store::replay::mouse_replay::{GameMode, MouseAction, MouseReplay, StatedEnding};

const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;

pub fn read(bytes: &[u8]) -> Result<MouseReplay> {
    let mut bytes = Bytes(bytes);
    let [version, summary] = bytes.array()?;
    if version > 4 {
        return Err(problem!("replay-version", version).remedy(phrase!("save-as-evf-4")));
    }
    // The settings have a bit for question marks, but writers disagree about its sense.
    bytes.take(usize::from(version >= 3))?;
    let [rows, columns] = bytes.array()?;
    let (size, mine_count) = (Size::new(columns.into(), rows.into())?, bytes.u16()?);
    let cell_size = cell_size(bytes.u8()?)?;
    let mode = mode(bytes.u16()?)?;
    // The 3BV.
    bytes.take(2)?;
    let time = if version == 4 { bytes.u32()? } else { bytes.u24()? };
    // The country, and the microseconds of the start and of the end.
    let dates = bytes.take(if version == 4 { 18 } else { 0 })?;
    let program = String::from_utf8_lossy(bytes.until(0)?);
    let names = match version {
        4 if summary & CONVERTED != 0 => 5,
        4 => 3,
        2 | 3 => 7,
        _ => 6,
    };
    let names: Vec<String> =
        (0..names).map(|_| bytes.until(0).map(text_of)).collect::<Result<_>>()?;
    let (player, start) = match dates.get(2..).and_then(<[u8]>::first_chunk) {
        Some(&start) => (&names[names.len() - 3], u64::from_be_bytes(start)),
        None => (&names[0], names[3].parse().unwrap_or(0)),
    };
    let device = if version == 4 { bytes.u16()? } else { 0 };
    bytes.take(device.into())?;

    let bits = bytes.take(size.area().div_ceil(8))?;
    let mines: Layout =
        (0..size.area()).map(|bit| bits[bit / 8] & 0x80 >> (bit % 8) != 0).collect();
    if mines.mines().count() != usize::from(mine_count) {
        return Err(problem!("replay-mine-count", mine_count));
    }
    let mut replay = MouseReplay::new(&program, mode, size, mines);
    replay.origin.credit(player, day_at(start / 1_000_000));
    let read_events = if version == 4 { relative_events } else { absolute_events };
    read_events(bytes, &mut replay)?;
    let ending = if summary & WON != 0 { StatedEnding::Won } else { StatedEnding::Unknown };
    Ok(MouseReplay { cell_size, ending, time: Some(Millis(time.into())), ..replay })
}

fn mode(code: u16) -> Result<GameMode> {
    match code {
        0 | 3 | 4 => Ok(GameMode::Standard),
        5..=8 => Ok(GameMode::NoGuess),
        9 | 10 => Ok(GameMode::KindGuesses),
        11..=16 => Err(problem!("recursive-clicks")),
        _ => Ok(GameMode::Assisted),
    }
}

fn absolute_events(mut bytes: Bytes, replay: &mut MouseReplay) -> Result<()> {
    let mut buttons = HeldButtons::default();
    loop {
        let code = bytes.u8()?;
        if code == 0 || code == 255 {
            return Ok(());
        }
        let (time, at) = (bytes.u24()?.into(), (bytes.u16()?.into(), bytes.u16()?.into()));
        replay.add(time, buttons.action(code)?, at)?;
    }
}

/// In version 4 each event gives its time and place from those of the one before.
fn relative_events(mut bytes: Bytes, replay: &mut MouseReplay) -> Result<()> {
    let measures = bytes.u16()?;
    for _ in 0..measures {
        bytes.until(0)?;
    }
    let mut buttons = HeldButtons::default();
    let (mut time, mut x, mut y) = (0, 0_i16, 0_i16);
    loop {
        let code = bytes.u8()?;
        time += match code {
            0 => return Ok(()),
            255 => i64::from(bytes.u16()?),
            _ => i64::from(bytes.u8()?),
        };
        match code {
            81..=83 | 99 | 255 => {}
            100..=121 => drop(bytes.take(2)?),
            200 => drop(bytes.take(10)?),
            201 => drop((bytes.take(2)?, bytes.until(0)?)),
            _ => {
                let action = buttons.action(code)?;
                x = x.wrapping_add(bytes.u16()? as i16);
                y = y.wrapping_add(bytes.u16()? as i16);
                replay.add(time, action, (x.into(), y.into()))?;
            }
        }
    }
}

/// Which buttons are down. Some events say only that a button has changed.
#[derive(Default)]
struct HeldButtons([bool; 3]);

impl HeldButtons {
    fn action(&mut self, code: u8) -> Result<MouseAction> {
        let is_down = |button: Button| self.0[button as usize];
        let (button, goes_down) = match code {
            1 => return Ok(MouseAction::Move),
            8 => return Ok(MouseAction::EarlyFlag),
            2 | 3 => (Left, code == 2),
            4 | 5 => (Right, code == 4),
            6 | 7 => (Middle, code == 6),
            9 => (if is_down(Left) { Right } else { Left }, true),
            10 => (Left, !is_down(Left)),
            11 => (Right, !is_down(Right)),
            12 => (Middle, !is_down(Middle)),
            _ => return Err(problem!("replay-event", code)),
        };
        self.0[button as usize] = goes_down;
        Ok(if goes_down { MouseAction::Press(button) } else { MouseAction::Release(button) })
    }
}
