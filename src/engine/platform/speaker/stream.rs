//! The mixer's blocks as one unbroken source for rodio. Were each block a source of its own, rodio
//! would start its resampler again for each, and a device at another rate would crackle.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::engine::sound::Mixer;

pub struct BlockSource {
    blocks: Receiver<Vec<f32>>,
    block: std::vec::IntoIter<f32>,
}

impl BlockSource {
    pub fn new(blocks: Receiver<Vec<f32>>) -> Self {
        Self { blocks, block: Vec::new().into_iter() }
    }
}

impl Iterator for BlockSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.block.len() == 0 {
            self.block = match self.blocks.try_recv() {
                Ok(block) => block.into_iter(),
                // The device cannot wait. A whole frame of silence keeps left and right in step.
                Err(TryRecvError::Empty) => vec![0.0; Mixer::CHANNELS.get().into()].into_iter(),
                Err(TryRecvError::Disconnected) => return None,
            };
        }
        self.block.next()
    }
}

impl Source for BlockSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        Mixer::CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        Mixer::RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    /// A tone of 1 kHz in both channels.
    fn tone(rate: SampleRate, frames: usize) -> Vec<f32> {
        let turns = |frame| 1000.0 * frame as f64 / f64::from(rate.get());
        (0..frames)
            .flat_map(|frame| [(std::f64::consts::TAU * turns(frame)).sin() as f32; 2])
            .collect()
    }

    #[test]
    fn a_tone_stays_pure_on_a_device_at_48_khz() {
        let (sender, blocks) = channel();
        for block in tone(Mixer::RATE, 22_050).chunks(1024) {
            sender.send(block.to_vec()).unwrap();
        }
        let rate = SampleRate::new(48_000).unwrap();
        let (device, heard) = rodio::mixer::mixer(Mixer::CHANNELS, rate);
        device.add(BlockSource::new(blocks));

        let errors: Vec<f32> =
            heard.zip(tone(rate, 23_000)).map(|(heard, pure)| (heard - pure).abs()).collect();
        assert_eq!(errors.len(), 2 * 23_000);
        let worst = errors.into_iter().fold(0.0, f32::max);
        assert!(worst < 0.01, "off by {worst}");
    }

    #[test]
    fn a_late_block_starts_on_the_left() {
        let (sender, blocks) = channel();
        let mut stream = BlockSource::new(blocks);
        assert_eq!(stream.next(), Some(0.0));
        sender.send(vec![0.25, 0.5]).unwrap();
        drop(sender);
        assert_eq!(stream.collect::<Vec<_>>(), [0.0, 0.25, 0.5]);
    }
}
