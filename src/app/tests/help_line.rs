//! The player can see each mark, and is told what happened or why nothing did.

use super::*;
use crate::app::board_view::{CellMark, OddsMark};
use crate::engine::sprite::{Canvas, Color, Image, Rect};
use crate::plugins::library::PluginKind;

#[test]
fn a_key_that_does_nothing_says_why() {
    let mut scene = Scene::new("");
    let before = [
        (Key::Backspace, "no earlier line"),
        (Key::Char('e'), "open a cell first"),
        (Key::Ctrl('c'), "not laid until"),
        (Key::Char('o'), "open a cell first"),
        (Key::Char('9'), "no level with that number"),
        (Key::Char('m'), "Search and Flag modes"),
        (Key::Ctrl('z'), "hit a mine"),
        (Key::Function(5), "no summary until"),
        (Key::Function(6), "No game has been finished"),
        (Key::Ctrl('j'), "does nothing here"),
    ];
    for (key, why) in before {
        scene.keys(&[key]);
        scene.sees(why);
    }
    let mut scene = Scene::on_board("*. .. .. *.", "");
    scene.left(1, 0);
    scene.keys(&[Key::Char('a')]);
    scene.sees("nothing to automark");
    scene.keys(&[Key::Char('p'), Key::Char('e')]);
    scene.sees("The game is paused.");
}

#[test]
fn a_loss_offers_explain_and_undo_and_marks_the_chorded_clue() {
    let mut scene = Scene::on_board("*. .. ..", "--set reduce_motion=true");
    scene.left(1, 1);
    scene.right(1, 0);
    let clue = scene.tile(1, 1);
    scene.left(1, 1);
    scene.sees("Press E to see whether you could have known, Ctrl+Z to take the move back");
    assert!(scene.tile(1, 1) != clue && !scene.text().contains("ZiNi"));
}

#[test]
fn a_long_problem_leaves_the_counters_clear_and_shows_whole_below() {
    let mut scene = Scene::new("");
    let panel = scene.geometry().regions.panel;
    let counters = scene.frame().to_image().crop(Rect { height: panel.height - 1, ..panel });
    let problem = format!("{}The end.", "This is a long story. ".repeat(7));
    scene.send(Event::Failed(crate::base::problem::Problem::outside(problem)));
    assert!(scene.frame().to_image().crop(Rect { height: panel.height - 1, ..panel }) == counters);
    scene.sees("The end.");
    assert!(!scene.text().contains("New here?"));
}

#[test]
fn tables_name_their_board_as_the_menus_do() {
    let mut scene = Scene::new("");
    scene.keys(&[Key::Function(4)]);
    scene.sees("Classic, Beginner, No guess");
}

#[test]
fn a_themes_start_effect_plays_at_launch() {
    let mut scene = Scene::new("");
    let effect = "start = { seconds = 1, draw = function() end }";
    scene.save(
        "scripts/themes/t.lua",
        format!("return {{ api = 1, name = 'T', effects = {{ {effect} }} }}"),
    );
    let scene = scene.restart("--theme t");
    assert_eq!((scene.banner(), scene.screens().pane().motion.effects().len()), (String::new(), 1));
}

#[test]
fn what_a_rule_says_at_the_finish_has_a_line_of_its_own() {
    let mut scene = Scene::new("");
    let hook = "finish = function(game) game:say('Well played') end";
    scene.save(
        "scripts/rules/r.lua",
        format!("return {{ api = 1, name = 'R', on = {{ {hook} }} }}"),
    );
    let mut scene = scene.restart("--rule r --seed 1");
    scene.win_after(100);
    assert!(scene.text().contains("Well played | Won in"), "{}", scene.text());
}

fn marked(tile: &Image, draw: impl Fn(&mut Canvas, Rect)) -> Vec<u8> {
    let mut canvas = Canvas::showing(tile, Color::BLACK);
    let area = canvas.bounds();
    draw(&mut canvas, area);
    canvas.to_image().colors().map(Color::luma).collect()
}

/// How many pixels differ clearly in brightness, which needs no sense of color.
fn contrast(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one.abs_diff(**other) >= 70).count()
}

#[test]
fn every_mark_stands_out_from_the_tiles_of_every_theme_and_from_the_other_marks() {
    use crate::app::board_view::{Highlight, Verdict};
    use CellMark::*;
    let marks = [Cursor, Seen, Evidence, Cited(Highlight(1)), Blamed];
    let verdicts = [(true, true), (true, false), (false, true), (false, false)];
    let themes = Scene::new("").services.library.ids(PluginKind::Theme);
    assert!(themes.len() > 8);
    for theme in themes {
        let mut scene = Scene::on_board(
            WALL,
            &format!("--theme {theme} --set zoom=2 --set reduce_motion=true"),
        );
        scene.left(1, 0);
        scene.input(Input::PointerLeft);
        let accent = scene.cx().plugins.looks().colors.accent;
        for tile in [scene.tile(1, 0), scene.tile(4, 0)] {
            let mut looks = vec![marked(&tile, |_, _| {})];
            looks.extend(
                marks.map(|mark| {
                    marked(&tile, |canvas, area| mark.draw(canvas, &area.into(), accent))
                }),
            );
            looks.extend(verdicts.map(|(is_mine, is_proved)| {
                let colors = &scene.cx().plugins.looks().colors;
                marked(&tile, |canvas, area| {
                    _ = Verdict { is_mine, is_proved }.draw(
                        canvas,
                        area.inset(area.width / 8),
                        colors,
                    )
                })
            }));
            for (index, look) in looks.iter().enumerate() {
                for (other, earlier) in looks[..index].iter().enumerate() {
                    let differing = contrast(look, earlier);
                    assert!(
                        differing >= tile.width() as usize / 2,
                        "{theme}: {index} and {other}: {differing}"
                    );
                }
            }
        }
    }
}

#[test]
fn odds_differ_where_they_are_low_and_show_the_unsure_mark() {
    let tile = Canvas::new(32, 32).to_image();
    let odds = |chance, is_unsure| {
        let mut canvas = Canvas::showing(&tile, Color::BLACK);
        OddsMark { chance, is_unsure, in_color: true }
            .draw(&mut canvas, &Rect::new(0, 0, 32, 32).into());
        canvas.to_image()
    };
    let paper = |chance| odds(chance, false).pixel(2, 2).channels();
    for (low, high) in [(0.0, 0.01), (0.02, 0.1), (0.16, 0.2), (0.2, 0.3), (0.99, 1.0)] {
        let apart: u32 =
            paper(low).into_iter().zip(paper(high)).map(|(a, b)| u32::from(a.abs_diff(b))).sum();
        assert!(apart >= 50, "{low} and {high}: {apart}");
    }
    assert!(odds(0.2, true) != odds(0.2, false));
}
