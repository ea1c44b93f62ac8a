//! Where a game went wrong: its guesses, its longest pauses and its wasted clicks.
//!
//! The game is played again, and each move is judged by what the player could see before it. A
//! move is a guess if it opens a cell that was not proved safe. The guess was needless if another
//! cell was proved safe, and forced if none was. A prover that follows the game clears most moves at
//! a glance; only the rest cost an analysis of the whole position. The first click is no guess, and
//! neither hints nor automarking are judged.
//!
//! A clue that a hook has hidden again counts as known. One that never showed may have been a free
//! move away, so while there is such a clue, no guess is called forced. A game that a script has taken
//! over is not judged.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use serde::{Deserialize, Serialize};

use crate::base::named::named_enum;
use crate::base::progress::Progress;
use crate::logic::game::{ClueMemory, Cover, Game, Look, Millis, Move};
use crate::logic::grid::{Cell, Point};
use crate::logic::solver::{self, Analysis, Prover, Reach, Step};
use crate::plugins::language::Words;

const MOST_PAUSES: usize = 5;
const SHORTEST_PAUSE: Millis = Millis(1000);

/// A moment of a replay. Several moves may share a time, so their count is part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stop {
    pub time: Millis,
    pub moves_made: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewMark {
    /// Just before the click, or where the pause begins.
    pub stop: Stop,
    /// The cell that was risked or clicked. For a pause it is that of the step, if there was one.
    pub cell: Cell,
    pub kind: MarkKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MarkKind {
    NeedlessGuess {
        odds: f64,
        is_exact: bool,
        step: Box<Step>,
    },
    ForcedGuess {
        odds: f64,
        is_exact: bool,
        best_cell: Cell,
        best_odds: f64,
    },
    /// Nothing that had shown proved a cell safe, but a hook hid clues that might have.
    UnjudgedGuess {
        odds: f64,
    },
    Pause {
        length: Millis,
        step: Option<Box<Step>>,
        has_unseen_clues: bool,
    },
    WastedClick(Waste),
}

named_enum! {
    /// The ways in which a click is not effective.
    #[derive(Serialize, Deserialize)]
    pub enum Waste: name {
        NoEffect = "no_effect",
        OffTheBoard = "off_the_board",
        WrongFlag = "wrong_flag",
        /// It lifted a mark, or flagged a mine that had been flagged before.
        ChangedMark = "changed_mark",
    }
}

impl MarkKind {
    pub fn name(&self) -> &'static str {
        match self {
            Self::NeedlessGuess { .. } => "needless_guess",
            Self::ForcedGuess { .. } => "forced_guess",
            Self::UnjudgedGuess { .. } => "unjudged_guess",
            Self::Pause { .. } => "pause",
            Self::WastedClick(_) => "wasted_click",
        }
    }

    pub fn is_guess(&self) -> bool {
        !matches!(self, Self::Pause { .. } | Self::WastedClick(_))
    }

    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::NeedlessGuess { step, .. } => Some(step),
            Self::Pause { step, .. } => step.as_deref(),
            Self::ForcedGuess { .. } | Self::UnjudgedGuess { .. } | Self::WastedClick(_) => None,
        }
    }
}

/// The marks in the order of the game. `game` is as it was before the first move of the `timeline`.
pub fn review(game: Game, timeline: &[(Millis, Move)], progress: &Progress) -> Vec<ReviewMark> {
    let book = Arc::clone(game.field().book());
    let prover = Prover::new(&book, &game.position(), progress);
    let mut memory = ClueMemory::default();
    memory.look(&game);
    let mut reviewer = Reviewer { game, prover, memory, progress, flagged: FxHashSet::default() };
    let (pauses, mut marks, mut latest) = (longest_pauses(timeline), Vec::new(), None);
    for (moves_made, &(time, next)) in timeline.iter().enumerate() {
        if progress.is_cancelled() || !reviewer.game.is_plain() {
            break;
        }
        let pause = pauses.iter().find(|pause| pause.start.moves_made == moves_made);
        marks.extend(pause.and_then(|pause| reviewer.pause(pause)));
        reviewer.make(Move::Wait(Millis(time.0.saturating_sub(reviewer.game.field().clock().0))));
        if reviewer.game.status().is_over() || !reviewer.game.is_plain() {
            break;
        }
        // A click off the board is marked where the pointer left it.
        let at = if let Move::Point(place) = next { Some(place.cell()) } else { next.point() };
        latest = at.and_then(|at| book.board.cell(at)).or(latest);
        let guess = reviewer.guess(next);
        let waste = reviewer.make(next).map(MarkKind::WastedClick);
        if let Some((cell, kind)) = guess.or(latest.zip(waste)) {
            marks.push(ReviewMark { stop: Stop { time, moves_made }, cell, kind });
        }
    }
    marks
}

struct Pause {
    start: Stop,
    length: Millis,
    /// The click that ends it.
    next: Point,
}

fn longest_pauses(timeline: &[(Millis, Move)]) -> Vec<Pause> {
    let (mut pauses, mut start) = (Vec::new(), Stop { time: Millis(0), moves_made: 0 });
    for (index, &(time, made)) in timeline.iter().enumerate() {
        let length = Millis(time.0 - start.time.0);
        let next = made.point().filter(|_| length >= SHORTEST_PAUSE);
        pauses.extend(next.map(|next| Pause { start, length, next }));
        if made.point().is_some() || made == Move::Sweep {
            start = Stop { time, moves_made: index + 1 };
        }
    }
    pauses.sort_by_key(|pause| Reverse(pause.length));
    pauses.truncate(MOST_PAUSES);
    pauses
}

struct Reviewer<'a> {
    game: Game,
    prover: Prover<'a>,
    memory: ClueMemory,
    progress: &'a Progress,
    /// The mines that have had a flag.
    flagged: FxHashSet<Cell>,
}

impl Reviewer<'_> {
    fn pause(&self, pause: &Pause) -> Option<ReviewMark> {
        let next = self.game.field().book().board.cell(pause.next)?;
        let analysis = self.analysis()?;
        let step = self.easiest_step(&analysis, next);
        let cell = step.as_ref().map_or(next, |step| step.cell);
        let (length, has_unseen_clues) = (pause.length, self.has_unseen_clues(&analysis));
        let kind = MarkKind::Pause { length, step, has_unseen_clues };
        Some(ReviewMark { stop: pause.start, cell, kind })
    }

    fn has_unseen_clues(&self, analysis: &Analysis) -> bool {
        self.memory.unseen(&self.game, |cell| analysis.odds[cell] == 1.0).next().is_some()
    }

    /// Gives the riskiest cell of a move that will be a guess, and what else there was to do.
    fn guess(&mut self, next: Move) -> Option<(Cell, MarkKind)> {
        let mut risked = self.game.cells_to_open(next);
        risked.retain(|&cell| self.game.field().has_clues() && !self.is_plainly_safe(cell));
        let analysis = risked.first().and_then(|_| self.analysis())?;
        let (chances, is_exact) = (&analysis.odds, analysis.exact);
        let by_odds = |a: &Cell, b: &Cell| chances[*a].total_cmp(&chances[*b]);
        let cell = risked.into_iter().max_by(by_odds).filter(|&cell| chances[cell] > 0.0)?;
        let odds = chances[cell];
        if let Some(step) = self.easiest_step(&analysis, cell) {
            return Some((cell, MarkKind::NeedlessGuess { odds, is_exact, step }));
        }
        if self.has_unseen_clues(&analysis) {
            return Some((cell, MarkKind::UnjudgedGuess { odds }));
        }
        let position = self.game.position();
        let covered = (self.game.field().book().board.cells())
            .filter(|&other| position[other].is_mine().is_none());
        // The player's own cell is the best unless another is safer by more than rounding.
        let safer = covered.filter(|&other| chances[other] < odds - 1e-9);
        let best_cell = safer.min_by(by_odds).unwrap_or(cell);
        let best_odds = chances[best_cell];
        Some((cell, MarkKind::ForcedGuess { odds, is_exact, best_cell, best_odds }))
    }

    fn is_plainly_safe(&mut self, cell: Cell) -> bool {
        self.prover.renew_budget();
        while self.prover.known()[cell].is_none()
            && self.prover.step(Reach::Glance).unwrap_or(false)
        {}
        self.prover.known()[cell] == Some(false)
    }

    fn analysis(&self) -> Option<Analysis> {
        let position = self.memory.restored(&self.game, self.game.position());
        solver::analyze(self.game.field().book(), &position, self.progress).ok()
    }

    /// Gives the safe cell nearest to the player's, among those as easy to prove as the first.
    fn easiest_step(&self, analysis: &Analysis, near: Cell) -> Option<Box<Step>> {
        let found = &analysis.deductions.found;
        let first = found.iter().position(|proof| !proof.is_mine)?;
        let tier = found[..=first].iter().map(|proof| proof.reason.tier).max()?;
        let easy = (first..found.len()).take_while(|&at| found[at].reason.tier <= tier);
        let size = self.game.field().book().size();
        let distance = |cell| {
            let (from, to) = (size.point(near), size.point(cell));
            (from.x - to.x).pow(2) + (from.y - to.y).pow(2)
        };
        let index =
            easy.filter(|&at| !found[at].is_mine).min_by_key(|&at| distance(found[at].cell))?;
        let (book, position) =
            (self.game.field().book(), self.memory.restored(&self.game, self.game.position()));
        Some(Box::new(solver::step_among(book, &position, (found, index), self.progress)))
    }

    /// Makes the move, and tells how it was wasted, if it was.
    fn make(&mut self, next: Move) -> Option<Waste> {
        let is_flag = matches!(next, Move::Flag(_));
        let hidden: Vec<Cell> =
            if is_flag { self.game.hidden_clues().collect() } else { Vec::new() };
        let second = self.game.field().clock().0 / 1000;
        self.game.play(next);
        self.game.is_plain().then_some(())?;
        let (touched, field) = (self.game.take_news().touched, self.game.field());
        let may_have_run_a_hook = !touched.is_empty() || field.clock().0 / 1000 != second;
        let shown = if may_have_run_a_hook { self.memory.look(&self.game) } else { Vec::new() };
        for &cell in touched.iter().chain(&shown) {
            if let Look::Clue(label) = self.game.look(cell, false) {
                self.prover.reveal(cell, label);
            } else if let Some(label) = self.game.label_in_view(cell) {
                self.prover.show(cell, label);
            }
        }
        let waste = match (next, touched.first()) {
            (Move::Miss(_), _) => Some(Waste::OffTheBoard),
            (Move::Open(_) | Move::Chord(_) | Move::Flag(_), None) => Some(Waste::NoEffect),
            (Move::Flag(_), Some(&cell)) => match field.cover(cell) {
                Cover::Flag if !field.is_mine(cell) => Some(Waste::WrongFlag),
                Cover::Flag if self.flagged.insert(cell) => None,
                _ => Some(Waste::ChangedMark),
            },
            _ => None,
        };
        // A flag that brings a clue into view has its use, right or wrong.
        waste.filter(|_| hidden.iter().all(|&clue| self.game.look(clue, false) == Look::Veiled))
    }
}

impl ReviewMark {
    pub fn text(&self, words: &Words) -> String {
        let percent = |odds: f64| format!("{:.1}", 100.0 * odds).into();
        let sentence = match self.kind {
            MarkKind::NeedlessGuess { odds, .. } => {
                words.with("review-needless", &[("odds", percent(odds))])
            }
            MarkKind::ForcedGuess { odds, best_cell, best_odds, .. } => {
                let key =
                    if best_cell == self.cell { "review-forced-best" } else { "review-forced" };
                words.with(key, &[("odds", percent(odds)), ("best", percent(best_odds))])
            }
            MarkKind::UnjudgedGuess { odds } => {
                words.with("review-unjudged", &[("odds", percent(odds))])
            }
            MarkKind::Pause { length, ref step, has_unseen_clues } => {
                let key = match step {
                    Some(_) => "review-pause",
                    None if has_unseen_clues => "review-pause-hidden",
                    None => "review-pause-no-step",
                };
                words.with(key, &[("time", length.tenths().into())])
            }
            MarkKind::WastedClick(waste) => words.get(&format!("review-{}", waste.name())),
        };
        match self.kind {
            MarkKind::NeedlessGuess { is_exact: false, .. }
            | MarkKind::ForcedGuess { is_exact: false, .. } => {
                format!("{sentence} {}", words.get("review-estimate"))
            }
            _ => sentence,
        }
    }

    /// The cell that the text says would have been safe, or safer.
    pub fn better_cell(&self) -> Option<Cell> {
        match self.kind {
            MarkKind::ForcedGuess { best_cell, .. } if best_cell != self.cell => Some(best_cell),
            _ => self.kind.step().map(|step| step.cell),
        }
    }
}
