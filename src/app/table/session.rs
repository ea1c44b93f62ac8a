//! One board on the table: its game, and all that is forgotten when the next one comes.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::app::{LevelContext, Setup, UnfinishedGame};
use crate::logic::dealer::{self, Deal, Difficulty, FixedBoard, Guesses};
use crate::logic::game::{Cover, Game, Millis, Move, Status};
use crate::logic::grid::Point;
use crate::plugins::language::Words;
use crate::store::{Bookmark, SaveFile, SavedGame, Score, Standing};

/// What the help line says until the next move.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Key(&'static str),
    Text(String),
    /// The board has this grade, for want of one with the grade asked for.
    Nearest(Difficulty),
    /// One of several messages for Discord has been copied.
    Spoilers {
        number: usize,
        count: usize,
        gives_away: bool,
    },
}

impl Message {
    pub fn text(&self, words: &Words) -> String {
        match self {
            Message::Key(key) => words.get(key),
            Message::Text(text) => text.clone(),
            Message::Nearest(grade) => {
                words.with("nearest-grade", &[("grade", grade.name().into())])
            }
            &Message::Spoilers { number, count, gives_away } => {
                let key = if number < count { "spoilers-next" } else { "spoilers-last" };
                let copied = words.with(key, &[("number", number.into()), ("count", count.into())]);
                if gives_away { copied + " " + &words.get("spoilers-early") } else { copied }
            }
        }
    }
}

/// Only the table changes a session. Other parts get to read it.
pub struct Session {
    /// With the board as it was dealt, even if guesses have moved its mines since.
    pub setup: Setup,
    pub game: Game,
    pub standing: Standing,
    /// It follows the setting until the game begins.
    pub guess_mode: Guesses,
    /// It keeps its `guess_mode`, whatever the setting says.
    pub is_guess_mode_fixed: bool,
    /// The solver could not judge some guess.
    pub was_left_to_luck: bool,
    pub occasion: Option<LevelContext>,
    /// The player has had help with it. A known board counts as assisted even without any.
    pub was_helped: bool,
    /// The clicks that a level has turned down as guesses, and the mistakes of earlier attempts.
    pub guesses: u32,
    /// The time of the earlier attempts at a daily puzzle.
    pub earlier: Millis,
    /// The player has made a move in it. The first click of a known board is not theirs.
    pub has_begun: bool,
    /// Its board was played again after it was left.
    pub was_repeated: bool,
    /// The profile under which it began.
    pub like: String,
    pub file: SaveFile,
    /// The player has taken a random deal for it, since none without a guess was found.
    pub is_dealt_at_random: bool,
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
    /// The code of the board in play, if its mines have moved.
    changed: Option<String>,
}

impl Session {
    pub fn new(setup: Setup, moves: &[Move], standing: Standing) -> Self {
        Self {
            game: setup.game_after(moves),
            setup,
            standing,
            guess_mode: Guesses::Luck,
            is_guess_mode_fixed: false,
            was_left_to_luck: false,
            occasion: None,
            was_helped: false,
            guesses: 0,
            earlier: Millis(0),
            has_begun: false,
            was_repeated: false,
            like: String::new(),
            file: SaveFile::default(),
            is_dealt_at_random: false,
            has_sure_opening: false,
            was_ordered: false,
            is_paused: false,
            is_hint_armed: false,
            mines_were_asked_for: false,
            is_record: false,
            message: None,
            code: OnceCell::new(),
            changed: None,
        }
    }

    pub fn resumed(UnfinishedGame { setup, record, occasion, file }: UnfinishedGame) -> Self {
        let mut session = Self::new(setup, &record.moves, record.standing);
        let book = &session.setup.book;
        let dealt = |_| {
            let board = FixedBoard::parse(&record.code).ok()?;
            let is_alike = (board.size, board.mine_count()) == (book.size(), book.mines);
            is_alike.then(|| board.deal(book, 0).ok())?
        };
        if let Some(deal) = record.changed.as_ref().and_then(dealt) {
            (session.setup.deal, session.changed) = (Some(Arc::new(deal)), record.changed.clone());
        }
        (session.has_sure_opening, session.guess_mode) = (record.opening, record.guesses);
        (session.like, session.file, session.has_begun) = (record.like, file, true);
        // A game whose level is gone goes on as a plain one.
        if let Some((occasion, bookmark)) = occasion.zip(record.bookmark) {
            (session.guesses, session.earlier) = (bookmark.mistakes, bookmark.earlier);
            session.was_helped = bookmark.was_helped;
            session.play_for(occasion);
        }
        session
    }

    pub fn play_for(&mut self, occasion: LevelContext) {
        (self.guess_mode, self.is_guess_mode_fixed) = (occasion.guesses(), true);
        self.occasion = Some(occasion);
    }

    /// The same game after fewer moves. The mines stay where the player has seen them.
    pub fn taken_back_to(&self, moves: &[Move]) -> Self {
        Self {
            setup: self.setup.clone(),
            guess_mode: self.guess_mode,
            is_guess_mode_fixed: self.is_guess_mode_fixed,
            changed: self.changed.clone(),
            occasion: self.occasion.clone(),
            was_helped: true,
            guesses: self.guesses,
            earlier: self.earlier,
            has_begun: true,
            like: self.like.clone(),
            ..Self::new(self.setup_in_play(), moves, Standing::Assisted)
        }
    }

    /// With the mines where they are now.
    pub fn setup_in_play(&self) -> Setup {
        Setup { deal: self.game.field().deal().cloned(), ..self.setup.clone() }
    }

    /// Plays the game again on another deal, as its replay will. Fails if that would show: a
    /// rule's hooks may have told the player something about the covered mines.
    pub fn move_mines(&mut self, deal: Deal) -> bool {
        let code = dealer::code(&self.setup.rule.id, &self.setup.book, &deal);
        let changed = Setup { deal: Some(Arc::new(deal)), ..self.setup.clone() };
        let mut game = changed.game_after(self.game.record());
        let is_unseen = game.looks_like(&self.game);
        if is_unseen {
            game.take_news();
            (self.game, self.changed) = (game, Some(code));
        }
        is_unseen
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// Whether leaving it only puts it away. An ordinary game is abandoned.
    pub fn keeps_progress(&self) -> bool {
        self.occasion.is_some() || self.setup.deal.as_ref().is_some_and(|deal| deal.is_puzzle())
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.occasion, Some(LevelContext::Trial(_)))
    }

    /// Whether it has anything to save. A level can have a mistake or help before its first move.
    pub fn is_unfinished(&self) -> bool {
        let has_score = self.guesses > 0 || self.was_helped || self.earlier > Millis(0);
        let is_marked = self.occasion.is_some() && has_score && !self.is_over();
        (self.is_playing() || is_marked) && !self.is_trial()
    }

    /// By which a search knows it: its level or its day, or else its board.
    pub fn identity(&self) -> Option<String> {
        match &self.occasion {
            Some(occasion) => occasion.place(),
            None => self.code().map(str::to_owned),
        }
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

    /// What the player's clock shows.
    pub fn time(&self) -> Millis {
        Millis(self.clock().0.saturating_add(self.earlier.0))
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

    pub fn record(&self) -> Option<SavedGame> {
        Some(SavedGame {
            code: self.code()?.to_owned(),
            guesses: self.guess_mode,
            changed: self.changed.clone(),
            standing: self.standing,
            opening: self.has_sure_opening,
            theme: String::new(),
            like: if self.is_over() { String::new() } else { self.like.clone() },
            bookmark: self.bookmark().filter(|_| !self.is_over()),
            sources: self.setup.rule.sources.clone(),
            moves: self.game.record().to_vec(),
        })
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let place = self.occasion.as_ref()?.place()?;
        let (mistakes, was_helped, earlier) = (self.guesses, self.was_helped, self.earlier);
        Some(Bookmark { place, mistakes, was_helped, earlier })
    }

    pub fn score(&self) -> Score {
        let game = &self.game;
        let has_swept = game.record().contains(&Move::Sweep);
        let helped = self.was_helped || has_swept || game.hints_used() > 0;
        Score {
            millis: self.time(),
            mistakes: game.mines_hit().saturating_add(self.guesses),
            helped,
        }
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
