//! Loads sound packs, and finds a theme's music.

use super::{Library, PluginKind};
use crate::base::problem::{Result, excerpt};
use crate::engine::files::{Entry, Stamp};
use crate::engine::sound::Sample;
use crate::plugins::script::Theme;
use crate::plugins::skin::{PackPlan, SoundPack};

/// The music that a theme asks for, and the pack and set in which it may lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeMusic {
    name: String,
    pack: Option<String>,
    set: Option<String>,
}

impl ThemeMusic {
    pub fn of(theme: &Theme) -> Option<Self> {
        let name = theme.music.clone()?;
        Some(Self { name, pack: theme.sounds.clone(), set: theme.graphics.clone() })
    }
}

impl Library {
    /// A pack, with the user's loose samples in place of its own. The theme's music gives way only
    /// to music that the player has chosen. A file that is unchanged is not decoded again.
    pub fn pack(&self, name: &str, music: Option<&ThemeMusic>) -> Result<SoundPack> {
        let loose = Entry::Disk(self.user_shelf(PluginKind::Pack)).files();
        let mut plan = PackPlan::read(&self.find(PluginKind::Pack, name)?, &self.packs(), &loose)?;
        let is_players = |music: &ThemeMusic| {
            let is_loose = |file: &Entry| loose.iter().any(|other| other.path() == file.path());
            let first = plan.files_of(SoundPack::MUSIC).first();
            first.is_some_and(|file| is_loose(file) || music.pack.as_deref() != Some(name))
        };
        match music.filter(|music| !is_players(music)).map(|music| self.music(music)) {
            Some(Ok(file)) => plan.set_music(file),
            Some(Err(problem)) => plan.missing.push(problem),
            None => {}
        }
        let mut known = self.memos.samples.round();
        Ok(SoundPack::load(&plan, |file, sound| {
            let key = (file.path().to_owned(), SoundPack::is_effect(sound));
            known.get(key, Stamp::of([file]), || SoundPack::read(file, sound))
        }))
    }

    /// A pack as it is, with only what it inherits.
    pub fn pack_plan(&self, folder: &Entry) -> Result<PackPlan> {
        PackPlan::read(folder, &self.packs(), &[])
    }

    /// One sound to know a pack by.
    pub fn preview_sound(&self, name: &str) -> Option<Sample> {
        let plan = self.pack_plan(&self.find(PluginKind::Pack, name).ok()?).ok()?;
        let mut effects = SoundPack::SOUNDS.into_iter().filter(|sound| SoundPack::is_effect(sound));
        effects.find_map(|sound| SoundPack::read(plan.files_of(sound).first()?, sound).ok())
    }

    /// A sound or a file of the theme's pack, a file of its set, or the music of another pack.
    pub fn music(&self, music: &ThemeMusic) -> Result<Entry> {
        let sound =
            |pack: &Entry, sound| self.pack_plan(pack).ok()?.files_of(sound).first().cloned();
        let pack = music.pack.as_ref().and_then(|name| self.find(PluginKind::Pack, name).ok());
        let in_set =
            || SoundPack::find_in(&self.find_set(music.set.as_ref()?).ok()?.entry, &music.name);
        let in_pack =
            |pack| sound(&pack, &music.name).or_else(|| SoundPack::find_in(&pack, &music.name));
        let of_another = || sound(&self.named(PluginKind::Pack, &music.name)?.1, SoundPack::MUSIC);
        let file = pack.and_then(in_pack).or_else(in_set).or_else(of_another);
        file.ok_or_else(|| problem!("no-such-music", name = excerpt(&music.name)))
    }

    pub(super) fn packs(&self) -> Vec<Entry> {
        self.entries(PluginKind::Pack).map(|(_, pack)| pack).collect()
    }
}
