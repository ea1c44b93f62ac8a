//! Jobs without threads.
//!
//! A page that is served with no special headers cannot share memory between workers. So a job is
//! done in line, unless it is portable and a short trial does not finish it. Then the page copies
//! the program's memory, and with it the job's closure, into another worker. That copy performs the
//! job and sends back the answer as bytes. To cancel the job is to end the worker.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::bridge::{send, send_with};
use super::messages::ToPage;
use crate::base::progress::Progress;
use crate::engine::jobs::{Job, Lane};

/// Most jobs are done sooner than a copy could be made.
const TRIAL: Duration = Duration::from_millis(6);
/// A click waits for its job in any case, and a copy would have to begin it again.
const TRIAL_FOR_A_CLICK: Duration = Duration::from_millis(50);
/// Each word of a copy's progress costs it more than many a step of its work.
const REPORTS_APART: Duration = Duration::from_millis(40);
/// The most polls of a trial that pass without a look at the clock.
const LONGEST_STRIDE: u32 = 256;

/// Hears what has been done, and how long it took.
pub type Timer = fn(&str, Duration);

pub struct JobQueue {
    waiting: Vec<Job>,
    saves: Vec<Job>,
    /// Those that a copy performs, by their numbers, with when their trials began.
    away: BTreeMap<u32, (Job, Instant)>,
    last_number: u32,
    /// Slow deals come in runs, and a long trial of each would only be thrown away.
    was_click_slow: bool,
    on_time: Timer,
}

impl JobQueue {
    pub fn new(on_time: Timer) -> Self {
        Self {
            waiting: Vec::new(),
            saves: Vec::new(),
            away: BTreeMap::new(),
            last_number: 0,
            was_click_slow: false,
            on_time,
        }
    }

    pub fn add(&mut self, job: Job) {
        if job.lane() == Lane::Disk { &mut self.saves } else { &mut self.waiting }.push(job);
    }

    pub fn has_work(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn has_saves(&self) -> bool {
        !self.saves.is_empty()
    }

    pub fn save(&mut self) {
        for job in self.saves.drain(..) {
            job.run();
        }
    }

    /// Does or sends away the oldest of the most urgent jobs. Tells whether there was one.
    pub fn do_next(&mut self, least_urgent: Lane) -> bool {
        let lanes = self.waiting.iter().map(Job::lane).enumerate();
        let next = lanes.filter(|&(_, lane)| lane <= least_urgent).min_by_key(|&(_, lane)| lane);
        let Some((place, _)) = next else { return false };
        let job = self.waiting.remove(place);
        match job.portable().filter(|_| !job.is_cancelled()) {
            None => job.run(),
            Some(portable) => {
                let began = Instant::now();
                let is_patient = job.lane() == Lane::Click && !self.was_click_slow;
                let trial = trial(began + if is_patient { TRIAL_FOR_A_CLICK } else { TRIAL });
                portable.perform(&trial);
                if trial.was_cancelled() {
                    self.last_number += 1;
                    self.away.insert(self.last_number, (job, began));
                    send(ToPage::Fork { job: self.last_number });
                } else {
                    self.finish(job, began, began.elapsed());
                }
            }
        }
        true
    }

    pub fn stop_cancelled(&mut self) {
        for (job, _) in self.away.extract_if(.., |_, (job, _)| job.is_cancelled()) {
            send(ToPage::Stop { job });
        }
    }

    /// What a copy does, and all that it does.
    pub fn perform(&self, job: u32) {
        let Some(portable) = self.away.get(&job).and_then(|(job, _)| job.portable()) else {
            return;
        };
        let began = Instant::now();
        let (seen, told_at) = (AtomicU32::new(0), Mutex::new(began));
        portable.perform(&Progress::reporting(move |percent| {
            if seen.swap(percent, Relaxed) != percent
                && let Ok(mut told_at) = told_at.lock()
                && told_at.elapsed() >= REPORTS_APART
            {
                *told_at = Instant::now();
                send(ToPage::Percent { job, percent });
            }
        }));
        let millis = began.elapsed().as_millis() as u64;
        send_with(ToPage::Answer { job, millis }, &portable.answer_as_bytes());
    }

    pub fn note_percent(&self, job: u32, percent: usize) {
        if let Some((job, _)) = self.away.get(&job) {
            job.progress().report(percent, 100);
        }
    }

    /// `work` is how long the copy took, without the making of it.
    pub fn take_answer(&mut self, job: u32, work: Duration, answer: &[u8]) {
        if let Some((job, began)) = self.away.remove(&job)
            && let Some(portable) = job.portable()
        {
            portable.answer_with(answer);
            self.finish(job, began, work);
        }
    }

    fn finish(&mut self, job: Job, began: Instant, work: Duration) {
        (self.on_time)("job", began.elapsed());
        if job.lane() == Lane::Click {
            self.was_click_slow = work > TRIAL_FOR_A_CLICK;
        }
        job.run();
    }
}

/// A progress that cancels itself once the trial is over.
fn trial(end: Instant) -> Progress {
    let (polls, next_look) = (AtomicU32::new(0), AtomicU32::new(0));
    Progress::until(move || {
        let count = polls.fetch_add(1, Relaxed);
        // The clock costs more than the step of work that a poll often stands for.
        count >= next_look.load(Relaxed) && {
            next_look.store(count + (count / 4).min(LONGEST_STRIDE), Relaxed);
            Instant::now() > end
        }
    })
}
