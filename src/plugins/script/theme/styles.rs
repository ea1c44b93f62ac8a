//! A theme's `tile` function. Each answer is kept with all that the script looked at to give it,
//! and stands for as long as those cells look the same, so a still board runs no Lua.

use std::cell::RefCell;

use mlua::{IntoLua, Value};
use rustc_hash::FxHashMap;

use super::Theme;
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::files::folded;
use crate::engine::lua::{Allowance, Callback, spelling};
use crate::plugins::skin::{Style, Tile};

/// Several windows full of cells.
const MAX_CACHED: usize = 100_000;
const MAX_GLANCES: usize = 128;
/// Styling a cell takes this many times what the sandbox allows for a visit.
const VISITS_PER_CELL: usize = 10;

/// A cell as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    pub tile: Tile,
    pub dyed: bool,
}

pub(super) type Cache = FxHashMap<(i32, i32), Answer>;

pub(super) struct Answer {
    cell: Seen,
    /// The other cells that the script asked about, and their tiles.
    glances: Vec<((i32, i32), Option<Tile>)>,
    style: Style,
}

/// The styles of one frame's cells, which share one budget.
pub struct Styles<'a, Board> {
    theme: &'a Theme,
    board: Board,
}

impl Theme {
    /// `board` gives the cell at a column and row, if there is one; `cells` is how many are in view.
    pub fn styles<Board: Fn(i32, i32) -> Option<Seen>>(
        &self,
        cells: usize,
        board: Board,
    ) -> Styles<'_, Board> {
        if let Some(tile) = &self.tile {
            tile.sandbox().allow(Allowance::FRAME.with_cells(cells * VISITS_PER_CELL));
        }
        Styles { theme: self, board }
    }
}

impl<Board: Fn(i32, i32) -> Option<Seen>> Styles<'_, Board> {
    pub fn at(&self, x: i32, y: i32) -> Result<Style> {
        let Some(script) = &self.theme.tile else { return Ok(Style::default()) };
        let Some(cell) = (self.board)(x, y) else { return Ok(Style::default()) };
        let mut cache = self.theme.styles.borrow_mut();
        let stands = |answer: &&Answer| {
            answer.cell == cell && answer.glances.iter().all(|(at, tile)| self.tile(*at) == *tile)
        };
        if let Some(answer) = cache.get(&(x, y)).filter(stands) {
            return Ok(answer.style.clone());
        }
        if cache.len() >= MAX_CACHED {
            cache.clear();
        }
        let answer = self.ask(script, (x, y), cell).map_err(|problem| script.locate(problem))?;
        Ok(cache.entry((x, y)).insert_entry(answer).get().style.clone())
    }

    fn tile(&self, (x, y): (i32, i32)) -> Option<Tile> {
        (self.board)(x, y).map(|cell| cell.tile)
    }

    fn ask(&self, script: &Callback, (x, y): (i32, i32), cell: Seen) -> Result<Answer> {
        let lua = script.sandbox().lua();
        let glances = RefCell::new(Vec::new());
        let tile_at = |_: &_, (_, dx, dy): (mlua::Table, i16, i16)| {
            let at = (x + i32::from(dx), y + i32::from(dy));
            let (tile, mut glances) = (self.tile(at), glances.borrow_mut());
            if glances.len() == MAX_GLANCES {
                return Err(
                    Problem::new(format!("`tile` looks at more than {MAX_GLANCES} cells")).into()
                );
            }
            glances.push((at, tile.clone()));
            Ok(tile.map(|tile| tile.name().to_owned()))
        };
        let label = match &cell.tile {
            tile @ (Tile::Empty | Tile::Label(_)) => match tile.name().parse() {
                Ok(number) => Value::Integer(number),
                Err(_) => tile.name().into_lua(lua)?,
            },
            _ => Value::Nil,
        };
        let (sprite, tint): (Value, Value) = lua.scope(|scope| {
            let table = lua.create_table_from([("x", x), ("y", y)])?;
            table.raw_set("tile", cell.tile.name())?;
            table.raw_set("label", label)?;
            table.raw_set("dyed", cell.dyed)?;
            table.raw_set("tile_at", scope.create_function(tile_at)?)?;
            spelling::guard(lua, &table, "the cell", &["tile", "label", "dyed", "tile_at"])?;
            Ok(script.call(table))
        })??;
        let sprite = match &sprite {
            Value::Nil | Value::Boolean(false) => None,
            Value::String(name) => Some(excerpt(&folded(&name.to_string_lossy()))),
            Value::Integer(number) => Some(number.to_string()),
            other => {
                return Err(
                    script.wrong_return(other, "a sprite's name, or nil for the usual tile")
                );
            }
        };
        let tint = match &tint {
            Value::Nil | Value::Boolean(false) => None,
            Value::String(color) => Some(color.to_string_lossy().parse()?),
            other => {
                return Err(script.wrong_return(other, "a color such as \"#ffb000\" as the tint"));
            }
        };
        Ok(Answer { cell, glances: glances.into_inner(), style: Style { sprite, tint } })
    }
}
