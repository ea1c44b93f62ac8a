//! The key `mine_kinds`.

use crate::base::problem::Result;
use crate::engine::lua::{Fields, number, whole};
use crate::logic::rules::{Amount, MOST_MINE_KINDS, MineKind};

pub const KEYS: [&str; 5] = ["name", "weight", "share", "count", "sprite"];
const HEAVIEST: i32 = 99;
const MOST_OF_A_KIND: u32 = 999_999;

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
    let share = |kind: &MineKind| if let Amount::Share(share) = kind.amount { share } else { 0.0 };
    if kinds.iter().map(share).sum::<f64>() > 1.0 + 1e-9 {
        return Err(rule.problem("mine_kinds", phrase!("shares-sum")));
    }
    Ok(kinds)
}

/// The number of mines, if each kind has a count.
pub fn total(kinds: &[MineKind]) -> Option<u32> {
    let count = |kind: &MineKind| if let Amount::Count(n) = kind.amount { Some(n) } else { None };
    kinds.iter().map(count).sum::<Option<u32>>().filter(|&total| total > 0)
}

/// The first three values may have their keys, or stand in order without them.
fn read_kind(fields: &Fields, is_first: bool) -> Result<MineKind> {
    let keys = if fields.value("1").is_nil() { KEYS } else { ["1", "2", "3", "count", "sprite"] };
    fields.allow(&keys)?;
    let [name, weight, share, count, sprite] = keys;
    let weight = fields.get(weight, phrase!("a-weight", most = HEAVIEST), |value| {
        i32::try_from(whole(value)?).ok().filter(|weight| (-HEAVIEST..=HEAVIEST).contains(weight))
    })?;
    let share = fields.get(share, phrase!("a-share"), |value| {
        number(value).filter(|share| (0.0..=1.0).contains(share))
    })?;
    let count = fields.get(count, phrase!("a-kind-count"), |value| {
        u32::try_from(whole(value)?).ok().filter(|&count| count <= MOST_OF_A_KIND)
    })?;
    let amount = match (count, share) {
        (Some(count), None) => Amount::Count(count),
        (None, _) if is_first => Amount::Rest,
        (None, Some(share)) => Amount::Share(share),
        (None, None) => return Err(fields.whole_problem(phrase!("kind-without-amount"))),
        (Some(_), Some(_)) => return Err(fields.whole_problem(phrase!("count-and-share"))),
    };
    let (name, sprite) = (fields.require(name, Fields::text)?, fields.text(sprite)?);
    Ok(MineKind { name, weight: weight.unwrap_or(1), amount, sprite })
}
