//! Drawing the board: tiles, the marks over them, and the theme's effects.

use std::time::Duration;

use super::App;
use super::study::Advice;
use crate::game::{Game, Look};
use crate::grid::{Cell, Point};
use crate::problem::Result;
use crate::script::{Seen, Stage};
use crate::skin::{self, Tile};
use crate::sprite::{Canvas, Rect};
use crate::store::Settings;
use crate::ui::{Align, Armed, BoardView, CellMark, LINE, Layout, Painter, wrap};

const FLASH: Duration = Duration::from_millis(110);
/// A deal that takes less than this shows no progress.
const SLOW_DEAL: Duration = Duration::from_millis(150);

fn tile_of(game: &Game, cell: Cell, shows_mines: bool) -> Option<Tile> {
    let book = game.field().book();
    Some(match game.look(cell, shows_mines) {
        Look::Absent => return None,
        Look::Covered => Tile::Covered,
        Look::Flag => Tile::Flag,
        Look::Unsure => Tile::Unsure,
        Look::Veiled => Tile::Empty,
        Look::Clue(label)
            if book.is_empty_label(cell, label) && book.label(label).as_str() == "0" =>
        {
            Tile::Empty
        }
        Look::Clue(label) => Tile::Label(book.label(label).to_string()),
        Look::Mine => Tile::Mine,
        Look::Exploded | Look::Spared => Tile::Exploded,
        Look::RightFlag => Tile::RightFlag,
        Look::WrongFlag => Tile::WrongFlag,
    })
}

impl App {
    /// Fails if the theme does.
    pub(super) fn draw_board(&mut self, painter: &mut Painter, layout: &Layout) -> Result<()> {
        let view = self.board_view(layout);
        view.draw_frame(painter, layout.scroll_bar_thickness());
        if self.is_board_hidden() {
            self.session.motion.after_frame(self.now, false);
            self.draw_curtain(painter, view);
            return Ok(());
        }
        painter.canvas.clipped(view.visible, |canvas| -> Result<()> {
            let tiles_are_moving = self.draw_tiles(canvas, view)?;
            self.draw_effects(canvas, view, self.zoom(layout))?;
            canvas.scanlines(view.visible, self.looks.theme.scanlines);
            self.draw_marks(canvas, view);
            self.session.motion.after_frame(self.now, tiles_are_moving);
            Ok(())
        })?;
        if let Some(dealing) =
            self.session.dealing.as_ref().filter(|dealing| self.now > dealing.since + SLOW_DEAL)
        {
            let card = layout.board.centered(240, 40);
            painter.card(card);
            painter.bar(
                card.inset(9),
                dealing.progress.percent().into(),
                100,
                &self.words.get("dealing"),
            );
        }
        Ok(())
    }

    /// It depends on nothing of the board but its size.
    fn draw_curtain(&self, painter: &mut Painter, view: BoardView) {
        let (colors, scale) = (painter.colors, painter.scale);
        painter.canvas.fill(view.visible, colors.panel);
        if !matches!(self.overlay, super::Overlay::None) {
            return;
        }
        let key = if self.session.is_playing() { "curtain-paused" } else { "curtain-waiting" };
        let Rect { x, y, width, height } = view.visible;
        let card = Rect::new(x / scale, y / scale, width / scale, height / scale)
            .centered(220, 4 * LINE + 8);
        painter.card(card);
        let text = card.inset(8);
        painter.bold(
            &self.words.get(key),
            Rect { height: LINE, ..text },
            Align::Center,
            colors.text,
        );
        let help = wrap(&self.words.help(key), text.width);
        painter.lines(&help, Rect { y: text.y + LINE + 6, ..text }, Align::Center, colors.text);
    }

    /// The cells that sink under the buttons now held.
    pub(super) fn sunken_cells(&self) -> Vec<Cell> {
        let (book, game) = (&self.session.setup.book, &self.session.game);
        let is_live = !game.status().is_over() && self.replay.is_none();
        let Some(point) =
            self.pointed_cell().filter(|_| is_live && self.mouse.armed() != Armed::Nothing)
        else {
            return Vec::new();
        };
        let cells = book.board.cell(point).into_iter();
        match self.mouse.armed() == Armed::Chord || self.is_open(point) {
            true => cells.flat_map(|cell| book.neighbors(cell).cells().chain([cell])).collect(),
            false => cells.collect(),
        }
    }

    /// Returns whether any tile in sight will still change by itself.
    fn draw_tiles(&mut self, canvas: &mut Canvas, view: BoardView) -> Result<bool> {
        let (sunken, shows_mines, now) = (self.sunken_cells(), self.shows_mines(), self.now);
        let (game, motion, board) =
            (&self.session.game, &self.session.motion, &self.session.setup.book.board);
        let seen = |x, y| {
            let cell = board.size.cell(Point::new(x, y))?;
            let tile = match tile_of(game, cell, shows_mines)? {
                _ if motion.changed_at(cell).is_some_and(|due| now < due) => Tile::Covered,
                Tile::Covered if sunken.contains(&cell) => Tile::Pressed,
                Tile::Unsure if sunken.contains(&cell) => Tile::PressedUnsure,
                tile => tile,
            };
            Some(Seen { tile, dyed: board.is_dyed(cell) })
        };
        let styles = self.looks.theme.styles(view.points_in_sight().count(), seen);
        let (skin, accent) = (&self.looks.skin, self.looks.colors.accent);
        let mut is_moving = false;
        for point in view.points_in_sight() {
            let (Some(Seen { tile, dyed }), Some(cell)) =
                (seen(point.x, point.y), board.cell(point))
            else {
                continue;
            };
            let mut look = skin::Look { dyed, style: styles.at(point.x, point.y)?, ..tile.into() };
            let age = motion.changed_at(cell).and_then(|changed| now.checked_sub(changed));
            look.frame = age.and_then(|age| skin.animation(&look)?.frame_at(age));
            let area = view.area(point);
            canvas.blit(&skin.tile(&look, view.cell), area.x, area.y);
            if game.look(cell, false) == Look::Veiled {
                view.draw_mark(canvas, point, CellMark::Veil, accent);
            }
            let is_flashing = self.settings.flashing && age.is_some_and(|age| age < FLASH);
            if is_flashing {
                view.draw_mark(canvas, point, CellMark::Flash, accent);
            }
            is_moving |= look.frame.is_some() || is_flashing;
        }
        Ok(is_moving)
    }

    fn draw_marks(&self, canvas: &mut Canvas, view: BoardView) {
        let session = &self.session;
        let (book, field) = (&session.setup.book, session.game.field());
        let (size, in_color) = (book.size(), self.settings.colors.is_none());
        if let Some(odds) = session.odds.as_ref().filter(|_| session.is_playing()) {
            let is_explained = |other: Cell| {
                matches!(&session.advice, Some(Advice::Proof { cell, reason, .. })
                    if *cell == other || field.is_mine(other) && reason.leans_on.contains(&other))
            };
            let has_odds = |&cell: &Cell| field.cover(cell).can_open() && !is_explained(cell);
            for point in view.points_in_sight() {
                if let Some(cell) = book.board.cell(point).filter(has_odds) {
                    view.draw_odds(canvas, point, odds.chances[cell], in_color);
                }
            }
        }
        let mut mark = |cell: Cell, mark| {
            view.draw_mark(canvas, size.point(cell), mark, self.looks.colors.accent)
        };
        let attended =
            if session.shows_cursor { Some(session.cursor) } else { self.pointed_cell() };
        // Under the usual rule everyone knows what a clue sees, and a highlight would only distract.
        let is_variant = session.setup.rule.id != Settings::default().rule;
        let has_a_label =
            |&cell: &Cell| matches!(tile_of(&session.game, cell, false), Some(Tile::Label(_)));
        let clue = attended.and_then(|point| book.board.cell(point)).filter(has_a_label);
        if let Some(clue) = clue.filter(|_| is_variant) {
            book.neighbors(clue).cells().for_each(|cell| mark(cell, CellMark::Seen));
        }
        if let Some(cursor) = size.cell(session.cursor).filter(|_| session.shows_cursor) {
            mark(cursor, CellMark::Cursor);
        }
        if let Some(Advice::Proof { cell, is_mine, reason }) = &session.advice {
            reason.clues.iter().for_each(|&clue| mark(clue, CellMark::Evidence));
            reason
                .leans_on
                .iter()
                .filter(|&&other| field.is_mine(other))
                .for_each(|&mine| mark(mine, CellMark::KnownMine { in_color }));
            mark(*cell, if *is_mine { CellMark::ProvedMine } else { CellMark::ProvedSafe });
        }
    }

    fn draw_effects(&self, canvas: &mut Canvas, view: BoardView, zoom: i32) -> Result<()> {
        self.session.motion.effects.iter().try_for_each(|effect| {
            let middle = view.area(effect.at).centered(0, 0);
            let stage = Stage {
                view: view.visible,
                zoom,
                cell: view.cell,
                at: (middle.x, middle.y),
                seed: effect.seed,
            };
            self.looks.theme.draw_effect(
                effect.moment,
                self.now - effect.start,
                stage,
                &self.looks.skin,
                canvas,
            )
        })
    }
}
