//! Works out what kind of plugin a path or a name stands for.

use std::path::Path;

use crate::library::{self, Library, PluginKind};
use crate::problem::Problem;
use crate::script::Theme;
use crate::skin::{Entry, SetSource, SoundPack};

pub enum Subject {
    Set(Box<SetSource>),
    Tile(Entry),
    Pack(Entry),
    Sample(Entry),
    Rule(Entry),
    /// As `--rule` takes it.
    Combination(String),
    Theme(Entry),
    Profile(Entry),
    Language(Entry),
    Settings(Entry),
    Unknown(Problem),
}

/// What there is to check at a path, or under a name.
pub fn subjects(path: &Path, library: &Library) -> Vec<Subject> {
    let (found, cause) = if path.is_file() || path.is_dir() {
        (subjects_in(Entry::Disk(path.to_owned())), "is not a plugin or a sample")
    } else {
        let named = subjects_named(&path.to_string_lossy(), library);
        (named, "is neither a file nor an installed plugin")
    };
    let unknown =
        Problem::new(cause).remedy("`pennant list` shows plugins and their folders").in_file(path);
    if found.is_empty() { vec![Subject::Unknown(unknown)] } else { found }
}

fn subjects_named(name: &str, library: &Library) -> Vec<Subject> {
    let found = [
        library.find_set(name).map(|set| Subject::Set(set.into())),
        library.find(PluginKind::Pack, name).map(Subject::Pack),
        library.find(PluginKind::Rule, name).map(Subject::Rule),
        library.find(PluginKind::Theme, name).map(Subject::Theme),
        library.find(PluginKind::Profile, name).map(Subject::Profile),
        library.find(PluginKind::Language, name).map(Subject::Language),
    ];
    let found: Vec<Subject> = found.into_iter().flatten().collect();
    if found.is_empty() && name.contains(['+', ',']) {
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
            "sounds" | "rules" | "themes" | "profiles" | "languages"
                if entry.child("pack.toml").is_none() =>
            {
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
        "toml" if entry.name() == "settings.toml" => vec![Subject::Settings(entry)],
        "toml" => vec![Subject::Profile(entry)],
        "ftl" => vec![Subject::Language(entry)],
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
        _ => library::read(PluginKind::Theme, script).is_ok_and(|source| Theme::resembles(&source)),
    }
}
