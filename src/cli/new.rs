//! `pennant new`: puts a working plugin in the user's folder, to be changed into their own.

use std::path::Path;
use std::{fs, io};

use super::output;
use crate::base::problem::{Result, excerpt, printable};
use crate::base::text;
use crate::engine::files::placing::{self, PluginFiles};
use crate::engine::files::replace_file;
use crate::plugins::library::{self, Library, PluginKind};

const RULE: &str = include_str!("../../scripts/starters/rule.lua");
const THEME: &str = include_str!("../../scripts/starters/theme.lua");
const CAMPAIGN: &str = include_str!("../../scripts/starters/campaign.toml");
const SET: &str = "help = \"Repaint any tile while the game runs.\"\n";
const PACK: &str = "help = \"Replace bomb.wav, or add other sounds.\"\ninherits = \"classic\"\n";
const TILES: &str = "b i 0 1 2 3 4 5 6 7 8 m n f u w \
    face-calm face-worried face-lost face-won face-pressed \
    digit-0 digit-1 digit-2 digit-3 digit-4 digit-5 digit-6 digit-7 digit-8 digit-9 digit-minus";

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    kind: PluginKind,
    /// Letters, digits, spaces, `-` and `_`
    name: String,
    /// Copy this built-in plugin, in place of the starter
    #[arg(long, value_name = "SHIPPED")]
    from: Option<String>,
}

pub fn run(Arguments { kind, name, from }: Arguments) -> Result<()> {
    library::check_name(&name)?;
    let library = Library::locate();
    let shelf = library.user_shelf(kind);
    let stem = text::file_stem(&name);
    placing::ensure_free(&shelf, &stem, |_| true)?;
    let mut files = from.map_or_else(|| starter(kind), |shipped| copy_of(kind, &shipped))?;
    rename(kind, &mut files, &name)?;
    let file_name = kind.ending().map_or(stem.clone(), |ending| format!("{stem}.{ending}"));
    let path = placing::add(&shelf, &file_name, &files)?;
    let script_folder = (kind.ending() == Some("lua")).then_some(&*shelf);
    if let Err(error) = write_editor_stubs(library.home(), script_folder) {
        output::warn(report!("no-stubs", error));
    }
    if Library::embedded().ids(kind).contains(&name.to_lowercase()) {
        output::warn(report!("hides-built-in", kind = kind.noun(), name));
    }
    output::print(printable(&path.to_string_lossy()))
}

fn starter(kind: PluginKind) -> Result<PluginFiles> {
    let classic = |wanted: &dyn Fn(&str) -> bool, manifest: (&str, &str)| {
        let mut files = copy_of(kind, "classic")?;
        files.retain(|(name, _)| wanted(name));
        files.push((manifest.0.to_owned(), manifest.1.into()));
        Ok(files)
    };
    let is_tile = |name: &str| TILES.split(' ').any(|tile| name.strip_suffix(".png") == Some(tile));
    match kind {
        PluginKind::Set => classic(&is_tile, ("set.toml", SET)),
        PluginKind::Pack => classic(&|name| name == "bomb.wav", ("pack.toml", PACK)),
        PluginKind::Rule => Ok(vec![(String::new(), RULE.into())]),
        PluginKind::Theme => Ok(vec![(String::new(), THEME.into())]),
        PluginKind::Campaign => Ok(vec![(String::new(), CAMPAIGN.into())]),
        PluginKind::Profile => copy_of(kind, "flag-day"),
        PluginKind::Language => copy_of(kind, "en"),
    }
}

fn copy_of(kind: PluginKind, name: &str) -> Result<PluginFiles> {
    let shipped = Library::embedded();
    let (_, plugin) = shipped.named(kind, name).ok_or_else(|| {
        problem!("no-built-in", kind = kind.noun(), name = excerpt(name))
            .suggest(name, shipped.ids(kind))
    })?;
    placing::read(&plugin)
}

/// Writes the new name into the file that says what the plugin is called.
fn rename(kind: PluginKind, files: &mut PluginFiles, name: &str) -> Result<()> {
    let (start, value, annotation) = match kind {
        PluginKind::Rule => ("  name = ", format!("\"{name}\","), "---@type pennant.Rule\n"),
        PluginKind::Theme => ("  name = ", format!("\"{name}\","), "---@type pennant.Theme\n"),
        PluginKind::Language => ("language-name = ", name.to_owned(), ""),
        _ => ("name = ", format!("\"{name}\""), ""),
    };
    let name_line = format!("{start}{value}\n");
    let is_naming = |path: &str| ["", "set.toml", "pack.toml"].contains(&path);
    for (_, bytes) in files.iter_mut().filter(|(path, _)| is_naming(path)) {
        let text = text::decode(bytes)?;
        let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
        let table = lines.iter().rposition(|line| line.starts_with("return {"));
        match (table.unwrap_or(0)..lines.len()).find(|&at| lines[at].starts_with(start)) {
            Some(at) => lines[at] = &name_line,
            None => lines.insert(0, &name_line),
        }
        // The editor completes the table's keys once it is told the table's type.
        if let Some(at) = table.filter(|_| !text.contains(annotation)) {
            lines.insert(at, annotation);
        }
        *bytes = lines.concat().into();
    }
    Ok(())
}

/// Leaves the stubs of the Lua API in the user's folder. An editor looks for its settings only in
/// the folder that it has opened, so they go both there and beside the new script.
fn write_editor_stubs(home: &Path, script_folder: Option<&Path>) -> io::Result<()> {
    let stubs = home.join("scripts/stubs");
    fs::create_dir_all(&stubs)?;
    for stub in library::stubs() {
        let bytes = stub.read(text::MIB).map_err(io::Error::other)?;
        replace_file(&stubs.join(stub.name()), &bytes)?;
    }
    for (folder, way) in [(Some(home), "scripts/stubs"), (script_folder, "../stubs")] {
        let file = folder.map(|folder| folder.join(".luarc.json"));
        if let Some(file) = file.filter(|file| !file.exists()) {
            let settings =
                serde_json::json!({ "runtime.version": "Lua 5.4", "workspace.library": [way] });
            replace_file(&file, format!("{settings:#}\n").as_bytes())?;
        }
    }
    Ok(())
}
