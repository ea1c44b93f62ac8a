//! The program in a worker of a web page, whose side is in `web/src`.
//!
//! The browser has the loop: it sends what has happened, and then asks for a *turn*.

mod bridge;
mod jobs;
mod messages;
mod speaker;
mod twin;

use std::time::{Duration, Instant};

use chrono::{FixedOffset, Offset, Utc};

use self::bridge::{send, send_with};
use self::jobs::{JobQueue, Timer};
use self::messages::{Failure, FromPage, ToPage, View};
use self::speaker::Speaker;
use self::twin::Twin;
use super::pointer::MouseState;
use crate::base::problem::{Problem, catch_panics_with};
use crate::engine::files::Archive;
use crate::engine::input::Input;
use crate::engine::jobs::Lane;
use crate::engine::program::{Effect, Event, Program, System};
use crate::engine::sprite::Canvas;

/// No job is begun after this much of a turn, so that input and frames get through.
const LONGEST_WORK: Duration = Duration::from_millis(8);
/// What is due without changing the frame, as a save is, waits no longer than this.
const LONGEST_SLEEP: Duration = Duration::from_millis(250);

/// Returns at once. The program starts when the page has told its size. `on_time` hears how long
/// each frame and each portable job took.
pub fn serve<P: Program + 'static>(start: impl FnOnce(System) -> P + 'static, on_time: Timer) {
    catch_panics_with(bridge::survive);
    let (mut start, mut tab) = (Some(start), None);
    bridge::listen(move |message, bytes| match (message, &mut tab) {
        (FromPage::Open { view, locale, minutes_east, has_touch }, _)
            if let Some(start) = start.take() =>
        {
            let zone = FixedOffset::east_opt(60 * minutes_east).unwrap_or(Utc.fix());
            let (screen, launched) = (view.screen(), Utc::now().with_timezone(&zone));
            let system = System {
                user: String::new(),
                locale,
                screen,
                launched,
                is_browser: true,
                has_touch,
            };
            tab = Some(Tab::open(start(system), view, on_time));
        }
        (message, Some(tab)) => tab.receive(message, &bytes),
        (_, None) => {}
    });
}

struct Tab<P> {
    app: P,
    view: View,
    canvas: Canvas,
    title: String,
    mouse: MouseState,
    jobs: JobQueue,
    speaker: Speaker,
    twin: Twin,
    opened: Instant,
    on_time: Timer,
}

impl<P: Program> Tab<P> {
    fn open(app: P, view: View, on_time: Timer) -> Self {
        let mut tab = Self {
            app,
            view,
            canvas: Canvas::new(1, 1),
            title: String::new(),
            mouse: MouseState::default(),
            jobs: JobQueue::new(on_time),
            on_time,
            speaker: Speaker::default(),
            twin: Twin::default(),
            opened: Instant::now(),
        };
        tab.give([Input::Resized(view.width, view.height)]);
        tab.work(Lane::Frame, Duration::MAX);
        tab
    }

    fn receive(&mut self, message: FromPage, bytes: &[u8]) {
        match message {
            FromPage::Open { view, .. } | FromPage::Resize { view } => {
                self.view = view;
                self.give([Input::Screen(view.screen()), Input::Resized(view.width, view.height)]);
            }
            FromPage::Focus { is_focused } => {
                let lost = if is_focused { Vec::new() } else { self.mouse.release_all() };
                self.give(lost.into_iter().chain([Input::Focus(is_focused)]));
            }
            FromPage::Pointer { x, y } => self.give([Input::Pointer(x, y)]),
            FromPage::PointerLeft => self.give([Input::PointerLeft]),
            FromPage::Press { button, shift, ctrl } => {
                let press = self.mouse.press(button.into(), shift, ctrl);
                self.give([press]);
            }
            FromPage::Release { button } => {
                let release = self.mouse.release(button.into());
                self.give(release);
            }
            FromPage::Wheel { across, down, ctrl } => {
                let notches = self.mouse.turn_wheel([across, down], ctrl);
                self.give(notches);
            }
            FromPage::Key(press) => self.give(press.meaning()),
            FromPage::Touch(touch) => self.update(Event::Touch(touch)),
            FromPage::Dropped { path } => self.update(Event::Dropped(path)),
            FromPage::Pasted { text } => self.update(Event::Pasted(text)),
            FromPage::FilesChanged => self.update(Event::FilesChanged),
            FromPage::Failed { what } => self.update(Event::Failed(problem_of(what))),
            FromPage::MoreMusic => self.speaker.send_music(),
            FromPage::Page { event } => self.update(Event::Page(event)),
            FromPage::Turn => self.take_turn(),
            FromPage::Save => self.jobs.save(),
            FromPage::Perform { job } => self.jobs.perform(job),
            FromPage::Percent { job, percent } => self.jobs.note_percent(job, percent),
            FromPage::Answer { job, millis } => {
                self.jobs.take_answer(job, Duration::from_millis(millis), bytes);
                self.twin.hurry();
            }
        }
    }

    fn give(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.update(Event::Input(input));
        }
    }

    fn update(&mut self, event: Event) {
        if !matches!(event, Event::Tick | Event::Input(Input::Pointer(..))) {
            self.twin.hurry();
        }
        for effect in self.app.update(event, self.opened.elapsed()) {
            match effect {
                Effect::Work(job) => self.jobs.add(job),
                Effect::Play(sample, volume) => self.speaker.play(sample, volume),
                Effect::Music(music) => self.speaker.set_music(music),
                Effect::Copy(text) => send(ToPage::Copy { text }),
                Effect::Page(effect) => send(ToPage::Page { effect }),
                Effect::Paste => send(ToPage::Paste),
                Effect::Choose(chooser) => send(ToPage::Choose { chooser }),
                Effect::ToggleFullScreen => send(ToPage::FullScreen),
                // A page can neither size its window nor close it.
                Effect::Resize(..) | Effect::Quit => {}
            }
        }
    }

    fn take_turn(&mut self) {
        let began = Instant::now();
        self.update(Event::Tick);
        self.work(Lane::Frame, LONGEST_WORK);
        if self.app.needs_frame() {
            self.show_frame();
        }
        self.speaker.send_sounds();
        self.jobs.stop_cancelled();
        self.work(Lane::Desktop, LONGEST_WORK);
        if !self.app.needs_frame() {
            self.twin.send_if_due(&self.app);
        }
        let next_change = self.app.next_change().unwrap_or(Duration::MAX).min(LONGEST_SLEEP);
        let is_busy = self.app.needs_frame() || self.jobs.has_work();
        let sleep = if is_busy { Duration::ZERO } else { next_change };
        let millis = sleep.saturating_sub(began.elapsed()).as_secs_f64() * 1000.0;
        send(ToPage::Rest { millis, has_saves: self.jobs.has_saves() });
    }

    /// Does the jobs that are at least so urgent, with those that they lead to.
    fn work(&mut self, least_urgent: Lane, longest: Duration) {
        let began = Instant::now();
        while began.elapsed() < longest && self.jobs.do_next(least_urgent) {
            self.twin.hurry();
            self.update(Event::Tick);
        }
    }

    fn show_frame(&mut self) {
        let (began, View { width, height, .. }) = (Instant::now(), self.view);
        if self.app.window_size() != (width, height) {
            self.give([Input::Resized(width, height)]);
        }
        if (self.canvas.bounds().width, self.canvas.bounds().height) != (width, height) {
            self.canvas = Canvas::new(width, height);
        }
        self.app.present(&mut self.canvas);
        self.twin.note_frame();
        send_with(ToPage::Frame { width, height }, bytemuck::cast_slice(self.canvas.pixels()));
        (self.on_time)("frame", began.elapsed());
        let title = self.app.title();
        if title != self.title {
            self.title.clone_from(&title);
            send(ToPage::Title { text: title });
        }
    }
}

fn problem_of(failure: Failure) -> Problem {
    match failure {
        Failure::StorageRefused => problem!("storage-refused"),
        Failure::StorageFull => problem!("storage-full"),
        Failure::SiteFile => problem!("page-file-missing"),
        Failure::Clipboard => problem!("clipboard-refused"),
        Failure::FullScreen => problem!("full-screen-refused"),
        Failure::DropTooLarge => Archive::too_large(),
        Failure::DropUnreadable => problem!("drop-unreadable"),
    }
}
