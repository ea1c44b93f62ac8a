//! What a function reads of the runs along a line.
//!
//! Their number is one question, as the count of mines is, so reading it costs few calls on a line of
//! any length. The length of a run is read cell by cell, from the line's start.

use super::{Probe, ProbeRead, ProbeState};
use crate::logic::rules::stencil::Form;

/// A bit for each number of mines.
type CountBits = u128;

impl Probe {
    pub fn is_on_a_line(&self) -> bool {
        self.0.borrow().view.form == Form::Line
    }

    pub fn run_count(&self) -> u32 {
        let mut state = self.0.borrow_mut();
        state.read(ProbeRead::RunCount)
    }

    /// Gives the length of a run, counted from 0, if there are so many. A missing cell is passed over.
    pub fn run_length(&self, wanted: u32) -> Option<u32> {
        let mut state = self.0.borrow_mut();
        if state.run_count.is_some_and(|count| wanted >= count) {
            return None;
        }
        let (mut run, mut length) = (0, 0);
        for member in 0..state.view.roles.len() {
            if state.read(ProbeRead::Member(member)) == 1 {
                length += 1;
            } else if length > 0 && run == wanted {
                break;
            } else if length > 0 {
                (run, length) = (run + 1, 0);
            }
        }
        (run == wanted && length > 0).then_some(length)
    }
}

impl ProbeState {
    /// Narrows the least and the greatest answer to a question, where the number of runs bears on it.
    pub(super) fn fitting_the_runs(&self, question: ProbeRead, answers: (u32, u32)) -> (u32, u32) {
        let cells = self.view.roles.len();
        let bears_on_it = match question {
            ProbeRead::RunCount => true,
            ProbeRead::Count => self.run_count.is_some(),
            ProbeRead::Member(member) => self.run_count.is_some() && member < cells,
            _ => false,
        };
        if !bears_on_it || cells >= CountBits::BITS as usize {
            return answers;
        }
        let by_runs = counts_by_runs(&self.known[..cells]);
        let fits = |&answer: &u32| match question {
            ProbeRead::RunCount => has_layout(&by_runs, Some(answer), self.count),
            ProbeRead::Member(member) => {
                let mut known = self.known[..cells].to_vec();
                known[member] = Some(answer == 1);
                has_layout(&counts_by_runs(&known), self.run_count, self.count)
            }
            _ => has_layout(&by_runs, self.run_count, Some(answer)),
        };
        let mut fitting = (answers.0..=answers.1).filter(fits);
        fitting.next().map_or(answers, |least| (least, fitting.next_back().unwrap_or(least)))
    }
}

fn has_layout(by_runs: &[CountBits], runs: Option<u32>, mines: Option<u32>) -> bool {
    let counts = runs.and_then(|runs| by_runs.get(runs as usize)).copied().unwrap_or(0);
    mines.map_or(counts != 0, |mines| counts >> mines & 1 == 1)
}

/// For each number of runs, the numbers of mines with which a line can have so many.
fn counts_by_runs(known: &[Option<bool>]) -> Vec<CountBits> {
    // For the cells so far: the counts if the last is safe, and if it is a mine.
    let mut counts = vec![[0; 2]; known.len().div_ceil(2) + 1];
    counts[0][0] = 1;
    for &cell in known {
        for runs in (0..counts.len()).rev() {
            let [after_safe, after_mine]: [CountBits; 2] = counts[runs];
            let beginning = runs.checked_sub(1).map_or(0, |fewer| counts[fewer][0]);
            counts[runs] = [
                if cell == Some(true) { 0 } else { after_safe | after_mine },
                if cell == Some(false) { 0 } else { (after_mine | beginning) << 1 },
            ];
        }
    }
    counts.into_iter().map(|[safe, mine]| safe | mine).collect()
}
