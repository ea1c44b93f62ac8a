//! Decodes sounds for the page, which plays them. So a busy program never makes one stutter.

use std::time::Duration;

use super::bridge::{send, send_with};
use super::messages::ToPage;
use crate::engine::sound::{Mixer, Sample};

/// An effect is decoded whole while the player waits, so a longer one is cut off.
const LONGEST_SOUND: Duration = Duration::from_secs(30);
/// A quarter of a second.
const MUSIC_BLOCK: usize = Mixer::RATE.get() as usize / 4;

#[derive(Default)]
pub struct Speaker {
    /// They are decoded after the frame that they belong to.
    sounds: Vec<(Sample, u8)>,
    music: Option<Sample>,
    /// It is made when the page first asks for the music, which is not before it may play.
    mixer: Option<Mixer>,
}

impl Speaker {
    pub fn play(&mut self, sample: Sample, volume: u8) {
        self.sounds.push((sample, volume));
    }

    pub fn send_sounds(&mut self) {
        for (sample, volume) in self.sounds.drain(..) {
            let (rate, channels) = (sample.rate().get(), sample.channels().get());
            let most = LONGEST_SOUND.as_secs() as usize * rate as usize * usize::from(channels);
            let levels: Vec<i16> = sample.levels().take(most).collect();
            send_with(ToPage::Sound { rate, channels, volume }, bytemuck::cast_slice(&levels));
        }
    }

    pub fn set_music(&mut self, music: Option<(Sample, u8)>) {
        let (sample, volume) = music.unzip();
        let is_new = sample != self.music;
        self.music = sample;
        self.mixer.take_if(|_| is_new);
        send(ToPage::Music { volume: volume.unwrap_or(0), is_new });
    }

    pub fn send_music(&mut self) {
        let mixer = self.mixer.get_or_insert_with(Mixer::new);
        mixer.set_music(self.music.clone().zip(Some(100)));
        send_with(ToPage::MusicBlock, bytemuck::cast_slice(&mixer.mix(MUSIC_BLOCK)));
    }
}
