//! Does to another game's pictures what that game did as it drew them: gives a glyph its margin,
//! and puts the mine on the backdrop of the one that went off.

use std::collections::BTreeMap;

use super::shades;
use crate::engine::sprite::{Art, Color, Image, Rect};

const CLUES: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
const SYMBOLS: [&str; 7] = ["f", "m", "n", "x", "u", "w", "r"];
/// A glyph that spans more of its picture than this would touch its neighbors.
const TIGHT: f32 = 0.9;
/// The share of a cell that a clue is given, and that a symbol is.
const CLUE_SHARE: f32 = 0.66;
const SYMBOL_SHARE: f32 = 0.8;
const LARGEST_GLYPH: i32 = 400;

pub(super) fn adapt(arts: &mut BTreeMap<String, Art>) {
    let tight = |tile: &&str| arts.get(*tile).is_some_and(is_tight);
    let cell = ["b", "0"].iter().find_map(|tile| arts.get(*tile)).map(Art::size);
    // A picture of a symbol may well fill its cell, unless it is smaller or the clues do too.
    let are_clues_tight = CLUES.into_iter().filter(tight).count() >= 3;
    let is_small =
        |tile: &&str| cell.zip(arts.get(*tile)).is_some_and(|(cell, art)| art.size().1 < cell.1);
    let symbols: Vec<_> = SYMBOLS
        .into_iter()
        .filter(|tile| are_clues_tight || is_small(tile))
        .filter(tight)
        .collect();
    let clues = CLUES.into_iter().filter(|_| are_clues_tight);
    let tallest = CLUES.iter().filter_map(|clue| arts.get(*clue)).map(|art| art.size().1).max();
    let room = |side: i32, share: f32| (side as f32 / share / 2.0).round() as i32 * 2 + side % 2;
    let cell = cell.or(tallest.map(|side| (room(side, CLUE_SHARE), room(side, CLUE_SHARE))));

    for (tile, share) in clues
        .map(|clue| (clue, CLUE_SHARE))
        .chain(symbols.into_iter().map(|symbol| (symbol, SYMBOL_SHARE)))
    {
        let Some(art) = arts.get_mut(tile) else { continue };
        let (width, height) = art.size();
        let side = width.max(tallest.filter(|_| share == CLUE_SHARE).unwrap_or(height));
        // Pixel art that fits the cell is not scaled.
        let fits = |cell: &(i32, i32)| (side + 1..=2 * side).contains(&cell.0.min(cell.1));
        *art = art.centered(
            cell.filter(fits).unwrap_or((room(side, share), room(side, share))),
            LARGEST_GLYPH,
        );
    }
    if let Some(exploded) =
        arts.get("n").zip(arts.get("m")).and_then(|(n, m)| on_backdrop(m, n, arts.get("0")))
    {
        arts.insert("n".to_owned(), Art::Still(exploded));
    }
}

/// Whether it is clear around, and reaches from its top to its bottom.
fn is_tight(art: &Art) -> bool {
    if matches!(art, Art::Still(image) if image.is_opaque()) {
        return false;
    }
    let image = art.fitted(Image::capped(art.size(), 32));
    let is_shown = |(x, y)| image.pixel(x, y).alpha() > 64;
    let is_used = |&y: &i32| Rect::new(0, y, image.width(), 1).points().any(is_shown);
    let rows = (0..image.height()).filter(is_used).count() as f32;
    let area = image.bounds().points().filter(|&point| is_shown(point)).count() as i32;
    // A round tile with its ground has no clear pixel in its middle.
    let is_tile =
        image.bounds().inset(image.width().min(image.height()) / 5).points().all(is_shown)
            && 4 * area > 3 * image.width() * image.height();
    rows > TIGHT * image.height() as f32 && !is_tile
}

/// The mine on a picture that has nothing drawn on it. A mine's own ground is left behind.
fn on_backdrop(mine: &Art, backdrop: &Art, open: Option<&Art>) -> Option<Image> {
    let glance = backdrop.fitted(Image::capped(backdrop.size(), 32));
    let middle = glance.crop(glance.bounds().inset(glance.width().min(glance.height()) / 4));
    let ground = shades::ground(&middle);
    if !middle.colors().all(|color| color.alpha() > 64 && shades::distance(color, ground) < 48) {
        return None;
    }
    let size = Image::capped(mine.size(), LARGEST_GLYPH);
    let (mine, open) = (mine.fitted(size), open.map(|open| open.fitted(size)));
    let inside = mine.bounds().inset(size.0.min(size.1) / 8);
    let (ground, has_ground) =
        (mine.pixel(inside.x, inside.y), mine.pixel(inside.x, inside.y).alpha() > 200);
    let figure = Image::from_fn(size.0, size.1, |x, y| {
        let color = mine.pixel(x, y);
        let is_like = |other| shades::distance(color, other) < 24;
        let is_ground = is_like(ground)
            || !inside.contains(x, y) && open.as_ref().is_none_or(|open| is_like(open.pixel(x, y)));
        if has_ground && is_ground { Color::CLEAR } else { color }
    });
    Some(figure.over(&backdrop.fitted(size)))
}
