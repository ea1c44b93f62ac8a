//! Each stage of a lesson, in words.

mod counts;
mod lines;
mod teller;

use teller::Teller;

use super::advice::Remark;
use super::lesson::{Lesson, Portion, Stage, brief_line};
use crate::app::board_view::{MarkedText, Sample, Verdict};
use crate::logic::game::{Game, Look};
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{Guess, Merit, Step};
use crate::plugins::language::Words;

impl Lesson {
    /// The stage on show. `key` names the key that goes on to the next, if that is to be told.
    pub fn text(
        &self,
        book: &Rulebook,
        position: &[Seen],
        key: Option<&str>,
        words: &Words,
    ) -> MarkedText {
        let prompt =
            self.prompt().zip(key).map(|(prompt, key)| words.with(prompt, &[("key", key.into())]));
        // The prompt stays on one line.
        let prompt = prompt.map(|prompt| prompt.replace(' ', "\u{a0}"));
        let step = match self.stage() {
            Stage::Remark(remark) => {
                let sentences: Vec<String> =
                    remark_text(remark, words).into_iter().chain(prompt).collect();
                return MarkedText {
                    text: sentences.join(" ").replace("。 ", "。"),
                    parts: Vec::new(),
                };
            }
            Stage::Premises(step)
            | Stage::Review(step, _)
            | Stage::Verdict(step)
            | Stage::Line(step, ..) => step,
        };
        let mut teller = Teller::new(book, words, step);
        let is_wrong_flag = !step.is_mine && position[step.cell].flag().is_some();
        let mut sentences: Vec<String> = match self.stage() {
            Stage::Review(_, text) => [vec![text.to_owned()], teller.premises(position)].concat(),
            Stage::Verdict(_) => {
                let wrong = is_wrong_flag.then(|| words.get("advice-wrong-flag"));
                wrong.into_iter().chain(teller.verdict()).collect()
            }
            stage @ Stage::Line(_, index, portion) => {
                let progress = self.progress().filter(|_| key.is_some());
                let letter = stage.lettered().last().map_or('A', |&(_, letter)| letter);
                let progress = progress.map(|(number, count)| format!("{number}/{count}"));
                progress.into_iter().chain(teller.line(index, portion, letter)).collect()
            }
            Stage::Premises(_) | Stage::Remark(_) => {
                let wrong = is_wrong_flag.then(|| words.get("advice-a-wrong-flag"));
                wrong.into_iter().chain(teller.premises(position)).collect()
            }
        };
        sentences.extend(prompt);
        teller.finish(&sentences)
    }

    fn prompt(&self) -> Option<&'static str> {
        Some(match (self.stage(), self.next_stage()) {
            (Stage::Remark(remark), None) if remark.promises_a_step() => "advice-next-premises",
            (_, None) => return None,
            (Stage::Review(..), _) => "advice-next-premises",
            (_, Some(Stage::Verdict(_))) => "advice-next-verdict",
            (Stage::Verdict(_), _) => "advice-next-argument",
            (_, Some(Stage::Line(..))) => "advice-next-line",
            _ => "advice-next-premises",
        })
    }
}

/// Each stage of a step after its premises, in plain words.
pub fn step_texts(step: Step, book: &Rulebook, position: &[Seen], words: &Words) -> Vec<String> {
    let mut lesson = Lesson::of_review(step, String::new());
    std::iter::from_fn(|| lesson.go_on().then(|| lesson.text(book, position, None, words).text))
        .collect()
}

fn remark_text(remark: &Remark, words: &Words) -> Vec<String> {
    if let Some(guess) = &remark.guess {
        return vec![guess_text(remark.key, guess, words)];
    }
    let layout = remark.layout.as_ref().map(|_| match remark.cell {
        Some(_) => "advice-layout",
        None => "advice-layout-after-loss",
    });
    [remark.key].into_iter().chain(layout).map(|key| words.get(key)).collect()
}

/// `key` is the message that names the guess and its risk.
pub fn guess_text(key: &str, guess: &Guess, words: &Words) -> String {
    let [risk, least] = [guess.risk, guess.least_risk].map(|odds| format!("{:.1}", 100.0 * odds));
    let why = match guess.merit {
        Merit::WinsMost => "guess-wins-most",
        Merit::Unavoidable => "guess-unavoidable",
        Merit::LeadsOn => "guess-leads-on",
        Merit::Safest if guess.is_exact => "guess-safest",
        Merit::Safest => "guess-seems-safest",
    };
    let safer = (least != risk).then(|| words.with("guess-safer", &[("odds", least.into())]));
    let sentences = [words.with(key, &[("odds", risk.into())]), words.get(why)];
    sentences.into_iter().chain(safer).collect::<Vec<_>>().join(" ")
}

/// What there is to say about a cell that is not covered.
pub fn open_cell_text(cell: Cell, game: &Game, words: &Words) -> String {
    let book = game.field().book();
    let label = match game.look(cell, false) {
        Look::Clue(label) => label,
        Look::Clueless => return words.get("advice-clueless"),
        Look::Veiled => return words.get("advice-veiled"),
        _ => return words.get("advice-shown-mine"),
    };
    let meaning = words.meaning(book, label, book.clue(cell, label).counts().as_ref());
    let label = ("label", book.label(label).as_str().into());
    match meaning {
        Some(meaning) => words.with("advice-clue", &[label, ("meaning", meaning.into())]),
        None => words.with("advice-plain-clue", &[label]),
    }
}

impl Teller<'_> {
    fn premises(&mut self, position: &[Seen]) -> Vec<String> {
        let (step, words) = (self.step, self.words);
        let premises = &step.argument.premises;
        let names = self.names(premises.iter().map(|reader| (reader.premise, &reader.cells[..])));
        let mut sentences = vec![words.with("advice-premises", &[("names", names.into())])];
        if let Some(pattern) = &step.argument.pattern {
            let key = if pattern.clues.len() > 2 { "pattern-begins" } else { "pattern-is" };
            let name = self.mark(
                &pattern.name(),
                Sample::None,
                pattern.clues.iter().map(|clue| clue.0).collect(),
            );
            sentences.push(words.with(
                key,
                &[("name", name.into()), ("reduced", counts::yes_or_no(pattern.is_reduced).into())],
            ));
        }
        for (is_mine, key) in [(true, "advice-leans"), (false, "advice-leans-on-safe")] {
            let has_a_sign = |known: &&(Cell, bool)| {
                known.1 == is_mine && (!is_mine || position[known.0].flag().is_none())
            };
            let cells: Vec<Cell> =
                step.granted.iter().filter(has_a_sign).map(|known| known.0).collect();
            if !cells.is_empty() {
                let named = self.cells(
                    "cells-these",
                    &cells,
                    Sample::Verdict(Verdict { is_mine, is_proved: true }),
                );
                sentences.push(
                    words.with(key, &[("cells", named.into()), ("count", cells.len().into())]),
                );
            }
        }
        let is_doubted =
            |&cell: &Cell| position[cell].flag().is_some() && !step.granted.contains(&(cell, true));
        let has_doubted_flag = premises.iter().flat_map(|reader| &reader.cells).any(is_doubted);
        sentences.extend(has_doubted_flag.then(|| words.get("advice-flag-in-doubt")));
        sentences
    }

    fn verdict(&mut self) -> Vec<String> {
        let (step, words) = (self.step, self.words);
        let pattern = step
            .argument
            .pattern
            .iter()
            .map(|pattern| words.with("pattern-named", &[("name", pattern.name().into())]));
        let mut sentences: Vec<String> = pattern.collect();
        if brief_line(step).is_some() {
            sentences.extend(self.line(0, Portion::Whole, 'A'));
        } else {
            let found = self.found(&step.argument.settled, true);
            sentences.push(words.with(
                "advice-verdict",
                &[("found", found.into()), ("method", step.argument.method.name().into())],
            ));
        }
        sentences
            .extend((!step.reason.is_smallest).then(|| words.get("advice-may-not-be-smallest")));
        sentences
    }
}
