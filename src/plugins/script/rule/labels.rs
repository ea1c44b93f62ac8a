//! What `clue`, `relabel` and the function of a total may return, `one_of` included.

use mlua::{AnyUserData, IntoLua, Lua, Table, UserData, Value, Variadic};
use rustc_hash::FxHashSet;

use crate::base::phrase::Phrase;
use crate::base::problem::Result;
use crate::engine::lua::{Callback, Sandbox, read_only, whole};
use crate::logic::rules::Label;

/// These mean something else in a board's text.
const RESERVED: [&str; 8] = [".", "F", "?", "*", "!", "X", "_", "#"];

/// The most characters in a string, and the most numbers in a list.
#[derive(Clone, Copy)]
struct Room {
    string: usize,
    list: usize,
}

const IN_A_CELL: Room = Room { string: 3, list: 16 };
const OF_A_TOTAL: Room = Room { string: 8, list: 32 };

/// A label as a script gave it, which is how `relabel` gets it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Given {
    Number(i64),
    Text(String),
    List(Vec<i64>),
}

impl Given {
    pub fn label(&self) -> Label {
        match self {
            Given::Number(number) => Label::new(number),
            Given::Text(text) => Label::new(text),
            Given::List(numbers) if numbers.is_empty() => Label::new(0),
            Given::List(numbers) => {
                Label::new(numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
            }
        }
    }
}

impl IntoLua for Given {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        match self {
            Given::Number(number) => number.into_lua(lua),
            Given::Text(text) => text.into_lua(lua),
            Given::List(numbers) => numbers.into_lua(lua),
        }
    }
}

/// Its user value is the list of choices.
struct OneOf;

impl UserData for OneOf {}

pub fn define(sandbox: &Sandbox) -> Result<()> {
    sandbox.define("one_of", |lua, choices: Variadic<Value>| {
        // `false` keeps a nil's place, so that it is reported and not passed over.
        let choices = choices.into_iter().map(|choice| match choice {
            Value::Nil => Value::Boolean(false),
            choice => choice,
        });
        let one_of = lua.create_userdata(OneOf)?;
        one_of.set_user_value(lua.create_sequence_from(choices)?)?;
        Ok(one_of)
    })
}

/// The labels that `clue` allows by returning `value`.
pub fn read(clue: &Callback, value: &Value) -> Result<Vec<Given>> {
    choices(value, |value| {
        label(value, IN_A_CELL).map_err(|expected| clue.wrong_return(value, expected))
    })
}

/// The same for a total. The runs of a line, returned just as they came, are a blank.
pub fn read_total(function: &Callback, value: &Value) -> Result<Vec<Label>> {
    choices(value, |value| match label(value, OF_A_TOTAL) {
        _ if value.as_table().is_some_and(read_only::is_lazy) => Ok(Label::BLANK),
        Ok(given) => Ok(given.label()),
        Err(expected) => Err(function.wrong_return(value, expected)),
    })
}

fn choices<T>(value: &Value, single: impl Fn(&Value) -> Result<T>) -> Result<Vec<T>> {
    match value.as_userdata().filter(|data| data.is::<OneOf>()) {
        Some(one_of) => {
            one_of.user_value::<Table>()?.sequence_values().map(|choice| single(&choice?)).collect()
        }
        None => Ok(vec![single(value)?]),
    }
}

/// All that `relabel` gives in place of these labels, each once.
pub fn replace(labels: Vec<Given>, relabel: &Callback, around: &AnyUserData) -> Result<Vec<Given>> {
    let (mut replaced, mut known) = (Vec::new(), FxHashSet::default());
    for label in labels {
        let choices = read(relabel, &relabel.call((label, around))?)?;
        replaced.extend(choices.into_iter().filter(|choice| known.insert(choice.clone())));
        if replaced.len() > Label::MOST {
            return Err(relabel.locate(problem!("relabel-too-many", most = Label::MOST)));
        }
    }
    Ok(replaced)
}

/// The label, or what should have been there.
fn label(value: &Value, room: Room) -> std::result::Result<Given, Phrase> {
    match value {
        Value::String(text) => (text.to_str().ok())
            .filter(|text| is_legible(text, room.string))
            .map(|text| Given::Text(text.to_owned()))
            .ok_or(phrase!("a-short-label", most = room.string)),
        Value::Table(list) => {
            numbers(list, room.list).ok_or(phrase!("a-short-list", most = room.list))
        }
        other => whole(other).map(Given::Number).ok_or(phrase!("a-label")),
    }
}

fn is_legible(text: &str, longest: usize) -> bool {
    (1..=longest).contains(&text.chars().count())
        && !text.contains(|c: char| c.is_whitespace() || c.is_control())
        && !RESERVED.contains(&text)
}

fn numbers(list: &Table, longest: usize) -> Option<Given> {
    let length = list.pairs::<Value, Value>().take(longest + 1).count();
    let numbers = (1..=length).map(|at| whole(&list.raw_get(at).ok()?));
    numbers.collect::<Option<_>>().filter(|_| length <= longest).map(Given::List)
}
