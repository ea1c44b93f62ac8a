//! Plugins that change while the game runs.

use super::*;
use crate::store::Standing;

const THEME: &str = "scripts/themes/classic.lua";
const RULE: &str = "scripts/rules/classic.lua";

fn theme(window: &str, more: &str) -> String {
    format!("return {{ api = 1, name = 'Mine',\ncolors = {{ window = '{window}' }},\n{more} }}")
}

fn window_color(scene: &mut Scene) -> [u8; 3] {
    scene.frame().pixel(1, 200).channels()
}

#[test]
fn a_broken_theme_leaves_the_last_good_one_and_a_banner_until_it_is_mended() {
    let mut scene = Scene::new("");
    scene.begin();
    let board = scene.board();
    scene.save(THEME, theme("#010203", ""));
    for broken in [
        "scanlines = = 1",
        "tile = function() return nothing end",
        "recolor = function() return {} end",
    ] {
        scene.save(THEME, theme("#040506", broken));
        assert_eq!(window_color(&mut scene), [1, 2, 3], "{broken}");
        scene.keys(&[Key::Escape]);
        scene.send(Event::FilesChanged);
        scene.sees("classic.lua:3:");
    }
    scene.save(THEME, theme("#040506", ""));
    assert_eq!(
        (window_color(&mut scene), scene.banner(), scene.board()),
        ([4, 5, 6], String::new(), board)
    );
}

#[test]
fn a_set_that_is_deleted_stays_in_use() {
    let mut scene = Scene::new("");
    let set = scene.services.library.set("small").unwrap();
    for (name, image) in set.images() {
        write(&scene.path(&format!("graphics/own/{name}.png")), image.to_png().unwrap());
    }
    scene.send(Event::FilesChanged);
    scene.choose_set("own");
    let tile = scene.tile(0, 0);
    std::fs::remove_file(scene.path("graphics/own/3.png")).unwrap();
    scene.send(Event::FilesChanged);
    assert!(scene.tile(0, 0) == tile && scene.banner().contains("own"));
    scene.open_sets();
    scene.point_at_card("own");
    assert_eq!(scene.help_text(), scene.banner());
}

#[test]
fn a_reload_shows_the_board_to_someone_in_an_editor_at_the_price_of_the_time() {
    let mut scene = Scene::new("");
    scene.begin();
    scene.input(Input::Focus(false));
    scene.send(Event::FilesChanged);
    assert_eq!((scene.screens().is_hidden(), scene.session().standing()), (true, Standing::Ranked));
    scene.save(THEME, theme("#010203", ""));
    assert_eq!(
        (scene.screens().is_hidden(), scene.session().standing()),
        (false, Standing::Assisted)
    );
}

#[test]
fn a_changed_rule_applies_at_once_or_else_from_the_next_game() {
    let rule = |label: &str| {
        format!("return {{ api = 1, name = 'Own', clue = function() return '{label}' end }}")
    };
    let mut scene = Scene::new("--deal random");
    scene.save(RULE, rule("A"));
    scene.begin();
    scene.save(RULE, rule("B"));
    let mut scene = scene.restart("");
    scene.keys(&[Key::Char('p')]);
    let Point { x, y } = scene.covered(false)[0];
    scene.left(x, y);
    assert_eq!(
        (scene.board().matches('A').count(), scene.session().standing()),
        (2, Standing::Assisted)
    );
    scene.give(Command::Set(vec![crate::store::Change::parse("deal", "random").unwrap()]));
    scene.keys(&[F2]);
    scene.begin();
    assert_eq!(scene.board().matches('B').count(), 1);
}

#[test]
fn a_rule_that_breaks_is_named_and_the_last_good_one_plays_on() {
    let mut scene = Scene::new("");
    scene.begin();
    scene.save(
        RULE,
        "return { api = 1, name = 'Own',\nclue = function(around) return around.mnes end }",
    );
    assert!(
        scene.banner().contains("classic.lua:2:") && scene.status() == Status::Playing,
        "{}",
        scene.banner()
    );
    scene.keys(&[Key::Char('2')]);
    assert!(scene.level() == "16x16/40" && scene.banner().contains("classic.lua:2:"));
}

#[test]
fn a_hook_that_runs_away_is_stopped_and_the_game_goes_on() {
    let mut scene = Scene::new("");
    scene.save(
        RULE,
        "return { api = 1, name = 'Own', on = {\nflag = function() while true do end end } }",
    );
    scene.begin();
    let Point { x, y } = scene.covered(true)[0];
    scene.right(x, y);
    scene.sees(&format!("rules{}classic.lua:2:", std::path::MAIN_SEPARATOR));
    scene.save(RULE, "return { api = 1, name = 'Own' }");
    assert_eq!(scene.banner(), "");
    scene.win_after(100);
}

#[test]
fn reduce_motion_turns_effects_off() {
    for (reduced, moves) in [(false, true), (true, false)] {
        let mut scene =
            Scene::on_board(WALL, &format!("--theme amber --set reduce_motion={reduced}"));
        scene.left(2, 0);
        scene.wait(100);
        let early = scene.frame();
        scene.wait(10_000);
        assert_eq!(scene.frame() != early, moves);
    }
}

#[test]
fn a_game_stays_ranked_when_its_rule_comes_again_with_the_same_text() {
    let mut scene = Scene::new("");
    write(&scene.path(RULE), "return { api = 1, name = 'Own' }");
    // One of two saves in a burst is answered only after the next game has begun.
    let now = std::time::Duration::ZERO;
    let [late, prompt] = [(); 2].map(|()| scene.app.update(Event::FilesChanged, now));
    scene.carry_out(prompt);
    scene.begin();
    scene.carry_out(late);
    assert_eq!(scene.session().standing(), Standing::Ranked);

    let mut scene = Scene::new("");
    scene.begin();
    let text = scene.session().setup.rule.sources[0].text.clone();
    scene.save(RULE, &*text);
    assert_eq!(scene.session().standing(), Standing::Ranked);
}
