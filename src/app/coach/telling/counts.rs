//! A count in words, with its numbers.

use itertools::Itertools;

use super::teller::{MOST_NAMED, Teller};
use crate::app::board_view::{Sample, Verdict};
use crate::app::coach::lesson::Portion;
use crate::app::coach::marks::is_for_good;
use crate::logic::grid::Cell;
use crate::logic::solver::{ArgumentLine, Count, Measure, Term};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Needs,
    Allows,
}

fn sum_of(terms: &[Term]) -> i64 {
    terms.iter().map(|term| i64::from(term.amount) * i64::from(term.times)).sum()
}

pub fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}

impl Teller<'_> {
    pub fn count(&mut self, count: &Count, line: &ArgumentLine, portion: Portion) -> Vec<String> {
        let mut sentences = Vec::new();
        if count.measure == Measure::DyedTwice && matches!(portion, Portion::Whole | Portion::Needs)
        {
            sentences.push(self.words.get("weight-dyed"));
        }
        let (is_of_mines, holds) = (count.measure == Measure::Mines, count.slack >= 0);
        if count.terms().count() == 1 && holds {
            sentences.push(self.of_one_premise(count, line));
            return sentences;
        }
        let is_within = is_of_mines && count.added.is_empty() && !count.shared.is_empty();
        if matches!(portion, Portion::Whole | Portion::Needs) && !count.at_least.is_empty() {
            let side = self.side(count, Side::Needs);
            sentences.push(match is_within && portion == Portion::Whole {
                true => self.in_shared("count-within", side, count),
                false => self.words.with("count-said", &[("side", side.into())]),
            });
        }
        if matches!(portion, Portion::Whole | Portion::Limits) && !count.at_most.is_empty() {
            let side = self.side(count, Side::Allows);
            sentences.push(
                match is_of_mines
                    && !is_within
                    && count.at_most.len() == 1
                    && !count.shared.is_empty()
                {
                    true => self.in_shared("count-in-shared", side, count),
                    false => self.words.with("count-said", &[("side", side.into())]),
                },
            );
        }
        let overlaps = |terms: &[Term]| !terms.iter().flat_map(|term| &term.cells).all_unique();
        let (needs, limits) = (portion != Portion::Limits, portion != Portion::Needs);
        if portion != Portion::Rest
            && (needs && overlaps(&count.at_least) || limits && overlaps(&count.at_most))
        {
            sentences.push(self.words.get("count-overlap"));
        }
        if portion == Portion::Rest {
            let [needed, allowed] = [&count.at_least, &count.at_most].map(|terms| sum_of(terms));
            sentences.push(
                self.words
                    .with("count-sums", &[("needed", needed.into()), ("allowed", allowed.into())]),
            );
        }
        match portion {
            Portion::Needs | Portion::Limits => {}
            _ if !count.measure.counts_mines() => sentences.push(self.of_weights(count, line)),
            _ if !holds => sentences.push(self.shortfall(count)),
            _ if is_of_mines => sentences.extend(self.without_slack(count, line)),
            _ => {
                let found = self.found(&line.found, is_for_good(line));
                sentences.push(self.words.with("count-no-spare", &[("found", found.into())]));
            }
        }
        sentences
    }

    /// `bound` is `exact`, `least` or `most`.
    pub fn amount(&self, measure: Measure, amount: i64, bound: &str) -> String {
        let (key, name) = match measure {
            Measure::Mines => ("count-mines", String::new()),
            Measure::Kind(kind) => ("count-kind", self.words.said(self.book.mine_kinds.name(kind))),
            Measure::Weight | Measure::DyedTwice => ("weight-of", String::new()),
        };
        let arguments = [("count", amount.into()), ("bound", bound.into()), ("name", name.into())];
        self.words.with(key, &arguments)
    }

    fn of_one_premise(&mut self, count: &Count, line: &ArgumentLine) -> String {
        let side = if count.at_least.is_empty() { Side::Allows } else { Side::Needs };
        let (key, said) = match (count.measure, side, count.terms().next()) {
            (Measure::Mines | Measure::Kind(_), Side::Allows, Some(term)) => (
                if term.has_found { "count-full" } else { "count-empty" },
                self.name(term.premise, &term.cells),
            ),
            (Measure::Mines | Measure::Kind(_), ..) => {
                ("count-just-enough", self.side(count, side))
            }
            _ => ("weight-single", self.side(count, side)),
        };
        let cells = count.added.len() + count.subtracted.len();
        let found = self.found(&line.found, is_for_good(line));
        self.words
            .with(key, &[("side", said.into()), ("count", cells.into()), ("found", found.into())])
    }

    /// What the premises of one side need or allow, and their sum.
    fn side(&mut self, count: &Count, side: Side) -> String {
        let terms = if side == Side::Needs { &count.at_least } else { &count.at_most };
        let sum = self.amount(
            count.measure,
            sum_of(terms),
            if side == Side::Needs { "least" } else { "most" },
        );
        if terms.len() > MOST_NAMED && terms.iter().all(|term| term.times == 1) {
            let names = self.names(terms.iter().map(|term| (term.premise, &term.cells[..])));
            let key = if side == Side::Needs { "count-many-need" } else { "count-many-allow" };
            return self.words.with(key, &[("names", names.into()), ("sum", sum.into())]);
        }
        // A clause that leaves out its verb borrows the first one's.
        let is_like_first =
            |term: &Term| term.premise != terms[0].premise && term.has_found == terms[0].has_found;
        let clause = |term: &Term| {
            let (key, bound) = match side {
                Side::Needs if term.is_exact => ("count-needs", "exact"),
                Side::Needs => ("count-needs", "least"),
                Side::Allows if is_like_first(term) => ("count-allows-too", "most"),
                Side::Allows => ("count-allows", "most"),
            };
            let (name, amount) = (
                self.name(term.premise, &term.cells),
                self.amount(count.measure, term.amount.into(), bound),
            );
            let still = yes_or_no(term.has_found);
            let clause = self.words.with(
                key,
                &[("name", name.into()), ("amount", amount.into()), ("still", still.into())],
            );
            match term.times {
                1 => clause,
                times => self
                    .words
                    .with("count-times", &[("clause", clause.into()), ("times", times.into())]),
            }
        };
        let clauses: Vec<String> = terms.iter().map(clause).collect();
        let clauses = self.clauses(&clauses);
        match &terms[..] {
            [Term { times: 1, .. }] => clauses,
            _ => self.words.with(
                "count-in-all",
                &[("clauses", clauses.into()), ("sum", sum_of(terms).into())],
            ),
        }
    }

    fn in_shared(&mut self, key: &str, side: String, count: &Count) -> String {
        let shared = self.cells("cells-shared", &count.shared, Sample::None);
        self.words.with(key, &[("side", side.into()), ("shared", shared.into())])
    }

    fn without_slack(&mut self, count: &Count, line: &ArgumentLine) -> Vec<String> {
        let sample = |is_mine| Sample::Verdict(Verdict { is_mine, is_proved: is_for_good(line) });
        let mut sentences = Vec::new();
        if !count.added.is_empty() {
            let (cells, left) =
                (self.cells("cells-other", &count.added, sample(true)), left_over(count));
            let arguments = [
                ("left", left.into()),
                ("cells", cells.into()),
                ("count", count.added.len().into()),
            ];
            sentences.push(self.words.with("count-leaves", &arguments));
        }
        if !count.subtracted.is_empty() {
            let key =
                if count.at_most.len() == 1 { "cells-its-other" } else { "cells-their-other" };
            let cells = self.cells(key, &count.subtracted, sample(false));
            let names =
                self.names(count.at_most.iter().map(|term| (term.premise, &term.cells[..])));
            let arguments = [
                ("names", names.into()),
                ("cells", cells.into()),
                ("count", count.subtracted.len().into()),
            ];
            sentences.push(self.words.with("count-fills", &arguments));
        }
        sentences
    }

    fn shortfall(&mut self, count: &Count) -> String {
        if count.added.is_empty() {
            return self.words.get("count-too-few");
        }
        let cells = self.cells("cells-other", &count.added, Sample::None);
        self.words
            .with("count-too-many", &[("left", left_over(count).into()), ("cells", cells.into())])
    }

    fn cells_of(&mut self, cells: &[Cell], terms: &[Term]) -> String {
        let cells = self.cells("cells-other", cells, Sample::None);
        let names = self.names(terms.iter().map(|term| (term.premise, &term.cells[..])));
        self.words.with("cells-of", &[("cells", cells.into()), ("names", names.into())])
    }

    /// A weight may be below 0, so this compares the cells that do not cancel out.
    fn of_weights(&mut self, count: &Count, line: &ArgumentLine) -> String {
        let left = left_over(count);
        let key = match (count.added.is_empty(), count.subtracted.is_empty()) {
            (true, true) => return self.words.get("count-too-few"),
            (false, true) => "weight-at-least",
            (true, false) => "weight-at-most",
            (false, false) if left > 0 => "weight-more",
            (false, false) => "weight-less",
        };
        let left = if count.subtracted.is_empty() || left > 0 && !count.added.is_empty() {
            left
        } else {
            -left
        };
        let added = self.cells_of(&count.added, &count.at_least);
        let subtracted = self.cells_of(&count.subtracted, &count.at_most);
        let found = match count.slack {
            0.. => self.found(&line.found, is_for_good(line)),
            _ => self.words.get("weight-impossible"),
        };
        let cells = [("added", added.into()), ("subtracted", subtracted.into())];
        self.words
            .with(key, &[&cells[..], &[("left", left.into()), ("found", found.into())]].concat())
    }
}

fn left_over(count: &Count) -> i64 {
    sum_of(&count.at_least) - sum_of(&count.at_most)
}
