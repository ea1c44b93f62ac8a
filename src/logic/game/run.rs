//! A game under a rule's hooks: their turns, their timers, and the boards of a run.
//!
//! Dealing is too slow for a hook to wait for. So a move in which a script needs mines that are not
//! laid yet *stalls*: it is not recorded, and the game takes no other. Whoever runs the game gets a
//! deal, plays the record again with it, and makes that move once more. A replay has all its deals
//! from the start, and so does just what that second game did.

use std::sync::Arc;

use super::display::Display;
use super::field::{Cover, Field, Status};
use super::hooks::Cue;
use super::moves::{Millis, Move};
use super::name::Name;
use super::tally::ClickTally;
use super::{Game, hints_for};
use crate::base::button::Button;
use crate::base::problem::{Problem, Result};
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Point, Size};
use crate::logic::rules::Rulebook;

/// `on.second` is called for the first day of a game, so that no wait takes long to replay.
const LAST_HOOKED_SECOND: u64 = 24 * 60 * 60;
pub const MOST_BOARDS: usize = 1000;
const MOST_BOARDS_IN_A_MOVE: usize = 16;

/// A board of a run, after the first.
#[derive(Clone, Debug)]
pub struct LaterBoard {
    pub book: Arc<Rulebook>,
    pub deal: Arc<Deal>,
}

/// A move that cannot be made until the board in view is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    pub made: Move,
    /// The first click, if there is one.
    pub start: Option<Cell>,
}

/// How far a run has come.
#[derive(Default)]
pub(super) struct Run {
    pub first_deal: Option<Arc<Deal>>,
    /// Those that are known ahead, as in a replay.
    later: Vec<LaterBoard>,
    boards_left_behind: usize,
    has_appeared: bool,
    pub has_started: bool,
    /// Whether the board in view has had its first click.
    pub has_first_click: bool,
    has_finished: bool,
    pub stall: Option<Stall>,
}

impl Game {
    pub fn set_later_boards(&mut self, later: Vec<LaterBoard>) {
        self.run.later = later;
    }

    /// Gives the deal of the run's first board, as it was before any script changed it.
    pub fn first_deal(&self) -> Option<&Arc<Deal>> {
        self.run.first_deal.as_ref()
    }

    /// Tells which board of the run is in view, counting from 0.
    pub fn board_number(&self) -> usize {
        self.run.boards_left_behind
    }

    pub fn stall(&self) -> Option<Stall> {
        self.run.stall
    }

    /// Tells whether the scripts wait for `Move::Ready`, which must come before the player's moves.
    pub fn awaits_ready(&self) -> bool {
        self.role.acts_early && !self.run.has_appeared
    }

    pub fn has_goal(&self) -> bool {
        self.field.script.has_goal
    }

    pub fn hears_clicks(&self) -> bool {
        self.role.hears_clicks
    }

    pub fn has_key(&self, name: &str) -> bool {
        self.hooks.as_ref().is_some_and(|hooks| hooks.has_key(name))
    }

    /// Tells whether this is still Minesweeper on the board that was dealt: a click opens its cell,
    /// the mines stay, and the last safe cell wins. Only then can Pennant judge or play it.
    pub fn is_plain(&self) -> bool {
        let script = &self.field.script;
        !(self.role.has_goal || self.role.acts_early || script.is_altered)
            && script.display.card.is_none()
    }

    /// A card holds up all but its own choices.
    pub(super) fn is_held_up(&self, next: Move) -> bool {
        let passes = next.is_gesture() || matches!(next, Move::Press(_) | Move::Set(..));
        self.run.stall.is_some() || self.field.display().card.is_some() && !passes
    }

    /// Tells whether a move may go on after a hook has had its turn.
    pub(super) fn goes_on(&self) -> bool {
        let requests = &self.field.script.requests;
        !self.status().is_over() && requests.next_board.is_none() && requests.deal.is_none()
    }

    pub(super) fn appear(&mut self) {
        self.run.has_appeared = true;
        if !self.role.deals_at_once || self.field.need_mines(None) {
            self.fire(Cue::Ready);
        }
    }

    /// Offers a click to the scripts, and tells whether it is still the game's to carry out.
    pub(super) fn may_click(&mut self, cell: Cell, button: Button) -> bool {
        if !self.role.hears_clicks {
            return true;
        }
        let is_taken = self.fire(Cue::Click(self.field.book.size().point(cell), button));
        if button == Button::Left && self.field.script.was_inspected {
            self.field.need_mines(Some(cell));
        }
        if is_taken {
            self.field.start_clock();
        }
        !is_taken && self.goes_on() && self.field.display().card.is_none()
    }

    /// Tells whether a script has that key.
    pub(super) fn strike(&mut self, key: Name, at: Option<Point>) -> bool {
        let has_key = self.has_key(key.as_str());
        if has_key {
            self.answer(Cue::Key(key, at.filter(|&at| self.field.book.board.cell(at).is_some())));
        }
        has_key
    }

    /// Tells whether there is such a button.
    pub(super) fn press(&mut self, name: Name) -> bool {
        let Some((script, id)) = self.field.display().button(name.as_str()) else { return false };
        let cue = Cue::Press { script, id: id.clone() };
        self.field.display_mut().card = None;
        self.answer(cue);
        true
    }

    fn answer(&mut self, cue: Cue) {
        self.start_puzzle();
        self.field.start_clock();
        self.fire(cue);
    }

    /// Hooks hear of earlier marks now.
    pub(super) fn start(&mut self) {
        self.field.start_clock();
        if std::mem::replace(&mut self.run.has_started, true) || self.hooks.is_none() {
            return;
        }
        let size = self.field.book.size();
        let is_marked =
            |&cell: &Cell| matches!(self.field.covers[cell], Cover::Flag | Cover::Unsure);
        let marked: Vec<Cell> = size.cells().filter(is_marked).collect();
        self.fire(Cue::Start);
        for cell in marked {
            if self.goes_on() {
                self.fire(Cue::Flag(size.point(cell)));
            }
        }
    }

    /// Lets time pass, and gives how much did. A card or the game's end cuts it short.
    pub(super) fn wait(&mut self, time: Millis) -> Millis {
        let start = self.field.clock;
        let end = Millis(start.0.saturating_add(time.0));
        while self.status() == Status::Playing
            && self.goes_on()
            && self.field.display().card.is_none()
            && self.field.clock < end
        {
            let second = Some(self.field.clock.0 / 1000 + 1)
                .filter(|&second| second <= LAST_HOOKED_SECOND)
                .filter(|_| self.role.hears_seconds && self.run.has_started)
                .map(|second| Millis(second * 1000));
            let stops = [second, self.field.next_timer()].into_iter().flatten();
            self.field.clock = stops.fold(end, Millis::min);
            if second == Some(self.field.clock) {
                self.fire(Cue::Second);
                self.settle();
            }
            while self.goes_on() && self.field.next_timer() == Some(self.field.clock) {
                let timer = self.field.script.requests.timers.remove(0);
                self.fire(Cue::Timer { script: timer.script, id: timer.id });
                self.settle();
            }
        }
        Millis(self.field.clock.0 - start.0)
    }

    /// Does what follows from a move and its hooks: the first click, the end, and the next board.
    pub(super) fn settle(&mut self) {
        for _ in 0..MOST_BOARDS_IN_A_MOVE {
            if self.field.script.was_opened && !self.run.has_first_click {
                self.run.has_first_click = true;
                self.start();
                self.field.open_givens();
            }
            self.check_for_win();
            if self.status().is_over() && !self.run.has_finished {
                self.finish();
            }
            let Some((size, mines)) = self.field.script.requests.next_board else { return };
            // A run is known by its deals, so no board goes without one.
            if self.field.script.requests.deal.is_some() || !self.field.need_mines(None) {
                return;
            }
            if let Err(failure) = self.go_on(size, mines) {
                return self.stop_hooks(failure);
            }
        }
        self.stop_hooks(problem!("boards-without-end"));
    }

    /// Only `on.finish` can lead a game that has ended to another board.
    fn finish(&mut self) {
        self.run.has_finished = true;
        self.field.script.requests.next_board = None;
        if self.field.need_mines(None) {
            self.fire(Cue::Finish);
        }
        if self.field.script.requests.next_board.is_none() {
            self.field.display_mut().card = None;
        }
    }

    fn go_on(&mut self, size: Size, mines: u32) -> Result<()> {
        let Some(hooks) = &self.hooks else { return Ok(()) };
        if self.board_number() + 1 == MOST_BOARDS {
            return Err(problem!("too-many-boards", most = MOST_BOARDS));
        }
        let known = self.run.later.get(self.board_number());
        let (book, deal) = match known {
            Some(known) if (known.book.size(), known.book.mines) == (size, mines) => {
                (Arc::clone(&known.book), Some(Arc::clone(&known.deal)))
            }
            _ => (Arc::new(hooks.compile(size, mines)?), None),
        };
        (self.hints_left, self.tally) = (hints_for(&book), ClickTally::default());
        let last = std::mem::replace(&mut self.field, Field::new(book));
        self.field.follow(last);
        self.notes.clear();
        self.strokes = Default::default();
        self.hinted_mines.clear();
        self.run.boards_left_behind += 1;
        (self.run.has_first_click, self.run.has_finished) = (false, false);
        if let Some(deal) = deal {
            self.set_deal(deal);
        }
        self.appear();
        Ok(())
    }

    /// Tells whether a script has taken the click.
    pub(super) fn fire(&mut self, cue: Cue) -> bool {
        let (field, Some(hooks)) = (&mut self.field, &mut self.hooks) else { return false };
        if field.script.requests.deal.is_some() {
            return false;
        }
        field.script.was_inspected = false;
        hooks.fire(&cue, field).unwrap_or_else(|failure| {
            let start = match cue {
                Cue::Click(at, _) => self.field.book.board.cell(at),
                _ => None,
            };
            // A hook that has looked for mines in vain gets another turn once they are there.
            if self.field.script.was_inspected {
                self.field.need_mines(start);
            }
            if self.field.script.requests.deal.is_none() {
                self.stop_hooks(failure);
            }
            false
        })
    }

    /// When a hook fails the game goes on as plain Minesweeper, with nothing left hidden.
    pub fn stop_hooks(&mut self, failure: Problem) {
        let Field { script, veiled, status_lines, news, .. } = &mut self.field;
        (self.hooks, self.role) = Default::default();
        (script.display, script.has_goal) = (Display::default(), false);
        script.requests = Default::default();
        script.planted.clear();
        veiled.fill(false);
        status_lines.clear();
        news.failure = Some(failure);
        self.field.forget_conclusions();
    }
}
