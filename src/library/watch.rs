//! Tells when any plugin may have changed.
//!
//! Folders are watched and not files, since editors save by replacing. A folder that does not exist
//! yet is awaited through its nearest ancestor. After each burst of events all watches are laid
//! anew, which covers folders that were made, deleted or renamed, and only then is the change
//! reported, so that nothing can slip in between the reload and the next watch.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::Library;
use crate::problem::{Problem, Result};

/// A burst ends after this much quiet, or after `LONGEST_BURST` however busy the folder is.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_BURST: Duration = Duration::from_millis(200);

enum Signal {
    Changed,
    Stop,
}

/// Watches until it is dropped.
pub struct Watcher(Sender<Signal>);

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
    }
}

impl Library {
    /// Calls `changed`, on another thread, soon after a change in any plugin folder, or to any of
    /// the `chosen` plugins that are given by path.
    pub fn watch(&self, chosen: &[&str], changed: impl Fn() + Send + 'static) -> Result<Watcher> {
        let shelves = self
            .folders()
            .flat_map(|(_, folder)| ["graphics", "sounds", "scripts"].map(|top| folder.join(top)));
        let spelled = self.folders.iter().filter(|folder| folder.path().is_some());
        let spelled = spelled
            .flat_map(|folder| super::PluginKind::ALL.map(|kind| folder.shelf(kind)))
            .flatten();
        let by_path = chosen.iter().map(PathBuf::from).filter(|path| path.exists());
        let mut places: Vec<PathBuf> = shelves
            .chain(spelled.map(|shelf| shelf.path().to_owned()))
            .chain(by_path)
            .map(|path| resolve(&path))
            .collect();
        places.sort();
        places.dedup_by(|inner, outer| inner.starts_with(outer));

        let (sender, signals) = channel();
        let mut watches = lay_watches(&places, &sender).map_err(|error| {
            Problem::new(format!("cannot watch for changed plugins: {error}"))
                .remedy("restart the game to see them")
        })?;
        let watcher = Watcher(sender.clone());
        thread::spawn(move || {
            while let Ok(Signal::Changed) = signals.recv() {
                let began = Instant::now();
                while began.elapsed() < LONGEST_BURST {
                    match signals.recv_timeout(QUIET) {
                        Ok(Signal::Changed) => {}
                        Ok(Signal::Stop) => return,
                        Err(_) => break,
                    }
                }
                watches = lay_watches(&places, &sender).unwrap_or(watches);
                changed();
            }
        });
        Ok(watcher)
    }
}

fn lay_watches(places: &[PathBuf], signals: &Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let (wanted, sender) = (places.to_vec(), signals.clone());
    let on_event = move |event: notify::Result<Event>| {
        let concerns = |path: &PathBuf| {
            wanted.iter().any(|place| place.starts_with(path) || is_plugin_within(path, place))
        };
        if event.is_ok_and(|event| event.need_rescan() || event.paths.iter().any(concerns)) {
            let _ = sender.send(Signal::Changed);
        }
    };
    // Reading a file is an event too, and must not set off another reload.
    let mut watcher =
        RecommendedWatcher::new(on_event, Config::default().with_event_kinds(EventKindMask::CORE))?;
    let folders = folders_for(places);
    for (folder, &mode) in &folders {
        // One folder that cannot be read must not keep the others from being watched.
        let _ = watcher.watch(folder, mode);
    }
    if folders != folders_for(places) {
        let _ = signals.send(Signal::Changed);
    }
    Ok(watcher)
}

/// Each place that is a folder, in depth, and the nearest folder above each place.
fn folders_for(places: &[PathBuf]) -> BTreeMap<&Path, RecursiveMode> {
    let above =
        places.iter().filter_map(|place| place.ancestors().skip(1).find(|folder| folder.is_dir()));
    let within = places.iter().filter(|place| place.is_dir());
    let within = within.map(|place| (place.as_path(), RecursiveMode::Recursive));
    above.map(|folder| (folder, RecursiveMode::NonRecursive)).chain(within).collect()
}

/// Hidden files, such as an editor's swap file, are no plugins.
fn is_plugin_within(path: &Path, place: &Path) -> bool {
    path.strip_prefix(place)
        .is_ok_and(|inner| inner.iter().all(|step| !step.as_encoded_bytes().starts_with(b".")))
}

/// The path as events will spell it, even if its end does not exist yet.
fn resolve(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through = |existing: &Path| {
        Some(existing.canonicalize().ok()?.join(path.strip_prefix(existing).ok()?))
    };
    let resolved = path.ancestors().find_map(through);
    resolved.map_or(path, |path| path.components().collect())
}
