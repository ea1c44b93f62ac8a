//! A sound pack: its own samples, those it inherits, and the player's loose ones on top.

mod guess;
mod plan;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::plan::{FileRole, PackPlan};
use super::manifest::PACK;
use crate::base::problem::{Problem, Result};
use crate::engine::files::{Entry, folded};
use crate::engine::sound::Sample;

const ENDINGS: [&str; 9] = ["wav", "wave", "ogg", "oga", "flac", "mp3", "m4a", "aac", "wve"];
/// Formats that people will try, and should be told about rather than met with silence.
const UNSUPPORTED_ENDINGS: [&str; 5] = ["aif", "aiff", "mid", "opus", "wma"];
/// Only music can be stopped, so only music may be longer.
const LONGEST: Duration = Duration::from_secs(600);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SoundPack {
    /// Why some sounds are silent.
    pub broken: Vec<Problem>,
    /// For each sound, the sample whose turn is next comes first.
    sounds: BTreeMap<String, Vec<Sample>>,
}

impl SoundPack {
    /// The sounds that the game itself plays.
    pub const SOUNDS: [&str; 14] = [
        "start",
        "open",
        "cascade",
        "flag",
        "unflag",
        "chord",
        "hint",
        "bomb",
        "win",
        "name",
        "hurry",
        "useless",
        "tick",
        Self::MUSIC,
    ];
    pub const MUSIC: &str = "music";

    /// `read` gives the sample in a file, and is told the sound that it is for.
    pub fn load(plan: &PackPlan, mut read: impl FnMut(&Entry, &str) -> Result<Sample>) -> Self {
        let mut pack = Self { broken: plan.missing.clone(), ..Self::default() };
        for (sound, files) in &plan.sounds {
            for file in files {
                match read(file, sound) {
                    Ok(sample) => pack.sounds.entry(sound.clone()).or_default().push(sample),
                    Err(problem) if pack.broken.contains(&problem) => {}
                    Err(problem) => pack.broken.push(problem),
                }
            }
        }
        pack
    }

    /// The sample in a file, as suits a sound. Those that answer a move are held in memory.
    pub fn read(file: &Entry, sound: &str) -> Result<Sample> {
        match file.clone() {
            _ if !Self::is_effect(sound) => Self::peek(file, sound),
            // A shipped file has no fault to report.
            file if file.is_embedded() => Ok(Sample::lazy(move || Ok(file.sample()?.held()))),
            _ => Ok(Self::peek(file, sound)?.held()),
        }
    }

    /// The sample in a file, of which only the start is read.
    pub fn peek(file: &Entry, sound: &str) -> Result<Sample> {
        let sample = file.sample()?;
        if sample.duration() > LONGEST && Self::is_effect(sound) {
            return Err(problem!("sound-too-long").in_file(file.path()));
        }
        Ok(sample)
    }

    /// Whether the game plays it at some moment, and not as a loop or at a script's wish.
    pub fn is_effect(sound: &str) -> bool {
        sound != Self::MUSIC && Self::SOUNDS.contains(&sound)
    }

    /// The sound that a file of this name would serve as, if it were alone.
    pub fn sound_of(file: &Entry) -> Option<&'static str> {
        let named = Self::SOUNDS.into_iter().find(|&sound| sound == file.id());
        named.or_else(|| guess::by_name(&file.title())?.sounds.first().copied())
    }

    /// The sound file in a folder that has a name, with or without its ending.
    pub fn find_in(folder: &Entry, name: &str) -> Option<Entry> {
        let files = folder.files_within();
        let is_named = |file: &&Entry| {
            Self::is_sample(file) && [file.name(), file.id()].contains(&folded(name))
        };
        let anywhere = || files.iter().map(|(_, file)| file).find(is_named);
        plan::find(name, &files).ok().or_else(anywhere).cloned()
    }

    pub fn is_sample(file: &Entry) -> bool {
        let ending = file.ending();
        ENDINGS.iter().chain(&UNSUPPORTED_ENDINGS).any(|&known| known == ending)
            && !file.is_folder()
    }

    /// Whether a file shows that its folder is a pack.
    pub fn is_content(file: &Entry) -> bool {
        Self::is_sample(file) || file.name() == PACK.file_name
    }

    /// A sound that is missing or broken has no sample, and is silent.
    pub fn sample(&self, sound: &str) -> Option<&Sample> {
        self.sounds.get(&folded(sound))?.first()
    }

    /// The sound that a sample is for.
    #[cfg(test)]
    pub fn name_of(&self, sample: &Sample) -> Option<&str> {
        Some(self.sounds.iter().find(|(_, samples)| samples.contains(sample))?.0)
    }

    /// The sample to play now. The next time, it is the turn of the next in the sound's list.
    pub fn take_turn(&mut self, sound: &str) -> Option<Sample> {
        let samples = self.sounds.get_mut(&folded(sound))?;
        samples.rotate_left(1);
        samples.last().cloned()
    }
}
