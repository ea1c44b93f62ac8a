//! The shipped rules against a second statement of each, which uses no part of the engine.

use std::collections::BTreeSet;

use super::tilings::{At, meeting};
use super::*;
use crate::logic::grid::Point;
use crate::plugins::script::testing::{all_shipped, prepare, shipped};

const SIDES: [At; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const RING: [At; 8] = [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];

struct Minefield {
    width: i32,
    height: i32,
    mines: BTreeSet<At>,
    of_second_kind: BTreeSet<At>,
}

impl Minefield {
    fn new(size: Size, mines: &crate::logic::rules::Layout) -> Self {
        let second =
            size.cells().filter(|&cell| mines.kind(cell) == Some(1)).map(|cell| size.point(cell));
        let of_second_kind = second.map(|Point { x, y }| (x, y)).collect();
        let points = size.cells().filter(|&cell| mines[cell]).map(|cell| size.point(cell));
        let mines = points.map(|Point { x, y }| (x, y)).collect();
        Self { width: size.width() as i32, height: size.height() as i32, mines, of_second_kind }
    }

    fn cells(&self) -> impl Iterator<Item = At> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }

    fn is_safe(&self, (x, y): At) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && !self.mines.contains(&(x, y))
    }

    fn count(&self, (x, y): At, steps: &[At]) -> i32 {
        steps.iter().filter(|(dx, dy)| self.mines.contains(&(x + dx, y + dy))).count() as i32
    }

    fn count_where(&self, (x, y): At, counts: impl Fn(i32, i32) -> bool) -> i32 {
        self.mines.iter().filter(|mine| counts((mine.0 - x).abs(), (mine.1 - y).abs())).count()
            as i32
    }

    fn runs(&self, at: At) -> Vec<usize> {
        let is_mine = |step: usize| self.count(at, &[RING[step % 8]]) == 1;
        let starts = (0..8).filter(|&step| is_mine(step) && !is_mine(step + 7));
        let mut runs: Vec<_> =
            starts.map(|start| (start..).take_while(|&step| is_mine(step)).count()).collect();
        runs.extend((0..8).all(is_mine).then_some(8));
        runs.sort();
        runs
    }

    fn exists(&self, rule: &str, (x, y): At) -> bool {
        let (width, height) = (self.width, self.height);
        rule != "diamond"
            || (2 * x + 1 - width).abs() * height + (2 * y + 1 - height).abs() * width
                <= width * height
    }

    fn labels(&self, rule: &str, at: At) -> Vec<String> {
        let (x, y) = at;
        let touching = self.count(at, &RING);
        let beside = self.count(at, &SIDES);
        let dyed = if (x + y) % 2 == 0 { beside } else { touching - beside };
        let second =
            RING.iter().filter(|(dx, dy)| self.of_second_kind.contains(&(x + dx, y + dy))).count()
                as i32;
        let number = match rule {
            "double" => touching + second,
            "antimine" if touching > 0 && touching == 2 * second => return vec!["±0".to_owned()],
            "antimine" => touching - 2 * second,
            "knight" => self.count_where(at, |dx, dy| dx * dy == 2),
            "cross" => self.count_where(at, |dx, dy| dx * dy == 0 && dx + dy <= 2),
            "torus" => self.count_where(at, |dx, dy| {
                dx.min(self.width - dx) <= 1 && dy.min(self.height - dy) <= 1
            }),
            "cylinder" => self.count_where(at, |dx, dy| dx.min(self.width - dx) <= 1 && dy <= 1),
            "triangle" | "cairo" | "octagons" => self.count((0, 0), &meeting(rule, at, 1)),
            "medley" => {
                let kinds = [("classic", 'C'), ("knight", 'K'), ("partition", 'P')];
                let tagged = kinds.map(|(id, tag)| format!("{}:{tag}", self.labels(id, at)[0]));
                return tagged.into_iter().chain([format!("{beside}:S")]).collect();
            }
            "honeycomb" => {
                let lean = if y % 2 == 0 { -1 } else { 0 };
                let ring = [(lean, -1), (lean + 1, -1), (1, 0), (lean + 1, 1), (lean, 1), (-1, 0)];
                let is_mine = |step: usize| self.count(at, &[ring[step % 6]]) == 1;
                let runs = (0..6).filter(|&step| is_mine(step) && !is_mine(step + 1)).count();
                let mines = self.count(at, &ring);
                let marked = if runs > 1 { format!("-{mines}-") } else { format!("{{{mines}}}") };
                return vec![mines.to_string(), marked];
            }
            "nonogram" => return vec![String::new()],
            "hex" => {
                let lean = if y % 2 == 0 { -1 } else { 1 };
                beside + self.count(at, &[(lean, -1), (lean, 1)])
            }
            "multiple" => touching + dyed,
            "negation" => (2 * dyed - touching).abs(),
            "liar" => return vec![(touching + 1).to_string(), (touching - 1).abs().to_string()],
            "wall" if touching > 0 => {
                return vec![
                    self.runs(at).iter().map(usize::to_string).collect::<Vec<_>>().join(","),
                ];
            }
            "partition" => self.runs(at).len() as i32,
            "eyesight" => {
                let sight = |(dx, dy): At| {
                    (1..).take_while(|n| self.is_safe((x + n * dx, y + n * dy))).count()
                };
                1 + SIDES.map(sight).iter().sum::<usize>() as i32
            }
            "area" => {
                let is_beside = |mine: &At| (mine.0 - x).abs() + (mine.1 - y).abs() == 1;
                let groups = groups(self.mines.clone(), &SIDES).into_iter();
                groups.filter(|group| group.iter().any(is_beside)).flatten().count() as i32
            }
            "distance" => {
                self.mines.iter().map(|mine| (mine.0 - x).abs() + (mine.1 - y).abs()).min().unwrap()
            }
            _ => touching,
        };
        vec![number.to_string()]
    }

    fn is_lawful(&self, rule: &str) -> bool {
        let beside: Vec<i32> = self.mines.iter().map(|&mine| self.count(mine, &SIDES)).collect();
        match rule {
            "quad" => (self.cells().filter(|&(x, y)| x > 0 && y > 0))
                .all(|at| self.count(at, &[(0, 0), (-1, 0), (0, -1), (-1, -1)]) > 0),
            "triplet" => (self.mines.iter()).all(|&mine| {
                RING.iter().all(|&(dx, dy)| self.count(mine, &[(dx, dy), (-dx, -dy)]) < 2)
            }),
            "dual" => beside.iter().all(|&count| count == 1),
            "balance" => self.cells().all(|at| {
                self.count_where(at, |dx, _| dx == 0) == self.count_where(at, |_, dy| dy == 0)
            }),
            "connected" => groups(self.mines.clone(), &RING).len() == 1,
            "outside" => {
                let on_rim =
                    |&(x, y): &At| x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1;
                groups(self.cells().filter(|&at| self.is_safe(at)).collect(), &SIDES).len() == 1
                    && groups(self.mines.clone(), &SIDES)
                        .iter()
                        .all(|group| group.iter().any(on_rim))
            }
            "snake" => {
                groups(self.mines.clone(), &SIDES).len() == 1
                    && beside.iter().all(|&count| count <= 2)
                    && beside.contains(&1)
            }
            _ => true,
        }
    }
}

fn groups(mut cells: BTreeSet<At>, steps: &[At]) -> Vec<Vec<At>> {
    let mut groups = Vec::new();
    while let Some(first) = cells.pop_first() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&(x, y)) = group.get(next) {
            group.extend(steps.iter().filter_map(|(dx, dy)| cells.take(&(x + dx, y + dy))));
            next += 1;
        }
        groups.push(group);
    }
    groups
}

#[test]
fn dealt_boards_agree_with_a_second_statement_of_each_rule() {
    for rule in all_shipped() {
        for level in rule.levels(DealKind::NoGuess) {
            let (book, live) = prepare(&rule, level.size, level.mines);
            for seed in 0..3 {
                let scene = format!("{} at {}, seed {seed}", rule.id, level.name);
                let deal = deal(&book, &live, seed).expect(&scene);
                let layout = Minefield::new(level.size, &deal.mines);
                assert_eq!(layout.mines.len(), level.mines as usize, "{scene}");
                assert!(layout.is_lawful(&rule.id), "{scene}");
                for (cell, at) in level.size.cells().zip(layout.cells()) {
                    assert_eq!(
                        book.board.has(cell),
                        layout.exists(&rule.id, at),
                        "{scene}, {at:?}"
                    );
                    if book.board.has(cell) && !deal.mines[cell] {
                        let label = book.label(deal.labels[cell]).to_string();
                        assert!(layout.labels(&rule.id, at).contains(&label), "{scene}, {at:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_laws_allow_exactly_what_their_second_statements_do() {
    let size = Size::of(4, 4);
    for (id, count) in [
        ("quad", 7),
        ("triplet", 6),
        ("dual", 4),
        ("balance", 4),
        ("connected", 5),
        ("outside", 6),
        ("snake", 4),
        ("snake", 6),
    ] {
        let (book, live) = prepare(&shipped(id), size, count);
        let mut verdicts = BTreeSet::new();
        for bits in (0..=u16::MAX).filter(|bits| bits.count_ones() == count) {
            let mines: crate::logic::rules::Layout =
                (0..16).map(|bit| bits >> bit & 1 == 1).collect();
            let is_lawful = dealer::check_layout(&book, &live, &mines).is_ok();
            assert_eq!(is_lawful, Minefield::new(size, &mines).is_lawful(id), "{id}: {bits:016b}");
            verdicts.insert(is_lawful);
        }
        assert_eq!(verdicts.len(), 2, "{id}");
    }
}

#[test]
fn each_rule_has_a_sentence_and_a_large_level_last() {
    let rules = all_shipped();
    assert!(rules.len() >= 27);
    for rule in rules {
        let last = rule.levels(DealKind::NoGuess).last().unwrap();
        let may_be_small =
            &*rule.id == "eyesight" || !prepare(&rule, last.size, last.mines).0.laws.is_empty();
        let (width, height) = if may_be_small { (8, 8) } else { (30, 16) };
        assert!(last.size.width() >= width && last.size.height() >= height, "{}", rule.id);
        assert!(
            rule.levels(DealKind::NoGuess).is_sorted_by_key(|level| level.size.area())
                && !rule.about.is_empty()
        );
    }
}
