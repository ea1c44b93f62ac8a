//! Totals as text: lines such as `rows: 2 . 3` among the rows of a position or a board file.

use super::Seen;
use crate::base::problem::{Problem, Result, excerpt};
use crate::logic::rules::{KindCounts, Rulebook, Total, TotalLabel, TotalPlace};

const HEADINGS: [&str; 6] = ["rows", "columns", "diagonals", "lines", "regions", KINDS];
/// Its line has the count of each kind of mine.
const KINDS: &str = "kinds";

fn heading(place: TotalPlace) -> &'static str {
    HEADINGS[match place {
        TotalPlace::Row(_) => 0,
        TotalPlace::Column(_) => 1,
        TotalPlace::Diagonal(..) => 2,
        TotalPlace::Line(_) => 3,
        TotalPlace::Region(_) | TotalPlace::Colored(_) => 4,
    }]
}

/// Gives the label that a position shows for each of the rule's totals.
pub fn totals_in(book: &Rulebook, position: &[Seen]) -> Vec<Option<TotalLabel>> {
    let shown = |number: u32| match position.get(book.size().area() + number as usize) {
        Some(&Seen::Total(label)) => label,
        _ => None,
    };
    book.totals.numbers().map(shown).collect()
}

/// Gives the count of each kind of mine: as the position states it, or else by the rule's shares.
pub fn kind_counts_in(book: &Rulebook, position: &[Seen]) -> KindCounts {
    let mut counts = book.mine_kinds.shares_of(book.mines);
    let stated = position.iter().skip(book.size().area() + book.totals.all.len());
    for (count, seen) in counts.iter_mut().zip(stated) {
        if let Seen::KindCount(Some(stated)) = *seen {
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
pub fn total_lines(book: &Rulebook, totals: &[Option<TotalLabel>]) -> Vec<String> {
    let line = |wanted: &str| {
        let entry =
            book.totals.all.iter().zip(totals).filter(|entry| heading(entry.0.place) == wanted);
        let word = |(total, label): (&Total, &Option<TotalLabel>)| {
            format!(" {}", label.map_or(".".to_owned(), |label| total.text(label)))
        };
        let words: String = entry.map(word).collect();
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

    /// Gives an entry for each of the rule's totals. One that is not stated has no label.
    pub fn read(&self, book: &Rulebook) -> Result<Vec<Option<TotalLabel>>> {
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
            let stated: Vec<_> = stated.collect();
            let has_functions = stated.iter().any(|(_, total)| total.has_function());
            let words = line.words(stated.len(), has_functions).map_err(here)?;
            for ((label, total), word) in stated.into_iter().zip(words) {
                let read = |word| total.label_named(word).ok_or_else(|| not_a_label(total, word));
                *label = word.map(read).transpose().map_err(here)?;
            }
        }
        Ok(totals)
    }

    /// Gives the count of each kind of mine, if that is stated.
    pub fn read_kinds(&self, book: &Rulebook) -> Result<Vec<Option<u32>>> {
        let Some(line) = self.0.iter().find(|line| line.heading == KINDS) else {
            return Ok(Vec::new());
        };
        let kinds = if book.mine_kinds.are_several() { book.mine_kinds.all().len() } else { 0 };
        let count = |word: &str| word.parse::<u32>().map_err(|_| not_a_count(word));
        let read = |words: Vec<Option<&str>>| {
            words.into_iter().map(|word| word.map(count).transpose()).collect::<Result<Vec<_>>>()
        };
        let counts = line.words(kinds, false).and_then(read);
        let counts = counts.map_err(|problem| problem.at_line(line.number))?;
        let sum: Option<u64> = counts.iter().map(|count| count.map(u64::from)).sum();
        if book.has_total && sum != Some(book.mines.into()) {
            return Err(problem!("kinds-sum", mines = book.mines).at_line(line.number));
        }
        Ok(counts)
    }
}

impl TotalLine {
    /// Gives a word for each total, or `None` where it does not show. Commas part the words too,
    /// unless a label may be a list.
    fn words(&self, wanted: usize, has_lists: bool) -> Result<Vec<Option<&str>>> {
        let words =
            self.words.split(|sign: char| sign.is_whitespace() || sign == ',' && !has_lists);
        let words = words.map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty());
        let (heading, found) = (self.heading, words.clone().count());
        if wanted == 0 {
            return Err(problem!("no-such-totals", heading));
        }
        if found != wanted {
            return Err(problem!("totals-count", totals = found, wanted, heading));
        }
        Ok(words.map(|word| (!matches!(word, "." | "?")).then_some(word)).collect())
    }
}

fn not_a_label(total: &Total, word: &str) -> Problem {
    match total.has_function() {
        true => problem!("not-a-total-label", word = excerpt(word), place = total.place),
        false => not_a_count(word),
    }
}

fn not_a_count(word: &str) -> Problem {
    problem!("not-a-mine-count", word = excerpt(word))
}
