//! Tosses of a coin: two ways to fill a few cells, which no clue can tell apart once the cells that
//! could have done so are all mines.
//!
//! Half of the layouts with a toss are lost whatever the player does. A guess that dies on such
//! layouts therefore risks less than its odds say, and one that dies on no others risks nothing more
//! now than it would later.

use super::Forecaster;
use crate::logic::grid::{Cell, Point};
use crate::logic::solver::facts::Facts;

/// Each has the cells that are mines in one way, and those that are mines in the other.
const SHAPES: [[&[(i32, i32)]; 2]; 3] =
    [[&[(0, 0)], &[(1, 0)]], [&[(0, 0)], &[(0, 1)]], [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)]]];
const MOST_WALLS: usize = 3;
/// A toss that seems less likely than this is not worth a count.
const LEAST_CHANCE: f64 = 0.004;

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
    let corners = forecaster.facts.undecided_cells().map(|cell| book.size().point(cell));
    let tosses_at = |at| SHAPES.iter().filter_map(move |shape| toss(forecaster, at, shape));
    corners.flat_map(tosses_at).collect()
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
    relevant.map(|toss| toss.chance).fold(0.0, f64::max)
}

fn toss(forecaster: &Forecaster, corner: Point, shape: &[&[(i32, i32)]; 2]) -> Option<Toss> {
    let (facts, odds) = (forecaster.facts, forecaster.odds);
    let place = |&(x, y): &(i32, i32)| {
        let cell = facts.book.board.cell(Point::new(corner.x + x, corner.y + y));
        cell.filter(|&cell| facts.known[cell].is_none())
    };
    let mut filling = Vec::new();
    for (side, is_mine) in shape.iter().zip([true, false]) {
        for offset in *side {
            filling.push((place(offset)?, is_mine));
        }
    }
    let cells: Vec<Cell> = filling.iter().map(|&(cell, _)| cell).collect();
    let walls = walls(facts, &filling)?;
    let rough: f64 = walls.iter().map(|&wall| odds[wall]).product();
    if rough * cells.iter().map(|&cell| odds[cell]).fold(1.0, f64::min) < LEAST_CHANCE {
        return None;
    }
    filling.extend(walls.iter().map(|&wall| (wall, true)));
    Some(Toss { cells, walls, chance: forecaster.chance_of(&filling) })
}

/// Gives the undecided cells that would count the two ways differently. It gives `None` if they are
/// many, or if a safe cell does so.
fn walls(facts: &Facts, filling: &[(Cell, bool)]) -> Option<Vec<Cell>> {
    let mut walls = Vec::new();
    for watcher in filling.iter().flat_map(|&(cell, _)| facts.book.seen_by(cell)) {
        let is_listed =
            walls.contains(&watcher) || filling.iter().any(|filled| filled.0 == watcher);
        if is_listed || facts.known[watcher] == Some(true) {
            continue;
        }
        let seen =
            filling.iter().filter(|filled| facts.book.seen_by(filled.0).any(|by| by == watcher));
        if seen.map(|&(_, is_mine)| if is_mine { 1 } else { -1 }).sum::<i32>() != 0 {
            if facts.known[watcher].is_some() || walls.len() == MOST_WALLS {
                return None;
            }
            walls.push(watcher);
        }
    }
    Some(walls)
}
