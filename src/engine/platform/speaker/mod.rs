//! Plays samples on a thread of its own. The device is opened when a sound comes and closed a
//! moment after the last has ended, so a silent game costs nothing. Music never ends, so when its
//! device changes or goes away, the default one is tried until it plays.

#[cfg_attr(all(target_os = "linux", not(feature = "alsa")), path = "pulse/mod.rs")]
mod device;
#[cfg(any(test, feature = "alsa", not(target_os = "linux")))]
mod stream;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use crate::engine::sound::{Mixer, Sample};

/// Frames of silence before the device is closed, by when all that was sent has been heard.
const LINGER: usize = 2 * Mixer::RATE.get() as usize;
const RETRY: Duration = Duration::from_millis(500);

/// A sample with its volume. As a request, nothing only wakes the thread.
type SoundRequest = Option<(Sample, u8)>;

#[derive(Default)]
pub struct AudioOutput {
    requests: OnceLock<SyncSender<SoundRequest>>,
    /// It is not sent as a request, which may be dropped.
    music: Arc<Mutex<SoundRequest>>,
}

impl AudioOutput {
    /// Starts a sample at a volume from 0 to 100. It never waits, and is silent with no device.
    pub fn play(&self, sample: Sample, volume: u8) {
        if volume > 0 {
            self.request(Some((sample, volume)));
        }
    }

    /// Loops a sample from now on, or stops the one that is looping.
    pub fn set_music(&self, music: Option<(Sample, u8)>) {
        if let Ok(mut wanted) = self.music.lock() {
            *wanted = music;
        }
        self.request(None);
    }

    fn request(&self, request: SoundRequest) {
        // A full queue means that the device is stuck, and the sound would come too late.
        let _ = self.requests.get_or_init(|| start(Arc::clone(&self.music))).try_send(request);
    }
}

fn start(music: Arc<Mutex<SoundRequest>>) -> SyncSender<SoundRequest> {
    let (sender, requests) = sync_channel::<SoundRequest>(16);
    thread::spawn(move || {
        while let Ok(request) = requests.recv() {
            let mut feed =
                Feed { mixer: Mixer::new(), requests: &requests, music: &music, silence: 0 };
            if let Some((sample, volume)) = request {
                feed.mixer.play(sample, volume);
            }
            while device::play(&mut feed).is_err() && feed.wait_to_retry() {}
        }
    });
    sender
}

/// What a device draws its sound from.
struct Feed<'a> {
    mixer: Mixer,
    requests: &'a Receiver<SoundRequest>,
    music: &'a Mutex<SoundRequest>,
    silence: usize,
}

impl Feed<'_> {
    /// Waits after the device has failed, and gives whether there is music to try again for.
    fn wait_to_retry(&mut self) -> bool {
        // These sounds would come too late.
        while self.requests.try_recv().is_ok() {}
        if !self.music.lock().is_ok_and(|music| music.is_some()) {
            return false;
        }
        thread::sleep(RETRY);
        // No sound is left over for the next device, and the music starts again.
        self.mixer = Mixer::new();
        true
    }

    /// The next frames, or none when it is time to close the device.
    fn next(&mut self, frames: usize) -> Option<Vec<f32>> {
        for (sample, volume) in self.requests.try_iter().flatten() {
            self.mixer.play(sample, volume);
        }
        let music = self.music.lock().ok()?.clone();
        self.mixer.set_music(music);
        self.silence = if self.mixer.is_silent() { self.silence + frames } else { 0 };
        (self.silence < LINGER).then(|| self.mixer.mix(frames))
    }
}
