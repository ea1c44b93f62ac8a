//! The library and the store, as jobs use them. No other part of the app touches a file.

mod boards;
mod browsing;
mod campaigns;
mod dropped;
mod importing;
mod links;
mod page_mod;
mod remix;
mod saving;
mod statistics;
mod unfinished;

use std::sync::{Arc, Mutex};

use boards::load_rule;
pub use boards::{Choices, Start};
pub use browsing::{Animator, Folder, Opened};
pub use campaigns::LevelMap;
pub use dropped::Dropped;
pub use page_mod::LookNames;
pub use remix::{BoardSoFar, Remixed, remixed};
pub use saving::{Save, SaveNews};
pub use statistics::{Plots, Statistics};
pub use unfinished::UnfinishedGame;

use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::files;
use crate::engine::input::UsualKeys;
use crate::engine::lua::Source;
use crate::plugins::language::Words;
use crate::plugins::library::{Catalog, Library, PluginKind};
use crate::plugins::script::{Rule, RuleId, Theme};
use crate::plugins::skin::About;
use crate::store::{self, Change, Profile, Settings, Store};

pub type Jobs = crate::engine::jobs::Jobs<Services>;

#[derive(Clone)]
pub struct Services {
    pub library: Library,
    pub store: Store,
    /// By which a wrong name under `[keys]` is told from a right one.
    pub actions: &'static UsualKeys,
    /// The saves that have not been written, oldest first. Clones share them.
    backlog: Arc<Mutex<Vec<Save>>>,
}

impl Services {
    pub(super) fn with(library: Library, actions: &'static UsualKeys) -> Self {
        Self { store: Store::new(library.home()), library, actions, backlog: Arc::default() }
    }

    pub fn jobs(&self) -> Jobs {
        Jobs::new(self.clone())
    }

    pub fn settings(&self) -> (Settings, Vec<Problem>) {
        let (settings, mut problems) = self.store.load_settings();
        if settings.keys.faults(self.actions).next().is_some() {
            let path = self.store.settings_path();
            problems.extend(store::key_faults(&path, &settings.keys, self.actions));
            problems.sort_by_key(|problem| problem.line);
        }
        (settings, problems)
    }

    /// It is tried here first, so that a script that runs away does not hold up the window.
    pub fn theme(&self, name: String) -> Result<Source> {
        let source = self.library.source(PluginKind::Theme, &name);
        let tried = source.and_then(|source| Theme::load(&source).map(|_| source));
        self.blame(tried, Change::Theme(name))
    }

    /// A plugin that is not found is the fault of the setting that names it.
    pub fn blame<T>(&self, loaded: Result<T>, setting: Change) -> Result<T> {
        loaded.map_err(|problem| self.store.blame(&setting, problem))
    }

    /// An empty name is Pennant's own way.
    pub fn profile(&self, name: &str) -> Result<Profile> {
        if name.is_empty() {
            return Ok(Profile::default());
        }
        self.read_profile(&self.library.source(PluginKind::Profile, name)?)
    }

    pub fn read_profile(&self, source: &Source) -> Result<Profile> {
        let profile = Profile::parse(&source.text).and_then(|profile| {
            let faults = store::unknown_actions(&profile.keys, self.actions, &source.text);
            faults.into_iter().next().map_or(Ok(profile), Err)
        });
        profile.map_err(|problem| problem.in_file(&source.file))
    }

    pub fn rule(&self, id: &RuleId) -> Result<Arc<Rule>> {
        load_rule(&self.library.rule(id)?)
    }

    /// A stranger's code or level must not be able to name a path.
    pub fn installed_rule(&self, id: &RuleId) -> Result<Arc<Rule>> {
        let installed = self.library.ids(PluginKind::Rule);
        let is_missing = |name: &&str| !installed.iter().any(|known| known == name);
        let mut names = id.scripts().filter(is_missing).flat_map(RuleId::mixed_in);
        if let Some(missing) = names.find(is_missing) {
            return Err(problem!("rule-not-installed", missing = excerpt(missing)));
        }
        self.rule(id)
    }

    /// The library's catalog, with what it cannot know of profiles and languages.
    pub fn catalog(&self) -> Catalog {
        let mut catalog = self.library.catalog();
        let language = |id: &str| {
            let source = self.library.source(PluginKind::Language, id)?;
            Ok(About::new(&Words::translated(&source)?.own_name().unwrap_or(source.id), ""))
        };
        let profile =
            |id: &str| self.profile(id).map(|profile| About::new(&profile.name, &profile.help));
        for listing in &mut catalog.listings {
            let about = match listing.kind {
                PluginKind::Profile => profile(&listing.id),
                PluginKind::Language => language(&listing.id),
                _ => continue,
            };
            match about {
                Ok(about) => listing.about = about,
                Err(problem) => listing.problem = Some(problem),
            }
        }
        catalog
    }

    /// For `de-AT` that is `de-at.ftl` if there is one, and else `de.ftl`.
    pub fn language(&self, code: &str, is_chosen: bool) -> Result<Option<Source>> {
        let tag = code.to_lowercase().replace('_', "-");
        let installed = self.library.ids(PluginKind::Language);
        let mut candidates =
            std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0));
        let found = candidates.find(|&candidate| installed.iter().any(|id| id == candidate));
        let name = found.or(is_chosen.then_some(code));
        name.map(|name| self.library.source(PluginKind::Language, name)).transpose()
    }

    /// Shows the folder of one kind of plugin, or all of the user's, in the file manager.
    pub fn open_folder(&self, kind: Option<PluginKind>) -> Result<()> {
        let home = self.library.home();
        let folder = kind.map_or(home.to_owned(), |kind| self.library.user_shelf(kind));
        // The player is told to put zips in `mods`, so it should be there to see.
        let innermost = if kind.is_some() { folder.clone() } else { home.join("mods") };
        files::show_folder(&folder, &innermost)
    }
}
