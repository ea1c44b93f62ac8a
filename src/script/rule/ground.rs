//! Asks `mask` and `dye` about each cell. On a large board that is most of the work of compiling,
//! and a density needs the answers before the mine count is known, so the latest are kept.

use std::sync::{Arc, Mutex, PoisonError};

use super::definition::Definition;
use crate::grid::Size;
use crate::problem::Result;
use crate::rules::Ground;
use crate::script::Source;
use crate::script::sandbox::Allowance;

type Latest = Option<(Size, Vec<Ground>)>;

/// Clones share what is kept.
#[derive(Clone, Debug, Default)]
pub struct GroundCache(Arc<Mutex<Latest>>);

impl GroundCache {
    /// An entry for each cell. `sources` must be the same in every call.
    pub fn ground(&self, sources: &[Source], size: Size) -> Result<Vec<Ground>> {
        let latest = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, ground)) = latest().as_ref().filter(|(kept, _)| *kept == size) {
            return Ok(ground.clone());
        }
        let ground = ask(&Definition::load(sources)?, size)?;
        *latest() = Some((size, ground.clone()));
        Ok(ground)
    }
}

fn ask(definition: &Definition, size: Size) -> Result<Vec<Ground>> {
    let (width, height) = (size.width(), size.height());
    definition.allow(Allowance::LONG.with_cells(size.area()));
    let mut ground = Vec::with_capacity(size.area());
    for y in 0..height {
        for x in 0..width {
            ground.push(match (&definition.mask, &definition.dye) {
                (Some(mask), _) if !mask.ask((x, y, width, height))? => Ground::Absent,
                (_, Some(dye)) if dye.ask((x, y))? => Ground::Dyed,
                _ => Ground::Plain,
            });
        }
    }
    Ok(ground)
}
