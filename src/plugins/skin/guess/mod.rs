//! Works out which picture is which tile, in a set from another game. Names propose, and the
//! pictures decide.
//!
//! Each picture is first given a `look`: its ground, its figure, and the `shapes` that the figure
//! may have. The `clues` come next, since they are read most surely and show the set's size and
//! style. For each likely proposal of clues, `search` finds the assignment of the other tiles that
//! `scoring` rates best, and leaves out a tile for which another assignment is as good. If tiles are
//! still missing, `sheets` are cut, and their cells compete as pictures without names.

mod candidate;
mod clues;
mod look;
mod mask;
mod panel;
mod scoring;
mod search;
mod shapes;
mod sheets;
mod thumbnail;

use std::collections::BTreeMap;

use self::candidate::Series;
pub use self::candidate::{Candidate, Origin};
use self::clues::Clues;
use self::look::Look;
pub use self::sheets::grid_of;
use super::names::Name;
use super::set::{FEWEST_TILES, REQUIRED};
use crate::engine::sprite::Art;

/// The tile that a picture with one of our letters for its name seems to be instead: `b` may stand
/// for a bomb, and `x` for a cell that is not known.
pub fn other_meaning(letter: &str, art: &Art) -> Option<&'static str> {
    match letter {
        "b" => (Look::of(art).shapes.mine > 0.6).then_some("m"),
        "x" => Some(Look::of(art)).filter(|look| look.is_bare || look.is_speckled()).map(|_| "b"),
        _ => None,
    }
}

/// Whether a name such as `cover` says that its picture is this tile.
pub fn is_name_of(tile: &str, name: &str) -> bool {
    Name::of_picture(name).phrases.first().is_some_and(|phrase| phrase.proposed().eq([tile]))
}

#[derive(Default)]
pub struct TileGuess {
    pub taken: BTreeMap<String, Origin>,
    /// The pictures that each tile in doubt might be.
    pub doubts: BTreeMap<String, Vec<Origin>>,
}

/// The best guess among the pictures that it has been offered so far.
pub struct Guesser {
    /// The tiles that the set already has, under the tiles' names as keys.
    settled: Vec<Candidate>,
    candidates: Vec<Candidate>,
    guess: TileGuess,
}

impl Guesser {
    pub fn new(settled: Vec<Candidate>) -> Self {
        Self { settled, candidates: Vec::new(), guess: TileGuess::default() }
    }

    pub fn is_whole(&self) -> bool {
        REQUIRED.into_iter().all(|tile| self.picture(tile).is_some())
    }

    pub fn offer(&mut self, pictures: impl IntoIterator<Item = Candidate>) {
        let before = self.candidates.len();
        self.candidates.extend(pictures);
        if self.candidates.len() > before {
            self.guess = self.best();
        }
    }

    /// Offers the cells of any sheets among the pictures.
    pub fn cut_sheets(&mut self) {
        let clue = self.picture("2").map(|clue| clue.look.size);
        self.offer(sheets::cells(&self.spare(), clue));
    }

    pub fn finish(mut self) -> TileGuess {
        let sheet = self.picture("2").filter(|clue| clue.is_cell());
        let mut parts = panel::find(&self.spare(), &Series::among(&self.candidates), sheet);
        parts.retain(|part, _| self.picture(part).is_none());
        self.guess.taken.extend(parts);
        self.guess
    }

    fn picture(&self, tile: &str) -> Option<&Candidate> {
        match self.guess.taken.get(tile) {
            Some(origin) => self.candidates.iter().find(|picture| picture.origin == *origin),
            None => self.settled.iter().find(|picture| picture.origin.key == tile),
        }
    }

    /// The whole pictures of which nothing is taken.
    fn spare(&self) -> Vec<&Candidate> {
        let is_spare = |picture: &&Candidate| {
            self.guess.taken.values().all(|taken| taken.key != picture.origin.key)
        };
        self.candidates.iter().filter(|picture| !picture.is_cell()).filter(is_spare).collect()
    }

    fn best(&self) -> TileGuess {
        let (candidates, settled) = (&self.candidates, &self.settled);
        let mut proposals = Clues::propose(candidates, &Series::among(candidates));
        if proposals.is_empty() {
            proposals.push(Clues::default());
        }
        let outcomes = proposals.into_iter().map(|mut clues| {
            let numbered =
                settled.iter().filter_map(|tile| Some((tile.origin.key.parse().ok()?, tile)));
            clues.pictures.extend(numbered.filter(|(number, _)| (1..=8).contains(number)));
            (search::assign(candidates, settled, &clues), clues)
        });
        // Of equals, the first is kept.
        let best =
            outcomes.reduce(|best, next| if next.0.score > best.0.score { next } else { best });
        let Some((outcome, clues)) = best else { return TileGuess::default() };

        // Numbered pictures that show no digits, or a few vague ones, may be anything.
        let given = settled.iter().filter(|tile| REQUIRED.contains(&&*tile.origin.key)).count();
        if !clues.are_read() && outcome.known + given < FEWEST_TILES {
            return TileGuess::default();
        }
        let clues = clues.pictures.into_iter().map(|(clue, picture)| (clue.to_string(), picture));
        let others =
            outcome.taken.into_iter().map(|(role, picture)| (role.tile().to_owned(), picture));
        let is_new =
            |(tile, _): &(String, _)| settled.iter().all(|other| other.origin.key != *tile);
        let origins =
            |pictures: Vec<&Candidate>| pictures.iter().map(|one| one.origin.clone()).collect();
        TileGuess {
            taken: clues
                .chain(others)
                .filter(is_new)
                .map(|(tile, picture)| (tile, picture.origin.clone()))
                .collect(),
            doubts: outcome
                .doubts
                .into_iter()
                .map(|(role, pictures)| (role.tile().to_owned(), origins(pictures)))
                .collect(),
        }
    }
}
