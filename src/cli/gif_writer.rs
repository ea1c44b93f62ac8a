//! Writes pictures as the frames of a GIF.
//!
//! A frame holds only the pixels that differ from the picture before it. The rest of it is clear,
//! which packs well and needs no color, so the work grows with what changes and not with the picture.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::gif_packer::{CLEAR, GifPacker};

const MOST_COLORS: usize = 255;
/// How many pixels choose the colors of a frame that has too many.
const SAMPLES: usize = 10_000;
/// How many pixels are compared at once.
const STRETCH: usize = 64;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    /// 0RGB pixels, row by row.
    shown: Vec<u32>,
    changes: Vec<ChangedPixel>,
    /// The last frame, whose delay may still grow.
    waiting: Option<Frame<'static>>,
}

struct ChangedPixel {
    x: u16,
    y: u16,
    color: u32,
}

impl GifWriter {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        // No pixel has this value, so all of the first picture is a change.
        let shown = vec![u32::MAX; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, width: width.into(), shown, changes: Vec::new(), waiting: None })
    }

    /// Shows a picture for `delay` hundredths of a second.
    pub fn show<'a>(
        &mut self,
        rows: impl Iterator<Item = &'a [u32]>,
        delay: u16,
    ) -> Result<(), EncodingError> {
        self.find_changes(rows);
        let next = frame_of(&self.changes);
        if let Some(finished) = next.and_then(|frame| self.waiting.replace(frame)) {
            self.encoder.write_lzw_pre_encoded_frame(&finished)?;
        }
        if let Some(frame) = &mut self.waiting {
            frame.delay = frame.delay.saturating_add(delay);
        }
        Ok(())
    }

    /// The last picture stays for at least `least_delay`.
    pub fn finish(mut self, least_delay: u16) -> Result<Vec<u8>, EncodingError> {
        if let Some(mut last) = self.waiting {
            last.delay = last.delay.max(least_delay);
            self.encoder.write_lzw_pre_encoded_frame(&last)?;
        }
        self.encoder.into_inner()
    }

    fn find_changes<'a>(&mut self, rows: impl Iterator<Item = &'a [u32]>) {
        self.changes.clear();
        for (y, (shown, row)) in (0..).zip(self.shown.chunks_mut(self.width).zip(rows)) {
            if shown == row {
                continue;
            }
            for (place, (old, new)) in shown.chunks(STRETCH).zip(row.chunks(STRETCH)).enumerate() {
                if old == new {
                    continue;
                }
                for (x, (&old, &color)) in (place * STRETCH..).zip(old.iter().zip(new)) {
                    if old != color {
                        self.changes.push(ChangedPixel { x: x as u16, y, color });
                    }
                }
            }
            shown.copy_from_slice(row);
        }
    }
}

fn frame_of(changes: &[ChangedPixel]) -> Option<Frame<'static>> {
    let columns = || changes.iter().map(|change| change.x);
    let (left, top) = (columns().min()?, changes.first()?.y);
    let (width, height) = (columns().max()? - left + 1, changes.last()?.y - top + 1);
    let (palette, entries) = palette_of(changes);
    let (mut packer, mut packed) = (GifPacker::new(), 0);
    for run in changes.chunk_by(|one, next| one.color == next.color) {
        let entry = entries[&run[0].color];
        for ChangedPixel { x, y, .. } in run {
            let place = usize::from(y - top) * usize::from(width) + usize::from(x - left);
            packer.skip(place - packed);
            packer.push(entry);
            packed = place + 1;
        }
    }
    packer.skip(usize::from(width) * usize::from(height) - packed);
    Some(Frame {
        left,
        top,
        width,
        height,
        dispose: DisposalMethod::Keep,
        transparent: Some(CLEAR),
        palette: Some(palette),
        buffer: packer.finish().into(),
        ..Frame::default()
    })
}

/// The palette's bytes, and the entry for each color. It is exact where the colors fit.
fn palette_of(changes: &[ChangedPixel]) -> (Vec<u8>, FxHashMap<u32, u8>) {
    let rgba = |color: u32| (color << 8 | 0xff).to_be_bytes();
    let mut entries = FxHashMap::default();
    for run in changes.chunk_by(|one, next| one.color == next.color) {
        entries.insert(run[0].color, CLEAR);
    }
    let mut palette = vec![0; 3];
    if entries.len() <= MOST_COLORS {
        for (number, (&color, entry)) in (1..=u8::MAX).zip(&mut entries) {
            *entry = number;
            palette.extend(&rgba(color)[..3]);
        }
    } else {
        let sample = |number: usize| rgba(changes[number * changes.len() / SAMPLES].color);
        let samples: Vec<u8> = (0..SAMPLES).flat_map(sample).collect();
        let nearest = NeuQuant::new(1, MOST_COLORS, &samples);
        for (&color, entry) in &mut entries {
            *entry = 1 + nearest.index_of(&rgba(color)) as u8;
        }
        palette.extend(nearest.color_map_rgb());
    }
    (palette, entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = 100;

    /// Each frame as it is stored, with the picture that it leaves on the screen.
    fn written(pictures: &[Vec<u32>]) -> Vec<(Frame<'static>, Vec<u32>)> {
        let mut writer = GifWriter::new(SIDE as u16, SIDE as u16).unwrap();
        for picture in pictures {
            writer.show(picture.chunks(SIDE), 5).unwrap();
        }
        let bytes = writer.finish(200).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let (mut screen, mut frames) = (vec![u32::MAX; SIDE * SIDE], Vec::new());
        for frame in options.read_info(&bytes[..]).unwrap() {
            let frame = frame.unwrap();
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0)
            {
                screen[(top + at / width) * SIDE + left + at % width] =
                    u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]);
            }
            frames.push((frame, screen.clone()));
        }
        frames
    }

    #[test]
    fn a_frame_holds_only_what_changed_and_shows_the_whole_picture() {
        let first: Vec<u32> = (0..SIDE * SIDE).map(|at| (at % 255) as u32 * 0x010203).collect();
        let mut second = first.clone();
        (second[10 * SIDE + 70], second[12 * SIDE + 60]) = (0, 0xff00ff);
        let frames = written(&[first.clone(), first.clone(), second.clone()]);
        let [(whole, before), (part, after)] = &frames[..] else { panic!("not two frames") };
        assert!(*before == first && *after == second);
        assert_eq!((whole.delay, part.delay), (10, 200));
        assert_eq!([part.left, part.top, part.width, part.height], [60, 10, 11, 3]);
    }

    #[test]
    fn changes_come_out_exactly_however_dense_or_sparse() {
        let (mut picture, mut pictures, mut noise) = (vec![0; SIDE * SIDE], Vec::new(), 1_u32);
        for rarity in (1..40).chain([100, 500, 2000]) {
            for pixel in &mut picture {
                noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                if (noise >> 8).is_multiple_of(rarity) {
                    *pixel = (*pixel + 1 + (noise >> 25)) % 200;
                }
            }
            pictures.push(picture.clone());
        }
        assert!(written(&pictures).iter().map(|(_, shown)| shown).eq(&pictures));
    }

    #[test]
    fn too_many_colors_come_out_near_and_leave_the_rest_alone() {
        let gray = vec![0x808080; SIDE * SIDE];
        let mut shaded = gray.clone();
        for at in 0..1000 {
            shaded[10 * at] = u32::from_be_bytes([0, (at % 40 * 6) as u8, (at / 40 * 10) as u8, 0]);
        }
        let (_, shown) = written(&[gray, shaded.clone()]).remove(1);
        for (wanted, shown) in shaded.into_iter().zip(shown) {
            let channels = wanted.to_be_bytes().into_iter().zip(shown.to_be_bytes());
            let error = channels.map(|(wanted, shown)| wanted.abs_diff(shown)).max().unwrap();
            assert!(
                error <= if wanted == 0x808080 { 0 } else { 32 },
                "{wanted:06x} as {shown:06x}"
            );
        }
    }
}
