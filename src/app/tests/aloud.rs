//! What a screen reader is told, and what it can do.

use super::*;
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::page::PageEvent;

fn nodes(scene: &Scene) -> Vec<Node> {
    fn with_all_within(node: Node) -> Vec<Node> {
        let within = node.children.iter().cloned().flat_map(with_all_within);
        [node.clone()].into_iter().chain(within).collect()
    }
    scene.app.describe().nodes.into_iter().flat_map(with_all_within).collect()
}

#[track_caller]
fn find(scene: &Scene, role: NodeRole, start: &str) -> Node {
    let all = nodes(scene);
    let found = all.iter().find(|node| node.role == role && node.name.starts_with(start));
    let names =
        || all.iter().map(|node| format!("{:?} {}", node.role, node.name)).collect::<Vec<_>>();
    found.unwrap_or_else(|| panic!("no {role:?} {start} in {:#?}", names())).clone()
}

#[track_caller]
fn focus(scene: &Scene) -> Node {
    let mut focused: Vec<Node> = nodes(scene).into_iter().filter(|node| node.has_focus).collect();
    assert_eq!(focused.len(), 1, "{focused:?}");
    focused.remove(0)
}

#[track_caller]
fn work(scene: &mut Scene, role: NodeRole, start: &str) {
    let part = find(scene, role, start).part.unwrap();
    scene.send(Event::Page(PageEvent::Work { part }));
}

#[test]
fn the_grid_names_each_cell_follows_the_cursor_and_tells_what_a_move_did() {
    let mut scene = Scene::on_board(WALL, "");
    let grid = find(&scene, NodeRole::Grid, "Board of 3 rows and 5 columns");
    assert_eq!(grid.children.iter().map(|row| row.children.len()).collect::<Vec<_>>(), [5; 3]);
    assert_eq!(focus(&scene).name, "Row 2, column 3: covered");
    scene.keys(&[Key::Left, Key::Char(' ')]);
    assert_eq!(focus(&scene).name, "Row 2, column 2: 3");
    assert_eq!(scene.app.describe().last_move, "Row 2, column 2: 3.");
    scene.keys(&[Key::Right, Key::Enter]);
    let told = scene.app.describe();
    assert_eq!((told.moves, told.last_move.as_str()), (2, "Row 2, column 3: flag. Mines left: 2."));
    work(&mut scene, NodeRole::GridCell, "Row 1, column 5");
    let told = scene.app.describe().last_move;
    assert!(told.starts_with("6 cells have changed. Row 1, column 5: empty."), "{told}");
    assert!(told.contains("Row 3, column 4: 2."), "{told}");
    work(&mut scene, NodeRole::GridCell, "Row 1, column 3");
    let told = scene.app.describe();
    assert!(
        told.last_move.contains("exploded mine") && told.news.contains("to take the move back")
    );
}

#[test]
fn it_tells_no_more_than_the_picture_does() {
    let mut scene = Scene::new("");
    scene.begin();
    let cells = nodes(&scene).into_iter().filter(|node| node.role == NodeRole::GridCell);
    let covered = cells.filter(|cell| cell.name.ends_with(": covered")).count();
    assert_eq!(covered, scene.board().matches('.').count());
    scene.type_text("p");
    assert!(nodes(&scene).iter().all(|node| node.role != NodeRole::GridCell));
    assert_eq!(scene.app.describe().last_move, "");
    work(&mut scene, NodeRole::Button, "Paused");
    assert_eq!(focus(&scene).role, NodeRole::GridCell);
}

#[test]
fn a_large_board_is_described_around_the_cursor() {
    let mut scene = Scene::new("--size 500x400 --mines 9");
    for (x, y) in [(0, 0), (257, 199), (499, 399)] {
        scene.send(Event::Page(PageEvent::Reach { part: Part::Cell(x, y) }));
        assert_eq!(focus(&scene).name, format!("Row {}, column {}: covered", y + 1, x + 1));
        assert!(!focus(&scene).area.is_empty() && nodes(&scene).len() < 1300);
    }
    assert_eq!(find(&scene, NodeRole::Grid, "").extent, Some((500, 400)));
}

#[test]
fn explain_is_read_with_the_places_of_its_cells() {
    let mut scene = Scene::on_board("oo* oo. oo.", "");
    let mut said = Vec::new();
    for _ in 0..2 {
        scene.type_text("e");
        let news = scene.app.describe().news;
        assert!(news.starts_with(&scene.help_text().replace('\u{a0}', " ")), "{news}");
        said.push(news);
    }
    assert!(said[0].contains("lit: row 1, column 2."), "{said:?}");
    assert!(said.concat().contains("proved mine: row 1, column 3."), "{said:?}");
}

#[test]
fn a_clue_of_another_rule_tells_what_it_sees() {
    let mut scene = Scene::on_board("o.. ..* ...", "--rule knight");
    scene.send(Event::Page(PageEvent::Reach { part: Part::Cell(0, 0) }));
    assert_eq!(focus(&scene).help, "It sees: row 2, column 3; row 3, column 2.");
}

#[test]
fn clues_on_covered_cells_and_on_lines_are_read() {
    let mut scene = Scene::on_board("*.* ... ...", "--rule mosaic");
    assert_eq!(focus(&scene).name, "Row 2, column 2: covered, clue 2");
    scene = Scene::on_board("*.* ... ...", "--rule nonogram");
    scene.send(Event::Page(PageEvent::Reach { part: Part::Cell(0, 0) }));
    assert_eq!(focus(&scene).help, "Clue of the row: 1, 1. Clue of the column: 1.");
}

#[test]
fn menus_and_dialogs_have_their_roles_and_can_be_worked() {
    let mut scene = Scene::new("");
    work(&mut scene, NodeRole::MenuItem, "Board");
    assert_eq!((focus(&scene).role, focus(&scene).is_on), (NodeRole::MenuItemRadio, Some(true)));
    work(&mut scene, NodeRole::MenuItem, "Rules");
    scene.send(Event::Page(PageEvent::Fill { part: Part::Search, text: "knig".into() }));
    assert_eq!(focus(&scene).name, "Knight");
    work(&mut scene, NodeRole::MenuItemRadio, "Knight");
    find(&scene, NodeRole::Text, "Knight: ");

    scene.keys(&[Key::Ctrl('o')]);
    assert_eq!(scene.app.describe().nodes.len(), 1);
    find(&scene, NodeRole::Dialog, "Options");
    let part = focus(&scene).part.unwrap();
    scene.send(Event::Page(PageEvent::Fill { part, text: "corners".into() }));
    work(&mut scene, NodeRole::CheckBox, "Safe corners");
    assert_eq!(focus(&scene).is_on, Some(true));
    work(&mut scene, NodeRole::Button, "OK");
    assert!(scene.cx().settings().safe_corners && !scene.has_dialog());
}

#[test]
fn every_card_can_be_reached_in_sight_or_not() {
    let mut scene = Scene::new("");
    work(&mut scene, NodeRole::Button, "Home");
    assert!(focus(&scene).name.starts_with("Continue"));
    let last = find(&scene, NodeRole::Button, "Play like");
    assert!(last.area.is_empty());
    scene.send(Event::Page(PageEvent::Reach { part: last.part.unwrap() }));
    assert!(focus(&scene).name == last.name && !focus(&scene).area.is_empty());
    work(&mut scene, NodeRole::Button, "Puzzles, Hard");
    find(&scene, NodeRole::Heading, "Puzzles");
    assert_eq!(find(&scene, NodeRole::Button, "Hard").is_on, Some(true));
}

#[test]
fn a_scripts_card_is_a_dialog_and_its_hud_is_read() {
    let mut scene = Scene::new("");
    let rule = "return { api = 1, name = 'Asking', on = { ready = function(game)
        game:hud { 'Gold 3', { sprite = 'heart', times = 2 } }
        game:ask('Which way?', { { button = 'left', text = 'Left' }, { button = 'right' } }) end } }";
    scene.send(Event::Pasted(links::to_script("asking", rule)));
    find(&scene, NodeRole::Dialog, "Which way?");
    scene.keys(&[Key::Down]);
    assert_eq!(focus(&scene).name, "right");
    work(&mut scene, NodeRole::Button, "Left");
    find(&scene, NodeRole::Status, "Gold 3, heart ×2");
}

#[test]
fn the_editor_and_a_replay_are_described_in_the_players_language() {
    let mut scene = Scene::new("--set language=de --set win_card=false --set player=Kim");
    scene.win_after(1000);
    scene.keys(&[Key::Function(6), Key::End]);
    find(&scene, NodeRole::Grid, "Spielfeld mit 9 Zeilen");
    scene.keys(&[Key::Escape, Key::Ctrl('e'), Key::Char(' ')]);
    assert_eq!(focus(&scene).name, "Zeile 4, Spalte 4: Mine, verdeckt");
    assert_eq!(find(&scene, NodeRole::Button, "Mine").is_on, Some(true));
    assert_eq!(scene.app.describe().language, "de");
}

#[test]
fn a_problem_is_an_alert_and_an_answer_is_read_each_time() {
    let mut scene = Scene::new("");
    scene.send(Event::Pasted("nonsense".into()));
    assert!(scene.app.describe().alert.starts_with("there is no board here"));
    scene.keys(&[Key::Function(5)]);
    let first = scene.app.describe();
    scene.keys(&[Key::Function(5)]);
    let second = scene.app.describe();
    assert!(first.news == second.news && first.answers != second.answers);
}

#[test]
fn a_slow_deal_is_told_of_and_has_a_button_that_calls_it_off() {
    let mut scene = Scene::new("");
    let slow = scene.withhold(&[Input::Key(Key::Char(' '))]);
    scene.wait(500);
    assert_eq!(scene.app.describe().news, "Dealing...");
    work(&mut scene, NodeRole::Button, "Cancel");
    scene.carry_out(slow);
    assert!(scene.session().setup.deal.is_none());
    assert!(nodes(&scene).iter().all(|node| node.name != "Dealing..."));
}
