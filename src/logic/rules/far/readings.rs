//! The readings so far, each filed under the questions that working it out has asked.
//!
//! What the search asks next depends only on the answers so far. So the readings of a label form a
//! tree, and one that was worked out at any cell serves every cell with the same answers.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::memory::Site;
use super::{ClueQuery, FarReading, SearchLimit};
use crate::logic::rules::LabelId;
use crate::logic::rules::candidate::Question;

/// Of forks, members and nodes together. About 40 MB.
const MOST_WEIGHT: usize = 2_000_000;
const NOWHERE: u32 = u32::MAX;

enum ReadingFork {
    /// The branches are for no, for yes, and for a variable that is not known.
    Ask(Question, [u32; 3]),
    End(Arc<FarReading>),
}

#[derive(Default)]
pub struct KeptReadings {
    roots: FxHashMap<(LabelId, SearchLimit), u32>,
    forks: Vec<ReadingFork>,
    weight: usize,
}

impl KeptReadings {
    /// Gives the reading that working it out would give, if that is kept.
    pub fn find(&self, query: ClueQuery, site: Site) -> Option<Arc<FarReading>> {
        let mut at = *self.roots.get(&(query.label, query.search_limit))?;
        loop {
            match self.forks.get(at as usize)? {
                ReadingFork::Ask(question, next) => at = next[answer(*question, query, site)],
                ReadingFork::End(reading) => {
                    return Some(Arc::new(FarReading { anchor: site.cell, ..(**reading).clone() }));
                }
            }
        }
    }

    /// `asked` has the questions in the order in which they came up.
    pub fn keep(
        &mut self,
        query: ClueQuery,
        site: Site,
        asked: &[Question],
        reading: &Arc<FarReading>,
    ) {
        if self.weight > MOST_WEIGHT {
            *self = Self::default();
        }
        let mut at =
            *self.roots.entry((query.label, query.search_limit)).or_insert(self.forks.len() as u32)
                as usize;
        for &question in asked {
            if at == self.forks.len() {
                self.forks.push(ReadingFork::Ask(question, [NOWHERE; 3]));
            }
            let end = self.forks.len() as u32;
            let ReadingFork::Ask(_, next) = &mut self.forks[at] else { return };
            let next = &mut next[answer(question, query, site)];
            *next = end.min(*next);
            at = *next as usize;
        }
        if at == self.forks.len() {
            self.forks.push(ReadingFork::End(Arc::clone(reading)));
            self.weight += 10 + 2 * asked.len() + reading.nodes();
        }
    }
}

#[inline]
fn answer(question: Question, query: ClueQuery, site: Site) -> usize {
    match question {
        Question::Variable(step) => (query.known)(site.cell.shifted(step)).map_or(2, usize::from),
        Question::Past(border) => border.is_before(site.place).into(),
    }
}
