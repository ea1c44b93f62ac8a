//! The manual, the starter and the editor stubs say what the loader does.

use std::collections::BTreeSet;

use super::super::definition::HOOKS;
use super::super::game::GAME_MEMBERS;
use super::super::objects::{BoardObject, GroupObject};
use super::super::{clues, keys, laws, mine_kinds};
use super::*;
use crate::plugins::script::RuleLevel;
use crate::plugins::script::testing::all_shipped;

const MANUAL: &str = concat!(
    include_str!("../../../../../docs/rules.md"),
    include_str!("../../../../../docs/rule-reference.md")
);
const STARTER: &str = include_str!("../../../../../scripts/starters/rule.lua");
const STUBS: &str = include_str!("../../../../../scripts/stubs/rule.lua");

fn classes() -> [(&'static str, Vec<&'static str>); 9] {
    [
        ("Rule", keys::all().to_vec()),
        ("Kind", clues::KEYS.to_vec()),
        ("MineKind", mine_kinds::KEYS.to_vec()),
        ("Law", laws::KEYS.to_vec()),
        ("Level", RuleLevel::KEYS.to_vec()),
        ("Hooks", HOOKS.to_vec()),
        ("Group", GroupObject::MEMBERS.to_vec()),
        ("Board", BoardObject::MEMBERS.to_vec()),
        ("Game", GAME_MEMBERS.to_vec()),
    ]
}

fn assert_works(text: &str) {
    let rule = from_text(text).unwrap_or_else(|problem| panic!("{problem}\n{text}"));
    let RuleLevel { size, mines, .. } = rule.levels(DealKind::NoGuess)[0];
    rule.compile(size, mines).unwrap();
}

#[test]
fn the_stubs_have_the_loaders_keys() {
    for (class, keys) in classes() {
        let (_, stub) = STUBS.split_once(&format!("---@class pennant.{class}\n")).expect(class);
        let fields = stub.lines().map_while(|line| line.strip_prefix("---@field "));
        let names: BTreeSet<&str> =
            fields.filter_map(|field| field.split([' ', '?']).next()).collect();
        assert_eq!(names, keys.into_iter().collect(), "{class}");
    }
}

#[test]
fn each_stubbed_function_exists() {
    let functions =
        STUBS.lines().filter_map(|line| line.strip_prefix("function ")?.split('(').next());
    let functions: Vec<&str> = functions.collect();
    assert_eq!(functions.len(), 10);
    assert_works(&format!("local _ = {{ {} }} {}", functions.join(", "), script("")));
}

#[test]
fn the_manual_names_every_key_and_every_shipped_rule() {
    let quoted = MANUAL.split('`').skip(1).step_by(2);
    let words: BTreeSet<&str> = quoted
        .flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)))
        .collect();
    let rules = all_shipped();
    let keys = classes().into_iter().flat_map(|(_, keys)| keys);
    for word in keys.chain(rules.iter().map(|rule| &*rule.id)) {
        assert!(words.contains(word), "{word}");
    }
}

/// An example is a whole script, or some keys of one.
#[test]
fn every_example_in_the_manual_works() {
    let examples: Vec<&str> =
        MANUAL.split("```lua\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        assert_works(&if example.contains("api = 1") {
            example.to_owned()
        } else {
            script(example)
        });
    }
}

#[test]
fn the_starter_works_with_its_suggestions_too() {
    assert_works(STARTER);
    let uncommented = STARTER.replace("--[=[", "").replace("--]=]", "");
    assert_ne!(
        from_text(&uncommented).unwrap().levels(DealKind::NoGuess),
        from_text(STARTER).unwrap().levels(DealKind::NoGuess)
    );
    assert_works(&uncommented);
}
