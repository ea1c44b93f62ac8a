//! Import circles among the files and submodules of one module.
//!
//! Every path in a file, in a `use` or elsewhere, is followed through re-exports to the module that
//! defines what it names. Where the two modules part ways in the tree, the one branch then uses the
//! other. A `mod.rs` is the trunk and no branch: its files may use the types that it defines, and
//! it may use theirs. A method that is called without naming its file is not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The segments of a path, such as `["solver", "odds"]`.
type Segments = Vec<String>;

/// What one file names.
#[derive(Default)]
struct Names {
    paths: Vec<Segments>,
    /// The path behind each name that a `use` brings in.
    imports: BTreeMap<String, Segments>,
}

impl Names {
    fn read(&mut self, code: TokenStream) {
        let tokens = Vec::from_iter(code);
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (TokenTree::Ident(word), [TokenTree::Ident(name), _, after @ ..])
                    if word == "mod" && name == "tests" =>
                {
                    after
                }
                (TokenTree::Ident(word), _) if word == "use" => self.path(Vec::new(), after, true),
                (TokenTree::Ident(_), _) if after_colons(after).is_some() => {
                    self.path(Vec::new(), rest, false)
                }
                (TokenTree::Group(group), _) => {
                    self.read(group.stream());
                    after
                }
                _ => after,
            };
        }
    }

    /// Reads the path, or the tree of paths, that `tokens` begin with. Gives the tokens after it.
    fn path<'a>(
        &mut self,
        mut path: Segments,
        tokens: &'a [TokenTree],
        is_import: bool,
    ) -> &'a [TokenTree] {
        let [first, after @ ..] = tokens else { return tokens };
        match first {
            TokenTree::Group(list) if list.delimiter() == Delimiter::Brace => {
                for branch in Vec::from_iter(list.stream()).split(|token| is_sign(token, ',')) {
                    self.path(path.clone(), branch, is_import);
                }
                return after;
            }
            TokenTree::Ident(word) if word == "self" && !path.is_empty() => {}
            _ => path.push(first.to_string()),
        }
        if let Some(rest) = after_colons(after) {
            return self.path(path, rest, is_import);
        }
        if is_import {
            let name = match after {
                [TokenTree::Ident(word), alias, ..] if word == "as" => alias.to_string(),
                _ => path[path.len() - 1].clone(),
            };
            self.imports.insert(name, path.clone());
        }
        self.paths.push(path);
        after
    }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (colons, rest) = tokens.split_at_checked(2)?;
    colons.iter().all(|token| is_sign(token, ':')).then_some(rest)
}

struct Modules(BTreeMap<Segments, Names>);

impl Modules {
    /// From each file's name below `src`, and its text.
    fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let read = |(file, text): (&str, &str)| {
            let steps = file.trim_end_matches(".rs").split(['/', '\\']);
            let module = steps.filter(|step| !["mod", "lib"].contains(step)).map(String::from);
            let mut names = Names::default();
            names.read(text.parse().expect(file));
            (module.collect(), names)
        };
        Self(files.into_iter().map(read).collect())
    }

    fn child(&self, module: &[String], name: &str) -> Option<Segments> {
        Some([module, &[name.to_owned()]].concat()).filter(|child| self.0.contains_key(child))
    }

    /// The module that defines what `path` names in the module `at`. A path into another crate
    /// leads nowhere, and so gives the module that it is written in.
    fn home(&self, at: &[String], path: &[String]) -> Segments {
        let [name, rest @ ..] = path else { return at.to_vec() };
        let import = self.0.get(at).and_then(|names| names.imports.get(name));
        // `use foo::foo` names a module or a crate first, and so must not be followed to itself.
        let import = import.filter(|import| import[0] != *name);
        match (name.as_str(), self.child(at, name), import) {
            ("crate", ..) => self.home(&[], rest),
            ("super", ..) => self.home(&at[..at.len() - 1], rest),
            ("self", ..) => self.home(at, rest),
            ("*", ..) => panic!("`use {}::*` hides which files are used", at.join("::")),
            (_, Some(child), _) => self.home(&child, rest),
            (_, None, Some(import)) => self.home(at, &[import, rest].concat()),
            (_, None, None) => at.to_vec(),
        }
    }

    /// Each branch with a sibling that it uses, and one path by which it does.
    fn uses(&self) -> BTreeMap<(String, String), String> {
        let mut uses = BTreeMap::new();
        for (module, names) in &self.0 {
            for path in &names.paths {
                let home = self.home(module, path);
                if let Some(fork) = module.iter().zip(&home).position(|(own, other)| own != other) {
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
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: &Path| {
        let name = path.strip_prefix(&source).unwrap().to_string_lossy().into_owned();
        (!name.contains("test")).then(|| (name, fs::read_to_string(path).unwrap()))
    };
    let files: Vec<_> = super::rust_files(&source).iter().filter_map(|path| read(path)).collect();
    let modules = Modules::new(files.iter().map(|(name, text)| (name.as_str(), text.as_str())));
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
        mod tests { use super::super::Pot; }
    "#;
    assert_eq!(circles_with_lid(lid), [""; 0]);
}

#[test]
#[should_panic(expected = "`use kitchen::*` hides")]
fn importing_a_whole_module_is_refused() {
    circles_with_lid("use super::*;");
}
