//! The least and the most that one premise allows among its undecided cells.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::logic::grid::Cell;
use crate::logic::rules::{ClueTable, Node, Rulebook};
use crate::logic::solver::facts::{Facts, Local, Premise};

/// What a count adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Mines,
    /// The weights of their kinds.
    Weight,
    /// Mines, of which one on a dyed cell counts twice.
    DyedTwice,
    /// The mines of one kind.
    Kind(u8),
}

impl Measure {
    /// Tells whether its amounts are numbers of mines, and not weights.
    pub fn counts_mines(self) -> bool {
        matches!(self, Self::Mines | Self::Kind(_))
    }

    /// `filling` is the kind of the cell's mine, if it has one.
    pub fn worth(self, book: &Rulebook, cell: Cell, filling: Option<u8>) -> i32 {
        filling.map_or(0, |kind| match self {
            Self::Mines => 1,
            Self::Weight => book.mine_kinds.all()[usize::from(kind)].weight,
            Self::DyedTwice => 1 + i32::from(book.board.is_dyed(cell)),
            Self::Kind(counted) => i32::from(kind == counted),
        })
    }
}

/// The facts, and a few values that are only supposed.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub facts: &'a Facts<'a>,
    pub supposed: &'a [(Cell, bool)],
}

impl<'a> Known<'a> {
    pub fn of(facts: &'a Facts<'a>) -> Self {
        Self { facts, supposed: &[] }
    }

    pub fn value(self, variable: Cell) -> Option<bool> {
        let supposed = || self.supposed.iter().find(|value| value.0 == variable);
        self.facts.known[variable].or_else(|| Some(supposed()?.1))
    }

    /// Gives what a cell may still hold: nothing, or a mine of some kind.
    pub fn fillings(self, cell: Cell) -> impl Iterator<Item = Option<u8>> + Clone + 'a {
        let kinds = &self.facts.book.mine_kinds;
        let may_be = move |&kind: &u8| {
            kinds
                .values_for(cell, kind)
                .all(|(variable, value)| self.value(variable) != Some(!value))
        };
        let safe = (self.value(cell) != Some(true)).then_some(None);
        safe.into_iter().chain((0..kinds.count()).filter(may_be).map(Some))
    }

    /// Gives the least and the most that a cell may be worth.
    pub fn range(self, measure: Measure, cell: Cell) -> (i32, i32) {
        if measure == Measure::Mines {
            return self.value(cell).map_or((0, 1), |is_mine| (is_mine.into(), is_mine.into()));
        }
        let worths = self.fillings(cell).map(|held| measure.worth(self.facts.book, cell, held));
        worths.minmax().into_option().unwrap_or_default()
    }

    /// Gives the same for some cells together.
    pub fn range_of_all(self, measure: Measure, cells: &[Cell]) -> (i32, i32) {
        let ranges = cells.iter().map(|&cell| self.range(measure, cell));
        ranges.fold((0, 0), |sum, range| (sum.0 + range.0, sum.1 + range.1))
    }

    /// Gives those of some cells whose worth is in doubt, and the worth of the others.
    fn split(self, measure: Measure, cells: impl Iterator<Item = Cell>) -> (Vec<Cell>, i32) {
        let (mut in_doubt, mut found) = (Vec::new(), 0);
        for cell in cells {
            match self.range(measure, cell) {
                (least, most) if least == most => found += least,
                _ => in_doubt.push(cell),
            }
        }
        (in_doubt, found)
    }

    /// Gives the cells in doubt that a premise speaks of. A `connected` law speaks of none in particular.
    pub fn cells_in_doubt(self, premise: Premise) -> Vec<Cell> {
        let is_undecided = |&cell: &Cell| self.value(cell).is_none();
        let has_choices = |&cell: &Cell| self.fillings(cell).nth(1).is_some();
        match premise {
            Premise::Local(local) => match self.facts.group(local) {
                group if group.reads_kinds() => group.cells().filter(has_choices).collect(),
                group => group.cells().filter(is_undecided).collect(),
            },
            Premise::Total => self.facts.undecided_cells().filter(is_undecided).collect(),
            Premise::KindCount(_) => self.facts.book.board.cells().filter(has_choices).collect(),
            Premise::Connected(_) => Vec::new(),
        }
    }
}

/// The sums that are possible, as far as their ends and their parities tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub least: i32,
    pub most: i32,
    /// Whether they are odd, if all are alike in that.
    pub is_odd: Option<bool>,
}

impl Span {
    pub fn exactly(sum: i32) -> Self {
        Self { least: sum, most: sum, is_odd: Some(sum & 1 == 1) }
    }

    pub fn is_exact(self) -> bool {
        self.least == self.most
    }

    pub fn sums(self) -> impl Iterator<Item = i32> + Clone {
        (self.least..=self.most).filter(move |sum| self.is_odd != Some(sum & 1 == 0))
    }

    pub fn or(self, other: Self) -> Self {
        let is_odd = self.is_odd.filter(|_| self.is_odd == other.is_odd);
        Self { least: self.least.min(other.least), most: self.most.max(other.most), is_odd }
    }

    fn plus(self, more: i32) -> Self {
        let is_odd = self.is_odd.map(|is_odd| is_odd != (more & 1 == 1));
        Self { least: self.least + more, most: self.most + more, is_odd }
    }
}

#[derive(Clone, Debug)]
pub struct Bound {
    pub premise: Premise,
    /// Those whose worth is not yet known.
    pub cells: Vec<Cell>,
    /// What the premise allows among them.
    pub span: Span,
    /// The worth of its other cells.
    pub found: i32,
}

impl Bound {
    /// It gives `None` if the premise cannot hold, or has no table to tell.
    pub fn of(known: Known, measure: Measure, premise: Premise) -> Option<Self> {
        match (premise, measure) {
            (Premise::Local(local), _) => Self::of_table(known, measure, local),
            (Premise::Total, Measure::Mines) => {
                let Known { facts, supposed } = known;
                let is_mine =
                    |value: &&(Cell, bool)| value.1 && facts.book.mine_kinds.is_cell(value.0);
                let left = facts.mines_left as i32 - supposed.iter().filter(is_mine).count() as i32;
                let (cells, found) =
                    (known.cells_in_doubt(premise), facts.book.mines as i32 - left);
                let fits = (0..=cells.len() as i32).contains(&left);
                fits.then_some(Self { premise, cells, span: Span::exactly(left), found })
            }
            (Premise::KindCount(kind), Measure::Mines) => Self::of_kind(known, kind),
            (Premise::KindCount(kind), Measure::Kind(counted)) if kind == counted => {
                Self::of_board(known, measure, premise)
            }
            (Premise::Total, Measure::Weight) if !known.facts.counted_kinds().is_empty() => {
                Self::of_board(known, measure, premise)
            }
            _ => None,
        }
    }

    /// The counts of the kinds tell what all the mines are worth.
    fn of_board(known: Known, measure: Measure, premise: Premise) -> Option<Self> {
        let (facts, book) = (known.facts, known.facts.book);
        let of_kind = |kind: u8| {
            facts.kind_counts[usize::from(kind)] as i32 * measure.worth(book, Cell(0), Some(kind))
        };
        let (cells, found) = known.split(measure, book.board.cells());
        let left = facts.counted_kinds().map(of_kind).sum::<i32>() - found;
        let (least, most) = known.range_of_all(measure, &cells);
        let fits = (least..=most).contains(&left);
        fits.then_some(Self { premise, cells, span: Span::exactly(left), found })
    }

    /// The mines of a kind that no known mine can be must lie in the undecided cells.
    fn of_kind(known: Known, kind: u8) -> Option<Self> {
        let may_be = |&cell: &Cell| {
            known.value(cell) == Some(true) && known.fillings(cell).any(|held| held == Some(kind))
        };
        let found = known.facts.book.board.cells().filter(may_be).count() as i32;
        let least = (known.facts.kind_counts[usize::from(kind)] as i32 - found).max(0);
        let cells = known.cells_in_doubt(Premise::Total);
        let span = Span { least, most: cells.len() as i32, is_odd: None };
        (least <= span.most).then_some(Self {
            premise: Premise::KindCount(kind),
            cells,
            span,
            found,
        })
    }

    fn of_table(known: Known, measure: Measure, local: Local) -> Option<Self> {
        let (facts, group) = (known.facts, known.facts.group(local));
        if facts.unread(local).is_some() {
            return None;
        }
        let (cells, found) = known.split(measure, group.cells());
        let span = match group.table {
            ClueTable::ByCount(outcomes) if measure == Measure::Mines => {
                let fits = |&more: &i32| facts.accepts(local, outcomes[(found + more) as usize]);
                (0..=cells.len() as i32).filter(fits).map(Span::exactly).reduce(Span::or)?
            }
            _ => sums_through_table(known, measure, local)?.plus(-found),
        };
        Some(Self { premise: Premise::Local(local), cells, span, found })
    }
}

/// Walks a table cell by cell, and keeps for each place in it the sums with which it is reached. A
/// place is a node of a diagram, or else the number of mines so far.
fn sums_through_table(known: Known, measure: Measure, local: Local) -> Option<Span> {
    let (facts, group) = (known.facts, known.facts.group(local));
    let kinds = &facts.book.mine_kinds;
    let members: Vec<(u32, Cell)> = (0..).zip(group.members()).collect();
    let by_cell = members.chunk_by(|one, next| kinds.cell_of(one.1) == kinds.cell_of(next.1));
    if by_cell.clone().count() != group.cells().len() {
        return None;
    }
    let after = |place: u32, (asked, is_true): (u32, bool)| match group.table {
        ClueTable::ByCount(_) => place + u32::from(is_true),
        ClueTable::Diagram(diagram) => match diagram.nodes[place as usize] {
            Node::Ask { member, safe, mine } if member == asked => {
                [safe, mine][usize::from(is_true)]
            }
            _ => place,
        },
    };
    let start = match group.table {
        ClueTable::ByCount(_) => 0,
        ClueTable::Diagram(diagram) => diagram.nodes.len() as u32 - 1,
    };
    let mut reached: FxHashMap<u32, Span> = [(start, Span::exactly(0))].into_iter().collect();
    for variables in by_cell {
        let (cell, before) = (kinds.cell_of(variables[0].1), std::mem::take(&mut reached));
        for filling in known.fillings(cell) {
            let is_true = |variable| {
                filling.is_some_and(|kind| [0, kind].contains(&kinds.layer_of(variable)))
            };
            let answers = variables.iter().map(|&(member, variable)| (member, is_true(variable)));
            for (&place, span) in &before {
                let span = span.plus(measure.worth(facts.book, cell, filling));
                let other = reached.entry(answers.clone().fold(place, after)).or_insert(span);
                *other = other.or(span);
            }
        }
    }
    let is_accepted = |place: u32| match group.table {
        ClueTable::ByCount(outcomes) => facts.accepts(local, outcomes[place as usize]),
        ClueTable::Diagram(diagram) => {
            matches!(diagram.nodes[place as usize], Node::Leaf(outcome) if facts.accepts(local, outcome))
        }
    };
    reached
        .into_iter()
        .filter(|&(place, _)| is_accepted(place))
        .map(|(_, span)| span)
        .reduce(Span::or)
}
