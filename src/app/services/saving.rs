//! Writes what the app saves. What the disk refuses waits here, and is tried again with each later save.

use std::sync::{LazyLock, PoisonError};

use super::Services;
use crate::base::problem::{Problem, Result};
use crate::plugins::script::SavedTables;
use crate::store::{
    Change, LevelDraft, LoggedGame, ReplayFolder, SaveFile, SavedGame, Solved, Store, Times,
    TimesChange,
};

/// An entry needs the board's 3BV, which takes too long on a large board for the window to wait.
type LogEntry = LazyLock<LoggedGame, Box<dyn FnOnce() -> LoggedGame + Send>>;

pub enum Save {
    Settings(Vec<Change>),
    Times(Vec<TimesChange>),
    Game {
        file: SaveFile,
        game: SavedGame,
        is_put_away: bool,
    },
    Solved(Solved),
    Tables(SavedTables),
    Draft(Box<LevelDraft>),
    /// The game with this save is over.
    NoGame(SaveFile),
    Replay(ReplayFolder, String, SavedGame),
    Log(Box<LogEntry>),
    /// Nothing new: only what the disk has refused.
    Retry,
    Tidy,
}

pub enum SaveNews {
    /// The tables as the file has them now, which other windows write too.
    Times(Times),
    /// A file that could not be read has been set aside.
    Notice(Problem),
    Refused(Problem),
    /// All that the disk had refused is written now.
    CaughtUp,
}

impl Services {
    pub fn save(&self, save: Save) -> Vec<SaveNews> {
        let mut waiting = self.backlog.lock().unwrap_or_else(PoisonError::into_inner);
        let was_behind = !waiting.is_empty();
        add(&mut waiting, save);
        let mut news = Vec::new();
        waiting.retain(|save| {
            let refusal = write(save, &self.store, &mut news).err();
            refusal.map(|problem| news.push(SaveNews::Refused(problem))).is_some()
        });
        news.extend((was_behind && waiting.is_empty()).then_some(SaveNews::CaughtUp));
        news
    }
}

/// Two saves to one file become one, so that an old one can never be written after a newer.
fn add(waiting: &mut Vec<Save>, mut save: Save) {
    waiting.retain(|earlier| match (earlier, &mut save) {
        (Save::Settings(earlier), Save::Settings(changes)) => {
            changes.splice(..0, earlier.iter().cloned());
            false
        }
        (Save::Times(earlier), Save::Times(changes)) => {
            changes.splice(..0, earlier.iter().cloned());
            false
        }
        (
            Save::Game { file: earlier, .. } | Save::NoGame(earlier),
            Save::Game { file, .. } | Save::NoGame(file),
        ) => earlier != file,
        (Save::Tables(earlier), Save::Tables(tables)) => {
            *tables = earlier.clone().into_iter().chain(std::mem::take(tables)).collect();
            false
        }
        (Save::Draft(earlier), Save::Draft(draft)) => earlier.file != draft.file,
        _ => true,
    });
    waiting.push(save);
}

fn write(save: &Save, store: &Store, news: &mut Vec<SaveNews>) -> Result<()> {
    match save {
        Save::Settings(changes) => store.save_settings(changes)?,
        Save::Game { file, game, is_put_away } => store.save_game(file, game, *is_put_away)?,
        Save::NoGame(file) => store.forget_game(file)?,
        Save::Replay(shelf, name, game) => store.save_replay(*shelf, name, game)?,
        Save::Times(changes) => {
            let (times, notice) = store.change_times(changes)?;
            news.extend([SaveNews::Times(times)].into_iter().chain(notice.map(SaveNews::Notice)));
        }
        Save::Log(game) => store.log_game(game)?,
        Save::Solved(more) => news.extend(store.add_solved(more)?.map(SaveNews::Notice)),
        Save::Tables(tables) => news.extend(store.save_tables(tables)?.map(SaveNews::Notice)),
        Save::Draft(draft) => store.save_draft(draft)?,
        Save::Retry => {}
        Save::Tidy => store.tidy(),
    }
    Ok(())
}
