//! What a `clue` function may return, `one_of` included.

use mlua::{Table, UserData, Value, Variadic};

use crate::problem::Result;
use crate::rules::Label;
use crate::script::sandbox::{Callback, Sandbox};
use crate::script::values::whole;

/// These mean something else in a board's text.
const RESERVED: [&str; 8] = [".", "F", "?", "*", "!", "X", "_", "#"];
const LONGEST_STRING: usize = 3;
const LONGEST_LIST: usize = 16;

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
pub fn read(clue: &Callback, value: &Value) -> Result<Vec<Label>> {
    let single =
        |value: &Value| label(value).map_err(|expected| clue.wrong_return(value, expected));
    match value.as_userdata().filter(|data| data.is::<OneOf>()) {
        Some(one_of) => {
            one_of.user_value::<Table>()?.sequence_values().map(|choice| single(&choice?)).collect()
        }
        None => Ok(vec![single(value)?]),
    }
}

/// The label, or what should have been there.
fn label(value: &Value) -> std::result::Result<Label, &'static str> {
    match value {
        Value::String(text) => (text.to_str().ok())
            .filter(|text| is_legible(text))
            .map(|text| Label::new(&*text))
            .ok_or("one to three characters, with no space, and none of . F ? * ! X _ #"),
        Value::Table(list) => joined(list).ok_or("a list of at most 16 whole numbers"),
        other => whole(other)
            .map(Label::new)
            .ok_or("a whole number, a short string, a list of whole numbers, or `one_of` these"),
    }
}

fn is_legible(text: &str) -> bool {
    (1..=LONGEST_STRING).contains(&text.chars().count())
        && !text.contains(|c: char| c.is_whitespace() || c.is_control())
        && !RESERVED.contains(&text)
}

fn joined(list: &Table) -> Option<Label> {
    let length = list.pairs::<Value, Value>().take(LONGEST_LIST + 1).count();
    let numbers = (1..=length).map(|at| Some(whole(&list.raw_get(at).ok()?)?.to_string()));
    match length {
        0 => Some(Label::new(0)),
        1..=LONGEST_LIST => Some(Label::new(numbers.collect::<Option<Vec<_>>>()?.join(","))),
        _ => None,
    }
}
