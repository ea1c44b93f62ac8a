//! A shape laid on the board at one cell, and the sorting of cells by the view they have.

use rustc_hash::FxHashMap;

use super::stencil::{Beyond, Form, Stencil, Stencils, WORK_LIMIT, too_large};
use super::{Board, Ground};
use crate::base::problem::Result;
use crate::logic::budget::Budget;
use crate::logic::grid::{Cell, Offset};

/// Whether the cell that a shape is laid on belongs to the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    /// A clue sees its own cell only if its shape has that.
    Outside,
    /// An `around` law reads the cell, but does not count it.
    Uncounted,
    /// An `every` law starts its group there.
    Member,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum MemberRole {
    Plain,
    Dyed,
    Uncounted,
}

/// All that a function can learn about a group apart from its place and its mines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct View {
    /// In reading order, each offset of the shape and the member that it reaches.
    pub slots: Vec<(Offset, Option<usize>)>,
    pub roles: Vec<MemberRole>,
    pub beyond: Beyond,
    pub form: Form,
    pub ring: Vec<Option<Offset>>,
}

impl View {
    /// Also gives the step from `cell` to each member.
    pub fn at(board: &Board, cell: Cell, stencil: &Stencil, anchor: Anchor) -> (View, Vec<i32>) {
        let most = stencil.offsets.len();
        let (slots, roles) = (Vec::with_capacity(most), Vec::with_capacity(most));
        let Stencil { beyond, form, .. } = *stencil;
        let mut view = View { slots, roles, beyond, form, ring: stencil.ring.clone() };
        let wraps = board.wrap.x || board.wrap.y;
        let mut steps = Vec::with_capacity(most);
        for &offset in &stencil.offsets {
            let reached = board.step(cell, offset).filter(|&other| {
                other != cell || offset == Offset::ZERO || anchor == Anchor::Member
            });
            let member = reached.map(|other| {
                let step = other.0 as i32 - cell.0 as i32;
                let earlier = wraps.then(|| steps.iter().position(|&known| known == step));
                earlier.flatten().unwrap_or_else(|| {
                    steps.push(step);
                    view.roles.push(match board.ground[other] {
                        _ if step == 0 && anchor == Anchor::Uncounted => MemberRole::Uncounted,
                        Ground::Dyed => MemberRole::Dyed,
                        _ => MemberRole::Plain,
                    });
                    steps.len() - 1
                })
            });
            view.slots.push((offset, member));
        }
        (view, steps)
    }

    /// Gives the view of some cells in reading order, from the first of them.
    pub fn of_cells(board: &Board, cells: &[Cell], form: Form, beyond: Beyond) -> View {
        let offsets = cells.iter().map(|&cell| board.offset_between(cells[0], cell));
        let role =
            |&cell: &Cell| if board.is_dyed(cell) { MemberRole::Dyed } else { MemberRole::Plain };
        let (slots, roles) =
            (offsets.zip((0..).map(Some)).collect(), cells.iter().map(role).collect());
        View { slots, roles, beyond, form, ring: Vec::new() }
    }

    pub fn count(&self, role: MemberRole) -> u32 {
        self.roles.iter().filter(|&&other| other == role).count() as u32
    }
}

/// Cells that have the same view and the same steps.
pub(super) struct Class {
    pub view: View,
    pub steps: Vec<i32>,
    pub first: Cell,
}

/// Sorts the cells into classes, and gives each cell's class. An absent cell has class 0.
///
/// Far from the edges a cell has the view of the cell one or two to its left unless the ground
/// differs, so most of a large board is classed without building a view.
pub(super) fn classify(
    board: &Board,
    stencils: &Stencils,
    anchor: Anchor,
) -> Result<(Vec<Class>, Vec<u32>)> {
    let (width, height) = (board.size.width() as i32, board.size.height() as i32);
    let reach = stencils.offsets().map(|to| to.dx.abs() + to.dy.abs()).max().unwrap_or(0);
    let rows_reached = stencils.offsets().map(|to| to.dy.abs()).max().unwrap_or(0);
    let is_bare = board.ground.iter().all(|&ground| ground == Ground::Plain);
    let inner = reach + 2..width - reach;
    let are_rows_even = is_bare && stencils.everywhere().is_some();

    let mut classes: Vec<Class> = Vec::new();
    let mut numbers = FxHashMap::default();
    let mut class_of = vec![0; board.size.area()];
    let mut budget = Budget::uncancellable(WORK_LIMIT);
    for y in 0..height {
        let sees_all_rows = (rows_reached..height - rows_reached).contains(&y);
        let mut columns = 0..width;
        while let Some(x) = columns.next() {
            let cell = Cell((y * width + x) as u32);
            if are_rows_even && inner.contains(&x) {
                let class = class_of[cell.shifted(-1)];
                class_of[cell.index()..][..inner.len()].fill(class);
                columns.start = inner.end;
                continue;
            }
            if !board.has(cell) {
                continue;
            }
            let looks_like = |twin: Cell| {
                let class = &classes[class_of[twin] as usize];
                let same_ground = |&step: &i32| {
                    board.ground[cell.shifted(step)] == board.ground[twin.shifted(step)]
                };
                sees_all_rows
                    && class.steps.len() == class.view.slots.len()
                    && class.steps.iter().all(same_ground)
            };
            let twin = [cell.shifted(-1), cell.shifted(-2)].into_iter().find(|&twin| {
                inner.contains(&x)
                    && stencils.are_alike(cell, twin)
                    && (is_bare || board.has(twin) && looks_like(twin))
            });
            if let Some(twin) = twin {
                class_of[cell] = class_of[twin];
                continue;
            }
            let members = stencils.at(cell).offsets.len();
            budget.spend(members).ok_or_else(|| too_large(members, board))?;
            let key = View::at(board, cell, stencils.at(cell), anchor);
            class_of[cell] = *numbers.entry(key).or_insert_with_key(|(view, steps)| {
                classes.push(Class { view: view.clone(), steps: steps.clone(), first: cell });
                classes.len() as u32 - 1
            });
        }
    }
    Ok((classes, class_of))
}
