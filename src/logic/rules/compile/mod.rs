//! Builds a `Rulebook` from a rule's functions, for one board and mine count.

mod clue_kinds;
mod laws;
mod totals;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::clue_kinds::ClueKinds;
use crate::base::problem::{Problem, Result};
use crate::logic::grid::{Cell, Offset};
use crate::logic::rules::candidate::ClueTerrain;
use crate::logic::rules::explore::{Cost, Function, explore, is_too_complex};
use crate::logic::rules::links::Direction;
use crate::logic::rules::stencil::{Beyond, Form, Stencils};
use crate::logic::rules::view::{Anchor, Class, View, classify};
use crate::logic::rules::{
    Board, ClueScript, ClueTable, Connected, Connection, Division, GroupPattern, Label, Law, Links,
    MineKind, MineKinds, Outcome, PatternId, Placement, Placements, Probe, Range, Rulebook, Scope,
    Shape, Shows, Tag, Totals,
};

/// Gives the labels that a clue may show.
type Labeler<'a> = &'a mut dyn FnMut(&Probe) -> Result<Vec<Label>>;
type Holds<'a> = &'a mut dyn FnMut(&Probe) -> Result<bool>;

/// Bounds the memory that laws take: the members of all their groups, added up.
const MOST_LAW_MEMBERS: usize = 32_000_000;

/// Rays that would take more calls than this to compile are sooner worked out as needed.
const CALLS_WORTH_MAKING: usize = 100_000;

/// The cells that a kind of clue reads.
pub struct Sight {
    pub shape: Shape,
    /// Whether the clue's own cell is a member.
    pub counts_self: bool,
    pub range: Range,
}

/// Add the laws and the clue, and then take the `book`.
pub struct Compiler {
    pub(super) board: Board,
    pub(super) mines: u32,
    pub(super) mine_kinds: MineKinds,
    probe: Probe,
    cost: Cost,
    pub(super) patterns: Vec<GroupPattern>,
    pub(super) tables: Vec<ClueTable>,
    pub(super) laws: Vec<Law>,
    law_members: usize,
    pub(super) totals: Totals,
    clues: ClueKinds,
    /// For the function in hand: the table and member order of each view that could share them.
    shared: FxHashMap<View, (usize, Vec<usize>)>,
    /// Whether that function may be called as needed, if it is not compiled.
    may_call: bool,
    /// While the groups of such a function are listed: the view of each pattern.
    views: Option<FxHashMap<PatternId, Arc<View>>>,
}

impl Compiler {
    pub fn new(board: Board, mines: u32) -> Result<Self> {
        let cells = board.cell_count();
        if mines == 0 || mines as usize >= cells {
            let remedy = match cells {
                ..2 => phrase!("larger-board"),
                _ => phrase!("choose-up-to", most = cells - 1),
            };
            return Err(problem!("mine-count", cells, mines).remedy(remedy));
        }
        Ok(Self {
            probe: Probe::new(board.tiling.clone(), vec![1]),
            mine_kinds: MineKinds::new(board.size, &[]),
            board,
            mines,
            cost: Cost::with_calls(Cost::CALLS),
            patterns: Vec::new(),
            tables: Vec::new(),
            laws: Vec::new(),
            law_members: 0,
            totals: Totals::default(),
            clues: ClueKinds::default(),
            shared: FxHashMap::default(),
            may_call: false,
            views: None,
        })
    }

    /// Must come before the laws and the clue.
    pub fn mine_kinds(&mut self, kinds: &[MineKind]) {
        self.mine_kinds = MineKinds::new(self.board.size, kinds);
        let weights = self.mine_kinds.all().iter().map(|kind| kind.weight);
        self.probe.0.borrow_mut().weights = weights.collect();
    }

    /// Gives the probe that every function is called with.
    pub fn probe(&self) -> &Probe {
        &self.probe
    }

    pub fn every(&mut self, says: &str, placements: &Placements, holds: Holds) -> Result<()> {
        self.law_over_groups(says, holds, |compiler, function| match placements {
            Placements::Of(shape) => {
                compiler.fit_everywhere(&shape.offsets(&compiler.board), Form::Around, function)
            }
            Placements::Lines(length) => {
                let mut groups = Vec::new();
                for direction in
                    compiler.board.tiling.ring().iter().filter(|&&to| to > Offset::ZERO)
                {
                    let line: Vec<Offset> =
                        (0..*length as i32).map(|step| direction.times(step)).collect();
                    groups.extend(compiler.fit_everywhere(&line, Form::Line, function)?);
                }
                Ok(groups)
            }
            Placements::Whole(lines) => compiler.whole_lines(lines, function),
        })
    }

    pub fn around(&mut self, says: &str, shape: &Shape, holds: Holds) -> Result<()> {
        let stencils = Stencils::new(shape, &self.board)?.with_center(true);
        self.law_over_groups(says, holds, |compiler, function| {
            let patterns = compiler.at_each_cell(&stencils, Anchor::Uncounted, function)?;
            Ok(compiler.placements(&patterns))
        })
    }

    pub fn connected(&mut self, says: &str, through: &Shape, demand: Connection) -> Result<()> {
        let steps = Stencils::new(through, &self.board)?.with_center(false);
        let links = Links::new(&self.board, &[steps], Direction::Both)?;
        self.add_law(says, Scope::Connected(Connected { demand, links }));
        Ok(())
    }

    pub fn whole_board(&mut self, says: &str) {
        self.add_law(says, Scope::Board);
    }

    /// Adds a kind of clue whose cells show no label.
    pub fn no_clue(&mut self, tag: Tag) -> Result<()> {
        let (stencils, outcome) = (Stencils::uniform(&[], Form::Around), self.clues.index.blank());
        self.shared.clear();
        let patterns = self.at_each_cell(&stencils, Anchor::Outside, &mut |_| Ok(outcome))?;
        self.clues.showing.add(tag.shows, true, false);
        self.clues.add(Some(tag), stencils, patterns);
        Ok(())
    }

    /// Adds the clue, or one of several kinds of clue, each of which has a tag of its own.
    /// `labeler` and `script` are the same function. It is compiled if that can be afforded.
    pub fn clue(
        &mut self,
        tag: Option<Tag>,
        &Sight { ref shape, counts_self, range }: &Sight,
        labeler: Labeler,
        script: Arc<dyn ClueScript>,
    ) -> Result<()> {
        let stencils = Stencils::new(shape, &self.board)?.with_center(counts_self);
        let far = |compiler: &mut Self| {
            compiler.far_clue(tag.clone(), &stencils, range, Arc::clone(&script))
        };
        let patterns = if range == Range::Anywhere {
            far(self)?
        } else if *shape == Shape::Rays && self.rays_cost_much(&stencils, labeler) {
            far(self).or_else(|refusal| self.tables(&tag, &stencils, labeler).or(Err(refusal)))?
        } else {
            match self.tables(&tag, &stencils, labeler) {
                Err(problem) if is_too_complex(&problem) => {
                    far(self).map_err(|refusal| Problem {
                        cause: phrase!("both", first = problem.cause, cause = refusal.cause),
                        ..refusal
                    })?
                }
                compiled => compiled?,
            }
        };
        self.clues.showing.add(
            tag.as_ref().map_or(Shows::Open, |tag| tag.shows),
            false,
            counts_self,
        );
        self.clues.add(tag, stencils, patterns);
        Ok(())
    }

    /// Rays look different from each cell, so all cells cost about as much as the middle one.
    fn rays_cost_much(&mut self, stencils: &Stencils, labeler: Labeler) -> bool {
        let Some(cell) = self.board.center() else { return false };
        self.aim_probe(cell, &View::at(&self.board, cell, stencils.at(cell), Anchor::Outside).0);
        let cost = &mut Cost::with_calls(CALLS_WORTH_MAKING / self.board.cell_count());
        let function = &mut |probe: &Probe| labeler(probe).map(|_| Outcome::HOLDS);
        explore(&self.probe, function, cost).is_err_and(|problem| is_too_complex(&problem))
    }

    /// Gives each cell's pattern, which has its neighbors and allows any layout.
    fn far_clue(
        &mut self,
        tag: Option<Tag>,
        stencils: &Stencils,
        range: Range,
        script: Arc<dyn ClueScript>,
    ) -> Result<Vec<PatternId>> {
        let weights = self.probe.0.borrow().weights.clone();
        let terrain =
            ClueTerrain { board: self.board.clone(), stencils: stencils.clone(), range, weights };
        self.clues.far.add(self.clues.count(), tag, terrain, script)?;
        self.shared.clear();
        self.at_each_cell(stencils, Anchor::Outside, &mut |_| Ok(Outcome::ANY_LABEL))
    }

    /// Compiles a clue and gives each cell's pattern. If that fails, it leaves nothing behind.
    fn tables(
        &mut self,
        tag: &Option<Tag>,
        stencils: &Stencils,
        labeler: Labeler,
    ) -> Result<Vec<PatternId>> {
        self.shared.clear();
        let (first_pattern, first_table) = (self.patterns.len(), self.tables.len());
        let (mut index, cost) = (self.clues.index.clone(), self.cost.clone());
        let function = &mut |probe: &Probe| index.outcome(labeler(probe)?, tag.as_ref());
        let patterns =
            self.at_each_cell(stencils, Anchor::Outside, function).inspect_err(|_| {
                self.patterns.truncate(first_pattern);
                self.tables.truncate(first_table);
                self.cost = cost;
            })?;
        for pattern in &mut self.patterns[first_pattern..] {
            let further = pattern.variables.as_ref().map_or(0, |_| self.mine_kinds.all().len() - 1);
            pattern.empty_labels =
                index.empty_labels(&self.tables[pattern.table], pattern.steps.len(), further);
        }
        self.clues.index = index;
        Ok(patterns)
    }

    /// Gives the book of a rule with one kind of clue, which must be cheap enough to compile.
    pub fn finish(mut self, shape: &Shape, labeler: Labeler) -> Result<Rulebook> {
        let stencils = Stencils::new(shape, &self.board)?.with_center(false);
        let patterns = self.tables(&None, &stencils, labeler)?;
        self.clues.showing.add(Shows::Open, false, false);
        self.clues.add(None, stencils, patterns);
        self.book()
    }

    fn add_law(&mut self, says: &str, scope: Scope) -> &mut Law {
        self.laws.push_mut(Law { says: says.to_owned(), scope, called_groups: Arc::default() })
    }

    fn add_groups(&mut self, says: &str, groups: Vec<Placement>) -> Result<()> {
        let members = |group: &Placement| self.patterns[group.pattern.0 as usize].steps.len();
        self.law_members += groups.iter().map(members).sum::<usize>();
        if self.law_members > MOST_LAW_MEMBERS {
            return Err(problem!("laws-too-large", size = self.board.size));
        }
        self.add_law(says, Scope::Groups(groups));
        Ok(())
    }

    fn placements(&self, patterns: &[PatternId]) -> Vec<Placement> {
        let placed = self.board.cells().filter(|&cell| patterns[cell] != PatternId::NONE);
        placed.map(|anchor| Placement { anchor, pattern: patterns[anchor] }).collect()
    }

    fn fit_everywhere(
        &mut self,
        offsets: &[Offset],
        form: Form,
        function: Function,
    ) -> Result<Vec<Placement>> {
        let Some(first) = offsets.first() else { return Ok(Vec::new()) };
        let from_first: Vec<Offset> =
            offsets.iter().map(|to| Offset::new(to.dx - first.dx, to.dy - first.dy)).collect();
        let patterns =
            self.at_each_cell(&Stencils::uniform(&from_first, form), Anchor::Member, function)?;
        Ok(self.placements(&patterns))
    }

    /// Gives a group for each line, of the cells that exist in it.
    fn whole_lines(&mut self, lines: &Division, function: Function) -> Result<Vec<Placement>> {
        let mut groups = Vec::new();
        for (_, cells) in lines.groups(&self.board) {
            let view = View::of_cells(&self.board, &cells, Form::Line, Beyond::Refused);
            groups.push(self.placed(&cells, view, function)?);
        }
        Ok(groups)
    }

    /// Compiles a function for the view of some cells, from the first of them.
    fn placed(&mut self, cells: &[Cell], view: View, function: Function) -> Result<Placement> {
        let anchor = cells[0];
        let steps = cells.iter().map(|cell| cell.0 as i32 - anchor.0 as i32).collect();
        let pattern = self.pattern(anchor, &Class { view, steps, first: anchor }, function)?;
        Ok(Placement { anchor, pattern })
    }

    /// Each cell's pattern. A shape that starts at a member has none where it does not fit whole.
    fn at_each_cell(
        &mut self,
        stencils: &Stencils,
        anchor: Anchor,
        function: Function,
    ) -> Result<Vec<PatternId>> {
        let (classes, class_of) = classify(&self.board, stencils, anchor)?;
        let mut by_class = Vec::new();
        for class in &classes {
            let fits =
                anchor != Anchor::Member || class.view.slots.iter().all(|slot| slot.1.is_some());
            let pattern =
                if fits { self.pattern(class.first, class, function)? } else { PatternId::NONE };
            by_class.push((pattern, !fits || self.shared.contains_key(&class.view)));
        }
        let mut patterns: Vec<PatternId> =
            class_of.iter().map(|&class| by_class[class as usize].0).collect();
        if by_class.iter().any(|&(_, is_shared)| !is_shared) {
            for cell in self.board.size.cells() {
                let number = class_of[cell] as usize;
                let (class, (_, is_shared)) = (&classes[number], by_class[number]);
                if !is_shared && cell != class.first && self.board.has(cell) {
                    patterns[cell] = self.pattern(cell, class, function)?;
                }
            }
        }
        Ok(patterns)
    }

    fn aim_probe(&self, cell: Cell, view: &View) {
        let mut state = self.probe.0.borrow_mut();
        state.view.clone_from(view);
        state.place = self.board.size.point(cell);
        state.read_place = false;
    }

    fn pattern(&mut self, cell: Cell, class: &Class, function: Function) -> Result<PatternId> {
        let Class { view, steps, .. } = class;
        let (table, order) = match self.shared.get(view) {
            Some(shared) => shared.clone(),
            None => {
                self.aim_probe(cell, view);
                if self.may_call {
                    laws::refuse_if_hopeless(&self.probe, function)?;
                }
                let (table, order) = explore(&self.probe, function, &mut self.cost)?;
                self.tables.push(table);
                let compiled = (self.tables.len() - 1, order);
                if !self.probe.0.borrow().read_place {
                    self.shared.insert(view.clone(), compiled.clone());
                }
                compiled
            }
        };
        let (cells, area) = (steps.len(), self.board.size.area());
        let step_to = |&member: &usize| steps[member % cells] + (member / cells * area) as i32;
        let variables = (order.len() > cells).then(|| order.iter().map(step_to).collect());
        let steps = order.iter().filter(|&&member| member < cells).map(step_to).collect();
        self.patterns.push(GroupPattern { steps, variables, table, empty_labels: Vec::new() });
        let pattern = PatternId(self.patterns.len() as u32 - 1);
        if let Some(views) = &mut self.views {
            views.insert(pattern, Arc::new(view.clone()));
        }
        Ok(pattern)
    }
}
