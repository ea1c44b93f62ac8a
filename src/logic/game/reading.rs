//! How far along a clue is, if the player's marks are right.

use super::Game;
use crate::logic::grid::Cell;
use crate::logic::rules::{Clue, ClueQuery, ClueTable, SearchLimit, Site, TotalLabel};

impl Game {
    /// Gives the label of a total, if that shows.
    pub fn total(&self, number: u32) -> Option<TotalLabel> {
        self.field.deal.as_ref()?.total(&self.field.book, number)
    }

    /// Tells whether the flags meet a clue, and leave nothing covered in its sight.
    pub fn is_finished(&self, site: Site) -> bool {
        let known = |variable| self.field.marked(variable);
        self.is_clue(site, &known, SearchLimit::One, |clue| {
            clue.group.cells().all(|seen| known(seen).is_some()) && clue.can_hold(known)
        })
    }

    /// Tells whether a clue cannot be met, given the flags and what is `supposed` of other cells.
    pub fn is_broken(&self, site: Site, supposed: impl Fn(Cell) -> Option<bool>) -> bool {
        // A trial mark does not say what kind of mine it supposes.
        let known = |variable| self.field.marked(variable).or(supposed(variable));
        self.is_clue(site, &known, SearchLimit::Brief, |clue| !clue.can_hold(known))
    }

    pub fn can_tell_mines_missing(&self) -> bool {
        self.field.opened() > 0 && self.field.book.labels_tell_counts()
    }

    /// Gives the mines that a clue counts, less the flags that it sees.
    pub fn mines_missing(&self, site: Site) -> Option<isize> {
        let book = Some(&self.field.book).filter(|_| self.can_tell_mines_missing())?;
        let (group, mines) = match site {
            Site::Cell(cell) => {
                let clue = book.clue(cell, self.label_in_view(cell)?);
                let ClueTable::ByCount(outcomes) = clue.group.table else { return None };
                (clue.group, outcomes.iter().position(|&outcome| clue.accepts(outcome))?)
            }
            Site::Total(number) => {
                let TotalLabel::Count(mines) = self.total(number)? else { return None };
                (book.totals.get(number).group(), mines as usize)
            }
        };
        let flags = group.cells().filter(|&seen| self.field.marked(seen) == Some(true)).count();
        mines.checked_signed_diff(flags)
    }

    /// Tells whether a clue shows and passes a test. This is asked for each frame, so a far clue fails
    /// it until the frames' allowance has sufficed to work it out.
    fn is_clue(
        &self,
        site: Site,
        known: &dyn Fn(Cell) -> Option<bool>,
        search_limit: SearchLimit,
        test: impl FnOnce(Clue) -> bool,
    ) -> bool {
        let (book, allowance) = (&self.field.book, &self.field.reads_for_frames);
        match site {
            Site::Cell(cell) => self.label_in_view(cell).is_some_and(|label| {
                let query = ClueQuery { cell, label, known, search_limit };
                book.glance_at_clue(query, allowance, test) == Some(true)
            }),
            Site::Total(number) => self.total(number).is_some_and(|label| {
                let total = book.totals.get(number);
                test(total.clue(&total.show(label)))
            }),
        }
    }
}
