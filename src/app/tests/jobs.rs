//! Jobs that are put off or cancelled, and jobs that panic.

use super::*;
use crate::app::{Effect, Job};

#[test]
fn a_move_cancels_explain_and_odds_and_their_late_answers_are_dropped() {
    for key in ['e', 'o'] {
        let mut scene = Scene::on_board(WALL, "");
        scene.left(0, 0);
        let slow = scene.withhold(&[Input::Key(Key::Char(key))]);
        let ticket = slow.iter().find_map(|effect| match effect {
            Effect::Work(Job::Study(ticket, ..)) => Some(ticket.clone()),
            _ => None,
        });
        assert!(!ticket.as_ref().unwrap().is_cancelled());
        let flag = [
            scene.pointer_over(4, 0),
            Input::Press { button: Button::Right, shift: false, ctrl: false },
        ];
        scene.withhold(&flag);
        assert!(ticket.unwrap().is_cancelled());
        scene.carry_out(slow);
        let coach = &scene.model().coach;
        assert!(coach.lesson().is_none() && coach.odds().is_none());
    }
}

#[test]
fn a_job_that_panics_is_reported_and_input_goes_on() {
    let mut scene = Scene::new("");
    let click = [
        Input::Press { button: Button::Left, shift: false, ctrl: false },
        Input::Release(Button::Left),
    ];
    scene.point_at_cell(4, 4);
    let mut effects = scene.withhold(&click);
    for effect in &mut effects {
        if let Effect::Work(Job::Deal(_, _, request)) = effect {
            request.start = crate::logic::grid::Cell(u32::MAX);
        }
    }
    scene.carry_out(effects);
    assert!(scene.banner().starts_with("a fault in Pennant"), "{}", scene.banner());
    scene.left(4, 4);
    assert_ne!(scene.status(), Status::Ready);
}

#[test]
fn the_shipped_plugins_are_listed_when_a_menu_opens_and_quick_keys_wait_for_that() {
    let mut scene = Scene::new("");
    assert!(scene.model().plugins.catalog().listings.is_empty());
    let to_rules = [Key::Function(10), Key::Right, Key::Right];
    let keys = to_rules.into_iter().chain("knight".chars().map(Key::Char)).chain([Key::Enter]);
    let slow = scene.withhold(&Vec::from_iter(keys.map(Input::Key)));
    scene.carry_out(slow);
    assert_eq!(&*scene.model().settings.rule, "knight");
}

#[test]
fn a_broken_mod_is_named_at_the_start_with_no_menu_open() {
    let scene = Scene::new("");
    write(&scene.path("mods/torn.zip"), "no zip");
    assert!(scene.restart("").banner().contains("torn.zip"));
}
