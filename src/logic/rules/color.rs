//! The colors that a region can have, and be called by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::named::named_enum;
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, excerpt};

named_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Hue: name {
        Red = "red",
        Orange = "orange",
        Yellow = "yellow",
        Green = "green",
        Teal = "teal",
        Cyan = "cyan",
        Blue = "blue",
        Indigo = "indigo",
        Violet = "violet",
        Purple = "purple",
        Magenta = "magenta",
        Pink = "pink",
        Brown = "brown",
        White = "white",
        Gray = "gray",
        Black = "black",
        Uncolored = "uncolored",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RegionColor {
    pub hue: Hue,
    pub is_dark: bool,
}

impl From<Hue> for RegionColor {
    fn from(hue: Hue) -> Self {
        Self { hue, is_dark: false }
    }
}

impl RegionColor {
    pub fn to_phrase(self) -> Phrase {
        let color = match self.hue {
            Hue::Red => phrase!("red"),
            Hue::Orange => phrase!("orange"),
            Hue::Yellow => phrase!("yellow"),
            Hue::Green => phrase!("green"),
            Hue::Teal => phrase!("teal"),
            Hue::Cyan => phrase!("cyan"),
            Hue::Blue => phrase!("blue"),
            Hue::Indigo => phrase!("indigo"),
            Hue::Violet => phrase!("violet"),
            Hue::Purple => phrase!("purple"),
            Hue::Magenta => phrase!("magenta"),
            Hue::Pink => phrase!("pink"),
            Hue::Brown => phrase!("brown"),
            Hue::White => phrase!("white"),
            Hue::Gray => phrase!("gray"),
            Hue::Black => phrase!("black"),
            Hue::Uncolored => phrase!("uncolored"),
        };
        if self.is_dark { phrase!("dark", color) } else { color }
    }
}

/// As a script or a board file writes it.
impl fmt::Display for RegionColor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", if self.is_dark { "dark " } else { "" }, self.hue.name())
    }
}

impl FromStr for RegionColor {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase().replace("grey", "gray");
        let dark = name.strip_prefix("dark").map(str::trim_start);
        let hue = Hue::ALL.into_iter().find(|hue| hue.name() == dark.unwrap_or(&name));
        let unknown = || {
            problem!("not-a-region-color", text = excerpt(text))
                .suggest(text, Hue::ALL.map(Hue::name))
        };
        Ok(Self { hue: hue.ok_or_else(unknown)?, is_dark: dark.is_some() })
    }
}
