//! Cuts a sheet into its tiles.
//!
//! Every grid of square cells that suits the sheet's size is rated by how cleanly it cuts: a wrong
//! one runs through what is drawn. The cleanest few are then read, and the one whose cells show the
//! clues is taken. A sheet that has rows of unlike things is first parted into those rows.

use std::collections::BTreeSet;

use super::candidate::Candidate;
use super::look::Look;
use super::thumbnail::{Pixel, commonest, distance, pixel_of};
use crate::engine::sprite::{Art, Image, Rect};
use crate::plugins::skin::sheet_grid::SheetGrid;

const SIDES: std::ops::RangeInclusive<i32> = 7..=512;
const GAPS: [i32; 9] = [1, 2, 3, 4, 5, 6, 8, 10, 16];
/// A picture with any of these meanings in its name holds no tiles.
const NOT_SHEETS: [&str; 4] = ["other", "counter", "face", "blast"];
const MOST_CELLS: i32 = 1024;
/// The most pictures that are tried as sheets, and grids that are read in each.
const MOST_SHEETS: usize = 8;
const MOST_READ: usize = 5;
/// The most cells of a sheet that has no clues.
const MOST_UNREAD: i32 = 32;
const MOST_DRAWN_PIXELS: i32 = 1 << 21;
/// Colors that differ by no more than this count as one, in a sheet that may be a JPEG.
const PLAIN: u8 = 32;

/// The cells of those pictures that are sheets. `tile` is the size of the clues, if they are known.
pub(super) fn cells(pictures: &[&Candidate], mut tile: Option<(i32, i32)>) -> Vec<Candidate> {
    let may_be_sheet = |picture: &&&Candidate| {
        let proposed = picture.name.phrases.first().map(|phrase| phrase.proposed().count());
        let is_else = NOT_SHEETS.into_iter().any(|meaning| picture.is_called(meaning))
            || proposed == Some(1) && picture.look.distortion((1, 1)) < 1.5;
        let (width, height) = picture.look.size;
        let is_large = width.max(height) >= 2 * tile.map_or(12, |tile| tile.0);
        is_large && (!is_else || pictures.len() == 1)
    };
    let mut sheets: Vec<_> = pictures.iter().filter(may_be_sheet).collect();
    sheets.sort_by_key(|sheet| {
        (!sheet.name.has("sheet"), !sheet.is_called("tile"), sheet.look.distortion((1, 1)) < 1.1)
    });
    let sheets: Vec<_> = sheets
        .into_iter()
        .take(MOST_SHEETS)
        .filter_map(|sheet| Some((*sheet, pixels(&sheet.art)?)))
        .collect();

    let (mut cells, mut rest) = (Vec::new(), Vec::new());
    for (sheet, image) in &sheets {
        let mut read = |part: Rect| {
            let found = tile.is_none().then(|| with_clues(sheet, image, part)).flatten()?;
            tile = Some(found.0.cell);
            cells.extend(found.1);
            Some(())
        };
        if read(image.bounds()).is_none() {
            let rows = rows(image).into_iter().filter(|&row| read(row).is_none());
            rest.push((sheet, image, [image.bounds()].into_iter().chain(rows).collect::<Vec<_>>()));
        }
    }
    // The other tiles may be in a strip of their own, or the game may have lettered its clues.
    for (sheet, image, parts) in rest {
        for part in parts {
            let fits = |grid: &RatedGrid| {
                let (columns, rows) = grid.grid.count((part.width, part.height));
                grid.loose_sides == 0
                    && grid.grid.start.0 <= 2
                    && (2..=MOST_UNREAD).contains(&(columns * rows))
                    && tile.map_or(grid.drawn >= 2, |tile| tile == grid.grid.cell)
            };
            if let Some(rated) = grids(&image.crop(part), 1).into_iter().find(fits) {
                cells.extend(cut(sheet, image, part, rated.grid));
                if part == image.bounds() {
                    break;
                }
            }
        }
    }
    cells
}

/// The likeliest grid of a picture that the player says is a sheet.
pub fn grid_of(art: &Art) -> SheetGrid {
    let found = pixels(art).and_then(|image| {
        let read = with_clues(&Candidate::new("", "", art), &image, image.bounds());
        read.map(|found| found.0).or_else(|| Some(grids(&image, 2).first()?.grid))
    });
    let (width, height) = art.size();
    found.unwrap_or(SheetGrid { cell: (width.min(16), height.min(16)), start: (0, 0), gap: (0, 0) })
}

pub(super) fn pixels(art: &Art) -> Option<Image> {
    let (width, height) = art.size();
    let is_slow = matches!(art, Art::Drawing(_)) && width * height > MOST_DRAWN_PIXELS;
    (!is_slow).then(|| art.fitted(art.size()))
}

/// The parts that lie between lines of the sheet's own color, if there are several.
pub(super) fn rows(image: &Image) -> Vec<Rect> {
    let edge = (0..image.height()).map(|y| pixel_of(image.pixel(image.width() - 1, y)));
    let paper = commonest(&edge.collect::<Vec<_>>()).unwrap_or_default();
    let is_paper =
        |area: Rect| area.points().all(|(x, y)| distance(pixel_of(image.pixel(x, y)), paper) < 4);
    let lines: Vec<(i32, bool)> =
        (0..image.height()).map(|y| (y, is_paper(Rect::new(0, y, image.width(), 1)))).collect();
    let runs = lines.chunk_by(|a, b| a.1 == b.1).filter(|run| !run[0].1 && run.len() >= 7);
    let trimmed = |run: &[(i32, bool)]| {
        let (top, height) = (run[0].0, run.len() as i32);
        let is_used = |&x: &i32| !is_paper(Rect::new(x, top, 1, height));
        let (left, right) = ((0..image.width()).find(is_used)?, (0..image.width()).rfind(is_used)?);
        Some(Rect::new(left, top, right + 1 - left, height))
    };
    let rows: Vec<Rect> = runs.take(12).filter_map(trimmed).collect();
    if rows == [image.bounds()] { Vec::new() } else { rows }
}

/// The grid in which a part shows the most clues, with its cells.
fn with_clues(sheet: &Candidate, image: &Image, part: Rect) -> Option<(SheetGrid, Vec<Candidate>)> {
    let (mut best, mut most) = (None, 4);
    for RatedGrid { grid, .. } in grids(&image.crop(part), 5).into_iter().take(MOST_READ) {
        let cells = cut(sheet, image, part, grid);
        let clues: BTreeSet<_> = cells.iter().filter_map(|cell| cell.look.shapes.clue()).collect();
        if clues.len() > most + usize::from(best.is_some()) {
            (best, most) = (Some((grid, cells)), clues.len());
        }
        if most >= 7 {
            break;
        }
    }
    best
}

/// The cells that are not clear. Of those that are all in one color, one of each color is kept.
fn cut(sheet: &Candidate, image: &Image, part: Rect, grid: SheetGrid) -> Vec<Candidate> {
    let mut cells: Vec<Candidate> = Vec::new();
    // Each row of a sheet is a series of its own.
    for (number, area) in (part.y as u32 * 1000..).zip(grid.cells((part.width, part.height))) {
        let cell = sheet.cell(image, area.moved(part.x, part.y), number);
        let is_plain = |look: &Look| look.is_bare && look.is_one_color();
        let twin = is_plain(&cell.look).then(|| {
            cells
                .iter_mut()
                .find(|other| is_plain(&other.look) && other.look.is_same_as(&cell.look))
        });
        match twin.flatten() {
            Some(twin) => twin.may_be_unused = true,
            None => cells.push(cell),
        }
    }
    cells
}

struct RatedGrid {
    grid: SheetGrid,
    /// In how many of the two directions it leaves some of the sheet over.
    loose_sides: u8,
    /// How many cells have something drawn on them, and what share of those is cut cleanly.
    drawn: usize,
    clean: f32,
}

/// The grids that cut a sheet cleanly into at least so many drawn cells, the likeliest first.
fn grids(image: &Image, fewest: usize) -> Vec<RatedGrid> {
    let (width, height) = image.size();
    let gapped =
        GAPS.into_iter().flat_map(|gap| [(0, gap), (gap, gap), (gap / 2, gap), (2 * gap, gap)]);
    let spacings: BTreeSet<(i32, i32)> = gapped.chain([(0, 0), (1, 0), (2, 0)]).collect();
    let mut rated = Vec::new();
    for side in SIDES.take_while(|&side| side <= width.min(height)) {
        for &(start, gap) in &spacings {
            let grid = SheetGrid { cell: (side, side), start: (start, start), gap: (gap, gap) };
            let (columns, rows) = grid.count((width, height));
            let is_loose = |length: i32, count: i32| {
                let left = length - start - count * (side + gap) + gap;
                u8::from(left != start && (start > 0 || left != gap))
            };
            let loose_sides = is_loose(width, columns) + is_loose(height, rows);
            if (fewest.max(2) as i32..=MOST_CELLS).contains(&(columns * rows))
                && (loose_sides < 2 || (start, gap) == (0, 0) && side % 2 == 0 && side <= 128)
                && 2 * gap < side
                && has_plain_gaps(image, grid)
                && let Some((drawn, clean)) = cleanness(image, grid)
                && drawn >= fewest
            {
                rated.push(RatedGrid { grid, loose_sides, drawn, clean });
            }
        }
    }
    // A tile's own border is no gap, so a grid without one comes first.
    let rank = |rated: &RatedGrid| {
        let SheetGrid { start, gap, .. } = rated.grid;
        let spacing = if start.0 == 0 && is_keyed(image, rated.grid) { -0.02 } else { 0.1 };
        0.2 * f32::from(rated.loose_sides) - rated.clean - 0.01 * rated.drawn.min(12) as f32
            + spacing * f32::from(gap.0 + start.0 > 0)
    };
    rated.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    rated
}

/// Whether the first gap is clear or garish, and the first cell is not so up to its edge.
fn is_keyed(image: &Image, grid: SheetGrid) -> bool {
    let side = grid.cell.0;
    let is_key = |x: i32, y: i32| {
        let pixel = pixel_of(image.pixel(x.min(image.width() - 1), y.min(image.height() - 1)));
        [[0, 0, 0, 0], [255, 0, 255, 255], [0, 255, 0, 255]].contains(&pixel)
    };
    (is_key(side, side / 2) || is_key(side / 2, side))
        && !is_key(0, side / 2)
        && !is_key(side - 1, side / 2)
}

/// Whether all that lies between the cells is of one color, and so no part of the tiles.
fn has_plain_gaps(image: &Image, grid: SheetGrid) -> bool {
    let SheetGrid { cell: (side, _), start: (start, _), gap: (gap, _) } = grid;
    let beside = |cell: Rect| {
        let across =
            (0..gap).flat_map(move |depth| [1, 3, 5].map(|sixth| (side + depth, side * sixth / 6)));
        across.flat_map(move |(far, along)| {
            [(cell.x + far, cell.y + along), (cell.x + along, cell.y + far)]
        })
    };
    let margin =
        (0..start).flat_map(|depth| [(depth, start + side / 2), (start + side / 2, depth)]);
    let points = margin.chain(grid.cells(image.size()).flat_map(beside));
    let mut colors = points
        .filter(|&(x, y)| image.bounds().contains(x, y))
        .map(|(x, y)| pixel_of(image.pixel(x, y)));
    let first = colors.next().unwrap_or_default();
    colors.all(|color| distance(color, first) <= PLAIN / 2)
}

/// How many cells are drawn on, and what share of them has a rim that is even or like that of the
/// one before. It is none if too few have.
fn cleanness(image: &Image, grid: SheetGrid) -> Option<(usize, f32)> {
    let (last, mut drawn, mut clean) = (grid.cell.0 - 1, 0, 0);
    let mut before: Option<[[Pixel; 8]; 4]> = None;
    for cell in grid.cells(image.size()) {
        let at = |x: i32, y: i32| pixel_of(image.pixel(cell.x + x, cell.y + y));
        let corner = at(last / 4, last / 2);
        let inner = (0..16)
            .flat_map(|step| [2, 3].map(|fifth| (last / 4 + step * last / 30, last * fifth / 5)));
        if inner.into_iter().all(|(x, y)| distance(at(x, y), corner) <= PLAIN) {
            continue;
        }
        let along: [i32; 8] = std::array::from_fn(|step| (step as i32 + 2) * last / 11);
        let rim = [
            along.map(|x| at(x, 0)),
            along.map(|y| at(0, y)),
            along.map(|x| at(x, last)),
            along.map(|y| at(last, y)),
        ];
        let is_even =
            |side: &[Pixel; 8]| side.windows(2).all(|pair| distance(pair[0], pair[1]) <= PLAIN);
        let is_like = |other: [[Pixel; 8]; 4]| {
            let pairs = rim.as_flattened().iter().zip(other.as_flattened());
            pairs.filter(|(a, b)| distance(**a, **b) > PLAIN).count() <= 1
        };
        drawn += 1;
        clean += usize::from(rim.iter().all(is_even) || before.is_some_and(is_like));
        before = Some(rim);
        if drawn > 3 * clean + 16 {
            return None;
        }
    }
    (5 * clean >= 2 * drawn).then(|| (drawn, clean as f32 / drawn.max(1) as f32))
}
