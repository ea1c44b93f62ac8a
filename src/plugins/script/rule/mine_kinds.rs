//! The key `mine_kinds`.

use crate::base::problem::Result;
use crate::engine::lua::{Fields, number, whole};
use crate::logic::rules::{MOST_MINE_KINDS, MineKind};

pub const KEYS: [&str; 3] = ["name", "weight", "share"];
const HEAVIEST: i32 = 99;

/// The kinds of mine, or none if the key is not set.
pub fn read(rule: &Fields) -> Result<Vec<MineKind>> {
    let entries = rule.list("mine_kinds", MOST_MINE_KINDS)?;
    if entries.is_empty() && rule.is_set("mine_kinds") {
        return Err(rule.problem("mine_kinds", phrase!("mine-kinds-empty")));
    }
    let mut kinds: Vec<MineKind> = Vec::new();
    for fields in &entries {
        let kind = read_kind(fields, kinds.is_empty())?;
        if kind.name.is_empty() || kinds.iter().any(|earlier| earlier.name == kind.name) {
            return Err(fields.whole_problem(phrase!("kind-unnamed")));
        }
        kinds.push(kind);
    }
    if kinds.iter().skip(1).map(|kind| kind.share).sum::<f64>() > 1.0 + 1e-9 {
        return Err(rule.problem("mine_kinds", phrase!("shares-sum")));
    }
    Ok(kinds)
}

/// The three values may have their keys, or stand in order without them.
fn read_kind(fields: &Fields, is_first: bool) -> Result<MineKind> {
    let keys = if fields.value("1").is_nil() { KEYS } else { ["1", "2", "3"] };
    fields.allow(&keys)?;
    let [name, weight, share] = keys;
    let weight = fields.get(weight, phrase!("a-weight", most = HEAVIEST), |value| {
        i32::try_from(whole(value)?).ok().filter(|weight| (-HEAVIEST..=HEAVIEST).contains(weight))
    })?;
    let share_at = |fields: &Fields, key: &str| {
        fields.get(key, phrase!("a-share"), |value| {
            number(value).filter(|share| (0.0..=1.0).contains(share))
        })
    };
    let share = match is_first {
        true => share_at(fields, share)?.unwrap_or_default(),
        false => fields.require(share, share_at)?,
    };
    Ok(MineKind { name: fields.require(name, Fields::text)?, weight: weight.unwrap_or(1), share })
}
