//! The kinds of clue of a rule, and how they become one rulebook.
//!
//! A label carries its kind's tag, so the label alone tells which cells it sees and by which table.
//! To the dealer, picking a cell's kind is then only one more choice of label, and the solver, which
//! reads no clue before it shows, needs to know nothing of kinds.

use rustc_hash::FxHashMap;

use super::far::FarClues;
use super::label_index::LabelIndex;
use super::links::Direction;
use super::stencil::Stencils;
use super::{
    Board, ClueKind, ClueTable, GroupPattern, LabelId, LawGroups, Links, MineKinds, Outcome,
    PatternId, Rulebook, Tag,
};
use crate::base::problem::Result;
use crate::logic::sorted;

#[derive(Default)]
pub(super) struct ClueKinds {
    pub index: LabelIndex,
    pub far: FarClues,
    tags: Vec<Tag>,
    stencils: Vec<Stencils>,
    /// For each kind, each cell's pattern.
    patterns: Vec<Vec<PatternId>>,
    kind_of_label: Vec<u8>,
}

impl ClueKinds {
    pub fn count(&self) -> usize {
        self.patterns.len()
    }

    /// The labels that `index` has gained since the last kind are this one's.
    pub fn add(&mut self, tag: Option<Tag>, stencils: Stencils, patterns: Vec<PatternId>) {
        self.kind_of_label.resize(self.index.labels.items.len(), self.patterns.len() as u8);
        self.tags.extend(tag);
        self.stencils.push(stencils);
        self.patterns.push(patterns);
    }

    /// A rulebook without laws.
    pub fn into_book(
        mut self,
        board: Board,
        mines: u32,
        mine_kinds: MineKinds,
        mut patterns: Vec<GroupPattern>,
        mut tables: Vec<ClueTable>,
    ) -> Result<Rulebook> {
        let is_mixed = !self.tags.is_empty();
        let neighbors = match is_mixed {
            true => self.joint_patterns(&board, &mut patterns, &mut tables),
            false => self.patterns.remove(0),
        };
        let (labels, choices) = (self.index.labels.items, self.index.choices.items);
        // The patterns of the laws come before those of the clue.
        let first = neighbors.iter().map(|pattern| pattern.0 as usize).min().unwrap_or(0);
        let labels_tell_counts = !is_mixed
            && !labels.is_empty()
            && choices.iter().all(|labels| labels.len() == 1)
            && patterns[first..].iter().all(|pattern| tables[pattern.table].tells_count());
        let kinds = self.tags.into_iter().zip(self.patterns);
        let mut book = Rulebook {
            seen_by: Links::new(&board, &self.stencils, Direction::Back)?,
            kinds: kinds.map(|(tag, neighbors)| ClueKind { tag, neighbors }).collect(),
            kind_of_label: if is_mixed { self.kind_of_label } else { Vec::new() },
            meanings: Vec::new(),
            laws: Vec::new(),
            law_groups: LawGroups::default(),
            totals: Default::default(),
            is_mutual: false,
            far: self.far,
            board,
            mines,
            has_total: true,
            mine_kinds,
            labels,
            choices,
            neighbors,
            labels_tell_counts,
            patterns,
            tables,
        };
        book.is_mutual = !is_mixed && is_mutual(&book, &self.stencils[0]);
        Ok(book)
    }

    /// For each cell, all that any kind sees from there, with a table that allows every label.
    fn joint_patterns(
        &mut self,
        board: &Board,
        patterns: &mut Vec<GroupPattern>,
        tables: &mut Vec<ClueTable>,
    ) -> Vec<PatternId> {
        let anything = Outcome(self.index.choices.items.len() as u32);
        self.index
            .choices
            .items
            .push((0..self.index.labels.items.len() as u16).map(LabelId).collect());
        let mut joint = vec![PatternId::NONE; board.size.area()];
        let mut known: FxHashMap<Vec<PatternId>, PatternId> = FxHashMap::default();
        for cell in board.cells() {
            let by_kind = self.patterns.iter().map(|kind| kind[cell]).collect();
            joint[cell] = *known.entry(by_kind).or_insert_with_key(|by_kind| {
                let steps = by_kind.iter().flat_map(|pattern| &patterns[pattern.0 as usize].steps);
                let steps = sorted(steps.copied());
                tables.push(ClueTable::ByCount(vec![anything; steps.len() + 1]));
                let table = tables.len() - 1;
                patterns.push(GroupPattern {
                    steps,
                    variables: None,
                    table,
                    empty_labels: Vec::new(),
                });
                PatternId(patterns.len() as u32 - 1)
            });
        }
        joint
    }
}

fn is_mutual(book: &Rulebook, stencils: &Stencils) -> bool {
    if let Some(offsets) = stencils.everywhere() {
        return offsets.iter().copied().eq(offsets.iter().rev().map(|to| to.times(-1)));
    }
    book.board.cells().all(|cell| {
        let mut seen: Vec<_> = book.neighbors(cell).cells().collect();
        seen.sort_unstable();
        seen.into_iter().eq(book.seen_by(cell))
    })
}
