//! The frame of a board that is no rectangle, which follows the edges of its cells.

use rustc_hash::FxHashSet;

use super::BoardView;
use crate::engine::sprite::{Canvas, Color, Polygon};
use crate::logic::rules::Board;

type Corner = (i32, i32);

/// Draws bands of these colors around the cells, the outermost first. The tiles go on top.
pub fn draw_outline(canvas: &mut Canvas, view: BoardView, board: &Board, bands: (&[Color], i32)) {
    let (colors, thickness) = bands;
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
