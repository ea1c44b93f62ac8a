//! PNG, BMP, GIF and JPEG files. The format is told by a file's first bytes, since names can mislead.

use std::fmt::Display;
use std::io::Cursor;
use std::time::Duration;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, jpeg::JpegDecoder};
use image::{AnimationDecoder, DynamicImage, ImageDecoder};
use png::{BlendOp, DisposeOp, FrameControl};

use super::{Color, Image};
use crate::base::problem::{Problem, Result, unless_panic};
use crate::base::text::MIB;

/// The greatest width or height of any image.
pub const MAX_IMAGE_SIDE: u32 = 4096;
/// Room for the largest image without compression.
pub const IMAGE_FILE_LIMIT: u64 = 65 * MIB;
const MAX_FRAMES: usize = 500;
/// The most pixels of all the frames of an animation together.
const MAX_FILM_PIXELS: usize = 1 << 24;

pub(super) enum ImageFormat {
    Png,
    Bmp,
    Gif,
    Jpeg,
}

impl ImageFormat {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            [b'B', b'M', ..] => Ok(Self::Bmp),
            [b'G', b'I', b'F', b'8', ..] => Ok(Self::Gif),
            [0xff, 0xd8, 0xff, ..] => Ok(Self::Jpeg),
            _ => Err(problem!("picture-format")),
        }
    }
}

impl Image {
    pub fn is_image_file(head: &[u8]) -> bool {
        ImageFormat::of(head).is_ok()
    }

    /// The width and height that a file claims, before a photograph is turned upright.
    pub fn measure(bytes: &[u8]) -> Result<(u32, u32)> {
        let file = Cursor::new(bytes);
        Ok(match ImageFormat::of(bytes)? {
            ImageFormat::Png => png::Decoder::new(file).read_header_info().map_err(damaged)?.size(),
            ImageFormat::Bmp => BmpDecoder::new(file).map_err(damaged)?.dimensions(),
            ImageFormat::Gif => GifDecoder::new(file).map_err(damaged)?.dimensions(),
            ImageFormat::Jpeg => JpegDecoder::new(file).map_err(damaged)?.dimensions(),
        })
    }

    /// Reads an image, or the last frame of an animation. One with a side over `max_side` is
    /// refused before memory is taken for it.
    pub fn decode(bytes: &[u8], max_side: u32) -> Result<Self> {
        decode_frames(bytes, max_side).map(|(mut frames, _)| frames.remove(frames.len() - 1))
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let rgba = |color: Color| color.channels().into_iter().chain([color.alpha()]);
        let samples: Vec<u8> = self.colors().flat_map(rgba).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width() as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgba);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples));
        written.map_err(|error| problem!("png-unwritable", error))?;
        Ok(file)
    }
}

pub(super) fn check_size(width: u64, height: u64, max_side: u32) -> Result<()> {
    if width.min(height) == 0 {
        return Err(problem!("no-pixels"));
    }
    if width.max(height) > u64::from(max_side) {
        return Err(problem!("picture-too-large", width, height, max_side));
    }
    Ok(())
}

pub(super) fn damaged(error: impl Display) -> Problem {
    problem!("picture-damaged", error)
}

/// The frames, of which there is at least one, and the mean time that each lasts.
pub(super) fn decode_frames(bytes: &[u8], max_side: u32) -> Result<(Vec<Image>, Duration)> {
    let decode = || {
        let (width, height) = Image::measure(bytes)?;
        check_size(width.into(), height.into(), max_side)?;
        let file = Cursor::new(bytes);
        let still = match ImageFormat::of(bytes)? {
            ImageFormat::Png => return decode_png(bytes),
            ImageFormat::Gif => return decode_gif(bytes),
            ImageFormat::Bmp => decode_upright(BmpDecoder::new(file).map_err(damaged)?)?,
            ImageFormat::Jpeg => decode_upright(JpegDecoder::new(file).map_err(damaged)?)?,
        };
        Ok((vec![still], Duration::ZERO))
    };
    unless_panic(decode).ok_or_else(|| problem!("undecodable"))?
}

fn decode_png(bytes: &[u8]) -> Result<(Vec<Image>, Duration)> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (size, animation) = (reader.info().size(), reader.info().animation_control);
    // A first image without a frame's header is only for programs that cannot animate.
    let has_poster = reader.info().frame_control.is_none();
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let mut next = || {
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let image = from_samples(frame.width, frame.height, &samples, frame.color_type.samples());
        Ok((image, reader.info().frame_control.unwrap_or_default()))
    };
    let Some(animation) = animation.filter(|animation| animation.num_frames > 0) else {
        return Ok((vec![next()?.0], Duration::ZERO));
    };
    if has_poster {
        next()?;
    }
    let mut canvas = Image::clear((size.0 as i32, size.1 as i32));
    let mut frame = || next().map(|(patch, control)| compose(&mut canvas, &patch, control));
    film(size, (0..animation.num_frames).map(|_| frame()))
}

/// A whole frame of an animated PNG, and how long it lasts. Each is a patch on what the one before
/// has left on the canvas. The decoder has checked that the patch lies within.
fn compose(canvas: &mut Image, patch: &Image, control: FrameControl) -> (Image, Duration) {
    let (x, y) = (control.x_offset as i32, control.y_offset as i32);
    let place = patch.bounds().moved(x, y);
    let frame = match control.blend_op {
        BlendOp::Source => canvas.patched(patch, x, y),
        BlendOp::Over => canvas.patched(&patch.over(&canvas.crop(place)), x, y),
    };
    match control.dispose_op {
        DisposeOp::None => *canvas = frame.clone(),
        DisposeOp::Background => *canvas = canvas.patched(&Image::clear(patch.size()), x, y),
        DisposeOp::Previous => {}
    }
    let per_second = if control.delay_den == 0 { 100 } else { control.delay_den };
    (frame, Duration::from_secs(control.delay_num.into()) / per_second.into())
}

fn decode_gif(bytes: &[u8]) -> Result<(Vec<Image>, Duration)> {
    let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    // A frame may claim to be larger than the picture.
    decoder.set_limits(image::Limits::default()).map_err(damaged)?;
    let frames = decoder.into_frames().map(|frame| {
        let frame = frame.map_err(damaged)?;
        Ok((from_samples(width, height, frame.buffer(), 4), frame.delay().into()))
    });
    film((width, height), frames)
}

fn film(
    (width, height): (u32, u32),
    timed_frames: impl Iterator<Item = Result<(Image, Duration)>>,
) -> Result<(Vec<Image>, Duration)> {
    let most = MAX_FRAMES.min(MAX_FILM_PIXELS / (width * height) as usize);
    let (mut frames, mut time) = (Vec::new(), Duration::ZERO);
    for frame in timed_frames {
        if frames.len() == most {
            return Err(problem!("too-many-frames", most, width, height));
        }
        let (frame, delay) = frame?;
        // Browsers show a frame that asks for next to no time for a tenth of a second.
        time += if delay.as_millis() <= 10 { Duration::from_millis(100) } else { delay };
        frames.push(frame);
    }
    let mean = time.checked_div(frames.len() as u32).ok_or_else(|| problem!("no-frames"))?;
    Ok((frames, mean))
}

/// A camera stores its picture as the sensor lay, with a note on how to turn it.
fn decode_upright(mut decoder: impl ImageDecoder) -> Result<Image> {
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let channels = image.color().channel_count().into();
    Ok(from_samples(image.width(), image.height(), image.as_bytes(), channels))
}

/// Reads a byte for each channel: gray or red, green and blue, then alpha if there is one more.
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
