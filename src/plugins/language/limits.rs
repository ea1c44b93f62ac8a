//! The limits of a translation. Fluent bounds neither its stack nor its memory.

use fluent_bundle::{FluentArgs, FluentValue, builtins};

use crate::base::problem::Result;
use crate::base::text;

/// In bytes, both as a message is written and as it is shown.
pub const LONGEST_MESSAGE: usize = 8192;
const MAX_NESTING: usize = 8;
/// The plural rules hold a fraction's digits in 64 bits.
const MAX_FRACTION_DIGITS: usize = 18;
const FRACTION_DIGITS: &str = "minimumFractionDigits";

/// What a bracket that is still open holds.
#[derive(PartialEq)]
enum Inside {
    Expression,
    Variants,
}

pub fn check(messages: &str) -> Result<()> {
    let (mut length, mut open) = (0, Vec::new());
    for (number, line) in (1..).zip(messages.lines()).filter(|(_, line)| !line.starts_with('#')) {
        if starts_message(line) {
            (length, open) = (0, Vec::new());
        }
        length += line.len();
        if length > LONGEST_MESSAGE {
            return Err(problem!("message-too-long", most = LONGEST_MESSAGE).at_line(number));
        }
        if deepest(line, &mut open) > MAX_NESTING {
            return Err(problem!("message-too-deep", most = MAX_NESTING).at_line(number));
        }
        if has_broken_escape(line) {
            return Err(problem!("broken-escape").at_line(number));
        }
    }
    check_fraction_digits(messages)
}

/// Follows the brackets of a line. Those in a string do not count, nor do round ones in plain text.
fn deepest(line: &str, open: &mut Vec<Inside>) -> usize {
    let (mut bytes, mut most) = (line.bytes().peekable(), 0);
    while let Some(byte) = bytes.next() {
        match (byte, open.last() == Some(&Inside::Expression)) {
            (b'{', _) | (b'(', true) => open.push(Inside::Expression),
            (b'}', _) | (b')', true) => drop(open.pop()),
            (b'-', true) if bytes.peek() == Some(&b'>') => {
                open.pop();
                open.push(Inside::Variants);
            }
            (b'"', true) => {
                while bytes.find(|byte| b"\\\"".contains(byte)) == Some(b'\\') {
                    bytes.next();
                }
            }
            _ => {}
        }
        most = most.max(open.len());
    }
    most
}

fn starts_message(line: &str) -> bool {
    let is_in_key = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
    line.starts_with(is_in_key) && line.trim_start_matches(is_in_key).trim_start().starts_with('=')
}

/// The parser reports an escape that is cut short, unless a wide character follows: then it panics.
fn has_broken_escape(line: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, digits)| {
        line.split(escape).skip(1).any(|rest| {
            let wrong = rest.bytes().take(digits).find(|byte| !byte.is_ascii_hexdigit());
            wrong.is_some_and(|byte| !byte.is_ascii())
        })
    })
}

fn check_fraction_digits(messages: &str) -> Result<()> {
    for (at, _) in messages.match_indices(FRACTION_DIGITS) {
        let value = messages[at + FRACTION_DIGITS.len()..].trim_start_matches([':', ' ', '\n']);
        let digits = value.split(|sign: char| !sign.is_ascii_digit()).next().unwrap_or("");
        if digits.parse().is_ok_and(|digits: f64| digits > MAX_FRACTION_DIGITS as f64) {
            let problem =
                problem!("fraction-digits", option = FRACTION_DIGITS, most = MAX_FRACTION_DIGITS);
            return Err(problem.at_line(text::line_at(messages, at)));
        }
    }
    Ok(())
}

/// Fluent's `NUMBER`, held to the limit where the digits are not written as a plain number.
pub fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = builtins::NUMBER(positional, named);
    if let FluentValue::Number(number) = &mut value
        && let Some(digits) = &mut number.options.minimum_fraction_digits
    {
        *digits = MAX_FRACTION_DIGITS.min(*digits);
    }
    value
}
