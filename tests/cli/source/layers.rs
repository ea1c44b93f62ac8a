//! Which folder may import which, and what only some of them may name.

use super::modules::{Modules, Names};

/// Each folder, with the others that it may import.
const FOLDERS: [(&str, &[&str]); 7] = [
    ("base", &[]),
    ("engine", &["base"]),
    ("logic", &["base"]),
    ("plugins", &["base", "engine", "logic"]),
    ("store", &["base", "engine", "logic", "plugins"]),
    ("app", &["base", "engine", "logic", "plugins", "store"]),
    ("cli", &["base", "engine", "logic", "plugins", "store", "app"]),
];

/// In these folders a module may import only those before it.
const ORDERS: [(&str, &[&str]); 2] = [
    ("logic", &["budget", "interner", "grid", "rules", "position", "solver", "dealer", "game"]),
    ("plugins", &["skin", "script", "campaign", "language", "library"]),
];

const THREADS_AND_CLOCKS: &[&str] =
    &["std::thread", "sleep", "Instant", "SystemTime", "UNIX_EPOCH", "Local::now", "Utc::now"];

/// Words and paths, each with the only modules that may name them.
const RESERVED: [(&[&str], &[&str]); 4] = [
    (THREADS_AND_CLOCKS, &["engine", "cli"]),
    (&["std::fs", "std::env"], &["base", "engine", "plugins", "store", "app::services", "cli"]),
    (&["mlua"], &["engine::lua", "plugins::script"]),
    (&["minifb"], &["engine::platform"]),
];

/// The types that only `app::screens` may name. Elsewhere the same words are variants of enums.
const SCREENS: [&str; 2] = ["Replay", "Editor"];

fn is_within(module: &[String], ancestor: &str) -> bool {
    let steps: Vec<String> = ancestor.split("::").map(String::from).collect();
    module.starts_with(&steps)
}

fn mentions(names: &Names, wanted: &str) -> bool {
    match wanted.split_once("::") {
        Some((first, second)) => {
            names.paths.iter().any(|path| path.windows(2).any(|pair| pair == [first, second]))
        }
        None => names.words.contains(wanted),
    }
}

/// The place of a module in the order of its folder, if that has one.
fn rank(module: &[String]) -> Option<usize> {
    let [folder, part, ..] = module else { return None };
    let (_, order) = ORDERS.iter().find(|(name, _)| name == folder)?;
    let place = order.iter().position(|name| name == part);
    Some(place.unwrap_or_else(|| panic!("{folder}::{part} has no place in the order")))
}

fn may_import(user: &[String], used: &[String]) -> bool {
    let Some(used_folder) = used.first() else { return false };
    if user[0] == *used_folder {
        return rank(user).zip(rank(used)).is_none_or(|(user, used)| used <= user);
    }
    let folder = FOLDERS.iter().find(|(name, _)| *name == user[0]);
    folder.is_some_and(|(_, allowed)| allowed.contains(&used_folder.as_str()))
}

/// Every breach of the rules above, as a sentence.
fn breaches(modules: &Modules) -> Vec<String> {
    let mut breaches = Vec::new();
    for (module, names) in &modules.0 {
        let Some(folder) = module.first().filter(|folder| *folder != "main") else { continue };
        let name = module.join("::");
        if FOLDERS.iter().all(|(known, _)| known != folder) {
            breaches.push(format!("{name} is in none of the folders"));
        }
        for path in &names.paths {
            let home = modules.home(module, path);
            let is_screen = is_within(&home, "app::screens")
                && path.iter().any(|step| SCREENS.contains(&step.as_str()));
            if !may_import(module, &home) || is_screen && !is_within(module, "app::screens") {
                breaches.push(format!("{name} imports {}", path.join("::")));
            }
        }
        for (words, owners) in RESERVED {
            if !owners.iter().any(|owner| is_within(module, owner)) {
                let named = words.iter().filter(|word| mentions(names, word));
                breaches.extend(named.map(|word| format!("{name} names {word}")));
            }
        }
    }
    breaches
}

#[test]
fn each_folder_imports_and_names_only_what_it_may() {
    let modules = Modules::of_the_crate();
    assert!(modules.0.len() > 300, "only {} modules were found", modules.0.len());
    let breaches = breaches(&modules);
    assert!(breaches.is_empty(), "{}", breaches.join("\n"));
}

/// The breaches of a small crate with one more file.
fn breaches_with(file: &str, text: &str) -> Vec<String> {
    let files = [
        ("lib.rs", ""),
        ("engine/mod.rs", ""),
        ("logic/mod.rs", ""),
        ("logic/game/mod.rs", "#[cfg(test)] pub mod samples;"),
        ("plugins/mod.rs", ""),
        ("plugins/library/mod.rs", ""),
        ("app/mod.rs", ""),
        ("app/screens/mod.rs", "pub use replay::Replay;"),
        ("app/screens/replay/mod.rs", "pub struct Replay;"),
        (file, text),
    ];
    breaches(&Modules::new(files))
}

#[test]
fn each_kind_of_breach_is_found() {
    for (module, text, breach) in [
        ("engine::font", "use crate::logic::game::Game;", "imports crate::logic::game::Game"),
        ("logic::grid", "use crate::{engine::Rect};", "imports crate::engine::Rect"),
        ("logic::solver", "use super::game::Game;", "imports super::game::Game"),
        ("plugins::skin", "use super::library::Mod;", "imports super::library::Mod"),
        ("app::shell", "use super::screens::Replay;", "imports super::screens::Replay"),
        ("app::shell", "use std::{fmt, fs};", "names std::fs"),
        ("app::services", "fn f() { std::thread::spawn(f); }", "names std::thread"),
        ("store::contest", "struct Latest(Instant);", "names Instant"),
        ("store::times", "#[cfg(test)] mod tests {} fn f() { Local::now(); }", "names Local::now"),
        ("extras", "", "is in none of the folders"),
    ] {
        let file = module.replace("::", "/") + ".rs";
        assert_eq!(breaches_with(&file, text), [format!("{module} {breach}")]);
    }
}

#[test]
fn tests_comments_and_variants_are_no_breach() {
    let clock = "use std::time::Instant;";
    for (file, text) in [
        ("logic/game/tests.rs", clock),
        ("logic/game/tests/moves.rs", clock),
        ("logic/game/testing.rs", clock),
        ("logic/game/samples.rs", clock),
        ("logic/grid.rs", "#[cfg(test)] mod checks { use std::time::Instant; }"),
        ("logic/grid.rs", "/// It has no `Instant`.\nconst WORD: &str = \"sleep\";"),
        ("app/shell.rs", "enum Offer { Replay } const FIRST: Offer = Offer::Replay;"),
    ] {
        assert_eq!(breaches_with(file, text), [""; 0], "{file}");
    }
}
