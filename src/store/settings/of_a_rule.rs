//! The settings that a rule holds fixed while it is played.

use super::declared::{Change, Page, Setting, Settings};
use crate::base::problem::Result;
use crate::plugins::script::Rule;

impl Setting {
    /// The window, the player and what they can bear to look at are no rule's business.
    fn is_for_rules(self) -> bool {
        match self {
            Self::Deal | Self::Difficulty => true,
            Self::ReduceMotion | Self::Flashing => false,
            _ => matches!(self.page(), Page::Controls | Page::Board),
        }
    }
}

impl Change {
    /// Reads a rule's `settings`.
    pub fn of_rule(rule: &Rule) -> Result<Vec<Self>> {
        let read = |(key, value): &(String, String)| match Setting::named(key)? {
            setting if setting.is_for_rules() => setting.parse(value),
            setting => Err(problem!("not-for-rules", key = setting.key())),
        };
        let changes = rule.play.settings.iter().map(read).collect::<Result<_>>();
        changes.map_err(|problem| rule.blame("settings", problem))
    }
}

impl Settings {
    /// The settings as they are while a rule is played. Its faults are told when it is loaded.
    pub fn under(&self, rule: &Rule) -> Self {
        let mut settings = self.clone();
        settings.apply(Change::of_rule(rule).unwrap_or_default());
        settings
    }
}
