//! Home, Puzzles, the gallery and the menus.

use super::*;
use crate::app::context::{MenuId, Opening};
use crate::logic::dealer::Difficulty;
use crate::store::Setting;

#[test]
fn a_hard_knight_puzzle_is_three_clicks_away() {
    let mut scene = Scene::new("");
    scene.click_text("Home");
    scene.click_text("Hard");
    scene.click_card("Knight");
    let deal = scene.session().setup.deal.clone().unwrap();
    assert!(scene.session().is_puzzle() && deal.difficulty == Difficulty::Hard);
    assert_eq!(scene.session().setup.rule.name, "Knight");
}

#[test]
fn the_daily_puzzle_is_two_clicks_away() {
    let mut scene = Scene::new("");
    scene.click_text("Home");
    scene.click_card("Daily puzzle");
    assert!(matches!(scene.session().level, Some(crate::app::LevelContext::Daily(_))));
}

#[test]
fn another_theme_is_three_clicks_away() {
    let mut scene = Scene::new("");
    scene.click_text("Home");
    scene.click_card(&scene.cx().words().get("home-gallery"));
    scene.click_card("Amber");
    assert_eq!(scene.cx().settings().theme, "amber");
}

#[test]
fn a_game_waits_under_home_with_its_clock_stopped() {
    let mut scene = Scene::new("");
    scene.begin();
    let before = (scene.board(), scene.clock());
    scene.keys(&[Key::Function(8)]);
    scene.wait(5000);
    scene.type_text("e");
    scene.sees(&scene.cx().words().get("not-on-this-screen"));
    scene.keys(&[Key::Enter]);
    assert_eq!((scene.board(), scene.clock()), before);
    scene.wait(1000);
    assert_eq!(scene.clock().0, before.1.0 + 1000);
}

#[test]
fn the_option_opens_on_home_and_the_keys_reach_a_card() {
    let mut scene = Scene::new("--home --rule knight");
    scene.keys(&[Key::Right, Key::Right, Key::Enter]);
    assert_eq!(scene.session().setup.rule.name, "Classic");
}

#[test]
fn puzzles_counts_the_wins_with_and_without_a_mistake() {
    let mut scene = Scene::new("--deal puzzle --difficulty easy --set player=Kim");
    scene.solve();
    scene.keys(&[F2]);
    let Point { x, y } = scene.covered(true)[0];
    scene.left(x, y);
    scene.sees("1 mistake");
    scene.solve();
    assert_eq!((scene.status(), scene.best_times().len()), (Status::Won, 1));
    let mut scene = scene.restart("");
    scene.keys(&[Key::Ctrl('p'), Key::Char('1')]);
    scene.sees("✓2");
}

#[test]
fn the_menus_are_short_and_have_no_gray_entry() {
    for arguments in ["", "--campaign first-steps", "--deal puzzle"] {
        let mut scene = Scene::new(arguments);
        for _ in 0..2 {
            let mut entries = Vec::new();
            for menu in MenuId::BAR {
                scene.give(Command::OpenMenu(menu, Opening::ByMouse));
                entries.extend(scene.app.menu().unwrap().items);
                scene.keys(&[Key::Escape]);
            }
            assert!(entries.len() <= 45 && entries.iter().all(|entry| entry.is_enabled));
            if scene.status() != Status::Won {
                scene.win_after(1000);
            }
        }
    }
}

#[test]
fn options_finds_each_of_its_settings_by_its_key() {
    let mut scene = Scene::new("");
    for setting in crate::store::Page::ALL[1..].iter().flat_map(|page| page.settings()) {
        scene.keys(&[Key::Ctrl('o')]);
        scene.type_text(Setting::key(setting));
        let label = scene.cx().words().get(&format!("setting-{}", setting.key()));
        scene.sees(&label);
        scene.keys(&[Key::Escape]);
    }
}

#[test]
fn a_rule_with_a_goal_has_a_card_on_home_and_none_among_the_puzzles() {
    let mut scene = Scene::new("--home");
    scene.save("scripts/rules/climb.lua", "return { api = 1, name = 'Climb', goal = 'Go up.' }");
    scene.click_card("Climb");
    assert!(scene.game().has_goal());
    scene.keys(&[Key::Ctrl('p')]);
    for _ in 0..6 {
        assert!(!scene.text().contains("Climb"));
        scene.keys(&[Key::PageDown]);
    }
}
