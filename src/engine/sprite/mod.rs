//! The sprite engine: colors, images, a canvas to draw them on, text and animation.
//! It knows nothing of Minesweeper.

mod art;
mod canvas;
mod color;
mod drawing;
mod font;
mod formats;
mod icon;
mod image;
mod outline;
mod polygon;
mod raster;
mod rect;
pub mod riscos;
mod scale;
mod scaling;
mod shapes;
mod svg;
mod symbols;
#[cfg(test)]
pub mod tests;
mod typeface;

pub use art::{Animation, Art};
pub use canvas::Canvas;
pub use color::{Color, Grays};
pub use drawing::Drawing;
pub use font::Font;
pub use formats::{IMAGE_FILE_LIMIT, MAX_IMAGE_SIDE};
pub use icon::Icon;
pub use image::Image;
pub use outline::{Outline, Weight};
pub use polygon::Polygon;
pub use rect::Rect;
pub use scale::Scale;
pub use typeface::Typeface;
