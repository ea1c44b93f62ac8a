//! The pointer: where it is, what its buttons hold, and what its presses ask for.

use std::time::Duration;

use super::brush::stroke_for;
use super::buttons::{Buttons, Held};
use super::pan::Pan;
use crate::app::board_view::Map;
use crate::app::{
    Action, Command, Intent, MenuId, Model, Playback, ReplayControl, Spot, Steer, replay_controls,
    window_buttons,
};
use crate::engine::input::{Button, Input};
use crate::logic::game::{Armed, Click, Status};
use crate::logic::grid::Cell;
use crate::plugins::skin::Face;

/// A press this soon after the focus returns is the one that brought it, and was aimed at a hidden board.
const FOCUSING_PRESS: Duration = Duration::from_millis(60);
const CELLS_PER_NOTCH: i32 = 3;

#[derive(Default)]
pub struct Pointer {
    /// In pixels.
    place: Option<(i32, i32)>,
    /// The first place is where the pointer lay when the window opened.
    has_had_a_place: bool,
    buttons: Buttons,
    /// The control that the left button went down on.
    grab: Option<Spot>,
    pan: Option<Pan>,
    board_is_deaf_until: Duration,
}

impl Pointer {
    pub fn place(&self) -> Option<(i32, i32)> {
        self.place
    }

    pub fn spot(&self, model: &Model) -> Spot {
        self.place.map_or(Spot::Nothing, |place| Spot::at(place, model))
    }

    /// The control that is pressed, while the pointer is on it.
    pub fn held(&self, model: &Model) -> Option<Spot> {
        self.grab.filter(|&grab| grab == self.spot(model))
    }

    /// A map stays where it is while it is dragged.
    pub fn held_map(&self) -> Option<Map> {
        if let Some(Spot::Map(map)) = self.grab { Some(map) } else { None }
    }

    pub fn face(&self, model: &Model) -> Face {
        match model.session().game.status() {
            _ if self.held(model) == Some(Spot::Face) => Face::Pressed,
            Status::Won => Face::Won,
            Status::Lost => Face::Lost,
            _ if self.buttons.mouse().armed() != Armed::Nothing => Face::Worried,
            _ => Face::Calm,
        }
    }

    /// The cells that sink under the buttons now held.
    pub fn sunken_cells(&self, model: &Model) -> Vec<Cell> {
        let (session, armed) = (model.session(), self.buttons.mouse().armed());
        let is_live = !session.is_over() && model.table.replay().is_none();
        let point = self.spot(model).cell().filter(|_| is_live && armed != Armed::Nothing);
        let book = &session.setup.book;
        let cells = point.and_then(|point| book.board.cell(point)).into_iter();
        match armed == Armed::Chord || point.is_some_and(|point| session.is_open(point)) {
            true => {
                let sight = |cell| book.sight(cell, session.game.field().label(cell));
                cells.flat_map(|cell| sight(cell).cells().chain([cell])).collect()
            }
            false => cells.collect(),
        }
    }

    /// Returns whether the move shows in the frame.
    pub fn move_to(&mut self, place: Option<(i32, i32)>, model: &Model) -> bool {
        let before = self.spot(model);
        self.place = place;
        self.buttons.move_to(self.spot(model).cell());
        before != self.spot(model) || self.grab.is_some() || self.pan.is_some()
    }

    /// Whether a move there goes onto another cell, by which the mouse takes over from the cursor.
    pub fn takes_over_at(&mut self, place: (i32, i32), model: &Model) -> bool {
        let cell = Spot::at(place, model).cell();
        let is_new = cell.is_some() && cell != self.spot(model).cell();
        std::mem::replace(&mut self.has_had_a_place, true) && is_new
    }

    /// How long it is until a press becomes a long one.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.buttons.long_press_is_due_at().map(|due| due.saturating_sub(now))
    }

    pub fn pass_time(&mut self, now: Duration) -> Option<Command> {
        self.buttons.pass_time(now).map(play)
    }

    pub fn let_go(&mut self) {
        (self.buttons, self.grab, self.pan) = (Buttons::default(), None, None);
    }

    pub fn expect_focusing_press(&mut self, now: Duration) {
        self.board_is_deaf_until = now + FOCUSING_PRESS;
    }

    pub fn take(&mut self, input: Input, model: &Model) -> Option<Command> {
        if let Some(stroke) = stroke_for(input, self.spot(model).cell(), model) {
            return Some(stroke);
        }
        match input {
            Input::Pointer(..) => self.pan(model).or_else(|| self.drag(model)),
            Input::Press { button, shift, ctrl } => self.press(button, Held { shift, ctrl }, model),
            Input::Release(button) => self.release(button, model),
            Input::Wheel { down: 0, ctrl: true, .. } => None,
            Input::Wheel { down: ..=-1, ctrl: true, .. } => Some(Command::Act(Action::ZoomIn)),
            Input::Wheel { ctrl: true, .. } => Some(Command::Act(Action::ZoomOut)),
            Input::Wheel { across, down, .. } => Some(scroll(across, down, model)),
            _ => None,
        }
    }

    fn press(&mut self, button: Button, held: Held, model: &Model) -> Option<Command> {
        let (spot, settings) = (self.spot(model), &model.settings);
        let (is_on_board, is_alone) = (spot.cell().is_some(), !self.buttons.mouse().is_held());
        let is_over = model.session().is_over() && model.table.replay().is_none();
        match (button, spot) {
            _ if is_on_board && model.now < self.board_is_deaf_until => None,
            (Button::Left, Spot::MenuTitle(index)) if is_alone => {
                Some(Command::OpenMenu(MenuId::BAR[index]))
            }
            (Button::Right, Spot::Cell(_))
                if is_alone && is_over && settings.right_click_restarts =>
            {
                Some(Command::Act(Action::Restart))
            }
            (Button::Right, _) if is_alone && !is_on_board && settings.right_click_menu => {
                Some(Command::SummonMenu(model.geometry().in_units(self.place?)))
            }
            (_, Spot::Cell(_) | Spot::Nothing) if model.table.is_board_hidden() => {
                Some(Command::Resume)
            }
            (Button::Left, _) if is_alone && !is_on_board && spot != Spot::Nothing => {
                self.grab = Some(spot);
                self.drag(model)
            }
            _ if model.table.is_board_hidden() => None,
            _ => {
                let view = model.geometry().board;
                let is_on_open =
                    spot.cell().is_some_and(|at| is_over || model.session().is_open(at));
                let may_pan = button == Button::Middle || button == Button::Left && is_on_open;
                let from = self.place.filter(|_| may_pan && is_alone && view.can_scroll());
                self.pan = from.map(|from| Pan::new(from, &view));
                self.buttons.press(button, spot.cell(), held, model).map(play)
            }
        }
    }

    /// A press that has become a drag is no click.
    fn pan(&mut self, model: &Model) -> Option<Command> {
        let scroll = self.pan.as_mut()?.scroll_for(self.place?, &model.geometry().board)?;
        self.buttons = Buttons::default();
        Some(Command::Steer(Steer::ScrollTo(scroll)))
    }

    fn drag(&self, model: &Model) -> Option<Command> {
        let (grab, place, geometry) = (self.grab?, self.place?, model.geometry());
        match grab {
            Spot::ScrollBar(axis) => {
                Some(Command::Steer(Steer::ScrollTo(geometry.board.scroll_dragged(axis, place))))
            }
            Spot::Map(map) => {
                Some(Command::Steer(Steer::ScrollTo(map.scroll_to(place, geometry.board))))
            }
            Spot::Replay(control @ ReplayControl::Scrub) => {
                let (_, bar) = replay_controls(geometry.regions.replay)[control as usize];
                let along = geometry.in_units(place).0 - bar.x;
                let share = f64::from(along) / f64::from((bar.width - 1).max(1));
                Some(Command::Playback(Playback::Jump(
                    share * model.table.replay()?.length.0 as f64,
                )))
            }
            _ => None,
        }
    }

    fn release(&mut self, button: Button, model: &Model) -> Option<Command> {
        let spot = self.spot(model);
        self.pan = None;
        let click = self.buttons.release(button, spot.cell());
        match self.grab.take_if(|_| button == Button::Left).filter(|&grab| grab == spot) {
            Some(Spot::Face) => Some(Command::Act(Action::Restart)),
            Some(Spot::TopStrip) if !model.session().is_playing() => {
                Some(Command::Act(Action::Restart))
            }
            Some(Spot::Button(index)) => {
                Some(window_buttons(model, &model.geometry().regions).swap_remove(index).command)
            }
            Some(Spot::Mode) => Some(Command::Act(Action::SwitchMode)),
            Some(Spot::Banner) => Some(Command::DismissNotice),
            Some(Spot::Replay(ReplayControl::Run)) => Some(Command::Playback(Playback::Toggle)),
            Some(Spot::Replay(ReplayControl::Speed)) => Some(Command::Playback(Playback::Faster)),
            Some(Spot::Replay(ReplayControl::Close)) => Some(Command::Playback(Playback::Close)),
            _ => click.filter(|_| !model.table.is_board_hidden()).map(play),
        }
    }
}

fn play(click: Click) -> Command {
    Command::Play(Intent::Click(click))
}

fn scroll(across: i32, down: i32, model: &Model) -> Command {
    let view = model.geometry().board;
    // A board that is only too wide scrolls sideways under a plain wheel.
    let is_too_high = view.whole.height > view.visible.height;
    let (across, down) = if is_too_high { (across, down) } else { (across + down, 0) };
    let ((x, y), (width, height)) = (view.scroll(), view.cell);
    let scroll = (x + across * CELLS_PER_NOTCH * width, y + down * CELLS_PER_NOTCH * height);
    Command::Steer(Steer::ScrollTo(scroll))
}
