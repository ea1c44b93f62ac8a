//! What a plugin says of itself, and the `Messages` files in which RISC OS games keep such help.

use crate::base::problem::{self, Problem, Result};
use crate::base::text;
use crate::engine::files::{Entry, folded};

const HELP_LIMIT: usize = 235;

/// Every text is one printable line, and empty if the plugin does not give it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub name: String,
    pub help: String,
    /// The help was cut at its limit, which the help line should say.
    pub help_too_long: bool,
    pub author: String,
    pub license: String,
}

impl About {
    /// The author and the license, as far as they are given.
    pub fn credit(&self) -> String {
        let given = [&self.author, &self.license].into_iter().filter(|text| !text.is_empty());
        given.map(String::as_str).collect::<Vec<_>>().join(", ")
    }

    pub fn new(name: &str, help: &str) -> Self {
        let mut about = Self { name: one_line(name), ..Self::default() };
        about.set_help(help);
        about
    }

    /// Takes as much help as the limit allows. If that is not all, returns a notice.
    pub(super) fn set_help(&mut self, help: &str) -> Option<Problem> {
        let length = help.trim().chars().count();
        self.help = one_line(help);
        self.help_too_long = length > HELP_LIMIT;
        self.help_too_long.then(|| problem!("help-too-long", length, most = HELP_LIMIT))
    }

    /// Takes the help that a `Messages` file has for the first of `ids` that it knows.
    pub(super) fn read_messages(&mut self, file: &Entry, ids: &[String]) -> Result<()> {
        let text = file.text(text::MESSAGES_LIMIT)?;
        let help_for = |id: &String| {
            let wanted = format!("help_menu_graphics_{id}");
            text::lines(&text).find_map(|(number, line)| {
                let (key, help) = line.split_once(':')?;
                (folded(key.trim_end()) == wanted).then_some((number, help))
            })
        };
        let Some((line, help)) = ids.iter().find_map(help_for) else { return Ok(()) };
        let notice = self.set_help(help).map(|notice| notice.at_line(line));
        notice.map_or(Ok(()), |notice| Err(notice.in_file(file.path())))
    }
}

pub(super) fn one_line(text: &str) -> String {
    problem::one_line(text, HELP_LIMIT)
}
