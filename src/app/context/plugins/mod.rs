//! The plugins in use, swapped in as they load. A broken one leaves the last good one in place.

mod looks;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use looks::Looks;

use crate::app::services::Jobs;
use crate::base::problem::{Problem, Result};
use crate::engine::input::UsualKeys;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::lua::Source;
use crate::engine::sound::Sample;
use crate::plugins::campaign::Campaign;
use crate::plugins::language::Words;
use crate::plugins::library::{Catalog, PluginKind, ThemeMusic};
use crate::plugins::skin::{GraphicsSet, SoundPack};
use crate::store::{Change, Page, Profile, Setting, Settings};

pub struct Plugins {
    looks: Looks,
    /// The campaign in view, if it names a theme.
    themed: Option<Arc<Campaign>>,
    profile: Profile,
    words: Words,
    catalog: Catalog,
    faults: BTreeMap<PluginKind, Problem>,
    actions: &'static UsualKeys,
    /// The system's language, which holds until the player chooses one.
    locale: String,
    jobs: Jobs,
    loading: Loading,
}

#[derive(Default)]
struct Loading {
    theme: Pending<Source>,
    set: Pending<GraphicsSet>,
    pack: Pending<SoundPack>,
    profile: Pending<Profile>,
    /// Nothing, if there is no translation into the system's language.
    language: Pending<Option<Source>>,
    catalog: Pending<Catalog>,
    catalog_need: CatalogNeed,
    is_theme_new: bool,
    has_skin: bool,
}

#[derive(Default, PartialEq)]
enum CatalogNeed {
    /// Until a menu or a dialog opens. Many a run of the game needs neither.
    PutOff,
    /// A menu or a dialog is open without it.
    Urgent,
    /// It is loaded again whenever the plugins are.
    #[default]
    Standing,
}

pub enum Loaded {
    Plugin,
    Skin,
    BrokenMod(Problem),
}

impl Plugins {
    /// `set` shows until the chosen one has loaded, and if it cannot be.
    pub fn new(
        jobs: Jobs,
        profile: Profile,
        set: GraphicsSet,
        actions: &'static UsualKeys,
        locale: String,
    ) -> Self {
        Self {
            looks: Looks::new(set),
            themed: None,
            profile,
            words: Words::english(),
            catalog: Catalog::default(),
            faults: BTreeMap::new(),
            actions,
            locale,
            jobs,
            loading: Loading::default(),
        }
    }

    pub fn actions(&self) -> &'static UsualKeys {
        self.actions
    }

    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    /// Whether the chosen theme and set have been tried.
    pub fn has_skin(&self) -> bool {
        self.loading.has_skin
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    pub(super) fn word_for_touch(&mut self, is_touched: bool) {
        self.words.is_for_touch = is_touched;
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.faults.values().chain(&self.looks.failure)
    }

    /// The sample whose turn it is, of those that the pack has for a sound.
    pub fn take_turn(&mut self, sound: &str) -> Option<Sample> {
        self.looks.pack.take_turn(sound)
    }

    pub(super) fn give_up_theme(&mut self, failure: Problem, settings: &Settings) {
        self.looks.give_up_theme(failure, settings);
    }

    pub fn set_profile(&mut self, profile: Profile) {
        self.profile = profile;
    }

    pub fn put_off_catalog(&mut self) {
        self.loading.catalog_need = CatalogNeed::PutOff;
    }

    pub fn need_catalog(&mut self) {
        if self.loading.catalog_need == CatalogNeed::PutOff {
            self.load_catalog();
            self.loading.catalog_need = CatalogNeed::Urgent;
        }
    }

    /// Whether input has to wait for the catalog.
    pub fn lacks_catalog(&self) -> bool {
        self.loading.catalog_need == CatalogNeed::Urgent
    }

    pub fn load_catalog(&mut self) {
        self.loading.catalog = self.jobs.start(Lane::Later, |services, _| Ok(services.catalog()));
    }

    pub(super) fn load(&mut self, settings: &Settings) {
        self.load_theme(settings);
        self.load_language(settings);
        if self.loading.catalog_need != CatalogNeed::PutOff {
            self.load_catalog();
        }
    }

    /// Their files may have changed.
    pub(super) fn reload(&mut self, settings: &Settings) {
        let name = settings.like.clone();
        self.loading.profile =
            self.jobs.start(Lane::Frame, move |services, _| services.profile(&name));
        if self.loading.catalog_need == CatalogNeed::PutOff {
            self.loading.catalog_need = CatalogNeed::Standing;
        }
        self.load(settings);
    }

    pub(super) fn follow(&mut self, changes: &[Change], settings: &Settings) {
        let changed =
            |wanted: &[Setting]| changes.iter().any(|change| wanted.contains(&change.setting()));
        if changed(&[Setting::Theme, Setting::Graphics, Setting::Sounds]) {
            self.load_theme(settings);
        }
        if changed(&[Setting::Language]) {
            self.load_language(settings);
        }
        let has_colors = changes.iter().any(|change| change.setting().page() == Page::Colors);
        if has_colors || changed(&[Setting::Colors, Setting::AlternateTiles]) {
            self.looks.bake(settings);
        }
    }

    /// Wears the theme that a campaign names, or else the player's own.
    pub(super) fn follow_campaign(
        &mut self,
        campaign: Option<&Arc<Campaign>>,
        settings: &Settings,
    ) {
        let campaign = campaign.filter(|campaign| campaign.theme.is_some());
        if campaign.map(|campaign| &campaign.theme)
            != self.themed.as_ref().map(|campaign| &campaign.theme)
        {
            self.themed = campaign.cloned();
            self.load_theme(settings);
        }
    }

    fn load_theme(&mut self, settings: &Settings) {
        let (name, campaign) = (settings.theme.clone(), self.themed.clone());
        self.loading.theme = self.jobs.start(Lane::Frame, move |services, _| {
            let named = campaign.map_or(Ok(None), |campaign| services.theme_of(&campaign))?;
            named.map_or_else(|| services.theme(name), Ok)
        });
    }

    fn load_language(&mut self, settings: &Settings) {
        let is_chosen = !settings.language.is_empty();
        let code = if is_chosen { &settings.language } else { &self.locale }.clone();
        self.loading.language = self.jobs.start(Lane::Frame, move |services, _| {
            services.blame(services.language(&code, is_chosen), Change::Language(code))
        });
    }

    /// Swaps in one plugin that has loaded.
    pub(super) fn advance(&mut self, settings: &Settings) -> Option<Loaded> {
        if let Some(source) = self.loading.theme.take() {
            self.take_theme(source, settings);
        } else if let Some(set) = self.loading.set.take() {
            let set = set.map_err(|problem| self.looks.theme.blame("graphics", problem));
            let set = self.unless_broken(PluginKind::Set, set);
            let is_new = set.is_some_and(|set| self.looks.take_set(set));
            let is_first = !std::mem::replace(&mut self.loading.has_skin, true);
            if std::mem::take(&mut self.loading.is_theme_new) || is_new || is_first {
                self.looks.bake(settings);
                return Some(Loaded::Skin);
            }
        } else if let Some(pack) = self.loading.pack.take() {
            let pack = pack.map_err(|problem| self.looks.theme.blame("sounds", problem));
            if let Some(pack) = self.unless_broken(PluginKind::Pack, pack) {
                if let Some(broken) = pack.broken.first() {
                    self.faults
                        .insert(PluginKind::Pack, self.looks.theme.blame("music", broken.clone()));
                }
                self.looks.pack = pack;
            }
        } else if let Some(profile) = self.loading.profile.take() {
            if let Some(profile) = self.unless_broken(PluginKind::Profile, profile) {
                self.profile = profile;
            }
        } else if let Some(source) = self.loading.language.take() {
            let words = source.and_then(|source| {
                // The shipped English is parsed a message at a time.
                let source = source.filter(|source| *source.text != *crate::base::english::TEXT);
                source.map_or_else(|| Ok(Words::english()), |source| Words::translated(&source))
            });
            if let Some(words) = self.unless_broken(PluginKind::Language, words) {
                let is_for_touch = self.words.is_for_touch;
                self.words = words;
                self.word_for_touch(is_for_touch);
            }
        } else {
            let failed = |problem| Catalog { listings: Vec::new(), broken_mods: vec![problem] };
            let catalog = self.loading.catalog.take()?.unwrap_or_else(failed);
            self.loading.catalog_need = CatalogNeed::Standing;
            let earlier = std::mem::replace(&mut self.catalog, catalog).broken_mods;
            let newly_broken =
                self.catalog.broken_mods.iter().find(|problem| !earlier.contains(problem));
            return Some(newly_broken.cloned().map_or(Loaded::Plugin, Loaded::BrokenMod));
        }
        Some(Loaded::Plugin)
    }

    /// The theme may suggest a set and a pack, so they follow it.
    fn take_theme(&mut self, source: Result<Source>, settings: &Settings) {
        let is_new = source.and_then(|source| self.looks.take_theme(source));
        self.loading.is_theme_new |= self.unless_broken(PluginKind::Theme, is_new) == Some(true);
        let (set, pack) = (self.looks.set_name(settings), self.looks.pack_name(settings));
        let music = ThemeMusic::of(&self.looks.theme);
        self.loading.set = self.jobs.start(Lane::Frame, |services, _| {
            services.blame(services.library.set(&set), Change::Graphics(set))
        });
        self.loading.pack = self.jobs.start(Lane::Later, move |services, _| {
            services.blame(services.library.pack(&pack, music.as_ref()), Change::Sounds(pack))
        });
    }

    /// The banner names a broken plugin until one of its kind loads.
    pub fn unless_broken<T>(&mut self, kind: PluginKind, loaded: Result<T>) -> Option<T> {
        self.faults.remove(&kind);
        loaded.map_err(|problem| self.faults.insert(kind, problem)).ok()
    }
}
