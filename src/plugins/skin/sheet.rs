//! A contact sheet: every tile of a set as the game would show it, for the artist to look over.

use std::sync::Arc;

use super::{GraphicsSet, Skin, Tile, TileLook, TileMode};
use crate::engine::sprite::{Canvas, Color, Font, Grays, Image};
use crate::engine::widgets::Colors;

const WIDTH: i32 = 1200;
const GAP: i32 = 6;
/// Smaller tiles are zoomed up to about this side, and no picture is shown at over twice it.
const SIDE: i32 = 32;
const CAPTION: Font = Font::SMALL;

pub fn contact_sheet(sets: &[GraphicsSet]) -> Image {
    let mut sheet = ContactSheet { x: GAP, ..ContactSheet::default() };
    for set in sets {
        sheet.add_set(set);
    }
    let mut canvas = Canvas::new(WIDTH, sheet.bottom + GAP);
    canvas.fill(canvas.bounds(), Color::hex(0x3c4048));
    for (x, y, font, text) in &sheet.texts {
        canvas.text(text, *x, *y, *font, Color::WHITE);
    }
    for (x, y, image) in &sheet.images {
        canvas.blit(image, *x, *y);
    }
    canvas.to_image()
}

#[derive(Default)]
struct ContactSheet {
    texts: Vec<(i32, i32, Font, String)>,
    images: Vec<(i32, i32, Image)>,
    /// Where the next picture goes.
    x: i32,
    y: i32,
    bottom: i32,
}

impl ContactSheet {
    fn add_set(&mut self, set: &GraphicsSet) {
        let (width, height) = set.tile_size();
        let zoom = (SIDE / width.max(height)).max(1);
        let shared = Arc::new(set.clone());
        let modes = [
            (report!("sheet-tiles"), TileMode::Main, Colors::default()),
            (report!("sheet-alternates"), TileMode::Alternates, Colors::default()),
            (
                report!("sheet-colors", colors = 4),
                TileMode::Few(Grays::Four),
                Colors::in_grays(Grays::Four),
            ),
            (
                report!("sheet-colors", colors = 2),
                TileMode::Few(Grays::Two),
                Colors::in_grays(Grays::Two),
            ),
        ];
        for (title, mode, colors) in modes {
            self.heading(format!("{}: {title}", set.about.name));
            let skin = Skin::new(Arc::clone(&shared), colors, mode);
            let baked = |look| skin.tile(&look, (width, height));
            for tile in Tile::examples() {
                self.picture(tile.name(), &baked(tile.clone().into()), zoom);
            }
            for tile in [Tile::Covered, Tile::Empty, Tile::Label("2".to_owned())] {
                let dyed = baked(TileLook { dyed: true, ..tile.into() });
                self.picture(&report!("sheet-dyed"), &dyed, zoom);
            }
        }
        self.heading(format!("{}: {}", set.about.name, report!("sheet-others")));
        let examples = Tile::examples();
        let is_shown = |name: &str| examples.iter().any(|tile| tile.name() == name);
        for (name, image) in set.images().filter(|(name, _)| !is_shown(name)) {
            self.picture(name, image, zoom);
        }
    }

    fn heading(&mut self, text: String) {
        self.texts.push((GAP, self.bottom + GAP, Font::BOLD, text));
        self.bottom += GAP + Font::BOLD.height();
        (self.x, self.y) = (GAP, self.bottom + GAP / 2);
    }

    fn picture(&mut self, caption: &str, image: &Image, zoom: i32) {
        let longer = image.width().max(image.height());
        let scaled = |side: i32| (side * (longer * zoom).min(2 * SIDE) / longer).max(1);
        let (width, height) = (scaled(image.width()), scaled(image.height()));
        let column = width.max(CAPTION.width(caption)) + GAP;
        if self.x + column > WIDTH {
            (self.x, self.y) = (GAP, self.bottom + GAP);
        }
        self.images.push((self.x, self.y, image.resized(width, height)));
        self.texts.push((self.x, self.y + height + 2, CAPTION, caption.to_owned()));
        self.x += column;
        self.bottom = self.bottom.max(self.y + height + 2 + CAPTION.height());
    }
}
