//! Which key stands for what. The player's own keys come first, then a profile's, then the usual ones.

use std::collections::BTreeMap;

use super::control::Control;
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::input::Key;

/// The keys that a `[keys]` table gives another meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings(BTreeMap<Key, Control>);

impl Bindings {
    /// Reads one line of the table, such as `h = "left"`.
    pub fn entry(key: &str, control: &str) -> Result<(Key, Control)> {
        let entry = key.parse().and_then(|key| Ok((key, control.parse()?)));
        entry.map_err(|problem: Problem| match (control.parse::<Key>(), key.parse::<Control>()) {
            (Ok(key), Ok(control)) => {
                let (key, control) = (excerpt(&key.name()), control.name());
                problem.remedy(format!("put the key first: \"{key}\" = \"{control}\""))
            }
            _ => problem,
        })
    }

    pub fn get(&self, key: Key) -> Option<Control> {
        self.0.get(&key).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, Control)> {
        self.0.iter().map(|(&key, &control)| (key, control))
    }

    /// Keeps no entry that only says what holds anyway under this `profile`.
    pub fn bind(&mut self, key: Key, control: Control, profile: &Bindings) {
        let key = key.lowercase();
        self.0.remove(&key);
        if (Keymap { own: self, profile }).control(key).unwrap_or(Control::Nothing) != control {
            self.0.insert(key, control);
        }
    }
}

impl FromIterator<(Key, Control)> for Bindings {
    fn from_iter<I: IntoIterator<Item = (Key, Control)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub own: &'a Bindings,
    pub profile: &'a Bindings,
}

impl Keymap<'_> {
    pub fn control(self, key: Key) -> Option<Control> {
        let (key, name) = (key.lowercase(), key.name());
        let usual = || Control::all().find(|control| control.usual_keys().contains(&name));
        self.own.get(key).or(self.profile.get(key)).or_else(usual)
    }

    /// The keys that stand for it, the player's own first.
    pub fn keys(self, control: Control) -> Vec<Key> {
        let bound = self.own.iter().chain(self.profile.iter());
        let bound = bound.filter(|entry| entry.1 == control).map(|(key, _)| key);
        let usual = control.usual_keys().into_iter().flat_map(|name| name.parse());
        let mut keys = Vec::new();
        for key in bound.chain(usual) {
            if self.control(key) == Some(control) && !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::keys::Action;

    fn bindings(entries: &[(&str, &str)]) -> Bindings {
        entries.iter().map(|(key, control)| Bindings::entry(key, control).unwrap()).collect()
    }

    #[test]
    fn every_usual_key_is_a_key_and_has_one_meaning() {
        let none = Bindings::default();
        for control in Control::all() {
            let keys = Keymap { own: &none, profile: &none }.keys(control);
            let names: Vec<_> = keys.into_iter().map(Key::name).collect();
            assert_eq!(names, control.usual_keys());
            assert_eq!(control.name().parse(), Ok(control));
        }
    }

    #[test]
    fn the_players_keys_come_before_a_profiles_and_the_usual_ones() {
        let own = bindings(&[("H", "Left"), ("Ctrl + X", "none")]);
        let profile = bindings(&[("ctrl+x", "exit"), ("Escape", "exit"), ("h", "times")]);
        let keymap = Keymap { own: &own, profile: &profile };
        assert_eq!(keymap.control(Key::Char('H')), Some(Control::Left));
        assert_eq!(keymap.keys(Control::Left), [Key::Char('h'), Key::Left]);
        assert_eq!(keymap.keys(Control::Act(Action::Exit)), [Key::Escape, Key::Ctrl('q')]);
        assert_eq!(keymap.keys(Control::Act(Action::Hint)), []);
    }

    #[test]
    fn a_key_that_gets_its_usual_meaning_back_needs_no_entry() {
        let mut own = bindings(&[("p", "flag"), ("j", "down")]);
        own.bind(Key::Char('P'), Control::Act(Action::Pause), &Bindings::default());
        own.bind(Key::Char('j'), Control::Nothing, &Bindings::default());
        assert_eq!(own, Bindings::default());
    }

    #[test]
    fn a_wrong_entry_says_what_to_write() {
        let complaint = |key, control| Bindings::entry(key, control).unwrap_err().to_string();
        assert!(complaint("flag", "f").contains(r#"put the key first: "f" = "flag""#));
        assert!(complaint("left", "h").contains(r#"put the key first: "h" = "left""#));
        assert!(complaint("f", "flga").contains("`flag`"));
        for key in ["f13", "alt+x", "ctrl+", "ctrl+я", ""] {
            assert!(complaint(key, "flag").contains("is not a key"), "{key}");
        }
    }
}
