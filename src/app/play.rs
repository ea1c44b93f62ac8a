//! Making moves, and what the player sees and hears of them.

use std::sync::Arc;
use std::time::Duration;

use super::event::{Effect, Job, Ticket};
use super::motion::Playing;
use super::session::{Dealing, Intent};
use super::{Action, App, FRAME, Mode};
use crate::dealer::{Deal, DealKind};
use crate::game::{Cover, Move, Status};
use crate::grid::{Cell, Point};
use crate::problem::Result;
use crate::rng::Rng;
use crate::script::Moment;
use crate::store::Standing;
use crate::ui::Click;

/// How long an automark of the whole board takes to spread, when its progress is shown.
const SWEEP_TIME: Duration = Duration::from_millis(600);

impl App {
    pub(super) fn intend(&mut self, intent: Intent) {
        if let Some(dealing) = &mut self.session.dealing {
            return dealing.waiting.push(intent);
        }
        let next = match intent {
            _ if self.replay.is_some() => None,
            Intent::Move(next) => Some(next),
            Intent::Click(click) => self.interpret(click),
        };
        let Some(next) = next else { return };
        match self.session.game.needs_deal(next) {
            Some(start) => self.deal(start, next),
            None => self.make(next),
        }
    }

    fn interpret(&mut self, click: Click) -> Option<Move> {
        match click {
            Click::Chord(at) => Some(Move::Chord(at)),
            Click::Primary(at) if self.is_open(at) => {
                (self.settings.left_chord || self.settings.automark).then_some(Move::Chord(at))
            }
            Click::Primary(at) if std::mem::take(&mut self.session.is_hint_armed) => {
                Some(Move::Hint(at))
            }
            Click::Primary(at) if self.mode() == Some(Mode::Flag) => Some(Move::Flag(at)),
            Click::Primary(at) => Some(Move::Open(at)),
            Click::Secondary(_) if self.settings.mode_buttons => {
                self.act(Action::SwitchMode);
                None
            }
            Click::Secondary(at) => at.map(Move::Flag),
        }
    }

    pub(super) fn is_open(&self, at: Point) -> bool {
        let field = self.session.game.field();
        field.book().board.cell(at).is_some_and(|cell| field.cover(cell) == Cover::Open)
    }

    fn deal(&mut self, start: Cell, first: Move) {
        let (ticket, progress) = (self.ticket(), Arc::default());
        let request = self.settings.request(start, self.seed);
        self.seed = Rng::new(self.seed).next_u64();
        if request.safe_edges {
            self.session.demote(Standing::Unranked);
        }
        self.work(Job::Deal(ticket, self.session.setup.clone(), request, Arc::clone(&progress)));
        self.session.dealing =
            Some(Dealing { ticket, progress, since: self.now, waiting: vec![Intent::Move(first)] });
    }

    pub(super) fn take_deal(&mut self, ticket: Ticket, deal: Result<Deal>) {
        let Some(mut dealing) = self.session.dealing.take_if(|dealing| dealing.ticket == ticket)
        else {
            return;
        };
        let deal = match deal {
            Ok(deal) => deal,
            Err(problem) => return self.notify(problem),
        };
        self.session.missed_no_guess =
            self.settings.deal_kind() == DealKind::NoGuess && !deal.no_guess;
        self.session.set_deal(deal);
        for intent in std::mem::take(&mut dealing.waiting) {
            self.intend(intent);
        }
        if self.session.missed_no_guess && self.session.is_playing() {
            self.say("may-need-a-guess");
        }
    }

    pub(super) fn make(&mut self, next: Move) {
        let game = &mut self.session.game;
        let (was_over, opened, clock) =
            (game.status().is_over(), game.field().opened(), game.field().clock());
        game.play(next);
        let news = game.take_news();
        let newly_opened = game.field().opened() - opened;
        let has_ended = !was_over && game.status().is_over();
        if game.was_automarked() || news.failure.is_some() {
            self.session.demote(Standing::Assisted);
        }
        let at = next.point().unwrap_or(self.session.cursor);
        if !news.touched.is_empty() || has_ended {
            self.session.turn = self.ticket();
            (self.session.advice, self.session.message) = (None, String::new());
            self.reveal(next, at, &news.touched);
            self.announce_move(next, at, &news.touched, newly_opened);
            self.ask_for_odds();
        }
        for name in &news.sounds {
            self.sound(name);
        }
        if let Some(said) = news.said {
            self.session.message = said;
        }
        if let Some(failure) = news.failure {
            self.notify(failure);
        }
        self.sound_passed_times(clock);
        if has_ended {
            self.finish();
        }
    }

    /// Sets when each touched cell will show.
    fn reveal(&mut self, next: Move, at: Point, touched: &[Cell]) {
        if self.settings.reduce_motion {
            return;
        }
        let size = self.session.setup.book.size();
        let farthest = (size.width() as f32).hypot(size.height() as f32);
        let ripple = self.looks.theme.ripple(farthest).unwrap_or_else(|failure| {
            self.looks.give_up_theme(failure, &self.settings);
            Default::default()
        });
        let is_shown_sweep = next == Move::Sweep && self.settings.sweep_indicator;
        let fill_rate = self.settings.fill_rate.0;
        let delay = |(order, &cell): (u32, &Cell)| {
            let delay = match fill_rate {
                _ if is_shown_sweep => SWEEP_TIME * order / touched.len() as u32,
                0 if touched.len() == 1 || ripple.is_instant() => return (cell, 0),
                0 => {
                    let Point { x, y } = size.point(cell);
                    ripple.delay((((x - at.x).pow(2) + (y - at.y).pow(2)) as f32).sqrt())
                }
                rate => FRAME * (order / rate),
            };
            (cell, delay.as_millis() as u32)
        };
        let motion = &mut self.session.motion;
        motion.change(size.area(), self.now, (0..).zip(touched).map(delay));
        if is_shown_sweep {
            motion.sweep = Some(self.now..self.now + SWEEP_TIME);
        }
    }

    fn announce_move(&mut self, next: Move, at: Point, touched: &[Cell], opened: u32) {
        let field = self.session.game.field();
        let with_cover = |covers: &[Cover]| {
            touched.iter().copied().find(|&cell| covers.contains(&field.cover(cell)))
        };
        let hit = with_cover(&[Cover::Exploded, Cover::Spared])
            .map(|cell| field.book().size().point(cell));
        let (moment, sound) = match (field.status(), next) {
            (Status::Won, _) => (Some(Moment::Win), "win"),
            (status, _) if status == Status::Lost || hit.is_some() => (Some(Moment::Mine), "bomb"),
            (_, Move::Hint(_)) => {
                (Some(if opened > 0 { Moment::Open } else { Moment::Flag }), "hint")
            }
            (_, Move::Chord(_) | Move::Sweep) if opened > 0 => (Some(Moment::Open), "chord"),
            _ if opened > 0 => (Some(Moment::Open), if opened > 1 { "cascade" } else { "open" }),
            _ if with_cover(&[Cover::Flag]).is_some() => (Some(Moment::Flag), "flag"),
            _ => (None, "unflag"),
        };
        match moment {
            Some(moment) => self.announce(moment, hit.unwrap_or(at), sound),
            None => self.sound(sound),
        }
    }

    pub(super) fn announce(&mut self, moment: Moment, at: Point, sound: &str) {
        self.sound(sound);
        if let Some(duration) =
            self.looks.theme.effect_duration(moment).filter(|_| !self.settings.reduce_motion)
        {
            let seed = (Rng::new(self.ticket().0).next_u64() >> 40) as u32;
            self.session.motion.start_effect(Playing {
                moment,
                at,
                seed,
                start: self.now,
                end: self.now + duration,
            });
        }
    }

    pub(super) fn sound(&mut self, name: &str) {
        if let Some(sample) = self.looks.pack.sample(name) {
            self.play_sample(sample.clone());
        }
    }

    pub(super) fn play_sample(&mut self, sample: crate::sound::Sample) {
        if self.settings.sound && self.settings.volume.0 > 0 {
            self.effects.push(Effect::Play(sample, self.settings.volume.0 as u8));
        }
    }
}
