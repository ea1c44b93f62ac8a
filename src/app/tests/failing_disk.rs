//! What a player has chosen or won outlasts full disks, profiles and slips.

use std::fs;

use super::*;
use crate::store::{Settings, Standing};

fn replays(scene: &Scene, shelf: &str) -> usize {
    fs::read_dir(scene.path("replays").join(shelf)).map_or(0, Iterator::count)
}

#[test]
fn what_a_full_disk_refused_is_written_when_there_is_room_or_at_the_exit() {
    for exits in [false, true] {
        let mut scene = Scene::new("--set player=Kim");
        fs::remove_dir_all(scene.home.path()).unwrap();
        fs::write(scene.home.path(), "").unwrap();
        scene.toggle("magnify");
        scene.win_after(2500);
        assert_ne!(scene.banner(), "");
        fs::remove_file(scene.home.path()).unwrap();
        if exits {
            scene.input(Input::Close)
        } else {
            scene.wait(4000)
        }

        let best = scene.best_times();
        assert_eq!((best.len(), scene.stored_times().boards[0].played), (1, 1));
        assert!(scene.services.store.best_replay(&best[0].replay).is_ok());
        assert!(scene.services.store.load_settings().0.magnify);
        assert_eq!((scene.banner(), scene.restart("").status()), (String::new(), Status::Ready));
    }
}

#[test]
fn an_unknown_key_in_the_times_is_named_and_kept_with_its_replays() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(1000);
    let path = scene.path("times.toml");
    let slipped = fs::read_to_string(&path).unwrap().replace("[[boards.best]]", "[[boards.bests]]");
    fs::write(&path, format!("note = 'mine'\n{slipped}")).unwrap();
    let mut scene = scene.restart("--set player=Kim");
    assert!(scene.banner().contains("`bests` is not known"), "{}", scene.banner());
    scene.win_after(2000);
    let text = fs::read_to_string(&path).unwrap();
    assert!(
        ["[[boards.bests]]", "millis = 1000", "millis = 2000", "note"]
            .iter()
            .all(|kept| text.contains(kept))
    );
    assert_eq!(replays(&scene, "best"), 2);
}

#[test]
fn going_back_to_pennant_brings_back_the_players_own_settings() {
    let mut scene = Scene::new("");
    scene
        .save("settings.toml", "theme = 'amber'\nlevel = 'expert'\nzoom = 3\nleft_chord = false\n");
    let mut scene = scene.restart("");
    let before = scene.cx().settings().clone();
    for like in ["Flag Day", "MineClone"] {
        scene.play_like(like);
        scene = scene.restart("");
        assert_ne!(scene.cx().settings().theme, "amber");
    }
    scene.toggle("sound");
    for _ in 0..2 {
        scene.play_like("Pennant");
        scene = scene.restart("");
        assert_eq!(scene.cx().settings().clone(), Settings { sound: false, ..before.clone() });
    }
}

#[test]
fn another_rule_or_profile_asks_before_it_ends_a_game() {
    let ways: [fn(&mut Scene); 2] =
        [|scene| scene.choose_rules(&["Knight"]), |scene| scene.play_like("Psion")];
    for leave in ways {
        let mut scene = Scene::new("");
        scene.begin();
        let board = scene.board();
        leave(&mut scene);
        scene.sees("abandon it?");
        scene.keys(&[Key::Escape]);
        assert_eq!((scene.board(), scene.stored_times().boards.len()), (board, 0));
        leave(&mut scene);
        scene.keys(&[Key::Enter]);
        assert_eq!(scene.status(), Status::Ready);
    }
}

#[test]
fn exit_asks_about_a_best_time_that_is_not_saved() {
    let key = |key| Input::Key(key);
    let answers: [(&[Input], bool, usize); 4] = [
        (&[key(Key::Escape)], false, 0),
        (&[key(Key::Enter)], true, 1),
        (&[key(Key::Tab), key(Key::Enter)], true, 0),
        (&[Input::Close], true, 1),
    ];
    for (answer, quits, kept) in answers {
        let mut scene = Scene::new("--set player=Kim --set autosave_times=false");
        scene.win_after(1000);
        scene.input(Input::Close);
        scene.sees("best times are not saved");
        for &input in answer.iter() {
            scene.input(input);
        }
        assert_eq!((scene.has_quit, scene.best_times().len()), (quits, kept), "{answer:?}");
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_the_mode_of_a_file() {
    use std::os::unix::fs::PermissionsExt;
    let mut scene = Scene::new("");
    scene.save("settings.toml", "");
    fs::set_permissions(scene.path("settings.toml"), fs::Permissions::from_mode(0o664)).unwrap();
    scene.toggle("magnify");
    scene.win_after(10);
    let mode = |name| scene.path(name).metadata().unwrap().permissions().mode() & 0o777;
    write(&scene.path("plain"), "");
    assert_eq!((mode("settings.toml"), mode("times.toml")), (0o664, mode("plain")));
}

#[test]
fn stale_drafts_are_cleared_and_the_oldest_saves_are_put_away() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(1000);
    scene.begin();
    let age = |name: &str| {
        write(&scene.path(name), "");
        let file = fs::File::options().write(true).open(scene.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30)).unwrap();
    };
    let (drafts, renamed) =
        ([".tmpA1b2C3", "unfinished/.tmp000000"], "replays/best/my favorite.moves");
    for file in drafts.into_iter().chain([renamed, "replays/best/20200101-000000000-abcd.moves"]) {
        age(file);
    }
    for number in 0..80 {
        age(&format!("unfinished/{number}.moves"));
    }
    let scene = scene.restart("");
    assert!(!drafts.iter().any(|draft| scene.path(draft).exists()) && scene.path(renamed).exists());
    assert_eq!((replays(&scene, "best"), replays(&scene, "recent")), (2, 1));
    let saves = fs::read_dir(scene.path("unfinished")).unwrap().flatten();
    let saves =
        saves.filter(|file| file.path().extension().is_some_and(|ending| ending == "moves"));
    let put_away = fs::read_dir(scene.path("unfinished/other")).unwrap();
    assert_eq!((saves.count(), put_away.count(), scene.status()), (50, 31, Status::Playing));
}

#[test]
fn copying_the_code_counts_as_help_only_before_the_end() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(1000);
    scene.keys(&[Key::Ctrl('c')]);
    assert_eq!(scene.session().standing(), Standing::Ranked);
    scene.begin();
    scene.keys(&[Key::Ctrl('c')]);
    scene.sees("counts as assisted");
    scene.win_after(500);
    assert_eq!(scene.best_times().len(), 1);
}

#[test]
fn a_win_with_a_hint_is_marked() {
    let mut scene = Scene::new("--set player=Kim --size 20x20 --mines 50");
    scene.begin();
    let Point { x, y } = scene.covered(true)[0];
    scene.keys(&[Key::Char('h')]);
    scene.left(x, y);
    scene.win_after(1234);
    scene.sees("a new first place");
    scene.keys(&[Key::Function(4)]);
    scene.sees("1.234 (1 hint) Kim");
}

#[test]
fn an_easier_deal_has_a_table_of_its_own_even_after_a_restart() {
    let mut scene = Scene::new("");
    for terms in ["first_click=safe", "first_click=opening", "safe_edges=true"] {
        scene = scene.restart(&format!("--deal random --set player=Kim --set {terms}"));
        scene.begin();
        scene = scene.restart("--set first_click=any --set player=Kim");
        scene.type_text("p");
        scene.win_after(100);
    }
    let tables = scene.stored_times().boards;
    let terms = tables
        .iter()
        .map(|table| (table.key.opening, table.key.safe_edges, table.won, table.best.len()));
    assert_eq!(
        terms.collect::<Vec<_>>(),
        [(false, false, 1, 1), (true, false, 1, 1), (true, true, 1, 0)]
    );
}
