//! A script's HUD and its card, on any screen that shows a game.

use super::GameScreen;
use crate::app::board_view::Regions;
use crate::app::board_view::hud::{CardAreas, draw_choice, draw_item};
use crate::app::context::Context;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, ButtonState, Painter};
use crate::logic::game::{Card, Choice, HudItem};

/// `selected` is the choice on a card that Enter would take.
pub fn draw_display(
    screen: &impl GameScreen,
    selected: Option<usize>,
    painter: &mut Painter,
    regions: &Regions,
    cx: &Context,
) {
    if screen.is_hidden() {
        return;
    }
    let (display, skin) = (screen.session().game.field().display(), &cx.plugins.looks().skin);
    for (item, &area) in display.hud().zip(&regions.hud_items) {
        draw_item(painter, item, area, skin, cx.window.is_pressing(area));
    }
    let Some(card) = &display.card else { return };
    let areas = card_areas(card, regions);
    painter.card(areas.card);
    painter.lines(&areas.lines, areas.text, Align::Center, painter.colors.text);
    let hovered = areas.choices.iter().position(|&area| cx.window.hovered == Some(area));
    for (place, (choice, area)) in card.choices.iter().zip(areas.choices).enumerate() {
        let state = match hovered.or(selected) {
            _ if cx.window.is_pressing(area) => ButtonState::Pressed,
            Some(lit) if lit == place => ButtonState::Lit,
            _ => ButtonState::Plain,
        };
        draw_choice(painter, choice, area, skin, state);
    }
}

/// The choices of the card, or else the buttons of the HUD, each with its area.
pub fn script_buttons<'a>(
    screen: &'a impl GameScreen,
    regions: &Regions,
) -> Vec<(&'a Choice, Rect)> {
    let display = screen.session().game.field().display();
    if let Some(card) = &display.card {
        return card.choices.iter().zip(card_areas(card, regions).choices).collect();
    }
    let button = |(item, &area): (&'a HudItem, &Rect)| match item {
        HudItem::Button(choice) => Some((choice, area)),
        _ => None,
    };
    display.hud().zip(&regions.hud_items).filter_map(button).collect()
}

/// A shop needs the HUD in sight, so the card covers that only if it must.
fn card_areas(card: &Card, regions: &Regions) -> CardAreas {
    let below = |top: i32| Rect::new(0, top, regions.window.width, regions.help.y - top);
    let (under_hud, all) = (below(regions.hud.bottom()), below(regions.menu_bar.bottom()));
    let fits = CardAreas::of(card, all).card.height <= under_hud.height;
    CardAreas::of(card, if fits { under_hud } else { all })
}
