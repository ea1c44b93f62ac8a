//! `pennant install`: checks a zip or a single plugin, and copies it into the user's folder.

use std::path::PathBuf;

use itertools::Itertools;

use super::check::{self, CheckTarget};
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
    kind: Option<PluginKind>,
}

pub fn run(Arguments { file, kind }: Arguments) -> Result<()> {
    if !file.exists() {
        return Err(problem!("does-not-exist").in_file(&file));
    }
    let library = Library::locate();
    let (targets, with_mod) = check::targets(&file, kind, &library);
    let packs = check::packs_among(&targets);
    check::require_valid(&targets, &packs, &with_mod, phrase!("nothing-installed"))?;

    let given = Entry::at(&file);
    // One folder may be both a set and a pack.
    let spans_kinds = !targets.iter().filter_map(|target| Some(target.plugin()?.0)).all_equal();
    let is_mod =
        kind.is_none() && (given.is_zip() || check::as_mod(&given).is_some() || spans_kinds);
    let (folder, entry) = match (&targets[0], targets[0].plugin()) {
        _ if is_mod => (library.home().join("mods"), &given),
        (CheckTarget::Sample(sample), _) if !given.is_folder() => {
            (library.user_shelf(PluginKind::Pack), sample)
        }
        (_, Some((kind, entry))) if !given.is_folder() || entry.path() == file => {
            (library.user_shelf(kind), entry)
        }
        _ => return Err(problem!("not-whole-plugin").in_file(&file)),
    };
    placing::ensure_free(&folder, &entry.id(), |other| other.is_folder() == entry.is_folder())?;
    // A zip is copied as the file that it is.
    let files = placing::read(&Entry::Disk(entry.path().to_owned()))?;
    let notes: Vec<String> =
        targets.iter().filter_map(|target| note(target, &library, is_mod)).collect();
    let path = placing::add(&folder, &entry.file_name(), &files)?;
    output::warn_of(&notes);
    output::print(printable(&path.to_string_lossy()))
}

/// What a plugin is called, and what happens if the name is taken.
fn note(target: &CheckTarget, library: &Library, is_mod: bool) -> Option<String> {
    let (kind, entry) = target.plugin()?;
    let id = if let CheckTarget::Set(set) = target { set.id.clone() } else { entry.id() };
    let fate = match library.named(kind, &id) {
        None => String::new(),
        Some((PluginOrigin::User, file)) => {
            format!(", but your own hides it: {}", file.path().display())
        }
        Some((PluginOrigin::Mod, other)) if is_mod => {
            format!(", as {} does; the mod whose name sorts first is used", other.path().display())
        }
        Some((PluginOrigin::Mod, _)) => " in place of the mod's one".to_owned(),
        Some(_) => " in place of the built-in one".to_owned(),
    };
    Some(printable(&format!("adds the {} `{id}`{fate}", kind.noun())))
}
