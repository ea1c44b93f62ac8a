//! `pennant list`: every plugin, where it comes from, and the folders searched.

use serde_json::json;

use super::output;
use crate::base::problem::{Problem, Result, printable};
use crate::engine::files::Entry;
use crate::plugins::library::{Library, Listing, PluginKind};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a JSON object for each plugin and folder
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let library = Library::locate();
    let catalog = crate::app::Services::new(library.clone()).catalog();
    let mut lines = Vec::new();
    if arguments.json {
        lines.extend(catalog.listings.iter().map(as_json));
        lines.extend(catalog.broken_mods.iter().map(broken_mod_as_json));
        lines.extend(library.folders().map(|(origin, path)| {
            json!({ "kind": "folder", "name": origin.name(), "origin": origin.name(), "path": path.to_string_lossy() }).to_string()
        }));
    } else {
        for kind in PluginKind::ALL {
            lines.push(format!("{}:", kind.shelf()));
            lines.extend(catalog.of(kind).flat_map(as_text).map(|line| printable(line.trim_end())));
            lines.push(String::new());
        }
        lines.extend(
            catalog.broken_mods.iter().map(|problem| report!("broken-mod", problem) + "\n"),
        );
        lines.push(report!("folders"));
        lines.extend(library.folders().map(|(origin, path)| {
            printable(&format!("  {:<9} {}", origin.name(), path.display()))
        }));
    }
    output::print(lines.join("\n"))
}

fn as_text(listing: &Listing) -> impl Iterator<Item = String> {
    let broken = listing.problem.as_ref().map(|problem| report!("broken", problem));
    let summary = broken.as_ref().unwrap_or(&listing.about.help);
    let heading = format!("  {:<14} {:<9} {summary}", listing.id, listing.origin.name());
    let notices =
        listing.notices.iter().map(|warning| format!("    {}", report!("warning", warning)));
    [heading].into_iter().chain(notices)
}

fn broken_mod_as_json(problem: &Problem) -> String {
    let name = Entry::at(problem.file.as_deref().unwrap_or_default()).id();
    let error = problem.to_string();
    json!({ "kind": "mod", "name": name, "origin": "mod", "path": problem.file, "error": error })
        .to_string()
}

fn as_json(listing: &Listing) -> String {
    let kind = match listing.kind {
        PluginKind::Set => "graphics".to_owned(),
        PluginKind::Pack => "sounds".to_owned(),
        other => other.noun().to_string(),
    };
    let mut object = json!({
        "kind": kind,
        "name": listing.id,
        "title": listing.about.name,
        "help": listing.about.help,
        "author": listing.about.author,
        "license": listing.about.license,
        "origin": listing.origin.name(),
        "path": listing.path.to_string_lossy(),
        "error": listing.problem.as_ref().map(ToString::to_string),
        "warnings": listing.notices.iter().map(ToString::to_string).collect::<Vec<_>>(),
    });
    if listing.kind == PluginKind::Set {
        object["tiles"] = json!(listing.tiles);
    }
    object.to_string()
}
