//! Import circles among the files and submodules of one module.
//!
//! Every path in a file, in a `use` or elsewhere, is followed through re-exports to the module that
//! defines what it names. Where the two modules part ways in the tree, the one branch then uses the
//! other. A `mod.rs` is the trunk and no branch: its files may use the types that it defines, and
//! it may use theirs. A method that is called without naming its file is not seen.

use std::collections::{BTreeMap, BTreeSet};

use super::modules::Modules;

impl Modules {
    /// Each branch with a sibling that it uses, and one path by which it does.
    fn uses(&self) -> BTreeMap<(String, String), String> {
        let mut uses = BTreeMap::new();
        for (module, names) in &self.0 {
            for path in &names.paths {
                let home = self.home(module, path);
                if let Some(fork) = module.iter().zip(&home).position(|(a, b)| a != b) {
                    let branches = (module[..=fork].join("::"), home[..=fork].join("::"));
                    uses.entry(branches).or_insert_with(|| path.join("::"));
                }
            }
        }
        uses
    }

    /// Every use that is part of a circle, as a sentence.
    fn circles(&self) -> Vec<String> {
        let uses = self.uses();
        let reaches = |start: &String, goal: &String| {
            let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
            while let Some(branch) = waiting.pop() {
                let used = uses.keys().filter(|(user, _)| user == branch).map(|(_, used)| used);
                waiting.extend(used.filter(|&used| reached.insert(used)));
            }
            reached.contains(goal)
        };
        let circular = uses.iter().filter(|((user, used), _)| reaches(used, user));
        circular.map(|((user, used), path)| format!("{user} uses {used} by {path}")).collect()
    }
}

#[test]
fn no_module_has_an_import_circle() {
    let modules = Modules::of_the_crate();
    let uses = modules.uses().len();
    assert!(uses > 200, "only {uses} uses were found");
    let circles = modules.circles();
    assert!(circles.is_empty(), "these imports go in a circle:\n{}", circles.join("\n"));
}

/// The circles of a small module in which `pot` uses `lid`, once `lid` has this text.
fn circles_with_lid(lid: &str) -> Vec<String> {
    let files = [
        ("kitchen/mod.rs", "pub use pot::{Pot, Pot as Pan}; use stove::Flame; struct Kitchen;"),
        ("kitchen/pot.rs", "use super::lid::Lid; pub struct Pot(Lid);"),
        ("kitchen/lid.rs", lid),
        ("kitchen/stove/mod.rs", "pub use flame::Flame;"),
        ("kitchen/stove/flame.rs", "use super::super::Pot; pub struct Flame;"),
    ];
    Modules::new(files).circles()
}

#[test]
fn a_circle_is_found_however_its_path_is_written() {
    for (lid, path) in [
        ("use super::pot::Pot;", "super::pot::Pot"),
        ("use crate::kitchen::{Kitchen, pot::{self}};", "crate::kitchen::pot"),
        ("use super::Pot;", "super::Pot"),
        ("use super::Pan;", "super::Pan"),
        ("use crate::kitchen; fn fit(pot: kitchen::Pot) {}", "kitchen::Pot"),
        ("fn fit() { assert!(super::Pot::is_round()); }", "super::Pot::is_round"),
    ] {
        let there = format!("kitchen::lid uses kitchen::pot by {path}");
        let back = "kitchen::pot uses kitchen::lid by super::lid::Lid";
        assert_eq!(circles_with_lid(lid), [there.as_str(), back]);
    }
}

#[test]
fn a_longer_circle_is_found_through_a_submodule() {
    let expected = [
        "kitchen::lid uses kitchen::stove by super::Flame",
        "kitchen::pot uses kitchen::lid by super::lid::Lid",
        "kitchen::stove uses kitchen::pot by super::super::Pot",
    ];
    assert_eq!(circles_with_lid("use super::Flame;"), expected);
}

#[test]
fn comments_strings_tests_and_the_parents_own_types_make_no_circle() {
    let lid = r#"
        use super::Kitchen;
        /// Fits a [`super::Pot`].
        const FITS: &str = "super::Pot";
        #[cfg(test)]
        mod tests { use super::super::Pot; }
    "#;
    assert_eq!(circles_with_lid(lid), [""; 0]);
}

#[test]
#[should_panic(expected = "`use kitchen::*` hides")]
fn importing_a_whole_module_is_refused() {
    circles_with_lid("use super::*;");
}
