//! Hands a definition's functions to the compiler.

use std::rc::Rc;
use std::sync::Arc;

use mlua::Value;

use super::definition::Definition;
use super::far::FarScript;
use super::hooks::role_of;
use super::labels::{self, Given};
use super::laws::Clause;
use super::meanings::Meanings;
use super::objects::GroupObject;
use super::totals;
use crate::base::phrase::Phrase;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::engine::lua::{Allowance, Callback, one_line};
use crate::logic::grid::Size;
use crate::logic::rules::{Board, Compiler, Design, Range, Rulebook, Sight};

impl Definition {
    pub fn check_fit(&self, size: Size, mines: u32) -> Result<()> {
        self.allow(Allowance::FRAME);
        for script in &self.scripts {
            let Some(fits) = &script.fits else { continue };
            let refusal = || phrase!("does-not-fit", name = script.name, size, mines);
            let cause = match fits.call((size.width(), size.height(), mines))? {
                Value::Boolean(true) => continue,
                Value::Boolean(false) => refusal(),
                Value::String(why) => {
                    let why = Phrase::Said(one_line(&why.to_string_lossy()));
                    phrase!("because", refusal = refusal(), why)
                }
                other => return Err(fits.wrong_return(&other, phrase!("true-or-reason"))),
            };
            return Err(Problem::new(cause).remedy(phrase!("another-board")));
        }
        Ok(())
    }

    /// Nearly all of the work is calls of the scripts, so `progress` is asked before each.
    pub fn compile(
        &self,
        board: Board,
        mines: u32,
        design: &Arc<Design>,
        progress: &Progress,
    ) -> Result<Rulebook> {
        self.allow(Allowance::LONG.with_cells(board.size.area()));
        let board = Rc::new(board);
        let mut compiler = Compiler::new(Board::clone(&board), mines)?;
        compiler.mine_kinds(&self.mine_kinds);
        let probe = compiler.probe().clone();
        let group_for =
            |function: &Callback| GroupObject::given_to(function, &probe, &board, mines);

        for law in &self.laws {
            let called_laws = compiler.called_laws();
            let added = match &law.clause {
                Clause::Every(placements, holds) => {
                    let group = group_for(holds)?;
                    compiler.every(&law.says, placements, &mut |_| {
                        progress.check().and_then(|()| holds.ask(&group))
                    })
                }
                Clause::Around(shape, holds) => {
                    let group = group_for(holds)?;
                    compiler.around(&law.says, shape, &mut |_| {
                        progress.check().and_then(|()| holds.ask(&group))
                    })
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
            if compiler.called_laws() > called_laws {
                // The try to compile it may have used all that was allowed.
                self.allow(Allowance::LONG.with_cells(board.size.area()));
            }
        }

        for (division, function) in totals::divisions(&self.totals, &board, design)? {
            let Some(function) = function else {
                compiler.totals(&division, None)?;
                continue;
            };
            let group = group_for(function)?;
            let labeler = &mut |_: &_| {
                progress.check()?;
                labels::read_total(function, &function.call(&group)?)
            };
            compiler
                .totals(&division, Some(labeler))
                .map_err(|problem| function.locate(problem))?;
        }

        let mut meanings = Meanings::default();
        for (number, kind) in self.kinds.iter().enumerate() {
            if kind.is_blank() {
                compiler.no_clue(kind.full_tag().unwrap_or_default())?;
                continue;
            }
            let shape = kind.neighbors.as_ref().map(|neighbors| neighbors.on(&board));
            let shape = shape.transpose()?.unwrap_or_else(|| design.neighbors(board.size));
            let arounds = kind.functions().map(group_for).collect::<Result<Vec<_>>>()?;
            let means = kind.wording();
            let labeler = &mut |probe: &_| {
                progress.check()?;
                let given = kind.labels(probe, &arounds)?;
                if let Some(means) = means {
                    meanings.ask(means, (kind.mark(), kind.shows()), &given)?;
                }
                Ok(given.iter().map(Given::label).collect())
            };
            let sources =
                self.scripts.iter().map(|script| script.sandbox.source().clone()).collect();
            let rises_with = kind.rises_with;
            let script = Arc::new(FarScript { sources, kind: number, mines, rises_with });
            let range = if kind.reads_far { Range::Anywhere } else { Range::Neighbors };
            let sight = Sight { shape, counts_self: kind.counts_self == Some(true), range };
            let added = compiler.clue(kind.full_tag(), &sight, labeler, script);
            added.map_err(|problem| kind.locate(problem))?;
        }
        let mut book = compiler.book().map_err(|problem| match self.setter("neighbors") {
            Some(script) => script.fields.locate(Some("neighbors"), problem),
            None => problem,
        })?;
        book.design = Arc::clone(design);
        book.begins_with_scripts = role_of(&self.scripts).acts_early;
        Ok(book.with_meanings(|label| meanings.of(label)))
    }
}
