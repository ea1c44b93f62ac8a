//! Settings as TOML that people edit. A bad line spoils only itself, and saving keeps every comment.

use toml_edit::{Document, DocumentMut, Item};

use super::declared::{Change, Setting, Settings};
use super::keys;
use super::value::ValueKind;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text::{line_at, name_lookalike};
use crate::store::disk::{Unreadable, check_version};

const VERSION: u32 = 1;
const MOST_PROBLEMS: usize = 20;

/// The settings that a file gives, and what is wrong with the rest of it.
pub fn read_settings(text: &str) -> (Settings, Vec<Problem>) {
    let mut settings = Settings::default();
    let mut problems = Vec::new();
    let mut lines: Vec<&str> = text.lines().collect();
    while problems.len() < MOST_PROBLEMS {
        let text = lines.join("\n");
        match Document::parse(text.as_str()) {
            Ok(document) => {
                problems.extend(settings.apply_table(document.as_table(), &text));
                break;
            }
            Err(error) => {
                let line = line_at(&text, error.span().map_or(0, |span| span.start));
                let bad_line = std::mem::take(&mut lines[line - 1]);
                let key = bad_line.split('=').next().unwrap_or_default().trim();
                let problem =
                    problem!("setting-syntax", key = excerpt(key), error = error.message());
                let problem = problem.remedy(phrase!("write-setting"));
                problems.push(name_lookalike(&text, problem.at_line(line)));
            }
        }
    }
    problems.sort_by_key(|problem| problem.line);
    (settings, problems)
}

/// The line on which a file gives a setting this value.
pub fn line_of_setting(text: &str, value: &Change) -> Option<usize> {
    let gives_it = |line: &str| {
        line.contains(&value.text()) && read_settings(line).0.get(value.setting()) == *value
    };
    let is_default = Settings::default().get(value.setting()) == *value;
    Some(1 + text.lines().position(gives_it).filter(|_| !is_default)?)
}

impl Settings {
    /// Applies each entry that is right. `text` is what the table was parsed from.
    fn apply_table(&mut self, table: &toml_edit::Table, text: &str) -> Vec<Problem> {
        let entries = table.iter().filter(|(key, _)| !key.eq_ignore_ascii_case("version"));
        let failures = entries.flat_map(|(key, item)| {
            if let (Ok(Setting::Keys), Some(table)) = (Setting::named(key), item.as_table_like()) {
                let (bindings, problems) = keys::read_table(table, text);
                self.keys = bindings;
                return problems;
            }
            let applied = Change::parse(key, &plain_text(item)).map(|change| self.apply([change]));
            let place = |problem: Problem| problem.at_line(keys::line_of_key(table, key, text));
            applied.err().map(place).into_iter().collect()
        });
        failures.take(MOST_PROBLEMS).collect()
    }
}

pub fn plain_text(item: &Item) -> String {
    match item.as_value() {
        Some(toml_edit::Value::String(text)) => text.value().clone(),
        Some(value) => value.clone().decorated("", "").to_string(),
        None => item.type_name().to_owned(),
    }
}

/// The text of a settings file after some changes. One that cannot be parsed is not rewritten.
pub fn write_settings(text: &str, changes: &[Change]) -> Result<String> {
    let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        Problem::outside(error.message())
            .at_line(line_at(text, error.span().map_or(0, |span| span.start)))
            .remedy(phrase!("mend-line"))
    })?;
    let version = document.get("version").and_then(Item::as_integer);
    check_version(version.unwrap_or(1).try_into().unwrap_or(u32::MAX), VERSION)
        .map_err(Unreadable::problem)?;
    // A file of nothing but comments holds them as its trailer, where new keys would pass them.
    let comments =
        if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    document.entry("version").or_insert(toml_edit::value(i64::from(VERSION)));
    for change in changes {
        if let Change::Keys(bindings) = change {
            keys::write_table(&mut document, bindings);
            continue;
        }
        let (setting, text) = (change.setting(), change.text());
        let mut value = match text.parse::<toml_edit::Value>() {
            Ok(typed) if setting.kind() != ValueKind::Text => typed,
            _ => text.into(),
        };
        let existing =
            document.iter_mut().filter(|(typed, _)| Setting::named(typed) == Ok(setting)).last();
        match existing.and_then(|(_, item)| item.as_value_mut()) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => document[setting.key()] = Item::Value(value),
        }
    }
    let gap = if comments.is_empty() || comments.ends_with('\n') { "" } else { "\n" };
    Ok(format!("{comments}{gap}{document}"))
}
