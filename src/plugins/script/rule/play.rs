//! The keys by which a rule becomes a game of its own: `goal`, `keys`, `settings` and `theme`.

use mlua::Value;

use crate::base::problem::Result;
use crate::engine::input::Key;
use crate::engine::lua::{Fields, one_line};

const MOST_KEYS: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct Play {
    pub goal: Option<String>,
    /// Each with its name as the script spells it.
    pub keys: Vec<(Key, String)>,
    /// Each setting's key and value, as `--set` takes them. They are checked where settings are known.
    pub settings: Vec<(String, String)>,
    pub theme: Option<String>,
}

impl Play {
    pub(super) fn read(rule: &Fields) -> Result<Self> {
        let goal = rule.get("goal", phrase!("a-sentence"), |value| {
            Some(one_line(&value.as_string()?.to_string_lossy())).filter(|goal| !goal.is_empty())
        })?;
        Ok(Self {
            goal,
            keys: keys(rule)?,
            settings: settings(rule)?,
            theme: rule.plugin("theme")?,
        })
    }

    /// In a combination the keys and the settings add up, and the first theme holds.
    pub(super) fn and(mut self, other: &Self) -> Self {
        self.keys.extend_from_slice(&other.keys);
        self.settings.extend_from_slice(&other.settings);
        let (goal, theme) = (self.goal.or(other.goal.clone()), self.theme.or(other.theme.clone()));
        Self { goal, theme, ..self }
    }

    /// Gives the script's name for a key that it has asked for.
    pub fn name_of(&self, key: Key) -> Option<&str> {
        self.keys.iter().find(|(known, _)| *known == key.lowercase()).map(|(_, name)| name.as_str())
    }

    /// Tells whether its boards keep no first click safe.
    pub(super) fn has_no_safe_start(&self) -> bool {
        let first_click = self.settings.iter().rfind(|(key, _)| key == "first_click");
        first_click.is_some_and(|(_, value)| value.eq_ignore_ascii_case("any"))
    }
}

fn keys(rule: &Fields) -> Result<Vec<(Key, String)>> {
    let Some(list) = rule.table("keys")? else { return Ok(Vec::new()) };
    let count = list.keys().len();
    if count > MOST_KEYS {
        return Err(
            rule.problem("keys", phrase!("too-many-entries", key = "keys", most = MOST_KEYS))
        );
    }
    let read = |position: String| {
        if position.parse::<usize>().is_err() {
            return Err(rule.problem("keys", phrase!("keys-not-a-list")));
        }
        let name = list.require(&position, Fields::text)?;
        let key: Key = name.parse().map_err(|problem| list.locate(Some(&position), problem))?;
        Ok((key, name))
    };
    list.keys().into_iter().map(read).collect()
}

fn settings(rule: &Fields) -> Result<Vec<(String, String)>> {
    let Some(table) = rule.table("settings")? else { return Ok(Vec::new()) };
    let text = |value: &Value| match value {
        Value::Boolean(_) | Value::Integer(_) | Value::Number(_) | Value::String(_) => {
            value.to_string().ok().map(|text| one_line(&text))
        }
        _ => None,
    };
    let read = |key: String| {
        let value = table.require(&key, |table, key| table.get(key, phrase!("a-setting"), text))?;
        Ok((key, value))
    };
    table.keys().into_iter().map(read).collect()
}
