//! The tick, the music, and the page on which each sound can be heard.

use super::*;
use crate::engine::sound::tests::wav;

fn heard(scene: &mut Scene) -> Vec<String> {
    std::mem::take(&mut scene.heard)
}

#[test]
fn the_clock_ticks_each_second_while_it_runs() {
    let mut scene = Scene::new("");
    scene.save("sounds/tick.wav", wav(1000, 10, 1));
    scene.wait(2000);
    scene.begin();
    for _ in 0..7 {
        scene.wait(500);
    }
    scene.keys(&[Key::Char('p')]);
    scene.wait(2000);
    assert_eq!(heard(&mut scene).iter().filter(|sound| *sound == "tick").count(), 3);
}

#[test]
fn a_themes_music_loops_at_its_own_volume_until_sound_is_switched_off() {
    let mut scene = Scene::new("--set music_volume=25");
    let theme =
        |music| format!("return {{ api = 1, name = 'A', sounds = 'own',\nmusic = '{music}' }}");
    write(&scene.path("sounds/own/waves.wav"), wav(1000, 2000, 1));
    std::thread::sleep(std::time::Duration::from_millis(60));
    heard(&mut scene);
    scene.save("scripts/themes/classic.lua", theme("Waves.wav"));
    scene.send(Event::FilesChanged);
    assert_eq!(heard(&mut scene), ["loop of 2s at 25"]);
    scene.toggle("sound");
    assert_eq!(heard(&mut scene).last().unwrap(), "no loop");
    scene.save("scripts/themes/classic.lua", theme("wind"));
    assert!(
        scene.banner().contains("classic.lua:2: there is no music `wind`"),
        "{}",
        scene.banner()
    );
}

#[test]
fn options_plays_each_sound_at_the_volume_that_is_being_chosen() {
    let mut scene = Scene::new("");
    scene.choose("Game", &["Options..."]);
    scene.keys(&[Key::Down, Key::Left, Key::Left]);
    scene.fill_in("volume", "30");
    heard(&mut scene);
    for _ in 0..15 {
        scene.keys(&[Key::Down]);
        if scene.dialog_help().starts_with("You hit a mine") {
            scene.keys(&[Key::Enter]);
        } else if scene.dialog_help().starts_with("A second") {
            break;
        }
    }
    assert_eq!(heard(&mut scene), ["bomb at 30"]);
    assert!(scene.dialog_help().contains("add a file such as tick.wav"));
}
