//! What the screens that show a game share: the coach, the panel, and the showing of moves.

mod actions;
mod describing;
mod display;
mod panel;
mod removal;
mod statistics;
mod summary;
mod times;

pub use actions::{GameActions, copy_board_link};
pub use describing::describe_game;
pub use display::{card_areas, draw_display, script_buttons, translated_card};
pub use panel::{draw_figures, draw_side_panel, panel_hotspots, plain_panel};
pub use summary::Summary;

use super::board::{Aids, BoardScreen, Picture, Spot, Steer};
use crate::app::board_view::{MarkedText, Motion, Regions, Strips, TextPart, hud};
use crate::app::coach::{Coach, Found, open_cell_text};
use crate::app::context::{BestTimesTable, Context, Hotspot};
use crate::app::message::Message;
use crate::app::runner::{Intent, Moved, Session};
use crate::logic::game::{Click, Millis, Move};
use crate::logic::grid::Point;
use crate::plugins::language::Words;
use crate::plugins::script::RuleLevel;

/// What a screen keeps about the game in view. It begins anew with each game.
#[derive(Default)]
pub struct Companion {
    pub coach: Coach,
    /// The words of the lesson's latest stage.
    told: MarkedText,
    /// How many of the board's messages for Discord have been copied.
    spoilers_copied: usize,
}

pub trait GameScreen: BoardScreen {
    fn companion(&self) -> &Companion;

    fn parts(&mut self) -> (&mut Session, &mut Companion);

    /// How the game ended.
    fn outcome_text(&self, words: &Words) -> String;

    fn coach(&self) -> &Coach {
        &self.companion().coach
    }

    fn table(&self, cx: &Context) -> BestTimesTable {
        BestTimesTable::of(self.session(), cx.settings(), cx.plugins.profile())
    }

    fn levels<'a>(&'a self, cx: &'a Context) -> &'a [RuleLevel] {
        cx.plugins.profile().levels(&self.session().setup.rule, cx.settings().deal)
    }

    fn game_strips(&self, cx: &Context) -> Strips {
        let Session { setup, level, game, .. } = self.session();
        // A game of its own has its HUD, and needs no empty line beside it.
        let status = match setup.rule.role.has_goal {
            true => game.status_lines().next().is_some(),
            false => setup.rule.has_hooks || setup.book.mine_kinds.are_several(),
        };
        Strips {
            hud: display::translated_hud(self, cx.words()).iter().map(hud::room_for).collect(),
            level: level.is_some(),
            status,
            progress: cx.settings().top_strip,
            ..self.plain_strips(cx)
        }
    }

    fn picture<'a>(&'a self, aids: &'a Aids, cx: &'a Context) -> Picture<'a> {
        let (session, pane, spot, coach) =
            (self.session(), self.pane(), self.spot(cx), self.coach());
        Picture {
            session,
            pane,
            spot,
            coach,
            aids,
            is_played: true,
            sunken: Vec::new(),
            covered: Vec::new(),
            marks: Vec::new(),
            pointed: self.pointed_part(cx),
            cx,
        }
    }

    /// The words of a lesson, while nothing else has been said since.
    fn told(&self) -> Option<&MarkedText> {
        let told = &self.companion().told;
        let is_said =
            matches!(&self.session().message, Some(Message::Text(text)) if *text == told.text);
        (is_said && self.coach().lesson().is_some() && !self.is_hidden()).then_some(told)
    }

    /// One for each part of those words. They have the same words for help, so that these stay.
    fn told_hotspots(&self, regions: &Regions) -> Vec<Hotspot> {
        let Some(told) = self.told() else { return Vec::new() };
        let hotspot = |(_, area)| Hotspot {
            help: Message::Text(told.text.clone()),
            ..Hotspot::new(area, "")
        };
        told.areas(regions.help).map(hotspot).collect()
    }

    fn pointed_part(&self, cx: &Context) -> Option<&TextPart> {
        let (told, hovered) = (self.told()?, cx.window.hovered?);
        let pointer = cx.window.pointer?;
        let regions = self.geometry(cx).regions;
        let (x, y) = regions.in_units(pointer);
        let (part, _) =
            told.areas(regions.help).find(|&(_, area)| area == hovered && area.contains(x, y))?;
        told.parts.get(part)
    }

    /// The help of a control, or else what is said while the coach waits for a cell.
    fn pressing_help(&self, spot: Spot, cx: &Context) -> Option<String> {
        let (session, words) = (self.session(), cx.words());
        let prompt =
            || (self.coach().is_asking() && !self.is_hidden()).then(|| words.get("ask-armed"));
        spot.help(&session.game, session.message.is_some(), words).or_else(prompt)
    }

    /// The game's message, or else what the clue or the total in hand means.
    fn remark(&self, spot: Spot, words: &Words) -> Option<String> {
        let Session { game, message, .. } = self.session();
        let message = message.as_ref().map(|message| message.text(words));
        message.or_else(|| self.tag_text(spot)).or_else(|| spot.total_text(game, words))
    }

    /// Whether the help line has nothing new to tell.
    fn is_idle(&self, spot: Spot, cx: &Context) -> bool {
        let session = self.session();
        let has_news = session.message.is_some() || session.is_over() && cx.notices.is_empty();
        !has_news && !spot.is_control()
    }

    fn odds_text(&self, words: &Words) -> Option<String> {
        Some(words.get(match self.coach().odds()? {
            odds if odds.hides_clues => "odds-hidden",
            odds if odds.is_exact => "odds-exact",
            _ => "odds-estimated",
        }))
    }

    /// While the coach waits for a cell, a click that would open one asks about it. Tells whether it did.
    fn asks_about(&mut self, intent: Intent, cx: &Context) -> bool {
        let (Intent::Click(Click::Primary(at) | Click::Chord(at)) | Intent::Move(Move::Chord(at))) =
            intent
        else {
            return false;
        };
        let (session, Companion { coach, .. }) = self.parts();
        let Some(cell) = session.book().board.cell(at).filter(|_| coach.is_asking()) else {
            return false;
        };
        if coach.ask_about(cell, session, &cx.jobs) {
            session.count_as_assisted();
        } else {
            session.say(Message::Text(open_cell_text(cell, &session.game, cx.words())));
        }
        true
    }

    fn advance_coach(&mut self, cx: &mut Context) -> bool {
        let (session, companion) = self.parts();
        match companion.coach.advance(session, &cx.jobs) {
            Ok(None) => return false,
            Ok(Some(Found::Lesson)) => self.show_lesson(cx),
            Ok(Some(Found::Figures)) => {}
            Err(problem) => cx.notify(problem),
        }
        true
    }

    fn show_lesson(&mut self, cx: &Context) {
        let (session, companion) = self.parts();
        let Some(lesson) = companion.coach.lesson() else { return };
        let book = session.book();
        let focus = lesson.stage().focus(&book.totals).map(|cell| book.size().point(cell));
        let position = session.game.position();
        companion.told = lesson.text(book, &position, Some(&cx.key_of("explain")), cx.words());
        session.say(Message::Text(companion.told.text.clone()));
        if let Some(at) = focus {
            self.steer(Steer::Visit(at), cx);
        }
    }

    fn show_move(&mut self, moved: &Moved, cx: &mut Context) {
        let size = self.ground().size;
        let at = match moved.made {
            Move::Key(..) | Move::Press(_) | Move::Ready | Move::Wait(_) => {
                moved.touched.first().map(|&cell| size.point(cell))
            }
            made => made.point(),
        };
        let at = at.unwrap_or(self.pane().cursor());
        if matches!(moved.made, Move::Key(..) | Move::Ready) {
            self.steer(Steer::Visit(at), cx);
        }
        self.parts().1.coach.forget_position();
        let (theme, settings) = (&cx.plugins.looks().theme, cx.settings());
        if !settings.reduce_motion
            && let Err(failure) =
                self.pane_mut().motion.reveal(moved, at, size, theme, settings, cx.now)
        {
            cx.give_up_theme(failure);
        }
        cx.sound(moved.sound);
        if let Some(moment) = moved.moment {
            self.start_effect(moment.name(), moved.hit_mine.unwrap_or(at), cx);
        }
    }

    fn start_effect(&mut self, name: &str, at: Point, cx: &Context) {
        let size = self.ground().size;
        let at = if size.cell(at).is_some() { at } else { size.center() };
        if !cx.settings().reduce_motion {
            self.pane_mut().motion.start_effect(&cx.plugins.looks().theme, name, at, cx.now);
        }
    }

    /// Forgets all that belonged to the cells of a run's last board.
    fn enter_next_board(&mut self) {
        let book = self.session().book().clone();
        self.pane_mut().enter(&book.board);
        self.pane_mut().motion = Motion::default();
        self.parts().1.coach.forget_board();
    }

    /// Ticks once if the clock has passed a full second since it read `before`, however many it has passed.
    fn tick(&self, before: Millis, cx: &mut Context) {
        if self.session().clock().0 / 1000 > before.0 / 1000 {
            cx.sound("tick");
        }
    }

    fn sweep_title(&self, cx: &Context) -> Option<String> {
        let percent = self.pane().motion.sweep_percent(cx.now)?;
        Some(cx.words().with("title-sweeping", &[("percent", percent.into())]))
    }
}
