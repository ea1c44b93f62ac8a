//! What a picture's file holds: one image, an animation or a drawing.

use std::time::Duration;

use super::formats::{self, ImageFormat};
use super::{Drawing, Image, Rect, svg};
use crate::base::problem::Result;

/// How much of a drawing's work counts as one pixel that is decoded and kept.
const WORK_PER_PIXEL: f64 = 32.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Art {
    Still(Image),
    /// Two frames or more, and how long each lasts.
    Film(Vec<Image>, Duration),
    Drawing(Drawing),
}

impl Art {
    pub fn decode(bytes: &[u8], max_side: u32) -> Result<Self> {
        if ImageFormat::of(bytes).is_err() && svg::is_svg(bytes) {
            return Drawing::parse(bytes).map(Self::Drawing);
        }
        Ok(match formats::decode_frames(bytes, max_side)? {
            (mut frames, _) if frames.len() == 1 => Self::Still(frames.remove(0)),
            (frames, frame_time) => Self::Film(frames, frame_time),
        })
    }

    pub fn size(&self) -> (i32, i32) {
        match self {
            Self::Still(image) => image.size(),
            Self::Film(frames, _) => frames[0].size(),
            Self::Drawing(drawing) => drawing.size(),
        }
    }

    /// The memory that it takes. A drawing has no pixels yet, and counts by its work.
    pub fn pixels(&self) -> i64 {
        let area = i64::from(self.size().0 * self.size().1);
        match self {
            Self::Still(_) => area,
            Self::Film(frames, _) => area * frames.len() as i64,
            Self::Drawing(drawing) => (drawing.work / WORK_PER_PIXEL) as i64,
        }
    }

    /// The picture at a size, as `Image::fitted` makes it. A film gives its last frame.
    pub fn fitted(&self, size: (i32, i32)) -> Image {
        match self {
            Self::Still(image) => image.fitted(size),
            Self::Film(frames, _) => frames[frames.len() - 1].fitted(size),
            Self::Drawing(drawing) => drawing.framed(size).draw(size),
        }
    }

    /// The picture in the middle of a clear one of this size, which is then kept within `longest`.
    pub fn centered(&self, size: (i32, i32), longest: i32) -> Self {
        let (kept, (width, height)) = (Image::capped(size, longest), self.size());
        let inner = ((width * kept.0 / size.0).max(1), (height * kept.1 / size.1).max(1));
        let centered = |image: &Image| {
            let (left, top) = ((kept.0 - inner.0) / 2, (kept.1 - inner.1) / 2);
            Image::clear(kept).patched(&image.scaled(inner), left, top)
        };
        match self {
            Self::Still(image) => Self::Still(centered(image)),
            Self::Film(frames, time) => Self::Film(frames.iter().map(centered).collect(), *time),
            Self::Drawing(drawing) => {
                let around = Rect::new(0, 0, width, height).centered(size.0, size.1);
                drawing.crop(around).map_or_else(|_| self.clone(), Self::Drawing)
            }
        }
    }

    pub fn crop(&self, part: Rect) -> Result<Self> {
        let (width, height) = self.size();
        if part.intersect(Rect::new(0, 0, width, height)) != part {
            let Rect { x, y, width: wide, height: tall } = part;
            return Err(problem!("no-such-part", width, height, wide, tall, x, y));
        }
        Ok(match self {
            Self::Still(image) => Self::Still(image.crop(part)),
            Self::Film(frames, frame_time) => {
                Self::Film(frames.iter().map(|frame| frame.crop(part)).collect(), *frame_time)
            }
            Self::Drawing(drawing) => Self::Drawing(drawing.crop(part)?),
        })
    }

    pub fn elements(&self, ids: &[String]) -> Result<Self> {
        match self {
            Self::Drawing(drawing) => drawing.elements(ids).map(Self::Drawing),
            _ => Err(problem!("no-ids")),
        }
    }
}

/// Frames that play at an even pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animation {
    pub frames: u32,
    pub frame_time: Duration,
}

impl Animation {
    pub fn duration(self) -> Duration {
        self.frame_time * self.frames
    }

    /// The frame to show at this time, if the frames play over and over.
    pub fn looping(self, time: Duration) -> Option<u32> {
        let turn = time.as_nanos().checked_div(self.frame_time.as_nanos())?;
        Some(turn.checked_rem(self.frames.into())? as u32 + 1)
    }

    /// The frame to show this long after the start, counting from 1. None once it is over.
    pub fn frame_at(self, age: Duration) -> Option<u32> {
        (age < self.duration()).then(|| (age.as_nanos() / self.frame_time.as_nanos()) as u32 + 1)
    }
}
