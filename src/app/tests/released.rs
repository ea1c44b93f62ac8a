//! A user's folder, as release 0.1.0 left it, opens whole. See `tests/fixtures/README.md`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;

/// A game of Knight and Lives with one life lost, a flag and an unsure mark.
const UNFINISHED: &str =
    "00120110.0 FF200112.2 0012.01.0. 1.301222.1 1122132031 .01.00..01 ..10..001?";

fn copy(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let to = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &to);
        } else {
            write(&to, fs::read(entry.path()).unwrap());
        }
    }
}

fn released_folder(arguments: &[&str]) -> Scene {
    let home = TempDir::new().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released/home"), home.path());
    let scene = Scene::in_home(home, arguments, "en-US");
    assert_eq!(scene.banner(), "");
    scene
}

#[test]
fn the_unfinished_game_goes_on_with_its_marks_clock_and_lives() {
    let mut scene = released_folder(&[]);
    scene.sees("Paused");
    assert_eq!((scene.board().as_str(), scene.clock()), (UNFINISHED, Millis(5836)));
    scene.keys(&[Key::Char('p')]);
    scene.sees("Lives: 2");
    let Point { x, y } = scene.covered(true)[0];
    scene.left(x, y);
    scene.sees("Lives: 1");
    scene.right(9, 6);
    scene.win_after(0);

    let times: Vec<Millis> = scene.best_times().iter().map(|best| best.millis).collect();
    assert_eq!(times.len(), 4);
    assert!([9879, 14427, 5783, 5836].iter().all(|&millis| times.contains(&Millis(millis))));
    assert!(scene.best_times().iter().all(|best| best.name == "Zoë"));
}

#[test]
fn the_settings_apply_to_a_new_game() {
    let mut scene = released_folder(&[]);
    scene.keys(&[F2]);
    assert_eq!((scene.status(), scene.level().as_str()), (Status::Ready, "10x7/12"));
    scene.sees("Knight + Lives");

    let same = "--rule knight+lives --size 10x7 --mines 12 --set zoom=1 --theme";
    let mut tile_under =
        |theme| Scene::new(&format!("{same} {theme}")).tile(0, 0) == scene.tile(0, 0);
    assert!(tile_under("ocean") && !tile_under("classic"));

    (0..2).for_each(|_| scene.right(0, 0));
    assert!(scene.board().starts_with('?'));
}

#[test]
fn a_best_time_is_in_its_table_and_plays_its_replay() {
    let mut scene = released_folder(&["--rule", "classic", "--level", "beginner"]);
    scene.keys(&[Key::Function(4)]);
    scene.sees("Zoë");
    scene.sees("Played 3, won 2, streak 1 (best 1)");
    scene.keys(&[Key::Down, Key::Enter]);
    scene.wait(10_000);
    assert_eq!((scene.status(), scene.clock()), (Status::Won, Millis(9879)));
}
