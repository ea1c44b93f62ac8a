//! The keys `background`, `frame` and `font`. Each is a picture's name, or a table that has the
//! name as `picture` and says more.

use mlua::Value;

use crate::base::problem::Result;
use crate::engine::lua::{Fields, whole};
use crate::plugins::skin::{BackgroundChoice, Fit, FontChoice, FrameChoice, SceneryChoices};

const LONGEST: i64 = 256;

pub(super) fn read(theme: &Fields) -> Result<SceneryChoices> {
    let mut choices = SceneryChoices::default();
    if let Some((picture, more)) = named(theme, "background", &["picture", "fit", "margin"])? {
        let fit = more.choice("fit", &Fit::NAMES)?.unwrap_or(Fit::Tile);
        let margin = length(&more, "margin")?.unwrap_or(16);
        choices.background = Some(BackgroundChoice { picture, fit, margin });
    }
    if let Some((picture, more)) = named(theme, "frame", &["picture", "border"])? {
        choices.frame = Some(FrameChoice { picture, border: length(&more, "border")? });
    }
    if let Some((picture, more)) = named(theme, "font", &["picture", "size", "characters"])? {
        let size = more.get("size", phrase!("a-size"), pair)?;
        // Read as it stands, since a space at its start is a character too.
        let text = |value: &Value| Some(value.as_string()?.to_string_lossy());
        let characters = more.get("characters", phrase!("a-string"), text)?;
        choices.font = Some(FontChoice { picture, size, characters });
    }
    Ok(choices)
}

/// The picture's name, and the table with the other keys. For a bare name that is the theme's own
/// table, which cannot have them.
fn named(theme: &Fields, key: &str, keys: &[&str]) -> Result<Option<(String, Fields)>> {
    let table = if theme.value(key).is_table() { theme.table(key)? } else { None };
    let Some(table) = table else { return Ok(theme.text(key)?.map(|name| (name, theme.clone()))) };
    table.allow(keys)?;
    Ok(Some((table.require("picture", Fields::text)?, table)))
}

fn length(table: &Fields, key: &str) -> Result<Option<i32>> {
    table.get(key, phrase!("a-whole-up-to", most = LONGEST), pixels)
}

fn pixels(value: &Value) -> Option<i32> {
    whole(value).filter(|number| (0..=LONGEST).contains(number)).map(|number| number as i32)
}

fn pair(value: &Value) -> Option<(i32, i32)> {
    let side = |place: i32| pixels(&value.as_table()?.raw_get(place).ok()?);
    side(1).zip(side(2))
}
