//! Kinds of mine, and how they become variables that are true or false.
//!
//! A cell's own variable tells whether it holds a mine. Each kind after the first gives the cell one
//! more, numbered as if it lay on a further copy of the board. A mine is of the first kind whose
//! variable is true, and of kind 0 if none is. So any values at all make a layout, and no premise is
//! needed to tie the variables together. The further variables of a safe cell mean nothing, so the
//! solver can prove one only of a cell that it can also prove to be a mine.

use serde::{Deserialize, Serialize};

use super::layout::{KindCounts, Layout};
use crate::logic::grid::{Cell, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct MineKind {
    pub name: String,
    pub weight: i32,
    pub amount: Amount,
    /// The picture of such a mine, in the graphics set.
    pub sprite: Option<String>,
}

/// How many of the mines are of a kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    /// All that the other kinds leave.
    Rest,
    Count(u32),
    /// From 0 to 1.
    Share(f64),
}

/// That a mine is of a kind, or that it is not. Kinds are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KindFact {
    pub kind: u8,
    pub is_so: bool,
}

#[derive(Clone, Debug)]
pub struct MineKinds {
    /// Never none.
    all: Vec<MineKind>,
    area: u32,
}

impl MineKinds {
    /// With none given, there is one kind, of weight 1.
    pub fn new(size: Size, kinds: &[MineKind]) -> Self {
        let plain =
            [MineKind { name: String::new(), weight: 1, amount: Amount::Rest, sprite: None }];
        let all = if kinds.is_empty() { &plain } else { kinds };
        Self { all: all.to_vec(), area: size.area() as u32 }
    }

    pub fn all(&self) -> &[MineKind] {
        &self.all
    }

    pub fn count(&self) -> u8 {
        self.all.len() as u8
    }

    pub fn are_several(&self) -> bool {
        self.all.len() > 1
    }

    pub fn name(&self, kind: u8) -> &str {
        &self.all[usize::from(kind)].name
    }

    /// Tells what marks a kind on the board: its weight, or its number where only that tells two kinds apart.
    pub fn sign(&self, kind: u8) -> i32 {
        let looks = || self.all.iter().map(|kind| (kind.weight, &kind.sprite));
        let is_telling = looks().all(|one| looks().filter(|&other| other == one).count() == 1);
        if is_telling { self.all[usize::from(kind)].weight } else { i32::from(kind) + 1 }
    }

    /// Tells how the kinds divide so many mines. Counts are served before shares, and the last of
    /// them first, since that is where a rule lists its rarest.
    pub fn shares_of(&self, mines: u32) -> KindCounts {
        // 0.29 times 100 comes out just below 29.
        const SLACK: f64 = 1e-9;
        let (mut counts, mut left) = (KindCounts::default(), mines);
        let amounts = || self.all.iter().map(|kind| kind.amount).enumerate();
        let counted = amounts().rev().filter(|(_, amount)| matches!(amount, Amount::Count(_)));
        let shared = amounts().filter(|(_, amount)| matches!(amount, Amount::Share(_)));
        for (kind, amount) in counted.chain(shared) {
            counts[kind] = left.min(match amount {
                Amount::Count(count) => count,
                Amount::Share(share) => (share * f64::from(mines) + SLACK) as u32,
                Amount::Rest => 0,
            });
            left -= counts[kind];
        }
        counts[amounts().position(|(_, amount)| amount == Amount::Rest).unwrap_or(0)] += left;
        counts
    }

    /// Mines on these cells, which get their kinds by the shares and in their order.
    pub fn layout(&self, size: Size, cells: &[Cell]) -> Layout {
        let mut layout = Layout::of(size, cells);
        let counts = (0..).zip(self.shares_of(cells.len() as u32)).skip(1);
        let kinds = counts.flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize));
        for (&cell, kind) in cells.iter().zip(kinds) {
            layout.put(cell, Some(kind));
        }
        layout
    }

    /// Gives the number of variables on the whole board.
    pub fn variables(&self) -> usize {
        self.area as usize * self.all.len()
    }

    /// Tells whether a variable is a cell's own, and so tells whether there is a mine.
    pub fn is_cell(&self, variable: Cell) -> bool {
        variable.0 < self.area
    }

    pub fn cell_of(&self, variable: Cell) -> Cell {
        if self.is_cell(variable) { variable } else { Cell(variable.0 % self.area) }
    }

    /// Gives the kind that a further variable stands for; 0 for a cell's own.
    pub fn layer_of(&self, variable: Cell) -> u8 {
        (variable.0 / self.area) as u8
    }

    /// Gives a cell's own variable, and then that of each further kind.
    pub fn variables_of(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let area = self.area;
        (0..self.all.len() as u32).map(move |layer| Cell(cell.0 + layer * area))
    }

    /// Gives the values that make a cell a mine of a kind. Its other variables do not matter then.
    pub fn values_for(
        &self,
        cell: Cell,
        kind: u8,
    ) -> impl Iterator<Item = (Cell, bool)> + Clone + use<> {
        let count = if kind == 0 { self.count() } else { kind + 1 };
        let layers = self.variables_of(cell).zip(0..count);
        layers.map(move |(variable, layer)| (variable, layer == 0 || layer == kind))
    }

    /// Gives the kind of the mine in a cell, if the known variables tell that there is one, and which.
    pub fn kind_by(&self, cell: Cell, known: impl Fn(Cell) -> Option<bool>) -> Option<u8> {
        known(cell).filter(|&is_mine| is_mine)?;
        for (kind, variable) in (0..).zip(self.variables_of(cell)).skip(1) {
            if known(variable)? {
                return Some(kind);
            }
        }
        Some(0)
    }

    /// Tells what a proved variable says: its cell, whether that is a mine, and anything about the
    /// kind.
    pub fn meaning(&self, (variable, value): (Cell, bool)) -> (Cell, bool, Option<KindFact>) {
        let fact = match self.layer_of(variable) {
            0 => return (variable, value, None),
            last if last + 1 == self.count() && !value => KindFact { kind: 0, is_so: true },
            kind => KindFact { kind, is_so: value },
        };
        (self.cell_of(variable), true, Some(fact))
    }
}
