//! Hands saves to the disk in order, and tries again what it refuses.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::services::{Jobs, Save, SaveNews};
use crate::base::problem::Problem;
use crate::engine::jobs::{Lane, Pending};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

pub struct Saver {
    jobs: Jobs,
    under_way: VecDeque<Pending<Vec<SaveNews>>>,
    news: VecDeque<SaveNews>,
    /// Why the disk has refused saves, and when they are next tried.
    refusals: Vec<Problem>,
    retry_at: Option<Duration>,
}

impl Saver {
    pub(super) fn new(jobs: Jobs) -> Self {
        Self {
            jobs,
            under_way: VecDeque::new(),
            news: VecDeque::new(),
            refusals: Vec::new(),
            retry_at: None,
        }
    }

    pub fn save(&mut self, save: Save) {
        self.under_way
            .push_back(self.jobs.start(Lane::Disk, |services, _| Ok(services.save(save))));
    }

    pub fn take_refusals(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.refusals)
    }

    /// Gives the next thing that is news. A disk that refuses every save is reported once for each file.
    pub(super) fn advance(&mut self, now: Duration) -> Option<SaveNews> {
        if self.retry_at.take_if(|due| now >= *due).is_some() {
            self.save(Save::Retry);
        }
        while let Some(answer) = self.under_way.front_mut().and_then(Pending::take) {
            self.under_way.pop_front();
            self.news.extend(answer.unwrap_or_else(|problem| vec![SaveNews::Notice(problem)]));
        }
        loop {
            let news = self.news.pop_front()?;
            if let SaveNews::Refused(problem) = &news {
                self.retry_at = Some(now + RETRY_INTERVAL);
                if self.refusals.contains(problem) {
                    continue;
                }
                self.refusals.push(problem.clone());
            }
            return Some(news);
        }
    }
}
