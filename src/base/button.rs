//! The buttons of a mouse. The window reports them, and a file of moves names them.

use super::problem::{Result, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

impl Button {
    const ALL: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

    pub fn name(self) -> &'static str {
        match self {
            Button::Left => "left",
            Button::Right => "right",
            Button::Middle => "middle",
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|button| button.name() == name).ok_or_else(|| {
            problem!("not-a-button", name = excerpt(name))
                .suggest(name, Self::ALL.map(Button::name))
        })
    }
}
