//! What a level, the daily puzzle or a trial adds to the screen: actions, a strip and words.

use super::Play;
use super::campaigns::FIRST_STEPS;
use super::level_map::CampaignMap;
use crate::app::board_view::{MARGIN, Regions};
use crate::app::context::{
    Action, AnyScreen, Command, Context, Hotspot, Refusal, Screen, from_the_right,
};
use crate::app::level_context::LevelContext;
use crate::app::message::Message;
use crate::app::screens::board::BoardScreen;
use crate::engine::program::Effect;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, ButtonState, Painter};
use crate::logic::game::Status;
use crate::plugins::campaign::Daily;
use crate::plugins::language::{Argument, Words};
use crate::store::{LevelScore, LinkedLevel};

type Row = Action<Play>;

const COPIED: Message = Message::Key("result-copied");
const NO_CAMPAIGN: Refusal<Play> =
    (|play, _| !matches!(play.session().level, Some(LevelContext::Level(..))), "not-in-a-campaign");

pub const ACTIONS: &[Row] = &[
    Row::new("daily", &["ctrl+d"], |play, cx| {
        play.leave_game(false, cx, |play, cx| {
            let today = LevelContext::Daily(Daily(cx.local_time().date_naive()));
            cx.say(Message::Key("daily-dealing"));
            play.order_start(cx, |services, _, progress| services.start_level(today, progress));
        })
    }),
    Row::new("levels", &["l"], Play::show_levels).unless(&[NO_CAMPAIGN]),
    Row::new("next-level", &[], Play::go_to_next_level).unless(&[NO_CAMPAIGN]),
    Row::new("leave", &[], |play, _| match play.session().is_trial() {
        true => play.runner.end_trial(),
        false => play.runner.start_new(),
    })
    .unless(&[(|play, _| play.session().level.is_none(), "not-in-a-level")]),
    Row::new("copy-result", &[], Play::copy_result)
        .unless(&[(|play, _| play.daily_score().is_none(), "no-result")]),
];

impl Play {
    /// A level begins again, or leads on to the next once it is won.
    pub(super) fn restart(&mut self, cx: &mut Context) {
        match self.session().level {
            Some(LevelContext::Level(..)) if self.is_won() => self.go_to_next_level(cx),
            Some(_) => self.runner.start_over(),
            None => self.start_new(cx),
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.session().game.status() == Status::Won
    }

    fn go_to_next_level(&mut self, cx: &mut Context) {
        match self.session().level.clone() {
            Some(LevelContext::Level(campaign, place)) if place + 1 < campaign.levels.len() => {
                self.order_level(LevelContext::Level(campaign, place + 1), cx);
            }
            _ => self.show_levels(cx),
        }
    }

    fn show_levels(&mut self, cx: &mut Context) {
        if let Some(campaign) = self.session().campaign() {
            Self::open_map(campaign.id.clone(), cx);
        }
    }

    pub fn open_map(campaign: String, cx: &mut Context) {
        cx.order(
            move |services, _| services.level_map(&campaign),
            |map, cx| {
                cx.call(|play: &mut Self, cx| {
                    let level = play.session().level.as_ref().filter(|_| !play.session().is_over());
                    let (in_play, solved) =
                        (level.and_then(LevelContext::entry), play.campaigns.solved());
                    CampaignMap::open(map, in_play, solved.clone(), cx);
                })
            },
        );
    }

    /// The daily puzzle in play, if it has been solved, with the result that stands.
    fn daily_score(&self) -> Option<(Daily, LevelScore)> {
        let Some(LevelContext::Daily(daily)) = self.session().level else { return None };
        let just_now = self.is_won().then(|| self.session().score());
        Some((daily, self.campaigns.solved().day(daily.0).or(just_now)?))
    }

    fn copy_result(&mut self, cx: &mut Context) {
        let Some((daily, score)) = self.daily_score() else { return };
        let mut arguments = self.of_the_day(daily, cx.words());
        arguments.extend(figures(score, cx.words()));
        cx.cause(Effect::Copy(cx.words().with("daily-result", &arguments)));
        self.say(COPIED);
    }

    /// Those of the level's strip, or else the offer to a newcomer.
    pub(super) fn buttons(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        let button = |action| {
            let refusal = self.availability(action, cx).and_then(|found| found.refusal);
            Hotspot::for_action(action, refusal, cx)
        };
        let lit = |action| button(action).in_state(ButtonState::Lit, self.is_won());
        let buttons = match &self.session().level {
            Some(LevelContext::Level(..)) => {
                vec![button("levels"), lit("next-level"), button("leave")]
            }
            // The pointer still rests on the button, so what it has done takes the place of its help.
            Some(LevelContext::Daily(_)) if self.session().message == Some(COPIED) => {
                vec![Hotspot { help: COPIED, ..lit("copy-result") }, button("leave")]
            }
            Some(LevelContext::Daily(_)) => vec![lit("copy-result"), button("leave")],
            Some(LevelContext::Trial(_)) => vec![lit("editor")],
            Some(LevelContext::Linked(_)) => vec![lit("leave")],
            None if self.is_at_puzzles(cx) => {
                let next = Hotspot {
                    help: Message::Text(
                        cx.words()
                            .with("next-puzzle-help", &[("key", cx.key_of("restart").into())]),
                    ),
                    ..Hotspot::titled("next-puzzle", Command::Act("restart"), cx)
                };
                vec![
                    Hotspot::for_action("puzzles", None, cx),
                    next.in_state(ButtonState::Lit, self.is_won()),
                ]
            }
            // A problem may need the whole help line, and so may a script's question.
            None if self.campaigns.is_offering()
                && cx.problems().next().is_none()
                && self.session().game.field().display().card.is_none() =>
            {
                let (bottom, height) = (regions.help.bottom() - 2, 20.max(regions.target + 2));
                let corner = Rect { y: bottom - height, height, ..regions.help };
                return from_the_right(vec![offer(cx.words())], corner);
            }
            None => Vec::new(),
        };
        from_the_right(buttons, regions.level)
    }

    /// The level's name takes the room that the buttons leave.
    pub(super) fn draw_caption(&self, painter: &mut Painter, regions: &Regions, cx: &Context) {
        let (strip, Some(caption)) = (regions.level, self.caption(cx)) else { return };
        let end = self.buttons(regions, cx).first().map_or(strip.right(), |button| button.area.x);
        let area = Rect::new(MARGIN, strip.y + 2, end - MARGIN, strip.height - 2);
        painter.bold(&caption, area, Align::Left, painter.colors.text_on_window());
    }

    pub(super) fn caption(&self, cx: &Context) -> Option<String> {
        let words = cx.words();
        Some(match &self.session().level {
            None if self.is_at_puzzles(cx) => self.puzzle_caption(cx),
            None => return None,
            Some(LevelContext::Level(campaign, place)) => {
                let name = ("name", words.level_name(&campaign.levels[*place].name).into());
                words.with(
                    "caption-level",
                    &[
                        ("number", (place + 1).into()),
                        ("levels", campaign.levels.len().into()),
                        name,
                    ],
                )
            }
            Some(LevelContext::Daily(daily)) => {
                words.with("caption-daily", &self.of_the_day(*daily, words))
            }
            Some(LevelContext::Trial(_)) => words.get("caption-trial"),
            Some(LevelContext::Linked(level)) => linked_name(level, words),
        })
    }

    /// What the help line says before the first move and after the last. Nothing, in between.
    pub(super) fn level_text(&self, words: &Words) -> Option<String> {
        let level = self.session().level.as_ref()?;
        let (session, solved) = (self.session(), self.campaigns.solved());
        let key = match (session.game.status(), level) {
            (Status::Ready, LevelContext::Daily(daily)) if solved.day(daily.0).is_some() => {
                "daily-done"
            }
            (Status::Ready, _) => "in-level-welcome",
            (Status::Won, LevelContext::Level(campaign, place)) => {
                let next = match solved.first_unsolved(campaign) {
                    _ if place + 1 < campaign.levels.len() => "in-level-won-next",
                    Some(_) => "in-level-won-last",
                    None => "in-level-won-all",
                };
                let key = if campaign.has_clock { "in-level-won" } else { "in-level-won-untimed" };
                let won = words.with(key, &figures(session.score(), words));
                return Some(format!("{won} {}", words.get(next)));
            }
            (Status::Won, _) => {
                return Some(words.with("in-level-won", &figures(session.score(), words)));
            }
            _ => return None,
        };
        Some(words.get(key))
    }

    fn of_the_day(&self, daily: Daily, words: &Words) -> Vec<Argument<'static>> {
        let setup = &self.session().setup;
        let difficulty = setup.deal.as_ref().map_or(daily.difficulty(), |deal| deal.difficulty);
        let grade = words.get(&format!("difficulty-{}", difficulty.name()));
        vec![
            ("date", daily.0.to_string().into()),
            ("rule", words.name(&setup.rule.name).into()),
            ("grade", grade.to_lowercase().into()),
            ("streak", self.campaigns.solved().streak(daily.0).into()),
        ]
    }
}

pub(super) fn linked_name(level: &LinkedLevel, words: &Words) -> String {
    if level.name.is_empty() { words.get("caption-linked") } else { words.level_name(&level.name) }
}

fn offer(words: &Words) -> Hotspot {
    let learn = Command::to(|play: &mut Play, cx| {
        play.order_start(cx, |services, _, progress| {
            services.start_level(services.level_in(FIRST_STEPS, None)?, progress)
        })
    });
    Hotspot::button(words.get("offer"), Message::Help("offer".into()), learn)
}

fn figures(score: LevelScore, words: &Words) -> [Argument<'static>; 2] {
    let LevelScore { millis, mistakes, helped } = score;
    let result =
        words.with("score", &[("mistakes", mistakes.into()), ("helped", u8::from(helped).into())]);
    let time = format!("{}:{:02}", millis.0 / 60_000, millis.0 / 1000 % 60);
    [("time", time.into()), ("result", result.into())]
}
