//! Finds the level that the editor has opened, in a file that may have been edited since.
//!
//! Names repeat and numbers shift, so a level is known by its board. One whose board has changed in
//! the file is not found, and so never written over.

use serde::{Deserialize, Serialize};

use super::{Campaign, Level, Sketch, digest, is_same_name};
use crate::logic::dealer::FixedBoard;
use crate::logic::grid::Point;

/// A level as it was when the editor opened it or last saved it. A draft of the second release has
/// only the first two fields, as a pair.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Original {
    pub campaign: String,
    pub name: String,
    pub(super) is_unnamed: bool,
    /// The rule that the editor had it under.
    pub rule: String,
    /// A digest of it.
    board: Option<String>,
    /// How many of the campaign's levels had this board, and how many of those came before it.
    twins: usize,
    twins_before: usize,
    pub points: Vec<Point>,
    /// A digest of the editor's sketch of it, which also knows its labels and its hidden totals.
    drawing: Option<String>,
}

impl Original {
    pub fn of(campaign: &Campaign, place: usize) -> Self {
        let level = &campaign.levels[place];
        let twins = |levels: &[Level]| {
            levels.iter().filter(|other| other.board_key == level.board_key).count()
        };
        Self {
            campaign: campaign.id.clone(),
            name: level.name.clone(),
            is_unnamed: level.is_unnamed,
            rule: level.rule.to_string(),
            board: Some(level.board_key.clone()),
            twins: twins(&campaign.levels),
            twins_before: twins(&campaign.levels[..place]),
            points: level.points.clone(),
            drawing: None,
        }
    }

    pub fn drawn_as(self, sketch: &Sketch) -> Self {
        Self { drawing: Some(sketch.digest()), ..self }
    }

    /// Whether a sketch is still the same. Of an earlier release's draft, only the rule and the cells
    /// can be compared.
    pub fn is_like(&self, sketch: &Sketch) -> bool {
        if let Some(drawing) = &self.drawing {
            return *drawing == sketch.digest();
        }
        let board = FixedBoard::parse(&sketch.text()).ok().map(|board| digest(&board.content()));
        *self.rule == *sketch.rule && board.is_some() && board == self.board
    }

    /// Its place now, unless it is gone or cannot be told from another. `says` is what it said.
    pub fn place_in(&self, levels: &[Level], says: &str) -> Option<usize> {
        let has_name = |level: &Level| !level.is_unnamed && is_same_name(&level.name, &self.name);
        let is_twin = |level: &Level| {
            self.board.as_ref().map_or_else(|| has_name(level), |board| *board == level.board_key)
        };
        let twins: Vec<usize> =
            (0..levels.len()).filter(|&place| is_twin(&levels[place])).collect();
        if self.board.is_none() {
            return twins.first().copied().filter(|_| twins.len() == 1);
        }
        let likeness = |rank: usize| {
            let level = &levels[twins[rank]];
            let is_called_so = has_name(level) || level.is_unnamed && self.is_unnamed;
            (is_called_so, *level.rule == *self.rule, level.says == says, rank == self.twins_before)
        };
        let rank = (0..twins.len()).max_by_key(|&rank| likeness(rank))?;
        // If a twin is gone, it may be the very one that was opened.
        let is_sure = twins.len() >= self.twins
            || !self.is_unnamed && matches!(likeness(rank), (true, true, true, _));
        is_sure.then_some(twins[rank])
    }
}
