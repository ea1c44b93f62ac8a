//! The review of the replay being watched: its marks, and the job that finds them.

use super::{Awaited, Job, Replay, Setup};
use crate::replay::{Mark, Stop};

#[derive(Default)]
pub struct Review {
    job: Option<Awaited>,
    /// `None` until they are found.
    marks: Option<Vec<Mark>>,
    /// The player has asked for a mark before there were any.
    owes_a_mark: bool,
}

impl Review {
    /// Forgets the marks, and gives the job that finds those of the replay now in view, if any.
    pub fn begin(&mut self, setup: &Setup, replay: Option<&Replay>) -> Option<Job> {
        (self.job, self.marks) = (None, None);
        let timeline = replay?.timeline();
        Some(Job::Review(self.job.insert(Awaited::default()).ticket(), setup.clone(), timeline))
    }

    /// Tells whether the player waits to be taken to the first of them.
    pub fn take(&mut self, marks: Vec<Mark>) -> bool {
        self.marks = Some(marks);
        std::mem::take(&mut self.owes_a_mark)
    }

    pub fn promise_a_mark(&mut self) {
        self.owes_a_mark = true;
    }

    pub fn marks(&self) -> Option<&[Mark]> {
        self.marks.as_deref()
    }

    /// The mark at which the replay stands still, and its place among the others.
    pub fn mark_at(&self, replay: &Replay) -> Option<(usize, &Mark)> {
        let marks = self.marks().filter(|_| !replay.is_running)?;
        let index = marks.binary_search_by_key(&replay.stop(), |mark| mark.stop).ok()?;
        Some((index, &marks[index]))
    }

    /// After the last comes the first.
    pub fn mark_after(&self, stop: Stop) -> Option<&Mark> {
        let marks = self.marks()?;
        marks.iter().find(|mark| mark.stop > stop).or(marks.first())
    }

    pub fn mark_before(&self, stop: Stop) -> Option<&Mark> {
        let marks = self.marks()?;
        marks.iter().rfind(|mark| mark.stop < stop).or(marks.last())
    }
}
