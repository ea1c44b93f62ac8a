use chrono::NaiveDate;

use super::*;
use crate::dealer::Difficulty;
use crate::grid::{Cell, Size};

const TWO: &str = r#"# My notes.
name = "Two" # beside the name

# About the first.
[[levels]]
name = "Corner"
# Why this rule.
rule = "knight" # beside the rule
board = """
o o .
o o *
""" # beside the board

[[levels]]
name = "1"
guesses = "LUCK"
code = "5x3:0,2,m7476"
"#;

fn source(text: &str) -> Source {
    Source::new("two", "two.toml", text)
}

fn parse(text: &str) -> Campaign {
    Campaign::parse(&source(text)).unwrap()
}

fn complaints(text: &str) -> String {
    let problems = Campaign::parse(&source(text)).unwrap_err();
    Vec::from_iter(problems.iter().map(ToString::to_string)).join("\n")
}

fn new_level(name: &str, replaces: Option<&str>) -> NewLevel {
    let mut sketch = Sketch::blank("classic".into(), Size::of(2, 2));
    sketch.paint(Brush::Mine(0), Cell(0), true);
    sketch.paint(Brush::Given, Cell(3), true);
    let (name, says, replaces) = (name.into(), "Say \"hi\".".into(), replaces.map(Into::into));
    NewLevel { name, says, sketch, replaces }
}

#[test]
fn a_level_is_found_by_its_name_and_else_by_its_number() {
    let campaign = parse(TWO);
    assert_eq!([" corner", "1", "2"].map(|typed| campaign.find(typed).unwrap()), [0, 1, 1]);
    assert!(campaign.find("0").unwrap_err().to_string().contains("from 1 to 2"));
    assert!(campaign.find("cornr").unwrap_err().to_string().contains("did you mean `corner`"));
    let guesses = Vec::from_iter(campaign.levels.iter().map(|level| level.guesses));
    assert_eq!(guesses, [Guesses::Fair, Guesses::Luck]);
}

#[test]
fn a_levels_key_follows_from_its_rule_and_board_alone() {
    let key = |text: &str| parse(text).levels[0].key.clone();
    assert_eq!(key(TWO), key("[[Levels]]\nRule = 'Knight'\nsays = 'Hi'\nBOARD = '''oo.\nOO*'''"));
    assert_ne!(key(TWO), key(&TWO.replace("knight", "liar")));
    assert_ne!(key(TWO), key(&TWO.replace("o o .", "o o ~")));
}

#[test]
fn each_faulty_level_is_named_with_its_line() {
    let both = complaints(&TWO.replace("o o *", "o o x").replace("guesses", "gueses"));
    assert!(both.contains("two.toml:11: level 1 \"Corner\": `x` is not a cell"), "{both}");
    assert!(both.contains(":16: level 2 \"1\": `gueses` is not a key; did you mean"), "{both}");
    assert!(complaints("name = 'None'").contains("has 0 levels"));
    assert!(complaints("[[levels]]\nname = 'A'").contains("has no board"));
    assert!(complaints("[[level]]\nname = 'A'").contains("did you mean `levels`"));
}

#[test]
fn saving_a_level_keeps_every_comment() {
    let (added, name) = with_level(&source(TWO), &new_level("", None)).unwrap();
    assert!(added.starts_with(TWO), "{added}");
    assert_eq!((&*name, &*parse(&added).levels[2].says), ("Level 3", "Say \"hi\"."));

    let (replaced, _) = with_level(&source(TWO), &new_level("New", Some("corner"))).unwrap();
    for comment in TWO.lines().filter_map(|line| line.split_once('#')) {
        assert!(replaced.contains(comment.1), "{replaced}");
    }
    let levels = parse(&replaced).levels;
    assert_eq!((levels.len(), &*levels[0].name, &*levels[0].rule), (2, "New", "classic"));

    let taken = with_level(&source(TWO), &new_level("CORNER", None)).unwrap_err();
    assert!(taken.to_string().contains("already"));
    let inline = source("levels = [{ board = \"o*\\n..\" }]");
    assert_eq!(parse(&with_level(&inline, &new_level("", None)).unwrap().0).levels.len(), 2);
    assert!(with_level(&source("name = "), &new_level("", None)).is_err());
}

#[test]
fn the_daily_rule_changes_each_day_and_the_week_gets_harder() {
    let monday = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();
    let week = Vec::from_iter(monday.iter_days().take(7).map(Daily));
    assert!(week.windows(2).all(|pair| pair[0].rule() != pair[1].rule()));
    assert!(week.is_sorted_by(|one, next| {
        (one.difficulty(), one.level()) < (next.difficulty(), next.level())
    }));
    assert_eq!(
        [week[0].difficulty(), week[6].difficulty()],
        [Difficulty::Easy, Difficulty::Hardest]
    );
}
