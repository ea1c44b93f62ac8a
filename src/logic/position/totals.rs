//! Totals as text: lines such as `rows: 2 . 3` among the rows of a position or a board file.

use super::Seen;
use crate::base::problem::{Problem, Result, excerpt};
use crate::logic::rules::{KindCounts, Rulebook, TotalPlace};

const HEADINGS: [&str; 4] = ["rows", "columns", "regions", KINDS];
/// Its line has the count of each kind of mine.
const KINDS: &str = "kinds";

fn heading(place: TotalPlace) -> &'static str {
    HEADINGS[match place {
        TotalPlace::Row(_) => 0,
        TotalPlace::Column(_) => 1,
        TotalPlace::Region(_) => 2,
    }]
}

/// Gives the number that a position shows for each of the rule's totals.
pub fn totals_in(book: &Rulebook, position: &[Seen]) -> Vec<Option<u32>> {
    let shown = |number: u32| match position.get(book.size().area() + number as usize) {
        Some(&Seen::Total(mines)) => mines,
        _ => None,
    };
    book.totals.numbers().map(shown).collect()
}

/// Gives the count of each kind of mine: as the position states it, or else by the rule's shares.
pub fn kind_counts_in(book: &Rulebook, position: &[Seen]) -> KindCounts {
    let mut counts = book.mine_kinds.shares_of(book.mines);
    let stated = position.iter().skip(book.size().area() + book.totals.all.len());
    for (count, seen) in counts.iter_mut().zip(stated) {
        if let Seen::Total(Some(stated)) = *seen {
            *count = stated;
        }
    }
    counts
}

/// Gives the line that states the count of each kind of mine, if there are several.
pub fn kinds_line(book: &Rulebook, counts: KindCounts) -> Option<String> {
    let words = counts.iter().take(book.mine_kinds.all().len()).map(|count| format!(" {count}"));
    book.mine_kinds.are_several().then(|| format!("{KINDS}:{}", words.collect::<String>()))
}

/// Gives the lines that state `totals`, which has an entry for each of the rule's.
pub fn total_lines(book: &Rulebook, totals: &[Option<u32>]) -> Vec<String> {
    let line = |wanted: &str| {
        let entry =
            book.totals.all.iter().zip(totals).filter(|entry| heading(entry.0.place) == wanted);
        let word = |mines: &Option<u32>| mines.map_or(" .".to_owned(), |mines| format!(" {mines}"));
        let words: String = entry.map(|(_, mines)| word(mines)).collect();
        (!words.is_empty()).then(|| format!("{wanted}:{words}"))
    };
    HEADINGS.into_iter().filter_map(line).collect()
}

/// Lines of totals that await their rulebook.
#[derive(Clone, Debug, Default)]
pub struct TotalLines(Vec<TotalLine>);

#[derive(Clone, Debug)]
struct TotalLine {
    number: usize,
    heading: &'static str,
    words: String,
}

impl TotalLines {
    /// Keeps a line if it states totals, and tells whether it does.
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        let Some((first, words)) = line.split_once(':') else { return false };
        let heading =
            HEADINGS.into_iter().find(|heading| heading.eq_ignore_ascii_case(first.trim()));
        // One line too many is enough for `read` to refuse.
        let kept = heading.filter(|_| self.0.len() <= HEADINGS.len());
        self.0.extend(kept.map(|heading| TotalLine { number, heading, words: words.to_owned() }));
        heading.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives an entry for each of the rule's totals. One that is not stated has no number.
    pub fn read(&self, book: &Rulebook) -> Result<Vec<Option<u32>>> {
        let mut totals = vec![None; book.totals.all.len()];
        for (index, line) in self.0.iter().enumerate() {
            let here = |problem: Problem| problem.at_line(line.number);
            if self.0[..index].iter().any(|earlier| earlier.heading == line.heading) {
                return Err(here(problem!("totals-twice", heading = line.heading)));
            }
            if line.heading == KINDS {
                continue;
            }
            let stated = totals.iter_mut().zip(&book.totals.all);
            let stated = stated.filter(|(_, total)| heading(total.place) == line.heading);
            line.fill(stated.map(|(mines, _)| mines).collect()).map_err(here)?;
        }
        Ok(totals)
    }

    /// Gives the count of each kind of mine, if that is stated.
    pub fn read_kinds(&self, book: &Rulebook) -> Result<Vec<Option<u32>>> {
        let Some(line) = self.0.iter().find(|line| line.heading == KINDS) else {
            return Ok(Vec::new());
        };
        let kinds = if book.mine_kinds.are_several() { book.mine_kinds.all().len() } else { 0 };
        let mut counts = vec![None; kinds];
        line.fill(counts.iter_mut().collect()).map_err(|problem| problem.at_line(line.number))?;
        let sum: Option<u64> = counts.iter().map(|count| count.map(u64::from)).sum();
        if book.has_total && sum != Some(book.mines.into()) {
            return Err(problem!("kinds-sum", mines = book.mines).at_line(line.number));
        }
        Ok(counts)
    }
}

impl TotalLine {
    fn fill(&self, totals: Vec<&mut Option<u32>>) -> Result<()> {
        let words = self.words.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let (heading, found, wanted) = (self.heading, words.clone().count(), totals.len());
        if wanted == 0 {
            return Err(problem!("no-such-totals", heading));
        }
        if found != wanted {
            return Err(problem!("totals-count", totals = found, wanted, heading));
        }
        for (word, total) in words.zip(totals).filter(|(word, _)| !matches!(*word, "." | "?")) {
            *total =
                Some(word.parse().map_err(|_| problem!("not-a-mine-count", word = excerpt(word)))?);
        }
        Ok(())
    }
}
