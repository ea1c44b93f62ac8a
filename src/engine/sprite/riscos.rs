//! RISC OS sprite files: a list of named images, each with its own depth, palette and mask.
//!
//! Listing a file reads only names. A sprite is decoded when it is asked for, and only after its
//! rows have been found to lie within its own bytes, so no header can cause a large allocation.

use std::ops::Range;
use std::sync::Arc;

use super::formats::check_size;
use super::{Color, Image};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};

const SPRITE_HEADER: usize = 44;
const MAX_SPRITES: usize = 4096;

/// Whether a file starts as a sprite file does. The format has no signature, so this asks for a
/// header that agrees with itself.
pub fn is_sprite_file(bytes: &[u8]) -> bool {
    let header = || Ok::<_, Problem>((word(bytes, 0)?, word(bytes, 4)?, word(bytes, 8)?));
    header().is_ok_and(|(count, first, end)| {
        (16..1024).contains(&first) && first <= end && count <= end / SPRITE_HEADER
    })
}

/// The sprites of a file, not yet decoded.
pub fn sprites(file: Vec<u8>) -> Result<Vec<Sprite>> {
    if !is_sprite_file(&file) {
        return Err(problem!("not-riscos"));
    }
    if word(&file, 0)? > MAX_SPRITES {
        return Err(problem!("too-many-sprites", most = MAX_SPRITES));
    }
    let file = Arc::new(file);
    // Offsets count a length word that is kept in memory but not in the file.
    let mut start = word(&file, 4)? - 4;
    let mut sprites = Vec::new();
    for _ in 0..word(&file, 0)? {
        let extent = start..start.saturating_add(word(&file, start)?.max(SPRITE_HEADER));
        let bytes = file.get(extent.clone()).ok_or_else(cut_short)?;
        let name =
            bytes[4..16].iter().take_while(|&&byte| byte > b' ').copied().map(char::from).collect();
        start = extent.end;
        sprites.push(Sprite { name, file: Arc::clone(&file), extent });
    }
    Ok(sprites)
}

#[derive(Clone)]
pub struct Sprite {
    pub name: String,
    file: Arc<Vec<u8>>,
    extent: Range<usize>,
}

impl Sprite {
    /// A sprite of a `family` is drawn with no mask, in the palette of that other sprite if the two
    /// have the same depth.
    pub fn decode(&self, family: Option<&Self>, max_side: u32) -> Result<Image> {
        let palette_of = match family {
            Some(other) if other.mode()?.bits == self.mode()?.bits => other,
            _ => self,
        };
        let mode = self.mode()?;
        let field = |offset| word(self.bytes(), offset).map(|value| value as u64);
        let (words, rows, skipped, last_bit) =
            (field(16)? + 1, field(20)? + 1, field(24)?, field(28)?);
        if skipped > 31 || last_bit > 31 || !skipped.is_multiple_of(mode.bits as u64) {
            return Err(problem!("sprite-rows"));
        }
        let columns = (32 * words - 31 + last_bit).saturating_sub(skipped) / mode.bits as u64;
        let (width, height) = (columns * mode.stretch.0, rows * mode.stretch.1);
        check_size(width, height, max_side)?;

        let plane = |offset: u64, words: u64, skipped: u64, bits| {
            let rest = self.bytes().get(offset as usize..);
            let bytes = rest.and_then(|rest| rest.get(..(4 * words * rows) as usize));
            let (stride, skipped) = (4 * words as usize, skipped as usize);
            bytes.map(|bytes| Plane { bytes, stride, skipped, bits }).ok_or_else(cut_short)
        };
        let pixels = plane(field(32)?, words, skipped, mode.bits)?;
        let mask = match mode.mask {
            _ if family.is_some() || field(36)? == field(32)? => None,
            Mask::LikePixels => Some(plane(field(36)?, words, skipped, mode.bits)?),
            Mask::Bit => Some(plane(field(36)?, columns.div_ceil(32), 0, 1)?),
            Mask::Alpha => Some(plane(field(36)?, columns.div_ceil(4), 0, 8)?),
        };
        let palette = palette_of.palette(mode.bits)?;
        Ok(Image::from_fn(width as i32, height as i32, |x, y| {
            let (x, y) =
                (x as usize / mode.stretch.0 as usize, y as usize / mode.stretch.1 as usize);
            let value = pixels.at(x, y);
            let color = match mode.bits {
                16 => from_channels([0, 5, 10].map(|shift| (value >> shift & 31) * 255 / 31)),
                32 => from_channels([0, 8, 16].map(|shift| value >> shift)),
                _ => palette[value as usize],
            };
            match mask.as_ref().map(|mask| mask.at(x, y)) {
                Some(alpha) if alpha == 0 || mode.mask == Mask::Alpha => {
                    color.with_alpha(alpha as u8)
                }
                _ => color,
            }
        }))
    }

    fn bytes(&self) -> &[u8] {
        &self.file[self.extent.clone()]
    }

    fn mode(&self) -> Result<ScreenMode> {
        match word(self.bytes(), 40)? as u32 {
            number @ 0..256 => ScreenMode::numbered(number),
            described => ScreenMode::described(described),
        }
    }

    /// A color for every value that a pixel of this depth can have; none for direct color.
    fn palette(&self, bits: usize) -> Result<Vec<Color>> {
        let end = word(self.bytes(), 32)?.min(word(self.bytes(), 36)?);
        let entries =
            self.bytes().get(SPRITE_HEADER..end).ok_or_else(cut_short)?.as_chunks::<8>().0;
        let entry = |index: u32| {
            entries.get(index as usize).map(|entry| Color::rgb(entry[1], entry[2], entry[3]))
        };
        let color = |index| match (bits, entries.len(), entry(index & 15)) {
            (8, 16 | 64, Some(base)) => {
                with_high_bits(base.channels().map(|channel| u32::from(channel >> 4)), index)
            }
            _ => entry(index).unwrap_or_else(|| default_color(bits, index)),
        };
        Ok(if bits <= 8 { (0..1 << bits).map(color).collect() } else { Vec::new() })
    }
}

#[derive(PartialEq)]
enum Mask {
    LikePixels,
    Bit,
    Alpha,
}

struct ScreenMode {
    bits: usize,
    /// How many square pixels one pixel covers, across and down.
    stretch: (u64, u64),
    mask: Mask,
}

impl ScreenMode {
    fn numbered(number: u32) -> Result<Self> {
        let (square, tall, wide) = ((1, 1), (1, 2), (2, 1));
        let (bits, stretch) = match number {
            4 | 18 | 23 | 25 | 29 => (1, square),
            1 | 19 | 26 | 30 => (2, square),
            9 | 20 | 27 | 31 => (4, square),
            13 | 21 | 28 | 32 | 47 => (8, square),
            0 | 33 | 37 | 41 | 44 => (1, tall),
            8 | 11 | 34 | 38 | 42 | 45 => (2, tall),
            12 | 14 | 16 | 17 | 22 | 35 | 39 | 43 | 46 => (4, tall),
            15 | 24 | 36 | 40 => (8, tall),
            5 => (2, wide),
            2 | 48 => (4, wide),
            10 | 49 => (8, wide),
            _ => return Err(unsupported(phrase!("screen-mode", number))),
        };
        Ok(Self { bits, stretch, mask: Mask::LikePixels })
    }

    fn described(mode: u32) -> Result<Self> {
        let bits = match mode >> 27 & 15 {
            kind @ 1..=6 => 1 << (kind - 1),
            7 => return Err(unsupported(phrase!("sprite-type-7"))),
            8 => return Err(unsupported(phrase!("sprite-type-8"))),
            9 => return Err(unsupported(phrase!("sprite-type-9"))),
            10 => return Err(unsupported(phrase!("sprite-type-10"))),
            kind => return Err(unsupported(phrase!("sprite-type", kind))),
        };
        let (across, down) = (mode >> 1 & 0x1fff, mode >> 14 & 0x1fff);
        let doubled = |coarse: u32, fine: u32| if coarse > 0 && fine >= 2 * coarse { 2 } else { 1 };
        let mask = if mode >> 31 == 1 { Mask::Alpha } else { Mask::Bit };
        Ok(Self { bits, stretch: (doubled(across, down), doubled(down, across)), mask })
    }
}

/// Rows of packed values, the leftmost in the lowest bits.
struct Plane<'a> {
    bytes: &'a [u8],
    stride: usize,
    skipped: usize,
    bits: usize,
}

impl Plane<'_> {
    fn at(&self, x: usize, y: usize) -> u32 {
        let bit = self.skipped + x * self.bits;
        let word = self.bytes[y * self.stride..].as_chunks().0[bit / 32];
        u32::from_le_bytes(word) >> (bit % 32) & u32::MAX >> (32 - self.bits)
    }
}

fn default_color(bits: usize, index: u32) -> Color {
    const DESKTOP: [u32; 16] = [
        0xffffff, 0xdddddd, 0xbbbbbb, 0x999999, 0x777777, 0x555555, 0x333333, 0x000000, //
        0x004499, 0xeeee00, 0x00cc00, 0xdd0000, 0xeeeebb, 0x558800, 0xffbb00, 0x00bbff,
    ];
    match bits {
        1 => Color::hex(DESKTOP[7 * index as usize]),
        2 => Color::hex(DESKTOP[[0, 2, 4, 7][index as usize]]),
        4 => Color::hex(DESKTOP[index as usize]),
        _ => with_high_bits([index & 7, index & 3, index & 3 | index >> 1 & 4], index),
    }
}

/// In 256-color modes a pixel's high four bits replace the top bits of a 4-bit palette color.
fn with_high_bits([red, green, blue]: [u32; 3], index: u32) -> Color {
    let channels =
        [red & 7 | index >> 1 & 8, green & 3 | index >> 3 & 12, blue & 7 | index >> 4 & 8];
    from_channels(channels.map(|channel| 17 * channel))
}

fn from_channels([red, green, blue]: [u32; 3]) -> Color {
    Color::rgb(red as u8, green as u8, blue as u8)
}

fn word(bytes: &[u8], offset: usize) -> Result<usize> {
    let word = bytes.get(offset..).and_then(<[u8]>::first_chunk).ok_or_else(cut_short)?;
    Ok(u32::from_le_bytes(*word) as usize)
}

fn cut_short() -> Problem {
    problem!("sprite-cut-short")
}

fn unsupported(what: Phrase) -> Problem {
    problem!("sprite-unsupported", what)
}
