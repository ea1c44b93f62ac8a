//! Writes a level into a campaign's file, and leaves the rest of the text as its author had it.

use toml_edit::{Array, DocumentMut, Table, Value};

use super::document::{levels_of, set, spelled};
use super::file::MOST_LEVELS;
use super::{Campaign, Level, Original, Sketch, has_cell, is_same_name};
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::lua::Source;
use crate::logic::dealer::FixedBoard;
use crate::logic::grid::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct NewLevel {
    /// If it is empty, the level is named after its number.
    pub name: String,
    pub says: String,
    pub points: Vec<Point>,
    pub sketch: Sketch,
    /// The level whose place it takes, and what that said.
    pub replaces: Option<(Original, String)>,
}

/// The campaign with the level in it, and the level's place. An empty text becomes a new campaign,
/// which is called as its source is. Where a level is replaced, each key that the editor has not
/// changed stays as the file has it now.
pub fn with_level(source: &Source, level: &NewLevel) -> Result<(Campaign, usize)> {
    let parse = |source: &Source| Campaign::parse(source).map_err(|mut all| all.swap_remove(0));
    let is_new = source.text.trim().is_empty();
    let old = if is_new { Vec::new() } else { parse(source)?.levels };
    let replaces = level.replaces.as_ref();
    let replaced = replaces
        .and_then(|(original, said)| Some((original.place_in(&old, said)?, original, said)));
    let place = replaced.map_or(old.len(), |(place, ..)| place);
    if place == MOST_LEVELS {
        return Err(Campaign::full());
    }

    let mut document: DocumentMut = source.text.parse().map_err(Problem::outside)?;
    if is_new {
        document["name"] = source.id.as_str().into();
    }
    let levels = levels_of(&mut document);
    if replaced.is_none() {
        levels.push(Table::new());
    }
    let table = levels.get_mut(place).expect("the level has a table");
    let (says, drawn_under) = (level.says.trim(), &level.sketch.rule);
    if replaced.is_none_or(|(_, original, _)| original.name != level.name.trim()) {
        set(table, "name", Some(free_name(level, &old, place)?.into()));
    }
    let kept = replaced.filter(|(_, original, _)| *original.rule == **drawn_under);
    let rule = kept.map_or(drawn_under, |_| &old[place].rule);
    // Without the key, the rule may have come from the code that is about to go.
    if kept.is_none() || !table.contains_key(&spelled(table, "rule")) {
        let is_implied = &**rule == "classic" && rule == drawn_under;
        set(table, "rule", (!is_implied).then(|| (&**rule).into()));
    }
    if replaced.is_none_or(|(_, _, said)| said != says) {
        set(table, "says", Some(says).filter(|says| !says.is_empty()).map(Value::from));
    }
    let in_file = replaced.map_or(&[][..], |_| &old[place].points);
    let is_untouched = replaced.is_some_and(|(_, original, _)| original.points == level.points);
    let points = on_board(if is_untouched { in_file } else { &level.points }, &level.sketch)?;
    if points != in_file {
        let pairs =
            points.iter().map(|at| [at.x, at.y].map(i64::from).into_iter().collect::<Array>());
        set(table, "points", (!points.is_empty()).then(|| pairs.collect::<Array>().into()));
    }
    let board =
        format!("\"\"\"\n{}\"\"\"", level.sketch.text()).parse().map_err(Problem::outside)?;
    set(table, "code", None);
    set(table, "board", Some(board));
    // Reading it back makes sure that nothing is written that would be refused.
    Ok((parse(&Source { text: document.to_string().into(), ..source.clone() })?, place))
}

/// Leaves out the points whose cells have been cut away.
fn on_board(points: &[Point], sketch: &Sketch) -> Result<Vec<Point>> {
    let board = FixedBoard::parse(&sketch.text())?;
    Ok(points.iter().copied().filter(|&at| has_cell(&board, at)).collect())
}

/// The name for a level at `place`, which no other level may have.
fn free_name(level: &NewLevel, old: &[Level], place: usize) -> Result<String> {
    let is_free = |name: &str| {
        old.iter().enumerate().all(|(at, other)| at == place || !is_same_name(&other.name, name))
    };
    let name = level.name.trim();
    let original = level.replaces.as_ref().map(|(original, _)| original);
    let original = original.filter(|original| original.name == name);
    if name.is_empty() || original.is_some_and(|original| original.is_unnamed) {
        let mut names = (place + 1..).map(|number| format!("Level {number}"));
        return Ok(names.find(|name| is_free(name)).unwrap_or_default());
    }
    if is_free(name) {
        return Ok(name.to_owned());
    }
    let name = excerpt(name);
    Err(match original {
        Some(_) => problem!("level-changed", name),
        None => problem!("level-exists", name),
    })
}
