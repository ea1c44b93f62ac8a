//! The figures of a game: the panel, the strips under it, and the side panel.

use itertools::Itertools;

use super::GameScreen;
use crate::app::board_view::{Panel, Regions, SIDE_PANEL};
use crate::app::coach::{metric_key, metric_text};
use crate::app::context::{Command, Context, Hotspot, Trigger};
use crate::app::message::Message;
use crate::app::screens::board::draw_sentence;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, LINE, Painter};
use crate::logic::game::{Game, Performance, Status};
use crate::plugins::language::Words;
use crate::plugins::skin::Face;

const COLUMN_GAP: i32 = 12;

/// The counter, the face and the clock.
pub fn plain_panel(screen: &impl GameScreen) -> Panel {
    let session = screen.session();
    let is_counted = !screen.is_hidden() || !session.is_playing();
    let face = match session.game.status() {
        Status::Won => Face::Won,
        Status::Lost => Face::Lost,
        _ if screen.pane().pointer.is_armed() => Face::Worried,
        _ => Face::Calm,
    };
    let mines_left = is_counted.then(|| session.game.mines_left());
    Panel {
        mines_left,
        face,
        clock: session.time(),
        has_clock: session.has_clock(),
        mode: None,
        to_beat: None,
    }
}

pub fn panel_hotspots(
    screen: &impl GameScreen,
    panel: &Panel,
    regions: &Regions,
    cx: &Context,
) -> Vec<Hotspot> {
    let (areas, session) = (panel.areas(regions), screen.session());
    let mut top_strip = Hotspot::new(regions.progress, "spot-top-strip");
    top_strip.command =
        (!session.is_playing()).then_some((Trigger::Click, Command::Act("restart")));
    let mut counter = Hotspot::new(areas.counter, "spot-counter");
    // The status line may lack the room for them.
    let kinds = kinds_left(&session.game, cx.words());
    if !kinds.is_empty() && !screen.is_hidden() {
        counter.help = Message::Text(kinds.join(" · "));
    }
    let mut hotspots = vec![
        counter,
        Hotspot::new(areas.face, "spot-face")
            .called(Message::Key("action-restart"))
            .on(Trigger::Click, Command::Act("restart")),
        top_strip,
        Hotspot::new(regions.sentence, "spot-rule").on(Trigger::Click, Command::Act("rules")),
    ];
    // A finger has no key with which to go on.
    if cx.system.screen.is_touched && screen.coach().lesson().is_some() {
        let help = Message::Text(screen.help_line(cx).text);
        let line = Hotspot { help, ..Hotspot::new(regions.help, "") };
        hotspots.push(line.on(Trigger::Click, Command::Act("explain")));
    }
    if panel.has_clock {
        hotspots.push(Hotspot::new(areas.clock, "spot-clock"));
    }
    if let Some(mode) = &panel.mode {
        let help = if cx.settings().mode_buttons { "spot-mode" } else { "spot-swap" };
        let button = Hotspot::new(areas.mode, help).called(Message::Text(mode.clone()));
        hotspots.push(button.on(Trigger::Click, Command::Act("switch-mode")));
    }
    if panel.to_beat.is_some() {
        hotspots.push(Hotspot::new(areas.to_beat, "spot-to-beat"));
    }
    if !regions.status.is_empty() && !screen.is_hidden() {
        let has_kinds = !kinds.is_empty() && !session.game.has_goal();
        let mut lines: Vec<String> =
            has_kinds.then(|| cx.words().get("spot-kinds")).into_iter().collect();
        lines.extend(session.game.status_lines().map(|line| cx.words().said(line)));
        hotspots.push(Hotspot {
            help: Message::Text(lines.join("\n")),
            ..Hotspot::new(regions.status, "")
        });
    }
    hotspots
}

/// Draws the panel, the rule's sentence, its status and the progress.
pub fn draw_figures(
    screen: &impl GameScreen,
    mut panel: Panel,
    painter: &mut Painter,
    regions: &Regions,
    cx: &Context,
) {
    if cx.window.is_pressing(panel.areas(regions).face) {
        panel.face = Face::Pressed;
    }
    panel.draw(painter, &cx.plugins.looks().skin, regions);
    draw_sentence(painter, regions);
    let (session, words) = (screen.session(), cx.words());
    if !regions.status.is_empty() && !screen.is_hidden() {
        let (status, ink) =
            (status_lines(&session.game, words).join("   "), painter.colors.text_on_window());
        painter.bold(&status, Regions::inside(regions.status), Align::Center, ink);
    }
    if !regions.progress.is_empty() {
        let percent = if screen.is_hidden() { 0 } else { session.game.percent_complete() };
        let figures = [("percent", percent.into()), ("time", session.time().tenths().into())];
        let caption =
            words.with(if panel.has_clock { "top-strip" } else { "top-strip-untimed" }, &figures);
        painter.bar(Regions::inside(regions.progress), percent.into(), 100, &caption);
    }
}

/// The mines of each kind, unless the rule has a goal, and then what its hooks have to say.
pub fn status_lines(game: &Game, words: &Words) -> Vec<String> {
    let kinds = if game.has_goal() { Vec::new() } else { kinds_left(game, words) };
    kinds.into_iter().chain(game.status_lines().map(|line| words.said(line))).collect()
}

/// The mines of each kind that have no flag yet.
fn kinds_left(game: &Game, words: &Words) -> Vec<String> {
    let kinds = &game.field().book().mine_kinds;
    let left = (0..).zip(game.kinds_left()).map(|(kind, left)| {
        let (name, sign) = (words.said(kinds.name(kind)), kinds.sign(kind));
        words.with(
            "kind-left",
            &[("name", name.into()), ("sign", sign.into()), ("left", left.into())],
        )
    });
    left.collect()
}

/// Shows the metrics that the player has chosen. Until the game has its summary, `so_far` measures it.
pub fn draw_side_panel(
    screen: &impl GameScreen,
    so_far: impl FnOnce(&Game) -> Performance,
    painter: &mut Painter,
    room: Rect,
    cx: &Context,
) {
    let (metrics, game, words) = (&cx.settings().side_panel.0, &screen.session().game, cx.words());
    if metrics.is_empty() {
        return;
    }
    let play = match screen.coach().summary() {
        Some(summary) => game.performance_with(summary.bbbv, summary.bbbv_solved),
        None => so_far(game),
    };
    let columns = (room.width / SIDE_PANEL).clamp(1, 2);
    let rows = metrics.len().div_ceil(columns as usize) as i32;
    let card = room.centered(room.width, (rows * LINE + 8).min(room.height));
    let (inside, ink) = (card.inset(4), painter.colors.text);
    painter.raised(card);
    let pitch = (inside.width + COLUMN_GAP) / columns;
    for ((column, row), &metric) in
        (0..columns).cartesian_product(0..inside.height / LINE).zip(metrics)
    {
        let line =
            Rect::new(inside.x + column * pitch, inside.y + row * LINE, pitch - COLUMN_GAP, LINE);
        painter.text(&words.get(&metric_key(metric)), line, Align::Left, ink);
        painter.bold(&metric_text(metric, &play, words), line, Align::Right, ink);
    }
}
