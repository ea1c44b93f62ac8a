//! Measures and draws a script's HUD and its cards, in the painter's units.

use serde_json::Number;

use super::overlay::{draw_sprite, initial};
use super::regions::HudSlot;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{
    Align, ButtonState, LINE, Painter, Room, Style, scaled, text_width, wrap,
};
use crate::logic::game::{Card, Choice, HudItem};
use crate::plugins::skin::Skin;

const ICON: i32 = 16;
const GAP: i32 = 4;
const BAR: i32 = 96;
/// More than so many of a sprite are shown as one, with their number.
const MOST_REPEATED: i64 = 10;
const CARD_WIDTH: i32 = 280;
const CARD_PADDING: i32 = 10;
const CHOICE_HEIGHT: i32 = 22;

/// An empty string takes no width, and ends its row.
pub fn room_for(item: &HudItem) -> Option<HudSlot> {
    let slot = HudSlot { width: item_width(item), is_button: matches!(item, HudItem::Button(_)) };
    (*item != HudItem::Text(String::new())).then_some(slot)
}

/// What an item says, with the names of its sprites. A button is not among them.
pub fn item_text(item: &HudItem) -> Option<String> {
    let text = match item {
        HudItem::Text(text) => text.clone(),
        HudItem::Sprites { sprite, times, text } => {
            let times = times.map(|times| format!(" ×{times}")).unwrap_or_default();
            format!("{sprite}{times} {}", text.as_deref().unwrap_or_default())
        }
        HudItem::Bar { bar, of, text: None } => bar_caption(bar, of, &None),
        HudItem::Bar { bar, of, text: Some(text) } => {
            format!("{text} ({})", bar_caption(bar, of, &None))
        }
        HudItem::Button(_) => return None,
    };
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn item_width(item: &HudItem) -> i32 {
    match item {
        HudItem::Text(text) => Style::BOLD.width(text),
        HudItem::Sprites { times, text, .. } => {
            let (icons, caption) = icons_and_caption(*times, text);
            icons * ICON + if caption.is_empty() { 0 } else { GAP + Style::BOLD.width(&caption) }
        }
        HudItem::Bar { bar, of, text } => {
            BAR.max(text_width(&bar_caption(bar, of, text)) + 2 * GAP)
        }
        HudItem::Button(choice) => content_width(choice) + 4 * GAP,
    }
}

pub fn draw_item(painter: &mut Painter, item: &HudItem, area: Rect, skin: &Skin, is_pressed: bool) {
    let ink = painter.colors.text_on_window();
    match item {
        HudItem::Text(text) => painter.bold(text, area, Align::Left, ink),
        HudItem::Sprites { sprite, times, text } => {
            let (icons, caption) = icons_and_caption(*times, text);
            for place in 0..icons {
                draw_icon(painter, sprite, Rect { x: area.x + place * ICON, ..area }, skin);
            }
            if !caption.is_empty() {
                painter.bold(&caption, area, Align::Right, ink);
            }
        }
        HudItem::Bar { bar, of, text } => {
            let fine = |number: &Number| (number.as_f64().unwrap_or(0.0) * 1000.0) as u64;
            let well = area.centered(area.width, LINE + GAP);
            painter.bar(well, fine(bar), fine(of), &bar_caption(bar, of, text));
        }
        HudItem::Button(choice) => {
            let state = if is_pressed { ButtonState::Pressed } else { ButtonState::Plain };
            draw_choice(painter, choice, area, skin, state);
        }
    }
}

fn icons_and_caption(times: Option<i64>, text: &Option<String>) -> (i32, String) {
    let text = text.clone().unwrap_or_default();
    match times.unwrap_or(1) {
        times @ ..=MOST_REPEATED => (times.max(0) as i32, text),
        times => (1, format!("×{times} {text}").trim_end().to_owned()),
    }
}

fn bar_caption(bar: &Number, of: &Number, text: &Option<String>) -> String {
    let short = |number: &Number| (number.as_f64().unwrap_or(0.0) * 10.0).round() / 10.0;
    text.clone().unwrap_or_else(|| format!("{} / {}", short(bar), short(of)))
}

/// A button that has neither text nor sprite shows its id.
pub fn label_of(choice: &Choice) -> String {
    let id = || choice.sprite.is_none().then(|| choice.button.to_string());
    choice.text.clone().or_else(id).unwrap_or_default()
}

fn content_width(choice: &Choice) -> i32 {
    match (text_width(&label_of(choice)), &choice.sprite) {
        (width, None) => width,
        (0, Some(_)) => ICON,
        (width, Some(_)) => ICON + GAP + width,
    }
}

pub fn draw_choice(
    painter: &mut Painter,
    choice: &Choice,
    area: Rect,
    skin: &Skin,
    state: ButtonState,
) {
    painter.button("", area, state);
    let colors = painter.colors;
    let ink = if state == ButtonState::Lit { colors.accent.contrasting() } else { colors.text };
    let mut content = area.centered(content_width(choice).min(area.width - 2 * GAP), area.height);
    if let Some(sprite) = &choice.sprite {
        draw_icon(painter, sprite, content, skin);
        content = Rect { x: content.x + ICON + GAP, width: content.width - ICON - GAP, ..content };
    }
    if content.width > 0 {
        painter.text(&label_of(choice), content, Align::Left, ink);
    }
}

/// At the left end of an area.
fn draw_icon(painter: &mut Painter, sprite: &str, area: Rect, skin: &Skin) {
    let square = Rect { x: area.x, ..area.centered(ICON, ICON) };
    match skin.sprite(sprite) {
        Some(image) => draw_sprite(painter.canvas, image, scaled(square, painter.scale), u8::MAX),
        None => {
            let ink = painter.highlight(square.inset(1));
            painter.bold(&initial(sprite), square, Align::Center, ink);
        }
    }
}

/// Where the parts of a card lie.
pub struct CardAreas {
    pub card: Rect,
    pub text: Rect,
    pub lines: Vec<String>,
    pub choices: Vec<Rect>,
}

impl CardAreas {
    /// The text gives way to the choices if the room is too low for both.
    pub fn of(card: &Card, Room { area: room, target }: Room) -> Self {
        let widest = card.choices.iter().map(content_width).max().unwrap_or(0);
        let width = CARD_WIDTH.max(widest + 2 * CARD_PADDING + 4 * GAP).min(room.width - 4 * GAP);
        let paragraph = |text: &str| match text {
            "" => vec![String::new()],
            text => wrap(text, width - 2 * CARD_PADDING),
        };
        let lines: Vec<String> = card.text.lines().flat_map(paragraph).collect();
        let each = (room.height - 3 * CARD_PADDING - LINE) / (card.choices.len() as i32).max(1);
        let height = CHOICE_HEIGHT.max(target.min(each - GAP / 2));
        let pitch = height + GAP / 2;
        let below = card.choices.len() as i32 * pitch + 3 * CARD_PADDING;
        let text_height = (lines.len() as i32 * LINE).min(room.height - below).max(LINE);
        let whole = room.centered(width, text_height + below);
        let text = Rect { height: text_height, ..whole.inset(CARD_PADDING) };
        let choice =
            |place| Rect { y: text.bottom() + CARD_PADDING + place * pitch, height, ..text };
        let choices = (0..card.choices.len() as i32).map(choice).collect();
        Self { card: whole, text, lines, choices }
    }
}
