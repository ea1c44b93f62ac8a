//! A small TOML file that begins with the version of its format.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk::{Unreadable, check_version};
use super::toml_problem;
use crate::base::problem::{Problem, Result};

const VERSION: u32 = 1;

pub fn parse<T: DeserializeOwned>(text: &str) -> std::result::Result<T, Unreadable> {
    #[derive(serde::Deserialize)]
    struct Heading {
        version: u32,
    }
    let damaged = |error| toml_problem(text, &error);
    check_version(toml::from_str::<Heading>(text).map_err(damaged)?.version, VERSION)?;
    Ok(toml::from_str(text).map_err(damaged)?)
}

pub fn text(content: &impl Serialize) -> Result<String> {
    Ok(format!("version = {VERSION}\n\n{}", toml::to_string(content).map_err(Problem::outside)?))
}
