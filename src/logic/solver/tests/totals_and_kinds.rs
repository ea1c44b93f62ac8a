//! Under totals, kinds of mine and clues that show at other moments, alone and beside each other key,
//! the solver must agree with a list of every way to fill the covered cells.

use super::obeys;
use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::dealer::{self, Deal, DealKind, FirstClick, Request};
use crate::logic::grid::{Cell, Size};
use crate::logic::position::{Position, Seen};
use crate::logic::rules::{Layout, Outcome, Rulebook, Shows};
use crate::logic::solver::{
    self, DEEPEST, DepthRater, Explanation, Fitting, PlayResult, analyze, deductions, explain,
};
use crate::plugins::script::Rule;
use crate::plugins::script::variety::{with_clues_anywhere, with_totals_or_kinds};

/// A small board in play. `proved` holds the values of variables that are known but do not show.
pub struct KindsScene {
    pub book: Rulebook,
    deal: Deal,
    open: Vec<Cell>,
    proved: Vec<(Cell, bool)>,
}

impl KindsScene {
    fn random(rule: &Rule, seed: u64) -> Option<Self> {
        let mut rng = Rng::new(seed);
        let book = rule.compile(Size::of(4, 4), 4 + rng.below(2) as u32).ok()?;
        let request = Request::new(DealKind::Random, book.board.center()?, seed);
        let request = Request { first_click: FirstClick::Any, ..request };
        let live = rule.live(&book).ok()?;
        let mut deal = dealer::deal(&book, &live, &request, &Progress::default()).ok()?;
        let mut open: Vec<Cell> = book.board.cells().filter(|&cell| !deal.mines[cell]).collect();
        deal.clueless = book.cells_with_clues(&deal.mines).filter(|_| rng.one_in(3)).collect();
        deal.hidden_totals = book.totals.numbers().filter(|_| rng.one_in(2)).collect();
        let covered = [9, 7, 6, 5][book.mine_kinds.all().len() - 1].max(book.mines as usize + 1);
        let shown = book.board.cell_count() - covered;
        rng.shuffle_front(&mut open, shown);
        open.truncate(shown);
        Some(Self { book, deal, open, proved: Vec::new() })
    }

    fn covered(&self) -> Vec<Cell> {
        self.book.board.cells().filter(|cell| !self.open.contains(cell)).collect()
    }

    /// Gives the label that a cell shows by now. A mine that is proved has its flag.
    fn label(&self, cell: Cell) -> Option<crate::logic::rules::LabelId> {
        self.deal.label(cell).filter(|&label| match self.book.label(label).shows() {
            Shows::Open => self.open.contains(&cell),
            Shows::Flag => self.proved.contains(&(cell, true)),
            Shows::Start => true,
        })
    }

    pub fn position(&self) -> Position {
        let seen = |cell| match self.open.contains(&cell) {
            _ if !self.book.board.has(cell) => Seen::Absent,
            true => Seen::Veiled.with_label(self.label(cell)),
            false => Seen::Covered.with_label(self.label(cell)),
        };
        let totals = self.deal.totals(&self.book).into_iter().map(Seen::Total);
        self.book.size().cells().map(seen).chain(totals).collect()
    }

    /// Gives the values that matter to what a layout has in a cell.
    fn values(&self, mines: &Layout, cell: Cell) -> Vec<(Cell, bool)> {
        let of_kind = |kind| self.book.mine_kinds.values_for(cell, kind).collect();
        mines.kind(cell).map_or(vec![(cell, false)], of_kind)
    }

    /// Each layout that has what is proved, with a bit for each premise that it breaks.
    fn layouts(&self) -> Vec<(Layout, u128)> {
        let mut layouts = vec![self.deal.mines.clone()];
        for cell in self.covered() {
            let fillings = (0..self.book.mine_kinds.count()).map(Some).chain([None]);
            let filled = |mines: &Layout, kind| {
                let mut mines = mines.clone();
                mines.put(cell, kind);
                let values = self.values(&mines, cell);
                let mut proved = self
                    .proved
                    .iter()
                    .filter(|proved| self.book.mine_kinds.cell_of(proved.0) == cell);
                proved.all(|proved| values.contains(proved)).then_some(mines)
            };
            layouts = fillings
                .flat_map(|kind| layouts.iter().filter_map(move |mines| filled(mines, kind)))
                .collect();
        }
        layouts.iter().map(|mines| (mines.clone(), self.broken(mines))).collect()
    }

    fn broken(&self, mines: &Layout) -> u128 {
        let Self { book, deal, .. } = self;
        let clues = book.board.cells().filter_map(|at| Some((at, self.label(at)?)));
        let clues = clues.map(|(at, label)| book.labels_for(at, mines).contains(&label));
        let totals = book.totals.numbers().filter(|&number| deal.shows_total(number));
        let totals = totals.map(|number| {
            book.totals.get(number).labels_for(mines).contains(&deal.total_label(book, number))
        });
        let groups = 0..book.law_groups.all.len() as u32;
        let groups = groups.map(|number| book.law_group(number).outcome(mines) == Outcome::HOLDS);
        let connected = book.connected_laws().map(|(law, _)| obeys(book, law, mines));
        let kinds =
            mines.kind_counts().into_iter().zip(deal.mines.kind_counts()).map(|(a, b)| a == b);
        let total = mines.mines().count() == book.mines as usize;
        let all = clues.chain(totals).chain(groups).chain(connected).chain(kinds).chain([total]);
        all.enumerate().map(|(bit, holds)| u128::from(!holds) << bit).sum()
    }

    /// Each value that follows, with the size of its step.
    fn steps(&self) -> Vec<((Cell, bool), u8)> {
        let (layouts, mut steps) = (self.layouts(), Vec::new());
        for cell in self.covered() {
            let values = self.values(&self.deal.mines, cell).into_iter();
            for value in values.filter(|value| !self.proved.contains(value)) {
                let lacking =
                    layouts.iter().filter(|(mines, _)| !self.values(mines, cell).contains(&value));
                let mut refuters: Vec<u128> = lacking.map(|&(_, broken)| broken).collect();
                refuters.sort_by_key(|set| (set.count_ones(), *set));
                refuters.dedup();
                let size = (1..DEEPEST).find(|&size| super::depth::can_hit(&refuters, 0, size));
                steps.extend((refuters[0] != 0).then_some((value, size.unwrap_or(DEEPEST))));
            }
        }
        steps
    }

    fn rate_by_brute_force(mut self) -> (PlayResult, Option<u8>, u32) {
        let (mut depth, mut stalls) = (1, 0);
        while self.covered().len() > self.book.mines as usize {
            let steps = self.steps();
            let Some(least) = steps.iter().map(|&(_, size)| size).min() else {
                return (PlayResult::Stuck, Some(depth), stalls);
            };
            (depth, stalls) = (depth.max(least), stalls + u32::from(least > 1));
            for (value, _) in steps.into_iter().filter(|&(_, size)| size == least) {
                match self.book.mine_kinds.meaning(value) {
                    (cell, false, _) => self.open.push(cell),
                    _ => self.proved.push(value),
                }
            }
        }
        (PlayResult::Won, Some(depth), stalls)
    }
}

pub fn scenes(for_each_rule: u64) -> impl Iterator<Item = (String, KindsScene)> {
    let anywhere = with_clues_anywhere().into_iter().map(|rule| (rule, 1));
    let rules = with_totals_or_kinds().into_iter().map(move |rule| (rule, for_each_rule));
    (0..).zip(rules.chain(anywhere)).flat_map(move |(number, (rule, for_each_rule))| {
        let seeds = (0..for_each_rule).map(move |seed| 10 * number + seed);
        seeds.filter_map(move |seed| {
            Some((format!("{} {seed}", rule.id), KindsScene::random(&rule, seed)?))
        })
    })
}

#[test]
fn deductions_odds_and_other_layouts_are_those_of_brute_force() {
    let (mut checked, mut exact, progress) = (0, 0, &Progress::default());
    for (name, scene) in scenes(2) {
        let (book, position) = (&scene.book, &scene.position());
        let fitting: Vec<Layout> =
            scene.layouts().into_iter().filter(|entry| entry.1 == 0).map(|entry| entry.0).collect();
        let analysis = analyze(book, position, progress).unwrap();
        let unaided = deductions(book, position, progress).unwrap();
        for cell in scene.covered() {
            let odds =
                fitting.iter().filter(|mines| mines[cell]).count() as f64 / fitting.len() as f64;
            assert!(!analysis.exact || (analysis.odds[cell] - odds).abs() < 1e-9, "{name}");
            for found in [&analysis.deductions.found, &unaided.found] {
                let mut found = found.iter().filter(|found| found.cell == cell);
                let proved =
                    found.clone().find(|found| found.kind.is_none()).map(|found| found.is_mine);
                assert_eq!(proved, [0.0, 1.0].contains(&odds).then_some(odds == 1.0), "{name}");
                let is_true = |kind, is_so| {
                    fitting.iter().all(|mines| (mines.kind(cell) == Some(kind)) == is_so)
                };
                assert!(
                    found.all(|found| found.kind.is_none_or(|fact| is_true(fact.kind, fact.is_so))),
                    "{name}"
                );
            }
            let empty = &Layout::of(book.size(), &[]);
            let prover = solver::Prover::new(book, position, Progress::unwatched());
            match prover.layout_with(empty, &[(cell, true)], &mut Rng::new(0)) {
                Fitting::Found(mines) => assert!(mines[cell] && fitting.contains(&mines), "{name}"),
                other => assert_eq!((other, odds), (Fitting::Impossible, 0.0), "{name}"),
            }
        }
        (checked, exact) = (checked + 1, exact + u32::from(analysis.exact));
    }
    assert!(checked >= 320 && exact >= 280, "{checked} {exact}");
}

#[test]
fn depths_and_stalls_are_those_of_brute_force() {
    let mut by_depth = [0; DEEPEST as usize + 1];
    for (name, scene) in scenes(2) {
        let (book, deal) = (&scene.book, &scene.deal);
        let mut rater = DepthRater::new(book, &deal.mines, Progress::unwatched());
        let shown = book.totals.numbers().filter(|&number| deal.shows_total(number));
        for number in shown {
            rater.show_total(number, deal.total_label(book, number));
        }
        for cell in book.board.cells() {
            rater.show(cell, scene.label(cell));
        }
        for &cell in &scene.open {
            rater.open(cell, deal.label(cell));
        }
        let found = (rater.run(DEEPEST, |cell| deal.label(cell)), rater.depth(), rater.stalls());
        assert_eq!(found, scene.rate_by_brute_force(), "{name}");
        by_depth[usize::from(found.1.unwrap())] += 1;
    }
    assert!(by_depth[1..4].iter().all(|&scenes| scenes >= 3), "{by_depth:?}");
}

#[test]
fn a_player_who_follows_explain_gets_as_far_as_brute_force() {
    for (name, mut scene) in scenes(1) {
        let (mut position, mut turns) = (scene.position(), 0);
        while let Explanation::Found(step) =
            explain(&scene.book, &position, &Progress::default()).unwrap()
        {
            for claim in &step.argument.settled {
                let held = scene.deal.mines.kind(claim.cell);
                assert_eq!(claim.is_mine, held.is_some(), "{name}");
                assert!(
                    claim.kind.is_none_or(|fact| (held == Some(fact.kind)) == fact.is_so),
                    "{name}"
                );
            }
            let kind = scene.deal.mines.kind(step.cell);
            assert_eq!(step.is_mine, kind.is_some(), "{name}");
            assert!(step.kind.is_none_or(|fact| Some(fact.kind) == kind) && turns < 40, "{name}");
            position[step.cell] = match step.kind.map(|fact| fact.kind) {
                Some(kind) if scene.book.checks_flags() => Seen::MineOfKind(kind),
                Some(kind @ 1..) => Seen::FlaggedAs(kind),
                _ if step.is_mine && scene.book.checks_flags() => Seen::Mine,
                _ if step.is_mine => Seen::Flagged,
                _ => Seen::Veiled,
            };
            scene.open.extend((!step.is_mine).then_some(step.cell));
            scene
                .proved
                .extend((step.is_mine && scene.book.checks_flags()).then_some((step.cell, true)));
            position[step.cell] = position[step.cell].with_label(scene.label(step.cell));
            turns += 1;
        }
        let is_safe = |&(value, _): &((Cell, bool), u8)| !scene.book.mine_kinds.meaning(value).1;
        assert!(!scene.steps().iter().any(is_safe), "{name}");
    }
}

#[test]
fn boards_without_a_guess_are_won_by_brute_force_wherever_their_clues_are() {
    let mut won = 0;
    for (seed, rule) in (0..).zip(with_clues_anywhere()) {
        let Ok(book) = rule.compile(Size::of(4, 2), 3) else { continue };
        let kind = [DealKind::NoGuess, DealKind::Puzzle][seed as usize % 2];
        let request = Request::new(kind, book.board.center().unwrap(), seed);
        let live = rule.live(&book).unwrap();
        let Ok(deal) = dealer::deal(&book, &live, &request, &Progress::default()) else { continue };
        assert_eq!(
            deal.start.is_some(),
            kind == DealKind::NoGuess && book.has_first_click(),
            "{}",
            rule.id
        );
        let code = dealer::code("test", &book, &deal);
        assert_eq!(
            dealer::FixedBoard::parse(&code).unwrap().deal(&book, 1).unwrap(),
            deal,
            "{}",
            rule.id
        );
        let open = deal.start.iter().chain(&deal.givens).copied().collect();
        let mut scene = KindsScene { book, deal, open, proved: Vec::new() };
        for mine in scene.deal.shown_mines.clone() {
            scene.proved.extend(scene.values(&scene.deal.mines, mine));
        }
        assert_eq!(scene.rate_by_brute_force().0, PlayResult::Won, "{} {seed}", rule.id);
        won += 1;
    }
    assert!(won >= 180, "{won}");
}
