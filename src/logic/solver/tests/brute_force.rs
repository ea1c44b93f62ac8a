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
            for root in piece.iter_mut().filter(|root| **root == merged) {
                *root = kept;
            }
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

/// Gives the position with only these clues showing.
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

/// How many positions were of each sort.
#[derive(Debug, Default)]
pub(super) struct Checked {
    impossible: usize,
    pub possible: usize,
    /// The possible ones in which odds between 0 and 1 were compared with the count of layouts.
    with_odds: usize,
}

impl Checked {
    pub fn all(positions: &[(Rulebook, Position)], name: &str) -> Self {
        let mut checked = Self::default();
        checked.add(positions, name);
        checked
    }

    fn add(&mut self, positions: &[(Rulebook, Position)], name: &str) {
        for (book, position) in positions {
            check(book, position, name, self);
        }
    }
}

/// The solver must count the odds of a small board, unless a law is of a form that it cannot count.
fn has_exact_odds(book: &Rulebook) -> bool {
    book.laws.iter().all(|law| matches!(law.scope, Scope::Groups(_)))
}

fn check(book: &Rulebook, position: &[Seen], name: &str, checked: &mut Checked) {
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
            checked.impossible += 1;
            return;
        }
    };
    assert!(deduced.complete && !fitting.is_empty(), "{name}");
    let covered = || book.board.cells().filter(|&cell| position[cell].is_mine().is_none());
    let forced =
        covered().filter(|&cell| fitting.iter().all(|mines| mines[cell] == fitting[0][cell]));
    let forced: BTreeMap<Cell, bool> = forced.map(|cell| (cell, fitting[0][cell])).collect();
    let found: Vec<_> = deduced.found.iter().map(|found| (found.cell, found.is_mine)).collect();
    assert_eq!(found.iter().copied().collect::<BTreeMap<_, _>>(), forced, "{name}");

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
                granted.iter().all(|known| known.1 && found.contains(known)),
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
    assert!(
        analysis.exact || !has_exact_odds(book) || book.has_far_clues(),
        "{name}: only estimated"
    );
    checked.possible += 1;
    checked.with_odds += usize::from(analysis.exact && fitting.len() > 1);
}

#[test]
fn each_shipped_rule_deduces_what_brute_force_does() {
    let mut with_odds = 0;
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
        let checked = Checked::all(&positions, &rule.id);
        assert!(checked.possible >= 4, "{}: {checked:?}", rule.id);
        let is_counted = has_exact_odds(&positions[0].0);
        assert!(!is_counted || checked.with_odds >= 2, "{}: {checked:?}", rule.id);
        with_odds += checked.with_odds;
    }
    assert!(with_odds >= 370, "odds were compared in only {with_odds} positions");
}

#[test]
fn tilings_and_kinds_of_clue_deduce_what_brute_force_does() {
    let mut with_odds = 0;
    for (seed, rule) in (0..).zip(varied_rules()) {
        let positions = positions(&rule, 6 + seed % 3);
        let checked = Checked::all(&positions, &rule.id);
        assert!(checked.possible >= 1, "{}: {checked:?}", rule.id);
        with_odds += checked.with_odds;
    }
    assert!(with_odds >= 250, "odds were compared in only {with_odds} positions");
}

#[test]
fn random_rules_deduce_what_brute_force_does() {
    let mut checked = Checked::default();
    let mut dropped = 0;
    for seed in 0..150 {
        let positions = positions(&random_rule(seed), 3 + seed % 5);
        dropped += 3 + seed as usize % 5 - positions.len();
        checked.add(&positions, &format!("rule {seed}"));
    }
    assert!(
        checked.impossible > 20 && checked.possible > 300 && checked.with_odds >= 250,
        "{checked:?}"
    );

    assert!(dropped <= 10, "{dropped} of 750 cases could not be compiled or dealt");
}
