//! Cells that are more than a square tile: polygons, and cells with a tag. Each is baked once.

use rustc_hash::FxHashMap;

use super::cutout::TileParts;
use super::{Style, Tile, TileLook, shades, tags};
use crate::engine::sprite::{Canvas, Color, Image, Polygon, Rect};

/// No two cells of a tiling need be alike, so the cache is emptied when it holds this many pixels.
const CACHE_PIXELS: usize = 1 << 24;

/// All that decides a cell's pixels. Its outline counts from the top left of its tile.
#[derive(PartialEq, Eq, Hash)]
struct CellRecipe {
    look: TileLook,
    tag: String,
    size: (i32, i32),
    polygon: Option<Polygon>,
}

#[derive(Default)]
pub(super) struct BakedCells {
    images: FxHashMap<CellRecipe, Image>,
    pixels: usize,
}

/// The square tiles that cells are made from.
pub(super) trait Tiles {
    fn tile(&self, look: &TileLook, size: (i32, i32)) -> Image;
    /// The size that the set drew them at.
    fn tile_size(&self) -> (i32, i32);
    /// The wash of a dyed cell, and the color of its folds.
    fn dye_on(&self, ground: Color) -> (Color, Color);
}

impl BakedCells {
    /// A picture that covers the polygon's bounds, or else the area.
    pub fn image(
        &mut self,
        tiles: &impl Tiles,
        (look, tag): (TileLook, &str),
        area: Rect,
        polygon: Option<&Polygon>,
    ) -> &Image {
        if self.pixels > CACHE_PIXELS {
            *self = Self::default();
        }
        let polygon = polygon.map(|polygon| polygon.moved(-area.x, -area.y));
        let recipe =
            CellRecipe { look, tag: tag.to_owned(), size: (area.width, area.height), polygon };
        self.images.entry(recipe).or_insert_with_key(|recipe| {
            let image = recipe.bake(tiles);
            self.pixels += (image.width() * image.height()).max(256) as usize;
            image
        })
    }
}

impl CellRecipe {
    fn bake(&self, tiles: &impl Tiles) -> Image {
        let area = Rect::new(0, 0, self.size.0, self.size.1);
        let outline = self.polygon.clone().unwrap_or_else(|| area.into());
        let image = match self.polygon {
            Some(_) => self.parts(tiles).recut(&outline),
            None => tiles.tile(&self.look, self.size),
        };
        let Rect { x, y, .. } = outline.bounds();
        let (outline, area) = (outline.moved(-x, -y), Rect { x: -x, y: -y, ..area });
        let ground = shades::ground(&image);
        let mut canvas = Canvas::showing(&image, ground);
        if self.look.dyed && self.polygon.is_some() {
            let (wash, ink) = tiles.dye_on(ground);
            canvas.fill(canvas.bounds(), wash);
            fold_corners(&mut canvas, &outline, area, wash.over(ground), ink);
        }
        if !self.tag.is_empty() {
            tags::write(&mut canvas, &outline, area, &self.tag);
        }
        canvas.to_image()
    }

    fn parts(&self, tiles: &impl Tiles) -> TileParts {
        let (size, drawn) = (self.size, tiles.tile_size());
        let style = Style { sprite: None, ..self.look.style.clone() };
        let blanks = [Tile::Covered, Tile::Pressed, Tile::Empty]
            .map(|tile| tiles.tile(&TileLook { style: style.clone(), ..tile.into() }, size));
        let grain = (size.0 / drawn.0).min(size.1 / drawn.1).max(1);
        let look = TileLook { dyed: false, ..self.look.clone() };
        let parts = TileParts::new(tiles.tile(&look, size), blanks.clone(), grain);
        let usual = tiles.tile(&TileLook { style, ..look }, size);
        // A theme's edging would lie across the middle of a polygon.
        if parts.is_edging_on(&usual) { TileParts::new(usual, blanks, grain) } else { parts }
    }
}

/// Marks two opposite corners, as on a dyed square.
fn fold_corners(canvas: &mut Canvas, outline: &Polygon, tile: Rect, margin: Color, ink: Color) {
    let side = tile.width.min(tile.height);
    let farthest = |way: i32| outline.corners().iter().max_by_key(|&(x, y)| way * (x - y));
    for &corner in [1, -1].into_iter().filter_map(farthest) {
        canvas.circle(corner, side * 5 / 16, side, margin);
        canvas.circle(corner, side / 4, side, ink);
    }
}
