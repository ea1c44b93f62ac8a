//! Work that is too slow for a frame, or that needs the disk.
//!
//! A part starts a job with a closure and keeps the [`Pending`] answer. Whoever runs the program
//! decides on which thread the job is done.
//!
//! A *portable* job has an answer that is plain data, and changes nothing else that matters. In a
//! browser only such a job can be done beside the app, by a copy of the program.

use std::cell::RefCell;
use std::rc::Rc;
#[cfg(target_family = "wasm")]
use std::sync::OnceLock;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::problem::{Result, catch_panic};
use crate::base::progress::Progress;

/// What a job is for, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// A click or a key waits for it, so it does not wait for the next frame.
    Click,
    /// Even the first frame would be wrong without it.
    Frame,
    /// It tells the player something about what is in view.
    Answer,
    Later,
    /// It hands something to another program.
    Desktop,
    /// These jobs are done one at a time and in order, and the program waits for them at its end.
    Disk,
}

pub struct Job {
    lane: Lane,
    progress: Arc<Progress>,
    work: Box<dyn FnOnce(&Progress) + Send>,
    #[cfg(target_family = "wasm")]
    portable: Option<Portable>,
}

impl Job {
    pub fn lane(&self) -> Lane {
        self.lane
    }

    pub fn is_cancelled(&self) -> bool {
        self.progress.is_cancelled()
    }

    pub fn run(self) {
        if !self.is_cancelled() {
            let progress = Arc::clone(&self.progress);
            self.run_under(&progress);
        }
    }

    /// For a caller that watches the progress of many jobs as one.
    pub fn run_under(self, progress: &Progress) {
        #[cfg(target_family = "wasm")]
        if let Some(portable) = &self.portable {
            portable.answer.get_or_init(|| portable.perform(progress));
        }
        (self.work)(progress);
    }
}

/// The work of a portable job. The job itself then only reads the answer.
#[cfg(target_family = "wasm")]
pub struct Portable {
    perform: Box<dyn Fn(&Progress) -> Vec<u8> + Send>,
    answer: Arc<OnceLock<Vec<u8>>>,
}

#[cfg(target_family = "wasm")]
impl Portable {
    pub fn perform(&self, progress: &Progress) -> Vec<u8> {
        (self.perform)(progress)
    }
}

#[cfg(target_family = "wasm")]
impl Job {
    pub fn portable(&self) -> Option<&Portable> {
        self.portable.as_ref()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Bytes that `perform` has not given stand for a crash.
    pub fn answer_with(self, bytes: &[u8]) {
        if let Some(portable) = &self.portable {
            portable.answer.get_or_init(|| bytes.to_vec());
        }
        self.run();
    }
}

/// The answer that a job will give. Dropping it cancels the job. The default awaits nothing.
pub struct Pending<T>(Option<Awaited<T>>);

struct Awaited<T> {
    progress: Arc<Progress>,
    answer: Arc<Mutex<Option<Result<T>>>>,
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Pending<T> {
    pub fn is_awaited(&self) -> bool {
        self.0.is_some()
    }

    pub fn percent(&self) -> u32 {
        self.0.as_ref().map_or(0, |awaited| awaited.progress.percent())
    }

    /// Gives the answer once, as soon as it has come.
    pub fn take(&mut self) -> Option<Result<T>> {
        let answer =
            self.0.as_ref()?.answer.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        self.0 = None;
        Some(answer)
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        if let Some(awaited) = &self.0 {
            awaited.progress.cancel();
        }
    }
}

/// Starts jobs, which alone can reach the services `S`. Clones share one list of new jobs.
#[derive(Clone)]
pub struct Jobs<S> {
    services: Arc<S>,
    started: Rc<RefCell<Vec<Job>>>,
}

impl<S: Send + Sync + 'static> Jobs<S> {
    pub fn new(services: S) -> Self {
        Self { services: Arc::new(services), started: Rc::default() }
    }

    /// A job that panics answers with a problem.
    pub fn start<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&S, &Progress) -> Result<T> + Send + 'static,
    ) -> Pending<T> {
        let awaited = Awaited { progress: Arc::default(), answer: Arc::default() };
        let (services, answer) = (Arc::clone(&self.services), Arc::clone(&awaited.answer));
        let work = Box::new(move |progress: &Progress| {
            let result = unless_fault(|| work(&services, progress));
            *answer.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        });
        let progress = Arc::clone(&awaited.progress);
        self.started.borrow_mut().push(Job {
            lane,
            progress,
            work,
            #[cfg(target_family = "wasm")]
            portable: None,
        });
        Pending(Some(awaited))
    }

    /// For work that can take long. It may be begun more than once.
    pub fn start_portable<T: Serialize + DeserializeOwned + Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&S, &Progress) -> Result<T> + Clone + Send + 'static,
    ) -> Pending<T> {
        self.start_portable_then(lane, work, |answer| answer)
    }

    /// `finish` turns the plain data into the answer, where the job was started.
    pub fn start_portable_then<T: Serialize + DeserializeOwned, U: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&S, &Progress) -> Result<T> + Clone + Send + 'static,
        finish: impl FnOnce(Result<T>) -> Result<U> + Send + 'static,
    ) -> Pending<U> {
        #[cfg(not(target_family = "wasm"))]
        return self.start(lane, |services, progress| {
            let answer = work(services, progress);
            // Each test of the app then shows that its answers would survive the way from a copy.
            #[cfg(test)]
            let answer = serde_json::from_value(serde_json::to_value(answer).unwrap()).unwrap();
            finish(answer)
        });
        #[cfg(target_family = "wasm")]
        {
            let (services, bytes) =
                (Arc::clone(&self.services), Arc::<OnceLock<Vec<u8>>>::default());
            let perform = Box::new(move |progress: &Progress| {
                let answer = unless_fault(|| work.clone()(&services, progress));
                serde_json::to_vec(&answer).unwrap_or_default()
            });
            let portable = Portable { perform, answer: Arc::clone(&bytes) };
            let pending = self.start(lane, move |_, _| {
                let answer = bytes.get().and_then(|bytes| serde_json::from_slice(bytes).ok());
                finish(answer.unwrap_or_else(|| Err(problem!("fault"))))
            });
            self.started.borrow_mut().last_mut().expect("it was just started").portable =
                Some(portable);
            pending
        }
    }

    /// The jobs that have been started since the last call.
    pub fn take(&self) -> Vec<Job> {
        self.started.take()
    }
}

fn unless_fault<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_panic(work).unwrap_or_else(|| Err(problem!("fault")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_answers_once() {
        let jobs = Jobs::new(20);
        let mut sum = jobs.start(Lane::Later, |services, _| Ok(services + 1));
        assert_eq!(sum.take(), None);
        jobs.take().remove(0).run();
        assert_eq!((sum.take(), sum.take(), sum.is_awaited()), (Some(Ok(21)), None, false));
    }

    #[test]
    fn a_job_that_panics_answers_with_a_problem() {
        let jobs = Jobs::new(());
        let mut answer: Pending<()> = jobs.start(Lane::Later, |_, _| panic!("on purpose"));
        jobs.take().remove(0).run();
        assert!(answer.take().unwrap().unwrap_err().to_string().contains("a fault in Pennant"));
    }

    #[test]
    fn a_job_that_nobody_awaits_is_not_begun() {
        let (jobs, begun) = (Jobs::new(()), Arc::new(Mutex::new(false)));
        let flag = Arc::clone(&begun);
        drop(jobs.start(Lane::Later, move |_, _| {
            Ok(std::mem::replace(&mut *flag.lock().unwrap(), true))
        }));
        jobs.take().remove(0).run();
        assert!(!*begun.lock().unwrap());
    }
}
