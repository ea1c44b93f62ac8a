//! Loads campaigns, their levels and the daily puzzle, and saves the editor's levels.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::Services;
use crate::app::level_context::LevelContext;
use crate::app::setup::Setup;
use crate::base::problem::{Result, excerpt};
use crate::base::progress::Progress;
use crate::base::text;
use crate::logic::dealer::DealKind;
use crate::logic::rules::Board;
use crate::plugins::campaign::{Campaign, Daily, NewLevel, Original, Sketch};
use crate::plugins::library::{self, Library, PluginKind, PluginOrigin};
use crate::plugins::script::Rule;

/// A campaign with the board of each level, or the reason why it has none.
pub struct LevelMap {
    pub campaign: Arc<Campaign>,
    pub boards: Vec<Result<Board>>,
}

impl Services {
    pub fn campaign(&self, name: &str) -> Result<Arc<Campaign>> {
        let source = self.library.source(PluginKind::Campaign, name)?;
        let mut campaign = Campaign::parse(&source).map_err(|mut all| all.swap_remove(0))?;
        if self.library.named(PluginKind::Campaign, name).is_none() {
            campaign.id = source.file;
        }
        Ok(Arc::new(campaign))
    }

    /// The level of this name or number, or else the first that is not solved.
    pub fn level_in(&self, campaign: &str, level: Option<&str>) -> Result<LevelContext> {
        let campaign = self.campaign(campaign)?;
        let place = match level {
            Some(typed) => campaign.find(typed)?,
            None => {
                self.store.read_solved().unwrap_or_default().first_unsolved(&campaign).unwrap_or(0)
            }
        };
        Ok(LevelContext::Level(campaign, place))
    }

    pub fn level(&self, campaign: &Campaign, place: usize, progress: &Progress) -> Result<Setup> {
        let level = &campaign.levels[place];
        let rule = self.installed_rule(&level.rule);
        let setup = rule.and_then(|rule| Setup::fixed(rule, &level.board, 0, progress));
        setup.map_err(|problem| campaign.blame(place, problem))
    }

    pub fn setup_for(&self, level: &LevelContext, progress: &Progress) -> Result<Setup> {
        match level {
            LevelContext::Level(campaign, place) => self.level(campaign, *place, progress),
            LevelContext::Daily(daily) => daily_puzzle(*daily, progress),
            LevelContext::Trial(draft) => {
                Setup::sketched(&draft.sketch, self.installed_rule(&draft.sketch.rule)?, progress)
            }
        }
    }

    /// What a saved game was played for, if that is still there.
    pub fn level_at(&self, level_progress: &str) -> Option<LevelContext> {
        let Some((key, name)) = level_progress.split_once(' ') else {
            return Some(LevelContext::Daily(Daily(level_progress.parse().ok()?)));
        };
        let campaign = self.campaign(name).ok()?;
        let place = campaign.levels.iter().position(|level| level.key == key)?;
        Some(LevelContext::Level(campaign, place))
    }

    /// A level as its file has it now. It is known by its content, or else by its name or place.
    pub fn edited_level(&self, old: &Campaign, place: usize) -> Result<(Setup, LevelContext)> {
        let (campaign, level) = (self.campaign(&old.id)?, &old.levels[place]);
        let place = (0..campaign.levels.len()).max_by_key(|&other| {
            let candidate = &campaign.levels[other];
            (
                candidate.key == level.key,
                candidate.name == level.name,
                Reverse(other.abs_diff(place)),
            )
        });
        let place = place.expect("a campaign has levels");
        let setup = self.level(&campaign, place, Progress::unwatched())?;
        Ok((setup, LevelContext::Level(campaign, place)))
    }

    pub fn level_map(&self, name: &str) -> Result<LevelMap> {
        let (campaign, mut rules) = (self.campaign(name)?, HashMap::new());
        let boards = campaign.levels.iter().map(|level| {
            let rule =
                rules.entry(&*level.rule).or_insert_with(|| self.installed_rule(&level.rule));
            rule.clone()?.board(level.board.size, &level.board.exists)
        });
        Ok(LevelMap { boards: boards.collect(), campaign: Arc::clone(&campaign) })
    }

    /// Saves into the user's campaign of this name, or into a new one. Gives the level's place
    /// there, and what it says.
    pub fn save_level(&self, title: &str, mut level: NewLevel) -> Result<(Original, String)> {
        let rule = self.installed_rule(&level.sketch.rule)?;
        let Setup { book, deal, .. } = Setup::sketched(&level.sketch, rule, Progress::unwatched())?;
        let deal = deal.expect("a fixed board is dealt");
        level.sketch = Sketch::of(&level.sketch.rule, &book, &deal)?;
        let id = text::file_stem(&title.to_lowercase().replace(' ', "-"));
        let kind = PluginKind::Campaign;
        let (path, id) = match self.library.named(kind, title).or(self.library.named(kind, &id)) {
            Some((PluginOrigin::User, file)) => (file.path().to_owned(), file.id()),
            Some(_) => return Err(problem!("campaign-not-own", title = excerpt(title))),
            None => {
                library::check_name(title)?;
                (self.library.user_shelf(kind).join(format!("{id}.toml")), id)
            }
        };
        let (mut campaign, place) = self.store.save_level(&path, title, &level)?;
        campaign.id = id;
        let says = campaign.levels[place].says.clone();
        let mut saved = Original::of(&campaign, place);
        // A rule that was typed into the file must outlast the next Save too.
        saved.rule = level.sketch.rule.to_string();
        Ok((saved, says))
    }
}

/// Under the shipped rule, whatever the user has put in its place, so that everyone has the same.
fn daily_puzzle(daily: Daily, progress: &Progress) -> Result<Setup> {
    let rule = Rule::load(&Library::embedded().rule(&daily.rule().into())?)?;
    let level = &rule.levels(DealKind::Puzzle)[daily.level()];
    let book = Arc::new(rule.compile(level.size, level.mines)?);
    let setup = Setup { rule: Arc::new(rule), book, deal: None };
    Ok(Setup { deal: Some(Arc::new(setup.deal(&daily.request(), progress)?)), ..setup })
}
