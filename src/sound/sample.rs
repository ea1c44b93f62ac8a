//! A sound that is known to play. A short one is held in memory, so that it starts at once, and a
//! long one is streamed from its file.

use std::sync::Arc;
use std::time::Duration;
use std::{fmt, iter};

use rodio::{ChannelCount, SampleRate};

use super::stream::{Levels, Stream, damaged};
use crate::problem::Result;
use crate::text::Seekable;

/// The most levels that are held in memory: 12 seconds of a CD.
const MOST_HELD: usize = 1 << 20;
/// A file that does not give its length is measured up to here.
const LONGEST_MEASURED: usize = 3600;

/// Clones share the sound.
#[derive(Clone)]
pub struct Sample {
    pub(super) channels: ChannelCount,
    pub(super) rate: SampleRate,
    duration: Duration,
    body: Body,
}

#[derive(Clone)]
enum Body {
    Held(Arc<[i16]>),
    Streamed(Arc<dyn Fn() -> Result<Stream> + Send + Sync>),
}

impl Sample {
    /// Reads only the start of the file. `open` is called again each time that the sound plays.
    pub fn streamed<F: Seekable>(
        open: impl Fn() -> Result<F> + Send + Sync + 'static,
    ) -> Result<Self> {
        let Stream { channels, rate, claimed, mut levels } = Stream::open(open()?)?;
        levels.next().ok_or_else(damaged)?;
        let body = Body::Streamed(Arc::new(move || Stream::open(open()?)));
        let sample = Self { channels, rate, duration: claimed.unwrap_or_default(), body };
        Ok(if sample.duration.is_zero() { sample.measured() } else { sample })
    }

    /// The same sound in memory, if it is short.
    pub fn held(self) -> Self {
        if self.duration > self.time_of(MOST_HELD) {
            return self;
        }
        let levels: Arc<[i16]> = self.levels().take(MOST_HELD + 1).collect();
        match levels.len() {
            count @ ..=MOST_HELD => {
                Self { duration: self.time_of(count), body: Body::Held(levels), ..self }
            }
            _ => self,
        }
    }

    /// The same sound, with the length that decoding finds in place of what the file claims.
    pub fn measured(self) -> Self {
        let most = LONGEST_MEASURED * self.rate.get() as usize * usize::from(self.channels.get());
        Self { duration: self.time_of(self.levels().take(most).count()), ..self }
    }

    pub fn duration(&self) -> Duration {
        self.duration
    }

    /// From the start. A file that has gone since it was loaded is silent.
    pub(super) fn levels(&self) -> Levels {
        match self.body.clone() {
            Body::Held(levels) => Box::new((0..levels.len()).map(move |at| levels[at])),
            Body::Streamed(open) => open().map_or(Box::new(iter::empty()), |stream| stream.levels),
        }
    }

    fn time_of(&self, levels: usize) -> Duration {
        Duration::from_secs((levels / usize::from(self.channels.get())) as u64) / self.rate.get()
    }
}

/// A streamed sound is the same only as its own clones.
impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        let is_same = match (&self.body, &other.body) {
            (Body::Held(own), Body::Held(other)) => own == other,
            (Body::Streamed(own), Body::Streamed(other)) => Arc::ptr_eq(own, other),
            _ => false,
        };
        is_same && (self.channels, self.rate) == (other.channels, other.rate)
    }
}

impl Eq for Sample {}

impl fmt::Debug for Sample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Sample({:?})", self.duration)
    }
}
