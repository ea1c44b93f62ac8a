//! Drawing the board: tiles, the marks over them, and the theme's effects.

use std::time::Duration;

use super::review;
use crate::app::board_view::{BoardView, CellMark, Figure, Map, TotalsView, draw_trail};
use crate::app::coach::{clues_in_focus, draw_odds, stage_marks};
use crate::app::controls::Pointer;
use crate::app::{Geometry, Model, Spot};
use crate::base::problem::Result;
use crate::engine::sprite::{Canvas, Color, Image, Rect};
use crate::engine::widgets::{Align, LINE, Painter, wrap};
use crate::logic::game::{Game, Look};
use crate::logic::grid::{Cell, Point};
use crate::plugins::script::{Seen, Stage};
use crate::plugins::skin::{self, Tile};

/// How much of an empty tile lies over a finished clue, of 255.
const DIMMING: u8 = 175;
const FLASH: Duration = Duration::from_millis(110);
/// A deal that takes less than this shows no progress.
const SLOW_DEAL: Duration = Duration::from_millis(150);

pub(super) fn tile_of(game: &Game, cell: Cell, shows_mines: bool) -> Option<Tile> {
    let book = game.field().book();
    Some(match game.look(cell, shows_mines) {
        Look::Absent => return None,
        Look::Covered => Tile::Covered,
        Look::Flag => Tile::Flag,
        Look::Unsure => Tile::Unsure,
        Look::Veiled | Look::Clueless => Tile::Empty,
        Look::Clue(label)
            if book.is_empty_label(cell, label) && book.label(label).as_str() == "0" =>
        {
            Tile::Empty
        }
        Look::Clue(label) => Tile::Label(book.label(label).text().to_owned()),
        Look::Mine => Tile::Mine,
        Look::Exploded | Look::Spared => Tile::Exploded,
        Look::RightFlag => Tile::RightFlag,
        Look::WrongFlag => Tile::WrongFlag,
    })
}

pub(super) fn tag_of(game: &Game, cell: Cell) -> &str {
    game.field().label(cell).map_or("", |label| game.field().book().label(label).mark())
}

/// The kind of a cell's flag or mine, where there are several.
pub(super) fn kind_mark(game: &Game, cell: Cell, shows_mines: bool) -> Option<CellMark> {
    let sign = game.field().book().mine_kinds.sign(game.kind_shown(cell, shows_mines)?);
    Some(CellMark::Kind { sign, is_so: true })
}

/// Returns whether any tile in sight will still change by itself. Fails if the theme does.
pub fn draw(
    painter: &mut Painter,
    geometry: &Geometry,
    model: &Model,
    pointer: &Pointer,
    is_overlaid: bool,
) -> Result<bool> {
    let view = geometry.board;
    let scenery = model.plugins.looks().skin.scenery();
    scenery.draw(painter.canvas, geometry.regions.behind_board(), view.visible, geometry.zoom);
    if !scenery.has_frame() || view.visible != view.whole {
        view.draw_frame(painter, geometry.regions.scroll_bar_thickness());
    }
    if model.table.is_board_hidden() {
        painter.canvas.fill(view.visible, painter.colors.panel);
        if !is_overlaid {
            draw_curtain_card(painter, view, model);
        }
        return Ok(false);
    }
    let tiles_are_moving = painter.canvas.clipped(view.visible, |canvas| -> Result<bool> {
        let tiles_are_moving = draw_tiles(canvas, view, model, &pointer.sunken_cells(model))?;
        TotalsView { view, book: &model.session().setup.book }.draw_regions(canvas);
        draw_effects(canvas, geometry, model)?;
        canvas.scanlines(view.visible, model.plugins.looks().theme.scanlines);
        super::level::draw_editor_marks(canvas, view, model);
        draw_marks(canvas, view, model, pointer.spot(model));
        if let Some(replay) = model.table.replay() {
            draw_trail(canvas, view, &replay.trail(), geometry.regions.scale);
        }
        Ok(tiles_are_moving)
    })?;
    super::totals::draw(painter.canvas, view, model);
    if let Some(map) = pointer.held_map().or(view.map(painter.scale)) {
        draw_map(painter, map, view, model);
    }
    if let Some((_, percent)) = model.table.dealing().filter(|&(waited, _)| waited > SLOW_DEAL) {
        let card = geometry.regions.board.centered(240, 40);
        painter.card(card);
        painter.bar(card.inset(9), percent.into(), 100, &model.words().get("dealing"));
    }
    Ok(tiles_are_moving)
}

fn draw_map(painter: &mut Painter, map: Map, view: BoardView, model: &Model) {
    let (game, colors) = (&model.session().game, painter.colors);
    let size = game.field().book().size();
    map.draw(painter, view, size, |point| {
        match size.cell(point).map(|cell| game.look(cell, false)) {
            None | Some(Look::Absent) => colors.window,
            Some(Look::Covered | Look::Unsure) => colors.field.mix(colors.field.contrasting(), 128),
            Some(Look::Clue(_) | Look::Veiled | Look::Clueless) => colors.field,
            Some(_) => colors.warning,
        }
    });
}

/// It depends on nothing of the board but its size.
fn draw_curtain_card(painter: &mut Painter, view: BoardView, model: &Model) {
    let (ink, scale, words) = (painter.colors.text, painter.scale, model.words());
    let key = if model.session().is_playing() { "curtain-paused" } else { "curtain-waiting" };
    let Rect { x, y, width, height } = view.visible;
    let card =
        Rect::new(x / scale, y / scale, width / scale, height / scale).centered(220, 4 * LINE + 8);
    painter.card(card);
    let text = card.inset(8);
    painter.bold(&words.get(key), Rect { height: LINE, ..text }, Align::Center, ink);
    let help = wrap(&words.help(key), text.width);
    painter.lines(&help, Rect { y: text.y + LINE + 6, ..text }, Align::Center, ink);
}

fn draw_tiles(
    canvas: &mut Canvas,
    view: BoardView,
    model: &Model,
    sunken: &[Cell],
) -> Result<bool> {
    let (game, looks, motion) = (&model.session().game, model.plugins.looks(), &model.motion);
    // A lesson reasons from what the player saw, and may show another layout.
    let is_given_away = model.table.shows_mines() && model.coach.lesson().is_none();
    let (board, shows_mines, now) = (&game.field().book().board, is_given_away, model.now);
    let is_aided = !game.status().is_over() && model.editing().is_none();
    let missing =
        |cell| (is_aided && model.settings.mines_missing).then(|| game.mines_missing(cell))?;
    let seen = |x, y| {
        let cell = board.size.cell(Point::new(x, y))?;
        let tile = match tile_of(game, cell, shows_mines)? {
            _ if motion.changed_at(cell).is_some_and(|due| now < due) => Tile::Covered,
            Tile::Label(_) if let Some(missing) = missing(cell) => match missing {
                0 if game.is_finished(cell) => Tile::Empty,
                _ => Tile::Label(missing.to_string()),
            },
            Tile::Covered if sunken.contains(&cell) => Tile::Pressed,
            Tile::Unsure if sunken.contains(&cell) => Tile::PressedUnsure,
            tile => tile,
        };
        Some(Seen { tile, dyed: board.is_dyed(cell) })
    };
    let styles = looks.theme.styles(view.points_in_sight().count(), seen);
    let (skin, accent) = (&looks.skin, looks.colors.accent);
    let mut is_moving = false;
    for point in view.points_in_sight() {
        let Some((Seen { tile, dyed }, cell)) = seen(point.x, point.y).zip(board.cell(point))
        else {
            continue;
        };
        let mut look = skin::Look { dyed, style: styles.at(point.x, point.y)?, ..tile.into() };
        let age = motion.changed_at(cell).and_then(|changed| now.checked_sub(changed));
        look.frame = age.and_then(|age| skin.animation(&look)?.frame_at(age));
        is_moving |= look.frame.is_some();
        let is_dim = is_aided && model.settings.dim_finished && game.is_finished(cell);
        let blank =
            is_dim.then(|| skin.tile(&skin::Look { tile: Tile::Empty, ..look.clone() }, view.cell));
        let tag = if matches!(look.tile, Tile::Label(_)) { tag_of(game, cell) } else { "" };
        let kind = kind_mark(game, cell, shows_mines).filter(|_| look.tile != Tile::Covered);
        view.draw_tile(canvas, point, skin, (look, tag));
        if let Some(blank) = blank {
            dim(canvas, &view.figure(point), &blank);
        }
        marks_of(cell, model)
            .chain(kind)
            .for_each(|mark| view.draw_mark(canvas, point, mark, accent));
        let is_flashing = model.settings.flashing && age.is_some_and(|age| age < FLASH);
        if is_flashing {
            view.draw_mark(canvas, point, CellMark::Flash, accent);
        }
        is_moving |= is_flashing;
    }
    Ok(is_moving)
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

/// The marks that belong to a cell, wherever the pointer is.
fn marks_of(cell: Cell, model: &Model) -> impl Iterator<Item = CellMark> {
    let (game, aids) = (&model.session().game, &model.aids);
    let mark = match (game.look(cell, false), aids.supposed(cell)) {
        (Look::Veiled, _) => Some(CellMark::Veil),
        (Look::Clueless, _) => Some(CellMark::Clueless),
        (Look::Covered | Look::Unsure, Some(true)) => Some(CellMark::TrialMine),
        (Look::Covered | Look::Unsure, Some(false)) => Some(CellMark::TrialSafe),
        _ => (aids.is_supposing() && game.is_broken(cell, |seen| aids.supposed(seen)))
            .then_some(CellMark::Broken),
    };
    game.notes(cell).map(CellMark::Note).chain(mark)
}

fn draw_marks(canvas: &mut Canvas, view: BoardView, model: &Model, spot: Spot) {
    let (session, cursor) = (model.session(), model.shown_cursor());
    let (book, field) = (&session.setup.book, session.game.field());
    let (in_color, accent) = (model.settings.colors.is_none(), model.plugins.looks().colors.accent);
    let in_sight = view.points_in_sight().filter_map(|point| book.board.cell(point));
    let taught = match model.coach.lesson() {
        Some(lesson) => stage_marks(lesson.stage(), field, in_sight, in_color),
        None => Vec::new(),
    };
    if let Some(odds) = model.coach.odds().filter(|_| session.has_clues_to_study()) {
        draw_odds(canvas, view, field, (odds, &taught), in_color);
    }
    let mut mark = |cell: Cell, mark| view.draw_mark(canvas, book.size().point(cell), mark, accent);
    let has_a_label =
        |&cell: &Cell| matches!(tile_of(&session.game, cell, false), Some(Tile::Label(_)));
    let clue = cursor.or(spot.cell()).and_then(|point| book.board.cell(point)).filter(has_a_label);
    // Under the usual rule everyone knows what a clue sees, and a highlight would only distract.
    let cited = model.coach.lesson().map_or(&[][..], |lesson| clues_in_focus(lesson.stage()));
    let clues = if cited.is_empty() { clue.as_slice() } else { cited };
    for &clue in clues.iter().filter(|_| &*session.setup.rule.id != "classic") {
        field.sight(clue).into_iter().for_each(|cell| mark(cell, CellMark::Seen));
    }
    review::cell_marks(model).into_iter().for_each(|(cell, kind)| mark(cell, kind));
    let total = spot.total(book).filter(|&own| session.game.tally(own, |_| None).is_some());
    if let Some(number) = total.filter(|_| clue.is_none() || spot.cell().is_none()) {
        book.totals.get(number).cells().for_each(|cell| mark(cell, CellMark::Seen));
    }
    if let Some(clue) = session.losing_chord().and_then(|at| book.board.cell(at)) {
        mark(clue, CellMark::Blamed);
    }
    if let Some(cursor) = cursor.and_then(|cursor| book.size().cell(cursor)) {
        mark(cursor, CellMark::Cursor);
    }
    taught.into_iter().for_each(|(cell, own)| mark(cell, own));
}

fn draw_effects(canvas: &mut Canvas, geometry: &Geometry, model: &Model) -> Result<()> {
    let (looks, &Geometry { board, zoom, .. }) = (model.plugins.looks(), geometry);
    model.motion.effects().iter().try_for_each(|effect| {
        let Rect { x, y, .. } = board.area(effect.at).centered(0, 0);
        let stage =
            Stage { view: board.visible, zoom, cell: board.cell, at: (x, y), seed: effect.seed };
        looks.theme.draw_effect(effect.moment, model.now - effect.start, stage, &looks.skin, canvas)
    })
}
