//! Drawing the board: tiles, the marks over them, the totals and the theme's effects.

use std::time::Duration;

use super::Pane;
use super::aids::Aids;
use super::spot::Spot;
use crate::app::board_view::{
    BoardView, Caption, CellMark, Figure, Geometry, Map, Regions, Surroundings, TotalsView,
    draw_label_on_cover, draw_label_over_pattern, draw_overlay, draw_sign, draw_sprite,
    is_marked_clueless, kind_mark, kind_sprite, label_on_cover, tag_of, tile_of,
};
use crate::app::board_view::{Sign, Taken, TextPart, Verdict, draw_signs, draw_strokes};
use crate::app::coach::{Coach, StageMarks, draw_odds};
use crate::app::context::Context;
use crate::app::runner::Session;
use crate::base::problem::Result;
use crate::engine::sprite::{Canvas, Color, Image, Rect};
use crate::engine::widgets::{Align, LINE, Painter, wrap};
use crate::logic::game::{Cover, Look, Status};
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{Board, Shows, Site, TotalPlace};
use crate::plugins::script::{EffectArea, Moment, ShownCell};
use crate::plugins::skin::{self, Tile};

/// How much of an empty tile lies over a finished clue, of 255.
const DIMMING: u8 = 175;
/// How strongly a flag shows the sprite of its kind, of 255.
const MARKED: u8 = 150;
const FLASH: Duration = Duration::from_millis(110);

/// A board as one frame shows it.
pub struct Picture<'a> {
    pub session: &'a Session,
    pub pane: &'a Pane,
    pub spot: Spot,
    pub coach: &'a Coach,
    pub aids: &'a Aids,
    /// Whether the settings that count for the player apply.
    pub is_played: bool,
    pub sunken: Vec<Cell>,
    /// Cells that get a cover with a window in it, whatever the game shows. They are in reading order.
    pub covered: Vec<Cell>,
    /// The screen's own marks.
    pub marks: Vec<(Point, CellMark)>,
    /// The part of an explanation's words that the pointer is on.
    pub pointed: Option<&'a TextPart>,
    pub cx: &'a Context,
}

pub fn draw_sentence(painter: &mut Painter, regions: &Regions) {
    let spare = (regions.target - 3 - regions.sentence_lines.len() as i32 * LINE).max(0);
    let area = Rect { y: regions.sentence.y + 4 + spare / 2, ..Regions::inside(regions.sentence) };
    painter.lines(&regions.sentence_lines, area, Align::Center, painter.colors.text_on_window());
}

fn draw_surroundings(
    painter: &mut Painter,
    geometry: &Geometry,
    shape: Option<&Board>,
    cx: &Context,
) {
    let (view, scenery) = (geometry.board, cx.plugins.looks().skin.scenery());
    let surroundings = Surroundings { scenery, colors: painter.colors, zoom: geometry.zoom };
    let area = geometry.regions.behind_board();
    let is_framed = painter.canvas.clipped(area, |canvas| surroundings.draw(canvas, view, shape));
    if !is_framed || view.visible != view.whole {
        view.draw_frame(painter, geometry.regions.scroll_bar_thickness());
    }
}

/// Draws what hides a board, with a card that has this message. It depends on nothing of the board but its shape.
pub fn draw_curtain(
    painter: &mut Painter,
    geometry: &Geometry,
    shape: &Board,
    card: Option<&str>,
    cx: &Context,
) {
    draw_surroundings(painter, geometry, Some(shape), cx);
    let (view, color) = (geometry.board, painter.colors.panel);
    let seam = color.mix(painter.colors.shadow, 70);
    painter.canvas.clipped(view.visible, |canvas| {
        for point in view.points_in_sight().filter(|&point| shape.cell(point).is_some()) {
            let figure = view.figure(point);
            figure.fill(canvas, 0, seam);
            figure.fill(canvas, (view.cell.0 / 32).max(1), color);
        }
    });
    let Some(key) = card else { return };
    let (ink, scale, words) = (painter.colors.text, painter.scale, cx.words());
    let Rect { x, y, width, height } = geometry.board.visible;
    let card =
        Rect::new(x / scale, y / scale, width / scale, height / scale).centered(220, 4 * LINE + 8);
    painter.card(card);
    let text = card.inset(8);
    painter.bold(&words.get(key), Rect { height: LINE, ..text }, Align::Center, ink);
    let help = wrap(&words.help(key), text.width);
    painter.lines(&help, Rect { y: text.y + LINE + 6, ..text }, Align::Center, ink);
}

impl Picture<'_> {
    /// Returns whether any tile in sight will still change by itself. Fails if the theme does.
    pub fn draw(&self, painter: &mut Painter, geometry: &Geometry) -> Result<bool> {
        let view = geometry.board;
        draw_surroundings(painter, geometry, Some(&self.session.book().board), self.cx);
        let (book, field) = (self.session.book(), self.session.game.field());
        let in_sight = view.points_in_sight().filter_map(|point| book.board.cell(point));
        let taught =
            self.coach.lesson().map(|lesson| StageMarks::of(lesson.stage(), field, in_sight));
        let taught = &taught.unwrap_or_default();
        let tiles_are_moving = painter.canvas.clipped(view.visible, |canvas| -> Result<bool> {
            let tiles_are_moving = self.draw_tiles(canvas, view)?;
            let has_print = |cell| match self.session.game.field().cover(cell) {
                Cover::Open => self.covered.binary_search(&cell).is_err(),
                _ => label_on_cover(&self.session.game, cell).is_some(),
            };
            // The patterns of an explanation would be lost among those of the regions.
            TotalsView { view, book }.draw_regions(canvas, has_print, !taught.has_patterns());
            self.draw_windows_over_colors(canvas, view);
            self.draw_effects(canvas, geometry, None)?;
            canvas.scanlines(view.visible, self.cx.plugins.looks().theme.scanlines);
            self.draw_marks(canvas, view, taught);
            draw_strokes(canvas, view, book.size(), self.session.game.strokes().all());
            self.draw_signs(canvas, view, taught);
            Ok(tiles_are_moving)
        })?;
        self.draw_totals(painter.canvas, view, &taught.totals);
        if let Some(map) = self.pane.pointer.held_map().or(view.map(painter.scale)) {
            self.draw_map(painter, map, view);
        }
        Ok(tiles_are_moving)
    }

    /// A lesson reasons from what the player saw, and may show another layout.
    pub(super) fn is_given_away(&self) -> bool {
        self.session.shows_mines(self.cx.settings()) && self.coach.lesson().is_none()
    }

    /// What a clue shows in place of its label, if the player has asked for that.
    pub(super) fn mines_missing(&self, cell: Cell) -> Option<isize> {
        let game = &self.session.game;
        let is_aided = !game.status().is_over() && self.is_played;
        (is_aided && self.cx.settings().mines_missing)
            .then(|| game.mines_missing(Site::Cell(cell)))?
    }

    fn draw_map(&self, painter: &mut Painter, map: Map, view: BoardView) {
        let (game, colors) = (&self.session.game, painter.colors);
        let size = game.field().book().size();
        map.draw(painter, view, size, |point| {
            match size.cell(point).map(|cell| game.look(cell, false)) {
                None | Some(Look::Absent) => colors.window,
                Some(Look::Covered | Look::Unsure) => {
                    colors.field.mix(colors.field.contrasting(), 128)
                }
                Some(Look::Clue(_) | Look::Veiled | Look::Clueless) => colors.field,
                Some(_) => colors.warning,
            }
        });
    }

    fn draw_tiles(&self, canvas: &mut Canvas, view: BoardView) -> Result<bool> {
        let (game, looks, motion) =
            (&self.session.game, self.cx.plugins.looks(), &self.pane.motion);
        let (board, shows_mines, now) =
            (&game.field().book().board, self.is_given_away(), self.cx.now);
        let is_aided = !game.status().is_over() && self.is_played;
        let seen = |x, y| {
            let cell = board.size.cell(Point::new(x, y))?;
            let tile = match tile_of(game, cell, shows_mines)? {
                _ if self.covered.binary_search(&cell).is_ok() => Tile::Covered,
                _ if motion.changed_at(cell).is_some_and(|due| now < due) => Tile::Covered,
                Tile::Label(_) if let Some(missing) = self.mines_missing(cell) => match missing {
                    0 if game.is_finished(Site::Cell(cell)) => Tile::Empty,
                    _ => Tile::Label(missing.to_string()),
                },
                Tile::Covered if self.sunken.contains(&cell) => Tile::Pressed,
                Tile::Unsure if self.sunken.contains(&cell) => Tile::PressedUnsure,
                tile => tile,
            };
            let kind = game.mine_shown(cell, shows_mines).filter(|_| tile != Tile::Covered);
            Some(ShownCell { tile, dyed: board.is_dyed(cell), kind })
        };
        let styles = looks.theme.styles(view.points_in_sight().count(), seen);
        let (skin, accent) = (&looks.skin, looks.colors.accent);
        let idle_time = self.cx.idle_time();
        let mut is_moving = false;
        for point in view.points_in_sight() {
            let Some((ShownCell { tile, dyed, .. }, cell)) =
                seen(point.x, point.y).zip(board.cell(point))
            else {
                continue;
            };
            let sprite = kind_sprite(game, cell, shows_mines).and_then(|name| skin.sprite(name));
            let sprite = sprite.filter(|_| tile != Tile::Covered);
            let has_window = self.covered.binary_search(&cell).is_ok();
            let (strength, is_hit) =
                (if tile == Tile::Flag { MARKED } else { u8::MAX }, tile == Tile::Exploded);
            // A kind's sprite stands in for the flag or the mine.
            let tile = match tile {
                Tile::Flag | Tile::RightFlag if sprite.is_some() => Tile::Covered,
                _ if sprite.is_some() => Tile::Empty,
                tile => tile,
            };
            // A label on a cell that is not open takes the tile's place.
            let on_cover = label_on_cover(game, cell).filter(|_| !has_window);
            let on_cover = on_cover.map(|label| (label, tile.clone()));
            let tile =
                if on_cover.is_some() && tile != Tile::Pressed { Tile::Covered } else { tile };
            let mut look =
                skin::TileLook { dyed, style: styles.at(point.x, point.y)?, ..tile.into() };
            let age = motion.changed_at(cell).and_then(|changed| now.checked_sub(changed));
            look.frame = age.and_then(|age| skin.animation(&look)?.frame_at(age));
            is_moving |= look.frame.is_some();
            if let Some(time) = idle_time {
                look.frame = skin.looping_frame(&look, &looks.theme.loops, time).or(look.frame);
            }
            let is_dim =
                is_aided && self.cx.settings().dim_finished && game.is_finished(Site::Cell(cell));
            let blank = (is_dim && on_cover.is_none()).then(|| {
                skin.tile(&skin::TileLook { tile: Tile::Empty, ..look.clone() }, view.cell)
            });
            let tag = if matches!(look.tile, Tile::Label(_)) { tag_of(game, cell) } else { "" };
            view.draw_tile(canvas, point, skin, (look, tag));
            if let Some((label, tile)) = on_cover {
                draw_label_on_cover(canvas, &view.figure(point), (label, is_dim), tile, skin);
            }
            if has_window {
                self.draw_window(canvas, &view.figure(point), cell);
            }
            if let Some(blank) = blank {
                dim(canvas, &view.figure(point), &blank);
            }
            if let Some(sprite) = sprite {
                if is_hit {
                    view.figure(point).fill(canvas, 0, looks.colors.warning);
                }
                draw_sprite(canvas, sprite, view.area(point), strength);
                if let Some(Sign::Kind { number, .. }) = kind_mark(game, cell, shows_mines) {
                    draw_sign(canvas, number, view.area(point));
                }
            }
            if let Some(mark) = self.mark_of(cell) {
                view.draw_mark(canvas, point, mark, accent);
            }
            if let Some(overlay) = game.field().display().shown.get(&cell) {
                draw_overlay(canvas, &view.figure(point), overlay, skin);
            }
            let is_flashing = self.cx.settings().flashing && age.is_some_and(|age| age < FLASH);
            if is_flashing {
                view.draw_mark(canvas, point, CellMark::Flash, accent);
            }
            is_moving |= is_flashing;
        }
        Ok(is_moving)
    }

    /// A cover's color is too strong to read a small tile through.
    fn draw_windows_over_colors(&self, canvas: &mut Canvas, view: BoardView) {
        let (book, accent) = (self.session.book(), self.cx.plugins.looks().colors.accent);
        let is_color = |number| matches!(book.totals.get(number).place, TotalPlace::Colored(_));
        for &cell in self.covered.iter().filter(|&&cell| book.totals.with(cell).any(is_color)) {
            let figure = view.figure(book.size().point(cell));
            self.draw_window(canvas, &figure, cell);
            if let Some(mark) = self.mark_of(cell) {
                mark.draw(canvas, &figure, accent);
            }
        }
    }

    /// Shows what lies under a cover, as a small tile on it. A blank needs none.
    fn draw_window(&self, canvas: &mut Canvas, figure: &Figure, cell: Cell) {
        let (game, skin) = (&self.session.game, &self.cx.plugins.looks().skin);
        let (area, side) = (figure.area, figure.area.width.min(figure.area.height));
        match game.label_in_view(cell).map(|label| game.field().book().label(label)) {
            Some(label) if game.field().is_mine(cell) => {
                let window = area.inset(side / 8).into();
                return draw_label_on_cover(canvas, &window, (label, false), Tile::Mine, skin);
            }
            Some(label) if label.shows() == Shows::Start => {
                return draw_label_on_cover(canvas, figure, (label, false), Tile::Covered, skin);
            }
            _ => {}
        }
        let is_clueless = is_marked_clueless(game, cell);
        let tile = tile_of(game, cell, false).filter(|tile| *tile != Tile::Empty || is_clueless);
        let Some(tile) = tile else { return };
        let window = area.inset(side * 7 / 32);
        let look = skin::TileLook { dyed: game.field().book().board.is_dyed(cell), ..tile.into() };
        canvas.fill(window.inset(-(side / 32).max(1)), Color::BLACK.with_alpha(90));
        if !window.is_empty() {
            skin.draw(canvas, (look, tag_of(game, cell)), window, None);
        }
    }

    /// The mark that belongs to a cell, wherever the pointer is.
    pub(super) fn mark_of(&self, cell: Cell) -> Option<CellMark> {
        let (game, aids) = (&self.session.game, self.aids);
        match game.look(cell, false) {
            Look::Veiled => Some(CellMark::Veil),
            _ if is_marked_clueless(game, cell) => Some(CellMark::Clueless),
            _ => (aids.is_supposing()
                && game.is_broken(Site::Cell(cell), |seen| aids.supposed(seen)))
            .then_some(CellMark::Broken),
        }
    }

    /// What an explanation says of a cell takes the place of a trial mark.
    pub(super) fn signs_of(&self, cell: Cell, taught: &StageMarks) -> Vec<Sign> {
        let (game, skin) = (&self.session.game, &self.cx.plugins.looks().skin);
        let kinds = &game.field().book().mine_kinds;
        let mut signs = taught.signs.get(&cell).cloned().unwrap_or_default();
        let trial = self
            .aids
            .trial(cell)
            .filter(|_| signs.is_empty() && game.field().cover(cell).can_open());
        if let Some(kind) = trial {
            let verdict = Verdict { is_mine: kind.is_some(), is_proved: false };
            signs.push(Sign::Verdict { verdict, is_news: true });
            let number = kind.filter(|_| kinds.are_several()).map(|kind| kinds.sign(kind));
            signs.extend(number.map(|number| Sign::Kind { number, is_so: true }));
        }
        let has_sprite = || {
            kind_sprite(game, cell, self.is_given_away())
                .is_some_and(|name| skin.sprite(name).is_some())
        };
        let is_due = || self.pane.motion.changed_at(cell).is_none_or(|due| self.cx.now >= due);
        let is_covered = self.covered.binary_search(&cell).is_ok();
        let kind = kind_mark(game, cell, self.is_given_away())
            .filter(|_| is_covered || is_due() && !has_sprite());
        signs.extend(kind.filter(|kind| !signs.contains(kind)));
        signs.extend(game.notes(cell).map(Sign::Note));
        signs
    }

    fn draw_signs(&self, canvas: &mut Canvas, view: BoardView, taught: &StageMarks) {
        let (game, book) = (&self.session.game, self.session.book());
        let mut badges: Option<Vec<Rect>> = None;
        for cell in view.points_in_sight().filter_map(|point| book.board.cell(point)) {
            let signs = self.signs_of(cell, taught);
            if signs.is_empty() {
                continue;
            }
            let places =
                || TotalsView { view, book }.places().iter().map(|place| place.area).collect();
            let has_badge = book.totals.badges_on(cell).next().is_some();
            let areas = if has_badge { &badges.get_or_insert_with(places)[..] } else { &[] };
            let middle =
                game.look(cell, false) != Look::Covered || label_on_cover(game, cell).is_some();
            let figure = view.figure(book.size().point(cell));
            draw_signs(
                canvas,
                &figure,
                &signs,
                Taken { middle, areas },
                &self.cx.plugins.looks().colors,
            );
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, view: BoardView, taught: &StageMarks) {
        let (session, spot, cursor) = (self.session, self.spot, self.pane.shown_cursor(self.cx));
        let (book, field) = (session.book(), session.game.field());
        let (in_color, accent) =
            (self.cx.settings().colors.is_none(), self.cx.plugins.looks().colors.accent);
        for &(point, mark) in &self.marks {
            view.draw_mark(canvas, point, mark, accent);
        }
        if let Some(odds) = self.coach.odds().filter(|_| session.has_clues_to_study()) {
            draw_odds(canvas, view, field, (odds, taught), in_color);
        }
        taught.draw(canvas, view, field, self.pointed, accent);
        for cell in taught.hatched().filter(|&cell| field.cover(cell) != Cover::Unsure) {
            if let Some(label) = label_on_cover(&session.game, cell) {
                draw_label_over_pattern(canvas, &view.figure(book.size().point(cell)), label);
            }
        }
        let mut mark =
            |cell: Cell, mark| view.draw_mark(canvas, book.size().point(cell), mark, accent);
        let has_a_label = |&cell: &Cell| {
            matches!(tile_of(&session.game, cell, false), Some(Tile::Label(_)))
                || label_on_cover(&session.game, cell).is_some()
        };
        let clue =
            cursor.or(spot.cell()).and_then(|point| book.board.cell(point)).filter(has_a_label);
        // Under the usual rule everyone knows what a clue sees, and a highlight would only distract.
        let is_usual = &*session.setup.rule.id == "classic" && !book.design.has_own_cells();
        if let Some(clue) = clue.filter(|_| !is_usual && !taught.has_patterns()) {
            for cell in field.sight(clue) {
                mark(cell, CellMark::Seen);
            }
        }
        let total = spot.total(book).filter(|&number| session.game.total(number).is_some());
        if let Some(number) =
            total.filter(|_| spot.cell().is_none() || clue.is_none() && !taught.has_patterns())
        {
            for cell in book.totals.get(number).cells() {
                mark(cell, CellMark::Seen);
            }
        }
        if let Some(clue) = session.losing_chord().and_then(|at| book.board.cell(at)) {
            mark(clue, CellMark::Blamed);
        }
        if let Some(cursor) = cursor.and_then(|cursor| book.size().cell(cursor)) {
            mark(cursor, CellMark::Cursor);
        }
    }

    /// They go over the counters, and under the menu bar and the help line.
    pub fn draw_effects_over_window(&self, canvas: &mut Canvas, geometry: &Geometry) -> Result<()> {
        let Regions { window, menu_bar, help, scale, .. } = geometry.regions;
        let between = Rect { y: menu_bar.bottom(), height: help.y - menu_bar.bottom(), ..window };
        self.draw_effects(canvas, geometry, Some(scale.area(between)))
    }

    /// Draws those that cover the window if its area is given, and else those of the board.
    fn draw_effects(
        &self,
        canvas: &mut Canvas,
        geometry: &Geometry,
        window: Option<Rect>,
    ) -> Result<()> {
        let (looks, &Geometry { board, zoom, .. }) = (self.cx.plugins.looks(), geometry);
        let view = window.unwrap_or(board.visible);
        let mut draw = |name: &str, age: Duration, around: Rect, seed: u32| {
            if looks.theme.covers_window(name) != window.is_some() {
                return Ok(());
            }
            let Rect { x, y, .. } = around.centered(0, 0);
            let stage = EffectArea { view, zoom, cell: board.cell, at: (x, y), seed };
            looks.theme.draw_effect(name, age, stage, &looks.skin, canvas)
        };
        let idle = Moment::Idle.name();
        if let Some((time, round)) = self.cx.idle_time().zip(looks.theme.effect_duration(idle)) {
            let age = time.as_millis().checked_rem(round.as_millis()).unwrap_or(0);
            draw(idle, Duration::from_millis(age as u64), board.visible, 0)?;
        }
        for effect in self.pane.motion.effects() {
            draw(&effect.name, self.cx.now - effect.start, board.area(effect.at), effect.seed)?;
        }
        Ok(())
    }

    /// They are as far along as the player's marks have brought them.
    fn draw_totals(&self, canvas: &mut Canvas, view: BoardView, lit: &[(u32, CellMark)]) {
        let (game, colors, aids) = (&self.session.game, self.cx.plugins.looks().colors, self.aids);
        let totals = TotalsView { view, book: game.field().book() };
        let is_aided = !game.status().is_over() && self.is_played;
        let (book, settings) = (game.field().book(), self.cx.settings());
        for place in totals.places() {
            let (number, site) = (place.number, Site::Total(place.number));
            let caption = match game.total(number) {
                Some(label) => {
                    let missing =
                        (is_aided && settings.mines_missing).then(|| game.mines_missing(site));
                    let text = || book.totals.get(number).text(label);
                    let is_broken =
                        aids.is_supposing() && game.is_broken(site, |cell| aids.supposed(cell));
                    let light =
                        lit.iter().find(|(total, _)| *total == number).map(|&(_, light)| light);
                    Caption {
                        text: missing.flatten().map_or_else(text, |missing| missing.to_string()),
                        is_dim: is_aided && settings.dim_finished && game.is_finished(site),
                        mark: light.or(is_broken.then_some(CellMark::Broken)),
                    }
                }
                None if game.status() == Status::Ready && game.field().deal().is_none() => {
                    Caption { text: "?".into(), is_dim: true, mark: None }
                }
                None => continue,
            };
            totals.draw_caption(canvas, place, caption, colors);
        }
    }
}

/// Lays an empty tile thinly over a clue, or on a polygon only the tile's color.
fn dim(canvas: &mut Canvas, figure: &Figure, blank: &Image) {
    let thin = |color: Color| color.with_alpha(color.alpha().min(DIMMING));
    let middle = blank.pixel(blank.width() / 2, blank.height() / 2);
    match figure.polygon {
        Some(_) => figure.fill(canvas, (blank.width() / 16).max(1), thin(middle)),
        None => canvas.blit_stretched(blank, figure.area, thin),
    }
}
