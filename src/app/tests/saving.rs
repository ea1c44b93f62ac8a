//! Settings, times and the unfinished game, from one run to the next.

use super::*;
use crate::store::Standing;

#[test]
fn an_unfinished_game_survives_closing_under_any_rule() {
    for rule in ["classic", "liar+lives", "hex+fog", "time-attack", "knight,wall+cairo"] {
        let mut scene = Scene::new(&format!("--rule {rule} --level intermediate"));
        scene.begin();
        scene.wait(2345);
        let Point { x, y } = scene.covered(true)[0];
        scene.right(x, y);
        let state = |scene: &Scene| {
            (scene.board(), scene.clock(), scene.game().status_lines().collect::<String>())
        };
        let before = state(&scene);
        let mut scene = scene.restart("");
        scene.wait(1000);
        scene.sees("Paused");
        assert_eq!(state(&scene), before, "{rule}");
        scene.keys(&[Key::Char('p')]);
        scene.win_after(0);
        assert_eq!(scene.best_times()[0].millis, Millis(2345));
        assert_eq!(scene.restart("").status(), Status::Ready);
    }
}

#[test]
fn a_kill_loses_at_most_two_seconds() {
    let mut scene = Scene::new("");
    scene.begin();
    scene.wait(9900);
    let board = scene.board();
    let scene = scene.restart_after_a_kill("");
    assert!(scene.board() == board && scene.clock() >= Millis(7900), "{}", scene.clock());
}

#[test]
fn a_game_that_is_given_up_counts_as_played_and_is_not_offered_again() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(1000);
    scene.win_after(2000);
    scene.begin();
    let mut scene = scene.restart("--set player=Kim");
    scene.keys(&[F2]);
    let mut scene = scene.restart("--set player=Kim");
    scene.keys(&[Key::Function(4)]);
    scene.sees("Played 3, won 2, streak 0 (best 2), mean time 1.5");
    assert_eq!(scene.restart("").status(), Status::Ready);
}

#[test]
fn a_run_on_another_board_keeps_the_unfinished_game() {
    let mut scene = Scene::new("");
    scene.begin();
    let board = scene.board();
    let mut other = scene.restart("--level expert");
    assert_eq!(other.status(), Status::Ready);
    other.lose();
    assert_eq!(other.restart("").board(), board);
}

#[test]
fn the_same_options_continue_the_game_and_others_do_not() {
    let kinds = ["--like bang", "--rule knight", "--level expert", "--size 12x9 --mines 20"];
    for (options, others) in kinds.into_iter().zip(kinds.into_iter().cycle().skip(1)) {
        let mut scene = Scene::new(options);
        scene.begin();
        let board = scene.board();
        let other = scene.restart(others);
        assert_eq!(other.status(), Status::Ready, "{others} after {options}");
        assert_eq!(other.restart(options).board(), board, "{options}");
    }
}

#[test]
fn a_second_window_leaves_alone_a_game_that_is_being_played() {
    let mut scene = Scene::new("");
    scene.begin();
    assert!(!scene.second_window_resumes());
    let resumed = scene.restart_after_a_kill("");
    assert_eq!(resumed.status(), Status::Playing);
    assert!(!resumed.second_window_resumes());
}

#[test]
fn every_problem_at_the_start_is_shown_in_turn_with_its_place() {
    let mut scene = Scene::new("");
    scene.save("settings.toml", "zoom = 99\nvolume = 'x'\nTheme = 'nope'");
    let mut scene = scene.restart("");
    for shown in ["(1/3)", "settings.toml:1: "] {
        scene.sees(shown);
    }
    scene.keys(&[Key::Escape]);
    scene.sees("settings.toml:2: ");
    scene.keys(&[Key::Escape]);
    scene.sees("settings.toml:3: `theme`");
}

#[test]
fn a_rule_that_is_broken_at_the_start_plays_once_it_is_mended() {
    let mut scene = Scene::new("");
    scene.save("settings.toml", "rule = 'mine'");
    scene.save("scripts/rules/mine.lua", "return {");
    let mut scene = scene.restart("");
    scene.keys(&[Key::Function(2)]);
    assert!(scene.banner().contains("mine.lua:1: "), "{}", scene.banner());
    scene.save("scripts/rules/mine.lua", "return { api = 1, name = 'Mended' }");
    scene.sees("Mended");
    assert_eq!(scene.banner(), "");
}

#[test]
fn a_theme_answers_for_a_set_that_it_names() {
    let mut scene = Scene::new("");
    scene.save("scripts/themes/t.lua", "return { api = 1, name = 'T',\ngraphics = 'nope' }");
    assert!(scene.restart("--theme t").banner().contains("t.lua:2: there is no graphics set"));
}

#[test]
fn options_for_one_run_are_not_saved_with_the_players_changes() {
    let mut scene = Scene::new("--level expert --theme amber --set volume=10");
    scene.toggle("alternate_tiles");
    assert_eq!(
        std::fs::read_to_string(scene.path("settings.toml")).unwrap(),
        "version = 1\nalternate_tiles = true\n"
    );
}

#[test]
fn help_or_a_known_board_keeps_a_game_out_of_the_tables() {
    let helps: [(&str, &[Key]); 6] = [
        ("--seed 3", &[]),
        ("", &[Key::Char('e')]),
        ("", &[Key::Char('o')]),
        ("", &[Key::Char('a')]),
        ("", &[Key::Function(3)]),
        ("", &[Key::Ctrl('c'), Key::Ctrl('v')]),
    ];
    for (options, keys) in helps {
        let mut scene = Scene::new(&format!("--level intermediate {options}"));
        scene.begin();
        scene.keys(keys);
        assert_eq!(scene.session().standing(), Standing::Assisted, "{keys:?}");
        if !scene.status().is_over() {
            scene = scene.restart("");
            scene.keys(&[Key::Char('p')]);
            scene.win_after(100);
        }
        assert_eq!(scene.best_times(), [], "{keys:?}");
    }
}

#[test]
fn times_are_kept_apart_by_rule_size_mines_and_deal() {
    let mut scene = Scene::new("");
    for options in [
        "",
        "--rule knight --size 9x9 --mines 10",
        "--size 9x10 --mines 10",
        "--mines 11",
        "--deal random",
    ] {
        scene = scene.restart(options);
        scene.win_after(100);
    }
    assert_eq!(
        scene.stored_times().boards.iter().map(|board| board.best.len()).collect::<Vec<_>>(),
        [1; 5]
    );
}

#[test]
fn what_is_wrong_in_the_settings_is_reported_and_the_rest_applies() {
    let home = tempfile::tempdir().unwrap();
    write(
        &home.path().join("settings.toml"),
        "volume = 200\nrule = \"gone\"\nzoom = 3\ntheme = \"gone\"\n",
    );
    let mut scene = Scene::in_home(home, &[], "en");
    let banner = scene.banner();
    assert!(
        banner.contains("settings.toml:1: `volume`") && banner.matches("gone").count() == 2,
        "{banner}"
    );
    assert_eq!(scene.cell_area(0, 0).width, 48);
    scene.win_after(0);
}

#[test]
fn a_disk_that_takes_nothing_is_reported_and_the_game_goes_on() {
    let mut scene = Scene::new("--set player=Kim");
    // A file in place of the folder fails for every user, as a read-only or full disk does.
    std::fs::remove_dir_all(scene.home.path()).unwrap();
    std::fs::write(scene.home.path(), "").unwrap();
    scene.win_after(2500);
    let banner = scene.banner();
    assert!(
        ["times.toml: could not be saved", "replays"].iter().all(|what| banner.contains(what)),
        "{banner}"
    );
    scene.keys(&[Key::Function(4)]);
    scene.sees("1. 2.500 Kim");

    std::fs::remove_file(scene.home.path()).unwrap();
    scene.keys(&[Key::Escape]);
    scene.win_after(3000);
    assert_eq!((scene.best_times().len(), scene.stored_times().boards[0].played), (2, 2));
}
