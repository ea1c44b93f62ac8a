use chrono::NaiveDate;

use super::*;
use crate::logic::dealer::Difficulty;
use crate::logic::grid::{Cell, Size};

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
    problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

/// `replaces` has the campaign's text as it was opened, and a place in it.
fn new_level(name: &str, replaces: Option<(&str, usize)>) -> NewLevel {
    let mut sketch = Sketch::blank("classic".into(), Size::of(2, 2));
    sketch.paint(Brush::Mine(0), Cell(0), true);
    sketch.paint(Brush::Given, Cell(3), true);
    let replaces = replaces.map(|(text, place)| (Original::of(&parse(text), place), String::new()));
    NewLevel { name: name.into(), says: "Say \"hi\".".into(), points: Vec::new(), sketch, replaces }
}

/// A level for each word. A digit tells its board, and a letter before that is its name.
fn levels(words: &str) -> String {
    let level = |word: &str| {
        let (name, board) = word.split_at(word.len() - 1);
        let row = ".".repeat(board.parse().unwrap());
        format!("[[levels]]\nname = '{name}'\nboard = '''\no*{row}\noo{row}'''\n")
    };
    words.split(' ').map(level).collect()
}

#[test]
fn the_level_that_was_opened_is_replaced_wherever_it_has_moved_and_no_other_ever_is() {
    // The second level is opened. A place at the end means that it is added, and none that it is refused.
    for (opened, edited, expected) in [
        ("A1 A2", "A1 A2", Some(1)),
        ("A1 A2", "A2 A1", Some(0)),
        ("A1 A2", "A1", None),
        ("1 2", "3 1 2", Some(2)),
        ("1 2 3", "2 3", Some(0)),
        ("1 2 3", "1 3", Some(2)),
        ("A1 B2", "B1 A2", Some(1)),
        ("A1 B2", "A1 B3", None),
        ("A1 B2", "A1", Some(1)),
        ("A1 B2", "A1 C2 B2", Some(2)),
        ("1 1 1", "2 1 1 1", Some(2)),
        ("1 1", "1 2", Some(2)),
        ("A1 B1", "B1 A1", Some(0)),
        ("A1 B1", "B1", Some(0)),
        ("A1 B1", "A1", Some(1)),
    ] {
        let (opened, edited) = (levels(opened), levels(edited));
        let level = new_level(&parse(&opened).levels[1].name, Some((&opened, 1)));
        let saved = with_level(&source(&edited), &level);
        assert_eq!(saved.ok().map(|(_, place)| place), expected, "{opened}became\n{edited}");
    }
}

#[test]
fn a_file_that_would_take_gigabytes_to_parse_is_refused() {
    assert!(complaints(&format!("levels = [{}]", "{},".repeat(200_000))).contains("too many keys"));
}

#[test]
fn the_limit_holds_the_most_levels_with_the_longest_text() {
    let side = Sketch::LONGEST_SIDE as usize;
    // For each cell a code has at most three flags, a given's number and a pick, in letters of five bits.
    let code = 200 + side * side * (3 + 12 + 12) / 5;
    let level = 200 + 4 * (LONGEST_NAME + LONGEST_SAYING) + side * (2 * side + 1) + code;
    assert!((file::MOST_LEVELS * level) as u64 <= crate::base::text::CAMPAIGN_LIMIT);
}

#[test]
fn a_level_is_found_by_its_name_and_else_by_its_number() {
    let campaign = parse(TWO);
    assert_eq!([" corner", "1", "2"].map(|typed| campaign.find(typed).unwrap()), [0, 1, 1]);
    assert!(campaign.find("0").unwrap_err().to_string().contains("from 1 to 2"));
    assert!(campaign.find("cornr").unwrap_err().to_string().contains("did you mean `corner`"));
    let guesses: Vec<_> = campaign.levels.iter().map(|level| level.guesses).collect();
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
    let both = complaints(&TWO.replace("o o *", "o o q").replace("guesses", "gueses"));
    assert!(both.contains("two.toml:11: level 1 \"Corner\": `q` is not a cell"), "{both}");
    assert!(both.contains(":16: level 2 \"1\": `gueses` is not a key; did you mean"), "{both}");
    assert!(complaints("name = 'None'").contains("has 0 levels"));
    assert!(complaints("[[levels]]\nname = 'A'").contains("has no board"));
    assert!(complaints("[[level]]\nname = 'A'").contains("did you mean `levels`"));
}

#[test]
fn saving_a_level_keeps_every_comment() {
    let (added, _) = with_level(&source(TWO), &new_level("", None)).unwrap();
    assert!(added.text().starts_with(TWO), "{}", added.text());
    assert_eq!((&*added.levels[2].name, &*added.levels[2].says), ("Level 3", "Say \"hi\"."));

    let (replaced, _) = with_level(&source(TWO), &new_level("New", Some((TWO, 0)))).unwrap();
    let replaced = replaced.text();
    for comment in TWO.lines().filter_map(|line| line.split_once('#')) {
        assert!(replaced.contains(comment.1), "{replaced}");
    }
    let levels = parse(replaced).levels;
    assert_eq!((levels.len(), &*levels[0].name, &*levels[0].rule), (2, "New", "classic"));

    let taken = with_level(&source(TWO), &new_level("CORNER", None)).unwrap_err();
    assert!(taken.to_string().contains("already"));
    let inline = source("levels = [{ board = \"o*\\n..\" }]");
    assert_eq!(with_level(&inline, &new_level("", None)).unwrap().0.levels.len(), 2);
    assert!(with_level(&source("name = "), &new_level("", None)).is_err());
}

#[test]
fn the_daily_rule_changes_each_day_and_the_week_gets_harder() {
    let monday = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();
    let week: Vec<_> = monday.iter_days().take(7).map(Daily).collect();
    assert!(week.windows(2).all(|pair| pair[0].rule() != pair[1].rule()));
    assert!(week.is_sorted_by(|one, next| {
        (one.difficulty(), one.level()) < (next.difficulty(), next.level())
    }));
    assert_eq!(
        [week[0].difficulty(), week[6].difficulty()],
        [Difficulty::Easy, Difficulty::Hardest]
    );
}

#[test]
fn points_must_be_cells_of_the_board() {
    let with = |points: &str| format!("[[levels]]\nboard = '''\no*_\noo.'''\nPoints = {points}");
    assert_eq!(
        parse(&with("[[2, 1], [0, 0]]")).levels[0].points,
        [Point::new(2, 1), Point::new(0, 0)]
    );
    for stray in ["[3, 0]", "[1, 2]", "[-1, 0]", "[2, 0]"] {
        let said = complaints(&with(&format!("[{stray}]")));
        assert!(said.contains(&format!(":5: level 1 \"Level 1\": `points` has {stray}")), "{said}");
    }
    for odd in ["[1, 1]", "'1,1'", "[[1]]", "[[1, 1, 1]]", "[[0.5, 1]]", "[[99999999999, 0]]"] {
        assert!(complaints(&with(odd)).contains("is not a list of cells"), "{odd}");
    }
    assert!(
        complaints(&format!("clock = 'no'\n{}", with("[]"))).contains(":1: `clock` is neither")
    );
}

#[test]
fn saving_keeps_the_points_as_written_except_those_that_have_left_the_board() {
    let saved = |points: &str| {
        let text = format!("[[levels]]\npoints = {points} # Lit.\nboard = '''\no*.\noo.'''\n");
        let mut level = new_level("", Some((&text, 0)));
        level.points = parse(&text).levels[0].points.clone();
        with_level(&source(&text), &level).unwrap().0.text().to_owned()
    };
    assert!(saved("[ [1,1] ]").contains("points = [ [1,1] ] # Lit."));
    assert!(saved("[[2, 1], [0, 1]]").contains("points = [[0, 1]] # Lit."));
    assert!(!saved("[[2, 1]]").contains("points"));
}

/// Each level's chapter and name.
fn outline(campaign: &Campaign) -> String {
    let levels = campaign.levels.iter().map(|level| format!("{}{}", level.chapter, level.name));
    levels.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_level_moves_within_its_chapter_and_then_into_the_next() {
    use Rearrangement::{Delete, Earlier, Later};
    let named = |text: String, name: &str, chapter: &str| {
        let key = format!("name = '{name}'\n");
        text.replace(&key, &format!("{key}chapter = \"{chapter}\"\n"))
    };
    let sparse = named(named(levels("a1 b2 c3 d4 e5"), "b", "X"), "d", "Y");
    let full = named(named(sparse.clone(), "c", "X"), "e", "Y");
    for text in [&sparse, &full] {
        let campaign = parse(text);
        assert_eq!(outline(&campaign), "a Xb Xc Yd Ye");
        for (place, change, expected, new_place) in [
            (1, Later, "a Xc Xb Yd Ye", 2),
            (4, Earlier, "a Xb Xc Ye Yd", 3),
            (2, Later, "a Xb Yc Yd Ye", 2),
            (3, Earlier, "a Xb Xc Xd Ye", 3),
            (1, Earlier, "a b Xc Yd Ye", 1),
            (0, Later, "Xa Xb Xc Yd Ye", 0),
            (1, Delete, "a Xc Yd Ye", 1),
            (4, Delete, "a Xb Xc Yd", 3),
        ] {
            let (changed, place) = campaign.rearranged(place, change).unwrap();
            assert_eq!((&*outline(&changed), place), (expected, new_place), "{}", changed.text());
        }
    }
    let (there, _) = parse(&sparse).rearranged(1, Later).unwrap();
    assert_eq!(there.text().matches("chapter").count(), 2);
}

#[test]
fn comments_go_with_a_level_that_moves_and_outlast_one_that_is_deleted() {
    let text = TWO.replace("# About the first.", "# For all.\n\n# About the first.");
    let (moved, _) = parse(&text).rearranged(0, Rearrangement::Later).unwrap();
    assert!(moved.text().contains("# For all.\n\n[[levels]]\nname = \"1\""), "{}", moved.text());
    assert!(moved.text().contains("\n\n# About the first.\n[[levels]]\nname = \"Corner\""));
    assert_eq!(moved.rearranged(1, Rearrangement::Earlier).unwrap().0.text(), text);

    for (campaign, place) in [(parse(&text), 0), (moved, 1)] {
        let (left, _) = campaign.rearranged(place, Rearrangement::Delete).unwrap();
        assert_eq!(outline(&left), "1");
        for comment in text.lines().filter_map(|line| line.split_once('#')) {
            assert!(left.text().contains(comment.1), "{}", left.text());
        }
        assert_eq!(outline(&parse(&campaign.text_of_level(place).unwrap())), "Corner");
    }
    let inline = parse(
        "levels = [{ name = 'a', board = \"o*\\n..\" }, { name = 'b', board = \"*o\\n..\" }]",
    );
    assert_eq!(outline(&inline.rearranged(0, Rearrangement::Later).unwrap().0), "b a");
}
