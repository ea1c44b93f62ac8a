//! The key `totals`, and the globals that cut a board: `rows`, `columns`, `diagonals` and `regions`.

use mlua::{AnyUserData, Function, Lua, UserData, Value};

use crate::base::problem::Result;
use crate::engine::lua::{Callback, Fields, Sandbox, whole};
use crate::logic::rules::{Board, Design, Division, TotalPlace};

const MOST_IN_A_SCRIPT: usize = 8;

/// An entry of `totals`.
pub struct Divider {
    cut: Cut,
    /// It gives the label of each group.
    function: Option<Callback>,
}

enum Cut {
    Lines(Division),
    Regions(Callback),
}

/// It has the lines, or else stands for regions. Its user values are the functions.
struct DividerValue(Option<Division>);

impl UserData for DividerValue {}

const FUNCTION: usize = 1;
const WHERE: usize = 2;

pub fn define(sandbox: &Sandbox) -> Result<()> {
    fn value(
        lua: &Lua,
        lines: Option<Division>,
        function: Option<Function>,
    ) -> mlua::Result<AnyUserData> {
        let value = lua.create_userdata(DividerValue(lines))?;
        value.set_nth_user_value(FUNCTION, function)?;
        Ok(value)
    }
    for (name, lines) in [
        ("rows", Division::Rows),
        ("columns", Division::Columns),
        ("diagonals", Division::Diagonals),
    ] {
        sandbox.define(name, move |lua, function| value(lua, Some(lines.clone()), function))?;
    }
    sandbox.define("regions", |lua, (region_of, function): (Function, _)| {
        let regions = value(lua, None, function)?;
        regions.set_nth_user_value(WHERE, region_of)?;
        Ok(regions)
    })
}

/// Gives the lines that a value stands for, unless it has a function, for which a law has no use.
pub fn bare_lines(value: &Value) -> Option<Division> {
    let data = value.as_userdata()?;
    let lines = data.borrow::<DividerValue>().ok()?.0.clone();
    lines.filter(|_| data.nth_user_value::<Function>(FUNCTION).is_err())
}

pub fn read(sandbox: &Sandbox, rule: &Fields) -> Result<Vec<Divider>> {
    let list = rule.table("totals").map_err(|problem| problem.remedy(phrase!("list-totals")))?;
    let Some(list) = list else { return Ok(Vec::new()) };
    let keys = list.keys();
    if keys.len() > MOST_IN_A_SCRIPT {
        return Err(rule.problem("totals", phrase!("too-many-totals", most = MOST_IN_A_SCRIPT)));
    }
    let divider = |value: &Value| {
        let data = value.as_userdata()?;
        let lines = data.borrow::<DividerValue>().ok()?.0.clone();
        let callback = |name: &str, place| {
            Some(sandbox.callback(name.to_owned(), data.nth_user_value(place).ok()?))
        };
        let cut = lines.map(Cut::Lines).or_else(|| callback("regions", WHERE).map(Cut::Regions))?;
        Some(Divider { cut, function: callback("totals", FUNCTION) })
    };
    let read = |list: &Fields, key: &str| list.get(key, phrase!("a-divider"), divider);
    keys.iter().map(|key| list.require(key, read)).collect()
}

/// How the entries cut a board, each with its function. Where combined rules ask for the same plain
/// division, it counts once. A board's own lines and regions get the first function for such groups.
pub fn divisions<'a>(
    dividers: &'a [Divider],
    board: &Board,
    design: &Design,
) -> Result<Vec<(Division, Option<&'a Callback>)>> {
    let mut divisions: Vec<(Division, Option<&Callback>)> = Vec::new();
    for Divider { cut, function } in dividers.iter().filter(|_| !design.has_own_cells()) {
        let division = match cut {
            Cut::Lines(lines) => lines.clone(),
            Cut::Regions(_) if !design.colors.is_empty() => continue,
            Cut::Regions(region_of) => regions(region_of, board)?,
        };
        let is_the_same = |(other, with): &(_, Option<_>)| *other == division && with.is_none();
        if function.is_some() || !divisions.iter().any(is_the_same) {
            divisions.push((division, function.as_ref()));
        }
    }
    let function_for = |lines: bool| {
        let first = dividers.iter().find(|divider| matches!(divider.cut, Cut::Lines(_)) == lines);
        first?.function.as_ref()
    };
    divisions.extend([
        (design.own_lines(), function_for(true)),
        (design.own_regions(), function_for(false)),
    ]);
    Ok(divisions)
}

fn regions(region_of: &Callback, board: &Board) -> Result<Division> {
    let size = board.size;
    let mut places = vec![None; size.area()];
    for cell in board.cells() {
        let at = size.point(cell);
        places[cell] = match region_of.call((at.x, at.y, size.width(), size.height()))? {
            Value::Nil | Value::Boolean(false) => None,
            Value::String(name) => {
                let color = name.to_string_lossy().parse();
                Some(TotalPlace::Colored(color.map_err(|problem| region_of.locate(problem))?))
            }
            value => Some(TotalPlace::Region(
                whole(&value).ok_or_else(|| region_of.wrong_return(&value, phrase!("a-region")))?,
            )),
        };
    }
    Ok(Division::Regions(places))
}
