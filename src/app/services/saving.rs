//! Writes what the app saves. What the disk refuses waits here, and is tried again with each later save.

use std::sync::{Arc, Mutex, PoisonError};

use crate::app::{Event, Save};
use crate::base::problem::Result;
use crate::store::Store;

/// The saves that have not been written, oldest first. Clones share them.
#[derive(Clone, Default)]
pub struct Backlog(Arc<Mutex<Vec<Save>>>);

impl Backlog {
    pub fn save(&self, save: Save, store: &Store) -> Vec<Event> {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let was_behind = !waiting.is_empty();
        add(&mut waiting, save);
        let mut events = Vec::new();
        waiting.retain(|save| {
            let refusal = write(save, store, &mut events).err();
            refusal.map(|problem| events.push(Event::NotSaved(problem))).is_some()
        });
        events.extend((was_behind && waiting.is_empty()).then_some(Event::CaughtUp));
        events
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
        (Save::Draft(earlier), Save::Draft(draft)) => earlier.file != draft.file,
        _ => true,
    });
    waiting.push(save);
}

fn write(save: &Save, store: &Store, events: &mut Vec<Event>) -> Result<()> {
    match save {
        Save::Settings(changes) => store.save_settings(changes)?,
        Save::Game { file, record, is_put_away } => store.save_game(file, record, *is_put_away)?,
        Save::NoGame(file) => store.forget_game(file)?,
        Save::Replay(shelf, name, record) => store.save_replay(*shelf, name, record)?,
        Save::Times(changes) => {
            let (times, notice) = store.change_times(changes)?;
            events.extend([Event::Times(times)].into_iter().chain(notice.map(Event::Failed)));
        }
        Save::Log(game) => store.log_game(game)?,
        Save::Solved(more) => events.extend(store.add_solved(more)?.map(Event::Failed)),
        Save::Draft(draft) => store.save_draft(draft)?,
        Save::Retry => {}
        Save::Tidy => store.tidy(),
    }
    Ok(())
}
