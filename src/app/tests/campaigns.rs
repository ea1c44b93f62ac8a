//! Campaigns and the daily puzzle in the window.

use super::scene::Scene;
use crate::engine::input::Key;
use crate::logic::game::Status;

const FILE: &str = "scripts/campaigns/two.toml";
const LEFT: &str = "[[levels]]\nname = 'Left'\nsays = 'Go left.'\nboard = '''\nooo\n*oo\n.oo'''\n";
const RIGHT: &str = "[[levels]]\nname = 'Right'\nboard = '''\nooo..\noo*o.\nooo..'''\n";

fn in_two() -> Scene {
    let mut scene = Scene::new("");
    scene.save(FILE, format!("{LEFT}{RIGHT}"));
    scene.restart("--campaign two")
}

#[test]
fn only_the_very_first_start_offers_the_first_steps() {
    let offer = "New here? Take the first steps";
    let mut scene = Scene::new("");
    scene.sees(offer);
    scene.left(4, 4);
    assert!(scene.status() != Status::Ready && !scene.text().contains(offer));
    assert!(!Scene::new("").restart("").text().contains(offer));

    let mut newcomer = Scene::new("");
    newcomer.click_text(offer);
    newcomer.sees("1/20 One");
}

#[test]
fn progress_tells_a_flawless_level_from_a_solved_one_and_outlives_reordering() {
    let mut scene = in_two();
    scene.sees("Go left.");
    scene.left(0, 1);
    scene.sees("That was a mine");
    scene.left(0, 2);
    scene.sees("1 mistake, no help");
    scene.click_text("Map");
    scene.sees("Solved: 1 of 2. Without a mistake or help: 0.");

    scene.save(FILE, format!("{RIGHT}{}", LEFT.replace("Left", "Renamed")));
    let mut scene = scene.restart("--campaign two");
    scene.sees("1/2 Right");
    scene.solve();
    scene.keys(&[Key::Function(2)]);
    scene.sees("2/2 Renamed");
    scene.keys(&[Key::Char('e')]);
    scene.left(0, 2);
    scene.sees("no mistakes, with help. You have solved every level!");
    scene.click_text("Next");
    scene.sees("Solved: 2 of 2. Without a mistake or help: 1.");
}

#[test]
fn an_unfinished_level_comes_back_as_that_level_with_its_help_remembered() {
    let mut scene = in_two();
    scene.right(0, 1);
    scene.keys(&[Key::Char('e')]);
    let mut scene = scene.restart("");
    scene.sees("1/2 Left");
    scene.keys(&[Key::Char('p')]);
    assert_eq!(scene.board(), "110 F10 .10");
    scene.left(0, 2);
    scene.sees("with help");
}

#[test]
fn an_edited_level_shows_at_once_and_a_broken_one_leaves_the_game_alone() {
    let mut scene = in_two();
    scene.right(0, 1);
    scene.save(FILE, format!("{RIGHT}{}", LEFT.replace("Go left", "Turn left")));
    scene.sees("2/2 Left");
    scene.sees("Turn left.");
    scene.save(FILE, LEFT.replace(".oo", ".ox"));
    assert!(scene.banner().contains("level 1 \"Left\": `x` is not a cell"), "{}", scene.banner());
    assert_eq!(scene.board(), "110 F10 .10");
    scene.save(FILE, LEFT.replace(".oo", "..o"));
    assert_eq!((&*scene.banner(), scene.status()), ("", Status::Ready));
}

#[test]
fn a_daily_puzzle_solved_on_its_day_lengthens_the_streak() {
    let mut scene = Scene::new("");
    let day = |date| format!("[days.{date}]\nmillis = 1\nmistakes = 0\nhelped = false\n");
    scene.save("progress.toml", format!("version = 1\n{}{}", day("2023-11-11"), day("2023-11-13")));
    let mut scene = scene.restart("");
    scene.keys(&[Key::Ctrl('d')]);
    scene.sees("2023-11-14, easy, streak 1");
    let mine = scene.covered(true)[0];
    scene.left(mine.x, mine.y);
    scene.wait(61_000);
    scene.solve();
    scene.click_text("Copy result");
    let rule = &scene.session().setup.rule.name;
    let line =
        format!("Pennant daily 2023-11-14 ({rule}, easy): 1:01, 1 mistake, no help. Streak: 2");
    assert_eq!(scene.clipboard, line);
    scene.restart("--daily 2023-11-14").sees("streak 2");
}

#[test]
fn a_needless_guess_stays_covered_and_is_remembered_with_the_game() {
    let mut scene = Scene::new("--campaign first-steps --level 8");
    scene.right(2, 1);
    let before = scene.board();
    for _ in 0..2 {
        scene.left(5, 0);
        scene.sees("That was a guess");
        assert_eq!(scene.board(), before);
        scene = scene.restart("");
        scene.keys(&[Key::Char('p')]);
    }
    assert_eq!(scene.session().score().mistakes, 2);
}
