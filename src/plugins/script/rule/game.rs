//! The `game` object, through which hooks act.

use std::rc::Rc;

use mlua::{
    Function, IntoLua, Lua, LuaString, Table, UserData, UserDataFields, UserDataMethods, Value,
    Variadic,
};

use super::items;
use super::objects::refuse_others;
use crate::base::problem::{Result, excerpt};
use crate::engine::lua::{Sandbox, describe, number, one_line, plain, read_only, spelling, whole};
use crate::logic::game::{Card, Cover, Cue, Field, Millis, Status};
use crate::logic::grid::{Cell, Point};

pub const GAME_MEMBERS: &[&str] = &[
    "seconds", "opened", "width", "height", "mines", "data", "cell", "open", "flag", "veil",
    "spare", "win", "lose", "status", "say", "sound", "random", "won", "saved", "show", "hud",
    "ask", "set", "odds", "after", "effect", "next", "score",
];
const CELL_MEMBERS: &[&str] = &["open", "mark", "label", "tag", "mine", "kind", "weight", "marked"];

/// What each script has to itself is kept in its state's registry, under these names.
const DATA: &str = "game.data";
const SAVED: &str = "game.saved";
const RANDOM: &str = "game.random";

/// One hook may have the odds worked out so often, and on large boards for so many cells in all.
const MOST_ODDS: usize = 100;
const MOST_CELLS_FOR_ODDS: usize = 100_000;
const MOST_SHOWN: usize = 100_000;
const LONGEST_DELAY: f64 = 1e9;

/// Fails for a sound that would not be heard.
pub type SoundCheck = Rc<dyn Fn(&str) -> Result<()>>;

/// The hook that is running in a Lua state.
pub struct Turn {
    script: usize,
    may_spare: bool,
    odds_worked_out: usize,
}

impl Turn {
    pub fn new(script: usize, cue: &Cue) -> Self {
        Self { script, may_spare: matches!(cue, Cue::Mine(_)), odds_worked_out: 0 }
    }
}

/// A script's `game.saved` as it was last written down.
struct Saved {
    text: String,
    /// Until the script has had the table, it cannot have changed it.
    is_in_use: bool,
}

/// Readies a script's state for one game.
pub fn prepare(sandbox: &Sandbox, saved: Option<&String>) -> Result<()> {
    let (lua, text) = (sandbox.lua(), saved.map_or("{}", String::as_str));
    let damaged = || problem!("saved-damaged", rule = excerpt(&sandbox.source().id));
    lua.set_named_registry_value(SAVED, plain::read(sandbox, text).ok_or_else(damaged)?)?;
    lua.set_app_data(Saved { text: text.to_owned(), is_in_use: false });
    lua.set_named_registry_value(DATA, lua.create_table()?)?;
    Ok(lua.set_named_registry_value(RANDOM, sandbox.random()?)?)
}

/// Hands `game.saved` to the game, if a hook has changed it.
pub fn keep_saved(sandbox: &Sandbox, field: &mut Field) -> Result<()> {
    let lua = sandbox.lua();
    let Some(mut saved) = lua.app_data_mut::<Saved>().filter(|saved| saved.is_in_use) else {
        return Ok(());
    };
    let text = plain::write(&lua.named_registry_value(SAVED)?, SAVED)?;
    if text != saved.text {
        saved.text.clone_from(&text);
        field.save(sandbox.source().id.clone(), text);
    }
    Ok(())
}

fn note_use_of_saved(lua: &Lua) {
    if let Some(mut saved) = lua.app_data_mut::<Saved>() {
        saved.is_in_use = true;
    }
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
        fields.add_field_method_get("mines", |_, field| Ok(field.mines()));
        fields.add_field_method_get("won", |_, field| Ok(field.status() == Status::Won));
        fields.add_field_function_get("data", |lua, _| lua.named_registry_value::<Table>(DATA));
        fields.add_field_function_set("data", |lua, _, data: Table| {
            lua.set_named_registry_value(DATA, data)
        });
        fields.add_field_function_get("saved", |lua, _| {
            note_use_of_saved(lua);
            lua.named_registry_value::<Table>(SAVED)
        });
        fields.add_field_function_set("saved", |lua, _, saved: Table| {
            note_use_of_saved(lua);
            lua.set_named_registry_value(SAVED, saved)
        });
    }

    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        add_cell_methods(methods);
        add_display_methods(methods);
        add_course_methods(methods);
        refuse_others(methods, || phrase!("the-game"), GAME_MEMBERS);
    }
}

/// Those that read or change a cell. Off the board they do nothing.
fn add_cell_methods(methods: &mut impl UserDataMethods<Field>) {
    methods.add_method_mut("cell", |lua, field, (x, y)| {
        cell_at(field, x, y).map(|cell| describe_cell(lua, field, cell)).transpose()
    });
    methods.add_method_mut("open", |_, field, (x, y)| {
        if let Some(cell) = cell_at(field, x, y) {
            field.open(cell);
        }
        // This ends the hook, which gets its turn again once the board is dealt.
        if field.awaits_deal() { Err(mlua::Error::runtime("no mines yet")) } else { Ok(()) }
    });
    methods.add_method_mut("flag", |_, field, (x, y, kind): (_, _, Value)| {
        match cell_at(field, x, y) {
            Some(cell) if kind.is_nil() => field.flag_as(cell, 0),
            Some(cell) => field.set_flag(cell, kind_of(field, &kind)?),
            None => {}
        }
        Ok(())
    });
    methods.add_method_mut("set", |_, field, (x, y, kind): (_, _, Value)| {
        let kind = kind_of(field, &kind)?;
        if let Some(cell) = cell_at(field, x, y) {
            field.set_mine(cell, kind);
        }
        Ok(field.book().check_clues()?)
    });
    methods.add_method_mut("veil", |_, field, (x, y, hidden): (_, _, Variadic<bool>)| {
        if let Some(cell) = cell_at(field, x, y) {
            field.veil(cell, hidden.first() != Some(&false));
        }
        Ok(())
    });
    methods.add_method_mut("spare", |lua, field, (x, y): (Option<i32>, Option<i32>)| {
        match x.zip(y).map(|(x, y)| cell_at(field, x, y)) {
            Some(Some(cell)) => field.show_mine(cell),
            Some(None) => {}
            None if turn(lua).may_spare => field.spare(),
            None => return Err(problem!("spare-misplaced").into()),
        }
        Ok(())
    });
    methods.add_method_mut("odds", |lua, field, (x, y)| {
        let Some(cell) = cell_at(field, x, y) else { return Ok(None) };
        let most = (MOST_CELLS_FOR_ODDS / field.book().size().area()).clamp(1, MOST_ODDS);
        turn(lua).odds_worked_out += usize::from(field.lacks_odds());
        if turn(lua).odds_worked_out > most {
            return Err(problem!("too-many-odds", most).into());
        }
        Ok(Some(field.odds(cell)))
    });
}

/// Those that the player sees or hears.
fn add_display_methods(methods: &mut impl UserDataMethods<Field>) {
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
    methods.add_method_mut("effect", |_, field, (name, x, y): (_, Option<i32>, Option<i32>)| {
        let middle = field.book().size().center();
        field.play_effect(text(name), x.zip(y).map_or(middle, |(x, y)| Point::new(x, y)));
        Ok(())
    });
    methods.add_method_mut("show", |_, field, (x, y, overlay): (_, _, Value)| {
        let (overlay, cell) = (items::overlay(&overlay)?, cell_at(field, x, y));
        let shown = &mut field.display_mut().shown;
        match (cell, overlay) {
            (Some(cell), Some(overlay)) => drop(shown.insert(cell, overlay)),
            (Some(cell), None) => drop(shown.remove(&cell)),
            (None, _) => {}
        }
        if shown.len() > MOST_SHOWN {
            return Err(problem!("too-much-shown", most = MOST_SHOWN).into());
        }
        Ok(())
    });
    methods.add_method_mut("hud", |lua, field, list: Option<Table>| {
        let items = list.as_ref().map(items::hud).transpose()?;
        field.display_mut().huds.insert(turn(lua).script, items.unwrap_or_default());
        Ok(())
    });
    methods.add_method_mut("ask", |lua, field, (words, choices): (_, Table)| {
        let (script, choices) = (turn(lua).script, items::choices(&choices)?);
        field.display_mut().card = Some(Card { script, text: items::paragraphs(words), choices });
        Ok(())
    });
    methods.add_method_mut("score", |_, field, score: Value| {
        let points = whole(&score).or(number(&score).map(|points| points.round() as i64));
        let wrong = || items::wrong("score", &score, phrase!("a-whole-number"));
        field.display_mut().score = Some(points.ok_or_else(wrong)?);
        Ok(())
    });
}

/// Those that decide how the game goes on.
fn add_course_methods(methods: &mut impl UserDataMethods<Field>) {
    methods.add_method_mut("win", |_, field, ()| {
        field.win();
        Ok(())
    });
    methods.add_method_mut("lose", |_, field, reason: Option<LuaString>| {
        field.lose(reason.map(text));
        Ok(())
    });
    methods.add_method_mut("next", |_, field, board: Option<Table>| {
        let (size, mines) = items::board(board, field.book().size(), field.mines_dealt())?;
        field.ask_for_board(size, mines);
        Ok(())
    });
    methods.add_method_mut("after", |lua, field, (delay, id): (Value, Value)| {
        let seconds = number(&delay).filter(|seconds| (0.0..=LONGEST_DELAY).contains(seconds));
        let expected = || phrase!("a-number-up-to", most = LONGEST_DELAY);
        let seconds = seconds.ok_or_else(|| items::wrong("seconds", &delay, expected()))?;
        let id = (!id.is_nil()).then(|| items::id("id", &id)).transpose()?;
        Ok(field.set_timer(Millis((seconds * 1000.0).round() as u64), turn(lua).script, id)?)
    });
    methods.add_method("random", |lua, _, bounds: (i64, Option<i64>)| {
        lua.named_registry_value::<Function>(RANDOM)?.call::<i64>(bounds)
    });
}

fn turn(lua: &Lua) -> mlua::AppDataRefMut<'_, Turn> {
    lua.app_data_mut().expect("`game` exists only during a turn")
}

fn text(string: LuaString) -> String {
    one_line(&string.to_string_lossy())
}

fn cell_at(field: &Field, x: i32, y: i32) -> Option<Cell> {
    field.book().board.cell(Point::new(x, y))
}

/// Reads a kind of mine: its number from 1, or its name. Nil and false are none.
fn kind_of(field: &Field, value: &Value) -> Result<Option<u8>> {
    let kinds = &field.book().mine_kinds;
    let found = match value {
        Value::Nil | Value::Boolean(false) => return Ok(None),
        Value::Boolean(true) => Some(0),
        Value::String(name) => (0..kinds.count()).find(|&kind| *name == kinds.name(kind)),
        other => (0..kinds.count()).find(|&kind| whole(other) == Some(i64::from(kind) + 1)),
    };
    let unknown = || problem!("no-such-kind", kind = describe(value), kinds = kinds.count());
    found.map(Some).ok_or_else(unknown)
}

fn describe_cell(lua: &Lua, field: &mut Field, cell: Cell) -> mlua::Result<Table> {
    let kind = field.inspect(cell);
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
    let weight = kind.map(|kind| field.book().mine_kinds.all()[usize::from(kind)].weight);
    let table = lua.create_table_from([
        ("open", Value::Boolean(field.cover(cell) == Cover::Open)),
        ("mark", mark.into_lua(lua)?),
        ("marked", field.flag_kind(cell).map(|kind| kind + 1).into_lua(lua)?),
        ("label", label),
        ("tag", tag.into_lua(lua)?),
        ("mine", Value::Boolean(kind.is_some())),
        ("kind", kind.map(|kind| kind + 1).into_lua(lua)?),
        ("weight", weight.into_lua(lua)?),
    ])?;
    spelling::guard(lua, &table, phrase!("the-cell"), CELL_MEMBERS)?;
    read_only::view(lua, table)
}
