//! A rule compiled for a board: all that a game needs, as data that can cross threads.

use std::sync::Arc;

use crate::dealer::{self, Deal, FixedBoard, Progress, Request};
use crate::game::{Game, Move};
use crate::problem::Result;
use crate::rules::Rulebook;
use crate::script::Rule;
use crate::store::{Profile, Record, Settings};

#[derive(Clone, Debug)]
pub struct Setup {
    pub rule: Arc<Rule>,
    pub book: Arc<Rulebook>,
    /// Only a known board has one before the first click.
    pub deal: Option<Arc<Deal>>,
}

impl Setup {
    /// For the board that the settings ask for.
    pub fn fresh(rule: Arc<Rule>, profile: &Profile, settings: &Settings) -> Result<Self> {
        let (size, mines) = profile.board(&rule, settings)?;
        Ok(Self { book: Arc::new(rule.compile(size, mines)?), rule, deal: None })
    }

    /// For a rule that has just been chosen. If the board in the settings does not suit it, they
    /// change to the first level that does.
    pub fn suiting(rule: Arc<Rule>, profile: &Profile, settings: &mut Settings) -> Result<Self> {
        Self::fresh(Arc::clone(&rule), profile, settings).or_else(|problem| {
            let refused = profile.board(&rule, settings)?;
            let mut others =
                profile.levels(&rule).iter().filter(|level| (level.size, level.mines) != refused);
            let suited =
                others.find_map(|level| Some((level, rule.compile(level.size, level.mines).ok()?)));
            let (level, book) = suited.ok_or(problem)?;
            settings.level = level.name.clone();
            Ok(Self { book: Arc::new(book), rule: Arc::clone(&rule), deal: None })
        })
    }

    pub fn fixed(rule: Arc<Rule>, board: &FixedBoard, seed: u64) -> Result<Self> {
        let book = rule.compile_on(board.size, board.mine_count(), &board.exists)?;
        let deal = board.deal(&book, seed)?;
        dealer::check_layout(&book, &rule.live(&book)?, &deal.mines)?;
        Ok(Self { rule, book: Arc::new(book), deal: Some(Arc::new(deal)) })
    }

    /// Under the rule's text as it was when the game began.
    pub fn recorded(record: &Record) -> Result<Self> {
        let rule = Rule::load(&record.sources)?;
        Self::fixed(Arc::new(rule), &FixedBoard::parse(&record.code)?, 0)
    }

    pub fn deal(&self, request: &Request, progress: &Progress) -> Result<Deal> {
        dealer::deal(&self.book, &self.rule.live(&self.book)?, request, progress)
    }

    /// The game after some moves. If the rule's hooks cannot start, its news says why.
    pub fn game_after(&self, moves: &[Move]) -> Game {
        let (hooks, failure) =
            self.rule.hooks().map_or_else(|problem| (None, Some(problem)), |hooks| (hooks, None));
        let mut game = Game::new(Arc::clone(&self.book), hooks);
        failure.into_iter().for_each(|problem| game.stop_hooks(problem));
        if let Some(deal) = &self.deal {
            game.set_deal(Arc::clone(deal));
        }
        moves.iter().for_each(|&next| game.play(next));
        game
    }
}
