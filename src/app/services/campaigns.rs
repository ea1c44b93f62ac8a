//! Loads campaigns, their levels and the daily puzzle, and saves the editor's levels.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::Services;
use crate::app::level_context::LevelContext;
use crate::app::setup::Setup;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::progress::Progress;
use crate::base::text;
use crate::engine::files::Entry;
use crate::engine::lua::Source;
use crate::logic::dealer::DealKind;
use crate::plugins::campaign::{Campaign, Daily, NewLevel, Original, Rearrangement, Sketch};
use crate::plugins::library::{self, Library, PluginKind, PluginOrigin};
use crate::plugins::script::{Rule, Theme};

/// A campaign, with the reason why each level cannot be played, if there is one.
pub struct LevelMap {
    pub campaign: Arc<Campaign>,
    pub problems: Vec<Option<Problem>>,
}

impl Services {
    pub fn campaign(&self, name: &str) -> Result<Arc<Campaign>> {
        let entry = self.library.find(PluginKind::Campaign, name)?;
        let mut campaign = library::read_campaign(&entry).map_err(|mut all| all.swap_remove(0))?;
        if self.library.named(PluginKind::Campaign, name).is_none() {
            campaign.id = entry.path().display().to_string();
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
            // Only its link has its board.
            LevelContext::Linked(_) => Err(problem!("link-altered")),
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
        Ok(self.map_of(self.campaign(name)?))
    }

    /// The user's campaign that comes so many `steps` after this one, with whether they have others.
    /// Broken ones are passed over, unless all are broken.
    pub fn own_level_map(&self, id: &str, steps: usize) -> Result<Option<(LevelMap, bool)>> {
        let mut ids = self.library.ids(PluginKind::Campaign);
        ids.retain(|id| self.own_campaign_file(id).is_ok());
        let first = ids.iter().position(|other| other == id).map_or(0, |place| place + steps);
        let in_turn = ids.iter().cycle().skip(first).take(ids.len());
        let mut fault = None;
        for id in in_turn {
            match self.level_map(id) {
                Ok(map) => return Ok(Some((map, ids.len() > 1))),
                Err(problem) => fault = fault.or(Some(problem)),
            }
        }
        fault.map_or(Ok(None), Err)
    }

    fn map_of(&self, campaign: Arc<Campaign>) -> LevelMap {
        let mut rules = HashMap::new();
        let boards = campaign.levels.iter().map(|level| {
            let rule =
                rules.entry(&*level.rule).or_insert_with(|| self.installed_rule(&level.rule));
            rule.clone()?.board(level.board.size, &level.board.exists)
        });
        LevelMap { problems: boards.map(Result::err).collect(), campaign: Arc::clone(&campaign) }
    }

    /// Moves or deletes a level of one of the user's campaigns. Also gives the place that is left for it.
    pub fn rearrange(
        &self,
        old: &Campaign,
        place: usize,
        change: Rearrangement,
    ) -> Result<(LevelMap, usize)> {
        let (new, new_place) = old.rearranged(place, change)?;
        if change == Rearrangement::Delete {
            self.store.keep_deleted_level(old, place)?;
        }
        Ok((self.replace_campaign(old, new)?, new_place))
    }

    pub fn replace_campaign(&self, old: &Campaign, new: Campaign) -> Result<LevelMap> {
        let saved = self.store.replace_campaign(&self.own_campaign_file(&old.id)?, old, new)?;
        Ok(self.map_of(Arc::new(saved)))
    }

    fn own_campaign_file(&self, id: &str) -> Result<PathBuf> {
        match self.library.named(PluginKind::Campaign, id) {
            Some((PluginOrigin::User, file)) if is_editable(&file) => Ok(file.path().to_owned()),
            _ => Err(problem!("campaign-not-own", title = excerpt(id))),
        }
    }

    /// The theme that a campaign names, which has been tried.
    pub fn theme_of(&self, campaign: &Campaign) -> Result<Option<Source>> {
        let Some(name) = &campaign.theme else { return Ok(None) };
        // A campaign may come from anyone, so its word is never taken for a path.
        let source = match self.library.named(PluginKind::Theme, name) {
            Some(_) => self.library.source(PluginKind::Theme, name),
            None => Err(problem!("campaign-theme", name = excerpt(name))),
        };
        let tried = source.and_then(|source| Theme::load(&source).map(|_| Some(source)));
        tried.map_err(|problem| campaign.blame_file(problem))
    }

    /// Saves into the user's campaign of this name, or into a new one. Gives the level's place
    /// there, and what it says.
    pub fn save_level(&self, title: &str, mut level: NewLevel) -> Result<(Original, String)> {
        let rule = self.installed_rule(&level.sketch.rule)?;
        let Setup { book, deal, .. } = Setup::sketched(&level.sketch, rule, Progress::unwatched())?;
        let deal = deal.expect("a fixed board is dealt");
        let drawn = level.sketch;
        level.sketch = Sketch::of(&drawn.rule, &book, &deal)?;
        let id = text::file_stem(&title.to_lowercase().replace(' ', "-"));
        let kind = PluginKind::Campaign;
        let (path, id) = match self.library.named(kind, title).or(self.library.named(kind, &id)) {
            Some((PluginOrigin::User, file)) if is_editable(&file) => {
                (file.path().to_owned(), file.id())
            }
            Some(_) => return Err(problem!("campaign-not-own", title = excerpt(title))),
            None => {
                library::check_name(title)?;
                (self.library.user_shelf(kind).join(format!("{id}.toml")), id)
            }
        };
        let (mut campaign, place) = self.store.save_level(&path, title, &level)?;
        campaign.id = id;
        let says = campaign.levels[place].says.clone();
        let mut saved = Original::of(&campaign, place).drawn_as(&drawn);
        // A rule that was typed into the file must outlast the next Save too.
        saved.rule = level.sketch.rule.to_string();
        Ok((saved, says))
    }
}

/// The editor writes no file of another game.
fn is_editable(campaign: &Entry) -> bool {
    !campaign.is_folder() && !Campaign::is_level_file(campaign)
}

fn daily_puzzle(daily: Daily, progress: &Progress) -> Result<Setup> {
    let setup = undealt_daily(daily, progress)?;
    Ok(Setup { deal: Some(Arc::new(setup.deal(&daily.request(), progress)?)), ..setup })
}

/// Under the shipped rule, whatever the user has put in its place, so that everyone has the same.
pub(super) fn undealt_daily(daily: Daily, progress: &Progress) -> Result<Setup> {
    let rule = Rule::load(&Library::embedded().rule(&daily.rule().into())?)?;
    let level = &rule.levels(DealKind::Puzzle)[daily.level()];
    let book = Arc::new(rule.compile_watched(level.size, level.mines, progress)?);
    Ok(Setup::new(Arc::new(rule), book, None))
}
