//! How well a picture fits a tile, by its name, by what it shows, and beside the other tiles.
//!
//! Scores are sums of points, and a tile that has no picture scores 0. A name alone can carry a
//! picture that nothing speaks against, and so can a shape together with the right ground.

use super::candidate::Candidate;
use super::clues::Clues;
use super::look::Look;
use crate::plugins::skin::names::{NamePhrase, NameWord};

/// What the evidence for a picture must outweigh.
const PRICE: f32 = 2.0;
/// What a name counts that proposes one tile, and one that proposes two.
const NAMED: f32 = 4.5;
const HALF_NAMED: f32 = 3.5;

/// The tiles other than clues. Each is judged beside those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Open,
    Cover,
    Flag,
    Mine,
    Exploded,
    WrongFlag,
    Unsure,
    PressedUnsure,
    RightFlag,
    Pressed,
}

use Role::*;

impl Role {
    pub const ALL: [Self; 10] =
        [Open, Cover, Flag, Mine, Exploded, WrongFlag, Unsure, PressedUnsure, RightFlag, Pressed];

    pub fn tile(self) -> &'static str {
        ["0", "b", "f", "m", "n", "x", "u", "w", "r", "i"][self as usize]
    }

    /// The odds that a figure has the shape of this tile.
    pub fn shape(self, look: &Look) -> f32 {
        match self {
            Flag => look.shapes.flag,
            Mine => look.shapes.mine,
            WrongFlag => look.shapes.cross,
            Unsure | PressedUnsure => look.shapes.question,
            _ => 0.0,
        }
    }
}

/// The picture that each role has so far.
pub(super) type Assignment<'a> = [Option<&'a Claim<'a>>; Role::ALL.len()];

/// A picture, with what its name proposes among these clues.
pub(super) struct Claim<'a> {
    pub picture: &'a Candidate,
    /// It is none if the name says nothing, and empty if the name is that of no tile.
    proposed: Option<Vec<&'static str>>,
    /// What the name's other words and the picture's place add.
    kinship: f32,
    /// The likeness of its rim to that of the clues, if both have a ground.
    like_clues: Option<f32>,
    /// It is a cell of a sheet, or a file that is numbered among the clues as one would be.
    is_cell: bool,
    /// The clues have no ground, and it has their size.
    is_layer: bool,
    /// How well such clues would show on it.
    contrast: f32,
}

impl<'a> Claim<'a> {
    pub fn new(picture: &'a Candidate, clues: &Clues, shared: &[&NameWord]) -> Self {
        let Candidate { name, folder, look, .. } = picture;
        // `frame_1` may be a clue, and `frame_flag` is then no frame.
        let is_unshared = |phrase: &&NamePhrase| !shared.iter().any(|word| phrase.explains(word));
        let suits = |phrase: &&NamePhrase| {
            let suits = |tile| match tile {
                "b" | "0" | "i" => look.is_bare,
                "n" => !look.is_bare || look.has_warm_ground(),
                "x" if look.is_speckled() => false,
                _ => !look.is_bare || tile.len() > 1,
            };
            phrase.proposed().any(suits)
                || phrase.proposed().next().is_none() && is_unshared(phrase)
        };
        // A name is believed against its picture, but for `X`, which is the cover in some games.
        let is_believed = |phrase: &&NamePhrase| phrase.proposed().any(|tile| tile != "x");
        let of_folder = || folder.phrases.iter().filter(is_unshared);
        let phrase = (of_folder().find(|phrase| phrase.explains(&NameWord::Known("face"))))
            .or_else(|| name.phrases.iter().find(suits))
            .or_else(|| name.phrases.iter().find(is_believed))
            .or_else(|| of_folder().find(suits).filter(|phrase| phrase.proposed().count() == 1));
        let is_zero = clues.zero.is_some_and(|zero| std::ptr::eq(zero, picture));

        let cost = |word: &NameWord| match word {
            _ if shared.contains(&word) || phrase.is_some_and(|phrase| phrase.explains(word)) => {
                0.0
            }
            NameWord::Number(0 | 1) => 0.2,
            _ if phrase.is_none() => 0.2,
            NameWord::Number(_) => 1.0,
            _ => 0.6,
        };
        let left_over = name.significant_words().map(cost).sum::<f32>()
            + folder.significant_words().map(cost).sum::<f32>() / 2.0;
        let is_kin = |word: &&&NameWord| {
            !matches!(word, NameWord::Known(_)) && picture.words().any(|other| other == **word)
        };
        let is_apart = clues.first().is_some_and(|clue| clue.group != picture.group);
        let ground = clues.first().filter(|clue| !clue.look.is_overlay() && !look.is_overlay());
        let glyphs =
            || clues.pictures.values().map(|clue| &clue.look).filter(|clue| clue.is_overlay());
        let is_numbered =
            |clue: &Candidate| picture.is_numbered_like(clue) && look.has_size(clue.look.size);
        let is_cell = picture.is_cell()
            || clues.first().is_some_and(is_numbered)
                && phrase.is_none_or(|phrase| !suits(&phrase));
        Self {
            picture,
            is_cell,
            is_layer: glyphs().any(|glyph| look.has_size(glyph.size)),
            contrast: glyphs().map(|glyph| look.contrast_with(glyph)).sum::<f32>() / 8.0,
            proposed: match phrase {
                _ if is_zero && !picture.is_cell() && look.shapes.symbol() < 0.5 => {
                    Some(vec!["0", "b"])
                }
                // Any picture may be called a tile.
                Some(phrase)
                    if !suits(&phrase) && phrase.proposed().count() > 1 && name.has("tile") =>
                {
                    None
                }
                _ => phrase.map(|phrase| phrase.proposed().collect()),
            },
            kinship: 0.8 * shared.iter().filter(is_kin).count().min(2) as f32
                + f32::from(is_cell && !picture.may_be_unused)
                + 0.3 * f32::from(is_zero)
                - 0.3 * f32::from(is_apart)
                - left_over.min(2.0),
            like_clues: ground.map(|clue| look.rim_likeness(&clue.look)),
        }
    }

    fn is_named(&self, role: Role) -> bool {
        self.proposed.as_ref().is_some_and(|tiles| tiles.contains(&role.tile()))
    }

    /// Whether its name proposes this tile and no other.
    pub fn is_named_only(&self, role: Role) -> bool {
        self.proposed.as_deref() == Some(&[role.tile()])
    }

    fn name_score(&self, role: Role) -> Option<f32> {
        Some(match (self.proposed.as_deref(), role) {
            (None, _) => 0.0,
            (Some([]), _) => return None,
            (Some([face]), _) if face.len() > 1 => return None,
            _ if self.is_named_only(role) => NAMED,
            (Some([first, _]), _) if *first == role.tile() => HALF_NAMED + 0.2,
            _ if self.is_named(role) => HALF_NAMED,
            // Names are often loose among these.
            (Some(["m" | "n"]), Mine | Exploded) | (Some(["u" | "w"]), Unsure | PressedUnsure) => {
                1.0
            }
            (Some(["m" | "f"]), WrongFlag) => 0.5,
            _ => -1.5,
        })
    }

    /// The score of a picture by itself. It is none if the picture cannot be that tile.
    pub fn score(&self, role: Role) -> Option<f32> {
        let (look, is_named) = (&self.picture.look, self.is_named(role));
        let (shapes, like_clues) = (&look.shapes, self.like_clues.unwrap_or(0.0));
        let shape = role.shape(look);
        let drawn = shapes.digit().max(shapes.symbol());
        let speckles =
            1.5 * f32::from(matches!(role, Open | Cover) && !look.is_bare && look.is_speckled());
        let seen = match role {
            Open | Cover | Pressed if look.is_bare && look.is_clear() => return None,
            Open | Pressed if !look.is_bare && (drawn > 0.5 || look.is_overlay()) => return None,
            Cover
                if !look.is_bare
                    && !self.is_named_only(role)
                    && (drawn > 0.5 || look.is_overlay()) =>
            {
                return None;
            }
            Open => {
                let raised = f32::from(look.is_raised && self.like_clues.is_none());
                like_clues * if like_clues > 0.0 { 3.0 } else { 1.0 } - raised
                    + if look.is_bare {
                        1.0 + 0.8 * f32::from(self.is_layer) + 3.0 * self.contrast
                    } else {
                        -2.0
                    }
            }
            Cover => {
                1.2 * f32::from(look.is_raised) - 2.0 * like_clues.max(0.0)
                    + if look.is_bare {
                        1.0 + 1.5 * f32::from(self.is_layer)
                    } else {
                        -1.0 - 2.0 * drawn
                    }
            }
            Pressed | RightFlag if !is_named => return None,
            Pressed => -2.0 * f32::from(!look.is_bare),
            Exploded if look.is_bare => look.has_warm_ground().then_some(0.0)?,
            _ if look.is_bare => return None,
            Flag => {
                3.0 * shape + 0.8 * f32::from(look.has_red_cloth())
                    - 3.0 * shapes.cross.max(shapes.question)
                    - 1.5 * shapes.mine.max(shapes.digit())
            }
            Mine => {
                shape * if look.has_dark_ink() { 3.0 } else { 1.5 }
                    - 3.0 * shapes.cross.max(shapes.question).max(shapes.flag)
                    - 2.0 * shapes.digit() * (1.0 - shape)
                    - 1.5 * f32::from(look.has_warm_ground() && like_clues <= 0.0)
            }
            Exploded if look.has_warm_ground() => 1.0 - 3.0 * shapes.question.max(shapes.flag),
            Exploded => {
                0.3 * shapes.mine - 3.0 * shapes.question.max(shapes.flag) - 1.5 * shapes.cross
            }
            WrongFlag | Unsure | PressedUnsure if shape < 0.5 && !is_named => return None,
            WrongFlag => 3.5 * shape - 5.0 * shapes.question,
            Unsure | PressedUnsure => 3.5 * shape - 2.0 * shapes.flag.max(shapes.cross),
            RightFlag => 0.0,
        };
        // Only a name vouches for a digit.
        let is_spare_digit = !is_named && shapes.digit() > 0.7 && shape < 0.5;
        (!is_spare_digit).then_some(self.name_score(role)? + self.kinship + seen + speckles - PRICE)
    }

    /// How much its rim is like that of another tile. It is 0 if either has none.
    fn stands_on(&self, ground: Option<&Claim>) -> f32 {
        let look = &self.picture.look;
        let ground = ground.map(|ground| &ground.picture.look);
        let ground = ground.filter(|ground| !ground.is_overlay() && !look.is_overlay());
        ground.map_or(0.0, |ground| look.rim_likeness(ground))
    }

    /// What the other tiles add to its score. It is none if it cannot be among them.
    pub fn score_beside(&self, role: Role, others: &Assignment, clues: &Clues) -> Option<f32> {
        let (look, is_named) = (&self.picture.look, self.is_named(role));
        let [open, cover, _, mine, ..] = *others;
        let is_same_as =
            |other: Option<&Claim>| other.is_some_and(|other| look.is_same_as(&other.picture.look));
        let on_cover = || self.stands_on(cover);
        let on_open = || self.like_clues.unwrap_or_else(|| self.stands_on(open));
        // A figure that is clear around goes on any ground, but so does any icon.
        let footing = |likeness: f32| match look.is_overlay() {
            true => 0.5 * f32::from(is_named || self.is_layer),
            false => likeness * if likeness > 0.0 { 2.5 } else { 0.7 },
        };
        let is_stray = |likeness: f32| {
            !(is_named || self.is_cell || self.is_layer && look.is_overlay() || likeness >= 0.3)
        };
        let is_vague = !self.is_named_only(role) && role.shape(look) < 0.3;
        let fit = match role {
            Open => 0.0,
            Cover if is_same_as(open) => return None,
            // The open cell would be made from a clue, and look the same.
            Cover if open.is_none() && look.is_bare && self.like_clues > Some(0.9) => return None,
            Cover => 0.0,
            Flag | Mine if look.is_smiley() && !is_named && on_open() < 0.5 => return None,
            // A `mark` may be the tick of a menu.
            Flag | Unsure if is_vague && on_cover() < 0.3 && !look.has_red_cloth() => return None,
            Flag => footing(on_cover()),
            Mine => footing(on_open().max(on_cover().min(0.0))),
            // Without a name, what stands on the cover is rather a flag.
            Exploded if is_named => self.as_exploded(mine, on_open().max(on_cover()))?,
            Exploded => self.as_exploded(mine, on_open())?,
            WrongFlag => {
                let likeness = on_open().max(on_cover());
                (!is_stray(likeness)).then(|| footing(likeness))?
            }
            Unsure => (!is_stray(on_cover())).then(|| footing(on_cover()))?,
            PressedUnsure if others[Unsure as usize].is_none() => return None,
            PressedUnsure => (!is_stray(on_open())).then(|| footing(on_open()) - 1.0)?,
            RightFlag => footing(on_cover().max(on_open())) / 2.0,
            Pressed if is_same_as(cover) => return None,
            Pressed => 0.0,
        };
        let grounds = clues
            .first()
            .into_iter()
            .chain([open, cover].into_iter().flatten().map(|tile| tile.picture));
        let model = grounds.map(|tile| &tile.look).find(|tile| !tile.is_overlay());
        // A lesser tile from a folder of its own may be of another style.
        let is_beside = |other: &&Claim| other.picture.group == self.picture.group;
        let is_apart = role as usize > Mine as usize && !others.iter().flatten().any(is_beside);
        Some(
            fit - 1.5 * f32::from(is_apart)
                + self.size_score(role, model, clues.first().map(|clue| &clue.look))?,
        )
    }

    /// The mine that went off resembles the mine or is a red backdrop for it. With a name, it is
    /// enough that it is in the set's style.
    fn as_exploded(&self, mine: Option<&Claim>, on_ground: f32) -> Option<f32> {
        let (look, is_named) = (&self.picture.look, self.is_named_only(Exploded));
        let Some(mine) = mine.map(|mine| &mine.picture.look) else {
            return (is_named && !look.is_bare && !look.is_smiley()).then_some(-1.0);
        };
        if look.is_bare {
            return (is_named || self.is_cell && mine.is_overlay()).then_some(1.0);
        }
        let resemblance = look.resemblance(mine);
        let is_hot =
            look.warmth > mine.warmth + 0.04 || look.has_warm_ground() && !mine.has_warm_ground();
        let is_mine = resemblance > 0.6 || look.shapes.mine > 0.5 && mine.shapes.mine > 0.5;
        let is_set_off = match is_hot {
            true => look.has_warm_ground() || look.is_overlay() || on_ground > 0.0,
            false => self.is_cell && on_ground < 0.0 && resemblance > 0.6,
        };
        let is_possible = match is_named {
            true => {
                let is_styled = look.has_size(mine.size) && (is_hot || look.is_overlay());
                resemblance > 0.6 || look.has_warm_ground() || on_ground > 0.3 || is_styled
            }
            false => {
                is_set_off
                    && (look.shapes.cross < 0.5 || look.has_warm_ground())
                    && (is_mine || look.has_warm_ground() && self.is_cell)
            }
        };
        let is_face = look.is_smiley() && !mine.is_smiley();
        (is_possible && !is_face)
            .then(|| 2.0 * resemblance + 2.0 * f32::from(is_hot) + 0.5 * on_ground.max(0.0))
    }

    /// `model` is a tile with a ground. A cut-out may have other proportions, but not a caption's.
    fn size_score(&self, role: Role, model: Option<&Look>, clue: Option<&Look>) -> Option<f32> {
        let look = &self.picture.look;
        let distortion = look.distortion(model.map_or((1, 1), |model| model.size));
        let most = match look.is_overlay() {
            true if matches!(role, Flag | Unsure) && look.size.1 > look.size.0 => 2.5,
            true => 1.6,
            false if model.is_none() => 1.5,
            false => 1.2,
        };
        let has_size = |other: Option<&Look>| other.is_some_and(|other| look.has_size(other.size));
        match model.or(clue) {
            _ if has_size(model) || has_size(clue) => Some(0.5),
            _ if distortion > most => None,
            None => Some(0.5),
            Some(other) => {
                let doublings = (look.size.1 as f32 / other.size.1 as f32).log2().abs();
                let is_free = self.is_named(role) || model.is_none();
                // A check box is smaller than any cell.
                let is_tiny = look.size.1 < other.size.1.min(20) && !look.is_overlay();
                Some(
                    -4.5 * f32::from(is_tiny)
                        - 0.3 * doublings.min(3.0)
                        - if is_free { 0.3 } else { 1.5 },
                )
            }
        }
    }

    /// Whether something marks it as this tile, beyond its being the best that is left.
    pub fn is_confirmed(&self, role: Role, all: &Assignment) -> bool {
        let look = &self.picture.look;
        let bears =
            |role: Role| all[role as usize].is_some_and(|tile| tile.stands_on(Some(self)) > 0.5);
        self.is_named_only(role)
            || role.shape(look) > 0.6
            || match role {
                Open => self.like_clues > Some(0.5) || bears(Mine),
                Cover => look.is_raised || bears(Flag),
                Flag => look.has_red_cloth(),
                Mine => false,
                _ => true,
            }
    }
}
