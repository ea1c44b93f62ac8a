//! A rule's hooks, and the `game` object through which they act.

use std::rc::Rc;

use mlua::{
    Function, IntoLua, Lua, LuaString, Table, UserData, UserDataFields, UserDataMethods, Value,
    Variadic,
};

use super::definition::Script;
use super::objects::refuse_others;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::engine::lua::{Allowance, Callback, one_line, read_only, spelling};
use crate::logic::game::{Cover, Cue, Field, Hooks, Status};
use crate::logic::grid::{Cell, Point};

pub const GAME_MEMBERS: &[&str] = &[
    "seconds", "opened", "width", "height", "mines", "data", "cell", "open", "flag", "veil",
    "spare", "win", "lose", "status", "say", "sound", "random",
];

/// What each script has to itself is kept in its state's registry, under these names.
const DATA: &str = "game.data";
const RANDOM: &str = "game.random";

/// Fails for a sound that would not be heard.
pub type SoundCheck = Rc<dyn Fn(&str) -> Result<()>>;

/// What a game lets pass, and a check makes an error of the hook that does it.
pub struct HookChecks {
    pub sounds: SoundCheck,
    /// It is false for the first moments of a game that is played without a mistake.
    pub may_lose: bool,
}

pub struct ScriptHooks {
    scripts: Vec<Script>,
    may_lose: bool,
    left_for_seconds: Allowance,
}

/// The hook that is running in a Lua state.
#[derive(Clone, Copy)]
struct RunningHook {
    script: usize,
    cue: Cue,
}

impl ScriptHooks {
    pub fn new(scripts: Vec<Script>, demands: Option<HookChecks>) -> Result<Self> {
        for Script { sandbox, .. } in &scripts {
            let lua = sandbox.lua();
            lua.set_named_registry_value(DATA, lua.create_table()?)?;
            lua.set_named_registry_value(RANDOM, sandbox.random()?)?;
            if let Some(demands) = &demands {
                lua.set_app_data(Rc::clone(&demands.sounds));
            }
        }
        let may_lose = demands.is_none_or(|demands| demands.may_lose);
        Ok(Self { scripts, may_lose, left_for_seconds: Allowance::SECONDS })
    }
}

impl Hooks for ScriptHooks {
    fn fire(&mut self, cue: Cue, field: &mut Field) -> Result<()> {
        if let (Cue::Start, Some(deal)) = (cue, field.deal()) {
            let mut seeds = Rng::new(deal.seed);
            for script in &self.scripts {
                script.sandbox.set_random(Some(Rng::new(seeds.next_u64())));
            }
        }
        for (number, script) in self.scripts.iter().enumerate() {
            if let Some(hook) = script.hook(name(cue)) {
                let turn = RunningHook { script: number, cue };
                call(hook, turn, field).map_err(|problem| hook.locate(problem))?;
                if !self.may_lose && field.status() == Status::Lost {
                    return Err(hook.locate(problem!("loses-at-once", hook = name(cue))));
                }
                if cue == Cue::Second {
                    let left = self.left_for_seconds.less(script.sandbox.spent());
                    self.left_for_seconds =
                        left.ok_or_else(|| hook.locate(problem!("second-spent")))?;
                }
            }
        }
        Ok(())
    }

    fn hears_seconds(&self) -> bool {
        self.scripts.iter().any(|script| script.hook(name(Cue::Second)).is_some())
    }
}

fn name(cue: Cue) -> &'static str {
    match cue {
        Cue::Start => "start",
        Cue::Open { .. } => "open",
        Cue::Flag(_) => "flag",
        Cue::Mine(_) => "mine",
        Cue::Second => "second",
        Cue::Finish => "finish",
    }
}

fn call(hook: &Callback, turn: RunningHook, field: &mut Field) -> Result<()> {
    let sandbox = hook.sandbox();
    sandbox.allow(Allowance::FRAME.with_cells(field.book().size().area()));
    sandbox.lua().set_app_data(turn);
    sandbox.lua().scope(|scope| {
        let game = scope.create_userdata_ref_mut(field)?;
        Ok(match turn.cue {
            Cue::Open { at, count } => hook.call((game, at.x, at.y, count)),
            Cue::Flag(at) | Cue::Mine(at) => hook.call((game, at.x, at.y)),
            Cue::Start | Cue::Second | Cue::Finish => hook.call(game),
        })
    })?
}

impl UserData for Field {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        // Whole seconds are integers, so that they print as 3 and not as 3.0.
        fields.add_field_method_get("seconds", |_, field| match field.clock().0 {
            millis if millis % 1000 == 0 => Ok(Value::Integer((millis / 1000) as i64)),
            millis => Ok(Value::Number(millis as f64 / 1000.0)),
        });
        fields.add_field_method_get("opened", |_, field| Ok(field.opened()));
        fields.add_field_method_get("width", |_, field| Ok(field.book().size().width()));
        fields.add_field_method_get("height", |_, field| Ok(field.book().size().height()));
        fields.add_field_method_get("mines", |_, field| Ok(field.book().mines));
        fields.add_field_function_get("data", |lua, _| lua.named_registry_value::<Table>(DATA));
        fields.add_field_function_set("data", |lua, _, data: Table| {
            lua.set_named_registry_value(DATA, data)
        });
    }

    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("cell", |lua, field, (x, y)| {
            cell_at(field, x, y).map(|cell| describe_cell(lua, field, cell)).transpose()
        });
        for (name, act) in [("open", Field::open as fn(&mut Field, Cell)), ("flag", Field::flag)] {
            methods.add_method_mut(name, move |_, field, (x, y)| {
                if let Some(cell) = cell_at(field, x, y) {
                    act(field, cell);
                }
                Ok(())
            });
        }
        methods.add_method_mut("veil", |_, field, (x, y, hidden): (_, _, Variadic<bool>)| {
            if let Some(cell) = cell_at(field, x, y) {
                field.veil(cell, hidden.first() != Some(&false));
            }
            Ok(())
        });
        methods.add_method_mut("spare", |lua, field, ()| {
            if !matches!(turn(lua).cue, Cue::Mine(_)) {
                return Err(problem!("spare-misplaced").into());
            }
            field.spare();
            Ok(())
        });
        methods.add_method_mut("win", |_, field, ()| {
            field.win();
            Ok(())
        });
        methods.add_method_mut("lose", |_, field, reason: Option<LuaString>| {
            field.lose(reason.map(text));
            Ok(())
        });
        methods.add_method_mut("status", |lua, field, line: Option<LuaString>| {
            field.set_status_line(turn(lua).script, line.map(text).unwrap_or_default());
            Ok(())
        });
        methods.add_method_mut("say", |_, field, words| {
            field.say(text(words));
            Ok(())
        });
        methods.add_method_mut("sound", |lua, field, name| {
            let name = text(name);
            if let Some(check) = lua.app_data_ref::<SoundCheck>() {
                check(&name)?;
            }
            field.sound(name);
            Ok(())
        });
        methods.add_method("random", |lua, _, bounds: (i64, Option<i64>)| {
            lua.named_registry_value::<Function>(RANDOM)?.call::<i64>(bounds)
        });
        refuse_others(methods, || phrase!("the-game"), GAME_MEMBERS);
    }
}

fn turn(lua: &Lua) -> RunningHook {
    *lua.app_data_ref().expect("`game` exists only during a turn")
}

fn text(string: LuaString) -> String {
    one_line(&string.to_string_lossy())
}

fn cell_at(field: &Field, x: i32, y: i32) -> Option<Cell> {
    field.book().board.cell(Point::new(x, y))
}

fn describe_cell(lua: &Lua, field: &Field, cell: Cell) -> mlua::Result<Table> {
    let mark = match field.cover(cell) {
        Cover::Flag | Cover::Spared => Some("flag"),
        Cover::Unsure => Some("unsure"),
        Cover::Plain | Cover::Open | Cover::Exploded => None,
    };
    let shown = field.label(cell).map(|label| field.book().label(label));
    let tag = shown.map(|label| label.mark()).filter(|mark| !mark.is_empty());
    let label = shown.map(|label| label.text());
    let label = match label.map(str::parse) {
        Some(Ok(number)) => Value::Integer(number),
        _ => label.into_lua(lua)?,
    };
    let table = lua.create_table_from([
        ("open", Value::Boolean(field.cover(cell) == Cover::Open)),
        ("mark", mark.into_lua(lua)?),
        ("label", label),
        ("tag", tag.into_lua(lua)?),
        ("mine", Value::Boolean(field.is_mine(cell))),
    ])?;
    spelling::guard(lua, &table, phrase!("the-cell"), &["open", "mark", "label", "tag", "mine"])?;
    read_only::view(lua, table)
}
