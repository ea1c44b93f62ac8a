//! The level editor.

use std::fs;

use super::scene::Scene;
use crate::app::context::{Command, Offer, Request};
use crate::app::screens::testing::Editor;
use crate::base::text::{CAMPAIGN_LIMIT, TOML_LIMIT};
use crate::engine::input::{Button, Input, Key};
use crate::engine::sprite::Image;
use crate::logic::dealer::{self, Deal};
use crate::logic::game::Status;
use crate::logic::grid::Cell;
use crate::plugins::skin::Tile;

pub fn editing(rows: &str) -> Scene {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Ctrl('e')]);
    scene.clipboard = rows.replace(' ', "\n");
    scene.keys(&[Key::Ctrl('v')]);
    scene
}

pub fn sketch(scene: &Scene) -> String {
    let text = editor(scene).sketch().text();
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
        [("No number", 2, 0), ("No number", 0, 1), ("Hole", 3, 1), ("Shown mine", 1, 1)]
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
fn a_drag_paints_the_cells_that_the_pointer_has_jumped_over() {
    let mut scene = editing("...... ...... ...... .....*");
    scene.point_at_cell(0, 0);
    scene.press(Button::Left);
    scene.point_at_cell(3, 3);
    scene.point_at_cell(3, 0);
    // It ends beside the board.
    let last = scene.cell_area(5, 0);
    scene.input(Input::Pointer(last.right() + 4, last.y + last.height / 2));
    scene.input(Input::Release(Button::Left));
    assert_eq!(sketch(&scene), "*..*** .*.*.. ..**.. ...*.*");
}

#[test]
fn a_covered_cell_has_its_cover_and_shows_what_lies_under_it() {
    let mut scene = editing("o*..... ......*");
    let (open, blank, number, mine) =
        (scene.tile(0, 0), scene.tile(3, 0), scene.tile(5, 0), scene.tile(6, 1));
    let skin = &scene.cx().plugins.looks().skin;
    let cover = skin.tile(&Tile::Covered.into(), blank.size());
    let edge = |tile: &Image| tile.pixel(tile.width() / 2, tile.height() / 10);
    assert_eq!([&blank, &number, &mine].map(edge), [edge(&cover); 3]);
    assert!(edge(&open) != edge(&cover) && number != blank && mine != number);
}

#[test]
fn every_tool_is_in_reach_and_names_itself_in_a_narrow_window() {
    let mut scene = editing("ooo oo* oo.");
    scene.input(Input::Resized(400, 448));
    let (panel, text) = (scene.app.regions().panel, scene.text());
    let mut tools = scene.app.all_hotspots();
    tools.retain(|tool| panel.contains(tool.area.x, tool.area.y));
    assert_eq!(tools.len(), 16);
    assert!(tools.iter().all(|tool| tool.area.width >= 24 && tool.area.right() <= panel.right()));
    let helps: Vec<String> = tools.iter().map(|tool| tool.help.text(scene.cx().words())).collect();
    for name in ["Close", "Copy code", "Undo", "Hole", "Try it"] {
        assert!(text.contains(name) || helps.iter().any(|help| help.starts_with(name)), "{name}");
    }
}

#[test]
fn the_verdict_follows_each_change_and_lights_where_the_level_sticks() {
    let mut scene = editing("oo. oo*");
    scene.sees("The player would have to guess");
    assert_eq!(editor(&scene).sticking_cells(), [Cell(2), Cell(5)]);
    scene.clipboard = "o*..\n...*".into();
    scene.keys(&[Key::Ctrl('v')]);
    assert_eq!(editor(&scene).sticking_cells(), [Cell(1), Cell(4), Cell(5)]);
    scene.clipboard = "*..*..*\nooooooo".into();
    scene.keys(&[Key::Ctrl('v')]);
    scene.sees("Ready to play: medium, and no guessing");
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
    scene.sees("fewer things");
    scene.sees("Ready to play");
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

pub fn choose_rule(scene: &mut Scene, rule: &str) {
    let rule = rule.into();
    scene.give(Command::run(|cx| cx.request(Request::Offer(Offer::Rule(rule)))));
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
    let hidden = editor(&scene).picture().deal.hidden_totals.clone();
    assert!(!hidden.is_empty());
    let scene = scene.restart("--campaign my-levels");
    assert_eq!(scene.session().setup.deal.as_ref().unwrap().hidden_totals, hidden);
}

const MINE: &str = "scripts/campaigns/mine.toml";
const SMALL: &str = "[[levels]]\nboard = '''\nooo\noo*\noo.\n'''\n";
const WIDE: &str = "[[levels]]\nboard = '''\noooo\nooo*\nooo.\n'''\n";

/// The editor, on the second level of a campaign.
fn editing_level_two(campaign: &str) -> Scene {
    let mut scene = Scene::new("");
    scene.save(MINE, campaign);
    let mut scene = scene.restart("--campaign mine --level 2");
    scene.keys(&[Key::Ctrl('e')]);
    scene.click_text("Board...");
    scene.click_text("Take the game's board");
    scene
}

pub fn save(scene: &mut Scene) {
    scene.click_text("Save...");
    scene.click_text("Save");
}

fn mine_counts(scene: &Scene) -> Vec<u32> {
    let campaign = scene.services.campaign("mine").unwrap();
    campaign.levels.iter().map(|level| level.board.mine_count()).collect()
}

#[test]
fn save_replaces_the_second_of_two_levels_with_one_name_even_after_an_undo() {
    let mut scene =
        editing_level_two(&[SMALL, WIDE].concat().replace("board", "name = 'A'\nboard"));
    scene.left(0, 0);
    scene.left(1, 0);
    save(&mut scene);
    assert_eq!(mine_counts(&scene), [1, 3]);
    scene.click_text("Undo");
    save(&mut scene);
    assert_eq!(mine_counts(&scene), [1, 2]);
}

#[test]
fn save_follows_a_level_that_has_moved_and_keeps_the_keys_typed_meanwhile() {
    let mut scene = editing_level_two(&[SMALL, WIDE].concat());
    let typed = "Name = 'Mine'\nsays = 'Look.'\nrule = 'knight'\nguesses = 'luck'\n";
    scene.save(MINE, [SMALL, SMALL, WIDE, typed].concat());
    for (x, mines) in [(0, 2), (1, 3)] {
        scene = scene.restart("");
        scene.keys(&[Key::Ctrl('e')]);
        scene.left(x, 0);
        save(&mut scene);
        assert_eq!(mine_counts(&scene), [1, 1, mines]);
        assert!(fs::read_to_string(scene.path(MINE)).unwrap().ends_with(typed));
    }
}

#[test]
fn save_keeps_the_line_ends_and_the_byte_order_mark() {
    for (mark, end) in [("\u{feff}", "\r\n"), ("", "\r\n"), ("\u{feff}", "\n"), ("", "\r")] {
        let mut scene = editing_level_two(&[mark, SMALL, WIDE].concat().replace('\n', end));
        scene.left(0, 0);
        save(&mut scene);
        assert_eq!(mine_counts(&scene), [1, 2]);
        let text = fs::read_to_string(scene.path(MINE)).unwrap();
        assert!(text.starts_with(&[mark, SMALL].concat().replace('\n', end)), "{text:?}");
        assert!(!text.replace(end, "").contains(['\r', '\n']), "{text:?}");
    }
}

#[test]
fn a_campaign_may_outgrow_the_other_toml_files() {
    let comment = "#".repeat(TOML_LIMIT as usize);
    let mut scene = editing_level_two(&[SMALL, WIDE, &comment].concat());
    scene.left(0, 0);
    save(&mut scene);
    assert_eq!(mine_counts(&scene), [1, 2]);
}

#[test]
fn a_save_that_would_pass_the_limit_changes_nothing() {
    let mut scene = editing_level_two(&[SMALL, WIDE].concat());
    let mut full = [SMALL, WIDE, "#"].concat();
    full += &"x".repeat(CAMPAIGN_LIMIT as usize - full.len());
    fs::write(scene.path(MINE), &full).unwrap();
    save(&mut scene);
    scene.sees("this campaign is full");
    assert!(fs::read_to_string(scene.path(MINE)).unwrap() == full);
}

#[test]
fn a_campaign_with_the_name_of_a_windows_device_gets_a_file_that_windows_allows() {
    let mut scene = editing("ooo oo* oo.");
    scene.click_text("Save...");
    scene.focus("new-campaign");
    scene.keys(&[Key::Backspace; 20]);
    scene.type_text("CON");
    scene.click_text("Save");
    assert_eq!(scene.services.campaign("con_").unwrap().about.name, "CON");
    assert!(scene.path("scripts/campaigns/con_.toml").is_file());
}

#[test]
fn two_windows_keep_a_draft_each_and_a_later_one_reaches_both() {
    let mut first = editing("*.. ...");
    let mut second = first.second_window();
    second.keys(&[Key::Ctrl('e')]);
    second.left(1, 1);
    first.left(1, 0);
    let mut drawn = [sketch(&first), sketch(&second)];
    let open_another = |scene: &mut Scene| {
        scene.click_text("Board...");
        scene.click_text("Open another draft");
        sketch(scene)
    };
    assert_eq!(open_another(&mut second), drawn[1]);
    assert!(second.banner().contains("open in another window"));
    drop(second);

    let mut later = first.restart_after_a_kill("");
    later.keys(&[Key::Ctrl('e')]);
    let mut found = [sketch(&later), open_another(&mut later)];
    later.left(2, 1);
    assert_eq!(open_another(&mut later), found[0]);
    assert_ne!(open_another(&mut later), found[1]);
    drawn.sort();
    found.sort();
    assert_eq!(found, drawn);
}

/// The labels of the three lowest rows of an 8x8 level, and its hidden totals.
fn picks(scene: &Scene) -> (Vec<String>, Vec<u32>) {
    let picture = editor(scene).picture();
    let safe = (40..64).map(Cell).filter(|&cell| !picture.deal.mines[cell]);
    let labels = safe.map(|cell| picture.book.label(picture.deal.labels[cell]).to_string());
    (labels.collect(), picture.deal.hidden_totals.clone())
}

#[test]
fn painting_keeps_the_labels_elsewhere_and_the_hidden_totals() {
    let rows = "........ ..*..... ......*. .*...... ....*... ..*...*. *...*... ..*...o*";
    for rule in ["liar", "medley", "liar+ledger"] {
        let mut scene = editing(rows);
        choose_rule(&mut scene, rule);
        if rule.ends_with("ledger") {
            let deal =
                Deal { hidden_totals: vec![0, 6, 9], ..editor(&scene).picture().deal.clone() };
            scene.clipboard = dealer::code(rule, &editor(&scene).picture().book, &deal);
            scene.keys(&[Key::Ctrl('v')]);
            assert_eq!(picks(&scene).1, [0, 6, 9]);
        }
        let before = picks(&scene);
        for (x, brush) in ["Mine", "Open", "No number", "Shown mine", "Hole"].iter().enumerate() {
            scene.click_text(brush);
            scene.left(x as i32, 0);
            assert_eq!(picks(&scene), before, "{rule}: {brush}");
        }
        let mut scene = scene.restart_after_a_kill("");
        scene.keys(&[Key::Ctrl('e')]);
        scene.left(7, 0);
        save(&mut scene);
        let mut scene = scene.restart("--campaign my-levels");
        scene.keys(&[Key::Ctrl('e')]);
        scene.give(Command::Act("shape-level"));
        scene.click_text(&scene.cx().words().get("button-take-board"));
        scene.left(6, 0);
        assert_eq!(picks(&scene), before, "{rule}");
    }
}

pub fn editor(scene: &Scene) -> &Editor {
    scene.screens().showing().expect("the editor is open")
}
