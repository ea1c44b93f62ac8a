//! How the game looks and sounds: graphics sets, sound packs, a theme's colors, and the tiles
//! baked from them.

mod about;
mod archive;
mod bake;
mod cells;
mod colors;
mod cutout;
mod derive;
mod discover;
mod entry;
mod labels;
mod load;
mod manifest;
mod pack;
mod panel;
mod pictures;
mod set;
mod shades;
mod sheet;
mod stamp;
mod tags;
#[cfg(test)]
pub mod tests;
mod tile;

pub use about::About;
pub use archive::Archive;
pub use bake::{Skin, TileMode};
pub use colors::{ColorChoices, Colors};
pub use discover::SetSource;
pub use entry::Entry;
pub use load::MAX_TILE_SIDE;
pub use pack::{PackPlan, Role, SoundPack};
pub use panel::Face;
pub use pictures::is_image;
pub use set::GraphicsSet;
pub use sheet::contact_sheet;
pub use stamp::Stamp;
pub use tile::{Look, Style, Tile};
