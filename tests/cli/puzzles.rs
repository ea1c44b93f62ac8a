//! Puzzles, difficulty and levels, from the command line.

use serde_json::{Value, json};

use crate::user::{complaint, objects, printed, run};

fn warnings(line: &str, input: &str) -> String {
    String::from_utf8(run(line, input).stderr).unwrap()
}

fn size_of(board: &Value) -> (usize, usize) {
    let rows = board["layout"].as_array().unwrap();
    (rows[0].as_str().unwrap().len(), rows.len())
}

#[test]
fn a_puzzle_has_its_grade_and_is_played_and_solved_as_printed() {
    let options = "--deal puzzle --difficulty hard --seed 3";
    let puzzle = &objects(&format!("generate {options} --grade --labels"), "")[0];
    assert_eq!((&puzzle["start"], &puzzle["grade"]), (&Value::Null, &json!("hard")));
    assert!([json!(3), json!(4)].contains(&puzzle["depth"]) && puzzle["stalls"] != 0);
    assert_eq!(size_of(puzzle), (6, 6));

    let at = |grid: &Value, point: &Value| {
        let [x, y] = [0, 1].map(|axis| point[axis].as_u64().unwrap() as usize);
        grid[y][x].as_str().unwrap().to_owned()
    };
    let clueless = puzzle["clueless"].as_array().unwrap();
    let moves: String = clueless.iter().map(|at| format!("open {},{}\n", at[0], at[1])).collect();
    let line = format!("play {options} --moves input.txt");
    let game = &objects(&line, &format!("wait 5\n{moves}wait 1"))[0];
    assert_eq!((&game["clueless"], &game["seconds"]), (&puzzle["clueless"], &json!(1.0)));
    for point in clueless {
        assert_eq!(at(&game["cells"], point), "~");
        assert!(at(&puzzle["labels"], point).parse::<u8>().is_ok());
    }
    let answer = &objects("solve input.txt --mines 14", &printed(&line, &moves))[0];
    assert!(!answer["safe"].as_array().unwrap().is_empty());
}

#[test]
fn plain_output_reads_back_as_the_same_game() {
    for options in ["--rule liar", "--rule knight --deal puzzle --difficulty easy", "--start 0,1"] {
        let line = format!("generate {options} --seed 5 --labels");
        let again = objects("generate --board input.txt --labels", &printed(&line, ""));
        assert_eq!(again, objects(&line, ""), "{options}");
    }
    let file = printed("generate --rule knight --seed 5", "");
    let classic = &objects("generate --rule classic --board input.txt", &file)[0];
    assert!(classic["code"].as_str().unwrap().starts_with("pennant1:classic:"));
}

#[test]
fn a_grade_that_is_missed_or_hidden_by_hooks_is_told() {
    let line = "generate --size 3x3 --mines 1 --deal puzzle --difficulty hardest";
    assert!(warnings(line, "").contains("1 of 1 boards are not hardest"));
    assert!(warnings("generate --rule fog --difficulty easy", "").contains("hides clues"));
    assert_eq!(warnings("generate --rule lives --difficulty easy", ""), "");
    assert!(complaint("play --deal puzzle --size 200x200", "").contains("10000 cells"));
}

#[test]
fn a_rules_own_first_level_is_its_default() {
    let rule = "return { api = 1, name = 'S', levels = { { 'small', 5, 5, 3 } } }";
    let size =
        |options| size_of(&objects(&format!("generate --rule ./input.txt {options}"), rule)[0]);
    assert_eq!((size("--seed 1"), size("--level beginner")), ((5, 5), (9, 9)));
}

#[test]
fn rules_whose_laws_allow_no_layout_are_refused_before_the_first_click() {
    let refusal = complaint("play --rule quad --size 5x5 --mines 3", "");
    assert!(refusal.contains("every 2x2 block holds a mine"), "{refusal}");
}
