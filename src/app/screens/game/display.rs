//! A script's HUD and its card, on any screen that shows a game.

use super::GameScreen;
use crate::app::board_view::Regions;
use crate::app::board_view::hud::{CardAreas, draw_choice, draw_item};
use crate::app::context::Context;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, ButtonState, Painter, Room};
use crate::logic::game::{Card, Choice, HudItem};
use crate::plugins::language::Words;

pub fn translated_hud(screen: &impl GameScreen, words: &Words) -> Vec<HudItem> {
    let items = screen.session().game.field().display().hud();
    items.map(|item| item.reworded(|text| words.said(text))).collect()
}

pub fn translated_card(screen: &impl GameScreen, words: &Words) -> Option<Card> {
    let card = screen.session().game.field().display().card.as_ref();
    card.map(|card| card.reworded(|text| words.said(text)))
}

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
    let skin = &cx.plugins.looks().skin;
    for (item, &area) in translated_hud(screen, cx.words()).iter().zip(&regions.hud_items) {
        draw_item(painter, item, area, skin, cx.window.is_pressing(area));
    }
    let Some(card) = &translated_card(screen, cx.words()) else { return };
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
pub fn script_buttons(
    screen: &impl GameScreen,
    regions: &Regions,
    words: &Words,
) -> Vec<(Choice, Rect)> {
    if let Some(card) = translated_card(screen, words) {
        let areas = card_areas(&card, regions).choices;
        return card.choices.into_iter().zip(areas).collect();
    }
    let button = |(item, &area): (HudItem, &Rect)| match item {
        HudItem::Button(choice) => Some((choice, area)),
        _ => None,
    };
    translated_hud(screen, words).into_iter().zip(&regions.hud_items).filter_map(button).collect()
}

/// A shop needs the HUD in sight, so the card covers that only if it must.
pub fn card_areas(card: &Card, regions: &Regions) -> CardAreas {
    let below = |top: i32| Room {
        area: Rect::new(0, top, regions.window.width, regions.help.y - top),
        target: regions.target,
    };
    let (under_hud, all) = (below(regions.hud.bottom()), below(regions.menu_bar.bottom()));
    let fits = CardAreas::of(card, all).card.height <= under_hud.area.height;
    CardAreas::of(card, if fits { under_hud } else { all })
}
