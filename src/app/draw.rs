//! A frame: the chrome around the board, the help line, and any menu or dialog.

use super::menus::MenuId;
use super::view::{ReplayControl, Spot, replay_controls};
use super::{App, Overlay};
use crate::game::Status;
use crate::sprite::{Canvas, Rect};
use crate::ui::{Align, Arrow, Layout, MARGIN, Note, Painter, draw_bar};

impl App {
    /// `canvas` must have the window's size.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.needs_frame = false;
        let layout = self.layout();
        let painter = &mut Painter { canvas, colors: self.looks.colors, scale: layout.scale };
        painter.fill(Rect { y: layout.panel.bottom(), ..layout.window }, painter.colors.window);
        if let Err(failure) = self.draw_board(painter, &layout) {
            self.looks.give_up_theme(failure, &self.settings);
            return self.draw(canvas);
        }
        self.panel().draw(painter, &self.looks.skin, layout.panel);
        self.draw_strips(painter, &layout);

        painter.colors = self.looks.chrome(&self.settings);
        let open = if let Overlay::Menu(open) = self.overlay { Some(open) } else { None };
        draw_bar(
            painter,
            &self.menu_titles(),
            layout.menu_bar,
            open.map(|open| open.id.place_in_bar()),
        );
        if let (Overlay::None, Some(problem)) = (&self.overlay, self.problems().next()) {
            Note::first_of(problem, self.problems().count()).draw(painter, layout.banner);
        }
        let room = layout.overlay_room();
        let help = match &self.overlay {
            Overlay::None => self.help_text(),
            Overlay::Menu(open) => {
                let menu = self.menu(*open);
                menu.draw(painter);
                menu.selected()
                    .map_or_else(|| self.words.help(&open.id.key()), |item| item.help.clone())
            }
            Overlay::Dialog(dialog) => {
                let form = self.form(dialog);
                form.draw(painter, &dialog.state, room);
                let pointer = self.pointer_in_units().filter(|_| dialog.heeds_pointer);
                form.help(&dialog.state, room, pointer).to_owned()
            }
        };
        self.draw_help(painter, &layout, &help);
        if let Some(grays) = self.settings.colors {
            painter.canvas.reduce(grays);
        }
    }

    pub fn title(&self) -> String {
        match self.session.motion.sweep_percent(self.now) {
            Some(percent) => self.words.with("title-sweeping", &[("percent", percent.into())]),
            None => "Pennant".to_owned(),
        }
    }

    fn draw_strips(&self, painter: &mut Painter, layout: &Layout) {
        let (colors, game) = (painter.colors, &self.session.game);
        let inside = |strip: Rect| {
            Rect::new(MARGIN, strip.y + 1, strip.width - 2 * MARGIN, strip.height - 2)
        };
        let ink = colors.text_on_window();
        painter.lines(
            &layout.sentence_lines,
            Rect { y: layout.sentence.y + 4, ..inside(layout.sentence) },
            Align::Center,
            ink,
        );
        let is_hidden = self.is_board_hidden();
        if !layout.status.is_empty() && !is_hidden {
            painter.bold(
                &game.status_lines().collect::<Vec<_>>().join("   "),
                inside(layout.status),
                Align::Center,
                ink,
            );
        }
        if !layout.progress.is_empty() {
            let (strip, percent) =
                (inside(layout.progress), if is_hidden { 0 } else { game.percent_complete() });
            let time = game.field().clock().tenths();
            let text =
                self.words.with("top-strip", &[("percent", percent.into()), ("time", time.into())]);
            painter.bar(strip, percent.into(), 100, &text);
        }
        let Some(replay) = &self.replay else { return };
        for (control, area) in replay_controls(layout.replay) {
            painter.raised(area);
            match control {
                ReplayControl::Run if replay.is_running => {
                    painter.bold("II", area, Align::Center, colors.text)
                }
                ReplayControl::Run => painter.arrow(Arrow::Right, area, colors.text),
                ReplayControl::Speed => {
                    painter.text(&format!("{}x", replay.speed()), area, Align::Center, colors.text)
                }
                ReplayControl::Close => painter.bold("×", area, Align::Center, colors.text),
                ReplayControl::Scrub => {
                    let text =
                        format!("{} / {}", game.field().clock().tenths(), replay.length.tenths());
                    painter.bar(area, replay.position as u64, replay.length.0, &text);
                }
            }
        }
    }

    /// What the help line says when no menu or dialog is open.
    pub(super) fn help_text(&self) -> String {
        let session = &self.session;
        let key = match self.spot() {
            Spot::MenuTitle(index) => return self.words.help(&MenuId::BAR[index].key()),
            Spot::Banner => "spot-banner",
            Spot::Counter => "spot-counter",
            Spot::Mode => "spot-mode",
            Spot::Face => "spot-face",
            Spot::ToBeat => "spot-to-beat",
            Spot::Clock => "spot-clock",
            Spot::TopStrip => "spot-top-strip",
            Spot::ScrollBar(_) => "spot-scroll-bar",
            Spot::Replay(ReplayControl::Run) => "spot-replay-run",
            Spot::Replay(ReplayControl::Speed) => "spot-replay-speed",
            Spot::Replay(ReplayControl::Scrub) => "spot-replay-scrub",
            Spot::Replay(ReplayControl::Close) => "spot-replay-close",
            _ if self.is_board_hidden() => return String::new(),
            _ if session.is_hint_armed => "hint-armed",
            _ if session.game.status().is_over() && session.advice.is_none() => {
                return self.ending_text();
            }
            _ if !session.message.is_empty() => return session.message.clone(),
            _ if session.game.status() == Status::Ready => "welcome",
            _ => match &session.odds {
                Some(odds) if odds.is_exact => "odds-exact",
                Some(_) => "odds-estimated",
                None => return String::new(),
            },
        };
        self.words.get(key)
    }

    fn ending_text(&self) -> String {
        let measures = self.session.summary.iter().flat_map(|summary| self.measures(summary));
        // A measure and its value stay on one line.
        let measures: Vec<String> = measures
            .map(|(key, value)| format!("{} {value}", self.words.get(key)).replace(' ', "\u{a0}"))
            .collect();
        format!("{} {}  {}", self.session.message, self.outcome_text(), measures.join(" · "))
    }

    /// What the player has just caused in a menu or dialog takes the place of its help.
    fn draw_help(&self, painter: &mut Painter, layout: &Layout, help: &str) {
        let refusal = match &self.overlay {
            Overlay::None => None,
            Overlay::Menu(_) => self.notices.last(),
            Overlay::Dialog(dialog) => dialog.warning.as_ref(),
        };
        match refusal {
            Some(problem) => Note::of(problem).draw(painter, layout.help),
            None => Note::Help(help).draw(painter, layout.help),
        }
    }
}
