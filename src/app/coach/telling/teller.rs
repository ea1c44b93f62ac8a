//! The names of a step's premises and cells, each tied to its place on the board.
//!
//! A name passes through the messages between two marks, so that a translation may put it anywhere.

use crate::app::board_view::{MarkedText, Sample, TextPart, Verdict};
use crate::app::coach::lesson::highlight_of;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{Claim, Local, Premise, Step};
use crate::plugins::language::Words;

/// The first mark is `FIRST` plus the number of the part. They are all for private use, and no font has them.
const FIRST: u32 = 0xf0001;
const END: char = '\u{f0000}';
/// More premises than this are counted, not named.
pub const MOST_NAMED: usize = 6;

pub struct Teller<'a> {
    pub book: &'a Rulebook,
    pub words: &'a Words,
    pub step: &'a Step,
    parts: Vec<(Sample, Vec<Cell>)>,
    /// A meaning is given the first time that it comes up.
    meanings: Vec<String>,
}

impl<'a> Teller<'a> {
    pub fn new(book: &'a Rulebook, words: &'a Words, step: &'a Step) -> Self {
        Self { book, words, step, parts: Vec::new(), meanings: Vec::new() }
    }

    pub fn mark(&mut self, text: &str, sample: Sample, cells: Vec<Cell>) -> String {
        let start = char::from_u32(FIRST + self.parts.len() as u32);
        self.parts.push((sample, cells));
        start.into_iter().chain(text.chars().filter(|&letter| letter < END)).chain([END]).collect()
    }

    /// `cells` are those of it that are in doubt.
    pub fn name(&mut self, premise: Premise, cells: &[Cell]) -> String {
        let (name, meaning) = self.words.premise(self.book, &self.step.reason, premise);
        let clue = if let Premise::Local(Local::Clue(cell)) = premise { Some(cell) } else { None };
        let lit = cells.iter().copied().chain(clue).collect();
        let name = self.mark(&name, Sample::Highlight(highlight_of(self.step, premise)), lit);
        match meaning.filter(|meaning| !self.meanings.contains(meaning)) {
            Some(meaning) => {
                self.meanings.push(meaning.clone());
                self.words.with(
                    "premise-with-meaning",
                    &[("name", name.into()), ("meaning", meaning.into())],
                )
            }
            None => name,
        }
    }

    /// Names some premises, or says how many they are.
    pub fn names<'b>(
        &mut self,
        premises: impl Iterator<Item = (Premise, &'b [Cell])> + Clone,
    ) -> String {
        let count = premises.clone().count();
        if count > MOST_NAMED {
            let cells = premises.flat_map(|(_, cells)| cells).copied().collect();
            return self.mark(
                &self.words.with("premise-many", &[("count", count.into())]),
                Sample::None,
                cells,
            );
        }
        let names: Vec<String> =
            premises.map(|(premise, cells)| self.name(premise, cells)).collect();
        self.words.list(&names, "and")
    }

    /// `key` is a message that calls so many cells something.
    pub fn cells(&mut self, key: &str, cells: &[Cell], sample: Sample) -> String {
        self.mark(&self.words.with(key, &[("count", cells.len().into())]), sample, cells.to_vec())
    }

    /// What some cells are, as a clause.
    pub fn found(&mut self, claims: &[Claim], is_proved: bool) -> String {
        let mut claims = claims.to_vec();
        let what = |claim: &Claim| (!claim.is_mine, claim.kind.map(|fact| (fact.kind, fact.is_so)));
        claims.sort_by_key(what);
        let clause = |alike: &[Claim]| {
            let cells: Vec<Cell> = alike.iter().map(|claim| claim.cell).collect();
            let sample = Sample::Verdict(Verdict { is_mine: alike[0].is_mine, is_proved });
            let named = self.cells("cells-these", &cells, sample);
            self.being(named, cells.len(), alike[0])
        };
        let clauses: Vec<String> =
            claims.chunk_by(|one, next| what(one) == what(next)).map(clause).collect();
        self.clauses(&clauses)
    }

    /// Not every language joins clauses as it joins names.
    pub fn clauses(&self, clauses: &[String]) -> String {
        match clauses {
            [most @ .., last] if !most.is_empty() => self.words.with(
                "line-clauses",
                &[("most", most.join(", ").into()), ("last", last.as_str().into())],
            ),
            _ => clauses.concat(),
        }
    }

    /// That so many cells with this name are as the claim has it.
    pub fn being(&self, cells: String, count: usize, claim: Claim) -> String {
        let key = match claim.kind {
            Some(fact) if fact.is_so => "found-kind",
            Some(_) => "found-not-kind",
            None if claim.is_mine => "found-mines",
            None => "found-safe",
        };
        let name = claim.kind.map(|fact| self.words.said(self.book.mine_kinds.name(fact.kind)));
        self.words.with(
            key,
            &[
                ("cells", cells.into()),
                ("count", count.into()),
                ("name", name.unwrap_or_default().into()),
            ],
        )
    }

    pub fn finish(self, sentences: &[String]) -> MarkedText {
        let (mut marked, mut open) = (MarkedText::default(), None);
        for letter in joined(sentences).chars() {
            let at = marked.text.len();
            match u32::from(letter).checked_sub(FIRST) {
                Some(number) => {
                    open = self.parts.get(number as usize).map(|part| (at, part.clone()))
                }
                None if letter == END => {
                    marked.parts.extend(open.take().map(|(start, (sample, cells))| TextPart {
                        range: start..at,
                        sample,
                        cells,
                    }))
                }
                None if letter == ' ' && (at == 0 || marked.text.ends_with([' ', '。'])) => {}
                None => marked.text.push(letter),
            }
        }
        marked
    }
}

/// Each sentence begins with a capital, though it may begin with a name.
fn joined(sentences: &[String]) -> String {
    let capitalized = |sentence: &String| {
        let (marks, words) = sentence.split_at(sentence.find(|letter| letter < END).unwrap_or(0));
        let mut letters = words.chars();
        marks
            .chars()
            .chain(letters.next().into_iter().flat_map(char::to_uppercase))
            .chain(letters)
            .collect()
    };
    sentences.iter().map(capitalized).collect::<Vec<String>>().join(" ")
}
