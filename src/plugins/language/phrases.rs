//! Phrases that are put together from several messages.

use super::Words;
use crate::logic::dealer::Rating;
use crate::logic::solver::Grade;

impl Words {
    /// A board has no rating if it needs a guess.
    pub fn grade(&self, rating: Option<Rating>) -> String {
        let name = rating.map_or("guess", |rating| rating.grade().map_or("unknown", Grade::name));
        self.get(&format!("grade-{name}"))
    }

    /// Levels are named by rules and profiles, so only the common words in a name are translated.
    pub fn level(&self, name: &str) -> String {
        let words = name
            .split(' ')
            .map(|word| self.get_or(&format!("level-{}", word.to_lowercase()), word));
        words.collect::<Vec<_>>().join(" ")
    }

    /// `ctrl+h` as it is printed on the keys: `Ctrl+H`.
    pub fn key_name(&self, name: &str) -> String {
        match name.strip_prefix("ctrl+") {
            // Tests read the same words on every system.
            Some(rest) if cfg!(all(target_os = "macos", not(test))) => {
                format!("Cmd+{}", self.key_name(rest))
            }
            Some(rest) => format!("{}+{}", self.get("key-ctrl"), self.key_name(rest)),
            None => self.get_or(&format!("key-{name}"), &name.to_uppercase()),
        }
    }
}
