//! A rule's scripts, each run in a sandbox of its own, read and combined.

use super::clues::{self, StatedClue};
use super::keys::{self, Topic};
use super::laws::StatedLaw;
use super::play::Play;
use super::tiling::{self, Tiler};
use super::totals::{self, Divider};
use super::{labels, mine_kinds, shapes};
use crate::base::problem::{Problem, Result};
use crate::engine::lua::{Allowance, Callback, Fields, Sandbox, Source, whole};
use crate::logic::grid::Size;
use crate::logic::rules::{MineKind, Wrap};

pub const HOOKS: &[&str] = &[
    "start", "open", "flag", "mine", "second", "finish", "ready", "click", "key", "press", "timer",
];

/// No key, but a claim like one. A `clue` that is written for its rule's own `neighbors` must not be
/// handed to a kind of clue that sees other cells.
pub const SIGHT: &str = "sight";

const MOST_LAWS: usize = 32;
const MOST_LEVELS: usize = 32;

#[derive(Default)]
pub struct Definition {
    pub scripts: Vec<Script>,
    pub tiling: Option<Tiler>,
    pub wrap: Wrap,
    pub mask: Option<Callback>,
    /// Only a mix can have several.
    pub dyes: Vec<Callback>,
    /// There is at least one, once a script is loaded.
    pub kinds: Vec<StatedClue>,
    pub mine_kinds: Vec<MineKind>,
    pub place: Option<Callback>,
    pub laws: Vec<StatedLaw>,
    pub totals: Vec<Divider>,
}

/// What stays each script's own in a combination.
pub struct Script {
    pub sandbox: Sandbox,
    pub fields: Fields,
    pub name: String,
    pub about: Option<String>,
    pub fits: Option<Callback>,
    pub levels: Vec<RuleLevel>,
    pub puzzle_levels: Vec<RuleLevel>,
    pub hooks: Vec<(&'static str, Callback)>,
    pub play: Play,
    /// If commas join it to others, the place of the first of them in the combination.
    pub mix: Option<usize>,
    /// Its own `neighbors`, `clue` and `relabel`.
    clue: StatedClue,
    clues: Vec<StatedClue>,
}

/// All that only one of the rules may decide.
pub fn claimable() -> impl Iterator<Item = &'static str> {
    keys::with(keys::SOLE).chain([SIGHT])
}

impl Definition {
    pub fn load(sources: &[Source]) -> Result<Self> {
        let mut definition = Self::default();
        for group in sources.chunk_by(|_, next| next.is_mixed_in) {
            let mix = (group.len() > 1).then_some(definition.scripts.len());
            for source in group {
                definition.add(Script { mix, ..Script::load(source)? })?;
            }
        }
        definition.kinds = definition.kinds_of_clue()?;
        Ok(definition)
    }

    pub fn allow(&self, allowance: Allowance) {
        for script in &self.scripts {
            script.sandbox.allow(allowance);
        }
    }

    /// The script that decides `key` for the whole board.
    pub fn setter(&self, key: &str) -> Option<&Script> {
        self.scripts.iter().find(|script| script.claims(key))
    }

    fn add(&mut self, script: Script) -> Result<()> {
        let fields = &script.fields;
        for key in claimable().filter(|key| script.claims(key)) {
            let may_share = |earlier: &Script| {
                ["clues", "dye", SIGHT].contains(&key)
                    && script.mix.is_some()
                    && earlier.mix == script.mix
            };
            if let Some(earlier) = self.setter(key).filter(|earlier| !may_share(earlier)) {
                return Err(script.conflict_with(earlier, key));
            }
        }
        self.tiling = Tiler::read(fields)?.or(self.tiling.take());
        self.wrap = tiling::read_wrap(fields)?.unwrap_or(self.wrap);
        self.mask = fields.function("mask")?.or(self.mask.take());
        self.mine_kinds.extend(mine_kinds::read(fields)?);
        self.dyes.extend(fields.function("dye")?);
        self.place = fields.function("place")?.or(self.place.take());
        for law in fields.list("laws", MOST_LAWS)? {
            self.laws.push(StatedLaw::read(law)?);
        }
        self.totals.extend(totals::read(&script.sandbox, fields)?);
        self.scripts.push(script);
        Ok(())
    }

    /// Each entry of `clues` is a kind, and so is each rule in a mix. What a kind leaves out comes
    /// from its own script, and then from the scripts that are in no mix.
    fn kinds_of_clue(&self) -> Result<Vec<StatedClue>> {
        let unmixed = self.scripts.iter().filter(|script| script.mix.is_none());
        let common =
            unmixed.fold(StatedClue::default(), |common, script| common.within(&script.clue));
        let is_a_kind = |script: &&Script| script.mix.is_some() && script.clues.is_empty();
        let names: Vec<&str> =
            self.scripts.iter().filter(is_a_kind).map(|script| &*script.name).collect();
        let listed = self.scripts.iter().flat_map(|script| &script.clues);
        let taken = listed.map(|kind| kind.mark().to_owned()).collect();
        let mut marks = clues::tags_for(&names, taken).into_iter();

        let mut kinds: Vec<StatedClue> = Vec::new();
        for script in &self.scripts {
            let of_script =
                if script.mix.is_some() { script.clue.clone() } else { StatedClue::default() };
            let mut stated = script.clues.clone();
            if is_a_kind(&script) {
                let about = script.about.as_ref().unwrap_or(&script.name).clone();
                stated.push(StatedClue::default().tagged(marks.next().unwrap_or_default(), about));
            }
            for kind in stated {
                let kind = kind.within(&of_script).within(&common);
                if kinds.iter().any(|earlier| earlier.looks_like(&kind)) {
                    let cause = phrase!("mixed-tag", mark = kind.mark());
                    return Err(script.fields.problem("clues", cause));
                }
                kinds.push(kind);
            }
        }
        Ok(if kinds.is_empty() { vec![common] } else { kinds })
    }
}

impl Script {
    pub fn sets(&self, key: &str) -> bool {
        self.fields.is_set(key)
    }

    /// Whether it decides `key` for the whole board. In a mix it is only one of the `clues`.
    fn claims(&self, key: &str) -> bool {
        match key {
            "neighbors" | "clue" | "shows" | "counts_self" if self.mix.is_some() => false,
            "clues" if self.mix.is_some() => true,
            "shows" => self.sets(key) || self.clues.iter().any(|kind| kind.shows.is_some()),
            SIGHT if self.mix.is_some() && self.sets("clue") => false,
            SIGHT => {
                let borrows_a_clue =
                    |kind: &StatedClue| kind.neighbors.is_some() && kind.clue.is_none();
                match self.sets("clue") {
                    true => self.sets("neighbors"),
                    false if self.mix.is_some() && self.sets("neighbors") => true,
                    false => self.clues.iter().any(borrows_a_clue),
                }
            }
            _ => self.sets(key),
        }
    }

    fn conflict_with(&self, earlier: &Script, claim: &str) -> Problem {
        let [first, second] = [earlier, self].map(|script| &script.sandbox.source().id);
        let key = if claim == SIGHT { "neighbors" } else { claim };
        let is_in_a_mix = self.mix.or(earlier.mix).is_some();
        let reason = match key {
            "clues" if is_in_a_mix => phrase!("own-clues"),
            _ => phrase!("both-set", key),
        };
        let remedy = match key {
            "neighbors" | "clue" | "clues" | "shows" => phrase!("mix-them", first, second),
            _ => phrase!("leave-one-out"),
        };
        self.fields.problem(key, phrase!("cannot-combine", first, second, reason)).remedy(remedy)
    }

    pub fn hook(&self, name: &str) -> Option<&Callback> {
        self.hooks.iter().find(|(event, _)| *event == name).map(|(_, hook)| hook)
    }

    fn load(source: &Source) -> Result<Self> {
        let sandbox = Sandbox::new(source)?;
        sandbox.set_random(None);
        shapes::define(&sandbox)?;
        labels::define(&sandbox)?;
        totals::define(&sandbox)?;
        let fields = Fields::load(&sandbox, &keys::all())?;
        let mut hooks = Vec::new();
        if let Some(on) = fields.table("on")? {
            on.allow(HOOKS)?;
            for &event in HOOKS {
                hooks.extend(on.function(event)?.map(|hook| (event, hook)));
            }
        }
        let levels = |key| -> Result<Vec<RuleLevel>> {
            fields.list(key, MOST_LEVELS)?.iter().map(RuleLevel::read).collect()
        };
        let (name, clue) = (fields.name()?, StatedClue::read(&fields)?);
        Ok(Self {
            name,
            about: fields.text("about")?,
            fits: fields.function("fits")?,
            levels: levels("levels")?,
            puzzle_levels: levels("puzzle_levels")?,
            mix: None,
            clues: StatedClue::read_list(&fields, &clue)?,
            clue,
            hooks,
            play: Play::read(&fields)?,
            sandbox,
            fields,
        })
    }
}

/// Tells, without running a script, what a rule is about and whether two rules can be combined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claims {
    /// The parts of the game that a rule decides, and that no other rule beside it may decide.
    keys: Vec<&'static str>,
    pub topic: Topic,
}

/// A part of the game that two rules both decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyConflict(&'static str);

impl Claims {
    pub(super) fn of(definition: &Definition) -> Self {
        Self {
            keys: claimable().filter(|key| definition.setter(key).is_some()).collect(),
            topic: Topic::of(|key| definition.scripts.iter().any(|script| script.sets(key))),
        }
    }

    pub fn conflict(&self, other: &Claims) -> Option<KeyConflict> {
        self.keys.iter().copied().find(|key| other.keys.contains(key)).map(KeyConflict)
    }
}

impl KeyConflict {
    /// The message that gives the reason in a player's words.
    pub fn message_id(self) -> String {
        format!("conflict-{}", if self.0 == SIGHT { "neighbors" } else { self.0 })
    }
}

/// A named board that suits a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleLevel {
    pub name: String,
    pub size: Size,
    pub mines: u32,
}

impl RuleLevel {
    pub(super) const KEYS: [&str; 4] = ["name", "width", "height", "mines"];

    /// The levels of a rule that names none.
    pub fn usual() -> Vec<RuleLevel> {
        [("beginner", 9, 9, 10), ("intermediate", 16, 16, 40), ("expert", 30, 16, 99)]
            .map(|(name, width, height, mines)| RuleLevel {
                name: name.to_owned(),
                size: Size::of(width, height),
                mines,
            })
            .into()
    }

    /// Those of the usual levels that have room for so many mines, each with just so many.
    pub(super) fn usual_with(mines: u32) -> Vec<RuleLevel> {
        let roomy =
            Self::usual().into_iter().filter(|level| 2 * (mines as usize) < level.size.area());
        let levels: Vec<_> = roomy.map(|level| Self { mines, ..level }).collect();
        if levels.is_empty() { Self::usual() } else { levels }
    }

    /// The four values may have their keys, or stand in order without them.
    pub(super) fn read(fields: &Fields) -> Result<Self> {
        let keys = if fields.value("1").is_nil() { Self::KEYS } else { ["1", "2", "3", "4"] };
        fields.allow(&keys)?;
        let [name, width, height, mines] = keys;
        let count = |key| {
            fields.require(key, |fields, key| {
                fields.get(key, phrase!("above-zero"), |value| {
                    u32::try_from(whole(value)?).ok().filter(|&count| count > 0)
                })
            })
        };
        let size = Size::new(count(width)?, count(height)?)
            .map_err(|problem| fields.locate(Some(width), problem))?;
        let level = Self { name: fields.require(name, Fields::text)?, size, mines: count(mines)? };
        if level.mines as usize >= size.area() {
            return Err(fields.problem(mines, phrase!("no-safe-cell", mines = level.mines, size)));
        }
        Ok(level)
    }
}
