//! A rule compiled for a board: all that a game needs, as data that can cross threads.

use std::sync::Arc;

use crate::base::problem::Result;
use crate::engine::lua::Overrun;
use crate::logic::dealer::{
    self, Attempt, Deal, DealKind, FixedBoard, GuessOutcome, Progress, Request,
};
use crate::logic::game::{Game, Move};
use crate::logic::rules::Rulebook;
use crate::plugins::campaign::Sketch;
use crate::plugins::script::Rule;
use crate::store::{GameKind, Profile, SavedGame, Settings};

#[derive(Clone, Debug)]
pub struct Setup {
    pub rule: Arc<Rule>,
    pub book: Arc<Rulebook>,
    /// Only a known board has one before the first click.
    pub deal: Option<Arc<Deal>>,
}

impl Setup {
    /// For the board that the settings ask for. One that cannot be dealt is refused now, and not
    /// at the first click.
    pub fn fresh(
        rule: Arc<Rule>,
        profile: &Profile,
        settings: &Settings,
        progress: &Progress,
    ) -> Result<Self> {
        let setup = Self::untried(rule, profile, settings)?;
        if !setup.book.laws.is_empty() {
            dealer::check_laws(&setup.book, &setup.rule.live(&setup.book)?, progress)?;
        }
        Ok(setup)
    }

    /// For a board that is dealt at once. The deal itself then finds out what the laws allow.
    pub fn untried(rule: Arc<Rule>, profile: &Profile, settings: &Settings) -> Result<Self> {
        let (size, mines) = profile.board(&rule, settings)?;
        let book = rule.compile(size, mines)?;
        if settings.deal == DealKind::Puzzle {
            dealer::check_puzzle_size(&book)?;
        }
        Ok(Self { book: Arc::new(book), rule, deal: None })
    }

    /// For a rule that has just been chosen. If the board in the settings does not suit it, they
    /// change to the first level that does.
    pub fn suiting(
        rule: Arc<Rule>,
        profile: &Profile,
        settings: &mut Settings,
        progress: &Progress,
    ) -> Result<Self> {
        Self::fresh(Arc::clone(&rule), profile, settings, progress).or_else(|problem| {
            progress.check()?;
            let refused = profile.board(&rule, settings)?;
            // To try each level in turn would multiply the wait for a script that runs too long.
            let most_cells = match Overrun::of(&problem) {
                Some(Overrun::Endless) => 0,
                Some(Overrun::TooComplex) => refused.0.area() - 1,
                None => usize::MAX,
            };
            let levels = profile.levels(&rule, settings.deal).iter();
            let levels = levels.filter(|level| level.size.area() <= most_cells);
            let suited =
                levels.filter(|level| (level.size, level.mines) != refused).find_map(|level| {
                    let other = Settings { level: level.name.clone(), ..settings.clone() };
                    Some((Self::fresh(Arc::clone(&rule), profile, &other, progress).ok()?, other))
                });
            let (setup, other) = suited.ok_or(problem)?;
            *settings = other;
            Ok(setup)
        })
    }

    pub fn fixed(
        rule: Arc<Rule>,
        board: &FixedBoard,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self> {
        let book = rule.compile_on(board.size, board.mine_count(), &board.exists)?;
        board.work_out_labels(&book, progress)?;
        let deal = board.deal(&book, seed)?;
        dealer::check_layout(&book, &rule.live(&book)?, &deal.mines)?;
        Ok(Self { rule, book: Arc::new(book), deal: Some(Arc::new(deal)) })
    }

    /// Whether this is a puzzle such as the settings deal on the board `fresh`.
    pub fn is_puzzle_like(&self, fresh: &Self, settings: &Settings) -> bool {
        let is_asked_for = |deal: &Deal| deal.is_puzzle() && deal.difficulty == settings.difficulty;
        settings.deal == DealKind::Puzzle
            && self.deal.as_deref().is_some_and(is_asked_for)
            && (&self.rule.id, self.kind()) == (&fresh.rule.id, fresh.kind())
    }

    pub fn kind(&self) -> GameKind {
        GameKind::of_board(&self.rule.id, self.book.size(), self.book.mines)
    }

    pub fn code(&self) -> Option<String> {
        Some(dealer::code(&self.rule.id, &self.book, self.deal.as_ref()?))
    }

    pub fn sketched(sketch: &Sketch, rule: Arc<Rule>, progress: &Progress) -> Result<Self> {
        let board = sketch.board_under(&rule)?;
        Self::fixed(rule, &board, 0, progress)
    }

    /// Under the rule's text as it was when the game began, with the mines where they were in the end.
    pub fn recorded(saved: &SavedGame) -> Result<Self> {
        Self::recorded_lazily(saved)?.restored(saved, &Progress::default())
    }

    pub fn deal(&self, request: &Request, progress: &Progress) -> Result<Deal> {
        dealer::deal(&self.book, &self.rule.live(&self.book)?, request, progress)
    }

    pub fn judge(&self, attempt: &Attempt, progress: &Progress) -> Result<GuessOutcome> {
        let Some(deal) = &self.deal else { return Ok(GuessOutcome::Stands) };
        attempt.judge(&self.book, &self.rule.live(&self.book)?, deal, progress)
    }

    /// Whether the rule's hooks hide clues once this deal is under way, which no grade allows for.
    pub fn hides_clues(&self, deal: &Deal) -> bool {
        let first = deal.start.iter().chain(&deal.givens).next().filter(|_| self.rule.has_hooks);
        first.is_some_and(|&cell| {
            let dealt = Self { deal: Some(Arc::new(deal.clone())), ..self.clone() };
            dealt.game_after(&[Move::Open(self.book.size().point(cell))]).has_veils()
        })
    }

    /// The game after some moves. If the rule's hooks cannot start, its news says why.
    pub fn game_after(&self, moves: &[Move]) -> Game {
        let (hooks, failure) =
            self.rule.hooks().map_or_else(|problem| (None, Some(problem)), |hooks| (hooks, None));
        let mut game = Game::new(Arc::clone(&self.book), hooks);
        if let Some(problem) = failure {
            game.stop_hooks(problem);
        }
        if let Some(deal) = &self.deal {
            game.set_deal(Arc::clone(deal));
        }
        for &next in moves.iter() {
            game.play(next);
        }
        game
    }

    /// The setup of a recorded game, found quickly. Where clues read far its deal lacks its labels:
    /// it tells what kind of game this is, but cannot be played until it is `restored`.
    pub fn recorded_lazily(saved: &SavedGame) -> Result<Self> {
        let (rule, board) = (Rule::load(&saved.sources)?, last_board(saved)?);
        let book = rule.compile_on(board.size, board.mine_count(), &board.exists)?;
        let deal = Some(Arc::new(board.without_labels()));
        let setup = Self { rule: Arc::new(rule), book: Arc::new(book), deal };
        if setup.book.has_far_clues() {
            return Ok(setup);
        }
        setup.restored(saved, &Progress::default())
    }

    pub fn lacks_labels(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| deal.labels.is_empty())
    }

    /// With the whole deal, and all worked out that the recorded moves will ask of far clues.
    pub fn restored(&self, saved: &SavedGame, progress: &Progress) -> Result<Self> {
        let Some(unlabeled) = self.deal.as_ref().filter(|_| self.lacks_labels()) else {
            return Ok(self.clone());
        };
        let book = &*self.book;
        book.work_out_labels(&unlabeled.mines, progress)?;
        let deal = last_board(saved)?.deal(book, 0)?;
        dealer::check_layout(book, &self.rule.live(book)?, &deal.mines)?;
        let setup = Self { deal: Some(Arc::new(deal)), ..self.clone() };
        if book.has_far_clues() {
            // A resumed game also keeps its board as it was dealt.
            if let Some(Ok(dealt)) = saved.changed.as_ref().map(|_| FixedBoard::parse(&saved.code))
                && (dealt.size, dealt.mine_count()) == (book.size(), book.mines)
            {
                book.work_out_labels(&dealt.without_labels().mines, progress)?;
                _ = dealt.deal(book, 0);
            }
            setup.dry_run(&saved.moves, progress);
        }
        Ok(setup)
    }

    /// The game after some moves, or after as many as were made before the job was cancelled.
    pub fn dry_run(&self, moves: &[Move], progress: &Progress) -> Game {
        let mut game = self.game_after(&[]);
        for &next in moves.iter().take_while(|_| !progress.is_cancelled()) {
            game.play_unless_cancelled(next, progress);
        }
        game
    }
}

fn last_board(saved: &SavedGame) -> Result<FixedBoard> {
    FixedBoard::parse(saved.changed.as_ref().unwrap_or(&saved.code))
}
