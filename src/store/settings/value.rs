//! The types that settings have, and their text forms.

use itertools::Itertools;

use crate::base::problem::{Problem, Result, excerpt, printable};
use crate::engine::sprite::{Color, Grays};
use crate::logic::dealer::{DealKind, Difficulty, FirstClick, Guesses};
use crate::logic::game::Metric;
use crate::logic::grid::Size;
use crate::plugins::script::RuleId;

/// What a dialog offers for a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Toggle,
    Choice(&'static [&'static str]),
    Number { least: u32, most: u32 },
    Text,
}

pub trait SettingValue: Sized {
    const KIND: ValueKind = ValueKind::Text;
    fn parse(text: &str) -> Result<Self>;
    fn text(&self) -> String;
}

fn unknown(text: &str, words: &[&str]) -> Problem {
    problem!("not-a-value", text = excerpt(text)).suggest(text, words)
}

impl SettingValue for bool {
    const KIND: ValueKind = ValueKind::Toggle;

    fn parse(text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(true),
            "false" | "off" | "no" => Ok(false),
            _ => Err(unknown(text, &["true", "false"])),
        }
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> SettingValue for Number<LEAST, MOST> {
    const KIND: ValueKind = ValueKind::Number { least: LEAST, most: MOST };

    fn parse(text: &str) -> Result<Self> {
        let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number)).map(Self);
        number.ok_or_else(|| {
            problem!("not-in-range", text = excerpt(text), least = LEAST, most = MOST)
        })
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

/// A share of the cells, in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Density(pub f64);

impl Density {
    /// Rounds to four decimal places, which keeps the settings file readable.
    pub fn of(mines: u32, cells: usize) -> Self {
        Self((f64::from(mines) * 1e6 / cells as f64).round() / 1e4)
    }

    /// Gives at least one mine.
    pub fn mines_among(self, cells: usize) -> u32 {
        ((cells as f64 * self.0 / 100.0).round() as u32).max(1)
    }
}

impl SettingValue for Density {
    const KIND: ValueKind = ValueKind::Number { least: 1, most: 99 };

    fn parse(text: &str) -> Result<Self> {
        let percent = text.trim_end_matches('%').trim().parse::<f64>().ok();
        let share = percent.filter(|&percent| percent > 0.0 && percent < 100.0);
        share.map(Self).ok_or_else(|| problem!("not-a-share", text = excerpt(text)))
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

impl SettingValue for String {
    fn parse(text: &str) -> Result<Self> {
        Ok(printable(text))
    }

    fn text(&self) -> String {
        self.clone()
    }
}

impl SettingValue for RuleId {
    fn parse(text: &str) -> Result<Self> {
        Ok(printable(text).as_str().into())
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MetricList(pub Vec<Metric>);

/// Names with commas or spaces between them. A TOML list is taken too.
impl SettingValue for MetricList {
    fn parse(text: &str) -> Result<Self> {
        let names = text.split(|sign: char| sign.is_whitespace() || ",[]\"'".contains(sign));
        let list: Vec<Metric> =
            names.filter(|name| !name.is_empty()).map(str::parse).try_collect()?;
        Ok(Self(list.into_iter().unique_by(|metric| metric.name()).collect()))
    }

    fn text(&self) -> String {
        self.0.iter().map(|metric| metric.name()).join(", ")
    }
}

impl SettingValue for Size {
    fn parse(text: &str) -> Result<Self> {
        text.parse()
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

/// The window's width and height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize(pub i32, pub i32);

/// `auto` leaves the size to the board.
impl SettingValue for Option<WindowSize> {
    fn parse(text: &str) -> Result<Self> {
        let side = |text: &str| text.trim().parse().ok().filter(|&pixels| pixels > 0);
        let size = text.split_once(['x', 'X', '×']);
        match size.and_then(|(width, height)| Some(WindowSize(side(width)?, side(height)?))) {
            None if !text.eq_ignore_ascii_case("auto") => {
                Err(problem!("not-a-window-size", text = excerpt(text)))
            }
            size => Ok(size),
        }
    }

    fn text(&self) -> String {
        self.map_or("auto".to_owned(), |WindowSize(width, height)| format!("{width}x{height}"))
    }
}

/// Empty text leaves the color to the theme.
impl SettingValue for Option<Color> {
    fn parse(text: &str) -> Result<Self> {
        (!text.is_empty()).then(|| text.parse()).transpose()
    }

    fn text(&self) -> String {
        let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        self.map(|color| hex(color.channels())).unwrap_or_default()
    }
}

macro_rules! choice {
    ($type:ty { $($word:literal => $value:expr),+ $(,)? }) => {
        impl SettingValue for $type {
            const KIND: ValueKind = ValueKind::Choice(&[$($word),+]);

            fn parse(text: &str) -> Result<Self> {
                match text.to_lowercase().as_str() {
                    $($word => Ok($value),)+
                    _ => Err(unknown(text, &[$($word),+])),
                }
            }

            fn text(&self) -> String {
                let words = [$(($word, $value)),+];
                words.iter().filter(|(_, value)| value == self).map(|(word, _)| *word).collect()
            }
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    Fit,
    Times(u8),
}

/// How large menus, dialogs and text are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiScale {
    Auto,
    Times(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesBy {
    Number,
    Percent,
}

/// What resizing the window changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resize {
    Zoom,
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskName {
    Once,
    Always,
    /// Before the first game, until it is known.
    Start,
}

choice!(DealKind { "no-guess" => DealKind::NoGuess, "random" => DealKind::Random, "puzzle" => DealKind::Puzzle });
choice!(Difficulty {
    "any" => Difficulty::Any,
    "easy" => Difficulty::Easy,
    "medium" => Difficulty::Medium,
    "hard" => Difficulty::Hard,
    "hardest" => Difficulty::Hardest
});
choice!(FirstClick { "any" => FirstClick::Any, "safe" => FirstClick::Safe, "opening" => FirstClick::Opening });
choice!(Guesses { "luck" => Guesses::Luck, "kind" => Guesses::Kind, "fair" => Guesses::Fair });
choice!(MinesBy { "number" => MinesBy::Number, "percent" => MinesBy::Percent });
choice!(Resize { "zoom" => Resize::Zoom, "board" => Resize::Board });
choice!(AskName { "once" => AskName::Once, "always" => AskName::Always, "start" => AskName::Start });
choice!(Option<Grays> { "full" => None, "4" => Some(Grays::Four), "2" => Some(Grays::Two) });
choice!(UiScale {
    "auto" => UiScale::Auto, "1" => UiScale::Times(1), "2" => UiScale::Times(2), "3" => UiScale::Times(3),
    "4" => UiScale::Times(4),
});
choice!(Zoom {
    "fit" => Zoom::Fit, "1" => Zoom::Times(1), "2" => Zoom::Times(2), "3" => Zoom::Times(3), "4" => Zoom::Times(4),
    "5" => Zoom::Times(5), "6" => Zoom::Times(6), "7" => Zoom::Times(7), "8" => Zoom::Times(8),
});
