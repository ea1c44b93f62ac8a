//! The card of a win: the time, what was new or best, and the next thing to play.

use std::time::Duration;

use super::Play;
use super::bunting::{BUNTING, draw_bunting};
use super::story::Story;
use crate::app::context::{Command, Context, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::fields::edit_text;
use crate::app::level_context::LevelContext;
use crate::app::medal::draw_medal;
use crate::app::screens::board::BoardScreen;
use crate::app::screens::game::GameScreen;
use crate::base::problem::Result;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, Form, Gesture, LINE, Painter, Widget};
use crate::logic::game::Millis;
use crate::store::{AskName, Medal, Standing};

/// The theme has this long to celebrate before the card covers the board.
const CELEBRATION: Duration = Duration::from_millis(900);
const WIDTH: i32 = 280;
const HEADLINE: i32 = 46;
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy)]
enum Headline {
    Time(Millis),
    /// For a level that has no clock.
    Medal(Medal),
}

pub struct Ending {
    title: &'static str,
    headline: Headline,
    /// The ending of the campaign, if this was its end.
    story: Option<Story>,
    /// The most notable first.
    news: Vec<String>,
    /// As typed, if it is asked for.
    name: Option<String>,
    /// The key of the label, and the action.
    next: (&'static str, &'static str),
    /// The same, for the second thing that one may want.
    aside: (&'static str, &'static str),
}

impl Play {
    /// `place` is the one that the game has earned in its table, from 0.
    pub(super) fn prepare_ending(&mut self, place: Option<usize>, cx: &Context) {
        let (session, settings) = (self.session(), cx.settings());
        let measures = ("ending-measures", "summary");
        let (title, next, aside) = match &session.level {
            Some(LevelContext::Level(..)) if self.ended_campaign().is_none() => {
                ("ending-solved", ("action-next-level", "next-level"), ("tool-levels", "levels"))
            }
            Some(LevelContext::Level(..)) => {
                ("ending-solved", ("ending-real-game", "leave"), ("tool-levels", "levels"))
            }
            Some(LevelContext::Daily(_)) => (
                "ending-solved",
                ("ending-more-puzzles", "puzzles"),
                ("tool-copy-result", "copy-result"),
            ),
            Some(LevelContext::Trial(_)) => {
                ("ending-solved", ("ending-back-to-editor", "editor"), measures)
            }
            Some(LevelContext::Linked(_)) => {
                ("ending-solved", ("ending-more-puzzles", "puzzles"), measures)
            }
            None if session.is_puzzle() => ("ending-solved", ("next-puzzle", "restart"), measures),
            None => ("ending-won", ("ending-again", "restart"), measures),
        };
        let asks = settings.ask_name == AskName::Always || settings.player.is_empty();
        let name = (place.is_some() && asks).then(|| cx.player());
        let next = if settings.show_times_at_end && session.level.is_none() {
            ("action-times", "times")
        } else {
            next
        };
        let ending = Ending {
            title,
            headline: match session.has_clock() {
                true => Headline::Time(session.time()),
                false => Headline::Medal(session.score().medal()),
            },
            story: self.ended_campaign().and_then(Story::ending),
            news: self.news_of_win(place, cx),
            name,
            next,
            aside,
        };
        // Someone who expects the question types at once, and no letter may go to the game.
        let is_urgent = ending.name.is_some() || settings.reduce_motion;
        let wait = if is_urgent { Duration::ZERO } else { CELEBRATION };
        self.round.ending = Some((ending, cx.now + wait));
    }

    fn news_of_win(&self, place: Option<usize>, cx: &Context) -> Vec<String> {
        let (session, words, board) = (self.session(), cx.words(), self.table(cx).board);
        let (score, table) = (session.score(), cx.results.times().board(&board));
        let best = cx.results.times().best(&board);
        let seconds = |time: Millis| [("time", time.to_string().into())];
        let points = session.game.field().display().score;
        let with_points =
            |key, points: i64| words.with(key, &[("score", points.to_string().into())]);
        let mut news: Vec<_> =
            points.iter().map(|&points| with_points("outcome-score", points)).collect();
        match (place, best) {
            (Some(0), _) if points.is_some() => news.push(words.get("outcome-record")),
            (Some(0), [_, former, ..]) => news.push(words.with(
                "ending-best",
                &seconds(Millis(former.millis.0.saturating_sub(session.clock().0))),
            )),
            (Some(0), _) => news.push(words.get("ending-first")),
            (Some(place), _) => {
                news.push(words.with("ending-place", &[("place", (place + 1).into())]))
            }
            _ => {}
        }
        if session.keeps_progress() {
            let marks =
                [("mistakes", score.mistakes.into()), ("helped", u8::from(score.helped).into())];
            news.push(match score.medal() {
                Medal::Flawless => words.get("ending-flawless"),
                Medal::Solved => {
                    words.with("ending-score", &[("result", words.with("score", &marks).into())])
                }
            });
        } else if session.standing() == Standing::Assisted {
            news.push(words.get("ending-assisted"));
        }
        match (&session.level, table) {
            (Some(LevelContext::Daily(daily)), _) => {
                news.push(
                    words.with("ending-days", &[("streak", self.solved().streak(daily.0).into())]),
                );
            }
            (Some(LevelContext::Level(campaign, _)), _)
                if self.solved().first_unsolved(campaign).is_none() =>
            {
                news.push(words.get("in-level-won-all"));
            }
            (None, Some(table)) if session.standing() != Standing::Assisted => {
                news.extend(best.first().filter(|_| place != Some(0)).map(
                    |best| match best.score {
                        Some(points) => with_points("ending-score-to-beat", points),
                        None => words.with("ending-to-beat", &seconds(best.millis)),
                    },
                ));
                news.extend(
                    (table.streak > 1)
                        .then(|| words.with("ending-streak", &[("streak", table.streak.into())])),
                );
            }
            _ => {}
        }
        news
    }

    /// It waits for any menu or dialog to close.
    pub(super) fn show_ending_if_due(&mut self, cx: &mut Context) -> bool {
        let is_free = !self.presence.attention.is_overlaid;
        let due = self.round.ending.take_if(|(_, due)| is_free && cx.now >= *due);
        due.map(|(ending, _)| cx.open_dialog(ending)).is_some()
    }

    /// Tells whether a card was waiting for the celebration to end.
    pub(super) fn hurry_ending(&mut self) -> bool {
        self.round.ending.as_mut().map(|(_, due)| *due = Duration::ZERO).is_some()
    }
}

impl Ending {
    /// However the card is left, a name that was typed into it holds.
    fn leave(&self, action: Option<&'static str>) -> Command {
        let name = self.name.as_ref().map(|name| name.trim().to_owned());
        Command::to(move |play: &mut Play, cx| {
            if let Some(name) = name {
                play.take_name(name, cx);
            }
            if let Some(action) = action {
                cx.send(Command::Act(action));
            }
        })
    }
}

impl Dialog for Ending {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form =
            FormBuilder::titled(words.get(self.title), Role::CloseWith(self.leave(None)), words);
        let headline = self.headline;
        let time = match headline {
            Headline::Time(Millis(time @ 100_000..)) => {
                format!("{}:{:02}", time / 60_000, time / 1000 % 60)
            }
            Headline::Time(time) => {
                words.with("ending-seconds", &[("time", time.to_string().into())])
            }
            Headline::Medal(_) => String::new(),
        };
        let news = self.news.clone();
        let height = BUNTING + HEADLINE + news.len() as i32 * (LINE + 2) + 4;
        let said = format!("{time} {}", news.join(" "));
        let draw = move |painter: &mut Painter, area: Rect| {
            let colors = painter.colors;
            draw_bunting(painter, area);
            let top = Rect { y: area.y + BUNTING, height: HEADLINE - 4, ..area };
            match headline {
                Headline::Time(_) => painter.headline(&time, top, Align::Center, colors.text),
                Headline::Medal(medal) => draw_medal(painter, medal, top),
            }
            for (row, line) in (0..).zip(&news) {
                let place = Rect { y: top.y + HEADLINE + row * (LINE + 2), height: LINE, ..area };
                if row == 0 {
                    painter.bold(line, place, Align::Center, colors.accent);
                } else {
                    painter.text(line, place, Align::Center, colors.text);
                }
            }
        };
        form.show(Widget::Drawing(height, said, Box::new(draw)));
        if let Some(story) = &self.story {
            form.show(Widget::Text(words.said(&story.text)));
        }
        if let Some(name) = &self.name {
            form.entry("setting-player", name, false, 0);
        }
        let aside = (self.aside.0, Role::CloseWith(self.leave(Some(self.aside.1))));
        form.with_buttons(&[aside, (self.next.0, Role::Confirm)]).with_width(WIDTH)
    }

    fn edit(&mut self, _: Role, gesture: Gesture, _: &Plugins) {
        if let Some(name) = &mut self.name {
            edit_text(name, gesture, LONGEST_NAME);
        }
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(self.leave(Some(self.next.1))))
    }

    fn parting(&self) -> Option<Command> {
        Some(self.leave(None))
    }
}
