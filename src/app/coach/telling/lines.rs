//! A line of an argument in words.

use super::counts::yes_or_no;
use super::teller::Teller;
use crate::app::board_view::{Sample, Verdict};
use crate::app::coach::lesson::{Portion, highlight_of_group};
use crate::app::coach::marks::is_for_good;
use crate::logic::solver::{
    ArgumentLine, Basis, Holding, Link, Measure, Miscount, Mismatch, Parity, Premise, Turn,
};

impl Teller<'_> {
    /// `letter` names the cell of the latest supposition.
    pub fn line(&mut self, index: usize, portion: Portion, letter: char) -> Vec<String> {
        let (step, words) = (self.step, self.words);
        let line = &step.argument.lines[index];
        let fails = matches!(line.turn, Turn::RulesOut | Turn::Fails);
        let mut sentences = match &line.basis {
            Basis::Supposed => Vec::new(),
            Basis::Count(count) => self.count(count, line, portion),
            Basis::Link(link) => vec![self.link(link, index)],
            Basis::Parity(parity) => self.parity(parity, line),
            &Basis::Unmet(measure, mismatch, amount) => {
                let (key, bound) = match mismatch {
                    Mismatch::TooMany => {
                        ("unmet-too-many", if measure.counts_mines() { "exact" } else { "least" })
                    }
                    Mismatch::TooFew => ("unmet-too-few", "most"),
                    Mismatch::Between => ("unmet-between", "exact"),
                };
                let (name, amount) =
                    (self.premises_of(line), self.amount(measure, amount.into(), bound));
                let unmet = words.with(key, &[("name", name.into()), ("amount", amount.into())]);
                let dye = (measure == Measure::DyedTwice).then(|| words.get("weight-dyed"));
                dye.into_iter().chain([unmet]).collect()
            }
            &Basis::Miscount(miscount) => vec![self.miscount(miscount, line)],
            Basis::Table => {
                let found =
                    if fails { String::new() } else { self.found(&line.found, is_for_good(line)) };
                let (names, parts) = (self.premises_of(line), line.premises.len());
                let key = if fails { "line-unmet" } else { "line-follows" };
                vec![words.with(
                    key,
                    &[("names", names.into()), ("parts", parts.into()), ("found", found.into())],
                )]
            }
        };
        let key = match line.turn {
            _ if matches!(portion, Portion::Needs | Portion::Limits) => return sentences,
            Turn::Follows => return sentences,
            Turn::Suppose => "line-suppose",
            Turn::SupposeToo => "line-suppose-too",
            Turn::RulesOut => "line-rules-out",
            Turn::Fails => "line-fails",
        };
        let claim = line.found[0];
        let verdict = Verdict { is_mine: claim.is_mine, is_proved: line.turn == Turn::Fails };
        let cell = self.mark(&letter.to_string(), Sample::Verdict(verdict), vec![claim.cell]);
        sentences.push(words.with(key, &[("found", self.being(cell, 1, claim).into())]));
        sentences
    }

    fn premises_of(&mut self, line: &ArgumentLine) -> String {
        self.names(line.premises.iter().map(|reader| (reader.premise, &reader.cells[..])))
    }

    fn link(&mut self, link: &Link, index: usize) -> String {
        let (step, words) = (self.step, self.words);
        let line = &step.argument.lines[index];
        let carried = link.carried.as_ref().map(|holding| self.holding(holding, index - 1));
        let (least, most) = (link.allowed[0], link.allowed[link.allowed.len() - 1]);
        let amount = match link.allowed.len() as i32 {
            1 => self.amount(Measure::Mines, least.into(), "exact"),
            length @ 3.. if length == most - least + 1 => {
                words.with("means-range", &[("least", least.into()), ("most", most.into())])
            }
            _ => {
                let counts =
                    words.list(&link.allowed.iter().map(i32::to_string).collect::<Vec<_>>(), "or");
                words.with("means-counts", &[("counts", counts.into()), ("most", most.into())])
            }
        };
        let (name, still) = (self.premises_of(line), yes_or_no(link.has_found));
        let needs = words.with(
            "count-needs",
            &[("name", name.into()), ("amount", amount.into()), ("still", still.into())],
        );
        let found = match &link.next {
            Some(holding) => self.holding(holding, index),
            None => self.found(&line.found, true),
        };
        let key = if carried.is_some() { "chain-link" } else { "chain-start" };
        let carried = carried.unwrap_or_default();
        words.with(
            key,
            &[("carried", carried.into()), ("needs", needs.into()), ("found", found.into())],
        )
    }

    /// `index` is that of the line that hands it on.
    fn holding(&mut self, holding: &Holding, index: usize) -> String {
        let cells = self.cells(
            "cells-these",
            &holding.cells,
            Sample::Highlight(highlight_of_group(self.step, index)),
        );
        match holding.mines {
            Some(mines) => {
                let amount = self.amount(Measure::Mines, mines.into(), "exact");
                self.words
                    .with("chain-holds", &[("cells", cells.into()), ("amount", amount.into())])
            }
            None => self.words.with("chain-alike", &[("cells", cells.into())]),
        }
    }

    fn parity(&mut self, parity: &Parity, line: &ArgumentLine) -> Vec<String> {
        let words = self.words;
        let term = |&(premise, is_odd): &(Premise, bool)| {
            let reader = line.premises.iter().find(|reader| reader.premise == premise);
            let name = self.name(premise, reader.map_or(&[], |reader| &reader.cells));
            words.with(if is_odd { "parity-odd" } else { "parity-even" }, &[("name", name.into())])
        };
        let terms: Vec<String> = parity.terms.iter().map(term).collect();
        let (terms, odd) = (self.clauses(&terms), yes_or_no(parity.is_odd()));
        let sum = words.with("parity-sum", &[("terms", terms.into()), ("odd", odd.into())]);
        if line.turn != Turn::Follows {
            return vec![sum, words.get("parity-fails")];
        }
        let found = self.found(&line.found, is_for_good(line));
        vec![sum, words.with("parity-leaves", &[("found", found.into())])]
    }

    /// The words name the total themselves.
    fn miscount(&mut self, miscount: Miscount, line: &ArgumentLine) -> String {
        let others = line.premises.iter().filter(|reader| reader.premise != Premise::Total);
        let names = self.names(others.map(|reader| (reader.premise, &reader.cells[..])));
        let (key, bound) = match miscount {
            Miscount::AtMost(most) => ("line-too-few", most),
            Miscount::AtLeast(least) => ("line-too-many", least),
        };
        let proved = line.proved.iter().filter(|claim| claim.is_mine).count();
        let (parts, left) =
            (line.premises.len() - 1, self.step.reason.mines_left.saturating_sub(proved));
        self.words.with(
            key,
            &[
                ("names", names.into()),
                ("parts", parts.into()),
                ("bound", bound.into()),
                ("left", left.into()),
            ],
        )
    }
}
