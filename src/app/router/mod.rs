//! The router: it takes each event to the part that it concerns, and collects the effects.

mod autoplay;
mod commands;
mod levels;
mod loading;
mod news;
mod reviewing;
mod sounds;
mod spoilers;
mod teaching;
#[cfg(test)]
mod testing;

use std::path::PathBuf;
use std::time::Duration;

use super::aids::Aids;
use super::coach::Coach;
use super::controls::{Pointer, commands_for, edits_for, key_for};
use super::frame;
use super::illustration::Illustration;
use super::overlays::{Overlays, dialogs};
use super::plugins::Plugins;
use super::records::Records;
use super::review::Review;
use super::{
    Attention, Campaigns, Command, Effect, Event, FRAME, Input, Job, Model, Motion, Order, Save,
    Steer, System, Table, View,
};
use crate::app::board_view::place_at;
use crate::base::problem::{Problem, Result};
use crate::engine::input::Key;
use crate::engine::sprite::Canvas;
use crate::plugins::skin::GraphicsSet;
use crate::store::{Profile, Settings, Solved};
use loading::Orders;

pub struct Launch {
    pub settings: Settings,
    pub profile: Profile,
    /// With the game that the window opens on.
    pub table: Table,
    pub campaigns: Campaigns,
    /// Shown until the chosen set has loaded, and if it cannot be.
    pub fallback_set: GraphicsSet,
    pub problems: Vec<Problem>,
    /// Where *Open* looks first. If it is empty, that is among the player's own replays.
    pub folder: PathBuf,
    /// Whether listing every plugin is sure to be quick and to find no fault.
    pub can_put_off_catalog: bool,
}

pub struct App {
    model: Model,
    pointer: Pointer,
    overlays: Overlays,
    orders: Orders,
    spoilers: spoilers::CopiedSpoilers,
    /// Where *Open* looked last.
    folder: PathBuf,
    effects: Vec<Effect>,
    is_focused: bool,
    owes_greeting: bool,
    needs_frame: bool,
}

impl App {
    /// The first `update` gives the effects that load the plugins.
    pub fn new(launch: Launch, system: System) -> Self {
        let model = Model {
            system,
            now: Duration::ZERO,
            settings: launch.settings,
            plugins: Plugins::new(launch.profile, launch.fallback_set),
            table: launch.table,
            aids: Aids::default(),
            coach: Coach::default(),
            show: None,
            review: Review::default(),
            records: Records::default(),
            campaigns: launch.campaigns,
            editor: None,
            view: View::default(),
            motion: Motion::default(),
            illustration: Illustration::default(),
            notices: Vec::new(),
        };
        let (pointer, overlays, effects) = Default::default();
        let mut app = Self {
            model,
            pointer,
            overlays,
            orders: Orders::new(launch.can_put_off_catalog),
            spoilers: Default::default(),
            folder: launch.folder,
            effects,
            is_focused: true,
            owes_greeting: false,
            needs_frame: true,
        };
        app.load_plugins(app.model.settings.rule != app.model.table.next().rule.id);
        app.model.records.save_times();
        app.model.records.tidy();
        if app.model.campaigns.is_offering() {
            // The file tells the next start that it is not the first.
            app.work(Job::Save(Save::Solved(Solved::default())));
        }
        app.follow_the_table();
        app.refit();
        app.model.notices.extend(launch.problems.into_iter().rev());
        app
    }

    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        let music = self.music();
        self.pass_time(now.max(self.model.now));
        self.needs_frame |= !matches!(event, Event::Tick | Event::Input(Input::Pointer(..)));
        match event {
            _ if event.is_late() => {}
            Event::Tick => {}
            Event::Input(input) => self.take_input(input),
            Event::PluginsChanged => self.reload_plugins(),
            Event::Loaded(plugin) => self.take_plugin(plugin),
            Event::RuleReloaded(_, setup) => self.take_rule(setup),
            Event::LevelReloaded(_, level) => self.take_level(level),
            Event::Edited(_, sketch, answer) => self.take_answer(sketch, answer),
            Event::Prepared(_, prepared) => self.take_prepared(prepared),
            Event::Dealt(ticket, deal) => self.model.table.take_deal(&ticket, deal),
            Event::Judged(_, ruling) => self.model.table.take_ruling(ruling),
            Event::Found(_, finding) => self.take_finding(finding),
            Event::Restored(_, saved) => self.model.table.take_restored(saved),
            Event::Illustrated(_, example) => {
                let picture = example.map(|example| frame::picture_of(&example, &self.model));
                self.model.illustration.show(picture);
            }
            Event::Planned(_, plan) => {
                if let Some(show) = &mut self.model.show {
                    show.take(plan);
                }
            }
            Event::Reviewed(_, marks) => self.take_marks(marks),
            Event::Statistics(statistics) => self.model.records.take_statistics(statistics),
            Event::Times(times) => self.model.records.take_times(times),
            Event::Pasted(text) => self.request(Command::Order(Order::Pasted(text))),
            Event::ImportOpened(Ok(import)) => self.open(dialogs::ImportSet::new(import)),
            Event::ImportSaved(Ok(set)) => self.take_imported(set),
            Event::ImportOpened(Err(problem)) | Event::ImportSaved(Err(problem)) => {
                self.overlays.warn(problem).into_iter().for_each(|own| self.notify(own))
            }
            Event::Audition(sample) => self.play_sample(Some(sample)),
            Event::NotSaved(problem) => {
                let news = self.model.records.take_refusal(problem, self.model.now);
                news.into_iter().for_each(|problem| self.notify(problem));
            }
            Event::CaughtUp => {
                let mended = self.model.records.catch_up();
                self.model.notices.retain(|notice| !mended.contains(notice));
            }
            Event::Failed(problem) => self.notify(problem),
        }
        self.model.table.keep_puzzles_coming();
        self.follow_the_table();
        self.keep_the_show_going();
        self.follow_the_music(music);
        self.load_catalog_if_due();
        let subject = self.overlays.subject(&self.model);
        self.effects.extend(self.model.illustration.keep_up(subject).map(Effect::Work));
        self.keep_levels_up();
        let Model { table, coach, records, now, .. } = &mut self.model;
        records.save_what_is_due(table.own_session(), *now);
        let jobs = records.take_saves().chain(coach.keep_up(table.session()));
        jobs.chain(self.effects.drain(..)).collect()
    }

    /// Returns whether any tile in sight will still change by itself. Fails if the theme does.
    pub fn draw(&self, canvas: &mut Canvas) -> Result<bool> {
        frame::draw(canvas, &self.model, &self.pointer, &self.overlays)
    }

    /// Draws on a canvas of the window's size, and forgets the motion that is over.
    pub fn present(&mut self, canvas: &mut Canvas) {
        self.needs_frame = false;
        match self.draw(canvas) {
            Ok(tiles_are_moving) => self.model.motion.after_frame(self.model.now, tiles_are_moving),
            Err(failure) => {
                self.model.plugins.rebake(Some(failure), &self.model.settings);
                self.present(canvas);
            }
        }
    }

    pub fn needs_frame(&self) -> bool {
        self.needs_frame
    }

    /// How soon the frame will change if nothing happens.
    pub fn next_change(&self) -> Option<Duration> {
        let Model { table, motion, .. } = &self.model;
        let is_waiting = table.dealing().is_some() || table.is_judging();
        let is_showing = self.model.show.is_some() && !table.is_board_hidden();
        if !motion.is_still() || is_showing || is_waiting || table.is_replay_running() {
            return Some(FRAME);
        }
        let tenth = Duration::from_millis(100 - table.session().time().0 % 100);
        let tenth = table.is_clock_running().then_some(tenth);
        tenth.into_iter().chain(self.pointer.next_change(self.model.now)).min()
    }

    pub fn window_size(&self) -> (i32, i32) {
        self.model.view.window()
    }

    pub fn title(&self) -> String {
        match self.model.motion.sweep_percent(self.model.now) {
            Some(percent) => {
                self.model.words().with("title-sweeping", &[("percent", percent.into())])
            }
            None => "Pennant".to_owned(),
        }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    fn pass_time(&mut self, now: Duration) {
        // The clock counts whole milliseconds, and must not lose the fractions between them.
        let before = std::mem::replace(&mut self.model.now, now);
        let passed = Duration::from_millis((now.as_millis() - before.as_millis()) as u64);
        let (from, was_due) = (self.model.session().clock(), self.next_change());
        self.model.table.pass_time(passed);
        self.needs_frame |= was_due.is_some_and(|due| due == FRAME || due <= passed);
        let to = self.model.session().clock();
        self.tick(from, to);
        if to > from {
            let alarms = self.model.records.alarms(&self.model.contest(), from, to);
            alarms.into_iter().for_each(|name| self.sound(name));
        }
        if let Some(flag) = self.pointer.pass_time(now) {
            self.needs_frame = true;
            self.request(flag);
        }
        self.grow_board_if_due();
        self.follow_the_table();
    }

    fn take_input(&mut self, input: Input) {
        match input {
            Input::Close => return self.close_window(),
            Input::Resized(width, height) => {
                self.model.view.resize((width, height), self.model.now);
                return self.refit();
            }
            Input::Screen(screen) => {
                self.model.system.screen = screen;
                return self.refit();
            }
            Input::Focus(is_focused) => return self.take_focus(is_focused),
            _ if self.orders.holds(input) => return,
            Input::Typed { character, place } => {
                let key = match self.overlays.is_open() {
                    true => Key::Char(character),
                    false => key_for(character, place, &self.model),
                };
                return self.take_input(Input::Key(key));
            }
            Input::Pointer(x, y) => {
                if self.pointer.takes_over_at((x, y), &self.model) {
                    self.hide_cursor();
                }
                self.needs_frame |=
                    self.pointer.move_to(Some((x, y)), &self.model) | self.overlays.is_open();
            }
            Input::PointerLeft => drop(self.pointer.move_to(None, &self.model)),
            Input::Press { .. } => self.hide_cursor(),
            _ => {}
        }
        if matches!(input, Input::Pointer(..) | Input::Press { .. } | Input::Release(_)) {
            self.track_pointer();
        }
        let commands = match input {
            _ if self.overlays.is_open() => {
                let pointer =
                    self.pointer.place().map(|place| self.model.geometry().in_units(place));
                self.overlays.take(input, pointer, &self.model)
            }
            Input::Key(key) => {
                let is_mouse_in_use = self.model.view.is_mouse_in_use();
                let pointed = self.pointer.spot(&self.model).cell().filter(|_| is_mouse_in_use);
                let read = if self.model.editing().is_some() { edits_for } else { commands_for };
                read(key, pointed, &self.model)
            }
            _ => Vec::from_iter(self.pointer.take(input, &self.model)),
        };
        commands.into_iter().for_each(|command| self.request(command));
        self.follow_the_table();
    }

    fn track_pointer(&mut self) {
        let pixel = self.pointer.place().filter(|_| !self.overlays.is_open());
        if let Some(place) = pixel.and_then(|pixel| place_at(self.model.geometry().board, pixel)) {
            self.model.table.point(place);
        }
    }

    fn hide_cursor(&mut self) {
        if !self.overlays.is_open() && self.model.table.replay().is_none() {
            self.steer(Steer::HideCursor);
        }
    }

    fn take_focus(&mut self, is_focused: bool) {
        if !is_focused {
            self.pointer.let_go();
            self.model.records.save_game(self.model.table.own_session(), self.model.now);
        } else if !self.is_focused && self.model.table.is_board_hidden() {
            self.pointer.expect_focusing_press(self.model.now);
        }
        self.is_focused = is_focused;
    }

    fn attention(&self) -> Attention {
        Attention {
            is_focused: self.is_focused,
            is_overlaid: self.overlays.is_open(),
            is_away: self.model.editing().is_some(),
        }
    }

    fn notify(&mut self, problem: Problem) {
        self.model.notices.retain(|other| *other != problem);
        self.model.notices.push(problem);
    }

    fn work(&mut self, job: Job) {
        self.effects.push(Effect::Work(job));
    }
}
