//! What only a script can do to a field: move its mines, read its odds, set timers and leave it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::display::{Display, Id};
use super::field::{Cover, Field, Status};
use super::moves::Millis;
use super::requests::Timer;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::dealer::Difficulty;
use crate::logic::grid::{Cell, Point, Size};
use crate::logic::rules::LawGroups;
use crate::logic::solver;

const MOST_TIMERS: usize = 1000;
const MOST_EFFECTS_AT_ONCE: usize = 8;

impl Field {
    pub fn display(&self) -> &Display {
        &self.script.display
    }

    pub fn display_mut(&mut self) -> &mut Display {
        &mut self.script.display
    }

    /// Counts what a script has put on a board that is not dealt yet, too.
    pub fn mines(&self) -> u32 {
        self.book.mines + self.script.planted.len() as u32
    }

    /// Gives the kind of a cell's mine to a script, which may then depend on the deal.
    pub fn inspect(&mut self, cell: Cell) -> Option<u8> {
        self.script.was_inspected = true;
        self.mine_kind(cell).or(self.script.planted.get(&cell).copied())
    }

    /// Makes a cell safe, or a mine of a kind. An open cell that gets a mine is covered again, and so
    /// is one whose mine showed and is gone.
    pub fn set_mine(&mut self, cell: Cell, kind: Option<u8>) {
        let before = self.inspect(cell);
        if before == kind {
            return;
        }
        let Some(deal) = self.deal.as_mut().map(Arc::make_mut) else {
            self.script.planted.remove(&cell);
            return self.script.planted.extend(kind.map(|kind| (cell, kind)));
        };
        let book = Arc::make_mut(&mut self.book);
        book.mines = book.mines + u32::from(kind.is_some()) - u32::from(before.is_some());
        // The solver must not rely on what held only as the board was dealt.
        (book.laws, book.law_groups) = (Vec::new(), LawGroups::default());
        (deal.no_guess, deal.difficulty) = (false, Difficulty::Any);
        for promised in [&mut deal.givens, &mut deal.clueless, &mut deal.shown_mines] {
            promised.retain(|&other| other != cell);
        }
        deal.mines.put(cell, kind);
        self.relabel_around(cell);
        match (self.covers[cell], kind) {
            (Cover::Open, Some(_)) | (Cover::Spared | Cover::Exploded, None) => {
                self.set_cover(cell, Cover::Plain);
            }
            (Cover::Spared, Some(kind)) => self.set_cover_of_kind(cell, Cover::Spared, kind),
            _ => {}
        }
        (self.script.is_altered, self.news.has_moved_mines) = (true, true);
        self.forget_conclusions();
    }

    /// A label stays if it still may, and else keeps its tag.
    fn relabel_around(&mut self, changed: Cell) {
        let (book, Some(deal)) = (&*self.book, self.deal.as_mut().map(Arc::make_mut)) else {
            return;
        };
        let clues: Vec<Cell> = match book.reads_anywhere() {
            true => book.board.cells().collect(),
            false => book.seen_by(changed).chain([changed]).collect(),
        };
        let mut rng = Rng::new(deal.seed ^ u64::from(changed.0));
        for clue in clues {
            if deal.mines[clue] || !book.has_usual_cell_clues() {
                deal.labels[clue] = book.relabel(clue, deal.labels[clue], &deal.mines, &mut rng);
                continue;
            }
            let (old, mut labels) =
                (deal.labels[clue], book.labels_for(clue, &deal.mines).to_vec());
            if clue != changed {
                labels.retain(|&label| book.label(label).mark() == book.label(old).mark());
            }
            if clue == changed || !labels.contains(&old) {
                // The ids of far labels depend on what was worked out before.
                labels.sort_by_key(|&label| book.label(label).as_str());
                deal.labels[clue] = rng.pick(&labels).unwrap_or(old);
            }
        }
    }

    /// Lets a covered mine show for good, as one that was spared.
    pub fn show_mine(&mut self, cell: Cell) {
        let is_hidden = self.covers[cell].can_open() || self.covers[cell] == Cover::Flag;
        if let Some(kind) = self.inspect(cell).filter(|_| is_hidden && !self.status.is_over()) {
            self.set_cover_of_kind(cell, Cover::Spared, kind);
        }
    }

    /// Tells whether `odds` would have to think.
    pub fn lacks_odds(&self) -> bool {
        self.script.odds.is_none()
    }

    /// Gives the chance of a mine, from what the player sees.
    pub fn odds(&mut self, cell: Cell) -> f64 {
        if self.lacks_odds() {
            let odds = solver::odds(&self.book, &self.position(), Progress::unwatched());
            self.script.odds = Some(odds.unwrap_or_default());
        }
        let density = f64::from(self.book.mines) / self.book.board.cell_count() as f64;
        self.script.odds.iter().find_map(|odds| odds.get(cell.index()).copied()).unwrap_or(density)
    }

    /// No timer is due at once, so that a wait that takes no time does nothing.
    pub fn set_timer(&mut self, delay: Millis, script: usize, id: Option<Id>) -> Result<()> {
        let (timers, due) =
            (&mut self.script.requests.timers, Millis(self.clock.0.saturating_add(delay.0.max(1))));
        if timers.len() == MOST_TIMERS {
            return Err(problem!("too-many-timers", most = MOST_TIMERS));
        }
        timers.insert(timers.partition_point(|timer| timer.due <= due), Timer { due, script, id });
        Ok(())
    }

    /// Gives the time on the clock at which the next timer is due.
    pub fn next_timer(&self) -> Option<Millis> {
        self.script.requests.timers.first().map(|timer| timer.due)
    }

    pub fn play_effect(&mut self, name: String, at: Point) {
        if self.news.effects.len() < MOST_EFFECTS_AT_ONCE {
            self.news.effects.push((name, at));
        }
    }

    /// Notes what a script now keeps beyond this game.
    pub fn save(&mut self, script: String, table: String) {
        self.news.saved.insert(script, table);
    }

    /// Gives the number of mines that the board had before a script changed any.
    pub fn mines_dealt(&self) -> u32 {
        self.script.mines_dealt
    }

    /// The board comes once the move in hand is over.
    pub fn ask_for_board(&mut self, size: Size, mines: u32) {
        self.script.requests.next_board = Some((size, mines));
    }

    /// Takes over from the run's last board all that does not belong to its cells.
    pub(super) fn follow(&mut self, last: Field) {
        self.status = if last.status.is_over() { Status::Playing } else { last.status };
        (self.clock, self.switches) = (last.clock, last.switches);
        (self.status_lines, self.news) = (last.status_lines, last.news);
        self.news.touched.clear();
        self.script.display = Display { shown: BTreeMap::new(), ..last.script.display };
        self.script.requests.timers = last.script.requests.timers;
        (self.script.has_goal, self.script.is_altered) = (last.script.has_goal, true);
    }
}
