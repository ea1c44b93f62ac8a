//! The patterns that players know by name: clues side by side, along a straight wall of covered cells.
//! A clue counts as what it still needs.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::logic::grid::{Cell, Point};
use crate::logic::rules::Tiling;
use crate::logic::solver::counting::{Bound, Known, Measure};
use crate::logic::solver::facts::{Facts, Local, Premise};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    /// Its clues in order, each with the mines that it still needs. The first two make the step.
    pub clues: Vec<(Cell, i32)>,
    /// Whether some of them show more than that.
    pub is_reduced: bool,
}

impl Pattern {
    /// As in `1-2-1`.
    pub fn name(&self) -> String {
        self.clues.iter().map(|(_, mines)| mines.to_string()).collect::<Vec<_>>().join("-")
    }

    pub(super) fn of(facts: &Facts, premises: &[Premise]) -> Option<Self> {
        let &[Premise::Local(Local::Clue(one)), Premise::Local(Local::Clue(other))] = premises
        else {
            return None;
        };
        let book = facts.book;
        if book.board.tiling != Tiling::Square || !book.labels_tell_counts() {
            return None;
        }
        let [one, other] = [one, other].map(|cell| book.size().point(cell));
        let mut ways = [(one, other), (other, one)].into_iter().cartesian_product([-1, 1]);
        ways.find_map(|((first, second), side)| Self::along(facts, first, second, side))
    }

    /// `side` tells whether the wall is to the left or the right of the way from `first` to `second`.
    fn along(facts: &Facts, first: Point, second: Point, side: i32) -> Option<Self> {
        let (dx, dy, size) = (second.x - first.x, second.y - first.y, facts.book.size());
        let clue = |step: i32| {
            let at = Point::new(first.x + step * dx, first.y + step * dy);
            let cell = size.cell(at).filter(|&cell| facts.labels[cell].is_some())?;
            let bound =
                Bound::of(Known::of(facts), Measure::Mines, Premise::Local(Local::Clue(cell)))?;
            let is_in_wall = |&seen: &Cell| {
                let (x, y) = (size.point(seen).x - at.x, size.point(seen).y - at.y);
                x * dy - y * dx == side && (x * dx + y * dy).abs() <= 1
            };
            (bound.span.is_exact() && bound.cells.iter().all(is_in_wall)).then_some((cell, bound))
        };
        let row: Vec<(Cell, Bound)> =
            (0..4).filter(|_| dx.abs() + dy.abs() == 1).map_while(clue).collect();
        let needs: Vec<i32> = row.iter().map(|(_, bound)| bound.span.least).collect();
        let length = match needs[..] {
            [1, 2, 2, 1] => 4,
            [1, 2, 1, ..] => 3,
            [1, 1 | 2, ..] => 2,
            _ => return None,
        };
        Some(Self {
            clues: row[..length].iter().map(|(cell, bound)| (*cell, bound.span.least)).collect(),
            is_reduced: row[..length].iter().any(|(_, bound)| bound.found > 0),
        })
    }
}
