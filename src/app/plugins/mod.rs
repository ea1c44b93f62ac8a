//! The plugins in use, swapped in as they load. A broken one leaves the last good one in place.

mod looks;

use std::collections::BTreeMap;

pub use looks::Looks;

use super::{Job, Plugin};
use crate::base::problem::{Problem, Result};
use crate::engine::sound::Sample;
use crate::plugins::language::Words;
use crate::plugins::library::{Catalog, PluginKind, ThemeMusic};
use crate::plugins::skin::GraphicsSet;
use crate::store::{Profile, Settings};

pub struct Plugins {
    looks: Looks,
    is_skin_stale: bool,
    has_skin: bool,
    profile: Profile,
    words: Words,
    catalog: Catalog,
    faults: BTreeMap<PluginKind, Problem>,
}

/// What follows from a plugin that has loaded.
pub enum Sequel {
    Nothing,
    Load(Vec<Job>),
    NewSkin,
    Notice(Problem),
}

impl Plugins {
    pub fn new(profile: Profile, set: GraphicsSet) -> Self {
        let (words, catalog, faults) = (Words::english(), Catalog::default(), BTreeMap::new());
        Self {
            looks: Looks::new(set),
            is_skin_stale: true,
            has_skin: false,
            profile,
            words,
            catalog,
            faults,
        }
    }

    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    /// Whether the chosen theme and set have been tried.
    pub fn has_skin(&self) -> bool {
        self.has_skin
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn words(&self) -> &Words {
        &self.words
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

    /// Bakes the skin again, as its colors have changed or the theme has failed.
    pub fn rebake(&mut self, failure: Option<Problem>, settings: &Settings) {
        match failure {
            Some(failure) => self.looks.give_up_theme(failure, settings),
            None => self.looks.bake(settings),
        }
    }

    pub fn set_profile(&mut self, profile: Profile) {
        self.profile = profile;
    }

    pub fn take(&mut self, plugin: Plugin, settings: &Settings) -> Sequel {
        match plugin {
            Plugin::Theme(source) => {
                let changed = source.and_then(|source| self.looks.take_theme(source));
                self.is_skin_stale |= self.unless_broken(PluginKind::Theme, changed) == Some(true);
                // The theme may suggest these, so they follow it.
                let (set, pack) = (self.looks.set_name(settings), self.looks.pack_name(settings));
                let music = ThemeMusic::of(&self.looks.theme);
                return Sequel::Load(vec![Job::LoadSet(set), Job::LoadPack(pack, music)]);
            }
            Plugin::Set(set) => {
                let set = set.map_err(|problem| self.looks.theme.blame("graphics", problem));
                let set = self.unless_broken(PluginKind::Set, set);
                let changed = set.is_some_and(|set| self.looks.take_set(set));
                if std::mem::take(&mut self.is_skin_stale) || changed {
                    self.looks.bake(settings);
                    self.has_skin = true;
                    return Sequel::NewSkin;
                }
            }
            Plugin::Pack(pack) => {
                let pack = pack.map_err(|problem| self.looks.theme.blame("sounds", problem));
                if let Some(pack) = self.unless_broken(PluginKind::Pack, pack) {
                    let blamed = |own: &Problem| self.looks.theme.blame("music", own.clone());
                    self.faults
                        .extend(pack.broken.first().map(|own| (PluginKind::Pack, blamed(own))));
                    self.looks.pack = pack;
                }
            }
            Plugin::Profile(profile) => {
                if let Some(profile) = self.unless_broken(PluginKind::Profile, profile) {
                    self.profile = profile;
                }
            }
            Plugin::Language(source) => {
                let words = source.and_then(|source| {
                    source.map_or_else(|| Ok(Words::english()), |source| Words::translated(&source))
                });
                if let Some(words) = self.unless_broken(PluginKind::Language, words) {
                    self.words = words;
                }
            }
            Plugin::Catalog(catalog) => {
                let earlier = std::mem::replace(&mut self.catalog, catalog).broken_mods;
                let newly_broken =
                    self.catalog.broken_mods.iter().find(|own| !earlier.contains(own));
                return newly_broken.cloned().map_or(Sequel::Nothing, Sequel::Notice);
            }
        }
        Sequel::Nothing
    }

    /// The banner names a broken plugin until one of its kind loads.
    pub fn unless_broken<T>(&mut self, kind: PluginKind, loaded: Result<T>) -> Option<T> {
        self.faults.remove(&kind);
        loaded.map_err(|problem| self.faults.insert(kind, problem)).ok()
    }
}
