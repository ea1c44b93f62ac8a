//! What a platform and the program on it know of each other: events go in, and effects come out.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::description::Description;
use super::input::{Input, ScreenMetrics, Touch};
use super::jobs::{Job, Lane};
use super::page::{PageEffect, PageEvent};
use super::sound::Sample;
use super::sprite::Canvas;
use crate::base::problem::Problem;

/// The time from one frame to the next while something moves.
pub const FRAME: Duration = Duration::from_micros(16_667);

/// What the program is told about the machine.
#[derive(Clone, Debug, Default)]
pub struct System {
    pub user: String,
    pub locale: String,
    pub screen: ScreenMetrics,
    /// The program's time zero, in the player's time zone.
    pub launched: DateTime<FixedOffset>,
    /// A page has no folders to show and no window to close, and may end without warning.
    pub is_browser: bool,
    /// The screen can be touched, or has been.
    pub has_touch: bool,
}

#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page sends some"))]
pub enum Event {
    Input(Input),
    /// Time has passed, or a job has answered.
    Tick,
    FilesChanged,
    Touch(Touch),
    Pasted(String),
    /// A file or a folder, which can be read until the program has nothing left to do.
    Dropped(PathBuf),
    Failed(Problem),
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "only a page sends it")
    )]
    Page(PageEvent),
}

pub enum Effect {
    Work(Job),
    Play(Sample, u8),
    /// The sample to loop from now on, with its volume.
    Music(Option<(Sample, u8)>),
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page has its own size"))]
    Resize(i32, i32),
    Copy(String),
    Paste,
    /// What the player chooses comes back as dropped.
    Choose(
        #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page asks"))]
        Chooser,
    ),
    Page(
        #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page shows it"))]
        PageEffect,
    ),
    ToggleFullScreen,
    Quit,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Chooser {
    Files,
    Folder,
}

pub trait Program {
    fn update(&mut self, event: Event, now: Duration) -> Vec<Effect>;

    /// Draws on a canvas of the window's size.
    fn present(&mut self, canvas: &mut Canvas);

    fn needs_frame(&self) -> bool;

    /// How soon the frame will change if nothing happens.
    fn next_change(&self) -> Option<Duration>;

    fn window_size(&self) -> (i32, i32);

    fn title(&self) -> String;

    /// What the next frame would show, for a screen reader.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "only a page asks")
    )]
    fn describe(&self) -> Description;

    /// Does the jobs of the wanted lanes on this thread, with those that they lead to. Gives back
    /// every other effect.
    fn work_through(
        &mut self,
        effects: Vec<Effect>,
        now: Duration,
        is_wanted: impl Fn(Lane) -> bool,
    ) -> Vec<Effect> {
        let (mut waiting, mut rest) = (VecDeque::from(effects), Vec::new());
        while let Some(effect) = waiting.pop_front() {
            match effect {
                Effect::Work(job) if is_wanted(job.lane()) => {
                    job.run();
                    waiting.extend(self.update(Event::Tick, now));
                }
                other => rest.push(other),
            }
        }
        rest
    }
}
