//! Tests of the engine, and the files that they and later layers' tests are fed.

mod drawing;
mod files;

use std::path::PathBuf;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{Color, Image};

pub fn solid(width: i32, height: i32, color: Color) -> Image {
    Image::from_fn(width, height, |_, _| color)
}

/// A file or folder among the outside samples.
pub fn sample_path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PENNANT_SAMPLES").expect("PENNANT_SAMPLES is set")).join(name)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1992),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A file with some bytes changed, most of them in its header, and perhaps cut short.
pub fn mangled(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), Just(0), Just(0x7f), Just(0xff)];
    let change = (any::<Index>(), prop::bool::weighted(0.8), byte);
    (prop::collection::vec(change, 0..6), prop::option::weighted(0.3, any::<Index>())).prop_map(
        move |(changes, cut)| {
            let mut file = file.clone();
            for (at, in_header, byte) in changes {
                let at = at.index(if in_header { file.len().min(64) } else { file.len() });
                file[at] = byte;
            }
            file.truncate(cut.map_or(file.len(), |cut| cut.index(file.len())));
            file
        },
    )
}

/// A RISC OS sprite with one word in each row.
#[derive(Clone, Default)]
pub struct SpriteDraft {
    pub name: String,
    pub mode: u32,
    pub bits_used: (u32, u32),
    /// As `0xRRGGBB`.
    pub palette: Vec<u32>,
    pub rows: Vec<u32>,
    pub mask: Vec<u32>,
}

pub fn sprite_file(sprites: &[SpriteDraft]) -> Vec<u8> {
    let bytes =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let mut body = Vec::new();
    for SpriteDraft { name, mode, bits_used, palette, rows, mask } in sprites {
        let pixels_at = 44 + 8 * palette.len() as u32;
        let end_of_pixels = pixels_at + 4 * rows.len() as u32;
        let mask_at = if mask.is_empty() { pixels_at } else { end_of_pixels };
        body.extend(bytes(&[end_of_pixels + 4 * mask.len() as u32]));
        body.extend(name.bytes().chain([0; 12]).take(12));
        body.extend(bytes(&[
            0,
            rows.len() as u32 - 1,
            bits_used.0,
            bits_used.1,
            pixels_at,
            mask_at,
            *mode,
        ]));
        body.extend(palette.iter().flat_map(|color| color.to_be_bytes().repeat(2)));
        body.extend(bytes(&[&rows[..], mask].concat()));
    }
    [bytes(&[sprites.len() as u32, 16, body.len() as u32 + 16]), body].concat()
}

pub fn bmp(image: &Image) -> Vec<u8> {
    let samples: Vec<u8> = image.colors().flat_map(Color::channels).collect();
    let mut file = Vec::new();
    let (width, height) = (image.width() as u32, image.height() as u32);
    image::codecs::bmp::BmpEncoder::new(&mut file)
        .encode(&samples, width, height, image::ExtendedColorType::Rgb8)
        .unwrap();
    file
}
