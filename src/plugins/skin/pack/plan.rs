//! Which file serves as which sound. Making the plan reads names and manifests, and listens only
//! to files whose names say nothing.

use std::collections::BTreeMap;

use super::{SoundPack, UNSUPPORTED_ENDINGS, guess};
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::files::{Entry, folded};
use crate::plugins::skin::About;
use crate::plugins::skin::manifest::{Manifest, PACK};

/// The most files that one sound takes by turns.
const MOST_TURNS: usize = 16;
/// The most files of a pack that are listened to.
const MOST_HEARD: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct PackPlan {
    pub about: About,
    /// What is amiss, though the pack can be used.
    pub notices: Vec<Problem>,
    /// The files that `[sounds]` names and that are not there.
    pub missing: Vec<Problem>,
    pub inherits: bool,
    /// The pack's own sound files, each with its path in the pack.
    pub files: Vec<(String, Entry)>,
    pub(super) sounds: BTreeMap<String, Vec<Entry>>,
}

/// What a file is good for.
pub enum FileRole<'a> {
    /// These of the game's own sounds.
    Sounds(Vec<&'a str>),
    /// It serves only a rule or a theme that asks for it by this name.
    ByName(&'a str),
    /// Another file has its name.
    Hidden,
}

impl PackPlan {
    /// `packs` are the folders that it may inherit from; the samples among `loose` override its own.
    pub fn read(folder: &Entry, packs: &[Entry], loose: &[Entry]) -> Result<Self> {
        if !folder.is_folder() {
            return Err(problem!("pack-not-folder").in_file(folder.path()));
        }
        let mut plan = Self::inheriting(folder, &mut vec![folder], packs)?;
        if plan.about.name.is_empty() {
            plan.about.name = About::new(&folder.title(), "").name;
        }
        let loose: Vec<&Entry> = loose.iter().filter(|file| SoundPack::is_sample(file)).collect();
        plan.sounds.extend(assign(BTreeMap::new(), loose));
        Ok(plan)
    }

    /// The name of the pack that a pack inherits from.
    pub fn parent_of(pack: &Entry) -> Option<String> {
        let manifest = Manifest::read(&pack.unwrapped(SoundPack::is_content), &PACK);
        Some(manifest.ok()?.inherits?.name)
    }

    /// The files that a sound takes by turns.
    pub fn files_of(&self, sound: &str) -> &[Entry] {
        self.sounds.get(&folded(sound)).map_or(&[], Vec::as_slice)
    }

    pub fn set_music(&mut self, file: Entry) {
        self.sounds.insert(SoundPack::MUSIC.to_owned(), vec![file]);
    }

    pub fn role(&self, file: &Entry) -> FileRole<'_> {
        let serves = |files: &[Entry]| files.iter().any(|other| other.path() == file.path());
        let served = self.sounds.iter().filter(|(_, files)| serves(files)).map(|(name, _)| &**name);
        let (sounds, others): (Vec<_>, Vec<_>) =
            served.partition(|name| SoundPack::SOUNDS.contains(name));
        let id = file.id();
        match others.iter().min_by_key(|&&name| name == id) {
            _ if !sounds.is_empty() => FileRole::Sounds(sounds),
            Some(name) => FileRole::ByName(name),
            None => FileRole::Hidden,
        }
    }

    /// A pack that is already in the `line` of descent is passed over, so the player's `classic` can
    /// inherit from ours.
    fn inheriting<'a>(pack: &Entry, line: &mut Vec<&'a Entry>, packs: &'a [Entry]) -> Result<Self> {
        pack.verify()?;
        let folder = pack.unwrapped(SoundPack::is_content);
        let manifest = Manifest::read(&folder, &PACK)?;
        let mut plan = Self::without_parent(&folder, &manifest);
        let Some(parent) = &manifest.inherits else { return Ok(plan) };
        let id = folded(&parent.name);
        let is_new = |pack: &&Entry| {
            pack.id() == id && !line.iter().any(|earlier| earlier.path() == pack.path())
        };
        let Some(next) = packs.iter().find(is_new) else {
            return Err(parent.blame(if line.iter().any(|earlier| earlier.id() == id) {
                problem!("inherits-itself", id)
            } else {
                problem!("no-pack-to-inherit", id = excerpt(&id))
                    .suggest(&id, packs.iter().map(Entry::id))
            }));
        };
        line.push(next);
        let mut sounds = Self::inheriting(next, line, packs)?.sounds;
        sounds.append(&mut plan.sounds);
        Ok(Self { sounds, inherits: true, ..plan })
    }

    fn without_parent(folder: &Entry, manifest: &Manifest) -> Self {
        let everything = folder.files_within();
        let notices = [manifest.notices.clone(), folder.dead_links()].concat();
        let mut plan = Self { about: manifest.about.clone(), notices, ..Self::default() };
        let mut mapped = BTreeMap::new();
        for (sound, references) in &manifest.sounds {
            let files: &mut Vec<Entry> = mapped.entry(sound.clone()).or_default();
            for reference in references.iter().take(MOST_TURNS) {
                match find(&reference.name, &everything) {
                    Ok(file) => files.push(file.clone()),
                    Err(problem) => plan.missing.push(reference.blame(problem)),
                }
            }
            let typo = problem!("not-a-game-sound", sound = excerpt(sound))
                .suggest_if_near(sound, &SoundPack::SOUNDS)
                .filter(|_| !SoundPack::SOUNDS.contains(&sound.as_str()));
            plan.notices
                .extend(typo.zip(references.first()).map(|(typo, first)| first.blame(typo)));
        }
        // Folders within a pack hold drafts, unless they hold all that there is.
        let is_flat = folder.files().iter().any(SoundPack::is_sample);
        let belongs = |(path, file): &(String, Entry)| {
            holds(&mapped, file) || SoundPack::is_sample(file) && !(is_flat && path.contains('/'))
        };
        plan.files = everything.into_iter().filter(belongs).collect();
        plan.sounds = assign(mapped, plan.files.iter().map(|(_, file)| file).collect());
        // The spare files of a pack that was made for Pennant are there for scripts.
        if folder.child(PACK.file_name).is_none() {
            plan.listen();
        }
        plan
    }

    /// Fills the three sounds that can be told by ear from the files whose names say nothing.
    fn listen(&mut self) {
        let is_nameless = |file: &&Entry| {
            !SoundPack::SOUNDS.contains(&file.id().as_str())
                && guess::by_name(&file.title()).is_none()
        };
        for file in self.files.iter().map(|(_, file)| file).filter(is_nameless).take(MOST_HEARD) {
            if let Some(sound) = file.sample().ok().as_ref().and_then(guess::by_shape) {
                self.sounds.entry(sound.to_owned()).or_insert_with(|| vec![file.clone()]);
            }
        }
    }
}

/// Adds to the sounds that a manifest has `mapped` those that files are named after, and then those
/// that their names suggest.
fn assign(
    mapped: BTreeMap<String, Vec<Entry>>,
    mut files: Vec<&Entry>,
) -> BTreeMap<String, Vec<Entry>> {
    // An editor's original may lie beside the export that is meant.
    files.sort_by_key(|file| UNSUPPORTED_ENDINGS.contains(&file.ending().as_str()));
    let (mut sounds, mut guesses) = (mapped.clone(), Vec::new());
    for file in files {
        let (id, is_mapped) = (file.id(), holds(&mapped, file));
        let is_ours = SoundPack::SOUNDS.contains(&id.as_str());
        if sounds.contains_key(&id) || is_mapped && is_ours {
            continue;
        }
        sounds.insert(id, vec![file.clone()]);
        if !is_ours && !is_mapped {
            guesses.extend(guess::by_name(&file.title()).map(|guess| (guess, file)));
        }
    }
    guesses.sort_by(|a, b| a.0.cmp(&b.0));
    for equals in guesses.chunk_by(|a, b| a.0 == b.0) {
        let files = equals.iter().take(MOST_TURNS).map(|&(_, file)| file.clone()).collect();
        if let Some(sound) = equals[0].0.sounds.iter().find(|&&sound| !sounds.contains_key(sound)) {
            sounds.insert((*sound).to_owned(), files);
        }
    }
    sounds
}

fn holds(sounds: &BTreeMap<String, Vec<Entry>>, file: &Entry) -> bool {
    sounds.values().flatten().any(|other| other.path().as_os_str() == file.path().as_os_str())
}

/// The file of a pack that a name stands for, with or without its ending. It is looked for among
/// the pack's files and never opened as a path.
pub fn find<'a>(name: &str, files: &'a [(String, Entry)]) -> Result<&'a Entry> {
    let wanted = folded(name).replace('\\', "/");
    let wanted = wanted.trim_start_matches("./");
    let is_stem = |path: &str| path.rsplit_once('.').is_some_and(|(stem, _)| stem == wanted);
    let exact = files.iter().find(|(path, _)| folded(path) == wanted);
    let mut samples =
        files.iter().filter(|(path, file)| is_stem(&folded(path)) && SoundPack::is_sample(file));
    exact.or_else(|| samples.next()).map(|(_, file)| file).ok_or_else(|| {
        let problem = problem!("not-in-pack", name = excerpt(name));
        let known: Vec<&str> = files.iter().map(|(path, _)| path.as_str()).collect();
        problem.suggest_if_near(name, &known).unwrap_or(problem)
    })
}
