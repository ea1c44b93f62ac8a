//! Mixes the samples that are playing, and the music, into one stereo stream.

use std::sync::Arc;
use std::time::Duration;

use rodio::mixer::MixerSource;
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, SampleRate, Source};

use super::Sample;
use super::stream::{STEREO, Waveform};

/// More sounds at once would only be noise, and a script could ask for any number.
const MOST_AT_ONCE: usize = 32;

pub struct Mixer {
    input: rodio::mixer::Mixer,
    output: MixerSource,
    /// Each playback holds a clone, so counting the clones counts the sounds.
    playing: Arc<()>,
    music: Option<Music>,
}

struct Music {
    sample: Sample,
    gain: f32,
    levels: UniformSourceIterator<Playback>,
}

#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page mixes the sounds"))]
impl Mixer {
    pub const CHANNELS: ChannelCount = STEREO;
    pub const RATE: SampleRate = SampleRate::new(44_100).unwrap();

    pub fn new() -> Self {
        let (input, output) = rodio::mixer::mixer(Self::CHANNELS, Self::RATE);
        Self { input, output, playing: Arc::default(), music: None }
    }

    /// Starts a sample on top of those playing, at a volume from 0 to 100.
    pub fn play(&mut self, sample: Sample, volume: u8) {
        if Arc::strong_count(&self.playing) <= MOST_AT_ONCE {
            let counted = Some(Arc::clone(&self.playing));
            let playback = Playback { levels: sample.levels(), sample, counted };
            self.input.add(playback.amplify(gain(volume)));
        }
    }

    /// Plays a sample round and round, or stops doing so. The one that is playing already goes on
    /// from where it is, at the new volume.
    pub fn set_music(&mut self, music: Option<(Sample, u8)>) {
        let playing = self.music.take();
        self.music = music.map(|(sample, volume)| {
            let same = playing.filter(|playing| playing.sample == sample);
            let start = || {
                let playback =
                    Playback { levels: sample.levels(), sample: sample.clone(), counted: None };
                UniformSourceIterator::new(playback, Self::CHANNELS, Self::RATE)
            };
            let levels = same.map_or_else(start, |same| same.levels);
            Music { levels, gain: gain(volume), sample }
        });
    }

    pub fn is_silent(&self) -> bool {
        Arc::strong_count(&self.playing) == 1 && self.music.is_none()
    }

    /// The next frames, left and right in turn, each from -1 to 1.
    pub fn mix(&mut self, frames: usize) -> Vec<f32> {
        let levels = frames * usize::from(Self::CHANNELS.get());
        let mix = |_| (self.output.next().unwrap_or(0.0) + self.next_music()).clamp(-1.0, 1.0);
        (0..levels).map(mix).collect()
    }

    fn next_music(&mut self) -> f32 {
        let level = self.music.as_mut().and_then(|music| Some(music.levels.next()? * music.gain));
        // Music ends only when its file has gone.
        self.music.take_if(|_| level.is_none());
        level.unwrap_or(0.0)
    }
}

fn gain(volume: u8) -> f32 {
    f32::from(volume.min(100)) / 100.0
}

/// It is one span from first to last, even round a loop, since the resampler starts afresh at each.
struct Playback {
    sample: Sample,
    levels: Waveform,
    /// An effect holds its share of the mixer's count. Music has none, and is looped.
    counted: Option<Arc<()>>,
}

impl Iterator for Playback {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let mut level = self.levels.next();
        if level.is_none() && self.counted.is_none() {
            self.levels = self.sample.levels();
            level = self.levels.next();
        }
        level.map(|level| f32::from(level) / 32768.0)
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.sample.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.sample.rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
