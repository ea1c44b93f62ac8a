//! What a deal holds beyond its rows, in a form that outlives a change of the board.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::rng::Rng;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Size};
use crate::logic::rules::{LabelId, Layout, Rulebook};
use crate::logic::sorted;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picks {
    /// The text of each cell's label, if the rule has a choice of labels.
    labels: Vec<String>,
    /// Each by its place, such as `row 3`, since a hole can change the numbers of the totals.
    hidden_totals: BTreeSet<String>,
    /// By its place, each total that shows another label than its first, with that label's place.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    total_picks: BTreeMap<String, u16>,
    /// The mines of further kinds whose clues are left out, which no symbol can tell.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    clueless_mines: BTreeSet<Cell>,
}

impl Picks {
    pub fn of(book: &Rulebook, deal: &Deal) -> Self {
        let label = |cell| book.label(deal.labels[cell]).to_string();
        let picked = (0..).zip(&deal.total_picks).filter(|(_, pick)| **pick > 0);
        let clueless = deal.clueless.iter().copied();
        Self {
            clueless_mines: clueless.filter(|&cell| deal.mines.kind(cell) > Some(0)).collect(),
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
        let moved = |&cell: &Cell| new.cell(old.point(cell));
        let clueless_mines = self.clueless_mines.iter().filter_map(moved).collect();
        Self { labels, clueless_mines, ..self.clone() }
    }

    /// Gives the text of the label that was picked for a cell, which may no longer fit.
    pub fn label_of(&self, cell: Cell) -> Option<&str> {
        self.labels.get(cell.index()).map(String::as_str)
    }

    pub fn pick_label(&mut self, size: Size, cell: Cell, text: &str) {
        self.labels.resize(size.area(), String::new());
        text.clone_into(&mut self.labels[cell]);
    }

    pub fn shows_total(&self, book: &Rulebook, total: u32) -> bool {
        !self.hidden_totals.contains(&place(book, total))
    }

    pub fn show_total(&mut self, book: &Rulebook, total: u32, shows: bool) {
        set(&mut self.hidden_totals, place(book, total), !shows);
    }

    /// Gives the place of a total's label among those that it may show on these mines.
    pub fn total_pick(&self, book: &Rulebook, total: u32, mines: &Layout) -> u16 {
        let choices = book.totals.get(total).labels_for(mines).len();
        let picked = self.total_picks.get(&place(book, total)).copied();
        picked.filter(|&picked| usize::from(picked) < choices).unwrap_or(0)
    }

    pub fn pick_total(&mut self, book: &Rulebook, total: u32, pick: u16) {
        match pick {
            0 => self.total_picks.remove(&place(book, total)),
            _ => self.total_picks.insert(place(book, total), pick),
        };
    }

    pub fn is_clueless_mine(&self, cell: Cell) -> bool {
        self.clueless_mines.contains(&cell)
    }

    pub fn set_clueless_mine(&mut self, cell: Cell, is_clueless: bool) {
        set(&mut self.clueless_mines, cell, is_clueless);
    }

    pub(super) fn apply(&self, book: &Rulebook, deal: &mut Deal) {
        if book.has_choices() {
            for cell in book.cells_with_clues(&deal.mines) {
                deal.labels[cell] = self.label(book, cell, &deal.mines);
            }
        }
        if book.has_clues_on_mines() {
            let mines = deal.mines.mines().filter(|&mine| self.is_clueless_mine(mine));
            deal.clueless = sorted(mines.chain(deal.clueless.iter().copied()));
        }
        let hidden = book.totals.numbers().filter(|&total| !self.shows_total(book, total));
        deal.hidden_totals = hidden.collect();
        for (total, pick) in (0..).zip(&mut deal.total_picks) {
            *pick = self.total_pick(book, total, &deal.mines);
        }
    }

    /// Gives the label that was picked if it still fits, and else another of the same kind of clue.
    fn label(&self, book: &Rulebook, cell: Cell, mines: &Layout) -> LabelId {
        let picked = self.label_of(cell).filter(|picked| !picked.is_empty());
        let all = book.labels_for(cell, mines);
        let mark = picked.map(|picked| picked.rsplit_once(':').map_or("", |(_, mark)| mark));
        let is_picked = |&id: &LabelId| picked.is_some_and(|text| text == book.label(id).as_str());
        all.iter().copied().find(is_picked).unwrap_or_else(|| {
            if !book.has_usual_cell_clues() {
                return likest(book, &all, picked.unwrap_or_default());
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

/// Gives the first of the labels that are most like one which no longer fits: of its kind, and a plain
/// number only if that was one. An empty text stands for no clue, or else for the first label.
fn likest(book: &Rulebook, labels: &[LabelId], old: &str) -> LabelId {
    let (text, mark) = old.rsplit_once(':').unwrap_or((old, ""));
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let difference = |&id: &LabelId| match book.label(id) {
        _ if old.is_empty() => (id != LabelId::NONE, false),
        label => (label.mark() != mark, is_number(label.text()) != is_number(text)),
    };
    labels.iter().copied().min_by_key(difference).unwrap_or_default()
}

fn set<T: Ord>(items: &mut BTreeSet<T>, item: T, is_in: bool) {
    _ = if is_in { items.insert(item) } else { items.remove(&item) };
}

/// A rule may cut the board into regions more than once, and each further `region 3` gets a prime.
fn place(book: &Rulebook, total: u32) -> String {
    let place = book.totals.get(total).place;
    let earlier = (0..total).filter(|&other| book.totals.get(other).place == place);
    format!("{place}{}", "'".repeat(earlier.count()))
}
