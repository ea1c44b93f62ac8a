//! What lies around a board: the background, and a frame that follows the shape of its cells.

use rustc_hash::FxHashSet;

use super::BoardView;
use crate::engine::sprite::{Canvas, Color, Polygon};
use crate::engine::widgets::Colors;
use crate::logic::rules::{Board, Tiling};
use crate::plugins::skin::Scenery;

/// The thickest that a frame may be where it follows the cells, at zoom 1.
const OUTLINE: i32 = 4;

type Corner = (i32, i32);

pub struct Surroundings<'a> {
    pub scenery: &'a Scenery,
    pub colors: Colors,
    pub zoom: i32,
}

impl Surroundings<'_> {
    /// Covers the canvas's clip, but for what the tiles will cover. The frame follows the cells of
    /// `shape` if they make no rectangle and are all in sight. Returns whether the board has got a frame
    /// or an outline.
    pub fn draw(&self, canvas: &mut Canvas, view: BoardView, shape: Option<&Board>) -> bool {
        let Self { scenery, colors, zoom } = *self;
        let is_rectangle = |board: &Board| board.tiling == Tiling::Square && board.is_whole();
        // A rectangle of tiles hides the background, and is most of the window.
        let area = canvas.clip();
        let hidden =
            if shape.is_none_or(is_rectangle) { view.visible } else { area.centered(0, 0) };
        for part in area.around(hidden) {
            canvas
                .clipped(part, |canvas| scenery.draw_background(canvas, area, zoom, colors.window));
        }
        let Some(board) = shape.filter(|board| view.visible == view.whole && !is_rectangle(board))
        else {
            scenery.draw_frame(canvas, view.visible, zoom);
            return scenery.has_frame();
        };
        if board.tiling == Tiling::FlatHex {
            // These levels are full of gaps with labels in them, where a picture would pass for cells.
            let mat = view.visible.inset(-view.cell.0 / 4);
            canvas.fill(mat, colors.window.mix(Color::BLACK, 70));
            scenery.draw_frame(canvas, mat, zoom);
            return true;
        }
        let mut bands = scenery.frame_colors();
        if bands.is_empty() {
            bands = vec![colors.light, colors.shadow, colors.shadow];
        }
        draw_outline(canvas, view, board, &bands, OUTLINE.min(bands.len() as i32) * zoom);
        true
    }
}

/// Draws bands of these colors around the cells, the outermost first. The tiles go on top.
fn draw_outline(
    canvas: &mut Canvas,
    view: BoardView,
    board: &Board,
    colors: &[Color],
    thickness: i32,
) {
    let (rim, count) = (rim_of(view, board), colors.len() as i32);
    let reach = |band: i32| (thickness * (count - band) + count / 2) / count;
    for (band, &color) in (0..).zip(colors).filter(|&(band, _)| reach(band) > reach(band + 1)) {
        for &edge in &rim {
            canvas.fill_polygon(&widened(edge, reach(band)), 0, color);
        }
    }
}

/// The edges that no other cell shares. Corners go clockwise, so a shared one runs both ways.
fn rim_of(view: BoardView, board: &Board) -> Vec<[Corner; 2]> {
    let figures = board.cells().map(|cell| view.figure(board.size.point(cell)));
    let edges: FxHashSet<_> = figures.flat_map(|figure| figure.edges()).collect();
    edges.iter().copied().filter(|&[from, to]| !edges.contains(&[to, from])).collect()
}

/// What an octagon covers on its way along an edge. Its blunt ends keep sharp corners from jutting out.
fn widened([from, to]: [Corner; 2], reach: i32) -> Polygon {
    let (far, near) = (reach, (reach * 5 + 6) / 12);
    let half = [(-near, -far), (near, -far), (far, -near), (far, near)];
    let octagon = [half, half.map(|(x, y)| (-x, -y))].concat();
    Polygon::new(octagon.iter().zip(octagon.iter().cycle().skip(1)).flat_map(|(a, b)| {
        let is_ahead = (a.0 + b.0) * (to.0 - from.0) + (a.1 + b.1) * (to.1 - from.1) > 0;
        let (x, y) = if is_ahead { to } else { from };
        [(x + a.0, y + a.1), (x + b.0, y + b.1)]
    }))
}
