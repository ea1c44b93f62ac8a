//! The pictures on offer, a page at a time: every file whole, or one file cut by a grid.

use super::sample::TILES;
use crate::app::dialogs::fields::edit_text;
use crate::base::named::named_enum;
use crate::engine::sprite::{Image, MAX_IMAGE_SIDE, Rect};
use crate::engine::widgets::{Gallery, Gesture};
use crate::plugins::skin::import::Import;
use crate::plugins::skin::{Cut, PicturePlace, SheetGrid, grid_of};

/// What is left for the pictures beside the sample board, in the smallest window.
const ROOM: (i32, i32) = (246, 144);
/// The sides at which pictures are shown: the largest at which all fit on a page, or the last.
const SIDES: [i32; 4] = [44, 32, 24, 16];
const LONGEST_TEXT: usize = 11;

named_enum! {
    /// Each part has the message that names it.
    pub enum GridPart: key {
        Cell = "import-cell",
        Start = "import-start",
        Gap = "import-gap",
    }
}

impl GridPart {
    fn of(self, grid: &mut SheetGrid) -> &mut (i32, i32) {
        match self {
            Self::Cell => &mut grid.cell,
            Self::Start => &mut grid.start,
            Self::Gap => &mut grid.gap,
        }
    }

    fn written(self, (x, y): (i32, i32)) -> String {
        if matches!(self, Self::Cell) { format!("{x}x{y}") } else { format!("{x},{y}") }
    }
}

struct Sheet {
    /// Its place among the import's pictures.
    index: usize,
    grid: SheetGrid,
    /// Each part of the grid as it is being typed.
    texts: [String; 3],
}

impl Sheet {
    fn new(index: usize, import: &Import) -> Self {
        let (name, art) = &import.pictures[index];
        // A sheet that is cut already keeps its grid.
        let area = |(tile, _): (&str, &str)| match import.choices.get(tile)? {
            PicturePlace { name: file, cut: Cut::Area(area) } if file == name => Some(*area),
            _ => None,
        };
        let areas: Vec<Rect> = TILES.into_iter().filter_map(area).collect();
        let mut grid = SheetGrid::through(&areas).unwrap_or_else(|| grid_of(art));
        Self { index, texts: GridPart::ALL.map(|part| part.written(*part.of(&mut grid))), grid }
    }
}

#[derive(Default)]
pub struct Tray {
    sheet: Option<Sheet>,
    places: Vec<PicturePlace>,
    /// The one that the keys are on. Its page is the one shown.
    cursor: usize,
    side: i32,
    columns: usize,
    per_page: usize,
    /// Of this page only.
    thumbnails: Vec<Image>,
}

impl Tray {
    pub fn new(import: &Import) -> Self {
        let mut places = TILES.into_iter().filter_map(|(tile, _)| import.choices.get(tile));
        let cut = places.find(|place| matches!(place.cut, Cut::Area(_)));
        let is_sheet = |(name, _): &(String, _)| {
            cut.map_or(import.pictures.len() == 1, |place| place.name == *name)
        };
        let sheet =
            import.pictures.iter().position(is_sheet).map(|index| Sheet::new(index, import));
        let mut tray = Self { sheet, ..Self::default() };
        tray.lay_out(import);
        tray
    }

    pub fn sheet_name<'a>(&self, import: &'a Import) -> Option<&'a str> {
        self.sheet.as_ref().map(|sheet| import.pictures[sheet.index].0.as_str())
    }

    pub fn grid_texts(&self) -> impl Iterator<Item = (GridPart, String)> {
        self.sheet.iter().flat_map(|sheet| GridPart::ALL.into_iter().zip(sheet.texts.clone()))
    }

    /// The page shown, from 0, and how many there are.
    pub fn page(&self) -> (usize, usize) {
        (self.cursor / self.per_page, self.places.len().div_ceil(self.per_page))
    }

    fn first_shown(&self) -> usize {
        self.page().0 * self.per_page
    }

    pub fn gallery(&self, chosen: Option<&PicturePlace>, beside: Option<Image>) -> Gallery {
        let mut shown = self.places.iter().skip(self.first_shown()).take(self.per_page);
        Gallery {
            pictures: self.thumbnails.clone(),
            size: (self.side, self.side),
            columns: self.columns,
            height: ROOM.1 + 6,
            chosen: shown.position(|place| Some(place) == chosen),
            cursor: self.cursor - self.first_shown(),
            beside,
            captions: Vec::new(),
        }
    }

    /// Gives the picture, if the gesture picks one and does not just move the cursor.
    pub fn pick(&mut self, gesture: Gesture, import: &Import) -> Option<PicturePlace> {
        match gesture {
            Gesture::Step(step) => self.move_cursor(step as isize, import),
            Gesture::Pick(index) => self.cursor = self.first_shown() + index,
            _ => {}
        }
        self.places.get(self.cursor).filter(|_| !matches!(gesture, Gesture::Step(_))).cloned()
    }

    pub fn turn_page(&mut self, step: i32, import: &Import) {
        self.move_cursor(step as isize * self.per_page as isize, import);
    }

    /// Goes through the files as sheets, the largest first, and then back to all of them whole.
    pub fn step_source(&mut self, step: i32, import: &Import) {
        let mut sources: Vec<_> = (0..import.pictures.len()).map(Some).collect();
        let area =
            |index: usize| import.pictures[index].1.size().0 * import.pictures[index].1.size().1;
        sources.sort_by_key(|index| index.map(|index| -area(index)));
        sources.push(None);
        let current = self.sheet.as_ref().map(|sheet| sheet.index);
        let place = sources.iter().position(|&source| source == current).unwrap_or(0) as i32;
        let next = sources[(place + step).rem_euclid(sources.len() as i32) as usize];
        self.sheet = next.map(|index| Sheet::new(index, import));
        self.lay_out(import);
    }

    /// An entry takes one number for both directions, or two with anything between them.
    pub fn adjust(&mut self, part: GridPart, gesture: Gesture, import: &Import) {
        let Some(Sheet { grid, texts, .. }) = &mut self.sheet else { return };
        let (pair, text) = (part.of(grid), &mut texts[part as usize]);
        let held = |pixels: i32| {
            pixels.clamp(matches!(part, GridPart::Cell).into(), MAX_IMAGE_SIDE as i32)
        };
        if let Gesture::Step(step) = gesture {
            *text = part.written((held(pair.0 + step), held(pair.1 + step)));
        }
        edit_text(text, gesture, LONGEST_TEXT);
        let mut numbers =
            text.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse).map(held);
        if let Some(first) = numbers.next() {
            *pair = (first, numbers.next().unwrap_or(first));
            self.lay_out(import);
        }
    }

    fn move_cursor(&mut self, by: isize, import: &Import) {
        let page = self.page();
        self.cursor = self.cursor.saturating_add_signed(by).min(self.places.len().max(1) - 1);
        if self.page() != page {
            self.show_page(import);
        }
    }

    /// A sheet keeps its own rows and columns where there is room for them.
    fn lay_out(&mut self, import: &Import) {
        let place = |name: &String, cut| PicturePlace { name: name.clone(), cut };
        let sheet = self.sheet.as_ref().map(|sheet| (&import.pictures[sheet.index], sheet.grid));
        self.places = match sheet {
            Some(((name, art), grid)) => {
                grid.cells(art.size()).map(|cell| place(name, Cut::Area(cell))).collect()
            }
            None => import.pictures.iter().map(|(name, _)| place(name, Cut::Whole)).collect(),
        };
        let room = |side| {
            let (width, height) = Gallery::pitch((side, side));
            (ROOM.0 / width, ROOM.1 / height)
        };
        let holds_all = |&side: &i32| (room(side).0 * room(side).1) as usize >= self.places.len();
        self.side = SIDES.into_iter().find(holds_all).unwrap_or(SIDES[SIDES.len() - 1]);
        let (columns, rows) = room(self.side);
        let counted = sheet.map(|((_, art), grid)| grid.count(art.size()));
        let counted =
            counted.filter(|counted| (1..=columns).contains(&counted.0) && counted.1 <= rows);
        let columns = counted.map_or(columns, |counted| counted.0);
        (self.columns, self.per_page, self.cursor) =
            (columns as usize, (columns * rows) as usize, 0);
        self.show_page(import);
    }

    fn show_page(&mut self, import: &Import) {
        let shown = self.places.iter().skip(self.first_shown()).take(self.per_page);
        let arts = shown.filter_map(|place| import.art(place));
        self.thumbnails =
            arts.map(|art| art.fitted(Image::capped(art.size(), self.side))).collect();
    }
}
