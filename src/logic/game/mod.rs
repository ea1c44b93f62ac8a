//! A game: moves, the clock, the outcome, and the record from which it can be played again.

mod field;
mod look;
mod measures;
mod metric;
mod mouse;
mod moves;
mod performance;
mod place;
mod reading;
mod stakes;
mod tally;
#[cfg(test)]
mod tests;
mod veils;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use field::{Cover, Cue, Field, FieldNews, Hooks, Status};
pub use look::Look;
pub use measures::Measures;
pub use metric::{Metric, MetricValue};
pub use mouse::{Armed, Click, Mouse, PlainClicks};
pub use moves::{
    Instruction, Millis, Move, Pencil, Switch, length_of, parse_instructions, timeline,
};
pub use performance::Performance;
pub use place::Place;
use tally::ClickTally;
pub use veils::ClueMemory;

use crate::base::problem::Problem;
use crate::base::progress::Progress;
use crate::logic::dealer::Deal;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;

const MINES_PER_HINT: u32 = 50;
/// `on.second` is called for the first day of a game, so that no wait takes long to replay.
const LAST_HOOKED_SECOND: u64 = 24 * 60 * 60;

pub struct Game {
    field: Field,
    hooks: Option<Box<dyn Hooks>>,
    record: Vec<Move>,
    /// A cell can have a note of each color.
    notes: BTreeSet<(Cell, Pencil)>,
    hints_left: u32,
    hinted_mines: Vec<Cell>,
    tally: ClickTally,
    mines_hit: u32,
    was_automarked: bool,
}

impl Game {
    pub fn new(book: Arc<Rulebook>, hooks: Option<Box<dyn Hooks>>) -> Self {
        Self {
            hints_left: book.mines / MINES_PER_HINT,
            field: Field::new(book),
            hooks,
            record: Vec::new(),
            hinted_mines: Vec::new(),
            notes: BTreeSet::new(),
            tally: ClickTally::default(),
            mines_hit: 0,
            was_automarked: false,
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn status(&self) -> Status {
        self.field.status
    }

    pub fn hints_used(&self) -> u32 {
        self.field.book.mines / MINES_PER_HINT - self.hints_left
    }

    pub fn hints_left(&self) -> u32 {
        self.hints_left
    }

    pub fn mines_hit(&self) -> u32 {
        self.mines_hit
    }

    pub fn was_automarked(&self) -> bool {
        self.was_automarked
    }

    /// Gives the moves so far. On the same deal they give this game again.
    pub fn record(&self) -> &[Move] {
        &self.record
    }

    /// Opening a cell hides its notes.
    pub fn notes(&self, cell: Cell) -> impl Iterator<Item = Pencil> {
        let shows = self.field.cover(cell) != Cover::Open;
        Pencil::ALL.into_iter().filter(move |&pencil| shows && self.notes.contains(&(cell, pencil)))
    }

    pub fn take_news(&mut self) -> FieldNews {
        std::mem::take(&mut self.field.news)
    }

    /// Gives the first click, if this move makes one and there is no deal yet.
    pub fn needs_deal(&self, next: Move) -> Option<Cell> {
        let cell = self.field.book.board.cell(next.point()?)?;
        (self.field.deal.is_none() && self.would_open(next, cell)).then_some(cell)
    }

    /// A puzzle's givens open now. Its clock and its hooks wait for the first move.
    pub fn set_deal(&mut self, deal: Arc<Deal>) {
        if self.field.deal.is_some() {
            return;
        }
        if deal.is_puzzle() {
            for cell in deal.opened_by_givens(&self.field.book) {
                self.field.set_cover(cell, Cover::Open);
            }
        }
        for &cell in &deal.shown_mines {
            self.field.set_cover_of_kind(cell, Cover::Spared, deal.mines.kind(cell).unwrap_or(0));
        }
        self.field.deal = Some(deal);
    }

    /// A move that is refused changes nothing on the board. A sweep that finds nothing to do is
    /// not recorded.
    pub fn play(&mut self, next: Move) {
        self.play_unless_cancelled(next, &Progress::default());
    }

    /// Tells whether a move asks what a far clue settles, which is slow unless a job has played it
    /// first.
    pub fn is_slow(&self, next: Move) -> bool {
        let asks = match next {
            Move::Sweep => !self.field.is_swept,
            _ => matches!(next, Move::Chord(_)),
        };
        asks && self.field.book.has_far_clues()
            && self.field.opened() > 0
            && !self.status().is_over()
    }

    /// For a job's copy of a game. Once that is cancelled, the copy is of no more use.
    pub fn play_unless_cancelled(&mut self, next: Move, progress: &Progress) {
        self.field.reads_for_frames.raise_to(field::READS_FOR_A_FRAME);
        if self.field.status.is_over() || self.needs_deal(next).is_some() {
            return;
        }
        let (was_playing, opened) = (self.status() == Status::Playing, self.field.opened());
        match next {
            Move::Wait(time) => return self.wait(time),
            Move::Point(place) if self.tally.is_pointer_at(place) => return,
            // Until the clock starts, only the pointer's last place matters.
            Move::Point(_) if self.field.status == Status::Ready => {
                self.record.pop_if(|last| matches!(last, Move::Point(_)));
            }
            Move::Miss(_) if !self.tally.has_begun(self.field.status) => return,
            Move::Point(_) | Move::Miss(_) => {}
            Move::Set(switch, on) if self.field.is_on(switch) == on => return,
            Move::Set(switch, on) => self.field.switches[switch as usize] = on,
            Move::Note(pencil, at) => {
                let Some(cell) = self.field.book.board.cell(at) else { return };
                self.start_puzzle();
                if !self.notes.remove(&(cell, pencil)) {
                    self.notes.insert((cell, pencil));
                }
            }
            Move::Sweep => {
                let is_first = self.start_puzzle();
                if !self.sweep(progress) && !is_first {
                    return;
                }
            }
            Move::Open(at) | Move::Flag(at) | Move::Chord(at) | Move::Hint(at) => {
                let Some(cell) = self.field.book.board.cell(at) else { return };
                self.start_puzzle();
                self.play_at(next, cell);
            }
        }
        self.record.push(next);
        self.tally.note(next, was_playing, self.field.opened() > opened, &self.field);
        self.check_for_win();
    }

    fn would_open(&self, next: Move, cell: Cell) -> bool {
        let cover = self.field.covers[cell];
        match next {
            Move::Open(_) => cover.can_open(),
            Move::Hint(_) => self.hints_left > 0 && (cover.can_open() || cover == Cover::Flag),
            _ => false,
        }
    }

    fn play_at(&mut self, next: Move, cell: Cell) {
        match next {
            _ if self.field.status.is_over() => {}
            Move::Flag(_) => self.step_mark(cell),
            Move::Chord(_) => {
                let safe = self.mark_settled(cell, self.field.is_on(Switch::Automark));
                self.open_all(cell, &safe);
            }
            _ if !self.would_open(next, cell) => {}
            Move::Hint(_) => {
                self.hints_left -= 1;
                if let Some(kind) = self.field.mine_kind(cell) {
                    self.hinted_mines.push(cell);
                    self.mark(cell, Cover::Flag, kind);
                } else {
                    self.field.set_cover(cell, Cover::Plain);
                    self.open_all(cell, &[cell]);
                }
            }
            _ => self.open_all(cell, &[cell]),
        }
    }

    fn step_mark(&mut self, cell: Cell) {
        let next_kind = self.field.flag_kind(cell).map_or(0, |kind| kind + 1);
        match self.field.covers[cell] {
            Cover::Plain | Cover::Flag if next_kind < self.field.book.mine_kinds.count() => {
                self.mark(cell, Cover::Flag, next_kind)
            }
            Cover::Flag if self.field.is_on(Switch::UnsureMarks) => {
                self.mark(cell, Cover::Unsure, 0)
            }
            Cover::Plain | Cover::Flag | Cover::Unsure => self.mark(cell, Cover::Plain, 0),
            Cover::Open | Cover::Spared | Cover::Exploded => {}
        }
    }

    fn mark(&mut self, cell: Cell, cover: Cover, kind: u8) {
        self.field.set_cover_of_kind(cell, cover, kind);
        if self.field.status == Status::Playing {
            self.fire(Cue::Flag(self.field.book.size().point(cell)));
        }
    }

    /// Gives the cells that a clue proves safe. With `automarks` it flags those it proves to be mines.
    fn mark_settled(&mut self, clue: Cell, automarks: bool) -> Vec<Cell> {
        let (mines, safe): (Vec<_>, Vec<_>) =
            self.field.settled_by(clue).into_iter().partition(|(_, kind)| kind.is_some());
        if automarks {
            self.was_automarked |= !(mines.is_empty() && safe.is_empty());
            for (cell, kind) in mines {
                self.field.flag_as(cell, kind.unwrap_or(0));
            }
        }
        safe.into_iter().map(|(cell, _)| cell).collect()
    }

    /// Automarks each clue, and again whenever a cell that it sees has changed. Tells whether
    /// that changed anything.
    fn sweep(&mut self, progress: &Progress) -> bool {
        if self.field.is_swept {
            return false;
        }
        let touched = self.field.news.touched.len();
        let book = Arc::clone(&self.field.book);
        let mut is_waiting: Vec<bool> =
            self.field.covers.iter().map(|&cover| cover == Cover::Open).collect();
        let mut waiting: std::collections::VecDeque<Cell> =
            book.size().cells().filter(|&cell| is_waiting[cell]).collect();
        while let Some(clue) = waiting.pop_front().filter(|_| self.field.status == Status::Playing)
        {
            if progress.is_cancelled() {
                break;
            }
            is_waiting[clue] = false;
            let before = self.field.news.touched.len();
            let safe = self.mark_settled(clue, true);
            self.open_all(clue, &safe);
            for &changed in &self.field.news.touched[before..] {
                for other in book.seen_by(changed).chain([changed]) {
                    if self.field.covers[other] == Cover::Open
                        && !std::mem::replace(&mut is_waiting[other], true)
                    {
                        waiting.push_back(other);
                    }
                }
            }
        }
        self.field.is_swept = self.field.news.touched.len() == touched;
        !self.field.is_swept
    }

    /// Opens the cells of one move at `origin`: the safe ones, and then any mines.
    fn open_all(&mut self, origin: Cell, cells: &[Cell]) {
        let Some(deal) = self.field.deal.clone().filter(|_| !cells.is_empty()) else { return };
        let is_first = self.field.status == Status::Ready;
        if is_first {
            self.start();
            // Hooks cannot block the first click.
            if self.field.covers[origin] == Cover::Flag {
                self.field.set_cover(origin, Cover::Plain);
            }
        }
        let before = self.field.opened();
        for &cell in cells.iter().filter(|&&cell| !deal.mines[cell]) {
            self.tally.opened_by_hand.extend(self.field.covers[cell].can_open().then_some(cell));
            self.field.open(cell);
        }
        for &given in deal.givens.iter().filter(|_| is_first) {
            if self.field.covers[given] != Cover::Open {
                self.field.open_safe(given);
            }
        }
        let count = self.field.opened() - before;
        for &cell in cells.iter().filter(|&&cell| deal.mines[cell]) {
            self.hit(cell);
        }
        if count > 0 && self.field.status == Status::Playing {
            self.fire(Cue::Open { at: self.field.book.size().point(origin), count });
        }
    }

    /// Starts a puzzle that awaits its first move, and tells whether there was one.
    fn start_puzzle(&mut self) -> bool {
        let is_puzzle = self.field.deal.as_ref().is_some_and(|deal| deal.is_puzzle());
        let is_first = is_puzzle && self.field.status == Status::Ready;
        if is_first {
            self.start();
        }
        is_first
    }

    /// Hooks begin here, so they hear of earlier marks now.
    fn start(&mut self) {
        let size = self.field.book.size();
        let is_marked =
            |&cell: &Cell| matches!(self.field.covers[cell], Cover::Flag | Cover::Unsure);
        let marked: Vec<Cell> =
            self.hooks.iter().flat_map(|_| size.cells().filter(is_marked)).collect();
        self.field.status = Status::Playing;
        self.fire(Cue::Start);
        for cell in marked {
            if self.field.status == Status::Playing {
                self.fire(Cue::Flag(size.point(cell)));
            }
        }
    }

    fn hit(&mut self, mine: Cell) {
        if self.field.status != Status::Playing || !self.field.covers[mine].can_open() {
            return;
        }
        self.field.is_spared = self.field.is_on(Switch::Forgiving);
        self.mines_hit += 1;
        self.fire(Cue::Mine(self.field.book.size().point(mine)));
        if self.field.is_spared {
            let kind = self.field.mine_kind(mine).unwrap_or(0);
            return self.field.set_cover_of_kind(mine, Cover::Spared, kind);
        }
        self.field.set_cover(mine, Cover::Exploded);
        self.finish(Status::Lost);
    }

    fn wait(&mut self, time: Millis) {
        let start = self.field.clock.0;
        let end = start.saturating_add(time.0);
        if self.hooks.as_ref().is_some_and(|hooks| hooks.hears_seconds()) {
            for second in start / 1000 + 1..=(end / 1000).min(LAST_HOOKED_SECOND) {
                if self.field.status == Status::Playing {
                    self.field.clock = Millis(second * 1000);
                    self.fire(Cue::Second);
                    self.check_for_win();
                }
            }
        }
        if self.field.status == Status::Playing {
            self.field.clock = Millis(end);
        }
        match (self.record.last_mut(), self.field.clock.0 - start) {
            (_, 0) => {}
            (Some(Move::Wait(earlier)), passed) => earlier.0 += passed,
            (_, passed) => self.record.push(Move::Wait(Millis(passed))),
        }
    }

    fn check_for_win(&mut self) {
        let field = &self.field;
        let flags_will_do = !field.is_on(Switch::WinNeedsFlags) || field.flags == field.book.mines;
        if field.opened() == field.safe_cells() && flags_will_do {
            self.finish(Status::Won);
        }
    }

    fn finish(&mut self, status: Status) {
        if self.field.status == Status::Playing {
            self.field.status = status;
            self.fire(Cue::Finish);
        }
    }

    fn fire(&mut self, cue: Cue) {
        if let Some(Err(failure)) =
            self.hooks.as_mut().map(|hooks| hooks.fire(cue, &mut self.field))
        {
            self.stop_hooks(failure);
        }
    }

    /// When a hook fails the game goes on without any, and with nothing left hidden.
    pub fn stop_hooks(&mut self, failure: Problem) {
        self.hooks = None;
        self.field.veiled.fill(false);
        self.field.is_swept = false;
        self.field.status_lines.clear();
        self.field.news.failure = Some(failure);
    }
}
