//! `pennant new`: puts a working plugin in the user's folder, to be changed into their own.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::output;
use crate::library::{Library, PluginKind};
use crate::problem::{Problem, Result, excerpt, printable};
use crate::skin::Entry;
use crate::sprite::IMAGE_FILE_LIMIT;

const RULE: &str = include_str!("../../scripts/starters/rule.lua");
const THEME: &str = include_str!("../../scripts/starters/theme.lua");
const SET: &str = "help = \"Repaint any tile while the game runs.\"\n";
const PACK: &str = "help = \"Replace bomb.wav, or add other sounds.\"\ninherits = \"classic\"\n";
const TILES: &str = "b i 0 1 2 3 4 5 6 7 8 m n f u w \
    face-calm face-worried face-lost face-won face-pressed \
    digit-0 digit-1 digit-2 digit-3 digit-4 digit-5 digit-6 digit-7 digit-8 digit-9 digit-minus";
const LONGEST_NAME: usize = 48;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    kind: Starter,
    /// Letters, digits, spaces, `-` and `_`
    name: String,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Starter {
    #[value(alias = "set")]
    Graphics,
    #[value(aliases = ["sound", "pack"])]
    Sounds,
    #[value(alias = "rules")]
    Rule,
    #[value(alias = "themes")]
    Theme,
}

pub fn run(Arguments { kind: starter, name }: Arguments) -> Result<()> {
    check_name(&name)?;
    let kind = match starter {
        Starter::Graphics => PluginKind::Set,
        Starter::Sounds => PluginKind::Pack,
        Starter::Rule => PluginKind::Rule,
        Starter::Theme => PluginKind::Theme,
    };
    let shelf = Library::locate().user_shelf(kind);
    let mut path = shelf.join(&name);
    path.set_extension(kind.ending().unwrap_or_default());
    let siblings = Entry::Disk(shelf.clone()).children();
    if let Some(taken) = siblings.iter().find(|entry| entry.id() == name.to_lowercase()) {
        let problem = Problem::new("exists already").remedy("choose another name");
        return Err(problem.in_file(taken.path()));
    }

    let named = |manifest| format!("name = \"{name}\"\n{manifest}");
    let written = match starter {
        Starter::Graphics => {
            let tiles = TILES.split(' ').map(|tile| format!("{tile}.png"));
            write_folder(&path, ("set.toml", named(SET)), &classic_files(kind, tiles)?)
        }
        Starter::Sounds => {
            let files = classic_files(kind, ["bomb.wav".to_owned()])?;
            write_folder(&path, ("pack.toml", named(PACK)), &files)
        }
        Starter::Rule => write_script(&shelf, &path, RULE, &name),
        Starter::Theme => write_script(&shelf, &path, THEME, &name),
    };
    written.map_err(|error| {
        Problem::new(format!("cannot be made: {error}"))
            .remedy("set PENNANT_HOME to a folder that you can write to")
            .in_file(&path)
    })?;
    if Library::embedded().ids(kind).contains(&name.to_lowercase()) {
        output::warn(format!("yours now takes the place of the built-in {} `{name}`", kind.noun()));
    }
    output::print(printable(&path.to_string_lossy()))
}

/// A name becomes a file's name and a quoted string, so it may hold nothing special to either.
fn check_name(name: &str) -> Result<()> {
    let is_plain = |character: char| character.is_alphanumeric() || " -_".contains(character);
    let is_trim = name.starts_with(char::is_alphanumeric) && !name.ends_with(' ');
    if is_trim && name.chars().all(is_plain) && name.chars().count() <= LONGEST_NAME {
        return Ok(());
    }
    Err(Problem::new(format!("`{}` cannot be a plugin's name", excerpt(name)))
        .remedy(format!("use up to {LONGEST_NAME} letters, digits, spaces, `-` and `_`, starting with a letter or digit")))
}

type NamedFile = (String, Vec<u8>);

/// Files of the embedded classic set or pack.
fn classic_files(
    kind: PluginKind,
    names: impl IntoIterator<Item = String>,
) -> Result<Vec<NamedFile>> {
    let classic = kind.embedded().and_then(|shelf| shelf.child("classic"));
    let files = names.into_iter().filter_map(|name| classic.as_ref()?.child(&name));
    files.map(|file| Ok((file.name(), file.read(IMAGE_FILE_LIMIT)?))).collect()
}

fn write_folder(folder: &Path, manifest: (&str, String), files: &[NamedFile]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join(manifest.0), manifest.1)?;
    files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}

fn write_script(shelf: &Path, file: &Path, starter: &str, name: &str) -> io::Result<()> {
    fs::create_dir_all(shelf)?;
    let (before, rest) = starter.split_once("name = \"").unwrap_or_default();
    let (_, after) = rest.split_once('"').unwrap_or_default();
    write!(File::create_new(file)?, "{before}name = \"{name}\"{after}")
}
