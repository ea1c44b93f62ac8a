//! The kinds of clue of a rule, and how they become one rulebook.
//!
//! A label carries its kind's tag, so the label alone tells which cells it sees and by which table.
//! To the dealer, picking a cell's kind is then only one more choice of label, and the solver, which
//! reads no clue before it shows, needs to know nothing of kinds.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::base::problem::Result;
use crate::logic::rules::far::FarClues;
use crate::logic::rules::label::LabelIndex;
use crate::logic::rules::links::Direction;
use crate::logic::rules::showing::Showing;
use crate::logic::rules::stencil::Stencils;
use crate::logic::rules::{
    ClueKind, ClueTable, Compiler, GroupPattern, LabelId, LawGroups, Links, Outcome, PatternId,
    Rulebook, Shows, Tag,
};
use crate::logic::sorted;

#[derive(Default)]
pub(super) struct ClueKinds {
    pub index: LabelIndex,
    pub far: FarClues,
    pub showing: Showing,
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
}

impl Compiler {
    /// At least one clue must have been added.
    pub fn book(mut self) -> Result<Rulebook> {
        let is_mixed = !self.clues.tags.is_empty();
        let neighbors =
            if is_mixed { self.joint_patterns() } else { self.clues.patterns.remove(0) };
        let Self { board, mines, mine_kinds, laws, totals, clues, patterns, tables, .. } = self;
        let (labels, choices) = (clues.index.labels.items, clues.index.choices.items);
        // The patterns of the laws come before those of the clue.
        let first = neighbors.iter().map(|pattern| pattern.0 as usize).min().unwrap_or(0);
        let labels_tell_counts = !is_mixed
            && clues.showing.is_usual()
            && !labels.is_empty()
            && choices.iter().all(|labels| labels.len() == 1)
            && patterns[first..].iter().all(|pattern| tables[pattern.table].tells_count());
        let kinds = clues.tags.into_iter().zip(clues.patterns);
        let mut book = Rulebook {
            seen_by: Links::new(&board, &clues.stencils, Direction::Back)?,
            kinds: kinds.map(|(tag, neighbors)| ClueKind { tag, neighbors }).collect(),
            kind_of_label: if is_mixed { clues.kind_of_label } else { Vec::new() },
            meanings: Vec::new(),
            laws,
            law_groups: LawGroups::default(),
            totals,
            design: Default::default(),
            begins_with_scripts: false,
            showing: clues.showing,
            is_mutual: false,
            far: clues.far,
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
        book.is_mutual = !is_mixed && is_mutual(&book, &clues.stencils[0]);
        book.law_groups = LawGroups::new(&book);
        Ok(book)
    }

    /// For each cell, all that any kind but those on mines sees from there, with a table that allows
    /// every label.
    fn joint_patterns(&mut self) -> Vec<PatternId> {
        let Self { board, clues, patterns, tables, .. } = self;
        let LabelIndex { labels, choices } = &mut clues.index;
        let anything = Outcome(choices.items.len() as u32);
        choices.items.push((0..labels.items.len() as u16).map(LabelId).collect());
        let mut joint = vec![PatternId::NONE; board.size.area()];
        let mut known: FxHashMap<Vec<PatternId>, PatternId> = FxHashMap::default();
        for cell in board.cells() {
            let kinds = clues.patterns.iter().zip(&clues.tags);
            let on_safe_cells = kinds.filter(|(_, tag)| tag.shows != Shows::Flag);
            let by_kind = on_safe_cells.map(|(kind, _)| kind[cell]).collect();
            joint[cell] = *known.entry(by_kind).or_insert_with_key(|by_kind| {
                let steps = by_kind.iter().flat_map(|pattern| &patterns[pattern.0 as usize].steps);
                let steps = sorted(steps.copied());
                tables.push(ClueTable::ByCount(vec![anything; steps.len() + 1]));
                let table = tables.len() - 1;
                patterns.push(GroupPattern { steps, table, ..GroupPattern::default() });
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
    let seen_from = |cell| book.neighbors(cell).cells().sorted_unstable();
    book.board.cells().all(|cell| seen_from(cell).eq(book.seen_by(cell)))
}
