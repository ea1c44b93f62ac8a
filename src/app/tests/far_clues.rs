//! Clues that read far are worked out by jobs, and not on the window's thread.

use super::*;
use crate::logic::rules::FAR_CALLS;
use crate::store::SavedGame;

const BOARD: &str = "--rule distance --size 16x16 --mines 12 --deal random";

/// Does the jobs on another thread, as the window does, and checks that this one makes no call.
fn finish_elsewhere(scene: &mut Scene, mut effects: Vec<Effect>) {
    let calls = FAR_CALLS.get();
    while let Some(effect) = effects.pop() {
        let Effect::Work(job) = effect else { continue };
        std::thread::spawn(|| job.run()).join().unwrap();
        effects.extend(scene.app.update(Event::Tick, Default::default()));
    }
    assert_eq!(FAR_CALLS.get(), calls);
}

fn press(scene: &mut Scene, key: Key) {
    let calls = FAR_CALLS.get();
    let effects = scene.withhold(&[Input::Key(key)]);
    finish_elsewhere(scene, effects);
    assert_eq!(FAR_CALLS.get(), calls);
}

/// Closes the window and opens another, whose first jobs are not yet done.
fn start_again(mut scene: Scene) -> (Scene, Vec<Effect>) {
    scene.input(Input::Close);
    // The old app holds the lock on its save until another takes its place.
    scene.app = Scene::new("").app;
    let launch = crate::cli::launch_with(&scene.services, &[]).unwrap();
    scene.app = crate::app::App::new(launch, Default::default());
    let effects = scene.withhold(&[Input::PointerLeft]);
    (scene, effects)
}

#[test]
fn the_deal_a_sweep_and_the_next_start_leave_the_clues_to_jobs() {
    for guesses in ["luck", "fair"] {
        let mut scene = Scene::new(&format!("{BOARD} --set guesses={guesses}"));
        press(&mut scene, Key::Char(' '));
        let opened = scene.game().field().opened();
        press(&mut scene, Key::Char('a'));
        assert!(scene.game().field().opened() > opened && scene.status() == Status::Playing);

        let board = scene.board();
        let (mut scene, effects) = start_again(scene);
        assert!(scene.session().setup.deal.is_none());
        finish_elsewhere(&mut scene, effects);
        assert_eq!((scene.board(), scene.session().is_paused()), (board, true));
    }
}

#[test]
fn escape_calls_off_the_restoring_of_a_game_and_keeps_its_save() {
    let mut scene = Scene::new(BOARD);
    scene.begin();
    let board = scene.board();
    let (mut scene, effects) = start_again(scene);
    assert!(scene.help_text().contains("being worked out"));
    scene.keys(&[Key::Escape]);
    scene.carry_out(effects);
    assert_eq!((scene.status(), scene.banner()), (Status::Ready, String::new()));
    assert_eq!(scene.restart("").board(), board);
}

#[test]
fn a_save_that_cannot_be_restored_is_set_aside() {
    let mut scene = Scene::new(BOARD);
    scene.begin();
    scene.input(Input::Close);
    let saves = std::fs::read_dir(scene.services.store.unfinished_path()).unwrap();
    let mut paths = saves.map(|entry| entry.unwrap().path());
    let save = paths.find(|path| path.extension().is_some_and(|end| end == "moves")).unwrap();
    let mut saved_game = SavedGame::parse(&std::fs::read_to_string(&save).unwrap()).unwrap();
    let other = "return { api = 1, name = 'Other', reads_far = true, clue = function(around) \
                 return around:mine(3, 0) and 1 or 2 end }";
    saved_game.sources[0].text = other.into();
    write(&save, saved_game.to_string());

    let scene = scene.restart_after_a_kill("");
    assert!(!scene.banner().is_empty() && !save.exists());
    assert_eq!(scene.restart("").banner(), "");
}

#[test]
fn escape_calls_off_a_sweep() {
    let mut scene = Scene::new(BOARD);
    scene.begin();
    let board = scene.board();
    let effects = scene.withhold(&[Input::Key(Key::Char('a'))]);
    scene.sees("being worked out");
    scene.keys(&[Key::Escape]);
    let calls = FAR_CALLS.get();
    scene.carry_out(effects);
    assert_eq!((scene.board(), FAR_CALLS.get()), (board, calls));
}
