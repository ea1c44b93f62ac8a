//! The picture of the rule that a menu or a dialog is about, and the job that deals its board.

use super::{Awaited, Job, Subject};
use crate::engine::sprite::Image;

#[derive(Default)]
pub struct Illustration {
    subject: Option<Subject>,
    job: Awaited,
    picture: Option<Image>,
}

impl Illustration {
    /// The last picture stays until the next has come, so that the menu does not flicker.
    pub fn picture(&self) -> Option<&Image> {
        self.picture.as_ref()
    }

    pub fn keep_up(&mut self, wanted: Option<Subject>) -> Option<Job> {
        if wanted == self.subject {
            return None;
        }
        let picture = self.picture.take().filter(|_| wanted.is_some());
        *self = Self { subject: wanted, job: Awaited::default(), picture };
        Some(Job::Illustrate(self.job.ticket(), self.subject.clone()?))
    }

    pub fn show(&mut self, picture: Option<Image>) {
        self.picture = picture;
    }
}
