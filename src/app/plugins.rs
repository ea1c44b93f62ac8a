//! Changing settings, and swapping in plugins as they load. A broken one leaves the last good one in place.

use super::event::{Choices, Job, Plugin};
use super::{App, Setup};
use crate::game::Status;
use crate::language::Words;
use crate::library::PluginKind;
use crate::problem::{Problem, Result};
use crate::store::{Change, Standing};

impl App {
    /// Applies and saves what the player has changed.
    pub(super) fn change_settings(&mut self, changes: &[Change]) {
        let before = self.settings.clone();
        for (key, value) in changes {
            if let Err(problem) = self.settings.set(key, value) {
                self.notify(problem);
            }
        }
        let changes = self.settings.changes_since(&before);
        if changes.is_empty() {
            return;
        }
        let changed = |keys: &[&str]| {
            changes.iter().any(|(key, _)| keys.iter().any(|start| key.starts_with(start)))
        };
        if changed(&["theme", "graphics", "sounds"]) {
            self.work(Job::LoadTheme(self.settings.theme.clone()));
        }
        if changed(&["language"]) {
            self.load_language();
        }
        if changed(&["color", "alternate_tiles"]) {
            self.looks.bake(&self.settings);
        }
        if changed(&["autosave_times"]) {
            self.save_times();
        }
        self.set_switches();
        self.refit();
        self.save(super::Save::Settings(changes));
    }

    pub(super) fn choices(&self) -> Box<Choices> {
        Box::new(Choices {
            settings: self.settings.clone(),
            profile: self.profile.clone(),
            rule: self.next.rule.clone(),
        })
    }

    pub(super) fn load_language(&mut self) {
        let is_chosen = !self.settings.language.is_empty();
        let code = if is_chosen { &self.settings.language } else { &self.system.locale };
        self.work(Job::LoadLanguage { code: code.clone(), is_chosen });
    }

    pub(super) fn reload_plugins(&mut self) {
        self.work(Job::LoadTheme(self.settings.theme.clone()));
        self.work(Job::LoadProfile(self.settings.like.clone()));
        self.load_language();
        self.work(Job::ReloadRule(self.order, self.choices()));
        self.work(Job::LoadCatalog);
    }

    pub(super) fn take_plugin(&mut self, plugin: Plugin) {
        match plugin {
            Plugin::Theme(source) => {
                let changed = source.and_then(|source| self.looks.take_theme(source));
                self.is_skin_stale |=
                    self.unless_broken(PluginKind::Theme, changed).unwrap_or(false);
                // The theme may suggest these, so they follow it.
                self.work(Job::LoadSet(self.looks.set_name(&self.settings)));
                self.work(Job::LoadPack(self.looks.pack_name(&self.settings)));
            }
            Plugin::Set(set) => {
                let set = set.map_err(|problem| self.looks.theme.blame("graphics", problem));
                let changed = self
                    .unless_broken(PluginKind::Set, set)
                    .is_some_and(|set| self.looks.take_set(set));
                if std::mem::take(&mut self.is_skin_stale) || changed {
                    self.looks.bake(&self.settings);
                    self.show_to_editor();
                    self.refit();
                }
            }
            Plugin::Pack(pack) => {
                let pack = pack.map_err(|problem| self.looks.theme.blame("sounds", problem));
                if let Some(pack) = self.unless_broken(PluginKind::Pack, pack) {
                    self.faults.extend(
                        pack.broken.first().map(|problem| (PluginKind::Pack, problem.clone())),
                    );
                    self.looks.pack = pack;
                }
            }
            Plugin::Rule(ticket, _) if ticket != self.order => {}
            Plugin::Rule(_, setup) => {
                if let Some(Some(setup)) = self.unless_broken(PluginKind::Rule, setup) {
                    self.take_edited_rule(setup);
                }
            }
            Plugin::Profile(profile) => {
                if let Some(profile) = self.unless_broken(PluginKind::Profile, profile) {
                    self.profile = profile;
                }
            }
            Plugin::Language(source) => {
                let words = source.and_then(|source| match source {
                    Some(source) => Words::translated(&source),
                    None => Ok(Words::english()),
                });
                if let Some(words) = self.unless_broken(PluginKind::Language, words) {
                    self.words = words;
                }
            }
            Plugin::Catalog(catalog) => self.catalog = catalog,
        }
    }

    /// The banner names a broken plugin until one of its kind loads.
    fn unless_broken<T>(&mut self, kind: PluginKind, loaded: Result<T>) -> Option<T> {
        self.faults.remove(&kind);
        loaded.map_err(|problem| self.faults.insert(kind, problem)).ok()
    }

    fn take_edited_rule(&mut self, setup: Setup) {
        self.next = setup;
        // What went wrong under the old text may be just what was mended.
        self.notices.clear();
        let own = self.own_session();
        match own.game.status() {
            Status::Playing => {
                own.demote(Standing::Assisted);
                self.say("rule-edited");
                self.show_to_editor();
            }
            Status::Ready if self.replay.is_none() => self.start_next(),
            _ => {}
        }
    }

    /// Someone at work in another window wants to see the result, even though the clock is stopped.
    fn show_to_editor(&mut self) {
        if !self.is_focused && self.session.is_playing() {
            self.shows_unfocused = true;
            self.session.demote(Standing::Assisted);
        }
    }

    /// All that the banner has to say, the most pressing first.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.notices.iter().rev().chain(self.faults.values()).chain(&self.looks.failure)
    }

    /// Shown in the banner until the player dismisses it or moves on.
    pub(super) fn notify(&mut self, problem: Problem) {
        self.notices.retain(|other| *other != problem);
        self.notices.push(problem);
    }
}
