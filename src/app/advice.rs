//! Explanations, odds and the summary of a game: asking for them, and putting them in words.

use super::App;
use super::event::{Job, Ticket};
use super::study::{Advice, Finding, Question, Summary};
use crate::game::{Cover, Status};
use crate::store::Standing;

impl App {
    fn ask(&mut self, question: Question) {
        self.work(Job::Study(self.session.turn, self.session.setup.clone(), question));
    }

    pub(super) fn explain(&mut self) {
        if self.session.is_playing() {
            self.session.demote(Standing::Assisted);
            self.ask(Question::NextStep(self.session.game.position()));
        } else if let Some(moves) = self.session.moves_before_the_mine() {
            self.ask(Question::SafeStepAfter(moves.to_vec()));
        }
    }

    /// One question is out at a time, however fast the moves come.
    pub(super) fn ask_for_odds(&mut self) {
        if self.shows_odds
            && self.session.is_playing()
            && !std::mem::replace(&mut self.awaits_odds, true)
        {
            self.session.demote(Standing::Assisted);
            self.ask(Question::Odds(self.session.game.position()));
        }
    }

    pub(super) fn ask_for_summary(&mut self) {
        let field = self.session.game.field();
        self.ask(Question::Summary(
            field.book().size().cells().map(|cell| field.cover(cell) == Cover::Open).collect(),
        ));
    }

    pub(super) fn take_finding(&mut self, ticket: Ticket, finding: Finding) {
        let is_current = ticket == self.session.turn;
        match finding {
            Finding::Odds(odds) => {
                self.awaits_odds = false;
                if is_current { self.session.odds = odds } else { self.ask_for_odds() }
            }
            _ if !is_current => {}
            Finding::Summary(summary) => self.session.summary = Some(summary),
            Finding::Advice(advice) => {
                self.session.message = self.advice_text(&advice);
                if let Advice::Proof { cell, .. } = advice {
                    self.session.cursor = self.session.setup.book.size().point(cell);
                    self.follow_cursor();
                }
                self.session.advice = Some(advice);
            }
        }
    }

    fn advice_text(&self, advice: &Advice) -> String {
        let field = self.session.game.field();
        let is_lost = field.status() == Status::Lost;
        let (cell, is_mine, reason) = match advice {
            Advice::Proof { cell, is_mine, reason } => (*cell, *is_mine, reason),
            Advice::Guess => {
                return self.words.get(if is_lost { "advice-was-guess" } else { "advice-guess" });
            }
            Advice::Unknown => return self.words.get("advice-unknown"),
        };
        let verdict = match field.cover(cell) {
            _ if is_lost => "advice-was-safe",
            _ if is_mine => "advice-mine",
            Cover::Flag => "advice-wrong-flag",
            _ => "advice-safe",
        };
        let label = |clue| Some(field.book().label(field.label(clue)?).to_string());
        let clues: Vec<String> = reason.clues.iter().filter_map(|&clue| label(clue)).collect();
        let why = self.words.reason(field.book(), reason, is_mine, &clues);
        let leans = reason
            .leans_on
            .iter()
            .any(|&other| field.is_mine(other))
            .then(|| self.words.get("advice-leans"));
        format!("{} {why} {}", self.words.get(verdict), leans.unwrap_or_default())
    }

    /// Each measure that means something under the rule: its message key and its value.
    pub(super) fn measures(&self, summary: &Summary) -> Vec<(&'static str, String)> {
        let game = &self.session.game;
        let (time, clicks, solved) = (game.field().clock(), game.clicks(), summary.bbbv_solved);
        let bbbv = if solved == summary.bbbv {
            solved.to_string()
        } else {
            format!("{solved}/{}", summary.bbbv)
        };
        let count = |count: Option<usize>| count.map(|count| count.to_string());
        let measures = [
            ("measure-bbbv", Some(bbbv)),
            (
                "measure-speed",
                (time.0 > 0).then(|| format!("{:.2}", solved as f64 / time.seconds())),
            ),
            ("measure-clicks", Some(clicks.to_string())),
            (
                "measure-efficiency",
                (clicks > 0).then(|| format!("{}%", solved * 100 / clicks as usize)),
            ),
            ("measure-openings", count(summary.openings)),
            ("measure-islands", count(summary.islands)),
            ("measure-zini", count(summary.zini)),
            ("measure-grade", Some(self.words.grade(summary.grade))),
        ];
        measures.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// How the game in view ended.
    pub(super) fn outcome_text(&self) -> String {
        let game = &self.session.game;
        let key = if game.status() == Status::Won { "outcome-won" } else { "outcome-lost" };
        let outcome = self.words.with(key, &[("time", game.field().clock().to_string().into())]);
        let assisted = (self.session.standing == Standing::Assisted && self.replay.is_none())
            .then(|| self.words.get("outcome-assisted"));
        [Some(outcome), game.loss_reason().map(str::to_owned), assisted]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }
}
