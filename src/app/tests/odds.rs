//! Odds, and what makes a variant readable.

use super::*;
use crate::engine::sprite::Image;

/// On a board of 5x3.
pub fn cells_changed(scene: &mut Scene, before: &Image) -> Vec<(i32, i32)> {
    let cells = (0..5).flat_map(|x| (0..3).map(move |y| (x, y)));
    cells.filter(|&(x, y)| scene.tile(x, y) != before.crop(scene.cell_area(x, y))).collect()
}

#[test]
fn odds_are_exact_without_laws_and_else_marked_as_an_estimate() {
    let mut scene = Scene::on_board("*. ..", "");
    scene.left(1, 1);
    let covered = scene.tile(0, 0);
    scene.keys(&[Key::Char('o')]);
    scene.sees("These odds are exact");
    assert!(scene.tile(0, 0) != covered);
    scene.left(1, 0);
    assert_eq!(scene.coach().odds().unwrap().chances, [0.5, 0.0, 0.5, 0.0]);

    let mut scene = Scene::new("--rule connected");
    scene.begin();
    scene.keys(&[Key::Char('o')]);
    scene.sees("These odds are an estimate");
}

#[test]
fn the_cells_that_a_clue_sees_light_up_under_the_pointer() {
    let mut scene = Scene::on_board("..*.. ..... .....", "--rule knight");
    scene.sees("a knight's move away");
    scene.left(0, 1);
    scene.input(Input::PointerLeft);
    let plain = scene.frame().to_image();
    scene.point_at_cell(0, 1);
    assert_eq!(cells_changed(&mut scene, &plain), [(2, 0), (2, 2)]);
}
