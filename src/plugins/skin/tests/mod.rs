//! Tests of sets and tiles, and the folders that they and later layers' tests are staged in.

mod baking;
mod foreign;
mod guessing;
mod loading;
mod pictures;
mod sheets;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use super::{GraphicsSet, SetSource, Skin, Tile, TileMode};
use crate::engine::files::Entry;
use crate::engine::sprite::tests::solid;
use crate::engine::sprite::{Color, Image};
use crate::engine::widgets::Colors;

/// A temporary folder with the shape of the user's.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn paint(&self, name: &str, image: &Image) {
        self.write(name, image.to_png().unwrap());
    }

    /// The twelve tiles that a set needs, 8x6, each all in the color of its name.
    pub fn paint_set(&self, folder: &str) {
        for tile in "b f m 0 1 2 3 4 5 6 7 8".split(' ') {
            self.paint(&format!("{folder}/{tile}.png"), &plain(tile));
        }
    }

    fn sources(&self) -> Vec<SetSource> {
        SetSource::on_shelf(&Entry::Disk(self.path("graphics")))
    }

    /// The only set in `graphics`, or its problems, with paths from the home.
    fn load(&self) -> Result<GraphicsSet, Vec<String>> {
        let [source] = &self.sources()[..] else { panic!("there should be one set") };
        let home = self.path("").display().to_string();
        GraphicsSet::load(source).map_err(|all| {
            all.iter().map(|one| one.to_string().replace(&home, "").replace('\\', "/")).collect()
        })
    }

    fn skin(&self, mode: TileMode) -> Skin {
        Skin::new(Arc::new(self.load().unwrap()), Colors::default(), mode)
    }
}

pub fn color_of(name: &str) -> Color {
    Color::hex(crc32fast::hash(name.as_bytes()))
}

pub fn plain(name: &str) -> Image {
    solid(8, 6, color_of(name))
}

fn label(text: &str) -> Tile {
    Tile::Label(text.to_owned())
}
