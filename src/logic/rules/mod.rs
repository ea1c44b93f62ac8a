//! The `Rulebook`: which cells a clue sees, what it may show, and the laws, as plain data.
//!
//! Game, solver and dealer all read the same rulebook, so they cannot disagree about a rule.

mod board;
mod candidate;
mod clue;
mod color;
mod compile;
mod design;
mod diagram;
mod explore;
mod far;
mod label;
mod law;
mod layout;
mod links;
mod mesh;
mod mine_kinds;
mod outline;
mod probe;
mod shape;
mod showing;
mod stencil;
#[cfg(test)]
pub mod tests;
mod totals;
mod view;
mod weave;

pub use board::{Board, Ground, Slant, Tiling, Wrap};
pub use candidate::Range;
pub use clue::{Clue, Counts, Site};
pub use color::{Hue, RegionColor};
pub use compile::{Compiler, Sight};
pub use design::{Design, Heading, OwnCells, OwnLine, OwnPolygon};
pub use diagram::{Diagram, Node};
#[cfg(test)]
pub use far::FAR_CALLS;
pub use far::{ClueQuery, ClueScript, FarReading, ReadAllowance, Running, SearchLimit};
pub use label::{Label, LabelId, Shows, Tag};
pub use law::{Connected, Connection, Law, LawGroups, Placement, Scope};
pub use layout::{FEW_MINE_KINDS, KindCounts, Layout, MOST_MINE_KINDS};
pub use links::Links;
pub use mesh::Mesh;
pub use mine_kinds::{Amount, KindFact, MineKind, MineKinds};
pub use outline::{Outline, Vector};
pub use probe::{CalledGroup, Probe};
pub use shape::{Placements, Shape};
pub use totals::{Division, ShownTotal, Total, TotalLabel, TotalPlace, Totals};

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::logic::grid::{Cell, Size};

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub board: Board,
    pub mines: u32,
    /// Whether `mines` is known. If not, the solver takes any number of mines to be possible.
    pub has_total: bool,
    pub mine_kinds: MineKinds,
    pub laws: Vec<Law>,
    pub law_groups: LawGroups,
    pub totals: Totals,
    /// What this board has brought of its own.
    pub design: Arc<Design>,
    /// Whether the rule's scripts act before the first click, and so decide how a game begins.
    pub begins_with_scripts: bool,
    showing: showing::Showing,
    labels: Vec<Label>,
    /// For each label, the rule's own words for it.
    meanings: Vec<Option<String>>,
    /// For each outcome of a clue, the labels it may show.
    choices: Vec<Vec<LabelId>>,
    /// Each cell has a pattern of its own, so no two cells need have neighbors of the same shape.
    neighbors: Vec<PatternId>,
    /// These two are empty if there is one kind of clue, of the usual sort and without a tag.
    kinds: Vec<ClueKind>,
    kind_of_label: Vec<u8>,
    seen_by: Links,
    is_mutual: bool,
    labels_tell_counts: bool,
    patterns: Vec<GroupPattern>,
    tables: Vec<ClueTable>,
    far: far::FarClues,
}

#[derive(Clone, Debug)]
struct ClueKind {
    tag: Tag,
    neighbors: Vec<PatternId>,
}

/// For a clue, the set of labels it may show. For a law, whether it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome(pub u32);

impl Outcome {
    pub const BROKEN: Outcome = Outcome(0);
    pub const HOLDS: Outcome = Outcome(1);
    /// These two are for a far clue, whose table is made for one label.
    const ANY_LABEL: Outcome = Outcome(u32::MAX);
    const NO_LABEL: Outcome = Outcome(u32::MAX - 1);

    fn of_truth(holds: bool) -> Self {
        if holds { Self::HOLDS } else { Self::BROKEN }
    }

    /// `choices` has the labels for each outcome but those two.
    fn allows(self, label: LabelId, choices: &[Vec<LabelId>]) -> bool {
        let labels = choices.get(self.0 as usize);
        labels.map_or(self == Self::ANY_LABEL, |labels| labels.contains(&label))
    }
}

/// Groups with the same pattern differ only in their anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PatternId(pub u32);

impl PatternId {
    const NONE: PatternId = PatternId(u32::MAX);
}

#[derive(Clone, Debug, Default)]
struct GroupPattern {
    steps: Vec<i32>,
    /// The steps to the table's variables, if the table reads kinds of mine.
    variables: Option<Vec<i32>>,
    table: usize,
    /// For a clue, the labels that leave no room for a mine.
    empty_labels: Vec<LabelId>,
}

/// The cells that a clue sees or a law speaks of, with the table over them.
#[derive(Clone, Copy, Debug)]
pub struct Group<'a> {
    pub anchor: Cell,
    /// From the anchor to each cell.
    pub steps: &'a [i32],
    /// From the anchor to each member, in the table's order.
    member_steps: &'a [i32],
    pub table: &'a ClueTable,
}

impl<'a> Group<'a> {
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone + 'a {
        self.steps.iter().map(move |&step| self.anchor.shifted(step))
    }

    /// Gives the variables that the table reads, in its order: the cells, with those of their kinds of
    /// mine if these matter.
    pub fn members(self) -> impl ExactSizeIterator<Item = Cell> + Clone + 'a {
        self.member_steps.iter().map(move |&step| self.anchor.shifted(step))
    }

    pub fn reads_kinds(self) -> bool {
        self.member_steps.len() > self.steps.len()
    }

    /// Tells whether the members that are not known can lie so that the outcome is an accepted one.
    pub fn can_give(
        self,
        known: impl Fn(Cell) -> Option<bool>,
        accepts: impl Fn(Outcome) -> bool,
    ) -> bool {
        self.table.settle(&mut self.members().map(known).collect::<Vec<_>>(), accepts)
    }

    #[inline]
    pub fn outcome(self, mines: &Layout) -> Outcome {
        match self.table {
            ClueTable::ByCount(outcomes) => {
                outcomes[self.cells().filter(|&cell| mines[cell]).count()]
            }
            table => table.outcome(|member| mines[self.anchor.shifted(self.member_steps[member])]),
        }
    }
}

impl Rulebook {
    pub fn size(&self) -> Size {
        self.board.size
    }

    /// For a position whose number of mines is not told. It cannot be dealt or played.
    pub fn without_total(self) -> Self {
        Self { has_total: false, ..self }
    }

    /// Gives the cells that a clue in this cell would see if it opened. The cell must exist. Where there
    /// are several kinds of clue these are the cells of all kinds, and only `clue` has the group of one.
    pub fn neighbors(&self, cell: Cell) -> Group<'_> {
        self.group(Placement { anchor: cell, pattern: self.neighbors[cell] })
    }

    /// Tells what a label says when this cell shows it.
    #[inline]
    pub fn clue(&self, cell: Cell, label: LabelId) -> Clue<'_> {
        let group = self.group(Placement { anchor: cell, pattern: self.pattern(cell, label) });
        Clue { group, accepted: clue::Accepted::Allowing(label, &self.choices) }
    }

    /// Gives the labels that a cell may show when it sees this many mines. It gives `None` if more than
    /// their number matters or the clues have tags.
    pub fn labels_for_count(&self, cell: Cell, mines: usize) -> Option<&[LabelId]> {
        match self.neighbors(cell).table {
            ClueTable::ByCount(outcomes) if self.kinds.is_empty() => {
                Some(self.choices(outcomes[mines]))
            }
            _ => None,
        }
    }

    /// Gives the cells that a cell sees: by its label if it shows one, and else by any that it may
    /// show.
    #[inline]
    pub fn sight(&self, cell: Cell, label: Option<LabelId>) -> Group<'_> {
        label.map_or_else(|| self.neighbors(cell), |label| self.clue(cell, label).group)
    }

    fn pattern(&self, cell: Cell, label: LabelId) -> PatternId {
        self.kind(label).map_or(&self.neighbors, |kind| &kind.neighbors)[cell]
    }

    #[inline]
    fn kind(&self, label: LabelId) -> Option<&ClueKind> {
        if self.kinds.is_empty() {
            return None;
        }
        Some(&self.kinds[self.kind_number(label)?])
    }

    fn kind_number(&self, label: LabelId) -> Option<usize> {
        let compiled = self.kind_of_label.get(usize::from(label.0)).map(|&kind| usize::from(kind));
        compiled.or_else(|| Some(self.far_entry(label)?.kind))
    }

    /// Gives the tag of a label, where the clues have tags.
    pub fn tag(&self, label: LabelId) -> Option<&Tag> {
        self.kind(label).map(|kind| &kind.tag)
    }

    /// Tells how many kinds of clue have a tag; none under most rules.
    pub fn tag_count(&self) -> usize {
        self.kinds.len()
    }

    /// Tells whether any label shows with the mark of its tag.
    pub fn has_marks(&self) -> bool {
        self.kinds.iter().any(|kind| !kind.tag.mark.is_empty())
    }

    /// Tells whether a cell of `seen_by(cell)` that shows this label does see the cell.
    pub fn sees(&self, clue: Cell, label: LabelId, cell: Cell) -> bool {
        self.kinds.is_empty() || self.clue(clue, label).group.cells().any(|seen| seen == cell)
    }

    /// Gives those of `labels_for` that are of one kind, counted from 0 up to `tag_count`.
    pub fn labels_of_kind(&self, cell: Cell, kind: usize, mines: &Layout) -> Cow<'_, [LabelId]> {
        if self.has_far_clues()
            && let Some(labels) = self.far_labels_for(cell, kind, mines)
        {
            return labels.into();
        }
        let pattern = self.kinds.get(kind).map_or(&self.neighbors, |kind| &kind.neighbors)[cell];
        self.choices(self.group(Placement { anchor: cell, pattern }).outcome(mines)).into()
    }

    pub fn group(&self, Placement { anchor, pattern }: Placement) -> Group<'_> {
        let GroupPattern { steps, variables, table, .. } = &self.patterns[pattern.0 as usize];
        let member_steps = variables.as_ref().unwrap_or(steps);
        Group { anchor, steps, member_steps, table: &self.tables[*table] }
    }

    /// Gives the group at this index of `law_groups.all`.
    pub fn law_group(&self, number: u32) -> Group<'_> {
        self.group(self.law_groups.all[number as usize].placement)
    }

    /// Gives the laws of the `connected` form, each with its index.
    pub fn connected_laws(&self) -> impl Iterator<Item = (usize, &Connected)> {
        self.laws.iter().enumerate().filter_map(|(index, law)| match &law.scope {
            Scope::Connected(connected) => Some((index, connected)),
            _ => None,
        })
    }

    /// Gives the cells whose clues see this one. Shapes need not be symmetric.
    pub fn seen_by(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone + '_ {
        self.seen_by.of(cell)
    }

    /// Gives the labels that a clue with this outcome may show; never none.
    pub fn choices(&self, outcome: Outcome) -> &[LabelId] {
        &self.choices[outcome.0 as usize]
    }

    /// Tells whether a clue with this outcome may show the label.
    pub fn allows(&self, outcome: Outcome, label: LabelId) -> bool {
        outcome.allows(label, &self.choices)
    }

    pub fn label(&self, id: LabelId) -> &Label {
        static BLANK: Label = Label::BLANK;
        let compiled = self.labels.get(usize::from(id.0));
        compiled.or_else(|| Some(&self.far_entry(id)?.label)).unwrap_or(&BLANK)
    }

    /// Tells what a label means, if the rule has words of its own for that.
    pub fn meaning(&self, id: LabelId) -> Option<&str> {
        match self.far_entry(id) {
            Some(entry) => entry.meaning.get().map(String::as_str),
            None => self.meanings.get(usize::from(id.0))?.as_deref(),
        }
    }

    pub fn with_meanings(self, meaning: impl Fn(&Label) -> Option<String>) -> Self {
        Self { meanings: self.labels.iter().map(meaning).collect(), ..self }
    }

    /// Gives every label, in the order of their ids. A far clue has only those that have come up so
    /// far.
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.labels.iter().chain(self.far.labels.so_far())
    }

    /// Tells how text shows an open cell that has no label: `~`, doubled where that is itself a label.
    pub fn clueless_sign(&self) -> &'static str {
        let is_free = |sign: &&str| self.labels().all(|label| label.as_str() != *sign);
        // No label that a script writes as text has four characters.
        ["~", "~~", "~~~"].into_iter().find(is_free).unwrap_or("~~~~")
    }

    /// Tells whether this label, on this cell, proves all that the cell sees safe.
    #[inline(always)]
    pub fn is_empty_label(&self, cell: Cell, label: LabelId) -> bool {
        if self.is_far(label) {
            return self.is_empty_far_label(cell, label);
        }
        self.patterns[self.pattern(cell, label).0 as usize].empty_labels.contains(&label)
    }

    /// Tells whether any clue can open its cells by itself.
    pub fn has_empty_labels(&self) -> bool {
        self.has_far_clues() || self.patterns.iter().any(|pattern| !pattern.empty_labels.is_empty())
    }

    /// Gives the most cells in any group, of a clue or a law.
    pub fn widest_sight(&self) -> usize {
        self.patterns.iter().map(|pattern| pattern.steps.len()).max().unwrap_or(0)
    }

    /// Does the same, with the groups of the totals and all that a far clue may read.
    pub fn widest_premise(&self) -> usize {
        let totals = self.totals.all.iter().map(|total| total.cells().len());
        let far = self.reads_anywhere().then(|| self.board.cell_count());
        totals.chain(far).fold(self.widest_sight(), usize::max)
    }

    /// Tells whether any clue may have a choice of labels.
    pub fn has_choices(&self) -> bool {
        self.has_far_clues() || self.choices.iter().any(|labels| labels.len() > 1)
    }

    /// Tells whether each cell is seen by just the cells that it sees.
    pub fn is_mutual(&self) -> bool {
        self.is_mutual
    }

    /// Tells whether a label always tells how many mines its clue sees, and nothing else.
    pub fn labels_tell_counts(&self) -> bool {
        self.labels_tell_counts
    }
}

/// A compiled `clue` or `holds` function: the outcome for each way that mines can lie in a group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClueTable {
    /// Indexed by the number of mines among the members.
    ByCount(Vec<Outcome>),
    Diagram(Diagram),
}

impl ClueTable {
    /// Gives the outcome when `is_mine` tells for each member, by its number.
    pub fn outcome(&self, is_mine: impl Fn(usize) -> bool) -> Outcome {
        match self {
            ClueTable::ByCount(outcomes) => {
                outcomes[(0..outcomes.len() - 1).filter(|&member| is_mine(member)).count()]
            }
            ClueTable::Diagram(diagram) => diagram.outcome(is_mine),
        }
    }

    /// Fills in each member of `known` (`Some(true)` is a mine) that has only one value left if the
    /// outcome must be an accepted one. Returns false, changing nothing, if none can be reached.
    pub fn settle(&self, known: &mut [Option<bool>], accepts: impl Fn(Outcome) -> bool) -> bool {
        let outcomes = match self {
            ClueTable::ByCount(outcomes) => outcomes,
            ClueTable::Diagram(diagram) => return diagram.settle(known, accepts),
        };
        let fewest = known.iter().filter(|&&member| member == Some(true)).count();
        let most = fewest + known.iter().filter(|member| member.is_none()).count();
        let mut counts = (fewest..=most).filter(|&count| accepts(outcomes[count]));
        let Some(least) = counts.next() else { return false };
        let greatest = counts.next_back().unwrap_or(least);
        if greatest == fewest || least == most {
            for member in known {
                member.get_or_insert(least == most);
            }
        }
        true
    }

    /// Tells whether each count has an outcome of its own.
    fn tells_count(&self) -> bool {
        let ClueTable::ByCount(outcomes) = self else { return false };
        outcomes.iter().collect::<FxHashSet<_>>().len() == outcomes.len()
    }
}
