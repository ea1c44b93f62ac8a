//! The settings. Each has one key, shared by the file, `--set`, the dialogs and the messages.

mod file;
mod value;

pub(super) use file::{line_of_setting, read_settings, write_settings};
pub use value::{AskName, Kind, Resize, Zoom};
pub(super) use value::{Density, MinesBy};
use value::{Number, Value};

use crate::dealer::{DealKind, FirstClick, Request};
use crate::game::{Move, Switch};
use crate::grid::{Cell, Size};
use crate::problem::{Problem, Result, excerpt};
use crate::skin::{ColorChoices, Colors};
use crate::sprite::{Color, Grays};

/// The `level` that stands for `size` with `mines` or `density`.
pub const CUSTOM: &str = "custom";

/// A key, and its value as text.
pub type Change = (&'static str, String);

macro_rules! settings {
    ($($(#[$note:meta])* $key:ident: $type:ty = $default:expr,)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$note])* pub $key: $type,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($key: $default,)+ }
            }
        }

        impl Settings {
            pub const KEYS: &[&str] = &[$(stringify!($key)),+];

            /// `key` must be one of `KEYS`.
            pub fn kind(key: &str) -> Kind {
                match key {
                    $(stringify!($key) => <$type>::KIND,)+
                    _ => unreachable!("`{key}` is no setting"),
                }
            }

            /// `key` must be one of `KEYS`.
            pub fn get(&self, key: &str) -> String {
                match key {
                    $(stringify!($key) => self.$key.text(),)+
                    _ => unreachable!("`{key}` is no setting"),
                }
            }

            fn assign(&mut self, key: &str, text: &str) -> Result<()> {
                match key {
                    $(stringify!($key) => self.$key = Value::parse(text)?,)+
                    _ => unreachable!("`{key}` is no setting"),
                }
                Ok(())
            }
        }
    };
}

settings! {
    like: String = String::new(),
    rule: String = "classic".into(),
    level: String = "beginner".into(),
    size: Size = Size::of(20, 20),
    mines_by: MinesBy = MinesBy::Percent,
    mines: Number<1, 999_999> = Number(80),
    density: Density = Density(20.0),
    deal: DealKind = DealKind::NoGuess,
    first_click: FirstClick = FirstClick::Opening,
    safe_corners: bool = false,
    safe_edges: bool = false,

    auto_open: bool = true,
    left_chord: bool = true,
    unsure_marks: bool = false,
    automark: bool = false,
    mode_buttons: bool = false,
    win_needs_flags: bool = false,
    confirm_restart: bool = false,
    wait_for_start: bool = false,
    right_click_restarts: bool = false,
    right_click_menu: bool = false,

    theme: String = "classic".into(),
    /// Empty for the theme's own suggestion, as with `sounds`.
    graphics: String = String::new(),
    zoom: Zoom = Zoom::Fit,
    magnify: bool = false,
    /// 0 for the set's own size.
    cell_width: Number<0, 512> = Number(0),
    cell_height: Number<0, 512> = Number(0),
    resize: Resize = Resize::Zoom,
    alternate_tiles: bool = false,
    colors: Option<Grays> = None,
    plain_chrome: bool = false,
    top_strip: bool = false,
    show_mines_at_end: bool = true,
    fill_rate: Number<0, 10_000> = Number(0),
    flashing: bool = false,
    sweep_indicator: bool = false,
    reduce_motion: bool = false,

    sounds: String = String::new(),
    sound: bool = true,
    volume: Number<0, 100> = Number(60),

    /// Empty for the system's, as with `language`.
    player: String = String::new(),
    language: String = String::new(),
    ask_name: AskName = AskName::Once,
    time_to_beat: bool = false,
    show_times_at_end: bool = false,
    autosave_times: bool = true,

    color_window: Option<Color> = None,
    color_panel: Option<Color> = None,
    color_text: Option<Color> = None,
    color_accent: Option<Color> = None,
    color_light: Option<Color> = None,
    color_shadow: Option<Color> = None,
    color_dim: Option<Color> = None,
    color_field: Option<Color> = None,
    color_counter: Option<Color> = None,
    color_counter_back: Option<Color> = None,
    color_dye: Option<Color> = None,
    color_warning: Option<Color> = None,
}

impl Settings {
    /// The key that a user means, in any case.
    pub fn key(typed: &str) -> Result<&'static str> {
        let spelled = typed.trim().to_lowercase().replace('-', "_");
        Self::KEYS.iter().copied().find(|&key| key == spelled).ok_or_else(|| {
            Problem::new(format!("`{}` is not a setting", excerpt(typed)))
                .suggest(&spelled, Self::KEYS)
        })
    }

    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        let key = Self::key(key)?;
        self.assign(key, text.trim())
            .map_err(|problem| Problem { cause: format!("`{key}`: {}", problem.cause), ..problem })
    }

    pub fn changes_since(&self, before: &Settings) -> Vec<Change> {
        let values = Self::KEYS.iter().map(|&key| (key, self.get(key)));
        values.filter(|(key, value)| *value != before.get(key)).collect()
    }

    /// What the dealer is asked for a first click at `start`.
    pub fn request(&self, start: Cell, seed: u64) -> Request {
        Request {
            kind: self.deal_kind(),
            start,
            first_click: self.first_click,
            safe_corners: self.safe_corners,
            safe_edges: self.safe_edges,
            seed,
        }
    }

    pub fn deal_kind(&self) -> DealKind {
        if self.first_click == FirstClick::Any { DealKind::Random } else { self.deal }
    }

    /// The moves that bring a game in line with these settings.
    pub fn switches(&self) -> [Move; 4] {
        [
            Move::Set(Switch::AutoOpen, self.auto_open),
            Move::Set(Switch::UnsureMarks, self.unsure_marks),
            Move::Set(Switch::Automark, self.automark),
            Move::Set(Switch::WinNeedsFlags, self.win_needs_flags),
        ]
    }

    pub fn color_choices(&self) -> ColorChoices {
        let mut choices = ColorChoices::default();
        for name in Colors::NAMES {
            if let Ok(color) = self.get(&format!("color_{name}")).parse() {
                choices.set(name, color).expect("the name is one of the colors");
            }
        }
        choices
    }
}
