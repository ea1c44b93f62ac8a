//! A rule compiled for a board: all that a game needs, as data that can cross threads.

use std::sync::Arc;

use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::engine::lua::Overrun;
use crate::logic::dealer::{
    self, Attempt, Deal, DealKind, FirstClick, FixedBoard, GuessOutcome, Progress, Request,
};
use crate::logic::game::{Game, LaterBoard, Move};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::plugins::campaign::Sketch;
use crate::plugins::script::{HookChecks, Outset, Rule};
use crate::store::{CUSTOM, GameKind, Profile, SavedGame, Settings};

#[derive(Clone, Debug)]
pub struct Setup {
    pub rule: Arc<Rule>,
    pub book: Arc<Rulebook>,
    /// Only a known board has one before the first click.
    pub deal: Option<Arc<Deal>>,
    /// What the rule's scripts begin with.
    pub outset: Outset,
    /// The boards of a run that have been dealt after this one.
    pub later: Vec<LaterBoard>,
}

impl Setup {
    pub fn new(rule: Arc<Rule>, book: Arc<Rulebook>, deal: Option<Arc<Deal>>) -> Self {
        Self { rule, book, deal, outset: Outset::default(), later: Vec::new() }
    }

    /// For the board that the settings ask for. One that cannot be dealt is refused now, and not
    /// at the first click.
    pub fn fresh(
        rule: Arc<Rule>,
        profile: &Profile,
        settings: &Settings,
        progress: &Progress,
    ) -> Result<Self> {
        let setup = Self::untried(rule, profile, settings, progress)?;
        if !setup.book.laws.is_empty() {
            dealer::check_laws(&setup.book, &setup.rule.live(&setup.book)?, progress)?;
        }
        Ok(setup)
    }

    /// For a board that is dealt at once. The deal itself then finds out what the laws allow.
    pub fn untried(
        rule: Arc<Rule>,
        profile: &Profile,
        settings: &Settings,
        progress: &Progress,
    ) -> Result<Self> {
        let settings = &settings.under(&rule);
        if !settings.level.eq_ignore_ascii_case(CUSTOM) {
            rule.find_levels(settings.deal, progress)?;
        }
        let (size, mines) = profile.board(&rule, settings)?;
        let book = rule.compile_watched(size, mines, progress)?;
        if settings.deal == DealKind::Puzzle {
            dealer::check_puzzle_size(&book)?;
        }
        Ok(Self::new(rule, Arc::new(book), None))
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
        let book = rule.compile_for(board, progress)?;
        board.work_out_labels(&book, progress)?;
        let deal = board.deal(&book, seed)?;
        dealer::check_layout(&book, &rule.live(&book)?, &deal.mines)?;
        Ok(Self::new(rule, Arc::new(book), Some(Arc::new(deal))))
    }

    /// Whether this is a puzzle such as the settings deal on the board `fresh`.
    pub fn is_puzzle_like(&self, fresh: &Self, settings: &Settings) -> bool {
        let is_asked_for =
            |deal: &Deal| deal.is_puzzle(&self.book) && deal.difficulty == settings.difficulty;
        fresh.deals_at_once(settings)
            && !self.rule.is_guest()
            && !fresh.rule.is_guest()
            && self.deal.as_deref().is_some_and(is_asked_for)
            && (&self.rule.id, self.kind()) == (&fresh.rule.id, fresh.kind())
    }

    pub fn is_puzzle(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| deal.is_puzzle(&self.book))
    }

    /// Whether its boards are dealt before they appear, and not at a first click.
    pub fn deals_at_once(&self, settings: &Settings) -> bool {
        settings.deal == DealKind::Puzzle || !self.book.has_first_click()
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
    pub fn recorded(saved: &SavedGame, progress: &Progress) -> Result<Self> {
        Self::recorded_lazily(saved, progress)?.restored(saved, progress)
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
        let first = deal.start.iter().chain(&deal.givens).next();
        let first = first.filter(|_| self.rule.has_hooks && !self.rule.role.acts_early);
        first.is_some_and(|&cell| {
            let dealt = Self { deal: Some(Arc::new(deal.clone())), ..self.clone() };
            dealt.game_after(&[Move::Open(self.book.size().point(cell))]).has_veils()
        })
    }

    /// The game after some moves. If the rule's hooks cannot start, its news says why.
    pub fn game_after(&self, moves: &[Move]) -> Game {
        self.game_under(None, moves)
    }

    /// The same for `pennant check`, which asks more of the hooks than a game does.
    pub fn game_under(&self, demands: Option<HookChecks>, moves: &[Move]) -> Game {
        let hooks = self.rule.hooks(&self.outset, demands);
        let (hooks, failure) =
            hooks.map_or_else(|problem| (None, Some(problem)), |hooks| (hooks, None));
        let mut game = Game::new(Arc::clone(&self.book), hooks);
        if let Some(problem) = failure {
            game.stop_hooks(problem);
        }
        if let Some(deal) = &self.deal {
            game.set_deal(Arc::clone(deal));
        }
        game.set_later_boards(self.later.clone());
        for &next in moves.iter() {
            game.play(next);
        }
        game
    }

    /// Deals the board that a game has in view. `start` is its first click, if it has one.
    pub fn dealer_for(
        &self,
        game: &Game,
        start: Option<Cell>,
        settings: &Settings,
    ) -> (Self, Request) {
        let (book, number) = (game.field().book(), game.board_number() as u64);
        // Boards follow from the game's seed, so that the same moves lead to the same run.
        let seed = self.deal.as_ref().map_or(self.outset.seed, |first| first.seed);
        let seed = Rng::new(Rng::new(seed).next_u64() ^ number).next_u64();
        let mut request = settings.request(start.or(book.board.center()).unwrap_or(Cell(0)), seed);
        if start.is_none() {
            (request.kind, request.first_click) = (DealKind::Random, FirstClick::Any);
        } else if request.kind == DealKind::Puzzle {
            request.kind = DealKind::NoGuess;
        }
        (Self::new(Arc::clone(&self.rule), Arc::clone(book), None), request)
    }

    /// Takes in the deal of the board that a game has in view.
    pub fn add_deal(&mut self, game: &Game, mut deal: Deal) {
        if game.stall().is_some_and(|stall| stall.start.is_none()) && deal.givens.is_empty() {
            deal.start = None;
        }
        if let Some(earlier) = game.board_number().checked_sub(1) {
            self.later.truncate(earlier);
            let book = Arc::clone(game.field().book());
            return self.later.push(LaterBoard { book, deal: Arc::new(deal) });
        }
        // The scripts have drawn numbers already, and must draw the same in a replay.
        if self.rule.role.acts_early {
            deal.seed = self.outset.seed;
        }
        self.deal = Some(Arc::new(deal));
    }

    /// The setup of a recorded game, found quickly. Where clues read far its deal lacks its labels:
    /// it tells what kind of game this is, but cannot be played until it is `restored`.
    pub fn recorded_lazily(saved: &SavedGame, progress: &Progress) -> Result<Self> {
        let (rule, board) = (Rule::load(&saved.sources)?, last_board(saved)?);
        let book = rule.compile_for(&board, progress)?;
        let deal = Some(Arc::new(board.without_labels()));
        let mut setup = Self::new(Arc::new(rule), Arc::new(book), deal);
        setup.outset.saved.clone_from(&saved.saved);
        if setup.book.has_far_clues() {
            return Ok(setup);
        }
        setup.restored(saved, progress)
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
        let later = saved.later.iter().map(|code| {
            let board = FixedBoard::parse(code)?;
            let Self { book, deal, .. } = Self::fixed(Arc::clone(&self.rule), &board, 0, progress)?;
            Ok(LaterBoard { book, deal: deal.expect("a fixed board is dealt") })
        });
        let later = later.collect::<Result<_>>()?;
        let setup = Self { deal: Some(Arc::new(deal)), later, ..self.clone() };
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
