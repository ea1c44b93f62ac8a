//! The label of a cell that is not open: one that shows from the start, or on a mine.

use super::Figure;
use super::hatching::ground_at;
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::logic::rules::Label;
use crate::plugins::skin::{Skin, SmallPrint, Tile};

/// What a cell that holds a flag or a mine is painted with. Its label is white.
const MINE_COLOR: Color = Color::hex(0xb01c24);

/// Draws over a cover. `tile` is what the cell would show without its label, and goes in a corner.
pub fn draw_label_on_cover(
    canvas: &mut Canvas,
    figure: &Figure,
    (label, is_dim): (&Label, bool),
    tile: Tile,
    skin: &Skin,
) {
    let (area, side) = (figure.area, figure.area.width.min(figure.area.height));
    let is_mine = matches!(tile, Tile::Flag | Tile::RightFlag | Tile::Mine | Tile::Exploded);
    let mut room = area.inset(side / 8);
    if is_mine {
        figure.fill(canvas, (side / 16).max(1), MINE_COLOR.with_alpha(225));
    } else if !matches!(tile, Tile::Covered | Tile::Pressed) {
        let corner = figure.nook(side / 2, (-1, -1));
        skin.draw(canvas, (tile.into(), ""), corner, None);
        room = Rect { x: room.x + side / 4, y: room.y + side / 4, ..room }.intersect(room);
    }
    let ground =
        if is_mine { MINE_COLOR } else { ground_at(canvas, room.x, room.centered(0, 0).y) };
    let ink = if is_dim { ground.contrasting().mix(ground, 150) } else { ground.contrasting() };
    draw_haloed(canvas, (area, room), label, ink, ground);
}

/// Draws the label of a covered or flagged cell once more, where a pattern has crossed it.
pub fn draw_label_over_pattern(canvas: &mut Canvas, figure: &Figure, label: &Label) {
    let room = figure.area.inset(figure.area.width.min(figure.area.height) / 8);
    draw_haloed(canvas, (figure.area, room), label, Color::WHITE, Color::BLACK);
}

/// `area` is the cell's, and the label goes in the middle of `room`.
fn draw_haloed(
    canvas: &mut Canvas,
    (area, room): (Rect, Rect),
    label: &Label,
    ink: Color,
    ground: Color,
) {
    let (text, side) = (label.as_str(), area.width.min(area.height));
    let print = SmallPrint::fitting(
        text.chars().count(),
        (area.width - 2, room.height.min(side * 10 / 16)),
    );
    for (dx, dy) in Rect::new(-1, -1, 3, 3).points() {
        print.draw(canvas, text, room.moved(dx * print.stroke(), dy * print.stroke()), ground);
    }
    print.draw(canvas, text, room, ink);
}
