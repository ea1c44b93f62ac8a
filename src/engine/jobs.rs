//! Work that is too slow for a frame, or that needs the disk.
//!
//! A part starts a job with a closure and keeps the [`Pending`] answer. Whoever runs the program
//! decides on which thread the job is done.
//!
//! A *portable* job has an answer that is plain data, and changes nothing else that matters. In a
//! browser only such a job can be done beside the app, by a copy of the program.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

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
    portable: Option<Box<dyn Portable>>,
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
        if let Some(portable) = self.portable().filter(|portable| !portable.has_answer()) {
            portable.perform(progress);
        }
        (self.work)(progress);
    }
}

/// The work of a portable job. The job itself then only reads the answer.
#[cfg(target_family = "wasm")]
pub trait Portable {
    fn perform(&self, progress: &Progress);

    fn has_answer(&self) -> bool;

    fn answer_as_bytes(&self) -> Vec<u8>;

    /// Bytes that no copy has given stand for a crash.
    fn answer_with(&self, bytes: &[u8]);
}

#[cfg(target_family = "wasm")]
struct PortableWork<T> {
    work: Box<dyn Fn(&Progress) -> Result<T>>,
    answer: Arc<Mutex<Option<Result<T>>>>,
}

#[cfg(target_family = "wasm")]
impl<T: Serialize + DeserializeOwned> Portable for PortableWork<T> {
    fn perform(&self, progress: &Progress) {
        let answer = (self.work)(progress);
        *lock(&self.answer) = Some(answer);
    }

    fn has_answer(&self) -> bool {
        lock(&self.answer).is_some()
    }

    fn answer_as_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(&*lock(&self.answer)).unwrap_or_default()
    }

    fn answer_with(&self, bytes: &[u8]) {
        let answer = serde_json::from_slice(bytes).unwrap_or_else(|_| Err(problem!("fault")));
        *lock(&self.answer) = Some(answer);
    }
}

#[cfg(target_family = "wasm")]
impl Job {
    pub fn portable(&self) -> Option<&dyn Portable> {
        self.portable.as_deref()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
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
        let answer = lock(&self.0.as_ref()?.answer).take()?;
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
            *lock(&answer) = Some(result);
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
    pub fn start_portable_then<
        T: Serialize + DeserializeOwned + Send + 'static,
        U: Send + 'static,
    >(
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
            let (services, answer) = (Arc::clone(&self.services), Arc::default());
            let work =
                move |progress: &Progress| unless_fault(|| work.clone()(&services, progress));
            let portable = PortableWork { work: Box::new(work), answer: Arc::clone(&answer) };
            let pending = self.start(lane, move |_, _| {
                finish(lock(&answer).take().expect("a portable job is performed before it runs"))
            });
            self.started.borrow_mut().last_mut().expect("it was just started").portable =
                Some(Box::new(portable));
            pending
        }
    }

    /// The jobs that have been started since the last call.
    pub fn take(&self) -> Vec<Job> {
        self.started.take()
    }
}

fn lock<T>(answer: &Mutex<T>) -> MutexGuard<'_, T> {
    answer.lock().unwrap_or_else(PoisonError::into_inner)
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
