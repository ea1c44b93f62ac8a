//! Menus, forms and the widgets in them, and the painter that draws them.

mod chart;
mod colors;
mod form;
mod form_layout;
mod gallery;
mod letters;
mod menu;
mod note;
mod painter;
mod plate;
mod room;
mod text;
#[cfg(test)]
mod transcript;
mod widget;

pub use chart::{Chart, HEIGHT as CHART_HEIGHT, Scale};
pub use colors::{ColorChoices, Colors, legible};
#[cfg(test)]
pub use form::PlacedControl;
pub use form::{Form, FormState, Gesture};
pub use gallery::Gallery;
pub use letters::Letters;
pub use menu::{Item, ItemMark, Menu, draw_bar, title_areas};
pub use note::Note;
pub use painter::{ButtonState, Painter, fitted, scaled};
pub use plate::{PICTURE, Plate};
pub use room::Room;
pub use text::{ADVANCE, Align, LINE, Style, end_within, text_width, wrap};
#[cfg(test)]
pub use transcript::written;
pub use widget::{FIELD, Widget, WidgetState, draw_search};
