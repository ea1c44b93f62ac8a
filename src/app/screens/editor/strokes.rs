//! The tools that a level has a use for, and what each does to a cell.

use super::history::{Stroke, Tool};
use super::picture::Picture;
use super::{Editor, FIRST_TOOL};
use crate::app::context::Context;
use crate::app::screens::board::{BoardScreen, Spot};
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{Hue, LabelId, RegionColor, TotalPlace};
use crate::plugins::campaign::{Brush, Coloring};

/// The colors that are always on offer. Each has a pattern of its own.
pub const HUES: [Hue; 6] = [Hue::Red, Hue::Orange, Hue::Yellow, Hue::Green, Hue::Blue, Hue::Violet];

impl Editor {
    pub(super) fn tools(&self) -> impl Iterator<Item = Tool> + use<> {
        let Picture { book, has_choices, .. } = self.preview.picture();
        let has_regions = book.totals.all.iter().any(|total| total.place.is_region());
        // It stays in hand when the last of a board's own colors is wiped.
        let takes_colors = has_regions || self.tool == Tool::Color;
        let others =
            [(Tool::Point, true), (Tool::Label, *has_choices), (Tool::Color, takes_colors)];
        let others = others.into_iter().filter_map(|(tool, has_use)| has_use.then_some(tool));
        Brush::all(book).map(Tool::Brush).chain(others)
    }

    /// To take the color brush again gives it the next color.
    pub(super) fn take_tool(&mut self, tool: Tool) {
        if (self.tool, tool) == (Tool::Color, Tool::Color) {
            let colors = self.colors();
            let place = colors.iter().position(|&color| color == self.color);
            self.color = colors[place.map_or(0, |place| place + 1) % colors.len()];
        }
        (self.tool, self.last_action) = (tool, None);
    }

    pub(super) fn take_color(&mut self, color: RegionColor) {
        (self.tool, self.color, self.last_action) = (Tool::Color, color, None);
    }

    /// Another rule or board may have no use for it.
    pub(super) fn put_color_away(&mut self) {
        if self.tool == Tool::Color {
            self.tool = FIRST_TOOL;
        }
    }

    /// The usual colors, and then any others that the board has.
    pub(super) fn colors(&self) -> Vec<RegionColor> {
        let mut colors = HUES.map(RegionColor::from).to_vec();
        for total in &self.preview.picture().book.totals.all {
            if let TotalPlace::Colored(color) = total.place
                && color.hue != Hue::Uncolored
                && !colors.contains(&color)
            {
                colors.push(color);
            }
        }
        colors
    }

    /// The picture may still be that of another size.
    pub(super) fn cell(&self, at: Point) -> Option<Cell> {
        self.ground().cell(at).and(self.sketch().size().cell(at))
    }

    /// Whether the picture's cells and totals are numbered as the sketch's are.
    pub(super) fn is_pictured(&self) -> bool {
        let (sketch, pictured) = (self.sketch(), &self.preview.picture().sketch);
        (sketch.size(), &sketch.rule) == (pictured.size(), &pictured.rule)
    }

    /// A stroke that `paints` takes the brush off if this cell has it, and else puts it on.
    pub(super) fn begin_stroke(&mut self, at: Point, paints: bool) {
        let Some(cell) = self.cell(at) else { return };
        let stroke = match self.tool {
            Tool::Color => {
                let coloring = self.coloring();
                let is_on = paints && !coloring.has(self.color, cell);
                Stroke::Color(is_on.then_some(self.color), coloring)
            }
            _ if !paints => Stroke::Wipe,
            Tool::Brush(brush) => Stroke::Paint { brush, is_on: !self.sketch().has(brush, cell) },
            Tool::Point => Stroke::Point { is_on: !self.history.draft().points.contains(&at) },
            Tool::Label => return self.step_label(cell),
        };
        self.history.begin_stroke(stroke);
        self.history.reach(cell);
    }

    /// The sketch's own colors, or else the rule's.
    fn coloring(&self) -> Coloring {
        let (coloring, book) = (self.sketch().coloring(), &self.preview.picture().book);
        let shows_the_rules = book.design.colors.is_empty() && self.is_pictured();
        if coloring.is_empty() && shows_the_rules { Coloring::of(book) } else { coloring }
    }

    /// A clue that is left out comes back first.
    fn step_label(&mut self, cell: Cell) {
        let Picture { book, deal, choices, .. } = self.preview.picture();
        let Some(choices) = choices.get(cell.index()).filter(|_| self.is_pictured()) else {
            return;
        };
        let mut sketch = self.sketch().clone();
        if sketch.has(Brush::NoClue, cell) && !choices.is_empty() {
            sketch.paint(Brush::NoClue, cell, false);
        } else if choices.len() > 1 {
            // The picture may not show the last step yet.
            let (picks, text) = (sketch.picks(), |label: LabelId| book.label(label).as_str());
            let picked =
                choices.iter().position(|&label| Some(text(label)) == picks.label_of(cell));
            let place = picked.or(choices.iter().position(|&label| label == deal.labels[cell]));
            let next = choices[place.map_or(0, |place| place + 1) % choices.len()];
            sketch.picks_mut().pick_label(book.size(), cell, text(next));
        }
        self.history.redraw(sketch);
    }

    /// Carries the stroke over every cell between two places of the pointer, however far it has jumped.
    pub(super) fn drag(&mut self, from: (i32, i32), to: (i32, i32), cx: &Context) {
        let (geometry, book) = (self.geometry(cx), &self.session().setup.book);
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let steps = across.abs().max(down.abs()).max(1);
        let places =
            (1..=steps).map(|step| (from.0 + across * step / steps, from.1 + down * step / steps));
        let spots = places.map(|place| Spot::at(place, &geometry, self.ground(), Some(book)));
        let mut cells: Vec<Cell> = spots.filter_map(|spot| self.cell(spot.cell()?)).collect();
        cells.dedup();
        for cell in cells {
            self.history.reach(cell);
        }
    }
}
