//! A kind of clue as the rulebook keeps it, to work it out as needed on any thread.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::clues::StatedClue;
use super::definition::Definition;
use super::labels::{self, Given};
use super::meanings::Meanings;
use super::objects::GroupObject;
use crate::base::problem::{Problem, Result};
use crate::engine::lua::{Allowance, Source};
use crate::logic::rules::{Board, ClueScript, Probe, Running, Shows};

/// Up to this number it is found out beforehand what `relabel` makes of each.
const HIGHEST_RELABELED: i64 = 1000;

pub struct FarScript {
    pub sources: Vec<Source>,
    pub kind: usize,
    pub mines: u32,
    pub rises_with: Option<bool>,
}

impl FarScript {
    fn load(&self) -> Result<StatedClue> {
        Ok(Definition::load(&self.sources)?.kinds.swap_remove(self.kind))
    }
}

impl ClueScript for FarScript {
    fn start(&self, probe: &Probe, board: &Board) -> Result<Running> {
        let (kind, probe, board) = (self.load()?, probe.clone(), Rc::new(board.clone()));
        let around = |function| GroupObject::given_to(function, &probe, &board, self.mines);
        let arounds = kind.functions().map(around).collect::<Result<Vec<_>>>()?;
        let (allowance, means) =
            (Allowance::for_a_clue(board.size.area()), kind.wording().cloned());
        let mut meanings = Meanings::default();
        Ok(Box::new(move || {
            for function in kind.functions().chain(&means) {
                function.sandbox().allow(allowance);
            }
            let given = kind.labels(&probe, &arounds)?;
            if let Some(means) = &means {
                meanings.ask(means, ("", Shows::Open), &given)?;
            }
            let labels = given.iter().map(Given::label);
            Ok(labels.map(|label| (label.clone(), meanings.of(&label))).collect())
        }))
    }

    /// A `relabel` that reads its `around` fails on the blank one that it gets here. What it makes
    /// of a number is then not known beforehand, so floors are of no use.
    fn spans(&self) -> Result<FxHashMap<String, [i64; 2]>> {
        let kind = self.load()?;
        for relabel in &kind.relabels {
            relabel.sandbox().allow(Allowance::LOAD);
        }
        let mut spans = FxHashMap::default();
        for number in 0..=HIGHEST_RELABELED {
            let mut given = vec![Given::Number(number)];
            for relabel in &kind.relabels {
                let blank = relabel.sandbox().lua().create_any_userdata(())?;
                let Ok(next) = labels::replace(given, relabel, &blank) else {
                    return Ok(FxHashMap::default());
                };
                given = next;
            }
            for label in &given {
                spans.entry(label.label().to_string()).or_insert([number; 2])[1] = number;
            }
        }
        Ok(spans)
    }

    fn rises_with(&self) -> Option<bool> {
        self.rises_with
    }

    fn locate(&self, problem: Problem) -> Problem {
        match self.load() {
            Ok(kind) => kind.locate(problem),
            Err(_) => problem,
        }
    }
}
