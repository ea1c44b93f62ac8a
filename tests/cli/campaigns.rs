//! Campaigns and the daily puzzle on the command line.

use serde_json::json;

use crate::user::{User, complaint, objects};

/// The line that `check` has for each level, without its number.
fn checked_levels(campaign: &str) -> Vec<String> {
    let report = User::new().succeeds(&["check", campaign]);
    assert!(!report.contains("warning"), "{report}");
    let lines = report.lines().filter_map(|line| line.trim().split_once(". "));
    lines.filter(|(number, _)| number.parse::<u32>().is_ok()).map(|(_, rest)| rest.into()).collect()
}

#[test]
fn each_of_the_first_steps_is_as_deep_as_its_idea() {
    let levels = checked_levels("first-steps");
    let depths = levels.iter().map(|line| &line.split_once("depth ").unwrap().1[..1]);
    // Single numbers, pairs, the corner's three, and the counter alone and with a number.
    assert_eq!(depths.collect::<String>(), "11111111222222231212");
}

#[test]
fn lantern_night_has_thirty_fair_levels_from_easy_to_hardest() {
    let levels = checked_levels("lantern-night");
    assert_eq!(levels.len(), 30);
    assert!(levels[0].contains(", easy") && levels.iter().any(|line| line.contains(", hardest")));
}

#[test]
fn the_counting_levels_cannot_be_solved_without_the_counter() {
    for (level, flags) in [("17", "3,1 4,1 5,1 3,2 3,3"), ("18", "3,1 4,1 5,1 3,2 3,3")] {
        let moves: String = flags.split(' ').map(|cell| format!("flag {cell}\n")).collect();
        let played =
            &objects(&format!("play --campaign first-steps --level {level} --moves -"), &moves)[0];
        let rows: Vec<Vec<String>> = serde_json::from_value(played["cells"].clone()).unwrap();
        let position = rows.iter().map(|row| row.concat()).collect::<Vec<_>>().join("\n");
        assert_eq!(objects("solve -", &position)[0]["safe"], json!([]), "level {level}");
    }
}

#[test]
fn a_level_that_needs_a_guess_is_named_with_its_cells() {
    let user = User::new();
    user.write("mine.toml", "[[levels]]\nname = 'Coin'\nboard = '''\no o .\no o *\n'''\n");
    let message = user.fails(&["check", "mine.toml"]);
    let expected = "mine.toml:1: level 1 \"Coin\": needs a guess: it sticks at 2,0 2,1;";
    assert!(message.contains(expected), "{message}");
}

#[test]
fn check_looks_at_the_points_and_at_the_theme() {
    let user = User::new();
    let level = "[[levels]]\nboard = '''\nooo\noo*\noo.'''\n";
    user.write("mine.toml", format!("{level}points = [[3, 0]]"));
    assert!(
        user.fails(&["check", "mine.toml"])
            .contains("mine.toml:6: level 1 \"Level 1\": `points` has [3, 0]")
    );
    user.write("mine.toml", format!("{level}points = [[2, 0]]"));
    assert!(user.succeeds(&["check", "mine.toml"]).contains("warning: it has `points`"));
    // A path is no theme's name.
    user.write("loose.lua", "return { api = 1, name = 'Loose' }");
    user.write("mine.toml", format!("theme = 'loose.lua'\n{level}"));
    assert!(user.fails(&["check", "mine.toml"]).contains("its theme `loose.lua` is not installed"));
}

#[test]
fn a_mistake_in_a_level_lets_the_player_go_on() {
    let play =
        |moves| objects("play --campaign first-steps --level one --moves -", moves).remove(0);
    let hit = play("open 2,1");
    assert_eq!((&hit["status"], &hit["mistakes"]), (&json!("playing"), &json!(1)));
    assert_eq!(play("open 2,1\nopen 2,2")["status"], "won");
    let missing = complaint("play --campaign first-steps --level 21", "");
    assert!(missing.contains("from 1 to 20"), "{missing}");
}

#[test]
fn a_needless_guess_is_a_mistake_unless_the_level_says_otherwise() {
    // The corner is safe, but only the cells at the left can be proved so yet.
    let play = |guesses: &str| {
        let user = User::new();
        let level = format!("[[levels]]\n{guesses}\nboard = \"ooo...\\noo*o.*\\nooo...\"");
        user.write("home/scripts/campaigns/own.toml", level);
        let played = user.objects("play --campaign own --moves -", "open 5,0").remove(0);
        (played["mistakes"].clone(), played["cells"][0][5].clone())
    };
    assert_eq!(play(""), (json!(1), json!(".")));
    assert_eq!(play("guesses = 'luck'"), (json!(0), json!("1")));
}

#[test]
fn a_packed_campaign_brings_its_rule_and_its_theme_to_another_player() {
    let (author, player) = (User::new(), User::new());
    author.succeeds(&["new", "campaign", "Hive"]);
    author.succeeds(&["new", "rule", "comb", "--from", "hex"]);
    author.succeeds(&["new", "theme", "wax"]);
    let file = "home/scripts/campaigns/Hive.toml";
    let text = std::fs::read_to_string(author.path(file)).unwrap();
    author.write(file, format!("theme = 'wax'\n{}", text.replace("\"hex\"", "\"comb\"")));
    assert!(author.succeeds(&["pack", "hive", "--to", "hive.zip"]).contains("rules/comb.lua"));

    player.write("home/mods/hive.zip", std::fs::read(author.path("hive.zip")).unwrap());
    assert_eq!(crate::plugins::listed(&player, "campaign", "hive")["title"], "Hive");
    assert_eq!(player.objects("play --campaign hive --level 2", "")[0]["rule"], "comb");
    player.succeeds(&["check", "hive"]);
}

#[test]
fn the_daily_puzzle_follows_from_its_date_alone() {
    let (line, other) = ("play --daily 2026-12-28", User::new());
    let monday = objects(line, "").remove(0);
    let own_rule = format!("home/scripts/rules/{}.lua", monday["rule"].as_str().unwrap());
    other.write(&own_rule, "return { api = 1, name = 'Mine' }");
    assert_eq!(other.objects(&format!("{line} --seed 5 --set safe_corners=true"), "")[0], monday);
    assert_ne!(objects("play --daily 2026-12-29", "")[0]["rule"], monday["rule"]);
}

#[test]
fn the_grand_tour_has_an_easier_a_medium_and_a_hard_level_for_each_of_its_rules() {
    let levels = checked_levels("grand-tour");
    let rule =
        |line: &String| line.rsplit_once('(').unwrap().1.split(',').next().unwrap().to_owned();
    for three in levels.chunks(3) {
        assert!(three.iter().all(|line| rule(line) == rule(&three[0])), "{three:?}");
        assert!(!three[0].contains(", hard"), "{three:?}");
        assert!(three[1].contains(", medium") && three[2].contains(", hard"), "{three:?}");
    }
    assert!(levels.len() >= 3 * 30);
}

#[test]
fn a_campaign_has_room_for_a_thousand_levels_of_the_editors_largest_size() {
    let rows = format!("o *{}\n", " .".repeat(48)).repeat(50);
    let user = User::new();
    let level = format!("[[levels]]\nboard = '''\n{rows}'''\n");
    user.write("home/scripts/campaigns/long.toml", level.repeat(1000));
    assert_eq!(user.objects("play --campaign long --level 1000", "")[0]["mines_left"], 50);
}

#[test]
fn a_new_campaign_avoids_the_names_of_windows_devices() {
    for (name, file) in [("Nul", "Nul_.toml"), ("com1", "com1_.toml"), ("cone", "cone.toml")] {
        assert!(User::new().succeeds(&["new", "campaign", name]).trim().ends_with(file));
    }
}
