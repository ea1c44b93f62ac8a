//! Writing EVF version 4. It keeps to mouse events and waits, which every reader knows.

use super::Export;
use crate::base::button::Button;
use crate::base::problem::Result;
use crate::store::replay::mouse_replay::{GameMode, MouseAction, MouseReplay, StatedEnding};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const UNSURE_MARKS_OFF: u8 = 0x80;
const WAIT: u8 = 255;

impl Export {
    /// The bits for an official and a fair game are never set, and there is no checksum.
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
            out.extend([code(event.action), (event.time - now) as u8]);
            let step = [event.at.0 - pointer.0, event.at.1 - pointer.1];
            out.extend(step.map(|pixels| (pixels as i16).to_be_bytes()).as_flattened());
            (now, pointer) = (event.time, event.at);
        }
        // The end of the events, and a checksum of no bytes.
        out.extend([0; 3]);
        Ok(out)
    }
}

fn code(action: MouseAction) -> u8 {
    let press = |button: Button| 2 + 2 * button as u8;
    match action {
        MouseAction::Press(button) => press(button),
        MouseAction::Release(button) => press(button) + 1,
        _ => 1,
    }
}
