//! The tools for thinking: their row of buttons, and the pencil's free strokes.

use super::Play;
use crate::app::board_view::{Regions, stroke_place};
use crate::app::context::{AnyScreen, Context, Hotspot, from_the_right};
use crate::app::message::Message;
use crate::app::runner::Intent;
use crate::app::screens::board::{BoardScreen, Spot};
use crate::app::screens::game::GameScreen;
use crate::engine::input::{Button, Input};
use crate::engine::widgets::ButtonState;
use crate::logic::game::{Move, Place};

/// In cells. A press that moves less than the first is a click, and a stroke goes on in pieces of the second.
const SHORTEST_STROKE: f64 = 0.25;
const SHORTEST_PIECE: f64 = 0.08;

#[derive(Clone, Copy, Default)]
pub enum StrokeInHand {
    #[default]
    None,
    /// The button is down here, and it may yet be a click.
    Begun(Place),
    /// It has come this far.
    Drawn(Place),
}

impl Play {
    /// In the middle of their strip.
    pub(super) fn tools(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        if regions.tools.is_empty() {
            return Vec::new();
        }
        let (coach, aids) = (self.coach(), &self.round.aids);
        let tool = |(action, is_lit, is_in_use): (&'static str, bool, bool)| {
            let refusal = self.availability(action, cx).and_then(|found| found.refusal);
            let button =
                Hotspot::for_action(action, refusal, cx).in_state(ButtonState::Lit, is_lit);
            // The pointer still rests on the button, so what it has done takes the place of its help.
            let done = is_in_use.then(|| Message::Text(self.help_text(Spot::Nothing, cx)));
            Hotspot { help: done.unwrap_or(button.help), ..button }
        };
        let tools = [
            ("explain-back", false, coach.lesson().is_some()),
            ("explain", coach.lesson().is_some(), coach.lesson().is_some()),
            ("ask", coach.is_asking(), coach.is_asking()),
            ("what-if", aids.is_supposing(), aids.is_supposing()),
            ("pencil", aids.draws(), aids.draws()),
        ];
        let mut buttons = from_the_right(tools.map(tool).into(), regions.tools);
        let (left, right) =
            (buttons[0].area.x, regions.tools.right() - buttons[buttons.len() - 1].area.right());
        for button in &mut buttons {
            button.area.x -= (left - right) / 2;
        }
        buttons
    }

    /// A drag with the left button draws or erases. Tells whether this input was part of one.
    pub(super) fn work_pencil(&mut self, input: Input, spot: Spot, cx: &mut Context) -> bool {
        let Some(pixel) =
            cx.window.pointer.filter(|_| self.round.aids.draws() && !self.is_hidden())
        else {
            self.round.stroke = StrokeInHand::None;
            return false;
        };
        let view = self.geometry(cx).board;
        let place = stroke_place(view, self.ground().size, pixel);
        let (from, is_drawn) = match (input, self.round.stroke) {
            (Input::Press { button: Button::Left, shift: false, ctrl: false }, _)
                if view.visible.contains(pixel.0, pixel.1)
                    && !spot.is_control()
                    && !self.pane.pointer.is_held() =>
            {
                self.round.stroke = StrokeInHand::Begun(place);
                if self.round.aids.pencil().is_some() {
                    return false;
                }
                (place, true)
            }
            (Input::Pointer(..), StrokeInHand::Begun(from))
                if from.distance(place) >= SHORTEST_STROKE =>
            {
                (from, true)
            }
            (Input::Pointer(..), StrokeInHand::Drawn(from)) => {
                (from, from.distance(place) >= SHORTEST_PIECE)
            }
            (Input::Press { .. } | Input::Release(_), _) => {
                self.round.stroke = StrokeInHand::None;
                return false;
            }
            _ => return false,
        };
        if is_drawn {
            self.pane.let_go();
            self.round.stroke = StrokeInHand::Drawn(place);
            self.draw_piece(from, place, cx);
            cx.redraw();
        }
        true
    }

    fn draw_piece(&mut self, from: Place, to: Place, cx: &mut Context) {
        match self.round.aids.pencil() {
            Some(_) if self.session().game.strokes().is_full() => {
                cx.say(Message::Key("pencil-is-full"))
            }
            Some(pencil) => self.intend(Intent::Move(Move::Draw(pencil, from, to)), cx),
            // A quick pointer must not jump over a stroke.
            None => {
                let (steps, (from, to)) = (
                    (from.distance(to) / SHORTEST_STROKE) as u32 + 1,
                    (from.in_cells(), to.in_cells()),
                );
                for share in (1..=steps).map(|step| f64::from(step) / f64::from(steps)) {
                    let along = |from: f64, to: f64| from + (to - from) * share;
                    self.intend(
                        Intent::Move(Move::Erase(Place::new(
                            along(from.0, to.0),
                            along(from.1, to.1),
                        ))),
                        cx,
                    );
                }
            }
        }
    }
}
