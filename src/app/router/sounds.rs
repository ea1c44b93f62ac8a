//! What the player hears: the pack's sounds, the clock's tick and the music.

use super::App;
use crate::app::Effect;
use crate::engine::sound::Sample;
use crate::logic::game::Millis;
use crate::plugins::skin::SoundPack;

impl App {
    pub(super) fn sound(&mut self, name: &str) {
        let sample = self.model.plugins.take_turn(name);
        self.play_sample(sample);
    }

    pub(super) fn play_sample(&mut self, sample: Option<Sample>) {
        let volume = self.model.settings.volume.0 as u8;
        let heard = sample.filter(|_| self.model.settings.sound && volume > 0);
        self.effects.extend(heard.map(|sample| Effect::Play(sample, volume)));
    }

    pub(super) fn hear(&mut self, name: &str, volume: u8) {
        let sample = self.model.plugins.take_turn(name);
        self.effects.extend(sample.map(|sample| Effect::Play(sample, volume)));
    }

    /// Ticks once if the clock has passed a full second, however many it has passed.
    pub(super) fn tick(&mut self, from: Millis, to: Millis) {
        if to.0 / 1000 > from.0 / 1000 {
            self.sound("tick");
        }
    }

    /// What should be looping now, with its volume.
    pub(super) fn music(&self) -> Option<(Sample, u8)> {
        let (settings, pack) = (&self.model.settings, &self.model.plugins.looks().pack);
        let volume = settings.music_volume.0 as u8;
        let sample = pack.sample(SoundPack::MUSIC).filter(|_| settings.sound && volume > 0)?;
        Some((sample.clone(), volume))
    }

    /// Tells the speaker if the music is no longer what it was.
    pub(super) fn follow_the_music(&mut self, before: Option<(Sample, u8)>) {
        let music = self.music();
        self.effects.extend((music != before).then_some(Effect::Music(music)));
    }
}
