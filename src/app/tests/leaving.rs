//! Leaving a game, and finding it again.

use super::*;
use crate::store::Standing;

const UNDO: Key = Key::Ctrl('z');
const PUZZLES: &str = "--deal puzzle --set player=Kim";

/// Flags a mine, and gives the board and the time after that.
fn make_progress(scene: &mut Scene) -> (String, Millis) {
    let Point { x, y } = scene.covered(true)[0];
    scene.right(x, y);
    scene.wait(1500);
    state(scene)
}

fn state(scene: &Scene) -> (String, Millis) {
    (scene.board(), scene.session().time())
}

fn paste(scene: &mut Scene, text: &str) {
    scene.send(Event::Pasted(text.into()));
}

const WAYS_TO_LEAVE: [fn(&mut Scene); 5] = [
    |scene| scene.keys(&[F2]),
    |scene| scene.type_text("2"),
    |scene| {
        scene.point_at_control("spot-face");
        scene.click(Button::Left);
    },
    |scene| paste(scene, "ooo\n*oo\n.oo"),
    |scene| scene.keys(&[Key::Ctrl('d')]),
];

#[test]
fn undo_brings_back_an_ordinary_game_with_its_rank_and_streak() {
    for (way, leave) in WAYS_TO_LEAVE.iter().enumerate() {
        let mut scene = Scene::new("--set player=Kim");
        scene.win_after(1000);
        scene.begin();
        let before = make_progress(&mut scene);
        leave(&mut scene);
        assert_ne!(scene.board(), before.0, "way {way}");
        scene.wait(2000);
        scene.keys(&[UNDO]);
        assert_eq!((state(&scene), scene.session().standing()), (before, Standing::Ranked));
        scene.win_after(0);
        let table = &scene.stored_times().boards[0];
        assert_eq!((table.played, table.streak), (2, 2), "way {way}");
        assert_eq!(scene.restart("").status(), Status::Ready, "way {way}");
    }
}

#[test]
fn an_ordinary_game_is_abandoned_once_the_next_has_begun() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(1000);
    scene.begin();
    scene.keys(&[F2]);
    scene.sees("brings back the game");
    scene.begin();
    let board = scene.board();
    scene.keys(&[UNDO]);
    let table = &scene.stored_times().boards[0];
    assert_eq!((scene.board(), table.played, table.streak), (board, 2, 0));
}

#[test]
fn a_game_that_comes_back_from_its_retry_does_not_rank() {
    let mut scene = Scene::new("--level intermediate");
    scene.begin();
    let before = make_progress(&mut scene);
    scene.keys(&[Key::Function(3), UNDO]);
    assert_eq!((state(&scene), scene.session().standing()), (before, Standing::Assisted));
}

#[test]
fn a_puzzle_is_found_again_however_it_was_left() {
    for (way, leave) in WAYS_TO_LEAVE.iter().enumerate() {
        let mut scene = Scene::new(PUZZLES);
        let before = make_progress(&mut scene);
        leave(&mut scene);
        scene.solve();
        if scene.has_dialog() {
            scene.keys(&[Key::Escape]);
        }
        scene.type_text("1");
        assert_eq!(state(&scene), before, "way {way}");
        leave(&mut scene);
        let mut scene = scene.restart(PUZZLES);
        if !scene.level().starts_with("6x6") {
            scene.type_text("1");
        }
        assert_eq!((state(&scene), scene.session().standing()), (before, Standing::Ranked));
    }
}

#[test]
fn a_puzzle_is_found_by_its_code_and_in_open() {
    let mut scene = Scene::new(PUZZLES);
    let before = make_progress(&mut scene);
    let code = scene.session().code().unwrap().to_owned();
    scene.keys(&[F2]);
    let mut scene = scene.restart("--level expert");
    paste(&mut scene, &code);
    assert_eq!(state(&scene), before);

    scene.keys(&[F2]);
    let mut scene = scene.restart("--level expert");
    scene.keys(&[Key::Ctrl('l')]);
    scene.click_text("Unfinished");
    for _folder_and_then_file in 0..2 {
        scene.type_text("classic");
        scene.keys(&[Key::Enter]);
    }
    assert_eq!((state(&scene), scene.has_dialog()), (before, false));
}

#[test]
fn a_level_keeps_its_progress_and_does_not_come_back_unasked() {
    let arguments = "--campaign first-steps --level 8";
    let mut scene = Scene::new(arguments);
    let before = make_progress(&mut scene);
    let level = scene.session().level.clone().unwrap();
    for plays_on in [false, true] {
        scene.click_text("Next");
        if plays_on {
            scene.solve();
        }
        let level = level.clone();
        scene.give(Command::to(|play: &mut crate::app::screens::Play, cx| {
            play.order_level(level, cx)
        }));
        scene.sleep(0);
        assert_eq!(state(&scene), before);
    }
    scene.click_text("Leave");
    let scene = scene.restart("");
    assert_eq!(scene.status(), Status::Ready);
    assert_eq!(state(&scene.restart(arguments)), before);
}

#[test]
fn trying_a_level_leaves_a_ranked_game_alone() {
    let mut scene = Scene::new("--set player=Kim");
    scene.begin();
    let before = make_progress(&mut scene);
    scene.keys(&[Key::Ctrl('e')]);
    paste(&mut scene, "ooo\n*oo\n.oo");
    scene.keys(&[Key::Ctrl('t')]);
    scene.right(0, 1);
    scene.wait(3000);
    assert!(scene.session().is_trial() && scene.status() == Status::Playing);
    scene.keys(&[Key::Ctrl('e'), Key::Escape]);
    assert_eq!((state(&scene), scene.session().standing()), (before.clone(), Standing::Ranked));

    scene.keys(&[Key::Ctrl('e'), Key::Ctrl('t')]);
    scene.right(0, 1);
    assert_eq!(state(&scene.restart_after_a_kill("")), before);
}

#[test]
fn a_restart_keeps_the_time_and_mistakes_of_the_daily_puzzle() {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Ctrl('d')]);
    let (fresh, mine) = (scene.board(), scene.covered(true)[0]);
    scene.left(mine.x, mine.y);
    make_progress(&mut scene);
    scene.keys(&[F2, Key::Function(3)]);
    let mut scene = scene.restart("--daily 2023-11-14");
    assert_eq!(state(&scene), (fresh, Millis(1500)));
    make_progress(&mut scene);
    scene.solve();
    scene.sees("0:03");
    scene.sees("1 mistake");
}

#[test]
fn a_click_that_was_made_before_a_board_showed_is_not_played_on_it() {
    let mut scene = Scene::new("");
    let press = Input::Press { button: Button::Right, shift: false, ctrl: false };
    let mut inputs = vec![Input::Key(Key::Ctrl('d'))];
    for x in 0..5 {
        inputs.extend([scene.pointer_over(x, 4), press, Input::Release(Button::Right)]);
    }
    inputs.extend([Input::Key(Key::Enter), Input::Key(Key::Char(' '))]);
    let effects = scene.withhold(&inputs);
    scene.carry_out(effects);
    assert!(scene.session().level.is_some());
    assert_eq!((scene.status(), scene.session().score().mistakes), (Status::Ready, 0));
}

#[test]
fn undo_after_a_hook_has_ended_a_level_stays_in_the_campaign() {
    let mut scene = Scene::new("");
    let rule =
        "return { api = 1, name = 'Harsh', on = { flag = function(game) game:lose('No.') end } }";
    scene.save("scripts/rules/harsh.lua", rule);
    let level = "[[levels]]\nname = 'Only'\nrule = 'harsh'\nboard = \"ooo\\n*oo\\n.oo\"";
    scene.save("scripts/campaigns/one.toml", level);
    let mut scene = scene.restart("--campaign one");
    scene.right(0, 1);
    assert_eq!(scene.status(), Status::Lost);
    scene.keys(&[UNDO]);
    scene.left(0, 2);
    scene.sees("1/1 Only");
    scene.sees("with help");
}

#[test]
fn a_profile_resumes_only_its_own_games() {
    let mut scene = Scene::new("--like flag-day");
    scene.begin();
    let board = scene.board();
    let other = scene.restart("--like psion");
    assert_eq!(other.status(), Status::Ready);
    assert_eq!(other.restart("--like flag-day").board(), board);
}

#[test]
fn a_level_is_greeted_as_any_board_is() {
    let mut scene = Scene::new("");
    let theme = "return { api = 1, name = 'T', effects = { start = { seconds = 1, draw = function() end } } }";
    scene.save("scripts/themes/t.lua", theme);
    let mut scene = scene.restart("--theme t --campaign first-steps");
    assert_eq!((scene.banner(), scene.screens().pane().motion.effects().len()), (String::new(), 1));
    scene.click_text("Next");
    assert_eq!(scene.screens().pane().motion.effects().len(), 1);
}
