//! A theme: the script that chooses colors, restyles cells and draws effects.

mod dry_run;
mod scenery;
mod screen;
mod styles;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::time::Duration;

use mlua::Value;

pub use self::screen::EffectArea;
pub use self::styles::ShownCell;
use crate::base::named::named_enum;
use crate::base::problem::{Problem, Result};
use crate::engine::files::folded;
use crate::engine::lua::{Allowance, Callback, Fields, Sandbox, Source, number};
use crate::engine::sprite::Color;
use crate::engine::widgets::{ColorChoices, Colors};
use crate::plugins::skin::{GraphicsSet, SceneryChoices};

const KEYS: [&str; 16] = [
    "api",
    "name",
    "about",
    "graphics",
    "sounds",
    "music",
    "colors",
    "background",
    "frame",
    "font",
    "recolor",
    "tile",
    "loops",
    "reveal_delay",
    "scanlines",
    "effects",
];
const EFFECT_KEYS: [&str; 3] = ["seconds", "draw", "window"];
const MOST_LOOPS: usize = 64;
const MOST_EFFECTS: usize = 64;
const LONGEST_EFFECT: f64 = 30.0;
const LONGEST_DELAY: f64 = 5.0;

named_enum! {
    /// What an effect can follow.
    pub enum Moment: name {
        Open = "open",
        Flag = "flag",
        Mine = "mine",
        Win = "win",
        Start = "start",
        /// It plays over and over, while the window is in use.
        Idle = "idle",
    }
}

/// It holds a Lua state, so it stays on the thread that loaded it. The default changes nothing.
#[derive(Default)]
pub struct Theme {
    pub name: String,
    pub about: String,
    /// The set and pack that it suggests.
    pub graphics: Option<String>,
    pub sounds: Option<String>,
    /// A file of its pack or set, or a pack that has music.
    pub music: Option<String>,
    pub colors: ColorChoices,
    pub scenery: SceneryChoices,
    /// The strength for `Canvas::scanlines`.
    pub scanlines: f32,
    /// The pictures whose frames play over and over.
    pub loops: Vec<String>,
    recolor: Option<Callback>,
    tile: Option<Callback>,
    reveal_delay: Option<Callback>,
    effects: Vec<ThemeEffect>,
    styles: RefCell<styles::StyleCache>,
    fields: Option<Fields>,
}

struct ThemeEffect {
    name: String,
    duration: Duration,
    draw: Callback,
    covers_window: bool,
}

impl Theme {
    pub fn load(source: &Source) -> Result<Self> {
        let fields = Fields::load(&Sandbox::new(source)?, &KEYS)?;
        Ok(Self {
            name: fields.name()?,
            about: fields.text("about")?.unwrap_or_default(),
            graphics: fields.plugin("graphics")?,
            sounds: fields.plugin("sounds")?,
            music: fields.plugin("music")?,
            colors: colors(&fields)?,
            scenery: scenery::read(&fields)?,
            scanlines: number_up_to(&fields, "scanlines", 1.0)?.unwrap_or(0.0) as f32,
            loops: loops(&fields)?,
            recolor: fields.function("recolor")?,
            tile: fields.function("tile")?,
            reveal_delay: fields.function("reveal_delay")?,
            effects: effects(&fields)?,
            styles: RefCell::default(),
            fields: Some(fields),
        })
    }

    /// The source, with only those libraries that the theme requires.
    pub fn source_in_use(source: &Source) -> Result<Source> {
        let sandbox = Sandbox::new(source)?;
        sandbox.run().map(|_| sandbox.source_in_use())
    }

    /// If a problem has no file, places it where this theme sets `key`.
    pub fn blame(&self, key: &str, problem: Problem) -> Problem {
        let sets_it = |fields: &&Fields| problem.file.is_none() && fields.is_set(key);
        match self.fields.as_ref().filter(sets_it) {
            Some(fields) => fields.locate(Some(key), problem),
            None => problem,
        }
    }

    /// The set after this theme's palette swap.
    pub fn recolor(&self, set: &GraphicsSet) -> Result<GraphicsSet> {
        let Some(recolor) = &self.recolor else { return Ok(set.clone()) };
        recolor.sandbox().allow(Allowance::LONG);
        set.recolored(|color| {
            let [red, green, blue] = color.channels();
            let (red, green, blue) = recolor.call((red, green, blue))?;
            let channel = |value: Value| match number(&value) {
                Some(level) => Ok(level.round() as u8),
                None => Err(recolor.wrong_return(&value, phrase!("three-levels"))),
            };
            Ok(Color::rgb(channel(red)?, channel(green)?, channel(blue)?))
        })
    }

    /// The delays of an opening that reaches `farthest` cells from the click.
    pub fn ripple(&self, farthest: f32) -> Result<Ripple> {
        let Some(reveal_delay) = &self.reveal_delay else { return Ok(Ripple::default()) };
        reveal_delay.sandbox().allow(Allowance::FRAME);
        let delay = |step| {
            let value = reveal_delay.call(step as f32 / Ripple::STEPS_PER_CELL)?;
            let seconds = number(&value)
                .ok_or_else(|| reveal_delay.wrong_return(&value, phrase!("seconds")))?;
            Ok(Duration::from_secs_f64(seconds.clamp(0.0, LONGEST_DELAY)))
        };
        (0..=Ripple::step(farthest)).map(delay).collect::<Result<_>>().map(Ripple)
    }

    /// Those for the moments of any game, and then those that only a rule can ask for.
    pub fn effect_names(&self) -> impl Iterator<Item = &str> {
        self.effects.iter().map(|effect| effect.name.as_str())
    }

    /// How long the effect of this name lasts, if there is one.
    pub fn effect_duration(&self, name: &str) -> Option<Duration> {
        self.effect(name).map(|effect| effect.duration)
    }

    /// Whether the effect of this name is drawn over the whole window, and not only the board.
    pub fn covers_window(&self, name: &str) -> bool {
        self.effect(name).is_some_and(|effect| effect.covers_window)
    }

    /// Whether it moves while nothing happens in the game.
    pub fn is_lively(&self) -> bool {
        !self.loops.is_empty() || self.effect(Moment::Idle.name()).is_some()
    }

    fn effect(&self, name: &str) -> Option<&ThemeEffect> {
        self.effects.iter().find(|effect| effect.name == name)
    }
}

/// How long each cell of an opening waits to appear. The script is asked at fixed steps of
/// distance, so that a million cells do not mean a million calls.
#[derive(Clone, Debug, Default)]
pub struct Ripple(Vec<Duration>);

impl Ripple {
    const STEPS_PER_CELL: f32 = 4.0;

    pub fn is_instant(&self) -> bool {
        self.0.is_empty()
    }

    pub fn delay(&self, distance: f32) -> Duration {
        self.0.get(Self::step(distance)).or(self.0.last()).copied().unwrap_or_default()
    }

    fn step(distance: f32) -> usize {
        (distance * Self::STEPS_PER_CELL).round() as usize
    }
}

fn number_up_to(fields: &Fields, key: &str, most: f64) -> Result<Option<f64>> {
    let expected = phrase!("a-number-up-to", most);
    fields.get(key, expected, |value| number(value).filter(|number| (0.0..=most).contains(number)))
}

fn loops(theme: &Fields) -> Result<Vec<String>> {
    let Some(list) = theme.table("loops")? else { return Ok(Vec::new()) };
    let places = list.keys();
    if places.len() > MOST_LOOPS {
        let cause = phrase!("too-many-entries", key = "loops", most = MOST_LOOPS);
        return Err(theme.problem("loops", cause));
    }
    places.iter().map(|place| Ok(folded(&list.require(place, Fields::text)?))).collect()
}

fn colors(theme: &Fields) -> Result<ColorChoices> {
    let mut choices = ColorChoices::default();
    if let Some(colors) = theme.table("colors")? {
        colors.allow(&Colors::NAMES)?;
        for name in Colors::NAMES {
            let read = |value: &Value| value.as_string()?.to_string_lossy().parse().ok();
            if let Some(color) = colors.get(name, phrase!("a-color"), read)? {
                choices.set(name, color)?;
            }
        }
    }
    Ok(choices)
}

fn effects(theme: &Fields) -> Result<Vec<ThemeEffect>> {
    let Some(table) = theme.table("effects")? else { return Ok(Vec::new()) };
    let (moments, keys) = (Moment::ALL.map(Moment::name), table.keys());
    if keys.len() > MOST_EFFECTS {
        let cause = phrase!("too-many-entries", key = "effects", most = MOST_EFFECTS);
        return Err(theme.problem("effects", cause));
    }
    // A name that is nearly that of a moment is taken for a slip.
    let is_near = |key: &str, moment| strsim::damerau_levenshtein(key, moment) <= 1;
    let further = keys.iter().filter(|key| !moments.iter().any(|moment| is_near(key, moment)));
    let names: Vec<&str> = moments.into_iter().chain(further.map(String::as_str)).collect();
    table.allow(&names)?;
    let mut effects = Vec::new();
    for name in names {
        if let Some(effect) = table.table(name)? {
            effect.allow(&EFFECT_KEYS)?;
            let seconds = effect
                .require("seconds", |effect, key| number_up_to(effect, key, LONGEST_EFFECT))?;
            let draw = effect.require("draw", Fields::function)?;
            let duration = Duration::from_secs_f64(seconds);
            let covers_window = effect.boolean("window")?.unwrap_or(false);
            effects.push(ThemeEffect { name: name.to_owned(), duration, draw, covers_window });
        }
    }
    Ok(effects)
}
