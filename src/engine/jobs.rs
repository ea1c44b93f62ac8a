//! Work that is too slow for a frame, or that needs the disk.
//!
//! A part starts a job with a closure and keeps the [`Pending`] answer. Whoever runs the program
//! decides on which thread the job is done.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::problem::Result;
use crate::base::progress::Progress;

/// What a job is for, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// A click waits for it, so it does not wait for the next frame.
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
            (self.work)(&self.progress);
        }
    }

    /// For a caller that watches the progress of many jobs as one.
    pub fn run_under(self, progress: &Progress) {
        (self.work)(progress);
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
            let result = catch_unwind(AssertUnwindSafe(|| work(&services, progress)));
            let result = result.unwrap_or_else(|_| Err(problem!("fault")));
            *answer.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
        });
        self.started.borrow_mut().push(Job { lane, progress: Arc::clone(&awaited.progress), work });
        Pending(Some(awaited))
    }

    /// The jobs that have been started since the last call.
    pub fn take(&self) -> Vec<Job> {
        self.started.take()
    }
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
