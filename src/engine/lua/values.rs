//! Reading the values that a script gives, and naming them in errors.

use mlua::Value;

use crate::base::problem::{self, excerpt};

/// The most characters in a name, a sentence or a message.
const LONGEST_TEXT: usize = 500;

/// An integer, or a float that equals one, as `6 / 2` does.
pub fn whole(value: &Value) -> Option<i64> {
    match *value {
        Value::Integer(number) => Some(number),
        Value::Number(number) => (number.fract() == 0.0).then_some(number as i64),
        _ => None,
    }
}

/// A script's text, made fit to show on one line.
pub fn one_line(text: &str) -> String {
    problem::one_line(text, LONGEST_TEXT)
}

/// A value as an error names it.
pub fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nothing".to_owned(),
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => format!("\"{}\"", excerpt(&text.to_string_lossy())),
        Value::UserData(_) => "an object".to_owned(),
        other => format!("a {}", other.type_name()),
    }
}
