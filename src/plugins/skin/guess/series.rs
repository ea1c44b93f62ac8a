//! Pictures whose names differ only in a number. One such series is the clues; others may be the
//! counter's digits, the frames of an explosion, or the cells of a sheet in any order.

use std::collections::{BTreeMap, BTreeSet};

use super::NamedPicture;
use super::names::NameWord;
use super::thumbnail::ALIKE;

/// A series with any of these meanings in its names is not the clues.
const NOT_CLUES: [&str; 7] = ["face", "other", "flag", "blast", "wrong", "unsure", "mark"];

pub(super) struct Series<'a>(pub BTreeMap<u32, &'a NamedPicture>);

impl<'a> Series<'a> {
    /// Every series that has at least the numbers 1 to 4.
    pub fn among(candidates: &'a [NamedPicture]) -> Vec<Self> {
        let mut all: BTreeMap<String, BTreeMap<u32, &NamedPicture>> = BTreeMap::new();
        for candidate in candidates {
            for (pattern, number) in candidate.name.numberings() {
                all.entry(pattern).or_default().entry(number).or_insert(candidate);
            }
        }
        let starts = |members: &BTreeMap<u32, _>| members.range(1..=4).count() == 4;
        all.into_values().filter(starts).map(Self).collect()
    }

    pub fn first(&self) -> &'a NamedPicture {
        self.0[&1]
    }

    pub fn clues(&self) -> impl Iterator<Item = (u32, &'a NamedPicture)> {
        self.0.range(1..=8).map(|(&number, &candidate)| (number, candidate))
    }

    pub fn past_clues(&self) -> impl Iterator<Item = &'a NamedPicture> {
        self.0.range(9..).map(|(_, &candidate)| candidate)
    }

    /// The words that all its names have.
    pub fn shared_words(&self) -> BTreeSet<NameWord> {
        let words = self.first().name.words.iter();
        words.filter(|word| self.0[&2].name.words.contains(word)).cloned().collect()
    }

    /// Whether it is ten digits that are named as a counter's, or are tall like them.
    pub fn is_counter(&self) -> bool {
        let NamedPicture { name, look, .. } = self.first();
        let is_tall = 4 * look.size.1 > 5 * look.size.0;
        self.0.range(..10).count() == 10
            && !self.0[&0].look.is_bare()
            && (name.has("counter") || is_tall)
    }

    pub fn is_named_as_clues(&self) -> bool {
        let name = &self.first().name;
        // No counter can do without a 9, so `count1` to `count8` are clues.
        let may_count = name.has("counter") && self.0.contains_key(&9);
        !NOT_CLUES.iter().any(|meaning| name.has(meaning)) && !may_count && !self.is_counter()
    }

    /// Whether the pictures bear out that each number is the clue that it shows. Where the numbers
    /// run on, they may only count the cells of a sheet, so more is asked.
    pub fn looks_like_clues(&self) -> bool {
        let looks = || self.clues().map(|(_, candidate)| &candidate.look);
        let one = &self.first().look;
        let drawn_zero = self.0.get(&0).map(|zero| &zero.look).filter(|zero| !zero.is_bare());
        let is_plausible = looks().filter(|look| look.is_bare()).count() <= 1
            && drawn_zero.is_none_or(|zero| one.ink() < zero.ink());
        let is_certain = || {
            looks().all(|look| !look.is_bare() && look.rim_distance(one) <= 2 * ALIKE)
                && looks().filter(|look| look.ink() < one.ink()).count() <= 2
                && !looks().any(|look| look.is_ball() && 2 * look.ink() > 5 * one.ink())
        };
        is_plausible && (self.0.range(10..).next().is_none() || is_certain())
    }

    /// Of several series that could be the clues, the lowest is the likeliest.
    pub fn cost(&self) -> (usize, bool, usize) {
        let name = &self.first().name;
        let is_odd = |word: &&NameWord| {
            !matches!(word, NameWord::Number(_) | NameWord::Known("open" | "mine"))
        };
        let odd_words = name.significant_words(&BTreeSet::new()).filter(is_odd).count();
        (8 - self.clues().count(), self.0.contains_key(&9), odd_words + usize::from(name.is_signed))
    }
}
