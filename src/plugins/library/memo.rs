//! Remembers what was loaded, for as long as its files stay as they were.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::engine::files::Stamp;

/// The values of the latest round of loading, each with the stamp of the files that it came from.
#[derive(Debug)]
pub struct Memo<K, V>(Mutex<HashMap<K, (Stamp, V)>>);

/// When a round ends, the memo forgets all that the round did not ask for.
pub struct MemoRound<'a, K, V> {
    earlier: HashMap<K, (Stamp, V)>,
    kept: MutexGuard<'a, HashMap<K, (Stamp, V)>>,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K, V> Memo<K, V> {
    pub fn round(&self) -> MemoRound<'_, K, V> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        MemoRound { earlier: std::mem::take(&mut kept), kept }
    }
}

impl<K: Eq + Hash, V: Clone> MemoRound<'_, K, V> {
    /// The stamp is taken before the files are read, so a change in between shows in the next one.
    pub fn get(&mut self, key: K, stamp: Option<Stamp>, load: impl FnOnce() -> V) -> V {
        let Some(stamp) = stamp else { return load() };
        let known = self.kept.remove(&key).or_else(|| self.earlier.remove(&key));
        let value = known.filter(|known| known.0 == stamp).map_or_else(load, |known| known.1);
        self.kept.insert(key, (stamp, value.clone()));
        value
    }
}
