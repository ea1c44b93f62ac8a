//! Board symbols, and boards in the notations of other programs.

use serde_json::{Value, json};

use crate::user::{User, complaint, objects, printed};

const ADDRESS: &str = "https://puzz.link/p?mines/5/3/g1h1h1g20g.2g";

/// The board that this text gives, which must be the same as an argument and in a file.
fn board(text: &str) -> Value {
    let inline = User::new().succeeds(&["generate", "--json", "--board", text]);
    let from_file = objects("generate --board input.txt", &format!("\u{feff}{text}\r\n")).remove(0);
    assert_eq!(serde_json::from_str::<Value>(&inline).unwrap(), from_file, "{text}");
    from_file
}

#[test]
fn one_board_reads_the_same_in_every_notation() {
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html";
    for (text, start) in [
        ("5x3:m7476", json!(null)),
        ("5X3n3X0Y2:8082", json!(null)),
        (&format!("{page}#5x3:0,2,m7476"), json!([0, 2])),
        (&format!("<{page}#5x3n3%3A0%2C2%2Cm7476>"), json!([0, 2])),
        ("sgtpuzzles:mines:5x3:0,2,m7476", json!([0, 2])),
        ("05 03 00 03 00 00 03 01 04 02", json!(null)),
        ("05030003000003010402", json!(null)),
    ] {
        let read = board(text);
        assert_eq!(read["layout"], json!(["*....", "...*.", "....*"]), "{text}");
        assert_eq!(read["start"], start, "{text}");
    }
    assert_eq!(board("2:8")["layout"], json!(["*.", ".."]));
    let binary = objects("generate --board input.txt", "\x02\x0d\0\x01\x01\x0a");
    assert_eq!(binary[0]["layout"][10], ".*");
}

#[test]
fn discord_boards_read_however_their_bot_wrote_them() {
    for text in [
        "Here's a board sized 3x2 with 1 mine:\n||:bomb:||||:one:||||:zero:||\n||:one:||:one:||:zero:||",
        "```|| :boom: || || :one: || || :zero: ||\n\n|| :one: || :one: || :zero: ||```",
        "||💣|| ||1\u{fe0f}\u{20e3}|| ||0\u{20e3}||\n||1\u{fe0f}\u{20e3}|| 1\u{fe0f}\u{20e3} ||0\u{20e3}||",
        "||@||||1|||| ||\n||1||1|| ||",
    ] {
        let read = board(text);
        assert_eq!((&read["layout"], &read["givens"]), (&json!(["*..", "..."]), &json!([[1, 1]])));
    }
    let wrong = complaint("play --board -", "||:bomb:||:two:\n:one::one:");
    assert!(wrong.contains("the clue at 1,0 is 2, but its mines make 1"), "{wrong}");
}

#[test]
fn a_puzz_link_address_is_solved_and_plays_if_it_has_one_answer() {
    let rows = objects("solve -", ".1..1\n..1.2\n0.~2.");
    assert_eq!(objects(&format!("solve {ADDRESS}"), ""), rows);
    let saved = "http://pzv.jp/p.html?pzprv3/mines/3/5/._1_._._1/._._1_._2/0_._-_2_./._#_._._.";
    assert_eq!(objects("solve -", saved), rows);
    assert_eq!(board(ADDRESS)["layout"], json!(["*....", "...*.", "....*"]));
    assert!(
        complaint("play --board -", "puzz.link/p?mines/2/2/1").contains("more than one answer")
    );

    let unique = "https://puzz.link/p?type=editor&mines_edit/v:/3/2/121";
    assert!(printed("generate --board -", unique).ends_with("ooo\n*~*\n"));
    assert!(complaint("play --board -", "puzz.link/p?mines/3/2/030").contains("impossible"));
}

#[test]
fn solving_without_a_total_leaves_the_number_of_mines_open() {
    let answer = &objects("solve -", "1...\n....")[0];
    assert_eq!((&answer["safe"], &answer["exact"]), (&json!([]), &json!(true)));
    assert_eq!(answer["odds"][1], json!([1.0 / 3.0, 1.0 / 3.0, 0.5, 0.5]));
    let joined = &objects("solve - --rule connected", "*..\n__.\n*..")[0];
    assert_eq!(joined["mines"], json!([[1, 0], [2, 1], [1, 2]]));
    assert_eq!(joined["safe"], json!([]));
}

#[test]
fn a_mine_can_show_from_the_start() {
    let file = printed("generate --board - --grade", "!o.\n*-.");
    assert!(file.ends_with("!o.\n*-.\n") && file.contains("pennant2:"), "{file}");
    let code = file.lines().nth(1).unwrap().trim_start_matches("# ");
    let game = &objects(&format!("play --board {code} --moves -"), "open 0,0\nflag 0,0")[0];
    assert_eq!((&game["status"], &game["mines_left"]), (&json!("playing"), &json!(1)));
    assert_eq!(game["cells"][0], json!(["*", "2", "."]));
    assert_eq!(objects("generate --board - --grade", "!o.\n.o.")[0]["depth"], 1);
}

#[test]
fn damaged_boards_say_what_is_wrong_and_other_text_what_is_understood() {
    for (text, cause) in [
        ("05 03 00 03 00 00 03 01", "has 8 bytes, but with 3 mines it needs 10"),
        ("05 03 00 01 05 00", "a mine at 5,0, outside its 5x3"),
        ("05 03 00 02 01 01 01 01", "two mines at 1,1"),
        ("\x05\x03\0\x03\0\0", "this MBF board has 6 bytes"),
        ("https://a.example/mines.html#5x3n3%2312345", "holds no layout"),
        ("https://puzz.link/p?mines/5", "has no size"),
        ("https://puzz.link/p?nurikabe/5/3/g1", "Discord spoiler boards"),
        ("Dear all,\nsee you at noon", "puzz.link addresses"),
    ] {
        let said = complaint("play --board -", text);
        assert!(said.contains(cause), "{text}: {said}");
    }
    assert!(complaint("play --board hello", "").contains("MBF"));
}
