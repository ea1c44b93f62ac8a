//! The review of the replay being watched: its marks, and the job that finds them.

use super::{Action, Awaited, Job, Question, Replay, Setup};
use crate::store::replay::{Mark, Pace, Stop};

#[derive(Default)]
pub struct Review {
    job: Option<Awaited>,
    pace: Option<Pace>,
    /// `None` until they are found.
    marks: Option<Vec<Mark>>,
    /// The step to a mark that the player asked for before there were any.
    owed: Option<Action>,
}

impl Review {
    /// Forgets the marks, and gives the jobs that study the replay now in view, if any.
    pub fn begin(&mut self, setup: &Setup, replay: Option<&Replay>) -> Vec<Job> {
        (self.job, self.marks, self.pace) = (None, None, None);
        let Some(timeline) = replay.map(Replay::timeline) else { return Vec::new() };
        let ticket = self.job.insert(Awaited::default()).ticket();
        let moves = timeline.iter().map(|&(_, made)| made).collect();
        vec![
            Job::Study(ticket.clone(), setup.clone(), Question::Pace(moves)),
            Job::Review(ticket, setup.clone(), timeline),
        ]
    }

    pub fn take_pace(&mut self, pace: Pace) {
        self.pace = Some(pace);
    }

    pub fn pace(&self) -> Option<&Pace> {
        self.pace.as_ref()
    }

    /// Gives the step that the player waits for.
    pub fn take(&mut self, marks: Vec<Mark>) -> Option<Action> {
        self.marks = Some(marks);
        self.owed.take()
    }

    pub fn promise(&mut self, step: Action) {
        self.owed = Some(step);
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

    /// Where a step leads from this stop, or from before the game. After the last comes the first.
    pub fn mark_for(&self, step: Action, from: Option<Stop>) -> Option<&Mark> {
        let suits = |mark: &&Mark| step != Action::NextGuess || mark.kind.is_guess();
        let mut marks = self.marks()?.iter().filter(suits);
        match step {
            Action::PreviousMark => {
                marks.clone().rfind(|mark| Some(mark.stop) < from).or(marks.next_back())
            }
            _ => marks.clone().find(|mark| Some(mark.stop) > from).or(marks.next()),
        }
    }
}
