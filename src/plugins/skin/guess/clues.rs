//! Finds the pictures of the clues 1 to 8. A series proposes them by its order, and pictures of one
//! style propose themselves by the digits that they show. Each proposal is scored as a whole.

use std::collections::BTreeMap;

use super::candidate::{Candidate, Series};
use crate::plugins::skin::names::NameWord;

/// The numbers in a name with any of these meanings are not clues.
const NOT_CLUES: [&str; 6] = ["face", "flag", "blast", "wrong", "unsure", "mark"];
/// What it counts that a clue has its place in a series, and that its name has its number too.
const IN_ORDER: f32 = 0.8;
const NAMED: f32 = 2.5;
/// The most proposals, and how far behind the best one may be.
const MOST: usize = 4;
const BEHIND: f32 = 8.0;

#[derive(Clone, Default)]
pub(super) struct Clues<'a> {
    pub pictures: BTreeMap<u32, &'a Candidate>,
    /// The picture before the 1 in their series.
    pub zero: Option<&'a Candidate>,
    pub score: f32,
}

impl<'a> Clues<'a> {
    /// The likeliest proposals that have no picture in common, the best first.
    pub fn propose(candidates: &'a [Candidate], series: &[Series<'a>]) -> Vec<Self> {
        let (counters, others): (Vec<_>, Vec<_>) = series.iter().partition(|one| one.is_counter());
        let mut all: Vec<Self> = others.into_iter().flat_map(Self::in_series).collect();

        let counted: Vec<_> = counters.iter().flat_map(|counter| counter.0.values()).collect();
        let digits: Vec<&Candidate> = (candidates.iter())
            .filter(|picture| picture.look.shapes.digits[1..=8].iter().any(|&odds| odds > 0.08))
            .filter(|picture| !counted.iter().any(|other| std::ptr::eq(**other, *picture)))
            .collect();
        let seeds = digits.iter().filter(|seed| matches!(seed.look.shapes.clue(), Some(2 | 3)));
        all.extend(seeds.take(4 * MOST).filter_map(|seed| Self::in_style_of(seed, &digits)));

        for clues in &mut all {
            clues.score += clues.preference();
        }
        all.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut best: Vec<Self> = Vec::new();
        for clues in all {
            let overlaps = |other: &Self| clues.pictures.values().any(|one| other.has(one));
            let is_near = best.first().is_none_or(|first| clues.score > first.score - BEHIND);
            if best.len() < MOST && is_near && !best.iter().any(overlaps) {
                best.push(clues);
            }
        }
        best
    }

    pub fn has(&self, picture: &Candidate) -> bool {
        self.pictures.values().any(|clue| std::ptr::eq(*clue, picture))
    }

    pub fn first(&self) -> Option<&'a Candidate> {
        self.pictures.values().next().copied()
    }

    /// Whether their shapes bear them out, and not only their names.
    pub fn are_read(&self) -> bool {
        let is_read =
            |(clue, picture): &(&u32, &&Candidate)| picture.look.shapes.clue() == Some(**clue);
        self.pictures.iter().filter(is_read).count() >= 3
    }

    /// The words that their names share.
    pub fn shared_words(&self) -> Vec<&'a NameWord> {
        let is_shared = |word: &&NameWord| {
            self.pictures.values().all(|clue| clue.words().any(|other| other == *word))
        };
        self.first().into_iter().flat_map(Candidate::words).filter(is_shared).collect()
    }

    /// The series as it is numbered, and as it runs up or down from where its digits put the 0.
    fn in_series(series: &Series<'a>) -> Vec<Self> {
        let mut votes = BTreeMap::from([((0, 1), 3)]);
        for (&number, picture) in &series.0 {
            let Some(clue) = picture.look.shapes.clue() else { continue };
            for step in [1, -1] {
                *votes.entry((i64::from(number) - step * i64::from(clue), step)).or_insert(0) += 1;
            }
        }
        let Some(first) = series.0.values().next() else { return Vec::new() };
        // Numbers that run on may only count the cells of a sheet.
        let is_trusted = !first.is_cell()
            && series.0.range(10..).next().is_none()
            && !NOT_CLUES.into_iter().any(|meaning| first.name.has(meaning));
        let run = |(start, step): (i64, i64)| {
            let at = |clue: u32| {
                series.0.get(&u32::try_from(start + step * i64::from(clue)).ok()?).copied()
            };
            let is_named = is_trusted && (start, step) == (0, 1);
            let mut clues = Self { zero: at(0), ..Self::default() };
            for (clue, picture) in (1..=8).filter_map(|clue| Some((clue, at(clue)?))) {
                let score = evidence(picture, clue) + IN_ORDER + if is_named { NAMED } else { 0.0 };
                // One that is misread still has its place, if it is of a piece with the others.
                let is_between =
                    at(clue + 1).is_some_and(|next| next.look.shapes.clue() == Some(clue + 1));
                let is_in_style = clues.first().is_some_and(|first| is_styled_like(picture, first));
                let is_digit = picture.look.shapes.digit() > picture.look.shapes.symbol();
                if is_named
                    || score > 1.0
                    || !picture.look.is_bare && (is_between || is_in_style && is_digit)
                {
                    clues.pictures.insert(clue, picture);
                    clues.score += score.max(if is_named { -2.0 } else { 0.1 });
                }
            }
            let count = clues.pictures.len();
            let is_believed = is_named && count >= 4 && clues.score > 0.7 * count as f32;
            let is_enough = count >= if is_named { 3 } else { 5 };
            (is_believed || is_enough && clues.are_read()).then_some(clues)
        };
        votes.into_iter().filter(|&(_, votes)| votes >= 3).filter_map(|(key, _)| run(key)).collect()
    }

    fn in_style_of(seed: &Candidate, digits: &[&'a Candidate]) -> Option<Self> {
        let alike = digits.iter().filter(|other| is_styled_like(other, seed));
        let mut readings: Vec<(f32, u32, &Candidate)> = alike
            .flat_map(|&picture| (1..=8).map(move |clue| (evidence(picture, clue), clue, picture)))
            .filter(|(_, clue, picture)| picture.look.shapes.digits[*clue as usize] > 0.08)
            .collect();
        readings.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut clues = Self::default();
        for (score, clue, picture) in readings {
            // A faint reading counts only for the last gaps, and not if a name says otherwise.
            let is_last = clues.pictures.len() >= 6 && picture.name.phrases.is_empty();
            let is_sure = score > 1.2 || is_last && picture.look.shapes.symbol() < 0.5;
            if is_sure && !clues.pictures.contains_key(&clue) && !clues.has(picture) {
                clues.pictures.insert(clue, picture);
                clues.score += score.max(0.0);
            }
        }
        let is_spare = |picture: &&&Candidate| {
            let is_twin = |clue: &&Candidate| clue.look.is_same_as(&picture.look);
            is_styled_like(picture, seed) && !clues.pictures.values().any(is_twin)
        };
        let gaps: Vec<u32> = (1..=8).filter(|clue| !clues.pictures.contains_key(clue)).collect();
        let spare: Vec<_> = digits.iter().filter(is_spare).collect();
        if spare.len() <= gaps.len() {
            for spare in spare {
                clues.part_lookalikes(&gaps, spare);
            }
        }
        (clues.pictures.len() >= 5).then_some(clues)
    }

    /// If a clue is missing and two pictures read as another, one of the two is the missing one.
    /// Unless it is plain which, neither is taken.
    fn part_lookalikes(&mut self, gaps: &[u32], spare: &'a Candidate) {
        let Some(clue) = spare.look.shapes.clue() else { return };
        let Some(holder) = self.pictures.remove(&clue) else { return };
        let &[gap] = gaps else { return };
        let odds = |picture: &Candidate| picture.look.shapes.digits[gap as usize];
        for (moved, kept) in [(spare, holder), (holder, spare)] {
            if odds(moved) > 5.0 * odds(kept) {
                self.pictures.extend([(gap, moved), (clue, kept)]);
            }
        }
    }

    /// What tells between proposals that read equally well: plain names, square tiles, and size.
    fn preference(&self) -> f32 {
        let Some(Candidate { name, look, .. }) = self.first() else { return 0.0 };
        let is_odd = |word: &&NameWord| {
            !matches!(word, NameWord::Number(_) | NameWord::Known("open" | "mine"))
        };
        let odd = name.significant_words().filter(is_odd).count() as f32;
        let flaws = [name.is_signed, name.has("other"), look.distortion((1, 1)) > 1.25];
        1.5 * (look.size.1.min(64) as f32).log2()
            - 0.5 * odd
            - 3.0 * flaws.into_iter().filter(|&flaw| flaw).count() as f32
    }
}

/// How far a picture itself speaks for being a clue.
fn evidence(picture: &Candidate, clue: u32) -> f32 {
    let (look, mut others) = (&picture.look, picture.look.shapes);
    let odds = std::mem::take(&mut others.digits[clue as usize]);
    if look.is_bare {
        return -2.5;
    }
    4.0 * odds + 0.5 * f32::from(look.has_classic_ink(clue))
        - 2.5 * others.digit().max(others.symbol()) * (1.0 - odds)
}

fn is_styled_like(picture: &Candidate, other: &Candidate) -> bool {
    let (ours, theirs) = (&picture.look, &other.look);
    let is_alike = match (ours.is_overlay(), theirs.is_overlay()) {
        (true, true) => 4 * (ours.size.1 - theirs.size.1).abs() <= theirs.size.1,
        (false, false) => ours.has_size(theirs.size) && ours.rim_likeness(theirs) > 0.0,
        _ => false,
    };
    picture.group == other.group && is_alike
}
