//! Explain in its stages, and questions about one cell.

use super::odds::cells_changed;
use super::*;
use crate::app::coach::Stage;
use crate::logic::rules::Layout;
use crate::logic::solver::Miscount;
use crate::store::Standing;

const EXPLAIN: Key = Key::Char('e');
const ASK: Key = Key::Char('q');

fn stage(scene: &Scene) -> Stage<'_> {
    scene.coach().lesson().expect("a lesson is on show").stage()
}

/// The layout on show, which must fit every open clue and the total.
fn shown_layout(scene: &Scene) -> Layout {
    let Stage::Remark(remark) = stage(scene) else { panic!("no remark is on show") };
    let (mines, field) = (remark.layout.clone().unwrap(), scene.game().field());
    assert_eq!(mines.mines().count(), field.book().mines as usize);
    for cell in field.book().board.cells() {
        let fits = |label| !mines[cell] && field.book().labels_for(cell, &mines).contains(&label);
        assert!(field.label(cell).is_none_or(fits));
    }
    mines
}

#[test]
fn explain_lights_the_premises_and_only_then_tells_the_cell() {
    let mut scene = Scene::on_board("..*.. ..*.. ..*.*", "");
    scene.left(0, 0);
    let before = scene.frame().to_image();
    scene.keys(&[EXPLAIN]);
    scene.sees("Look at the clue 2.");
    assert_eq!(cells_changed(&mut scene, &before), [(1, 0)]);
    scene.keys(&[EXPLAIN]);
    scene.sees("The crossed cell is a mine: the clue 2 needs a mine there.");
    assert_eq!(cells_changed(&mut scene, &before), [(1, 0), (2, 0)]);
    scene.keys(&[Key::Escape]);
    assert!(scene.coach().lesson().is_none());
}

#[test]
fn explain_points_out_a_wrong_flag() {
    let mut scene = Scene::on_board("..*.. ..... ..*..", "");
    scene.left(0, 0);
    for y in [0, 1, 2] {
        scene.right(2, y);
    }
    scene.keys(&[EXPLAIN, EXPLAIN]);
    scene.sees("The ringed flag is wrong");
}

#[test]
fn after_a_loss_explain_shows_a_layout_and_what_could_have_been_proved() {
    let losses = [
        ("..*.. ..... ..*..", 2, "That cell could have been proved a mine."),
        ("..*.* ..... ..*..", 4, "There was no need to guess"),
        ("..* ...", 2, "That was a fair guess"),
    ];
    for (rows, x, verdict) in losses {
        let mut scene = Scene::on_board(rows, "");
        scene.left(0, 0);
        scene.left(x, 0);
        scene.keys(&[EXPLAIN]);
        scene.sees(verdict);
        assert!(shown_layout(&scene).mines().any(|cell| cell.0 == x as u32));
    }
}

#[test]
fn a_cell_that_is_asked_about_gets_a_proof_or_a_layout_with_a_mine_there() {
    let mut scene = Scene::on_board("..*.. ..... ..*.*", "");
    scene.left(0, 0);
    let board = scene.board();
    scene.keys(&[ASK]);
    scene.left(3, 1);
    scene.sees("A is not proved safe.");
    assert!(shown_layout(&scene).mines().any(|cell| cell.0 == 8));
    scene.keys(&[ASK]);
    scene.left(2, 1);
    scene.sees("A can be proved safe");
    scene.keys(&[EXPLAIN, EXPLAIN]);
    assert!(matches!(stage(&scene), Stage::Verdict(step) if step.cell.0 == 7 && !step.is_mine));
    assert_eq!(scene.board(), board);
}

#[test]
fn following_explain_wins_a_hard_puzzle_quotes_the_law_and_walks_through_large_steps() {
    let mut scene =
        Scene::new("--rule quad --deal puzzle --difficulty hard --seed 1 --size 6x6 --mines 14");
    let mut said = String::new();
    for _ in scene.game().field().book().size().cells() {
        if scene.status().is_over() {
            break;
        }
        scene.keys(&[EXPLAIN, EXPLAIN]);
        let Stage::Verdict(step) = stage(&scene) else { panic!("stuck at {}", scene.board()) };
        let (is_mine, lines) = (step.is_mine, step.argument.len());
        assert_eq!(lines > 0, step.reason.size() >= 3);
        said += &scene.help_text();
        for _ in 0..lines {
            scene.keys(&[EXPLAIN]);
            said += &scene.help_text();
        }
        scene.keys(&[if is_mine { Key::Enter } else { Key::Char(' ') }]);
    }
    assert_eq!(scene.status(), Status::Won);
    let law = &scene.session().setup.book.laws[0].says;
    for words in [&format!("the law that \"{law}\""), "Suppose that A is", "But then"] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn help_before_the_first_move_of_a_puzzle_makes_it_assisted() {
    for key in [EXPLAIN, Key::Char('o')] {
        let mut scene = Scene::new("--size 5x5 --mines 8 --deal puzzle");
        assert_eq!((scene.status(), scene.session().standing()), (Status::Ready, Standing::Ranked));
        scene.keys(&[key]);
        assert!(scene.coach().lesson().is_some() || scene.coach().odds().is_some());
        let Point { x, y } = scene.covered(false)[0];
        scene.left(x, y);
        scene.win_after(3000);
        assert_eq!((scene.status(), scene.session().standing()), (Status::Won, Standing::Assisted));
        assert!(scene.best_times().is_empty());
    }
}

#[test]
fn an_argument_from_the_total_tells_how_many_mines_there_would_be() {
    let mut scene = Scene::new("--deal puzzle --difficulty hardest --size 6x6 --mines 14 --seed 3");
    let mut bounds = 0;
    for _ in 0..12 {
        scene.keys(&[EXPLAIN, EXPLAIN]);
        let Stage::Verdict(step) = stage(&scene) else { panic!("stuck at {}", scene.board()) };
        let step = step.clone();
        for line in &step.argument {
            scene.keys(&[EXPLAIN]);
            if let Some(miscount) = line.miscount {
                let (Miscount::AtMost(bound) | Miscount::AtLeast(bound)) = miscount;
                assert_eq!(bound < line.reason.mines_left, miscount == Miscount::AtMost(bound));
                assert!(scene.help_text().contains(&format!("{bound} of the mines still to find")));
                bounds += 1;
            }
        }
        scene.keys(&[if step.is_mine { Key::Enter } else { Key::Char(' ') }]);
    }
    assert!(bounds > 0);
}
