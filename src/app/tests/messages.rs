//! `en.ftl` has each message that the source names and no other, and each translation has the same.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::app::screens::usual_keys;
use crate::base::english;
use crate::logic::dealer::Difficulty;
use crate::logic::game::Metric;
use crate::plugins::skin::SoundPack;
use crate::store::{Page, Setting};

const GERMAN: &str = include_str!("../../../scripts/languages/de.ftl");

/// Keys that `format!` builds of names with no list to ask. The rest of such a key must be a string
/// or a name in the source.
const FAMILIES: &[(&str, &str)] = &[
    ("home-", ""),
    ("home-", "-note"),
    ("conflict-", ""),
    ("control-", ""),
    ("deal-", ""),
    ("grade-", ""),
    ("key-", ""),
    ("menu-", ""),
    ("page-", ""),
    ("review-", ""),
    ("table-guesses-", ""),
    ("tool-", ""),
    ("topic-", ""),
    ("level-", ""),
    ("", "-axes"),
    ("", "-to-come"),
    ("metric-", "-in-words"),
    ("", "-in-part"),
];

type Names = BTreeSet<String>;

/// The text of each message, and of each attribute as `key.attribute`.
fn entries(file: &str) -> BTreeMap<String, String> {
    let mut entries = BTreeMap::<String, String>::new();
    let (mut message, mut entry) = ("", String::new());
    for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        let name = line.split_once(" =").map_or("", |(name, _)| name.trim_start());
        if !line.starts_with([' ', '}']) {
            (message, entry) = (name, name.to_owned());
            assert!(!entries.contains_key(name), "{name} is there twice");
        } else if name.starts_with('.') {
            entry = format!("{message}{name}");
        }
        entries.entry(entry.clone()).or_default().push_str(line);
    }
    entries
}

/// The word after each `sign`.
fn words_after(text: &str, sign: char) -> impl Iterator<Item = &str> {
    let ends = |c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c);
    text.split(sign).skip(1).filter_map(move |rest| rest.trim_start().split(ends).next())
}

/// Those of the messages that it names count too.
fn variables(entries: &BTreeMap<String, String>, key: &str) -> Names {
    let Some(text) = entries.get(key) else { return Names::new() };
    let inner = words_after(text, '{').flat_map(|other| variables(entries, other));
    words_after(text, '$').map(str::to_owned).chain(inner).collect()
}

pub(super) fn texts_in(path: &Path, endings: &[&str]) -> Vec<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let stem = path.file_stem().unwrap().to_string_lossy();
    if stem.ends_with("tests") || stem == "testing" {
        return Vec::new();
    }
    match fs::read_dir(&path) {
        Ok(files) => files.flat_map(|file| texts_in(&file.unwrap().path(), endings)).collect(),
        Err(_) if endings.iter().any(|ending| path.extension() == Some(ending.as_ref())) => {
            vec![fs::read_to_string(path).unwrap()]
        }
        Err(_) => Vec::new(),
    }
}

/// What the source holds outside its tests.
#[derive(Default)]
struct Source {
    strings: Names,
    /// In lower case.
    identifiers: Names,
    /// The key and the arguments of each `phrase!`, `problem!` and `report!`.
    phrases: Vec<(String, Names)>,
    /// The keys that are given to `Words` or to `Phrase::holds` directly.
    asked_for: Names,
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

impl Source {
    fn read() -> Self {
        let mut source = Self::default();
        for text in texts_in(Path::new("src"), &["rs"]) {
            source.scan(text.parse().unwrap());
        }
        for script in texts_in(Path::new("web/src"), &["ts"]) {
            let words = words_after(&script, '"').filter(|word| word.starts_with("browser-"));
            source.strings.extend(words.map(str::to_owned));
        }
        source
    }

    fn scan(&mut self, tokens: TokenStream) {
        let mut before = Vec::new();
        for token in tokens {
            let TokenTree::Group(group) = &token else {
                self.strings.extend(string(&token));
                if let TokenTree::Ident(name) = &token {
                    self.identifiers.insert(name.to_string().to_lowercase());
                }
                before.push(token.to_string());
                continue;
            };
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let first = inside.first().and_then(string);
            match before.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                [.., "mod", "tests"] => {
                    before.clear();
                    continue;
                }
                [.., name @ ("phrase" | "problem" | "report"), "!"] => {
                    let group = if name == "report" { name } else { "error" };
                    let commas = inside.windows(2).filter(|pair| pair[0].to_string() == ",");
                    let names = commas.map(|pair| pair[1].to_string()).collect();
                    self.phrases.extend(first.map(|id| (format!("{group}-{id}"), names)));
                }
                [.., "words", ".", "get" | "with" | "help"] => self.asked_for.extend(first),
                [.., "holds"] => {
                    let text = group.to_string();
                    let ids = text.split('"').skip(1).step_by(2);
                    self.asked_for.extend(ids.map(|id| format!("error-{id}")));
                }
                _ => {}
            }
            // `words().get(` is to read as `words.get(` does.
            if !inside.is_empty() {
                before.clear();
            }
            self.scan(group.stream());
        }
    }

    fn spells(&self, name: &str) -> bool {
        self.strings.contains(name) || self.identifiers.contains(name)
    }
}

fn keys_of_lists() -> Names {
    let mut keys = Names::new();
    // No dialog shows the first page.
    let shown = Page::ALL[1..].iter().flat_map(|page| page.settings());
    keys.extend(shown.map(|setting| format!("setting-{}", setting.key())));
    keys.extend(Metric::all().map(|metric| format!("metric-{}", metric.name())));
    keys.extend(Difficulty::ALL.map(|difficulty| format!("difficulty-{}", difficulty.name())));
    let sounds = SoundPack::SOUNDS.into_iter().filter(|sound| SoundPack::is_effect(sound));
    keys.extend(sounds.map(|sound| format!("hear-{sound}")));
    keys
}

fn is_action(name: &str) -> bool {
    usual_keys().iter().any(|(action, _)| *action == name)
}

/// That each action has its message is tested with the dialog of keys.
#[test]
fn no_message_is_missing() {
    let (source, english) = (Source::read(), entries(english::TEXT));
    assert!(source.phrases.len() > 400 && source.asked_for.len() > 50);
    let group = |key: &str| Some(key.split_once('-')?.0.to_owned());
    let groups: Names = english.keys().filter_map(|key| group(key)).collect();
    let ids: Names = source
        .phrases
        .iter()
        .filter_map(|(key, _)| Some(key.split_once('-')?.1.to_owned()))
        .collect();
    // A key may pass through a variable, so a string that begins as keys do is taken for one.
    let looks_like_a_key = |text: &&String| {
        text.split('-').all(|word| !word.is_empty() && word.chars().all(char::is_alphanumeric))
            && group(text).is_some_and(|group| groups.contains(&group))
            && !(is_action(text) || ids.contains(*text) || *text == "no-guess")
    };
    let listed = keys_of_lists();
    let named = source.phrases.iter().map(|(key, _)| key).chain(&source.asked_for).chain(&listed);
    let named = named.chain(source.strings.iter().filter(looks_like_a_key));
    let missing: Vec<_> = named.filter(|key| !english.contains_key(*key)).collect();
    assert!(missing.is_empty(), "en.ftl lacks {missing:?}");
}

#[test]
fn no_message_is_unused() {
    let (source, english, listed) = (Source::read(), entries(english::TEXT), keys_of_lists());
    let folders = ["scripts", "graphics", "sounds"].map(Path::new);
    let plugins = folders.map(|folder| texts_in(folder, &["lua", "toml"]).concat()).concat();
    let words = plugins.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let plugins = words.collect::<Vec<_>>().join("-").to_lowercase();
    let referred: BTreeSet<_> = english.values().flat_map(|text| words_after(text, '{')).collect();
    let is_used = |key: &str| match key.split_once('-') {
        _ if referred.contains(key) || listed.contains(key) => true,
        Some(("error" | "report", _)) => source.phrases.iter().any(|(used, _)| used == key),
        _ if source.strings.contains(key) => true,
        // `n` stands for a label.
        Some(("said", words)) => {
            format!("-{words}-").split("-n-").all(|run| plugins.contains(run.trim_matches('-')))
        }
        Some(("setting", name)) => Setting::named(name).is_ok(),
        Some(("action", name)) => is_action(name),
        Some(("level" | "named", word)) if plugins.contains(&format!("name-{word}")) => true,
        Some((name, value)) if Setting::named(name).is_ok_and(|it| it.parse(value).is_ok()) => true,
        _ => FAMILIES.iter().any(|(start, end)| {
            let name = key.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
            name.is_some_and(|name| source.spells(name))
        }),
    };
    let unused: Vec<_> = english.keys().filter(|key| !key.contains('.') && !is_used(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn each_phrase_is_given_the_variables_of_its_message() {
    let english = entries(english::TEXT);
    for (key, given) in Source::read().phrases {
        let needed = &variables(&english, &key) | &variables(&english, &format!("{key}.remedy"));
        assert_eq!(given, needed, "{key}");
    }
}

#[test]
fn each_translation_has_each_message_with_the_same_variables() {
    let messages_of = |file: &str| {
        let entries = entries(file);
        entries.keys().map(|key| (key.clone(), variables(&entries, key))).collect::<BTreeSet<_>>()
    };
    let english = messages_of(english::TEXT);
    for code in super::tidy::translations() {
        let file = texts_in(Path::new(&format!("scripts/languages/{code}.ftl")), &["ftl"]).concat();
        let differences: Vec<_> = (&english ^ &messages_of(&file)).into_iter().collect();
        assert!(differences.is_empty(), "{code}.ftl: {differences:?}");
    }
}

#[test]
fn a_cause_is_translated_with_all_that_it_holds() {
    use crate::base::phrase::Phrase;
    use crate::engine::lua::Source;
    use crate::plugins::language::Words;

    let german = Words::translated(&Source::new("de", "de.ftl", GERMAN)).unwrap();
    let law = Phrase::Said("every 2x2 block holds a mine".to_owned());
    let problem = problem!("in-level", number = 2, name = "Äh", cause = phrase!("breaks-law", law));
    assert_eq!(
        german.problem(&problem).to_string(),
        "Level 2 \"Äh\": das Spielfeld verletzt das Gesetz \"Jeder 2x2-Block enthält eine Mine.\"; \
         die Minen versetzen oder eine andere Regel wählen"
    );
    let in_text = german.problem(&problem!("is-a-folder").at_line(3));
    assert_eq!(in_text.to_string(), "Zeile 3: ist ein Ordner; eine Datei darin nennen");
    let from_lua = problem!("outside", error = "is a folder");
    assert_eq!(german.problem(&from_lua).to_string(), "is a folder");
    assert_eq!(
        Words::english().said("Every 2x2 block holds a MINE"),
        "Every 2x2 block holds a MINE"
    );
}
