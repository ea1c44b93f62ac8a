//! Plays samples on a thread of its own. The device is opened when a sound comes and closed a
//! moment after the last has ended, so a silent game costs nothing, and a device that appears or
//! goes away in mid-game needs no care.

#[cfg_attr(all(target_os = "linux", not(feature = "alsa")), path = "pulse/mod.rs")]
mod device;
#[cfg(any(test, feature = "alsa", not(target_os = "linux")))]
mod stream;

use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use crate::sound::{Mixer, Sample};

/// Frames of silence before the device is closed, by when all that was sent has been heard.
const LINGER: usize = 2 * Mixer::RATE.get() as usize;

type Request = (Sample, u8);

#[derive(Default)]
pub struct Speaker {
    requests: OnceLock<SyncSender<Request>>,
}

impl Speaker {
    /// Starts a sample at a volume from 0 to 100. It never waits, and is silent with no device.
    pub fn play(&self, sample: Sample, volume: u8) {
        if volume > 0 {
            // A full queue means that the device is stuck, and the sound would come too late.
            let _ = self.requests.get_or_init(start).try_send((sample, volume));
        }
    }
}

fn start() -> SyncSender<Request> {
    let (sender, requests) = sync_channel(16);
    thread::spawn(move || {
        while let Ok((sample, volume)) = requests.recv() {
            let mut feed = Feed { mixer: Mixer::new(), requests: &requests, silence: 0 };
            feed.mixer.play(sample, volume);
            if device::play(&mut feed).is_err() {
                requests.try_iter().for_each(drop);
            }
        }
    });
    sender
}

/// What a device draws its sound from.
struct Feed<'a> {
    mixer: Mixer,
    requests: &'a Receiver<Request>,
    silence: usize,
}

impl Feed<'_> {
    /// The next frames, or none when it is time to close the device.
    fn next(&mut self, frames: usize) -> Option<Vec<f32>> {
        for (sample, volume) in self.requests.try_iter() {
            self.mixer.play(sample, volume);
        }
        self.silence = if self.mixer.is_silent() { self.silence + frames } else { 0 };
        (self.silence < LINGER).then(|| self.mixer.mix(frames))
    }
}
