//! The threads that do jobs, so that the window never waits for one.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use crate::engine::jobs::{Job, Lane};

/// Most machines have fewer cores than this, so a few slow jobs cannot hold up a click.
const MOST_THREADS: usize = 8;
/// The main thread has as much. The deepest SVG that is allowed nearly fills the usual 2 MiB.
const STACK_SIZE: usize = 8 << 20;

#[derive(Default)]
struct Queue {
    jobs: Vec<Job>,
    threads: usize,
}

impl Queue {
    /// The oldest of the most urgent jobs. A thread that gets none ends.
    fn next(&mut self) -> Option<Job> {
        let most_urgent = (0..self.jobs.len()).min_by_key(|&place| self.jobs[place].lane());
        self.threads -= usize::from(most_urgent.is_none());
        most_urgent.map(|place| self.jobs.remove(place))
    }
}

pub struct ThreadPool {
    queue: Arc<Mutex<Queue>>,
    on_answer: Arc<dyn Fn() + Send + Sync>,
    disk_jobs: Sender<Job>,
    disk_thread: JoinHandle<()>,
}

impl ThreadPool {
    pub fn start(on_answer: impl Fn() + Clone + Send + Sync + 'static) -> Self {
        let (disk_jobs, in_order) = mpsc::channel::<Job>();
        let on_written = on_answer.clone();
        let disk_thread = spawn(move || {
            for job in in_order {
                job.run();
                on_written();
            }
        });
        Self { queue: Arc::default(), on_answer: Arc::new(on_answer), disk_jobs, disk_thread }
    }

    pub fn give(&self, job: Job) {
        if job.lane() == Lane::Disk {
            return self.disk_jobs.send(job).expect("the thread ends only after its sender");
        }
        let mut queue = lock(&self.queue);
        queue.jobs.push(job);
        if queue.threads < MOST_THREADS {
            queue.threads += 1;
            let (queue, on_answer) = (Arc::clone(&self.queue), Arc::clone(&self.on_answer));
            let next = move || lock(&queue).next();
            spawn(move || {
                while let Some(job) = next() {
                    job.run();
                    on_answer();
                }
            });
        }
    }

    /// Waits until everything has been written.
    pub fn finish(self) {
        drop(self.disk_jobs);
        let _ = self.disk_thread.join();
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    let builder = thread::Builder::new().stack_size(STACK_SIZE);
    builder.spawn(work).expect("the system can start a thread")
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
