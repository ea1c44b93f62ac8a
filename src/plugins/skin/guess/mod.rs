//! Works out which picture is which tile, in a set that has another game's names.
//!
//! The clues come first, since a numbered series is the surest sign, and since they show what an
//! open cell looks like. Every other name is then read as a phrase of the vocabulary, and claims
//! the tiles of that phrase at a cost for each word that is left over. The cheapest claim to a tile
//! wins. Where the words allow several tiles (`blank`) or say nothing (`10`), the pictures decide,
//! or what is left over does. Two different pictures with equal claims put the tile in doubt, and
//! neither is taken. Digits are never read: a series is trusted to be in order if it looks so.

mod names;
mod series;
mod thumbnail;

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use self::names::{NamePhrase, NameWord, PictureName};
use self::series::Series;
use self::thumbnail::{ALIKE, Thumbnail};
use super::Face;
use crate::engine::sprite::Art;

const BARE_TILES: [&str; 3] = ["b", "0", "i"];
const CLUES: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
/// What a claim costs if the picture is bare and the tile is not, or the other way around.
const MISFIT: usize = 9;

pub(super) struct NamedPicture {
    /// What the set calls it.
    key: String,
    name: PictureName,
    look: Thumbnail,
}

impl NamedPicture {
    /// `name` is as its author wrote it, since capitals part its words.
    pub fn new(key: &str, name: &str, art: &Art) -> Self {
        Self { key: key.to_owned(), name: PictureName::read(name), look: Thumbnail::of(art) }
    }
}

/// The tile that a picture with one of our letters for its name seems to be instead: `b` may stand
/// for a bomb, and `x` for a cell that is not known.
pub(super) fn other_meaning(letter: &str, art: &Art) -> Option<&'static str> {
    match letter {
        "b" => Thumbnail::of(art).tile().filter(|&tile| tile == "m"),
        "x" => Thumbnail::of(art).is_bare().then_some("b"),
        _ => None,
    }
}

#[derive(Default)]
pub(super) struct TileGuess {
    /// The key of the picture for each tile.
    pub taken: BTreeMap<String, String>,
    /// The keys of the pictures that each tile in doubt might be.
    pub doubts: BTreeMap<String, Vec<String>>,
}

/// `settled` are the tiles that the set already has, under the tiles' names as keys.
pub(super) fn guess(candidates: &[NamedPicture], settled: &[NamedPicture]) -> TileGuess {
    let tiles = settled.iter().map(|tile| (tile.key.clone(), tile)).collect();
    let mut guesser = Guesser { tiles, doubts: BTreeMap::new(), claims: Vec::new() };
    let all_series = Series::among(candidates);
    let clues = guesser.choose_clues(&all_series);
    // Numbers that are in doubt as clues say nothing of any other tile.
    let is_doubted =
        |picture: &NamedPicture| guesser.doubts.values().flatten().any(|key| *key == picture.key);
    let named: Vec<&NamedPicture> =
        candidates.iter().filter(|picture| !is_doubted(picture)).collect();
    guesser.read_names(&named, clues);
    guesser.take_the_named();
    guesser.tell_cover_from_open();
    guesser.tell_flag_from_unsure();
    if let Some(clues) = clues {
        guesser.recognize(&clues.past_clues().collect_vec());
    }
    guesser.recognize_the_rest(&all_series);
    guesser.take_counter(&all_series, candidates);
    guesser.complete_faces();

    let Guesser { mut tiles, mut doubts, .. } = guesser;
    doubts.retain(|tile, _| !tiles.contains_key(tile) && !tile.starts_with("face-"));
    tiles.retain(|tile, _| settled.iter().all(|other| other.key != *tile));
    let taken = tiles.into_iter().map(|(tile, picture)| (tile, picture.key.clone())).collect();
    TileGuess { taken, doubts }
}

#[derive(Clone)]
struct TileClaim<'a> {
    picture: &'a NamedPicture,
    /// The list is empty if the picture's name says nothing.
    tiles: Vec<&'static str>,
    cost: usize,
}

struct Guesser<'a> {
    tiles: BTreeMap<String, &'a NamedPicture>,
    doubts: BTreeMap<String, Vec<String>>,
    claims: Vec<TileClaim<'a>>,
}

impl<'a> Guesser<'a> {
    fn look(&self, tile: &str) -> Option<&'a Thumbnail> {
        self.tiles.get(tile).map(|picture| &picture.look)
    }

    fn is_free(&self, picture: &NamedPicture) -> bool {
        !self.tiles.values().any(|taken| std::ptr::eq(*taken, picture))
    }

    /// The claims of the pictures that no tile has yet.
    fn open_claims(&self, wanted: impl Fn(&TileClaim) -> bool) -> Vec<TileClaim<'a>> {
        let open = self.claims.iter().filter(|claim| self.is_free(claim.picture));
        open.filter(|claim| wanted(claim)).cloned().collect()
    }

    /// Gives a tile that has none the picture, if all of `pictures` look the same.
    fn settle(&mut self, tile: &str, pictures: &[&'a NamedPicture]) {
        let Some(&first) = pictures.first() else { return };
        if pictures.iter().all(|other| other.look.is_same_as(&first.look)) {
            self.tiles.entry(tile.to_owned()).or_insert(first);
        } else {
            self.doubt(tile, pictures);
        }
    }

    fn doubt(&mut self, tile: &str, pictures: &[&NamedPicture]) {
        if !pictures.is_empty() {
            let keys = pictures.iter().map(|picture| picture.key.clone());
            self.doubts.entry(tile.to_owned()).or_insert_with(|| keys.collect());
        }
    }

    fn choose_clues<'s>(&mut self, all: &'s [Series<'a>]) -> Option<&'s Series<'a>> {
        let named = || all.iter().filter(|series| series.is_named_as_clues());
        let plausible = named().filter(|series| series.looks_like_clues());
        let likeliest = plausible.min_set_by_key(|series| series.cost());
        let rivals = if likeliest.is_empty() { named().collect() } else { likeliest.clone() };
        for (number, tile) in (1..).zip(CLUES) {
            let pictures: Vec<_> =
                rivals.iter().filter_map(|series| series.0.get(&number).copied()).collect();
            match likeliest[..] {
                [] => self.doubt(tile, &pictures),
                _ => self.settle(tile, &pictures),
            }
        }
        likeliest.first().copied().filter(|_| self.tiles.contains_key("1"))
    }

    fn read_names(&mut self, candidates: &[&'a NamedPicture], clues: Option<&Series<'a>>) {
        let shared = clues.map(Series::shared_words).unwrap_or_default();
        let one = self.look("1");
        for &picture in candidates {
            let look = &picture.look;
            let is_member = |(_, member): &(&u32, &&NamedPicture)| member.key == picture.key;
            let claim = |tiles: &[&'static str]| {
                Some(TileClaim { picture, tiles: tiles.to_vec(), cost: 0 })
            };
            let is_like_clues =
                one.is_some_and(|one| one.is_overlay() || look.rim_distance(one) <= ALIKE);
            let claim = match clues.and_then(|clues| clues.0.iter().find(is_member)) {
                Some((0, _)) if is_like_clues || !look.is_bare() => claim(&["0"]),
                Some(_) if look.is_bare() => claim(&["b", "0"]),
                Some(_) => None,
                None => TileClaim::read(picture, &shared, one),
            };
            // A border or a backdrop has another shape than the cells; a cut-out may have any.
            let fits = one.is_none_or(|one| look.has_shape_of(one) || look.is_overlay());
            if fits || picture.name.has("face") {
                self.claims.extend(claim);
            }
        }
    }

    /// Settles each tile that some name claims and claims alone.
    fn take_the_named(&mut self) {
        let sole =
            |claim: &TileClaim| Some(*claim.tiles.first()?).filter(|_| claim.tiles.len() == 1);
        let tiles: BTreeSet<&str> = self.claims.iter().filter_map(sole).collect();
        // In reverse, so that `n` is looked for before `m`.
        for tile in tiles.into_iter().rev() {
            let mut best = cheapest_pictures(self.open_claims(|claim| claim.tiles == [tile]));
            // Of `mine` and `bomb`, the one on red is the one that went off.
            if let ("m", (red, other)) =
                (tile, best.iter().partition::<Vec<_>, _>(|picture| picture.look.is_reddish()))
                && !other.is_empty()
            {
                self.settle("n", &red);
                best = other;
            }
            self.settle(tile, &best);
        }
    }

    /// The open cell has the rim of the clues, and the cover has that of the flag or is raised.
    /// Once one is known, a name that allows both is the other.
    fn tell_cover_from_open(&mut self) {
        let on_ground = |tile| self.look(tile).filter(|look| !look.is_overlay());
        let (clue, flag) = (on_ground("1"), on_ground("f"));
        let is_like = |look: &Thumbnail, other: Option<&Thumbnail>| {
            other.is_some_and(|other| look.rim_distance(other) <= ALIKE)
        };
        let may_be = |claim: &TileClaim, tile| {
            claim.tiles.contains(&tile) || claim.tiles.is_empty() && claim.picture.look.is_bare()
        };

        let open =
            self.open_claims(|claim| may_be(claim, "0") && is_like(&claim.picture.look, clue));
        let nearness =
            |claim: &TileClaim| clue.map(|clue| claim.picture.look.rim_distance(clue) / 3);
        self.settle("0", &cheapest_pictures(open.into_iter().min_set_by_key(nearness)));
        let covers = self.open_claims(|claim| {
            let look = &claim.picture.look;
            may_be(claim, "b") && !is_like(look, clue) && (is_like(look, flag) || look.is_raised())
        });
        if !self.doubts.contains_key("b") {
            self.settle("b", &cheapest_pictures(covers));
        }

        for (tile, other) in [("b", "0"), ("0", "b")] {
            let other = self.look(other);
            let rest = self.open_claims(|claim| {
                claim.tiles.contains(&tile)
                    && other.is_none_or(|other| !claim.picture.look.is_same_as(other))
                    // What looks pressed and not like the clues is only pressed.
                    && !(claim.tiles.contains(&"i") && clue.is_some())
            });
            match other {
                Some(_) => self.settle(tile, &cheapest_pictures(rest)),
                None => self.doubt(tile, &rest.iter().map(|claim| claim.picture).collect_vec()),
            }
        }
        let pressed = self.claims.iter().filter(|claim| claim.tiles.contains(&"i")).cloned();
        self.settle("i", &cheapest_pictures(pressed.collect()));
    }

    /// A `mark` is a flag in some games and a question mark in others, as is an `unknown` that is
    /// not the cover.
    fn tell_flag_from_unsure(&mut self) {
        let marks = |guesser: &Self| guesser.open_claims(|claim| claim.tiles == ["f", "u"]);
        let mut flags = marks(self);
        if !self.tiles.contains_key("u") {
            flags.retain(|claim| claim.picture.look.is_flag());
        }
        self.settle("f", &cheapest_pictures(flags));
        if self.tiles.contains_key("b") {
            let unknowns = self.open_claims(|claim| claim.tiles == ["b", "u"]);
            self.settle("u", &cheapest_pictures(unknowns));
        }
        let mut rest = marks(self);
        rest.retain(|claim| !claim.picture.look.is_flag());
        match self.look("f") {
            Some(_) => self.settle("u", &cheapest_pictures(rest)),
            None => self.doubt("f", &cheapest_pictures(rest)),
        }
    }

    /// Tells by their shapes the pictures that have only numbers for names.
    fn recognize(&mut self, numbered: &[&'a NamedPicture]) {
        // With both of these named, the numbers past 8 may well be clues.
        if self.tiles.contains_key("f") && self.tiles.contains_key("m") {
            return;
        }
        let drawn = numbered.iter().copied().filter(|picture| !picture.look.is_bare());
        let those = |tile| -> Vec<_> {
            drawn.clone().filter(|picture| picture.look.tile() == tile).collect()
        };
        for tile in ["n", "x", "f", "m"] {
            self.settle(tile, &those(Some(tile)));
        }
        for tile in ["f", "m"] {
            self.doubt(tile, &those(None));
        }
    }

    /// Fills a gap with the one spare picture that has the size of the clues and the right shape,
    /// if its name says nothing (`cf`) or only that it is one more mine (`mine2`).
    fn recognize_the_rest(&mut self, all: &[Series]) {
        let Some(size) = self.look("1").map(|one| one.size) else { return };
        let is_numbered = |key: &str| {
            all.iter().flat_map(|series| series.0.values()).any(|other| other.key == key)
        };
        for tile in ["n", "x", "f", "m"] {
            let spare = self.open_claims(|TileClaim { picture, tiles, .. }| {
                // A cross alone may as well be a button that closes something.
                (tiles[..] == ["m"] || tiles.is_empty() && tile != "x")
                    && picture.look.size == size
                    && picture.look.tile() == Some(tile)
                    && !is_numbered(&picture.key)
            });
            if let ([only], false) = (&spare[..], self.doubts.contains_key(tile)) {
                self.settle(tile, &[only.picture]);
            }
        }
    }

    /// Digits with no ground of their own are left, since they may not show on the counter's.
    fn take_counter(&mut self, all: &[Series<'a>], candidates: &'a [NamedPicture]) {
        let counters =
            all.iter().filter(|series| series.is_counter() && series.first().look.is_opaque());
        let [counter] = counters.collect_vec()[..] else { return };
        for (digit, &picture) in counter.0.range(..10) {
            self.settle(&format!("digit-{digit}"), &[picture]);
        }
        let is_minus = |picture: &&NamedPicture| {
            (picture.name.is_signed || picture.name.has("minus"))
                && picture.look.size == counter.first().look.size
        };
        self.settle("digit-minus", &candidates.iter().filter(is_minus).collect_vec());
    }

    /// A set's faces are not mixed with the game's: without the three main ones, none is taken.
    fn complete_faces(&mut self) {
        match [Face::Calm, Face::Lost, Face::Won].map(|face| self.tiles.get(face.name()).copied()) {
            [Some(calm), Some(_), Some(_)] => {
                for face in Face::ALL {
                    self.settle(face.name(), &[calm]);
                }
            }
            _ => self.tiles.retain(|tile, _| !tile.starts_with("face-")),
        }
    }
}

impl<'a> TileClaim<'a> {
    /// `shared` are the words that the clues' names have, and `clue` is one of their pictures.
    fn read(
        picture: &'a NamedPicture,
        shared: &BTreeSet<NameWord>,
        clue: Option<&Thumbnail>,
    ) -> Option<Self> {
        let NamedPicture { name, look, .. } = picture;
        let suits = |phrase: &NamePhrase| {
            let suits = |tile: &str| tile.len() > 1 || BARE_TILES.contains(&tile) == look.is_bare();
            phrase.tiles().next().is_none() || phrase.tiles().any(suits)
        };
        let left_over = |phrase: NamePhrase| {
            name.significant_words(shared).filter(|word| !phrase.explains(word)).count()
        };
        // A name that leaves no choice, or says nothing else, is believed against its picture.
        // Only `X` is not, which is the cover in some games.
        let is_clear = |phrase: &NamePhrase| phrase.tiles().count() == 1 || left_over(*phrase) == 0;
        let believed = || name.phrases().find(is_clear).filter(|phrase| phrase.tiles().ne(["x"]));
        let Some(phrase) = name.phrases().find(suits).or_else(believed) else {
            return Some(Self { picture, tiles: Vec::new(), cost: 2 * MISFIT });
        };
        let is_foreign =
            |word: &&NameWord| !matches!(word, NameWord::Known(_)) && !name.words.contains(word);
        let is_off_ground = |clue| !look.is_overlay() && look.rim_distance(clue) > ALIKE;
        let cost = 2 * left_over(phrase)
            + shared.iter().filter(is_foreign).count()
            + usize::from(clue.is_some_and(|clue| clue.size != look.size))
            + usize::from(phrase.tiles().eq(["m"]) && clue.is_some_and(is_off_ground))
            + if phrase.tiles().eq(["b", "u"]) { MISFIT + 1 } else { 0 }
            + if suits(&phrase) { 0 } else { MISFIT };
        // What is named as no tile at all claims nothing.
        phrase.tiles().next().map(|_| Self { picture, tiles: phrase.tiles().collect(), cost })
    }
}

fn cheapest_pictures(claims: Vec<TileClaim<'_>>) -> Vec<&NamedPicture> {
    let cheapest = claims.into_iter().min_set_by_key(|claim| claim.cost);
    cheapest.into_iter().map(|claim| claim.picture).collect()
}
