//! MVF, from Minesweeper Clone, in its three generations.
//!
//! Each event is a sample of the pointer and the three buttons. From version 0.97 on, the bits of a
//! sample are shuffled by an order that is worked out from a key in the file.

use chrono::NaiveDate;

use super::bytes::{Bytes, text_of};
use crate::base::button::Button;
use crate::base::problem::Result;
use crate::logic::game::Millis;
use crate::logic::grid::Point;
use crate::store::replay::mouse_replay::{GameMode, MouseAction, MouseReplay, StatedEnding};

pub const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
/// The last digit of the copyright's years, which tells the generations apart.
const YEAR_DIGIT: usize = 27;
/// From 2006 on, places are measured from this many pixels outside the board.
const RIM: i32 = 32;
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy)]
struct MouseSample {
    time: i64,
    at: (i32, i32),
    /// Whether each of `BUTTONS` is down.
    held: [bool; 3],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Generation {
    Version097,
    Version2006,
}

pub fn read(bytes: &[u8]) -> Result<MouseReplay> {
    let (header, generation) = match bytes.get(YEAR_DIGIT) {
        _ if bytes.starts_with(&[0, 0]) => (7, Generation::Version097),
        _ if !bytes.starts_with(SIGNATURE) => return read_early(Bytes(bytes)),
        Some(b'6' | b'7') => (71, Generation::Version2006),
        _ => (74, Generation::Version097),
    };
    let mut bytes = Bytes(bytes);
    bytes.take(header)?;
    let ([month, day], year) = (bytes.array()?, bytes.u16()?);
    let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into());
    // The time of day and the level.
    bytes.take(4)?;
    let mode = if bytes.u8()? <= 2 { GameMode::Standard } else { GameMode::Assisted };
    let time = match generation {
        Generation::Version2006 => u64::from(bytes.u24()?),
        Generation::Version097 => {
            let time = u64::from(bytes.u16()?) * 1000 + u64::from(bytes.u8()?) * 10;
            // The 3BV and the counts of clicks.
            bytes.take(10)?;
            time
        }
    };
    let has_unsure_marks = Some(bytes.u8()? != 0);
    let mut replay = read_board(&mut bytes, |x, y| Point::new(x - 1, y - 1))?;
    replay.origin.mode = mode;
    let name = bytes.u8()?;
    replay.origin.credit(&text_of(bytes.take(name.into())?), date);

    let length = if generation == Generation::Version097 { 5 } else { 6 };
    let order = bit_order(bytes.u16()?, length);
    let count = bytes.u24()? as usize;
    let samples = bytes.take(count * length)?.chunks(length);
    add_samples(&mut replay, samples.map(|shuffled| unshuffle(shuffled, &order, generation)))?;
    Ok(MouseReplay { has_unsure_marks, time: Some(Millis(time)), ..replay })
}

/// Up to version 0.96 nothing counts the samples. They end where their time stops making sense.
fn read_early(mut bytes: Bytes) -> Result<MouseReplay> {
    let mut replay = read_board(&mut bytes, Point::new)?;
    replay.has_unsure_marks = Some(bytes.take(2)?[0] != 0);
    let mut latest = 0;
    let samples = bytes.0.as_chunks().0.iter().map_while(|&sample| {
        let [seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] = sample;
        let time = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(i16::from_be_bytes);
        let held = [1, 4, 2].map(|bit| buttons & bit != 0);
        let sample = MouseSample { time, at: (x.into(), y.into()), held };
        (std::mem::replace(&mut latest, time) <= time).then_some(sample)
    });
    replay.origin.credit(&early_player(bytes.0).unwrap_or_default(), None);
    add_samples(&mut replay, samples).map(|()| replay)
}

/// The name is filled up with spaces to 100 bytes. Only a checksum follows, whose length varies.
fn early_player(file: &[u8]) -> Option<String> {
    let before = |checksum| file.get(..file.len().checked_sub(checksum)?)?.last_chunk::<100>();
    let is_name = |name: &&[u8; 100]| name[99] == b' ' && !name.iter().any(u8::is_ascii_control);
    [22, 13, 0].into_iter().filter_map(before).find(is_name).map(|name| text_of(name))
}

/// The key gives eight decimal digits for each byte of a sample, and so one for each bit. The bits
/// are read in the order of their digits.
fn bit_order(key: u16, length: usize) -> Vec<usize> {
    let (first, second) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (third, fourth) = ((first + 1000.0).sqrt(), (second + 1000.0).sqrt());
    let fractions = [
        (third + 1000.0).cos(),
        second.sqrt().sin(),
        third.cos(),
        (first.sqrt() + 1000.0).sin(),
        fourth.cos(),
        fourth.sin(),
    ];
    let digits = fractions.map(|fraction| format!("{:08.0}", fraction.abs() * 1e8));
    let mut order: Vec<usize> = (0..8 * length).collect();
    order.sort_by_key(|bit| digits[bit / 8].as_bytes()[bit % 8]);
    order
}

fn unshuffle(shuffled: &[u8], order: &[usize], generation: Generation) -> MouseSample {
    let mut bits = order.iter().map(|bit| i32::from(shuffled[bit / 8] >> (bit % 8) & 1));
    let mut number = |width| -> i32 {
        bits.by_ref().take(width).zip(0..).map(|(bit, place)| bit << place).sum()
    };
    let [right, middle, left] = [(); 3].map(|()| number(1) == 1);
    let (y, x, time) = match generation {
        Generation::Version097 => (number(9), number(9), number(7) * 10 + number(10) * 1000),
        Generation::Version2006 => (number(11) - RIM, number(11) - RIM, number(22)),
    };
    MouseSample { time: time.into(), at: (x, y), held: [left, right, middle] }
}

/// Begins a replay from a size and a list of mines.
fn read_board(bytes: &mut Bytes, point: fn(i32, i32) -> Point) -> Result<MouseReplay> {
    let (size, mines) = (bytes.size()?, bytes.u16()?);
    let mines = bytes.mines(size, mines, point)?;
    let replay = MouseReplay::new("Minesweeper Clone", GameMode::Standard, size, mines);
    Ok(MouseReplay { ending: StatedEnding::Over, ..replay })
}

fn add_samples(replay: &mut MouseReplay, samples: impl Iterator<Item = MouseSample>) -> Result<()> {
    let mut before = [false; 3];
    for MouseSample { time, at, held } in samples {
        let changed = |is_down| {
            (0..3).filter(move |&index| held[index] == is_down && before[index] != is_down)
        };
        let presses = changed(true).map(|index| MouseAction::Press(BUTTONS[index]));
        let releases = changed(false).map(|index| MouseAction::Release(BUTTONS[index]));
        for action in [MouseAction::Move].into_iter().chain(presses).chain(releases) {
            replay.add(time, action, at)?;
        }
        before = held;
    }
    Ok(())
}
