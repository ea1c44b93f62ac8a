//! The editor's toolbar: two rows of icons in place of the panel, with labels where there is room.

use super::history::Tool;
use super::{Editor, icons};
use crate::app::board_view::{Regions, tint_of};
use crate::app::context::{AnyScreen, Command, Context, Hotspot};
use crate::app::message::Message;
use crate::engine::sprite::{Icon, Rect};
use crate::engine::widgets::{Align, ButtonState, Painter, text_width};
use crate::logic::rules::RegionColor;
use crate::plugins::campaign::Brush;

const ICON: i32 = 18;
const PADDING: i32 = 5;
/// Between one group of buttons and the next.
const GAP: i32 = 8;

/// What each button of the second row must have, if the colors are to have buttons too.
const ROOM_FOR_SWATCH: i32 = 38;

/// Each action with its icon and its rank. Where room is short, those of the lowest rank lose their labels first.
type Group = &'static [(&'static str, Icon, u8)];

const HIGHEST_RANK: u8 = 4;

const HISTORY: Group = &[("undo", icons::UNDO, 0), ("redo", icons::REDO, 0)];
const FILE: Group = &[("shape-level", icons::BOARD, 2), ("arrange-levels", icons::LEVELS, 2)];
const HELPERS: Group = &[("make-fair", icons::FAIR, 3), ("make-harder", icons::HARDER, 3)];
const OUTLETS: Group =
    &[("try-level", icons::TRY, 4), ("save-level", icons::SAVE, 2), ("copy-code", icons::COPY, 1)];
const EXIT: Group = &[("close-editor", icons::CLOSE, 0)];

pub struct ToolButton {
    /// The editor draws it, so it is no button of the usual kind.
    pub hotspot: Hotspot,
    /// Empty, if there is no room for it.
    label: String,
    state: ButtonState,
    icon: Icon,
    rank: u8,
    begins_group: bool,
}

impl ToolButton {
    fn new(mut hotspot: Hotspot, icon: Icon, rank: u8) -> Self {
        let (label, state) = hotspot.button.take().expect("a tool is a button");
        hotspot.spoken = Some((Message::Text(label.clone()), state));
        Self { hotspot, label, state, icon, rank, begins_group: false }
    }

    /// It is never less than `least`.
    fn width(&self, least: i32) -> i32 {
        let label = if self.label.is_empty() { 0 } else { text_width(&self.label) + PADDING };
        (ICON + 2 * PADDING + label).max(least)
    }

    fn draw(&self, painter: &mut Painter, cx: &Context) {
        let (area, colors) = (self.hotspot.area, painter.colors);
        let (icon, ink) = match self.state {
            ButtonState::Disabled => (self.icon.without_patch(), colors.panel.mix(colors.dim, 170)),
            ButtonState::Lit => (self.icon, painter.highlight(area)),
            _ => (self.icon, colors.text),
        };
        if self.state == ButtonState::Plain && cx.window.is_pressing(area) {
            painter.sunken(area, colors.panel);
        } else if self.state == ButtonState::Plain && cx.window.hovered == Some(area) {
            painter.raised(area);
        }
        if self.begins_group {
            let rule = Rect::new(area.x - GAP / 2 - 1, area.y + 3, 1, area.height - 6);
            painter.fill(rule, colors.panel.mix(colors.text, 60));
        }
        let width = if self.label.is_empty() { area.width } else { ICON + 2 * PADDING };
        let place = Rect { width: area.width.min(width), ..area };
        let side = ICON.min(area.width);
        painter.icon(icon, place.centered(side, side), ink);
        if !self.label.is_empty() {
            let beside = Rect { x: place.right() - 1, width: area.width - place.width, ..area };
            painter.text(&self.label, beside, Align::Left, ink);
        }
    }
}

impl Editor {
    pub(super) fn toolbar(&self, regions: &Regions, cx: &Context) -> Vec<ToolButton> {
        let group = |group: Group| -> Vec<ToolButton> {
            let button =
                |&(action, icon, rank)| ToolButton::new(self.action_button(action, cx), icon, rank);
            group.iter().map(button).collect()
        };
        let mut brushes: Vec<_> = self.tools().map(|tool| self.brush_button(tool, cx)).collect();
        let colors = self.colors();
        let buttons = (brushes.len() + colors.len() + HISTORY.len()) as i32;
        let has_room = buttons * ROOM_FOR_SWATCH <= regions.panel.width;
        // In a narrow window, the color brush alone goes round them.
        if self.tools().any(|tool| tool == Tool::Color) && has_room {
            brushes.extend(colors.into_iter().map(|color| self.swatch(color, cx)));
        }
        let rows =
            [[FILE, HELPERS, OUTLETS, EXIT].map(group).into(), vec![brushes, group(HISTORY)]];
        let (room, mut buttons) = (regions.panel.inset(3), Vec::new());
        for (line, groups) in (0..).zip(rows) {
            let height = room.height / 2;
            let row = Rect { y: room.y + line * height + 1, height: height - 2, ..room };
            buttons.extend(lay_out(groups, row, regions.target, cx));
        }
        buttons
    }

    pub(super) fn draw_toolbar(&self, painter: &mut Painter, regions: &Regions, cx: &Context) {
        painter.raised(regions.panel);
        for button in self.toolbar(regions, cx) {
            button.draw(painter, cx);
        }
    }

    /// Only their labels tell the kinds of mine apart.
    fn brush_button(&self, tool: Tool, cx: &Context) -> ToolButton {
        let (icon, rank) = match tool {
            Tool::Brush(Brush::Mine(_)) => (icons::MINE, 3),
            Tool::Brush(Brush::Given) => (icons::OPEN, 2),
            Tool::Brush(Brush::Clueless | Brush::NoClue) => (icons::CLUELESS, 1),
            Tool::Brush(Brush::ShownMine) => (icons::SHOWN_MINE, 1),
            Tool::Brush(Brush::Hole) => (icons::HOLE, 1),
            Tool::Point => (icons::POINT, 1),
            Tool::Label => (icons::LABEL, 2),
            Tool::Color => (icons::drop_of(tint_of(self.color)), 2),
        };
        let choose = Command::to(move |editor: &mut Self, _| editor.take_tool(tool));
        let help = Message::Text(self.tool_help(tool, cx.words()));
        let button = Hotspot::button(self.label(tool, cx.words()), help, choose);
        ToolButton::new(button.in_state(ButtonState::Lit, tool == self.tool), icon, rank)
    }

    fn swatch(&self, color: RegionColor, cx: &Context) -> ToolButton {
        let (words, is_in_hand) = (cx.words(), (self.tool, self.color) == (Tool::Color, color));
        let name = color.to_phrase().text_in(words);
        let help = Message::Text(format!("{name}: {}", words.get("editor-swatch")));
        let choose = Command::to(move |editor: &mut Self, _| editor.take_color(color));
        let button = Hotspot::button(name, help, choose).in_state(ButtonState::Lit, is_in_hand);
        let button = ToolButton::new(button, icons::swatch_of(tint_of(color)), HIGHEST_RANK + 1);
        ToolButton { label: String::new(), ..button }
    }

    /// The pointer still rests on a button that was clicked, so what it has done takes the place of its help.
    fn action_button(&self, action: &'static str, cx: &Context) -> Hotspot {
        let refusal = self.availability(action, cx).and_then(|found| found.refusal);
        let mut button = Hotspot::for_action(action, refusal, cx);
        if self.has_just_done(action) {
            button.help = Message::Text(self.help_text(cx.words()));
        }
        button
    }
}

/// The last group goes to the right end. A button that loses its label has it in its help.
fn lay_out(groups: Vec<Vec<ToolButton>>, row: Rect, target: i32, cx: &Context) -> Vec<ToolButton> {
    let (room, last) = (row.width - GAP * (groups.len() as i32 - 1), groups.len() - 1);
    let mut buttons: Vec<(usize, ToolButton)> = Vec::new();
    for (number, group) in groups.into_iter().enumerate() {
        buttons.extend(group.into_iter().map(|button| (number, button)));
    }
    let needed = |buttons: &[(usize, ToolButton)]| {
        buttons.iter().map(|(_, button)| button.width(target)).sum::<i32>()
    };
    for rank in 0..=HIGHEST_RANK {
        if needed(&buttons) <= room {
            break;
        }
        for (_, button) in buttons.iter_mut().filter(|(_, button)| button.rank == rank) {
            let (label, help) =
                (std::mem::take(&mut button.label), button.hotspot.help.text(cx.words()));
            button.hotspot.help =
                Message::Text(format!("{}: {help}", label.trim_end_matches(['.', '…'])));
        }
    }
    let (needed, mut x, mut group) = (needed(&buttons), row.x, 0);
    for (number, button) in &mut buttons {
        if std::mem::replace(&mut group, *number) != *number {
            button.begins_group = group != last;
            x += GAP + if group == last { (room - needed).max(0) } else { 0 };
        }
        let width = button.width(target) * room.clamp(0, needed) / needed;
        button.hotspot.area = Rect { x, width, ..row };
        x += width;
    }
    buttons.into_iter().map(|(_, button)| button).collect()
}
