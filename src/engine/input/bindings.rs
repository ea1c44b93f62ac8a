//! Which key stands for which action. The player's keys come first, then a profile's, then the usual ones.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::key::Key;
use crate::base::problem::{Problem, Result, excerpt};

/// What a key stands for once it has been freed.
pub const NO_ACTION: &str = "none";

/// Each action's name, with the names of its usual keys.
pub type UsualKeys = [(&'static str, &'static [&'static str])];

/// The keys that a `[keys]` table gives another meaning. It may name actions that do not exist.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Key, String>);

impl Bindings {
    /// Reads one line of the table, such as `h = "left"`.
    pub fn entry(key: &str, action: &str) -> Result<(Key, String)> {
        match (key.parse(), action.parse()) {
            (Ok(key), _) => Ok((key, action_name(action))),
            (Err(problem), Ok(meant)) => Err(with_swap(problem, meant, &action_name(key))),
            (Err(problem), Err(_)) => Err(problem),
        }
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.0.get(&key).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, &str)> {
        self.0.iter().map(|(&key, action)| (key, action.as_str()))
    }

    /// The entries that name no action, each with what is wrong.
    pub fn faults(&self, usual: &UsualKeys) -> impl Iterator<Item = (Key, Problem)> {
        let known = || usual.iter().map(|&(name, _)| name).chain([NO_ACTION]);
        let unknown = self.iter().filter(move |&(_, action)| !known().any(|name| name == action));
        unknown.map(move |(key, action)| {
            let problem = problem!("not-a-command", action = excerpt(action));
            match (action.parse(), known().find(|&name| name == key.name())) {
                (Ok(meant), Some(name)) => (key, with_swap(problem, meant, name)),
                _ => (key, problem.suggest(action, known())),
            }
        })
    }

    /// Keeps no entry that only says what holds anyway.
    pub fn bind(&mut self, key: Key, action: &str, profile: &Bindings, usual: &UsualKeys) {
        let key = key.lowercase();
        self.0.remove(&key);
        if (Keymap { chosen: self, profile, usual }).action(key).unwrap_or(NO_ACTION) != action {
            self.0.insert(key, action.to_owned());
        }
    }
}

fn action_name(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['_', ' '], "-")
}

fn with_swap(problem: Problem, key: Key, action: &str) -> Problem {
    let (key, action) = (excerpt(&key.name()), excerpt(action));
    problem.remedy(phrase!("key-first", key, action))
}

impl FromIterator<(Key, String)> for Bindings {
    fn from_iter<I: IntoIterator<Item = (Key, String)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub chosen: &'a Bindings,
    pub profile: &'a Bindings,
    pub usual: &'a UsualKeys,
}

impl Keymap<'_> {
    /// An entry that names no action is passed over.
    pub fn action(self, key: Key) -> Option<&'static str> {
        let (key, key_name) = (key.lowercase(), key.name());
        let known = || self.usual.iter().map(|&(name, _)| name).chain([NO_ACTION]);
        let mut bound = [self.chosen, self.profile].into_iter().filter_map(|table| table.get(key));
        let usual = || self.usual.iter().find(|(_, keys)| keys.contains(&key_name.as_str()));
        bound.find_map(|action| known().find(|&name| name == action)).or_else(|| Some(usual()?.0))
    }

    /// The keys that stand for an action, the player's first.
    pub fn keys(self, action: &str) -> Vec<Key> {
        let bound = self.chosen.iter().chain(self.profile.iter());
        let bound = bound.filter(|&(_, name)| name == action).map(|(key, _)| key);
        let usual = self.usual.iter().filter(|&&(name, _)| name == action);
        let keys = bound.chain(usual.flat_map(|(_, keys)| *keys).flat_map(|name| name.parse()));
        keys.filter(|&key| self.action(key) == Some(action)).unique().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: &UsualKeys = &[
        ("left", &["left"]),
        ("flag", &["enter"]),
        ("exit", &["ctrl+q"]),
        ("hint", &["h"]),
        ("pause", &["p"]),
    ];

    fn bindings(entries: &[(&str, &str)]) -> Bindings {
        entries.iter().map(|(key, action)| Bindings::entry(key, action).unwrap()).collect()
    }

    #[test]
    fn the_players_keys_come_before_a_profiles_and_the_usual_ones() {
        let chosen = bindings(&[("H", "Left"), ("Ctrl + X", "none"), ("p", "flga")]);
        let profile = bindings(&[("ctrl+x", "exit"), ("Escape", "exit"), ("h", "flag")]);
        let keymap = Keymap { chosen: &chosen, profile: &profile, usual: USUAL };
        assert_eq!(keymap.action(Key::Char('H')), Some("left"));
        assert_eq!(keymap.action(Key::Char('p')), Some("pause"));
        assert_eq!(keymap.keys("left"), [Key::Char('h'), Key::Left]);
        assert_eq!(keymap.keys("exit"), [Key::Escape, Key::Ctrl('q')]);
        assert_eq!(keymap.keys("hint"), []);
    }

    #[test]
    fn a_key_that_gets_its_usual_meaning_back_needs_no_entry() {
        let mut chosen = bindings(&[("p", "flag"), ("j", "left")]);
        chosen.bind(Key::Char('P'), "pause", &Bindings::default(), USUAL);
        chosen.bind(Key::Char('j'), NO_ACTION, &Bindings::default(), USUAL);
        assert_eq!(chosen, Bindings::default());
    }

    #[test]
    fn a_wrong_entry_says_what_to_write() {
        let complaint = |key, action| match Bindings::entry(key, action) {
            Ok(entry) => Bindings::from_iter([entry]).faults(USUAL).next().unwrap().1.to_string(),
            Err(problem) => problem.to_string(),
        };
        assert!(complaint("flag", "f").contains(r#"put the key first: "f" = "flag""#));
        assert!(complaint("left", "h").contains(r#"put the key first: "h" = "left""#));
        assert!(complaint("f", "flga").contains("`flag`"));
        for key in ["f13", "alt+x", "ctrl+", "ctrl+я", ""] {
            assert!(complaint(key, "flag").contains("is not a key"), "{key}");
        }
    }
}
