//! The row of tools, the pencil's strokes, and trial marks of several kinds.

use super::*;
use crate::app::board_view::{Sign, Taken, Verdict, place_signs};
use crate::app::coach::Stage;
use crate::app::context::{MenuId, Opening};
use crate::engine::sprite::Rect;
use crate::logic::game::Pencil;

const PUZZLE: &str = "--deal puzzle --size 5x5 --mines 8 --seed 1";
const PENCIL: Key = Key::Char('c');

fn drag(scene: &mut Scene, cells: &[(i32, i32)]) {
    scene.point_at_cell(cells[0].0, cells[0].1);
    scene.press(Button::Left);
    for &(x, y) in &cells[1..] {
        scene.point_at_cell(x, y);
    }
    scene.input(Input::Release(Button::Left));
}

fn strokes(scene: &Scene) -> Vec<(Pencil, usize)> {
    scene.game().strokes().all().iter().map(|stroke| (stroke.pencil, stroke.places.len())).collect()
}

#[test]
fn a_puzzle_has_buttons_that_leave_the_help_line_to_what_they_do() {
    assert!(!Scene::new("").text().contains("What if"));
    let mut scene = Scene::new(PUZZLE);
    scene.click_text("Explain");
    assert!(scene.help_text().starts_with("Look at"), "{}", scene.help_text());
    scene.click_text("Explain");
    assert!(matches!(scene.coach().lesson().unwrap().stage(), Stage::Verdict(_)));
    scene.click_text("Back");
    assert!(scene.help_text().starts_with("Look at"), "{}", scene.help_text());
    for (button, said) in
        [("Ask", "Click a cell to learn"), ("What if", "What if?"), ("Pencil", "orange pencil")]
    {
        scene.click_text(button);
        assert!(scene.help_text().contains(said), "{}", scene.help_text());
    }
}

#[test]
fn the_buttons_fit_a_phone_in_every_language() {
    for language in ["en", "de", "zh"] {
        let mut scene = Scene::new(&format!("{PUZZLE} --set language={language}"));
        scene.input(Input::Resized(360, 640));
        let regions = scene.geometry().regions;
        let hotspots = scene.screens().top().hotspots(&regions, scene.cx());
        let in_strip = |area: &Rect| !area.intersect(regions.tools).is_empty();
        let areas: Vec<Rect> =
            hotspots.iter().map(|hotspot| hotspot.area).filter(in_strip).collect();
        assert_eq!(areas.len(), 5, "{language}");
        assert!(areas.iter().all(|&area| area.intersect(regions.tools) == area), "{language}");
        assert!(areas.array_windows().all(|[one, next]| one.right() <= next.x), "{language}");
    }
}

#[test]
fn no_word_of_a_tool_is_cut_short_or_covered_in_any_language() {
    for (language, (width, height)) in
        [("en", (400, 448)), ("de", (320, 569)), ("de", (400, 448)), ("zh", (320, 569))]
    {
        let puzzle =
            "--rule districts --deal puzzle --difficulty hard --level intermediate --seed 5";
        let mut scene = Scene::new(&format!("{puzzle} --set language={language}"));
        scene.input(Input::Resized(width, height));
        let mut faults = Vec::new();
        for key in "eesqwc".chars() {
            scene.keys(&[Key::Char(key)]);
            faults.extend(tidy::faults(&mut scene));
        }
        scene.give(Command::OpenMenu(MenuId::Help, Opening::ByKeys));
        for _ in 0..scene.app.menu().unwrap().items.len() {
            scene.keys(&[Key::Down]);
            faults.extend(tidy::faults(&mut scene));
        }
        assert!(faults.is_empty(), "{language}: {faults:#?}");
    }
}

#[test]
fn a_drag_draws_a_stroke_that_is_saved_and_can_be_erased() {
    let mut scene = Scene::new(PUZZLE);
    let (board, blank, standing) = (scene.board(), scene.tile(1, 0), scene.session().standing());
    scene.keys(&[PENCIL]);
    drag(&mut scene, &[(0, 0), (2, 0), (2, 1)]);
    scene.keys(&[PENCIL]);
    drag(&mut scene, &[(0, 4), (4, 4)]);
    assert_eq!(strokes(&scene), [(Pencil::Orange, 3), (Pencil::Blue, 2)]);
    assert!(scene.note_count() == 0 && scene.board() == board && scene.tile(1, 0) != blank);
    assert_eq!(scene.session().standing(), standing);

    let mut scene = scene.restart("");
    assert_eq!(strokes(&scene), [(Pencil::Orange, 3), (Pencil::Blue, 2)]);
    scene.keys(&[Key::Char('p')]);
    scene.keys(&[PENCIL; 4]);
    scene.sees("You hold the eraser.");
    drag(&mut scene, &[(1, 3), (1, 0)]);
    assert_eq!((strokes(&scene), scene.board()), (vec![(Pencil::Blue, 2)], board));
}

#[test]
fn a_click_with_the_pencil_is_still_a_note() {
    let mut scene = Scene::new(PUZZLE);
    let Point { x, y } = scene.covered(true)[0];
    scene.keys(&[PENCIL]);
    scene.left(x, y);
    assert_eq!((scene.note_count(), strokes(&scene)), (1, Vec::new()));
}

#[test]
fn a_trial_mine_steps_through_the_kinds_and_counts_by_its_weight() {
    let mut scene = Scene::new("--rule double --deal puzzle --seed 1");
    let (book, game) = (scene.session().book().clone(), scene.game());
    let shows_1 =
        |cell| game.label_in_view(cell).is_some_and(|label| book.label(label).text() == "1");
    let mut pairs = scene.covered(true).into_iter().flat_map(|mine| {
        book.seen_by(book.board.cell(mine).unwrap()).map(move |clue| (mine, clue))
    });
    let (mine, clue) = pairs.find(|&(_, clue)| shows_1(clue)).unwrap();
    let clue = book.size().point(clue);
    drop(pairs);
    scene.keys(&[Key::Char('w')]);
    let mut step = || {
        scene.right(mine.x, mine.y);
        scene.input(Input::PointerLeft);
        (scene.tile(mine.x, mine.y), scene.tile(clue.x, clue.y))
    };
    let [single, double, none, again] = [step(), step(), step(), step()];
    assert!(single.0 != double.0 && single.0 != none.0 && double.0 != none.0 && single == again);
    assert!(single.1 == none.1 && double.1 != none.1);
}

#[test]
fn signs_in_one_cell_keep_clear_of_each_other_and_of_a_badge() {
    let verdict =
        Sign::Verdict { verdict: Verdict { is_mine: false, is_proved: true }, is_news: true };
    let others = [verdict, Sign::Letter('A'), Sign::Kind { number: 2, is_so: false }];
    let signs: Vec<Sign> = others.into_iter().chain(Pencil::ALL.map(Sign::Note)).collect();
    for (side, middle) in [(32, false), (48, false), (48, true), (96, false)] {
        let (figure, badge) =
            (Rect::new(0, 0, side, side).into(), Rect::new(0, 0, side * 3 / 8, side * 3 / 8));
        let placed = place_signs(&figure, &signs, Taken { middle, areas: &[badge] });
        // The letter is written in the disc, which is placed last if it has the middle.
        let mut squares: Vec<Rect> =
            [badge].into_iter().chain(placed.iter().map(|sign| sign.area)).collect();
        assert_eq!(squares.len(), signs.len(), "{side}");
        let disc = squares.pop_if(|_| !middle).unwrap_or_default();
        let Rect { x, y, .. } = disc.centered(0, 0);
        let is_in_disc = |(px, py): (i32, i32)| {
            4 * ((px - x).pow(2) + (py - y).pow(2)) < (disc.width - 2).pow(2)
        };
        for (place, square) in squares.iter().enumerate() {
            assert!(
                squares[..place].iter().all(|other| square.intersect(*other).is_empty()),
                "{side}"
            );
            assert!(middle || !square.points().any(is_in_disc), "{side}");
        }
    }
}

impl Scene {
    fn note_count(&self) -> usize {
        self.session().book().board.cells().flat_map(|cell| self.game().notes(cell)).count()
    }
}
