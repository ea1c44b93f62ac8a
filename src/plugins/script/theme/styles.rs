//! A theme's `tile` function. Each answer is kept with all that the script looked at to give it,
//! and stands for as long as those cells look the same, so a still board runs no Lua.

use std::cell::RefCell;

use mlua::{IntoLua, Value};
use rustc_hash::FxHashMap;

use super::Theme;
use crate::base::problem::{Result, excerpt};
use crate::engine::files::folded;
use crate::engine::lua::{Allowance, Callback, spelling};
use crate::plugins::skin::{Style, Tile};

/// The cache holds several windows full of cells.
const MAX_CACHED: usize = 100_000;
const MAX_LOOKUPS: usize = 128;
/// Styling a cell takes this many times what the sandbox allows for a visit.
const VISITS_PER_CELL: usize = 10;

/// A cell as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownCell {
    pub tile: Tile,
    pub dyed: bool,
    /// Only a mine that shows has one. It counts from 0.
    pub kind: Option<u8>,
}

pub(super) type StyleCache = FxHashMap<(i32, i32), CachedStyle>;

pub(super) struct CachedStyle {
    cell: ShownCell,
    /// The other cells that the script asked about, and their tiles.
    lookups: Vec<((i32, i32), Option<Tile>)>,
    style: Style,
}

/// The styles of one frame's cells, which share one budget.
pub struct CellStyles<'a, Cells> {
    theme: &'a Theme,
    board: Cells,
}

impl Theme {
    /// `board` gives the cell at a column and row, if there is one; `cells` is how many are in view.
    pub fn styles<Cells: Fn(i32, i32) -> Option<ShownCell>>(
        &self,
        cells: usize,
        board: Cells,
    ) -> CellStyles<'_, Cells> {
        if let Some(tile) = &self.tile {
            tile.sandbox().allow(Allowance::FRAME.with_cells(cells * VISITS_PER_CELL));
        }
        CellStyles { theme: self, board }
    }
}

impl<Cells: Fn(i32, i32) -> Option<ShownCell>> CellStyles<'_, Cells> {
    pub fn at(&self, x: i32, y: i32) -> Result<Style> {
        let Some(script) = &self.theme.tile else { return Ok(Style::default()) };
        let Some(cell) = (self.board)(x, y) else { return Ok(Style::default()) };
        let mut cache = self.theme.styles.borrow_mut();
        let stands = |answer: &&CachedStyle| {
            answer.cell == cell && answer.lookups.iter().all(|(at, tile)| self.tile(*at) == *tile)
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

    fn ask(&self, script: &Callback, (x, y): (i32, i32), cell: ShownCell) -> Result<CachedStyle> {
        let lua = script.sandbox().lua();
        let lookups = RefCell::new(Vec::new());
        let tile_at = |_: &_, (_, dx, dy): (mlua::Table, i16, i16)| {
            let at = (x + i32::from(dx), y + i32::from(dy));
            let (tile, mut lookups) = (self.tile(at), lookups.borrow_mut());
            if lookups.len() == MAX_LOOKUPS {
                return Err(problem!("too-many-glances", most = MAX_LOOKUPS).into());
            }
            lookups.push((at, tile.clone()));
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
            table.raw_set("kind", cell.kind.map(|kind| kind + 1))?;
            table.raw_set("tile_at", scope.create_function(tile_at)?)?;
            let members = &["tile", "label", "dyed", "kind", "tile_at"];
            spelling::guard(lua, &table, phrase!("the-cell"), members)?;
            Ok(script.call_between_work(table))
        })??;
        let sprite = match &sprite {
            Value::Nil | Value::Boolean(false) => None,
            Value::String(name) => Some(excerpt(&folded(&name.to_string_lossy()))),
            Value::Integer(number) => Some(number.to_string()),
            other => return Err(script.wrong_return(other, phrase!("a-sprite"))),
        };
        let tint = match &tint {
            Value::Nil | Value::Boolean(false) => None,
            Value::String(color) => Some(color.to_string_lossy().parse()?),
            other => return Err(script.wrong_return(other, phrase!("a-tint"))),
        };
        Ok(CachedStyle { cell, lookups: lookups.into_inner(), style: Style { sprite, tint } })
    }
}
