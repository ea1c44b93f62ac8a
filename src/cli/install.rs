//! `pennant install`: checks a zip or a single plugin, and copies it into the user's folder. It
//! also merges another machine's times into the user's.

use std::path::{Path, PathBuf};

use super::check::{self, CheckTarget};
use super::output;
use crate::base::problem::{Result, printable};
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
        output::warn(report!("plugins-not-taken"));
    }
    report(merged)
}

fn report(merged: MergeReport) -> Result<()> {
    let MergeReport { best_times, games, replays, has_new_counts, has_new_progress, .. } = merged;
    output::warn_of(&merged.notices);
    let added = [
        (report!("merged-times", count = best_times), best_times > 0),
        (report!("merged-games", count = games), games > 0),
        (report!("merged-replays", count = replays), replays > 0),
        (report!("merged-counts"), has_new_counts && games == 0),
        (report!("merged-levels"), has_new_progress),
        (report!("merged-settings", count = merged.settings.len()), !merged.settings.is_empty()),
        (report!("merged-plugins", count = merged.plugins), merged.plugins > 0),
        (report!("merged-saves", count = merged.saves), merged.saves > 0),
    ];
    let added: Vec<String> =
        added.into_iter().filter_map(|(what, is_new)| is_new.then_some(what)).collect();
    match added.is_empty() {
        true => output::print(report!("merged-nothing")),
        false => output::print(report!("merged", added = added.join(", "))),
    }
}

/// What a plugin is called, and what happens if the name is taken.
fn note(target: &CheckTarget, library: &Library, is_mod: bool) -> Option<String> {
    let (kind, entry) = target.plugin()?;
    let id = if let CheckTarget::Set(set) = target { set.id.clone() } else { entry.id() };
    let adds = report!("adds", kind = kind.noun(), id);
    Some(printable(&match library.named(kind, &id) {
        None => adds,
        Some((PluginOrigin::User, file)) => {
            report!("adds-hidden", adds, path = file.path().display())
        }
        Some((PluginOrigin::Mod, other)) if is_mod => {
            report!("adds-too", adds, path = other.path().display())
        }
        Some((PluginOrigin::Mod, _)) => report!("adds-over-mod", adds),
        Some(_) => report!("adds-over-built-in", adds),
    }))
}
