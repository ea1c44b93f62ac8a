//! Reads the words and numbers in the name of a picture or a sound. What they mean is in
//! `vocabulary.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

/// Within a run of letters that is not all known words, a shorter word may be there by chance.
const SURE_IN_PICTURE: usize = 4;
/// More is asked of a sound's name, which nothing else bears out.
const SURE_IN_SOUND: usize = 5;
const LONGEST_WORD: usize = 16;

#[derive(Deserialize)]
struct Vocabulary {
    tiles: Vec<(String, String)>,
    sounds: Vec<(String, String)>,
    numbers: String,
    meanings: BTreeMap<String, String>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    toml::from_str(include_str!("vocabulary.toml")).expect("the vocabulary is valid")
});

static WORDS: LazyLock<FxHashMap<&str, NameWord>> = LazyLock::new(|| {
    let numbers = VOCABULARY.numbers.split(' ').zip((0..).map(NameWord::Number));
    let meanings = VOCABULARY.meanings.iter().flat_map(|(meaning, spellings)| {
        spellings.split_whitespace().map(|spelling| (spelling, NameWord::Known(meaning)))
    });
    numbers.chain(meanings).collect()
});

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NameWord {
    /// A known word, by its meaning.
    Known(&'static str),
    Number(u32),
    Strange(String),
}

/// Meanings that a name may have, and the tiles or sounds that it then proposes.
#[derive(Clone, Copy)]
pub(super) struct NamePhrase {
    meanings: &'static str,
    proposed: &'static str,
    /// Its place in the vocabulary.
    pub rank: usize,
}

impl NamePhrase {
    pub fn proposed(self) -> impl Iterator<Item = &'static str> {
        self.proposed.split_whitespace()
    }

    pub fn explains(self, word: &NameWord) -> bool {
        matches!(word, NameWord::Known(known) if self.meanings.split(' ').any(|one| one == *known))
    }
}

#[derive(Default)]
pub(super) struct Name {
    pub words: Vec<NameWord>,
    /// Each word as it is spelled, in lowercase.
    spellings: Vec<String>,
    /// It starts or ends with a minus sign, as `-1` and `led-` do.
    pub is_signed: bool,
    /// The phrases that it has, in the vocabulary's order.
    pub phrases: Vec<NamePhrase>,
}

impl Name {
    pub fn of_picture(name: &str) -> Self {
        Self::read(name, SURE_IN_PICTURE, &VOCABULARY.tiles)
    }

    pub fn of_sound(name: &str) -> Self {
        Self::read(name, SURE_IN_SOUND, &VOCABULARY.sounds)
    }

    fn read(text: &str, sure_length: usize, phrases: &'static [(String, String)]) -> Self {
        let spellings: Vec<String> =
            runs(text).iter().flat_map(|run| split(run, sure_length)).collect();
        let word = |spelling: &String| match (WORDS.get(spelling.as_str()), spelling.parse()) {
            (Some(word), _) => word.clone(),
            (_, Ok(number)) => NameWord::Number(number),
            _ => NameWord::Strange(spelling.clone()),
        };
        let is_signed = text.starts_with('-') || text.ends_with('-');
        let words = spellings.iter().map(word).collect();
        let name = Self { words, spellings, is_signed, phrases: Vec::new() };
        let phrases = (phrases.iter().enumerate())
            .filter(|(_, (meanings, _))| meanings.split(' ').all(|meaning| name.has(meaning)))
            .map(|(rank, (meanings, proposed))| NamePhrase { meanings, proposed, rank });
        Self { phrases: phrases.collect(), ..name }
    }

    pub fn has(&self, meaning: &'static str) -> bool {
        self.words.contains(&NameWord::Known(meaning))
    }

    /// Each number in it, with a pattern that the names of the same series share: `open3` is
    /// number 3 of `open #`.
    pub fn numberings(&self) -> impl Iterator<Item = (String, u32)> {
        self.words.iter().enumerate().filter_map(|(place, word)| {
            let NameWord::Number(number) = word else { return None };
            let mut pattern: Vec<&str> = self.spellings.iter().map(String::as_str).collect();
            pattern[place] = if self.is_signed { "-#" } else { "#" };
            // `1mine` and `2mines` are of one series.
            for word in &mut pattern {
                *word = word.trim_end_matches('s');
            }
            Some((pattern.join(" "), *number))
        })
    }

    /// The words that say something.
    pub fn significant_words(&self) -> impl Iterator<Item = &NameWord> {
        self.words.iter().filter(|word| !matches!(word, NameWord::Known("filler" | "tile")))
    }
}

/// The runs of letters and of digits, in lowercase. `TileFlag2` has three.
fn runs(name: &str) -> Vec<String> {
    let mut runs: Vec<String> = Vec::new();
    let mut before = ' ';
    for sign in name.chars() {
        let continues = before.is_alphanumeric()
            && before.is_ascii_digit() == sign.is_ascii_digit()
            && !(before.is_lowercase() && sign.is_uppercase());
        match runs.last_mut() {
            _ if !sign.is_alphanumeric() => {}
            Some(run) if continues => run.extend(sign.to_lowercase()),
            _ => runs.push(sign.to_lowercase().collect()),
        }
        before = sign;
    }
    let is_number = |run: &String| run.parse::<u32>().is_ok();
    let mut kept = Vec::new();
    let mut rest = &runs[..];
    loop {
        rest = match rest {
            // A size, such as `32x32` or `@2x`.
            [wide, by, tall, rest @ ..] if is_number(wide) && by == "x" && is_number(tall) => rest,
            [times, by, rest @ ..] if is_number(times) && by == "x" => rest,
            // One word that was written as two, such as `facingDown`.
            [first, second, rest @ ..]
                if WORDS.contains_key(format!("{first}{second}").as_str()) =>
            {
                kept.push(format!("{first}{second}"));
                rest
            }
            [run, rest @ ..] => {
                kept.push(run.clone());
                rest
            }
            [] => return kept,
        };
    }
}

/// Splits a run into the fewest known words. If it is not all known words, the longest word in it
/// is picked out, and the same is tried on either side.
fn split(run: &str, sure_length: usize) -> Vec<String> {
    if WORDS.contains_key(run) || run.starts_with(|sign: char| sign.is_ascii_digit()) {
        return vec![run.to_owned()];
    }
    let cuts: Vec<usize> = run.char_indices().map(|(at, _)| at).chain([run.len()]).collect();
    let spans = (0..cuts.len())
        .flat_map(|end| (end.saturating_sub(LONGEST_WORD)..end).map(move |start| (start, end)));
    let text = |(start, end): (usize, usize)| &run[cuts[start]..cuts[end]];
    let known: Vec<(usize, usize)> = spans.filter(|&span| WORDS.contains_key(text(span))).collect();

    let mut fewest: Vec<Option<Vec<String>>> = vec![None; cuts.len()];
    fewest[0] = Some(Vec::new());
    // A single letter is a word only by itself or at the end, as in `minex` and `bombs`.
    for &(start, end) in known.iter().filter(|span| span.1 - span.0 > 1 || span.1 + 1 == cuts.len())
    {
        let Some(mut words) = fewest[start].clone() else { continue };
        words.push(text((start, end)).to_owned());
        if fewest[end].as_ref().is_none_or(|other| words.len() < other.len()) {
            fewest[end] = Some(words);
        }
    }
    fewest.pop().flatten().unwrap_or_else(|| {
        match known.into_iter().max_by_key(|(start, end)| end - start) {
            // A word in Chinese has few letters, but they take many bytes.
            Some(span @ (start, end)) if text(span).len() >= sure_length => {
                let word = vec![text((start, end)).to_owned()];
                let side = |text| split(text, sure_length);
                [side(&run[..cuts[start]]), word, side(&run[cuts[end]..])].concat()
            }
            _ => vec![run.to_owned()],
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_come_apart_into_words() {
        let words = |name| Name::of_picture(name).spellings.join(" ");
        assert_eq!(words("bombmisflagged"), "bomb mis flagged");
        assert_eq!(words("TileFlag_32x32@2x"), "tile flag");
        assert_eq!(words("facingDown"), "facingdown");
        assert_eq!(words("zzunopened3"), "zzun opened 3");
        assert_eq!(words("stone"), "stone");
    }

    #[test]
    fn each_word_has_one_meaning_and_each_phrase_is_made_of_meanings() {
        let lists = VOCABULARY.meanings.values().chain([&VOCABULARY.numbers]);
        assert_eq!(lists.flat_map(|list| list.split_whitespace()).count(), WORDS.len());
        let phrases = VOCABULARY.tiles.iter().chain(&VOCABULARY.sounds);
        for meaning in phrases.flat_map(|phrase| phrase.0.split(' ')) {
            assert!(VOCABULARY.meanings.contains_key(meaning), "{meaning}");
        }
    }
}
