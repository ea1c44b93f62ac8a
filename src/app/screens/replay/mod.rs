//! The screen on which a recorded game is watched and reviewed.

mod actions;
mod controls;
mod export;
mod marks;
mod open;
mod review;
mod timeline;

use std::sync::Arc;
use std::time::Duration;

pub use actions::OPENERS;
use controls::{controls, credit_area, scrub_bar};
use export::ExportReplay;
use review::{Review, Step};
use timeline::Timeline;

use super::board::{Aids, BoardScreen, Pane, Picture, Steer};
use super::game::{
    Companion, GameActions, GameScreen, Summary, describe_game, draw_display, draw_figures,
    draw_side_panel, panel_hotspots, plain_panel,
};
use super::play::Play;
use crate::app::board_view::{Contents, MarkedText, Motion, Regions, Strips, draw_trail};
use crate::app::coach::{self, Lesson, Stage, outcome_text};
use crate::app::context::{
    Action, Attention, Command, Context, Help, Hotspot, Request, Screen, Signal, describe_hotspots,
};
use crate::app::message::Message;
use crate::app::runner::{Intent, News, Session};
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::engine::description::{Node, Part};
use crate::engine::input::Input;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::program::FRAME;
use crate::engine::widgets::{Align, Painter};
use crate::logic::game::{Cover, Game, Millis, Move, Status};
use crate::plugins::language::Words;
use crate::store::Standing;
use crate::store::replay::{BbbvPace, OpenedReplay, Provenance, Stop};

pub struct Replay {
    recorded: Arc<OpenedReplay>,
    session: Session,
    timeline: Timeline,
    pane: Pane,
    companion: Companion,
    review: Review,
    /// The step to a mark that the player asked for before there were any.
    owed_step: Option<Step>,
    pace: Option<BbbvPace>,
    pace_job: Pending<Option<BbbvPace>>,
    is_overlaid: bool,
}

impl Replay {
    pub fn open(setup: Setup, recorded: OpenedReplay, cx: &mut Context) {
        Self::open_at(setup, recorded, None, cx);
    }

    fn open_at(setup: Setup, recorded: OpenedReplay, owed_step: Option<Step>, cx: &mut Context) {
        let game = &recorded.saved_game;
        let (timeline, measured, moves) =
            (Timeline::of(&game.moves), setup.clone(), game.moves.clone());
        let mut replay = Self {
            recorded: Arc::new(recorded),
            review: Review::begin(setup.clone(), &timeline, &cx.jobs),
            session: Session::new(setup, &[], Standing::Assisted),
            timeline,
            pane: Pane::default(),
            companion: Companion::default(),
            owed_step,
            pace: None,
            pace_job: cx.jobs.start_portable(Lane::Answer, move |_, progress| {
                Ok(BbbvPace::of(measured.game_after(&[]), &moves, progress))
            }),
            is_overlaid: false,
        };
        replay.pane.enter(&replay.session.setup.book.board);
        if let Some(failure) = replay.session.game.take_news().failure {
            cx.notify(failure);
        }
        cx.call(|play: &mut Play, _| play.stand_aside());
        cx.request(Request::Close);
        cx.request(Request::Open(Box::new(replay)));
        cx.call(|replay: &mut Self, cx| replay.run_to(0.0, cx));
    }

    #[cfg(test)]
    pub fn has_trail(&self) -> bool {
        !self.timeline.trail().is_empty()
    }

    fn is_running(&self) -> bool {
        self.timeline.is_running && !self.is_overlaid
    }

    fn toggle(&mut self, cx: &mut Context) {
        self.timeline.is_running ^= true;
        if self.timeline.has_ended() {
            self.jump(0.0, cx);
        }
    }

    /// Goes on to a time in milliseconds, with the sounds and effects of the moves on the way.
    fn run_to(&mut self, position: f64, cx: &mut Context) {
        for news in self.seek(position, usize::MAX, cx) {
            match news {
                News::Moved(moved) => self.show_move(&moved, cx),
                News::Sound(name) => cx.sound(&name),
                News::Effect(name, at) => self.start_effect(&name, at, cx),
                News::MinesMoved => self.companion.coach.forget_position(),
                News::Failed(problem) => cx.notify(problem),
                _ => {}
            }
        }
    }

    fn jump(&mut self, position: f64, cx: &mut Context) {
        self.jump_within(position.max(0.0), usize::MAX, cx);
    }

    fn jump_within(&mut self, position: f64, most_moves: usize, cx: &mut Context) {
        for news in self.seek(position, most_moves, cx) {
            if let News::Failed(problem) = news {
                cx.notify(problem);
            }
        }
        self.companion.coach.forget_position();
        self.pane.motion = Motion::default();
    }

    /// Makes the moves up to `position`, but no more than the first `most_moves`. Going back plays
    /// the game again from its start.
    fn seek(&mut self, position: f64, most_moves: usize, cx: &Context) -> Vec<News> {
        let board = self.session.game.board_number();
        if self.timeline.is_past(position, most_moves) {
            self.session = Session::new(self.session.setup.clone(), &[], Standing::Assisted);
        }
        let (due, mut news) = (self.timeline.go_to(position, most_moves), Vec::new());
        let wait_until = |time: Millis, session: &Session| {
            Move::Wait(Millis(time.0.saturating_sub(session.clock().0)))
        };
        for &(time, next) in &due {
            self.session.play(wait_until(time, &self.session), &mut news);
            self.session.play(next, &mut news);
        }
        self.session.play(wait_until(self.timeline.stop().time, &self.session), &mut news);
        if self.session.game.board_number() != board {
            self.enter_next_board();
        }
        let mut points = due.iter().filter_map(|(_, made)| made.point());
        if let Some(latest) = points.rfind(|&at| self.ground().cell(at).is_some()) {
            self.steer(Steer::ShowCursor(latest), cx);
        }
        news
    }

    fn step_to_mark(&mut self, step: Step, cx: &mut Context) {
        if self.review.is_done() {
            self.show_mark(step, Some(self.timeline.stop()), cx);
        } else {
            self.owed_step = Some(step);
        }
    }

    fn show_mark(&mut self, step: Step, from: Option<Stop>, cx: &mut Context) {
        let Some((stop, cell)) =
            self.review.mark_for(step, from).map(|mark| (mark.stop, mark.cell))
        else {
            let key = if step == Step::NextGuess { "review-no-guess" } else { "review-nothing" };
            return self.say(Message::Key(key));
        };
        self.timeline.is_running = false;
        self.jump_within(stop.time.0 as f64, stop.moves_made, cx);
        self.session.message = None;
        self.steer(Steer::HideCursor, cx);
        if let Some(place) = self.review.mark_at(&self.timeline)
            && let Some(step) = self.review.marks()[place].kind.step()
        {
            let text = self.review.mark_text(place, cx.words());
            self.companion.coach.present(Lesson::of_review(step.clone(), text));
            self.show_lesson(cx);
        }
        self.steer(Steer::Visit(self.ground().size.point(cell)), cx);
    }

    /// An explanation that the player has asked for takes its place, and so does the answer to a key.
    fn shown_mark(&self) -> Option<usize> {
        let is_its_own =
            self.coach().lesson().is_some_and(|lesson| matches!(lesson.stage(), Stage::Review(..)));
        let is_displaced =
            !is_its_own && (self.coach().is_teaching() || self.session.message.is_some());
        self.review.mark_at(&self.timeline).filter(|_| !is_displaced)
    }

    fn marked_picture<'a>(&'a self, cx: &'a Context) -> Picture<'a> {
        let on_cells =
            self.shown_mark().map(|place| self.review.cell_marks(place)).unwrap_or_default();
        let marks = on_cells.into_iter().map(|(cell, mark)| (self.ground().size.point(cell), mark));
        Picture { marks: marks.collect(), ..self.picture(&Aids::PutAway, cx) }
    }

    /// Who played it, when and in which program, as far as its file tells.
    fn credit(&self) -> Option<String> {
        let Provenance { player, date, program, .. } = self.recorded.origin.clone()?;
        let facts = [player, date.map(|date| date.to_string()).unwrap_or_default(), program];
        Some(facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(", "))
    }

    fn open_export(&mut self, cx: &mut Context) {
        // A move would take the export's message off the help line.
        self.timeline.is_running = false;
        let (setup, recorded) = (self.session.setup.clone(), Arc::clone(&self.recorded));
        cx.open_dialog(ExportReplay::new(setup, recorded, cx.animator));
    }

    /// It is that of the whole game, however far that has been watched.
    fn open_summary(&mut self, cx: &mut Context) {
        let (setup, recorded) = (self.session.setup.clone(), Arc::clone(&self.recorded));
        let credit = self.credit();
        cx.order_portable(
            move |_, progress| {
                let game = setup.game_after(&recorded.saved_game.moves);
                let (field, book) = (game.field(), game.field().book());
                let deal = field.deal().ok_or_else(|| problem!("no-opening-click"))?;
                let is_open: Vec<bool> =
                    book.size().cells().map(|cell| field.cover(cell) == Cover::Open).collect();
                let measures = coach::Summary::of(book, deal, &is_open, progress);
                let play = game.performance_with(measures.bbbv, measures.bbbv_solved);
                Ok((game.status(), measures, play))
            },
            |(status, measures, play), cx| {
                let key = match status {
                    Status::Won => "outcome-won",
                    Status::Lost => "outcome-lost",
                    Status::Ready | Status::Playing => "outcome-unfinished",
                };
                let outcome = cx.words().with(key, &[("time", play.time.to_string().into())]);
                let outcome =
                    credit.map_or(outcome.clone(), |credit| format!("{credit}: {outcome}"));
                cx.open_dialog(Summary::of_replay(outcome, measures, play));
            },
        );
    }

    fn scrub(&mut self, cx: &mut Context) {
        let regions = self.geometry(cx).regions;
        if let Some((x, _)) = cx.window.pointer.map(|place| regions.in_units(place)) {
            let bar = scrub_bar(&regions);
            let share = f64::from(x - bar.x) / f64::from((bar.width - 1).max(1));
            self.jump(share * self.timeline.length.0 as f64, cx);
        }
    }
}

impl Screen for Replay {
    fn actions() -> &'static [&'static [Action<Self>]] {
        &[actions::ACTIONS, Self::GAME_ACTIONS, Self::BOARD_ACTIONS]
    }

    fn draw(&mut self, painter: &mut Painter, cx: &Context) -> Result<()> {
        let geometry = self.geometry(cx);
        let (regions, view) = (&geometry.regions, geometry.board);
        let picture = self.marked_picture(cx);
        let tiles_are_moving = picture.draw(painter, &geometry)?;
        painter.canvas.clipped(view.visible, |canvas| {
            draw_trail(canvas, view, &self.timeline.trail(), regions.scale.line())
        });
        draw_figures(self, plain_panel(self), painter, regions, cx);

        let (Timeline { position, length, .. }, bar) = (&self.timeline, scrub_bar(regions));
        painter.bar(
            bar,
            *position as u64,
            length.0,
            &format!("{} / {}", self.session.time().tenths(), length.tenths()),
        );
        marks::draw_on_bar(self.review.marks(), painter, bar, *length);
        let legend = Regions::inside(regions.replay[2]).moved(0, marks::TICKS);
        marks::draw_legend(self.review.marks(), painter, legend, cx.words());
        let credit = self.credit().unwrap_or_else(|| cx.words().get("replay-of-pennant"));
        let ink = painter.colors.text_on_window();
        painter.text(&credit, credit_area(regions, cx), Align::Left, ink);
        // A replay's board has nothing left to give away.
        let so_far = |game: &Game| {
            self.pace
                .as_ref()
                .map_or_else(|| game.seeming_performance(), |pace| pace.performance(game))
        };
        draw_side_panel(self, so_far, painter, regions.side_panel, cx);
        picture.draw_effects_over_window(painter.canvas, &geometry)?;
        draw_display(self, None, painter, regions, cx);
        self.pane.motion.after_frame(cx.now, tiles_are_moving);
        Ok(())
    }

    fn help_line(&self, cx: &Context) -> Help {
        let (spot, words) = (self.spot(cx), cx.words());
        let text = if let Some(help) = self.pressing_help(spot, cx) {
            help
        } else if let Some(place) = self.shown_mark().filter(|_| self.session.message.is_none()) {
            self.review.mark_text(place, words)
        } else if self.session.is_over() && self.coach().lesson().is_none() {
            let message = self.session.message.as_ref().map(|message| message.text(words));
            format!(
                "{}\n{} {}",
                message.unwrap_or_default(),
                self.outcome_text(words),
                self.review.overview(cx)
            )
        } else {
            let remark = self.remark(spot, words).or_else(|| self.odds_text(words));
            remark.unwrap_or_else(|| self.review.overview(cx))
        };
        Help { text, is_idle: self.is_idle(spot, cx) }
    }

    fn marked_help(&self) -> Option<&MarkedText> {
        self.told()
    }

    fn say(&mut self, message: Message) {
        self.session.say(message);
    }

    fn describe(&self, regions: &Regions, cx: &Context) -> Vec<Node> {
        let game = describe_game(self, &plain_panel(self), &self.marked_picture(cx), cx);
        [game, describe_hotspots(&self.hotspots(regions, cx), cx)].concat()
    }

    fn news(&self, cx: &Context) -> String {
        let (help, picture) = (self.help_line(cx).text, self.marked_picture(cx));
        format!(
            "{help} {} {}",
            picture.places_of(&picture.marks),
            picture.lesson_places(self.told())
        )
    }

    fn reach(&mut self, part: Part, cx: &mut Context) {
        self.reach_cell(part, cx);
    }

    fn bars(&self, action: &str) -> Option<&'static str> {
        actions::bars(action)
    }

    fn claims_escape(&self, _: &Context) -> bool {
        true
    }

    fn contents<'a>(&'a self, cx: &'a Context) -> Option<Contents<'a>> {
        Some(self.board_contents(cx))
    }

    fn hotspots(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        let mut hotspots = panel_hotspots(self, &plain_panel(self), regions, cx);
        hotspots.extend(controls(&self.timeline, Command::to(Self::scrub), regions, cx));
        hotspots.extend(self.told_hotspots(regions));
        // A long name may be cut short in its row.
        hotspots.extend(self.credit().map(|credit| Hotspot {
            help: Message::Text(credit),
            ..Hotspot::new(credit_area(regions, cx), "")
        }));
        hotspots
    }

    fn take_mouse(&mut self, input: Input, cx: &mut Context) {
        let (spot, _) = self.follow_pointer(input, cx);
        if !self.summons_menu(input, spot, cx)
            && let Some(click) = self.work_pointer(input, spot, cx)
        {
            self.asks_about(Intent::Click(click), cx);
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::TimePassed(passed) if self.is_running() => {
                let before = self.session.clock();
                self.run_to(self.timeline.position_after(passed), cx);
                self.tick(before, cx);
            }
            Signal::Attention(Attention { is_overlaid, is_covered, .. }) => {
                self.is_overlaid = is_overlaid || is_covered;
                self.pane.let_go();
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        if let Some(pace) = self.pace_job.take() {
            self.pace = pace.map_err(|problem| cx.notify(problem)).unwrap_or(None);
        } else if let Some(reviewed) = self.review.advance() {
            match (reviewed, self.owed_step.take()) {
                (Err(problem), _) => cx.notify(problem),
                (Ok(()), Some(step)) => self.show_mark(step, None, cx),
                (Ok(()), None) => {}
            }
        } else {
            return self.advance_coach(cx);
        }
        true
    }

    fn next_change(&self, cx: &Context) -> Option<Duration> {
        self.pane.next_change().or(self.is_running().then_some(FRAME)).or(cx.next_idle_change())
    }

    fn title(&self, cx: &Context) -> Option<String> {
        self.sweep_title(cx)
    }

    fn game(&self) -> Option<&Session> {
        Some(&self.session)
    }
}

impl BoardScreen for Replay {
    fn pane(&self) -> &Pane {
        &self.pane
    }

    fn pane_mut(&mut self) -> &mut Pane {
        &mut self.pane
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn strips(&self, cx: &Context) -> Strips {
        Strips { replay: true, ..self.game_strips(cx) }
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        cx.call(move |play: &mut Play, cx| play.choose(index, cx));
    }
}

impl GameScreen for Replay {
    fn companion(&self) -> &Companion {
        &self.companion
    }

    fn parts(&mut self) -> (&mut Session, &mut Companion) {
        (&mut self.session, &mut self.companion)
    }

    fn outcome_text(&self, words: &Words) -> String {
        outcome_text(&self.session.game, false, words)
    }
}
