//! Menus, dialogs and their words.

use super::*;
use crate::app::context::{MenuId, Opening};
use crate::app::screens::Play;
use crate::plugins::library::PluginKind;
use crate::store::Setting;

#[track_caller]
fn assert_tidy(scene: &mut Scene) {
    assert_eq!(tidy::faults(scene), [""; 0]);
}

#[test]
fn an_error_shows_in_german() {
    let mut scene = Scene::new("--set language=de");
    scene.save("scripts/themes/classic.lua", "return { api = 1, name = 'A', colours = {} }");
    scene.sees("unbekannter Schlüssel `colours`");
}

#[test]
fn a_chinese_system_gets_chinese_with_the_names_of_the_rules() {
    for locale in ["zh-CN", "zh_CN", "zh-Hans", "zh-Hans-CN", "zh-SG"] {
        let home = tempfile::TempDir::new().unwrap();
        let mut scene = Scene::in_home(home, &["--rule", "knight+liar"], locale);
        scene.sees("游戏");
        scene.sees("马步 + 说谎者：数字表示");
        let words = scene.cx().words();
        assert_eq!(words.name("Wall, My rule"), "数墙, My rule");
        assert_eq!(words.level_name("Hex 2"), "六边形 2");
    }
}

#[test]
fn what_shipped_plugins_say_is_in_german_too() {
    let mut scene = Scene::new("--set language=de --rule diamond+liar");
    scene.sees("Das Spielfeld ist eine Raute. Jede Zahl ist");
    scene.keys(&[Key::Function(10)]);
    let (catalog, words) = (scene.cx().plugins.catalog(), scene.cx().words());
    let listings = catalog.listings.iter().filter(|listing| listing.kind != PluginKind::Language);
    let mut texts: Vec<String> = listings.map(|listing| listing.about.help.clone()).collect();
    for rule in crate::plugins::script::testing::all_shipped() {
        let Some(level) = rule.levels(crate::logic::dealer::DealKind::NoGuess).first() else {
            continue;
        };
        let book = rule.compile(level.size, level.mines).unwrap();
        texts.extend(book.laws.into_iter().map(|law| law.says));
    }
    assert!(texts.len() > 50);
    for sentence in texts.iter().flat_map(|text| text.split(". ")) {
        assert_ne!(words.said(sentence), sentence);
    }
    assert_eq!(words.said("The board is a heart. Really."), "The board is a heart. Really.");
}

#[test]
fn every_menu_and_dialog_shows_whole_with_help_on_the_smallest_board() {
    let languages = [vec!["en".to_owned()], tidy::translations()].concat();
    for (language, like) in languages.iter().flat_map(|language| {
        ["", "flag-day", "psion", "mineclone", "bang"].map(|like| (language, like))
    }) {
        let mut scene = Scene::new(&format!(
            "--set like={like} --set language={language} --size 3x2 --mines 1 --set autosave_times=false"
        ));
        scene.win_after(1234);
        for menu in MenuId::BAR.into_iter().chain(like.is_empty().then_some(MenuId::Rules)) {
            scene.give(Command::OpenMenu(menu, Opening::ByMouse));
            for item in scene.app.menu().unwrap().items {
                let is_heading = item.mark == crate::engine::widgets::ItemMark::Heading;
                assert!(
                    is_heading || item.help.contains([' ', '。']),
                    "{} has no help",
                    item.label
                );
            }
            assert_tidy(&mut scene);
        }
        let mut look_through = |open: Command| {
            scene.give(open);
            assert!(scene.has_dialog());
            for _ in 0..if like.is_empty() { 4 } else { 1 } {
                assert_ne!(scene.dialog_help(), "");
                assert_tidy(&mut scene);
                scene.keys(&[Key::Tab]);
            }
        };
        for action in [
            "options",
            "new-game",
            "volume",
            "times",
            "statistics",
            "open-replay",
            "side-panel",
            "summary",
            "keys",
            "about",
        ] {
            look_through(Command::Act(action));
        }
        for question in Play::questions() {
            look_through(question);
        }
    }
}

#[test]
fn every_setting_is_in_the_manual() {
    for key in Setting::ALL.iter().map(|setting| setting.key()) {
        assert!(include_str!("../../../docs/settings.md").contains(&format!("`{key}`")), "{key}");
    }
}

#[test]
fn a_dialog_works_by_mouse_and_cancel_changes_nothing() {
    for (button, expected) in [("Cancel", false), ("OK", true)] {
        let mut scene = Scene::new("");
        scene.click_text("Game");
        scene.click_text("Options...");
        scene.type_text("corners");
        scene.click_text("Safe corners");
        scene.click_text(button);
        assert!(!scene.app.has_overlay() && scene.cx().settings().safe_corners == expected);
    }
}

#[test]
fn a_number_is_stepped_by_its_arrows() {
    let mut scene = Scene::new("");
    scene.give(Command::Act("volume"));
    let lines = crate::engine::widgets::written(|| drop(scene.frame()));
    let value = lines.iter().find(|line| line.text == "60").unwrap().area;
    scene.input(Input::Pointer(value.x - 12, value.y + 6));
    for _ in 0..2 {
        scene.click(Button::Left);
    }
    scene.keys(&[Key::Enter]);
    assert_eq!(scene.cx().settings().volume.0, 40);
}

#[test]
fn a_rule_that_the_board_does_not_suit_starts_at_a_level_that_does() {
    let mut scene = Scene::new("--size 30x30 --mines 99");
    scene.choose_rules(&["Dual"]);
    assert_eq!(scene.level(), "8x8/14");
    assert_eq!(Scene::new("--rule hex+torus").level(), "16x16/40");
}

#[test]
fn a_dialog_stays_open_to_say_why_it_refuses() {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Ctrl('n')]);
    for (key, text, cause) in
        [("width", "1001", "2x2 to 1000x1000"), ("width", "2", "choose from 1 to 17")]
    {
        scene.fill_in("mines", "18");
        scene.fill_in(key, text);
        scene.keys(&[Key::Enter]);
        scene.sees(cause);
    }
    scene.fill_in("mines", "17");
    scene.keys(&[Key::Enter]);
    assert!(!scene.app.has_overlay() && scene.level() == "2x9/17");
}

#[test]
fn choosing_a_pack_plays_some_of_it() {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Ctrl('g'), Key::Char('3')]);
    scene.heard.clear();
    scene.click_card("Classic");
    assert_eq!(scene.heard, ["start"]);
}

#[test]
fn help_follows_the_keys_while_the_pointer_rests_on_a_dialog() {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Ctrl('o')]);
    scene.input(Input::Pointer(60, 220));
    let help = scene.cx().words().help("options-topic");
    scene.keys(&[Key::Down]);
    scene.sees(&help[..20]);
}

#[test]
fn pasting_ordinary_text_says_that_it_is_no_board() {
    let mut scene = Scene::new("");
    scene.clipboard = "See you at eight".into();
    scene.keys(&[Key::Ctrl('v')]);
    assert!(scene.banner().starts_with("there is no board here; Pennant reads rows"));
}

#[test]
fn a_pasted_code_may_follow_a_comment() {
    let (mut sender, mut friend) = (Scene::new(""), Scene::new(""));
    sender.begin();
    friend.clipboard = format!("# Try this\n{}", sender.session().code().unwrap());
    friend.keys(&[Key::Ctrl('v')]);
    assert_eq!(friend.session().code(), sender.session().code());
}
