//! What a rule's scripts show: pictures over cells, the HUD, a card with choices, and the score.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;
use serde_json::Number;

use crate::logic::grid::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Display {
    pub shown: BTreeMap<Cell, Overlay>,
    /// Each script of a combined rule has a part of the HUD, under its number.
    pub huds: BTreeMap<usize, Vec<HudItem>>,
    /// While there is one, the game waits for a choice.
    pub card: Option<Card>,
    pub score: Option<i64>,
}

/// What is drawn over a cell.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Overlay {
    pub sprite: Option<String>,
    pub text: Option<String>,
    /// A color, as the script wrote it.
    pub tint: Option<String>,
}

/// It is serialized as the script gave it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum HudItem {
    Text(String),
    Sprites {
        sprite: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        times: Option<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    Bar {
        bar: Number,
        of: Number,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    Button(Choice),
}

/// A button of the HUD or of a card.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub button: Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprite: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Card {
    /// The script that asks.
    #[serde(skip)]
    pub script: usize,
    pub text: String,
    pub choices: Vec<Choice>,
}

/// What a script calls one of its buttons or timers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Id {
    Number(i64),
    Text(String),
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

impl HudItem {
    /// Gives the same item with its text put into other words.
    pub fn reworded(&self, reword: impl Fn(&str) -> String) -> Self {
        let mut item = self.clone();
        let text = match &mut item {
            Self::Text(text) => Some(text),
            Self::Sprites { text, .. } | Self::Bar { text, .. } => text.as_mut(),
            Self::Button(choice) => choice.text.as_mut(),
        };
        if let Some(text) = text {
            *text = reword(text);
        }
        item
    }
}

impl Card {
    /// Gives the same card with each line and each choice put into other words.
    pub fn reworded(&self, reword: impl Fn(&str) -> String) -> Self {
        let choice = |choice: &Choice| Choice {
            text: choice.text.as_deref().map(&reword),
            ..choice.clone()
        };
        Self {
            script: self.script,
            text: self.text.lines().map(&reword).collect::<Vec<_>>().join("\n"),
            choices: self.choices.iter().map(choice).collect(),
        }
    }
}

impl Display {
    pub fn hud(&self) -> impl Iterator<Item = &HudItem> {
        self.huds.values().flatten()
    }

    /// Finds a button that can be pressed now, with its script. Letter case matters only where it
    /// tells two buttons apart.
    pub fn button(&self, name: &str) -> Option<(usize, &Id)> {
        let buttons = self.buttons();
        let exact = buttons.iter().find(|(_, id)| id.to_string() == name);
        let alike = || buttons.iter().find(|(_, id)| id.to_string().eq_ignore_ascii_case(name));
        exact.or_else(alike).copied()
    }

    /// Gives the choices of the card, or else the buttons of the HUD, each with its script.
    pub fn buttons(&self) -> Vec<(usize, &Id)> {
        if let Some(card) = &self.card {
            return card.choices.iter().map(|choice| (card.script, &choice.button)).collect();
        }
        let mut buttons = Vec::new();
        for (&script, items) in &self.huds {
            for item in items {
                if let HudItem::Button(choice) = item {
                    buttons.push((script, &choice.button));
                }
            }
        }
        buttons
    }
}
