//! The actions that mean the same in a game and in its replay.

use super::GameScreen;
use super::statistics::Statistics;
use super::summary::Summary;
use super::times::{BestTimes, BoardNames};
use crate::app::coach::Lesson;
use crate::app::context::{Action, Context, Refusal};
use crate::app::level_context::LevelContext;
use crate::app::message::Message;
use crate::app::runner::Session;
use crate::engine::program::Effect;
use crate::logic::dealer::{self, NoSpoilers};
use crate::logic::game::Status;
use crate::store::{Link, LinkedLevel};

pub trait GameActions: GameScreen {
    const OVER: Refusal<Self> = (|screen, _| screen.session().is_over(), "game-is-over");
    const PAUSED: Refusal<Self> = (|screen, _| screen.session().is_paused(), "game-is-paused");
    const NOT_DEALT: Refusal<Self> =
        (|screen, _| screen.session().setup.deal.is_none(), "not-dealt");
    const NOT_BEGUN: Refusal<Self> = (|screen, _| is_blank(screen.session()), "not-begun");
    /// There are no clues to think about.
    const NO_CLUES: &'static [Refusal<Self>] = &[Self::OVER, Self::PAUSED, Self::NOT_BEGUN];

    const GAME_ACTIONS: &'static [Action<Self>] = &[
        Action::new("explain", &["e"], explain).unless(&[
            (|screen: &Self, _| ended_without_a_mine(screen.session()), "game-is-over"),
            Self::PAUSED,
            Self::NOT_BEGUN,
        ]),
        Action::<Self>::new("explain-back", &["backspace"], |screen, cx| {
            screen.parts().1.coach.go_back();
            screen.show_lesson(cx);
        })
        .unless(&[
            Self::PAUSED,
            (
                |screen, _| !screen.coach().lesson().is_some_and(Lesson::can_go_back),
                "no-earlier-line",
            ),
        ]),
        Action::new("any-step", &["s"], ask_for_any_step).unless(Self::NO_CLUES),
        Action::<Self>::new("ask", &["q"], |screen, _| screen.parts().1.coach.toggle_asking())
            .unless(Self::NO_CLUES),
        Action::<Self>::new("odds", &["o"], toggle_odds)
            .unless(Self::NO_CLUES)
            .checked(|screen, _| screen.coach().shows_odds()),
        Action::<Self>::new("show-mines", &[], |screen, _| screen.parts().0.give_away_mines())
            .unless(&[
                (|screen, _| screen.session().game.status() != Status::Lost, "not-lost"),
                (|screen, cx| screen.session().shows_mines(cx.settings()), "mines-are-shown"),
            ]),
        Action::<Self>::new("summary", &["f5"], open_summary)
            .unless(&[(|screen, _| screen.coach().summary().is_none(), "not-over")]),
        Action::<Self>::new("times", &["f4"], |screen, cx| screen.open_times(cx)),
        Action::<Self>::new("statistics", &["f7"], |screen, cx| {
            let names = screen.board_names(cx);
            cx.open_dialog(Statistics::new(screen.table(cx).board, names, &cx.jobs));
        }),
        Action::new("copy-code", &["ctrl+c"], copy_code).unless(&[Self::NOT_DEALT]),
        Action::new("copy-link", &[], copy_board_link).unless(&[Self::NOT_DEALT]),
        Action::new("copy-spoilers", &[], copy_spoilers).unless(&[Self::NOT_DEALT]),
    ];

    fn open_times(&self, cx: &mut Context) {
        let may_save = !cx.settings().autosave_times;
        cx.open_dialog(BestTimes::new(self.table(cx), self.board_names(cx), &cx.results, may_save));
    }

    fn board_names(&self, cx: &Context) -> BoardNames {
        BoardNames { rule: self.session().setup.rule.clone(), levels: self.levels(cx).to_vec() }
    }
}

impl<S: GameScreen> GameActions for S {}

fn is_blank(session: &Session) -> bool {
    !session.game.field().has_clues() && !session.is_over()
}

fn ended_without_a_mine(session: &Session) -> bool {
    session.is_over() && session.moves_before_the_mine().is_none()
}

fn explain(screen: &mut impl GameScreen, cx: &mut Context) {
    let (session, companion) = screen.parts();
    count_as_help(session);
    companion.coach.explain(session, &cx.jobs);
    screen.show_lesson(cx);
}

fn ask_for_any_step(screen: &mut impl GameScreen, cx: &mut Context) {
    let (session, companion) = screen.parts();
    session.count_as_assisted();
    companion.coach.ask_for_any_step(session, &cx.jobs);
}

fn toggle_odds(screen: &mut impl GameScreen, _: &mut Context) {
    let (session, companion) = screen.parts();
    session.count_as_assisted();
    companion.coach.toggle_odds();
}

fn open_summary(screen: &mut impl GameScreen, cx: &mut Context) {
    if let Some(summary) = screen.coach().summary() {
        let outcome = screen.outcome_text(cx.words());
        let play = screen.session().game.performance_with(summary.bbbv, summary.bbbv_solved);
        cx.open_dialog(Summary::of_game(outcome, *summary, play));
    }
}

/// Nothing helps with a game that is over. Tells whether this one is still to be played.
fn count_as_help(session: &mut Session) -> bool {
    if !session.is_over() {
        session.count_as_assisted();
    }
    !session.is_over()
}

fn copy_code(screen: &mut impl GameScreen, cx: &mut Context) {
    let session = screen.parts().0;
    cx.cause(Effect::Copy(session.code().unwrap_or_default().to_owned()));
    let gives_away = count_as_help(session);
    session.say(Message::Key(if gives_away { "code-copied-early" } else { "code-copied" }));
}

/// A level that not every player has travels with its words.
pub fn copy_board_link(screen: &mut impl GameScreen, cx: &mut Context) {
    let session = screen.parts().0;
    let link = Link::to_board(&session.setup.rule, session.code().unwrap_or_default().to_owned());
    let link = match &session.level {
        Some(LevelContext::Linked(level)) => link.with_level((**level).clone()),
        Some(level) => link.with_level(LinkedLevel {
            name: level.entry().map(|entry| entry.name.clone()).unwrap_or_default(),
            says: level.says().to_owned(),
            points: level.points().to_vec(),
        }),
        None => link,
    };
    cx.copy_link(&link.fragment(), count_as_help(session));
}

/// A board may need several messages, and each press copies the next.
fn copy_spoilers(screen: &mut impl GameScreen, cx: &mut Context) {
    let (session, companion) = screen.parts();
    let Some(deal) = &session.setup.deal else { return };
    let mut messages = match dealer::spoilers(&session.setup.rule.id, &session.setup.book, deal) {
        Ok(messages) => messages,
        Err(NoSpoilers::NoEmoji) => return session.say(Message::Key("no-spoilers")),
        Err(NoSpoilers::TooLarge) => return session.say(Message::Key("spoilers-too-large")),
    };
    let (count, gives_away) = (messages.len(), count_as_help(session));
    let index = companion.spoilers_copied % count;
    companion.spoilers_copied += 1;
    session.say(match count {
        1 => Message::Key(if gives_away { "code-copied-early" } else { "spoilers-copied" }),
        _ => Message::Spoilers { number: index + 1, count, gives_away },
    });
    cx.cause(Effect::Copy(messages.swap_remove(index)));
}
