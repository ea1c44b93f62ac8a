//! A game: moves, the clock, the outcome, and the record from which it can be played again.

mod display;
mod field;
mod hooks;
mod look;
mod measures;
mod metric;
mod mouse;
mod moves;
mod name;
mod performance;
mod place;
mod powers;
mod reading;
mod requests;
mod run;
mod stakes;
mod strokes;
mod tally;
#[cfg(test)]
mod tests;
mod veils;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use display::{Card, Choice, HudItem, Id, Overlay};
pub use field::{Cover, Field, FieldNews, Status};
pub use hooks::{Cue, Hooks, Role};
pub use look::Look;
pub use measures::Measures;
pub use metric::{Metric, MetricValue};
pub use mouse::{Armed, Click, Mouse, PlainClicks};
pub use moves::{
    Instruction, Millis, Move, Pencil, Switch, length_of, parse_instructions, timeline,
};
pub use name::Name;
pub use performance::Performance;
pub use place::Place;
use run::Run;
pub use run::{LaterBoard, MOST_BOARDS, Stall};
pub use strokes::{Stroke, Strokes};
use tally::ClickTally;
pub use veils::ClueMemory;

use crate::base::button::Button;
use crate::base::problem::Problem;
use crate::base::progress::Progress;
use crate::logic::dealer::Deal;
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;

const MINES_PER_HINT: u32 = 50;

pub struct Game {
    field: Field,
    hooks: Option<Box<dyn Hooks>>,
    role: Role,
    run: Run,
    record: Vec<Move>,
    /// A cell can have a note of each color.
    notes: BTreeSet<(Cell, Pencil)>,
    strokes: Strokes,
    hints_left: u32,
    hints_used: u32,
    hinted_mines: Vec<Cell>,
    tally: ClickTally,
    mines_hit: u32,
    was_automarked: bool,
}

impl Game {
    pub fn new(book: Arc<Rulebook>, hooks: Option<Box<dyn Hooks>>) -> Self {
        let role = hooks.as_ref().map(|hooks| hooks.role()).unwrap_or_default();
        let mut field = Field::new(book);
        field.script.has_goal = role.has_goal;
        Self {
            hints_left: hints_for(&field.book),
            hints_used: 0,
            field,
            hooks,
            role,
            run: Run::default(),
            record: Vec::new(),
            hinted_mines: Vec::new(),
            notes: BTreeSet::new(),
            strokes: Strokes::default(),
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
        self.hints_used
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

    pub fn strokes(&self) -> &Strokes {
        &self.strokes
    }

    /// Tells why the hooks were stopped, until the news are taken.
    pub fn failure(&self) -> Option<&Problem> {
        self.field.news.failure.as_ref()
    }

    pub fn take_news(&mut self) -> FieldNews {
        std::mem::take(&mut self.field.news)
    }

    /// Gives the first click, if this move makes one and there is no deal yet. Where that is for a
    /// script to decide, it gives none, and the move may stall instead.
    pub fn needs_deal(&self, next: Move) -> Option<Cell> {
        let cell = self.field.book.board.cell(next.point()?)?;
        let is_foreseeable = !self.role.acts_early && self.board_number() == 0;
        (self.field.deal.is_none() && is_foreseeable && self.would_open(next, cell)).then_some(cell)
    }

    /// A puzzle's givens open now. Its clock and its hooks wait for the first move.
    pub fn set_deal(&mut self, deal: Arc<Deal>) {
        if self.field.deal.is_some() {
            return;
        }
        if deal.is_puzzle(&self.field.book) {
            for cell in deal.opened_by_givens(&self.field.book) {
                self.field.set_cover(cell, Cover::Open);
            }
        }
        for &cell in &deal.shown_mines {
            self.field.set_cover_of_kind(cell, Cover::Spared, deal.mines.kind(cell).unwrap_or(0));
        }
        self.run.first_deal.get_or_insert_with(|| Arc::clone(&deal));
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
            && self.field.has_clues()
            && !self.status().is_over()
    }

    /// For a job's copy of a game. Once that is cancelled, the copy is of no more use.
    pub fn play_unless_cancelled(&mut self, next: Move, progress: &Progress) {
        self.field.reads_for_frames.raise_to(field::READS_FOR_A_FRAME);
        if self.field.status.is_over() || self.is_held_up(next) || self.needs_deal(next).is_some() {
            return;
        }
        let made = self.make(next, progress);
        if made.is_some() {
            self.settle();
        }
        if let Some(request) = self.field.script.requests.deal {
            self.run.stall = Some(Stall { made: next, start: request.start });
            return;
        }
        match (self.record.last_mut(), made) {
            (Some(Move::Wait(earlier)), Some(Move::Wait(passed))) => earlier.0 += passed.0,
            _ => self.record.extend(made),
        }
    }

    /// Gives the move as it is to be recorded, if it is.
    fn make(&mut self, next: Move, progress: &Progress) -> Option<Move> {
        let (was_playing, opened) = (self.status() == Status::Playing, self.field.opened());
        match next {
            Move::Wait(time) => {
                return Some(self.wait(time)).filter(|passed| passed.0 > 0).map(Move::Wait);
            }
            Move::Ready if self.awaits_ready() => self.appear(),
            Move::Ready => return None,
            Move::Key(key, at) => self.strike(key, at).then_some(())?,
            Move::Press(button) => self.press(button).then_some(())?,
            Move::Point(place) if self.tally.is_pointer_at(place) => return None,
            // Until the clock starts, only the pointer's last place matters.
            Move::Point(_) if self.field.status == Status::Ready => {
                self.record.pop_if(|last| matches!(last, Move::Point(_)));
            }
            Move::Miss(_) if !self.tally.has_begun(self.field.status) => return None,
            Move::Point(_) | Move::Miss(_) => {}
            Move::Set(switch, on) if self.field.is_on(switch) == on => return None,
            Move::Set(switch, on) => self.field.switches[switch as usize] = on,
            Move::Note(pencil, at) => {
                let cell = self.field.book.board.cell(at)?;
                self.start_puzzle();
                if !self.notes.remove(&(cell, pencil)) {
                    self.notes.insert((cell, pencil));
                }
            }
            Move::Draw(..) if self.strokes.is_full() => return None,
            Move::Draw(pencil, from, to) => {
                self.start_puzzle();
                self.strokes.draw(pencil, from, to);
            }
            Move::Erase(at) => self.strokes.erase(at).then_some(())?,
            Move::Sweep => {
                let is_first = self.start_puzzle();
                // A hook may have done anything with the clicks that it was offered.
                if !self.sweep(progress) && !is_first && !self.role.hears_clicks {
                    return None;
                }
            }
            Move::Open(at) | Move::Flag(at) | Move::Chord(at) | Move::Hint(at) => {
                let cell = self.field.book.board.cell(at)?;
                self.start_puzzle();
                self.play_at(next, cell);
            }
        }
        self.tally.note(next, was_playing, self.field.opened() > opened, &self.field);
        Some(next)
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
        let button = match next {
            Move::Flag(_) => Button::Right,
            Move::Chord(_) => Button::Middle,
            Move::Hint(_) if !self.would_open(next, cell) => return,
            _ => Button::Left,
        };
        let was_open = self.field.covers[cell] == Cover::Open;
        if !self.goes_on() || !self.may_click(cell, button) {
            return;
        }
        match next {
            Move::Flag(_) if self.field.book.checks_flags() => self.check_flag(cell),
            Move::Flag(_) => self.step_mark(cell),
            Move::Chord(_) => self.chord(cell),
            Move::Open(_) if was_open && self.field.is_on(Switch::LeftChord) => self.chord(cell),
            _ if !self.would_open(next, cell) || !self.field.need_mines(Some(cell)) => {}
            Move::Hint(_) => {
                (self.hints_left, self.hints_used) = (self.hints_left - 1, self.hints_used + 1);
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

    fn chord(&mut self, clue: Cell) {
        let settled = self.field.settled_by(clue);
        self.act_on(clue, settled, self.field.is_on(Switch::Automark));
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

    /// A flag that is right stays for good, though its kind can change. There is none before the deal.
    fn check_flag(&mut self, cell: Cell) {
        if let Some(kind) =
            self.field.flag_kind(cell).filter(|_| self.field.covers[cell] == Cover::Flag)
        {
            let next_kind = (kind + 1) % self.field.book.mine_kinds.count();
            if next_kind != kind {
                self.mark(cell, Cover::Flag, next_kind);
            }
        } else if self.field.covers[cell].can_open() && self.field.deal.is_some() {
            self.start();
            match self.field.is_mine(cell) {
                _ if !self.goes_on() => {}
                true => self.mark(cell, Cover::Flag, 0),
                false => self.refuse_flag(cell),
            }
        }
    }

    /// It counts as hitting a mine. If that is forgiven, the cell stays covered.
    fn refuse_flag(&mut self, cell: Cell) {
        self.field.is_spared = false;
        self.fire(Cue::Mine(self.field.book.size().point(cell)));
        let is_spared = self.field.is_spared || self.field.script.requests.next_board.is_some();
        self.mines_hit += u32::from(!(is_spared && self.has_goal()));
        if is_spared || self.field.is_on(Switch::Forgiving) || !self.field.covers[cell].can_open() {
            return self.field.news.touched.push(cell);
        }
        self.field.set_cover(cell, Cover::Exploded);
        self.field.lose(None);
    }

    fn mark(&mut self, cell: Cell, cover: Cover, kind: u8) {
        self.field.set_cover_of_kind(cell, cover, kind);
        if self.run.has_started {
            self.fire(Cue::Flag(self.field.book.size().point(cell)));
        }
    }

    /// Opens the cells that a clue proves safe. With `automarks` it flags those it proves to be mines.
    fn act_on(&mut self, clue: Cell, settled: Vec<(Cell, Option<u8>)>, automarks: bool) {
        let (mines, safe): (Vec<_>, Vec<_>) =
            settled.into_iter().partition(|(_, kind)| kind.is_some());
        if automarks {
            self.was_automarked |= !(mines.is_empty() && safe.is_empty());
            for (cell, kind) in mines {
                self.field.flag_as(cell, kind.unwrap_or(0));
            }
        }
        self.open_all(clue, &safe.into_iter().map(|(cell, _)| cell).collect::<Vec<_>>());
    }

    /// Automarks each clue, and again whenever a cell that it sees has changed. Tells whether
    /// that changed anything. Scripts are offered each cell as a click, once.
    fn sweep(&mut self, progress: &Progress) -> bool {
        if self.field.is_swept {
            return false;
        }
        let touched = self.field.news.touched.len();
        let book = Arc::clone(&self.field.book);
        let mut is_waiting: Vec<bool> =
            book.size().cells().map(|cell| self.field.label(cell).is_some()).collect();
        let mut waiting: std::collections::VecDeque<Cell> =
            book.size().cells().filter(|&cell| is_waiting[cell]).collect();
        let mut offered = BTreeSet::new();
        while let Some(clue) = waiting.pop_front().filter(|_| self.goes_on()) {
            if progress.is_cancelled() {
                break;
            }
            is_waiting[clue] = false;
            let before = self.field.news.touched.len();
            let mut settled = self.field.settled_by(clue);
            if self.role.hears_clicks {
                settled.retain(|&(cell, kind)| {
                    let button = if kind.is_some() { Button::Right } else { Button::Left };
                    let is_due = self.goes_on() && self.field.display().card.is_none();
                    is_due && offered.insert(cell) && self.may_click(cell, button)
                });
            }
            self.act_on(clue, settled, true);
            for &changed in &self.field.news.touched[before..] {
                for other in book.seen_by(changed).chain([changed]) {
                    if self.field.label(other).is_some()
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
        if cells.is_empty() {
            return;
        }
        let is_first = !std::mem::replace(&mut self.run.has_first_click, true);
        if is_first {
            self.start();
            // Hooks cannot block the first click.
            if self.field.covers[origin] == Cover::Flag {
                self.field.set_cover(origin, Cover::Plain);
            }
        }
        let before = self.field.opened();
        let (mines, safe): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|&&cell| self.field.is_mine(cell));
        for cell in safe {
            self.tally.opened_by_hand.extend(self.field.covers[cell].can_open().then_some(cell));
            self.field.open(cell);
        }
        if is_first {
            self.field.open_givens();
        }
        let count = self.field.opened() - before;
        for cell in mines {
            self.hit(cell);
        }
        if count > 0 && self.goes_on() {
            self.fire(Cue::Open { at: self.field.book.size().point(origin), count });
        }
    }

    /// Starts a puzzle that awaits its first move, and tells whether there was one.
    fn start_puzzle(&mut self) -> bool {
        let is_puzzle =
            self.field.deal.as_ref().is_some_and(|deal| deal.is_puzzle(&self.field.book));
        let is_first = is_puzzle && !self.run.has_first_click;
        if is_first {
            self.run.has_first_click = true;
            self.start();
        }
        is_first
    }

    fn hit(&mut self, mine: Cell) {
        if !self.goes_on() || !self.field.covers[mine].can_open() {
            return;
        }
        self.field.is_spared = false;
        if self.field.is_mine(mine) {
            self.fire(Cue::Mine(self.field.book.size().point(mine)));
        }
        // The hook may have taken the mine away, or left the board.
        let Some(kind) = self.field.mine_kind(mine) else { return self.field.open(mine) };
        let is_spared = self.field.is_spared
            || self.field.covers[mine] == Cover::Spared
            || self.field.script.requests.next_board.is_some();
        self.mines_hit += u32::from(!(is_spared && self.has_goal()));
        if is_spared || self.field.is_on(Switch::Forgiving) {
            return self.field.set_cover_of_kind(mine, Cover::Spared, kind);
        }
        self.field.set_cover(mine, Cover::Exploded);
        self.field.lose(None);
    }

    fn check_for_win(&mut self) {
        let field = &self.field;
        let flags_will_do = !field.is_on(Switch::WinNeedsFlags) || field.flags == field.book.mines;
        let is_clear = field.opened() == field.safe_cells() && flags_will_do;
        if is_clear && field.status == Status::Playing && !self.has_goal() && self.goes_on() {
            self.field.win();
        }
    }
}

fn hints_for(book: &Rulebook) -> u32 {
    book.mines / MINES_PER_HINT
}
