//! Advice in stages, so that the player can stop as soon as they see it.

use super::advice::{Advice, Remark};
use crate::logic::grid::Cell;
use crate::logic::rules::Totals;
use crate::logic::solver::{ArgumentLine, Reason, Step, Turn};

pub struct Lesson {
    advice: Advice,
    /// The place in `stages` of the one on show.
    at: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Stage<'a> {
    Remark(&'a Remark),
    /// Only the premises light up.
    Premises(&'a Step),
    /// The cell, and the reason.
    Verdict(&'a Step),
    /// A line of the argument, by its index.
    ArgumentLine(&'a Step, usize),
}

impl Lesson {
    pub fn new(advice: Advice) -> Self {
        Self { advice, at: 0 }
    }

    pub fn stage(&self) -> Stage<'_> {
        self.stages().nth(self.at).expect("advice has a remark or a step")
    }

    pub fn next_stage(&self) -> Option<Stage<'_>> {
        self.stages().nth(self.at + 1)
    }

    /// Tells whether there was a stage to go on to.
    pub fn go_on(&mut self) -> bool {
        let has_more = self.next_stage().is_some();
        self.at += usize::from(has_more);
        has_more
    }

    fn stages(&self) -> impl Iterator<Item = Stage<'_>> {
        let of_step = self.advice.step.iter().flat_map(|step| {
            let lines = (0..step.argument.len()).map(|index| Stage::ArgumentLine(step, index));
            [Stage::Premises(step), Stage::Verdict(step)].into_iter().chain(lines)
        });
        self.advice.remark.iter().map(Stage::Remark).chain(of_step)
    }
}

impl Stage<'_> {
    /// The cell to bring into view. Before the verdict it must not be the one that is proved.
    pub fn focus(self, totals: &Totals) -> Option<Cell> {
        match self {
            Stage::Remark(remark) => remark.cell,
            Stage::Premises(step) => {
                let Reason { clues, law_cells, totals: used, .. } = &step.reason;
                let of_totals = used.iter().flat_map(|total| totals.get(total.0).cells());
                clues.iter().chain(law_cells).copied().chain(of_totals).next()
            }
            Stage::Verdict(step) | Stage::ArgumentLine(step, _) => Some(step.cell),
        }
    }

    /// The cells that the words call by a letter, the latest last.
    pub fn lettered(self) -> Vec<(Cell, char)> {
        let cells = match self {
            Stage::Remark(remark) => [remark.cell, None],
            Stage::ArgumentLine(step, index) => {
                [Some(step.cell), second_supposed(&step.argument, index)]
            }
            Stage::Premises(_) | Stage::Verdict(_) => [None; 2],
        };
        cells.into_iter().flatten().zip('A'..).collect()
    }
}

/// The cell of the second supposition, from the line that makes it to the one that rules it out.
fn second_supposed(argument: &[ArgumentLine], index: usize) -> Option<Cell> {
    let is_closed = |line: &&ArgumentLine| line.turn == Turn::RulesOut;
    let open = argument[..index].iter().rev().take_while(|line| !is_closed(line));
    let opening = open.chain([&argument[index]]).find(|line| line.turn == Turn::SupposeToo)?;
    Some(opening.cells[0].0)
}
