//! Calls a rule's hooks.

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::Value;

use super::definition::Script;
use super::game::{self, SoundCheck, Turn};
use super::items::id_value;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::engine::input::Key;
use crate::engine::lua::{Allowance, Callback};
use crate::logic::game::{Cue, Field, Hooks, Role, Status};
use crate::logic::grid::Size;
use crate::logic::rules::Rulebook;

/// With the allowance of the clock's hooks, this keeps a saved game quick to restore.
const MOST_TIMER_CALLS: u32 = 200_000;

/// By the id of each script, its `game.saved` as a line of Lua.
pub type SavedTables = BTreeMap<String, String>;

/// What scripts begin a game with.
#[derive(Clone, Debug, Default)]
pub struct Outset {
    /// Starts their random numbers, unless the board has a deal by then.
    pub seed: u64,
    pub saved: SavedTables,
}

/// What a game lets pass, and a check makes an error of the hook that does it.
pub struct HookChecks {
    pub sounds: SoundCheck,
    /// It is false for the first moments of a game that is played without a mistake.
    pub may_lose: bool,
}

pub type Compile = Box<dyn Fn(Size, u32) -> Result<Rulebook>>;

pub struct ScriptHooks {
    scripts: Vec<Script>,
    role: Role,
    compile: Compile,
    /// It is taken at the first cue.
    seed: Option<u64>,
    may_lose: bool,
    left_for_the_clock: Allowance,
    timer_calls: u32,
}

/// How much of the game these scripts take over.
pub fn role_of(scripts: &[Script]) -> Role {
    let hears = |name| scripts.iter().any(|script| script.hook(name).is_some());
    let deals_at_once = hears("ready") && scripts.iter().any(|one| one.play.has_no_safe_start());
    Role {
        has_goal: scripts.iter().any(|script| script.play.goal.is_some()),
        acts_early: ["ready", "click", "key", "press"].into_iter().any(hears),
        deals_at_once,
        hears_clicks: hears("click"),
        hears_seconds: hears("second"),
    }
}

impl ScriptHooks {
    pub fn new(
        scripts: Vec<Script>,
        compile: Compile,
        outset: &Outset,
        demands: Option<HookChecks>,
    ) -> Result<Self> {
        for Script { sandbox, .. } in &scripts {
            game::prepare(sandbox, outset.saved.get(&sandbox.source().id))?;
            if let Some(demands) = &demands {
                sandbox.lua().set_app_data(Rc::clone(&demands.sounds));
            }
        }
        Ok(Self {
            role: role_of(&scripts),
            scripts,
            compile,
            seed: Some(outset.seed),
            may_lose: demands.is_none_or(|demands| demands.may_lose),
            left_for_the_clock: Allowance::SECONDS,
            timer_calls: 0,
        })
    }

    /// Gives a script its turn, and tells whether it has taken the click.
    fn give_turn(&mut self, number: usize, cue: &Cue, field: &mut Field) -> Result<bool> {
        let script = &self.scripts[number];
        let is_for_it = match *cue {
            Cue::Press { script, .. } | Cue::Timer { script, .. } => script == number,
            Cue::Key(key, _) => name_of_key(script, key.as_str()).is_some(),
            _ => true,
        };
        let Some(hook) = script.hook(name(cue)).filter(|_| is_for_it) else { return Ok(false) };
        let answer = call(script, hook, Turn::new(number, cue), cue, field);
        let answer = answer.map_err(|problem| hook.locate(problem))?;
        game::keep_saved(&script.sandbox, field).map_err(|problem| hook.locate(problem))?;
        if !self.may_lose && field.status() == Status::Lost {
            return Err(hook.locate(problem!("loses-at-once", hook = name(cue))));
        }
        if matches!(cue, Cue::Second | Cue::Timer { .. }) {
            self.timer_calls += u32::from(*cue != Cue::Second);
            let left = self.left_for_the_clock.less(script.sandbox.spent());
            self.left_for_the_clock = (left.filter(|_| self.timer_calls < MOST_TIMER_CALLS))
                .ok_or_else(|| hook.locate(problem!("second-spent", hook = name(cue))))?;
        }
        Ok(answer && matches!(cue, Cue::Click(..)))
    }
}

impl Hooks for ScriptHooks {
    fn fire(&mut self, cue: &Cue, field: &mut Field) -> Result<bool> {
        if let Some(seed) = self.seed.take() {
            let mut seeds = Rng::new(field.deal().map_or(seed, |deal| deal.seed));
            for script in &self.scripts {
                script.sandbox.set_random(Some(Rng::new(seeds.next_u64())));
            }
        }
        for number in 0..self.scripts.len() {
            if self.give_turn(number, cue, field)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn role(&self) -> Role {
        self.role
    }

    fn has_key(&self, name: &str) -> bool {
        self.scripts.iter().any(|script| name_of_key(script, name).is_some())
    }

    fn compile(&self, size: Size, mines: u32) -> Result<Rulebook> {
        (self.compile)(size, mines)
    }
}

fn name_of_key<'a>(script: &'a Script, name: &str) -> Option<&'a str> {
    script.play.name_of(name.parse::<Key>().ok()?)
}

fn name(cue: &Cue) -> &'static str {
    match cue {
        Cue::Ready => "ready",
        Cue::Start => "start",
        Cue::Click(..) => "click",
        Cue::Key(..) => "key",
        Cue::Press { .. } => "press",
        Cue::Timer { .. } => "timer",
        Cue::Open { .. } => "open",
        Cue::Flag(_) => "flag",
        Cue::Mine(_) => "mine",
        Cue::Second => "second",
        Cue::Finish => "finish",
    }
}

/// Tells whether the hook has returned what Lua takes as true.
fn call(
    script: &Script,
    hook: &Callback,
    turn: Turn,
    cue: &Cue,
    field: &mut Field,
) -> Result<bool> {
    let lua = script.sandbox.lua();
    script.sandbox.allow(Allowance::FRAME.with_cells(field.book().size().area()));
    lua.set_app_data(turn);
    let answer: Result<Value> = lua.scope(|scope| {
        let game = scope.create_userdata_ref_mut(field)?;
        Ok(match cue {
            Cue::Click(at, button) => hook.call((game, at.x, at.y, button.name())),
            Cue::Key(key, at) => {
                let (x, y) = at.map(|at| (at.x, at.y)).unzip();
                hook.call((game, name_of_key(script, key.as_str()), x, y))
            }
            Cue::Press { id, .. } => hook.call((game, id_value(lua, Some(id))?)),
            Cue::Timer { id, .. } => hook.call((game, id_value(lua, id.as_ref())?)),
            Cue::Open { at, count } => hook.call((game, at.x, at.y, *count)),
            Cue::Flag(at) | Cue::Mine(at) => hook.call((game, at.x, at.y)),
            Cue::Ready | Cue::Start | Cue::Second | Cue::Finish => hook.call(game),
        })
    })?;
    Ok(!matches!(answer?, Value::Nil | Value::Boolean(false)))
}
