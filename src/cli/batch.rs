//! Prints many results in few writes, with a progress bar on a terminal.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::output;
use crate::base::problem::Result;
use crate::logic::dealer::Progress;

/// Results wait to be written for no longer than this, or than the next one takes.
const LONGEST_DELAY: Duration = Duration::from_millis(100);

pub struct Batch {
    pending: Vec<u8>,
    last_write: Instant,
    bar: ProgressBar,
    shared: Arc<BatchProgress>,
}

#[derive(Default)]
struct BatchProgress {
    results: AtomicU64,
    of_next: Progress,
}

impl Batch {
    /// Calls `work` to produce `count` results. If it fails, those before the failure are printed.
    pub fn run<T>(count: u64, work: impl FnOnce(&mut Batch) -> Result<T>) -> Result<T> {
        let shared = Arc::default();
        let bar = if io::stderr().is_terminal() {
            progress_bar(count, &shared)
        } else {
            ProgressBar::hidden()
        };
        let mut batch = Batch { pending: Vec::new(), last_write: Instant::now(), bar, shared };
        let outcome = work(&mut batch);
        batch.bar.finish_and_clear();
        batch.write().and(outcome)
    }

    /// How far the next result has come.
    pub fn progress(&self) -> &Progress {
        &self.shared.of_next
    }

    /// Results of several lines have a blank line between them.
    pub fn push_text(&mut self, result: &str) -> Result<()> {
        if self.shared.results.load(Relaxed) > 0 {
            self.pending.push(b'\n');
        }
        self.pending.extend(result.as_bytes());
        self.end_result()
    }

    pub fn push_json(&mut self, result: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.pending, result).expect("results are plain data");
        self.end_result()
    }

    /// Counts a result that is not printed.
    pub fn push_nothing(&self) {
        self.progress().report(0, 1);
        self.shared.results.fetch_add(1, Relaxed);
    }

    fn end_result(&mut self) -> Result<()> {
        self.pending.push(b'\n');
        self.push_nothing();
        if self.pending.len() >= output::BUFFER || self.last_write.elapsed() >= LONGEST_DELAY {
            self.write()?;
        }
        Ok(())
    }

    fn write(&mut self) -> Result<()> {
        self.bar.suspend(|| output::write(&self.pending))?;
        self.pending.clear();
        self.last_write = Instant::now();
        Ok(())
    }
}

/// A bar that another thread moves on. It first shows when the work has proved slow.
fn progress_bar(count: u64, shared: &Arc<BatchProgress>) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%").expect("a valid template");
    let bar = ProgressBar::new(count.saturating_mul(100)).with_style(style);
    let (moved, shared) = (bar.clone(), Arc::clone(shared));
    thread::spawn(move || {
        thread::sleep(3 * LONGEST_DELAY);
        while !moved.is_finished() {
            let percent = u64::from(shared.of_next.percent());
            moved.set_position(100 * shared.results.load(Relaxed) + percent);
            thread::sleep(LONGEST_DELAY);
        }
    });
    bar
}
