//! PNG, BMP, GIF and JPEG files. The format is told by a file's first bytes, since names can mislead.

use std::fmt::Display;
use std::io::Cursor;
use std::time::Duration;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, jpeg::JpegDecoder};
use image::{AnimationDecoder, ImageDecoder};

use super::{Color, Image};
use crate::problem::{Problem, Result};
use crate::text::MIB;

/// The greatest width or height of any image.
pub const MAX_IMAGE_SIDE: u32 = 4096;
/// Room for the largest image without compression.
pub const IMAGE_FILE_LIMIT: u64 = 65 * MIB;
const MAX_FRAMES: usize = 500;
/// Of all the frames of a GIF together.
const MAX_FILM_PIXELS: usize = 1 << 24;

pub(super) enum Format {
    Png,
    Bmp,
    Gif,
    Jpeg,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            [b'B', b'M', ..] => Ok(Self::Bmp),
            [b'G', b'I', b'F', b'8', ..] => Ok(Self::Gif),
            [0xff, 0xd8, 0xff, ..] => Ok(Self::Jpeg),
            _ => Err(Problem::new("is not a PNG, BMP, GIF, JPEG or SVG image")
                .remedy("export it as a PNG")),
        }
    }
}

impl Image {
    pub fn is_image_file(head: &[u8]) -> bool {
        Format::of(head).is_ok()
    }

    /// The width and height that a file claims.
    pub fn measure(bytes: &[u8]) -> Result<(u32, u32)> {
        match Format::of(bytes)? {
            Format::Png => Ok(png::Decoder::new(Cursor::new(bytes))
                .read_header_info()
                .map_err(damaged)?
                .size()),
            Format::Bmp => Ok(BmpDecoder::new(Cursor::new(bytes)).map_err(damaged)?.dimensions()),
            Format::Gif => Ok(GifDecoder::new(Cursor::new(bytes)).map_err(damaged)?.dimensions()),
            Format::Jpeg => Ok(JpegDecoder::new(Cursor::new(bytes)).map_err(damaged)?.dimensions()),
        }
    }

    /// Reads an image, or the last frame of an animation. One with a side over `max_side` is
    /// refused before memory is taken for it.
    pub fn decode(bytes: &[u8], max_side: u32) -> Result<Self> {
        let (width, height) = Self::measure(bytes)?;
        check_size(width.into(), height.into(), max_side)?;
        match Format::of(bytes)? {
            Format::Png => decode_png(bytes),
            Format::Bmp => decode_with(BmpDecoder::new(Cursor::new(bytes)).map_err(damaged)?),
            Format::Jpeg => decode_with(JpegDecoder::new(Cursor::new(bytes)).map_err(damaged)?),
            Format::Gif => {
                decode_gif(bytes, max_side).map(|(mut frames, _)| frames.remove(frames.len() - 1))
            }
        }
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let rgba = |color: Color| color.channels().into_iter().chain([color.alpha()]);
        let samples: Vec<u8> = self.colors().flat_map(rgba).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width() as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&samples))
            .map_err(|error| Problem::new(format!("cannot be written as a PNG: {error}")))?;
        Ok(file)
    }
}

pub(super) fn check_size(width: u64, height: u64, max_side: u32) -> Result<()> {
    if width.min(height) == 0 {
        return Err(damaged("it has no pixels"));
    }
    if width.max(height) > u64::from(max_side) {
        let cause = format!("is {width}x{height} pixels, over the limit of {max_side}x{max_side}");
        return Err(Problem::new(cause).remedy("make it smaller"));
    }
    Ok(())
}

pub(super) fn damaged(error: impl Display) -> Problem {
    Problem::new(format!("is damaged or incomplete ({error})")).remedy("save it again")
}

fn decode_png(bytes: &[u8]) -> Result<Image> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(from_samples(frame.width, frame.height, &samples, frame.color_type.samples()))
}

/// At least one frame, and the mean time that each lasts.
pub(super) fn decode_gif(bytes: &[u8], max_side: u32) -> Result<(Vec<Image>, Duration)> {
    let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width.into(), height.into(), max_side)?;
    // A frame may claim to be larger than the picture.
    decoder.set_limits(image::Limits::default()).map_err(damaged)?;
    let most = MAX_FRAMES.min(MAX_FILM_PIXELS / (width * height) as usize);
    let (mut frames, mut time) = (Vec::new(), Duration::ZERO);
    for frame in decoder.into_frames() {
        if frames.len() == most {
            return Err(Problem::new(format!("has more than {most} frames of {width}x{height}"))
                .remedy("make it shorter or smaller"));
        }
        let frame = frame.map_err(damaged)?;
        // Browsers show a frame that asks for next to no time for a tenth of a second.
        let delay = Duration::from(frame.delay());
        time += if delay.as_millis() < 20 { Duration::from_millis(100) } else { delay };
        frames.push(from_samples(width, height, frame.buffer(), 4));
    }
    let mean = time.checked_div(frames.len() as u32).ok_or_else(|| damaged("it has no frames"))?;
    Ok((frames, mean))
}

fn decode_with(decoder: impl ImageDecoder) -> Result<Image> {
    let (width, height) = decoder.dimensions();
    let channels = decoder.color_type().channel_count().into();
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(damaged)?;
    Ok(from_samples(width, height, &samples, channels))
}

/// From a byte for each channel: gray or red, green and blue, then alpha if there is one more.
fn from_samples(width: u32, height: u32, samples: &[u8], channels: usize) -> Image {
    let mut pixels = samples.chunks_exact(channels);
    Image::from_fn(width as i32, height as i32, |_, _| match pixels.next() {
        Some(&[gray]) => Color::gray(gray),
        Some(&[gray, alpha]) => Color::gray(gray).with_alpha(alpha),
        Some(&[red, green, blue]) => Color::rgb(red, green, blue),
        Some(&[red, green, blue, alpha]) => Color::rgb(red, green, blue).with_alpha(alpha),
        _ => Color::CLEAR,
    })
}
