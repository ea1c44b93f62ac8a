//! The threads that do the app's jobs, so that the window never waits for one.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::jobs::Services;
use crate::app::{Event, Job};

/// As much as the main thread has. The deepest SVG that is allowed nearly fills the usual 2 MiB.
const STACK_SIZE: usize = 8 << 20;

type Report = Arc<dyn Fn(Event) + Send + Sync>;

/// A thread that does its jobs in order.
struct Lane {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Lane {
    fn start(services: Services, report: Report) -> Self {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || {
            queue.into_iter().flat_map(|job| services.run(job)).for_each(&*report);
        });
        Self { jobs, thread: thread.expect("the system can start a thread") }
    }
}

pub struct Workers {
    services: Services,
    report: Report,
    saving: Lane,
    /// What the player is waiting to see does not queue behind the rest.
    showing: Lane,
    loading: Lane,
}

impl Workers {
    pub fn start(services: Services, report: impl Fn(Event) + Send + Sync + 'static) -> Self {
        let report: Report = Arc::new(report);
        let lane = || Lane::start(services.clone(), report.clone());
        Self { saving: lane(), showing: lane(), loading: lane(), services, report }
    }

    pub fn give(&self, job: Job) {
        let own_lane;
        let lane = match job {
            // The log is read after all that waits to be added to it.
            Job::Save(_) | Job::SaveImport(..) | Job::PlotHistory => &self.saving,
            Job::LoadTheme(_)
            | Job::LoadSet(_)
            | Job::OpenImport(_)
            | Job::LoadLanguage { .. }
            | Job::LoadProfile(_) => &self.showing,
            Job::LoadPack(..)
            | Job::ReloadRule(..)
            | Job::ReloadLevel(..)
            | Job::LoadCatalog
            | Job::Audition(_) => &self.loading,
            Job::Prepare(..)
            | Job::Deal(..)
            | Job::Judge(..)
            | Job::Study(..)
            | Job::Restore(..)
            | Job::Plan(..)
            | Job::Edit(..)
            | Job::Illustrate(..)
            | Job::Review(..)
            | Job::OpenFolder(_) => {
                own_lane = Lane::start(self.services.clone(), self.report.clone());
                &own_lane
            }
        };
        // A lane ends only after its sender is dropped.
        let _ = lane.jobs.send(job);
    }

    /// Waits until everything has been saved.
    pub fn finish(self) {
        drop(self.saving.jobs);
        let _ = self.saving.thread.join();
    }
}
