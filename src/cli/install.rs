//! `pennant install`: checks a zip or a single plugin, and copies it into the user's folder.

use std::path::PathBuf;

use super::check::{self, Subject};
use super::kind::KindWord;
use super::{output, placing};
use crate::base::problem::{Result, printable};
use crate::engine::files::Entry;
use crate::plugins::library::{Library, PluginKind, PluginOrigin};

#[derive(clap::Args)]
pub struct Arguments {
    /// A zip, or one plugin: a script, a skin, a sample, or a folder of pictures or sounds
    file: PathBuf,
    /// What kind of plugin it is, where its name and contents leave that open
    #[arg(long, ignore_case = true)]
    kind: Option<KindWord>,
}

pub fn run(Arguments { file, kind }: Arguments) -> Result<()> {
    if !file.exists() {
        return Err(problem!("does-not-exist").in_file(&file));
    }
    let library = Library::locate();
    let (subjects, with_it) = check::subjects(&file, kind.map(KindWord::kind), &library);
    check::insist(&subjects, &with_it, phrase!("nothing-installed"))?;

    let given = Entry::at(&file);
    let is_mod = kind.is_none()
        && (given.is_zip() || check::as_mod(&given).is_some() || spans_kinds(&subjects));
    let (folder, entry) = match (&subjects[0], subjects[0].plugin()) {
        _ if is_mod => (library.home().join("mods"), &given),
        (Subject::Sample(sample), _) if !given.is_folder() => {
            (library.user_shelf(PluginKind::Pack), sample)
        }
        (_, Some((kind, entry))) if !given.is_folder() || entry.path() == file => {
            (library.user_shelf(kind), entry)
        }
        _ => {
            return Err(problem!("not-whole-plugin").in_file(&file));
        }
    };
    placing::ensure_free(&folder, &entry.id(), |other| other.is_folder() == entry.is_folder())?;
    // A zip is copied as the file that it is.
    let files = placing::read(&Entry::Disk(entry.path().to_owned()))?;
    let notes: Vec<String> =
        subjects.iter().filter_map(|subject| note(subject, &library, is_mod)).collect();
    let path = placing::add(&folder, &entry.file_name(), &files)?;
    notes.iter().for_each(output::warn);
    output::print(printable(&path.to_string_lossy()))
}

/// Whether one folder is both a set and a pack.
fn spans_kinds(subjects: &[Subject]) -> bool {
    let plugins: Vec<_> = subjects.iter().filter_map(Subject::plugin).collect();
    plugins.windows(2).any(|pair| pair[0].0 != pair[1].0)
}

/// What a plugin is called, and what happens if the name is taken.
fn note(subject: &Subject, library: &Library, is_mod: bool) -> Option<String> {
    let (kind, entry) = subject.plugin()?;
    let id = if let Subject::Set(set) = subject { set.id.clone() } else { entry.id() };
    let fate = match library.named(kind, &id) {
        None => String::new(),
        Some((PluginOrigin::User, own)) => {
            format!(", but your own hides it: {}", own.path().display())
        }
        Some((PluginOrigin::Mod, other)) if is_mod => {
            format!(", as {} does; the mod whose name sorts first is used", other.path().display())
        }
        Some((origin, _)) => format!(
            " in place of the {} one",
            if origin == PluginOrigin::Mod { "mod's" } else { "built-in" }
        ),
    };
    Some(printable(&format!("adds the {} `{id}`{fate}", kind.noun())))
}
