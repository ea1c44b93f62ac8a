//! Reading the table that a script returns, with errors that point at the key.

use itertools::Itertools;
use mlua::{Table, Value};

use super::outline;
use super::sandbox::{Callback, Sandbox};
use super::source::blame_part;
use super::values::{describe, one_line, whole};
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result, excerpt};

/// The version of the Lua API that this program speaks.
const API: i64 = 1;

/// A definition table, or a table inside one. A getter gives `None` for a key that is not set.
#[derive(Clone)]
pub struct Fields {
    sandbox: Sandbox,
    table: Table,
    path: Vec<String>,
}

impl Fields {
    /// Runs the script and checks what all definitions share: `api`, and no key beyond `known`.
    pub fn load(sandbox: &Sandbox, known: &[&str]) -> Result<Self> {
        let table = match sandbox.run()? {
            Value::Table(table) => table,
            other => {
                let problem = problem!("script-returns", other = describe(&other));
                let source = sandbox.source();
                return Err(source.locate(problem, || source.text.lines().count().max(1)));
            }
        };
        let fields = Self { sandbox: sandbox.clone(), table, path: Vec::new() };
        // A script for a later version has keys unknown to this one; say what really is the matter.
        if let Some(api) = fields.integer("api")?.filter(|&api| api != API) {
            let problem = fields.problem("api", phrase!("other-api", api, ours = API));
            return Err(Problem { part: None, ..problem });
        }
        fields.allow(known)?;
        if !fields.is_left_out("api") {
            let required = fields.require("api", Self::integer);
            required.map_err(|problem| problem.remedy(phrase!("add-api", ours = API)))?;
        }
        Ok(fields)
    }

    pub fn name(&self) -> Result<String> {
        if self.is_left_out("name") {
            return Ok(self.sandbox.source().id.clone());
        }
        match self.require("name", Self::text)? {
            name if name.is_empty() => Err(self.problem("name", phrase!("name-empty"))),
            name => Ok(name),
        }
    }

    /// Refuses any key that is not among `known`.
    pub fn allow(&self, known: &[&str]) -> Result<()> {
        let mut unknown = self.keys().into_iter().filter(|key| !known.contains(&key.as_str()));
        let Some(key) = unknown.next() else { return Ok(()) };
        let first = phrase!("unknown-key", key = excerpt(&key));
        let cause =
            unknown.take(4).fold(first, |keys, key| phrase!("and-key", keys, key = excerpt(&key)));
        Err(self.problem(&key, cause).suggest(&key, known))
    }

    /// The keys that are set, sorted.
    pub fn keys(&self) -> Vec<String> {
        let keys = self.table.pairs::<Value, Value>().flatten();
        let keys = keys.filter_map(|(key, _)| key.to_string().ok());
        keys.filter(|key| !self.is_left_out(key)).sorted().collect()
    }

    pub fn value(&self, key: &str) -> Value {
        let value = match key.parse::<i64>() {
            _ if self.is_left_out(key) => return Value::Nil,
            Ok(position) => self.table.raw_get(position),
            Err(_) => self.table.raw_get(key),
        };
        value.unwrap_or(Value::Nil)
    }

    pub fn is_set(&self, key: &str) -> bool {
        !self.value(key).is_nil()
    }

    /// The key's value as `convert` reads it. `expected` is for the error, as in "a color".
    pub fn get<T>(
        &self,
        key: &str,
        expected: Phrase,
        convert: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let value = self.value(key);
        if value.is_nil() {
            return Ok(None);
        }
        let wrong =
            || phrase!("wrong-value", key = self.spell(key), value = describe(&value), expected);
        convert(&value).map(Some).ok_or_else(|| self.problem(key, wrong()))
    }

    /// Applies a getter to a key that must be set: `fields.require("says", Fields::text)`.
    pub fn require<T>(
        &self,
        key: &str,
        getter: impl FnOnce(&Self, &str) -> Result<Option<T>>,
    ) -> Result<T> {
        let missing = |key: String| blame_part(self.whole_problem(phrase!("missing", key)), &key);
        getter(self, key)?.ok_or_else(|| missing(self.spell(key)))
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key, phrase!("a-string"), |value| {
            Some(one_line(&value.as_string()?.to_string_lossy()))
        })
    }

    /// A script comes from a stranger, so it may name a plugin but not point at a file.
    pub fn plugin(&self, key: &str) -> Result<Option<String>> {
        let is_path = |name: &str| {
            name.starts_with(['/', '.']) || name.contains(['\\', ':']) || name.contains("..")
        };
        match self.text(key)? {
            Some(name) if is_path(&name) => Err(self.problem(key, phrase!("is-a-path", key))),
            name => Ok(name),
        }
    }

    /// One of a few words, as what it stands for.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(word) = self.text(key)? else { return Ok(None) };
        let chosen = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(&word));
        chosen.map(|&(_, meaning)| Some(meaning)).ok_or_else(|| {
            self.problem(key, phrase!("not-a-choice", key = self.spell(key), word = excerpt(&word)))
                .suggest(&word, choices.iter().map(|(known, _)| known))
        })
    }

    pub fn boolean(&self, key: &str) -> Result<Option<bool>> {
        self.get(key, phrase!("a-boolean"), Value::as_boolean)
    }

    pub fn integer(&self, key: &str) -> Result<Option<i64>> {
        self.get(key, phrase!("a-whole-number"), whole)
    }

    pub fn function(&self, key: &str) -> Result<Option<Callback>> {
        self.get(key, phrase!("a-function"), |value| {
            Some(self.sandbox.callback(self.spell(key), value.as_function()?.clone()))
        })
    }

    pub fn table(&self, key: &str) -> Result<Option<Fields>> {
        self.get(key, phrase!("a-table"), |value| {
            let path = self.path.iter().cloned().chain([key.to_owned()]).collect();
            Some(Self { sandbox: self.sandbox.clone(), table: value.as_table()?.clone(), path })
        })
    }

    /// A list of at most `most` tables; empty if the key is not set.
    pub fn list(&self, key: &str, most: usize) -> Result<Vec<Fields>> {
        let Some(list) = self.table(key)? else { return Ok(Vec::new()) };
        let length = list.table.raw_len();
        if length > most {
            return Err(self.problem(key, phrase!("too-many-entries", key, most)));
        }
        let positions = (1..=length).map(|position| position.to_string());
        let positions: Vec<String> = positions.filter(|key| !list.is_left_out(key)).collect();
        if list.keys().len() != positions.len() {
            return Err(self.problem(key, phrase!("not-a-list", key)));
        }
        positions.iter().map(|position| list.require(position, Self::table)).collect()
    }

    /// A problem on the line where `key` is written.
    pub fn problem(&self, key: &str, cause: Phrase) -> Problem {
        self.locate(Some(key), Problem::new(cause))
    }

    /// A problem on the line where this table starts.
    pub fn whole_problem(&self, cause: Phrase) -> Problem {
        self.locate(None, Problem::new(cause))
    }

    /// Places a problem that has no place yet at a key, or at this table.
    pub fn locate(&self, key: Option<&str>, problem: Problem) -> Problem {
        let path: Vec<&str> = self.path.iter().map(String::as_str).chain(key).collect();
        let source = self.sandbox.source();
        source.locate(blame_part(problem, &spell(&path)), || outline::line_of(&source.text, &path))
    }

    fn is_left_out(&self, key: &str) -> bool {
        let source = self.sandbox.source();
        !source.is_whole() && source.is_left_out(&self.spell(key))
    }

    fn spell(&self, key: &str) -> String {
        spell(&self.path.iter().map(String::as_str).chain([key]).collect::<Vec<_>>())
    }
}

/// A key with its path, as Lua writes it: `laws[2].says`.
fn spell(path: &[&str]) -> String {
    let spelled = path.iter().map(|step| match step.parse::<usize>() {
        Ok(position) => format!("[{position}]"),
        Err(_) => format!(".{step}"),
    });
    spelled.collect::<String>().trim_start_matches('.').to_owned()
}
