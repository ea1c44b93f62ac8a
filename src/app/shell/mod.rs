//! The app itself: it takes each event to the screen, menu or dialog in view, and carries out their requests.

mod dialog;
mod frame;
mod mouse;
mod page;
#[cfg(test)]
mod testing;
mod touch;

use std::path::PathBuf;
use std::time::Duration;

use dialog::OpenDialog;
use mouse::Mouse;
use touch::Fingers;

use super::board_view::{Contents, Regions};
use super::context::{Attention, Callback, Command, Context, Offer, Plugins, Request, Signal};
use super::dialogs::{UnsavedTimes, show_what_was_taken};
use super::menus::{Entries, OpenMenu};
use super::message::Message;
use super::runner::GameRunner;
use super::screens::{Campaigns, Play, Screens, usual_keys};
use super::services::{Animator, Save};
use super::setup::Setup;
use crate::base::problem::Problem;
use crate::engine::description::Description;
use crate::engine::input::{Input, Key, NO_ACTION};
use crate::engine::program::{Effect, Event, FRAME, Program, System};
use crate::engine::sprite::Canvas;
use crate::plugins::skin::GraphicsSet;
use crate::store::replay::OpenedReplay;
use crate::store::{Profile, Setting, Settings};

/// Esc or a tap calls off an order that has taken this long. Before that it is one of a quick run.
const SLOW_ORDER: Duration = Duration::from_millis(500);

pub struct Launch {
    pub settings: Settings,
    pub profile: Profile,
    /// With the game that the window opens on.
    pub runner: GameRunner,
    /// A replay to lay over that game.
    pub replay: Option<(Setup, OpenedReplay)>,
    /// Without one, the window offers no GIF.
    pub animator: Option<Animator>,
    pub opens_home: bool,
    pub campaigns: Campaigns,
    /// Shown until the chosen set has loaded, and if it cannot be.
    pub fallback_set: GraphicsSet,
    pub problems: Vec<Problem>,
    /// Where *Open* looks first. If it is empty, that is among the player's own replays.
    pub folder: PathBuf,
    /// Whether listing every plugin is sure to be quick and to find no fault.
    pub can_put_off_catalog: bool,
    /// The settings that the command line has named.
    pub named: Vec<Setting>,
}

/// What lies over the screen, and takes all input.
#[derive(Default)]
enum Overlay {
    #[default]
    None,
    Menu(Box<OpenMenu>),
    Dialog(Box<OpenDialog>),
}

pub struct App {
    cx: Context,
    screens: Screens,
    overlay: Overlay,
    mouse: Mouse,
    fingers: Fingers,
    /// Kept while the Rules menu is closed.
    combines_rules: bool,
    is_focused: bool,
    /// How often the help line has been given something to say, so that the same answer is read again.
    answers: u32,
}

impl App {
    /// The first `update` gives the effects that load the plugins.
    pub fn new(launch: Launch, system: System) -> Self {
        let (jobs, locale) = (launch.runner.jobs().clone(), system.locale.clone());
        let mut plugins =
            Plugins::new(jobs.clone(), launch.profile, launch.fallback_set, usual_keys(), locale);
        if launch.can_put_off_catalog {
            plugins.put_off_catalog();
        }
        let mut cx = Context::new(system, launch.settings, plugins, jobs);
        cx.results.folder = launch.folder;
        cx.animator = launch.animator;
        cx.insist_on(launch.named);
        cx.save_times();
        cx.saver.save(Save::Tidy);
        let screens = Screens::new(Play::new(launch.runner, launch.campaigns, &mut cx));
        cx.notices.extend(launch.problems.into_iter().rev());
        if let Some((setup, game)) = launch.replay {
            cx.request(Request::Offer(Offer::Replay(setup, Box::new(game))));
        }
        if launch.opens_home {
            cx.send(Command::Act("home"));
        }
        Self {
            cx,
            screens,
            overlay: Overlay::None,
            mouse: Mouse::default(),
            fingers: Fingers::default(),
            combines_rules: false,
            is_focused: true,
            answers: 0,
        }
    }

    /// What the banner would say first.
    pub fn problem(&self) -> Option<&Problem> {
        self.cx.problems().next()
    }

    /// Why the disk has not taken all that was saved.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page never exits"))]
    pub fn into_unsaved(mut self) -> Vec<Problem> {
        self.cx.saver.take_refusals()
    }

    pub fn regions(&self) -> Regions {
        self.regions_for(self.screens.top().contents(&self.cx))
    }

    fn regions_for(&self, contents: Option<Contents>) -> Regions {
        let strips = contents.map_or_else(|| self.cx.bare_strips(), |contents| contents.strips);
        Regions::new(self.cx.window.size(), &strips)
    }

    fn is_overlaid(&self) -> bool {
        !matches!(self.overlay, Overlay::None)
    }

    /// Whether input has to wait for the thing that it is meant for.
    fn is_waiting(&self) -> bool {
        self.cx.order_age().is_some() || self.cx.plugins.lacks_catalog()
    }

    /// Goes on until no part has anything left to do. Each round does one thing and begins again.
    fn settle(&mut self) {
        loop {
            if let Some(request) = self.cx.next_request() {
                self.obey(request);
            } else if !self.advance() {
                return;
            }
            self.cx.redraw();
        }
    }

    fn advance(&mut self) -> bool {
        let attention = Attention {
            is_focused: self.is_focused,
            is_overlaid: self.is_overlaid(),
            is_covered: false,
        };
        self.cx.follow_campaign(self.screens.top().campaign());
        self.screens.attend(attention, &mut self.cx)
            || self.cx.follow_rule(self.screens.top().game().map(|game| &game.setup.rule))
            || self.cx.advance()
            || self.screens.advance(&mut self.cx)
            || self.cx.needs_frame() && self.refit()
            || self.is_overlaid() && self.advance_overlay()
            || self.release_held_input()
    }

    fn advance_overlay(&mut self) -> bool {
        let regions = self.regions();
        match &mut self.overlay {
            Overlay::None => false,
            Overlay::Menu(menu) => menu.advance(Entries::new(&self.screens, &self.cx), &regions),
            Overlay::Dialog(dialog) => dialog.advance(&mut self.cx),
        }
    }

    /// Asks for a window that suits the board, and tells whether it did.
    fn refit(&mut self) -> bool {
        let mut window = self.cx.window;
        let resize = self.screens.contents(&self.cx).and_then(|contents| window.refit(&contents));
        self.cx.window = window;
        resize.map(|resize| self.cx.cause(resize)).is_some()
    }

    fn release_held_input(&mut self) -> bool {
        let next = if self.is_waiting() { None } else { self.cx.held.next_input() };
        next.map(|(input, is_blind)| self.route(input, is_blind)).is_some()
    }

    fn obey(&mut self, request: Request) {
        let Self { cx, screens, .. } = self;
        match request {
            Request::Command(command) => self.carry_out(command),
            Request::Call(screen, call) => {
                if let Some(screen) = screens.find(screen) {
                    call(screen, cx);
                }
            }
            Request::Offer(offer) => screens.offer(offer, cx),
            Request::Say(message) => {
                self.answers = self.answers.wrapping_add(1);
                screens.top_mut().say(message);
            }
            Request::Signal(signal) => {
                if matches!(signal, Signal::NewSkin) && !matches!(self.overlay, Overlay::Dialog(_))
                {
                    show_what_was_taken(cx);
                }
                screens.signal(signal, cx);
                self.refit();
            }
            Request::Dialog(Some(dialog)) => {
                self.lay_over(Overlay::Dialog(Box::new(OpenDialog::new(dialog))))
            }
            Request::Dialog(None) if matches!(self.overlay, Overlay::Dialog(_)) => {
                self.overlay = Overlay::None
            }
            Request::Dialog(None) => {}
            Request::Warn(problem) => match &mut self.overlay {
                Overlay::Dialog(dialog) => dialog.warning = Some(problem),
                _ => cx.notify(problem),
            },
            Request::Open(screen) => {
                screens.open(screen);
                self.lay_over(Overlay::None);
            }
            Request::Reopen(screen, otherwise) => {
                if !screens.reopen(screen, cx) {
                    otherwise(cx);
                }
            }
            Request::Close => screens.close(usize::MAX),
            Request::Back => screens.close(1),
            Request::Quit => {
                let size =
                    screens.contents(cx).and_then(|contents| cx.window.size_to_remember(&contents));
                cx.change_settings(size.into_iter().collect());
                screens.signal(Signal::Quitting, cx);
                cx.saver.save(Save::Tidy);
                cx.cause(Effect::Quit);
            }
        }
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Act(action) => {
                if let Some(refusal) = self.screens.act(action, &mut self.cx) {
                    self.cx.say(Message::Key(refusal));
                }
            }
            Command::Set(changes) => self.cx.change_settings(changes),
            Command::OpenMenu(id, opening) => {
                let pointer = self.cx.window.pointer.map(|place| self.regions().in_units(place));
                self.cx.notices.clear();
                self.lay_over(Overlay::Menu(Box::new(OpenMenu::new(
                    id,
                    opening,
                    pointer,
                    self.combines_rules,
                ))));
            }
            Command::ToggleCombining => {
                self.combines_rules ^= true;
                if let Overlay::Menu(menu) = &mut self.overlay {
                    menu.combine_rules(self.combines_rules);
                }
            }
            Command::Run(Callback(call)) => call(&mut self.cx),
        }
    }

    fn lay_over(&mut self, overlay: Overlay) {
        self.overlay = overlay;
        self.let_go();
        if self.is_overlaid() {
            self.cx.plugins.need_catalog();
        }
    }

    fn pass_time(&mut self, now: Duration) {
        // The clock counts whole milliseconds, and must not lose the fractions between them.
        let before = std::mem::replace(&mut self.cx.now, now);
        let passed = Duration::from_millis((now.as_millis() - before.as_millis()) as u64);
        if self.next_change().is_some_and(|due| due == FRAME || due <= passed) {
            self.cx.redraw();
        }
        self.cx.idle_clock.pass_time(passed);
        self.screens.signal(Signal::TimePassed(passed), &mut self.cx);
    }

    fn take_input(&mut self, input: Input) {
        let is_order_slow = self.cx.order_age().is_some_and(|age| age >= SLOW_ORDER);
        match input {
            Input::Close => {
                // A window that is closed again with the question open saves its times, which loses nothing.
                if matches!(&self.overlay, Overlay::Dialog(dialog) if dialog.is::<UnsavedTimes>()) {
                    self.cx.save_times();
                }
                self.cx.send(Command::Act("exit"));
            }
            Input::Resized(width, height) => self.cx.window.resize(width, height, self.cx.now),
            Input::Screen(screen) => self.cx.move_to_screen(screen),
            Input::Focus(is_focused) => {
                self.is_focused = is_focused;
                if !is_focused {
                    self.cx.idle_clock.rest();
                    self.let_go();
                }
            }
            Input::Key(Key::Escape) if is_order_slow => self.cx.call_off_order(),
            Input::Press { .. } if is_order_slow && self.cx.system.screen.is_touched => {
                self.cx.call_off_order()
            }
            _ if self.is_waiting() => self.cx.held.hold(input),
            _ => self.route(input, false),
        }
    }

    /// Input that `is_blind` was aimed at a board that the player could not see, and plays no move.
    fn route(&mut self, mut input: Input, is_blind: bool) {
        // A window that opens under the pointer is told of it, though nobody has moved it.
        let is_arrival = matches!(input, Input::Pointer(..)) && self.cx.window.pointer.is_none();
        if self.is_focused && !is_arrival {
            self.cx.idle_clock.wake();
        }
        match input {
            Input::Pointer(x, y) => self.cx.window.pointer = Some((x, y)),
            Input::PointerLeft => self.cx.window.pointer = None,
            // On the board, a character that stands for nothing counts as the key in its place.
            Input::Typed { character, place } => {
                let key = Key::Char(character);
                let is_meant = self.is_overlaid()
                    || self.cx.keymap().action(key).is_some()
                    || self.screens.top().command_for(key, &self.cx).is_some();
                input = Input::Key(Key::Char(if is_meant { character } else { place }));
            }
            _ => {}
        }
        match (std::mem::take(&mut self.overlay), input) {
            (Overlay::None, Input::Key(key)) => return self.take_key(key, is_blind),
            (Overlay::None, _) => return self.take_mouse(input, is_blind),
            (Overlay::Menu(menu), _) => {
                let (entries, mut commands) = (Entries::new(&self.screens, &self.cx), Vec::new());
                let menu = menu.take(input, entries, &self.regions(), &mut commands);
                self.overlay = menu.map_or(Overlay::None, |menu| Overlay::Menu(Box::new(menu)));
                for command in commands {
                    self.cx.send(command);
                }
            }
            (Overlay::Dialog(dialog), _)
                if let Some(parting) = dialog.yields_to(input, &self.regions(), &self.cx) =>
            {
                self.cx.send(parting);
                self.cx.held.put_back(input);
            }
            (Overlay::Dialog(dialog), _) => {
                let dialog = dialog.take(input, &self.regions(), &mut self.cx);
                self.overlay =
                    dialog.map_or(Overlay::None, |dialog| Overlay::Dialog(Box::new(dialog)));
            }
        }
        self.cx.redraw();
    }

    fn take_key(&mut self, key: Key, is_blind: bool) {
        let screen = self.screens.top();
        let action = match self.cx.keymap().action(key) {
            _ if key == Key::Escape && screen.claims_escape(&self.cx) => Some("dismiss"),
            action => action.filter(|&action| action != NO_ACTION),
        };
        let is_reserved = action.is_some() && matches!(key, Key::Escape | Key::Ctrl(_));
        if let Some(command) = screen.command_for(key, &self.cx).filter(|_| !is_reserved) {
            if !is_blind {
                self.cx.send(command);
            }
            return;
        }
        match (action, screen.answer_to_free_key()) {
            (Some("open" | "flag"), _) if is_blind => {}
            (Some(action), _) => self.cx.send(Command::Act(action)),
            (None, Some(answer)) => self.cx.say(Message::Key(answer)),
            (None, None) => {}
        }
    }
}

impl Program for App {
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.pass_time(now.max(self.cx.now));
        self.settle();
        if !matches!(event, Event::Tick | Event::Input(Input::Pointer(..)) | Event::Touch(_)) {
            self.cx.redraw();
        }
        match event {
            Event::Tick => return self.cx.take_effects(),
            Event::Input(input) => self.take_input(input),
            Event::Touch(touch) => self.take_touch(touch),
            Event::Dropped(path) => Play::take_in(path, &mut self.cx),
            Event::FilesChanged => self.cx.reload_plugins(),
            Event::Pasted(text) => self.cx.request(Request::Offer(Offer::Pasted(text))),
            Event::Failed(problem) => self.cx.notify(problem),
            Event::Page(event) => self.take_from_page(event),
        }
        self.settle();
        self.cx.take_effects()
    }

    fn present(&mut self, canvas: &mut Canvas) {
        while let Err(failure) = self.draw(canvas) {
            self.cx.give_up_theme(failure);
        }
        self.cx.note_frame();
    }

    fn needs_frame(&self) -> bool {
        self.cx.needs_frame()
    }

    fn next_change(&self) -> Option<Duration> {
        self.screens.top().next_change(&self.cx)
    }

    fn window_size(&self) -> (i32, i32) {
        self.cx.window.size()
    }

    fn title(&self) -> String {
        self.screens.top().title(&self.cx).unwrap_or_else(|| "Pennant".to_owned())
    }

    fn describe(&self) -> Description {
        self.description()
    }
}
