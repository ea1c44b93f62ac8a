//! The editor's brushes for clues on any cell, for totals and for colors.

use std::fs;

use super::editor::{choose_rule, editing, editor, save, sketch};
use super::scene::Scene;
use crate::app::board_view::TotalsView;
use crate::engine::input::{Button, Input, Key};
use crate::logic::game::Status;
use crate::logic::grid::Point;
use crate::logic::rules::{Design, TotalPlace};

const HEXCELLS: &str = "Hexcells level v1\nA line\nNobody\nA note.\n\n\
    ..........|c..........\n......................\n..........x+..........\n\
    ........o+..o.........\n..........x...........\n........o...oc........\n\
    ..........x...........\n......................\n..........on..........\n";

const TAMETSI: &str = "<PUZZLE><TITLE>Three</TITLE><GRAPH>
<NODE><ID>1</ID><EDGES>2</EDGES><POS>0,0</POS><POLY><POINTS>-4,-4,4,-4,4,4,-4,4</POINTS></POLY></NODE>
<NODE><ID>2</ID><EDGES>3</EDGES><POS>10,0</POS><POLY><POINTS>-4,-4,4,-4,0,4</POINTS></POLY></NODE>
<NODE><ID>3</ID><EDGES>2</EDGES><POS>20,0</POS><POLY><POINTS>-4,-4,4,-4,4,4,-4,4</POINTS></POLY>
<HAS_MINE>True</HAS_MINE></NODE></GRAPH>
<HINT_LIST><HINT><IDS>2,3</IDS><COLOR>PINK</COLOR></HINT></HINT_LIST></PUZZLE>";

fn editing_under(rule: &str, rows: &str) -> Scene {
    let mut scene = editing(rows);
    choose_rule(&mut scene, rule);
    scene
}

fn pasting(text: &str) -> Scene {
    let mut scene = editing("*. ..");
    scene.clipboard = text.into();
    scene.keys(&[Key::Ctrl('v')]);
    scene
}

fn label(scene: &Scene, x: i32, y: i32) -> String {
    let picture = editor(scene).picture();
    let label = picture.deal.label(picture.book.size().cell(Point::new(x, y)).unwrap());
    label.map(|label| picture.book.label(label).to_string()).unwrap_or_default()
}

fn number_of(scene: &Scene, place: TotalPlace) -> u32 {
    let totals = &editor(scene).picture().book.totals;
    totals.numbers().find(|&number| totals.get(number).place == place).unwrap()
}

/// It is empty if the total is left out.
fn total(scene: &Scene, place: TotalPlace) -> String {
    let (picture, number) = (editor(scene).picture(), number_of(scene, place));
    let label = picture.deal.total(&picture.book, number);
    label.map(|label| picture.book.totals.get(number).text(label)).unwrap_or_default()
}

fn click_total(scene: &mut Scene, place: TotalPlace, button: Button) {
    let totals = TotalsView { view: scene.geometry().board, book: &editor(scene).picture().book };
    let found = totals.places().into_iter().find(|at| at.number == number_of(scene, place));
    let middle = found.unwrap().area.centered(0, 0);
    scene.input(Input::Pointer(middle.x, middle.y));
    scene.click(button);
}

fn set_width(scene: &mut Scene, columns: &str) {
    scene.click_text("Board...");
    scene.focus("editor-width");
    scene.keys(&[Key::Backspace; 2]);
    scene.type_text(columns);
    scene.click_text("OK");
}

fn design(scene: &Scene) -> Design {
    Design::clone(&editor(scene).picture().book.design)
}

/// All that a player would be given.
fn level(scene: &Scene) -> String {
    let (book, deal) = (scene.session().book(), &editor(scene).picture().deal);
    let labels: Vec<_> = book.board.cells().map(|cell| deal.label(cell)).collect();
    let cells = (&deal.mines, &deal.givens, &deal.shown_mines, labels);
    format!("{:?}", (cells, deal.totals(book), &book.design))
}

/// Takes the level through a crash, Try it, Save and Edit.
#[track_caller]
fn survives(scene: Scene) -> Scene {
    let drawn = level(&scene);
    let mut scene = scene.restart_after_a_kill("");
    scene.keys(&[Key::Ctrl('e')]);
    assert_eq!(level(&scene), drawn, "in the draft");
    let (deal, design) = (editor(&scene).picture().deal.clone(), design(&scene));
    scene.click_text("Try it");
    assert_eq!(scene.session().setup.deal.as_deref(), Some(&deal));
    assert_eq!(*scene.session().book().design, design);
    scene.click_text("Back to the editor");
    save(&mut scene);
    scene.clipboard = "*.\n..".into();
    scene.keys(&[Key::Ctrl('v')]);
    for button in ["Levels...", "Edit", "Open anyway"] {
        scene.click_text(button);
    }
    assert_eq!(level(&scene), drawn, "after Save and Edit");
    scene
}

fn brushes(scene: &mut Scene) -> String {
    scene.input(Input::Resized(1200, 700));
    let text = scene.text();
    let names = ["No number", "Hole", "Label", "Color"].into_iter();
    names.filter(|name| text.split(" | ").any(|line| line == *name)).collect::<Vec<_>>().join(", ")
}

#[test]
fn only_the_brushes_that_a_rule_has_a_use_for_show() {
    let mut scene = editing("*... ....");
    for (rule, expected) in [
        ("classic", "No number, Hole"),
        ("honeycomb", "No number, Hole, Label"),
        ("palette", "No number, Hole, Color"),
        ("mosaic", "No number, Hole"),
        ("nonogram", "Hole"),
        ("medley", "No number, Hole, Label"),
    ] {
        choose_rule(&mut scene, rule);
        assert_eq!(brushes(&mut scene), expected, "{rule}");
    }
}

#[test]
fn every_brush_is_in_reach_on_a_phone() {
    let mut scene = editing_under("honeycomb+palette", "*... ....");
    scene.input(Input::Resized(360, 640));
    let panel = scene.app.regions().panel;
    let mut tools = scene.app.all_hotspots();
    tools.retain(|tool| panel.contains(tool.area.x, tool.area.y));
    assert!(tools.iter().all(|tool| tool.area.width >= 28 && tool.area.right() <= panel.right()));
    scene.click_text("Color");
    scene.click_text("Color");
    scene.left(1, 1);
    assert!(editor(&scene).sketch().text().contains("orange: 1,1\n"));
}

#[test]
fn a_clue_shows_on_any_cell_and_is_left_out_and_brought_back() {
    for rule in ["honeycomb", "mosaic"] {
        let mut scene = editing_under(rule, "**.. .!.. ...*");
        let with_clues = [scene.tile(0, 0), scene.tile(2, 0), scene.tile(1, 1)];
        scene.click_text("No number");
        for (x, y) in [(0, 0), (2, 0), (1, 1), (1, 0), (1, 0)] {
            scene.left(x, y);
        }
        scene.input(Input::PointerLeft);
        assert_eq!(sketch(&scene), "x*~. .+.. ...*");
        assert_eq!((label(&scene, 0, 0), label(&scene, 1, 0).is_empty()), (String::new(), false));
        let without = [scene.tile(0, 0), scene.tile(2, 0), scene.tile(1, 1)];
        assert!(with_clues.iter().zip(&without).all(|(with, without)| with != without), "{rule}");
        survives(scene);
    }
}

#[test]
fn a_mine_of_a_further_kind_stays_without_its_clue() {
    let mut scene = editing_under("double+mosaic", "*... ....");
    scene.click_text("double");
    scene.left(1, 1);
    scene.click_text("No number");
    scene.left(1, 1);
    scene.left(3, 0);
    assert_eq!((sketch(&scene).as_str(), label(&scene, 1, 1).as_str()), ("*..~ .2..", ""));
    survives(scene);
}

#[test]
fn a_click_leaves_a_total_out_and_another_brings_it_back() {
    let mut scene = editing_under("nonogram", "**.* .*.. ...*");
    let row = TotalPlace::Row(0);
    click_total(&mut scene, row, Button::Left);
    assert_eq!(total(&scene, row), "");
    scene.sees("This total is left out");
    click_total(&mut scene, row, Button::Left);
    assert_eq!(total(&scene, row), "2,1");
    scene.keys(&[Key::Ctrl('z')]);
    assert_eq!(total(&scene, row), "");
    let mut scene = survives(scene);
    click_total(&mut scene, row, Button::Right);
    assert_eq!(total(&scene, row), "2,1");
    // Only a total has changed, and that is unsaved work too.
    scene.click_text("Levels...");
    scene.click_text("Edit");
    assert!(scene.has_dialog());
}

#[test]
fn the_total_on_a_regions_cell_is_clicked_in_its_corner() {
    let mut scene = Scene::new("");
    let halves =
        "return { api = 1, name = 'Own', totals = { regions(function(x) return x // 2 end) } }";
    scene.save("scripts/rules/own.lua", halves);
    let mut scene = scene.restart("--rule own");
    scene.keys(&[Key::Ctrl('e')]);
    scene.left(0, 0);
    click_total(&mut scene, TotalPlace::Region(0), Button::Left);
    assert_eq!(total(&scene, TotalPlace::Region(0)), "");
    assert!(sketch(&scene).starts_with("*....."));
}

#[test]
fn the_keys_reach_each_total_of_the_cursors_cell() {
    let mut scene = editing_under("nonogram", "**.* .*.. ...*");
    scene.keys(&[Key::Home, Key::PageUp, Key::Tab, Key::Char(' '), Key::Char('t'), Key::Char(' ')]);
    let (row, column) = (TotalPlace::Row(0), TotalPlace::Column(0));
    assert_eq!([total(&scene, row), total(&scene, column)], ["", ""]);
    scene.keys(&[Key::BackTab, Key::Enter, Key::Down, Key::Char(' ')]);
    assert_eq!([total(&scene, row), total(&scene, column)], ["2,1", ""]);
    assert_eq!(sketch(&scene), "**.* **.. ...*");
    choose_rule(&mut scene, "classic");
    scene.keys(&[Key::Tab]);
    scene.sees("this one has none");
}

#[test]
fn the_label_brush_goes_round_the_labels_of_a_cell_and_of_a_total() {
    let mut scene = editing_under("honeycomb", ".**. .... *..*");
    scene.click_text("Label");
    let mut seen = Vec::new();
    for _ in 0..3 {
        scene.left(1, 1);
        seen.push(label(&scene, 1, 1));
    }
    assert_eq!(seen, ["{2}", "2", "{2}"]);
    scene.sees("It may show 2 / {2}");
    scene.left(0, 0);
    scene.sees("no other label");
    for row in [0, 2] {
        click_total(&mut scene, TotalPlace::Row(row), Button::Left);
    }
    assert_eq!([0, 2].map(|row| total(&scene, TotalPlace::Row(row))), ["{2}", "-2-"]);
    // The clue still tells of its runs when its mines change.
    scene.click_text("Mine");
    scene.left(1, 2);
    assert_eq!(label(&scene, 1, 1), "-3-");
    survives(scene);
}

#[test]
fn the_label_brush_chooses_whether_a_clue_shows_from_the_start() {
    let mut scene = editing("*... o..*");
    let kinds = "return { api = 1, name = 'Own', clues = { {}, { tag = 's', shows = 'start' } } }";
    scene.save("scripts/rules/own.lua", kinds);
    choose_rule(&mut scene, "own");
    assert_eq!([label(&scene, 0, 0), label(&scene, 1, 0)], ["", "1"]);
    scene.click_text("Label");
    scene.left(0, 0);
    scene.left(1, 0);
    assert_eq!([(0, 0), (1, 0), (3, 1)].map(|(x, y)| label(&scene, x, y)), ["0:s", "1:s", ""]);
    survives(scene);
}

#[test]
fn the_first_stroke_of_color_starts_from_the_rules_colors() {
    let mut scene = editing_under("palette", "*... ...*");
    scene.input(Input::Resized(1200, 700));
    scene.click_text("Color");
    scene.left(0, 0);
    scene.click_text("orange");
    scene.left(2, 0);
    scene.right(3, 1);
    let colors = "red:1,0 orange:2,0 yellow:0,1 green:3,0 violet:1,12,1";
    assert_eq!(sketch(&scene), format!("*... ...* {colors}"));
    let mut scene = survives(scene);
    assert!(
        fs::read_to_string(scene.path("scripts/campaigns/my-levels.toml"))
            .unwrap()
            .contains("orange: 2,0\n")
    );
    scene.click_text("Hole");
    scene.left(1, 0);
    choose_rule(&mut scene, "classic");
    set_width(&mut scene, "2");
    assert_eq!(sketch(&scene), "*_ .. yellow:0,1 violet:1,1");
    scene.keys(&[Key::Ctrl('z'); 3]);
    assert_eq!(sketch(&scene), format!("*... ...* {colors}"));
}

#[test]
fn a_level_needs_no_open_cell_where_its_clues_decide_it() {
    let rows =
        [("honeycomb", "**** .... *..*"), ("palette", "**.. *..."), ("mosaic", "**.. **.. ...*")];
    for (rule, rows) in rows.into_iter().chain([("nonogram", "**** .*.. .*.*")]) {
        let mut scene = editing_under(rule, rows);
        scene.sees("Ready to play");
        scene.click_text("Make fair");
        scene.sees("fair already");
        scene.click_text("Open");
        scene.left(2, 1);
        scene.click_text("Make harder");
        scene.sees("fewer things");
        scene.sees("Ready to play");
        assert!(editor(&scene).picture().deal.givens.is_empty(), "{rule}");
        scene.click_text("Make harder");
        scene.sees("nothing to spare");
        let mut scene = survives(scene);
        scene.click_text("Try it");
        scene.solve();
        assert_eq!(scene.status(), Status::Won, "{rule}");
    }
}

#[test]
fn make_fair_opens_a_cell_where_the_clues_leave_a_choice() {
    for (rule, rows) in [
        ("nonogram", "*. .*"),
        ("mosaic", "*. .."),
        ("palette", "*. .."),
        ("honeycomb", "x..x .... x..x"),
    ] {
        let mut scene = editing_under(rule, rows);
        if rule == "honeycomb" {
            for place in editor(&scene).picture().book.totals.all.clone() {
                click_total(&mut scene, place.place, Button::Left);
            }
        }
        scene.sees("The player would have to guess");
        scene.click_text("Make fair");
        scene.sees("and the level needs no guess");
        assert!(sketch(&scene).contains('o') && !scene.text().contains("have to guess"), "{rule}");
    }
}

#[test]
fn a_level_of_another_game_keeps_its_design() {
    for text in [HEXCELLS, TAMETSI] {
        let mut scene = pasting(text);
        let (before, drawn) = (design(&scene), sketch(&scene));
        assert!(before.has_own_cells() && !brushes(&mut scene).contains("Hole"));
        let book = &editor(&scene).picture().book;
        let first = book.size().point(book.board.cells().next().unwrap());
        scene.click_text("Shown mine");
        scene.left(first.x, first.y);
        assert_ne!(sketch(&scene), drawn);
        set_width(&mut scene, "9");
        assert!(scene.banner().contains("an outline of its own"));
        assert_eq!(design(&survives(scene)), before);
    }
}

#[test]
fn a_cell_of_tametsi_that_loses_its_color_joins_the_uncolored_ones() {
    let mut scene = pasting(TAMETSI);
    scene.click_text("Color");
    scene.right(1, 0);
    let sizes =
        design(&scene).colors.into_iter().map(|(color, cells)| format!("{color} {}", cells.len()));
    assert_eq!(sizes.collect::<Vec<_>>(), ["pink 1", "uncolored 2"]);
    survives(scene);
}
