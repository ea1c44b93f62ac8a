//! The state of the cells, and the few ways to change it. Moves and hooks both work through this.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use serde::{Deserialize, Serialize};

use super::display::Display;
use super::requests::{DealRequest, Requests};
use super::{Millis, Switch};
use crate::base::problem::Problem;
use crate::base::rng::Rng;
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{Clue, ClueQuery, KindCounts, LabelId, ReadAllowance, Rulebook, Shows};

/// What far clues may read for the frames between two moves or ticks of the clock.
pub(super) const READS_FOR_A_FRAME: usize = 50_000;
/// The clock does not tick before a puzzle's first move, so this must last until then.
const READS_FOR_THE_FIRST_FRAMES: usize = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Status::Won | Status::Lost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    Plain,
    Flag,
    Unsure,
    Open,
    /// A mine that was hit and forgiven, or shows from the start. It counts as a flag that cannot be lifted.
    Spared,
    /// A mine that was hit, or a safe cell whose flag was checked.
    Exploded,
}

impl Cover {
    pub fn can_open(self) -> bool {
        matches!(self, Cover::Plain | Cover::Unsure)
    }

    pub fn is_flagged(self) -> bool {
        matches!(self, Cover::Flag | Cover::Spared)
    }
}

/// What has happened since someone last asked.
#[derive(Clone, Debug, Default)]
pub struct FieldNews {
    /// The cells opened or marked, nearest to the move first.
    pub touched: Vec<Cell>,
    pub sounds: Vec<String>,
    pub said: Option<String>,
    /// The theme's effects that scripts ask for, by name.
    pub effects: Vec<(String, Point)>,
    /// By the id of each script that has changed it, the table that outlives the game.
    pub saved: BTreeMap<String, String>,
    pub has_moved_mines: bool,
    /// Why the rule's hooks were stopped.
    pub failure: Option<Problem>,
}

/// What only a rule's scripts give rise to.
#[derive(Clone, Debug, Default)]
pub(super) struct ScriptState {
    pub has_goal: bool,
    pub display: Display,
    pub requests: Requests,
    /// The mines that scripts have set before the deal. They set them again once it has come.
    pub planted: BTreeMap<Cell, u8>,
    pub mines_dealt: u32,
    /// Whether the latest hook has asked about a cell.
    pub was_inspected: bool,
    /// Whether a cell has been opened in play, as the givens of a puzzle are not.
    pub was_opened: bool,
    /// Whether this is no longer the board that the game began with.
    pub is_altered: bool,
    /// They are kept until the position changes.
    pub odds: Option<Vec<f64>>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub(super) book: Arc<Rulebook>,
    pub(super) deal: Option<Arc<Deal>>,
    pub(super) status: Status,
    pub(super) clock: Millis,
    pub(super) covers: Vec<Cover>,
    pub(super) veiled: Vec<bool>,
    pub(super) switches: [bool; Switch::ALL.len()],
    pub(super) flags: u32,
    flags_by_kind: KindCounts,
    /// The kind of mine that a flag stands for, where that is not the first.
    flag_kinds: FxHashMap<Cell, u8>,
    pub(super) news: FieldNews,
    /// Set by a hook while a mine is being hit.
    pub(super) is_spared: bool,
    pub(super) status_lines: BTreeMap<usize, String>,
    pub(super) loss_reason: Option<String>,
    /// Whether a sweep has found nothing to do, and no cell has changed since.
    pub(super) is_swept: bool,
    pub(super) reads_for_frames: ReadAllowance,
    pub(super) script: ScriptState,
    /// A hash of all that is `marked`. It is kept only under a rule with far clues.
    marks_key: u64,
    opened: u32,
}

impl Field {
    pub(super) fn new(book: Arc<Rulebook>) -> Self {
        let area = book.size().area();
        Self {
            script: ScriptState { mines_dealt: book.mines, ..ScriptState::default() },
            book,
            deal: None,
            status: Status::Ready,
            clock: Millis(0),
            covers: vec![Cover::Plain; area],
            veiled: vec![false; area],
            switches: Switch::ALL.map(|switch| switch == Switch::AutoOpen),
            flags: 0,
            flags_by_kind: KindCounts::default(),
            flag_kinds: FxHashMap::default(),
            news: FieldNews::default(),
            is_spared: false,
            status_lines: BTreeMap::new(),
            loss_reason: None,
            is_swept: false,
            reads_for_frames: ReadAllowance::new(READS_FOR_THE_FIRST_FRAMES),
            marks_key: 0,
            opened: 0,
        }
    }

    pub fn book(&self) -> &Arc<Rulebook> {
        &self.book
    }

    /// There is none until the first click, unless the board is a known one or a puzzle.
    pub fn deal(&self) -> Option<&Arc<Deal>> {
        self.deal.as_ref()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn clock(&self) -> Millis {
        self.clock
    }

    /// Tells how many safe cells are open.
    pub fn opened(&self) -> u32 {
        self.opened
    }

    pub fn safe_cells(&self) -> u32 {
        self.book.board.cell_count() as u32 - self.book.mines
    }

    pub fn cover(&self, cell: Cell) -> Cover {
        self.covers[cell]
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.deal.as_ref().is_some_and(|deal| deal.mines[cell])
    }

    /// Gives the kind of a cell's mine.
    pub fn mine_kind(&self, cell: Cell) -> Option<u8> {
        self.deal.as_ref()?.mines.kind(cell)
    }

    /// The label of a cell whose moment has come, veiled or not. A clueless cell has none.
    pub fn label(&self, cell: Cell) -> Option<LabelId> {
        let cover = self.covers[cell];
        let may_show = cover == Cover::Open || self.book.has_clues_on_mines();
        let label = self.deal.as_ref().filter(|_| may_show)?.label(cell)?;
        let shows = cover == Cover::Open
            || match self.book.label(label).shows() {
                Shows::Open => false,
                Shows::Flag => !cover.can_open() || self.is_cleared(),
                Shows::Start => true,
            };
        shows.then_some(label)
    }

    /// Tells whether there is anything to reason from. A puzzle has that before its first move.
    pub fn has_clues(&self) -> bool {
        self.opened > 0 || self.deal.as_ref().is_some_and(|deal| deal.is_puzzle(&self.book))
    }

    /// Tells whether a cell has a flag that the game has found to be right.
    pub fn has_checked_flag(&self, cell: Cell) -> bool {
        self.covers[cell] == Cover::Flag && self.book.checks_flags() && self.is_mine(cell)
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    /// Tells whether the board has its mines, and asks for them if not.
    pub(super) fn need_mines(&mut self, start: Option<Cell>) -> bool {
        if self.deal.is_none() {
            self.script.requests.deal.get_or_insert(DealRequest { start });
        }
        self.deal.is_some()
    }

    /// Tells whether the move in hand cannot go on until the board is dealt.
    pub fn awaits_deal(&self) -> bool {
        self.script.requests.deal.is_some()
    }

    pub(super) fn start_clock(&mut self) {
        if self.status == Status::Ready {
            self.status = Status::Playing;
        }
    }

    /// Opens a covered cell that has no flag. A mine ends the game.
    pub fn open(&mut self, cell: Cell) {
        if self.status.is_over() || !self.covers[cell].can_open() || !self.need_mines(Some(cell)) {
            return;
        }
        self.start_clock();
        self.script.was_opened = true;
        if self.is_mine(cell) {
            self.set_cover(cell, Cover::Exploded);
            self.status = Status::Lost;
        } else {
            self.open_safe(cell);
        }
    }

    /// Opens the cells that come with the first click.
    pub(super) fn open_givens(&mut self) {
        for given in self.deal.as_ref().map(|deal| deal.givens.clone()).unwrap_or_default() {
            if self.covers[given] != Cover::Open {
                self.open_safe(given);
            }
        }
    }

    /// Flags a covered cell as a kind of mine, or with none lifts its mark. Where flags are checked, a
    /// wrong one ends the game.
    pub fn set_flag(&mut self, cell: Cell, kind: Option<u8>) {
        let is_covered = self.covers[cell].can_open() || self.covers[cell] == Cover::Flag;
        if !is_covered || self.status.is_over() || self.flag_kind(cell) == kind {
            return;
        }
        if kind.is_some() && self.book.checks_flags() && !self.is_mine(cell) {
            if self.deal.is_some() {
                self.set_cover(cell, Cover::Exploded);
                self.lose(None);
            }
        } else {
            let cover = if kind.is_some() { Cover::Flag } else { Cover::Plain };
            self.set_cover_of_kind(cell, cover, kind.unwrap_or(0));
        }
    }

    /// Puts a flag on a covered cell that has none.
    pub fn flag_as(&mut self, cell: Cell, kind: u8) {
        if !self.status.is_over() && self.covers[cell].can_open() {
            self.set_cover_of_kind(cell, Cover::Flag, kind);
        }
    }

    pub fn veil(&mut self, cell: Cell, hidden: bool) {
        if std::mem::replace(&mut self.veiled[cell], hidden) != hidden {
            self.forget_conclusions();
        }
    }

    /// The player sees something else now.
    pub(super) fn forget_conclusions(&mut self) {
        (self.is_swept, self.script.odds) = (false, None);
    }

    /// Forgives the mine that is being hit.
    pub fn spare(&mut self) {
        self.is_spared = true;
    }

    pub fn win(&mut self) {
        if !self.status.is_over() {
            self.status = Status::Won;
        }
    }

    pub fn lose(&mut self, reason: Option<String>) {
        if !self.status.is_over() {
            self.status = Status::Lost;
            self.loss_reason = reason;
        }
    }

    /// Each script of a combined rule has a status line of its own. An empty one is removed.
    pub fn set_status_line(&mut self, script: usize, line: String) {
        self.status_lines.insert(script, line);
        self.status_lines.retain(|_, line| !line.is_empty());
    }

    pub fn say(&mut self, text: String) {
        self.news.said = Some(text);
    }

    pub fn sound(&mut self, name: String) {
        const MOST_AT_ONCE: usize = 8;
        if self.news.sounds.len() < MOST_AT_ONCE && !self.news.sounds.contains(&name) {
            self.news.sounds.push(name);
        }
    }

    /// Gives the kind of mine that a cell's flag stands for. A mine that was spared counts as a flag.
    pub fn flag_kind(&self, cell: Cell) -> Option<u8> {
        self.covers[cell].is_flagged().then(|| self.flag_kinds.get(&cell).copied().unwrap_or(0))
    }

    pub fn flags_by_kind(&self) -> KindCounts {
        self.flags_by_kind
    }

    pub(super) fn set_cover(&mut self, cell: Cell, cover: Cover) {
        self.set_cover_of_kind(cell, cover, 0);
    }

    /// `kind` matters only to a cover that counts as a flag.
    pub(super) fn set_cover_of_kind(&mut self, cell: Cell, cover: Cover, kind: u8) {
        self.toggle_in_marks_key(cell);
        if let Some(lifted) = self.flag_kind(cell) {
            self.flags_by_kind[usize::from(lifted)] -= 1;
            self.flag_kinds.remove(&cell);
        }
        if cover.is_flagged() {
            self.flags_by_kind[usize::from(kind)] += 1;
            self.flag_kinds.extend((kind > 0).then_some((cell, kind)));
        }
        self.flags =
            self.flags + u32::from(cover.is_flagged()) - u32::from(self.covers[cell].is_flagged());
        self.opened += u32::from(cover == Cover::Open);
        self.opened -= u32::from(self.covers[cell] == Cover::Open);
        self.covers[cell] = cover;
        self.toggle_in_marks_key(cell);
        self.forget_conclusions();
        self.news.touched.push(cell);
    }

    /// Puts a cell's state into the key, or takes it out again.
    fn toggle_in_marks_key(&mut self, cell: Cell) {
        if self.book.has_far_clues() && !self.covers[cell].can_open() {
            let (cover, kind) = (self.covers[cell] as u64, self.flag_kind(cell).unwrap_or(0));
            let state = u64::from(cell.0) << 16 | cover << 8 | u64::from(kind);
            self.marks_key ^= Rng::new(state).next_u64();
        }
    }

    /// Opens a safe cell, and around every empty label that this shows. The list of touched cells
    /// is the queue, so the spread needs no recursion and is recorded in the order it happens.
    pub(super) fn open_safe(&mut self, cell: Cell) {
        let mut next = self.news.touched.len();
        self.set_cover(cell, Cover::Open);
        let Some(deal) = self.deal.clone().filter(|_| self.is_on(Switch::AutoOpen)) else { return };
        let (book, covers, touched) = (&*self.book, &mut self.covers[..], &mut self.news.touched);
        let before = touched.len();
        while let Some(&clue) = touched.get(next) {
            next += 1;
            if deal.spreads_from(book, clue) {
                for other in deal.sight(book, clue).cells() {
                    if covers[other].can_open() {
                        covers[other] = Cover::Open;
                        touched.push(other);
                    }
                }
            }
        }
        self.opened += (touched.len() - before) as u32;
        if self.book.has_far_clues() {
            for at in before..self.news.touched.len() {
                self.toggle_in_marks_key(self.news.touched[at]);
            }
        }
    }

    /// Gives the cells to light up for a clue. For one that may read anywhere, those are the cells that
    /// can bear on its label, by what is open.
    pub fn sight(&self, clue: Cell) -> Vec<Cell> {
        let (book, label) = (&self.book, self.label(clue));
        let known = |variable| {
            (self.covers[book.mine_kinds.cell_of(variable)] == Cover::Open).then_some(false)
        };
        let read = |label| {
            let allowance = ReadAllowance::new(READS_FOR_A_FRAME);
            let cells = |clue: Clue| clue.group.cells().collect();
            book.glance_at_clue(ClueQuery::full(clue, label, &known), &allowance, cells)
        };
        let far = label.filter(|_| book.reads_anywhere()).and_then(read);
        far.unwrap_or_else(|| book.sight(clue, label).cells().collect())
    }

    /// Gives the value of one of a cell's variables, as far as the board shows or the player has said.
    pub(super) fn marked(&self, variable: Cell) -> Option<bool> {
        let kinds = &self.book.mine_kinds;
        let (cell, layer) = (kinds.cell_of(variable), kinds.layer_of(variable));
        let cover = self.covers[cell];
        let is_mine =
            if cover == Cover::Exploded { self.is_mine(cell) } else { cover != Cover::Open };
        let is_so = is_mine && (layer == 0 || self.flag_kind(cell) == Some(layer));
        (!cover.can_open()).then_some(is_so)
    }

    /// Tells what a visible clue proves if the flags are right: each cell, and the kind of its mine if
    /// it has one. A mine whose kind stays open is left out, as no flag would be right for sure.
    pub(super) fn settled_by(&self, clue: Cell) -> Vec<(Cell, Option<u8>)> {
        let sees_a_covered_cell = |&label: &LabelId| {
            self.book.reads_anywhere()
                || self
                    .book
                    .clue(clue, label)
                    .group
                    .cells()
                    .any(|other| self.covers[other].can_open())
        };
        let Some(label) =
            self.label(clue).filter(|_| !self.veiled[clue]).filter(sees_a_covered_cell)
        else {
            return Vec::new();
        };
        let kinds = &self.book.mine_kinds;
        let marked = |member| self.marked(member);
        let settled = self.book.settled_by(ClueQuery::full(clue, label, &marked), self.marks_key);
        let known = |member| settled.iter().find(|entry| entry.0 == member).map(|entry| entry.1);
        let cells = settled.iter().filter(|&&(member, _)| kinds.is_cell(member));
        let with_kind = |&(cell, is_mine): &(Cell, bool)| match is_mine {
            true => Some((cell, Some(kinds.kind_by(cell, known)?))),
            false => Some((cell, None)),
        };
        cells.filter_map(with_kind).collect()
    }
}
