//! `pennant autoplay`, held against `pennant play`.

use serde_json::Value;

use crate::user::{User, objects, printed};

fn lines(list: &Value) -> String {
    list.as_array().unwrap().iter().map(|line| format!("{}\n", line.as_str().unwrap())).collect()
}

#[test]
fn play_confirms_each_game_from_its_layout_and_from_its_code() {
    let (user, mut statuses) = (User::new(), Vec::new());
    for (options, deal) in [
        ("--rule classic", "random"),
        ("--rule classic --set win_needs_flags=true", "no-guess"),
        ("--rule classic", "puzzle"),
        ("--rule classic --set guesses=kind", "random"),
        ("--rule liar", "random"),
        ("--rule medley", "random"),
        ("--rule double+lives", "random"),
        ("--rule ledger", "random"),
        ("--rule connected", "random"),
    ] {
        let line =
            format!("autoplay {options} --deal {deal} --size 6x5 --mines 7 --seed 1 --count 2");
        for game in user.objects(&line, "") {
            user.write("game.board", lines(&game["layout"]));
            for board in ["game.board", game["code"].as_str().unwrap()] {
                let line = format!("play {options} --board {board} --moves input.txt");
                let played = &user.objects(&line, &lines(&game["moves"]))[0];
                assert_eq!(played["status"], game["status"], "{line}");
            }
            assert!(deal == "random" || game["status"] == "won" && game["guesses"] == 0);
            statuses.push(game["status"].as_str().unwrap().to_owned());
        }
    }
    statuses.sort();
    statuses.dedup();
    assert_eq!(statuses, ["lost", "won"]);
}

#[test]
fn boards_that_look_alike_are_played_alike() {
    let games = ["o.*\n...", "o..\n..*"]
        .map(|board| objects("autoplay --board input.txt", board).remove(0));
    assert_eq!(games[0]["moves"], games[1]["moves"]);
    assert_ne!(games[0]["status"], games[1]["status"]);
}

#[test]
fn the_summary_counts_the_games_of_its_seed() {
    let line = "autoplay --level beginner --deal random --set first_click=safe --seed 5 --count 40";
    let games = objects(line, "");
    let won = games.iter().filter(|game| game["status"] == "won").count();
    assert!(games.iter().all(|game| game["moves"][0] == "open 0,0") && (30..40).contains(&won));
    assert!(printed(line, "").starts_with(&format!("won {won} of 40 games: ")));
}

#[test]
fn a_layout_replays_under_fair_guesses_where_rows_do_not_tell_all() {
    let user = User::new();
    for rule in ["liar", "medley", "ledger"] {
        let options = format!("--rule {rule} --set guesses=fair");
        let line =
            format!("autoplay {options} --deal random --size 6x5 --mines 7 --seed 1 --count 6");
        for game in user.objects(&line, "") {
            user.write("game.board", lines(&game["layout"]));
            let line = format!("play {options} --board game.board --moves input.txt");
            assert_eq!(
                user.objects(&line, &lines(&game["moves"]))[0]["status"],
                game["status"],
                "{game}"
            );
        }
    }
}

#[test]
fn under_fog_it_moves_the_lamp_with_flags_and_never_guesses() {
    let games = objects("autoplay --rule fog --level beginner --seed 1 --count 60", "");
    assert!(games.iter().all(|game| game["status"] == "won" && game["guesses"] == 0));
    assert!(games.iter().any(|game| lines(&game["moves"]).contains("flag")));
}
