//! The Rules menu, and the pictures of rules.

use super::*;
use crate::engine::sprite::Rect;

fn picture(scene: &Scene) -> crate::engine::sprite::Image {
    scene.app.open_menu().and_then(|menu| menu.picture()).expect("a picture shows")
}

#[test]
fn typing_finds_a_rule_by_its_name_or_its_sentence() {
    let mut scene = Scene::new("");
    scene.type_text("r");
    scene.sees("Other boards Cairo");
    scene.type_text("PENTAGON touches");
    scene.sees("Each pentagon");
    assert!(!scene.text().contains("Knight"));
    scene.type_text("x");
    scene.sees("No rule has those words");
    scene.keys(&[Key::Enter, Key::Escape]);
    scene.sees("Knight");
    scene.type_text("tri");
    scene.keys(&[Key::Backspace]);
    scene.type_text("ia");
    scene.input(Input::Pointer(200, 200));
    scene.keys(&[Key::Enter]);
    assert_eq!(&*scene.cx().settings().rule, "triangle");
    assert!(!scene.app.has_overlay());
}

#[test]
fn a_rule_that_conflicts_is_gray_and_says_why_in_plain_words() {
    let mut scene = Scene::new("");
    scene.choose_rules(&["Combine", "Knight", "Liar", "Lives", "Liar"]);
    scene.select("Crossing");
    scene.select("Cross");
    scene.keys(&[Key::Enter]);
    assert_eq!(&*scene.cx().settings().rule, "knight+lives");
    scene.sees("Cross cannot join Knight. Both rules decide which cells a number sees.");
    assert!(!scene.text().contains(".lua"));
    scene.keys(&[Key::Escape]);
    scene.begin();
    scene.sees("Knight + Lives:");
    let status = scene.game().status_lines().next().unwrap().to_owned();
    scene.sees(&status);
}

#[test]
fn the_arrows_cross_the_columns_before_they_leave_the_menu() {
    let after = |arrows: &[Key]| {
        let mut scene = Scene::new("");
        scene.type_text("r");
        scene.keys(&[Key::Home, Key::Down, Key::Down, Key::Down, Key::Down]);
        scene.keys(arrows);
        scene.keys(&[Key::Enter]);
        scene.cx().settings().rule.to_string()
    };
    assert_eq!(after(&[Key::Right, Key::Left]), "cylinder");
    assert!(!["cylinder", "classic"].contains(&&*after(&[Key::Right])));
    assert_eq!(after(&[Key::Left]), "classic");
}

#[test]
fn a_rule_can_be_taken_out_of_a_mix() {
    let mut scene = Scene::new("--rule knight,liar,wall+lives");
    scene.choose_rules(&["Combine", "Liar"]);
    assert_eq!(&*scene.cx().settings().rule, "knight,wall+lives");
}

#[test]
fn rules_that_do_not_fit_are_on_further_pages() {
    let mut scene = Scene::new("");
    for number in 0..30 {
        let script = format!("return {{ api = 1, name = 'Own {number}' }}");
        write(&scene.path(&format!("scripts/rules/own-{number}.lua")), script);
    }
    scene.save("scripts/rules/zero.lua", "return 0");
    scene.type_text("r");
    assert!(!scene.text().contains("Broken"));
    scene.keys(&[Key::End]);
    scene.sees("Broken zero");
    scene.sees("Combine");
}

#[test]
fn the_menu_pictures_the_selected_rule_and_the_help_the_one_in_force() {
    let mut scene = Scene::new("--rule knight");
    scene.type_text("r");
    let knight = picture(&scene);
    scene.type_text("hex");
    assert_ne!(picture(&scene), knight);
    scene.keys(&[Key::Escape, Key::Escape, Key::Function(1)]);
    let frame = scene.frame().to_image();
    let is_there = |(x, y)| frame.crop(Rect::new(x, y, knight.width(), knight.height())) == knight;
    let places = Rect::new(0, 0, frame.width() - knight.width(), frame.height() - knight.height());
    assert!(
        places.points().filter(|&(x, y)| frame.pixel(x, y) == knight.pixel(0, 0)).any(is_there)
    );
    scene.sees("Knight A number counts the mines a knight's");
}

#[test]
fn every_shipped_rule_has_an_example_whose_clue_sees_a_mine() {
    for rule in crate::plugins::script::testing::all_shipped() {
        let id = rule.id.clone();
        let example =
            crate::app::illustration::Example::of(rule.into(), &Default::default()).expect(&id);
        let game = example.game();
        let (field, clue) = (game.field(), example.clue);
        let mut seen = field.book().sight(clue, field.label(clue)).cells();
        let has_only_totals = seen.clone().count() == 0 && !field.book().totals.is_empty();
        assert_eq!(game.status(), Status::Won, "{id}");
        assert!(has_only_totals || seen.any(|cell| field.is_mine(cell)), "{id}");
    }
}
