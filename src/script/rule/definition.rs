//! A rule's scripts, each run in a sandbox of its own, read and combined.

use super::laws::Law;
use super::{Level, labels, shapes};
use crate::problem::Result;
use crate::rules::{Shape, Tiling};
use crate::script::Source;
use crate::script::fields::Fields;
use crate::script::sandbox::{Allowance, Callback, Sandbox};

/// The keys whose values are joined when rules combine.
pub const JOINED_KEYS: &[&str] =
    &["api", "name", "about", "laws", "fits", "levels", "puzzle_levels", "on"];
/// The keys that only one of the rules may set.
pub const SOLE_KEYS: &[&str] = &["tiling", "wrap", "mask", "dye", "neighbors", "clue", "place"];
pub const HOOKS: &[&str] = &["start", "open", "flag", "mine", "second", "finish"];

const MOST_LAWS: usize = 32;
const MOST_LEVELS: usize = 32;

#[derive(Default)]
pub struct Definition {
    pub scripts: Vec<Script>,
    pub tiling: Option<Tiling>,
    pub wrap: Option<bool>,
    pub mask: Option<Callback>,
    pub dye: Option<Callback>,
    pub neighbors: Option<Shape>,
    pub clue: Option<Callback>,
    pub place: Option<Callback>,
    pub laws: Vec<Law>,
}

/// What stays each script's own in a combination.
pub struct Script {
    pub sandbox: Sandbox,
    pub fields: Fields,
    pub name: String,
    pub about: Option<String>,
    pub fits: Option<Callback>,
    pub levels: Vec<Level>,
    pub puzzle_levels: Vec<Level>,
    pub hooks: Vec<(&'static str, Callback)>,
}

impl Definition {
    pub fn load(sources: &[Source]) -> Result<Self> {
        let mut definition = Self::default();
        for source in sources {
            definition.add(Script::load(source)?)?;
        }
        Ok(definition)
    }

    pub fn allow(&self, allowance: Allowance) {
        self.scripts.iter().for_each(|script| script.sandbox.allow(allowance));
    }

    /// The script that sets `key`.
    pub fn setter(&self, key: &str) -> Option<&Script> {
        self.scripts.iter().find(|script| script.sets(key))
    }

    fn add(&mut self, script: Script) -> Result<()> {
        let fields = &script.fields;
        for key in SOLE_KEYS.iter().filter(|key| script.sets(key)) {
            if let Some(earlier) = self.setter(key) {
                let [first, second] = [earlier, &script].map(|script| &script.sandbox.source().id);
                let cause =
                    format!("`{first}` and `{second}` cannot be combined: both set `{key}`");
                return Err(fields.problem(key, cause).remedy("leave one of them out"));
            }
        }
        let tilings = [("square", Tiling::Square), ("hex", Tiling::Hex)];
        self.tiling = fields.choice("tiling", &tilings)?.or(self.tiling);
        self.wrap = fields.boolean("wrap")?.or(self.wrap);
        self.mask = fields.function("mask")?.or(self.mask.take());
        self.dye = fields.function("dye")?.or(self.dye.take());
        self.neighbors = shapes::around(fields, "neighbors")?.or(self.neighbors.take());
        self.clue = fields.function("clue")?.or(self.clue.take());
        self.place = fields.function("place")?.or(self.place.take());
        for law in fields.list("laws", MOST_LAWS)? {
            self.laws.push(Law::read(law)?);
        }
        self.scripts.push(script);
        Ok(())
    }
}

impl Script {
    pub fn sets(&self, key: &str) -> bool {
        !self.fields.value(key).is_nil()
    }

    pub fn hook(&self, name: &str) -> Option<&Callback> {
        self.hooks.iter().find(|(own, _)| *own == name).map(|(_, hook)| hook)
    }

    fn load(source: &Source) -> Result<Self> {
        let sandbox = Sandbox::new(source)?;
        sandbox.set_random(None);
        shapes::define(&sandbox)?;
        labels::define(&sandbox)?;
        let fields = Fields::load(&sandbox, &[JOINED_KEYS, SOLE_KEYS].concat())?;
        let mut hooks = Vec::new();
        if let Some(on) = fields.table("on")? {
            on.allow(HOOKS)?;
            for &event in HOOKS {
                hooks.extend(on.function(event)?.map(|hook| (event, hook)));
            }
        }
        let levels = |key| -> Result<Vec<Level>> {
            fields.list(key, MOST_LEVELS)?.iter().map(Level::read).collect()
        };
        Ok(Self {
            name: fields.name()?,
            about: fields.text("about")?,
            fits: fields.function("fits")?,
            levels: levels("levels")?,
            puzzle_levels: levels("puzzle_levels")?,
            hooks,
            sandbox,
            fields,
        })
    }
}
