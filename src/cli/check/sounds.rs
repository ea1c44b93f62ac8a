//! What `pennant check` says of a sound pack: a line for each file, with the sound that it serves as.

use super::{CheckReport, CheckResult};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::engine::files::Entry;
use crate::plugins::library::Library;
use crate::plugins::skin::{FileRole, PackPlan, SoundPack};

pub fn check_sample(file: &Entry) -> CheckResult {
    let sound = SoundPack::sound_of(file);
    let seconds = seconds(file, sound.unwrap_or("open"))?;
    Ok(CheckReport::new(file, format!("sample, {seconds:.3} s"))
        .list("serves as", sound.into_iter()))
}

pub fn check_pack(folder: &Entry, library: &Library) -> CheckResult {
    let plan = library.pack_plan(folder)?;
    let mut report = CheckReport::new(folder, format!("sound pack \"{}\"", plan.about.name))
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
        let problem = problem!("pack-without-sounds");
        report.lines.push(format!("warning: {problem}"));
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
        .list("inherited", sounds().filter(|sound| !plan.files_of(sound).iter().all(is_own)))
        .list("silent", silent());
    // The shipped packs have neither of these two.
    if !plan.inherits && silent().any(|sound| !["tick", SoundPack::MUSIC].contains(&sound)) {
        report.lines.push("to fill those, put `inherits = \"classic\"` in pack.toml".to_owned());
    }
    Ok(report)
}

fn describe(plan: &PackPlan, file: &Entry) -> Result<String> {
    Ok(match plan.role(file) {
        FileRole::Sounds(sounds) => {
            format!("{} ({:.2} s)", sounds.join(", "), seconds(file, sounds[0])?)
        }
        FileRole::ByName(name) => format!(
            "serves as nothing, unless a script asks for \"{name}\" ({:.2} s); map it under [sounds] in pack.toml",
            seconds(file, name)?
        ),
        FileRole::Hidden => "serves as nothing, since another file has its name".to_owned(),
    })
}

/// All of the file is decoded, as the game would in the end.
fn seconds(file: &Entry, sound: &str) -> Result<f64> {
    Ok(SoundPack::peek(file, sound)?.measured().duration().as_secs_f64())
}
