//! The deals that are on order: the one that the player waits for, and the next puzzle.

use std::sync::Arc;
use std::time::Duration;

use crate::app::services::Jobs;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::dealer::{Deal, Request};
use crate::logic::game::Move;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::store::Settings;

struct Order {
    deal: Pending<Deal>,
    book: Arc<Rulebook>,
    request: Request,
}

impl Order {
    fn suits(&self, setup: &Setup, settings: &Settings) -> bool {
        let Request { start, seed, .. } = self.request;
        Arc::ptr_eq(&self.book, &setup.book) && self.request == settings.request(start, seed)
    }
}

struct Wait {
    order: Order,
    time: Duration,
    first_move: Option<Move>,
}

/// A deal that the player was waiting for, with the move that asked for it.
pub struct Delivery {
    pub request: Request,
    pub deal: Result<Deal>,
    pub first_move: Option<Move>,
}

pub struct DealQueue {
    jobs: Jobs,
    seed: u64,
    wait: Option<Wait>,
    ahead: Option<Order>,
}

impl DealQueue {
    pub fn new(jobs: Jobs, seed: u64) -> Self {
        Self { jobs, seed, wait: None, ahead: None }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// While the player waits: for how long, and how many percent are done.
    pub fn waiting(&self) -> Option<(Duration, u32)> {
        self.wait.as_ref().map(|wait| (wait.time, wait.order.deal.percent()))
    }

    pub fn pass_time(&mut self, passed: Duration) {
        if let Some(wait) = &mut self.wait {
            wait.time += passed;
        }
    }

    pub fn call_off(&mut self) {
        self.wait = None;
    }

    /// Begins to wait for a deal, which may have been ordered ahead.
    pub fn order(&mut self, setup: &Setup, settings: &Settings, first: Option<(Move, Cell)>) {
        let (first_move, start) = first.unzip();
        let ahead = self.ahead.take().filter(|ahead| ahead.suits(setup, settings));
        let order = ahead.unwrap_or_else(|| self.place(setup, settings, start.unwrap_or(Cell(0))));
        self.wait = Some(Wait { order, time: Duration::ZERO, first_move });
    }

    /// Begins to wait for just this deal.
    pub fn order_as(&mut self, setup: Setup, request: Request, first_move: Move) {
        let order = self.start(setup, request);
        self.wait = Some(Wait { order, time: Duration::ZERO, first_move: Some(first_move) });
    }

    pub fn draw_seed(&mut self) -> u64 {
        let next = Rng::new(self.seed).next_u64();
        std::mem::replace(&mut self.seed, next)
    }

    /// Only a puzzle can be made ahead, as it has no first click.
    pub fn order_ahead(&mut self, setup: &Setup, settings: &Settings) {
        let is_ordered = self.ahead.as_ref().is_some_and(|ahead| ahead.suits(setup, settings));
        if self.wait.is_none() && !is_ordered {
            self.ahead = Some(self.place(setup, settings, Cell(0)));
        }
    }

    fn place(&mut self, setup: &Setup, settings: &Settings, start: Cell) -> Order {
        let request = settings.request(start, self.draw_seed());
        self.start(setup.clone(), request)
    }

    fn start(&self, setup: Setup, request: Request) -> Order {
        let book = Arc::clone(&setup.book);
        let home = Arc::clone(&book);
        let deal = self.jobs.start_portable_then(
            Lane::Click,
            move |_, progress| Ok((setup.deal(&request, progress)?, setup.book.far_numbering())),
            move |answer| {
                let (mut deal, numbering) = answer?;
                home.renumber(&mut deal.labels, numbering).map(|()| deal)
            },
        );
        Order { deal, book, request }
    }

    /// Ends the wait, if its deal has come.
    pub fn deliver(&mut self) -> Option<Delivery> {
        let deal = self.wait.as_mut()?.order.deal.take()?;
        let Wait { order, first_move, .. } = self.wait.take()?;
        Some(Delivery { request: order.request, deal, first_move })
    }
}
