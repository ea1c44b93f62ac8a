//! MineClone's tool types, in their own spelling, as changes of settings.

use super::output;
use crate::base::problem::{Problem, Result, excerpt};
use crate::store::{Change, Setting};

/// Each tool type that takes a number, with its setting.
const NUMBERS: [(&str, Setting); 4] = [
    ("FIELDWIDTH", Setting::CellWidth),
    ("FIELDHEIGHT", Setting::CellHeight),
    ("PERCENTAGE", Setting::Density),
    ("NUMBER", Setting::Mines),
];
/// Each switch, with its setting and that setting's values for ON and OFF.
const SWITCHES: [(&str, Setting, [&str; 2]); 6] = [
    ("AUTOMARK", Setting::Automark, ["true", "false"]),
    ("FLASHING", Setting::Flashing, ["true", "false"]),
    ("SAVECLICK", Setting::FirstClick, ["safe", "any"]),
    ("REQUEST", Setting::ConfirmRestart, ["true", "false"]),
    ("CHECKLAST", Setting::WinNeedsFlags, ["false", "true"]),
    ("INDICATOR", Setting::SweepIndicator, ["true", "false"]),
];
const AMIGA_ONLY: [&str; 4] = ["PRIORITY", "PUBLICSCREEN", "RELEASE", "ALLOCEXACT"];
const COLOR: &str = "COLOR_";

#[derive(Clone)]
pub struct ToolType {
    name: String,
    value: String,
}

impl ToolType {
    pub fn parse(argument: &str) -> Result<Self> {
        let (typed, value) = argument.split_once('=').unwrap_or((argument, ""));
        let name = typed.to_uppercase();
        let is_known = NUMBERS.iter().any(|number| number.0 == name)
            || SWITCHES.iter().any(|switch| switch.0 == name)
            || AMIGA_ONLY.contains(&name.as_str());
        if !is_known && !name.starts_with(COLOR) {
            return Err(not_a_tool_type(argument));
        }
        Ok(Self { name, value: value.trim_matches('"').trim().to_owned() })
    }

    pub fn changes(tool_types: &[ToolType]) -> Result<Vec<Change>> {
        let has = |name: &str| tool_types.iter().any(|tool_type| tool_type.name == name);
        if has("PERCENTAGE") && has("NUMBER") {
            return Err(problem!("mines-set-twice"));
        }
        tool_types.iter().filter_map(|tool_type| tool_type.change().transpose()).collect()
    }

    fn change(&self) -> Result<Option<Change>> {
        let Self { name, value } = self;
        let refused = |remedy| {
            problem!("tool-type-value", name = excerpt(name), value = excerpt(value)).remedy(remedy)
        };
        if let Some((_, setting)) = NUMBERS.iter().find(|number| number.0 == name) {
            return setting.parse(value).map(Some);
        }
        if let Some((_, setting, [on, off])) = SWITCHES.iter().find(|switch| switch.0 == name) {
            return match value.to_uppercase().as_str() {
                "ON" => setting.parse(on).map(Some),
                "OFF" => setting.parse(off).map(Some),
                _ => Err(refused(phrase!("on-or-off"))),
            };
        }
        if name.starts_with(COLOR) {
            let levels: Vec<_> = value.split_whitespace().map(str::parse::<u8>).collect();
            let [Ok(red), Ok(green), Ok(blue)] = levels[..] else {
                return Err(refused(phrase!("give-levels")));
            };
            return Change::parse(name, &format!("#{red:02x}{green:02x}{blue:02x}")).map(Some);
        }
        output::warn(report!("amiga-only", name));
        Ok(None)
    }
}

/// Most words that end up here were meant as commands.
fn not_a_tool_type(word: &str) -> Problem {
    let line = <super::CommandLine as clap::CommandFactory>::command();
    match line.find_subcommand(word) {
        Some(_) => problem!("command-first"),
        None => problem!("unknown-tool-type")
            .suggest(word, line.get_subcommands().map(clap::Command::get_name)),
    }
}
