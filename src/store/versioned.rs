//! A small TOML file that begins with the version of its format.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk::{Loaded, check_version};
use super::toml_problem;
use crate::base::problem::{Problem, Result};

const VERSION: u32 = 1;

pub fn parse<T: DeserializeOwned>(text: &str) -> Loaded<T> {
    parse_up_to(VERSION, text)
}

/// Refuses a file whose format is later than `newest`, whatever else it holds.
pub fn parse_up_to<T: DeserializeOwned>(newest: u32, text: &str) -> Loaded<T> {
    #[derive(serde::Deserialize)]
    struct VersionHeader {
        version: u32,
    }
    let damaged = |error| toml_problem(text, &error);
    check_version(toml::from_str::<VersionHeader>(text).map_err(damaged)?.version, newest)?;
    Ok(toml::from_str(text).map_err(damaged)?)
}

pub fn text(content: &impl Serialize) -> Result<String> {
    Ok(format!("version = {VERSION}\n\n{}", toml::to_string(content).map_err(Problem::outside)?))
}
