//! GIF's LZW compression, for frames that are mostly clear.
//!
//! A general encoder looks at every pixel, and a clock in one corner and a click in another make a
//! frame of millions. This one knows the code for each run of clear pixels, and leaps over them.

use rustc_hash::FxHashMap;

/// The palette's entry for a pixel that stays as it is. The colors come after it.
pub const CLEAR: u8 = 0;
const ENTRY_BITS: u8 = 8;
const MOST_BITS: u8 = 12;
const RESTART: u16 = 1 << ENTRY_BITS;
const END: u16 = RESTART + 1;

pub struct GifPacker {
    bytes: Vec<u8>,
    /// The bits that do not yet fill a byte, and their number.
    pending: (u32, u8),
    code_bits: u8,
    /// The code for the pixels of a code and one more.
    longer: FxHashMap<(u16, u8), u16>,
    /// The codes for one clear pixel, two, and so on.
    runs: Vec<u16>,
    /// The code for the pixels that are not yet written.
    held: Option<u16>,
    /// How many those are if all are clear, and else 0.
    held_run: usize,
}

impl GifPacker {
    pub fn new() -> Self {
        let mut packer = Self {
            bytes: vec![ENTRY_BITS],
            pending: (0, 0),
            code_bits: ENTRY_BITS + 1,
            longer: FxHashMap::default(),
            runs: vec![CLEAR.into()],
            held: None,
            held_run: 0,
        };
        packer.write(RESTART);
        packer
    }

    pub fn push(&mut self, entry: u8) {
        let grows_a_run = entry == CLEAR && self.held_run > 0;
        if let Some(held) = self.held {
            if let Some(&code) = self.longer.get(&(held, entry)) {
                self.held = Some(code);
                self.held_run = if grows_a_run { self.held_run + 1 } else { 0 };
                return;
            }
            match self.write_pixels(held) {
                Some(code) => {
                    self.longer.insert((held, entry), code);
                    self.runs.extend(grows_a_run.then_some(code));
                }
                None => self.restart(),
            }
        }
        (self.held, self.held_run) = (Some(entry.into()), usize::from(entry == CLEAR));
    }

    /// Adds so many clear pixels.
    pub fn skip(&mut self, mut count: usize) {
        while count > 0 {
            if (1..self.runs.len()).contains(&self.held_run) {
                let leap = count.min(self.runs.len() - self.held_run);
                self.held_run += leap;
                self.held = Some(self.runs[self.held_run - 1]);
                count -= leap;
            } else {
                self.push(CLEAR);
                count -= 1;
            }
        }
    }

    /// The size of an entry and then the codes, as a frame stores them.
    pub fn finish(mut self) -> Vec<u8> {
        if let Some(held) = self.held {
            self.write_pixels(held);
        }
        self.write(END);
        self.bytes.extend((self.pending.1 > 0).then_some(self.pending.0 as u8));
        self.bytes
    }

    /// Each code for pixels makes a new one. This gives it, unless all are taken.
    fn write_pixels(&mut self, code: u16) -> Option<u16> {
        self.write(code);
        let new = Some(END + 1 + self.longer.len() as u16).filter(|&new| new < 1 << MOST_BITS)?;
        self.code_bits += u8::from(new == 1 << self.code_bits);
        Some(new)
    }

    fn restart(&mut self) {
        self.write(RESTART);
        self.code_bits = ENTRY_BITS + 1;
        self.longer.clear();
        self.runs.truncate(1);
    }

    fn write(&mut self, code: u16) {
        let (mut bits, mut count) = self.pending;
        (bits, count) = (bits | u32::from(code) << count, count + self.code_bits);
        while count >= 8 {
            self.bytes.push(bits as u8);
            (bits, count) = (bits >> 8, count - 8);
        }
        self.pending = (bits, count);
    }
}
