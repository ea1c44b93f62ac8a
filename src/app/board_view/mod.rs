//! Where a board lies in the window, and how its cells, marks and counters are drawn.

mod board;
mod figure;
mod geometry;
mod hatching;
mod highlight;
pub mod hud;
mod label;
mod lattice;
mod map;
mod marked_text;
mod marks;
mod motion;
mod overlay;
mod panel;
mod regions;
mod signs;
mod strokes;
mod surroundings;
mod tiles;
mod totals;
mod trail;

pub use board::{Axis, BoardView, board_extent};
pub use figure::Figure;
pub use geometry::{Contents, Geometry};
pub use hatching::tint_of;
pub use highlight::Highlight;
pub use label::{draw_label_on_cover, draw_label_over_pattern};
pub use map::Map;
pub use marked_text::{MarkedText, Sample, TextPart};
pub use marks::{CellMark, OddsMark};
pub use motion::Motion;
pub use overlay::{draw_overlay, draw_sign, draw_sprite};
pub use panel::Panel;
pub use regions::{MARGIN, Regions, SIDE_PANEL, SMALLEST, Strips};
#[cfg(test)]
pub use signs::place_signs;
pub use signs::{Sign, Taken, Verdict, draw_signs};
pub use strokes::{draw_strokes, stroke_place};
pub use surroundings::Surroundings;
pub use tiles::{is_marked_clueless, kind_mark, kind_sprite, label_on_cover, tag_of, tile_of};
pub use totals::{Caption, Gutters, TotalsView};
pub use trail::{draw_trail, place_at};
