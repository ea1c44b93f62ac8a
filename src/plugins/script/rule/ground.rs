//! Asks `tiling`, `mask` and `dye` about each cell. On a large board that is most of the work of
//! compiling, and a density needs the answers before the mine count is known, so the latest are kept.

use std::sync::{Arc, Mutex, PoisonError};

use super::definition::Definition;
use crate::base::problem::Result;
use crate::engine::lua::{Allowance, Source};
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::{Ground, Tiling};

/// What a rule makes of a board before there are mines on it.
#[derive(Clone, Debug)]
pub struct BoardGround {
    pub tiling: Tiling,
    /// An entry for each cell.
    pub ground: Vec<Ground>,
}

/// Clones share what is kept.
#[derive(Clone, Debug, Default)]
pub struct TerrainCache(Arc<Mutex<Option<(Size, BoardGround)>>>);

impl TerrainCache {
    /// `sources` must be the same in every call.
    pub fn terrain(&self, sources: &[Source], size: Size) -> Result<BoardGround> {
        let latest = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, terrain)) = latest().as_ref().filter(|(kept, _)| *kept == size) {
            return Ok(terrain.clone());
        }
        let terrain = ask(&Definition::load(sources)?, size)?;
        *latest() = Some((size, terrain.clone()));
        Ok(terrain)
    }
}

fn ask(definition: &Definition, size: Size) -> Result<BoardGround> {
    let (width, height) = (size.width(), size.height());
    definition.allow(Allowance::LONG.with_cells(size.area()));
    let tiling = match &definition.tiling {
        Some(tiler) => tiler.lay(size, definition.wrap)?,
        None => Tiling::Square,
    };
    let mut ground = Vec::with_capacity(size.area());
    for y in 0..height {
        for x in 0..width {
            ground.push(match &definition.mask {
                _ if !tiling.has(Cell(y * width + x)) => Ground::Absent,
                Some(mask) if !mask.ask((x, y, width, height))? => Ground::Absent,
                _ if is_dyed(definition, x, y)? => Ground::Dyed,
                _ => Ground::Plain,
            });
        }
    }
    Ok(BoardGround { tiling, ground })
}

/// The rules of a mix may each have a `dye`, if they agree.
fn is_dyed(definition: &Definition, x: u32, y: u32) -> Result<bool> {
    let Some((first, others)) = definition.dyes.split_first() else { return Ok(false) };
    let is_dyed = first.ask((x, y))?;
    for other in others {
        if other.ask((x, y))? != is_dyed {
            let [first, second] = [first, other].map(|dye| &dye.sandbox().source().id);
            return Err(other.locate(problem!("dyes-differ", first, second)));
        }
    }
    Ok(is_dyed)
}
