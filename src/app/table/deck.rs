//! The deals that are on order: the one that the player waits for, and the next puzzle.

use std::sync::Arc;
use std::time::Duration;

use super::Intent;
use crate::app::{Awaited, Job, Setup, Ticket};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::dealer::{Deal, Request};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::store::Settings;

struct Ordered {
    job: Awaited,
    book: Arc<Rulebook>,
    request: Request,
    deal: Option<Result<Deal>>,
}

struct Wait {
    ordered: Ordered,
    time: Duration,
    intents: Vec<Intent>,
}

/// A deal that the player was waiting for, with what was asked for meanwhile.
pub struct Delivery {
    pub request: Request,
    pub deal: Result<Deal>,
    pub intents: Vec<Intent>,
}

pub struct Deck {
    seed: u64,
    wait: Option<Wait>,
    ahead: Option<Ordered>,
}

impl Ordered {
    fn suits(&self, setup: &Setup, settings: &Settings) -> bool {
        let Request { start, seed, .. } = self.request;
        Arc::ptr_eq(&self.book, &setup.book) && self.request == settings.request(start, seed)
    }
}

impl Deck {
    pub fn new(seed: u64) -> Self {
        Self { seed, wait: None, ahead: None }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// While the player waits: for how long, and how many percent are done.
    pub fn waiting(&self) -> Option<(Duration, u32)> {
        self.wait.as_ref().map(|wait| (wait.time, wait.ordered.job.ticket().percent()))
    }

    pub fn pass_time(&mut self, passed: Duration) {
        self.wait.iter_mut().for_each(|wait| wait.time += passed);
    }

    /// Keeps an intent for the board to come, and tells whether one is awaited.
    pub fn holds(&mut self, intent: Intent) -> bool {
        self.wait.as_mut().map(|wait| wait.intents.push(intent)).is_some()
    }

    pub fn call_off(&mut self) {
        self.wait = None;
    }

    /// Begins to wait for a deal. There is no job if it was ordered ahead.
    pub fn order(&mut self, setup: &Setup, settings: &Settings, start: Cell) -> Option<Job> {
        let (ordered, job) = match self.ahead.take().filter(|ahead| ahead.suits(setup, settings)) {
            Some(ahead) => (ahead, None),
            None => self.place(setup, settings, start),
        };
        self.wait = Some(Wait { ordered, time: Duration::ZERO, intents: Vec::new() });
        job
    }

    /// Only a puzzle can be made ahead, as it has no first click.
    pub fn order_ahead(&mut self, setup: &Setup, settings: &Settings) -> Option<Job> {
        if self.wait.is_some() || self.ahead.as_ref().is_some_and(|own| own.suits(setup, settings))
        {
            return None;
        }
        let (ordered, job) = self.place(setup, settings, Cell(0));
        self.ahead = Some(ordered);
        job
    }

    fn place(&mut self, setup: &Setup, settings: &Settings, start: Cell) -> (Ordered, Option<Job>) {
        let (job, request) = (Awaited::default(), settings.request(start, self.seed));
        self.seed = Rng::new(self.seed).next_u64();
        let work = Job::Deal(job.ticket(), setup.clone(), request);
        (Ordered { job, book: Arc::clone(&setup.book), request, deal: None }, Some(work))
    }

    pub fn take(&mut self, ticket: &Ticket, deal: Result<Deal>) {
        let mut orders = self.wait.iter_mut().map(|wait| &mut wait.ordered).chain(&mut self.ahead);
        if let Some(ordered) = orders.find(|own| Arc::ptr_eq(&own.job.ticket(), ticket)) {
            ordered.deal = Some(deal);
        }
    }

    /// Ends the wait, if its deal has come.
    pub fn deliver(&mut self) -> Option<Delivery> {
        let Wait { ordered, intents, .. } =
            self.wait.take_if(|wait| wait.ordered.deal.is_some())?;
        Some(Delivery { request: ordered.request, deal: ordered.deal?, intents })
    }
}
