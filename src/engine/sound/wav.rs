//! Tidies a WAV file's header. The decoder refuses liberties that real programs take: a format
//! chunk of unusual length, or the wrong sizes that are left by writing to a pipe.

use std::io::{self, Read, Seek, SeekFrom};

const ADPCM: [u16; 2] = [0x02, 0x11];
const EXTENSIBLE: u16 = 0xfffe;
/// A program that cannot know how much it will write claims nothing, or at least this much.
const UNKNOWN_SIZE: u64 = 0x7fff_0000;

pub(super) struct Wav {
    format: Vec<u8>,
    pub sound_size: u64,
}

impl Wav {
    pub fn is_wav(head: &[u8]) -> bool {
        head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WAVE")
    }

    /// Reads up to where the sound starts.
    pub fn open(file: &mut (impl Read + Seek), length: u64) -> io::Result<Self> {
        let mut format = Vec::new();
        let is_usable =
            |format: &[u8]| format.len() >= 16 && format[2..4] != [0; 2] && format[4..8] != [0; 4];
        let mut start = 12;
        // The bound keeps a file of zeros from being walked eight bytes at a time.
        for _ in 0..1000 {
            let (mut name, mut size) = ([0; 4], [0; 4]);
            file.seek(SeekFrom::Start(start))?;
            file.read_exact(&mut name)?;
            file.read_exact(&mut size)?;
            let (size, left) =
                (u64::from(u32::from_le_bytes(size)), length.saturating_sub(start + 8));
            match &name {
                b"fmt " => drop(file.take(size.min(256)).read_to_end(&mut format)?),
                b"data" if !is_usable(&format) => break,
                b"data" if size == 0 || size >= UNKNOWN_SIZE => {
                    return Ok(Self { format, sound_size: left });
                }
                // With more than a tenth missing, it is not all written yet.
                b"data" if left >= size - size / 10 => {
                    return Ok(Self { format, sound_size: size.min(left) });
                }
                _ => {}
            }
            start += 8 + size.next_multiple_of(2);
        }
        Err(io::ErrorKind::InvalidData.into())
    }

    /// All that comes before the sound, as a strict writer would have made it.
    pub fn tidy_header(mut self) -> Vec<u8> {
        if !ADPCM.contains(&self.field(0)) && self.field(0) != EXTENSIBLE {
            self.format.truncate(16);
            self.format.extend([0, 0]);
        }
        let size = |bytes: u64| (bytes as u32).to_le_bytes();
        let format_size = self.format.len() as u64;
        let whole = size(20 + format_size + self.sound_size);
        let mut bytes = [&b"RIFF"[..], &whole, b"WAVEfmt ", &size(format_size)].concat();
        bytes.extend([&self.format[..], b"data", &size(self.sound_size)].concat());
        bytes
    }

    fn field(&self, offset: usize) -> u16 {
        u16::from_le_bytes([self.format[offset], self.format[offset + 1]])
    }
}
