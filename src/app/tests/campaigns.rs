//! Campaigns and the daily puzzle in the window.

use super::scene::Scene;
use super::tidy::faults;
use crate::app::context::Command;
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
    scene.save(FILE, LEFT.replace(".oo", ".oq"));
    assert!(scene.banner().contains("level 1 \"Left\": `q` is not a cell"), "{}", scene.banner());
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

/// The campaign with these keys before its levels.
fn in_two_with(keys: &str, levels: &str) -> Scene {
    let mut scene = Scene::new("");
    scene.save(FILE, format!("{keys}\n{levels}"));
    scene.restart("--campaign two")
}

#[test]
fn the_map_has_chapters_opens_on_the_level_in_play_and_starts_any_other() {
    let mut scene = Scene::new("--campaign first-steps");
    scene.solve();
    scene.keys(&[Key::Char('l')]);
    scene.sees("Reading numbers 1/5");
    assert!(!scene.text().contains("All together"));
    scene.keys(&[Key::Enter]);
    scene.sees("2/20 Enough");

    let mut scene = scene.restart("--campaign first-steps --level 19");
    scene.keys(&[Key::Char('l')]);
    scene.sees("Finishing a board 0/5");
    scene.click_text("All together");
    scene.sees("20/20 All together");
}

#[test]
fn the_map_shows_its_boards_in_the_look_of_the_theme() {
    let colors = |theme: &str| {
        let mut scene = Scene::new(&format!("--campaign first-steps --set theme={theme}"));
        let tile = scene.tile(2, 2);
        scene.keys(&[Key::Char('l')]);
        (tile.pixel(tile.width() / 2, tile.height() / 2), scene.frame().to_image())
    };
    let ((meadow, meadow_map), (_, amber_map)) = (colors("meadow"), colors("amber"));
    assert!(meadow_map.colors().any(|color| color == meadow));
    assert!(amber_map.colors().all(|color| color != meadow));
}

#[test]
fn a_level_lights_the_cells_that_it_points_at() {
    let (mut plain, mut lit) =
        (in_two(), in_two_with("", &format!("{LEFT}points = [[1, 0]]\n{RIGHT}")));
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        assert_eq!(plain.tile(x, y) != lit.tile(x, y), (x, y) == (1, 0), "{x},{y}");
    }
}

#[test]
fn the_first_steps_run_no_clock_keep_one_cell_size_and_end_in_a_real_game() {
    for language in ["de", "en"] {
        let mut scene = Scene::new(&format!("--campaign first-steps --set language={language}"));
        let first = (scene.cell_area(0, 0).width, scene.app.regions().board);
        for _ in 1..20 {
            scene.give(Command::Act("next-level"));
            assert_eq!((scene.cell_area(0, 0).width, scene.app.regions().board), first);
        }
    }
    let mut scene = Scene::new("--campaign first-steps --level 20");
    scene.right(3, 0);
    scene.wait(3000);
    assert_eq!((scene.status(), scene.clock().0), (Status::Playing, 0));
    scene.solve();
    scene.wait(1000);
    scene.sees("Will you try one?");
    assert!(!scene.text().contains("0:00"));
    scene.keys(&[Key::Enter]);
    assert_eq!((scene.session().level.is_none(), &*scene.level()), (true, "9x9/10"));
}

#[test]
fn the_intro_greets_a_newcomer_and_the_ending_follows_the_last_level_to_be_solved() {
    let mut scene =
        in_two_with("intro = 'It begins.'\nending = 'It ends.'", &format!("{LEFT}{RIGHT}"));
    scene.sees("It begins.");
    scene.keys(&[Key::Enter, Key::Char('l')]);
    assert!(!scene.text().contains("Ending"));
    scene.click_text("Right");
    assert!(!scene.has_dialog());
    for (again, has_ending) in [("", true), ("--level 1", true), ("--level 1", false)] {
        if !again.is_empty() {
            scene = scene.restart(&format!("--campaign two {again}"));
            assert!(!scene.has_dialog());
        }
        scene.solve();
        scene.wait(1000);
        assert_eq!(scene.text().contains("It ends."), has_ending);
    }
    scene.click_text("Map");
    scene.click_text("Ending");
    scene.sees("It ends.");
}

#[test]
fn a_campaign_wears_its_theme_and_leaves_the_players_own_alone() {
    let theme = |scene: &Scene| scene.cx().plugins.looks().theme.name.clone();
    let own = theme(&Scene::new(""));
    let mut scene = in_two_with("theme = 'Amber'", LEFT);
    assert_eq!(theme(&scene), "Amber");
    scene.keys(&[Key::Char('l')]);
    assert_eq!(theme(&scene), "Amber");
    scene.keys(&[Key::Escape]);
    scene.click_text("Leave");
    assert_eq!((theme(&scene), &*scene.cx().settings().theme), (own, "classic"));

    scene.save(FILE, format!("theme = 'nope'\n{LEFT}"));
    let mut scene = scene.restart("--campaign two");
    assert!(
        scene.banner().contains("two.toml: its theme `nope` is not installed"),
        "{}",
        scene.banner()
    );
    scene.click_text("Leave");
    assert_eq!(scene.banner(), "");
}

#[test]
fn the_longest_intro_and_ending_fit_the_smallest_window() {
    let story = "Mines were waiting. ".repeat(30);
    let mut scene = in_two_with(&format!("intro = '{story}'\nending = '{story}'"), LEFT);
    assert_eq!((scene.has_dialog(), faults(&mut scene)), (true, Vec::new()));
    scene.keys(&[Key::Enter]);
    scene.solve();
    scene.wait(1000);
    assert_eq!((scene.has_dialog(), faults(&mut scene)), (true, Vec::new()));
}
