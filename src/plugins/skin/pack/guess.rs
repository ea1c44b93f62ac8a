//! Works out which sound a file is meant as, from the words in its name or else from how it sounds.

use std::time::Duration;

use crate::engine::sound::Sample;
use crate::plugins::skin::names::{Name, NameWord};

const LONGEST_CLICK: Duration = Duration::from_millis(250);
const LONGEST_EXPLOSION: Duration = Duration::from_secs(8);
const SHORTEST_MUSIC: Duration = Duration::from_secs(20);

/// Of the guesses for one sound, the least is the best. Names that mean the same, or differ only
/// in a number, are equal and are played by turns.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SoundGuess {
    has_choice: bool,
    rank: usize,
    other_words: usize,
    words: Vec<NameWord>,
    /// It serves as the first of these that is free. A name such as `menu` has none.
    pub sounds: Vec<&'static str>,
}

/// It is none if the name says nothing.
pub fn by_name(title: &str) -> Option<SoundGuess> {
    let name = Name::of_sound(title);
    let phrase = *name.phrases.first()?;
    let words = name.significant_words().filter(|word| !matches!(word, NameWord::Number(_)));
    let words: Vec<NameWord> = words.cloned().collect();
    let sounds: Vec<_> = phrase.proposed().collect();
    let other_words = words.iter().filter(|word| !phrase.explains(word)).count();
    Some(SoundGuess { has_choice: sounds.len() > 1, rank: phrase.rank, other_words, words, sounds })
}

/// A click is short and music is long. An explosion is a noise that is loud at once and dies away.
pub fn by_shape(sample: &Sample) -> Option<&'static str> {
    match sample.duration() {
        length if length <= LONGEST_CLICK => Some("open"),
        length if length >= SHORTEST_MUSIC => Some("music"),
        length if length <= LONGEST_EXPLOSION => {
            let levels = sample.first_channel(LONGEST_EXPLOSION);
            (dies_away(&levels) && is_noise(&levels)).then_some("bomb")
        }
        _ => None,
    }
}

fn dies_away(levels: &[i16]) -> bool {
    let loudness = |third: &[i16]| third.iter().map(|level| u64::from(level.unsigned_abs())).sum();
    let thirds: Vec<u64> = levels.chunks(levels.len().div_ceil(3).max(1)).map(loudness).collect();
    matches!(thirds[..], [first, second, last] if first > second && first > 3 * last && 20 * second > first)
}

/// A tone rises through zero at even steps, and a noise at uneven ones.
fn is_noise(levels: &[i16]) -> bool {
    let loud = &levels[..levels.len() / 2];
    let rises: Vec<usize> =
        (1..loud.len()).filter(|&at| loud[at - 1] < 0 && loud[at] >= 0).collect();
    let steps: Vec<usize> = rises.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let is_uneven = |pair: &&[usize]| pair[0].abs_diff(pair[1]) > (pair[0].max(pair[1]) / 4).max(1);
    3 * steps.windows(2).filter(is_uneven).count() > steps.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_its_sound_or_none() {
        let names = "click=open Explosion=bomb lose_minesweeper=bomb sfx_GameOver2=bomb VICTORY=win \
            win-music=win winmine_tick=tick flag_remove=unflag flagPlace=flag right-click=flag \
            mine_click=bomb bg_music=music 01-start=start win_or_lose= window= stick= menu_hover= \
            bombe=bomb bandera=flag explosión=bomb 爆炸音效=bomb reveal_number=open \
            reveal_empty=cascade open_multiple=cascade reveal_mine=bomb reveal_hint=hint \
            new_record=name hurry=hurry time_up=useless doubleClick=chord uncover=open";
        for (title, sound) in names.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            let sounds = by_name(title).map(|guess| guess.sounds).unwrap_or_default();
            assert_eq!(sounds.join(" "), sound, "{title}");
        }
    }
}
