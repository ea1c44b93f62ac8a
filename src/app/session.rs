//! One board in the window: its game, and all that is forgotten when the next one comes.

use std::cell::OnceCell;
use std::sync::Arc;

use super::Setup;
use super::event::Ticket;
use super::motion::Motion;
use super::study::{Advice, Odds, Summary};
use crate::dealer::{self, Deal, DealKind, Progress};
use crate::game::{Game, Move, Status};
use crate::grid::Point;
use crate::store::{BoardKey, Record, Standing};
use crate::ui::Click;

/// What the player asked for. A click is kept as such until the board is dealt, since what it
/// means depends on what the first click opens.
#[derive(Clone, Copy, Debug)]
pub enum Intent {
    Click(Click),
    Move(Move),
}

pub struct Dealing {
    pub ticket: Ticket,
    pub progress: Arc<Progress>,
    pub since: std::time::Duration,
    pub waiting: Vec<Intent>,
}

impl Drop for Dealing {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub struct Session {
    pub setup: Setup,
    pub game: Game,
    pub standing: Standing,
    pub dealing: Option<Dealing>,
    /// Changes with every move, so that findings about an earlier position are dropped.
    pub turn: Ticket,
    pub missed_no_guess: bool,
    pub is_paused: bool,
    pub is_hint_armed: bool,
    pub mines_were_asked_for: bool,
    pub advice: Option<Advice>,
    pub odds: Option<Odds>,
    pub summary: Option<Summary>,
    /// For the help line, until the next move.
    pub message: String,
    pub motion: Motion,
    pub cursor: Point,
    pub shows_cursor: bool,
    pub scroll: (i32, i32),
    code: OnceCell<String>,
}

impl Session {
    pub fn new(setup: Setup, moves: &[Move], standing: Standing, turn: Ticket) -> Self {
        Self {
            game: setup.game_after(moves),
            cursor: setup.book.size().center(),
            setup,
            standing,
            dealing: None,
            turn,
            missed_no_guess: false,
            is_paused: false,
            is_hint_armed: false,
            mines_were_asked_for: false,
            advice: None,
            odds: None,
            summary: None,
            message: String::new(),
            motion: Motion::default(),
            shows_cursor: false,
            scroll: (0, 0),
            code: OnceCell::new(),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    pub fn set_deal(&mut self, deal: Deal) {
        let deal = Arc::new(deal);
        self.game.set_deal(Arc::clone(&deal));
        self.setup.deal = Some(deal);
    }

    pub fn demote(&mut self, standing: Standing) {
        self.standing = self.standing.max(standing);
    }

    pub fn code(&self) -> Option<&str> {
        let Setup { rule, book, deal } = &self.setup;
        let deal = deal.as_ref()?;
        Some(self.code.get_or_init(|| dealer::code(&rule.id, book, deal)))
    }

    pub fn record(&self) -> Option<Record> {
        Some(Record {
            code: self.code()?.to_owned(),
            standing: self.standing,
            sources: self.setup.rule.sources.clone(),
            moves: self.game.record().to_vec(),
        })
    }

    /// The moves before the one that hit a mine, if that is how the game ended.
    pub fn moves_before_the_mine(&self) -> Option<&[Move]> {
        let (last, before) = self.game.record().split_last()?;
        (self.game.status() == Status::Lost && !matches!(last, Move::Wait(_))).then_some(before)
    }

    /// Until the board is dealt, it is taken to be of the kind that is `wanted`.
    pub fn board_key(&self, wanted: DealKind) -> BoardKey {
        let Setup { rule, book, deal } = &self.setup;
        let mut scripts: Vec<&str> = rule.id.split('+').collect();
        scripts.sort_unstable();
        BoardKey {
            rule: scripts.join("+"),
            width: book.size().width(),
            height: book.size().height(),
            mines: book.mines,
            no_guess: deal.as_ref().map_or(wanted == DealKind::NoGuess, |deal| deal.no_guess),
        }
    }
}
