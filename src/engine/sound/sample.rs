//! A sound that is known to play. A short one is held in memory, so that it starts at once, and a
//! long one is streamed from its file.

use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{fmt, iter};

use rodio::{ChannelCount, SampleRate};

use super::stream::{SoundStream, Waveform, damaged};
use crate::base::problem::Result;
use crate::base::text::Seekable;

/// The most levels that are held in memory: 12 seconds of a CD.
const MOST_HELD: usize = 1 << 20;
/// A file that does not give its length is measured up to here.
const LONGEST_MEASURED: usize = 3600;

/// Clones share the sound.
#[derive(Clone)]
pub struct Sample(Arc<LazyLock<Audio, Box<dyn FnOnce() -> Audio + Send>>>);

#[derive(Clone)]
struct Audio {
    channels: ChannelCount,
    rate: SampleRate,
    duration: Duration,
    body: Body,
}

#[derive(Clone)]
enum Body {
    Held(Arc<[i16]>),
    Streamed(Arc<dyn Fn() -> Result<SoundStream> + Send + Sync>),
}

impl Sample {
    /// Reads only the start of the file. `open` is called again each time that the sound plays.
    pub fn streamed<F: Seekable>(
        open: impl Fn() -> Result<F> + Send + Sync + 'static,
    ) -> Result<Self> {
        let SoundStream { channels, rate, claimed, mut levels } = SoundStream::open(open()?)?;
        levels.next().ok_or_else(damaged)?;
        let body = Body::Streamed(Arc::new(move || SoundStream::open(open()?)));
        let duration = claimed.unwrap_or_default();
        let sample = Self::of(Audio { channels, rate, duration, body });
        Ok(if duration.is_zero() { sample.measured() } else { sample })
    }

    /// A sound that is read when it first plays. It is silent if that fails.
    pub fn lazy(read: impl FnOnce() -> Result<Self> + Send + 'static) -> Self {
        let silence = |_| Audio {
            channels: ChannelCount::MIN,
            rate: SampleRate::MIN,
            duration: Duration::ZERO,
            body: Body::Held(Arc::default()),
        };
        let recording = move || read().map_or_else(silence, |sample| sample.recording());
        Self(Arc::new(LazyLock::new(Box::new(recording))))
    }

    fn of(recording: Audio) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(|| recording))))
    }

    /// The same sound in memory, if it is short.
    pub fn held(self) -> Self {
        if self.duration() > self.time_of(MOST_HELD) {
            return self;
        }
        let levels: Arc<[i16]> = self.levels().take(MOST_HELD + 1).collect();
        if levels.len() > MOST_HELD {
            return self;
        }
        let duration = self.time_of(levels.len());
        Self::of(Audio { duration, body: Body::Held(levels), ..self.recording() })
    }

    /// The same sound, with the length that decoding finds in place of what the file claims.
    pub fn measured(self) -> Self {
        let each_second = self.rate().get() as usize * usize::from(self.channels().get());
        let duration = self.time_of(self.levels().take(LONGEST_MEASURED * each_second).count());
        Self::of(Audio { duration, ..self.recording() })
    }

    pub fn duration(&self) -> Duration {
        self.0.duration
    }

    /// The levels of one channel, from the start and for so long at most.
    pub fn first_channel(&self, longest: Duration) -> Vec<i16> {
        let most = (longest.as_secs_f64() * f64::from(self.rate().get())) as usize;
        self.levels().step_by(self.channels().get().into()).take(most).collect()
    }

    pub fn channels(&self) -> ChannelCount {
        self.0.channels
    }

    pub fn rate(&self) -> SampleRate {
        self.0.rate
    }

    /// The levels from the start. A file that has gone since it was loaded is silent.
    pub fn levels(&self) -> Waveform {
        match self.0.body.clone() {
            Body::Held(levels) => Box::new((0..levels.len()).map(move |at| levels[at])),
            Body::Streamed(open) => open().map_or(Box::new(iter::empty()), |stream| stream.levels),
        }
    }

    fn recording(&self) -> Audio {
        Audio::clone(&self.0)
    }

    fn time_of(&self, levels: usize) -> Duration {
        let frames = levels / usize::from(self.channels().get());
        Duration::from_secs(frames as u64) / self.rate().get()
    }
}

/// A streamed sound is the same only as its own clones.
impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        let is_same = match (&self.0.body, &other.0.body) {
            (Body::Held(levels), Body::Held(other)) => levels == other,
            (Body::Streamed(open), Body::Streamed(other)) => Arc::ptr_eq(open, other),
            _ => false,
        };
        is_same && (self.channels(), self.rate()) == (other.channels(), other.rate())
    }
}

impl Eq for Sample {}

impl fmt::Debug for Sample {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Sample({:?})", self.duration())
    }
}
