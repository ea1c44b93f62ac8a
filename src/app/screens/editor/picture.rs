//! A sketch as the editor shows it, and the jobs that keep that and its verdict up to date.

use std::convert::identity;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::runner::Session;
use crate::app::services::{Jobs, Services};
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::dealer::{self, Deal, Fairness};
use crate::logic::grid::Cell;
use crate::logic::rules::{Board, LabelId, Rulebook};
use crate::plugins::campaign::Sketch;
use crate::plugins::script::Rule;
use crate::store::Standing;

/// A sketch with its labels, whether it is lawful or not.
pub struct Picture {
    pub sketch: Sketch,
    pub rule: Arc<Rule>,
    /// The board without the sketch's holes.
    pub ground: Board,
    pub book: Arc<Rulebook>,
    pub deal: Deal,
    /// The cells that are open from the start, in reading order.
    pub open: Vec<Cell>,
    /// For each cell, the labels that it may show, unless the rule leaves no choice.
    pub choices: Vec<Vec<LabelId>>,
    /// Whether a cell or a total can show one of several labels.
    pub has_choices: bool,
}

impl Picture {
    pub fn of(sketch: Sketch, services: &Services, progress: &Progress) -> Result<Self> {
        let rule = services.installed_rule(&sketch.rule)?;
        let (ground, board) = (sketch.ground(&rule)?, sketch.board_under(&rule)?);
        let book = rule.compile_loosely(&board, progress)?;
        let deal = board.deal(&book, 0)?;
        let open = deal.opened_by_givens(&book);
        let mut choices = vec![Vec::new(); sketch.size().area()];
        for cell in book.cells_with_clues(&deal.mines).filter(|_| book.has_choices()) {
            choices[cell] = book.labels_for(cell, &deal.mines).into_owned();
        }
        let has_choices = book.lets_a_cell_choose()
            || choices.iter().any(|labels| labels.len() > 1)
            || book.totals.all.iter().any(|total| total.labels_for(&deal.mines).len() > 1);
        Ok(Self { sketch, rule, ground, book: Arc::new(book), deal, open, choices, has_choices })
    }

    /// Its deal as a game in which every cell shows.
    fn revealed(&self) -> Session {
        let (shown_mines, givens) =
            self.book.board.cells().partition(|&cell| self.deal.mines[cell]);
        let deal = Some(Arc::new(Deal { start: None, givens, shown_mines, ..self.deal.clone() }));
        let setup = Setup::new(Arc::clone(&self.rule), Arc::clone(&self.book), deal);
        Session::new(setup, &[], Standing::Assisted)
    }
}

/// Starts a job about a sketch as a level, which fails if the sketch breaks a law.
pub fn study<T: Serialize + DeserializeOwned + Send + 'static, U: Send + 'static>(
    sketch: &Sketch,
    jobs: &Jobs,
    work: impl FnOnce(&Rule, &Rulebook, &Deal, &Progress) -> Result<T> + Clone + Send + 'static,
    finish: impl FnOnce(T) -> U + Send + 'static,
) -> Pending<U> {
    let sketch = sketch.clone();
    let work = move |services: &Services, progress: &Progress| {
        let Setup { rule, book, deal, .. } =
            Setup::sketched(&sketch, services.installed_rule(&sketch.rule)?, progress)?;
        work(&rule, &book, &deal.expect("a fixed board is dealt"), progress)
    };
    jobs.start_portable_then(Lane::Answer, work, |answer| answer.map(finish))
}

/// It has one job of each kind at a time, so that a quick stroke does not pile them up.
pub struct Preview {
    picture: Picture,
    revealed: Session,
    is_stale: bool,
    next_picture: Pending<Picture>,
    /// The sketch of the verdict, or of the job that will give it.
    judged: Option<Sketch>,
    /// A problem, if the sketch breaks a law or has a number of mines that the rule does not allow.
    verdict: Option<Result<Fairness>>,
    next_verdict: Pending<Fairness>,
}

impl Preview {
    pub fn new(picture: Picture) -> Self {
        Self {
            revealed: picture.revealed(),
            picture,
            is_stale: false,
            next_picture: Pending::default(),
            judged: None,
            verdict: None,
            next_verdict: Pending::default(),
        }
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn revealed(&self) -> &Session {
        &self.revealed
    }

    /// Nothing, while this sketch is being judged.
    pub fn verdict(&self, sketch: &Sketch) -> Option<&Result<Fairness>> {
        self.verdict.as_ref().filter(|_| self.judged.as_ref() == Some(sketch))
    }

    /// The rule's text may have changed.
    pub fn look_again(&mut self) {
        (self.is_stale, self.judged) = (true, None);
        self.next_picture.cancel();
        self.next_verdict.cancel();
    }

    /// Tells whether an answer has come. Fails if the rule cannot even show the sketch.
    pub fn advance(&mut self, sketch: &Sketch, jobs: &Jobs) -> Result<bool> {
        if let Some(picture) = self.next_picture.take() {
            self.picture = picture?;
            self.revealed = self.picture.revealed();
            return Ok(true);
        } else if let Some(verdict) = self.next_verdict.take() {
            self.verdict = Some(verdict);
            return Ok(true);
        }
        if !self.next_picture.is_awaited()
            && (std::mem::take(&mut self.is_stale) || self.picture.sketch != *sketch)
        {
            let sketch = sketch.clone();
            self.next_picture = jobs
                .start(Lane::Answer, |services, progress| Picture::of(sketch, services, progress));
        }
        if !self.next_verdict.is_awaited() && self.judged.as_ref() != Some(sketch) {
            (self.judged, self.verdict) = (Some(sketch.clone()), None);
            self.next_verdict = study(
                sketch,
                jobs,
                |_, book, deal, progress| Ok(dealer::fairness(book, deal, progress)),
                identity,
            );
        }
        Ok(false)
    }
}
