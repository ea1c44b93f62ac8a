//! What a puzzle adds to the screen, and the name of the game in play.

use super::Play;
use super::level::linked_name;
use crate::app::context::Context;
use crate::app::level_context::LevelContext;
use crate::app::screens::board::BoardScreen;
use crate::app::setup::Setup;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::dealer::{self, Difficulty};
use crate::logic::solver::Grade;

/// The difficulty of a puzzle that was dealt without one being asked for.
#[derive(Default)]
pub struct Rating {
    difficulty: Difficulty,
    job: Pending<Difficulty>,
    was_asked_for: bool,
}

impl Play {
    /// Tells whether the difficulty has just been found.
    pub(super) fn rate_puzzle(&mut self, cx: &Context) -> bool {
        let (session, rating) = (self.runner.session(), &mut self.round.rating);
        let unrated = session
            .setup
            .deal
            .clone()
            .filter(|deal| session.is_puzzle() && deal.difficulty == Difficulty::Any);
        if let Some(deal) = unrated.filter(|_| session.level.is_none() && !rating.was_asked_for) {
            let book = session.setup.book.clone();
            rating.job = cx.jobs.start_portable(Lane::Answer, move |_, progress| {
                let depth = dealer::grade(&book, &deal, progress).and_then(|rating| rating.depth);
                let is_it = |difficulty: &Difficulty| difficulty.grade() == depth.map(Grade::of);
                Ok(Difficulty::ALL.into_iter().find(is_it).unwrap_or_default())
            });
            rating.was_asked_for = true;
        }
        rating.job.take().map(|found| rating.difficulty = found.unwrap_or_default()).is_some()
    }

    /// Also while the puzzle is still being dealt, so that the board does not jump when it comes.
    pub(super) fn is_at_puzzles(&self, cx: &Context) -> bool {
        let session = self.session();
        let will_be_one =
            session.setup.deal.is_none() && session.setup.deals_at_once(cx.settings());
        session.level.is_none() && (session.is_puzzle() || will_be_one)
    }

    /// Its difficulty, and the mistakes so far.
    pub(super) fn puzzle_caption(&self, cx: &Context) -> String {
        let session = self.session();
        let difficulty = match &session.setup.deal {
            Some(deal) if deal.difficulty == Difficulty::Any => self.round.rating.difficulty,
            Some(deal) => deal.difficulty,
            None => cx.settings().difficulty,
        };
        let figures = [
            ("difficulty", difficulty.name().into()),
            ("mistakes", session.score().mistakes.into()),
        ];
        cx.words().with("caption-puzzle", &figures)
    }

    /// In a few words, as in "Knight, 8×8".
    pub fn description(&self, cx: &Context) -> String {
        let (Setup { rule, book, .. }, words) = (&self.session().setup, cx.words());
        match &self.session().level {
            Some(LevelContext::Level(campaign, place)) => {
                words.level_name(&campaign.levels[*place].name)
            }
            Some(LevelContext::Daily(_)) => words.get("home-daily"),
            Some(LevelContext::Trial(_)) => words.get("caption-trial"),
            Some(LevelContext::Linked(level)) => linked_name(level, words),
            None => format!(
                "{}, {}×{}",
                words.name(&rule.name),
                book.size().width(),
                book.size().height()
            ),
        }
    }
}
