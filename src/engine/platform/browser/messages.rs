//! What the page and the program tell each other. `web/src/messages.ts` has the same in TypeScript.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::engine::description::Description;
use crate::engine::input::{Button, Input, Key, ScreenMetrics, Touch};
use crate::engine::page::{PageEffect, PageEvent};
use crate::engine::platform::keyboard::{self, Modifier};
use crate::engine::program::Chooser;

/// Places and sizes are in the screen's own pixels.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum FromPage {
    /// It comes first, and once.
    Open {
        view: View,
        locale: String,
        minutes_east: i32,
        has_touch: bool,
    },
    Resize {
        view: View,
    },
    Focus {
        is_focused: bool,
    },
    Pointer {
        x: i32,
        y: i32,
    },
    PointerLeft,
    Press {
        button: MouseButton,
        shift: bool,
        ctrl: bool,
    },
    Release {
        button: MouseButton,
    },
    Wheel {
        across: f64,
        down: f64,
        ctrl: bool,
    },
    Key(KeyPress),
    Touch(Touch),
    Dropped {
        path: PathBuf,
    },
    Pasted {
        text: String,
    },
    FilesChanged,
    Failed {
        what: Failure,
    },
    MoreMusic,
    Page {
        event: PageEvent,
    },
    /// No more input is waiting, so it is time for jobs and a frame.
    Turn,
    /// The stored files are this tab's alone until the message has been dealt with.
    Save,
    /// Goes only to a copy of the program.
    Perform {
        job: u32,
    },
    Percent {
        job: u32,
        percent: usize,
    },
    /// It has no bytes if the copy has crashed.
    Answer {
        job: u32,
        millis: u64,
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ToPage {
    /// With the canvas's pixels.
    Frame {
        width: i32,
        height: i32,
    },
    Title {
        text: String,
    },
    /// With levels of 16 bits, each channel in turn.
    Sound {
        rate: u32,
        channels: u16,
        volume: u8,
    },
    /// A volume of 0 ends it.
    Music {
        volume: u8,
        is_new: bool,
    },
    /// With the mixer's levels.
    MusicBlock,
    Copy {
        text: String,
    },
    Paste,
    Choose {
        chooser: Chooser,
    },
    FullScreen,
    Page {
        effect: PageEffect,
    },
    Twin {
        description: Description,
    },
    /// Ends a turn, and says when the next is due if nothing happens.
    Rest {
        millis: f64,
        has_saves: bool,
    },
    /// Asks for a copy of the program to perform a job.
    Fork {
        job: u32,
    },
    Stop {
        job: u32,
    },
    /// A copy sends only these two.
    Percent {
        job: u32,
        percent: u32,
    },
    Answer {
        job: u32,
        millis: u64,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub width: i32,
    pub height: i32,
    /// The screen's pixels to one of the page's.
    pub ratio: f64,
    /// A finger is the main way to point at it.
    pub is_touched: bool,
}

impl View {
    /// The page is all the screen that the program has, so it never asks for another size.
    pub fn screen(self) -> ScreenMetrics {
        let metrics = if self.is_touched { ScreenMetrics::touched } else { ScreenMetrics::new };
        metrics((self.width, self.height), self.ratio)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        match button {
            MouseButton::Left => Self::Left,
            MouseButton::Middle => Self::Middle,
            MouseButton::Right => Self::Right,
        }
    }
}

#[derive(Deserialize)]
pub struct KeyPress {
    /// The character, or a name such as `ArrowUp`.
    key: String,
    place: Option<char>,
    modifier: Modifier,
}

impl KeyPress {
    pub fn meaning(&self) -> Option<Input> {
        let named = || self.key.trim_start_matches("Arrow").parse().ok();
        let key = self.key.parse().ok().map(Key::Char).or_else(named)?;
        keyboard::meaning(key, self.place, self.modifier)
    }
}

/// What the browser has refused.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Failure {
    StorageRefused,
    StorageFull,
    Clipboard,
    SiteFile,
    FullScreen,
    DropTooLarge,
    DropUnreadable,
}
