//! `pennant check`: loads plugins as the game would, and says what each is or all that is wrong.

use std::fs;
use std::path::{Path, PathBuf};

use super::{check_rule, output};
use crate::library::{self, Kind, Library};
use crate::problem::{Problem, Result, printable};
use crate::script::{Moment, Source, Theme};
use crate::skin::{About, Entry, GraphicsSet, MAX_TILE_SIDE, SetSource, SoundPack, contact_sheet};
use crate::sprite::{IMAGE_FILE_LIMIT, Image};

#[derive(clap::Args)]
pub struct Arguments {
    /// A set, pack, sample, rule or theme: its path, or its name if it is installed. Join rules with +
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also draw all tiles of the set on one PNG
    #[arg(long, value_name = "FILE.png")]
    sheet: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let library = Library::locate();
    let (mut checked, mut failed) = (0, 0);
    let mut sets = Vec::new();
    for subject in arguments.paths.iter().flat_map(|path| subjects(path, &library)) {
        checked += 1;
        match subject.check(&library) {
            Ok(report) => {
                let lines: Vec<String> = report.lines.iter().map(|line| printable(line)).collect();
                output::print(lines.join("\n  "))?;
                sets.extend(report.set.filter(|_| arguments.sheet.is_some()));
            }
            Err(problems) => {
                problems.iter().for_each(output::warn);
                failed += 1;
            }
        }
    }
    if failed > 0 {
        return Err(Problem::new(format!("{failed} of {checked} failed the check")));
    }
    arguments.sheet.map_or(Ok(()), |file| write_sheet(&sets, &file))
}

fn write_sheet(sets: &[GraphicsSet], file: &Path) -> Result<()> {
    if sets.is_empty() {
        return Err(
            Problem::new("only a graphics set has a contact sheet").remedy("leave out --sheet")
        );
    }
    fs::write(file, contact_sheet(sets).to_png()?).map_err(|error| {
        Problem::new(format!("cannot be written: {error}")).remedy("check the path").in_file(file)
    })
}

enum Subject {
    Set(Box<SetSource>),
    Tile(Entry),
    Pack(Entry),
    Sample(Entry),
    Rule(Entry),
    /// As `--rule` takes it.
    Combination(String),
    Theme(Entry),
    Unknown(Problem),
}

/// What there is to check at a path, or under a name.
fn subjects(path: &Path, library: &Library) -> Vec<Subject> {
    let (found, cause) = if path.is_file() || path.is_dir() {
        (subjects_in(Entry::Disk(path.to_owned())), "is not a set, pack, sample, rule or theme")
    } else {
        (
            subjects_named(&path.to_string_lossy(), library),
            "is neither a file nor an installed plugin",
        )
    };
    let unknown =
        Problem::new(cause).remedy("`pennant list` shows plugins and their folders").in_file(path);
    if found.is_empty() { vec![Subject::Unknown(unknown)] } else { found }
}

fn subjects_named(name: &str, library: &Library) -> Vec<Subject> {
    let found = [
        library.find_set(name).map(|set| Subject::Set(set.into())),
        library.find(Kind::Pack, name).map(Subject::Pack),
        library.find(Kind::Rule, name).map(Subject::Rule),
        library.find(Kind::Theme, name).map(Subject::Theme),
    ];
    let found: Vec<Subject> = found.into_iter().flatten().collect();
    if found.is_empty() && name.contains('+') {
        vec![Subject::Combination(name.to_owned())]
    } else {
        found
    }
}

fn subjects_in(entry: Entry) -> Vec<Subject> {
    let sets =
        |sources: Vec<SetSource>| sources.into_iter().map(|set| Subject::Set(set.into())).collect();
    let folder = Entry::Disk(
        entry.path().parent().filter(|path| path.is_dir()).unwrap_or(Path::new(".")).to_owned(),
    );
    if entry.is_folder() {
        return match entry.name().as_str() {
            "graphics" if entry.child("b.png").is_none() => sets(SetSource::on_shelf(&entry)),
            "sounds" | "rules" | "themes" if entry.child("pack.toml").is_none() => {
                let plugins =
                    entry.children().into_iter().filter(|child| !speaks_for_folder(child));
                plugins.flat_map(subjects_in).collect()
            }
            _ if is_pack(&entry) || folder.name() == "sounds" => vec![Subject::Pack(entry)],
            _ => sets(library::sets_at(entry.path())),
        };
    }
    match entry.ending().as_str() {
        _ if speaks_for_folder(&entry) => subjects_in(folder),
        _ if SoundPack::is_sample(&entry) => vec![Subject::Sample(entry)],
        "lua" if is_theme(&entry, &folder) => vec![Subject::Theme(entry)],
        "lua" => vec![Subject::Rule(entry)],
        "png" | "bmp" if folder.name() != "graphics" && !SetSource::is_sheet(&entry) => {
            vec![Subject::Tile(entry)]
        }
        _ => sets(library::sets_at(entry.path())),
    }
}

fn speaks_for_folder(file: &Entry) -> bool {
    ["set.toml", "pack.toml", "messages"].contains(&file.name().as_str())
}

fn is_pack(folder: &Entry) -> bool {
    let folder = folder.unwrapped(SoundPack::is_content);
    folder.files().iter().any(SoundPack::is_content)
        && ["b.png", "set.toml"].iter().all(|name| folder.child(name).is_none())
}

fn is_theme(script: &Entry, folder: &Entry) -> bool {
    match folder.name().as_str() {
        "themes" => true,
        "rules" => false,
        _ => library::read(Kind::Theme, script).is_ok_and(|source| Theme::resembles(&source)),
    }
}

/// A heading, and details to go under it.
struct Report {
    lines: Vec<String>,
    set: Option<GraphicsSet>,
}

type Verdict = std::result::Result<Report, Vec<Problem>>;

impl Subject {
    fn check(self, library: &Library) -> Verdict {
        let one = |problem| vec![problem];
        match self {
            Self::Set(source) => check_set(&source),
            Self::Tile(file) => check_tile(&file).map_err(one),
            Self::Pack(folder) => check_pack(&folder, library.pack_at(&folder).map_err(one)?),
            Self::Sample(file) => {
                let seconds = file.sample().map_err(one)?.duration().as_secs_f64();
                Ok(Report::new(&file, format!("sample, {seconds:.3} s")))
            }
            Self::Rule(file) => check_rules(&[library::read(Kind::Rule, &file).map_err(one)?]),
            Self::Combination(names) => check_rules(&library.rule(&names).map_err(one)?),
            Self::Theme(file) => {
                let theme =
                    library::read(Kind::Theme, &file).and_then(|source| Theme::load(&source));
                check_theme(&file, &theme.map_err(one)?, library)
            }
            Self::Unknown(problem) => Err(one(problem)),
        }
    }
}

impl Report {
    fn new(entry: &Entry, what: String) -> Self {
        Self { lines: vec![format!("{}: {what}", entry.path().display())], set: None }
    }

    fn about(mut self, about: &About, notices: &[Problem]) -> Self {
        let texts = [("help", &about.help), ("author", &about.author), ("license", &about.license)];
        self.lines.extend(
            texts
                .iter()
                .filter(|(_, text)| !text.is_empty())
                .map(|(key, text)| format!("{key}: {text}")),
        );
        self.lines.extend(notices.iter().map(|notice| format!("warning: {notice}")));
        self
    }

    fn list<S: AsRef<str>>(mut self, title: &str, items: impl Iterator<Item = S>) -> Self {
        let items: Vec<String> = items.map(|item| item.as_ref().to_owned()).collect();
        self.lines.extend((!items.is_empty()).then(|| format!("{title}: {}", items.join(", "))));
        self
    }
}

fn check_set(source: &SetSource) -> Verdict {
    let set = GraphicsSet::load(source)?;
    let (width, height) = set.tile_size();
    let names = || set.images().map(|(name, _)| name);
    let what =
        format!("graphics set \"{}\" ({}), {width}x{height} tiles", set.about.name, source.id);
    let report = Report::new(&source.entry, what)
        .about(&set.about, &set.notices)
        .list(
            "missing, so derived",
            set.derived.iter().map(|(tile, base)| format!("{tile} from {base}")),
        )
        .list("alternates", names().filter(|name| name.starts_with("gs")))
        .list("frames", names().filter(|name| name.contains('.')));
    Ok(Report { set: Some(set), ..report })
}

fn check_tile(file: &Entry) -> Result<Report> {
    let image = Image::decode(&file.read(IMAGE_FILE_LIMIT)?, MAX_TILE_SIDE)
        .map_err(|problem| problem.in_file(file.path()))?;
    Ok(Report::new(
        file,
        format!(
            "one {}x{} tile; check its folder to check a whole set",
            image.width(),
            image.height()
        ),
    ))
}

fn check_pack(folder: &Entry, pack: SoundPack) -> Verdict {
    if !pack.broken.is_empty() {
        return Err([pack.broken, pack.notices].concat());
    }
    let sounds = pack
        .samples()
        .map(|(name, sample)| format!("{name} ({:.2} s)", sample.duration().as_secs_f64()));
    Ok(Report::new(folder, format!("sound pack \"{}\"", pack.about.name))
        .about(&pack.about, &pack.notices)
        .list("sounds", sounds)
        .list("silent", SoundPack::SOUNDS.iter().filter(|name| pack.sample(name).is_none())))
}

fn check_rules(sources: &[Source]) -> Verdict {
    let lines = check_rule::report(sources).map_err(|problem| vec![problem])?;
    Ok(Report { lines, set: None })
}

fn check_theme(file: &Entry, theme: &Theme, library: &Library) -> Verdict {
    let pack = theme.sounds.as_ref().and_then(|name| library.pack(name).err());
    let problems = match library.set(theme.graphics.as_deref().unwrap_or("classic")) {
        Ok(set) => theme.rehearse(&set),
        Err(problem) => vec![problem],
    };
    let problems: Vec<Problem> =
        problems.into_iter().chain(pack).map(|problem| problem.in_file(file.path())).collect();
    if !problems.is_empty() {
        return Err(problems);
    }
    let effects = Moment::ALL.into_iter().filter(|&moment| theme.effect_duration(moment).is_some());
    Ok(Report::new(file, format!("theme \"{}\"", theme.name))
        .about(&About::new(&theme.name, &theme.about), &[])
        .list("graphics", theme.graphics.iter())
        .list("sounds", theme.sounds.iter())
        .list("effects", effects.map(Moment::name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(path: impl AsRef<Path>) -> Vec<String> {
        let library = Library::embedded();
        let verdict = |subject: Subject| match subject.check(&library) {
            Ok(report) => report.lines[0].clone(),
            Err(problems) => problems[0].to_string(),
        };
        subjects(path.as_ref(), &library).into_iter().map(verdict).collect()
    }

    #[test]
    fn rules_are_checked_in_combination() {
        assert!(verdicts("knight+lives")[0].ends_with("lives.lua: rule \"Knight + Lives\""));
        assert!(verdicts("knight+cross")[0].contains("both set `neighbors`"));
        assert!(verdicts("knight+lair")[0].contains("did you mean `liar`?"));
    }

    #[test]
    fn a_messages_file_among_scripts_is_passed_over() {
        let home = tempfile::tempdir().unwrap();
        let themes = home.path().join("themes");
        fs::create_dir(&themes).unwrap();
        fs::write(themes.join("Messages"), "").unwrap();
        fs::write(themes.join("a.lua"), "return { api = 1, name = 'A' }").unwrap();
        assert_eq!(verdicts(&themes), [format!("{}: theme \"A\"", themes.join("a.lua").display())]);
    }
}
