//! Reads the four forms of law.

use super::shapes;
use crate::base::problem::Result;
use crate::engine::lua::{Callback, Fields};
use crate::logic::rules::{Connection, Placements, Shape};

pub const KEYS: &[&str] =
    &["says", "every", "around", "holds", "connected", "through", "to_edge", "acyclic", "board"];

/// Each form, and the keys that go with it.
const FORMS: [(&str, &[&str]); 4] = [
    ("every", &["holds"]),
    ("around", &["holds"]),
    ("connected", &["through", "to_edge", "acyclic"]),
    ("board", &[]),
];

pub struct StatedLaw {
    pub says: String,
    pub clause: Clause,
    pub fields: Fields,
}

/// A law as the script states it, in one of the four forms.
pub enum Clause {
    Every(Placements, Callback),
    Around(Shape, Callback),
    Connected(Shape, Connection),
    Board(Callback),
}

impl StatedLaw {
    pub fn read(fields: Fields) -> Result<Self> {
        fields.allow(KEYS)?;
        let says = fields.require("says", Fields::text)?;
        let keys = fields.keys();
        let set = FORMS.into_iter().find(|(form, _)| keys.iter().any(|key| key == form));
        let (form, companions) = set.ok_or_else(|| fields.whole_problem(phrase!("law-nowhere")))?;
        let belongs = |key: &str| key == "says" || key == form || companions.contains(&key);
        if let Some(stray) = keys.iter().find(|key| !belongs(key)) {
            return Err(fields.problem(stray, phrase!("stray-key", stray, form)));
        }
        let holds = || fields.require("holds", Fields::function);
        let clause = match form {
            "every" => Clause::Every(fields.require(form, shapes::placements)?, holds()?),
            "around" => Clause::Around(fields.require(form, shapes::around)?, holds()?),
            "connected" => connected(&fields)?,
            _ => Clause::Board(fields.require(form, Fields::function)?),
        };
        Ok(Self { says, clause, fields })
    }
}

fn connected(fields: &Fields) -> Result<Clause> {
    let of_mines = fields.choice("connected", &[("mines", true), ("safe", false)])?;
    let demand = Connection {
        of_mines: of_mines == Some(true),
        to_edge: fields.boolean("to_edge")? == Some(true),
        acyclic: fields.boolean("acyclic")? == Some(true),
    };
    Ok(Clause::Connected(shapes::around(fields, "through")?.unwrap_or_default(), demand))
}
