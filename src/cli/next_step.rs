//! `pennant solve --only step`: the step that Explain would show in a position, in its words.

use serde::Serialize;

use super::output;
use crate::app::step_texts;
use crate::base::problem::printable;
use crate::base::progress::Progress;
use crate::logic::grid::Point;
use crate::logic::position::Seen;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{self, Claim, Contradiction, Explanation, Method};
use crate::plugins::language::Words;

#[derive(Serialize)]
pub struct NextStep {
    step: Option<StepReport>,
    complete: bool,
}

#[derive(Serialize)]
struct StepReport {
    safe: Vec<Point>,
    mines: Vec<Point>,
    /// Those of the mines whose kind it proves, each with that kind counted from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    kinds: Vec<(Point, u8)>,
    size: usize,
    method: Method,
    lines: Vec<String>,
}

impl NextStep {
    pub fn of(book: &Rulebook, position: &[Seen], words: &Words) -> Result<Self, Contradiction> {
        let step = match solver::explain(book, position, &Progress::default())? {
            Explanation::Found(step) => step,
            none => return Ok(Self { step: None, complete: none == Explanation::Guess }),
        };
        let (settled, point) =
            (&step.argument.settled, |claim: &Claim| book.size().point(claim.cell));
        let cells =
            |is_mine| settled.iter().filter(|claim| claim.is_mine == is_mine).map(point).collect();
        let with_kind =
            |claim: &Claim| Some((point(claim), claim.kind.filter(|fact| fact.is_so)?.kind + 1));
        let report = StepReport {
            safe: cells(false),
            mines: cells(true),
            kinds: settled.iter().filter_map(with_kind).collect(),
            size: step.reason.size(),
            method: step.argument.method,
            lines: step_texts(*step, book, position, words),
        };
        Ok(Self { step: Some(report), complete: true })
    }

    pub fn as_text(&self) -> String {
        let Some(StepReport { safe, mines, lines, .. }) = &self.step else {
            return if self.complete { report!("nothing-proved") } else { report!("out-of-steps") };
        };
        let lines: String =
            lines.iter().flat_map(|line| ["\n  ".to_owned(), printable(line)]).collect();
        output::verdicts(safe, mines) + &lines
    }
}
