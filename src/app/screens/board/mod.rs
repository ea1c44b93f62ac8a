//! What all screens with a board share: the cursor, the scroll, the zoom, the pointer and the drawing.

mod aids;
mod buttons;
mod cursor;
mod describing;
mod drawing;
mod pointer;
mod spot;

use std::time::Duration;

pub use aids::Aids;
use cursor::Cursor;
pub use cursor::Steer;
pub use drawing::{Picture, draw_curtain, draw_sentence};
use pointer::{Pointer, Wish};
pub use spot::Spot;

use crate::app::board_view::{BoardView, Contents, Geometry, Gutters, Motion, Strips};
use crate::app::context::{Action, Command, Context, MenuId, Opening, Screen};
use crate::app::dialogs::{HowToPlay, Keys};
use crate::app::runner::Session;
use crate::engine::description::Part;
use crate::engine::input::{Button, Input};
use crate::engine::program::FRAME;
use crate::engine::widgets::text_width;
use crate::logic::game::Click;
use crate::logic::grid::Point;
use crate::logic::rules::{Board, Heading};
use crate::plugins::language::Words;
use crate::store::Change;

#[derive(Default)]
pub struct Pane {
    pub motion: Motion,
    pub pointer: Pointer,
    cursor: Cursor,
    /// Where the pointer was when it last moved. Before that it only lay where the window opened.
    last_spot: Option<Spot>,
}

impl Pane {
    pub fn cursor(&self) -> Point {
        self.cursor.at()
    }

    /// The cursor as it is drawn.
    pub fn shown_cursor(&self, cx: &Context) -> Option<Point> {
        self.cursor.shown().or(cx.settings().show_cursor.then(|| self.cursor.at()))
    }

    pub fn enter(&mut self, board: &Board) {
        self.cursor = self.cursor.on_new_board(board.size);
    }

    pub fn let_go(&mut self) {
        self.pointer = Pointer::default();
    }

    pub fn next_change(&self) -> Option<Duration> {
        (!self.motion.is_still()).then_some(FRAME)
    }
}

pub trait BoardScreen: Screen + Sized {
    const BOARD_ACTIONS: &'static [Action<Self>] = &[
        Action::<Self>::new("left", &["left"], |screen, cx| {
            screen.move_cursor(cx, |at, view| view.step(at, (-1, 0)))
        }),
        Action::<Self>::new("right", &["right"], |screen, cx| {
            screen.move_cursor(cx, |at, view| view.step(at, (1, 0)))
        }),
        Action::<Self>::new("up", &["up"], |screen, cx| {
            screen.move_cursor(cx, |at, view| view.step(at, (0, -1)))
        }),
        Action::<Self>::new("down", &["down"], |screen, cx| {
            screen.move_cursor(cx, |at, view| view.step(at, (0, 1)))
        }),
        Action::<Self>::new("row-start", &["home"], |screen, cx| {
            screen.move_cursor(cx, |at, _| Point { x: 0, ..at })
        }),
        Action::<Self>::new("row-end", &["end"], |screen, cx| {
            screen.move_cursor(cx, |at, _| Point { x: i32::MAX, ..at })
        }),
        Action::<Self>::new("page-up", &["pageup"], |screen, cx| screen.turn_page(-1, cx)),
        Action::<Self>::new("page-down", &["pagedown"], |screen, cx| screen.turn_page(1, cx)),
        Action::new("level-1", &["1"], Self::press_number::<0>),
        Action::new("level-2", &["2"], Self::press_number::<1>),
        Action::new("level-3", &["3"], Self::press_number::<2>),
        Action::new("level-4", &["4"], Self::press_number::<3>),
        Action::new("level-5", &["5"], Self::press_number::<4>),
        Action::new("level-6", &["6"], Self::press_number::<5>),
        Action::new("level-7", &["7"], Self::press_number::<6>),
        Action::new("level-8", &["8"], Self::press_number::<7>),
        Action::new("level-9", &["9"], Self::press_number::<8>),
        Action::<Self>::new("zoom-in", &["+", "="], |screen, cx| screen.zoom(1, cx)),
        Action::<Self>::new("zoom-out", &["-"], |screen, cx| screen.zoom(-1, cx)),
        Action::<Self>::new("keys", &["f1"], |screen, cx| {
            let scale = screen.geometry(cx).regions.scale;
            cx.open_dialog(HowToPlay::new(screen.session().setup.rule.clone(), scale, cx));
        }),
        Action::<Self>::new("change-keys", &[], |screen, cx| {
            cx.open_dialog(Keys::new(
                cx.settings().keys.clone(),
                screen.session().game.hints_left(),
            ));
        }),
    ];

    fn pane(&self) -> &Pane;

    fn pane_mut(&mut self) -> &mut Pane;

    /// The game that it shows.
    fn session(&self) -> &Session;

    fn strips(&self, cx: &Context) -> Strips;

    /// A key for a number has been pressed. The first has the index 0.
    fn choose(&mut self, index: usize, cx: &mut Context);

    /// The cells that can be pointed at.
    fn ground(&self) -> &Board {
        &self.session().book().board
    }

    fn is_hidden(&self) -> bool {
        false
    }

    /// The strips of every board: the rule's sentence, and the room for the side panel.
    fn plain_strips(&self, cx: &Context) -> Strips {
        let (session, words) = (self.session(), cx.words());
        let rule = &session.setup.rule;
        let said = [rule.about.as_str(), rule.play.goal.as_deref().unwrap_or_default()];
        let sentence = match said.map(|text| words.said(text)).join(" ").trim() {
            "" => words.name(&rule.name),
            about => words.with(
                "rule-line",
                &[("rule", words.name(&rule.name).into()), ("about", about.into())],
            ),
        };
        let with_rule = |says: String| match says {
            says if says.is_empty() => sentence.clone(),
            says if &*rule.id == "classic" => says,
            says => format!("{sentence}\n{says}"),
        };
        let says = match (&session.level, &session.book().design.heading) {
            (Some(level), _) if !level.says().is_empty() => words.said(level.says()),
            (level, heading) => credit(heading, level.is_none(), words),
        };
        // A sentence that took fewer lines would leave room for larger cells.
        let steady = session.campaign().filter(|campaign| campaign.has_one_cell_size);
        let others = steady.into_iter().flat_map(|campaign| campaign.longest_sayings());
        let longest = others.map(|says| words.said(says)).max_by_key(|says| text_width(says));
        Strips {
            sentence: with_rule(says),
            spare_sentence: longest.map(with_rule).unwrap_or_default(),
            side_panel: cx.settings().side_panel.0.len(),
            ..cx.bare_strips()
        }
    }

    fn board_contents<'a>(&'a self, cx: &'a Context) -> Contents<'a> {
        let skin = &cx.plugins.looks().skin;
        let steady = self.session().campaign().filter(|campaign| campaign.has_one_cell_size);
        Contents {
            settings: cx.settings(),
            board: self.ground(),
            room_for: steady.map_or(self.ground().size, |campaign| campaign.largest_size()),
            gutters: Gutters::of(self.session().book()),
            tile: skin.tile_size(),
            may_shrink: skin.is_scalable(),
            margin: skin.scenery().margin(),
            strips: self.strips(cx),
            screen: cx.system.screen,
        }
    }

    fn geometry<'a>(&'a self, cx: &'a Context) -> Geometry<'a> {
        self.board_contents(cx).in_window(cx.window.size(), self.pane().cursor.scroll())
    }

    fn spot(&self, cx: &Context) -> Spot {
        let shown = (!self.is_hidden()).then_some(&**self.session().book());
        let spot_at = |place| Spot::at(place, &self.geometry(cx), self.ground(), shown);
        cx.window.pointer.map_or(Spot::Nothing, spot_at)
    }

    /// What the clue under the cursor or the pointer means, where there are several kinds.
    fn tag_text(&self, spot: Spot) -> Option<String> {
        spot::tag_text(self.pane().cursor.shown().or(spot.cell())?, &self.session().game)
    }

    fn steer(&mut self, steer: Steer, cx: &Context) {
        self.pane_mut().cursor = self.pane().cursor.steered(steer, self.geometry(cx).board);
    }

    /// The cell that a key acts on: the one under the pointer, if the mouse was used since the cursor
    /// last moved. The cursor goes there.
    fn aim(&mut self, cx: &Context) -> Point {
        let cursor = self.pane().cursor;
        let pointed = self.spot(cx).cell().filter(|_| cursor.yields_to_mouse());
        self.steer(pointed.map_or(Steer::ShowCursor(cursor.at()), Steer::Visit), cx);
        self.pane().cursor()
    }

    /// Gives what the pointer is on, and whether the mouse now takes over from the cursor.
    fn follow_pointer(&mut self, input: Input, cx: &mut Context) -> (Spot, bool) {
        let spot = self.spot(cx);
        if !matches!(input, Input::Pointer(..) | Input::PointerLeft) {
            return (spot, matches!(input, Input::Press { .. } | Input::LongPress));
        }
        let last = self.pane_mut().last_spot.replace(spot);
        if last != Some(spot) {
            cx.redraw();
        }
        (spot, spot.cell().is_some() && last.is_some_and(|last| last != spot))
    }

    /// Opens the quick menu, if that is what this input is for.
    fn summons_menu(&self, input: Input, spot: Spot, cx: &mut Context) -> bool {
        let is_beside = spot.cell().is_none() && cx.window.pointer.is_some();
        let summons = matches!(input, Input::Press { button: Button::Right, .. })
            && is_beside
            && !self.pane().pointer.is_held()
            && cx.settings().right_click_menu;
        if summons {
            cx.send(Command::OpenMenu(MenuId::Quick, Opening::AtPointer));
        }
        summons
    }

    /// Scrolls and zooms, and gives the click that the input completes.
    fn work_pointer(&mut self, input: Input, spot: Spot, cx: &mut Context) -> Option<Click> {
        if let Input::Wheel { down: down @ (..=-1 | 1..), ctrl: true, .. } = input {
            self.zoom(-down.signum(), cx);
        }
        let mut pointer = std::mem::take(&mut self.pane_mut().pointer);
        let wish = pointer.take(input, spot, self.geometry(cx).board, self.session(), cx);
        self.pane_mut().pointer = pointer;
        match wish? {
            Wish::Click(click) => return Some(click),
            Wish::ScrollTo(scroll) => self.steer(Steer::ScrollTo(scroll), cx),
        }
        cx.redraw();
        None
    }

    fn press_number<const INDEX: usize>(&mut self, cx: &mut Context) {
        self.choose(INDEX, cx);
    }

    fn move_cursor(&mut self, cx: &Context, to: impl FnOnce(Point, BoardView) -> Point) {
        let Point { x, y } = to(self.pane().cursor(), self.geometry(cx).board);
        let size = self.ground().size;
        let to =
            Point::new(x.clamp(0, size.width() as i32 - 1), y.clamp(0, size.height() as i32 - 1));
        if !self.is_hidden() {
            self.steer(Steer::ShowCursor(to), cx);
        }
    }

    fn reach_cell(&mut self, part: Part, cx: &Context) {
        if let Part::Cell(x, y) = part {
            self.move_cursor(cx, |_, _| Point::new(x, y));
        }
    }

    fn turn_page(&mut self, pages: i32, cx: &Context) {
        self.move_cursor(cx, |at, view| Point {
            y: at.y + pages * (view.visible.height / view.pitch().1).max(1),
            ..at
        });
    }

    /// What lies under the cursor stays there, or else what lies under the pointer or in the middle.
    fn zoom(&mut self, step: i32, cx: &mut Context) {
        let before = self.geometry(cx);
        let (zoom, view) = (before.zoom_after(step, cx.settings()), before.board);
        let middle = view.visible.centered(0, 0);
        let cursor = self.pane().cursor.shown().map(|at| view.area(at).centered(0, 0));
        let mut anchors =
            cursor.map(|cursor| (cursor.x, cursor.y)).into_iter().chain(cx.window.pointer);
        let anchor =
            anchors.find(|&(x, y)| view.visible.contains(x, y)).unwrap_or((middle.x, middle.y));
        let place = view.place_at(anchor);
        cx.change_settings(vec![Change::Zoom(zoom)]);
        // By then the window has its new size.
        cx.call(move |screen: &mut Self, cx| {
            let scroll = screen.geometry(cx).board.scroll_putting(place, anchor);
            screen.steer(Steer::ScrollTo(scroll), cx);
        });
    }
}

/// What another game's level says of itself. In a campaign its title stands elsewhere.
fn credit(heading: &Heading, has_title: bool, words: &Words) -> String {
    let title = Some(&heading.title).filter(|title| has_title && !title.is_empty());
    let author = Some(&heading.author).filter(|author| !author.is_empty());
    let title = title.map(|title| words.with("level-title", &[("title", title.as_str().into())]));
    let author =
        author.map(|author| words.with("level-author", &[("author", author.as_str().into())]));
    let parts: Vec<String> =
        [title, author, Some(heading.notes.clone())].into_iter().flatten().collect();
    parts.join(" ").trim().to_owned()
}
