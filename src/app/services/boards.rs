//! Makes the boards that the player asks for.

use std::sync::Arc;

use super::Services;
use super::campaigns::undealt_daily;
use super::unfinished::UnfinishedGame;
use crate::app::level_context::LevelContext;
use crate::app::setup::Setup;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::base::rng::fresh_seed;
use crate::engine::lua::Source;
use crate::logic::dealer::FixedBoard;
use crate::plugins::script::{Rule, RuleId};
use crate::store::{Change, Profile, Settings};

/// What is in force when a board is asked for.
pub struct Choices {
    pub settings: Settings,
    pub profile: Profile,
    pub rule: Arc<Rule>,
}

/// The game to go on with. Each way to one also gives notices of the saves that it found damaged.
pub enum Start {
    /// The board for the games from now on, with the changes of settings that chose it.
    New {
        setup: Setup,
        profile: Box<Profile>,
        changes: Vec<Change>,
        /// A puzzle of that kind that was put away.
        unfinished: Option<UnfinishedGame>,
    },
    Known(Setup, Option<LevelContext>),
    Resumed(UnfinishedGame),
    /// The board for the games from now on, under a rule that is not installed. If it is dealt, the
    /// first game is played on that deal.
    Guest(Setup, Option<LevelContext>),
}

/// It is refused if it holds a setting that no rule may.
pub(super) fn load_rule(sources: &[Source]) -> Result<Arc<Rule>> {
    let rule = Rule::load(sources)?;
    Change::of_rule(&rule).map(|_| Arc::new(rule))
}

impl Services {
    /// A board from a file, a code or an ID. A code brings its own rule's name; the others use `current`.
    pub fn known_board(
        &self,
        board: FixedBoard,
        current: Arc<Rule>,
        seed: u64,
        progress: &Progress,
    ) -> Result<Setup> {
        let rule = match board.rule().map(RuleId::from).filter(|id| *id != current.id) {
            Some(id) => self.installed_rule(&id)?,
            None => current,
        };
        Setup::fixed(rule, &board, seed, progress)
    }

    /// Nothing, if the rule's text is as it was.
    pub fn edited_rule(&self, choices: &Choices, progress: &Progress) -> Result<Option<Setup>> {
        let id = &choices.settings.rule;
        let rule = self.blame(self.rule(id), Change::Rule(id.clone()))?;
        (rule != choices.rule)
            .then(|| Setup::fresh(rule, &choices.profile, &choices.settings, progress))
            .transpose()
    }

    pub fn start_like(
        &self,
        mut choices: Choices,
        name: String,
        progress: &Progress,
    ) -> Result<(Start, Vec<Problem>)> {
        choices.profile = self.profile(&name)?;
        let settings = match name.as_str() {
            "" if choices.settings.like.is_empty() => choices.settings.clone(),
            "" => Profile::undone(&choices.settings, self.store.own_settings()),
            _ => choices.profile.applied_to(&choices.settings, &name),
        };
        let mut changes = settings.changes_since(&choices.settings);
        changes.push(Change::Like(name));
        self.start_new(choices, changes, progress)
    }

    pub fn start_new(
        &self,
        choices: Choices,
        mut changes: Vec<Change>,
        progress: &Progress,
    ) -> Result<(Start, Vec<Problem>)> {
        let Choices { mut settings, profile, rule } = choices;
        settings.apply(changes.clone());
        let setup = if changes.iter().any(|change| matches!(change, Change::Rule(_))) {
            Setup::suiting(self.rule(&settings.rule)?, &profile, &mut settings, progress)?
        } else {
            Setup::fresh(rule, &profile, &settings, progress)?
        };
        let (mut unfinished, mut notices) = (None, Vec::new());
        if setup.deals_at_once(&settings) && !setup.rule.is_guest() {
            let suits = |_: &_, saved: &Setup| saved.is_puzzle_like(&setup, &settings);
            let found =
                self.saved_game(&setup.kind(), |saved| saved.level_progress.is_none(), suits);
            (unfinished, notices) = self.playable(found, progress);
        }
        changes.push(Change::Level(settings.level));
        Ok((Start::New { setup, profile: Box::new(profile), changes, unfinished }, notices))
    }

    /// `text` is a board in any form that `FixedBoard` reads.
    pub fn pasted_board(&self, text: &str, rule: Arc<Rule>, progress: &Progress) -> Result<Setup> {
        self.known_board(FixedBoard::parse(text)?, rule, fresh_seed(), progress)
    }

    pub fn start_known(&self, setup: Setup, progress: &Progress) -> (Start, Vec<Problem>) {
        let (saved, notices) = self.playable(self.saved_puzzle(&setup), progress);
        (saved.map_or(Start::Known(setup, None), Start::Resumed), notices)
    }

    /// The daily puzzle comes without its deal, which is a job of its own.
    pub fn start_level(
        &self,
        level: LevelContext,
        progress: &Progress,
    ) -> Result<(Start, Vec<Problem>)> {
        let (saved, notices) = self.playable(self.saved_level(&level), progress);
        let fresh = || {
            let setup = match level {
                LevelContext::Daily(daily) => undealt_daily(daily, progress),
                _ => self.setup_for(&level, progress),
            };
            setup.map(|setup| Start::Known(setup, Some(level)))
        };
        Ok((saved.map(Start::Resumed).map_or_else(fresh, Ok)?, notices))
    }
}
