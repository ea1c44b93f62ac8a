//! One board on the table: its game, and all that is forgotten when the next one comes.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::app::{Occasion, Setup};
use crate::dealer::{self, Deal, Difficulty};
use crate::game::{Cover, Game, Millis, Move, Status};
use crate::grid::Point;
use crate::language::Words;
use crate::store::{Bookmark, Record, Score, Standing};

/// What the help line says until the next move.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Key(&'static str),
    Text(String),
    /// The board has this grade, for want of one with the grade asked for.
    Nearest(Difficulty),
}

impl Message {
    pub fn text(&self, words: &Words) -> String {
        match self {
            Message::Key(key) => words.get(key),
            Message::Text(text) => text.clone(),
            Message::Nearest(grade) => {
                words.with("nearest-grade", &[("grade", grade.name().into())])
            }
        }
    }
}

/// Only the table changes a session. Other parts get to read it.
pub struct Session {
    pub setup: Setup,
    pub game: Game,
    pub standing: Standing,
    pub occasion: Option<Occasion>,
    /// The player has had help with it. A known board counts as assisted even without any.
    pub was_helped: bool,
    /// The clicks that a level has turned down as guesses.
    pub guesses: u32,
    /// A board without guesses was asked for, and none was found.
    pub missed_no_guess: bool,
    /// It was dealt at random, with a sure opening.
    pub has_sure_opening: bool,
    /// Its deal has been asked for, though it may have failed or been called off.
    pub was_ordered: bool,
    pub is_paused: bool,
    pub is_hint_armed: bool,
    pub mines_were_asked_for: bool,
    /// It has taken the first place in its table.
    pub is_record: bool,
    pub message: Option<Message>,
    code: OnceCell<String>,
}

impl Session {
    pub fn new(setup: Setup, moves: &[Move], standing: Standing) -> Self {
        Self {
            game: setup.game_after(moves),
            setup,
            standing,
            occasion: None,
            was_helped: false,
            guesses: 0,
            missed_no_guess: false,
            has_sure_opening: false,
            was_ordered: false,
            is_paused: false,
            is_hint_armed: false,
            mines_were_asked_for: false,
            is_record: false,
            message: None,
            code: OnceCell::new(),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// Whether there are clues to reason from. A puzzle has them before its first move.
    pub fn has_clues_to_study(&self) -> bool {
        self.game.field().opened() > 0 && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    pub fn clock(&self) -> Millis {
        self.game.field().clock()
    }

    pub fn is_open(&self, at: Point) -> bool {
        let field = self.game.field();
        field.book().board.cell(at).is_some_and(|cell| field.cover(cell) == Cover::Open)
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
            opening: self.has_sure_opening,
            theme: String::new(),
            bookmark: self.bookmark().filter(|_| self.is_playing()),
            sources: self.setup.rule.sources.clone(),
            moves: self.game.record().to_vec(),
        })
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let place = self.occasion.as_ref()?.place()?;
        Some(Bookmark { place, guesses: self.guesses, was_helped: self.was_helped })
    }

    pub fn score(&self) -> Score {
        let game = &self.game;
        let has_swept = game.record().contains(&Move::Sweep);
        let helped = self.was_helped || has_swept || game.hints_used() > 0;
        Score { millis: self.clock(), mistakes: game.mines_hit() + self.guesses, helped }
    }

    /// The clue whose chord hit a mine, if that is how the game ended.
    pub fn losing_chord(&self) -> Option<Point> {
        let last = self.game.record().last().filter(|_| self.game.status() == Status::Lost);
        last.filter(|last| matches!(last, Move::Chord(_)))?.point()
    }

    /// The moves before the one that hit a mine, if that is how the game ended.
    pub fn moves_before_the_mine(&self) -> Option<&[Move]> {
        let (last, before) = self.game.record().split_last()?;
        (self.game.status() == Status::Lost && !matches!(last, Move::Wait(_))).then_some(before)
    }
}
