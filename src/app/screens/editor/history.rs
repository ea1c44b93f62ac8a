//! The level in hand, the strokes that paint it, and the way back.

use crate::logic::grid::Cell;
use crate::logic::rules::RegionColor;
use crate::plugins::campaign::{Brush, Coloring, Original, Sketch};
use crate::store::LevelDraft;

const MOST_UNDONE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush(Brush),
    /// It chooses the cells that the level's words are about.
    Point,
    /// It gives a cell or a total the next of the labels that it may show.
    Label,
    Color,
}

pub enum Stroke {
    Paint {
        brush: Brush,
        is_on: bool,
    },
    Point {
        is_on: bool,
    },
    /// The coloring begins as the board shows it, which may be the rule's.
    Color(Option<RegionColor>, Coloring),
    /// It makes cells plain.
    Wipe,
}

pub struct History {
    draft: LevelDraft,
    earlier: Vec<LevelDraft>,
    undone: Vec<LevelDraft>,
    /// With the draft as it was before, until the stroke first changes it.
    stroke: Option<(Stroke, Option<LevelDraft>)>,
}

impl History {
    pub fn new(draft: LevelDraft) -> Self {
        Self { draft, earlier: Vec::new(), undone: Vec::new(), stroke: None }
    }

    pub fn draft(&self) -> &LevelDraft {
        &self.draft
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn begin_stroke(&mut self, stroke: Stroke) {
        self.stroke = Some((stroke, Some(self.draft.clone())));
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Carries the stroke on to a cell.
    pub fn reach(&mut self, cell: Cell) {
        let Some((stroke, before)) = &mut self.stroke else { return };
        let LevelDraft { sketch, points, .. } = &mut self.draft;
        let at = sketch.size().point(cell);
        match stroke {
            Stroke::Paint { brush, is_on } => sketch.paint(*brush, cell, *is_on),
            Stroke::Point { is_on: true } => points.extend((!points.contains(&at)).then_some(at)),
            Stroke::Point { is_on: false } => points.retain(|&other| other != at),
            Stroke::Color(color, coloring) => {
                if coloring.paint(cell, *color) {
                    sketch.set_coloring(coloring);
                }
            }
            Stroke::Wipe => {
                sketch.wipe(cell);
                points.retain(|&other| other != at);
            }
        }
        if let Some(before) = before.take_if(|before| *before != self.draft) {
            self.remember(before);
        }
    }

    pub fn redraw(&mut self, sketch: Sketch) {
        self.replace(LevelDraft { sketch, ..self.draft.clone() });
    }

    /// This too can be undone.
    pub fn replace(&mut self, draft: LevelDraft) {
        let draft = LevelDraft { file: self.draft.file, ..draft };
        if draft != self.draft {
            let before = std::mem::replace(&mut self.draft, draft);
            self.remember(before);
        }
    }

    fn remember(&mut self, before: LevelDraft) {
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE - 1));
        self.earlier.push(before);
        self.undone.clear();
    }

    pub fn undo(&mut self) {
        self.undone
            .extend(self.earlier.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
        self.stroke = None;
    }

    pub fn redo(&mut self) {
        self.earlier
            .extend(self.undone.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
        self.stroke = None;
    }

    /// Goes back to a sketch, as if the edits since had never been made.
    pub fn retract(&mut self, sketch: Sketch) {
        self.draft.sketch = sketch;
        self.earlier.pop_if(|before| *before == self.draft);
    }

    /// Undo does not take a Save back, so the earlier states of this level replace the saved one too.
    pub fn note_saved(&mut self, saved: &Original, says: &str) {
        let (before, points) = (self.draft.original.clone(), self.draft.points.clone());
        let history = self.earlier.iter_mut().chain(&mut self.undone);
        let history = history.filter(|draft| before.is_some() && draft.original == before);
        for draft in history.chain([&mut self.draft]) {
            (draft.original, draft.says) = (Some(saved.clone()), says.to_owned());
            if draft.points == points {
                draft.points.clone_from(&saved.points);
            }
        }
    }
}
