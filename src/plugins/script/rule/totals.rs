//! The key `totals`, and the global `regions`.

use mlua::{Function, UserData, Value};

use super::shapes;
use crate::base::problem::Result;
use crate::engine::lua::{Callback, Fields, Sandbox, whole};
use crate::logic::rules::{Board, Division, Placements};

const MOST_IN_A_SCRIPT: usize = 4;

/// An entry of `totals`.
pub enum Divider {
    Lines(Division),
    Regions(Callback),
}

/// Its user value is the function.
struct RegionsValue;

impl UserData for RegionsValue {}

pub fn define(sandbox: &Sandbox) -> Result<()> {
    sandbox.define("regions", |lua, function: Function| {
        let regions = lua.create_userdata(RegionsValue)?;
        regions.set_user_value(function)?;
        Ok(regions)
    })
}

pub fn read(sandbox: &Sandbox, rule: &Fields) -> Result<Vec<Divider>> {
    let list = rule.table("totals").map_err(|problem| problem.remedy(phrase!("list-totals")))?;
    let Some(list) = list else { return Ok(Vec::new()) };
    let keys = list.keys();
    if keys.len() > MOST_IN_A_SCRIPT {
        return Err(rule.problem("totals", phrase!("too-many-totals", most = MOST_IN_A_SCRIPT)));
    }
    let divider = |value: &Value| match shapes::placements_in(value) {
        Some(Placements::Rows) => Some(Divider::Lines(Division::Rows)),
        Some(Placements::Columns) => Some(Divider::Lines(Division::Columns)),
        _ => {
            let function =
                value.as_userdata().filter(|data| data.is::<RegionsValue>())?.user_value();
            Some(Divider::Regions(sandbox.callback("regions".to_owned(), function.ok()?)))
        }
    };
    let read = |list: &Fields, key: &str| list.get(key, phrase!("a-divider"), divider);
    keys.iter().map(|key| list.require(key, read)).collect()
}

/// How the entries cut a board. Where combined rules ask for the same division, it counts once.
pub fn divisions(dividers: &[Divider], board: &Board) -> Result<Vec<Division>> {
    let mut divisions = Vec::new();
    for divider in dividers {
        let division = match divider {
            Divider::Lines(lines) => lines.clone(),
            Divider::Regions(function) => regions(function, board)?,
        };
        if !divisions.contains(&division) {
            divisions.push(division);
        }
    }
    Ok(divisions)
}

fn regions(function: &Callback, board: &Board) -> Result<Division> {
    let size = board.size;
    let mut numbers = vec![None; size.area()];
    for cell in board.cells() {
        let at = size.point(cell);
        numbers[cell] = match function.call((at.x, at.y, size.width(), size.height()))? {
            Value::Nil | Value::Boolean(false) => None,
            value => Some(
                whole(&value).ok_or_else(|| function.wrong_return(&value, phrase!("a-region")))?,
            ),
        };
    }
    Ok(Division::Regions(numbers))
}
