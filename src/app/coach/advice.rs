//! What Explain finds: the next step, the truth about one cell, or what went wrong in a lost game.

use serde::{Deserialize, Serialize};

use crate::base::phrase::{Name, read_name};
use crate::base::progress::Progress;
use crate::base::rng::Rng;
use crate::logic::dealer::Refit;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::{Layout, Rulebook};
use crate::logic::solver::{self, Contradiction, Explanation, Fitting, Guess, Plan, Step};

/// It has a remark, or a step, or both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub remark: Option<Remark>,
    pub step: Option<Box<Step>>,
}

/// What there is to say before any step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// Its message.
    #[serde(deserialize_with = "read_name")]
    pub key: Name,
    /// The cell that the player has asked about, or that of the guess.
    pub cell: Option<Cell>,
    /// It fits all that is open, and has a mine in the cell in question.
    pub layout: Option<Layout>,
    pub guess: Option<Guess>,
}

const GUESS: &str = "advice-guess";
const BEST_GUESS: &str = "advice-best-guess";
const MAY_BE_MINE: &str = "advice-may-be-mine";
const WAS_GUESS: &str = "advice-was-guess";
const UNKNOWN: &str = "advice-unknown";
const HAS_STEP: &str = "advice-has-step";
const ONLY_MINES: &str = "advice-only-mines";
const NO_STEP: &str = "advice-no-step";

impl Remark {
    pub fn promises_a_step(&self) -> bool {
        [HAS_STEP, ONLY_MINES].contains(&self.key)
    }
}

impl Advice {
    /// Tells only whether there is a step. Where flags are checked, a mine brings news as a safe cell does.
    pub fn any_step(book: &Rulebook, position: &[Seen], progress: &Progress) -> Self {
        let is_new = |cell: Cell| position[cell].flag().is_none();
        let leads_on = |cell, is_mine: bool| !is_mine || book.checks_flags() && is_new(cell);
        let key =
            match step_or(solver::explain_first(book, position, leads_on, progress), NO_STEP).1 {
                Some(NO_STEP) => {
                    match solver::explain_first(book, position, |cell, _| is_new(cell), progress) {
                        Ok(Explanation::Found(_)) => ONLY_MINES,
                        _ => NO_STEP,
                    }
                }
                failure => failure.unwrap_or(HAS_STEP),
            };
        Self { remark: Some(Remark { key, cell: None, layout: None, guess: None }), step: None }
    }

    /// Only a flag on a safe cell can be proved wrong, so `wrong_flags` spares the search for one where there
    /// is none. What is told does not depend on it.
    pub fn next_step(
        book: &Rulebook,
        position: &[Seen],
        wrong_flags: &[Cell],
        progress: &Progress,
    ) -> Self {
        let is_wrong = |cell, is_mine: bool| !is_mine && wrong_flags.binary_search(&cell).is_ok();
        if !wrong_flags.is_empty()
            && let Ok(Explanation::Found(step)) =
                solver::explain_first(book, position, is_wrong, progress)
        {
            return Self { remark: None, step: Some(step) };
        }
        let (step, key) = step_or(solver::explain(book, position, progress), GUESS);
        let guess =
            (key == Some(GUESS)).then(|| Plan::of(book, position, progress).guess).flatten();
        let (key, cell) = guess.map_or((key, None), |best| (Some(BEST_GUESS), Some(best.cell)));
        Self { remark: key.map(|key| Remark { key, cell, layout: None, guess }), step }
    }

    /// `cell` is covered. The search starts from no mines, so that it cannot give the real ones away.
    pub fn about_cell(refit: &Refit, cell: Cell, progress: &Progress) -> Self {
        let (key, layout, is_proved) = match layout_with(refit, &[(cell, true)]) {
            Fitting::Impossible => ("advice-is-safe", None, true),
            Fitting::Unknown => (UNKNOWN, None, false),
            Fitting::Found(layout) => match layout_with(refit, &[(cell, false)]) {
                Fitting::Impossible => ("advice-is-mine", Some(layout), true),
                _ => (MAY_BE_MINE, Some(layout), false),
            },
        };
        let proof = is_proved.then(|| {
            solver::explain_first(refit.book, refit.position, |proved, _| proved == cell, progress)
        });
        let step = proof.and_then(|proof| step_or(proof, UNKNOWN).0);
        Self { remark: Some(Remark { key, cell: Some(cell), layout, guess: None }), step }
    }

    /// `refit` has the position before the last move, and `after` is the one that the move left.
    /// `hit` is the mine that went off, if one did.
    pub fn on_loss(refit: &Refit, after: &[Seen], hit: Option<Cell>, progress: &Progress) -> Self {
        let proved = hit.filter(|&hit| layout_with(refit, &[(hit, false)]) == Fitting::Impossible);
        let is_wanted = |cell, is_mine: bool| proved.map_or(!is_mine, |hit| cell == hit);
        let proof = solver::explain_first(refit.book, refit.position, is_wanted, progress);
        let (step, failure) = step_or(proof, WAS_GUESS);
        let key = match proved {
            Some(_) => "advice-hit-proved-mine",
            None => failure.unwrap_or("advice-was-needless"),
        };
        let layout = match hit.map(|_| layout_with(&Refit { position: after, ..*refit }, &[])) {
            Some(Fitting::Found(layout)) => Some(layout),
            _ => None,
        };
        Self { remark: Some(Remark { key, cell: None, layout, guess: None }), step }
    }

    /// A proof holds whatever a hook hides, but a verdict that there is none does not.
    pub fn allowing_for(mut self, hides_clues: bool) -> Self {
        if let Some(remark) = self.remark.as_mut().filter(|_| hides_clues) {
            match remark.key {
                GUESS | BEST_GUESS | NO_STEP | ONLY_MINES => {
                    *remark =
                        Remark { key: "advice-hidden", cell: None, layout: None, guess: None };
                }
                MAY_BE_MINE => remark.key = "advice-may-be-mine-hidden",
                WAS_GUESS => remark.key = "advice-was-hidden",
                _ => {}
            }
        }
        self
    }
}

fn layout_with(refit: &Refit, wanted: &[(Cell, bool)]) -> Fitting {
    refit.layout(&Layout::of(refit.book.size(), &[]), wanted, &mut Rng::new(0))
}

/// The step, or else the message that says why there is none.
fn step_or(
    found: Result<Explanation, Contradiction>,
    nothing_follows: &'static str,
) -> (Option<Box<Step>>, Option<&'static str>) {
    match found {
        Ok(Explanation::Found(step)) => (Some(step), None),
        Ok(Explanation::Guess) => (None, Some(nothing_follows)),
        Ok(Explanation::Unknown) | Err(_) => (None, Some(UNKNOWN)),
    }
}
