//! Splits the undecided cells that clues see into regions, and chooses the order to read each in.

use super::Budget;
use super::machine::Machine;
use super::region::{Reader, Region};
use crate::grid::Cell;
use crate::position::Seen;
use crate::rules::{LabelId, Rulebook};

const NOWHERE: u32 = u32::MAX;

pub struct Frontier<'a> {
    book: &'a Rulebook,
    position: &'a [Seen],
    known: &'a [Option<bool>],
    /// For a covered cell its place in its region's order, and for a clue its place among the
    /// region's clues.
    places: Vec<u32>,
}

/// A clue of the region in hand.
struct Clue {
    cell: Cell,
    label: LabelId,
    lane: usize,
    unread: usize,
}

impl<'a> Frontier<'a> {
    pub fn new(book: &'a Rulebook, position: &'a [Seen], known: &'a [Option<bool>]) -> Self {
        Self { book, position, known, places: vec![NOWHERE; known.len()] }
    }

    /// Whether a cell or clue belongs to a region that has been counted.
    pub fn has_counted(&self, cell: Cell) -> bool {
        self.places[cell] != NOWHERE
    }

    /// Counts the region of an undecided cell that some clue sees.
    pub fn count(&mut self, first: Cell, budget: &mut Budget) -> Option<Region> {
        let (cells, clues) = self.order_from(first, budget)?;
        let mut machines = Vec::with_capacity(clues.len());
        let mut members = Vec::new();
        for clue in &clues {
            let steps = self.book.neighbors(clue.cell).steps;
            let member = |number: usize| clue.cell.shifted(steps[number]);
            members.clear();
            members.extend((0..steps.len()).filter(|&number| self.known[member(number)].is_none()));
            members.sort_unstable_by_key(|&number| self.places[member(number)]);
            let clue = (clue.cell, clue.label);
            machines.push(Machine::new(self.book, clue, &members, self.known, budget)?);
        }

        let mut region = Region::new(cells.len(), clues.iter().map(|clue| clue.lane + 1).max()?);
        let mut readers = Vec::new();
        for cell in cells {
            readers.clear();
            readers.extend(self.clues_of(cell).map(|(clue, _)| {
                let place = self.places[clue] as usize;
                Reader { machine: &machines[place], lane: clues[place].lane }
            }));
            region.read(cell, &readers, budget)?;
        }
        Some(region)
    }

    pub fn clues_of(&self, cell: Cell) -> impl Iterator<Item = (Cell, LabelId)> + use<'a> {
        let position = self.position;
        self.book.seen_by(cell).filter_map(move |clue| match position[clue] {
            Seen::Clue(label) => Some((clue, label)),
            _ => None,
        })
    }

    fn undecided(&self, clue: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let known = self.known;
        self.book.neighbors(clue).cells().filter(move |&cell| known[cell].is_none())
    }

    /// Always goes on with the half-read clue that is nearest its end, which keeps such clues few.
    /// A finished clue hands its lane on to a later one.
    fn order_from(&mut self, first: Cell, budget: &mut Budget) -> Option<(Vec<Cell>, Vec<Clue>)> {
        let (mut cells, mut clues) = (Vec::new(), Vec::<Clue>::new());
        let mut lanes: Vec<Option<usize>> = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            self.places[cell] = cells.len() as u32;
            cells.push(cell);
            for (clue, label) in self.clues_of(cell) {
                budget.spend(1 + lanes.len() / 8)?;
                if !self.has_counted(clue) {
                    let lane = lanes.iter().position(Option::is_none).unwrap_or(lanes.len());
                    lanes.resize(lanes.len().max(lane + 1), None);
                    lanes[lane] = Some(clues.len());
                    self.places[clue] = clues.len() as u32;
                    clues.push(Clue {
                        cell: clue,
                        label,
                        lane,
                        unread: self.undecided(clue).count(),
                    });
                }
                clues[self.places[clue] as usize].unread -= 1;
            }
            for lane in &mut lanes {
                lane.take_if(|&mut place| clues[place].unread == 0);
            }
            let nearest = lanes.iter().flatten().min_by_key(|&&place| (clues[place].unread, place));
            next = nearest.and_then(|&place| {
                self.undecided(clues[place].cell).find(|&cell| !self.has_counted(cell))
            });
        }
        Some((cells, clues))
    }
}
