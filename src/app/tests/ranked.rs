//! What ranked players look for: the pointer in replays, reviews, the log and the side panel.

use super::*;
use crate::logic::game::{Move, Place};
use crate::store::GameResult;

/// A pause, a click that does nothing, and a needless guess that loses.
fn after_a_sloppy_game(arguments: &str) -> Scene {
    let mut scene = Scene::on_board("...*. ..... *....", arguments);
    scene.left(1, 0);
    scene.wait(2500);
    scene.right(1, 0);
    scene.wait(200);
    scene.left(3, 0);
    assert_eq!(scene.status(), Status::Lost);
    scene
}

fn results(scene: &Scene) -> Vec<GameResult> {
    let mut results = Vec::new();
    let notice = scene.services.store.read_history(|game| {
        results.push(game.result);
        Ok(())
    });
    assert_eq!(notice, Ok(None));
    results
}

#[test]
fn the_pointer_is_recorded_within_its_cell_and_shown_in_the_replay() {
    let mut scene = Scene::on_board(WALL, "");
    scene.left(0, 0);
    let area = scene.cell_area(3, 1);
    for step in 0..200 {
        scene.input(Input::Pointer(area.x + step % 2, area.y + step % area.height));
        scene.sleep(1);
    }
    scene.input(Input::Pointer(area.x + area.width / 4, area.y + area.height / 2));
    scene.wait(500);
    scene.left(4, 0);
    let record = scene.game().record().to_vec();
    assert!(record.contains(&Move::Point(Place::new(3.25, 1.5))));
    assert!(record.len() < 40, "a fast mouse is thinned out");

    scene.keys(&[Key::Function(6)]);
    let without = scene.tile(3, 1);
    scene.sleep(400);
    assert_ne!(scene.tile(3, 1), without);
    scene.wait(500);
    assert_eq!(scene.game().record(), record);
}

#[test]
fn a_key_goes_from_mark_to_mark_and_stops_before_each_click() {
    let mut scene = after_a_sloppy_game("");
    scene.type_text("n");
    scene.sees("Mark 1 of 3. A pause of 2.5 s, while a cell could be proved safe.");
    scene.type_text("n");
    scene.sees("Mark 2 of 3. A wasted click: it changed nothing.");
    scene.type_text("n");
    scene.sees("Mark 3 of 3. A needless guess");
    assert_eq!((scene.status(), scene.clock()), (Status::Playing, Millis(2700)));
    scene.type_text("bn ");
    scene.sleep(10);
    assert_eq!(scene.status(), Status::Lost);
    scene.sees("Needless guesses: 1, forced ones: 0, long pauses: 1, wasted clicks: 1.");
}

#[test]
fn a_key_jumps_to_the_guesses_or_says_that_there_are_none() {
    let mut scene = after_a_sloppy_game("");
    scene.type_text("g");
    scene.sees("Mark 3 of 3. A needless guess");

    let mut scene = Scene::on_board("..*.. ..*..", "--set player=Kim");
    scene.left(0, 0);
    scene.right(0, 0);
    scene.left(4, 0);
    scene.type_text("ng");
    scene.sees("This game has no guess.");
    scene.type_text("n");
    scene.sees("Mark 1 of 1. A wasted click");
}

#[test]
fn a_replay_shows_the_true_measures_beside_the_board() {
    let mut scene = Scene::on_board(WALL, "--set side_panel=bbbv_solved");
    scene.left(1, 0);
    scene.wait(1000);
    scene.left(2, 0);
    scene.keys(&[Key::Function(6)]);
    scene.sees("3BV solved 0");
}

#[test]
fn a_replays_pace_agrees_with_measuring_the_board_after_each_move() {
    let mut scene = Scene::new("--level intermediate");
    scene.begin();
    scene.solve();
    let (setup, moves) = (scene.session().setup.clone(), scene.game().record().to_vec());
    let mut game = setup.game_after(&[]);
    let pace =
        crate::store::replay::BbbvPace::of(setup.game_after(&[]), &moves, &Default::default())
            .unwrap();
    for next in moves {
        game.play(next);
        assert_eq!(pace.performance(&game).bbbv_solved, game.performance().bbbv_solved);
    }
    assert!(pace.performance(&game).bbbv_solved > 20);
}

#[test]
fn a_game_under_way_is_not_left_for_a_review() {
    let mut scene = Scene::new("");
    scene.lose();
    scene.begin();
    scene.type_text("n");
    scene.sees("A game is reviewed once it is over.");
}

#[test]
fn every_game_is_logged_and_plotted() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(2000);
    scene.lose();
    scene.begin();
    scene.keys(&[Key::Function(2)]);
    scene.begin();
    assert_eq!(results(&scene), [GameResult::Won, GameResult::Lost, GameResult::Abandoned]);
    scene.type_text("o");
    scene.win_after(1000);

    scene.keys(&[Key::Function(7)]);
    scene.sees("Played 3, won 1 (33.3%)");
    scene.click_text("Records");
    scene.sees(": 2.000 s, ");
    scene.click_text("Count assisted games too");
    scene.sees("Played 4, won 2 (50.0%)");
}

#[test]
fn a_torn_line_of_the_log_spoils_only_itself() {
    let mut scene = Scene::new("");
    scene.save("history.jsonl", "{\"date\":\"2026-");
    scene.lose();
    scene.keys(&[Key::Function(7)]);
    scene.sees("Played 1, won 0");
    assert!(
        scene.banner().contains("history.jsonl:1: 1 line cannot be read"),
        "{}",
        scene.banner()
    );
}

#[test]
fn the_side_panel_shows_the_chosen_measures_and_gives_nothing_away() {
    let mut scene = Scene::on_board(WALL, "");
    scene.choose("View", &["Side panel"]);
    for text in ["3BV solved", "Left clicks", "OK"] {
        scene.click_text(text);
    }
    // This clue borders an opening, which the player cannot know yet.
    scene.left(1, 0);
    scene.sees("3BV solved 1 Left clicks 1");
    scene.left(0, 0);
    scene.sees("3BV solved 1 Left clicks 2");
    scene.restart("").sees("3BV solved");
}

#[test]
fn the_summary_keeps_the_ranked_measures_on_a_page_of_their_own() {
    let mut scene = after_a_sloppy_game("");
    scene.keys(&[Key::Function(5)]);
    scene.sees("Time at this speed");
    assert!(!scene.text().contains("RQP"));
    scene.click_text("Ranked measures");
    scene.sees("Left clicks 2 Right clicks 1 Chords 0");
}

#[test]
fn the_ranked_profile_plays_as_the_clones_do() {
    let mut scene = Scene::new("--like ranked --set restart_on_loss=true");
    scene.begin();
    assert_eq!(scene.level(), "8x8/10");
    assert!(!scene.game().field().deal().unwrap().no_guess && !scene.cx().settings().left_chord);
    scene.lose();
    assert_eq!((scene.status(), results(&scene).pop()), (Status::Ready, Some(GameResult::Lost)));
}

#[test]
fn open_browses_to_a_replay_which_enters_no_table() {
    let mut scene = Scene::new("");
    let events = "0.000 lc (8 8)\n0.000 lr (8 8)\n1.250 lc (72 8)\n1.250 lr (72 8)\n";
    let header = "Width: 5\nHeight: 2\nMines: 2\nBoard:\n00*00\n00*00\n";
    scene.save("replays/old/Best.RAWVF", format!("{header}{events}"));
    scene.save("replays/old/cut.avf", "\0\0");
    scene.choose("Game", &["Open"]);
    scene.click_text("old/");
    scene.click_text("cut.avf");
    scene.sees("cannot be read as AVF");
    scene.focus("open-name");
    scene.type_text("best");
    scene.keys(&[Key::Enter]);
    scene.wait(1500);
    scene.sees("Won in 1.250 s.");
    assert!(scene.stored_times().boards.is_empty() && results(&scene).is_empty());
}

fn watching_an_import() -> Scene {
    let mut scene = Scene::new("");
    let credit = "Program: Sweeper\nPlayer: Zoë\nTimestamp: 2021-10-16T16:06:24\n";
    let events = "0.000 lc (8 8)\n0.000 lr (8 8)\n0.250 lc (72 8)\n0.250 lr (72 8)\n";
    let board = "Width: 5\nHeight: 2\nMines: 2\nBoard:\n00*00\n00*00\n";
    scene.save("replays/hers.rawvf", format!("{credit}{board}{events}"));
    scene.keys(&[Key::Ctrl('l')]);
    scene.click_text("hers.rawvf");
    scene
}

#[test]
fn an_imported_replay_shows_its_credit_its_legend_and_its_summary_from_the_start() {
    let mut scene = watching_an_import();
    scene.sees("Zoë, 2021-10-16, Sweeper");
    scene.sees("Needless guess Forced guess Pause Wasted click");
    scene.click_text("Summary");
    scene.sees("Sweeper: Won in 0.250 s. Clicks needed 2");
    assert_eq!(scene.clock(), Millis(0));
}

#[test]
fn a_replay_is_exported_in_each_format_and_replaces_no_file() {
    let mut scene = watching_an_import();
    for (steps, name) in [(0, "a-b.evf"), (0, "a-b-2.evf"), (1, "a-b.rawvf"), (3, "a-b.moves")] {
        scene.type_text("x");
        scene.keys(&vec![Key::Right; steps]);
        scene.focus("export-name");
        scene.type_text("../a/b");
        scene.keys(&[Key::Enter]);
        assert!(scene.help_text().contains(name), "{}", scene.help_text());
        let copy = crate::store::replay::open(&scene.path("exports").join(name)).unwrap();
        assert_eq!(crate::logic::game::length_of(&copy.saved_game.moves), Millis(250));
    }
}

#[test]
fn a_game_that_the_clones_lack_is_exported_as_an_animation() {
    let mut scene = Scene::on_board(WALL, "--rule knight --set reduce_motion=true");
    scene.left(2, 0);
    scene.type_text("x");
    scene.sees("GIF animation");
    scene.keys(&[Key::Enter]);
    assert!(std::fs::read(scene.path("exports/knight-5x3-0s.gif")).unwrap().starts_with(b"GIF8"));
}

#[test]
fn wasted_clicks_leave_the_bar_to_the_guesses() {
    let bar_after = |wasted_clicks| {
        let mut scene = Scene::on_board("...*. ..... *....", "");
        scene.left(1, 0);
        for click in 0..20 {
            scene.wait(20);
            if click < wasted_clicks {
                scene.right(1, 0);
            }
        }
        scene.left(3, 0);
        scene.keys(&[Key::Function(6), Key::Char('p')]);
        let is_bar = |hotspot: &crate::app::context::Hotspot| {
            hotspot.help == crate::app::message::Message::Key("spot-replay-scrub")
        };
        let bar = scene.app.all_hotspots().into_iter().find(is_bar).unwrap().area;
        let (frame, scale) = (scene.frame().to_image(), scene.app.regions().scale);
        [bar, bar.moved(0, 4)].map(|area| frame.crop(crate::engine::widgets::scaled(area, scale)))
    };
    let ([clean, below_clean], [sloppy, below_sloppy]) = (bar_after(0), bar_after(20));
    assert!(clean == sloppy && below_clean != below_sloppy);
}

#[test]
fn empty_statistics_say_what_will_be_there() {
    let mut scene = Scene::new("");
    scene.lose();
    scene.keys(&[Key::Function(7)]);
    scene.sees("No wins on this board yet Each win will put a dot here");
    scene.click_text("Win rate");
    scene.sees("Percent won lately");

    let mut scene = after_a_sloppy_game("");
    scene.keys(&[Key::Function(7)]);
    scene.sees("Your assisted games are left out");
}
