//! Every setting, declared once. Its key is shared by the file, `--set` and the messages.

use super::value::{
    AskName, Density, MetricList, MinesBy, Number, Resize, SettingValue, UiScale, ValueKind,
    WindowSize, Zoom,
};
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::input::Bindings;
use crate::engine::sprite::{Color, Grays};
use crate::engine::widgets::{ColorChoices, Colors};
use crate::logic::dealer::{DealKind, Difficulty, FirstClick, Guesses, Request};
use crate::logic::game::{Move, Switch};
use crate::logic::grid::{Cell, Size};
use crate::plugins::script::RuleId;

/// The `level` that stands for `size` with `mines` or `density`.
pub const CUSTOM: &str = "custom";

macro_rules! settings {
    ($($page:ident { $($(#[$note:meta])* $name:ident $key:ident: $type:ty = $default:expr,)+ })+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings { $($($(#[$note])* pub $key: $type,)+)+ }

        /// A page of Options. The settings under `Elsewhere` are in menus and in New game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Page { $($page),+ }

        /// Names a setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Setting { $($($name,)+)+ }

        /// A setting with a value.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Change { $($($name($type),)+)+ }

        impl Default for Settings {
            fn default() -> Self { Self { $($($key: $default,)+)+ } }
        }

        impl Settings {
            pub fn get(&self, setting: Setting) -> Change {
                match setting { $($(Setting::$name => Change::$name(Clone::clone(&self.$key)),)+)+ }
            }

            pub fn apply(&mut self, changes: impl IntoIterator<Item = Change>) {
                for change in changes {
                    match change { $($(Change::$name(value) => self.$key = value,)+)+ }
                }
            }
        }

        impl Page {
            pub const ALL: &[Page] = &[$(Page::$page),+];
        }

        impl Setting {
            pub const ALL: &[Setting] = &[$($(Setting::$name,)+)+];
            pub fn key(self) -> &'static str { match self { $($(Self::$name => stringify!($key),)+)+ } }
            pub fn page(self) -> Page { match self { $($(Self::$name => Page::$page,)+)+ } }
            pub fn kind(self) -> ValueKind { match self { $($(Self::$name => <$type>::KIND,)+)+ } }

            /// The change that some typed text asks for.
            pub fn parse(self, text: &str) -> Result<Change> {
                match self { $($(Self::$name => SettingValue::parse(text.trim()).map(Change::$name),)+)+ }
                    .map_err(|problem| self.blame(problem))
            }
        }

        impl Change {
            pub fn setting(&self) -> Setting { match self { $($(Self::$name(_) => Setting::$name,)+)+ } }
            pub fn text(&self) -> String { match self { $($(Self::$name(value) => value.text(),)+)+ } }
        }
    };
}

// Each line is a setting's name in code, its key, its type and its default. Options shows the
// pages and their settings in this order.
settings! {
    Elsewhere {
        Like like: String = String::new(),
        Rule rule: RuleId = "classic".into(),
        Level level: String = "beginner".into(),
        Size size: Size = Size::of(20, 20),
        MinesBy mines_by: MinesBy = MinesBy::Percent,
        Mines mines: Number<1, 999_999> = Number(80),
        Density density: Density = Density(20.0),
        Deal deal: DealKind = DealKind::NoGuess,
        Difficulty difficulty: Difficulty = Difficulty::Any,
        Theme theme: String = "classic".into(),
        /// An empty name takes the theme's suggestion, as with `sounds`.
        Graphics graphics: String = String::new(),
        Sounds sounds: String = String::new(),
        /// The guessed sets that the player has been shown, with commas between.
        SeenSets seen_sets: String = String::new(),
        /// The address of Pennant's web page, with which links begin.
        Site site: String = String::new(),
        SidePanel side_panel: MetricList = MetricList::default(),
        Keys keys: Bindings = Bindings::default(),
        WindowSize window_size: Option<WindowSize> = None,
    }
    Controls {
        AutoOpen auto_open: bool = true,
        LeftChord left_chord: bool = true,
        UnsureMarks unsure_marks: bool = false,
        Automark automark: bool = false,
        ModeButtons mode_buttons: bool = false,
        WinNeedsFlags win_needs_flags: bool = false,
        ConfirmRestart confirm_restart: bool = false,
        RightClickRestarts right_click_restarts: bool = false,
        RightClickMenu right_click_menu: bool = false,
        SwapButtons swap_buttons: bool = false,
        LongPress long_press: bool = false,
        LongPressMs long_press_ms: Number<100, 2000> = Number(400),
    }
    Board {
        FirstClick first_click: FirstClick = FirstClick::Opening,
        Guesses guesses: Guesses = Guesses::Luck,
        SafeCorners safe_corners: bool = false,
        SafeEdges safe_edges: bool = false,
        DimFinished dim_finished: bool = false,
        MinesMissing mines_missing: bool = false,
        ShowMinesAtEnd show_mines_at_end: bool = true,
        RestartOnLoss restart_on_loss: bool = false,
        FillRate fill_rate: Number<0, 10_000> = Number(0),
        Flashing flashing: bool = false,
        SweepIndicator sweep_indicator: bool = false,
        ReduceMotion reduce_motion: bool = false,
    }
    Window {
        UiScale ui_scale: UiScale = UiScale::Auto,
        Zoom zoom: Zoom = Zoom::Fit,
        Magnify magnify: bool = false,
        /// 0 for the set's own size.
        CellWidth cell_width: Number<0, 512> = Number(0),
        CellHeight cell_height: Number<0, 512> = Number(0),
        Resize resize: Resize = Resize::Zoom,
        AlternateTiles alternate_tiles: bool = false,
        Colors colors: Option<Grays> = None,
        PlainChrome plain_chrome: bool = false,
        HomeButton home_button: bool = true,
        TopStrip top_strip: bool = false,
        ShowCursor show_cursor: bool = false,
    }
    Player {
        /// An empty name takes the system's, as with `language`.
        Player player: String = String::new(),
        Language language: String = String::new(),
        AskName ask_name: AskName = AskName::Once,
        WaitForStart wait_for_start: bool = false,
        HideClock hide_clock: bool = false,
        TimeToBeat time_to_beat: bool = false,
        WinCard win_card: bool = true,
        ShowTimesAtEnd show_times_at_end: bool = false,
        AutosaveTimes autosave_times: bool = true,
    }
    Sounds {
        Sound sound: bool = true,
        Volume volume: Number<0, 100> = Number(60),
        MusicVolume music_volume: Number<0, 100> = Number(40),
    }
    Colors {
        ColorWindow color_window: Option<Color> = None,
        ColorPanel color_panel: Option<Color> = None,
        ColorText color_text: Option<Color> = None,
        ColorAccent color_accent: Option<Color> = None,
        ColorLight color_light: Option<Color> = None,
        ColorShadow color_shadow: Option<Color> = None,
        ColorDim color_dim: Option<Color> = None,
        ColorField color_field: Option<Color> = None,
        ColorCounter color_counter: Option<Color> = None,
        ColorCounterBack color_counter_back: Option<Color> = None,
        ColorDye color_dye: Option<Color> = None,
        ColorWarning color_warning: Option<Color> = None,
    }
}

impl Setting {
    /// The setting that a user means, in any letter case.
    pub fn named(typed: &str) -> Result<Self> {
        let spelled = typed.trim().to_lowercase().replace('-', "_");
        Self::ALL.iter().copied().find(|setting| setting.key() == spelled).ok_or_else(|| {
            problem!("not-a-setting", typed = excerpt(typed))
                .suggest(&spelled, Self::ALL.iter().map(|setting| setting.key()))
        })
    }

    pub fn blame(self, problem: Problem) -> Problem {
        Problem { cause: phrase!("in-setting", key = self.key(), cause = problem.cause), ..problem }
    }
}

impl Change {
    pub fn parse(key: &str, text: &str) -> Result<Self> {
        Setting::named(key)?.parse(text)
    }
}

impl Page {
    pub fn settings(self) -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(move |setting| setting.page() == self)
    }
}

impl Settings {
    pub fn changes_since(&self, before: &Settings) -> Vec<Change> {
        let values = Setting::ALL.iter().map(|&setting| self.get(setting));
        values.filter(|value| *value != before.get(value.setting())).collect()
    }

    /// What the dealer is asked for a first click at `start`.
    pub fn request(&self, start: Cell, seed: u64) -> Request {
        Request {
            kind: self.deal_kind(),
            difficulty: self.difficulty,
            start,
            first_click: self.first_click,
            safe_corners: self.safe_corners,
            safe_edges: self.safe_edges,
            seed,
        }
    }

    /// The deal that the first click and the difficulty allow.
    pub fn deal_kind(&self) -> DealKind {
        match self.deal {
            DealKind::Puzzle => DealKind::Puzzle,
            _ if self.first_click == FirstClick::Any => DealKind::Random,
            _ if self.difficulty != Difficulty::Any => DealKind::NoGuess,
            kind => kind,
        }
    }

    /// Whether boards are dealt at random, with a first click that is sure to be an opening.
    pub fn has_sure_opening(&self) -> bool {
        self.deal_kind() == DealKind::Random && self.first_click == FirstClick::Opening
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
        for (name, setting) in Colors::NAMES.into_iter().zip(Page::Colors.settings()) {
            if let Ok(color) = self.get(setting).text().parse() {
                choices.set(name, color).expect("the name is one of the colors");
            }
        }
        choices
    }
}
