//! What the rule in view lays over the player's settings. None of it is ever saved.

use std::sync::Arc;

use crate::plugins::script::Rule;
use crate::store::{Change, Setting, Settings};

const LOOKS: [Setting; 3] = [Setting::Theme, Setting::Graphics, Setting::Sounds];

#[derive(Default)]
pub struct RuleSettings {
    rule: Option<Arc<Rule>>,
    held: Vec<Change>,
    /// The rule's theme, once it is known to be installed.
    theme: Option<String>,
    /// The theme that the last rule in view has suggested.
    last_suggested: Option<String>,
    /// The looks that the player has chosen since, in spite of it.
    declined: Vec<Setting>,
    /// The looks that the player has chosen for this run of the program.
    insisted_on: Vec<Setting>,
}

impl RuleSettings {
    /// Tells whether this is another rule than before.
    pub fn follow(&mut self, rule: Option<&Arc<Rule>>) -> bool {
        if self.rule.as_ref().map(Arc::as_ptr) == rule.map(Arc::as_ptr) {
            return false;
        }
        self.rule = rule.cloned();
        self.held = rule.and_then(|rule| Change::of_rule(rule).ok()).unwrap_or_default();
        let suggested = self.suggested().cloned();
        self.theme.take_if(|theme| Some(&*theme) != suggested.as_ref());
        if rule.is_some() && suggested != self.last_suggested {
            (self.last_suggested, self.declined) = (suggested, Vec::new());
        }
        true
    }

    pub fn suggested(&self) -> Option<&String> {
        self.rule.as_ref()?.play.theme.as_ref()
    }

    pub fn take_theme(&mut self, installed: String) {
        if self.suggested() == Some(&installed) {
            self.theme = Some(installed);
        }
    }

    pub fn insist_on(&mut self, settings: Vec<Setting>) {
        self.insisted_on = settings;
    }

    /// Takes note of what the player has just chosen.
    pub fn hear(&mut self, changes: &[Change]) {
        let chosen = changes.iter().map(Change::setting);
        self.declined.extend(chosen.filter(|setting| LOOKS.contains(setting)));
    }

    pub fn holds(&self, setting: Setting) -> bool {
        self.held.iter().any(|change| change.setting() == setting)
    }

    /// The theme brings its own set and pack, which have the game's sprites and sounds.
    pub fn changes(&self) -> Vec<Change> {
        let is_declined =
            |setting| self.declined.contains(&setting) || self.insisted_on.contains(&setting);
        let theme = self.theme.clone().filter(|_| !is_declined(Setting::Theme));
        let looks = theme.into_iter().flat_map(|theme| {
            [Change::Theme(theme), Change::Graphics(String::new()), Change::Sounds(String::new())]
        });
        looks.filter(|look| !is_declined(look.setting())).chain(self.held.clone()).collect()
    }

    pub fn over(&self, own: &Settings) -> Settings {
        let mut settings = own.clone();
        settings.apply(self.changes());
        settings
    }
}
