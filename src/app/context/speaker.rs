//! What the player hears: the pack's sounds and its music.

use super::Context;
use super::plugins::Plugins;
use crate::engine::jobs::Lane;
use crate::engine::program::Effect;
use crate::engine::sound::Sample;
use crate::plugins::skin::SoundPack;
use crate::store::Settings;

/// The sample that is looping, with its volume.
#[derive(Default)]
pub struct Speaker(Option<(Sample, u8)>);

impl Speaker {
    pub fn change_of_music(&mut self, plugins: &Plugins, settings: &Settings) -> Option<Effect> {
        let volume = settings.music_volume.0 as u8;
        let sample = plugins.looks().pack.sample(SoundPack::MUSIC);
        let music = sample.filter(|_| settings.sound && volume > 0).cloned().zip(Some(volume));
        (std::mem::replace(&mut self.0, music) != self.0).then(|| Effect::Music(self.0.clone()))
    }
}

impl Context {
    pub fn sound(&mut self, name: &str) {
        let sample = self.plugins.take_turn(name);
        self.play_sample(sample);
    }

    /// Plays a sound at this volume, even while sound is off.
    pub fn try_sound(&mut self, name: &str, volume: u8) {
        if let Some(sample) = self.plugins.take_turn(name) {
            self.cause(Effect::Play(sample, volume));
        }
    }

    /// Plays a sample of the pack with this name.
    pub fn preview_sound(&mut self, pack: String) {
        self.errand(
            Lane::Later,
            move |services, _| Ok(services.library.preview_sound(&pack)),
            |sample, cx| cx.play_sample(sample),
        );
    }

    fn play_sample(&mut self, sample: Option<Sample>) {
        let volume = self.settings.volume.0 as u8;
        if let Some(sample) = sample.filter(|_| self.settings.sound && volume > 0) {
            self.cause(Effect::Play(sample, volume));
        }
    }
}
