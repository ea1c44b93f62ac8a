//! The main loop: sleep until something happens, tell the app, carry out its effects, show a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use super::Wake;
use super::desktop::{Desktop, POLL};
use super::keyboard::Keyboard;
use super::speaker::Speaker;
use crate::app::{App, Effect, Event, Input, Job, Launch, System};
use crate::problem::{Problem, Result};
use crate::services::{Services, Workers, settle};
use crate::sprite::Canvas;

/// A flood of events still lets a frame through this often.
const LONGEST_BATCH: Duration = Duration::from_millis(12);

/// Opens the window and plays until it closes. Gives what could not be saved at the very end.
pub fn run(
    services: Services,
    launch: Launch,
    on_frame: &dyn Fn(Duration),
) -> Result<Vec<Problem>> {
    let mut desktop = Desktop::connect()?;
    let Launch { settings, .. } = &launch;
    let by_name = [&*settings.rule, &settings.theme, &settings.graphics, &settings.sounds];
    let chosen: Vec<String> = settings.rule.scripts().chain(by_name).map(str::to_owned).collect();
    let system = System {
        user: ["USER", "USERNAME"]
            .iter()
            .find_map(|name| std::env::var(name).ok())
            .unwrap_or_default(),
        locale: sys_locale::get_locale().unwrap_or_default(),
        screen: desktop.screen_size(),
        launched: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
    };
    let mut app = App::new(launch, system);
    // Only what the first frame shows is loaded before it.
    let first = app.update(Event::Tick, Duration::ZERO);
    let is_shown =
        |job: &Job| matches!(job, Job::LoadTheme(_) | Job::LoadSet(_) | Job::LoadLanguage { .. });
    let mut later = settle(&mut app, &services, first, Duration::ZERO, is_shown);
    later.retain(|effect| !matches!(effect, Effect::Resize(..)));

    let (wake, wakes) = mpsc::channel();
    let keyboard = Keyboard::default();
    let window = open_window(&app, &mut desktop, &keyboard, &wake)?;
    let reports = wake.clone();
    // The window may have closed; what is being saved must still be written.
    let report = move |event| drop(reports.send(Wake::Event(event)));
    let mut shell = Shell {
        workers: Workers::start(services.clone(), report),
        canvas: Canvas::new(1, 1),
        title: app.title(),
        speaker: Speaker::default(),
        clipboard: None,
        started: Instant::now(),
        is_running: true,
        app,
        window,
        desktop,
        keyboard,
        wake: wake.clone(),
    };
    shell.show_frame(on_frame)?;
    shell.carry_out(later)?;
    let changed = move || drop(wake.send(Wake::Event(Event::PluginsChanged)));
    let watcher =
        services.library.watch(&Vec::from_iter(chosen.iter().map(String::as_str)), changed);
    if let Err(problem) = &watcher {
        shell.tell(Event::Failed(problem.clone()))?;
    }
    let played = shell.play(&wakes, on_frame);
    shell.workers.finish();
    let unsaved = wakes.try_iter().filter_map(|wake| match wake {
        Wake::Event(Event::NotSaved(problem, _)) => Some(problem),
        _ => None,
    });
    played.map(|()| unsaved.collect())
}

fn open_window(
    app: &App,
    desktop: &mut Desktop,
    keyboard: &Keyboard,
    wake: &Sender<Wake>,
) -> Result<minifb::Window> {
    let (width, height) = app.window_size();
    let options = minifb::WindowOptions {
        resize: true,
        scale_mode: minifb::ScaleMode::UpperLeft,
        ..Default::default()
    };
    let create = || {
        minifb::Window::new(&app.title(), width as usize, height as usize, options)
            .map_err(|error| Problem::new(format!("the window cannot be opened: {error:?}")))
    };
    let mut window = desktop.open(create, wake.clone())?;
    window.set_target_fps(0);
    window.set_input_callback(Box::new(keyboard.clone()));
    Ok(window)
}

struct Shell {
    app: App,
    window: minifb::Window,
    desktop: Desktop,
    keyboard: Keyboard,
    canvas: Canvas,
    title: String,
    workers: Workers,
    speaker: Speaker,
    /// Under X11 what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
    wake: Sender<Wake>,
    started: Instant,
    is_running: bool,
}

impl Shell {
    fn play(&mut self, wakes: &Receiver<Wake>, on_frame: &dyn Fn(Duration)) -> Result<()> {
        let mut updated = Instant::now();
        loop {
            let patience = self
                .app
                .next_change()
                .map_or(POLL, |change| change.saturating_sub(updated.elapsed()).min(POLL));
            let first = wakes.recv_timeout(patience).unwrap_or(Wake::Event(Event::Tick));
            updated = Instant::now();
            let more = std::iter::from_fn(|| wakes.try_recv().ok());
            for wake in [first].into_iter().chain(more) {
                self.take(wake)?;
                if !self.is_running {
                    return Ok(());
                }
                if updated.elapsed() > LONGEST_BATCH {
                    break;
                }
            }
            if self.app.needs_frame() {
                self.show_frame(on_frame)?;
            } else {
                self.window.update();
            }
            let closing = (!self.window.is_open()).then_some(Input::Close);
            for input in
                self.desktop.poll(&mut self.window, &self.keyboard).into_iter().chain(closing)
            {
                let _ = self.wake.send(Wake::Event(Event::Input(input)));
            }
        }
    }

    fn take(&mut self, wake: Wake) -> Result<()> {
        match wake {
            Wake::Event(event) => {
                if matches!(event, Event::Input(Input::Focus(false))) {
                    self.keyboard.forget_modifiers();
                }
                self.tell(event)
            }
            #[cfg(target_os = "linux")]
            Wake::Exposed => {
                self.desktop.forget_frame();
                self.desktop.show(&mut self.window, &self.canvas)
            }
            // One key is taken for each press heard, which keeps keys in order with clicks.
            #[cfg(target_os = "linux")]
            Wake::KeyPress { shortcut } => {
                // The letter that a dead key accents comes only with the update after its press.
                for _ in 0..2 {
                    if !self.keyboard.has_press() {
                        self.window.update();
                    }
                }
                let key = self.keyboard.next_press().map(|key| match key {
                    crate::ui::Key::Char(letter) if !letter.is_ascii() => shortcut.unwrap_or(key),
                    _ => key,
                });
                key.map_or(Ok(()), |key| self.tell(Event::Input(Input::Key(key))))
            }
        }
    }

    fn tell(&mut self, event: Event) -> Result<()> {
        let effects = self.app.update(event, self.started.elapsed());
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> Result<()> {
        for effect in effects {
            match effect {
                Effect::Work(job) => self.workers.give(job),
                Effect::Play(sample, volume) => self.speaker.play(sample, volume),
                Effect::Resize(width, height) => {
                    if !self.desktop.resize(width, height) {
                        self.window =
                            open_window(&self.app, &mut self.desktop, &self.keyboard, &self.wake)?;
                    }
                }
                Effect::Copy(text) => {
                    self.use_clipboard(|clipboard| clipboard.set_text(text).map(|()| Event::Tick))?
                }
                Effect::Paste => {
                    self.use_clipboard(|clipboard| clipboard.get_text().map(Event::Pasted))?
                }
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
        self.tell(outcome.unwrap_or_else(|error| Event::Failed(Problem::new(error))))
    }

    fn show_frame(&mut self, on_frame: &dyn Fn(Duration)) -> Result<()> {
        let began = Instant::now();
        let (width, height) = self.app.window_size();
        if (self.canvas.bounds().width, self.canvas.bounds().height) != (width, height) {
            self.canvas = Canvas::new(width, height);
        }
        self.app.present(&mut self.canvas);
        self.desktop.show(&mut self.window, &self.canvas)?;
        let title = self.app.title();
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        on_frame(began.elapsed());
        Ok(())
    }
}
