//! Menus, forms and the widgets in them, and the painter that draws them.

mod card;
mod chart;
mod colors;
mod form;
mod gallery;
mod menu;
mod note;
mod painter;
mod plate;
#[cfg(test)]
mod transcript;
mod widget;

pub use card::{Badge, Card};
pub use chart::{Chart, HEIGHT as CHART_HEIGHT, Scale};
pub use colors::{ColorChoices, Colors, legible};
pub use form::{Form, FormState, Gesture};
pub use gallery::Gallery;
pub use menu::{Item, ItemMark, Menu, draw_bar, title_areas};
pub use note::Note;
pub use painter::{ADVANCE, Align, ButtonState, LINE, Painter, fitted, scaled, text_width, wrap};
pub use plate::{PICTURE, Plate};
#[cfg(test)]
pub use transcript::written;
pub use widget::{FIELD, Widget, WidgetState, draw_search};
