//! What each release printed and stored still holds. See `tests/fixtures/README.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::user::{User, objects};

const RELEASES: [&str; 2] = ["released", "released-2"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for path in files_in(from) {
            copy(&path, &to.join(path.file_name().unwrap()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

/// A user who has a copy of the fixture `name` at `place`.
fn user_with(name: &str, place: &str) -> User {
    let user = User::new();
    copy(&fixture(name), &user.path(place));
    user
}

fn released_scripts(shelf: &str) -> BTreeSet<String> {
    let name = |path: &PathBuf| path.file_stem().unwrap().to_str().unwrap().to_owned();
    files_in(&fixture("released/scripts").join(shelf)).iter().map(name).collect()
}

/// The first place where `now` says something else than `released`. An object may have gained
/// fields, and odds that are summed in another order may differ in their last digits.
fn difference(released: &Value, now: &Value) -> Option<String> {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            released.iter().find_map(|(field, value)| match now.get(field) {
                Some(now) => Some(format!(".{field}{}", difference(value, now)?)),
                None => Some(format!(".{field} is gone")),
            })
        }
        (Value::Array(released), Value::Array(now)) if released.len() == now.len() => {
            let mut pairs = released.iter().zip(now).enumerate();
            pairs
                .find_map(|(index, (old, new))| Some(format!("[{index}]{}", difference(old, new)?)))
        }
        (Value::Number(old), Value::Number(new))
            if old.is_f64() && (old.as_f64()? - new.as_f64()?).abs() < 1e-9 =>
        {
            None
        }
        _ => (released != now).then(|| format!(" was {released} and is {now}")),
    }
}

/// A command, and the objects that the release printed for it with `--json`.
#[derive(Deserialize)]
struct Case {
    run: String,
    #[serde(default)]
    input: String,
    output: Value,
}

fn cases(file: &str) -> Vec<Case> {
    let text = fs::read_to_string(fixture(file)).unwrap();
    let cases: Vec<Case> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{file}");
    cases
}

fn assert_unchanged(user: &User, file: &str) {
    let change = |(line, case): (u32, Case)| {
        let now = Value::from(user.objects(&case.run, &case.input));
        Some(format!("{file}:{line}: `{}`: {}", case.run, difference(&case.output, &now)?))
    };
    let changes: Vec<String> = (1..).zip(cases(file)).filter_map(change).collect();
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}

#[test]
fn only_a_new_field_or_a_rounding_is_no_difference() {
    let released = json!([{ "start": null, "odds": [0.3, 1.0], "bbbv": 7 }]);
    let now = |fields: &str| {
        difference(&released, &serde_json::from_str(&format!("[{{{fields}}}]")).unwrap())
    };
    assert_eq!(now(r#""start":null, "odds":[0.30000000000000004, 1], "bbbv":7, "new":2"#), None);
    for (fields, expected) in [
        (r#""odds":[0.3, 1.0], "bbbv":7"#, "[0].start is gone"),
        (r#""start":null, "odds":[0.31, 1.0], "bbbv":7"#, "[0].odds[0] was 0.3 and is 0.31"),
        (r#""start":null, "odds":[0.3], "bbbv":7"#, "[0].odds was [0.3,1.0] and is [0.3]"),
        (r#""start":null, "odds":[0.3, 1.0], "bbbv":7.0"#, "[0].bbbv was 7 and is 7.0"),
    ] {
        assert_eq!(now(fields).as_deref(), Some(expected));
    }
}

#[test]
fn a_code_of_each_rule_opens_the_same_board_with_the_same_labels() {
    let codes = cases("released/codes.jsonl");
    for rule in released_scripts("rules").iter().filter(|&rule| rule != "starter") {
        assert!(codes.iter().any(|case| case.run.contains(&format!(":{rule}:"))), "{rule}");
    }
    assert_unchanged(&User::new(), "released/codes.jsonl");
}

#[test]
fn the_promised_seeds_keep_their_boards() {
    assert_unchanged(&User::new(), "released/seeds.jsonl");
}

#[test]
fn play_prints_what_it_did() {
    assert_unchanged(&User::new(), "released/play.jsonl");
}

#[test]
fn generate_prints_what_it_did() {
    assert_unchanged(&User::new(), "released/generate.jsonl");
}

#[test]
fn solve_prints_what_it_did() {
    assert_unchanged(&User::new(), "released/solve.jsonl");
}

#[test]
fn the_fields_whose_values_may_be_corrected_are_still_there() {
    let grade = &objects("generate --seed 1 --grade", "")[0]["grade"];
    assert!(["easy", "medium", "hard", "hardest"].iter().any(|known| grade == known), "{grade}");
    let answer = &objects("solve - --mines 3 --rule triplet", "1...\n11..\n....\n")[0];
    assert!(answer["why"][0]["says"].is_string(), "{answer}");
    assert!(answer["odds"][2][3].is_number() && answer["exact"].is_boolean(), "{answer}");
}

#[test]
fn a_puzzle_code_of_each_rule_opens_the_same_puzzle() {
    assert_unchanged(&User::new(), "released-2/codes.jsonl");
}

#[test]
fn a_code_with_clues_anywhere_opens_the_same_level() {
    assert_unchanged(&User::new(), "codes-3.jsonl");
}

#[test]
fn the_times_the_campaigns_and_every_stored_game_open_whole() {
    for release in RELEASES {
        let user = user_with(&format!("{release}/home"), "home");
        assert_unchanged(&user, &format!("{release}/home.jsonl"));
        for table in user.objects("times", "") {
            for best in table["best"].as_array().unwrap() {
                let replay =
                    user.succeeds(&["play", "--json", "--moves", best["replay"].as_str().unwrap()]);
                let won = json!({ "status": "won", "seconds": best["seconds"] });
                assert_eq!(difference(&won, &serde_json::from_str(&replay).unwrap()), None);
            }
        }
    }
}

#[test]
fn the_settings_pass_the_check_with_no_warning() {
    for release in RELEASES {
        let user = user_with(&format!("{release}/home"), "home");
        let (report, warnings) = user.exits(&["check", "home/settings.toml"], 0);
        assert!(!report.contains("warning") && warnings.is_empty(), "{report}{warnings}");
    }
}

#[test]
fn the_log_gives_the_same_table() {
    let rows = |csv: &str| -> Value {
        let names: Vec<&str> = csv.lines().next().unwrap().split(',').collect();
        let row = |line: &str| -> Value {
            let fields = names.iter().copied().zip(line.split(','));
            fields.filter(|&(name, _)| name != "stnb").collect()
        };
        csv.lines().skip(1).map(row).collect()
    };
    let released = fs::read_to_string(fixture("released-2/history.csv")).unwrap();
    let now = user_with("released-2/home", "home").succeeds(&["times", "--csv"]);
    assert_eq!(difference(&rows(&released), &rows(&now)), None);
}

#[test]
fn the_installed_zip_and_the_saved_campaign_load_and_pass_the_check() {
    let user = user_with("released-2/home", "home");
    let plugins = user.objects("list", "");
    for name in ["gift", "plus", "dusk", "my-levels"] {
        let plugin = plugins.iter().find(|plugin| plugin["name"] == name).expect(name);
        assert!(plugin["error"].is_null(), "{plugin}");
    }
    let report = user.succeeds(&["check", "home/mods/gift.zip", "my-levels"]);
    assert!(report.contains("1. Für dich: ") && report.contains("1. Fib: "), "{report}");
}

#[test]
fn copies_of_the_scripts_load_as_the_users_own() {
    let plugins = user_with("released/scripts", "home/scripts").objects("list", "");
    for (kind, shelf) in [("rule", "rules"), ("theme", "themes")] {
        let works = |plugin: &&Value| {
            plugin["kind"] == kind && plugin["origin"] == "user" && plugin["error"].is_null()
        };
        let name = |plugin: &Value| plugin["name"].as_str().unwrap().to_owned();
        assert_eq!(
            plugins.iter().filter(works).map(name).collect::<BTreeSet<_>>(),
            released_scripts(shelf)
        );
    }
}

#[test]
fn copies_of_the_rules_give_the_same_labels_games_and_proofs() {
    let user = user_with("released/scripts", "home/scripts");
    for file in ["released/codes.jsonl", "released/play.jsonl", "released/solve.jsonl"] {
        assert_unchanged(&user, file);
    }
}

#[test]
fn copies_of_the_rules_deal_boards_that_need_no_guess() {
    let user = user_with("released/scripts", "home/scripts");
    for rule in released_scripts("rules") {
        let board = &user.objects(&format!("generate --rule {rule} --seed 1"), "")[0];
        assert_eq!(board["no_guess"], true, "{rule}");
    }
}

#[test]
fn copies_of_the_themes_run_each_of_their_functions() {
    let user = user_with("released/scripts", "home/scripts");
    for theme in released_scripts("themes") {
        let report = user.succeeds(&["check", &format!("home/scripts/themes/{theme}.lua")]);
        assert!(report.contains(": theme "), "{report}");
    }
}
