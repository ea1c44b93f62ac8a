//! Makes the tiles and faces that a set leaves out from those that it has.

use super::set::Design;
use super::{Face, GraphicsSet, labels, shades};
use crate::engine::sprite::{Canvas, Color, Image};
use crate::engine::widgets::legible;

const RED: Color = Color::hex(0xe02020);
const GREEN: Color = Color::hex(0x10a030);

/// A tile, the one it is made from, and how. `u` comes before `w`, which needs it.
type Derivation = (&'static str, &'static str, fn(&Image) -> Image);

const RECIPES: [Derivation; 6] = [
    ("i", "b", pressed),
    ("u", "b", unsure),
    ("w", "u", pressed),
    ("n", "m", exploded),
    ("x", "f", crossed_out),
    ("r", "f", ticked),
];

pub(super) fn complete(set: &mut GraphicsSet) {
    for (tile, base, make) in RECIPES {
        // If the artist drew the main tile, it stands in for its alternate too.
        if set.images.contains_key(tile) {
            continue;
        }
        set.derived.push((tile.to_owned(), base));
        for design in [Design::Main, Design::Alternate] {
            if set.images.contains_key(&design.name(base))
                && !set.images.contains_key(&design.name(tile))
            {
                set.images.insert(design.name(tile), make(&set.layered(base, design)));
            }
        }
    }
    let panel = set.panel_color();
    for face in Face::ALL {
        set.images.entry(face.name().to_owned()).or_insert_with(|| face.draw(panel));
    }
}

/// Turns the rim half around, which swaps a bevel's light and shadow, and shades the whole.
fn pressed(tile: &Image) -> Image {
    let (width, height) = (tile.width(), tile.height());
    let inside = tile.bounds().inset((width.min(height) / 8).max(1));
    let shade = shades::ground(tile).contrasting();
    Image::from_fn(width, height, |x, y| {
        let (x, y) = if inside.contains(x, y) { (x, y) } else { (width - 1 - x, height - 1 - y) };
        let color = tile.pixel(x, y);
        color.mix(shade, 48).with_alpha(color.alpha().max(48))
    })
}

fn unsure(tile: &Image) -> Image {
    marked(tile, |canvas, ground| {
        labels::write(canvas, tile.bounds(), "?", ground, |_| ground.contrasting())
    })
}

/// Floods the ground with red, and frames it so that it shows in gray too.
fn exploded(tile: &Image) -> Image {
    let ground = shades::ground(tile);
    let flood = |color: Color| color.alpha() < 128 || shades::distance(color, ground) < 40;
    let flooded = tile.map(|color| if flood(color) { RED } else { color });
    marked(&flooded, |canvas, _| {
        canvas.outline(canvas.bounds(), stroke(tile) / 2 + 1, ground.contrasting())
    })
}

fn crossed_out(tile: &Image) -> Image {
    strokes(tile, RED, &[[(2, 2), (14, 14)], [(14, 2), (2, 14)]])
}

fn ticked(tile: &Image) -> Image {
    strokes(tile, GREEN, &[[(7, 11), (9, 14)], [(9, 14), (15, 6)]])
}

/// Draws lines, given in sixteenths of the tile, on a margin of its ground.
fn strokes(tile: &Image, color: Color, lines: &[[(i32, i32); 2]]) -> Image {
    marked(tile, |canvas, ground| {
        let passes = [(stroke(tile) + 2, ground), (stroke(tile), legible(color, ground))];
        for (thickness, color) in passes {
            let scaled = |at, side| at * side / 16 - (thickness + 1) / 2;
            let place = |(x, y)| (scaled(x, tile.width()), scaled(y, tile.height()));
            for &[from, to] in lines {
                canvas.line(place(from), place(to), thickness, color);
            }
        }
    })
}

fn stroke(tile: &Image) -> i32 {
    (tile.width().min(tile.height()) / 8).max(1)
}

/// A tile with something drawn on it; `draw` is told the color of its ground.
fn marked(tile: &Image, draw: impl FnOnce(&mut Canvas, Color)) -> Image {
    let ground = shades::ground(tile);
    let mut canvas = Canvas::showing(tile, ground);
    draw(&mut canvas, ground);
    canvas.to_image()
}
