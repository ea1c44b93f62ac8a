//! Jobs that are put off or cancelled, and jobs that panic.

use super::*;
use crate::base::problem::Result;
use crate::engine::jobs::Lane;

#[test]
fn a_move_cancels_explain_and_odds_and_their_late_answers_are_dropped() {
    for (key, lane) in [('e', Lane::Click), ('o', Lane::Answer)] {
        let mut scene = Scene::on_board(WALL, "");
        scene.left(0, 0);
        let slow = scene.withhold(&[Input::Key(Key::Char(key))]);
        let is_wanted = |effect: &Effect| matches!(effect, Effect::Work(job) if job.lane() == lane && !job.is_cancelled());
        assert!(slow.iter().any(is_wanted));
        let flag = [
            scene.pointer_over(4, 0),
            Input::Press { button: Button::Right, shift: false, ctrl: false },
        ];
        scene.withhold(&flag);
        assert!(!slow.iter().any(is_wanted));
        scene.carry_out(slow);
        let coach = scene.coach();
        assert!(coach.lesson().is_none() && coach.odds().is_none());
    }
}

#[test]
fn a_job_that_panics_is_reported_and_input_goes_on() {
    let mut scene = Scene::new("");
    let panics = |_: &_, _: &_| -> Result<()> { panic!("on purpose") };
    scene.give(Command::run(move |cx| cx.order(panics, |(), _| {})));
    assert!(scene.banner().starts_with("a fault in Pennant"), "{}", scene.banner());
    scene.left(4, 4);
    assert_ne!(scene.status(), Status::Ready);
}

#[test]
fn the_shipped_plugins_are_listed_when_a_menu_opens_and_quick_keys_wait_for_that() {
    let mut scene = Scene::new("");
    assert!(scene.cx().plugins.catalog().listings.is_empty());
    let to_rules = [Key::Char('r')];
    let keys = to_rules.into_iter().chain("knight".chars().map(Key::Char)).chain([Key::Enter]);
    let slow = scene.withhold(&keys.map(Input::Key).collect::<Vec<_>>());
    scene.carry_out(slow);
    assert_eq!(&*scene.cx().settings().rule, "knight");
}

#[test]
fn a_broken_mod_is_named_at_the_start_with_no_menu_open() {
    let scene = Scene::new("");
    write(&scene.path("mods/torn.zip"), "no zip");
    assert!(scene.restart("").banner().contains("torn.zip"));
}

#[test]
fn escape_calls_off_a_slow_order_with_the_input_that_waited_for_it() {
    let mut scene = Scene::new("");
    let slow = scene.withhold(&[Input::Key(Key::Ctrl('d')), Input::Key(Key::Char('3'))]);
    scene.wait(1000);
    scene.keys(&[Key::Escape]);
    scene.carry_out(slow);
    assert_eq!((scene.level().as_str(), scene.session().level.is_none()), ("9x9/10", true));
}

#[test]
fn an_order_that_saves_outlives_escape_and_a_later_order() {
    for later in [Command::Act("daily"), Command::run(|_| {})] {
        let mut scene = Scene::new("");
        let path = scene.path("saved");
        let save = move |_: &_| {
            write(&path, "");
            Ok(())
        };
        scene.app.give(Command::run(move |cx| cx.order_save(save, |(), _| {})));
        scene.app.give(later);
        let slow = scene.withhold(&[Input::PointerLeft]);
        scene.wait(1000);
        scene.keys(&[Key::Escape]);
        scene.carry_out(slow);
        assert!(scene.path("saved").exists());
    }
}
