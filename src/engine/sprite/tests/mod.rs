//! Tests of the engine, and the files that they and later layers' tests are fed.

mod drawing;
mod files;
mod mutator;
mod svg;

use std::path::PathBuf;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub use self::mutator::mutated;
use super::{Color, Image};
use crate::base::rng::Rng;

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

pub fn mangled(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    any::<u64>().prop_map(move |seed| mutated(&file, &mut Rng::new(seed)))
}

/// A RISC OS sprite with one word in each row.
#[derive(Clone, Default)]
pub struct SpriteDraft {
    pub name: String,
    pub mode: u32,
    pub bits_used: (u32, u32),
    /// Each color is `0xRRGGBB`.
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

pub fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16'>{body}</svg>")
}

/// A JPEG with a note on how to turn it, by the numbers of Exif.
pub fn jpeg(image: &Image, orientation: u8) -> Vec<u8> {
    let samples: Vec<u8> = image.colors().flat_map(Color::channels).collect();
    let mut file = Vec::new();
    image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 100)
        .encode(
            &samples,
            image.width() as u32,
            image.height() as u32,
            image::ExtendedColorType::Rgb8,
        )
        .unwrap();
    let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    [&file[..2], exif, &[orientation], &[0; 6], &file[2..]].concat()
}

/// Three frames of 2x1 pixels and 50 ms: all red, then green on the right for a moment, then blue
/// on the left. A poster is a white picture for programs that cannot animate.
pub fn apng(has_poster: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(3, 0).unwrap();
    encoder.set_sep_def_img(has_poster).unwrap();
    encoder.set_frame_delay(1, 20).unwrap();
    let mut writer = encoder.write_header().unwrap();
    if has_poster {
        writer.write_image_data(&[255; 8]).unwrap();
    }
    writer.write_image_data(&[255, 0, 0, 255, 255, 0, 0, 255]).unwrap();
    writer.set_blend_op(png::BlendOp::Over).unwrap();
    writer.set_dispose_op(png::DisposeOp::Previous).unwrap();
    writer.write_image_data(&[0, 0, 0, 0, 0, 255, 0, 255]).unwrap();
    writer.set_frame_dimension(1, 1).unwrap();
    writer.write_image_data(&[0, 0, 255, 255]).unwrap();
    writer.finish().unwrap();
    file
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
