//! A sound pack: its own samples, those it inherits, and the player's loose ones on top.

use std::collections::BTreeMap;
use std::time::Duration;

use super::manifest::{self, Manifest};
use super::{About, Entry};
use crate::problem::{Problem, Result, excerpt};
use crate::sound::Sample;

const ENDINGS: [&str; 7] = ["wav", "wave", "ogg", "oga", "flac", "mp3", "wve"];
/// Formats that people will try, and should be told about rather than met with silence.
const UNSUPPORTED_ENDINGS: [&str; 7] = ["aac", "aif", "aiff", "m4a", "mid", "opus", "wma"];
/// All of a pack is kept in memory.
const LONGEST: Duration = Duration::from_secs(30 * 60);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SoundPack {
    pub about: About,
    /// What is amiss in the manifest, though the pack can be used.
    pub notices: Vec<Problem>,
    /// Why some samples are silent.
    pub broken: Vec<Problem>,
    samples: BTreeMap<String, Sample>,
}

impl SoundPack {
    /// The sounds that the game itself plays.
    pub const SOUNDS: [&str; 12] = [
        "bomb", "win", "name", "hurry", "useless", "open", "cascade", "flag", "unflag", "chord",
        "hint", "start",
    ];

    /// `packs` are the folders that it may inherit from; the samples among `loose` override its own.
    pub fn load(folder: &Entry, packs: &[Entry], loose: &[Entry]) -> Result<Self> {
        if !folder.is_folder() {
            let problem = Problem::new("is not a folder").remedy("a pack is a folder of samples");
            return Err(problem.in_file(folder.path()));
        }
        let mut files = loose.to_vec();
        let Manifest { mut about, notices, .. } =
            gather(folder, &mut vec![folder], packs, &mut files)?;
        if about.name.is_empty() {
            about.name = About::new(&folder.title(), "").name;
        }
        let mut chosen = BTreeMap::new();
        for file in files.iter().filter(|file| Self::is_sample(file)) {
            chosen.entry(file.id()).or_insert(file);
        }

        let mut pack = Self { about, notices, ..Self::default() };
        let mut length = Duration::ZERO;
        for (name, file) in chosen {
            match file.sample() {
                Ok(sample) => {
                    length += sample.duration();
                    pack.samples.insert(name, sample);
                }
                Err(problem) => pack.broken.push(problem),
            }
            if length > LONGEST {
                return Err(Problem::new("the pack is over the limit of 30 minutes in all")
                    .in_file(folder.path()));
            }
        }
        Ok(pack)
    }

    pub fn is_sample(file: &Entry) -> bool {
        !file.is_folder()
            && ENDINGS.iter().chain(&UNSUPPORTED_ENDINGS).any(|&ending| file.ending() == ending)
    }

    /// Whether a file shows that its folder is a pack.
    pub fn is_content(file: &Entry) -> bool {
        Self::is_sample(file) || file.name() == manifest::PACK.file_name
    }

    /// None for a sound that is missing or broken: it is silent.
    pub fn sample(&self, name: &str) -> Option<&Sample> {
        self.samples.get(&name.to_lowercase())
    }

    pub fn samples(&self) -> impl Iterator<Item = (&str, &Sample)> {
        self.samples.iter().map(|(name, sample)| (name.as_str(), sample))
    }
}

/// Adds a pack's files and then its ancestors', and gives its manifest. A pack that is already in
/// the `line` of descent is passed over, so the player's `classic` can inherit from ours.
fn gather<'a>(
    pack: &Entry,
    line: &mut Vec<&'a Entry>,
    packs: &'a [Entry],
    files: &mut Vec<Entry>,
) -> Result<Manifest> {
    let folder = pack.unwrapped(SoundPack::is_content);
    let manifest = Manifest::read(&folder, &manifest::PACK)?;
    let mut own = folder.files();
    // An editor's original may lie beside the export that is meant.
    own.sort_by_key(|file| UNSUPPORTED_ENDINGS.contains(&file.ending().as_str()));
    files.extend(own);
    if let Some(parent) = &manifest.inherits {
        let id = parent.name.to_lowercase();
        let is_new = |pack: &&Entry| {
            pack.id() == id && !line.iter().any(|earlier| earlier.path() == pack.path())
        };
        let Some(next) = packs.iter().find(is_new) else {
            return Err(parent.blame(if line.iter().any(|earlier| earlier.id() == id) {
                Problem::new(format!("`{id}` would inherit from itself"))
                    .remedy("remove `inherits` from one of the packs")
            } else {
                Problem::new(format!("there is no pack `{}` to inherit from", excerpt(&id)))
                    .suggest(&id, packs.iter().map(Entry::id))
            }));
        };
        line.push(next);
        gather(next, line, packs, files)?;
    }
    Ok(manifest)
}
