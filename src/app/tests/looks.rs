//! What the board and its counters look like, whatever the size of a cell and the player's eyes.

use std::collections::HashSet;

use super::*;
use crate::app::board_view::CellMark;
use crate::engine::sprite::{Canvas, Color, Image, Rect};
use crate::engine::widgets::Colors;
use crate::logic::game::Pencil;
use crate::plugins::skin::{Skin, TileMode};

/// The pixels that differ in brightness from the first.
fn ink_of(image: &Image) -> Vec<(i32, i32)> {
    let is_inked = |&(x, y): &_| image.pixel(x, y).luma().abs_diff(image.pixel(0, 0).luma()) > 2;
    image.bounds().points().filter(is_inked).collect()
}

#[test]
fn a_board_that_is_no_rectangle_sits_in_its_own_outline() {
    for rule in ["hex", "triangle", "cairo", "diamond"] {
        let mut scene = Scene::new(&format!("--rule {rule} --theme gray --set zoom=2"));
        let frame = scene.frame();
        let (view, colors) = (scene.geometry().board, scene.cx().plugins.looks().colors);
        let board = &scene.session().setup.book.board;
        let is_cell = |x, y| view.point_at(x, y).is_some_and(|at| board.cell(at).is_some());
        for (x, y) in view.whole.inset(-6).points().step_by(31).filter(|&(x, y)| !is_cell(x, y)) {
            let is_within = |reach: i32| {
                Rect::new(x, y, 1, 1).inset(-reach).points().any(|(x, y)| is_cell(x, y))
            };
            let is_outlined = frame.pixel(x, y) != colors.window;
            assert!(is_outlined || !is_within(1), "{rule}: a gap at {x},{y}");
            assert!(!is_outlined || is_within(7), "{rule}: a stray line at {x},{y}");
        }
    }
}

#[test]
fn a_paused_board_keeps_its_outline() {
    let mut scene = Scene::new("--rule diamond");
    scene.begin();
    scene.wait(3000);
    let corner = scene.tile(0, 0);
    scene.type_text("p");
    scene.sees("Paused");
    assert!(scene.tile(0, 0) == corner);
}

#[test]
fn what_waits_for_a_dialog_is_shaded_but_a_win_is_not() {
    let mut scene = Scene::new("--set reduce_motion=true");
    let edge = |scene: &mut Scene| scene.frame().to_image().pixel(2, 40).luma();
    let plain = edge(&mut scene);
    scene.keys(&[Key::Function(1)]);
    assert!(edge(&mut scene) < plain);
    scene.keys(&[Key::Escape]);
    scene.win_after(1000);
    scene.wait(1000);
    scene.sees("You won!");
    assert_eq!(edge(&mut scene), plain);
}

#[test]
fn regions_differ_in_pattern() {
    let mut scene = Scene::new("--rule districts --size 9x4 --mines 5 --set zoom=2");
    let cells = [(1, 1), (4, 1), (7, 1), (1, 3), (4, 3), (7, 3)];
    let patterns = cells.map(|(x, y)| ink_of(&scene.tile(x, y).crop(Rect::new(8, 8, 16, 16))));
    assert_eq!(HashSet::from(patterns).len(), cells.len());
}

#[test]
fn marks_differ_in_form() {
    use crate::app::board_view::{Figure, Highlight, Sign, Taken, Verdict, draw_signs};
    use CellMark::*;
    type Drawing = Box<dyn Fn(&mut Canvas, &Figure)>;
    let of_mark = |mark: CellMark| -> Drawing {
        Box::new(move |canvas, figure| mark.draw(canvas, figure, Color::BLACK))
    };
    let of_sign = |sign: Sign| -> Drawing {
        let colors = Colors::in_grays(crate::engine::sprite::Grays::Two);
        Box::new(move |canvas, figure| {
            draw_signs(canvas, figure, &[sign], Taken::default(), &colors)
        })
    };
    let verdicts =
        [(true, true), (true, false), (false, true), (false, false)].map(|(is_mine, is_proved)| {
            Sign::Verdict { verdict: Verdict { is_mine, is_proved }, is_news: true }
        });
    let frames = [Cursor, Seen, Evidence, Blamed, Sticks]
        .into_iter()
        .chain((0..6).map(|number| Cited(Highlight(number))));
    let signs = verdicts.into_iter().chain(Pencil::ALL.map(Sign::Note));
    let marks: Vec<Drawing> = frames.map(of_mark).chain(signs.map(of_sign)).collect();
    let form = |draw: &Drawing| {
        let mut canvas = Canvas::new(32, 32);
        canvas.fill(canvas.bounds(), Color::gray(128));
        draw(&mut canvas, &Rect::new(0, 0, 32, 32).into());
        let is_dark = |&(x, y): &_| canvas.pixel(x, y).luma() < 90;
        let dark: Vec<_> = canvas.bounds().points().filter(is_dark).collect();
        // Where in the cell it lies does not count.
        dark.iter().map(|&(x, y)| (x - dark[0].0, y - dark[0].1)).collect::<Vec<_>>()
    };
    assert_eq!(marks.iter().map(form).collect::<HashSet<_>>().len(), marks.len());
}

#[test]
fn a_counter_has_no_unlit_segments_and_its_1_opens_no_gap() {
    let scene = Scene::new("");
    for name in ["classic", "gray", "bang", "lcd", "lantern", "mono", "workbench", "small"] {
        let set = scene.services.library.set(name).unwrap();
        let skin = Skin::new(set.into(), Colors::default(), TileMode::Main);
        let (one, eight) = (ink_of(skin.digit('1')), ink_of(skin.digit('8')));
        assert!(5 * one.len() < 4 * eight.len(), "{name}");
        let left = |ink: &[(i32, i32)]| ink.iter().map(|&(x, _)| x).min().unwrap();
        assert!(left(&one) <= left(&eight) + 2, "{name}");
    }
}
