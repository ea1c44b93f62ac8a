//! Where a board lies in the window, and how its cells, marks and counters are drawn.

mod board;
mod figure;
mod geometry;
mod hatching;
pub mod hud;
mod label;
mod lattice;
mod map;
mod marks;
mod motion;
mod overlay;
mod panel;
mod regions;
mod surroundings;
mod tiles;
mod totals;
mod trail;

pub use board::{Axis, BoardView, board_extent};
pub use figure::Figure;
pub use geometry::{Contents, Geometry};
pub use label::draw_label_on_cover;
pub use map::Map;
pub use marks::{CellMark, OddsMark};
pub use motion::Motion;
pub use overlay::{draw_overlay, draw_sign, draw_sprite};
pub use panel::Panel;
pub use regions::{MARGIN, Regions, SIDE_PANEL, SMALLEST, Strips};
pub use surroundings::Surroundings;
pub use tiles::{is_marked_clueless, kind_mark, kind_sprite, label_on_cover, tag_of, tile_of};
pub use totals::{Caption, Gutters, TotalsView};
pub use trail::{draw_trail, place_at};
