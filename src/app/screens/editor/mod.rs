//! The screen on which a level is painted.

mod actions;
mod history;
mod icons;
mod level_list;
mod level_shape;
mod picture;
mod question;
mod save_level;
mod strokes;
#[cfg(test)]
mod testing;
mod toolbar;
mod totals;
mod wording;

use std::sync::Arc;

pub use actions::OPENERS;
use history::{History, Tool};
use picture::{Picture, Preview};
use strokes::HUES;
use totals::TotalCursor;

use super::board::{self, Aids, BoardScreen, Pane, Spot, Steer, draw_sentence};
use super::play::Play;
use crate::app::board_view::{BoardView, CellMark, Contents, Regions, Strips};
use crate::app::coach::Coach;
use crate::app::context::{
    Action, Command, Context, Help, Hotspot, Offer, Screen, Signal, describe_hotspots,
};
use crate::app::level_context::LevelContext;
use crate::app::message::Message;
use crate::app::runner::Session;
use crate::app::services::Save;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::input::{Button, Input, Key};
use crate::engine::jobs::Pending;
use crate::engine::program::Effect;
use crate::engine::widgets::Painter;
use crate::logic::dealer::Fairness;
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{Board, RegionColor};
use crate::plugins::campaign::{Brush, Original, Sketch};
use crate::plugins::script::Rule;
use crate::store::{LevelDraft, Link};

const FIRST_TOOL: Tool = Tool::Brush(Brush::Mine(0));

/// What the editor has just done, for the help line.
enum LastAction {
    Touched {
        action: &'static str,
        sketch: Sketch,
        changes: usize,
        is_best: bool,
    },
    Copied(String),
    /// With the fragment of the link.
    Linked(String),
    Saved(Original),
    /// The list of levels was asked for, but the player has none.
    FoundNoCampaign,
    Said(Message),
}

pub struct Editor {
    history: History,
    /// The draft as the disk has it.
    stored: LevelDraft,
    preview: Preview,
    pane: Pane,
    tool: Tool,
    /// That of the color brush.
    color: RegionColor,
    total_cursor: Option<TotalCursor>,
    /// Where the pointer last was in the window, in pixels.
    last_place: Option<(i32, i32)>,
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
            tool: FIRST_TOOL,
            color: HUES[0].into(),
            total_cursor: None,
            last_place: None,
            task: Pending::default(),
            last_action: None,
        }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.history.draft().sketch
    }

    /// A board that is a level keeps its words, and can replace itself.
    fn take_board(&mut self, setup: &Setup, level: Option<&LevelContext>, cx: &mut Context) {
        let Some(deal) = &setup.deal else { return };
        let original = match level {
            Some(LevelContext::Level(campaign, place)) => Some(Original::of(campaign, *place)),
            _ => None,
        };
        let says = level.map_or("", LevelContext::says).to_owned();
        let points = level.map_or(&[][..], LevelContext::points).to_vec();
        match Sketch::of(&setup.rule.id, &setup.book, deal) {
            Ok(sketch) => self.history.replace(LevelDraft {
                says,
                original: original.map(|original| original.drawn_as(&sketch)),
                points,
                ..LevelDraft::of(sketch)
            }),
            Err(problem) => cx.notify(problem),
        }
        self.put_color_away();
        cx.held.mark_blind();
    }

    fn note_no_campaign(&mut self) {
        self.last_action = Some(LastAction::FoundNoCampaign);
    }

    fn verdict(&self) -> Option<&Result<Fairness>> {
        self.preview.verdict(self.sketch())
    }

    fn covered_cells(&self) -> Vec<Cell> {
        let Picture { book, deal, open, .. } = self.preview.picture();
        let is_covered = |cell: &Cell| {
            open.binary_search(cell).or(deal.shown_mines.binary_search(cell)).is_err()
        };
        book.board.cells().filter(is_covered).collect()
    }

    /// Frames the holes, the cells that the level points at, and those at which it sticks.
    fn marks(&self, view: BoardView) -> Vec<(Point, CellMark)> {
        let Picture { ground, book, .. } = self.preview.picture();
        let sticking = match self.verdict() {
            Some(Ok(fairness)) => fairness.sticking_cells(),
            _ => &[],
        };
        let mut marks = Vec::new();
        for (point, cell) in view.points_in_sight().filter_map(|at| Some((at, ground.cell(at)?))) {
            if !book.board.has(cell) {
                marks.push((point, CellMark::Hole));
            } else if self.history.draft().points.contains(&point) {
                marks.push((point, CellMark::Pointed));
            }
            if sticking.binary_search(&cell).is_ok() {
                marks.push((point, CellMark::Sticks));
            }
        }
        marks
    }

    fn board_picture<'a>(
        &'a self,
        coach: &'a Coach,
        view: BoardView,
        cx: &'a Context,
    ) -> board::Picture<'a> {
        board::Picture {
            session: self.session(),
            pane: &self.pane,
            spot: self.total_in_focus(cx).map_or(self.spot(cx), Spot::Total),
            coach,
            aids: &Aids::PutAway,
            is_played: false,
            pointed: None,
            sunken: Vec::new(),
            covered: self.covered_cells(),
            marks: self.marks(view),
            cx,
        }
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
        cx.saver.save(Save::Draft(Box::new(draft.clone())));
        true
    }

    fn take_task(&mut self, done: LastAction, cx: &mut Context) {
        match &done {
            LastAction::Touched { sketch, changes: 1.., .. } => self.history.redraw(sketch.clone()),
            LastAction::Copied(code) => cx.cause(Effect::Copy(code.clone())),
            LastAction::Linked(fragment) => return cx.copy_link(fragment, false),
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
        self.board_picture(&Coach::default(), geometry.board, cx).draw(painter, &geometry)?;
        self.draw_totals(painter.canvas, geometry.board, cx);
        self.draw_toolbar(painter, &geometry.regions, cx);
        self.draw_verdict(painter, geometry.regions.level, cx.words());
        draw_sentence(painter, &geometry.regions);
        Ok(())
    }

    fn help_line(&self, cx: &Context) -> Help {
        let (spot, words) = (self.spot(cx), cx.words());
        let of_total = self.total_in_focus(cx).map(|number| self.total_help(number, words));
        let is_idle = !spot.is_control() && of_total.is_none();
        let text = of_total.or_else(|| spot.help(&self.session().game, false, words));
        let text = text.or_else(|| self.cell_help(spot, cx));
        Help { text: text.unwrap_or_else(|| self.help_text(words)), is_idle }
    }

    fn say(&mut self, message: Message) {
        self.last_action = Some(LastAction::Said(message));
    }

    fn describe(&self, regions: &Regions, cx: &Context) -> Vec<Node> {
        let geometry = self.geometry(cx);
        let mut nodes = describe_hotspots(&self.hotspots(regions, cx), cx);
        nodes.extend([
            Node::new(NodeRole::Status, self.verdict_text(cx.words()), regions.level),
            Node::text(self.strips(cx).sentence, regions.sentence),
            self.board_picture(&Coach::default(), geometry.board, cx).describe(&geometry),
        ]);
        nodes
    }

    fn reach(&mut self, part: Part, cx: &mut Context) {
        self.reach_cell(part, cx);
    }

    fn bars(&self, action: &str) -> Option<&'static str> {
        (!["daily", "new-game", "home", "puzzles", "gallery", "import"].contains(&action))
            .then_some("not-in-the-editor")
    }

    fn answer_to_free_key(&self) -> Option<&'static str> {
        Some("editor-keys")
    }

    /// A browser may keep Tab for itself, and the editor has no clock for T to hide.
    fn command_for(&self, key: Key, cx: &Context) -> Option<Command> {
        let is_ours = matches!(key.lowercase(), Key::Tab | Key::BackTab | Key::Char('t'))
            && matches!(cx.keymap().action(key), None | Some("hide-clock"));
        let step = move |editor: &mut Self, cx: &mut Context| {
            editor.step_total_cursor(key != Key::BackTab, cx)
        };
        is_ours.then(|| Command::to(step))
    }

    fn contents<'a>(&'a self, cx: &'a Context) -> Option<Contents<'a>> {
        Some(self.board_contents(cx))
    }

    fn hotspots(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        self.toolbar(regions, cx).into_iter().map(|button| button.hotspot).collect()
    }

    fn take_mouse(&mut self, input: Input, cx: &mut Context) {
        let from = std::mem::replace(&mut self.last_place, cx.window.pointer);
        let (spot, takes_over) = self.follow_pointer(input, cx);
        if takes_over {
            self.steer(Steer::HideCursor, cx);
            self.total_cursor = None;
        }
        let is_press = matches!(
            input,
            Input::Press { button: Button::Left | Button::Right, .. } | Input::LongPress
        );
        if let Some(number) = is_press.then(|| self.total_at_pointer(cx)).flatten() {
            let paints = matches!(input, Input::Press { button: Button::Left, ctrl: false, .. });
            return self.change_total(number, paints);
        }
        match (input, spot.cell()) {
            (
                Input::Press { button: button @ (Button::Left | Button::Right), ctrl, .. },
                Some(at),
            ) => {
                self.begin_stroke(at, button == Button::Left && !ctrl);
            }
            (Input::LongPress, Some(at)) => {
                self.begin_stroke(at, false);
                self.history.end_stroke();
            }
            (Input::Pointer(x, y), _) if self.history.is_in_stroke() => {
                self.drag(from.unwrap_or((x, y)), (x, y), cx);
            }
            (Input::Release(_), _) if self.history.is_in_stroke() => self.history.end_stroke(),
            _ if self.summons_menu(input, spot, cx) => {}
            _ => drop(self.work_pointer(input, spot, cx)),
        }
    }

    fn takes_strokes(&self) -> bool {
        true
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
                self.put_color_away();
                self.history.redraw(self.sketch().reshaped(rule, self.sketch().size()))
            }
            Offer::Pasted(ref text) if Link::is_in(text) => return Some(offer),
            Offer::Pasted(text) => cx.call(|play: &mut Play, cx| {
                let rule = play.next().rule.clone();
                cx.order(
                    move |services, progress| services.pasted_board(&text, rule, progress),
                    |setup, cx| {
                        cx.call(move |editor: &mut Self, cx| editor.take_board(&setup, None, cx))
                    },
                );
            }),
            Offer::Replay(..) => return Some(offer),
        }
        None
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        self.total_cursor.take_if(|cursor| cursor.from != self.pane.cursor());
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
        if !self.tools().any(|tool| tool == self.tool) {
            self.tool = FIRST_TOOL;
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
        Strips { toolbar: true, level: true, ..self.plain_strips(cx) }
    }

    fn choose(&mut self, index: usize, _: &mut Context) {
        match self.tools().nth(index) {
            Some(tool) => self.take_tool(tool),
            None => self.say(Message::Key("editor-keys")),
        }
    }
}
