//! Makes many results on every core, and prints them in few writes, with a progress bar on a terminal.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::output;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::dealer::Progress;

/// Results wait to be written for no longer than this, or than the next one takes.
const LONGEST_DELAY: Duration = Duration::from_millis(100);
/// A thread takes ever more seeds at a time until they last this long, since handing over has a cost.
const SHORTEST_TURN: Duration = Duration::from_millis(5);
/// How many turns each thread may be ahead of the result that is due.
const TURNS_AHEAD: usize = 16;
/// As much as the main thread has.
const STACK: usize = 8 << 20;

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

    /// Makes a result from each of `count` seeds, of which `first_seed` is the first and decides the
    /// rest. `take` gets the results in the order of their seeds, up to the first failure.
    pub fn of_seeds<T: Send>(
        count: u64,
        first_seed: u64,
        make: impl Fn(u64, &Progress) -> Result<T> + Sync,
        mut take: impl FnMut(&mut Batch, T) -> Result<()>,
    ) -> Result<()> {
        let mut later_seeds = Rng::new(first_seed);
        let seeds = std::iter::successors(Some(first_seed), |_| Some(later_seeds.next_u64()));
        let mut seeds = seeds.take(count.try_into().unwrap_or(usize::MAX));
        let cores =
            if count > 1 { thread::available_parallelism().map_or(1, usize::from) } else { 1 };
        Self::run(count, |batch| match count.min(cores as u64) as usize {
            0 | 1 => seeds.try_for_each(|seed| {
                let result = make(seed, batch.progress())?;
                take(batch, result)
            }),
            threads => on_threads(threads, seeds, make, |result| take(batch, result)),
        })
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

    /// For a result that is JSON already.
    pub fn push_line(&mut self, result: &[u8]) -> Result<()> {
        self.pending.extend(result);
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

/// A thread that takes some seeds also queues the channel by which their results will come, so the
/// channels are in the order of the seeds.
fn on_threads<T: Send>(
    threads: usize,
    seeds: impl Iterator<Item = u64> + Send,
    make: impl Fn(u64, &Progress) -> Result<T> + Sync,
    mut take: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let (seeds, make) = (&Mutex::new(seeds), &make);
    let progresses: Vec<Progress> = (0..threads).map(|_| Progress::default()).collect();
    let (queue, turns) = mpsc::sync_channel(TURNS_AHEAD * threads);
    thread::scope(|scope| {
        for (progress, queue) in progresses.iter().zip(std::iter::repeat_n(queue, threads)) {
            let work = move || {
                let mut at_a_time = 1;
                loop {
                    let (sender, receiver) = mpsc::sync_channel(1);
                    let mut seeds = seeds.lock().ok()?;
                    let taken: Vec<u64> = seeds.by_ref().take(at_a_time).collect();
                    if taken.is_empty() || queue.send(receiver).is_err() {
                        return Some(());
                    }
                    drop(seeds);
                    let began = Instant::now();
                    let results: Vec<_> = taken.iter().map(|&seed| make(seed, progress)).collect();
                    at_a_time = match began.elapsed() < SHORTEST_TURN {
                        true => 2 * at_a_time,
                        false => at_a_time.div_ceil(2),
                    };
                    sender.send(results).ok()?;
                }
            };
            let builder = thread::Builder::new().stack_size(STACK);
            builder.spawn_scoped(scope, work).expect("the system has a thread to spare");
        }
        let outcome = turns.into_iter().flatten().flatten().try_for_each(|result| take(result?));
        progresses.iter().for_each(Progress::cancel);
        outcome
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_give_their_results_in_order_up_to_the_first_failure() {
        let square = |seed: u64, _: &Progress| match seed {
            ..5000 => Ok(seed * seed),
            _ => Err(problem!("called-off")),
        };
        for (seeds, ends_well) in [(0..5000, true), (0..u64::MAX, false)] {
            let mut results = Vec::new();
            let outcome = on_threads(4, seeds, square, |result| {
                results.push(result);
                Ok(())
            });
            assert_eq!(outcome.is_ok(), ends_well);
            assert!(results.into_iter().eq((0..5000).map(|seed| seed * seed)));
        }
    }
}
