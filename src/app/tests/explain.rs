//! Explain in its stages, and questions about one cell.

use super::odds::cells_changed;
use super::*;
use crate::app::coach::Stage;
use crate::engine::sprite::Rect;
use crate::logic::grid::Cell;
use crate::logic::rules::Layout;
use crate::logic::solver::{Basis, Method, Step, Term};
use crate::store::Standing;

const EXPLAIN: Key = Key::Char('e');
const ASK: Key = Key::Char('q');

fn stage(scene: &Scene) -> Stage<'_> {
    scene.coach().lesson().expect("a lesson is on show").stage()
}

#[track_caller]
fn says(scene: &Scene, expected: &str) {
    let text = scene.help_text().replace('\u{a0}', " ");
    assert!(text.contains(expected), "`{expected}` is not in: {text}");
}

/// Goes through every stage of the next step, and plays it. Gives the step and all that was said.
fn follow(scene: &mut Scene) -> (Step, String) {
    scene.keys(&[EXPLAIN, EXPLAIN]);
    let Stage::Verdict(step) = stage(scene) else { panic!("stuck at {}", scene.board()) };
    let (step, mut said) = (step.clone(), scene.help_text());
    while scene.coach().lesson().unwrap().next_stage().is_some() {
        scene.keys(&[EXPLAIN]);
        said += &scene.help_text();
    }
    scene.keys(&[if step.is_mine { Key::Enter } else { Key::Char(' ') }]);
    (step, said)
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
    says(&scene, "Look at the 2.");
    let (hinted, lit) = (scene.frame().to_image(), [(1, 0), (2, 0), (2, 1)]);
    assert_eq!(cells_changed(&mut scene, &before), lit);
    scene.keys(&[EXPLAIN]);
    says(&scene, "The 2 needs 2 mines and has only 2 cells left, so these 2 cells are mines.");
    assert_eq!(cells_changed(&mut scene, &hinted), lit[1..]);
    scene.keys(&[Key::Backspace]);
    assert_eq!(cells_changed(&mut scene, &hinted), []);
    scene.keys(&[Key::Backspace]);
    says(&scene, "There is no earlier line");
    scene.keys(&[Key::Escape]);
    assert!(scene.coach().lesson().is_none());
}

#[test]
fn a_wrong_flag_is_told_before_a_smaller_step() {
    let mut scene = Scene::on_board("..*.. ..... ..*.. ..... ..*.. ..*..", "");
    scene.left(0, 0);
    scene.keys(&[EXPLAIN, EXPLAIN]);
    assert!(matches!(stage(&scene), Stage::Verdict(step) if step.is_mine && step.cell.0 > 20));
    scene.right(2, 1);
    scene.keys(&[EXPLAIN]);
    says(&scene, "One of your flags is wrong.");
    scene.keys(&[EXPLAIN]);
    says(&scene, "The flag in the dashed frame is wrong.");
    assert!(matches!(stage(&scene), Stage::Verdict(step) if !step.is_mine && step.cell.0 == 7));
}

#[test]
fn a_wrong_flag_that_cannot_be_proved_so_is_not_given_away() {
    let told = |flag: bool| {
        let mut scene = Scene::on_board("..*.. ..... ..*.*", "");
        scene.left(0, 0);
        if flag {
            scene.right(4, 0);
        }
        scene.keys(&[EXPLAIN]);
        scene.help_text()
    };
    assert_eq!(told(true), told(false));
}

#[test]
fn a_count_is_told_with_its_numbers_and_its_pattern() {
    let mut scene = Scene::on_board("..... ..... .*.*. ..... *...*", "");
    scene.left(0, 0);
    let mut said = String::new();
    for _ in 0..2 {
        said += &follow(&mut scene).1;
    }
    let pair = "The 1-1 pattern. The 1 needs 1 mine, within the shared cells. \
        The 1 has room for at most 1 mine. That uses up the 1, so its other cell is safe.";
    assert!(said.starts_with(pair), "{said}");
}

#[test]
fn the_review_shows_a_missed_step_as_explain_does() {
    let mut scene = Scene::on_board("..... ..... .*.*. ..... *...*", "");
    scene.left(0, 0);
    scene.left(0, 4);
    scene.keys(&[Key::Char('n')]);
    scene.input(Input::PointerLeft);
    says(&scene, "A needless guess");
    says(&scene, "Look at the 1. This cell is a mine by an earlier step.");
    scene.keys(&[EXPLAIN]);
    says(&scene, "The 1 has room for no more mines, so");
}

#[test]
fn pointing_at_a_name_lights_its_cells_and_keeps_the_words() {
    let mut scene = Scene::on_board("..... ..... .*.*. ..... *...*", "");
    scene.left(0, 0);
    scene.keys(&[EXPLAIN, EXPLAIN]);
    let (before, words) = (scene.frame().to_image(), scene.help_text());
    let regions = scene.geometry().regions;
    let told = scene.screens().top().marked_help().unwrap().clone();
    for (part, area) in told.areas(regions.help) {
        let Rect { x, y, .. } = regions.scale.area(area).centered(0, 0);
        scene.input(Input::Pointer(x, y));
        let changed = cells_changed(&mut scene, &before);
        let mut points =
            told.parts[part].cells.iter().map(|&cell| scene.session().book().size().point(cell));
        assert!(points.all(|at| changed.contains(&(at.x, at.y))) && scene.help_text() == words);
    }
    assert_eq!(told.parts.len(), 5);
}

#[test]
fn the_player_can_ask_only_whether_there_is_a_step() {
    let answers = [
        ("..*.. ..... ..*.*", "There is a step"),
        ("..* ...", "There is no step"),
        ("..*.* ..*..", "A mine can still"),
    ];
    for (rows, answer) in answers {
        let mut scene = Scene::on_board(rows, "");
        scene.left(0, 0);
        scene.keys(&[Key::Char('s')]);
        says(&scene, answer);
        assert!(matches!(stage(&scene), Stage::Remark(remark) if remark.cell.is_none()));
        assert_eq!(scene.session().standing(), Standing::Assisted);
    }
}

#[test]
fn hint_explains_on_a_board_without_hints_except_under_flag_day() {
    for (arguments, answer) in
        [("", "Look at"), ("--like flag-day --set first_click=opening", "fewer than 50 mines")]
    {
        let mut scene = Scene::new(&format!("--seed 1 {arguments}"));
        scene.begin();
        scene.keys(&[Key::Char('h')]);
        says(&scene, answer);
    }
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
fn following_explain_wins_a_hard_puzzle_and_quotes_the_law() {
    let mut scene =
        Scene::new("--rule quad --deal puzzle --difficulty hard --seed 1 --size 6x6 --mines 14");
    let mut said = String::new();
    for _ in scene.game().field().book().size().cells() {
        if !scene.status().is_over() {
            said += &follow(&mut scene).1;
        }
    }
    assert_eq!(scene.status(), Status::Won);
    let law = &scene.session().setup.book.laws[0].says;
    assert!(said.contains(&format!("he law (\"{law}\")")), "{said}");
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
fn counts_of_one_kind_and_of_the_whole_weight_hold_by_arithmetic() {
    let mut said = String::new();
    for seed in 1..=6 {
        let mut scene =
            Scene::new(&format!("--rule double --deal puzzle --difficulty hard --seed {seed}"));
        while !scene.status().is_over() {
            let (step, words) = follow(&mut scene);
            said += &words.replace('\u{a0}', " ");
            let field = scene.game().field();
            let (book, mines) = (field.book(), &field.deal().unwrap().mines);
            for line in step.argument.lines.iter().filter(|line| line.supposed.is_empty()) {
                let Basis::Count(count) = &line.basis else { continue };
                let worth = |&cell: &Cell| count.measure.worth(book, cell, mines.kind(cell));
                let held = |term: &Term| term.cells.iter().map(worth).sum::<i32>();
                assert!(count.at_least.iter().all(|term| held(term) >= term.amount), "{words}");
                assert!(count.at_most.iter().all(|term| held(term) <= term.amount), "{words}");
            }
        }
    }
    for words in ["That leaves none to spare", "mine total has room left for a weight of"] {
        assert!(said.contains(words), "{words}");
    }
}

#[test]
fn each_way_to_argue_has_its_words() {
    let mut told: Vec<(Method, String)> = Vec::new();
    for (rule, seed) in [("classic", 3), ("liar", 1), ("liar", 2), ("double", 1)] {
        let mut scene =
            Scene::new(&format!("--rule {rule} --deal puzzle --difficulty hard --seed {seed}"));
        for _ in 0..60 {
            if !scene.status().is_over() {
                let (step, said) = follow(&mut scene);
                told.push((step.argument.method, said));
            }
        }
        assert_eq!(scene.status(), Status::Won, "{rule}");
    }
    let expected = [
        (Method::Count, "That leaves"),
        (Method::Count, "needs a weight of"),
        (Method::Chain, "hold exactly 1 mine"),
        (Method::Supposition, "Suppose that A is"),
    ];
    for (method, words) in expected {
        assert!(told.iter().any(|told| told.0 == method && told.1.contains(words)), "{words}");
    }
}
