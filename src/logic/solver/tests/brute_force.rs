//! On small boards the solver must agree with a list of every layout.

use std::collections::BTreeMap;

use crate::base::rng::Rng;
use crate::logic::dealer::{self, Deal, DealKind, FirstClick, Progress, Request};
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{Position, Seen};
use crate::logic::rules::{Connected, LabelId, Layout, Outcome, Rulebook, Scope};
use crate::logic::solver::{Deduction, Explanation, Step, analyze, deductions, explain};
use crate::plugins::script::Rule;
use crate::plugins::script::testing::{random_rule, shipped_with_one_kind};
use crate::plugins::script::variety::varied_rules;

/// What a layout is held to.
#[derive(Clone, Copy)]
struct Terms<'a> {
    laws: &'a [usize],
    total: bool,
}

fn layouts(book: &Rulebook, position: &[Seen], terms: Terms) -> Vec<Layout> {
    let covered: Vec<Cell> =
        book.board.cells().filter(|&cell| position[cell].is_mine().is_none()).collect();
    let mut mines: Layout = position.iter().map(|&seen| seen == Seen::Mine).collect();
    let shown = mines.mines().count() as u32;
    let mut fitting = Vec::new();
    for bits in (0..1u32 << covered.len())
        .filter(|bits| !terms.total || shown + bits.count_ones() == book.mines)
    {
        for (bit, &cell) in covered.iter().enumerate() {
            mines.set(cell, bits >> bit & 1 == 1);
        }
        let fits = |cell: Cell| match position[cell] {
            Seen::Clue(label) => book.labels_for(cell, &mines).contains(&label),
            _ => true,
        };
        if book.board.cells().all(fits) && terms.laws.iter().all(|&law| obeys(book, law, &mines)) {
            fitting.push(mines.clone());
        }
    }
    fitting
}

pub fn obeys(book: &Rulebook, law: usize, mines: &Layout) -> bool {
    match &book.laws[law].scope {
        Scope::Groups(groups) => {
            groups.iter().all(|&group| book.group(group).outcome(mines) == Outcome::HOLDS)
        }
        Scope::Connected(law) => connects(book, law, mines),
        Scope::Board => true,
    }
}

fn connects(book: &Rulebook, Connected { demand, links }: &Connected, mines: &Layout) -> bool {
    let members: Vec<Cell> =
        book.board.cells().filter(|&cell| mines[cell] == demand.of_mines).collect();
    let mut piece: Vec<Cell> = book.size().cells().collect();
    for &one in &members {
        for other in links.of(one).filter(|&other| other > one && mines[other] == demand.of_mines) {
            let (kept, merged) = (piece[one], piece[other]);
            if kept == merged && demand.acyclic {
                return false;
            }
            piece.iter_mut().filter(|own| **own == merged).for_each(|own| *own = kept);
        }
    }
    let is_hub =
        |cell: Cell| if demand.to_edge { book.board.is_on_rim(cell) } else { cell == members[0] };
    members.iter().all(|&cell| members.iter().any(|&hub| piece[hub] == piece[cell] && is_hub(hub)))
}

/// Positions of real deals, with at most 13 cells covered. One in five has a label altered. There
/// are fewer than `count` where the rule does not fit the size or its laws allow no deal.
pub(super) fn positions(rule: &Rule, count: u64) -> Vec<(Rulebook, Position)> {
    let mut rng = Rng::new(count);
    let mut positions = Vec::new();
    for seed in 0..count {
        let size = [Size::of(4, 4), Size::of(5, 4), Size::of(4, 6)][rng.below(3)];
        let Ok(book) = rule.compile(size, 3 + rng.below(6) as u32) else { continue };
        let request = Request {
            kind: DealKind::Random,
            difficulty: Default::default(),
            start: book.board.center().unwrap(),
            first_click: FirstClick::Any,
            safe_corners: false,
            safe_edges: false,
            seed,
        };
        let live = rule.live(&book).unwrap();
        if let Ok(deal) = dealer::deal(&book, &live, &request, &Progress::default()) {
            let position = partly_open(&book, &deal, &mut rng);
            positions.push((book, position));
        }
    }
    positions
}

fn partly_open(book: &Rulebook, deal: &Deal, rng: &mut Rng) -> Position {
    let mut position = vec![Seen::Absent; book.size().area()];
    let mut cells: Vec<Cell> = book.board.cells().collect();
    let count = cells.len();
    rng.shuffle_front(&mut cells, count);
    let (mut covered, wanted) = (count, 9 + rng.below(5));
    for &cell in &cells {
        position[cell] = match deal.mines[cell] {
            true if covered > wanted && rng.one_in(8) => Seen::Mine,
            false if covered > wanted && rng.one_in(5) => Seen::Veiled,
            false if covered > wanted => Seen::Clue(deal.labels[cell]),
            _ if rng.one_in(5) => Seen::Flagged,
            _ => Seen::Covered,
        };
        covered -= usize::from(position[cell].is_mine().is_some());
    }
    if rng.one_in(5) {
        position[cells[0]] = Seen::Clue(LabelId(rng.below(book.labels().count()) as u16));
    }
    position
}

/// The position with only these clues showing.
fn with_clues(position: &[Seen], clues: &[Cell]) -> Position {
    let keep = |(cell, &seen)| match seen {
        Seen::Clue(_) if !clues.contains(&Cell(cell)) => Seen::Veiled,
        _ => seen,
    };
    (0..).zip(position).map(keep).collect()
}

fn reason_proves(
    book: &Rulebook,
    position: &[Seen],
    deduction: &Deduction,
    granted: &[(Cell, bool)],
) -> bool {
    let Deduction { cell, is_mine, reason, .. } = deduction;
    let mut position = with_clues(position, &reason.clues);
    for &(cell, is_mine) in granted.iter().chain([&(*cell, !is_mine)]) {
        position[cell] = if is_mine { Seen::Mine } else { Seen::Veiled };
    }
    layouts(book, &position, Terms { laws: &reason.laws, total: reason.total }).is_empty()
}

/// Returns whether the position was possible.
pub(super) fn check(book: &Rulebook, position: &[Seen], name: &str) -> bool {
    let laws: Vec<usize> = (0..book.laws.len()).collect();
    let fitting = layouts(book, position, Terms { laws: &laws, total: true });
    let deduced = match deductions(book, position, &Progress::default()) {
        Ok(deduced) => deduced,
        Err(odd) => {
            let terms = Terms { laws: &odd.laws, total: odd.total };
            assert!(
                layouts(book, &with_clues(position, &odd.clues), terms).is_empty(),
                "{name}: {odd:?}"
            );
            return false;
        }
    };
    assert!(deduced.complete && !fitting.is_empty(), "{name}");
    let covered = || book.board.cells().filter(|&cell| position[cell].is_mine().is_none());
    let forced =
        covered().filter(|&cell| fitting.iter().all(|mines| mines[cell] == fitting[0][cell]));
    let forced: BTreeMap<Cell, bool> = forced.map(|cell| (cell, fitting[0][cell])).collect();
    let found: Vec<_> = deduced.found.iter().map(|found| (found.cell, found.is_mine)).collect();
    assert_eq!(BTreeMap::from_iter(found.clone()), forced, "{name}");

    for (index, deduction) in deduced.found.iter().enumerate() {
        let mut granted = found[..index].to_vec();
        let reason = &deduction.reason;
        granted.retain(|(cell, _)| reason.is_global(book) || reason.leans_on.contains(cell));
        assert!(reason_proves(book, position, deduction, &granted), "{name}: {deduction:?}");
    }

    let is_news = |cell: Cell, is_mine: bool| !is_mine || position[cell] != Seen::Flagged;
    match explain(book, position, &Progress::default()).unwrap() {
        Explanation::Found(step) => {
            let Step { cell, is_mine, reason, granted, .. } = *step;
            let deduction = Deduction { cell, is_mine, kind: None, reason: reason.into() };
            assert!(is_news(cell, is_mine), "{name}: {deduction:?}");
            assert!(
                granted.iter().all(|own| own.1 && found.contains(own)),
                "{name}: {deduction:?}"
            );
            assert!(reason_proves(book, position, &deduction, &granted), "{name}: {deduction:?}");
        }
        Explanation::Guess => {
            assert!(!found.iter().any(|&(cell, is_mine)| is_news(cell, is_mine)), "{name}")
        }
        Explanation::Unknown => panic!("{name}: out of budget"),
    }

    let analysis = analyze(book, position, &Progress::default()).unwrap();
    assert_eq!(analysis.deductions.found.len(), found.len(), "{name}");
    for cell in covered() {
        let odds = analysis.odds[cell];
        let counted =
            fitting.iter().filter(|mines| mines[cell]).count() as f64 / fitting.len() as f64;
        assert_eq!(odds == 0.0 || odds == 1.0, forced.contains_key(&cell), "{name}");
        assert!(!analysis.exact || (odds - counted).abs() < 1e-9, "{name}");
    }
    true
}

#[test]
fn each_shipped_rule_deduces_what_brute_force_does() {
    for rule in shipped_with_one_kind() {
        // Balance fits few sizes, and Dual and Quad few numbers of mines.
        let (count, most_dropped) = match &*rule.id {
            "balance" => (120, 112),
            "dual" | "quad" => (30, 18),
            _ => (30, 1),
        };
        let positions = positions(&rule, count);
        let dropped = count as usize - positions.len();
        assert!(dropped <= most_dropped, "{}: {dropped} of {count} cases were dropped", rule.id);
        let possible = positions.iter().filter(|(book, position)| check(book, position, &rule.id));
        assert!(possible.count() >= 4, "{}", rule.id);
    }
}

#[test]
fn tilings_and_kinds_of_clue_deduce_what_brute_force_does() {
    for (seed, rule) in (0..).zip(varied_rules()) {
        let positions = positions(&rule, 6 + seed % 3);
        let possible = positions.iter().filter(|(book, position)| check(book, position, &rule.id));
        assert!(possible.count() >= 1, "{}", rule.id);
    }
}

#[test]
fn random_rules_deduce_what_brute_force_does() {
    let mut counts = [0; 2];
    let mut dropped = 0;
    for seed in 0..150 {
        let positions = positions(&random_rule(seed), 3 + seed % 5);
        dropped += 3 + seed as usize % 5 - positions.len();
        for (book, position) in positions {
            counts[usize::from(check(&book, &position, &format!("rule {seed}")))] += 1;
        }
    }
    assert!(counts[0] > 20 && counts[1] > 300, "{counts:?}");
    assert!(dropped <= 10, "{dropped} of 750 cases could not be compiled or dealt");
}
