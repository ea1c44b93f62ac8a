//! Kind and fair guesses.

use super::*;
use crate::app::Setup;
use crate::base::progress::Progress;
use crate::logic::dealer::{GuessOutcome, Guesses};
use crate::store::{Change, SavedGame};

/// After a click at the left, one of the two cells in the middle is a mine, and nothing tells which.
const TOSS: &str = "..*.*. ....*.";
/// After a click at the top left, the mines in the middle are proved, and so is the cell between them.
const PROVABLE: &str = "..*..* ...... ..*...";

fn begun(rows: &str, guesses: &str) -> Scene {
    let mut scene = Scene::on_board(rows, &format!("--set guesses={guesses}"));
    scene.left(0, 0);
    scene
}

#[test]
fn a_guess_that_cannot_be_avoided_is_forgiven() {
    for (guesses, status) in
        [("luck", Status::Lost), ("kind", Status::Playing), ("fair", Status::Playing)]
    {
        let mut scene = begun(TOSS, guesses);
        scene.left(2, 0);
        assert_eq!(scene.status(), status, "{guesses}");
        assert!(scene.board().starts_with("01"));
    }
}

#[test]
fn only_fair_punishes_a_needless_guess_and_neither_forgives_one() {
    for (guesses, x, status) in
        [("kind", 4, Status::Playing), ("fair", 4, Status::Lost), ("kind", 5, Status::Lost)]
    {
        let mut scene = begun(PROVABLE, guesses);
        scene.left(x, 0);
        assert_eq!(scene.status(), status, "{guesses} {x}");
    }
    let mut scene = begun(PROVABLE, "fair");
    scene.left(2, 1);
    assert_eq!(scene.status(), Status::Playing);
}

#[test]
fn a_chord_on_a_guessed_flag_is_a_guess() {
    let mut scene = begun(TOSS, "kind");
    scene.right(2, 1);
    scene.left(1, 0);
    assert_eq!(scene.status(), Status::Playing);
    assert!(scene.session().is_open(Point::new(2, 0)));
}

#[test]
fn the_record_holds_the_changed_board_and_retry_the_dealt_one() {
    let mut scene = begun(PROVABLE, "fair");
    let dealt = scene.session().setup.deal.clone();
    scene.left(4, 0);
    scene.sees("Another cell could be proved safe");
    let text = scene.session().saved().unwrap().to_string();
    let saved_game = SavedGame::parse(&text).ok().unwrap();
    let again =
        Setup::recorded(&saved_game, Progress::unwatched()).unwrap().game_after(&saved_game.moves);
    assert_eq!((again.status(), again.rows(true)), (Status::Lost, scene.game().rows(true)));
    scene.give(Command::Act("retry"));
    assert_eq!(scene.game().field().deal(), dealt.as_ref());
}

#[test]
fn a_saved_game_keeps_its_moved_mines_and_its_kind_of_guesses() {
    let mut scene = begun(TOSS, "kind");
    let code = scene.session().code().unwrap().to_owned();
    scene.wait(2500);
    scene.left(2, 0);
    let (board, mines) = (scene.board(), scene.covered(true));
    let scene = scene.restart("");
    assert_eq!((scene.board(), scene.covered(true)), (board, mines));
    assert_eq!(
        (scene.session().guess_mode(), scene.session().code()),
        (Guesses::Kind, Some(&*code))
    );
    assert!(scene.session().saved().unwrap().changed.is_some());
}

#[test]
fn clicks_made_during_a_ruling_follow_it_in_order() {
    let mut scene = begun(TOSS, "fair");
    let mut effects = Vec::new();
    for (x, y, button) in [(2, 0, Button::Left), (2, 1, Button::Right)] {
        let press = Input::Press { button, shift: false, ctrl: false };
        effects.extend(scene.withhold(&[scene.pointer_over(x, y), press, Input::Release(button)]));
    }
    assert_eq!(scene.board(), "01.... 01....");
    scene.carry_out(effects);
    assert!(scene.session().is_open(Point::new(2, 0)) && scene.board().contains("01F"));
}

#[test]
fn a_game_counts_in_the_table_of_the_guesses_that_it_began_with() {
    let mut scene = Scene::new("--set guesses=kind");
    scene.begin();
    scene.give(Command::Set(vec![Change::Guesses(Guesses::Luck)]));
    scene.win_after(3000);
    let tables = scene.stored_times().boards;
    let won = tables.iter().filter(|board| !board.best.is_empty()).map(|board| board.key.guesses);
    assert_eq!(won.collect::<Vec<_>>(), [Guesses::Kind]);
}

#[test]
fn moving_mines_keeps_totals_kinds_laws_and_all_that_is_open() {
    for rule in ["ledger", "districts", "double", "antimine", "medley", "fog", "snake"] {
        let mut changes = 0;
        for (seed, guesses) in [(1, "kind"), (2, "fair"), (3, "fair"), (4, "fair")] {
            let deal = "--deal random --set first_click=safe --size 6x6 --mines 9";
            let mut scene =
                Scene::new(&format!("--rule {rule} {deal} --seed {seed} --set guesses={guesses}"));
            scene.begin();
            while scene.status() == Status::Playing {
                let (before, dealt) = (scene.game().all_told(), scene.session().setup_in_play());
                let covered = scene.covered(guesses == "kind");
                let Point { x, y } = covered[covered.len() / 2];
                scene.left(x, y);
                let (after, setup) = (scene.game().all_told(), scene.session().setup_in_play());
                let is_covered = |at: usize| at < 36 && before[at].is_mine().is_none();
                let is_kept = |at| is_covered(at) || before[at] == after[at];
                assert!((0..before.len()).all(is_kept) && before != after, "{rule} {seed}");
                changes += usize::from(setup.deal != dealt.deal);
            }
            assert!(!scene.session().was_left_to_luck(), "{rule} {seed}: {}", scene.help_text());
            let saved_game = scene.session().saved().unwrap();
            let again = Setup::recorded(&saved_game, Progress::unwatched())
                .unwrap()
                .game_after(&saved_game.moves);
            assert_eq!(again.rows(true), scene.game().rows(true), "{rule} {seed}");
        }
        assert!(changes > 0, "{rule}");
    }
}

#[test]
fn in_a_level_a_move_that_cannot_be_judged_is_no_mistake() {
    let mut scene = Scene::new("");
    scene.save("scripts/campaigns/one.toml", "[[levels]]\nboard = '''\nooo\n*oo\n.oo'''\n");
    let mut scene = scene.restart("--campaign one");
    let press = Input::Press { button: Button::Left, shift: false, ctrl: false };
    for effect in scene.withhold(&[scene.pointer_over(0, 1), press, Input::Release(Button::Left)]) {
        if let Effect::Work(job) = effect {
            job.run();
        }
    }
    scene.app.screens_mut().play_mut().runner_mut().overrule(GuessOutcome::Undecided);
    scene.sees("it is no mistake");
    scene.left(0, 2);
    assert_eq!((scene.status(), scene.session().score().mistakes), (Status::Won, 0));
}

#[test]
fn the_first_click_is_no_needless_guess_where_a_total_proves_a_cell_safe() {
    let mut scene = Scene::on_board(".*. *.. ...", "--rule ledger --set guesses=fair");
    scene.left(0, 0);
    assert_eq!(scene.status(), Status::Playing);
}
