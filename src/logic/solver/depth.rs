//! Plays a board by the smallest steps there are, to learn its depth and its stalls.
//!
//! A step's size is the fewest premises from which a covered cell's state follows, and the depth is
//! the largest size that the board needs. Knowing more never makes a step larger, so it does not
//! matter in which order steps are taken: whoever is stuck without a step of some size would be stuck
//! by any other route too. A stall is a moment with no step of size 1. All steps of the smallest
//! size there is are then taken at once; sizes from 5 up count as one.
//!
//! The rater is given the mines, but only as a layout that fits, for its local searches to start from.

use std::ops::RangeInclusive;

use super::connect::Connectivity;
use super::facts::{Facts, Local};
use super::local_search::{Effort, LocalSearch};
use super::propagator::{Agenda, Propagator};
use super::smallest::ProofFinder;
use crate::base::named::named_enum;
use crate::base::progress::Progress;
use crate::logic::budget::Budget;
use crate::logic::grid::Cell;
use crate::logic::position::{Seen, all_covered};
use crate::logic::rules::{LabelId, Layout, Rulebook, TotalLabel};
use crate::logic::sorted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayResult {
    /// Every safe cell is open.
    Won,
    /// There is no step of the size allowed.
    Stuck,
    /// No step was found, but the budget did not last to show that there is none.
    Unproved,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Haste {
    Measured,
    /// Takes the first step that turns up, whatever its size.
    Hurried,
}

/// Whether a look takes in the total and the `connected` laws.
enum Breadth {
    Near,
    Whole,
}

/// So many far clues without a table can be searched at every stall.
const FEW_FAR_CLUES: usize = 40;

/// Gives what a safe cell shows when it is opened, or a mine when its flag has been checked.
type LabelOf<'a> = &'a dyn Fn(Cell) -> Option<LabelId>;

/// What a look for steps of one size has found.
#[derive(Default)]
struct FoundSteps {
    cells: Vec<Cell>,
    gave_up: bool,
}

#[derive(Clone)]
pub struct DepthRater<'a> {
    facts: Facts<'a>,
    mines: Layout,
    safe_left: usize,
    singles: Propagator,
    /// The premises that have changed since every pair was last tried.
    changed: Agenda,
    /// Premises that have spoken of an undecided cell, some of which still do.
    unsettled: Agenda,
    /// The depth so far is known to be at least the first, and at most the second.
    depth: [u8; 2],
    stalls: u32,
    /// Whether a look takes in the far clues that have no table, which are costly.
    reads_far: bool,
    /// Its steps take about ten nanoseconds. Once they are spent, a play ends as `Unproved`.
    pub budget: Budget<'a>,
}

impl<'a> DepthRater<'a> {
    /// All cells start covered. The layout must obey the laws and agree with every label given.
    pub fn new(book: &'a Rulebook, mines: &Layout, progress: &'a Progress) -> Self {
        let mut position = all_covered(book);
        if book.mine_kinds.are_several() {
            position.extend(book.totals.numbers().map(|_| Seen::Total(None)));
            position.extend(mines.kind_counts().map(|count| Seen::KindCount(Some(count))));
        }
        let facts = Facts::new(book, &position, progress);
        Self {
            mines: mines.clone(),
            safe_left: book.board.cell_count() - book.mines as usize,
            singles: Propagator::new(&facts, false),
            changed: Agenda::new(&facts),
            unsettled: Agenda::new(&facts),
            depth: [1; 2],
            stalls: 0,
            reads_far: false,
            budget: facts.budget(200_000_000 + 300 * book.size().area()),
            facts,
        }
    }

    /// Opens a safe cell or flags a mine, or gives such a cell a new label. A clueless cell has none,
    /// but a clue cannot be taken back.
    pub fn open(&mut self, cell: Cell, label: Option<LabelId>) {
        if self.facts.known[cell].is_none() {
            self.safe_left -= usize::from(!self.mines[cell]);
            self.singles.decide(&mut self.facts, cell, self.mines[cell]);
        }
        self.show(cell, label);
    }

    /// Shows a label without telling what its own cell is.
    pub fn show(&mut self, cell: Cell, label: Option<LabelId>) {
        if let Some(label) = label {
            self.singles.show(&mut self.facts, cell, label);
        }
    }

    pub fn open_all(&mut self, cells: &[Cell], label: impl Fn(Cell) -> Option<LabelId>) {
        for &cell in cells {
            self.open(cell, label(cell));
        }
    }

    /// Shows the total with this number from the start.
    pub fn show_total(&mut self, number: u32, label: TotalLabel) {
        self.singles.show_total(&mut self.facts, number, label);
    }

    /// Shows a mine from the start.
    pub fn show_mine(&mut self, cell: Cell, label: Option<LabelId>) {
        for variable in self.facts.book.mine_kinds.variables_of(cell) {
            self.take(variable, &|_| None);
        }
        self.show(cell, label);
    }

    /// Tells whether a cell is a mine, where that shows or is proved.
    pub fn known(&self) -> &[Option<bool>] {
        &self.facts.known
    }

    pub fn shows_a_label(&self, cell: Cell) -> bool {
        self.facts.labels[cell].is_some()
    }

    /// Gives the largest size that was needed so far. It gives `None` if that is not proved.
    pub fn depth(&self) -> Option<u8> {
        (self.depth[0] == self.depth[1]).then_some(self.depth[0])
    }

    pub fn stalls(&self) -> u32 {
        self.stalls
    }

    /// Plays on with steps of at most the size `most`. It may be called again after any change.
    pub fn run(&mut self, most: u8, label: impl Fn(Cell) -> Option<LabelId>) -> PlayResult {
        self.play(most, Haste::Measured, &label)
    }

    /// Ends as `run` does, and sooner, but may leave the depth unproved and miscount the stalls. It
    /// ends as `Unproved` where only a far clue without a table could help.
    pub fn dash(&mut self, most: u8, label: impl Fn(Cell) -> Option<LabelId>) -> PlayResult {
        self.play(most, Haste::Hurried, &label)
    }

    fn play(&mut self, most: u8, haste: Haste, label: LabelOf) -> PlayResult {
        loop {
            self.take_singles(label);
            if self.safe_left == 0 {
                return PlayResult::Won;
            } else if self.budget.progress().is_cancelled() {
                return PlayResult::Unproved;
            }
            self.reads_far = false;
            let mut steps = self.by_one_global();
            if steps.cells.is_empty() {
                let unread = self.facts.unread_clues().map(|(clue, _)| Local::Clue(clue));
                let unread: Vec<Local> = unread.collect();
                steps = match haste {
                    Haste::Measured if !unread.is_empty() => {
                        self.with_far_clues(&unread, most, steps.gave_up)
                    }
                    _ => self.end_stall(most, haste, steps.gave_up),
                };
                steps.gave_up |= !self.reads_far && !unread.is_empty();
            }
            if steps.cells.is_empty() {
                return if steps.gave_up { PlayResult::Unproved } else { PlayResult::Stuck };
            }
            for cell in steps.cells {
                self.take(cell, label);
            }
        }
    }

    fn take(&mut self, cell: Cell, label: LabelOf) {
        let (book, is_true) = (self.facts.book, self.mines[cell]);
        match self.facts.known[cell] {
            None if book.mine_kinds.is_cell(cell) && (!is_true || book.checks_flags()) => {
                self.open(cell, label(cell))
            }
            None => self.singles.decide(&mut self.facts, cell, is_true),
            Some(_) => {}
        }
    }

    fn take_singles(&mut self, label: LabelOf) {
        let mut settled = Vec::new();
        while let Some((local, cost)) =
            self.singles.next(&mut self.facts).or_else(|| self.facts.resume())
        {
            if cost > 0 && self.budget.progress().is_cancelled() {
                return;
            }
            // Like the singles themselves, working out their clues is not held to the allowance.
            self.budget.charge_freely(cost);
            self.budget.charge(6);
            let remainder = self.singles.read(&self.facts, local, &mut settled);
            for (cell, _) in settled.drain(..) {
                self.take(cell, label);
            }
            if remainder.has_undecided || self.facts.unread(local).is_some() {
                self.changed.push(&self.facts, local);
                self.unsettled.push(&self.facts, local);
            }
        }
    }

    /// Gives the steps from the total alone, or from one `connected` law.
    fn by_one_global(&mut self) -> FoundSteps {
        let (facts, book) = (&self.facts, self.facts.book);
        let mut cells = Vec::new();
        if facts.mines_left == 0 {
            cells.extend(facts.undecided_cells());
        }
        for (_, law) in book.connected_laws() {
            self.budget.charge(6 * facts.known.len());
            let settled = Connectivity { board: &book.board, law, known: &facts.known }.settle();
            cells.extend(settled.into_iter().map(|(cell, _)| cell));
        }
        let forbids_loops = book.connected_laws().any(|(_, law)| law.demand.acyclic);
        if cells.is_empty() && (forbids_loops || facts.has_a_kind_down_to(0)) {
            return self.look(Breadth::Whole, &[], &[1], Haste::Measured).1;
        }
        FoundSteps { cells, gave_up: false }
    }

    /// Finds the smallest steps where some far clues have no table. If those are many, a step without
    /// them is taken first as long as it is no larger than one that was needed before.
    fn with_far_clues(&mut self, unread: &[Local], most: u8, doubts_singles: bool) -> FoundSteps {
        if unread.len() > FEW_FAR_CLUES {
            let steps = self.end_stall(most.min(self.depth[0]), Haste::Measured, doubts_singles);
            if !steps.cells.is_empty() {
                return steps;
            }
        }
        self.reads_far = true;
        let (_, steps) = self.look(Breadth::Near, unread, &[1], Haste::Measured);
        if !steps.cells.is_empty() {
            return steps;
        }
        self.end_stall(most, Haste::Measured, doubts_singles || steps.gave_up)
    }

    /// Finds the smallest steps at a stall, and counts it if there are any.
    fn end_stall(&mut self, most: u8, haste: Haste, doubts_singles: bool) -> FoundSteps {
        if most < 2 {
            return FoundSteps { cells: Vec::new(), gave_up: doubts_singles };
        }
        let (mut sizes, mut steps) = ([2; 2], self.pairs());
        if steps.cells.is_empty() && most > 2 {
            let doubts_pairs = steps.gave_up;
            let larger: Vec<u8> = (if haste == Haste::Hurried { most } else { 3 }..=most).collect();
            let locals = self.unsettled_locals();
            (sizes, steps) = self.look(Breadth::Whole, &locals, &larger, haste);
            if doubts_pairs || haste == Haste::Hurried {
                sizes[0] = if doubts_pairs { 2 } else { 3 };
            }
        }
        if !steps.cells.is_empty() {
            sizes[0] = if doubts_singles { 1 } else { sizes[0] };
            self.depth = [0, 1].map(|end| self.depth[end].max(sizes[end]));
            self.stalls += 1;
        }
        steps
    }

    /// Gives the steps of size 2. Unless the total or a `connected` law can take part, a new one has a
    /// premise that has changed and another that shares a cell with it.
    fn pairs(&mut self) -> FoundSteps {
        let (facts, book) = (&self.facts, self.facts.book);
        let changed = self.changed.take_all(facts);
        let widest = book.widest_premise();
        let is_endgame = self.safe_left.min(facts.mines_left as usize) <= widest
            || facts.has_a_kind_down_to(widest);
        let (_, steps) = if is_endgame || self.reads_far || book.connected_laws().next().is_some() {
            let locals = self.unsettled_locals();
            self.look(Breadth::Whole, &locals, &[2], Haste::Measured)
        } else {
            let cells = sorted(changed.iter().flat_map(|&local| facts.undecided_in(local)));
            self.changed.extend(facts, cells.into_iter().flat_map(|cell| facts.locals_on(cell)));
            let near = self.changed.take_all(facts);
            self.look(Breadth::Near, &near, &[2], Haste::Measured)
        };
        if steps.gave_up {
            self.changed.extend(&self.facts, changed.into_iter());
        }
        steps
    }

    fn unsettled_locals(&mut self) -> Vec<Local> {
        let facts = &self.facts;
        let mut locals = self.unsettled.take_all(facts);
        locals.retain(|&local| facts.is_unsettled(local));
        self.unsettled.extend(facts, locals.iter().copied());
        locals
    }

    /// Tries the sizes in turn. Also gives the least size that is not ruled out, and the size found.
    fn look(
        &mut self,
        breadth: Breadth,
        locals: &[Local],
        sizes: &[u8],
        haste: Haste,
    ) -> ([u8; 2], FoundSteps) {
        let is_read = |&local: &Local| self.reads_far || self.facts.unread(local).is_none();
        let locals: &[Local] = &locals.iter().copied().filter(is_read).collect::<Vec<_>>();
        let largest = sizes[sizes.len() - 1];
        let premises = if largest < DEEPEST { usize::from(largest) } else { locals.len() + 1 };
        let search = match breadth {
            _ if self.budget.is_spent() => None,
            Breadth::Near => LocalSearch::of(&self.facts, &self.mines, locals, self.budget.rest()),
            Breadth::Whole => {
                LocalSearch::whole(&self.facts, &self.mines, locals, premises, self.budget.rest())
            }
        };
        let Some(search) = search else {
            return ([sizes[0]; 2], FoundSteps { cells: Vec::new(), gave_up: true });
        };
        let mut finder = ProofFinder::new(search);
        let (mut least_in_doubt, mut found, mut steps) = (None, largest, FoundSteps::default());
        for &size in sizes {
            let spots = finder.search.spots();
            let wanted = if haste == Haste::Hurried { 1 } else { usize::MAX };
            let proved: Vec<usize> = if size < DEEPEST {
                finder.proofs(spots, size.into()).take(wanted).map(|(spot, _)| spot).collect()
            } else {
                spots.filter(|&spot| finder.follows(spot, Effort::Full) == Some(true)).collect()
            };
            steps.cells.extend(proved.into_iter().map(|spot| finder.search.cell(spot).0));
            steps.gave_up = std::mem::take(&mut finder.gave_up);
            least_in_doubt = least_in_doubt.or(steps.gave_up.then_some(size));
            if !steps.cells.is_empty() {
                found = size;
                break;
            }
        }
        self.budget.charge(finder.search.budget.spent());
        ([least_in_doubt.unwrap_or(found), found], steps)
    }
}

/// This size stands for every larger one too.
pub const DEEPEST: u8 = 5;

named_enum! {
    /// How hard a board is, by the largest step that it needs.
    pub enum Grade: name {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Hardest = "hardest",
    }
}

impl Grade {
    pub fn of(depth: u8) -> Self {
        Self::ALL.into_iter().find(|grade| depth <= *grade.depths().end()).unwrap_or(Self::Hardest)
    }

    pub fn depths(self) -> RangeInclusive<u8> {
        match self {
            Grade::Easy => 1..=1,
            Grade::Medium => 2..=2,
            Grade::Hard => 3..=4,
            Grade::Hardest => DEEPEST..=DEEPEST,
        }
    }
}
