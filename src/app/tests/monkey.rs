//! Random input, to find a panic.

use std::collections::BTreeSet;

use super::*;
use crate::engine::sprite::Canvas;

#[rustfmt::skip]
const KEYS: [Key; 27] = [
    Key::Up, Key::Down, Key::Down, Key::Down, Key::Left, Key::Right, Key::Right, Key::Home, Key::End, Key::PageUp,
    Key::PageDown, Key::Enter, Key::Enter, Key::Char(' '), Key::Escape, Key::Tab, Key::BackTab, Key::Backspace,
    Key::Ctrl('n'), Key::Ctrl('o'), Key::Ctrl('z'), Key::Ctrl('c'), Key::Ctrl('v'), Key::Ctrl('s'),
    Key::Function(10), Key::Function(10), Key::Function(10),
];

fn random_input(rng: &mut Rng, (width, height): (i32, i32)) -> Input {
    let button =
        [Button::Left, Button::Left, Button::Left, Button::Right, Button::Middle][rng.below(5)];
    let side = |rng: &mut Rng| {
        1 + [rng.below(3), rng.below(120), 400 + rng.below(400)][rng.below(5).min(2)] as i32
    };
    match rng.below(100) {
        0..22 => Input::Pointer(
            rng.below(width as usize + 20) as i32 - 10,
            rng.below(height as usize + 20) as i32 - 10,
        ),
        22..40 => Input::Press { button, shift: rng.one_in(9), ctrl: rng.one_in(9) },
        40..62 => Input::Release(button),
        62..88 => Input::Key(KEYS[rng.below(KEYS.len())]),
        88..93 => Input::Key(Key::Char("123peohamkt+-éЖ#".chars().nth(rng.below(16)).unwrap())),
        93..95 => Input::Key(Key::Function(1 + rng.below(6) as u8)),
        95..97 => Input::Wheel {
            across: rng.below(3) as i32 - 1,
            down: rng.below(3) as i32 - 1,
            ctrl: rng.one_in(4),
        },
        97 => Input::Resized(side(rng), side(rng)),
        98 => Input::Focus(!rng.one_in(4)),
        _ => Input::PointerLeft,
    }
}

/// Chance alone seldom gets far down a menu.
fn trip_through_a_menu(rng: &mut Rng) -> Vec<Input> {
    let (across, down) = (vec![Key::Right; rng.below(4)], vec![Key::Down; rng.below(14)]);
    let keys = [&[Key::Escape, Key::Function(10)][..], &across, &down, &[Key::Enter]].concat();
    keys.into_iter().map(Input::Key).collect()
}

#[test]
fn a_hundred_thousand_random_events_cause_no_panic() {
    let mut visited = BTreeSet::new();
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut scene = Scene::new("");
        scene.input(Input::Screen(crate::engine::input::ScreenMetrics::new((900, 700), 1.0)));
        let mut trip = Vec::new().into_iter();
        for _ in 0..5000 {
            if rng.one_in(100) {
                trip = trip_through_a_menu(&mut rng).into_iter();
            }
            let input =
                trip.next().unwrap_or_else(|| random_input(&mut rng, scene.app.window_size()));
            scene.input(input);
            if rng.one_in(12) {
                scene.sleep(rng.below(120) as u64);
            }
            if rng.one_in(4000) {
                scene.send(Event::FilesChanged);
            }
            if rng.one_in(25) || matches!(input, Input::Resized(..)) {
                let (width, height) = scene.app.window_size();
                scene.app.present(&mut Canvas::new(width, height));
                visited.extend((width * height == 1).then(|| "1x1".to_owned()));
            }
            let settings = scene.cx().settings();
            visited
                .extend([format!("rule {}", settings.rule), format!("theme {}", settings.theme)]);
            visited.extend(scene.screens().shows_a_replay().then(|| "replay".to_owned()));
            visited.extend(scene.has_dialog().then(|| "dialog".to_owned()));
        }
    }
    let count = |start: &str| visited.iter().filter(|place| place.starts_with(start)).count();
    assert!(
        count("rule") > 8 && count("theme") > 4 && ["1x1", "replay", "dialog"].map(count) == [1; 3],
        "{visited:?}"
    );
}
