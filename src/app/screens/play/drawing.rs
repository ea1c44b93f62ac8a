//! Draws the game in play.

use super::Play;
use crate::app::board_view::{CellMark, Panel};
use crate::app::context::Context;
use crate::app::level_context::LevelContext;
use crate::app::screens::board::{BoardScreen, draw_curtain};
use crate::app::screens::game::{
    GameScreen, draw_display, draw_figures, draw_side_panel, plain_panel,
};
use crate::base::problem::Result;
use crate::engine::widgets::Painter;
use crate::logic::game::Game;
use crate::logic::grid::Point;

impl Play {
    pub(super) fn panel(&self, cx: &Context) -> Panel {
        let (session, words) = (self.session(), cx.words());
        let plain = plain_panel(self);
        let has_clock = plain.has_clock && (!cx.settings().hide_clock || session.is_over());
        let to_beat = (cx.settings().time_to_beat && has_clock && !session.is_over()).then(|| {
            let last_place = cx.plugins.profile().aims_at_last_place();
            cx.results.time_to_beat(&self.table(cx), session.clock(), last_place)
        });
        let opening = if cx.settings().mode_buttons { "mode-search" } else { "mode-open" };
        let mode = |flags| words.get(if flags { "mode-flag" } else { opening });
        Panel {
            mode: self.runner.flag_mode().map(mode),
            to_beat: to_beat.flatten().map(|time| [words.get("to-beat"), time.tenths()]),
            has_clock,
            ..plain
        }
    }

    /// It waits for a key, on a board that has nothing to give away.
    pub(super) fn waits_in_sight(&self) -> bool {
        self.is_hidden() && !self.session().is_playing() && !self.session().game.field().has_clues()
    }

    /// The cells that the level speaks of. An explanation has lights of its own.
    pub(super) fn pointed_cells(&self) -> Vec<(Point, CellMark)> {
        let is_lit = !self.session().is_over() && self.coach().lesson().is_none();
        let level = self.session().level.as_ref().filter(|_| is_lit);
        let points = level.map_or(&[][..], LevelContext::points).iter();
        let on_board = points.filter(|&&at| self.ground().cell(at).is_some());
        on_board.map(|&at| (at, CellMark::Pointed)).collect()
    }

    /// Returns whether any tile in sight will still change by itself.
    pub(super) fn draw_game(&self, painter: &mut Painter, cx: &Context) -> Result<bool> {
        let (geometry, mut tiles_are_moving) = (self.geometry(cx), false);
        if self.is_hidden() && !self.waits_in_sight() {
            let card =
                if self.session().is_playing() { "curtain-paused" } else { "curtain-waiting" };
            let card = (!self.presence.attention.is_overlaid).then_some(card);
            draw_curtain(painter, &geometry, &self.session().setup.book.board, card, cx);
        } else {
            let mut picture = self.picture(&self.round.aids, cx);
            picture.sunken = self.pane.pointer.sunken_cells(picture.spot, self.session());
            picture.marks = self.pointed_cells();
            tiles_are_moving = picture.draw(painter, &geometry)?;
            if let Some(deal) = self.slow_deal() {
                deal.draw(painter, &geometry.regions, cx);
            }
        }
        self.draw_caption(painter, &geometry.regions, cx);
        draw_figures(self, self.panel(cx), painter, &geometry.regions, cx);
        draw_side_panel(self, Game::seeming_performance, painter, geometry.regions.side_panel, cx);
        if !self.is_hidden() {
            self.picture(&self.round.aids, cx)
                .draw_effects_over_window(painter.canvas, &geometry)?;
        }
        let selected = self.card().map(|card| self.round.choice % card.choices.len());
        draw_display(self, selected, painter, &geometry.regions, cx);
        Ok(tiles_are_moving)
    }
}
