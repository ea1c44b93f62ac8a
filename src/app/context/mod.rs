//! What every screen shares, and how a screen asks for what lies outside it.
//!
//! A request is carried out after the call that made it has returned, in the order of asking.

mod action;
mod command;
mod dialog;
mod held;
mod hotspot;
mod idle;
mod links;
mod plugins;
mod results;
mod rule_settings;
mod saver;
mod screen;
mod speaker;
mod window;

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

pub use action::{Action, Availability, Refusal};
use chrono::{DateTime, FixedOffset};
pub use command::{Callback, Command, MenuId, Opening};
pub use dialog::{CLOSE, Dialog, FormBuilder, OK, Role};
use held::HeldInput;
pub use hotspot::{Hotspot, Trigger, describe_hotspots, from_the_right, in_rows, row_width};
use idle::IdleClock;
use plugins::Loaded;
pub use plugins::{Looks, Plugins};
pub use results::{BestTimesTable, Results};
use rule_settings::RuleSettings;
use saver::Saver;
pub use screen::{AnyScreen, Attention, Help, Offer, Screen, Signal};
use serde::Serialize;
use serde::de::DeserializeOwned;
use speaker::Speaker;
use window::Window;

use super::message::Message;
use super::services::{Animator, Jobs, Save, SaveNews, Services};
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::engine::input::{Key, Keymap, ScreenMetrics};
use crate::engine::jobs::{Lane, Pending};
use crate::engine::program::{Effect, System};
use crate::plugins::campaign::Campaign;
use crate::plugins::language::Words;
use crate::plugins::library::PluginKind;
use crate::plugins::script::Rule;
use crate::store::{Change, Setting, Settings};

/// What is to be done with the answer of a job.
type FollowUp = Box<dyn FnOnce(&mut Context) + Send>;
type Call = Box<dyn FnOnce(&mut dyn Any, &mut Context)>;
type Fallback = fn(&mut Context);

pub enum Request {
    Command(Command),
    /// For the screen of this type, in view or not.
    Call(TypeId, Call),
    Offer(Offer),
    /// In the help line of the screen in view.
    Say(Message),
    Signal(Signal),
    /// Nothing closes the dialog that is open.
    Dialog(Option<Box<dyn Dialog>>),
    /// Shows in the open dialog, or else in the banner.
    Warn(Problem),
    Open(Box<dyn AnyScreen>),
    /// Brings back the screen of this type as it was left, or else calls the function.
    Reopen(TypeId, Fallback),
    /// Closes every screen that lies over the game.
    Close,
    /// Closes the topmost screen.
    Back,
    Quit,
}

pub struct Context {
    pub system: System,
    pub now: Duration,
    pub idle_clock: IdleClock,
    pub plugins: Plugins,
    pub window: Window,
    pub results: Results,
    pub saver: Saver,
    pub held: HeldInput,
    pub jobs: Jobs,
    pub animator: Option<Animator>,
    /// The address of the page that the app runs in, if it has one.
    pub served_at: String,
    /// Shown in the banner until the player dismisses them or moves on. The latest is the last.
    pub notices: Vec<Problem>,
    own_settings: Settings,
    rule_settings: RuleSettings,
    /// The former two together.
    settings: Settings,
    outbox: Outbox,
}

/// What has been asked for, and is not yet done.
#[derive(Default)]
struct Outbox {
    requests: VecDeque<Request>,
    effects: Vec<Effect>,
    order: Order,
    errands: Vec<Pending<FollowUp>>,
    speaker: Speaker,
    needs_frame: bool,
}

/// The job that input waits for.
#[derive(Default)]
struct Order {
    answer: Pending<FollowUp>,
    since: Duration,
    is_save: bool,
}

impl Context {
    pub fn new(system: System, settings: Settings, mut plugins: Plugins, jobs: Jobs) -> Self {
        plugins.load(&settings);
        plugins.word_for_touch(system.screen.is_touched);
        Self {
            system,
            now: Duration::ZERO,
            idle_clock: IdleClock::default(),
            plugins,
            window: Window::default(),
            results: Results::default(),
            saver: Saver::new(jobs.clone()),
            held: HeldInput::default(),
            jobs,
            animator: None,
            served_at: String::new(),
            notices: Vec::new(),
            own_settings: settings.clone(),
            rule_settings: RuleSettings::default(),
            settings,
            outbox: Outbox { needs_frame: true, ..Outbox::default() },
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The settings without those of the rule in view.
    pub fn own_settings(&self) -> &Settings {
        &self.own_settings
    }

    /// Lets these of the player's settings come before the theme that a rule suggests.
    pub(super) fn insist_on(&mut self, settings: Vec<Setting>) {
        self.rule_settings.insist_on(settings);
    }

    /// Takes on the settings and the theme of the rule in view. Tells whether that is another rule.
    pub(super) fn follow_rule(&mut self, rule: Option<&Arc<Rule>>) -> bool {
        if !self.rule_settings.follow(rule) {
            return false;
        }
        if let Some(theme) = self.rule_settings.suggested().cloned() {
            self.errand(
                Lane::Frame,
                |services, _| Ok(services.library.named(PluginKind::Theme, &theme).map(|_| theme)),
                |installed, cx| {
                    if let Some(theme) = installed {
                        cx.rule_settings.take_theme(theme);
                        cx.merge_settings();
                    }
                },
            );
        }
        self.merge_settings();
        true
    }

    fn merge_settings(&mut self) {
        let merged = self.rule_settings.over(&self.own_settings);
        let before = std::mem::replace(&mut self.settings, merged);
        self.plugins.follow(&self.settings.changes_since(&before), &self.settings);
    }

    /// Applies and saves what the player has changed.
    pub fn change_settings(&mut self, mut changes: Vec<Change>) {
        // A dialog gives back the rule's values too, which the player has not chosen.
        let of_the_rule = self.rule_settings.changes();
        changes.retain(|change| !of_the_rule.contains(change));
        if changes.iter().any(|change| self.rule_settings.holds(change.setting())) {
            self.say(Message::Key("held-by-rule"));
        }
        self.rule_settings.hear(&changes);
        let before = self.own_settings.clone();
        self.own_settings.apply(changes);
        self.merge_settings();
        let changes = self.own_settings.changes_since(&before);
        if changes.is_empty() {
            return;
        }
        if changes.iter().any(|change| change.setting() == Setting::AutosaveTimes) {
            self.save_times();
        }
        self.saver.save(Save::Settings(changes));
        self.request(Request::Signal(Signal::SettingsChanged));
    }

    /// Goes on without a theme that has failed while it ran.
    pub fn give_up_theme(&mut self, failure: Problem) {
        self.plugins.give_up_theme(failure, &self.settings);
    }

    pub fn reload_plugins(&mut self) {
        self.plugins.reload(&self.settings);
        self.request(Request::Signal(Signal::FilesChanged));
    }

    pub fn save_times(&mut self) {
        self.saver.save(self.results.take_unsaved());
    }

    pub fn words(&self) -> &Words {
        self.plugins.words()
    }

    pub fn keymap(&self) -> Keymap<'_> {
        let (profile, usual) = (&self.plugins.profile().keys, self.plugins.actions());
        Keymap { chosen: &self.settings.keys, profile, usual }
    }

    /// The name of the first key that stands for an action, if any does and there are keys.
    pub fn shortcut(&self, action: &str) -> String {
        if self.system.screen.is_touched {
            return String::new();
        }
        key_names(self.keymap().keys(action).get(..1).unwrap_or_default(), self.words())
    }

    /// An action that has no key goes by its name in the menus.
    pub fn key_of(&self, action: &str) -> String {
        let key = Some(self.shortcut(action)).filter(|key| !key.is_empty());
        key.unwrap_or_else(|| self.words().get(&format!("action-{action}")))
    }

    pub fn local_time(&self) -> DateTime<FixedOffset> {
        self.system.launched + self.now
    }

    pub fn player(&self) -> String {
        let chosen = &self.settings.player;
        if chosen.is_empty() { &self.system.user } else { chosen }.clone()
    }

    pub fn notify(&mut self, problem: Problem) {
        self.notices.retain(|other| *other != problem);
        self.notices.push(problem);
        self.redraw();
    }

    /// All that the banner has to say, the most pressing first.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.notices.iter().rev().chain(self.plugins.problems())
    }

    pub fn request(&mut self, request: Request) {
        self.outbox.requests.push_back(request);
    }

    pub fn send(&mut self, command: Command) {
        self.request(Request::Command(command));
    }

    pub fn say(&mut self, message: Message) {
        self.request(Request::Say(message));
    }

    pub fn call<S: Any>(&mut self, call: impl FnOnce(&mut S, &mut Context) + 'static) {
        let call = |screen: &mut dyn Any, cx: &mut Context| {
            call(screen.downcast_mut().expect("a call goes to a screen of its type"), cx)
        };
        self.request(Request::Call(TypeId::of::<S>(), Box::new(call)));
    }

    pub fn open_dialog(&mut self, dialog: impl Dialog) {
        self.request(Request::Dialog(Some(Box::new(dialog))));
    }

    pub fn close_dialog(&mut self) {
        self.request(Request::Dialog(None));
    }

    /// Exits without a question.
    pub fn quit(&mut self) {
        self.request(Request::Quit);
    }

    pub fn cause(&mut self, effect: Effect) {
        self.outbox.effects.push(effect);
    }

    pub fn redraw(&mut self) {
        self.outbox.needs_frame = true;
    }

    /// Starts a job that input waits for, and calls off the last. What is in view goes on
    /// meanwhile, and for good if the job fails.
    pub fn order<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Services, &Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(T, &mut Context) + Send + 'static,
    ) {
        let answer = self.start_with_follow_up(Lane::Answer, work, then);
        self.replace_order(Order { answer, since: self.now, is_save: false });
    }

    /// An order whose work is portable, since it can take long.
    pub fn order_portable<T: Serialize + DeserializeOwned + Send + 'static>(
        &mut self,
        work: impl FnOnce(&Services, &Progress) -> Result<T> + Clone + Send + 'static,
        then: impl FnOnce(T, &mut Context) + Send + 'static,
    ) {
        let answer = self.jobs.start_portable_then(Lane::Answer, work, follow_up(then));
        self.replace_order(Order { answer, since: self.now, is_save: false });
    }

    /// An order that writes a file. It is carried out even if it is called off.
    pub fn order_save<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Services) -> Result<T> + Send + 'static,
        then: impl FnOnce(T, &mut Context) + Send + 'static,
    ) {
        let answer = self.start_with_follow_up(Lane::Disk, |services, _| work(services), then);
        self.replace_order(Order { answer, since: self.now, is_save: true });
    }

    fn replace_order(&mut self, order: Order) {
        let last = std::mem::replace(&mut self.outbox.order, order);
        self.outbox.errands.extend(last.is_save.then_some(last.answer));
    }

    /// Starts a job that nobody waits for. Its failure shows in the banner.
    pub fn errand<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Services, &Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(T, &mut Context) + Send + 'static,
    ) {
        let errand = self.start_with_follow_up(lane, work, then);
        self.outbox.errands.push(errand);
    }

    pub fn portable_errand<T: Serialize + DeserializeOwned + Send + 'static>(
        &mut self,
        work: impl FnOnce(&Services, &Progress) -> Result<T> + Clone + Send + 'static,
        then: impl FnOnce(T, &mut Context) + Send + 'static,
    ) {
        let errand = self.jobs.start_portable_then(Lane::Later, work, follow_up(then));
        self.outbox.errands.push(errand);
    }

    fn start_with_follow_up<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&Services, &Progress) -> Result<T> + Send + 'static,
        then: impl FnOnce(T, &mut Context) + Send + 'static,
    ) -> Pending<FollowUp> {
        self.jobs.start(lane, |services, progress| follow_up(then)(work(services, progress)))
    }
}

fn follow_up<T: Send + 'static>(
    then: impl FnOnce(T, &mut Context) + Send + 'static,
) -> impl FnOnce(Result<T>) -> Result<FollowUp> + Send + 'static {
    |answer| answer.map(|answer| Box::new(|cx: &mut Context| then(answer, cx)) as FollowUp)
}

/// What only the app itself calls.
impl Context {
    pub(super) fn next_request(&mut self) -> Option<Request> {
        self.outbox.requests.pop_front()
    }

    /// For how long input has waited for an order, if it does.
    pub(super) fn order_age(&self) -> Option<Duration> {
        let order = &self.outbox.order;
        order.answer.is_awaited().then(|| self.now - order.since)
    }

    pub(super) fn move_to_screen(&mut self, screen: ScreenMetrics) {
        self.system.screen = screen;
        self.plugins.word_for_touch(screen.is_touched);
    }

    pub(super) fn call_off_order(&mut self) {
        self.replace_order(Order::default());
        self.say(Message::Key("called-off"));
        self.held.forget_input();
    }

    pub(super) fn follow_campaign(&mut self, campaign: Option<&Arc<Campaign>>) {
        self.plugins.follow_campaign(campaign, &self.settings);
    }

    pub(super) fn needs_frame(&self) -> bool {
        self.outbox.needs_frame
    }

    pub(super) fn note_frame(&mut self) {
        self.outbox.needs_frame = false;
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox
            .effects
            .extend(self.outbox.speaker.change_of_music(&self.plugins, &self.settings));
        let jobs = self.jobs.take().into_iter().map(Effect::Work);
        jobs.chain(self.outbox.effects.drain(..)).collect()
    }

    /// Takes one answer of a job, and tells whether there was one.
    pub(super) fn advance(&mut self) -> bool {
        if let Some(answer) = self.outbox.order.answer.take() {
            match answer {
                Ok(then) => then(self),
                Err(problem) => self.request(Request::Warn(problem)),
            }
        } else if let Some(answer) = self.outbox.errands.iter_mut().find_map(Pending::take) {
            self.outbox.errands.retain(Pending::is_awaited);
            match answer {
                Ok(then) => then(self),
                Err(problem) => self.notify(problem),
            }
        } else if let Some(loaded) = self.plugins.advance(&self.settings) {
            match loaded {
                Loaded::Plugin => {}
                Loaded::Skin => self.request(Request::Signal(Signal::NewSkin)),
                Loaded::BrokenMod(problem) => self.notify(problem),
            }
        } else if let Some(news) = self.saver.advance(self.now) {
            match news {
                SaveNews::Times(times) => self.results.take_times(times),
                SaveNews::Notice(problem) | SaveNews::Refused(problem) => self.notify(problem),
                SaveNews::CaughtUp => {
                    let mended = self.saver.take_refusals();
                    self.notices.retain(|notice| !mended.contains(notice));
                }
            }
        } else {
            return false;
        }
        true
    }
}

pub fn key_names(keys: &[Key], words: &Words) -> String {
    let names: Vec<String> = keys.iter().map(|key| words.key_name(&key.name())).collect();
    names.join(", ")
}
