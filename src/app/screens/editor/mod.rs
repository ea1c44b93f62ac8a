//! The screen on which a level is painted.

mod actions;
mod history;
mod level_shape;
mod picture;
mod save_level;
#[cfg(test)]
mod testing;
mod toolbar;
mod wording;

use std::sync::Arc;

pub use actions::OPENERS;
use history::{History, Stroke};
use picture::{Picture, Preview};

use super::board::{self, Aids, BoardScreen, Pane, Steer, draw_sentence};
use super::play::Play;
use crate::app::board_view::{BoardView, CellMark, Contents, MARGIN, Regions, Strips};
use crate::app::coach::Coach;
use crate::app::context::{Action, Context, Help, Hotspot, Offer, Screen, Signal};
use crate::app::message::Message;
use crate::app::runner::Session;
use crate::app::services::Save;
use crate::base::problem::Result;
use crate::engine::input::{Button, Input};
use crate::engine::jobs::Pending;
use crate::engine::program::Effect;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, Painter};
use crate::logic::dealer::Fairness;
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::Board;
use crate::plugins::campaign::{Brush, Original, Sketch};
use crate::plugins::script::Rule;
use crate::store::LevelDraft;

/// What the editor has just done, for the help line.
enum LastAction {
    Touched { action: &'static str, sketch: Sketch, changes: usize, is_best: bool },
    Copied(String),
    Saved(Original),
    Said(Message),
}

pub struct Editor {
    history: History,
    /// The draft as the disk has it.
    stored: LevelDraft,
    preview: Preview,
    pane: Pane,
    brush: Brush,
    /// What the player has asked a job to do. The next edit calls it off.
    task: Pending<LastAction>,
    last_action: Option<LastAction>,
}

impl Editor {
    fn new(draft: LevelDraft, picture: Picture) -> Self {
        let mut pane = Pane::default();
        pane.enter(&picture.ground);
        Self {
            stored: draft.clone(),
            history: History::new(draft),
            preview: Preview::new(picture),
            pane,
            brush: Brush::Mine(0),
            task: Pending::default(),
            last_action: None,
        }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.history.draft().sketch
    }

    fn brushes(&self) -> impl Iterator<Item = Brush> + use<> {
        Brush::all(self.preview.picture().book.mine_kinds.count())
    }

    fn take_brush(&mut self, brush: Brush) {
        (self.brush, self.last_action) = (brush, None);
    }

    fn verdict(&self) -> Option<&Result<Fairness>> {
        self.preview.verdict(self.sketch())
    }

    /// The picture may still be that of another size.
    fn cell(&self, at: Point) -> Option<Cell> {
        self.ground().cell(at).and(self.sketch().size().cell(at))
    }

    /// A stroke that `paints` takes the brush off if this cell has it, and else puts it on.
    fn begin_stroke(&mut self, at: Point, paints: bool) {
        let Some(cell) = self.cell(at) else { return };
        let is_on = !self.sketch().has(self.brush, cell);
        self.history.begin_stroke(if paints {
            Stroke::Paint { brush: self.brush, is_on }
        } else {
            Stroke::Wipe
        });
        self.history.reach(cell);
    }

    /// Shades the cells that start covered, and frames those at which the level sticks.
    fn marks(&self, view: BoardView) -> Vec<(Point, CellMark)> {
        let Picture { ground, book, deal, open, .. } = self.preview.picture();
        let sticking = match self.verdict() {
            Some(Ok(fairness)) => fairness.sticking_cells(),
            _ => &[],
        };
        let mut marks = Vec::new();
        for (point, cell) in view.points_in_sight().filter_map(|at| Some((at, ground.cell(at)?))) {
            if !book.board.has(cell) {
                marks.push((point, CellMark::Hole));
            } else if open.binary_search(&cell).or(deal.shown_mines.binary_search(&cell)).is_err() {
                marks.push((point, CellMark::Shade));
            }
            if sticking.binary_search(&cell).is_ok() {
                marks.push((point, CellMark::Sticks));
            }
        }
        marks
    }

    /// Keeps a draft that has changed, and forgets what was said and asked of the last.
    fn store_draft(&mut self, cx: &mut Context) -> bool {
        let draft = self.history.draft();
        if self.stored == *draft {
            return false;
        }
        if self.stored.sketch != draft.sketch {
            self.task.cancel();
            self.last_action = None;
        }
        self.stored = draft.clone();
        cx.saver.save(Save::Draft(draft.clone()));
        true
    }

    fn take_task(&mut self, done: LastAction, cx: &mut Context) {
        match &done {
            LastAction::Touched { sketch, changes: 1.., .. } => self.history.redraw(sketch.clone()),
            LastAction::Copied(code) => cx.cause(Effect::Copy(code.clone())),
            _ => {}
        }
        self.store_draft(cx);
        self.last_action = Some(done);
    }
}

impl Screen for Editor {
    fn actions() -> &'static [&'static [Action<Self>]] {
        &[actions::ACTIONS, Self::BOARD_ACTIONS]
    }

    fn draw(&mut self, painter: &mut Painter, cx: &Context) -> Result<()> {
        let geometry = self.geometry(cx);
        let picture = board::Picture {
            session: self.session(),
            pane: &self.pane,
            spot: self.spot(cx),
            coach: &Coach::default(),
            aids: &Aids::PutAway,
            is_played: false,
            sunken: Vec::new(),
            marks: self.marks(geometry.board),
            cx,
        };
        picture.draw(painter, &geometry)?;
        let strip = geometry.regions.level;
        let area = Rect::new(MARGIN, strip.y + 2, strip.width - 2 * MARGIN, strip.height - 2);
        painter.bold(
            &self.verdict_line(cx.words()),
            area,
            Align::Center,
            painter.colors.text_on_window(),
        );
        draw_sentence(painter, &geometry.regions);
        Ok(())
    }

    fn help_line(&self, cx: &Context) -> Help {
        let (spot, words) = (self.spot(cx), cx.words());
        let text = spot.help(&self.session().game, false, words).or_else(|| self.tag_text(spot));
        Help { text: text.unwrap_or_else(|| self.help_text(words)), is_idle: !spot.is_control() }
    }

    fn say(&mut self, message: Message) {
        self.last_action = Some(LastAction::Said(message));
    }

    fn bars(&self, action: &str) -> Option<&'static str> {
        (!["daily", "new-game", "home", "puzzles", "gallery", "import"].contains(&action))
            .then_some("not-in-the-editor")
    }

    fn answer_to_free_key(&self) -> Option<&'static str> {
        Some("editor-keys")
    }

    fn contents<'a>(&'a self, cx: &'a Context) -> Option<Contents<'a>> {
        Some(self.board_contents(cx))
    }

    fn hotspots(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        self.toolbar(regions.panel, cx)
    }

    fn take_mouse(&mut self, input: Input, cx: &mut Context) {
        let (spot, takes_over) = self.follow_pointer(input, cx);
        if takes_over {
            self.steer(Steer::HideCursor, cx);
        }
        match (input, spot.cell()) {
            (
                Input::Press { button: button @ (Button::Left | Button::Right), ctrl, .. },
                Some(at),
            ) => {
                self.begin_stroke(at, button == Button::Left && !ctrl);
            }
            (Input::Pointer(..), Some(at)) if self.history.is_in_stroke() => {
                if let Some(cell) = self.cell(at) {
                    self.history.reach(cell);
                }
            }
            (Input::Release(_), _) if self.history.is_in_stroke() => self.history.end_stroke(),
            _ if self.summons_menu(input, spot, cx) => {}
            _ => drop(self.work_pointer(input, spot, cx)),
        }
    }

    fn hear(&mut self, signal: Signal, _: &mut Context) {
        match signal {
            Signal::FilesChanged => self.preview.look_again(),
            Signal::Attention(_) => self.pane.let_go(),
            _ => {}
        }
    }

    fn accept(&mut self, offer: Offer, cx: &mut Context) -> Option<Offer> {
        match offer {
            Offer::Rule(rule) => {
                self.history.redraw(self.sketch().reshaped(rule, self.sketch().size()))
            }
            Offer::Pasted(text) => cx.call(|play: &mut Play, cx| {
                let rule = play.next().rule.clone();
                cx.order(
                    move |services, progress| services.pasted_board(&text, rule, progress),
                    |setup, cx| {
                        cx.call(move |editor, cx| actions::take_board(editor, &setup, None, cx))
                    },
                );
            }),
            Offer::Replay(..) => return Some(offer),
        }
        None
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        if self.store_draft(cx) {
            return true;
        }
        match (self.task.take(), self.preview.advance(&self.history.draft().sketch, &cx.jobs)) {
            (None, Ok(false)) => return false,
            (done, shown) => {
                // What the rule cannot even show is taken back.
                if let Err(problem) = shown {
                    self.history.retract(self.preview.picture().sketch.clone());
                    cx.notify(problem);
                }
                match done {
                    Some(Ok(done)) => self.take_task(done, cx),
                    Some(Err(problem)) => cx.notify(problem),
                    None => {}
                }
            }
        }
        if !self.brushes().any(|brush| brush == self.brush) {
            self.brush = Brush::Mine(0);
        }
        true
    }

    fn game(&self) -> Option<&Session> {
        Some(self.session())
    }

    fn rule(&self) -> Option<&Arc<Rule>> {
        Some(&self.preview.picture().rule)
    }

    fn is_kept(&self) -> bool {
        true
    }
}

impl BoardScreen for Editor {
    fn pane(&self) -> &Pane {
        &self.pane
    }

    fn pane_mut(&mut self) -> &mut Pane {
        &mut self.pane
    }

    fn session(&self) -> &Session {
        self.preview.revealed()
    }

    /// Holes can be painted too.
    fn ground(&self) -> &Board {
        &self.preview.picture().ground
    }

    fn strips(&self, cx: &Context) -> Strips {
        Strips { level: true, ..self.plain_strips(cx) }
    }

    fn choose(&mut self, index: usize, _: &mut Context) {
        match self.brushes().nth(index) {
            Some(brush) => self.take_brush(brush),
            None => self.say(Message::Key("editor-keys")),
        }
    }
}
