//! Mixes the samples that are playing into one stereo stream.

use std::sync::Arc;
use std::time::Duration;

use rodio::mixer::MixerSource;
use rodio::{ChannelCount, SampleRate, Source};

use super::Sample;
use super::sample::STEREO;

/// More sounds at once would only be noise, and a script could ask for any number.
const MOST_AT_ONCE: usize = 32;

pub struct Mixer {
    input: rodio::mixer::Mixer,
    output: MixerSource,
    /// Each playback holds a clone, so counting the clones counts the sounds.
    playing: Arc<()>,
}

impl Mixer {
    pub const CHANNELS: ChannelCount = STEREO;
    pub const RATE: SampleRate = SampleRate::new(44_100).unwrap();

    pub fn new() -> Self {
        let (input, output) = rodio::mixer::mixer(Self::CHANNELS, Self::RATE);
        Self { input, output, playing: Arc::default() }
    }

    /// Starts a sample on top of those playing, at a volume from 0 to 100.
    pub fn play(&mut self, sample: Sample, volume: u8) {
        if Arc::strong_count(&self.playing) <= MOST_AT_ONCE {
            let sound = Playback { sample, position: 0, _counted: Arc::clone(&self.playing) };
            self.input.add(sound.amplify(f32::from(volume.min(100)) / 100.0));
        }
    }

    pub fn is_silent(&self) -> bool {
        Arc::strong_count(&self.playing) == 1
    }

    /// The next frames, left and right in turn, each from -1 to 1.
    pub fn mix(&mut self, frames: usize) -> Vec<f32> {
        let levels = frames * usize::from(Self::CHANNELS.get());
        (0..levels).map(|_| self.output.next().unwrap_or(0.0).clamp(-1.0, 1.0)).collect()
    }
}

struct Playback {
    sample: Sample,
    position: usize,
    _counted: Arc<()>,
}

impl Iterator for Playback {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let level = *self.sample.levels.get(self.position)?;
        self.position += 1;
        Some(f32::from(level) / 32768.0)
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.sample.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.sample.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(self.sample.duration())
    }
}
