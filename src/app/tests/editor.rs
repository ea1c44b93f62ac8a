//! The level editor.

use super::scene::Scene;
use crate::app::{Command, Edit, Input};
use crate::game::{Button, Status};
use crate::grid::Cell;
use crate::ui::Key;

fn editing(rows: &str) -> Scene {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Ctrl('e')]);
    scene.clipboard = rows.replace(' ', "\n");
    scene.keys(&[Key::Ctrl('v')]);
    scene
}

fn sketch(scene: &Scene) -> String {
    let text = scene.model().editing().unwrap().draft().sketch.text();
    text.replace(' ', "").trim().replace('\n', " ")
}

#[test]
fn a_stroke_paints_each_cell_that_it_crosses_and_is_undone_as_one() {
    let mut scene = editing("*... ....");
    scene.click_text("Open");
    scene.point_at_cell(1, 0);
    scene.press(Button::Left);
    scene.point_at_cell(2, 0);
    scene.input(Input::Release(Button::Left));
    scene.point_at_cell(3, 0);
    for (brush, x, y) in
        [("Clueless", 2, 0), ("Clueless", 0, 1), ("Hole", 3, 1), ("Shown mine", 1, 1)]
    {
        scene.click_text(brush);
        scene.left(x, y);
    }
    assert_eq!(sketch(&scene), "*o-. ~!._");
    scene.right(3, 1);
    assert_eq!(sketch(&scene), "*o-. ~!..");
    scene.keys(&[Key::Ctrl('z'); 6]);
    assert_eq!(sketch(&scene), "*... ....");
    scene.click_text("Redo");
    assert_eq!(sketch(&scene), "*oo. ....");
}

#[test]
fn the_verdict_follows_each_change_and_lights_where_the_level_sticks() {
    let mut scene = editing("oo. oo*");
    scene.sees("needs a guess: it sticks at 2 cells");
    assert_eq!(scene.model().editing().unwrap().sticking_cells(), [Cell(2), Cell(5)]);
    scene.clipboard = "o*..\n...*".into();
    scene.keys(&[Key::Ctrl('v')]);
    assert_eq!(scene.model().editing().unwrap().sticking_cells(), [Cell(1), Cell(4), Cell(5)]);
    scene.clipboard = "*..*..*\nooooooo".into();
    scene.keys(&[Key::Ctrl('v')]);
    scene.sees("solvable: medium, depth 2, 1 stall");
    choose_rule(&mut scene, "quad");
    scene.sees("breaks the law");
}

#[test]
fn make_fair_adds_the_fewest_givens_and_make_harder_leaves_nothing_to_spare() {
    // Two pairs of cells that nothing tells apart.
    let mut scene = editing("*.....* .......");
    scene.click_text("Make fair");
    scene.sees("2 more cells are open");
    assert_eq!(sketch(&scene).matches('o').count(), 2);
    scene.click_text("Make harder");
    scene.sees("hints are gone");
    scene.sees("solvable");
    scene.click_text("Make harder");
    scene.sees("nothing to spare");
}

#[test]
fn a_level_is_tried_copied_and_saved_with_the_mouse_alone() {
    let mut scene = editing("ooo oo* oo.");
    scene.click_text("Try it");
    scene.left(2, 2);
    assert_eq!(scene.status(), Status::Won);
    scene.click_text("Back to the editor");
    scene.click_text("Copy code");
    assert!(scene.clipboard.starts_with("pennant1:classic:3x3:"));
    for _ in 0..2 {
        scene.click_text("Save...");
        scene.click_text("Save");
        scene.sees("Saved as \"Level 1\" in the campaign my-levels");
    }
    let mut scene = scene.restart("--campaign my-levels");
    scene.sees("1/1 Level 1");
    assert_eq!(scene.board(), "011 01. 01.");
}

#[test]
fn unsaved_work_survives_a_crash_and_the_loss_of_its_rule() {
    let mut scene = Scene::new("");
    scene.save("scripts/rules/own.lua", "return { api = 1, name = 'Own', tiling = 'hex' }");
    let mut scene = scene.restart("--rule own");
    scene.keys(&[Key::Ctrl('e')]);
    scene.left(1, 1);
    let drawn = sketch(&scene);
    assert!(drawn.starts_with("...... .*...."));
    std::fs::remove_file(scene.path("scripts/rules/own.lua")).unwrap();
    let mut scene = scene.restart_after_a_kill("");
    scene.keys(&[Key::Ctrl('e')]);
    assert_eq!(sketch(&scene), drawn);
    assert!(scene.banner().contains("`own`"));
}

#[test]
fn a_game_waits_while_the_editor_is_open() {
    let mut scene = Scene::new("");
    scene.begin();
    let before = (scene.board(), scene.clock());
    scene.keys(&[Key::Ctrl('e'), Key::Function(2)]);
    scene.sees("Close the editor first");
    scene.wait(2000);
    scene.keys(&[Key::Escape]);
    assert_eq!((scene.board(), scene.clock()), before);
}

fn choose_rule(scene: &mut Scene, rule: &str) {
    scene.app.give(Command::Edit(Edit::Rule(rule.into())));
    scene.wait(1);
}

#[test]
fn each_kind_of_mine_has_a_brush_and_becomes_plain_under_a_rule_without_it() {
    let mut scene = editing("ooo oo* oo.");
    choose_rule(&mut scene, "double");
    scene.click_text("double");
    scene.left(2, 1);
    assert_eq!(sketch(&scene), "ooo oo2 oo.");
    scene.click_text("Try it");
    assert_eq!(scene.board(), "022 02. 02.");
    scene.click_text("Back to the editor");
    choose_rule(&mut scene, "classic");
    scene.click_text("Try it");
    assert_eq!(scene.board(), "011 01. 01.");
}

#[test]
fn the_totals_that_make_harder_takes_away_stay_away_in_the_saved_level() {
    let mut scene = editing("o.*. .*.. ...*");
    choose_rule(&mut scene, "ledger");
    for button in ["Make fair", "Make harder", "Save...", "Save"] {
        scene.click_text(button);
    }
    let hidden = scene.model().editing().unwrap().picture().deal.hidden_totals.clone();
    assert!(!hidden.is_empty());
    let scene = scene.restart("--campaign my-levels");
    assert_eq!(scene.session().setup.deal.as_ref().unwrap().hidden_totals, hidden);
}
