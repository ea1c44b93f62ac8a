//! Clues that are worked out as needed, against brute force and against their compiled twins.

use super::brute_force::{Checked, positions};
use super::depth::PartlyOpen;
use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{Position, Seen, WrittenPosition};
use crate::logic::rules::{ClueQuery, Rulebook};
use crate::logic::solver::{DEEPEST, Fitting, Prover, analyze};
use crate::plugins::script::Rule;
use crate::plugins::script::testing::{from_text, random_rule, shipped};

fn scattered(book: &Rulebook, rng: &mut Rng) -> Deal {
    let mut cells: Vec<Cell> = book.board.cells().collect();
    rng.shuffle_front(&mut cells, book.mines as usize);
    let mines = book.mine_kinds.layout(book.size(), &cells[..book.mines as usize]);
    Deal::of_layout(book, mines, rng.next_u64())
}

/// About two of three safe cells are open.
fn partly_open(book: &Rulebook, deal: &Deal, rng: &mut Rng) -> Position {
    let seen = |cell| match deal.mines[cell] || rng.one_in(3) {
        _ if !book.board.has(cell) => Seen::Absent,
        true => Seen::Covered,
        false => Seen::Clue(deal.labels[cell]),
    };
    book.size().cells().map(seen).collect()
}

#[test]
fn combined_with_other_rules_they_deduce_what_brute_force_does() {
    for id in ["area+liar", "area+torus", "area,distance,wall", "distance+hex+liar", "area+triplet"]
    {
        let positions = positions(&shipped(id), 6);
        assert!(Checked::all(&positions, id).possible >= 2, "{id}");
    }
}

#[test]
fn a_clue_has_the_same_labels_and_odds_whether_it_is_compiled_or_not() {
    let named = ["wall", "negation", "medley", "double", "antimine", "eyesight"].map(shipped);
    for (seed, rule) in (0..).zip(named.into_iter().chain((0..25).map(random_rule))) {
        let text = rule.sources[0].text.replacen("api = 1,", "api = 1, reads_far = true,", 1);
        let rules = [rule, from_text(&text).unwrap()];
        let [near, far] = rules.map(|rule| rule.compile(Size::of(3, 4), 4).unwrap());
        assert!(far.has_far_clues() && !near.has_far_clues(), "{text}");
        let rng = &mut Rng::new(seed);
        let deal = scattered(&near, rng);
        let texts = |book: &Rulebook, cell| {
            let labels = book.labels_for(cell, &deal.mines);
            let mut texts: Vec<_> =
                labels.iter().map(|&label| book.label(label).to_string()).collect();
            texts.sort();
            texts
        };
        for cell in near.board.cells().filter(|&cell| !deal.mines[cell]) {
            assert_eq!(texts(&near, cell), texts(&far, cell), "{text}");
        }
        let position = partly_open(&near, &deal, rng);
        let twin = |&seen: &Seen| {
            let Seen::Clue(label) = seen else { return seen };
            let place = far.labels().position(|other| other == near.label(label)).unwrap();
            Seen::Clue(crate::logic::rules::LabelId(place as u16))
        };
        let odds = |book, position: &[Seen]| {
            let odds = analyze(book, position, &Progress::default()).ok()?.odds;
            Some(odds.iter().take(12).map(|odds| (odds * 1e6 + 0.3) as u32).collect::<Vec<_>>())
        };
        let twins: Position = position.iter().map(twin).collect();
        assert_eq!(odds(&near, &position), odds(&far, &twins), "{text}");
    }
}

/// Rules with and without the promise of `rises_with`, and with a choice of labels.
fn rules_with_many_ways() -> Vec<Rule> {
    let without_promise = |id| {
        let text = shipped(id).sources[0].text.replace("rises_with", "-- rises_with");
        from_text(&text).unwrap()
    };
    let promising = ["area", "distance", "area+liar", "area+torus", "area,distance"].map(shipped);
    promising.into_iter().chain(["area", "distance"].map(without_promise)).collect()
}

#[test]
fn without_tables_they_deduce_what_brute_force_does() {
    for rule in rules_with_many_ways() {
        let mut positions = positions(&rule, 8);
        for (book, _) in &mut positions {
            book.try_few_ways();
        }
        assert!(Checked::all(&positions, &rule.name).possible >= 3, "{}", rule.name);
    }
}

#[test]
fn without_tables_they_have_the_depths_and_stalls_of_brute_force() {
    let mut deep = 0;
    for (number, rule) in (0..).zip(rules_with_many_ways()) {
        for mut board in (0..6).filter_map(|seed| PartlyOpen::random(&rule, 10 * number + seed)) {
            board.book.try_few_ways();
            let found = board.rater(DEEPEST, false);
            assert_eq!(found, board.by_brute_force(), "rule {number}");
            deep += usize::from(found.1 > Some(1));
        }
    }
    assert!(deep >= 5, "{deep}");
}

#[test]
fn a_large_number_with_just_enough_room_is_a_step_of_one_clue() {
    let book = shipped("area").compile(Size::of(7, 5), 24).unwrap();
    let rows = "24 . . . . ~ .\n. . . . . ~ .\n. . . . . ~ .\n. . . . . ~ .\n. . . . . ~ .";
    let position = WrittenPosition::all(rows).next().unwrap().unwrap().read(&book).unwrap();
    let deductions = analyze(&book, &position, &Progress::default()).unwrap().deductions;
    let mines = deductions.found.iter().filter(|found| found.is_mine);
    assert!(mines.clone().all(|found| found.reason.size() == 1));
    assert_eq!((mines.count(), deductions.complete), (24, true));
}

#[test]
fn a_call_at_one_cell_serves_only_the_cells_that_would_answer_alike() {
    let spread = "local n = 0 a:spread(function(dx, dy, steps) n = n + 1 a:at_least(n) \
                  return steps < 3 and a:mine(dx, dy) end) return n";
    let upward =
        "local n = 0 while a:has(n, -n - 1) and not a:mine(n, -n - 1) do n = n + 1 end return n";
    let bodies = [
        spread,
        upward,
        "return a:mine(2, 0) and a.size or 0",
        "return a:mine(0, 1) and a.mines or a.y",
    ];
    for (seed, body) in (0..).zip(bodies) {
        // Once it has read `x`, a call serves no other cell.
        let [shared, apart] = ["", "local _ = a.x"].map(|first| {
            let clue = format!("reads_far = true, clue = function(a) {first} {body} end");
            let rule = from_text(&format!("return {{ api = 1, name = 'T', {clue} }}")).unwrap();
            rule.compile(Size::of(7, 6), 8).unwrap()
        });
        let rng = &mut Rng::new(seed);
        for _ in 0..4 {
            let mines = scattered(&shared, rng).mines;
            let known = &|cell: Cell| (!cell.0.is_multiple_of(3)).then(|| mines[cell]);
            for cell in shared.board.cells().filter(|&cell| !mines[cell]) {
                let says = |book: &Rulebook| {
                    let label = book.labels_for(cell, &mines)[0];
                    let query = ClueQuery::full(cell, label, known);
                    (book.label(label).clone(), book.with_clue(query, |clue| clue.settles(known)))
                };
                assert_eq!(says(&shared), says(&apart), "{body}");
            }
        }
    }
}

#[test]
fn where_clues_have_too_many_ways_nothing_false_is_said() {
    let book = shipped("area").compile(Size::of(7, 7), 24).unwrap();
    let (mut estimated, mut refitted) = (0, 0);
    for seed in 0..2 {
        let rng = &mut Rng::new(seed);
        let deal = scattered(&book, rng);
        let position = partly_open(&book, &deal, rng);
        let analysis = analyze(&book, &position, &Progress::default()).unwrap();
        assert!(
            analysis.deductions.found.iter().all(|found| deal.mines[found.cell] == found.is_mine)
        );
        estimated += usize::from(!analysis.exact);
        for cell in book.board.cells().filter(|&cell| analysis.odds[cell].fract() > 0.0).take(2) {
            let wanted = [(cell, !deal.mines[cell])];
            let Fitting::Found(mines) = Prover::new(&book, &position, Progress::unwatched())
                .layout_with(&deal.mines, &wanted, rng)
            else {
                continue;
            };
            let fits = |cell: Cell| match position[cell] {
                Seen::Clue(label) => !mines[cell] && book.labels_for(cell, &mines).contains(&label),
                _ => true,
            };
            assert!(book.board.cells().all(fits) && mines[cell] == wanted[0].1, "seed {seed}");
            assert_eq!(mines.mines().count(), 24);
            refitted += usize::from(!analysis.exact);
        }
    }
    assert!(estimated >= 1 && refitted >= 1, "{estimated} {refitted}");
}
