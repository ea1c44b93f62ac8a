//! Lessons and odds, as marks on the board.

use rustc_hash::FxHashSet;

use super::lesson::Stage;
use super::study::Odds;
use crate::app::board_view::{BoardView, CellMark, OddsMark};
use crate::engine::sprite::Canvas;
use crate::logic::game::{Cover, Field};
use crate::logic::grid::Cell;
use crate::logic::rules::KindFact;
use crate::logic::solver::{ArgumentLine, Reason, Turn};

/// A cell among the `marks` shows no odds.
pub fn draw_odds(
    canvas: &mut Canvas,
    view: BoardView,
    field: &Field,
    (odds, marks): (&Odds, &[(Cell, CellMark)]),
    in_color: bool,
) {
    let marked: FxHashSet<Cell> = marks.iter().map(|&(cell, _)| cell).collect();
    let has_odds = |cell: &Cell| field.cover(*cell).can_open() && !marked.contains(cell);
    for point in view.points_in_sight() {
        if let Some(cell) = field.book().board.cell(point).filter(has_odds) {
            let is_unsure = field.cover(cell) == Cover::Unsure;
            OddsMark { chance: odds.chances[cell], is_unsure, in_color }
                .draw(canvas, &view.figure(point));
        }
    }
}

/// The clues whose sight helps to follow a stage. That of more than two would only be a blur.
pub fn clues_in_focus<'a>(stage: Stage<'a>) -> &'a [Cell] {
    let clues: &[Cell] = match stage {
        Stage::Remark(_) | Stage::Premises(_) => &[],
        Stage::Verdict(step) => &step.reason.clues,
        Stage::ArgumentLine(step, index) => &step.argument[index].reason.clues,
    };
    if clues.len() <= 2 { clues } else { &[] }
}

/// In the order to draw them. A layout is marked only as far as it is `in_sight`.
pub fn stage_marks(
    stage: Stage,
    field: &Field,
    in_sight: impl Iterator<Item = Cell>,
    in_color: bool,
) -> Vec<(Cell, CellMark)> {
    let mut marks = Vec::new();
    match stage {
        Stage::Remark(remark) => {
            let is_mine = |&cell: &Cell| remark.layout.as_ref().is_some_and(|mines| mines[cell]);
            let shows = |&cell: &Cell| matches!(field.cover(cell), Cover::Spared | Cover::Exploded);
            let mines = in_sight.filter(is_mine).filter(|cell| !shows(cell));
            marks.extend(mines.map(|cell| (cell, CellMark::Supposed { is_mine: true })));
            marks.extend(remark.guess.map(|guess| (guess.cell, CellMark::Evidence)));
        }
        Stage::Premises(step) | Stage::Verdict(step) => {
            marks.extend(premises(&step.reason, CellMark::Evidence));
        }
        Stage::ArgumentLine(step, index) => marks.extend(line_marks(&step.argument[index])),
    }
    if let Stage::Premises(step) | Stage::Verdict(step) | Stage::ArgumentLine(step, _) = stage {
        marks.extend(step.granted.iter().map(|&(cell, is_mine)| match is_mine {
            true => (cell, CellMark::KnownMine { in_color }),
            false => (cell, CellMark::KnownSafe),
        }));
    }
    if let Stage::Verdict(step) = stage {
        marks.push(proved(&(step.cell, step.is_mine)));
    }
    let kinds = &field.book().mine_kinds;
    let of_kind = |(cell, fact): (Cell, KindFact)| {
        (cell, CellMark::Kind { sign: kinds.sign(fact.kind), is_so: fact.is_so })
    };
    let told = kinds_told(stage, &marks).into_iter().filter(|_| kinds.are_several());
    marks.extend(told.map(of_kind));
    let letters = stage.lettered().into_iter();
    marks.extend(letters.map(|(cell, letter)| (cell, CellMark::Letter(letter))));
    marks
}

/// The totals that a stage rests on, each with its light.
pub fn lit_totals(stage: Stage) -> Vec<(u32, CellMark)> {
    let (reason, light) = match stage {
        Stage::Remark(_) => return Vec::new(),
        Stage::Premises(step) | Stage::Verdict(step) => (&step.reason, CellMark::Evidence),
        Stage::ArgumentLine(step, index) => {
            (&step.argument[index].reason, light(&step.argument[index]))
        }
    };
    reason.totals.iter().map(|&(number, _)| (number, light)).collect()
}

/// What a stage says of the kinds of the mines among its `marks`.
fn kinds_told(stage: Stage, marks: &[(Cell, CellMark)]) -> Vec<(Cell, KindFact)> {
    let is_of = |(cell, kind)| (cell, KindFact { kind, is_so: true });
    let (step, told) = match stage {
        Stage::Remark(remark) => {
            let kind = |&(cell, _): &(Cell, _)| Some((cell, remark.layout.as_ref()?.kind(cell)?));
            return marks.iter().filter_map(kind).map(is_of).collect();
        }
        Stage::Premises(step) => (step, Vec::new()),
        Stage::Verdict(step) => {
            (step, step.kind.map(|fact| (step.cell, fact)).into_iter().collect())
        }
        Stage::ArgumentLine(step, index) => {
            let line = &step.argument[index];
            let found = if fails(line) { &[][..] } else { &line.kinds };
            (step, [&line.earlier_kinds, found].concat())
        }
    };
    step.granted_kinds.iter().copied().map(is_of).chain(told).collect()
}

fn fails(line: &ArgumentLine) -> bool {
    matches!(line.turn, Turn::RulesOut | Turn::Fails)
}

fn light(line: &ArgumentLine) -> CellMark {
    if fails(line) { CellMark::Blamed } else { CellMark::Evidence }
}

/// A line that fails shows what it was that failed, and leaves the conclusion to the words.
fn line_marks(line: &ArgumentLine) -> Vec<(Cell, CellMark)> {
    let supposed = |&(cell, is_mine): &(Cell, bool)| (cell, CellMark::Supposed { is_mine });
    let mut marks: Vec<_> = premises(&line.reason, light(line)).collect();
    marks.extend(line.earlier.iter().map(supposed));
    match line.turn {
        Turn::Suppose | Turn::SupposeToo => marks.extend(line.cells.iter().map(supposed)),
        Turn::Follows => marks.extend(line.cells.iter().map(proved)),
        Turn::RulesOut | Turn::Fails => {}
    }
    marks
}

fn premises(reason: &Reason, light: CellMark) -> impl Iterator<Item = (Cell, CellMark)> {
    let law_cells = reason.law_cells.iter().map(|&cell| (cell, CellMark::UnderLaw));
    law_cells.chain(reason.clues.iter().map(move |&clue| (clue, light)))
}

fn proved(&(cell, is_mine): &(Cell, bool)) -> (Cell, CellMark) {
    (cell, if is_mine { CellMark::ProvedMine } else { CellMark::ProvedSafe })
}
