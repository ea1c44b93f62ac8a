//! What each key asks for.

use crate::app::{Action, Command, Intent, Model, Order, Playback, Replay, Steer};
use crate::game::Move;
use crate::grid::Point;
use crate::store::Change;
use crate::ui::{Click, Key};

/// How far an arrow key moves a replay, in milliseconds.
const SKIP: f64 = 2000.0;

pub fn commands_for(key: Key, model: &Model) -> Vec<Command> {
    if let Some(playback) = model.table.replay().and_then(|replay| playback_for(key, replay)) {
        return vec![Command::Playback(playback)];
    }
    let (session, cursor) = (model.session(), model.view.cursor());
    let action = Action::for_key(key, model.plugins.profile());
    let at_cursor = |intent| vec![Command::Steer(Steer::ShowCursor(cursor)), Command::Play(intent)];
    match (key, action) {
        (Key::Escape, _) if action.is_none() || has_something_to_dismiss(model) => {
            vec![Command::Dismiss]
        }
        (_, Some(action)) => vec![Command::Act(action)],
        (Key::Char(digit @ '1'..='9'), _) => {
            let level = model.levels().get(digit as usize - '1' as usize);
            let order = level.map(|level| Order::Board(vec![Change::Level(level.name.clone())]));
            Vec::from_iter(order.map(Command::Order))
        }
        (Key::Enter | Key::Char(' '), _) if session.is_paused => vec![Command::Resume],
        _ if model.table.is_board_hidden() => Vec::new(),
        (Key::Enter, _) if session.is_over() && model.settings.wait_for_start => {
            vec![Command::Act(Action::Restart)]
        }
        (Key::Enter, _) => at_cursor(Intent::Move(Move::Flag(cursor))),
        (Key::Char(' '), _) if session.is_open(cursor) => {
            at_cursor(Intent::Move(Move::Chord(cursor)))
        }
        (Key::Char(' '), _) => at_cursor(Intent::Click(Click::Primary(cursor))),
        _ => Vec::from_iter(cursor_after(key, model).map(Steer::ShowCursor).map(Command::Steer)),
    }
}

fn has_something_to_dismiss(model: &Model) -> bool {
    let is_pending = model.table.dealing().is_some() || model.session().is_hint_armed;
    is_pending || model.coach.advice().is_some() || !model.notices.is_empty()
}

fn playback_for(key: Key, replay: &Replay) -> Option<Playback> {
    Some(match key {
        Key::Char(' ') | Key::Enter => Playback::Toggle,
        Key::Left => Playback::Jump(replay.position - SKIP),
        Key::Right => Playback::Jump(replay.position + SKIP),
        Key::Home => Playback::Jump(0.0),
        Key::End => Playback::Jump(f64::MAX),
        Key::Up => Playback::Faster,
        Key::Down => Playback::Slower,
        Key::Escape => Playback::Close,
        _ => return None,
    })
}

fn cursor_after(key: Key, model: &Model) -> Option<Point> {
    let (Point { x, y }, size) = (model.view.cursor(), model.session().setup.book.size());
    let (view, last) =
        (model.geometry().board, (size.width() as i32 - 1, size.height() as i32 - 1));
    let page = (view.visible.height / view.cell.1).max(1);
    let (x, y) = match key {
        Key::Left => (x - 1, y),
        Key::Right => (x + 1, y),
        Key::Up => (x, y - 1),
        Key::Down => (x, y + 1),
        Key::Home => (0, y),
        Key::End => (last.0, y),
        Key::PageUp => (x, y - page),
        Key::PageDown => (x, y + page),
        _ => return None,
    };
    Some(Point::new(x.clamp(0, last.0), y.clamp(0, last.1)))
}
