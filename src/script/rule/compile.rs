//! Hands a definition's functions to the compiler.

use std::rc::Rc;

use mlua::{AnyUserData, Value};

use super::definition::Definition;
use super::labels::Given;
use super::laws::Clause;
use super::meanings::Meanings;
use super::objects::{BoardView, Group, Marks};
use super::totals;
use crate::grid::Size;
use crate::problem::{Problem, Result, counted};
use crate::rules::{Board, Compiler, Rulebook, Shape};
use crate::script::sandbox::{Allowance, Callback};
use crate::script::values::one_line;

impl Definition {
    pub fn check_fit(&self, size: Size, mines: u32) -> Result<()> {
        self.allow(Allowance::FRAME);
        for script in &self.scripts {
            let Some(fits) = &script.fits else { continue };
            let with = counted(mines, "mine");
            let refusal = format!("{} cannot be played on {size} with {with}", script.name);
            let cause = match fits.call((size.width(), size.height(), mines))? {
                Value::Boolean(true) => continue,
                Value::Boolean(false) => refusal,
                Value::String(why) => format!("{refusal}: {}", one_line(&why.to_string_lossy())),
                other => return Err(fits.wrong_return(&other, "true, or the reason as a string")),
            };
            return Err(Problem::new(cause).remedy("choose another board, or one of its levels"));
        }
        Ok(())
    }

    pub fn compile(&self, board: Board, mines: u32) -> Result<Rulebook> {
        self.allow(Allowance::LONG.with_cells(board.size.area()));
        let board = Rc::new(board);
        let mut compiler = Compiler::new(Board::clone(&board), mines)?;
        compiler.mine_kinds(&self.mine_kinds);
        let probe = compiler.probe().clone();
        let group_for = |function: &Callback| -> Result<AnyUserData> {
            let lua = function.sandbox().lua();
            let view = BoardView { board: Rc::clone(&board), mines, marks: Marks::None };
            let group = Group { probe: probe.clone(), board: lua.create_userdata(view)? };
            Ok(lua.create_userdata(group)?)
        };

        for law in &self.laws {
            let added = match &law.clause {
                Clause::Every(placements, holds) => {
                    let group = group_for(holds)?;
                    compiler.every(&law.says, placements, &mut |_| holds.ask(&group))
                }
                Clause::Around(shape, holds) => {
                    let group = group_for(holds)?;
                    compiler.around(&law.says, shape, &mut |_| holds.ask(&group))
                }
                Clause::Connected(through, demand) => {
                    compiler.connected(&law.says, through, *demand)
                }
                Clause::Board(_) => {
                    compiler.whole_board(&law.says);
                    Ok(())
                }
            };
            added.map_err(|problem| law.fields.locate(Some("holds"), problem))?;
        }

        totals::divisions(&self.totals, &board)?.iter().for_each(|own| compiler.totals(own));

        let mut meanings = Meanings::default();
        for kind in &self.kinds {
            let shape =
                kind.neighbors.as_ref().map_or(Ok(Shape::Touching), |own| own.on(&board))?;
            let arounds = kind.functions().map(group_for).collect::<Result<Vec<_>>>()?;
            let means = kind.wording();
            let labeler = &mut |probe: &_| {
                let given = kind.labels(probe, &arounds)?;
                means.iter().try_for_each(|means| meanings.ask(means, kind.mark(), &given))?;
                Ok(given.iter().map(Given::label).collect())
            };
            compiler.clue(kind.tag.clone(), &shape, labeler).map_err(|problem| {
                match (kind.functions().next(), &kind.neighbors) {
                    (Some(function), _) => function.locate(problem),
                    (None, Some(neighbors)) => neighbors.locate(problem),
                    (None, None) => problem,
                }
            })?;
        }
        let book = compiler.book().map_err(|problem| match self.setter("neighbors") {
            Some(script) => script.fields.locate(Some("neighbors"), problem),
            None => problem,
        })?;
        Ok(book.with_meanings(|label| meanings.of(label)))
    }
}
