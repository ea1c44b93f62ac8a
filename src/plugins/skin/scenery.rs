//! What a theme puts around the board from the set in use: a background, a frame and a font.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{GraphicsSet, shades};
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::files::folded;
use crate::engine::sprite::{Art, Canvas, Color, Image, Rect, Typeface};

/// A background with no longer side than this is pixel art. It is enlarged as it is drawn, which
/// keeps it crisp and saves a copy of the window's size.
const PIXEL_ART_SIDE: i32 = 400;

/// How a background fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Tile,
    Stretch,
    /// The picture is enlarged in proportion, and cut off where it overhangs.
    Cover,
}

impl Fit {
    pub const NAMES: [(&str, Self); 3] =
        [("tile", Self::Tile), ("stretch", Self::Stretch), ("cover", Self::Cover)];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackgroundChoice {
    pub picture: String,
    pub fit: Fit,
    /// The room to leave around the board, so that the background is seen.
    pub margin: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrameChoice {
    pub picture: String,
    /// A third of the picture's shorter side if it is not given.
    pub border: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FontChoice {
    pub picture: String,
    pub size: Option<(i32, i32)>,
    pub characters: Option<String>,
}

/// What a theme asks for. Lengths are pixels at zoom 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SceneryChoices {
    pub background: Option<BackgroundChoice>,
    pub frame: Option<FrameChoice>,
    pub font: Option<FontChoice>,
}

impl SceneryChoices {
    /// Why each choice that a set cannot meet is not met, with the theme's key for it.
    pub fn faults(&self, set: &GraphicsSet) -> Vec<(&'static str, Problem)> {
        let background =
            self.background.as_ref().and_then(|choice| Background::new(choice, set).err());
        let frame = self.frame.as_ref().and_then(|choice| Frame::new(choice, set).err());
        let font = self.font.as_ref().and_then(|choice| typeface(choice, set).err());
        let faults = [("background", background), ("frame", frame), ("font", font)];
        faults.into_iter().filter_map(|(key, fault)| Some((key, fault?))).collect()
    }
}

#[derive(Default)]
pub struct Scenery {
    background: Option<Background>,
    frame: Option<Frame>,
    typeface: Option<Typeface>,
    /// The typeface at each size asked for.
    fitted: RefCell<BTreeMap<(i32, i32), Rc<Typeface>>>,
}

impl Scenery {
    /// What the set lacks is left out, since the player may have chosen another than the theme's.
    pub fn new(choices: &SceneryChoices, set: &GraphicsSet) -> Self {
        let SceneryChoices { background, frame, font } = choices;
        Self {
            background: background.as_ref().and_then(|choice| Background::new(choice, set).ok()),
            frame: frame.as_ref().and_then(|choice| Frame::new(choice, set).ok()),
            typeface: font.as_ref().and_then(|choice| typeface(choice, set).ok()),
            fitted: RefCell::default(),
        }
    }

    pub fn has_frame(&self) -> bool {
        self.frame.is_some()
    }

    /// The room that it would like on each side of the board, at zoom 1.
    pub fn margin(&self) -> i32 {
        self.frame.as_ref().map_or(0, |frame| frame.border)
            + self.background.as_ref().map_or(0, |background| background.margin)
    }

    /// The font, with glyphs of the given size.
    pub fn typeface(&self, size: (i32, i32)) -> Option<Rc<Typeface>> {
        let (typeface, mut fitted) = (self.typeface.as_ref()?, self.fitted.borrow_mut());
        Some(Rc::clone(fitted.entry(size).or_insert_with(|| Rc::new(typeface.fitted(size)))))
    }

    /// Covers all of the area. `plain` shows where the background does not.
    pub fn draw_background(&self, canvas: &mut Canvas, area: Rect, zoom: i32, plain: Color) {
        let art = self.background.as_ref().map(|background| &background.art);
        if !matches!(art, Some(Art::Still(image)) if image.is_opaque()) {
            canvas.fill(area, plain);
        }
        if let Some(background) = &self.background {
            canvas.clipped(area, |canvas| background.draw(canvas, area, zoom));
        }
    }

    pub fn draw_frame(&self, canvas: &mut Canvas, board: Rect, zoom: i32) {
        if let Some(frame) = &self.frame {
            frame.draw(canvas, board, zoom);
        }
    }

    /// The color of each opaque row of the frame's upper side, from the outside in.
    pub fn frame_colors(&self) -> Vec<Color> {
        let Some(Frame { image, border }) = &self.frame else { return Vec::new() };
        let row = |y| (*border..image.width() - border).map(move |x| image.pixel(x, y));
        let colors = (0..*border).filter_map(|y| shades::commonest(row(y)));
        colors.filter(|color| color.is_opaque()).collect()
    }
}

struct Background {
    art: Art,
    fit: Fit,
    margin: i32,
    /// The picture at the size last shown.
    scaled: RefCell<Option<Image>>,
}

impl Background {
    fn new(choice: &BackgroundChoice, set: &GraphicsSet) -> Result<Self> {
        let (name, image) = picture(&choice.picture, set)?;
        let art = match set.drawings.get(name).filter(|_| set.original.is_none()) {
            Some(drawing) => Art::Drawing(drawing.clone()),
            None => Art::Still(image.clone()),
        };
        Ok(Self { art, fit: choice.fit, margin: choice.margin, scaled: RefCell::default() })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, zoom: i32) {
        if area.is_empty() {
            return;
        }
        let (width, height) = self.art.size();
        let (whole, part) =
            (Rect::new(0, 0, width, height), |room| Image::contained(room, (width, height)));
        // Only what can be seen is enlarged.
        let (part, size) = match self.fit {
            Fit::Tile => {
                let part =
                    whole.intersect(Rect::new(0, 0, area.width / zoom + 1, area.height / zoom + 1));
                (part, (part.width * zoom, part.height * zoom))
            }
            Fit::Stretch => (whole, (area.width, area.height)),
            Fit::Cover => {
                let (wide, tall) = part((area.width, area.height));
                (whole.centered(wide, tall), (area.width, area.height))
            }
        };
        if let Art::Still(image) = &self.art
            && self.fit != Fit::Tile
            && width.max(height) <= PIXEL_ART_SIDE
        {
            let (wide, tall) = (size.0 * width / part.width, size.1 * height / part.height);
            return canvas.blit_stretched(image, area.centered(wide, tall), |color| color);
        }
        let mut scaled = self.scaled.borrow_mut();
        scaled.take_if(|image| image.size() != size);
        let image = scaled.get_or_insert_with(|| match self.art.crop(part) {
            Ok(Art::Drawing(drawing)) => drawing.draw(size),
            art => art.as_ref().unwrap_or(&self.art).fitted((part.width, part.height)).scaled(size),
        });
        tile(canvas, area, size, |canvas, x, y| canvas.blit(image, x, y));
    }
}

/// A nine-slice picture: its corners stay as they are, its sides repeat, and its middle is unused.
struct Frame {
    image: Image,
    border: i32,
}

impl Frame {
    fn new(choice: &FrameChoice, set: &GraphicsSet) -> Result<Self> {
        let image = picture(&choice.picture, set)?.1.clone();
        let (width, height) = image.size();
        let border = choice.border.unwrap_or(width.min(height) / 3);
        if border < 1 || 2 * border >= width.min(height) {
            return Err(problem!("border-too-wide", width, height, border));
        }
        Ok(Self { image, border })
    }

    fn draw(&self, canvas: &mut Canvas, board: Rect, zoom: i32) {
        let slice = |whole: Rect, border: i32, (column, row): (i32, i32)| {
            let inner = whole.inset(border);
            let across = [(whole.x, border), (inner.x, inner.width), (inner.right(), border)];
            let down = [(whole.y, border), (inner.y, inner.height), (inner.bottom(), border)];
            let ((x, width), (y, height)) = (across[column as usize], down[row as usize]);
            Rect::new(x, y, width, height)
        };
        let border = self.border * zoom;
        for place in Rect::new(0, 0, 3, 3).points().filter(|&place| place != (1, 1)) {
            let part = self.image.crop(slice(self.image.bounds(), self.border, place));
            let size = (part.width() * zoom, part.height() * zoom);
            let area = slice(board.inset(-border), border, place);
            tile(canvas, area, size, |canvas, x, y| canvas.blit_zoomed(&part, x, y, zoom));
        }
    }
}

/// Repeats something of the given size over the part of `area` that can be seen.
fn tile(canvas: &mut Canvas, area: Rect, size: (i32, i32), draw: impl Fn(&mut Canvas, i32, i32)) {
    canvas.clipped(area, |canvas| {
        let seen = canvas.clip();
        let first = |start: i32, seen: i32, step: i32| seen - (seen - start).rem_euclid(step);
        for y in (first(area.y, seen.y, size.1)..seen.bottom()).step_by(size.1 as usize) {
            for x in (first(area.x, seen.x, size.0)..seen.right()).step_by(size.0 as usize) {
                draw(canvas, x, y);
            }
        }
    });
}

fn typeface(choice: &FontChoice, set: &GraphicsSet) -> Result<Typeface> {
    if let Some(font) = spellings(&choice.picture).iter().find_map(|name| set.fonts.get(name)) {
        return Ok(font.clone());
    }
    let (name, sheet) = picture(&choice.picture, set)?;
    Typeface::from_sheet(sheet, choice.size, choice.characters.as_deref()).map_err(|problem| {
        Problem { cause: phrase!("in-font", name, cause = problem.cause), ..problem }
    })
}

fn picture<'a>(name: &str, set: &'a GraphicsSet) -> Result<(&'a String, &'a Image)> {
    spellings(name).iter().find_map(|name| set.images.get_key_value(name)).ok_or_else(|| {
        let known = set.images.keys().chain(set.fonts.keys());
        problem!("set-lacks", name = excerpt(name)).suggest(name, known)
    })
}

/// A name may be given with its file's ending.
fn spellings(name: &str) -> [String; 2] {
    [name, name.rsplit_once('.').map_or(name, |(title, _)| title)].map(folded)
}
