//! The key `mine_kinds`.

use mlua::Value;

use crate::base::problem::Result;
use crate::engine::lua::{Fields, whole};
use crate::logic::rules::{MOST_MINE_KINDS, MineKind};

pub const KEYS: [&str; 3] = ["name", "weight", "share"];
const HEAVIEST: i32 = 99;

/// Empty if the key is not set.
pub fn read(rule: &Fields) -> Result<Vec<MineKind>> {
    let entries = rule.list("mine_kinds", MOST_MINE_KINDS)?;
    if entries.is_empty() && !rule.value("mine_kinds").is_nil() {
        let remedy = "list the kinds of mine, or leave the key out";
        return Err(rule.problem("mine_kinds", "`mine_kinds` is empty").remedy(remedy));
    }
    let mut kinds: Vec<MineKind> = Vec::new();
    for fields in &entries {
        let kind = read_kind(fields, kinds.is_empty())?;
        if kind.name.is_empty() || kinds.iter().any(|earlier| earlier.name == kind.name) {
            return Err(fields
                .whole_problem("this kind of mine has no name of its own")
                .remedy("give it one"));
        }
        kinds.push(kind);
    }
    if kinds.iter().skip(1).map(|kind| kind.share).sum::<f64>() > 1.0 + 1e-9 {
        let cause = "the shares of the kinds after the first add up to more than 1";
        return Err(rule.problem("mine_kinds", cause).remedy("make them smaller"));
    }
    Ok(kinds)
}

/// The three values may have their keys, or stand in order without them.
fn read_kind(fields: &Fields, is_first: bool) -> Result<MineKind> {
    let keys = if fields.value("1").is_nil() { KEYS } else { ["1", "2", "3"] };
    fields.allow(&keys)?;
    let [name, weight, share] = keys;
    let weight =
        fields.get(weight, &format!("a whole number from -{HEAVIEST} to {HEAVIEST}"), |value| {
            i32::try_from(whole(value)?)
                .ok()
                .filter(|weight| (-HEAVIEST..=HEAVIEST).contains(weight))
        })?;
    let share_at = |fields: &Fields, key: &str| {
        let number = |value: &Value| value.as_number().or(whole(value).map(|whole| whole as f64));
        fields.get(key, "a number from 0 to 1", |value| {
            number(value).filter(|share| (0.0..=1.0).contains(share))
        })
    };
    let share = match is_first {
        true => share_at(fields, share)?.unwrap_or_default(),
        false => fields.require(share, share_at)?,
    };
    Ok(MineKind { name: fields.require(name, Fields::text)?, weight: weight.unwrap_or(1), share })
}
