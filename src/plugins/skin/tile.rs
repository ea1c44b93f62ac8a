//! What a cell shows.

use crate::engine::sprite::Color;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Covered,
    Pressed,
    Flag,
    Unsure,
    PressedUnsure,
    Mine,
    Exploded,
    WrongFlag,
    RightFlag,
    /// Open, with a label that proves there is no mine around.
    Empty,
    /// Any other label, as text. A `0` is drawn as a digit.
    Label(String),
}

impl Tile {
    /// One of each kind, with labels of every form.
    pub fn examples() -> Vec<Self> {
        let covered = [Self::Covered, Self::Pressed, Self::Flag, Self::Unsure, Self::PressedUnsure];
        let ended = [Self::Mine, Self::Exploded, Self::WrongFlag, Self::RightFlag, Self::Empty];
        let labels = "1 2 3 4 5 6 7 8 0 9 12 -1 128 abc 1,3 1,1,3 1,1,1,1".split(' ');
        let labels = labels.map(|text| Self::Label(text.to_owned()));
        covered.into_iter().chain(ended).chain(labels).collect()
    }

    /// Its name in a set and in a theme.
    pub fn name(&self) -> &str {
        match self {
            Self::Covered => "b",
            Self::Pressed => "i",
            Self::Flag => "f",
            Self::Unsure => "u",
            Self::PressedUnsure => "w",
            Self::Mine => "m",
            Self::Exploded => "n",
            Self::WrongFlag => "x",
            Self::RightFlag => "r",
            Self::Empty => "0",
            Self::Label(text) => text,
        }
    }
}

/// What a theme changes about one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// A sprite to show in place of the tile, if the set has it. In lowercase.
    pub sprite: Option<String>,
    pub tint: Option<Color>,
}

/// All that decides a cell's pixels: `Look { dyed: true, ..Tile::Flag.into() }`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileLook {
    pub tile: Tile,
    /// The frame that `Animation::frame_at` gives.
    pub frame: Option<u32>,
    pub style: Style,
    pub dyed: bool,
}

impl From<Tile> for TileLook {
    fn from(tile: Tile) -> Self {
        Self { tile, frame: None, style: Style::default(), dyed: false }
    }
}
