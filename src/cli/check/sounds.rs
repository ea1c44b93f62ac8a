//! What `pennant check` says of a sound pack, and of the sounds that a rule plays.

use std::cell::Cell;

use super::{CheckReport, CheckResult};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::files::Entry;
use crate::plugins::library::{Library, PluginKind};
use crate::plugins::skin::{FileRole, PackPlan, SoundPack};

pub fn check_sample(file: &Entry) -> CheckResult {
    let sound = SoundPack::sound_of(file);
    let seconds = format!("{:.3}", seconds(file, sound.unwrap_or("open"))?);
    Ok(CheckReport::new(file, report!("sample", seconds)).list(report!("serves-as"), sound))
}

pub fn check_pack(folder: &Entry, library: &Library) -> CheckResult {
    let plan = library.pack_plan(folder)?;
    let mut report = CheckReport::new(folder, report!("pack", name = plan.about.name))
        .about(&plan.about, &plan.notices);
    let mut broken = SoundPack::load(&plan, SoundPack::peek).broken;
    let mut sound_files = Vec::new();
    for (path, file) in &plan.files {
        match describe(&plan, file) {
            Ok(line) => sound_files.push(format!("{path}: {line}")),
            Err(problem) => broken.extend((!broken.contains(&problem)).then_some(problem)),
        }
    }
    if plan.files.is_empty() && !plan.inherits && broken.is_empty() {
        report.lines.push(report!("warning", warning = problem!("pack-without-sounds")));
    }
    if !broken.is_empty() {
        // The pack plays without its broken files, so what the others serve as still matters.
        let rest = sound_files.into_iter().map(Phrase::Text).map(Problem::new).collect();
        return Err([broken, plan.notices, rest].concat());
    }
    report.lines.extend(sound_files);
    let is_own = |file: &Entry| plan.files.iter().any(|(_, listed)| listed.path() == file.path());
    let sounds = || SoundPack::SOUNDS.into_iter();
    let silent = || sounds().filter(|sound| plan.files_of(sound).is_empty());
    report = report
        .list(
            report!("inherited"),
            sounds().filter(|sound| !plan.files_of(sound).iter().all(is_own)),
        )
        .list(report!("silent"), silent());
    // The shipped packs have neither of these two.
    if !plan.inherits && silent().any(|sound| !["tick", SoundPack::MUSIC].contains(&sound)) {
        report.lines.push(report!("fill-silent"));
    }
    Ok(report)
}

fn describe(plan: &PackPlan, file: &Entry) -> Result<String> {
    let length = |sound| seconds(file, sound).map(|seconds| format!("{seconds:.2}"));
    Ok(match plan.role(file) {
        FileRole::Sounds(sounds) => {
            report!("file-sounds", sounds = sounds.join(", "), seconds = length(sounds[0])?)
        }
        FileRole::ByName(name) => report!("file-by-name", name, seconds = length(name)?),
        FileRole::Hidden => report!("file-hidden"),
    })
}

/// All of the file is decoded, as the game would in the end.
fn seconds(file: &Entry, sound: &str) -> Result<f64> {
    Ok(SoundPack::peek(file, sound)?.measured().duration().as_secs_f64())
}

/// Finds the pack that has a sound which a rule plays.
pub struct SoundSearch {
    suppliers: Vec<Supplier>,
}

/// A pack, or one of the user's loose samples.
struct Supplier {
    entry: Entry,
    /// A loose sample has no plan.
    plan: Option<PackPlan>,
    is_shipped: bool,
    is_used: Cell<bool>,
}

impl Supplier {
    fn new(entry: Entry, plan: Option<PackPlan>, is_shipped: bool) -> Self {
        Self { entry, plan, is_shipped, is_used: Cell::new(false) }
    }
}

impl SoundSearch {
    /// `named` are packs on the same command line, which need not be installed.
    pub fn new(library: &Library, named: &[Entry]) -> Self {
        let ids = library.ids(PluginKind::Pack);
        let installed = ids.iter().filter_map(|id| library.named(PluginKind::Pack, id));
        let mut packs: Vec<_> =
            installed.map(|(origin, pack)| (pack, origin.is_shipped())).collect();
        packs.sort_by_key(|&(_, is_shipped)| !is_shipped);
        let packs = named.iter().map(|pack| (pack.clone(), false)).chain(packs);
        let packs = packs.filter_map(|(entry, is_shipped)| {
            let plan = library.pack_plan(&entry).ok()?;
            Some(Supplier::new(entry, Some(plan), is_shipped))
        });
        let loose = Entry::Disk(library.user_shelf(PluginKind::Pack)).files().into_iter();
        let loose =
            loose.filter(SoundPack::is_sample).map(|entry| Supplier::new(entry, None, false));
        Self { suppliers: packs.chain(loose).collect() }
    }

    /// The game's own sounds always pass, since any pack may have them.
    pub fn find(&self, sound: &str) -> Result<()> {
        let sound = sound.to_lowercase();
        if SoundPack::SOUNDS.contains(&sound.as_str()) {
            return Ok(());
        }
        let has_sound = |supplier: &&Supplier| match &supplier.plan {
            Some(plan) => !plan.files_of(&sound).is_empty(),
            None => supplier.entry.id() == sound,
        };
        let supplier = self.suppliers.iter().find(has_sound).ok_or_else(|| self.unknown(&sound))?;
        supplier.is_used.set(true);
        Ok(())
    }

    /// The packs and loose samples in which sounds were found, and that not every player has.
    pub fn needed(&self) -> Vec<Entry> {
        let needed =
            self.suppliers.iter().filter(|supplier| supplier.is_used.get() && !supplier.is_shipped);
        needed.map(|supplier| supplier.entry.clone()).collect()
    }

    fn unknown(&self, sound: &str) -> Problem {
        let plans = self.suppliers.iter().filter_map(|supplier| supplier.plan.as_ref());
        let names: Vec<String> =
            plans.flat_map(|plan| &plan.files).map(|(_, file)| file.id()).collect();
        let known = names.iter().map(String::as_str).chain(SoundPack::SOUNDS);
        let others: Vec<&str> = known.filter(|&name| name != sound).collect();
        let problem = problem!("no-such-sound", sound = excerpt(sound));
        problem.suggest_if_near(sound, &others).unwrap_or(problem)
    }
}
