//! One board in play: its game, and all that is forgotten when the next one comes.

use std::cell::OnceCell;
use std::sync::Arc;

use super::news::{Moved, News};
use crate::app::level_context::LevelContext;
use crate::app::message::Message;
use crate::app::services::{Save, UnfinishedGame};
use crate::app::setup::Setup;
use crate::logic::dealer::{self, Deal, FixedBoard, Guesses};
use crate::logic::game::{Cover, Game, LaterBoard, Millis, Move, Status, Switch};
use crate::logic::grid::Point;
use crate::logic::rules::Rulebook;
use crate::plugins::campaign::Campaign;
use crate::store::{LevelProgress, LevelScore, SaveFile, SavedGame, Settings, Standing};

pub struct Session {
    /// With the board as it was dealt, even if guesses have moved its mines since.
    pub setup: Setup,
    pub game: Game,
    pub level: Option<LevelContext>,
    /// What the help line says until the next move.
    pub message: Option<Message>,
    pub(super) dealing: Dealing,
    pub(super) conduct: Conduct,
    pub(super) file: SaveFile,
    is_paused: bool,
    mines_were_asked_for: bool,
    code: OnceCell<String>,
}

/// How the board came by its mines.
#[derive(Clone, Default)]
pub(super) struct Dealing {
    /// It follows the setting until the game begins.
    pub guess_mode: Guesses,
    /// It keeps its `guess_mode`, whatever the setting says.
    pub is_guess_mode_fixed: bool,
    /// The solver could not judge some guess.
    pub was_left_to_luck: bool,
    /// The player has taken a random deal for it, since none without a guess was found.
    pub is_at_random: bool,
    /// It was dealt at random, with a sure opening.
    pub has_sure_opening: bool,
    /// Its deal has been asked for, though it may have failed or been called off.
    pub was_ordered: bool,
    /// The code of the board in play, if its mines have moved.
    changed: Option<String>,
}

/// How the game has been played.
#[derive(Clone)]
pub(super) struct Conduct {
    pub standing: Standing,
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
}

impl Session {
    pub fn new(setup: Setup, moves: &[Move], standing: Standing) -> Self {
        let conduct = Conduct {
            standing: if setup.rule.is_guest() { Standing::Assisted } else { standing },
            was_helped: false,
            guesses: 0,
            earlier: Millis(0),
            has_begun: false,
            was_repeated: false,
            like: String::new(),
        };
        Self {
            game: setup.game_after(moves),
            setup,
            level: None,
            message: None,
            dealing: Dealing::default(),
            conduct,
            file: SaveFile::default(),
            is_paused: false,
            mines_were_asked_for: false,
            code: OnceCell::new(),
        }
    }

    pub(super) fn resumed(unfinished: UnfinishedGame) -> Self {
        let UnfinishedGame { setup, game: saved, level, file } = unfinished;
        let mut session = Self::new(setup, &saved.moves, saved.standing);
        let Self { setup, dealing, conduct, .. } = &mut session;
        let dealt = |_| {
            let board = FixedBoard::parse(&saved.code).ok()?;
            let is_alike =
                (board.size, board.mine_count()) == (setup.book.size(), setup.book.mines);
            is_alike.then(|| board.deal(&setup.book, 0).ok())?
        };
        if let Some(deal) = saved.changed.as_ref().and_then(dealt) {
            (setup.deal, dealing.changed) = (Some(Arc::new(deal)), saved.changed);
        }
        (dealing.has_sure_opening, dealing.guess_mode) = (saved.opening, saved.guesses);
        (conduct.like, conduct.has_begun) = (saved.like, true);
        // A game whose level is gone goes on as a plain one.
        if let Some((level, level_progress)) = level.zip(saved.level_progress) {
            (conduct.guesses, conduct.earlier) = (level_progress.mistakes, level_progress.earlier);
            conduct.was_helped = level_progress.was_helped;
            session.play_for(level);
        }
        Self { file, ..session }
    }

    /// Makes a move, and reports all that it causes but the end of the game. Tells whether the board has changed.
    pub fn play(&mut self, next: Move, news: &mut Vec<News>) -> bool {
        let is_guest = self.is_guest();
        let Self { game, message, .. } = self;
        let (was_over, board, hit) =
            (game.status().is_over(), game.board_number(), game.mines_hit());
        let mut opened = game.field().opened();
        game.play(next);
        let caused = game.take_news();
        if game.board_number() != board {
            (opened, *message) = (0, None);
            announce_next_board(news);
        }
        if game.stall().is_some() {
            return false;
        }
        let field = game.field();
        let has_changed = !caused.touched.is_empty() || !was_over && game.status().is_over();
        if has_changed {
            let is_forgiven = game.mines_hit() > hit && field.is_on(Switch::Forgiving);
            let mishap =
                if matches!(next, Move::Flag(_)) { "in-level-wrong-flag" } else { "in-level-mine" };
            *message = is_forgiven.then_some(Message::Key(mishap));
            let opened = field.opened().saturating_sub(opened);
            news.push(News::Moved(Moved::new(next, caused.touched, opened, game)));
        }
        if matches!(next, Move::Flag(_)) && !has_changed && field.book().checks_flags() && !was_over
        {
            let cell = next.point().and_then(|at| field.book().board.cell(at));
            if field.deal().is_none() {
                *message = Some(Message::Key("checked-flag-before-deal"));
            } else if cell.is_some_and(|cell| field.has_checked_flag(cell)) {
                *message = Some(Message::Key("checked-flag-stays"));
            }
        }
        *message = caused.said.map(Message::Said).or(message.take());
        news.extend(caused.has_moved_mines.then_some(News::MinesMoved));
        news.extend(caused.sounds.into_iter().map(News::Sound));
        news.extend(caused.effects.into_iter().map(|(name, at)| News::Effect(name, at)));
        if !caused.saved.is_empty() && !is_guest {
            news.push(News::Save(Save::Tables(caused.saved)));
        }
        if let Some(failure) = caused.failure {
            self.count_as_assisted();
            news.push(News::Failed(failure));
        }
        has_changed
    }

    /// The rule as it holds for the board in view, which in a run is not that of the setup.
    pub fn book(&self) -> &Arc<Rulebook> {
        self.game.field().book()
    }

    pub fn say(&mut self, message: Message) {
        self.message = Some(message);
    }

    pub fn count_as_assisted(&mut self) {
        self.demote(Standing::Assisted);
        self.conduct.was_helped = true;
    }

    pub fn standing(&self) -> Standing {
        self.conduct.standing
    }

    pub fn guess_mode(&self) -> Guesses {
        self.dealing.guess_mode
    }

    /// Gives it its own kind of guesses, in place of the setting.
    pub fn fix_guesses(&mut self, guesses: Guesses) {
        (self.dealing.guess_mode, self.dealing.is_guess_mode_fixed) = (guesses, true);
    }

    pub fn has_sure_opening(&self) -> bool {
        self.dealing.has_sure_opening
    }

    pub fn was_left_to_luck(&self) -> bool {
        self.dealing.was_left_to_luck
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn pause(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    pub fn give_away_mines(&mut self) {
        self.mines_were_asked_for = true;
    }

    /// Whether it gives away its mines if it is lost.
    pub fn shows_mines(&self, settings: &Settings) -> bool {
        settings.show_mines_at_end || self.mines_were_asked_for
    }

    pub(super) fn play_for(&mut self, level: LevelContext) {
        self.fix_guesses(level.guesses());
        self.level = Some(level);
    }

    /// The same game after fewer moves. The mines stay where the player has seen them.
    pub(super) fn taken_back_to(&self, moves: &[Move]) -> Self {
        let mut earlier = Self {
            setup: self.setup.clone(),
            level: self.level.clone(),
            dealing: Dealing { has_sure_opening: false, ..self.dealing.clone() },
            conduct: Conduct { has_begun: true, ..self.conduct.clone() },
            ..Self::new(self.setup_in_play(), moves, Standing::Assisted)
        };
        earlier.count_as_assisted();
        earlier
    }

    /// With the mines where guesses have moved them.
    pub fn setup_in_play(&self) -> Setup {
        Setup {
            deal: self.game.first_deal().or(self.setup.deal.as_ref()).cloned(),
            ..self.setup.clone()
        }
    }

    /// Plays the game again on another deal, as its replay will. Fails if that would show: a
    /// rule's hooks may have told the player something about the covered mines.
    pub(super) fn move_mines(&mut self, deal: Deal) -> bool {
        let code = dealer::code(&self.setup.rule.id, &self.setup.book, &deal);
        let changed = Setup { deal: Some(Arc::new(deal)), ..self.setup.clone() };
        let mut game = changed.game_after(self.game.record());
        let is_unseen = game.looks_like(&self.game);
        if is_unseen {
            game.take_news();
            (self.game, self.dealing.changed) = (game, Some(code));
        }
        is_unseen
    }

    pub fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    /// Whether leaving it only puts it away. An ordinary game is abandoned.
    pub fn keeps_progress(&self) -> bool {
        self.level.is_some() || self.is_puzzle()
    }

    pub fn is_puzzle(&self) -> bool {
        self.setup.is_puzzle()
    }

    /// Whether a script has begun it, and the player has yet to move.
    pub fn is_untouched(&self) -> bool {
        self.setup.rule.role.acts_early && !self.conduct.has_begun
    }

    /// Whether its rule is not installed. Nothing of such a game is stored.
    pub fn is_guest(&self) -> bool {
        self.setup.rule.is_guest()
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.level, Some(LevelContext::Trial(_)))
    }

    /// Whether it has anything to save. A level can have a mistake or help before its first move.
    pub fn is_unfinished(&self) -> bool {
        let has_score =
            self.conduct.guesses > 0 || self.conduct.was_helped || self.conduct.earlier > Millis(0);
        let is_marked = self.level.is_some() && has_score && !self.is_over();
        (self.is_playing() || is_marked) && !self.is_trial()
    }

    /// By which a search knows it: its level or its day, or else its board.
    pub(super) fn identity(&self) -> Option<String> {
        match &self.level {
            _ if self.is_guest() => None,
            Some(level) => level.place(),
            None => self.code().map(str::to_owned),
        }
    }

    /// Whether there are clues to reason from. A puzzle has them before its first move.
    pub fn has_clues_to_study(&self) -> bool {
        self.game.field().has_clues() && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.game.status().is_over() && self.game.stall().is_none()
    }

    pub fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.level.as_ref()?.campaign()
    }

    pub fn has_clock(&self) -> bool {
        self.campaign().is_none_or(|campaign| campaign.has_clock)
    }

    pub fn clock(&self) -> Millis {
        self.game.field().clock()
    }

    /// What the player's clock shows.
    pub fn time(&self) -> Millis {
        Millis(self.clock().0.saturating_add(self.conduct.earlier.0))
    }

    pub fn is_open(&self, at: Point) -> bool {
        let field = self.game.field();
        field.book().board.cell(at).is_some_and(|cell| field.cover(cell) == Cover::Open)
    }

    pub(super) fn set_deal(&mut self, deal: Deal, news: &mut Vec<News>) {
        self.setup.add_deal(&self.game, deal);
        match &self.setup.deal {
            // Scripts that have had a turn get it again, as they will in a replay.
            Some(deal) if !self.setup.rule.role.acts_early && self.game.stall().is_none() => {
                self.game.set_deal(Arc::clone(deal));
            }
            _ => self.play_again(news),
        }
    }

    /// Plays the record again, with the deals that are known now.
    pub(super) fn play_again(&mut self, news: &mut Vec<News>) {
        let mut game = self.setup_in_play().game_after(self.game.record());
        if game.board_number() != self.game.board_number() {
            announce_next_board(news);
        }
        if let Some(failure) = game.take_news().failure {
            self.count_as_assisted();
            news.push(News::Failed(failure));
        }
        self.game = game;
    }

    pub(super) fn demote(&mut self, standing: Standing) {
        self.conduct.standing = self.conduct.standing.max(standing);
    }

    pub fn code(&self) -> Option<&str> {
        let Setup { rule, book, deal, .. } = &self.setup;
        let deal = deal.as_ref()?;
        Some(self.code.get_or_init(|| dealer::code(&rule.id, book, deal)))
    }

    pub fn saved(&self) -> Option<SavedGame> {
        let code = |board: &LaterBoard| dealer::code(&self.setup.rule.id, &board.book, &board.deal);
        Some(SavedGame {
            code: self.code()?.to_owned(),
            guesses: self.dealing.guess_mode,
            changed: self.dealing.changed.clone(),
            standing: self.conduct.standing,
            opening: self.dealing.has_sure_opening,
            theme: String::new(),
            like: if self.is_over() { String::new() } else { self.conduct.like.clone() },
            level_progress: self.level_progress().filter(|_| !self.is_over()),
            sources: self.setup.rule.sources.clone(),
            saved: self.setup.outset.saved.clone(),
            later: self.setup.later.iter().map(code).collect(),
            moves: self.game.record().to_vec(),
        })
    }

    /// What keeps it for a later run, if there is anything to keep.
    pub fn save(&self, is_put_away: bool) -> Option<Save> {
        let game = (self.is_unfinished() && !self.is_guest()).then(|| self.saved())??;
        Some(Save::Game { file: self.file.clone(), game, is_put_away })
    }

    pub fn drop_save(&self) -> Save {
        Save::NoGame(self.file.clone())
    }

    fn level_progress(&self) -> Option<LevelProgress> {
        let place = self.level.as_ref()?.place()?;
        let Conduct { guesses: mistakes, was_helped, earlier, .. } = self.conduct;
        Some(LevelProgress { place, mistakes, was_helped, earlier })
    }

    pub fn score(&self) -> LevelScore {
        let game = &self.game;
        let has_swept = game.record().contains(&Move::Sweep);
        let helped = self.conduct.was_helped || has_swept || game.hints_used() > 0;
        LevelScore {
            millis: self.time(),
            mistakes: game.mines_hit().saturating_add(self.conduct.guesses),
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

/// What was reported of the last board's cells, or was aimed at them, is void.
fn announce_next_board(news: &mut Vec<News>) {
    news.retain(|earlier| !matches!(earlier, News::Moved(_) | News::Effect(..)));
    news.extend([News::Interrupted, News::NextBoard]);
}
