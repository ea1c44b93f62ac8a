//! Replays, undo, retries and codes.

use super::*;
use crate::app::context::{Offer, Request};
use crate::base::progress::Progress;
use crate::plugins::script::testing::all_shipped;

/// Moves at random, with flags, chords and waits, until the game ends.
fn play_out(scene: &mut Scene, rng: &mut Rng) {
    scene.begin();
    while !scene.status().is_over() {
        scene.wait(rng.below(400) as u64);
        let (safe, mines) = (scene.covered(false), scene.covered(true));
        let at = |cells: &[Point], rng: &mut Rng| {
            cells.get(rng.below(cells.len())).copied().unwrap_or_default()
        };
        let (mine, clear) = (at(&mines, rng), at(&safe, rng));
        match rng.below(30) {
            0 => scene.left(mine.x, mine.y),
            1..8 => scene.right(mine.x, mine.y),
            _ => {
                scene.left(clear.x, clear.y);
                scene.left(clear.x, clear.y);
            }
        }
    }
}

#[test]
fn under_each_rule_a_replay_ends_alike_and_a_code_gives_the_same_deal() {
    let mut rng = Rng::new(5);
    let mut friend = Scene::new("");
    for rule in all_shipped() {
        let mut scene = Scene::new(&format!("--rule {} --seed {}", rule.id, rng.next_u64()));
        play_out(&mut scene, &mut rng);
        let end = (scene.status(), scene.clock(), scene.board());
        scene.keys(&[Key::Ctrl('c')]);

        friend.clipboard = scene.clipboard.clone();
        friend.keys(&[Key::Ctrl('v')]);
        assert_eq!(friend.session().setup.rule.id, rule.id);
        assert_eq!(friend.game().field().deal(), scene.game().field().deal(), "{}", rule.id);

        let file = std::fs::read_dir(scene.path("replays/recent"))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .max()
            .unwrap();
        let game = crate::store::read_replay(&file).unwrap();
        let setup = crate::app::Setup::recorded(&game, Progress::unwatched()).unwrap();
        friend.give(Command::run(|cx| {
            cx.request(Request::Offer(Offer::Replay(setup, Box::new(game.into()))))
        }));
        friend.sleep(0);
        friend.wait(end.1.0 + 1);
        assert_eq!((friend.status(), friend.clock(), friend.board()), end, "{}", rule.id);
    }
}

#[test]
fn a_replay_pauses_changes_speed_and_scrubs() {
    let mut scene = Scene::on_board(WALL, "");
    scene.left(0, 0);
    scene.wait(4000);
    scene.right(2, 0);
    scene.wait(4000);
    scene.left(4, 0);
    scene.choose("Game", &["Watch last game"]);
    scene.wait(1000);
    scene.keys(&[Key::Char(' ')]);
    scene.wait(1000);
    scene.sees("1.0 / 8.0");
    scene.keys(&[Key::Up, Key::Char(' ')]);
    scene.wait(1500);
    assert_eq!((scene.clock(), scene.board().as_str()), (Millis(4000), "02F.. 03... 02..."));
    scene.keys(&[Key::Char(' ')]);
    scene.point_at_control("spot-replay-scrub");
    scene.press(Button::Left);
    assert_eq!(scene.board(), "02... 03... 02...");
    scene.input(Input::Pointer(2000, 0));
    assert_eq!(scene.status(), Status::Won);
}

#[test]
fn a_best_time_opens_its_replay_and_the_players_game_waits() {
    let mut scene = Scene::new("--set player=Kim");
    scene.win_after(1000);
    let won = scene.board();
    scene.begin();
    let in_play = scene.board();
    scene.keys(&[Key::Function(4), Key::Down, Key::Enter]);
    scene.wait(1100);
    assert_eq!(scene.board(), won);
    scene.keys(&[Key::Escape]);
    assert_eq!(
        (scene.board(), scene.clock(), scene.stored_times().boards[0].played),
        (in_play, Millis(0), 1)
    );
}

#[test]
fn undo_takes_back_the_mine_and_a_retry_starts_the_board_again() {
    let mut scene = Scene::new("--level intermediate");
    scene.begin();
    let opening = scene.board();
    let Point { x, y } = scene.covered(false)[0];
    scene.left(x, y);
    scene.wait(1500);
    let before = scene.board();
    scene.lose();
    scene.keys(&[Key::Ctrl('z')]);
    assert_eq!((scene.board(), scene.clock()), (before, Millis(1500)));
    scene.win_after(0);
    scene.sees("(Assisted.)");
    scene.keys(&[Key::Function(3)]);
    assert_eq!((scene.board(), scene.clock(), scene.best_times()), (opening, Millis(0), vec![]));
}

#[test]
fn the_summary_gives_the_measures() {
    let mut scene = Scene::on_board(WALL, "");
    scene.left(0, 0);
    scene.wait(4000);
    scene.right(2, 0);
    scene.left(3, 0);
    scene.left(4, 0);
    scene.sees("Won in 4.000 s.");
    scene.keys(&[Key::Function(5)]);
    for line in ["Speed 0.50", "Efficiency 50%", "Empty areas 2", "Clicks with flags 2"] {
        scene.sees(line);
    }
}

#[test]
fn a_bad_code_is_refused_and_the_game_goes_on() {
    let mut author = Scene::new("");
    author.save("scripts/rules/mine.lua", "return { api = 1, name = 'Mine' }");
    author.choose_rules(&["Mine"]);
    author.begin();
    author.keys(&[Key::Ctrl('c')]);

    let mut scene = Scene::new("");
    scene.begin();
    let (board, code) = (scene.board(), author.clipboard);
    for (pasted, cause) in [(&code[..], "needs the rule `mine`"), (&code[..code.len() - 3], "code")]
    {
        scene.clipboard = pasted.to_owned();
        scene.keys(&[Key::Escape, Key::Ctrl('v')]);
        assert!(scene.banner().contains(cause) && scene.board() == board, "{}", scene.banner());
    }
}
