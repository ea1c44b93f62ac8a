//! Mouse and keys, when no menu or dialog has them.

use std::time::Duration;

use super::command::{Action, Command};
use super::event::{Effect, Input, Order};
use super::menus::MenuId;
use super::session::Intent;
use super::view::{ReplayControl, Spot, replay_controls};
use super::{App, Overlay};
use crate::game::{Button, Instruction, Move};
use crate::grid::Point;
use crate::ui::{Click, Key, Mouse};

/// A press this soon after the focus returns is the one that brought it, and was aimed at a hidden board.
const FOCUSING_PRESS: Duration = Duration::from_millis(60);
const CELLS_PER_NOTCH: i32 = 3;

impl App {
    /// Plays a line of a moves file, as the player would have.
    pub fn step(&mut self, step: Instruction) -> Vec<Effect> {
        self.session.is_paused = false;
        let intent = match step {
            _ if self.session.game.status().is_over() => None,
            Instruction::Play(next) => Some(Intent::Move(next)),
            Instruction::Down(button, at) => self.mouse.press(button, at, false).map(Intent::Click),
            Instruction::Up(button, at) => self.mouse.release(button, at).map(Intent::Click),
        };
        intent.into_iter().for_each(|intent| self.intend(intent));
        std::mem::take(&mut self.effects)
    }

    pub(super) fn take_input(&mut self, input: Input) {
        match input {
            Input::Close => return self.quit(),
            Input::Resized(width, height) => return self.window = (width.max(1), height.max(1)),
            Input::Focus(is_focused) => return self.take_focus(is_focused),
            _ => {}
        }
        if let Some(held) = &mut self.held_input {
            return held.push(input);
        }
        if let Input::Pointer(..) | Input::PointerLeft = input {
            let before = self.spot();
            self.pointer = if let Input::Pointer(x, y) = input { Some((x, y)) } else { None };
            self.needs_frame |= before != self.spot()
                || self.grab.is_some()
                || !matches!(self.overlay, Overlay::None);
        }
        match (&self.overlay, input) {
            (&Overlay::Menu(open), _) => self.work_menu(open, input),
            (Overlay::Dialog(_), _) => self.work_dialog(input),
            (_, Input::Pointer(..)) => self.drag(),
            (_, Input::Press { button, shift }) => self.press(button, shift),
            (_, Input::Release(button)) => self.release(button),
            (_, Input::Wheel { down, ctrl: true, .. }) => self.step_zoom(-down.signum()),
            (_, Input::Wheel { across, down, .. }) => self.scroll(across, down),
            (_, Input::Key(key)) => self.take_key(key),
            _ => {}
        }
    }

    fn take_focus(&mut self, is_focused: bool) {
        if is_focused && !self.is_focused {
            self.focused_at = self.is_board_hidden().then_some(self.now);
        }
        (self.is_focused, self.shows_unfocused) = (is_focused, false);
        if !is_focused {
            self.release_everything();
            self.save_game();
        }
    }

    pub(super) fn release_everything(&mut self) {
        (self.mouse, self.grab) = (Mouse::default(), None);
    }

    fn press(&mut self, button: Button, shift: bool) {
        let spot = self.spot();
        let is_on_board = matches!(spot, Spot::Cell(_));
        let is_alone = !self.mouse.is_held();
        let is_over = self.session.game.status().is_over() && self.replay.is_none();
        self.session.shows_cursor &= self.replay.is_some();
        match (button, spot) {
            _ if is_on_board
                && self.focused_at.is_some_and(|since| self.now < since + FOCUSING_PRESS) => {}
            (Button::Left, Spot::MenuTitle(index)) if is_alone => {
                self.open_menu(MenuId::BAR[index], None)
            }
            (Button::Right, _)
                if is_alone && is_over && is_on_board && self.settings.right_click_restarts =>
            {
                self.act(Action::Restart);
            }
            (Button::Right, _) if is_alone && !is_on_board && self.settings.right_click_menu => {
                self.open_menu(MenuId::Game, None);
                let corner = self.pointer_in_units();
                if let Overlay::Menu(open) = &mut self.overlay {
                    open.corner = corner;
                }
            }
            (_, Spot::Cell(_) | Spot::Nothing) if self.is_board_hidden() => {
                self.session.is_paused = false
            }
            (Button::Left, _) if is_alone && !is_on_board && spot != Spot::Nothing => {
                self.grab = Some(spot);
                self.drag();
            }
            _ if self.is_board_hidden() => {}
            _ => {
                let click = self.mouse.press(button, self.pointed_cell(), shift);
                self.click(click);
            }
        }
    }

    fn drag(&mut self) {
        let (Some(grab), Some(pointer)) = (self.grab, self.pointer) else { return };
        let layout = self.layout();
        match (grab, &self.replay) {
            (Spot::ScrollBar(axis), _) => {
                self.session.scroll = self.board_view(&layout).scroll_dragged(axis, pointer)
            }
            (Spot::Replay(ReplayControl::Scrub), Some(replay)) => {
                let (_, bar) = replay_controls(layout.replay)[ReplayControl::Scrub as usize];
                let share =
                    f64::from(pointer.0 / layout.scale - bar.x) / f64::from((bar.width - 1).max(1));
                self.scrub(share * replay.length.0 as f64);
            }
            _ => {}
        }
    }

    fn release(&mut self, button: Button) {
        let click = self.mouse.release(button, self.pointed_cell());
        self.click(click);
        let grab = self.grab.take_if(|_| button == Button::Left);
        match grab.filter(|&grab| grab == self.spot()) {
            Some(Spot::Face) => self.request(Command::Act(Action::Restart)),
            Some(Spot::TopStrip) if !self.session.is_playing() => self.act(Action::Restart),
            Some(Spot::Mode) => self.act(Action::SwitchMode),
            Some(Spot::Banner) => drop(self.notices.pop()),
            Some(Spot::Replay(ReplayControl::Run)) => self.toggle_replay(),
            Some(Spot::Replay(ReplayControl::Speed)) => {
                self.replay.iter_mut().for_each(|replay| replay.step_speed(true))
            }
            Some(Spot::Replay(ReplayControl::Close)) => self.stop_watching(),
            _ => {}
        }
    }

    fn click(&mut self, click: Option<Click>) {
        if let Some(click) = click.filter(|_| !self.is_board_hidden()) {
            self.intend(Intent::Click(click));
        }
    }

    fn scroll(&mut self, across: i32, down: i32) {
        let view = self.board_view(&self.layout());
        // A board that is only too wide scrolls sideways under a plain wheel.
        let (across, down) = if view.whole.height > view.visible.height {
            (across, down)
        } else {
            (across + down, 0)
        };
        let ((x, y), (width, height)) = (view.scroll(), view.cell);
        self.session.scroll =
            (x + across * CELLS_PER_NOTCH * width, y + down * CELLS_PER_NOTCH * height);
    }

    fn take_key(&mut self, key: Key) {
        if self.steer_replay(key) || key == Key::Escape && self.dismiss() {
            return;
        }
        if let Some(action) = Action::for_key(key, &self.profile) {
            return self.request(Command::Act(action));
        }
        let (cursor, size) = (self.session.cursor, self.session.setup.book.size());
        let page = || {
            let view = self.board_view(&self.layout());
            (view.visible.height / view.cell.1).max(1)
        };
        match key {
            Key::Char(digit @ '1'..='9') => {
                if let Some(level) = self.levels().get(digit as usize - '1' as usize) {
                    self.request(Command::Order(Order::Board(vec![("level", level.name.clone())])));
                }
            }
            Key::Enter | Key::Char(' ') if self.session.is_paused => self.session.is_paused = false,
            _ if self.is_board_hidden() => {}
            Key::Enter if self.session.game.status().is_over() && self.settings.wait_for_start => {
                self.new_game()
            }
            Key::Enter => self.use_cursor(Intent::Move(Move::Flag(cursor))),
            Key::Char(' ') if self.is_open(cursor) => {
                self.use_cursor(Intent::Move(Move::Chord(cursor)))
            }
            Key::Char(' ') => self.use_cursor(Intent::Click(Click::Primary(cursor))),
            Key::Left => self.move_cursor(-1, 0),
            Key::Right => self.move_cursor(1, 0),
            Key::Up => self.move_cursor(0, -1),
            Key::Down => self.move_cursor(0, 1),
            Key::Home => self.move_cursor(-(size.width() as i32), 0),
            Key::End => self.move_cursor(size.width() as i32, 0),
            Key::PageUp => self.move_cursor(0, -page()),
            Key::PageDown => self.move_cursor(0, page()),
            _ => {}
        }
    }

    /// Takes back whatever is pending or on show. Returns whether there was anything.
    fn dismiss(&mut self) -> bool {
        let session = &mut self.session;
        let had_something = session.dealing.take().is_some()
            | std::mem::take(&mut session.is_hint_armed)
            | session.advice.take().is_some()
            | self.notices.pop().is_some();
        session.message.clear();
        had_something
    }

    fn use_cursor(&mut self, intent: Intent) {
        self.move_cursor(0, 0);
        self.intend(intent);
    }

    fn move_cursor(&mut self, dx: i32, dy: i32) {
        let (Point { x, y }, size) = (self.session.cursor, self.session.setup.book.size());
        self.session.cursor = Point::new(
            (x + dx).clamp(0, size.width() as i32 - 1),
            (y + dy).clamp(0, size.height() as i32 - 1),
        );
        self.session.shows_cursor = true;
        self.follow_cursor();
    }
}
