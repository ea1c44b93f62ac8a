//! The buttons of a mouse. The window reports them, and a file of moves names them.

use super::named::named_enum;
use super::problem::{Result, excerpt};

named_enum! {
    pub enum Button: name {
        Left = "left",
        Right = "right",
        Middle = "middle",
    }
}

impl Button {
    pub fn named(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|button| button.name() == name).ok_or_else(|| {
            problem!("not-a-button", name = excerpt(name))
                .suggest(name, Self::ALL.map(Button::name))
        })
    }
}
