//! A named board that suits a rule.

use crate::base::problem::Result;
use crate::engine::lua::{Fields, whole};
use crate::logic::grid::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleLevel {
    pub name: String,
    pub size: Size,
    pub mines: u32,
}

impl RuleLevel {
    pub(super) const KEYS: [&str; 4] = ["name", "width", "height", "mines"];

    /// The levels of a rule that names none.
    pub fn usual() -> Vec<RuleLevel> {
        [("beginner", 9, 9, 10), ("intermediate", 16, 16, 40), ("expert", 30, 16, 99)]
            .map(|(name, width, height, mines)| RuleLevel {
                name: name.to_owned(),
                size: Size::of(width, height),
                mines,
            })
            .into()
    }

    /// The four values may have their keys, or stand in order without them.
    pub(super) fn read(fields: &Fields) -> Result<Self> {
        let keys = if fields.value("1").is_nil() { Self::KEYS } else { ["1", "2", "3", "4"] };
        fields.allow(&keys)?;
        let [name, width, height, mines] = keys;
        let count = |key| {
            fields.require(key, |fields, key| {
                fields.get(key, phrase!("above-zero"), |value| {
                    u32::try_from(whole(value)?).ok().filter(|&count| count > 0)
                })
            })
        };
        let size = Size::new(count(width)?, count(height)?)
            .map_err(|problem| fields.locate(Some(width), problem))?;
        let level = Self { name: fields.require(name, Fields::text)?, size, mines: count(mines)? };
        if level.mines as usize >= size.area() {
            return Err(fields.problem(mines, phrase!("no-safe-cell", mines = level.mines, size)));
        }
        Ok(level)
    }
}
