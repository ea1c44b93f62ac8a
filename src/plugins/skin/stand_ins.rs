//! Plain tiles in place of those that a set must have and lacks. Many games draw these themselves,
//! and ship only what lies on them.

use std::collections::BTreeMap;

use super::{labels, shades};
use crate::engine::sprite::{Canvas, Color, Image};
use crate::engine::widgets::legible;

const CLUE_INKS: [u32; 8] =
    [0x1c48d0, 0x187c28, 0xd02020, 0x202078, 0x802020, 0x108080, 0x101010, 0x707070];

/// A tile that suits the set's own, which are among `images`.
pub(super) fn draw(tile: &str, size: (i32, i32), images: &BTreeMap<String, Image>) -> Image {
    let line = (size.0.min(size.1) / 16).max(1);
    let mut canvas = Canvas::new(size.0, size.1);
    let (whole, open) = (canvas.bounds(), open_ground(images));
    match (tile, images.get("1").filter(|one| one.is_opaque())) {
        ("f", _) => return shape(size, flag),
        ("m", _) => return shape(size, mine),
        ("0", Some(one)) => return shades::wiped(one),
        ("0", None) => {
            canvas.fill(whole, open);
            canvas.bevel(whole, (line / 2).max(1), open.mix(open.contrasting(), 40), open);
        }
        ("b", _) => {
            let cover = open.mix(Color::hex(0x708098), 130);
            canvas.fill(whole, cover);
            canvas.bevel(whole, line, cover.mix(Color::WHITE, 130), cover.mix(Color::BLACK, 90));
        }
        (clue, _) => {
            let ink = clue.parse().map_or(0, |number: usize| CLUE_INKS[number - 1]);
            canvas.fill(whole, open);
            if let Some(empty) = images.get("0") {
                canvas.blit(empty, 0, 0);
            }
            labels::write(&mut canvas, whole, clue, open, |_| legible(Color::hex(ink), open));
        }
    }
    canvas.to_image()
}

/// The color of the set's open cells, or else one on which its clues can be read.
fn open_ground(images: &BTreeMap<String, Image>) -> Color {
    let light = Color::hex(0xe6e6e2);
    if let Some(empty) = images.get("0") {
        return shades::ground(&empty.map(|color| color.over(light)));
    }
    let clues = || ["1", "2", "3"].into_iter().filter_map(|clue| images.get(clue));
    match clues().find(|clue| clue.is_opaque()) {
        Some(clue) => shades::ground(clue),
        None if clues().any(|clue| shades::ground(clue).luma() > 215) => Color::hex(0x303438),
        None => light,
    }
}

/// Paints a shape that is given in sixteenths of the tile, from its center. Small tiles keep hard
/// pixels, like the art beside them.
fn shape(size: (i32, i32), color_at: fn(f32, f32) -> Color) -> Image {
    let side = size.0.min(size.1);
    let fine = if (33..=128).contains(&side) { 3 } else { 1 };
    let (width, height) = (size.0 * fine, size.1 * fine);
    let from_center =
        |at: i32, length: i32| (2 * at + 1 - length) as f32 * 8.0 / (side * fine) as f32;
    Image::from_fn(width, height, |x, y| color_at(from_center(x, width), from_center(y, height)))
        .scaled(size)
}

/// The flag is outlined in white, so that it shows on a dark cover too.
fn flag(x: f32, y: f32) -> Color {
    let is_cloth =
        |grown: f32| x < 1.0 && (y + 2.0).abs() < (x + 4.5) * 0.55 + grown && x > -4.5 - grown;
    let is_pole = |grown: f32| {
        (x - 1.5).abs() < 0.6 + grown && y.abs() < 5.0 + grown
            || (x - 1.0).abs() < 3.0 + grown && (y - 4.4).abs() < 0.7 + grown
    };
    match () {
        _ if is_pole(0.0) => Color::hex(0x202020),
        _ if is_cloth(0.0) => Color::hex(0xe02020),
        _ if is_pole(0.45) || is_cloth(0.45) => Color::WHITE,
        _ => Color::CLEAR,
    }
}

fn mine(x: f32, y: f32) -> Color {
    let is_body = |grown: f32| {
        let (reach, off_axis) = (x.hypot(y) - grown, x.abs().min(y.abs()) - grown);
        let off_diagonal = (x.abs() - y.abs()).abs() * 0.7 - grown;
        reach < 4.2 || reach < 6.0 && off_axis < 0.6 || reach < 5.6 && off_diagonal < 0.55
    };
    match () {
        _ if (x + 1.4).hypot(y + 1.4) < 1.1 => Color::WHITE,
        _ if is_body(0.0) => Color::hex(0x202020),
        _ if is_body(0.35) => Color::WHITE,
        _ => Color::CLEAR,
    }
}
