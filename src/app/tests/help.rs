//! Explanations, odds, and what makes a variant readable.

use super::*;
use crate::app::study::Advice;
use crate::sprite::Image;

/// On a board of 5x3.
fn cells_changed(scene: &mut Scene, before: &Image) -> Vec<(i32, i32)> {
    let cells = (0..5).flat_map(|x| (0..3).map(move |y| (x, y)));
    cells.filter(|&(x, y)| scene.tile(x, y) != before.crop(scene.cell_area(x, y))).collect()
}

#[test]
fn explain_marks_a_cell_lights_its_clue_and_says_why() {
    let mut scene = Scene::on_board("..*.. ..*.. ..*.*", "");
    scene.left(0, 0);
    let before = scene.frame().to_image();
    scene.keys(&[Key::Char('e')]);
    scene.sees("The crossed cell is a mine: the clue 2 needs a mine there.");
    assert_eq!(cells_changed(&mut scene, &before), [(1, 0), (2, 0)]);
}

#[test]
fn explain_points_out_a_wrong_flag() {
    let mut scene = Scene::on_board("..*.. ..... ..*..", "");
    scene.left(0, 0);
    scene.right(2, 1);
    scene.keys(&[Key::Char('e')]);
    scene.sees("The ringed flag is wrong");
}

#[test]
fn after_a_loss_explain_tells_whether_a_safe_cell_could_have_been_proved() {
    let losses = [
        ("..*.. ..... ..*..", "The ringed cell could have been proved safe"),
        ("..* ...", "That was a fair guess"),
    ];
    for (rows, verdict) in losses {
        let mut scene = Scene::on_board(rows, "");
        scene.left(0, 0);
        scene.left(2, 0);
        scene.keys(&[Key::Char('e')]);
        scene.sees(verdict);
    }
}

#[test]
fn following_explain_wins_and_quotes_the_law() {
    let mut scene = Scene::new("--rule quad --seed 1");
    scene.begin();
    let mut said = String::new();
    for _ in scene.game().field().book().size().cells() {
        if scene.status().is_over() {
            break;
        }
        scene.keys(&[Key::Char('e')]);
        let Some(&Advice::Proof { is_mine, .. }) = scene.model().coach.advice() else {
            panic!("stuck at {}", scene.board())
        };
        said += &scene.help_text();
        scene.keys(&[if is_mine { Key::Enter } else { Key::Char(' ') }]);
    }
    let law = &scene.session().setup.book.laws[0].says;
    assert!(
        scene.status() == Status::Won && said.contains(&format!("the law that \"{law}\"")),
        "{said}"
    );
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
    assert_eq!(scene.model().coach.odds().unwrap().chances, [0.5, 0.0, 0.5, 0.0]);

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
