//! Draws what a rule's scripts show over a cell.

use super::Figure;
use crate::engine::sprite::{Canvas, Color, Image, Outline, Rect, Weight};
use crate::logic::game::Overlay;
use crate::plugins::skin::Skin;

/// How much a tint that has no alpha of its own covers, of 255.
const TINT: u8 = 110;

/// A sprite that the set lacks shows as its initial, so that the game can still be played.
pub fn draw_overlay(canvas: &mut Canvas, figure: &Figure, overlay: &Overlay, skin: &Skin) {
    let area = figure.area;
    if let Some(Ok(tint)) = overlay.tint.as_deref().map(str::parse::<Color>) {
        figure.fill(canvas, 0, if tint.is_opaque() { tint.with_alpha(TINT) } else { tint });
    }
    match overlay.sprite.as_deref().map(|name| (name, skin.sprite(name))) {
        Some((_, Some(sprite))) => draw_sprite(canvas, sprite, area, u8::MAX),
        Some((name, None)) => write_edged(canvas, &initial(name), area),
        None => {}
    }
    if let Some(text) = &overlay.text {
        let (width, height) = (area.width * 2 / 3, area.height * 3 / 5);
        let corner = Rect::new(area.right() - width, area.bottom() - height, width, height);
        write_edged(canvas, text, if overlay.sprite.is_some() { corner } else { area });
    }
}

/// Writes a kind's weight on its sprite, which a small plate would not stand out from.
pub fn draw_sign(canvas: &mut Canvas, sign: i32, area: Rect) {
    let text = sign.to_string();
    let (width, height) = (area.width * (text.len() as i32 + 2) / 7, area.height * 4 / 7);
    write_edged(
        canvas,
        &text,
        Rect::new(area.right() - width, area.bottom() - height, width, height),
    );
}

/// As large as the area allows. `strength` is of 255.
pub fn draw_sprite(canvas: &mut Canvas, sprite: &Image, area: Rect, strength: u8) {
    let (width, height) = sprite.size();
    let size = match area.width * height < area.height * width {
        true => (area.width, height * area.width / width),
        false => (width * area.height / height, area.height),
    };
    canvas.blit_stretched(sprite, area.centered(size.0, size.1), |color| color.faded(strength));
}

pub(super) fn initial(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).collect()
}

/// White with a dark edge can be read on any tile.
fn write_edged(canvas: &mut Canvas, text: &str, area: Rect) {
    let font = Outline { size: area.height.max(1) as f32 * 0.75, weight: Weight::Bold };
    let edge = (area.height / 16).max(1);
    let area = area.inset(edge);
    for (dx, dy) in Rect::new(-1, -1, 3, 3).points() {
        canvas.write_within(text, area.moved(dx * edge, dy * edge), font, Color::BLACK);
    }
    canvas.write_within(text, area, font, Color::WHITE);
}
