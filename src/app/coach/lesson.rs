//! Advice in stages, so that the player can stop as soon as they see it.

use super::advice::{Advice, Remark};
use crate::app::board_view::Highlight;
use crate::logic::grid::Cell;
use crate::logic::rules::Totals;
use crate::logic::solver::{ArgumentLine, Basis, Premise, Reason, Step, Turn};

/// A count of more premises is told in three stages.
const MOST_COUNTED_AT_ONCE: usize = 3;

pub struct Lesson {
    advice: Advice,
    /// What the review says of the moment at which the step was missed.
    review: Option<String>,
    /// The place in `stages` of the one on show.
    at: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Stage<'a> {
    Remark(&'a Remark),
    /// Only the premises light up.
    Premises(&'a Step),
    /// The premises and the cells together, with the review's words.
    Review(&'a Step, &'a str),
    /// The cells, and the argument if that is brief.
    Verdict(&'a Step),
    /// A line of a longer argument, by its index.
    Line(&'a Step, usize, Portion),
}

/// How much of a line a stage tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portion {
    Whole,
    /// The premises of a count that need mines, then those that limit them, and then what that leaves.
    Needs,
    Limits,
    Rest,
}

impl Lesson {
    pub fn new(advice: Advice) -> Self {
        Self { advice, review: None, at: 0 }
    }

    pub fn of_review(step: Step, text: String) -> Self {
        Self {
            advice: Advice { remark: None, step: Some(Box::new(step)) },
            review: Some(text),
            at: 0,
        }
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

    pub fn can_go_back(&self) -> bool {
        self.at > 0
    }

    pub fn go_back(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    /// If a line is on show, its number from 1, and how many there are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let is_line = |stage: &Stage| matches!(stage, Stage::Line(..));
        let so_far = self.stages().take(self.at + 1).filter(is_line).count();
        is_line(&self.stage()).then(|| (so_far, self.stages().filter(is_line).count()))
    }

    fn stages(&self) -> impl Iterator<Item = Stage<'_>> {
        let of_step = self.advice.step.iter().flat_map(|step| {
            let lines =
                step.argument.lines.iter().enumerate().filter(|_| brief_line(step).is_none());
            let lines = lines.flat_map(|(index, line)| {
                portions(line).iter().map(move |&portion| (index, portion))
            });
            let first = self
                .review
                .as_deref()
                .map_or(Stage::Premises(step), |text| Stage::Review(step, text));
            [first, Stage::Verdict(step)]
                .into_iter()
                .chain(lines.map(|(index, portion)| Stage::Line(step, index, portion)))
        });
        self.advice.remark.iter().map(Stage::Remark).chain(of_step)
    }
}

fn portions(line: &ArgumentLine) -> &'static [Portion] {
    match &line.basis {
        Basis::Count(count) if count.terms().count() > MOST_COUNTED_AT_ONCE => {
            &[Portion::Needs, Portion::Limits, Portion::Rest]
        }
        _ => &[Portion::Whole],
    }
}

/// The whole argument, if one stage can tell it.
pub fn brief_line(step: &Step) -> Option<&ArgumentLine> {
    match &step.argument.lines[..] {
        [line] if portions(line).len() == 1 => Some(line),
        _ => None,
    }
}

/// A premise keeps its highlight through the whole step.
pub fn highlight_of(step: &Step, premise: Premise) -> Highlight {
    Highlight(
        step.argument.premises.iter().position(|reader| reader.premise == premise).unwrap_or(0),
    )
}

/// That of the group which a line of a chain hands on. The first group is a premise's own.
pub fn highlight_of_group(step: &Step, index: usize) -> Highlight {
    let line = &step.argument.lines[index];
    match &line.basis {
        Basis::Link(link) if link.carried.is_none() => highlight_of(step, line.premises[0].premise),
        _ => Highlight(step.argument.premises.len() + index % 2),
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
            Stage::Review(step, _) | Stage::Verdict(step) | Stage::Line(step, ..) => {
                Some(step.cell)
            }
        }
    }

    /// The cells that the words call by a letter, the latest last. A supposition has its letter from the
    /// line that makes it to the one that refutes it.
    pub fn lettered(self) -> Vec<(Cell, char)> {
        let mut cells = Vec::new();
        match self {
            Stage::Remark(remark) => cells.extend(remark.cell),
            Stage::Line(step, index, _) => {
                for (place, line) in step.argument.lines[..=index].iter().enumerate() {
                    match line.turn {
                        Turn::Suppose | Turn::SupposeToo => cells.push(line.found[0].cell),
                        Turn::RulesOut | Turn::Fails if place < index => drop(cells.pop()),
                        _ => {}
                    }
                }
            }
            Stage::Premises(_) | Stage::Review(..) | Stage::Verdict(_) => {}
        }
        cells.into_iter().zip('A'..).collect()
    }
}
