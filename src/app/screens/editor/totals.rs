//! Totals in the editor: how they are reached, changed, and shown while they are left out.

use super::Editor;
use super::history::Tool;
use super::picture::Picture;
use crate::app::board_view::{BoardView, Caption, CellMark, TotalsView};
use crate::app::context::{Context, Screen};
use crate::app::message::Message;
use crate::app::screens::board::{BoardScreen, Spot, Steer};
use crate::engine::sprite::Canvas;
use crate::logic::grid::Point;
use crate::plugins::campaign::Brush;

/// The keys have gone from the cursor's cell to one of the totals that count it.
#[derive(Clone, Copy)]
pub struct TotalCursor {
    pub from: Point,
    /// Its place among them.
    rank: usize,
}

impl Editor {
    fn totals_at(&self, at: Point) -> Vec<u32> {
        let book = &self.preview.picture().book;
        book.board.cell(at).into_iter().flat_map(|cell| book.totals.with(cell)).collect()
    }

    pub(super) fn total_at_cursor(&self, cx: &Context) -> Option<u32> {
        let TotalCursor { from, rank } = self.total_cursor?;
        self.totals_at(from).get(rank).copied().filter(|_| self.pane.shown_cursor(cx) == Some(from))
    }

    /// Goes round the cursor's cell and its totals.
    pub(super) fn step_total_cursor(&mut self, is_forward: bool, cx: &Context) {
        let from = self.total_cursor.map_or_else(|| self.aim(cx), |cursor| cursor.from);
        self.steer(Steer::ShowCursor(from), cx);
        let stops = self.totals_at(from).len() + 1;
        let stop = self.total_cursor.map_or(0, |cursor| cursor.rank + 1);
        let next = (stop + if is_forward { 1 } else { stops - 1 }) % stops;
        self.total_cursor = next.checked_sub(1).map(|rank| TotalCursor { from, rank });
        self.last_action = None;
        if stops == 1 {
            self.say(Message::Key("editor-no-total"));
        }
    }

    /// A total may stand on a cell or a hole. It then goes first, except for the brush that mends holes.
    pub(super) fn total_at_pointer(&self, cx: &Context) -> Option<u32> {
        let ((x, y), book) = (cx.window.pointer?, &*self.preview.picture().book);
        match self.spot(cx) {
            Spot::Total(number) => Some(number),
            Spot::Cell(_) if self.tool != Tool::Brush(Brush::Hole) => {
                TotalsView { view: self.geometry(cx).board, book }.at(x, y)
            }
            _ => None,
        }
    }

    /// The one that the help line speaks of.
    pub(super) fn total_in_focus(&self, cx: &Context) -> Option<u32> {
        self.total_at_cursor(cx).or_else(|| self.total_at_pointer(cx))
    }

    /// Leaves a total out or brings it back, or gives it its next label. Unless the stroke `paints`, the
    /// total shows its first label.
    pub(super) fn change_total(&mut self, number: u32, paints: bool) {
        let Picture { book, deal, .. } = self.preview.picture();
        let mut picks = (*self.sketch().picks()).clone();
        let shows = picks.shows_total(book, number);
        if !paints {
            picks.show_total(book, number, true);
            picks.pick_total(book, number, 0);
        } else if self.tool == Tool::Label && shows {
            let choices = book.totals.get(number).labels_for(&deal.mines).len() as u16;
            let next = (picks.total_pick(book, number, &deal.mines) + 1) % choices;
            picks.pick_total(book, number, next);
        } else {
            picks.show_total(book, number, !shows);
        }
        if picks != *self.sketch().picks() {
            let mut sketch = self.sketch().clone();
            *sketch.picks_mut() = picks;
            self.history.redraw(sketch);
        }
    }

    /// Draws what a game does not: the totals that are left out, and the cursor on a total.
    pub(super) fn draw_totals(&self, canvas: &mut Canvas, view: BoardView, cx: &Context) {
        let Picture { book, deal, .. } = self.preview.picture();
        let (totals, colors) = (TotalsView { view, book }, cx.plugins.looks().colors);
        let at_cursor = self.total_at_cursor(cx);
        for place in totals.places() {
            let (number, is_left_out) = (place.number, !deal.shows_total(place.number));
            if !is_left_out && at_cursor != Some(number) {
                continue;
            }
            let text = book.totals.get(number).text(deal.total_label(book, number));
            let numbers = text.split(',').count();
            let mark = is_left_out.then_some(CellMark::LeftOut);
            totals.draw_caption(canvas, place, Caption { text, is_dim: is_left_out, mark }, colors);
            for area in place.areas(numbers).filter(|_| at_cursor == Some(number)) {
                let thickness = (view.cell.0 / 16).max(2);
                canvas.clipped(place.clip.inset(-thickness), |canvas| {
                    canvas.outline(area.inset(-thickness), thickness, colors.text_on_window())
                });
            }
        }
    }
}
