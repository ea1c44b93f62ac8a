//! The mouse, the keys and the clock.

use super::*;

#[test]
fn the_sunken_cell_follows_the_pointer_and_the_release_opens_it() {
    let mut scene = Scene::on_board(WALL, "");
    let (covered, calm) = (scene.tile(1, 0), scene.face());
    scene.point_at_cell(1, 0);
    scene.press(Button::Left);
    assert!(scene.tile(1, 0) != covered && scene.face() != calm);
    scene.point_at_cell(3, 1);
    assert!(scene.tile(1, 0) == covered && scene.tile(3, 1) != covered);
    scene.input(Input::Release(Button::Left));
    assert_eq!(scene.board(), "..... ...3. .....");
}

#[test]
fn shift_middle_and_a_plain_left_click_all_chord() {
    let presses = [(Button::Left, true), (Button::Middle, false), (Button::Left, false)];
    for ((button, shift), left_chord) in presses.into_iter().zip([false, false, true]) {
        let mut scene = Scene::on_board(WALL, &format!("--set left_chord={left_chord}"));
        scene.left(1, 0);
        scene.right(2, 0);
        scene.right(2, 1);
        scene.point_at_cell(1, 0);
        scene.input(Input::Press { button, shift, ctrl: false });
        scene.input(Input::Release(button));
        assert_eq!(scene.board(), "02F.. 03F.. 02...");
    }
}

#[test]
fn with_all_buttons_up_no_cell_is_sunken() {
    let mut scene = Scene::new("--level expert");
    let mut rng = Rng::new(1);
    let buttons = [Button::Left, Button::Right, Button::Middle];
    let mut sank = 0;
    for _ in 0..400 {
        for _ in 0..rng.below(8) {
            let button = buttons[rng.below(3)];
            match rng.below(7) {
                0 | 1 => scene.input(Input::Press { button, shift: rng.one_in(4), ctrl: false }),
                2 => scene.input(Input::Release(button)),
                3 => {
                    scene.input(Input::Focus(false));
                    scene.input(Input::Focus(true));
                }
                _ => scene.point_at_cell(rng.below(31) as i32, rng.below(16) as i32),
            }
            sank += scene.sunken_cells().len();
        }
        let first = rng.below(3);
        for next in 0..3 {
            scene.input(Input::Release(buttons[(first + next) % 3]));
        }
        assert_eq!(scene.sunken_cells(), []);
        scene.wait(100);
        if scene.status().is_over() {
            scene.keys(&[F2]);
        }
    }
    assert!(sank > 100, "only {sank} cells ever sank");
}

#[test]
fn a_game_can_be_won_by_keys_alone() {
    let mut scene = Scene::on_board(WALL, "");
    scene.keys(&[Key::Enter, Key::Home, Key::Char(' ')]);
    assert_eq!(scene.board(), "02... 03F.. 02...");
    scene.keys(&[
        Key::Up,
        Key::Right,
        Key::Right,
        Key::Enter,
        Key::Right,
        Key::Char(' '),
        Key::Char(' '),
    ]);
    assert_eq!(scene.status(), Status::Won);
}

#[test]
fn number_keys_pick_a_level_and_input_meanwhile_is_kept() {
    let mut scene = Scene::new("");
    let effects = scene.withhold(&[Input::Key(Key::Char('3')), Input::Key(Key::Char(' '))]);
    assert_eq!(scene.level(), "9x9/10");
    scene.carry_out(effects);
    assert_eq!((scene.level().as_str(), scene.status()), ("30x16/99", Status::Playing));
}

#[test]
fn clicks_made_while_dealing_are_played_after_it_and_the_clock_waits() {
    let mut scene = Scene::new("--level expert");
    let click =
        |button| [Input::Press { button, shift: false, ctrl: false }, Input::Release(button)];
    let inputs = [
        &[scene.pointer_over(15, 8)][..],
        &click(Button::Left),
        &[scene.pointer_over(0, 0)],
        &click(Button::Right),
    ];
    let effects = scene.withhold(&inputs.concat());
    scene.wait(1000);
    scene.sees("Dealing");
    scene.carry_out(effects);
    assert_eq!(
        (scene.status(), scene.clock(), &scene.board()[..1]),
        (Status::Playing, Millis(0), "F")
    );
}

#[test]
fn escape_calls_off_a_deal() {
    let mut scene = Scene::new("");
    let effects = scene.withhold(&[Input::Key(Key::Char(' '))]);
    scene.keys(&[Key::Escape]);
    scene.carry_out(effects);
    assert_eq!((scene.status(), scene.banner()), (Status::Ready, String::new()));
}

#[test]
fn whatever_stops_the_clock_hides_the_board() {
    let (pause, escape) = (Input::Key(Key::Char('p')), Input::Key(Key::Escape));
    let ways = [
        (pause, pause),
        (Input::Focus(false), Input::Focus(true)),
        (Input::Key(Key::Function(10)), escape),
        (Input::Key(Key::Ctrl('o')), escape),
    ];
    for (stop, resume) in ways {
        let mut scenes =
            [("..*.. ..*.. ..*..", 2), ("...*. *.... ....*", 3)].map(|(rows, flag)| {
                let mut scene = Scene::on_board(rows, "--rule lives --set top_strip=true");
                scene.left(1, 0);
                for y in 0..flag {
                    scene.right(4, y);
                }
                scene.input(Input::PointerLeft);
                scene.wait(1234);
                scene
            });
        let frames = |scenes: &mut [Scene; 2]| scenes.each_mut().map(Scene::frame);
        let [one, other] = frames(&mut scenes);
        assert!(one != other);
        for scene in &mut scenes {
            scene.input(stop);
            scene.wait(2000);
        }
        let [one, other] = frames(&mut scenes);
        assert!(one == other, "{stop:?} shows the board");
        scenes[0].input(resume);
        scenes[0].wait(100);
        assert_eq!(scenes[0].clock(), Millis(1334));
    }
}

#[test]
fn the_click_that_ends_a_pause_opens_nothing() {
    let mut scene = Scene::on_board(WALL, "");
    scene.left(1, 0);
    scene.keys(&[Key::Char('p')]);
    scene.left(2, 0);
    scene.input(Input::Focus(false));
    scene.input(Input::Focus(true));
    scene.left(2, 0);
    assert_eq!(scene.status(), Status::Playing);
    scene.wait(100);
    scene.left(2, 0);
    assert_eq!(scene.status(), Status::Lost);
}

#[test]
fn at_zoom_one_a_set_reaches_the_screen_unchanged() {
    let mut scene = Scene::on_board(WALL, "--set zoom=1");
    scene.left(0, 0);
    let set = scene.services.library.set("classic").unwrap();
    for (x, name) in [(0, "0"), (1, "2"), (2, "b"), (3, "b")] {
        assert!(
            scene.tile(x, 0) == *set.images().find(|image| image.0 == name).unwrap().1,
            "{name}"
        );
    }
}

#[test]
fn zoom_goes_by_whole_numbers_and_a_large_board_scrolls_after_the_cursor() {
    let mut scene = Scene::new("--size 300x300 --mines 9000");
    assert_eq!(scene.cell_area(0, 0).width, 16);
    scene.keys(&[Key::Char('+')]);
    scene.input(Input::Wheel { across: 0, down: -1, ctrl: true });
    assert_eq!(scene.cell_area(0, 0).width, 48);
    scene.keys(&[Key::End]);
    scene.point_at_cell(299, 150);
    assert_eq!(scene.spot(), Spot::Cell(Point::new(299, 150)));
    scene.input(Input::Wheel { across: 0, down: 1, ctrl: false });
    assert_eq!(scene.spot(), Spot::Cell(Point::new(299, 153)));
}

#[test]
fn each_move_has_its_sound() {
    let mut scene = Scene::on_board("..*.. ..*.. ..*.. ....*", "");
    scene.left(3, 0);
    scene.left(0, 0);
    for (x, y) in [(2, 0), (2, 1), (4, 3), (4, 3)] {
        scene.right(x, y);
    }
    scene.left(3, 0);
    scene.left(4, 3);
    scene.keys(&[F2]);
    assert_eq!(
        scene.heard,
        ["open", "cascade", "flag", "flag", "flag", "unflag", "chord", "bomb", "start"]
    );
}

#[test]
fn nothing_is_drawn_while_nothing_moves() {
    let mut scene = Scene::new("--theme ocean");
    scene.lose();
    scene.wait(20_000);
    scene.frame();
    scene.wait(100);
    assert_eq!((scene.app.needs_frame(), scene.app.next_change()), (false, None));
}

#[test]
fn a_board_that_cannot_be_dealt_says_why_and_the_window_goes_on() {
    let mut scene = Scene::new("--size 4x4 --mines 12 --set safe_edges=true");
    scene.left(1, 1);
    assert!(
        scene.status() == Status::Ready && scene.banner().contains("12 mines"),
        "{}",
        scene.banner()
    );
    scene.keys(&[Key::Escape, Key::Char('1')]);
    scene.begin();
    assert_eq!(scene.banner(), "");
}
