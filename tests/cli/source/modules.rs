//! The modules of the crate without its tests, and what each of them names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The segments of a path, such as `["solver", "odds"]`.
type Segments = Vec<String>;

/// What one file names.
#[derive(Default)]
pub struct Names {
    /// Every name that stands alone or in a path.
    pub words: BTreeSet<String>,
    pub paths: Vec<Segments>,
    /// The path behind each name that a `use` brings in.
    imports: BTreeMap<String, Segments>,
    test_modules: Vec<String>,
}

impl Names {
    fn read(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                _ if let Some((name, after)) = test_module(rest) => {
                    self.test_modules.push(name);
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
                (TokenTree::Ident(word), _) => {
                    self.words.insert(word.to_string());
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
                let branches: Vec<TokenTree> = list.stream().into_iter().collect();
                for branch in branches.split(|token| is_sign(token, ',')) {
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
        self.words.extend(path.iter().cloned());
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

/// The name of the `#[cfg(test)]` module that `tokens` begin with, and the tokens after it.
fn test_module(tokens: &[TokenTree]) -> Option<(String, &[TokenTree])> {
    let [hash, attribute, rest @ ..] = tokens else { return None };
    if !is_sign(hash, '#') || attribute.to_string().replace(' ', "") != "[cfg(test)]" {
        return None;
    }
    let is_visibility =
        |token: &&TokenTree| matches!(token, TokenTree::Group(_)) || token.to_string() == "pub";
    match &rest[rest.iter().take_while(is_visibility).count()..] {
        [word, name, _, after @ ..] if word.to_string() == "mod" => Some((name.to_string(), after)),
        _ => None,
    }
}

pub struct Modules(pub BTreeMap<Segments, Names>);

impl Modules {
    pub fn of_the_crate() -> Self {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let read = |path: &Path| {
            let name = path.strip_prefix(&source).unwrap().to_string_lossy().into_owned();
            (name, fs::read_to_string(path).unwrap())
        };
        let files: Vec<_> = super::rust_files(&source).iter().map(|path| read(path)).collect();
        Self::new(files.iter().map(|(name, text)| (name.as_str(), text.as_str())))
    }

    /// From each file's name below `src`, and its text.
    pub fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let read = |(file, text): (&str, &str)| {
            let steps = file.trim_end_matches(".rs").split(['/', '\\']);
            let module = steps.filter(|step| !["mod", "lib"].contains(step)).map(String::from);
            let mut names = Names::default();
            names.read(text.parse().expect(file));
            (module.collect(), names)
        };
        let mut modules: BTreeMap<Segments, Names> = files.into_iter().map(read).collect();
        let mut test_modules = Vec::new();
        for (parent, names) in &modules {
            for name in &names.test_modules {
                test_modules.push([parent.clone(), vec![name.clone()]].concat());
            }
        }
        modules.retain(|module, _| {
            !module.iter().any(|step| step == "tests" || step == "testing")
                && !test_modules.iter().any(|tests| module.starts_with(tests))
        });
        Self(modules)
    }

    fn child(&self, module: &[String], name: &str) -> Option<Segments> {
        Some([module, &[name.to_owned()]].concat()).filter(|child| self.0.contains_key(child))
    }

    /// The module that defines what `path` names in the module `at`. A path into another crate
    /// leads nowhere, and so gives the module that it is written in.
    pub fn home(&self, at: &[String], path: &[String]) -> Segments {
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
}
