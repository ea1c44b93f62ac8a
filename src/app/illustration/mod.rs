//! The picture of the rule that a menu or a dialog is about, and the job that deals its board.

mod cells;
mod example;
mod plate;
mod thumbnail;

use std::sync::Arc;

pub use example::Example;
pub use thumbnail::Thumbnail;

use super::context::Looks;
use super::services::Jobs;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::sprite::{Image, Scale};
use crate::plugins::script::{Rule, RuleId};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// As it is played, which its file may no longer be.
    InForce(Arc<Rule>),
    Installed(RuleId),
}

#[derive(Default)]
pub struct Illustration {
    subject: Option<Subject>,
    /// Nothing, if the rule has no small board.
    example: Pending<Option<Example>>,
    picture: Option<Image>,
}

impl Illustration {
    /// The last picture stays until the next has come, so that the menu does not flicker.
    pub fn picture(&self) -> Option<Image> {
        self.picture.clone()
    }

    pub fn show(&mut self, subject: Subject, jobs: &Jobs) {
        if self.subject.replace(subject.clone()).as_ref() == Some(&subject) {
            return;
        }
        self.example = jobs.start(Lane::Answer, |services, progress| {
            let rule = match subject {
                Subject::InForce(rule) => rule,
                Subject::Installed(id) => services.rule(&id)?,
            };
            Ok(Example::of(rule, progress))
        });
    }

    /// Tells whether the picture has changed. A broken rule has none, and its entry says why.
    pub fn advance(&mut self, looks: &Looks, scale: Scale) -> bool {
        let Some(example) = self.example.take() else { return false };
        self.picture =
            example.unwrap_or(None).map(|example| plate::picture_of(&example, looks, scale));
        true
    }
}
