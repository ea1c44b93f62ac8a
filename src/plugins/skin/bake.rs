//! Turns a set into opaque tiles at the size shown, each made when first needed and then kept, so
//! that drawing a cell is only a copy.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::cutout::TileParts;
use super::set::{Design, backdrop};
use super::{
    About, Face, GraphicsSet, Scenery, SceneryChoices, Style, Tile, TileLook, assemble, labels,
    panel, shades, tags,
};
use crate::engine::files::folded;
use crate::engine::sprite::{Animation, Canvas, Color, Grays, Image, Polygon, Rect};
use crate::engine::widgets::{Colors, legible};

/// A theme can give every cell its own tint, so the cache is emptied when it holds this many pixels.
const CACHE_PIXELS: usize = 1 << 23;
/// The same for cells, since no two cells of a tiling need be alike.
const CELL_CACHE_PIXELS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileMode {
    Main,
    /// Alternates, except for flags and unsure marks.
    Alternates,
    /// Alternates throughout, in few grays.
    Few(Grays),
}

pub struct Skin {
    builder: SkinBuilder,
    scenery: Scenery,
    cache: SkinCache,
}

#[derive(Default)]
struct SkinCache {
    /// The cell size last asked for, and the builder for it.
    sized: RefCell<Option<((i32, i32), SkinBuilder)>>,
    tiles: RefCell<FxHashMap<TileLook, Image>>,
    /// Cells that are more than a square tile: polygons, and cells with a tag.
    cells: RefCell<FxHashMap<CellRecipe, Image>>,
    cell_pixels: Cell<usize>,
    faces: [OnceCell<Image>; Face::ALL.len()],
    /// `0` to `9`, then the minus sign.
    digits: [OnceCell<Image>; 11],
}

impl Skin {
    pub fn new(set: Arc<GraphicsSet>, colors: Colors, mode: TileMode) -> Self {
        Self {
            builder: SkinBuilder { set, colors, mode },
            scenery: Scenery::default(),
            cache: SkinCache::default(),
        }
    }

    pub fn with_scenery(self, choices: &SceneryChoices) -> Self {
        Self { scenery: Scenery::new(choices, &self.builder.set), ..self }
    }

    pub fn about(&self) -> &About {
        &self.builder.set.about
    }

    pub fn scenery(&self) -> &Scenery {
        &self.scenery
    }

    /// The size of a tile at zoom 1.
    pub fn tile_size(&self) -> (i32, i32) {
        self.builder.set.tile_size()
    }

    /// Whether its tiles look right at any size, and not only at whole multiples of their own.
    pub fn is_scalable(&self) -> bool {
        self.builder.set.is_scalable()
    }

    /// The tile for a cell of the given width and height in pixels.
    pub fn tile(&self, look: &TileLook, cell: (i32, i32)) -> Image {
        let (mut tiles, cell) = (self.cache.tiles.borrow_mut(), (cell.0.max(1), cell.1.max(1)));
        if let Some(tile) = tiles.get(look).filter(|tile| tile.size() == cell) {
            return tile.clone();
        }
        if tiles.len() * (cell.0 * cell.1).max(256) as usize > CACHE_PIXELS {
            tiles.clear();
        }
        let mut sized = self.cache.sized.borrow_mut();
        sized.take_if(|(size, _)| *size != cell);
        let (_, builder) = sized.get_or_insert_with(|| (cell, self.builder.for_cell(cell)));
        tiles.entry(look.clone()).insert_entry(builder.tile(look, cell)).get().clone()
    }

    /// Draws a cell with its tag, if any. A `polygon` around `area` is filled in the tile's manner.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (look, tag): (TileLook, &str),
        area: Rect,
        polygon: Option<&Polygon>,
    ) {
        if polygon.is_none() && tag.is_empty() {
            return canvas.blit(&self.tile(&look, (area.width, area.height)), area.x, area.y);
        }
        let mut cells = self.cache.cells.borrow_mut();
        if self.cache.cell_pixels.get() > CELL_CACHE_PIXELS {
            cells.clear();
            self.cache.cell_pixels.set(0);
        }
        let (tag, size) = (tag.to_owned(), (area.width, area.height));
        let polygon_in_tile = polygon.map(|polygon| polygon.moved(-area.x, -area.y));
        let recipe = CellRecipe { look, tag, size, polygon: polygon_in_tile };
        let image = cells.entry(recipe).or_insert_with_key(|recipe| {
            let image = recipe.bake(self);
            let pixels = (image.width() * image.height()).max(256) as usize;
            self.cache.cell_pixels.update(|sum| sum + pixels);
            image
        });
        match polygon {
            Some(polygon) => canvas.blit_polygon(image, polygon),
            None => canvas.blit(image, area.x, area.y),
        }
    }

    /// The frames to play when a cell comes to look like this, if the set has any.
    pub fn animation(&self, look: &TileLook) -> Option<Animation> {
        self.builder.set.animation(&self.builder.picture_name(look)?)
    }

    /// The frame that a cell shows at this time, if its picture is one of the `loops`.
    pub fn looping_frame(&self, look: &TileLook, loops: &[String], time: Duration) -> Option<u32> {
        let is_listed = |name: &str| loops.iter().any(|listed| listed.eq_ignore_ascii_case(name));
        let sprite = look.style.sprite.as_deref().filter(|name| self.sprite(name).is_some());
        is_listed(sprite.unwrap_or(look.tile.name())).then(|| self.animation(look))??.looping(time)
    }

    pub fn has_frames(&self, name: &str) -> bool {
        self.builder.set.animation(name).is_some()
    }

    /// A whole button, opaque, at the size that the set gives it.
    pub fn face(&self, face: Face) -> &Image {
        self.cache.faces[face as usize].get_or_init(|| self.builder.face(face))
    }

    /// `0` to `9` or `-` for a counter, opaque, at the size that the set gives it.
    pub fn digit(&self, digit: char) -> &Image {
        self.cache.digits[digit.to_digit(10).unwrap_or(10) as usize]
            .get_or_init(|| self.builder.digit(digit))
    }

    /// Any picture of the set, for a theme's effects.
    pub fn sprite(&self, name: &str) -> Option<&Image> {
        self.builder.set.image(&folded(name), self.builder.design())
    }
}

/// All that decides a cell's pixels. Its outline counts from the top left of its tile.
#[derive(PartialEq, Eq, Hash)]
struct CellRecipe {
    look: TileLook,
    tag: String,
    size: (i32, i32),
    polygon: Option<Polygon>,
}

impl CellRecipe {
    fn bake(&self, skin: &Skin) -> Image {
        let area = Rect::new(0, 0, self.size.0, self.size.1);
        let outline = self.polygon.clone().unwrap_or_else(|| area.into());
        let image = match self.polygon {
            Some(_) => self.parts(skin).recut(&outline),
            None => skin.tile(&self.look, self.size),
        };
        let Rect { x, y, .. } = outline.bounds();
        let (outline, area) = (outline.moved(-x, -y), Rect { x: -x, y: -y, ..area });
        let ground = shades::ground(&image);
        let mut canvas = Canvas::showing(&image, ground);
        if self.look.dyed && self.polygon.is_some() {
            let (wash, ink) = skin.builder.dye_on(ground);
            canvas.fill(canvas.bounds(), wash);
            fold_corners(&mut canvas, &outline, area, wash.over(ground), ink);
        }
        if !self.tag.is_empty() {
            tags::write(&mut canvas, &outline, area, &self.tag);
        }
        canvas.to_image()
    }

    fn parts(&self, skin: &Skin) -> TileParts {
        let (size, drawn) = (self.size, skin.tile_size());
        let style = Style { sprite: None, ..self.look.style.clone() };
        let blanks = [Tile::Covered, Tile::Pressed, Tile::Empty]
            .map(|tile| skin.tile(&TileLook { style: style.clone(), ..tile.into() }, size));
        let grain = (size.0 / drawn.0).min(size.1 / drawn.1).max(1);
        let look = TileLook { dyed: false, ..self.look.clone() };
        let parts = TileParts::new(skin.tile(&look, size), blanks.clone(), grain);
        let usual = skin.tile(&TileLook { style, ..look }, size);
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

/// Makes each picture of a skin from the set's, anew on every call.
struct SkinBuilder {
    set: Arc<GraphicsSet>,
    colors: Colors,
    mode: TileMode,
}

impl SkinBuilder {
    fn for_cell(&self, cell: (i32, i32)) -> Self {
        let set = assemble::for_cell(&self.set, cell).map_or_else(|| self.set.clone(), Arc::new);
        Self { set, ..*self }
    }

    fn design(&self) -> Design {
        if self.mode == TileMode::Main { Design::Main } else { Design::Alternate }
    }

    fn design_of(&self, tile: &Tile) -> Design {
        match (self.mode, tile) {
            (TileMode::Alternates, Tile::Flag | Tile::Unsure | Tile::PressedUnsure) => Design::Main,
            _ => self.design(),
        }
    }

    /// The set's picture for a look; none for a label that must be lettered.
    fn picture_name(&self, look: &TileLook) -> Option<String> {
        let resolve = |name: &str| self.set.resolve(name, self.design_of(&look.tile));
        // A theme that names the cell's own tile changes nothing, even for a lettered `0`.
        let sprite = look.style.sprite.as_deref();
        let sprite = sprite.filter(|sprite| !sprite.eq_ignore_ascii_case(look.tile.name()));
        sprite.and_then(resolve).or_else(|| match &look.tile {
            Tile::Label(text) if !text.parse().is_ok_and(|number: i32| number != 0) => None,
            tile => resolve(tile.name()),
        })
    }

    fn tile(&self, look: &TileLook, cell: (i32, i32)) -> Image {
        let name = self.picture_name(look);
        let covered = !matches!(look.tile, Tile::Label(_)) && backdrop(look.tile.name()) == "b";
        let mut image = match &name {
            Some(name) => self.layers(name, look, if covered { "b" } else { "0" }),
            None => self.paper(),
        };
        let finish = |color: Color| {
            let color = look.style.tint.map_or(color, |tint| color.tinted(tint));
            if look.dyed { self.wash().over(color) } else { color }
        };
        image = self.flatten(&image.map(finish), self.colors.field);
        if covered && self.needs_stipple() {
            image = shades::stipple(&image);
        }

        let ground = shades::ground(&image);
        let mut canvas = Canvas::showing(&image.resized(cell.0, cell.1), ground);
        if look.dyed {
            // A bevel takes up the corners of a covered tile, so its folds must reach further in.
            self.mark_dye(&mut canvas, ground, if covered { 7 } else { 5 });
        }
        // A theme that decorates empty cells cannot tell them from a label of 0, which must still show.
        if name.is_none() || matches!(&look.tile, Tile::Label(text) if text == "0") {
            let folds = if look.dyed { cell.0.min(cell.1) / 12 } else { 0 };
            let room = canvas.bounds().inset(folds);
            labels::write(&mut canvas, room, look.tile.name(), ground, |item| match self.mode {
                TileMode::Few(_) => ground.contrasting(),
                _ => legible(finish(self.ink(item)), ground),
            });
        }
        canvas.to_image()
    }

    /// A picture, or one of its frames, on the tile that shows through it, and that on the field.
    fn layers(&self, name: &str, look: &TileLook, backdrop: &str) -> Image {
        let frame = look.frame.and_then(|frame| self.set.images.get(&format!("{name}.{frame}")));
        let (width, height) = self.set.tile_size();
        let mut image = frame.unwrap_or(&self.set.images[name]).resized(width, height);
        if self.set.resolve(backdrop, self.design()).as_deref() != Some(name) {
            image = image.over(self.set.tile(backdrop, self.design()));
        }
        image.map(|color| color.over(self.colors.field))
    }

    fn plain(&self, tile: &str) -> Image {
        self.set.layered(tile, self.design()).map(|color| color.over(self.colors.field))
    }

    /// What a label is lettered on: the empty tile, unless the set's digits have another ground,
    /// in which case it is the `1` with its middle wiped.
    fn paper(&self) -> Image {
        let (empty, one) = (self.plain("0"), self.plain("1"));
        let is_alike = shades::distance(shades::ground(&one), shades::ground(&empty)) < 12;
        if is_alike { empty } else { shades::wiped(&one) }
    }

    /// The color of the set's digit for a number, counting on from 8 to 1 again. Other text
    /// takes that of the 7, which is black in most sets.
    fn ink(&self, item: &str) -> Color {
        let number =
            item.parse().map(i32::unsigned_abs).ok().and_then(|number| number.checked_sub(1));
        let digit = number.map_or(7, |number| number % 8 + 1);
        let (tile, paper) = (self.plain(&digit.to_string()), self.paper());
        let contrast = |(color, below)| (color, shades::distance(color, below));
        let contrasts: Vec<_> = tile.colors().zip(paper.colors()).map(contrast).collect();
        let boldest = contrasts.iter().map(|&(_, distance)| distance).fold(0, u8::max);
        let strokes = contrasts.into_iter().filter(|pair| pair.1 > boldest / 2).map(|pair| pair.0);
        shades::commonest(strokes).unwrap_or(self.colors.text)
    }

    /// Whether few grays have left covered and empty cells looking the same.
    fn needs_stipple(&self) -> bool {
        let shown = |tile| self.flatten(&self.plain(tile), self.colors.field);
        let (width, height) = self.set.tile_size();
        // A bevel is enough of a difference only where the artist drew it for such a display.
        let rim = if self.set.images.contains_key("gsb") { 0 } else { width.min(height) / 4 };
        let part = Rect::new(0, 0, width, height).inset(rim);
        matches!(self.mode, TileMode::Few(_))
            && shades::look_alike(&shown("b").crop(part), &shown("0").crop(part))
    }

    fn wash(&self) -> Color {
        self.colors.dye.with_alpha(if matches!(self.mode, TileMode::Few(_)) { 0 } else { 72 })
    }

    fn dye_on(&self, ground: Color) -> (Color, Color) {
        match self.mode {
            TileMode::Few(_) => (self.wash(), ground.contrasting()),
            _ => (self.wash(), legible(self.colors.dye, ground)),
        }
    }

    /// Folds two corners. Unlike a wash of color, this shows on any tile and any display.
    fn mark_dye(&self, canvas: &mut Canvas, ground: Color, sixteenths: i32) {
        let Rect { width, height, .. } = canvas.bounds();
        let (side, margin) =
            ((width.min(height) * sixteenths + 8) / 16, (width.min(height) / 16).max(1));
        let (_, ink) = self.dye_on(ground);
        for (side, color) in [(side + margin, ground), (side, ink)] {
            for step in 0..side {
                canvas.fill(Rect::new(width - side + step, step, side - step, 1), color);
                canvas.fill(Rect::new(0, height - 1 - step, side - step, 1), color);
            }
        }
    }

    fn face(&self, face: Face) -> Image {
        let image =
            self.set.tile(face.name(), self.design()).map(|color| color.over(self.colors.panel));
        match self.mode {
            // Eyes and mouth lie on the head and not on the ground, so rounding suits them better.
            TileMode::Few(grays) => image.map(|color| grays.nearest(color)),
            _ => image,
        }
    }

    fn digit(&self, digit: char) -> Image {
        let name = |digit: char| {
            if digit.is_ascii_digit() { format!("digit-{digit}") } else { "digit-minus".to_owned() }
        };
        let from_set = |digit| self.set.image(&name(digit), self.design());
        let image = from_set(digit).cloned().unwrap_or_else(|| {
            let drawn = panel::draw_digit(digit, &self.colors);
            let Some(other) = ('0'..='9').find_map(from_set) else { return drawn };
            drawn.resized(other.width(), other.height())
        });
        // With four grays an unlit segment would pass for a lit one.
        let image = image.map(|color| color.over(self.colors.counter_back));
        if matches!(self.mode, TileMode::Few(_)) { shades::ink_only(&image) } else { image }
    }

    /// The image made opaque, and within the display's colors.
    fn flatten(&self, image: &Image, background: Color) -> Image {
        let image = image.map(|color| color.over(background));
        match self.mode {
            TileMode::Few(grays) => shades::reduce(&image, grays),
            _ => image,
        }
    }
}
