//! Clues that read far are worked out by jobs, and not on the window's thread.

use super::*;
use crate::app::Effect;
use crate::rules::FAR_CALLS;

const BOARD: &str = "--rule distance --size 16x16 --mines 4 --deal random";

/// Does the jobs on another thread, as the window does, and checks that this one makes no call.
fn finish_elsewhere(scene: &mut Scene, mut effects: Vec<Effect>) {
    let calls = FAR_CALLS.get();
    while let Some(effect) = effects.pop() {
        let Effect::Work(job) = effect else { continue };
        let services = &scene.services;
        let events = std::thread::scope(|scope| scope.spawn(|| services.run(job)).join().unwrap());
        for event in events {
            effects.extend(scene.app.update(event, Default::default()));
        }
    }
    assert_eq!(FAR_CALLS.get(), calls);
}

fn press(scene: &mut Scene, key: Key) {
    let calls = FAR_CALLS.get();
    let effects = scene.withhold(&[Input::Key(key)]);
    finish_elsewhere(scene, effects);
    assert_eq!(FAR_CALLS.get(), calls);
}

#[test]
fn the_deal_a_sweep_and_the_next_start_leave_the_clues_to_jobs() {
    for guesses in ["luck", "fair"] {
        let mut scene = Scene::new(&format!("{BOARD} --set guesses={guesses}"));
        press(&mut scene, Key::Char(' '));
        let opened = scene.game().field().opened();
        press(&mut scene, Key::Char('a'));
        assert!(scene.game().field().opened() > opened && scene.status() == Status::Playing);
        scene.input(Input::Close);

        let board = scene.board();
        let launch = crate::cli::launch_with(&scene.services, &[]).unwrap();
        assert!(launch.table.session().setup.deal.is_none());
        scene.app = crate::app::App::new(launch, Default::default());
        let effects = scene.withhold(&[Input::PointerLeft]);
        finish_elsewhere(&mut scene, effects);
        assert_eq!(scene.board(), board);
    }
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
