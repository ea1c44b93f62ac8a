//! On small boards, guesses are held against every way to play on every layout.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::*;
use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::grid::Size;
use crate::logic::position::Seen;
use crate::logic::rules::{LabelId, Layout, Rulebook};
use crate::logic::solver::tests::obeys;
use crate::logic::solver::{IncrementalSolver, odds};
use crate::plugins::script::testing::shipped;

/// A position in which nothing can be proved safe, with every layout that fits it.
struct Stall<'a> {
    book: &'a Rulebook,
    position: Vec<Seen>,
    layouts: Vec<&'a Layout>,
    /// The wins of the best play, by the set of layouts.
    known: BTreeMap<Vec<*const Layout>, usize>,
}

impl<'a> Stall<'a> {
    /// Opens a few cells of some layout, and then all that are safe.
    fn random(book: &'a Rulebook, all: &'a [Layout], rng: &mut Rng) -> Option<Self> {
        let (mines, area) = (&all[rng.below(all.len())], book.size().area());
        let (position, layouts) = (vec![Seen::Covered; area], all.iter().collect());
        let mut stall = Self { book, position, layouts, known: BTreeMap::new() };
        let safe: Vec<Cell> = book.board.cells().filter(|&cell| !mines[cell]).collect();
        for _ in 0..2 + rng.below(3) {
            stall.open(safe[rng.below(safe.len())], mines);
        }
        while let Some(cell) = stall.covered().into_iter().find(|&cell| stall.risk(cell) == 0.0) {
            stall.open(cell, mines);
        }
        (2..=60).contains(&stall.layouts.len()).then_some(stall)
    }

    fn shown(&self, cell: Cell, mines: &Layout) -> Option<LabelId> {
        (!mines[cell]).then(|| self.book.labels_for(cell, mines)[0])
    }

    fn open(&mut self, cell: Cell, mines: &Layout) {
        let label = self.shown(cell, mines);
        self.position[cell] = Seen::Clue(label.unwrap());
        self.layouts =
            self.layouts.iter().copied().filter(|mines| self.shown(cell, mines) == label).collect();
    }

    fn covered(&self) -> Vec<Cell> {
        self.book.board.cells().filter(|&cell| self.position[cell] == Seen::Covered).collect()
    }

    fn risk(&self, cell: Cell) -> f64 {
        self.layouts.iter().filter(|mines| mines[cell]).count() as f64 / self.layouts.len() as f64
    }

    fn parts(&self, cell: Cell, layouts: &[&'a Layout]) -> BTreeMap<LabelId, Vec<&'a Layout>> {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for &mines in layouts.iter().filter(|mines| !mines[cell]) {
            parts.entry(self.shown(cell, mines).unwrap()).or_default().push(mines);
        }
        parts
    }

    /// Tries every cell that changes anything.
    fn wins(&mut self, layouts: &[&'a Layout]) -> usize {
        let key: Vec<_> = layouts.iter().map(|&mines| std::ptr::from_ref(mines)).collect();
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let mut most = 1;
        for cell in self.covered() {
            let parts = self.parts(cell, layouts);
            if parts.values().all(|part| part.len() < layouts.len()) {
                most = most.max(parts.values().map(|part| self.wins(part)).sum());
            }
        }
        self.known.insert(key, most);
        most
    }

    /// Tells how many more layouts the best play wins than the best that begins with this cell.
    fn regret(&mut self, cell: Cell) -> usize {
        let after: usize =
            self.parts(cell, &self.layouts).values().map(|part| self.wins(part)).sum();
        self.wins(&self.layouts.clone()) - after
    }

    /// With all that can be proved.
    fn facts(&self) -> Facts<'a> {
        let mut facts = Facts::new(self.book, &self.position, Progress::unwatched());
        let mines = self.covered().into_iter().filter(|&cell| self.risk(cell) == 1.0);
        for cell in mines {
            facts.decide(cell, true);
        }
        facts
    }
}

fn for_stalls(rule: &str, size: Size, mines: u32, tries: u64, mut check: impl FnMut(Stall)) {
    let book = shipped(rule).compile(size, mines).unwrap();
    let layout = |bits: u32| size.cells().map(|cell| bits >> cell.0 & 1 == 1).collect();
    let all = (0..1 << size.area()).filter(|bits: &u32| bits.count_ones() == mines).map(layout);
    let is_lawful = |mines: &Layout| (0..book.laws.len()).all(|law| obeys(&book, law, mines));
    let all: Vec<Layout> = all.filter(is_lawful).collect();
    (0..tries)
        .filter_map(|seed| Stall::random(&book, &all, &mut Rng::new(seed)))
        .for_each(&mut check);
}

#[test]
fn in_an_endgame_no_play_wins_more_layouts_than_the_best_guess() {
    let (progress, mut stalls, mut not_the_safest) = (Progress::default(), 0, 0);
    for (rule, mines) in [("classic", 4), ("cross", 4), ("partition", 4), ("triplet", 5)] {
        for_stalls(rule, Size::of(4, 4), mines, 40, |mut stall| {
            let mut solver = IncrementalSolver::new(stall.book, &stall.position, &progress);
            assert_eq!(solver.sure_move(), None);
            let guess = solver.best_guess().unwrap();
            assert_eq!((guess.merit, stall.regret(guess.cell)), (Merit::WinsMost, 0), "{rule}");
            assert!((guess.risk - stall.risk(guess.cell)).abs() < 1e-9);
            stalls += 1;
            not_the_safest += usize::from(guess.risk > guess.least_risk + 1e-9);
        });
    }
    assert!(stalls > 50 && not_the_safest > 0, "{stalls} {not_the_safest}");
}

#[test]
fn a_guess_that_is_called_unavoidable_loses_nothing() {
    let mut found = [0; 2];
    for_stalls("classic", Size::of(6, 2), 4, 300, |mut stall| {
        let facts = stall.facts();
        let counted = Counted::quickly(&facts).unwrap();
        let tosses = tosses::all(&Forecaster::new(&facts, &counted).unwrap());
        let cells =
            [tosses::unavoidable(&tosses, counted.odds()), endgame::best_in_a_pocket(&facts)];
        for (found, cell) in found.iter_mut().zip(cells) {
            *found += usize::from(cell.is_some());
            assert_eq!(cell.map_or(0, |cell| stall.regret(cell)), 0, "{:?}", stall.position);
        }
    });
    assert!(found.iter().all(|&found| found > 10), "{found:?}");
}

/// Both ways of counting.
fn each_count(facts: &Facts) -> [Counted; 2] {
    let in_general = odds::count(facts, &mut facts.budget(odds::STEPS)).unwrap();
    [Counted::quickly(facts).unwrap(), Counted::General(in_general)]
}

#[test]
fn a_forecast_has_the_chance_and_the_odds_of_its_layouts() {
    let mut prospects = 0;
    for (rule, size, mines) in [("classic", Size::of(6, 3), 3), ("cross", Size::of(4, 4), 4)] {
        for_stalls(rule, size, mines, 15, |stall| {
            let (facts, all) = (stall.facts(), stall.layouts.len() as f64);
            let cells: Vec<Cell> = facts.undecided_cells().collect();
            for counted in each_count(&facts) {
                let forecaster = Forecaster::new(&facts, &counted).unwrap();
                for &cell in &cells {
                    let mut parts = stall.parts(cell, &stall.layouts);
                    forecaster.open(cell, |label, chance, odds| {
                        let part = parts.remove(&label).unwrap();
                        assert!((chance * all - part.len() as f64).abs() < 1e-6);
                        for other in stall.book.board.cells() {
                            let mines = part.iter().filter(|mines| mines[other]).count();
                            assert!((odds[other] * chance * all - mines as f64).abs() < 1e-6);
                        }
                        prospects += 1;
                        ControlFlow::Continue(())
                    });
                    assert!(parts.is_empty());
                }
                for pair in cells.windows(2) {
                    let fitting =
                        stall.layouts.iter().filter(|mines| mines[pair[0]] && !mines[pair[1]]);
                    let chance = forecaster.chance_of(&[(pair[0], true), (pair[1], false)]);
                    assert!((chance * all - fitting.count() as f64).abs() < 1e-6);
                }
            }
        });
    }
    assert!(prospects > 200, "{prospects}");
}

#[test]
fn each_closer_look_loses_fewer_layouts_than_the_one_before() {
    let mut regrets = [0; 3];
    for_stalls("classic", Size::of(4, 4), 4, 120, |mut stall| {
        let facts = stall.facts();
        let counted = Counted::quickly(&facts).unwrap();
        let forecaster = Forecaster::new(&facts, &counted).unwrap();
        let lookahead = Lookahead::new(&forecaster, &tosses::all(&forecaster));
        let endgame = Endgame::of(&facts, forecaster.ln_layouts).unwrap();
        let played_out = endgame.best_of(&lookahead.best_cells(Endgame::GUESSES));
        let cells = [safest(&facts, forecaster.odds), lookahead.best_cell(), played_out];
        for (regret, cell) in regrets.iter_mut().zip(cells) {
            *regret += cell.map_or(0, |cell| stall.regret(cell));
        }
    });
    assert!(regrets[0] > regrets[1] && regrets[1] > regrets[2], "{regrets:?}");
}
