//! Reading the values that a script gives, and naming them in errors.

use mlua::Value;

use crate::base::phrase::Phrase;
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

/// An integer or a float, but not NaN.
pub fn number(value: &Value) -> Option<f64> {
    let number = value.as_number().or(value.as_integer().map(|whole| whole as f64));
    number.filter(|number| !number.is_nan())
}

/// Reads `{ 3, 4 }` or `{ x = 3, y = 4 }`.
pub fn pair<T>(value: &Value, read: fn(&Value) -> Option<T>) -> Option<(T, T)> {
    let table = value.as_table()?;
    let part = |place: u8, name: &str| {
        read(&table.raw_get(place).ok()?).or_else(|| read(&table.raw_get(name).ok()?))
    };
    part(1, "x").zip(part(2, "y"))
}

/// A script's text, made fit to show on one line.
pub fn one_line(text: &str) -> String {
    problem::one_line(text, LONGEST_TEXT)
}

/// A value as an error names it.
pub fn describe(value: &Value) -> Phrase {
    match value {
        Value::Nil => phrase!("nothing"),
        Value::Boolean(truth) => Phrase::Text(truth.to_string()),
        Value::Integer(number) => Phrase::Text(number.to_string()),
        Value::Number(number) => Phrase::Text(number.to_string()),
        Value::String(text) => Phrase::Text(format!("\"{}\"", excerpt(&text.to_string_lossy()))),
        Value::UserData(_) => phrase!("an-object"),
        Value::Table(_) => phrase!("a-table"),
        Value::Function(_) => phrase!("a-function"),
        other => phrase!("a-value", type_name = other.type_name()),
    }
}
