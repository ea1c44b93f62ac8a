//! `pennant check`: loads plugins as the game would, and says what each is or all that is wrong.

mod campaign;
mod hooks;
mod profile;
mod random_play;
mod rule;
mod sounds;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::PathBuf;
use std::rc::Rc;

use self::campaign::check_campaign;
use self::sounds::{SoundSearch, check_pack, check_sample};
use super::destination::Destination;
use super::{input, output};
use crate::app::{Services, usual_keys};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, printable};
use crate::engine::files::Entry;
use crate::engine::lua::{Source, all_faults};
use crate::engine::sprite::{Art, IMAGE_FILE_LIMIT, MAX_IMAGE_SIDE, Outline};
use crate::plugins::language::Words;
pub use crate::plugins::library::{CheckTarget, targets};
use crate::plugins::library::{Library, PluginKind, ThemeMusic};
use crate::plugins::script::{Rule, SoundCheck, Theme};
use crate::plugins::skin::{About, GraphicsSet, SetSource, contact_sheet};
use crate::store::{self, Settings};

#[derive(clap::Args)]
pub struct Arguments {
    /// A set, pack, sample, zip, rule, theme, campaign, profile, translation or settings.toml: its path, or its name if it is installed. Join rules with +
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// What kind of plugin it is, where its name and contents leave that open
    #[arg(long, ignore_case = true)]
    kind: Option<PluginKind>,
    /// Also draw all tiles of the set on one PNG
    #[arg(long, value_name = "FILE.png")]
    sheet: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let library = Library::locate();
    let (mut checked, mut failed) = (0, 0);
    let mut sets = Vec::new();

    let found: Vec<_> =
        arguments.paths.iter().map(|path| targets(path, arguments.kind, &library)).collect();
    let named_packs = packs_among(found.iter().flat_map(|(targets, _)| targets));
    let sheet = arguments.sheet.as_deref().map(|path| {
        let inputs = found.iter().flat_map(|(targets, library)| {
            targets.iter().flat_map(|target| target.inputs(library))
        });
        Destination::picture(path, inputs.collect())
    });
    sheet.as_ref().map_or(Ok(()), Destination::check)?;
    for (targets, library) in &found {
        for target in targets {
            checked += 1;
            match target.check(library, &named_packs) {
                Ok(report) => {
                    let lines: Vec<String> =
                        report.lines.iter().map(|line| printable(line)).collect();
                    output::print(lines.join("\n  "))?;
                    sets.extend(report.set.filter(|_| arguments.sheet.is_some()));
                }
                Err(problems) => {
                    output::warn_of(&problems);
                    failed += 1;
                }
            }
        }
    }
    if failed > 0 {
        return Err(problem!("some-failed", failed, checked));
    }
    sheet.map_or(Ok(()), |sheet| write_sheet(&sets, &sheet))
}

/// Checks plugins for another command, which prints only their faults. Rules may also play the sounds
/// of `named_packs`, and `outcome` says what a fault has prevented. Gives the packs and loose samples
/// that the plugins need.
pub fn require_valid(
    targets: &[CheckTarget],
    named_packs: &[Entry],
    library: &Library,
    outcome: Phrase,
) -> Result<Vec<Entry>> {
    let (mut sound_sources, mut faults) = (Vec::new(), Vec::new());
    for target in targets {
        match target.check(library, named_packs) {
            Ok(report) => sound_sources.extend(report.sound_sources),
            Err(problems) => faults.extend(problems),
        }
    }
    output::warn_of(&faults);
    if faults.is_empty() { Ok(sound_sources) } else { Err(problem!("check-failed", outcome)) }
}

pub fn packs_among<'a>(targets: impl IntoIterator<Item = &'a CheckTarget>) -> Vec<Entry> {
    let plugins = targets.into_iter().filter_map(CheckTarget::plugin);
    plugins.filter(|(kind, _)| *kind == PluginKind::Pack).map(|(_, pack)| pack.clone()).collect()
}

fn write_sheet(sets: &[GraphicsSet], sheet: &Destination) -> Result<()> {
    if sets.is_empty() {
        return Err(problem!("no-contact-sheet"));
    }
    sheet.write(&contact_sheet(sets).to_png()?)
}

/// A heading, and details to go under it.
#[derive(Default)]
struct CheckReport {
    lines: Vec<String>,
    set: Option<GraphicsSet>,
    /// The packs and loose samples that a rule's sounds were found in, apart from the shipped ones.
    sound_sources: Vec<Entry>,
}

type CheckResult = std::result::Result<CheckReport, Vec<Problem>>;

impl CheckTarget {
    /// What is read from the disk to check it.
    fn inputs(&self, library: &Library) -> Vec<PathBuf> {
        match self {
            Self::Set(source) => input::of_a_set(source),
            Self::Plugin(PluginKind::Theme, file) => input::of_a_theme(library, file),
            Self::Plugin(_, entry)
            | Self::Tile(entry)
            | Self::Sample(entry)
            | Self::Settings(entry) => input::on_disk(entry).into_iter().collect(),
            Self::Combination(_) | Self::Unknown(_) => Vec::new(),
        }
    }

    fn check(&self, library: &Library, named_packs: &[Entry]) -> CheckResult {
        match self {
            Self::Set(source) => check_set(source),
            Self::Plugin(PluginKind::Pack, folder) => check_pack(folder, library),
            Self::Plugin(PluginKind::Campaign, entry) => check_campaign(entry, library),
            Self::Plugin(kind, file) => {
                let source = library.read(*kind, file)?;
                match kind {
                    PluginKind::Rule => check_rules(&[source], library, named_packs),
                    PluginKind::Theme => check_theme(file, source, library),
                    PluginKind::Profile => check_profile(file, &source, library),
                    _ => check_language(file, source),
                }
            }
            Self::Tile(file) => check_tile(file),
            Self::Sample(file) => check_sample(file),
            Self::Combination(names) => {
                check_rules(&library.rule(&names.as_str().into())?, library, named_packs)
            }
            Self::Settings(file) => check_settings(file),
            Self::Unknown(problem) => Err(vec![problem.clone()]),
        }
    }
}

impl CheckReport {
    fn new(entry: &Entry, what: String) -> Self {
        Self { lines: vec![format!("{}: {what}", entry.path().display())], ..Self::default() }
    }

    fn about(mut self, about: &About, notices: &[Problem]) -> Self {
        let texts = [("help", &about.help), ("author", &about.author), ("license", &about.license)];
        let given = texts.iter().filter(|(_, text)| !text.is_empty());
        self.lines.extend(given.map(|(key, text)| format!("{key}: {text}")));
        self.lines.extend(notices.iter().map(|notice| report!("warning", warning = notice)));
        self
    }

    fn list(mut self, title: impl Display, items: impl IntoIterator<Item = impl ToString>) -> Self {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.lines.extend((!items.is_empty()).then(|| format!("{title}: {}", items.join(", "))));
        self
    }
}

fn check_set(source: &SetSource) -> CheckResult {
    source.entry.verify()?;
    let set = GraphicsSet::load(source)?;
    let (width, height) = set.tile_size();
    let names = || set.images().map(|(name, _)| name);
    let what = report!("set", name = set.about.name, id = source.id, width, height);
    let derived = set.derived.iter().map(|(tile, base)| report!("tile-from", tile, base));
    let mut report = CheckReport::new(&source.entry, what)
        .about(&set.about, &set.notices)
        .list(report!("derived"), derived)
        .list(report!("alternates"), names().filter(|name| name.starts_with("gs")))
        .list(report!("frames"), names().filter(|name| name.contains('.')));
    let borrowed = set.places.iter().filter(|(tile, place)| !place.is_named(tile));
    report.lines.extend(borrowed.map(|(tile, place)| format!("{tile}: {place}")));
    Ok(CheckReport { set: Some(set), ..report })
}

fn check_tile(file: &Entry) -> CheckResult {
    let art = Art::decode(&file.read(IMAGE_FILE_LIMIT)?, MAX_IMAGE_SIDE);
    let (width, height) = art.map_err(|problem| problem.in_file(file.path()))?.size();
    Ok(CheckReport::new(file, report!("tile", width, height)))
}

fn check_rules(sources: &[Source], library: &Library, named_packs: &[Entry]) -> CheckResult {
    let search = Rc::new(SoundSearch::new(library, named_packs));
    let asked = Rc::clone(&search);
    let sounds: SoundCheck = Rc::new(move |sound| asked.find(sound));
    let mut lines = all_faults(sources, |sources| rule::report(sources, &sounds))?;
    let theme = Rule::load(sources)?.play.theme;
    if let Some(Err(problem)) = theme.map(|name| library.find(PluginKind::Theme, &name)) {
        lines.push(report!("warning", warning = problem));
    }
    let sound_sources = search.needed();
    let names: Vec<String> = sound_sources.iter().map(Entry::file_name).collect();
    Ok(CheckReport { lines, set: None, sound_sources }.list(report!("sounds-from"), names.iter()))
}

fn check_theme(file: &Entry, source: Source, library: &Library) -> CheckResult {
    let theme = all_faults(&[source], |sources| Theme::load(&sources[0]))?;
    let pack = theme.sounds.as_ref().and_then(|name| library.pack(name, None).err());
    let pack = pack.map(|problem| theme.blame("sounds", problem));
    let music = ThemeMusic::of(&theme)
        .and_then(|music| library.music(&music).and_then(|file| file.sample()).err());
    let music = music.map(|problem| theme.blame("music", problem));
    let mut problems = match library.set(theme.graphics.as_deref().unwrap_or("classic")) {
        Ok(set) => theme.dry_run(&set),
        Err(problem) => vec![theme.blame("graphics", problem)],
    };
    problems.extend(pack.into_iter().chain(music));
    if !problems.is_empty() {
        return Err(problems.into_iter().map(|problem| problem.in_file(file.path())).collect());
    }
    Ok(CheckReport::new(file, report!("theme", name = theme.name))
        .about(&About::new(&theme.name, &theme.about), &[])
        .list("graphics", theme.graphics.iter())
        .list("sounds", theme.sounds.iter())
        .list("music", theme.music.iter())
        .list("effects", theme.effect_names()))
}

fn check_profile(file: &Entry, source: &Source, library: &Library) -> CheckResult {
    let services = Services::new(library.clone());
    let profile = services.read_profile(source)?;
    let faults = profile::faults(&profile, source, &services);
    if !faults.is_empty() {
        return Err(faults.into_iter().map(|fault| fault.in_file(&source.file)).collect());
    }
    let about = About::new(&profile.name, &profile.help);
    Ok(CheckReport::new(file, report!("profile", name = profile.name)).about(&about, &[]))
}

fn check_language(file: &Entry, source: Source) -> CheckResult {
    let words = Words::translated(&source)?;
    if words.untranslated().count() == Words::message_count() {
        return Err(vec![problem!("no-messages").in_file(file.path())]);
    }
    let messages = source.text.lines().filter(|line| !line.starts_with('#'));
    let characters: BTreeSet<char> = messages.flat_map(str::chars).collect();
    let lacking = characters.into_iter().filter(|&character| !Outline::has(character));
    let lacking = lacking.map(|character| {
        format!("{} (U+{:04X})", printable(&character.to_string()), u32::from(character))
    });
    Ok(CheckReport::new(file, report!("language", name = words.own_name().unwrap_or(source.id)))
        .about(&About::default(), &words.faulty())
        .list(report!("lacking-characters"), lacking)
        .list(report!("untranslated"), words.untranslated()))
}

fn check_settings(file: &Entry) -> CheckResult {
    let (settings, mut problems) = store::read_settings(file.path());
    problems.extend(store::key_faults(file.path(), &settings.keys, usual_keys()));
    if !problems.is_empty() {
        return Err(problems);
    }
    let changed = settings.changes_since(&Settings::default());
    Ok(CheckReport::new(file, report!("settings"))
        .list(report!("changed"), changed.iter().map(|change| change.setting().key())))
}
