//! The whole game as a function of events and time: `update` gives effects, and `draw` a frame.
//!
//! Nothing here does I/O or reads a clock. `App` holds the state; each file adds one concern to it.

mod advice;
mod boards;
mod command;
mod dialog;
mod draw;
mod draw_board;
mod event;
mod forms;
mod input;
mod looks;
mod menus;
mod motion;
mod play;
mod plugins;
mod replay;
mod scores;
mod session;
mod setup;
mod study;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

pub use command::Action;
use dialog::Dialog;
use event::Ticket;
pub use event::{Choices, Effect, Event, Input, Job, Order, Plugin, Prepared, Save};
use looks::Looks;
use menus::OpenMenu;
use replay::Replay;
use scores::Scores;
use session::Session;
pub use setup::Setup;
use view::Spot;

use crate::game::{Game, Millis, Move};
use crate::language::Words;
use crate::library::{Catalog, PluginKind};
use crate::problem::Problem;
use crate::skin::GraphicsSet;
use crate::store::{Profile, Record, Settings, Standing};
use crate::ui::{Mouse, SMALLEST};

const FRAME: Duration = Duration::from_micros(16_667);
/// Events come several times a second, so a gap this long means that the machine slept.
const SLEEP: Duration = Duration::from_secs(3);

/// What the app is told about the machine.
#[derive(Clone, Debug)]
pub struct System {
    pub user: String,
    pub locale: String,
    /// In pixels.
    pub screen: (i32, i32),
    /// From the Unix epoch to the app's time zero.
    pub launched: Duration,
}

/// What the window opens on.
pub enum Opening {
    NewGame,
    Known(Setup),
    Unfinished(Setup, Record),
}

pub struct Launch {
    pub settings: Settings,
    pub profile: Profile,
    /// The board of new games.
    pub next: Setup,
    pub opening: Opening,
    /// Watched first, while the opening waits.
    pub replay: Option<(Setup, Record)>,
    pub seed: u64,
    /// Whether the player chose the seed, and so may know every board.
    pub is_seeded: bool,
    /// Shown until the chosen set has loaded, and if it cannot be.
    pub fallback_set: GraphicsSet,
    pub problems: Vec<Problem>,
}

enum Overlay {
    None,
    Menu(OpenMenu),
    Dialog(Dialog),
}

/// What the left button does under `mode_buttons`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Search,
    Flag,
}

pub struct App {
    system: System,
    settings: Settings,
    profile: Profile,
    words: Words,
    looks: Looks,
    is_skin_stale: bool,
    catalog: Catalog,
    faults: BTreeMap<PluginKind, Problem>,
    notices: Vec<Problem>,

    next: Setup,
    /// The latest order for a board.
    order: Ticket,
    seed: u64,
    is_seeded: bool,
    session: Session,
    replay: Option<Replay>,
    scores: Scores,

    overlay: Overlay,
    mode: Mode,
    combines_rules: bool,
    shows_odds: bool,
    awaits_odds: bool,

    window: (i32, i32),
    /// The size last asked for, so that it is asked for only when the board's needs change.
    fitted_window: (i32, i32),
    is_focused: bool,
    focused_at: Option<Duration>,
    shows_unfocused: bool,
    pointer: Option<(i32, i32)>,
    mouse: Mouse,
    /// The control that the left button went down on.
    grab: Option<Spot>,
    /// Input that came while an ordered board was being made.
    held_input: Option<Vec<Input>>,

    now: Duration,
    tickets: u64,
    effects: Vec<Effect>,
    needs_frame: bool,
}

impl App {
    /// The first `update` gives the effects that load the plugins.
    pub fn new(launch: Launch, system: System) -> Self {
        let standing = if launch.is_seeded { Standing::Assisted } else { Standing::Ranked };
        let mut app = Self {
            system,
            settings: launch.settings,
            profile: launch.profile,
            words: Words::english(),
            looks: Looks::new(launch.fallback_set),
            is_skin_stale: true,
            catalog: Catalog::default(),
            faults: BTreeMap::new(),
            notices: Vec::new(),
            session: Session::new(launch.next.clone(), &[], standing, Ticket::default()),
            next: launch.next,
            order: Ticket::default(),
            seed: launch.seed,
            is_seeded: launch.is_seeded,
            replay: None,
            scores: Scores::default(),
            overlay: Overlay::None,
            mode: Mode::Search,
            combines_rules: false,
            shows_odds: false,
            awaits_odds: false,
            window: SMALLEST,
            fitted_window: (0, 0),
            is_focused: true,
            focused_at: None,
            shows_unfocused: false,
            pointer: None,
            mouse: Mouse::default(),
            grab: None,
            held_input: None,
            now: Duration::ZERO,
            tickets: 0,
            effects: Vec::new(),
            needs_frame: true,
        };
        app.work(Job::LoadTheme(app.settings.theme.clone()));
        app.load_language();
        app.work(Job::LoadCatalog);
        if app.settings.rule != app.next.rule.id {
            app.work(Job::ReloadRule(app.order, app.choices()));
        }
        app.save_times();
        app.open(launch.opening);
        app.notices.extend(launch.problems.into_iter().rev());
        if let Some((setup, record)) = launch.replay {
            app.watch(setup, &record);
        }
        app
    }

    fn open(&mut self, opening: Opening) {
        match opening {
            Opening::NewGame => self.session.is_paused = self.settings.wait_for_start,
            Opening::Known(setup) => self.start_known(setup),
            Opening::Unfinished(setup, record) => {
                self.session = Session::new(setup, &record.moves, record.standing, self.ticket());
                self.session.is_paused = self.session.is_playing();
                if !self.session.is_playing() {
                    self.save(Save::NoGame(record.code));
                }
            }
        }
        self.enter_session();
    }

    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.pass_time(now.max(self.now));
        self.needs_frame |= !matches!(event, Event::Tick | Event::Input(Input::Pointer(..)));
        match event {
            Event::Tick => {}
            Event::Input(input) => self.take_input(input),
            Event::PluginsChanged => self.reload_plugins(),
            Event::Loaded(plugin) => self.take_plugin(plugin),
            Event::Prepared(ticket, prepared) => self.take_prepared(ticket, prepared),
            Event::Dealt(ticket, deal) => self.take_deal(ticket, deal),
            Event::Found(ticket, finding) => self.take_finding(ticket, finding),
            Event::Times(times) => self.take_times(times),
            Event::Pasted(text) => self.request(command::Command::Order(Order::Pasted(text))),
            Event::Audition(sample) => self.play_sample(sample),
            Event::NotSaved(problem, changes) => self.take_unsaved(problem, changes),
            Event::Failed(problem) => self.notify(problem),
        }
        self.save_game_if_due();
        std::mem::take(&mut self.effects)
    }

    fn pass_time(&mut self, now: Duration) {
        let before = std::mem::replace(&mut self.now, now);
        let passed = Millis((now.as_millis() - before.as_millis()) as u64);
        let tenths = |app: &App| app.session.game.field().clock().0 / 100;
        let shown = tenths(self);
        if let Some(replay) = self.replay.as_ref().filter(|_| self.is_replay_running()) {
            self.seek(replay.position + passed.0 as f64 * replay.speed());
        } else if self.is_clock_running() && now - before > SLEEP {
            (self.session.is_paused, self.needs_frame) = (true, true);
        } else if self.is_clock_running() {
            self.make(Move::Wait(passed));
        }
        self.needs_frame |= self.is_moving() || tenths(self) != shown;
    }

    fn is_clock_running(&self) -> bool {
        let is_attended = self.is_focused && matches!(self.overlay, Overlay::None);
        self.replay.is_none() && self.session.is_playing() && !self.session.is_paused && is_attended
    }

    fn is_replay_running(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.is_running)
            && matches!(self.overlay, Overlay::None)
    }

    /// Whenever the clock is stopped in mid-game, no one may study the board.
    fn is_board_hidden(&self) -> bool {
        let is_stopped =
            self.replay.is_none() && self.session.is_playing() && !self.is_clock_running();
        (is_stopped || self.session.is_paused) && !self.shows_unfocused
    }

    fn is_moving(&self) -> bool {
        !self.session.motion.is_still()
            || self.session.dealing.is_some()
            || self.is_replay_running()
    }

    /// How soon the frame will change if nothing happens.
    pub fn next_change(&self) -> Option<Duration> {
        let to_next_tenth = Duration::from_millis(100 - self.session.game.field().clock().0 % 100);
        if self.is_moving() {
            Some(FRAME)
        } else {
            self.is_clock_running().then_some(to_next_tenth)
        }
    }

    pub fn needs_frame(&self) -> bool {
        self.needs_frame
    }

    pub fn window_size(&self) -> (i32, i32) {
        self.window
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// Whether a lost game gives away its mines.
    pub fn shows_mines(&self) -> bool {
        self.settings.show_mines_at_end || self.session.mines_were_asked_for
    }

    /// Whether a board without guesses was asked for, and none was found.
    pub fn may_need_a_guess(&self) -> bool {
        self.session.missed_no_guess
    }

    /// Skips to the end of every animation.
    pub fn come_to_rest(&mut self) {
        self.session.motion = Default::default();
    }

    fn mode(&self) -> Option<Mode> {
        self.settings.mode_buttons.then_some(self.mode)
    }

    fn quit(&mut self) {
        self.save_game();
        self.effects.push(Effect::Quit);
    }

    fn say(&mut self, key: &str) {
        self.session.message = self.words.get(key);
    }

    fn work(&mut self, job: Job) {
        self.effects.push(Effect::Work(job));
    }

    fn save(&mut self, save: Save) {
        self.work(Job::Save(save));
    }

    fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }
}
