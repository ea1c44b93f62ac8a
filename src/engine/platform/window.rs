//! The main loop: sleep until something happens, tell the app, carry out its effects, show a frame.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::desktop::{Desktop, NativeWindow};
use super::pool::ThreadPool;
use super::speaker::AudioOutput;
use crate::base::problem::{Problem, Result};
use crate::engine::jobs::{Job, Lane};
use crate::engine::program::{Effect, Event, Program, System};
use crate::engine::sprite::Canvas;

/// A flood of events still lets a frame through this often.
const LONGEST_BATCH: Duration = Duration::from_millis(12);
/// A frame waits so long for a job that input waits for. Most end sooner, and then one frame shows it all.
const WAIT_FOR_A_JOB: Duration = Duration::from_millis(2);
/// Under X11 the request to close wakes nobody, and must be looked for now and then.
const LONGEST_SLEEP: Duration = Duration::from_millis(150);

/// Opens the window and runs a program until it quits. `watch` is called after the first frame, with
/// a way to send events from any thread. The program comes back with all its jobs for the disk done.
pub fn run<P: Program, W>(
    start: impl FnOnce(System) -> P,
    watch: impl FnOnce(Box<dyn Fn(Event) + Send + Sync>) -> Result<W>,
    on_frame: &dyn Fn(Duration),
) -> Result<P> {
    let desktop = Desktop::connect()?;
    let user = std::env::var("USER").or_else(|_| std::env::var("USERNAME"));
    let system = System {
        user: user.unwrap_or_default(),
        locale: sys_locale::get_locale().unwrap_or_default(),
        screen: desktop.screen(),
        launched: chrono::Local::now().fixed_offset(),
        is_browser: false,
        has_touch: false,
    };
    let mut app = start(system);
    // Only what the first frame shows is loaded before it.
    let first = app.update(Event::Tick, Duration::ZERO);
    let mut later = app.work_through(first, Duration::ZERO, |lane| lane == Lane::Frame);
    later.retain(|effect| !matches!(effect, Effect::Resize(..)));

    let (sender, events) = mpsc::channel();
    let window = NativeWindow::open(desktop, || create_window(&app), sender.clone())?;
    let wake = window.waker();
    let post = move |event| {
        // The window may have closed.
        let _ = sender.send(event);
        wake();
    };
    let post_answer = post.clone();
    let mut main_loop = MainLoop {
        pool: ThreadPool::start(move || post_answer(Event::Tick)),
        jobs_after_frame: Vec::new(),
        has_started_urgent_job: false,
        canvas: Canvas::new(1, 1),
        title: app.title(),
        speaker: AudioOutput::default(),
        clipboard: None,
        clock: Clock::start(),
        is_running: true,
        app,
        window,
    };
    main_loop.show_frame(on_frame)?;
    main_loop.apply_effects(later)?;
    main_loop.start_jobs();
    let watcher = watch(Box::new(post));
    if let Err(problem) = &watcher {
        main_loop.send_event(Event::Failed(problem.clone()))?;
    }
    let played = main_loop.play(&events, on_frame);
    main_loop.start_jobs();
    main_loop.pool.finish();
    main_loop.app.update(Event::Tick, main_loop.clock.now());
    played.map(|()| main_loop.app)
}

fn create_window(app: &impl Program) -> Result<minifb::Window> {
    let (width, height) = app.window_size();
    let options = minifb::WindowOptions {
        resize: true,
        scale_mode: minifb::ScaleMode::UpperLeft,
        ..Default::default()
    };
    let mut window = minifb::Window::new(&app.title(), width as usize, height as usize, options)
        .map_err(|error| problem!("window-unopened", error = format!("{error:?}")))?;
    window.set_target_fps(0);
    Ok(window)
}

struct MainLoop<P> {
    app: P,
    window: NativeWindow,
    /// It comes after the window, which may paint from it until it is dropped.
    canvas: Canvas,
    title: String,
    pool: ThreadPool,
    /// The end of a game starts several jobs, which would take the cores from its frame.
    jobs_after_frame: Vec<Job>,
    has_started_urgent_job: bool,
    speaker: AudioOutput,
    /// Under X11 what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    clock: Clock,
    is_running: bool,
}

impl<P: Program> MainLoop<P> {
    fn play(&mut self, events: &Receiver<Event>, on_frame: &dyn Fn(Duration)) -> Result<()> {
        let mut updated = Instant::now();
        loop {
            let next_change = self.app.next_change().unwrap_or(Duration::MAX);
            let sleep = next_change.saturating_sub(updated.elapsed()).min(LONGEST_SLEEP);
            let first = self.window.wait(events, sleep).unwrap_or(Event::Tick);
            updated = Instant::now();
            let mut next = Some(first);
            while let Some(event) = next {
                self.send_event(event)?;
                if !self.is_running {
                    return Ok(());
                }
                next = match std::mem::take(&mut self.has_started_urgent_job) {
                    _ if updated.elapsed() > LONGEST_BATCH => None,
                    true => events.recv_timeout(WAIT_FOR_A_JOB).ok(),
                    false => events.try_recv().ok(),
                };
            }
            if self.app.needs_frame() {
                self.show_frame(on_frame)?;
            } else {
                self.window.keep_showing(&self.canvas)?;
            }
            self.start_jobs();
        }
    }

    fn start_jobs(&mut self) {
        for job in self.jobs_after_frame.drain(..) {
            self.pool.give(job);
        }
    }

    fn send_event(&mut self, event: Event) -> Result<()> {
        let effects = self.app.update(event, self.clock.now());
        self.apply_effects(effects)
    }

    fn apply_effects(&mut self, effects: Vec<Effect>) -> Result<()> {
        for effect in effects {
            match effect {
                Effect::Work(job) if job.lane() == Lane::Click => {
                    self.has_started_urgent_job = true;
                    self.pool.give(job);
                }
                Effect::Work(job) => self.jobs_after_frame.push(job),
                Effect::Play(sample, volume) => self.speaker.play(sample, volume),
                Effect::Music(music) => self.speaker.set_music(music),
                Effect::Resize(width, height) => self.window.resize(width, height),
                Effect::ToggleFullScreen => self.window.toggle_full_screen(),
                Effect::Copy(text) => {
                    self.use_clipboard(|clipboard| clipboard.set_text(text).map(|()| Event::Tick))?
                }
                Effect::Paste => {
                    self.use_clipboard(|clipboard| clipboard.get_text().map(Event::Pasted))?
                }
                // The app asks for these only in a browser.
                Effect::Choose(_) | Effect::Page(_) => {}
                Effect::Quit => self.is_running = false,
            }
        }
        Ok(())
    }

    fn use_clipboard(
        &mut self,
        action: impl FnOnce(&mut arboard::Clipboard) -> std::result::Result<Event, arboard::Error>,
    ) -> Result<()> {
        let clipboard = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok);
        let outcome = clipboard.and_then(|clipboard| action(self.clipboard.insert(clipboard)));
        self.send_event(outcome.unwrap_or_else(|error| Event::Failed(Problem::outside(error))))
    }

    fn show_frame(&mut self, on_frame: &dyn Fn(Duration)) -> Result<()> {
        let began = Instant::now();
        let (width, height) = self.app.window_size();
        if (self.canvas.bounds().width, self.canvas.bounds().height) != (width, height) {
            self.canvas = Canvas::new(width, height);
        }
        self.app.present(&mut self.canvas);
        self.window.show(&self.canvas)?;
        let title = self.app.title();
        if title != self.title {
            self.window.minifb.set_title(&title);
            self.title = title;
        }
        on_frame(began.elapsed());
        Ok(())
    }
}
