//! The editor of rules that a web page has.

use super::*;
use crate::engine::page::{PageEffect, PageEvent};

fn times(factor: &str) -> String {
    format!(
        "return {{ api = 1, name = 'Mine',\n  clue = function(around)\n    return {factor} * around.mines\n  end }}"
    )
}

fn remixing(arguments: &str) -> Scene {
    let mut scene = Scene::new(arguments);
    scene.app.move_to_page("https://example.org/");
    scene.click_text("Remix");
    scene
}

fn edit(scene: &mut Scene, script: usize, text: &str) {
    scene.send(Event::Page(PageEvent::Edited { script, text: text.to_owned() }));
}

/// The script and the line of the fault that the editor was last told of.
fn fault(scene: &Scene) -> Option<(Option<usize>, Option<usize>)> {
    let mut verdicts = scene.told_page.iter().rev().filter_map(|message| match *message {
        PageEffect::Verdict { is_fault, script, line, .. } => {
            Some(is_fault.then_some((script, line)))
        }
        _ => None,
    });
    verdicts.next().unwrap()
}

#[test]
fn a_window_offers_no_remix_and_says_why() {
    let mut scene = Scene::new("");
    assert!(!scene.text().contains("Remix"));
    scene.give(Command::Act("remix"));
    scene.sees("Only Pennant's web page can do that.");
}

#[test]
fn the_board_keeps_its_mines_and_its_open_cells_and_shows_the_new_clues() {
    let mut scene = Scene::new("");
    scene.app.move_to_page("https://example.org/");
    scene.begin();
    let before = scene.board();
    scene.click_text("Remix");
    let PageEffect::OpenEditor { scripts, .. } = &scene.told_page[0] else { panic!() };
    assert!(scripts[0].name == "classic.lua" && scripts[0].text.contains("Classic"));
    edit(&mut scene, 0, &times("2"));
    let doubled = |sign: char| sign.to_digit(10).map_or(sign.to_string(), |n| (2 * n).to_string());
    assert_eq!((scene.board(), fault(&scene)), (before.chars().map(doubled).collect(), None));
    scene.keys(&[Key::Ctrl('z')]);
    assert_eq!(scene.board(), before);
}

#[test]
fn a_fault_points_at_its_line_and_leaves_the_last_good_text_in_play_and_in_the_link() {
    let mut scene = remixing("--rule torus+classic");
    edit(&mut scene, 1, &times("3"));
    let board = scene.board();
    assert!(board.contains('3'));
    for (text, line) in [(times("3 +"), 3), (times("nothing"), 3), ("\nreturn {{".to_owned(), 2)] {
        edit(&mut scene, 1, &text);
        assert_eq!((fault(&scene), scene.board()), (Some((Some(1), Some(line))), board.clone()));
    }
    scene.send(Event::Page(PageEvent::Act { action: "copy-link".into() }));
    assert!(scene.clipboard.starts_with("https://example.org/#rule=torus+classic&lua.classic="));
    let mut friend = Scene::new("");
    friend.send(Event::Pasted(scene.clipboard.clone()));
    assert_eq!(friend.session().setup.rule.name, "Torus + Mine");
}

#[test]
fn a_hook_that_fails_in_play_points_at_its_line() {
    let mut scene = remixing("");
    edit(
        &mut scene,
        0,
        "return { api = 1, name = 'A', on = {\n flag = function() error('no') end } }",
    );
    assert_eq!(fault(&scene), None);
    let Point { x, y } = scene.covered(true)[0];
    scene.right(x, y);
    assert_eq!(fault(&scene), Some((Some(0), Some(2))));
}

#[test]
fn a_game_of_its_own_starts_anew_with_each_edit() {
    let mut scene = remixing("--rule crossing");
    let text = scene.session().setup.rule.sources[0].text.replacen("\"Crossing\"", "\"Thaw\"", 1);
    edit(&mut scene, 0, &text);
    assert_eq!((fault(&scene), scene.session().setup.rule.name.as_str()), (None, "Thaw"));
    assert!(scene.session().is_guest() && scene.game().field().opened() > 0);
}
