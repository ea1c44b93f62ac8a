//! Text or a replay from a file, or from standard input where the file is `-`; and where
//! the pictures that a command reads are kept.

use std::path::{Path, PathBuf};

use crate::app::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::files::Entry;
use crate::plugins::library::{Library, PluginKind};
use crate::plugins::script::Theme;
use crate::plugins::skin::SetSource;
use crate::store::Settings;
use crate::store::replay::{self, OpenedReplay};

/// What an error calls it.
pub fn name(path: &Path) -> PathBuf {
    if path == Path::new("-") { report!("standard-input").into() } else { path.to_owned() }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if path != Path::new("-") {
        return text::read_bytes(path, text::LIMIT);
    }
    text::read_all(std::io::stdin(), text::LIMIT).map_err(|problem| problem.in_file(name(path)))
}

pub fn read(path: &Path) -> Result<String> {
    text::decode(&read_bytes(path)?).map_err(|problem| problem.in_file(name(path)))
}

/// A replay in any format, with its board and its rule.
pub fn replay(path: &Path) -> Result<(Setup, OpenedReplay)> {
    let opened = replay::parse(&read_bytes(path)?, &name(path))?;
    let setup = Setup::recorded(&opened.saved_game, Progress::unwatched())
        .map_err(|problem| problem.in_file(name(path)))?;
    Ok((setup, opened))
}

/// The files and folders that a frame's pictures may come from.
pub fn of_a_frame(library: &Library, settings: &Settings) -> Vec<PathBuf> {
    let chosen = Some(&settings.graphics).filter(|name| !name.is_empty());
    let chosen = chosen.and_then(|name| library.find_set(name).ok());
    let theme = library.find(PluginKind::Theme, &settings.theme);
    let of_theme = theme.iter().flat_map(|theme| of_a_theme(library, theme));
    chosen.iter().flat_map(of_a_set).chain(of_theme).collect()
}

/// The theme's own file, and its set.
pub fn of_a_theme(library: &Library, file: &Entry) -> Vec<PathBuf> {
    let theme = library.read(PluginKind::Theme, file).and_then(|source| Theme::load(&source));
    let name = theme.ok().and_then(|theme| theme.graphics);
    let set = library.find_set(name.as_deref().unwrap_or("classic"));
    set.iter().flat_map(of_a_set).chain(on_disk(file)).collect()
}

pub fn of_a_set(set: &SetSource) -> Vec<PathBuf> {
    [Some(&set.entry), set.own_folder()].into_iter().flatten().filter_map(on_disk).collect()
}

pub fn on_disk(entry: &Entry) -> Option<PathBuf> {
    entry.on_disk().map(Path::to_owned)
}
