//! A screen of cards to choose from. Home, Puzzles and the gallery are pages of this kind.

mod describing;
mod layout;
mod levels;
mod listing;
mod pictures;
mod swipe;

use std::sync::Arc;

pub use layout::Grid;
use layout::{Layout, PADDING, Placed};
pub use pictures::{Pictures, Subject};
use swipe::Swipe;

use crate::app::board_view::Regions;
use crate::app::context::{
    Action, Command, Context, Help, Hotspot, Request, Screen, Signal, Trigger,
};
use crate::app::medal::draw_medal;
use crate::app::message::Message;
use crate::base::problem::Result;
use crate::engine::description::{Node, Part};
use crate::engine::input::Input;
use crate::engine::sprite::{Color, Rect};
use crate::engine::widgets::{Align, LINE, Painter, scaled, text_width};
use crate::plugins::campaign::Campaign;
use crate::store::Medal;

/// The actions of the game beneath that make sense while it is out of sight.
const PASSED_ON: [&str; 12] = [
    "home",
    "puzzles",
    "gallery",
    "play-like",
    "daily",
    "editor",
    "new-game",
    "open-replay",
    "import",
    "keys",
    "change-keys",
    "watch",
];

pub struct Card {
    pub title: String,
    /// One line under the title.
    pub note: String,
    pub help: String,
    pub picture: Subject,
    pub command: Command,
    /// It is the one in force.
    pub is_current: bool,
    /// How many of how many are done.
    pub progress: Option<(usize, usize)>,
    /// They take the place of the note.
    pub buttons: Vec<Hotspot>,
    /// How often the choice of each button has been won.
    pub tallies: Vec<u64>,
    pub number: Option<usize>,
    pub medal: Option<Medal>,
    /// The page opens on it, and its tools are about it.
    pub is_marked: bool,
    /// The one that begins with it.
    pub section: Option<Section>,
}

#[derive(Clone)]
pub struct Section {
    pub name: String,
    pub note: String,
}

impl Section {
    /// A line runs from its name to its note.
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let (ink, note) = (painter.colors.text_on_window(), text_width(&self.note));
        let name = Rect { width: area.width - note - 8, ..area };
        painter.bold(&self.name, name, Align::Left, ink);
        painter.text(&self.note, area, Align::Right, ink);
        let start = area.x + painter.bold_width_of(&self.name) + 6;
        let line = Rect::new(start, area.y + area.height / 2, (name.right() - start).max(0), 1);
        painter.fill(line, painter.colors.window.mix(ink, 70));
    }
}

impl Card {
    pub fn new(
        title: String,
        note: String,
        help: String,
        picture: Subject,
        command: Command,
    ) -> Self {
        Self {
            title,
            note,
            help,
            picture,
            command,
            is_current: false,
            progress: None,
            buttons: Vec::new(),
            tallies: Vec::new(),
            number: None,
            medal: None,
            is_marked: false,
            section: None,
        }
    }
}

pub struct Content {
    pub title: String,
    /// Buttons beside the title.
    pub tabs: Vec<Hotspot>,
    pub cards: Vec<Card>,
    /// Buttons under the cards.
    pub tools: Vec<Hotspot>,
}

pub trait Page: 'static {
    /// The key of the message for the help line.
    const HELP: &'static str;
    const GRID: Grid = Grid::USUAL;

    /// It is built anew whenever it is needed.
    fn content(&self, cx: &Context) -> Content;

    fn help(&self, cx: &Context) -> String {
        cx.words().get(Self::HELP)
    }

    fn draw_beside_title(&self, _painter: &mut Painter, _area: Rect) {}

    /// The campaign whose theme it wears.
    fn campaign(&self) -> Option<&Arc<Campaign>> {
        None
    }

    /// Takes the answers of its jobs, and tells whether there was one.
    fn advance(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// The files of some plugin may have changed.
    fn reload(&mut self, _cx: &Context) {}
}

pub struct Cards<P> {
    page: P,
    pictures: Pictures,
    top_row: i32,
    /// What the keys have chosen, by its place among the targets. The mouse takes it away.
    focus: Option<usize>,
    message: Option<Message>,
    swipe: Swipe,
}

impl<P: Page> Cards<P> {
    const ACTIONS: &'static [Action<Self>] = &[
        Action::<Self>::new("left", &[], |cards, cx| cards.move_focus((-1, 0), cx)),
        Action::<Self>::new("right", &[], |cards, cx| cards.move_focus((1, 0), cx)),
        Action::<Self>::new("up", &[], |cards, cx| cards.move_focus((0, -1), cx)),
        Action::<Self>::new("down", &[], |cards, cx| cards.move_focus((0, 1), cx)),
        Action::<Self>::new("page-up", &[], |cards, cx| {
            cards.scroll(|layout| layout.top_row - layout.rows_in_sight, cx)
        }),
        Action::<Self>::new("page-down", &[], |cards, cx| {
            cards.scroll(|layout| layout.top_row + layout.rows_in_sight, cx)
        }),
        Action::<Self>::new("level-1", &[], |cards, cx| cards.choose_tab(0, cx)),
        Action::<Self>::new("level-2", &[], |cards, cx| cards.choose_tab(1, cx)),
        Action::<Self>::new("level-3", &[], |cards, cx| cards.choose_tab(2, cx)),
        Action::<Self>::new("level-4", &[], |cards, cx| cards.choose_tab(3, cx)),
        Action::new("open", &[], Self::choose),
        Action::new("flag", &[], Self::choose),
        Action::new("dismiss", &[], |_, cx| {
            if cx.notices.pop().is_none() {
                cx.request(Request::Back);
            }
        }),
    ];

    pub fn open(page: P, pictures: Pictures, cx: &mut Context) {
        cx.plugins.need_catalog();
        let mut cards = Self {
            page,
            pictures,
            top_row: 0,
            focus: None,
            message: None,
            swipe: Swipe::default(),
        };
        let layout = cards.layout(cx);
        cards.top_row =
            layout.marked_row().map_or(0, |row| (row - (layout.rows_in_sight - 1) / 2).max(0));
        cx.request(Request::Open(Box::new(cards)));
    }

    /// Changes the page, and keeps its marked card in sight.
    pub fn change(&mut self, change: impl FnOnce(&mut P, &mut Context), cx: &mut Context) {
        let before = self.layout(cx).targets.len();
        change(&mut self.page, cx);
        let layout = self.layout(cx);
        if let Some(row) = layout.marked_row() {
            self.top_row = layout.top_row.clamp(row + 1 - layout.rows_in_sight, row);
        }
        // The page's buttons come after the cards, and must keep the focus when a card comes or goes.
        self.focus = self.focus.map(|focus| (focus + layout.targets.len()).saturating_sub(before));
    }

    /// A command that changes the page, which then shows from its start.
    pub fn turn(change: impl FnOnce(&mut P) + Clone + 'static) -> Command {
        Command::to(|cards: &mut Self, _| {
            change(&mut cards.page);
            (cards.top_row, cards.focus, cards.message) = (0, None, None);
        })
    }

    fn regions(cx: &Context) -> Regions {
        Regions::new(cx.window.size(), &cx.bare_strips())
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(self.page.content(cx), P::GRID, &Self::regions(cx), self.top_row)
    }

    fn scroll(&mut self, to: impl FnOnce(&Layout) -> i32, cx: &Context) {
        let layout = self.layout(cx);
        (self.top_row, self.focus) =
            (to(&layout).min(layout.rows - layout.rows_in_sight).max(0), None);
    }

    fn drag_scroll_bar(&mut self, cx: &mut Context) {
        let Some((_, y)) = cx.window.pointer.map(|place| Self::regions(cx).in_units(place)) else {
            return;
        };
        self.scroll(
            |layout| {
                (y - layout.room.y) * layout.rows / layout.room.height.max(1)
                    - layout.rows_in_sight / 2
            },
            cx,
        );
    }

    /// The first key only shows the focus.
    fn move_focus(&mut self, way: (i32, i32), cx: &Context) {
        let layout = self.layout(cx);
        let focus = self
            .focus
            .map_or(layout.first_target(), |from| layout.target_beside(from, way).unwrap_or(from));
        self.put_focus(focus, &layout);
    }

    fn put_focus(&mut self, focus: usize, layout: &Layout) {
        if let Some(&(_, Some(row))) = layout.targets.get(focus) {
            self.top_row = layout.top_row.clamp(row + 1 - layout.rows_in_sight, row);
        }
        (self.focus, self.message) = (Some(focus), None);
    }

    fn choose(&mut self, cx: &mut Context) {
        let layout = self.layout(cx);
        let pointed =
            layout.targets.iter().position(|(target, _)| Some(target.area) == cx.window.hovered);
        if let Some(command) =
            layout.command(self.focus.or(pointed).unwrap_or(layout.first_target()))
        {
            cx.send(command);
        }
    }

    fn choose_tab(&mut self, place: usize, cx: &mut Context) {
        match self.page.content(cx).tabs.into_iter().nth(place).and_then(|tab| tab.command) {
            Some((_, command)) => cx.send(command),
            None => cx.say(Message::Key("not-on-this-screen")),
        }
    }

    fn draw_card(&self, painter: &mut Painter, placed: &Placed, is_pointed: bool) {
        let (Placed { card, area, picture, .. }, colors) = (placed, painter.colors);
        painter.fill(Rect { x: area.x + 2, y: area.y + 2, ..*area }, Color::BLACK.with_alpha(45));
        painter.raised(*area);
        painter.fill(*picture, colors.window);
        if let Some(image) = self.pictures.get(&card.picture) {
            painter.image(image, *picture);
        }
        painter.outline(*picture, colors.shadow);
        if let Some((done, whole)) = card.progress.filter(|&(done, _)| done > 0) {
            let bar = Rect { y: picture.bottom() - 5, height: 5, ..*picture };
            painter.fill(bar, colors.field);
            painter.fill(
                Rect { width: (bar.width - 2) * done as i32 / whole.max(1) as i32, ..bar.inset(1) },
                colors.accent,
            );
        }
        let count = card.tallies.len() as i32;
        for (place, tally) in (0..).zip(&card.tallies).filter(|&(_, &tally)| tally > 0) {
            let (text, width) = (format!("✓{tally}"), picture.width / count);
            let room =
                Rect::new(picture.x + place * width, picture.bottom() - LINE - 3, width, LINE + 1);
            let badge = room.centered((text_width(&text) + 6).min(width), room.height);
            let ink = painter.highlight(badge);
            painter.text(&text, badge, Align::Center, ink);
        }
        if card.is_current {
            let badge = Rect::new(picture.right() - 15 - PADDING, picture.y + PADDING, 15, 15);
            let ink = painter.highlight(badge);
            painter.outline(badge, ink);
            painter.tick(badge, ink);
        }
        let name_plate = Rect {
            y: picture.bottom() + 1,
            height: placed.area.bottom() - picture.bottom() - 2,
            ..area.inset(1)
        };
        let ink = painter.highlight_if(card.is_marked, name_plate, colors.text);
        // A long title needs the room of the number.
        let spare = placed.title().width - painter.bold_width_of(&card.title) - 4;
        let number = card.number.map(|number| number.to_string());
        if let Some(number) = number.filter(|number| text_width(number) <= spare) {
            let faint = if card.is_marked { ink } else { colors.panel.mix(ink, 170) };
            painter.text(&number, placed.title(), Align::Right, faint);
        }
        if let Some(medal) = card.medal {
            draw_medal(painter, medal, Rect::new(picture.right() - 22, picture.y + 2, 20, 20));
        }
        painter.bold(&card.title, placed.title(), Align::Left, ink);
        painter.text(&card.note, placed.foot(), Align::Left, colors.panel.mix(colors.text, 190));
        if is_pointed || card.is_marked {
            painter.thick_outline(area.inset(-1), colors.accent);
        }
    }
}

impl<P: Page> Screen for Cards<P> {
    fn actions() -> &'static [&'static [Action<Self>]] {
        &[Self::ACTIONS]
    }

    fn draw(&mut self, painter: &mut Painter, cx: &Context) -> Result<()> {
        let (layout, colors) = (self.layout(cx), painter.colors);
        let focus =
            self.focus.and_then(|focus| layout.targets.get(focus)).map(|(target, _)| target.area);
        let pointed = focus.or(cx.window.hovered).map(|area| area.centered(0, 0));
        painter.title(&layout.title, layout.heading, Align::Left, colors.text_on_window());
        self.page.draw_beside_title(painter, layout.beside_title);
        for (section, area) in &layout.sections {
            section.draw(painter, *area);
        }
        for placed in layout.cards.iter().filter(|placed| layout.shows(placed.row)) {
            self.draw_card(
                painter,
                placed,
                pointed.is_some_and(|at| placed.area.contains(at.x, at.y)),
            );
        }
        if let Some((track, thumb)) = layout.scroll_bar() {
            painter.fill(track, colors.window.mix(colors.shadow, 110));
            painter.raised(thumb);
        }
        Ok(())
    }

    fn help_line(&self, cx: &Context) -> Help {
        let of_focus = || Some(self.layout(cx).targets.get(self.focus?)?.0.help.clone());
        let message = self.message.clone().or_else(of_focus);
        Help {
            is_idle: message.is_none(),
            text: message.map_or_else(|| self.page.help(cx), |message| message.text(cx.words())),
        }
    }

    fn say(&mut self, message: Message) {
        self.message = Some(message);
    }

    fn bars(&self, action: &str) -> Option<&'static str> {
        (!PASSED_ON.contains(&action)).then_some("not-on-this-screen")
    }

    fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.page.campaign()
    }

    fn claims_escape(&self, _: &Context) -> bool {
        true
    }

    fn hotspots(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        let mut layout = self.layout(cx);
        // The keys have the help line until the mouse moves.
        let by_keys = (self.focus.is_some() || self.message.is_some())
            .then(|| Message::Text(self.help_line(cx).text));
        let mut hotspots = Vec::new();
        for (index, (mut target, row)) in
            std::mem::take(&mut layout.targets).into_iter().enumerate()
        {
            target.has_focus = self.focus == Some(index);
            target.help = by_keys.clone().unwrap_or(target.help);
            hotspots.extend(row.is_none_or(|row| layout.shows(row)).then_some(target));
        }
        // A finger drags the cards themselves.
        if let Some((track, _)) = layout.scroll_bar().filter(|_| regions.target == 0) {
            hotspots.push(
                Hotspot::new(track, "spot-more-cards")
                    .on(Trigger::Drag, Command::to(Self::drag_scroll_bar)),
            );
        }
        hotspots
    }

    fn describe(&self, _: &Regions, cx: &Context) -> Vec<Node> {
        self.layout(cx).describe(self.page.help(cx), self.focus, cx)
    }

    fn news(&self, cx: &Context) -> String {
        self.message.as_ref().map(|message| message.text(cx.words())).unwrap_or_default()
    }

    fn reach(&mut self, part: Part, cx: &mut Context) {
        if let Part::Target(target) = part {
            self.put_focus(target, &self.layout(cx));
        }
    }

    fn take_mouse(&mut self, input: Input, cx: &mut Context) {
        if let Some(row) = self.swipe.take(input, self.top_row, &Self::regions(cx), cx) {
            self.scroll(|_| row, cx);
            cx.redraw();
        }
        match input {
            Input::Wheel { down, .. } => self.scroll(|layout| layout.top_row + down.signum(), cx),
            Input::Pointer(..) if self.focus.is_some() || self.message.is_some() => {
                (self.focus, self.message) = (None, None);
                cx.redraw();
            }
            _ => {}
        }
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::FilesChanged => {
                self.page.reload(cx);
                self.pictures.outdate();
            }
            Signal::Attention(_) => self.swipe = Swipe::default(),
            Signal::NewSkin | Signal::SettingsChanged => self.pictures.outdate(),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        if cx.needs_frame() {
            let (layout, scale) = (self.layout(cx), Self::regions(cx).scale);
            for placed in layout.cards.iter().filter(|placed| layout.shows(placed.row)) {
                let Rect { width, height, .. } = scaled(placed.picture, scale);
                self.pictures.want(&placed.card.picture, (width, height), cx);
            }
        }
        self.page.advance(cx) || self.pictures.advance(cx.plugins.looks())
    }
}
