//! Widgets, menus, dialogs, the board view and the mouse.

mod board;
mod card;
mod chart;
mod figure;
mod form;
mod gallery;
mod lattice;
mod map;
mod marks;
mod menu;
mod miniature;
mod mouse;
mod note;
mod painter;
mod panel;
mod plate;
mod regions;
mod totals;
mod trail;
#[cfg(test)]
mod transcript;
mod widget;

pub use board::{Axis, BoardView, board_extent};
pub use card::{Badge, Card};
pub use chart::{Chart, HEIGHT as CHART_HEIGHT, Scale};
pub use figure::Figure;
pub use form::{Form, FormState, Gesture};
pub use gallery::Gallery;
pub use map::Map;
pub use marks::{CellMark, OddsMark};
pub use menu::{Item, Mark, Menu, draw_bar, title_areas};
pub use miniature::Miniature;
pub use mouse::{Armed, Click, Mouse, PlainClicks};
pub use note::Note;
pub use painter::{ADVANCE, Align, Arrow, LINE, Painter, scaled, text_width, wrap};
pub use panel::Panel;
pub use plate::{PICTURE, Plate};
pub use regions::{MARGIN, Regions, SMALLEST, Strips};
pub use totals::{Caption, Gutters, TotalsView};
pub use trail::{draw_trail, place_at};
#[cfg(test)]
pub use transcript::written;
pub use widget::{Attention, FIELD, Widget, draw_search};

pub use crate::keys::Key;
