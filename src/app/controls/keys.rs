//! What each key asks for.

use crate::app::{Action, Command, Intent, Message, Model, Order, Playback, Replay, Steer};
use crate::engine::input::Key;
use crate::logic::game::{Click, Move};
use crate::logic::grid::Point;
use crate::store::Change;
use crate::store::keys::Control;

/// How far an arrow key moves a replay, in milliseconds.
const SKIP: f64 = 2000.0;

/// On the board, a character that stands for nothing counts as the key in its place.
pub fn key_for(character: char, place: char, model: &Model) -> Key {
    let is_bound = model.keymap().control(Key::Char(character)).is_some();
    Key::Char(if is_bound { character } else { place })
}

/// `pointed` is the cell under the pointer, if the mouse was used since the cursor last moved.
pub fn commands_for(key: Key, pointed: Option<Point>, model: &Model) -> Vec<Command> {
    let control = match model.keymap().control(key) {
        // Where Esc exits, it first takes back what is on show.
        _ if key == Key::Escape && has_something_to_dismiss(model) => Control::Dismiss,
        control => control.unwrap_or(Control::Nothing),
    };
    if let Some(playback) = model.table.replay().and_then(|replay| playback_for(control, replay)) {
        return vec![Command::Playback(playback)];
    }
    let (session, at) = (model.session(), pointed.unwrap_or(model.view.cursor()));
    let steer = if pointed.is_some() { Steer::Visit(at) } else { Steer::ShowCursor(at) };
    let play = |intent| vec![Command::Steer(steer), Command::Play(intent)];
    match control {
        Control::Dismiss => vec![Command::Dismiss],
        Control::Act(action) => vec![Command::Act(action)],
        Control::Level(number) => vec![level(number, model)],
        Control::Open | Control::Flag if session.is_paused => vec![Command::Resume],
        _ if model.table.is_board_hidden() => Vec::new(),
        Control::Flag if session.is_over() && model.settings.wait_for_start => {
            vec![Command::Act(Action::Restart)]
        }
        Control::Flag => play(Intent::Move(Move::Flag(at))),
        Control::Open if session.is_open(at) => play(Intent::Move(Move::Chord(at))),
        Control::Open => play(Intent::Click(Click::Primary(at))),
        _ => {
            let steer = cursor_after(control, model).map(Steer::ShowCursor);
            vec![steer.map_or(Command::Say(Message::Key("no-such-key")), Command::Steer)]
        }
    }
}

fn has_something_to_dismiss(model: &Model) -> bool {
    let is_pending = model.table.dealing().is_some() || model.session().is_hint_armed;
    let is_shown = model.coach.is_teaching() || model.table.replay().is_some();
    is_pending || is_shown || model.aids.is_in_use() || !model.notices.is_empty()
}

fn level(number: u8, model: &Model) -> Command {
    match model.levels().get(usize::from(number) - 1) {
        Some(level) => Command::Order(Order::Board(vec![Change::Level(level.name.clone())])),
        None => Command::Say(Message::Key("no-such-level")),
    }
}

fn playback_for(control: Control, replay: &Replay) -> Option<Playback> {
    Some(match control {
        Control::Open | Control::Flag => Playback::Toggle,
        Control::Left => Playback::Jump(replay.position - SKIP),
        Control::Right => Playback::Jump(replay.position + SKIP),
        Control::RowStart => Playback::Jump(0.0),
        Control::RowEnd => Playback::Jump(f64::MAX),
        Control::Up => Playback::Faster,
        Control::Down => Playback::Slower,
        Control::Dismiss => Playback::Close,
        _ => return None,
    })
}

pub(super) fn cursor_after(control: Control, model: &Model) -> Option<Point> {
    let (Point { x, y }, size) = (model.view.cursor(), model.session().setup.book.size());
    let (view, last) =
        (model.geometry().board, (size.width() as i32 - 1, size.height() as i32 - 1));
    let page = (view.visible.height / view.pitch().1).max(1);
    let step = |dx, dy| {
        let to = view.step(Point { x, y }, (dx, dy));
        (to.x, to.y)
    };
    let (x, y) = match control {
        Control::Left => step(-1, 0),
        Control::Right => step(1, 0),
        Control::Up => step(0, -1),
        Control::Down => step(0, 1),
        Control::RowStart => (0, y),
        Control::RowEnd => (last.0, y),
        Control::PageUp => (x, y - page),
        Control::PageDown => (x, y + page),
        _ => return None,
    };
    Some(Point::new(x.clamp(0, last.0), y.clamp(0, last.1)))
}
