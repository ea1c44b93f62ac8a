//! `pennant pack`: bundles plugins, with all that they need, in a zip that works as a mod.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::check::{self, CheckTarget};
use super::destination::{Destination, OutputFormat};
use super::{input, output};
use crate::base::problem::{Result, printable};
use crate::engine::files::placing::{self, PluginFiles};
use crate::engine::files::{Archive, Entry};
use crate::plugins::campaign::Campaign;
use crate::plugins::library::{self, Library, Mod, PluginKind};
use crate::plugins::script::{self, RuleId, Theme};
use crate::plugins::skin::PackPlan;

#[derive(clap::Args)]
pub struct Arguments {
    /// Plugins of any kind, by name or by path
    #[arg(required = true, value_name = "NAME")]
    names: Vec<PathBuf>,
    /// The zip to write
    #[arg(long, value_name = "FILE.zip")]
    to: PathBuf,
    /// Replace an earlier zip
    #[arg(long)]
    force: bool,
}

pub fn run(Arguments { names, to, force }: Arguments) -> Result<()> {
    if !to.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return Err(problem!("zip-ending").in_file(&to));
    }
    let library = Library::locate();
    let mut waiting: Vec<CheckTarget> =
        names.iter().rev().flat_map(|name| chosen(name, &library)).collect();
    let named_packs = check::packs_among(&waiting);
    // Each plugin, by its path in the zip.
    let mut bundle: BTreeMap<String, Entry> = BTreeMap::new();
    while let Some(target) = waiting.pop() {
        let alone = std::slice::from_ref(&target);
        let sound_sources =
            check::require_valid(alone, &named_packs, &library, phrase!("nothing-packed"))?;
        if let Some(loose) = sound_sources.iter().find(|supplier| !supplier.is_folder()) {
            return Err(problem!("sound-in-no-pack").in_file(loose.path()));
        }
        let (kind, entry) = target.plugin().ok_or_else(|| problem!("pack-whole-plugins"))?;
        let name = if entry.is_zip() { entry.title() } else { entry.file_name() };
        match bundle.insert(format!("{}/{name}", kind.shelf()), entry.clone()) {
            Some(other) if other.path() == entry.path() => {}
            Some(other) => {
                let other = other.path().display();
                return Err(problem!("same-name", other).in_file(entry.path()));
            }
            None => {
                let named = needs(kind, entry, &library)?;
                waiting.extend(named.iter().flat_map(|(kind, name)| needed(*kind, name, &library)));
                for file in required(kind, entry, &library)? {
                    bundle.insert(format!("{}/{}", library::LIBRARY_SHELF, file.file_name()), file);
                }
                for pack in sound_sources {
                    waiting.push(CheckTarget::Plugin(PluginKind::Pack, pack));
                }
            }
        }
    }
    let inputs = bundle.values().filter_map(input::on_disk).collect();
    let destination =
        Destination { path: &to, format: OutputFormat::Zip, may_replace: force, inputs };
    destination.check()?;

    let (mut files, mut total) = (PluginFiles::new(), 0);
    for (place, plugin) in &bundle {
        for (inner, bytes) in placing::read(plugin)? {
            total += bytes.len() as u64;
            files.push((format!("{place}/{inner}").trim_end_matches('/').to_owned(), bytes));
        }
        if files.len() > Archive::MOST_FILES || total > Archive::MOST_BYTES {
            return Err(Archive::too_large().in_file(&to));
        }
    }
    let zip = placing::zipped(&files).map_err(|error| destination.unwritten(error))?;
    read_back(&zip, files.len(), &destination)?;
    destination.write(&zip)?;
    let places: String = bundle.keys().map(|place| format!("\n  {}", printable(place))).collect();
    output::print(printable(&to.to_string_lossy()) + &places)
}

/// All that a name stands for. Where the user has a plugin of that name, it is theirs that is meant.
fn chosen(name: &Path, library: &Library) -> Vec<CheckTarget> {
    let (mut targets, _) = check::targets(name, None, library);
    if let [CheckTarget::Combination(names)] = &targets[..] {
        let rules = |name: &str| check::targets(name.as_ref(), Some(PluginKind::Rule), library).0;
        return RuleId::from(names.as_str()).scripts().flat_map(rules).collect();
    }
    let is_own = |target: &CheckTarget| {
        let named =
            target.plugin().and_then(|(kind, _)| library.named(kind, &name.to_string_lossy()));
        named.is_none_or(|(origin, _)| !origin.is_shipped())
    };
    if targets.iter().any(is_own) {
        targets.retain(is_own);
    }
    targets
}

/// An installed plugin that another names, unless every player has it anyway.
fn needed(kind: PluginKind, name: &str, library: &Library) -> Option<CheckTarget> {
    let (_, entry) = library.named(kind, name).filter(|(origin, _)| !origin.is_shipped())?;
    match kind {
        PluginKind::Set => Some(CheckTarget::Set(library.find_set(name).ok()?.into())),
        _ => Some(CheckTarget::Plugin(kind, entry)),
    }
}

/// The libraries that a script requires, unless every player has them anyway.
fn required(kind: PluginKind, entry: &Entry, library: &Library) -> Result<Vec<Entry>> {
    let used = match kind {
        PluginKind::Rule => script::Rule::load(&[library.read(kind, entry)?])?.sources.remove(0),
        PluginKind::Theme => Theme::source_in_use(&library.read(kind, entry)?)?,
        _ => return Ok(Vec::new()),
    };
    let is_used = |file: &Entry| used.libraries.iter().any(|source| source.id == file.id());
    let offered = library.libraries(Some(entry)).into_iter();
    let unshipped = offered.filter(|(origin, _)| !origin.is_shipped()).map(|(_, file)| file);
    Ok(unshipped.filter(is_used).collect())
}

/// The plugins that a plugin names.
fn needs(kind: PluginKind, entry: &Entry, library: &Library) -> Result<Vec<(PluginKind, String)>> {
    use PluginKind::{Language, Pack, Profile, Rule, Set};
    let named = match kind {
        Pack => vec![(Pack, PackPlan::parent_of(entry))],
        PluginKind::Theme => {
            let theme = Theme::load(&library.read(kind, entry)?)?;
            vec![(Set, theme.graphics), (Pack, theme.sounds), (Pack, theme.music)]
        }
        Rule => {
            let rule = script::Rule::load(&[library.read(kind, entry)?])?;
            vec![(PluginKind::Theme, rule.play.theme)]
        }
        Profile => {
            let table: toml::Table = library::read(kind, entry)?.text.parse().unwrap_or_default();
            let setting = |key| Some(table.get("settings")?.get(key)?.as_str()?.to_owned());
            let keys = [
                (PluginKind::Theme, "theme"),
                (Set, "graphics"),
                (Pack, "sounds"),
                (Language, "language"),
            ];
            let rules = RuleId::from(setting("rule").unwrap_or_default().as_str());
            let rules = rules.scripts().map(|name| (Rule, Some(name.to_owned())));
            keys.into_iter().map(|(kind, key)| (kind, setting(key))).chain(rules).collect()
        }
        PluginKind::Campaign => {
            let campaign = library::read_campaign(entry).ok();
            let rules = campaign.iter().flat_map(Campaign::rules);
            let theme =
                (PluginKind::Theme, campaign.as_ref().and_then(|campaign| campaign.theme.clone()));
            rules.map(|name| (Rule, Some(name.to_owned()))).chain([theme]).collect()
        }
        _ => Vec::new(),
    };
    Ok(named.into_iter().filter_map(|(kind, name)| Some((kind, name?))).collect())
}

/// Opens the zip as the game would. A disk allows names that a zip does not, or cannot tell apart.
fn read_back(zip: &[u8], file_count: usize, destination: &Destination) -> Result<()> {
    let copy = tempfile::NamedTempFile::with_suffix(".zip")
        .and_then(|mut copy| copy.write_all(zip).map(|()| copy));
    let copy = copy.map_err(|error| destination.unwritten(error))?;
    let reason = match Mod::open(Entry::at(copy.path())) {
        Ok(opened) if opened.entry().files_within().len() == file_count => return Ok(()),
        Ok(_) => phrase!("hidden-files"),
        Err(problem) => problem.cause,
    };
    Err(problem!("pack-unreadable", reason).in_file(destination.path))
}
