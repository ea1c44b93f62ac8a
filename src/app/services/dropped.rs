//! Takes in a file or a folder that the player has dropped on the game.

use std::path::Path;

use itertools::Itertools;

use super::Services;
use super::browsing::read_board;
use crate::app::setup::Setup;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::engine::files::{Entry, placing};
use crate::logic::dealer::FixedBoard;
use crate::plugins::campaign::Campaign;
use crate::plugins::library::{self, CheckTarget, Placement, PluginKind};
use crate::plugins::script::SavedTables;
use crate::store::replay::{self, OpenedReplay};
use crate::store::{Backup, MergeReport, OtherRecords, Solved};

pub enum Dropped {
    Replay(Setup, Box<OpenedReplay>),
    Board(Box<FixedBoard>),
    /// It is installed, and these of its plugins are to be shown.
    Plugins(Vec<(PluginKind, String)>),
    /// It is installed, and cannot be played until the player has chosen its tiles.
    UnknownSet(String),
    /// It is merged, and this is what the store has now.
    Records(MergeReport, Solved, SavedTables),
}

impl Services {
    pub fn take_in(&self, path: &Path) -> Result<Dropped> {
        let records = |report| {
            Ok(Dropped::Records(report, self.store.read_solved()?, self.store.read_saved_tables()?))
        };
        if let Some(backup) = Backup::at(path) {
            return records(self.store.restore(&backup)?);
        } else if let Some(other) = OtherRecords::at(path) {
            return records(self.store.merge(&other)?);
        }
        let is_file = !Entry::at(path).is_folder();
        match is_file.then(|| replay::open(path)) {
            Some(Ok(opened)) => {
                let setup = Setup::recorded(&opened.saved_game, Progress::unwatched())
                    .map_err(|problem| problem.in_file(path))?;
                return Ok(Dropped::Replay(setup, Box::new(opened)));
            }
            Some(Err(problem)) if replay::has_a_known_ending(path) => return Err(problem),
            _ => {}
        }
        let targets = library::targets(path, None, &self.library).0;
        if let Some(board) = only_level(path, &targets) {
            return Ok(Dropped::Board(Box::new(board)));
        }
        match &targets[..] {
            [CheckTarget::Unknown(problem)] if !problem.cause.holds(&["not-plugin-or-sample"]) => {
                Err(problem.clone().remedy(phrase!("drop-these")))
            }
            [CheckTarget::Unknown(_)] => match read_board(path) {
                Ok(board) => Ok(Dropped::Board(Box::new(board))),
                Err(Problem { cause, .. }) => {
                    Err(problem!("drop-unknown", cause).remedy(phrase!("drop-these")).in_file(path))
                }
            },
            targets => self.install(path, targets),
        }
    }

    /// It takes the place of one with its name, as a file that is put into a folder does.
    fn install(&self, path: &Path, targets: &[CheckTarget]) -> Result<Dropped> {
        let Placement { folder, entry, .. } = Placement::of(path, targets, false, &self.library)?;
        let (name, given) = (entry.file_name(), Entry::Disk(entry.path().to_owned()));
        // A copy would lack the hidden files of one that is in its place already.
        let installed = folder.join(&name).canonicalize().ok();
        if installed.is_none() || installed != given.path().canonicalize().ok() {
            placing::replace(&folder, &name, &placing::read(&given)?)?;
        }
        let shown = library::plugins_to_show(targets);
        let is_unknown = |id: &str| {
            self.library.set(id).is_err()
                && self.library.find_set(id).is_ok_and(|set| set.is_foreign())
        };
        Ok(match &shown[..] {
            [(PluginKind::Set, id), ..] if is_unknown(id) => Dropped::UnknownSet(id.clone()),
            _ => Dropped::Plugins(shown),
        })
    }
}

/// A file with one level of another game is played at once, and not installed.
fn only_level(path: &Path, targets: &[CheckTarget]) -> Option<FixedBoard> {
    let [CheckTarget::Plugin(PluginKind::Campaign, file)] = targets else { return None };
    let is_level_file = file.path() == path && Campaign::is_level_file(file);
    let levels = is_level_file.then(|| Campaign::collect(file))?.ok()?.levels;
    levels.into_iter().exactly_one().ok().map(|level| level.board)
}
