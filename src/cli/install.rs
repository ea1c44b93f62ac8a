//! `pennant install`: checks a zip or a single plugin, and copies it into the user's folder. It
//! also merges another machine's times into the user's.

use std::path::{Path, PathBuf};

use super::check::{self, CheckTarget};
use super::output;
use crate::base::problem::{Result, counted, printable};
use crate::engine::files::{Entry, placing};
use crate::plugins::library::{Library, Placement, PluginKind, PluginOrigin};
use crate::store::{Backup, MergeReport, OtherRecords, Store};

#[derive(clap::Args)]
pub struct Arguments {
    /// A zip, or one plugin: a script, a skin, a sample, or a folder of pictures or sounds. Or another machine's Pennant folder, its times.toml or its history.jsonl, or the zip that the browser's game saves
    file: PathBuf,
    /// The log that belongs to those times, if it does not lie beside them
    #[arg(conflicts_with = "kind")]
    log: Option<PathBuf>,
    /// What kind of plugin it is, where its name and contents leave that open
    #[arg(long, ignore_case = true)]
    kind: Option<PluginKind>,
}

pub fn run(Arguments { file, log, kind }: Arguments) -> Result<()> {
    if let Some(missing) = [&file].into_iter().chain(&log).find(|path| !path.exists()) {
        return Err(problem!("does-not-exist").in_file(missing));
    }
    let library = Library::locate();
    if let Some(log) = log {
        let records = OtherRecords::of_both(&file, &log);
        return merge(&records.ok_or_else(|| problem!("not-times-and-log"))?, &file, &library);
    } else if let Some(records) = OtherRecords::at(&file).filter(|_| kind.is_none()) {
        return merge(&records, &file, &library);
    } else if let Some(backup) = Backup::at(&file).filter(|_| kind.is_none()) {
        return report(Store::new(library.home()).restore(&backup)?);
    }
    let (targets, with_mod) = check::targets(&file, kind, &library);
    let packs = check::packs_among(&targets);
    check::require_valid(&targets, &packs, &with_mod, phrase!("nothing-installed"))?;

    let Placement { folder, entry, is_mod } =
        Placement::of(&file, &targets, kind.is_some(), &library)?;
    placing::ensure_free(&folder, &entry.id(), |other| other.is_folder() == entry.is_folder())?;
    // A zip is copied as the file that it is.
    let files = placing::read(&Entry::Disk(entry.path().to_owned()))?;
    let notes: Vec<String> =
        targets.iter().filter_map(|target| note(target, &library, is_mod)).collect();
    let path = placing::add(&folder, &entry.file_name(), &files)?;
    output::warn_of(&notes);
    output::print(printable(&path.to_string_lossy()))
}

fn merge(records: &OtherRecords, given: &Path, library: &Library) -> Result<()> {
    let merged = Store::new(library.home()).merge(records)?;
    let mut shelves = PluginKind::ALL.into_iter().map(PluginKind::shelf).chain(["mods"]);
    if shelves.any(|shelf| !Entry::Disk(given.join(shelf)).children().is_empty()) {
        output::warn("the plugins in that folder are not taken; install each that you want");
    }
    report(merged)
}

fn report(merged: MergeReport) -> Result<()> {
    let MergeReport { best_times, games, replays, has_new_counts, has_new_progress, .. } = merged;
    output::warn_of(&merged.notices);
    let added = [
        (counted(best_times, "best time"), best_times > 0),
        (counted(games, "logged game"), games > 0),
        (counted(replays, "replay"), replays > 0),
        ("the counts of games played".to_owned(), has_new_counts && games == 0),
        ("solved levels".to_owned(), has_new_progress),
        (counted(merged.settings.len(), "setting"), !merged.settings.is_empty()),
        (counted(merged.plugins, "plugin"), merged.plugins > 0),
        (counted(merged.saves, "save"), merged.saves > 0),
    ];
    let added: Vec<String> =
        added.into_iter().filter_map(|(what, is_new)| is_new.then_some(what)).collect();
    match added.is_empty() {
        true => output::print("nothing new to merge"),
        false => output::print(format!("merged {}", added.join(", "))),
    }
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
