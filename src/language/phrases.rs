//! Phrases that are put together from several messages.

use super::Words;
use crate::dealer::Rating;
use crate::rules::Rulebook;
use crate::solver::{Grade, Reason};

/// More clues than this are counted, not named.
const MOST_NAMED: usize = 6;

impl Words {
    /// Why a cell is a mine or safe, as the end of a sentence. `clues` names the reason's clues.
    pub fn reason(
        &self,
        book: &Rulebook,
        reason: &Reason,
        is_mine: bool,
        clues: &[String],
    ) -> String {
        let count = ("count", clues.len().into());
        let mut evidence = match clues.len() {
            0 => Vec::new(),
            1..=MOST_NAMED => {
                vec![self.with("evidence-clues", &[count, ("labels", self.list(clues).into())])]
            }
            _ => vec![self.with("evidence-many-clues", &[count])],
        };
        let law = |&law: &usize| {
            self.with("evidence-law", &[("says", self.said(&book.laws[law].says).into())])
        };
        evidence.extend(reason.laws.iter().map(law));
        evidence.extend(
            reason.total.then(|| self.with("evidence-total", &[("mines", book.mines.into())])),
        );
        let parts = clues.len() + reason.laws.len() + usize::from(reason.total);
        let key = if is_mine { "reason-mine" } else { "reason-safe" };
        self.with(key, &[("evidence", self.list(&evidence).into()), ("parts", parts.into())])
    }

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
            Some(rest) if cfg!(target_os = "macos") => format!("Cmd+{}", self.key_name(rest)),
            Some(rest) => format!("{}+{}", self.get("key-ctrl"), self.key_name(rest)),
            None => self.get_or(&format!("key-{name}"), &name.to_uppercase()),
        }
    }

    fn list(&self, items: &[String]) -> String {
        match items {
            [all @ .., last] if !all.is_empty() => {
                format!("{} {} {last}", all.join(", "), self.get("and"))
            }
            _ => items.concat(),
        }
    }
}
