//! Tells when files may have changed.
//!
//! Folders are watched and not files, since editors save by replacing. A folder that does not exist
//! yet is awaited through its nearest ancestor. After each burst of events all watches are laid
//! anew, which covers folders that were made, deleted or renamed, and only then is the change
//! reported, so that nothing can slip in between the reload and the next watch.
//! A watch does not follow a link, so what each link leads to is watched as a place of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::base::problem::{Problem, Result};

/// A burst ends after this much quiet, or after `LONGEST_BURST` however busy the folder is.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_BURST: Duration = Duration::from_millis(200);
/// How deep links are looked for: in a set, in a wrapping folder, in a shelf.
const LINK_DEPTH: usize = 4;

enum WatchEvent {
    Changed,
    /// Some changes were or will be missed.
    Failed(Problem),
    Stop,
}

/// Watches until it is dropped.
pub struct Watcher(Sender<WatchEvent>);

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(WatchEvent::Stop);
    }
}

impl Watcher {
    /// Calls `changed`, on another thread, soon after a change in or to any of the `roots`, which
    /// are asked for again after each change.
    /// When it first meets an error it gives that too, since changes may be missed from then on.
    pub fn start(
        roots: impl Fn() -> Vec<PathBuf> + Send + 'static,
        changed: impl Fn(Option<Problem>) + Send + 'static,
    ) -> Result<Self> {
        let places = move || places(roots());
        let (sender, signals) = channel();
        let mut watches = lay_watches(&places(), &sender).map_err(cannot_watch)?;
        let watcher = Self(sender.clone());
        thread::spawn(move || {
            let mut told = Vec::new();
            while let Some(burst) = await_burst(&signals) {
                let mut news: Vec<Option<Problem>> = Vec::new();
                for signal in burst {
                    match signal {
                        WatchEvent::Failed(problem) if !told.contains(&problem) => {
                            told.push(problem.clone());
                            news.push(Some(problem));
                        }
                        WatchEvent::Changed if !news.contains(&None) => news.push(None),
                        _ => {}
                    }
                }
                if news.contains(&None) {
                    match lay_watches(&places(), &sender) {
                        Ok(laid) => drop(std::mem::replace(&mut watches, laid)),
                        Err(error) => drop(sender.send(WatchEvent::Failed(cannot_watch(error)))),
                    }
                }
                for problem in news {
                    changed(problem);
                }
            }
        });
        Ok(watcher)
    }
}

/// The next burst of events, or none when it is time to stop.
fn await_burst(signals: &Receiver<WatchEvent>) -> Option<Vec<WatchEvent>> {
    let mut burst = vec![signals.recv().ok()?];
    let began = Instant::now();
    while began.elapsed() < LONGEST_BURST
        && let Ok(signal) = signals.recv_timeout(QUIET)
    {
        burst.push(signal);
    }
    (!burst.iter().any(|signal| matches!(signal, WatchEvent::Stop))).then_some(burst)
}

fn cannot_watch(error: notify::Error) -> Problem {
    // The paths are left out, so that one cause is told once.
    problem!("cannot-watch", cause = notify::Error::new(error.kind))
}

/// The roots and all that the links in them lead to. One inside another is kept, since under Wine a
/// watch reaches only those folders within it that have been opened since.
fn places(roots: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut places = Vec::new();
    for root in roots {
        places.push(resolve(&root));
        add_link_targets(&root, LINK_DEPTH, &mut places);
    }
    places.sort();
    places.dedup();
    places
}

/// A dead link counts too, since its file may come back.
fn add_link_targets(folder: &Path, depth: usize, places: &mut Vec<PathBuf>) {
    for child in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, Ok(kind)) = (child.path(), child.file_type()) else { continue };
        if !is_visible_within(&path, folder) || kind.is_file() {
            continue;
        }
        let target = fs::read_link(&path).ok().map(|target| resolve(&folder.join(target)));
        // A link to a folder above would have the whole of that watched.
        if target.as_ref().is_some_and(|target| resolve(folder).starts_with(target)) {
            continue;
        }
        places.extend(target);
        if depth > 0 {
            add_link_targets(&path, depth - 1, places);
        }
    }
}

fn lay_watches(
    places: &[PathBuf],
    signals: &Sender<WatchEvent>,
) -> notify::Result<RecommendedWatcher> {
    let (wanted, sender) = (places.to_vec(), signals.clone());
    let on_event = move |event: notify::Result<Event>| {
        let concerns = |path: &PathBuf| {
            wanted.iter().any(|place| place.starts_with(path) || is_visible_within(path, place))
        };
        match event {
            Ok(event) if !event.need_rescan() && !event.paths.iter().any(concerns) => return,
            Err(error) if !is_vanished(&error) => {
                let _ = sender.send(WatchEvent::Failed(cannot_watch(error)));
            }
            _ => {}
        }
        let _ = sender.send(WatchEvent::Changed);
    };
    // Reading a file is an event too, and must not set off another reload.
    let mut watcher =
        RecommendedWatcher::new(on_event, Config::default().with_event_kinds(EventKindMask::CORE))?;
    let folders = folders_for(places);
    for (folder, &mode) in &folders {
        // One folder that cannot be read must not keep the others from being watched.
        if let Some(error) = watcher.watch(folder, mode).err().filter(|error| !is_vanished(error)) {
            let _ = signals.send(WatchEvent::Failed(cannot_watch(error)));
        }
    }
    if folders != folders_for(places) {
        let _ = signals.send(WatchEvent::Changed);
    }
    Ok(watcher)
}

/// A folder that has just been deleted is an ordinary change.
fn is_vanished(error: &notify::Error) -> bool {
    match &error.kind {
        notify::ErrorKind::Io(error) => error.kind() == std::io::ErrorKind::NotFound,
        kind => matches!(kind, notify::ErrorKind::PathNotFound),
    }
}

/// Each place that is a folder, in depth, and the nearest folder above each place.
fn folders_for(places: &[PathBuf]) -> BTreeMap<&Path, RecursiveMode> {
    let above =
        places.iter().filter_map(|place| place.ancestors().skip(1).find(|folder| folder.is_dir()));
    let within = places.iter().filter(|place| place.is_dir());
    let within = within.map(|place| (place.as_path(), RecursiveMode::Recursive));
    above.map(|folder| (folder, RecursiveMode::NonRecursive)).chain(within).collect()
}

/// Hidden files, such as an editor's swap file, are not watched.
fn is_visible_within(path: &Path, place: &Path) -> bool {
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
