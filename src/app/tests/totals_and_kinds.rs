//! Totals and kinds of mine, in the window.

use super::*;
use crate::app::board_view::TotalsView;
use crate::engine::sprite::{Canvas, Rect};

const BOARD: &str = "o.*.. ..... *...2 ....o";

fn differs(before: &Canvas, after: &Canvas, area: Rect) -> bool {
    area.points().any(|(x, y)| before.pixel(x, y) != after.pixel(x, y))
}

#[test]
fn totals_stand_beside_the_board_from_the_first_click_and_light_their_cells() {
    let mut scene = Scene::new("--rule ledger --seed 1");
    scene.point_at(Spot::Total(2));
    assert_eq!(scene.help_text(), "The totals appear with your first click.");
    let before = scene.frame();
    scene.left(4, 4);
    scene.wait(5000);
    let (row, plain) = (scene.cell_area(0, 2), scene.frame());
    assert!(differs(&before, &plain, Rect { x: row.x - row.width, width: row.width / 2, ..row }));

    scene.point_at(Spot::Total(2));
    let mines = scene.covered(true).iter().filter(|mine| mine.y == 2).count();
    assert!(scene.help_text().starts_with(&format!("This row holds {mines} mine")));
    let lit = scene.frame();
    assert!(differs(&plain, &lit, row) && !differs(&plain, &lit, scene.cell_area(0, 8)));
}

#[test]
fn no_label_of_a_diagonal_lies_on_another_or_on_its_arrowhead() {
    let notched = "..*...*.. .*.._.*.. ...___..* *.____... ..*___.*. ...*_.... .*....__. ..*..___.";
    let folder = tempfile::TempDir::new().unwrap();
    let squares = folder.path().join("slants.lua");
    write(&squares, "return { api = 1, name = 'Slants', totals = { diagonals() } }");
    for rule in ["honeycomb", squares.to_str().unwrap()] {
        for (rows, zoom) in [notched, "*.... ..... ..*.. ..... ....*"].into_iter().zip([1, 2]) {
            let scene = Scene::on_board(rows, &format!("--rule {rule} --set zoom={zoom}"));
            let totals = TotalsView { view: scene.geometry().board, book: scene.session().book() };
            let (places, mut taken) = (totals.places(), Vec::<Rect>::new());
            assert!(places.len() >= 14);
            for place in places {
                let is_free = |area| taken.iter().all(|other| other.intersect(area).is_empty());
                assert!(totals.room_of(place).all(is_free), "{rule} {rows}: {}", place.number);
                taken.extend(totals.room_of(place));
            }
        }
    }
}

#[test]
fn a_region_is_outlined_only_where_it_ends_and_its_first_cell_tells_its_total() {
    let mut scene = Scene::on_board(&BOARD.replace('2', "*"), "--rule districts");
    let frame = scene.frame();
    let is_bordered = |x| {
        let Rect { x, y, height, .. } = scene.cell_area(x, 1);
        frame.pixel(x, y + height / 2) == crate::engine::sprite::Color::BLACK
    };
    assert_eq!([1, 2, 3, 4].map(is_bordered), [false, false, true, false]);
    scene.point_at_cell(0, 0);
    assert_eq!(scene.help_text(), "This region holds 1 mine.");
}

#[test]
fn the_flag_steps_through_the_kinds_and_each_kind_is_counted() {
    let mut scene = Scene::on_board(BOARD, "--rule double");
    let mut tiles = Vec::new();
    for counts in [[2, 1], [1, 1], [2, 0], [2, 1]] {
        scene.wait(5000);
        scene.sees(&format!("single [1]: {}   double [2]: {}", counts[0], counts[1]));
        tiles.push(scene.tile(4, 2));
        scene.right(4, 2);
    }
    assert!(tiles[0] != tiles[1] && tiles[1] != tiles[2]);
}

#[test]
fn explain_goes_on_past_the_kinds_that_it_has_told_and_wins_each_puzzle() {
    for rule in ["ledger", "districts", "double", "antimine"] {
        let mut scene =
            Scene::new(&format!("--rule {rule} --deal puzzle --difficulty hard --seed 1"));
        for _ in 0..600 {
            scene.keys(&[Key::Char('e')]);
            let stage = scene.coach().lesson().map(|lesson| lesson.stage());
            if let Some(crate::app::coach::Stage::Verdict(step)) = stage
                && !step.is_mine
            {
                let at = scene.game().field().book().size().point(step.cell);
                scene.left(at.x, at.y);
            }
            if scene.session().is_over() {
                break;
            }
        }
        assert_eq!(scene.status(), Status::Won, "{rule}");
    }
}
