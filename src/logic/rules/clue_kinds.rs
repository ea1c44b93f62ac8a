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
    Board, ClueKind, LabelId, LawGroups, Links, MineKinds, Outcome, Pattern, PatternId, Rulebook,
    Table, Tag,
};
use crate::base::problem::Result;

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
        self.kind_of_label.resize(self.index.labels.len(), self.patterns.len() as u8);
        self.tags.extend(tag);
        self.stencils.push(stencils);
        self.patterns.push(patterns);
    }

    /// A rulebook without laws.
    pub fn into_book(
        mut self,
        board: Board,
        (mines, mine_kinds): (u32, MineKinds),
        mut patterns: Vec<Pattern>,
        mut tables: Vec<Table>,
    ) -> Result<Rulebook> {
        let is_mixed = !self.tags.is_empty();
        let neighbors = match is_mixed {
            true => self.joint_patterns(&board, &mut patterns, &mut tables),
            false => self.patterns.remove(0),
        };
        let LabelIndex { labels, choices, .. } = self.index;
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
        patterns: &mut Vec<Pattern>,
        tables: &mut Vec<Table>,
    ) -> Vec<PatternId> {
        let anything = Outcome(self.index.choices.len() as u32);
        self.index.choices.push((0..self.index.labels.len() as u16).map(LabelId).collect());
        let mut joint = vec![PatternId::NONE; board.size.area()];
        let mut known: FxHashMap<Vec<PatternId>, PatternId> = FxHashMap::default();
        for cell in board.cells() {
            let own = self.patterns.iter().map(|kind| kind[cell]).collect();
            joint[cell] = *known.entry(own).or_insert_with_key(|own| {
                let steps = own.iter().flat_map(|pattern| &patterns[pattern.0 as usize].steps);
                let mut steps: Vec<i32> = steps.copied().collect();
                steps.sort_unstable();
                steps.dedup();
                tables.push(Table::ByCount(vec![anything; steps.len() + 1]));
                patterns.push(Pattern {
                    steps,
                    variables: None,
                    table: tables.len() - 1,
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
