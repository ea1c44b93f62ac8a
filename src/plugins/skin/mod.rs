//! How the game looks and sounds: graphics sets, sound packs, a theme's colors, and the tiles
//! baked from them.

mod about;
mod adapt;
mod assemble;
mod bake;
mod cutout;
mod decoded;
mod derive;
mod discover;
mod guess;
pub mod import;
mod known_sheets;
mod labels;
mod load;
mod manifest;
mod names;
mod naming;
mod pack;
mod palette;
mod panel;
mod pictures;
mod scenery;
mod set;
mod shades;
mod sheet;
mod sheet_grid;
mod small_print;
mod stand_ins;
mod tags;
#[cfg(test)]
pub mod tests;
mod tile;

pub use about::About;
pub use bake::{Skin, TileMode};
pub use discover::SetSource;
pub use guess::grid_of;
pub use known_sheets::is_sheet;
pub use pack::{FileRole, PackPlan, SoundPack};
pub use panel::Face;
pub use pictures::{Cut, PicturePlace, is_image};
pub use scenery::{BackgroundChoice, Fit, FontChoice, FrameChoice, Scenery, SceneryChoices};
pub use set::GraphicsSet;
pub use sheet::contact_sheet;
pub use sheet_grid::SheetGrid;
pub use small_print::SmallPrint;
pub use tile::{Style, Tile, TileLook};
