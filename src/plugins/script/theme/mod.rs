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
use crate::engine::lua::{Allowance, Callback, Fields, Sandbox, Source, number};
use crate::engine::sprite::Color;
use crate::engine::widgets::{ColorChoices, Colors};
use crate::plugins::skin::{GraphicsSet, SceneryChoices};

const KEYS: [&str; 15] = [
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
    "reveal_delay",
    "scanlines",
    "effects",
];
const EFFECT_KEYS: [&str; 2] = ["seconds", "draw"];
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
    recolor: Option<Callback>,
    tile: Option<Callback>,
    reveal_delay: Option<Callback>,
    effects: Vec<ThemeEffect>,
    styles: RefCell<styles::StyleCache>,
    fields: Option<Fields>,
}

struct ThemeEffect {
    moment: Moment,
    duration: Duration,
    draw: Callback,
}

impl Theme {
    pub fn load(source: &Source) -> Result<Self> {
        let fields = Fields::load(&Sandbox::new(source)?, &KEYS)?;
        Ok(Self {
            name: fields.name()?,
            about: fields.text("about")?.unwrap_or_default(),
            graphics: plugin_name(&fields, "graphics")?,
            sounds: plugin_name(&fields, "sounds")?,
            music: plugin_name(&fields, "music")?,
            colors: colors(&fields)?,
            scenery: scenery::read(&fields)?,
            scanlines: number_up_to(&fields, "scanlines", 1.0)?.unwrap_or(0.0) as f32,
            recolor: fields.function("recolor")?,
            tile: fields.function("tile")?,
            reveal_delay: fields.function("reveal_delay")?,
            effects: effects(&fields)?,
            styles: RefCell::default(),
            fields: Some(fields),
        })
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

    /// How long the effect for a moment lasts, if there is one.
    pub fn effect_duration(&self, moment: Moment) -> Option<Duration> {
        self.effect(moment).map(|effect| effect.duration)
    }

    fn effect(&self, moment: Moment) -> Option<&ThemeEffect> {
        self.effects.iter().find(|effect| effect.moment == moment)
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

/// A theme comes from a stranger, so it may name a plugin but not point at a file.
fn plugin_name(fields: &Fields, key: &str) -> Result<Option<String>> {
    let is_path = |name: &str| {
        name.starts_with(['/', '.']) || name.contains(['\\', ':']) || name.contains("..")
    };
    match fields.text(key)? {
        Some(name) if is_path(&name) => Err(fields.problem(key, phrase!("is-a-path", key))),
        name => Ok(name),
    }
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
    table.allow(&Moment::ALL.map(Moment::name))?;
    let mut effects = Vec::new();
    for moment in Moment::ALL {
        if let Some(effect) = table.table(moment.name())? {
            effect.allow(&EFFECT_KEYS)?;
            let seconds = effect
                .require("seconds", |effect, key| number_up_to(effect, key, LONGEST_EFFECT))?;
            let draw = effect.require("draw", Fields::function)?;
            effects.push(ThemeEffect { moment, duration: Duration::from_secs_f64(seconds), draw });
        }
    }
    Ok(effects)
}
