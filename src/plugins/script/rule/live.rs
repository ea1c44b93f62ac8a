//! `place`, `board` laws and laws that are not compiled, which the dealer must ask the script about.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{AnyUserData, Table, Value};

use super::definition::Definition;
use super::laws::Clause;
use super::objects::{BoardObject, GroupObject, Marks};
use crate::base::phrase::Phrase;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::engine::lua::{Allowance, Callback, describe, pair, whole};
use crate::logic::dealer::LiveRule;
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{Board, CalledGroup, Layout, Probe, Rulebook};

pub struct LiveScripts {
    definition: Definition,
    board: Rc<Board>,
    mines: u32,
    /// For each law, what it may still spend on refusing layouts before it holds again. The dealer
    /// counts only its own steps.
    left_to_refuse: RefCell<Vec<Allowance>>,
    probe: Probe,
    /// An entry for each law.
    called: Vec<Option<CalledLaw>>,
}

/// A law over groups that costs too much to compile.
struct CalledLaw {
    holds: Callback,
    object: AnyUserData,
    groups: Arc<[CalledGroup]>,
}

impl LiveScripts {
    pub(super) fn new(definition: Definition, book: &Rulebook) -> Result<Self> {
        let left_to_refuse = RefCell::new(vec![Allowance::REFUSING; definition.laws.len()]);
        let (board, mines) = (Rc::new(book.board.clone()), book.mines);
        let probe = Probe::for_groups(&board, book.mine_kinds.all()[0].weight);
        let mut called = Vec::new();
        for (stated, law) in definition.laws.iter().zip(&book.laws) {
            called.push(match &stated.clause {
                Clause::Every(_, holds) | Clause::Around(_, holds)
                    if !law.called_groups.is_empty() =>
                {
                    let object = GroupObject::given_to(holds, &probe, &board, mines)?;
                    Some(CalledLaw {
                        holds: holds.clone(),
                        object,
                        groups: Arc::clone(&law.called_groups),
                    })
                }
                _ => None,
            });
        }
        Ok(Self { definition, left_to_refuse, board, mines, probe, called })
    }

    fn ask(&self, law: &CalledLaw, group: &CalledGroup, mines: &Layout) -> Result<bool> {
        law.holds.sandbox().allow(Allowance::for_a_clue(group.cells.len()));
        self.probe.lay_group(group, mines);
        law.holds.ask(&law.object)
    }

    /// Makes the `board` for one call of `function`, and frees its marks at once afterward.
    fn with_board<T>(
        &self,
        function: &Callback,
        marks: Marks,
        call: impl FnOnce(&AnyUserData) -> Result<T>,
    ) -> Result<T> {
        let view = BoardObject { board: Rc::clone(&self.board), mines: self.mines, marks };
        let board = function.sandbox().lua().create_userdata(view)?;
        function.sandbox().allow(Allowance::LONG.with_cells(self.board.size.area()));
        let result = call(&board);
        board.destroy()?;
        result
    }

    fn cells(&self, pairs: &Table) -> Result<Vec<Cell>> {
        if pairs.raw_len() != self.mines as usize {
            return Err(problem!("place-count", mines = pairs.raw_len(), wanted = self.mines));
        }
        let mut taken = vec![false; self.board.size.area()];
        let cells = (1..=self.mines).map(|position| {
            let pair = pairs.raw_get(position)?;
            let point =
                point(&pair).ok_or_else(|| problem!("place-not-a-pair", pair = describe(&pair)))?;
            let cell = self.board.cell(point).ok_or_else(|| problem!("place-no-cell", point))?;
            match std::mem::replace(&mut taken[cell], true) {
                true => Err(problem!("place-twice", point)),
                false => Ok(cell),
            }
        });
        cells.collect()
    }
}

impl LiveRule for LiveScripts {
    fn place(&self, keep_safe: &[bool], rng: &mut Rng) -> Result<Option<Vec<Cell>>> {
        let Some(place) = &self.definition.place else { return Ok(None) };
        let sandbox = place.sandbox();
        sandbox.set_random(Some(Rng::new(rng.next_u64())));
        let placed = self.with_board(place, Marks::KeepSafe(keep_safe.to_vec()), |board| {
            place.call((board, sandbox.random()?))
        });
        sandbox.set_random(None);
        match placed? {
            Value::Table(pairs) => {
                self.cells(&pairs).map(Some).map_err(|fault| place.locate(fault))
            }
            Value::Boolean(false) => Ok(None),
            other => Err(place.wrong_return(&other, phrase!("pairs-or-false"))),
        }
    }

    fn place_is_borrowed(&self) -> bool {
        self.definition.scripts.len() > 1
    }

    fn holds_in(
        &self,
        law: usize,
        group: &CalledGroup,
        mines: &Layout,
    ) -> Result<(bool, Vec<Cell>)> {
        let law = self.called[law].as_ref().expect("only a law that is called has such groups");
        Ok((self.ask(law, group, mines)?, self.probe.cells_read(group)))
    }

    fn holds(&self, law: usize, mines: &Layout) -> Result<bool> {
        if let Some(law) = &self.called[law] {
            let mut verdicts = law.groups.iter().map(|group| self.ask(law, group, mines));
            return verdicts.find(|verdict| !matches!(verdict, Ok(true))).unwrap_or(Ok(true));
        }
        let Clause::Board(holds) = &self.definition.laws[law].clause else {
            unreachable!("the rulebook's laws are the definition's, in order")
        };
        let obeys =
            self.with_board(holds, Marks::Mines(mines.clone()), |board| holds.ask(board))?;
        let left = &mut self.left_to_refuse.borrow_mut()[law];
        let after =
            if obeys { Some(Allowance::REFUSING) } else { left.less(holds.sandbox().spent()) };
        *left = after.unwrap_or(Allowance::REFUSING);
        if after.is_none() {
            let says = &self.definition.laws[law].says;
            return Err(holds.locate(problem!("law-too-slow", law = Phrase::Said(says.clone()))));
        }
        Ok(obeys)
    }
}

fn point(value: &Value) -> Option<Point> {
    let (x, y) = pair(value, whole)?;
    Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
}
