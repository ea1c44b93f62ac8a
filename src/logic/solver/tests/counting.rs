//! Each count must prove its step by arithmetic alone, and no step that has one may go without it.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use super::{steps, totals_and_kinds};
use crate::base::progress::Progress;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::{Layout, Rulebook, SearchLimit};
use crate::logic::solver::counting::{Known, Sums};
use crate::logic::solver::facts::Facts;
use crate::logic::solver::{Count, Counter, Deduction, Measure, Premise, analyze};

/// A premise's undecided cells, with the least and the most mines that they can hold.
type Limits = (Vec<Cell>, i64, i64);

/// Tries every way to fill the cells. It gives `None` for a premise that speaks of no group.
fn limits(facts: &Facts, premise: Premise) -> Option<Limits> {
    let (book, kinds) = (facts.book, &facts.book.mine_kinds);
    let cells: Vec<Cell> = match premise {
        Premise::Local(local) => {
            facts.unread(local).is_none().then(|| facts.group(local).cells().collect())?
        }
        Premise::Connected(_) => return None,
        Premise::KindCount(_) | Premise::Total => book.board.cells().collect(),
    };
    let undecided =
        cells.iter().copied().filter(|&cell| facts.known[cell].is_none()).sorted().collect_vec();
    if premise == Premise::Total {
        return Some((undecided, facts.mines_left as i64, facts.mines_left as i64));
    }
    let fillings = |&cell: &Cell| {
        let fits = |kind: &u8| {
            kinds.values_for(cell, *kind).all(|(at, value)| facts.known[at] != Some(!value))
        };
        let safe = (facts.known[cell] != Some(true)).then_some(None);
        safe.into_iter().chain((0..kinds.count()).filter(fits).map(Some)).collect_vec()
    };
    let mut mines = Layout::of(book.size(), &[]);
    let counts = cells.iter().map(fillings).multi_cartesian_product().filter_map(|filled| {
        for (&cell, &kind) in cells.iter().zip(&filled) {
            mines.put(cell, kind);
        }
        let holds = match premise {
            Premise::Local(local) => facts.accepts(local, facts.group(local).outcome(&mines)),
            Premise::KindCount(kind) => {
                mines.kind_counts()[usize::from(kind)] == facts.kind_counts[usize::from(kind)]
            }
            _ => unreachable!("the others are dealt with"),
        };
        holds.then(|| undecided.iter().filter(|&&cell| mines[cell]).count() as i64)
    });
    let (least, most) = counts.minmax().into_option()?;
    Some((undecided, least, most))
}

/// Gives the cells that a sum settles, if it has no slack.
fn settled_by<'a>(sum: impl Iterator<Item = (&'a Limits, i64)>) -> Vec<(Cell, bool)> {
    let (mut factors, mut asked) = (BTreeMap::<Cell, i64>::new(), 0);
    for ((cells, least, most), times) in sum {
        asked += times * if times > 0 { least } else { most };
        for &cell in cells {
            *factors.entry(cell).or_default() += times;
        }
    }
    let has_no_slack = factors.values().map(|&factor| factor.max(0)).sum::<i64>() == asked;
    factors.retain(|_, factor| has_no_slack && *factor != 0);
    factors.into_iter().map(|(cell, factor)| (cell, factor > 0)).collect()
}

fn check(facts: &Facts, step: &[&Deduction], count: Option<&Count>, name: &str) {
    let premises = &step[0].reason.premises;
    let all: BTreeMap<Premise, Limits> =
        premises.iter().filter_map(|&premise| Some((premise, limits(facts, premise)?))).collect();
    let cells = step.iter().map(|found| (found.cell, found.is_mine)).collect_vec();
    let Some(count) = count else {
        let most: i64 = if all.len() <= 4 { 2 } else { (all.len() <= 7).into() };
        for times in all.values().map(|_| -most..=most).multi_cartesian_product() {
            let settled = settled_by(all.values().zip(times.iter().copied()));
            assert!(
                !cells.iter().any(|cell| settled.contains(cell)),
                "{name}: {times:?} proves {step:?}"
            );
        }
        return;
    };
    let signed = count
        .at_least
        .iter()
        .map(|term| (term, 1))
        .chain(count.at_most.iter().map(|term| (term, -1)));
    for (term, sign) in signed.clone() {
        let (undecided, least, most) = &all[&term.premise];
        assert_eq!(&term.cells.iter().copied().sorted().collect_vec(), undecided, "{name}");
        assert_eq!(i64::from(term.amount), *if sign > 0 { least } else { most }, "{name}");
    }
    let settled =
        settled_by(signed.map(|(term, sign)| (&all[&term.premise], sign * i64::from(term.times))));
    assert!(cells.iter().all(|cell| settled.contains(cell)), "{name}: {count:?}");
    // The linear program must find it too, where a quicker way did.
    let sums = Sums::new(Known::of(facts), Measure::Mines, premises);
    assert!(sums.proving(&cells, &mut facts.budget(usize::MAX)).is_some(), "{name}: {count:?}");
}

/// A mine that is of one kind is of no other.
fn told_by(book: &Rulebook, found: &Deduction) -> Vec<(Cell, bool)> {
    let kind = found.kind.filter(|fact| fact.is_so).into_iter();
    let of_kind = kind.flat_map(|fact| book.mine_kinds.values_for(found.cell, fact.kind));
    [(found.cell, found.is_mine), found.value(book)].into_iter().chain(of_kind).collect()
}

/// Gives the size of each step, and whether it has a count.
fn checked_steps(book: &Rulebook, position: &[Seen], name: &str) -> Vec<(usize, bool)> {
    let progress = &Progress::default();
    let found = analyze(book, position, progress).unwrap().deductions.found;
    let (mut counter, mut facts) =
        (Counter::new(book, position, progress), Facts::new(book, position, progress));
    let mut steps = Vec::new();
    for shared in found.chunk_by(|one, next| Rc::ptr_eq(&one.reason, &next.reason)) {
        for (is_mine, has_kind) in [(true, false), (false, false), (true, true)] {
            let step = shared
                .iter()
                .filter(|found| (found.is_mine, found.kind.is_some()) == (is_mine, has_kind));
            // A step about a kind has told that its cell is a mine.
            let step =
                step.filter(|found| has_kind || facts.known[found.cell].is_none()).collect_vec();
            let Some(first) = step.first() else { continue };
            for &clue in &first.reason.clues {
                facts.work_out(clue, SearchLimit::Full);
            }
            let count = counter.take(&step);
            if !has_kind {
                check(&facts, &step, count.as_ref(), name);
                steps.push((first.reason.size(), count.is_some()));
            }
            for (variable, value) in step.iter().flat_map(|found| told_by(book, found)) {
                if facts.known[variable].is_none() {
                    facts.decide(variable, value);
                }
            }
        }
    }
    steps
}

#[test]
fn each_count_holds_by_arithmetic_and_none_is_missed() {
    let steps = steps::boards()
        .flat_map(|(name, board)| checked_steps(&board.book, &board.position, &name));
    let seen = steps.map(|(size, is_counted)| (size.min(3), is_counted)).counts();
    assert!(seen.len() == 6 && seen.values().all(|&steps| steps >= 5), "{seen:?}");
}

#[test]
fn so_it_is_with_totals_kinds_of_mine_and_clues_anywhere() {
    let scenes = totals_and_kinds::scenes(2);
    let steps =
        scenes.flat_map(|(name, scene)| checked_steps(&scene.book, &scene.position(), &name));
    let seen = steps.map(|(size, is_counted)| (size.min(2), is_counted)).counts();
    assert!(seen.len() == 4 && seen.values().all(|&steps| steps >= 5), "{seen:?}");
}
