//! What a deal holds beyond its rows, in a form that outlives a change of the board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::rng::Rng;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::{LabelId, Layout, Rulebook};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picks {
    /// The text of each cell's label, if the rule has a choice of labels.
    labels: Vec<String>,
    /// Each by its place, such as `row 3`, since a hole can change the numbers of the totals.
    hidden_totals: Vec<String>,
    /// By its place, each total that shows another label than its first, with that label's place.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    total_picks: BTreeMap<String, u16>,
}

impl Picks {
    pub fn of(book: &Rulebook, deal: &Deal) -> Self {
        let label = |cell| book.label(deal.labels[cell]).to_string();
        let picked = (0..).zip(&deal.total_picks).filter(|(_, pick)| **pick > 0);
        Self {
            labels: book.size().cells().filter(|_| book.has_choices()).map(label).collect(),
            hidden_totals: deal.hidden_totals.iter().map(|&total| place(book, total)).collect(),
            total_picks: picked.map(|(total, &pick)| (place(book, total), pick)).collect(),
        }
    }

    /// Keeps what lies at the top left.
    pub fn resized(&self, old: Size, new: Size) -> Self {
        let kept = |cell| self.labels.get(old.cell(new.point(cell))?.index()).cloned();
        let cells = new.cells().filter(|_| !self.labels.is_empty());
        let labels = cells.map(|cell| kept(cell).unwrap_or_default()).collect();
        Self { labels, ..self.clone() }
    }

    pub(super) fn apply(&self, book: &Rulebook, deal: &mut Deal) {
        if book.has_choices() {
            for cell in book.cells_with_clues(&deal.mines) {
                deal.labels[cell] = self.label(book, cell, &deal.mines);
            }
        }
        let is_hidden = |&total: &u32| self.hidden_totals.contains(&place(book, total));
        deal.hidden_totals = book.totals.numbers().filter(is_hidden).collect();
        for (total, pick) in (0..).zip(&mut deal.total_picks) {
            let choices = book.totals.get(total).labels_for(&deal.mines).len();
            let picked = self.total_picks.get(&place(book, total)).copied();
            *pick = picked.filter(|&picked| usize::from(picked) < choices).unwrap_or(0);
        }
    }

    /// Gives the label that was picked if it still fits, and else another of the same kind of clue.
    fn label(&self, book: &Rulebook, cell: Cell, mines: &Layout) -> LabelId {
        let picked = self.labels.get(cell.index()).filter(|picked| !picked.is_empty());
        let all = book.labels_for(cell, mines);
        let mark = picked.map(|picked| picked.rsplit_once(':').map_or("", |(_, mark)| mark));
        let is_picked = |&id: &LabelId| picked.is_some_and(|text| text == book.label(id).as_str());
        all.iter().copied().find(is_picked).unwrap_or_else(|| {
            if !book.has_usual_cell_clues() {
                let of_kind = all.iter().find(|&&id| Some(book.label(id).mark()) == mark);
                return *of_kind.unwrap_or(&all[0]);
            }
            // A stream of its own, so that no other cell has a say in this one's pick.
            let (mut rng, kinds) = (Rng::new(cell.0.into()), book.tag_count().max(1));
            let of_kind = |kind| book.labels_of_kind(cell, kind, mines);
            let kind = (0..kinds).find(|&kind| Some(book.label(of_kind(kind)[0]).mark()) == mark);
            let choices = of_kind(kind.unwrap_or(rng.below(kinds)));
            choices[rng.below(choices.len())]
        })
    }
}

/// A rule may cut the board into regions more than once, and each further `region 3` gets a prime.
fn place(book: &Rulebook, total: u32) -> String {
    let place = book.totals.get(total).place;
    let earlier = (0..total).filter(|&other| book.totals.get(other).place == place);
    format!("{place}{}", "'".repeat(earlier.count()))
}
