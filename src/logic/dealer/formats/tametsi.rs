//! Levels of Tametsi: XML with a polygon for each cell, the cells that its clue counts, and groups
//! whose mines are counted. No count is stored.

use std::str::FromStr;
use std::sync::Arc;

use roxmltree::{Document, Node};
use rustc_hash::FxHashMap;

use super::{CLASSIC, FixedBoard, words};
use crate::base::problem::{Problem, Result, excerpt};
use crate::logic::dealer::Deal;
use crate::logic::grid::{Cell, Size, set_each};
use crate::logic::rules::{
    Design, Heading, Hue, Layout, OwnCells, OwnLine, OwnPolygon, RegionColor,
};
use crate::logic::sorted;

const MOST_CELLS: usize = 10_000;
/// Columns and rows follow the cells' places unless that would leave more gaps than this for each cell.
const MOST_PLACES_FOR_A_CELL: usize = 6;

pub(super) fn is_level(source: &str) -> bool {
    source.trim_start().starts_with('<') && source.contains("<PUZZLE")
}

pub(super) fn parse(source: &str) -> Result<FixedBoard> {
    // XML allows nothing before its declaration.
    let text = source.trim_start();
    let skipped = source[..source.len() - text.len()].matches('\n').count();
    let document = Document::parse(text).map_err(|error| {
        // A text that ends too soon is at fault where it ends.
        let is_cut = error.pos() == roxmltree::TextPos::new(1, 1);
        let line = if is_cut { text.lines().count() } else { error.pos().row as usize };
        problem!("not-xml", error).at_line(line)
    });
    let board = document.and_then(|document| board(Element(document.root_element())));
    board.map_err(|problem| Problem { line: problem.line.map(|line| line + skipped), ..problem })
}

fn board(root: Element) -> Result<FixedBoard> {
    let nodes: Vec<Element> = root.list("GRAPH", "NODE").collect();
    match nodes.len() {
        0 => return Err(root.blame(problem!("level-without-cells"))),
        1..=MOST_CELLS => {}
        _ => return Err(root.blame(problem!("level-too-large", most = MOST_CELLS))),
    }
    let places: Vec<[f32; 2]> =
        nodes.iter().map(|node| node.place("POS")).collect::<Result<_>>()?;
    let (size, cells) = arrange(&places)?;
    let mut ids = Ids::default();
    for (node, &cell) in nodes.iter().zip(&cells) {
        ids.add(node.required("ID")?, cell)?;
    }
    let polygon = |((node, &place), &cell)| polygon(node, place, cell, &ids);
    let polygons = nodes.iter().zip(&places).zip(&cells).map(polygon).collect::<Result<_>>()?;

    let cells_with = |tag: &str| -> Result<Vec<Cell>> {
        let flags: Vec<bool> = nodes.iter().map(|node| node.truth(tag)).collect::<Result<_>>()?;
        Ok(sorted(cells.iter().zip(flags).filter_map(|(&cell, is_so)| is_so.then_some(cell))))
    };
    let mines = Layout::of(size, &cells_with("HAS_MINE")?);
    let (shown_mines, givens) = cells_with("REVEALED")?.into_iter().partition(|&cell| mines[cell]);
    let clueless = cells_with("SECRET")?.into_iter().filter(|&cell| !mines[cell]).collect();
    let mut exists = vec![false; size.area()];
    set_each(&mut exists, &cells, true);

    let text = |element: Option<Element>| words(element.map_or("", Element::text));
    let author = text(root.child("META").and_then(|meta| meta.child("AUTHOR")));
    let design = Design {
        heading: Heading {
            title: text(root.child("TITLE")),
            author,
            notes: text(root.child("TEXT")),
        },
        cells: OwnCells::Polygons(polygons),
        lines: lines(root, &ids)?,
        colors: colors(root, &ids, &cells)?,
    };
    if !design.suits(&exists) {
        return Err(root.blame(problem!("too-many-groups", most = Design::MOST_GROUPS)));
    }
    let cells = Deal { mines, givens, clueless, shown_mines, ..Deal::default() };
    Ok(FixedBoard {
        design: Arc::new(design),
        meant_for: Some(CLASSIC.to_owned()),
        ..FixedBoard::bare(size, exists, cells)
    })
}

fn polygon(node: &Element, [x, y]: [f32; 2], cell: Cell, ids: &Ids) -> Result<OwnPolygon> {
    let points = node.required("POLY")?.required("POINTS")?;
    let numbers = points.coordinates()?;
    let (pairs, rest) = numbers.as_chunks();
    if !rest.is_empty() {
        return Err(points.blame(problem!("odd-coordinates")));
    } else if !(3..=Design::MOST_CORNERS).contains(&pairs.len()) {
        let most = Design::MOST_CORNERS;
        return Err(points.blame(problem!("corner-count", corners = pairs.len(), most)));
    }
    let corners = pairs.iter().map(|[dx, dy]| [x + dx, y + dy]).collect();
    let polygon = OwnPolygon { cell, corners, neighbors: ids.cells(node.child("EDGES"))? };
    polygon.outline().map_err(|problem| points.blame(problem))?;
    Ok(polygon)
}

fn lines(root: Element, ids: &Ids) -> Result<Vec<OwnLine>> {
    let mut lines = Vec::new();
    for hint in root.list("COLUMN_HINT_LIST", "COLUMN_HINT") {
        let cells = ids.cells(hint.child("IDS"))?;
        if !cells.is_empty() {
            lines.push(OwnLine { cells, at: hint.place("TEXT_LOCATION")? });
        }
    }
    Ok(lines)
}

/// Where any cells have a color, the others are a group too.
fn colors(root: Element, ids: &Ids, all: &[Cell]) -> Result<Vec<(RegionColor, Vec<Cell>)>> {
    let mut colors = Vec::new();
    for hint in root.list("HINT_LIST", "HINT") {
        let name = hint.required("COLOR")?;
        let RegionColor { hue, .. } = name.text().parse().map_err(|problem| name.blame(problem))?;
        let (is_dark, cells) = (hint.truth("IS_DARK")?, ids.cells(hint.child("IDS"))?);
        colors.extend((!cells.is_empty()).then_some((RegionColor { hue, is_dark }, cells)));
    }
    let colored = sorted(colors.iter().flat_map(|(_, cells)| cells).copied());
    let others = sorted(all.iter().copied().filter(|cell| colored.binary_search(cell).is_err()));
    if !colored.is_empty() && !others.is_empty() {
        colors.push((Hue::Uncolored.into(), others));
    }
    Ok(colors)
}

/// Gives each place a cell: in its column and row if the places form a grid, and else in reading order.
fn arrange(places: &[[f32; 2]]) -> Result<(Size, Vec<Cell>)> {
    let rounded: Vec<[i64; 2]> =
        places.iter().map(|at| at.map(|along| (along * 100.0).round() as i64)).collect();
    let [columns, rows] = [0, 1].map(|axis| sorted(rounded.iter().map(|at| at[axis])));
    let are_apart = sorted(&rounded).len() == places.len();
    let is_dense = columns.len() * rows.len() <= MOST_PLACES_FOR_A_CELL * places.len();
    let grid = Size::new(columns.len().max(2) as u32, rows.len().max(2) as u32);
    if let Some(size) = grid.ok().filter(|_| are_apart && is_dense) {
        let place = |all: &[i64], one| all.partition_point(|&other| other < one) as u32;
        let cell = |&[x, y]: &[i64; 2]| Cell(place(&rows, y) * size.width() + place(&columns, x));
        return Ok((size, rounded.iter().map(cell).collect()));
    }
    let width = places.len().isqrt().max(2);
    let size = Size::new(width as u32, places.len().div_ceil(width).max(2) as u32)?;
    let mut order: Vec<usize> = (0..places.len()).collect();
    order.sort_by_key(|&node| (rounded[node][1], rounded[node][0]));
    let mut cells = vec![Cell(0); places.len()];
    for (cell, node) in size.cells().zip(order) {
        cells[node] = cell;
    }
    Ok((size, cells))
}

/// The cell of each number that the file gives to one.
#[derive(Default)]
struct Ids(FxHashMap<i64, Cell>);

impl Ids {
    fn add(&mut self, element: Element, cell: Cell) -> Result<()> {
        let id = element.number(element.text())?;
        match self.0.insert(id, cell) {
            Some(_) => Err(element.blame(problem!("cell-id-twice", id))),
            None => Ok(()),
        }
    }

    /// Gives the cells of a list, in reading order.
    fn cells(&self, list: Option<Element>) -> Result<Vec<Cell>> {
        let Some(list) = list else { return Ok(Vec::new()) };
        let cell = |word| {
            let id = list.number(word)?;
            self.0.get(&id).copied().ok_or_else(|| list.blame(problem!("no-such-cell-id", id)))
        };
        list.words().map(cell).collect::<Result<Vec<_>>>().map(sorted)
    }
}

#[derive(Clone, Copy)]
struct Element<'a>(Node<'a, 'a>);

impl<'a> Element<'a> {
    fn children(self, tag: &'a str) -> impl Iterator<Item = Self> {
        self.0
            .children()
            .filter(move |node| node.tag_name().name().eq_ignore_ascii_case(tag))
            .map(Self)
    }

    fn child(self, tag: &'a str) -> Option<Self> {
        self.children(tag).next()
    }

    fn required(self, tag: &'a str) -> Result<Self> {
        let parent = self.0.tag_name().name();
        self.child(tag)
            .ok_or_else(|| self.blame(problem!("tag-missing", parent = excerpt(parent), tag)))
    }

    fn list(self, list: &'a str, item: &'a str) -> impl Iterator<Item = Self> {
        self.children(list).flat_map(move |list| list.children(item))
    }

    fn text(self) -> &'a str {
        self.0.text().unwrap_or_default().trim()
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        self.text().split(',').map(str::trim).filter(|word| !word.is_empty())
    }

    fn truth(self, tag: &'a str) -> Result<bool> {
        let Some(element) = self.child(tag).filter(|element| !element.text().is_empty()) else {
            return Ok(false);
        };
        let value = excerpt(element.text());
        let wrong = |_| element.blame(problem!("not-true-or-false", value, key = tag));
        element.text().to_lowercase().parse().map_err(wrong)
    }

    fn number<T: FromStr>(self, word: &str) -> Result<T> {
        word.parse().map_err(|_| self.not_a_number(word))
    }

    fn coordinates(self) -> Result<Vec<f32>> {
        const FARTHEST: f32 = 1e6;
        let near = |word| match self.number::<f32>(word)? {
            number if number.abs() <= FARTHEST => Ok(number),
            _ => Err(self.not_a_number(word)),
        };
        self.words().map(near).collect()
    }

    fn place(self, tag: &'a str) -> Result<[f32; 2]> {
        let element = self.required(tag)?;
        element
            .coordinates()?
            .try_into()
            .map_err(|_| element.blame(problem!("not-a-position", tag)))
    }

    fn not_a_number(self, word: &str) -> Problem {
        let tag = excerpt(self.0.tag_name().name());
        self.blame(problem!("not-a-number-in-tag", word = excerpt(word), tag))
    }

    fn blame(self, problem: Problem) -> Problem {
        problem.at_line(self.0.document().text_pos_at(self.0.range().start).row as usize)
    }
}
