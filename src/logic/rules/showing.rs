//! When a clue shows, and so which kinds of clue a cell can have.
//!
//! A cell has at most one clue. Whether that shows from the start is drawn before anything else, and
//! with the same chance for a mine as for a safe cell, so the mere sight of a clue gives nothing away.

use std::borrow::Cow;

use super::{LabelId, Layout, Rulebook, Shows};
use crate::base::rng::Rng;
use crate::logic::grid::Cell;

/// A rule's kinds of clue, by when they show.
#[derive(Clone, Debug, Default)]
pub(super) struct Showing {
    /// For each of `Shows::ALL`, the places of its kinds.
    kinds: [Vec<usize>; 3],
    has_open_labels: bool,
    has_clues_on_mines: bool,
    is_unusual: bool,
}

impl Showing {
    pub fn add(&mut self, shows: Shows, is_blank: bool, counts_self: bool) {
        let kind = self.kinds.iter().map(Vec::len).sum();
        self.kinds[shows as usize].push(kind);
        self.has_open_labels |= shows == Shows::Open && !is_blank;
        self.has_clues_on_mines |= shows != Shows::Open;
        self.is_unusual |= shows != Shows::Open || is_blank || counts_self;
    }

    pub fn is_usual(&self) -> bool {
        !self.is_unusual
    }

    fn of(&self, shows: Shows) -> &[usize] {
        &self.kinds[shows as usize]
    }

    /// Gives the kinds that show once a cell is known to be what it is.
    fn later(&self, is_mine: bool) -> &[usize] {
        self.of(if is_mine { Shows::Flag } else { Shows::Open })
    }

    /// Tells how much weight the kinds that show later have together, against one for each other kind.
    fn later_weight(&self) -> usize {
        self.later(true).len().max(self.later(false).len())
    }
}

impl Rulebook {
    /// Tells whether each safe cell has a clue about other cells, which shows when it opens, and no
    /// mine has one.
    pub fn has_usual_cell_clues(&self) -> bool {
        self.showing.is_usual()
    }

    /// Tells whether, besides, each total is a number of mines.
    pub fn has_usual_clues(&self) -> bool {
        self.has_usual_cell_clues() && !self.totals.has_functions()
    }

    /// Tells whether a flag is a claim that the game checks, as opening a cell is.
    pub fn checks_flags(&self) -> bool {
        !self.showing.of(Shows::Flag).is_empty()
    }

    pub fn has_start_clues(&self) -> bool {
        !self.showing.of(Shows::Start).is_empty()
    }

    pub fn has_clues_on_mines(&self) -> bool {
        self.showing.has_clues_on_mines
    }

    /// Tells whether opening a cell can bring a new label into view.
    pub fn has_open_labels(&self) -> bool {
        self.showing.has_open_labels
    }

    /// Tells whether some cell can show one of several labels. Of far clues it knows only the kinds.
    pub fn lets_a_cell_choose(&self) -> bool {
        // Where there are kinds, the last outcome stands for any label.
        let outcomes = self.choices.iter().rev().skip(usize::from(!self.kinds.is_empty()));
        self.showing.later_weight() + self.showing.of(Shows::Start).len() > 1
            || outcomes.map(Vec::len).any(|labels| labels > 1)
    }

    /// Tells whether the mines wait for a first click. If not, a board is dealt before it appears.
    pub fn has_first_click(&self) -> bool {
        self.begins_with_scripts || self.has_open_labels() && !self.has_start_clues()
    }

    /// Tells whether a board that is dealt can be reasoned about with no cell open.
    pub fn needs_no_open_cell(&self) -> bool {
        let has_clues = !self.has_first_click() || self.checks_flags() || !self.totals.is_empty();
        !self.begins_with_scripts && (has_clues || self.design.has_own_cells())
    }

    /// Gives the cells that may have a label on a layout.
    pub fn cells_with_clues<'a>(&'a self, mines: &'a Layout) -> impl Iterator<Item = Cell> + 'a {
        let on_mines = self.has_clues_on_mines();
        self.board.cells().filter(move |&cell| on_mines || !mines[cell])
    }

    /// Gives the labels that one of those cells may show; never none, though one may be `NONE`.
    pub fn labels_for(&self, cell: Cell, mines: &Layout) -> Cow<'_, [LabelId]> {
        if self.kinds.is_empty() {
            return self.labels_of_kind(cell, 0, mines);
        }
        let later = self.showing.later(mines[cell] && !self.showing.is_usual());
        let mut labels = Vec::new();
        for &kind in later.iter().chain(self.showing.of(Shows::Start)) {
            labels.extend(&*self.labels_of_kind(cell, kind, mines));
        }
        if later.is_empty() && self.showing.later_weight() > 0 {
            labels.push(LabelId::NONE);
        }
        labels.into()
    }

    /// Each kind of clue is as likely as any other, however many labels it has to choose from.
    #[inline(never)]
    pub fn pick_label(&self, cell: Cell, mines: &Layout, rng: &mut Rng) -> LabelId {
        let at_start = self.showing.of(Shows::Start);
        let drawn = self.has_start_clues().then(|| {
            at_start.get(rng.below(at_start.len() + self.showing.later_weight())).copied()
        });
        match drawn.flatten() {
            Some(kind) => self.pick_of_kind(cell, kind, mines, rng),
            None => self.pick_later(cell, mines, rng),
        }
    }

    /// Gives a cell's label once mines have moved. It stays if it still may, and else keeps its kind
    /// if the cell can have that. So no clue comes into view or leaves it.
    pub fn relabel(&self, cell: Cell, old: LabelId, mines: &Layout, rng: &mut Rng) -> LabelId {
        if mines[cell] && !self.has_clues_on_mines() {
            return LabelId::NONE;
        } else if self.labels_for(cell, mines).contains(&old) {
            return old;
        }
        let fits = |kind: &usize| {
            self.showing.of(Shows::Start).contains(kind)
                || self.showing.later(mines[cell]).contains(kind)
        };
        match self.kind_number(old).filter(fits) {
            Some(kind) => self.pick_of_kind(cell, kind, mines, rng),
            None => self.pick_later(cell, mines, rng),
        }
    }

    fn pick_later(&self, cell: Cell, mines: &Layout, rng: &mut Rng) -> LabelId {
        let kinds = self.showing.later(mines[cell]);
        let kind = if self.kinds.is_empty() { kinds.first().copied() } else { rng.pick(kinds) };
        kind.map_or(LabelId::NONE, |kind| self.pick_of_kind(cell, kind, mines, rng))
    }

    fn pick_of_kind(&self, cell: Cell, kind: usize, mines: &Layout, rng: &mut Rng) -> LabelId {
        match &*self.labels_of_kind(cell, kind, mines) {
            [only] => *only,
            choices => choices[rng.below(choices.len())],
        }
    }
}
