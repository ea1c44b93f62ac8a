//! Works out which sound a file is meant as, from the words in its name.
//!
//! Each run of words in the name is looked up in `names.toml`. A sure phrase beats a likely one, and
//! then a longer beats a shorter: `flag_remove` is `unflag`, and `win_music` is `win`. When two
//! sounds tie, as in `win_or_lose`, the file is left unused, since a wrong guess is worse than none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

const LONGEST_PHRASE: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Phrases {
    sure: String,
    likely: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Certainty {
    Sure,
    Likely,
}

/// Each phrase with its sound, and its place among that sound's phrases.
static VOCABULARY: LazyLock<HashMap<String, (String, Certainty, usize)>> = LazyLock::new(|| {
    let sounds: BTreeMap<String, Phrases> =
        toml::from_str(include_str!("names.toml")).expect("the vocabulary is well formed");
    let mut vocabulary = HashMap::new();
    for (sound, Phrases { sure, likely }) in sounds {
        for (phrases, certainty) in [(sure, Certainty::Sure), (likely, Certainty::Likely)] {
            for (place, phrase) in phrases.split_whitespace().enumerate() {
                vocabulary.insert(phrase.to_owned(), (sound.clone(), certainty, place));
            }
        }
    }
    vocabulary
});

/// Of the guesses for one sound, the least is the best. Names that differ only in a number are
/// equal, and are played by turns.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SoundGuess {
    pub sound: &'static str,
    certainty: Certainty,
    other_words: usize,
    place: usize,
    words: Vec<String>,
}

pub fn guess(title: &str) -> Option<SoundGuess> {
    let words = words(title);
    let runs = (1..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
    let found = runs.filter_map(|run| {
        let (sound, certainty, place) = VOCABULARY.get(&run.concat())?;
        Some(((*certainty, Reverse(run.len())), *place, sound.as_str()))
    });
    let found: Vec<_> = found.collect();
    let &(rank @ (certainty, Reverse(length)), place, sound) = found.iter().min()?;
    let is_in_doubt = found.iter().any(|other| other.0 == rank && other.2 != sound);
    let other_words = words.len() - length;
    (!is_in_doubt).then_some(SoundGuess { sound, certainty, other_words, place, words })
}

/// `sfx_GameOver2` has the words sfx, game and over.
fn words(title: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(title.chars()).zip(title.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plugins::skin::SoundPack;

    #[test]
    fn a_name_finds_its_sound_or_none() {
        let names = "click=open Explosion=bomb lose_minesweeper=bomb sfx_GameOver2=bomb VICTORY=win \
            win-music=win winmine_tick=tick flag_remove=unflag flagPlace=flag right-click=flag \
            mine_click=bomb bg_music=music 01-start=start win_or_lose= window= stick= menu_hover=";
        for (title, sound) in names.split(' ').filter_map(|pair| pair.split_once('=')) {
            assert_eq!(guess(title).map_or("", |guess| guess.sound), sound, "{title}");
        }
    }

    #[test]
    fn the_vocabulary_names_every_sound_and_no_other() {
        let mut named: Vec<&str> = VOCABULARY.values().map(|(sound, ..)| sound.as_str()).collect();
        let mut sounds = SoundPack::SOUNDS;
        named.sort();
        named.dedup();
        sounds.sort();
        assert_eq!(named, sounds);
    }
}
