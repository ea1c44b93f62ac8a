//! A *Play like* profile: one classic game's settings, levels, keys and table of times.

mod table;

use table::ProfileTable;
use toml_edit::Item;

use super::settings::{CUSTOM, Change, Density, MinesBy, Page, Setting, Settings, plain_text};
use super::times::TIMES_KEPT;
use crate::base::problem::{Problem, Result, excerpt, printable};
use crate::engine::input::{Bindings, Key};
use crate::logic::dealer::DealKind;
use crate::logic::grid::Size;
use crate::plugins::script::{Rule, RuleLevel};

/// What stays as it is when a profile is applied.
fn is_personal(setting: &Setting) -> bool {
    use Setting::*;
    matches!(setting.page(), Page::Colors | Page::Sounds)
        || matches!(setting, Colors | Rule | Player | Language | ReduceMotion | SeenSets | Site)
        || matches!(
            setting,
            Keys | SwapButtons | LongPress | LongPressMs | UiScale | WindowSize | HideClock
        )
}

/// The default is Pennant's own way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub name: String,
    pub help: String,
    pub keys: Bindings,
    /// Whether Hint is refused on a board that has no hints, where it would otherwise explain.
    pub counted_hints_only: bool,
    settings: Vec<Change>,
    levels: Vec<RuleLevel>,
    level_lines: Vec<usize>,
    times: TimesPolicy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct TimesPolicy {
    shown: usize,
    custom_boards: bool,
    /// The only density at which a custom board has times.
    custom_density: Option<f64>,
    /// Whether the time to beat is the one that gets onto the table, and not the next to be passed.
    beat_last_place: bool,
}

impl Default for TimesPolicy {
    fn default() -> Self {
        Self {
            shown: TIMES_KEPT,
            custom_boards: true,
            custom_density: None,
            beat_last_place: false,
        }
    }
}

impl TimesPolicy {
    fn read(table: ProfileTable) -> Result<Self> {
        table.allow(&["shown", "custom_boards", "custom_density", "beat_last_place"])?;
        let (usual, number) = (Self::default(), |item: &Item| {
            item.as_float().or(item.as_integer().map(|whole| whole as f64))
        });
        Ok(Self {
            shown: table.whole_number("shown")?.map_or(usual.shown, |shown| shown as usize),
            custom_boards: table.switch("custom_boards")?.unwrap_or(usual.custom_boards),
            custom_density: table.get("custom_density", phrase!("a-percentage"), number)?,
            beat_last_place: table.switch("beat_last_place")?.unwrap_or(usual.beat_last_place),
        })
    }
}

fn read_level(table: &ProfileTable) -> Result<RuleLevel> {
    table.allow(&["name", "size", "mines"])?;
    let name = printable(table.require("name", ProfileTable::text)?);
    let size = table.require("size", ProfileTable::text)?.parse();
    let size = size.map_err(|problem: Problem| problem.at_line(table.line))?;
    Ok(RuleLevel { name, size, mines: table.require("mines", ProfileTable::whole_number)? })
}

fn read_key(key: &str, item: &Item) -> Result<(Key, String)> {
    let command = item.as_str().ok_or_else(|| table::wrong(key, item, phrase!("text-in-quotes")));
    Bindings::entry(key, command?)
}

impl Profile {
    pub fn parse(text: &str) -> Result<Self> {
        let document = table::parse(text)?;
        let file = ProfileTable::whole(&document);
        file.allow(&["name", "help", "counted_hints_only", "levels", "settings", "keys", "times"])?;
        let levels = file.list("levels", phrase!("a-list-of-levels"))?;
        let settings = (file.section("settings")?)
            .map(|table| table.each(|key, item| Change::parse(key, &plain_text(item))));
        let keys = file.section("keys")?.map(|table| table.each(read_key));
        Ok(Self {
            name: printable(file.require("name", ProfileTable::text)?),
            help: printable(file.text("help")?.unwrap_or_default()),
            keys: keys.transpose()?.into_iter().flatten().collect(),
            counted_hints_only: file.switch("counted_hints_only")?.unwrap_or(false),
            settings: settings.transpose()?.unwrap_or_default(),
            levels: levels.iter().map(read_level).collect::<Result<_>>()?,
            level_lines: levels.iter().map(|table| table.line).collect(),
            times: file.section("times")?.map(TimesPolicy::read).transpose()?.unwrap_or_default(),
        })
    }

    /// The levels that its file gives, each with its line.
    pub fn written_levels(&self) -> impl Iterator<Item = (&RuleLevel, usize)> {
        self.levels.iter().zip(self.level_lines.iter().copied())
    }

    /// The settings for playing like this profile, which is called `id`.
    pub fn applied_to(&self, current: &Settings, id: &str) -> Settings {
        let mut settings = Self::undone(current, Settings::default());
        settings.like = id.to_owned();
        settings.apply(self.settings.clone());
        settings
    }

    /// Gives the player's `earlier` settings again, with what is personal as it is now.
    pub fn undone(current: &Settings, mut earlier: Settings) -> Settings {
        let personal = Setting::ALL.iter().copied().filter(is_personal);
        earlier.apply(personal.map(|setting| current.get(setting)));
        Settings { like: String::new(), ..earlier }
    }

    /// A rule's own levels come before the profile's, and a profile has none for puzzles.
    pub fn levels<'a>(&'a self, rule: &'a Rule, kind: DealKind) -> &'a [RuleLevel] {
        let of_rule = rule.levels(kind);
        if self.levels.is_empty() || of_rule != RuleLevel::usual() { of_rule } else { &self.levels }
    }

    /// The level that a user means by `name`. The usual three are always known.
    pub fn level(&self, rule: &Rule, kind: DealKind, name: &str) -> Result<RuleLevel> {
        let levels = self.levels(rule, kind);
        let mut known = levels.iter().cloned().chain(RuleLevel::usual());
        known.find(|level| level.name.to_lowercase() == name.to_lowercase()).ok_or_else(|| {
            problem!("not-a-level", name = excerpt(name))
                .suggest(name, levels.iter().map(|level| &level.name))
        })
    }

    /// The level that the setting `level` stands for. One that the rule does not offer, as by
    /// default or after a change of rule, means the first.
    pub fn level_or_first(&self, rule: &Rule, kind: DealKind, name: &str) -> RuleLevel {
        let levels = self.levels(rule, kind);
        let is_offered =
            |level: &RuleLevel| levels.contains(level) || rule.levels(kind).contains(level);
        self.level(rule, kind, name).ok().filter(is_offered).unwrap_or_else(|| levels[0].clone())
    }

    /// The size and mine count that the settings ask for.
    pub fn board(&self, rule: &Rule, settings: &Settings) -> Result<(Size, u32)> {
        if !settings.level.eq_ignore_ascii_case(CUSTOM) {
            let level = self.level_or_first(rule, settings.deal, &settings.level);
            return Ok((level.size, level.mines));
        }
        let mines = match settings.mines_by {
            MinesBy::Number => settings.mines.0,
            MinesBy::Percent => settings.density.mines_among(rule.cell_count(settings.size)?),
        };
        Ok((settings.size, mines))
    }

    /// How many best times a board has in this profile: none, if it does not qualify.
    pub fn times_shown(&self, rule: &Rule, size: Size, cells: usize, mines: u32) -> usize {
        let levels = self.levels(rule, DealKind::Random);
        let is_level = levels.iter().any(|level| (level.size, level.mines) == (size, mines));
        let suits = |density| Density(density).mines_among(cells) == mines;
        let qualifies =
            is_level || self.times.custom_boards && self.times.custom_density.is_none_or(suits);
        if qualifies { self.most_times_shown() } else { 0 }
    }

    pub fn aims_at_last_place(&self) -> bool {
        self.times.beat_last_place
    }

    pub fn most_times_shown(&self) -> usize {
        self.times.shown.min(TIMES_KEPT)
    }
}
