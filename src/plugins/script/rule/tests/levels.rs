use super::super::keys;
use super::*;
use crate::plugins::script::RuleLevel;
use crate::plugins::script::testing::{all_shipped, prepare, shipped};

fn boards(rule: &Rule, kind: DealKind) -> Vec<String> {
    let board = |RuleLevel { name, size, mines }: &RuleLevel| format!("{name} {size}/{mines}");
    rule.levels(kind).iter().map(board).collect()
}

fn assert_first_level_deals(rule: &Rule, kind: DealKind) {
    let RuleLevel { size, mines, .. } = rule.levels(kind)[0];
    let (book, live) = prepare(rule, size, mines);
    assert!(deal(&book, &live, 1).is_ok(), "{}", rule.id);
}

#[test]
fn a_rule_that_names_no_puzzle_levels_gets_small_dense_ones_that_suit_it() {
    let usual = ["beginner 6x6/14", "intermediate 8x8/26", "expert 10x10/40"];
    assert_eq!(boards(&rule(""), DealKind::Puzzle), usual);
    let odd = rule("fits = function(_, _, mines) return mines % 2 == 1 end");
    assert_eq!(boards(&odd, DealKind::Puzzle)[0], "beginner 6x6/15");
    let half = rule("mask = function(x, _, width) return 2 * x < width end");
    assert_eq!(boards(&half, DealKind::Puzzle)[0], "beginner 10x10/20");
    let law = "says = 'apart', every = rows(), holds = function(row) return row.mines < 3 end";
    assert_first_level_deals(&rule(&format!("laws = {{ {{ {law} }} }}")), DealKind::Puzzle);
    let named = rule("puzzle_levels = { { 'tiny', 4, 4, 5 } }");
    assert_eq!(boards(&named, DealKind::Puzzle), ["tiny 4x4/5"]);
}

#[test]
fn a_combination_keeps_the_first_rules_levels_only_where_all_laws_allow() {
    assert_eq!(boards(&shipped("knight+triplet"), DealKind::NoGuess)[0], "beginner 9x9/10");
    let rule = shipped("liar+quad");
    assert_eq!(boards(&rule, DealKind::NoGuess)[0], "beginner 5x5/9");
    assert_first_level_deals(&rule, DealKind::NoGuess);
}

#[test]
#[ignore = "slow: it deals every pair of shipped rules"]
fn each_pair_of_rules_deals_its_first_level_or_is_refused_before_the_click() {
    let (rules, mut dealt, mut pairs) = (all_shipped(), 0, 0);
    for (one, other) in rules.iter().flat_map(|one| rules.iter().map(move |other| (one, other))) {
        if *one.id >= *other.id || one.claims.conflict(&other.claims).is_some() {
            continue;
        }
        let rule = shipped(&format!("{}+{}", one.id, other.id));
        pairs += 1;
        let RuleLevel { size, mines, .. } = rule.levels(DealKind::NoGuess)[0];
        let Ok(book) = rule.compile(size, mines) else { continue };
        let live = rule.live(&book).unwrap();
        if crate::logic::dealer::check_laws(&book, &live, Progress::unwatched()).is_ok() {
            assert!(deal(&book, &live, 1).is_ok(), "{}", rule.id);
            dealt += 1;
        }
    }
    assert!(10 * dealt > 9 * pairs, "{dealt} of {pairs}");
}

#[test]
fn a_conflict_is_foretold_exactly_where_loading_would_fail() {
    let rules = all_shipped();
    let words = include_str!("../../../../../scripts/languages/en.ftl");
    for (place, one) in rules.iter().enumerate() {
        for other in &rules[..place] {
            let conflict = one.claims.conflict(&other.claims);
            let loaded = Rule::load(&[one.sources.clone(), other.sources.clone()].concat());
            assert_eq!(conflict.is_some(), loaded.is_err(), "{}+{}", one.id, other.id);
        }
    }
    for key in keys::with(keys::SOLE) {
        assert!(words.contains(&format!("\nconflict-{key} = ")), "{key}");
    }
}

#[test]
fn classics_sentence_is_left_out_where_it_is_no_longer_true() {
    assert_eq!(shipped("classic+knight").about, shipped("knight").about);
    assert!(shipped("classic+lives").about.starts_with(&shipped("classic").about));
}
