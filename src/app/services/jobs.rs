//! Carries out the app's jobs against the library and the store.

use std::collections::VecDeque;
use std::iter::once;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use super::browsing;
use super::importing;
use super::saving::Backlog;
use crate::app::{
    Answer, App, Choices, Effect, Event, Example, Job, Ledger, Order, Plugin, Prepared, Setup,
    Subject,
};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::progress::Progress;
use crate::base::rng::fresh_seed;
use crate::logic::dealer::{DealKind, FixedBoard};
use crate::logic::solver::Plan;
use crate::plugins::language::Words;
use crate::plugins::library::{Catalog, Library, PluginKind};
use crate::plugins::script::{Rule, RuleId, Source, Theme};
use crate::plugins::skin::About;
use crate::plugins::skin::import::Import;
use crate::store::replay::review;
use crate::store::{Change, Profile, Store};

#[derive(Clone)]
pub struct Services {
    pub library: Library,
    pub store: Store,
    backlog: Backlog,
}

impl Services {
    pub fn new(library: Library) -> Self {
        Self { store: Store::new(library.home()), library, backlog: Backlog::default() }
    }

    /// Does a job on the calling thread, and gives what the app should hear of it.
    pub fn run(&self, job: Job) -> Vec<Event> {
        guarded(|| Ok(self.answer(job))).unwrap_or_else(|problem| vec![Event::Failed(problem)])
    }

    fn answer(&self, job: Job) -> Vec<Event> {
        let library = &self.library;
        let event = match job {
            Job::LoadTheme(name) => {
                // It is tried here first, so that a script that runs away does not hold up the window.
                let source = library.source(PluginKind::Theme, &name);
                let tried = source.and_then(|source| Theme::load(&source).map(|_| source));
                Event::Loaded(Plugin::Theme(self.blame(tried, Change::Theme(name))))
            }
            Job::LoadSet(name) => {
                Event::Loaded(Plugin::Set(self.blame(library.set(&name), Change::Graphics(name))))
            }
            Job::LoadPack(name, music) => {
                let pack = library.pack(&name, music.as_ref());
                Event::Loaded(Plugin::Pack(self.blame(pack, Change::Sounds(name))))
            }
            Job::LoadProfile(name) => Event::Loaded(Plugin::Profile(self.profile(&name))),
            Job::LoadLanguage { code, is_chosen } => {
                let source = self.language(&code, is_chosen);
                Event::Loaded(Plugin::Language(self.blame(source, Change::Language(code))))
            }
            Job::ReloadRule(ticket, choices) => {
                Event::RuleReloaded(ticket, self.edited_rule(&choices))
            }
            Job::OpenImport(set) => {
                Event::ImportOpened(library.find_set(&set).and_then(|set| Import::open(&set)))
            }
            Job::SaveImport(set, choices) => {
                Event::ImportSaved(importing::save(library, &set, &choices))
            }
            Job::ReloadLevel(ticket, campaign, place) => {
                Event::LevelReloaded(ticket, self.edited_level(&campaign, place))
            }
            // The editor asks for no more until it has its answer.
            Job::Edit(ticket, sketch, task) => {
                let answer =
                    guarded(|| task.answer(&sketch, self.installed_rule(&sketch.rule)?, &ticket));
                Event::Edited(
                    ticket,
                    sketch,
                    answer.unwrap_or_else(|problem| Answer::Failed(task, problem)),
                )
            }
            // Input waits for these three, so they must answer even after a panic.
            Job::LoadCatalog => {
                let failed = |problem| Catalog { listings: Vec::new(), broken_mods: vec![problem] };
                Event::Loaded(Plugin::Catalog(
                    guarded(|| Ok(self.catalog())).unwrap_or_else(failed),
                ))
            }
            Job::Prepare(ticket, choices, order) => {
                let mut notices = Vec::new();
                let prepared = guarded(|| self.prepare(*choices, order, &ticket, &mut notices));
                let prepared = Event::Prepared(ticket, prepared.map(Box::new));
                return once(prepared).chain(notices.into_iter().map(Event::Failed)).collect();
            }
            Job::Deal(ticket, setup, request) => {
                Event::Dealt(ticket.clone(), guarded(|| setup.deal(&request, &ticket)))
            }
            Job::Judge(ticket, setup, attempt) => {
                Event::Judged(ticket, guarded(|| setup.judge(&attempt)))
            }
            Job::Plan(ticket, book, position) => {
                let plan = Plan::of(&book, &position, &ticket);
                return vec![Event::Planned(ticket, plan)];
            }
            Job::Study(ticket, setup, question) => {
                let finding = question.answer(&setup, &ticket);
                return Vec::from_iter(finding.map(|finding| Event::Found(ticket, finding)));
            }
            Job::Restore(ticket, saved) => {
                let restored = self.restored(*saved, &ticket).map(Box::new);
                Event::Restored(ticket, restored)
            }
            Job::Illustrate(ticket, _) if ticket.is_cancelled() => return Vec::new(),
            Job::Illustrate(ticket, subject) => {
                let rule = match subject {
                    Subject::InForce(rule) => Some(rule),
                    Subject::Installed(id) => self.rule(&id).ok(),
                };
                let example = rule.and_then(|rule| Example::of(rule, &ticket));
                Event::Illustrated(ticket, example)
            }
            Job::Review(ticket, setup, timeline) => {
                Event::Reviewed(ticket.clone(), review(setup.game_after(&[]), &timeline, &ticket))
            }
            Job::PlotHistory => return self.plot_history(),
            Job::Audition(name) => {
                return Vec::from_iter(library.audition(&name).map(Event::Audition));
            }
            Job::OpenFolder(kind) => {
                return Vec::from_iter(self.open_folder(kind).err().map(Event::Failed));
            }
            Job::Save(save) => return self.backlog.save(save, &self.store),
        };
        vec![event]
    }

    /// A plugin that is not found is the fault of the setting that names it.
    fn blame<T>(&self, loaded: Result<T>, setting: Change) -> Result<T> {
        loaded.map_err(|problem| self.store.blame(&setting, problem))
    }

    /// An empty name is Pennant's own way.
    pub fn profile(&self, name: &str) -> Result<Profile> {
        if name.is_empty() {
            return Ok(Profile::default());
        }
        Self::read_profile(&self.library.source(PluginKind::Profile, name)?)
    }

    pub fn read_profile(source: &Source) -> Result<Profile> {
        Profile::parse(&source.text).map_err(|problem| problem.in_file(&source.file))
    }

    pub fn rule(&self, id: &RuleId) -> Result<Arc<Rule>> {
        Rule::load(&self.library.rule(id)?).map(Arc::new)
    }

    /// A stranger's code or level must not be able to name a path.
    pub(super) fn installed_rule(&self, id: &RuleId) -> Result<Arc<Rule>> {
        let installed = self.library.ids(PluginKind::Rule);
        let is_missing = |name: &&str| !installed.iter().any(|known| known == name);
        let mut names = id.scripts().filter(is_missing).flat_map(RuleId::mixed_in);
        if let Some(missing) = names.find(is_missing) {
            let cause =
                format!("this board needs the rule `{}`, which is not installed", excerpt(missing));
            return Err(Problem::new(cause)
                .remedy("put its script in `scripts/rules` in your Pennant folder"));
        }
        self.rule(id)
    }

    /// A board from a file, a code or an ID. A code brings its own rule's name; the others use `current`.
    pub fn known_board(&self, board: FixedBoard, current: Arc<Rule>, seed: u64) -> Result<Setup> {
        let rule = match board.rule().map(RuleId::from).filter(|id| *id != current.id) {
            Some(id) => self.installed_rule(&id)?,
            None => current,
        };
        Setup::fixed(rule, &board, seed)
    }

    /// The library's catalog, with what it cannot know of profiles and languages.
    pub fn catalog(&self) -> Catalog {
        let mut catalog = self.library.catalog();
        for listing in &mut catalog.listings {
            let about = match listing.kind {
                PluginKind::Profile => self
                    .profile(&listing.id)
                    .map(|profile| About::new(&profile.name, &profile.help)),
                PluginKind::Language => {
                    self.library.source(PluginKind::Language, &listing.id).and_then(|source| {
                        let words = Words::translated(&source)?;
                        Ok(About::new(&words.own_name().unwrap_or(source.id), ""))
                    })
                }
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
        let mut candidates = [tag.as_str(), tag.split('-').next().unwrap_or_default()].into_iter();
        let found = candidates.find(|&candidate| installed.iter().any(|id| id == candidate));
        found
            .or(is_chosen.then_some(code))
            .map(|name| self.library.source(PluginKind::Language, name))
            .transpose()
    }

    fn edited_rule(&self, choices: &Choices) -> Result<Option<Setup>> {
        let id = &choices.settings.rule;
        let rule = self.blame(self.rule(id), Change::Rule(id.clone()))?;
        (rule != choices.rule)
            .then(|| Setup::fresh(rule, &choices.profile, &choices.settings))
            .transpose()
    }

    /// `notices` tell of saves that were found damaged on the way.
    fn prepare(
        &self,
        mut choices: Choices,
        order: Order,
        progress: &Progress,
        notices: &mut Vec<Problem>,
    ) -> Result<Prepared> {
        let mut begin = |occasion| {
            Ok(match self.playable(self.saved_level(&occasion), progress, notices) {
                Some(saved) => Prepared::Resumed(saved),
                None => Prepared::LevelContext(self.setup_for(&occasion, progress)?, occasion),
            })
        };
        let replay = |record| Ok(Prepared::Replay(Setup::recorded(&record)?, record));
        match order {
            Order::Board(changes) => self.board(choices, changes, progress, notices),
            Order::Like(name) => {
                choices.profile = self.profile(&name)?;
                let settings = match name.as_str() {
                    "" if choices.settings.like.is_empty() => choices.settings.clone(),
                    "" => Profile::undone(&choices.settings, self.store.own_settings()),
                    _ => choices.profile.applied_to(&choices.settings, &name),
                };
                let mut changes = settings.changes_since(&choices.settings);
                changes.push(Change::Like(name));
                self.board(choices, changes, progress, notices)
            }
            Order::Pasted(text) => {
                let setup =
                    self.known_board(FixedBoard::parse(&text)?, choices.rule, fresh_seed())?;
                let saved = self.playable(self.saved_puzzle(&setup), progress, notices);
                Ok(Prepared::Known(setup, saved))
            }
            Order::LevelContext(occasion) => begin(occasion),
            Order::Campaign(name) => begin(self.level_in(&name, None)?),
            Order::Map(name) => self.level_map(&name).map(Prepared::Map),
            Order::Editor => self.last_draft(&choices.rule),
            Order::SaveLevel(campaign, level) => self.save_level(&campaign, *level),
            Order::Replay(record) => replay(record),
            Order::Unfinished if !self.store.unfinished_path().is_dir() => {
                Err(Problem::new("no game is unfinished"))
            }
            Order::Unfinished => browsing::open(&self.store.unfinished_path(), &self.store),
            Order::Open(path) if self.store.holds_game(&path) => {
                self.restored(self.saved_game_at(&path)?, progress).map(Prepared::Resumed)
            }
            Order::Open(path) => browsing::open(&path, &self.store),
            Order::BestReplay(name) => replay(self.store.best_replay(&name)?),
        }
    }

    fn board(
        &self,
        choices: Choices,
        mut changes: Vec<Change>,
        progress: &Progress,
        notices: &mut Vec<Problem>,
    ) -> Result<Prepared> {
        let Choices { mut settings, profile, rule } = choices;
        settings.apply(changes.clone());
        let setup = if changes.iter().any(|change| matches!(change, Change::Rule(_))) {
            Setup::suiting(self.rule(&settings.rule)?, &profile, &mut settings)?
        } else {
            Setup::fresh(rule, &profile, &settings)?
        };
        let mut unfinished = None;
        if settings.deal == DealKind::Puzzle {
            let suits = |_: &_, saved: &Setup| saved.is_puzzle_like(&setup, &settings);
            let found = self.saved_game(&setup.kind(), |record| record.bookmark.is_none(), suits);
            unfinished = self.playable(found, progress, notices);
        }
        changes.push(Change::Level(settings.level));
        Ok(Prepared::Board { setup, profile, changes, unfinished })
    }

    fn plot_history(&self) -> Vec<Event> {
        let mut ledger = Ledger::default();
        let read = self.store.read_history(|game| {
            ledger.add(&game);
            Ok(())
        });
        let problem = read.unwrap_or_else(Some).map(Event::Failed);
        [Event::Statistics(ledger.plotted())].into_iter().chain(problem).collect()
    }

    fn open_folder(&self, kind: Option<PluginKind>) -> Result<()> {
        let home = self.library.home();
        let folder = kind.map_or(home.to_owned(), |kind| self.library.user_shelf(kind));
        // The player is told to put zips in `mods`, so it should be there to see.
        let made = std::fs::create_dir_all(if kind.is_some() {
            folder.clone()
        } else {
            home.join("mods")
        });
        let opened = made.and_then(|()| open::that_detached(&folder));
        opened.map_err(|error| {
            Problem::new(format!("cannot be opened: {error}"))
                .remedy("open it in a file manager")
                .in_file(&folder)
        })
    }
}

/// Does the `wanted` jobs, and those they lead to, on this thread. Gives back every other effect.
pub fn settle(
    app: &mut App,
    services: &Services,
    effects: Vec<Effect>,
    now: Duration,
    wanted: impl Fn(&Job) -> bool,
) -> Vec<Effect> {
    let (mut waiting, mut rest) = (VecDeque::from(effects), Vec::new());
    while let Some(effect) = waiting.pop_front() {
        match effect {
            Effect::Work(job) if wanted(&job) => {
                waiting
                    .extend(services.run(job).into_iter().flat_map(|event| app.update(event, now)));
            }
            other => rest.push(other),
        }
    }
    rest
}

/// Turns a panic into a problem, so that the game goes on and the player hears of it.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(Problem::new("a fault in Pennant stopped this")
            .remedy("your game is unharmed; please report it"))
    })
}
