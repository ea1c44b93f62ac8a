//! Tilings, wraps and kinds of clue against a second statement in whole numbers.

use std::collections::BTreeSet;

use super::*;
use crate::base::rng::Rng;
use crate::logic::grid::Point;
use crate::logic::rules::Layout;
use crate::plugins::script::testing::shipped;
use crate::plugins::script::variety::{Trait, alone_and_in_pairs};

pub type At = (i32, i32);

/// The places on a cell's outline where another cell may have a corner.
fn outline(tiling: &str, (x, y): At) -> BTreeSet<At> {
    let is_even = (x + y) % 2 == 0;
    let around = |(x, y): At, steps: &[At]| steps.iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
    match tiling {
        "triangle" if is_even => around((x, y), &[(1, 0), (0, 1), (2, 1)]),
        "triangle" => around((x, y), &[(0, 0), (2, 0), (1, 1)]),
        "hex" | "bricks" => {
            around((2 * x + (y & 1), y), &[(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)])
        }
        "octagons" if is_even => around(
            (3 * x, 3 * y),
            &[(-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1)],
        ),
        "octagons" => around((3 * x, 3 * y), &[(-1, -1), (1, -1), (1, 1), (-1, 1)]),
        "cairo" => {
            // Every other corner of a square grid is drawn out into a short diagonal.
            let ends = |(i, j): At| match ((i + j) & 1, i & 1) {
                (0, _) => vec![(6 * i, 6 * j)],
                (_, 1) => vec![(6 * i - 1, 6 * j - 1), (6 * i + 1, 6 * j + 1)],
                _ => vec![(6 * i - 1, 6 * j + 1), (6 * i + 1, 6 * j - 1)],
            };
            let is_near = |&(px, py): &At| (px - 6 * x - 3).abs() + (py - 6 * y - 3).abs() <= 6;
            let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            corners.into_iter().flat_map(ends).filter(is_near).collect()
        }
        _ => around((x, y), &[(0, 0), (1, 0), (0, 1), (1, 1)]),
    }
}

/// The cells of the endless plane that share at least so many corners with one.
pub fn meeting(tiling: &str, (x, y): At, corners: usize) -> Vec<At> {
    let corners_here = outline(tiling, (x, y));
    let near = (y - 1..=y + 1).flat_map(|row| (x - 2..=x + 2).map(move |column| (column, row)));
    let meets = |&other: &At| outline(tiling, other).intersection(&corners_here).count() >= corners;
    near.filter(|&other| other != (x, y)).filter(meets).collect()
}

/// The labels of a cell, or none if it does not exist.
fn expected(traits: &[Trait], size: Size, mines: &Layout, (x, y): At) -> BTreeSet<String> {
    let (mut tiling, mut wrap) = ("square", "");
    for &wanted in traits {
        match wanted {
            Trait::Tiling(id) => tiling = id,
            Trait::Bricks => tiling = "bricks",
            Trait::Wrap(axes) => wrap = axes,
            _ => {}
        }
    }
    let cell = |(x, y): At| {
        let x = if wrap.contains('x') { x.rem_euclid(size.width() as i32) } else { x };
        let y = if wrap.contains('y') { y.rem_euclid(size.height() as i32) } else { y };
        size.cell(Point::new(x, y)).filter(|_| tiling != "bricks" || (x, y) != (2, 1))
    };
    let count = |seen: Vec<At>| {
        let cells: BTreeSet<_> = seen.into_iter().filter_map(cell).collect();
        cells.into_iter().filter(|&other| mines[other] && Some(other) != cell((x, y))).count()
    };
    let has = |wanted| traits.contains(&wanted);
    let beside = count(meeting(tiling, (x, y), 2));
    let seen = match () {
        _ if has(Trait::PerCell) && x % 2 == 1 => count(vec![(x + 1, y), (x + 2, y)]),
        _ if has(Trait::PerCell) || has(Trait::Sides) => beside,
        _ => count(meeting(tiling, (x, y), 1)),
    };
    let kinds =
        if has(Trait::Clues) { vec![(seen, ":a"), (beside % 2, ":b")] } else { vec![(seen, "")] };
    let labels = kinds.into_iter().flat_map(|(label, tag)| {
        let shown =
            if has(Trait::Relabel) { [2 * label, 2 * label + y as usize % 2] } else { [label; 2] };
        shown.map(|label| format!("{label}{tag}"))
    });
    labels.filter(|_| cell((x, y)).is_some()).collect()
}

#[test]
fn each_key_and_each_pair_of_keys_agrees_with_a_second_statement() {
    let rules = alone_and_in_pairs();
    assert_eq!(rules.len(), 12 + 52);
    for (seed, (traits, rule)) in (0..).zip(rules) {
        let mut rng = Rng::new(seed);
        let size = Size::of(4 + 2 * rng.below(5) as u32, 4 + 2 * rng.below(2) as u32);
        let book = rule.compile(size, 1).unwrap();
        for _ in 0..2 {
            let mines: Layout = size.cells().map(|_| rng.one_in(2)).collect();
            for cell in size.cells() {
                let Point { x, y } = size.point(cell);
                let ids = book.board.has(cell).then(|| book.labels_for(cell, &mines).to_vec());
                let ids = ids.unwrap_or_default();
                let labels: BTreeSet<_> =
                    ids.iter().map(|&id| book.label(id).to_string()).collect();
                assert_eq!(
                    labels,
                    expected(&traits, size, &mines, (x, y)),
                    "{traits:?} at {x},{y}"
                );
                for seen in ids.iter().flat_map(|&id| book.clue(cell, id).group.cells()) {
                    assert!(book.seen_by(seen).any(|clue| clue == cell), "{traits:?} at {x},{y}");
                }
            }
        }
    }
}

fn refusal(keys: &str) -> String {
    let compiled = from_text(&script(keys)).and_then(|rule| rule.compile(Size::of(5, 4), 3));
    compiled.unwrap_err().to_string()
}

#[test]
fn a_faulty_tiling_is_told_with_its_cells() {
    for (corners, told) in [
        ("{ {x, y}, {x + 1.5, y}, {x + 1.5, y + 1}, {x, y + 1} }", "at 0,0 and 1,0 overlap"),
        ("{ {0, y}, {1, y}, {1, y + 1}, {0, y + 1} }", "at 0,0 and 1,0 overlap"),
        ("{ {x, y}, {x + 1, y + 1}, {x + 1, y}, {x, y + 1} }", "the cell at 0,0 crosses itself"),
        ("{ {x, y}, {x + 1, y}, {x + 2, y} }", "the cell at 0,0 has no room inside"),
        ("{ {x, y}, {x + 1, y} }", "the cell at 0,0 has 2 corners"),
        ("{ {x, y}, {x + 1, y}, {x, 0 / 0} }", "has a table as corner 3"),
        ("{ x, y, x + 1, y, x, y + 1 }", "has 0 as corner 1"),
        ("'round'", "`tiling` returned \"round\""),
        ("nil", "the tiling has no cell"),
    ] {
        let message = refusal(&format!("tiling = function(x, y) return {corners} end"));
        assert!(message.starts_with("test.lua:2: ") && message.contains(told), "{message}");
    }
}

#[test]
fn a_tiling_wraps_only_where_its_pattern_repeats() {
    let problem = shipped("triangle+cylinder").compile(Size::of(7, 4), 3).unwrap_err();
    assert!(problem.to_string().ends_with("choose a width after which its pattern repeats"));
    assert!(shipped("hex+cylinder").compile(Size::of(7, 5), 3).is_ok());
}

#[test]
fn the_ends_of_a_ring_touch_whether_it_wraps_or_not() {
    let tiling = "tiling = function(x, y, width)
        local function at(column, row)
          local angle = 2 * math.pi * column / width
          return { (row + 2) * math.cos(angle), (row + 2) * math.sin(angle) }
        end
        return { at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1) }
      end,";
    for wrap in ["", "wrap = 'x'"] {
        let game = scene(&rule(&format!("{tiling} {wrap}")), "*....... ........", "open 7,1");
        assert_eq!(shown(&game), "........ .......1");
    }
}

#[test]
fn runs_go_around_a_polygon_and_end_at_the_rim() {
    let opened = |board, at| shown(&scene(&shipped("octagons+wall"), board, at));
    assert_eq!(opened("**. *.. ..*", "open 1,1"), "... .1,3. ...");
    assert_eq!(opened("*.* ... ...", "open 1,0"), ".1,1. ... ...");
}

#[test]
fn faulty_kinds_of_clue_are_told() {
    for (keys, told) in [
        ("clues = {}", "`clues` is empty"),
        ("clues = { { tag = 'abc' } }", "\"abc\" cannot be a tag"),
        ("clues = { { tag = 'a' }, { tag = 'a' } }", "two kinds of clue have the tag \"a\""),
        ("clues = { { tga = 'a' } }", "did you mean `tag`?"),
        ("relabel = function() end", "`relabel` returned nothing"),
        ("neighbors = function() return shape '##' end", "a shape needs its `@`"),
        ("wrap = 'z'", "`wrap` cannot be \"z\""),
    ] {
        let message = refusal(keys);
        assert!(message.starts_with("test.lua:2: ") && message.contains(told), "{message}");
    }
}

#[test]
fn a_mix_tags_its_rules_and_binds_tighter_than_a_plus() {
    let choices = |id| {
        let (size, mines) = layout("..* *.. ...");
        let book = shipped(id).compile(size, 2).unwrap();
        let ids = book.labels_for(crate::logic::grid::Cell(1), &mines);
        let labels: BTreeSet<_> = ids.iter().map(|&id| book.label(id).as_str()).collect();
        labels.into_iter().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(choices("knight,liar,wall"), "0:K 1,1:W 1:L 3:L");
    assert_eq!(choices("classic,cross"), "1:Cr 2:Cl");
    assert_eq!(choices("knight,classic+liar"), "1:C 1:K 3:C");
    assert_eq!(choices("multiple+liar"), choices("liar+multiple"));
    assert_eq!(choices("multiple+liar"), "2 4");
    assert_eq!(choices("wall+liar"), "0,0 0,2 2,0 2,2");
    let mix = shipped("knight,liar+torus");
    assert_eq!((&*mix.id, &*mix.name), ("knight,liar+torus", "Knight, Liar + Torus"));
}
