//! `pennant install` with another machine's times and log.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::user::User;

/// Wins on one board, each on its day of May and in its milliseconds.
type Wins<'a> = &'a [(u32, u64)];

fn replay_name(day: u32) -> String {
    format!("202605{day:02}-120000000-abcd")
}

fn times(wins: Wins) -> String {
    let (count, millis) = (wins.len(), wins.iter().map(|win| win.1).sum::<u64>());
    let entry = |&(day, millis): &(u32, u64)| {
        let replay = replay_name(day);
        format!(
            "[[boards.best]]\nmillis = {millis}\nname = 'Kim'\ndate = '2026-05-{day:02}'\nreplay = '{replay}'\n"
        )
    };
    format!(
        "version = 2\n[[boards]]\nrule = 'classic'\nwidth = 9\nheight = 9\nmines = 10\nno_guess = true\n\
         played = {count}\nwon = {count}\nstreak = 1\nbest_streak = {count}\nwon_millis = {millis}\n{}",
        wins.iter().map(entry).collect::<String>()
    )
}

fn log(wins: Wins) -> String {
    let line = |&(day, millis): &(u32, u64)| {
        let game = json!({
            "date": format!("2026-05-{day:02}T12:00:00+00:00"), "name": "Kim", "standing": "ranked",
            "board": { "rule": "classic", "width": 9, "height": 9, "mines": 10, "no_guess": true },
            "hints": 0, "result": "won",
            "play": {
                "millis": millis, "bbbv": 9, "bbbv_solved": 9, "left_clicks": 9, "right_clicks": 0,
                "chord_clicks": 0, "path": 1.5, "no_flags": true, "effective_clicks": 9,
            },
        });
        format!("{game}\n")
    };
    wins.iter().map(line).collect()
}

/// The games that are `unlogged` were played before Pennant kept a log.
fn machine(user: &User, folder: &str, unlogged: Wins, logged: Wins) {
    let wins = [unlogged, logged].concat();
    user.write(&format!("{folder}/times.toml"), times(&wins));
    if !logged.is_empty() {
        user.write(&format!("{folder}/history.jsonl"), log(logged));
    }
    for (day, _) in wins {
        user.write(&format!("{folder}/replays/best/{}.moves", replay_name(day)), format!("{day}"));
    }
}

fn table(user: &User) -> Value {
    user.objects("times", "").remove(0)
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let within = |path: PathBuf| match path.is_dir() {
        true => files(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| within(entry.unwrap().path())).collect()
}

#[test]
fn a_folder_is_merged_once_and_its_best_times_bring_their_replays() {
    let user = User::new();
    machine(&user, "home", &[(1, 9000)], &[(3, 7000), (5, 5000)]);
    machine(&user, "laptop", &[(2, 8000)], &[(4, 4000)]);
    user.write("laptop/progress.toml", "version = 1\n[levels]\nabc = 'flawless'\n");
    let theirs = files(&user.path("laptop"));
    let said = user.succeeds(&["install", "laptop"]);
    assert_eq!(said.trim(), "merged 2 best times, 1 logged game, 2 replays, solved levels");

    let merged = table(&user);
    assert_eq!((&merged["played"], &merged["mean_seconds"]), (&json!(5), &json!(6.6)));
    let best = merged["best"].as_array().unwrap().iter();
    let replays = best.map(|entry| fs::read_to_string(entry["replay"].as_str().unwrap()).unwrap());
    assert_eq!(replays.collect::<String>(), "45321");
    let logged = fs::read_to_string(user.path("home/history.jsonl")).unwrap();
    assert_eq!(logged, log(&[(3, 7000), (4, 4000), (5, 5000)]));

    let ours = files(&user.path("home"));
    assert_eq!(user.succeeds(&["install", "laptop"]).trim(), "nothing new to merge");
    assert!(files(&user.path("home")) == ours && files(&user.path("laptop")) == theirs);

    machine(&user, "laptop", &[(2, 8000)], &[(4, 4000), (6, 3000)]);
    user.succeeds(&["install", "laptop/times.toml"]);
    assert_eq!(table(&user)["played"], 6);
}

#[test]
fn two_machines_that_merge_each_other_agree() {
    let (desktop, laptop) = (User::new(), User::new());
    machine(&desktop, "home", &[(1, 9000)], &[(3, 7000)]);
    machine(&laptop, "home", &[(2, 8000)], &[(4, 4000), (5, 1000)]);
    for (user, other) in [(&desktop, &laptop), (&laptop, &desktop), (&desktop, &laptop)] {
        user.succeeds(&["install", other.path("home").to_str().unwrap()]);
        let merged = table(user);
        assert_eq!((&merged["played"], &merged["mean_seconds"]), (&json!(5), &json!(5.8)));
    }
}

#[test]
fn a_table_and_its_log_may_come_apart_and_in_any_order() {
    let (table_file, log_file) = ("a/times (1).toml", "b/old.jsonl");
    let (only_table, only_log) = (&[table_file][..], &[log_file][..]);
    for commands in
        [&[only_table, only_log][..], &[only_log, only_table], &[&[log_file, table_file]]]
    {
        let user = User::new();
        machine(&user, "home", &[], &[(1, 9000)]);
        let wins = [(2, 8000), (3, 7000)];
        user.write(table_file, format!("\u{feff}{}", times(&wins).replace('\n', "\r\n")));
        user.write(log_file, format!("\u{feff}{}", log(&wins).replace('\n', "\r\n")));
        for given in commands.iter().chain(commands) {
            user.succeeds(&[&["install"], *given].concat());
        }
        let merged = table(&user);
        assert_eq!((&merged["played"], merged["best"].as_array().unwrap().len()), (&json!(3), 3));
    }
}

#[test]
fn a_time_that_misses_the_table_keeps_its_replay_and_counts_once() {
    let user = User::new();
    let faster: Vec<_> = (1..=10).map(|day| (day, u64::from(day) * 100)).collect();
    machine(&user, "home", &faster, &[]);
    machine(&user, "old", &[(20, 9000)], &[]);
    for _ in 0..2 {
        user.succeeds(&["install", "old"]);
        assert_eq!(table(&user)["played"], 11);
    }
    assert!(user.path(&format!("home/replays/recent/{}.moves", replay_name(20))).exists());
}

#[test]
fn what_cannot_be_merged_is_named_and_harms_nothing() {
    let user = User::new();
    machine(&user, "home", &[], &[(1, 9000)]);
    machine(&user, "laptop", &[], &[(2, 8000)]);
    user.write("laptop/times.toml", "version = 2\n[[boards]\n");
    user.write("other.jsonl", "{}\n");
    let before = table(&user);
    assert!(user.fails(&["install", "laptop"]).contains("times.toml:2: "));
    assert!(user.fails(&["install", "other.jsonl"]).contains("is not a log"));
    assert!(user.fails(&["install", "home"]).contains("is your own folder"));
    assert_eq!(table(&user), before);

    user.write("bare/times.toml", times(&[(3, 500)]));
    user.write("bare/history.jsonl", format!("{{\"date\":\n{}", log(&[(3, 500)])));
    let warned = user.exits(&["install", "bare"], 0).1;
    assert!(warned.contains("history.jsonl:1: 1 line") && warned.contains("lacks the replay"));
    assert_eq!(table(&user)["played"], 2);
}
