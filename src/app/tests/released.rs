//! A user's folder, as each release left it, opens whole. See `tests/fixtures/README.md`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::logic::game::Pencil;
use crate::logic::grid::Cell;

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

fn released_folder(release: &str, arguments: &str) -> Scene {
    let home = TempDir::new().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    copy(&fixtures.join(release).join("home"), home.path());
    let scene = Scene::in_home(home, &arguments.split_whitespace().collect::<Vec<_>>(), "en-US");
    assert_eq!(scene.banner(), "");
    scene
}

#[test]
fn the_unfinished_game_goes_on_with_its_marks_clock_and_lives() {
    let mut scene = released_folder("released", "");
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
    let mut scene = released_folder("released", "");
    scene.keys(&[F2]);
    assert_eq!((scene.status(), scene.level().as_str()), (Status::Ready, "10x7/12"));
    scene.sees("Knight + Lives");

    let same = "--rule knight+lives --size 10x7 --mines 12 --set zoom=1 --theme";
    let mut tile_under =
        |theme| Scene::new(&format!("{same} {theme}")).tile(0, 0) == scene.tile(0, 0);
    assert!(tile_under("ocean") && !tile_under("classic"));

    for _ in 0..2 {
        scene.right(0, 0);
    }
    assert!(scene.board().starts_with('?'));
}

#[test]
fn a_best_time_is_in_its_table_and_plays_its_replay() {
    let mut scene = released_folder("released", "--rule classic --level beginner");
    scene.keys(&[Key::Function(4)]);
    scene.sees("Zoë");
    scene.sees("Played 3, won 2, streak 1 (best 1)");
    scene.keys(&[Key::Down, Key::Enter]);
    scene.wait(10_000);
    assert_eq!((scene.status(), scene.clock()), (Status::Won, Millis(9879)));
}

/// The options of the second release's games with kind guesses.
const KIND: &str =
    "--rule classic --deal random --size 9x9 --mines 24 --set guesses=kind --set first_click=safe";

fn notes(scene: &Scene, cell: u32) -> Vec<Pencil> {
    scene.game().notes(Cell(cell)).collect()
}

#[test]
fn a_game_whose_mines_moved_goes_on_with_its_notes_and_still_ranks() {
    let mut scene = released_folder("released-2", KIND);
    assert!(scene.board().starts_with("..1...... ....F...."), "{}", scene.board());
    assert_eq!(scene.clock(), Millis(12_854));
    assert_eq!(notes(&scene, 9), [Pencil::Orange]);
    assert_eq!(notes(&scene, 10), [Pencil::Blue, Pencil::Pink]);
    scene.keys(&[Key::Char('p')]);
    scene.win_after(0);
    let times: Vec<Millis> = scene.best_times().iter().map(|best| best.millis).collect();
    assert_eq!(times, [Millis(12_854), Millis(41_654)]);
}

#[test]
fn a_replay_shows_its_pointer_and_its_notes_and_the_log_counts_it() {
    let mut scene = released_folder("released-2", KIND);
    scene.keys(&[Key::Function(7)]);
    scene.sees("Played 1, won 1");
    scene.keys(&[Key::Escape, Key::Function(4), Key::Down, Key::Enter]);
    scene.wait(20_000);
    assert!(scene.screens().has_trail());
    assert_eq!(notes(&scene, 4), [Pencil::Blue, Pencil::Pink]);
    scene.wait(22_000);
    assert_eq!((scene.status(), scene.clock()), (Status::Won, Millis(41_654)));
}

#[test]
fn a_half_solved_puzzle_level_and_daily_puzzle_are_each_found_again() {
    for (arguments, board, millis, mistakes) in [
        ("--rule double --deal puzzle", "..~~22 .8...2 ~..... ...... ...... 1.....", 8040, 0),
        ("--campaign first-steps", "..F20 ..F30 ...20 .1110", 3837, 1),
        ("--daily 2026-12-28", "~..121 F...~. ~....3 ...5.4 .~.... ..3..2", 5797, 1),
    ] {
        let scene = released_folder("released-2", arguments);
        let found = (scene.board(), scene.clock(), scene.session().score().mistakes);
        assert_eq!(found, (board.to_owned(), Millis(millis), mistakes), "{arguments}");
    }
}

#[test]
fn the_solved_levels_and_days_stay_solved() {
    for (campaign, progress) in [("first-steps", "2 of 20"), ("gift", "1 of 1")] {
        let mut scene = released_folder("released-2", &format!("--campaign {campaign}"));
        scene.keys(&[Key::Char('l')]);
        scene.sees(&format!("Solved: {progress}. Without a mistake or help: 1."));
    }
    let scene = released_folder("released-2", "");
    let score =
        scene.services.store.read_solved().unwrap().day("2026-12-31".parse().unwrap()).unwrap();
    assert_eq!((score.millis, score.mistakes, score.helped), (Millis(33_985), 0, false));
}

#[test]
fn the_draft_keeps_its_picked_labels_and_replaces_the_level_that_it_was_saved_as() {
    let mut scene = released_folder("released-2", "");
    scene.keys(&[Key::Ctrl('e')]);
    scene.left(0, 0);
    let picture =
        scene.screens().showing::<crate::app::screens::testing::Editor>().unwrap().picture();
    let label = |cell: Cell| match picture.deal.mines[cell] {
        true => "*",
        false => picture.book.label(picture.deal.labels[cell]).as_str(),
    };
    let below_the_new_mine: String = (12..36).map(Cell).map(label).collect();
    assert_eq!(below_the_new_mine, ["011100", "12*000", "01000*", "*01102"].concat());

    scene.click_text("Save...");
    scene.click_text("Save");
    let campaign = scene.services.campaign("my-levels").unwrap();
    let [level] = &campaign.levels[..] else { panic!("{}", campaign.text()) };
    assert_eq!(
        (&*level.name, &*level.rule, &*level.says, level.board.mine_count()),
        ("Fib", "liar", "Trust no one.", 6)
    );
}
