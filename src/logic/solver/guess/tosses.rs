//! Tosses of a coin: two ways to fill a few cells, which no clue can tell apart once the cells that
//! could have done so are all mines.
//!
//! Half of the layouts with a toss are lost whatever the player does. A guess that dies on such
//! layouts therefore risks less than its odds say, and one that dies on no others risks nothing more
//! now than it would later.

use super::forecast::Forecaster;
use crate::logic::grid::{Cell, Point};
use crate::logic::solver::facts::Facts;

/// Each has the cells that are mines in one way, and those that are mines in the other.
const SHAPES: [[&[(i32, i32)]; 2]; 3] =
    [[&[(0, 0)], &[(1, 0)]], [&[(0, 0)], &[(0, 1)]], [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)]]];
const MOST_WALLS: usize = 3;
/// A toss that seems less likely than this is not worth a count.
const LEAST_CHANCE: f64 = 0.003;

pub struct Toss {
    cells: Vec<Cell>,
    /// The undecided cells that must be mines as well.
    walls: Vec<Cell>,
    /// The chance of each of its two ways.
    chance: f64,
}

/// Only plain counts of mines are sure to be blind to a toss.
pub fn all(forecaster: &Forecaster) -> Vec<Toss> {
    let book = forecaster.facts.book;
    if !book.labels_tell_counts() || !book.laws.is_empty() || !book.totals.all.is_empty() {
        return Vec::new();
    }
    let (facts, mut found) = (forecaster.facts, Vec::new());
    // Among cells that have undecided ones all around, a toss would need too many walls.
    let mut is_deep = vec![false; facts.known.len()];
    let widest = book.widest_sight();
    for &cell in forecaster.sea {
        let undecided = book.seen_by(cell).filter(|&other| facts.known[other].is_none());
        is_deep[cell] = widest > 2 * MOST_WALLS && undecided.count() == widest;
    }
    let (mut filling, mut leanings) = (Vec::new(), vec![0; facts.known.len()]);
    for corner in facts.undecided_cells().map(|cell| book.size().point(cell)) {
        for shape in &SHAPES {
            if fill(facts, corner, shape, &mut filling).is_some()
                && !filling.iter().all(|&(cell, _)| is_deep[cell])
                && let Some(walls) = walls(facts, &filling, &mut leanings)
            {
                found.extend(toss(forecaster, &filling, walls));
            }
        }
    }
    found
}

/// Gives a cell that is a mine only in the layouts of a toss.
pub fn unavoidable(tosses: &[Toss], odds: &[f64]) -> Option<Cell> {
    let mut cells = tosses.iter().flat_map(|toss| toss.cells.iter().map(move |&cell| (toss, cell)));
    cells.find(|&(toss, cell)| toss.chance > odds[cell] * (1.0 - 1e-9)).map(|(_, cell)| cell)
}

/// Tells how much of a cell's risk would be lost to a toss anyway.
pub fn discount(tosses: &[Toss], cell: Cell) -> f64 {
    let relevant =
        tosses.iter().filter(|toss| toss.cells.contains(&cell) || toss.walls.contains(&cell));
    relevant.map(|toss| toss.chance).sum()
}

/// Makes `filling` the first way of a shape. It gives `None` unless all its cells are undecided.
fn fill(
    facts: &Facts,
    corner: Point,
    shape: &[&[(i32, i32)]; 2],
    filling: &mut Vec<(Cell, bool)>,
) -> Option<()> {
    filling.clear();
    for (side, is_mine) in shape.iter().zip([true, false]) {
        for &(x, y) in *side {
            let cell = facts.book.board.cell(Point::new(corner.x + x, corner.y + y));
            filling.push((cell.filter(|&cell| facts.known[cell].is_none())?, is_mine));
        }
    }
    Some(())
}

fn toss(forecaster: &Forecaster, filling: &[(Cell, bool)], walls: Vec<Cell>) -> Option<Toss> {
    let odds = forecaster.odds;
    let cells: Vec<Cell> = filling.iter().map(|&(cell, _)| cell).collect();
    let rough: f64 = walls.iter().map(|&wall| odds[wall]).product();
    if rough * cells.iter().map(|&cell| odds[cell]).fold(1.0, f64::min) < LEAST_CHANCE {
        return None;
    }
    let walled = filling.iter().copied().chain(walls.iter().map(|&wall| (wall, true)));
    Some(Toss { chance: forecaster.chance_of(&walled.collect::<Vec<_>>()), cells, walls })
}

/// Gives the undecided cells that would count the two ways differently. It gives `None` if they are
/// many, or if a safe cell does so. `leanings` has a 0 for each cell, before and after.
fn walls(facts: &Facts, filling: &[(Cell, bool)], leanings: &mut [i8]) -> Option<Vec<Cell>> {
    for &(cell, is_mine) in filling {
        for watcher in facts.book.seen_by(cell) {
            leanings[watcher] += if is_mine { 1 } else { -1 };
        }
    }
    for &(cell, _) in filling {
        leanings[cell] = 0;
    }
    let (mut walls, mut count) = ([Cell(0); MOST_WALLS + 1], 0);
    for &(cell, _) in filling {
        for watcher in facts.book.seen_by(cell) {
            let tells = std::mem::take(&mut leanings[watcher]) != 0;
            walls[count.min(MOST_WALLS)] = watcher;
            count += match facts.known[watcher] {
                None => usize::from(tells),
                Some(is_mine) => usize::from(tells && !is_mine) * (MOST_WALLS + 1),
            };
        }
    }
    (count <= MOST_WALLS).then(|| walls[..count].to_vec())
}
