//! The board, for a screen reader: each cell by its place and what it shows. Rows and columns count from 1.

use std::ops::Range;

use itertools::Itertools;

use super::drawing::Picture;
use super::spot::{tag_text, total_text};
use crate::app::board_view::{
    CellMark, Geometry, MarkedText, Sample, Sign, Verdict, label_on_cover, tile_of,
};
use crate::app::coach::StageMarks;
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::sprite::Rect;
use crate::logic::game::Look;
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::{TotalLabel, TotalPlace};
use crate::plugins::language::Words;
use crate::plugins::skin::Tile;

/// The most columns and rows that are described. Of a larger board, it is those around the cursor.
const MOST: (i32, i32) = (40, 30);
/// They shift by so many at a time.
const SHIFT: i32 = 10;
/// The places beyond these in a list are only counted.
const MOST_LISTED: usize = 12;

impl Picture<'_> {
    pub fn describe(&self, geometry: &Geometry) -> Node {
        let (size, words, view) = (self.session.book().size(), self.cx.words(), geometry.board);
        let (cursor, scale) = (self.pane.cursor(), geometry.regions.scale);
        let in_units = |area: Rect| {
            let Rect { x, y, width, height } = area.intersect(view.visible);
            Rect::new(x / scale, y / scale, width / scale, height / scale)
        };
        let (columns, rows) =
            (around(cursor.x, size.width(), MOST.0), around(cursor.y, size.height(), MOST.1));
        let taught = self.lesson_marks();
        let marks = [self.marks.clone(), self.frames_of(&taught)].concat();
        let node = |at: Point| {
            let marks = marks.iter().filter(|(place, _)| *place == at).map(|&(_, mark)| mark);
            let shows =
                size.cell(at).map(|cell| self.all_of(cell, marks, &taught)).unwrap_or_default();
            Node {
                help: if at == cursor { self.help_at(at) } else { String::new() },
                part: Some(Part::Cell(at.x, at.y)),
                has_focus: at == cursor,
                ..Node::new(
                    NodeRole::GridCell,
                    cell_name(at, shows, words),
                    in_units(view.area(at)),
                )
            }
        };
        let row = |y: i32| {
            let cells = columns.clone().map(|x| node(Point::new(x, y))).collect();
            Node::new(NodeRole::Row, "", Rect::default()).holding(cells)
        };
        let sides = [("columns", size.width().into()), ("rows", size.height().into())];
        let grid =
            Node::new(NodeRole::Grid, words.with("aloud-board", &sides), in_units(view.visible));
        Node {
            extent: Some((size.width(), size.height())),
            ..grid.holding(rows.map(row).collect())
        }
    }

    /// A cell's place and its tile, without any marks.
    pub fn plain_name(&self, cell: Cell) -> String {
        cell_name(self.point(cell), self.tile_text(cell), self.cx.words())
    }

    /// Where the cells and the totals are that the lesson speaks of. `told` is its text.
    pub fn lesson_places(&self, told: Option<&MarkedText>) -> String {
        let (book, words) = (self.session.book(), self.cx.words());
        let taught = self.lesson_marks();
        let totals = taught.totals.iter().take(MOST_LISTED).filter_map(|&(number, _)| {
            let mut cells = book.totals.get(number).cells().map(|cell| self.point(cell));
            let from = cells.next()?;
            let ends = [("from", from), ("to", cells.last().unwrap_or(from))];
            Some(words.with("aloud-total", &ends.map(|(end, at)| (end, place(at, words).into()))))
        });
        let signs = taught
            .signs
            .iter()
            .flat_map(|(&cell, signs)| signs.iter().map(move |&sign| (cell, sign)));
        let signs = signs.sorted_by_key(|&(cell, _)| cell);
        let signs =
            signs.filter_map(|(cell, sign)| Some((sign_text(sign, words)?, self.point(cell))));
        // Two clues may have one name, so each has a sentence of its own.
        let parts = told
            .into_iter()
            .flat_map(|told| told.parts.iter().map(|part| (&told.text[part.range.clone()], part)));
        let parts = parts
            .filter(|(_, part)| !matches!(part.sample, Sample::Verdict(_)))
            .unique_by(|&(_, part)| &part.cells);
        let parts = parts.map(|(name, part)| {
            grouped(part.cells.iter().map(|&cell| (name.to_owned(), self.point(cell))), words)
        });
        [self.places_of(&self.frames_of(&taught)), grouped(signs, words)]
            .into_iter()
            .chain(parts)
            .chain(totals)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// A sentence for each kind of mark, with the places that have it.
    pub fn places_of(&self, marks: &[(Point, CellMark)]) -> String {
        let words = self.cx.words();
        grouped(marks.iter().filter_map(|&(at, mark)| Some((mark_text(mark, words)?, at))), words)
    }

    /// The same for the sprites that a rule's scripts show.
    pub fn places_of_sprites(&self) -> String {
        let shown = self.session.game.field().display().shown.iter();
        let sprites =
            shown.filter_map(|(&cell, shown)| Some((shown.sprite.clone()?, self.point(cell))));
        grouped(sprites, self.cx.words())
    }

    fn point(&self, cell: Cell) -> Point {
        self.session.book().size().point(cell)
    }

    fn frames_of(&self, taught: &StageMarks) -> Vec<(Point, CellMark)> {
        taught.frames.iter().map(|&(cell, mark)| (self.point(cell), mark)).collect()
    }

    fn lesson_marks(&self) -> StageMarks {
        let Some(lesson) = self.coach.lesson() else { return StageMarks::default() };
        let field = self.session.game.field();
        let size = field.book().size();
        let (columns, rows) = (
            around(self.pane.cursor().x, size.width(), MOST.0),
            around(self.pane.cursor().y, size.height(), MOST.1),
        );
        let near = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
        let near = near.filter_map(|at| field.book().board.cell(at));
        StageMarks::of(lesson.stage(), field, near)
    }

    fn tile_text(&self, cell: Cell) -> String {
        let (game, words) = (&self.session.game, self.cx.words());
        let (book, shows_mines) = (game.field().book(), self.is_given_away());
        let key = match game.look(cell, shows_mines) {
            Look::Clue(_) if tile_of(game, cell, false) == Some(Tile::Empty) => "aloud-empty",
            Look::Clue(label) => match self.mines_missing(cell) {
                Some(missing) => return missing.to_string(),
                None => return book.label(label).to_string(),
            },
            Look::Absent => "aloud-absent",
            Look::Covered => "aloud-covered",
            Look::Flag | Look::RightFlag => "aloud-flag",
            Look::Unsure => "aloud-unsure",
            Look::Veiled => "aloud-veiled",
            Look::Clueless => "aloud-clueless",
            Look::Mine | Look::Spared => "aloud-mine",
            Look::Exploded => "aloud-exploded",
            Look::WrongFlag => "aloud-wrong-flag",
        };
        match game.kind_shown(cell, shows_mines) {
            Some(kind) => {
                format!("{} ({})", words.get(key), words.said(book.mine_kinds.name(kind)))
            }
            None => words.get(key),
        }
    }

    /// Its tile, and then all that is drawn over that.
    fn all_of(
        &self,
        cell: Cell,
        marks: impl Iterator<Item = CellMark>,
        taught: &StageMarks,
    ) -> String {
        let (field, words) = (self.session.game.field(), self.cx.words());
        let mut parts = vec![self.tile_text(cell)];
        if !field.book().board.has(cell) {
            return parts.remove(0);
        }
        let clue = label_on_cover(&self.session.game, cell);
        parts.extend(
            clue.map(|clue| words.with("aloud-clue", &[("label", clue.to_string().into())])),
        );
        parts.extend(self.covered.binary_search(&cell).is_ok().then(|| words.get("aloud-covered")));
        parts.extend(field.book().board.is_dyed(cell).then(|| words.get("aloud-dyed")));
        if let Some(overlay) = field.display().shown.get(&cell) {
            parts.extend(overlay.sprite.iter().chain(&overlay.text).cloned());
        }
        parts.extend(
            self.signs_of(cell, taught).into_iter().filter_map(|sign| sign_text(sign, words)),
        );
        parts.extend(marks.chain(self.mark_of(cell)).filter_map(|mark| mark_text(mark, words)));
        let has_odds = self.session.has_clues_to_study() && field.cover(cell).can_open();
        if let Some(odds) = self.coach.odds().filter(|_| has_odds) {
            let percent = format!("{:.0}", 100.0 * odds.chances[cell]);
            parts.push(words.with("aloud-odds", &[("percent", percent.into())]));
        }
        parts.join(", ")
    }

    /// What pointing at a cell would show: what its clue means and sees, and the totals that it is in.
    fn help_at(&self, at: Point) -> String {
        let (game, book, words) = (&self.session.game, self.session.book(), self.cx.words());
        let Some(cell) = book.board.cell(at) else { return String::new() };
        let mut sentences: Vec<String> = tag_text(at, game).into_iter().collect();
        let has_label = matches!(tile_of(game, cell, false), Some(Tile::Label(_)))
            || label_on_cover(game, cell).is_some();
        if has_label && &*self.session.setup.rule.id != "classic" {
            let seen = game.field().sight(cell).into_iter();
            let name = words.get("aloud-sees");
            sentences.push(grouped(seen.map(|seen| (name.clone(), self.point(seen))), words));
        }
        sentences.extend(book.totals.with(cell).map(|number| self.total_text(number)));
        sentences.join(" ")
    }

    /// The help line's words for a label speak of cells that are lit, so it has words of its own.
    fn total_text(&self, number: u32) -> String {
        let (game, words) = (&self.session.game, self.cx.words());
        let Some(label @ (TotalLabel::Listed(_) | TotalLabel::Runs(_))) = game.total(number) else {
            return total_text(number, game, words);
        };
        let total = self.session.book().totals.get(number);
        let key = match total.place {
            TotalPlace::Row(_) => "aloud-row-clue",
            TotalPlace::Column(_) => "aloud-column-clue",
            TotalPlace::Diagonal(..) | TotalPlace::Line(_) => "aloud-line-clue",
            TotalPlace::Region(_) | TotalPlace::Colored(_) => "aloud-region-clue",
        };
        // Runs such as 1,2 must not be read as one number.
        words.with(key, &[("label", total.text(label).replace(',', ", ").into())])
    }
}

/// As many as `most` of `count` places, with one well inside them.
fn around(place: i32, count: u32, most: i32) -> Range<i32> {
    let first = ((place - most / 2 + SHIFT / 2) / SHIFT * SHIFT).min(count as i32 - most).max(0);
    first..(first + most).min(count as i32)
}

fn place(at: Point, words: &Words) -> String {
    words.with("aloud-place", &[("row", (at.y + 1).into()), ("column", (at.x + 1).into())])
}

fn cell_name(at: Point, shows: String, words: &Words) -> String {
    let parts =
        [("row", (at.y + 1).into()), ("column", (at.x + 1).into()), ("shows", shows.into())];
    words.with("aloud-cell", &parts)
}

/// A sentence for each name, with its places.
fn grouped(named: impl Iterator<Item = (String, Point)>, words: &Words) -> String {
    let mut groups: Vec<(String, Vec<Point>)> = Vec::new();
    for (name, at) in named {
        match groups.iter().position(|(other, _)| *other == name) {
            Some(group) => groups[group].1.push(at),
            None if groups.len() < MOST_LISTED => groups.push((name, vec![at])),
            None => {}
        }
    }
    let sentence = |(name, points): (String, Vec<Point>)| {
        let listed: Vec<_> = points.iter().take(MOST_LISTED).map(|&at| place(at, words)).collect();
        let more = ("more", (points.len() - listed.len()).into());
        words.with(
            "aloud-places",
            &[("name", name.into()), ("places", listed.join("; ").into()), more],
        )
    };
    groups.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// Nothing, for a mark that tells no more than its cell's tile does.
fn mark_text(mark: CellMark, words: &Words) -> Option<String> {
    let key = match mark {
        CellMark::Evidence | CellMark::Cited(_) => "aloud-evidence",
        CellMark::Blamed | CellMark::Broken => "aloud-broken",
        CellMark::Pointed => "aloud-pointed",
        CellMark::Sticks => "aloud-sticks",
        _ => return None,
    };
    Some(words.get(key))
}

/// Nothing, for a kind of mine, which the tile's words or the lesson's tell.
fn sign_text(sign: Sign, words: &Words) -> Option<String> {
    let (Verdict { is_mine, is_proved }, is_news) = match sign {
        Sign::Verdict { verdict, is_news } => (verdict, is_news),
        Sign::Letter(letter) => return Some(letter.to_string()),
        Sign::Note(pencil) => {
            return Some(words.with("aloud-note", &[("color", pencil.name().into())]));
        }
        Sign::Kind { .. } => return None,
    };
    let [safe, mine] = match (is_proved, is_news) {
        (false, _) => ["aloud-supposed-safe", "aloud-supposed-mine"],
        (true, false) => ["aloud-known-safe", "aloud-known-mine"],
        (true, true) => ["aloud-proved-safe", "aloud-proved-mine"],
    };
    Some(words.get(if is_mine { mine } else { safe }))
}
