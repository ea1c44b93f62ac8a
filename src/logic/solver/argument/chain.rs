//! A group of cells with a known number of mines, carried from one premise to the next.
//!
//! Most often the group holds exactly one mine. Laid over the next premise, it tells the same of another
//! group, or that two cells are alike. The chain ends when some cells can only be mines or only be safe.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{ArgumentLine, Basis, Holding, Link, Method, Part, Turn, Value};
use crate::logic::grid::Cell;
use crate::logic::solver::counting::{Bound, Known, Span, Sums};
use crate::logic::sorted;

const MOST_GROUPS: usize = 400;
/// Nobody would carry a larger group.
const MOST_CELLS: usize = 32;

impl Holding {
    /// It gives `None` if the span tells too little to be worth carrying.
    fn of(cells: Vec<Cell>, span: Span) -> Option<Self> {
        let is_told = span.is_exact() || cells.len() == 2 && span.is_odd == Some(false);
        (is_told && (2..=MOST_CELLS).contains(&cells.len()))
            .then(|| Self { cells: sorted(cells), mines: span.is_exact().then_some(span.least) })
    }

    fn amounts(&self) -> Vec<i32> {
        self.mines.map_or(vec![0, 2], |mines| vec![mines])
    }
}

/// A group that some chain reaches.
struct Reached {
    holding: Holding,
    /// The place of the bound that led to it, and of the group before it.
    bound: usize,
    earlier: Option<usize>,
    /// A bit for each bound of the chain.
    used: u64,
}

/// Gives a shortest chain.
pub(super) fn find(known: Known, sums: &Sums, wanted: &[Value]) -> Option<Part> {
    let start = |(bound, Bound { cells, span, .. }): (usize, &Bound)| {
        let holding = Holding::of(cells.clone(), *span)?;
        Some(Reached { holding, bound, earlier: None, used: 1 << bound })
    };
    let mut reached = sums.bounds.iter().enumerate().filter_map(start).collect_vec();
    let mut seen: FxHashSet<Holding> = reached.iter().map(|start| start.holding.clone()).collect();
    for at in 0..MOST_GROUPS {
        let (holding, used) = reached.get(at).map(|group| (group.holding.clone(), group.used))?;
        for (place, bound) in
            sums.bounds.iter().enumerate().filter(|(place, _)| used >> place & 1 == 0)
        {
            let groups = laid_over(&holding, bound);
            let settled = groups.iter().flat_map(|(cells, span)| {
                let is_settled = span.most == 0 || span.least == cells.len() as i32;
                cells.iter().filter(move |_| is_settled).map(|&cell| (cell, span.most > 0))
            });
            let settled = settled.unique().collect_vec();
            if settled.iter().any(|value| wanted.contains(value)) {
                let lines = written(known, sums, &reached, (at, place), &settled);
                return Some(Part { method: Method::Chain, lines, settled });
            }
            for holding in groups.into_iter().filter_map(|(cells, span)| Holding::of(cells, span)) {
                if seen.insert(holding.clone()) {
                    reached.push(Reached {
                        holding,
                        bound: place,
                        earlier: Some(at),
                        used: used | 1 << place,
                    });
                }
            }
        }
    }
    None
}

/// Tells what a group and a premise allow in the cells that only the premise has, that only the group
/// has, and that they share. If each has one cell to itself, it tells of those two together as well.
fn laid_over(holding: &Holding, bound: &Bound) -> Vec<(Vec<Cell>, Span)> {
    let (shared, beyond): (Vec<Cell>, Vec<Cell>) =
        bound.cells.iter().partition(|cell| holding.cells.contains(cell));
    let rest = holding.cells.iter().copied().filter(|cell| !shared.contains(cell)).collect_vec();
    let fits = |mines: i32, cells: &[Cell]| (0..=cells.len() as i32).contains(&mines);
    let mut ways = Vec::new();
    for (held, inside) in holding.amounts().into_iter().cartesian_product(0..=shared.len() as i32) {
        let splits = bound.span.sums().map(|needed| [needed - inside, held - inside, inside]);
        ways.extend(splits.filter(|way| fits(way[0], &beyond) && fits(way[1], &rest)));
    }
    let span = |sum: fn(&[i32; 3]) -> i32| ways.iter().map(sum).map(Span::exactly).reduce(Span::or);
    let ends =
        if beyond.len() == 1 && rest.len() == 1 { vec![beyond[0], rest[0]] } else { Vec::new() };
    let touches = !shared.is_empty();
    let groups = [
        (beyond, span(|way| way[0])),
        (rest, span(|way| way[1])),
        (shared, span(|way| way[2])),
        (ends, span(|way| way[0] + way[1])),
    ];
    let groups = groups.into_iter().filter(|(cells, _)| touches && !cells.is_empty());
    groups.filter_map(|(cells, span)| Some((cells, span?))).collect()
}

/// `end` has the place of the last group, and of the bound that it settles cells with.
fn written(
    known: Known,
    sums: &Sums,
    reached: &[Reached],
    end: (usize, usize),
    settled: &[Value],
) -> Vec<ArgumentLine> {
    let line = |bound: usize, carried: Option<usize>, next: Option<usize>| {
        let Bound { premise, span, found, .. } = sums.bounds[bound];
        let [carried, next] = [carried, next].map(|at| Some(reached[at?].holding.clone()));
        let settled = if next.is_none() { settled } else { &[] };
        let link = Link { carried, allowed: span.sums().collect(), has_found: found > 0, next };
        ArgumentLine::new(known, Turn::Follows, (Basis::Link(link), &[premise]), settled)
    };
    let places = std::iter::successors(Some(end.0), |&at| reached[at].earlier);
    let mut lines = vec![line(end.1, Some(end.0), None)];
    lines.extend(places.map(|at| line(reached[at].bound, reached[at].earlier, Some(at))));
    lines.reverse();
    lines
}
