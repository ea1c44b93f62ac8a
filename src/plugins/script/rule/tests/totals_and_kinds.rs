//! What `totals` and `mine_kinds` compile to, and what a script is told when it gets them wrong.

use super::*;
use crate::base::rng::Rng;
use crate::logic::grid::Point;
use crate::logic::rules::Layout;
use crate::plugins::script::testing::shipped;

const KINDS: &str =
    "mine_kinds = { { 'a', 2 }, { 'b', -1, 0.29 }, { name = 'c', weight = 5, share = 0.25 } },";

fn book_of(keys: &str, size: Size, mines: u32) -> Rulebook {
    from_text(&script(keys)).unwrap().compile(size, mines).unwrap()
}

#[test]
fn a_clue_reads_weights_and_kinds_as_they_lie_in_any_order() {
    let reads = ["a.weight", "a.mines", "a:kind(1, 0) or 0", "a:kind(0, 1) or 0", "a.dyed_mines"];
    let (size, mut rng) = (Size::of(4, 3), Rng::new(0));
    for first in 0..reads.len() {
        let order: Vec<usize> = (0..4).map(|at| (first + 2 * at) % reads.len()).collect();
        let list: Vec<&str> = order.iter().map(|&at| reads[at]).collect();
        let keys = format!(
            "{KINDS} neighbors = sides(), dye = function(x) return x == 1 end,
             clue = function(a) return {{ {} }} end",
            list.join(", ")
        );
        let (book, mut met) = (book_of(&keys, size, 4), std::collections::BTreeSet::new());
        for _ in 0..200 {
            let mut mines = Layout::of(size, &[]);
            for cell in size.cells() {
                mines.put(cell, (rng.below(4) as u8).checked_sub(1));
            }
            for cell in size.cells() {
                let Point { x, y } = size.point(cell);
                let kind = |(x, y)| mines.kind(size.cell(Point::new(x, y))?).map(usize::from);
                let sides = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
                let weight = sides.into_iter().filter_map(kind).map(|kind| [2, -1, 5][kind]).sum();
                let count = |all| {
                    sides.iter().filter(|at| (all || at.0 == 1) && kind(**at).is_some()).count()
                        as i32
                };
                let number = |at| kind(at).map_or(0, |kind| kind as i32 + 1);
                let values =
                    [weight, count(true), number(sides[0]), number(sides[1]), count(false)];
                let right: Vec<String> = order.iter().map(|&at| values[at].to_string()).collect();
                let label = book.labels_for(cell, &mines)[0];
                assert_eq!(book.label(label).as_str(), right.join(","));
                met.insert(label);
            }
        }
        assert!(met.len() > 20);
    }
}

#[test]
fn a_clue_is_never_probed_with_weights_that_its_cells_cannot_have() {
    let clue = "neighbors = shape '@##', clue = function(a)
        local told, sum = a.weight, 0
        for dx = 1, 2 do sum = sum + (({ 2, -1, 5 })[a:kind(dx, 0)] or 0) end
        assert(sum == told)
        return sum end";
    assert_eq!(book_of(&format!("{KINDS} {clue}"), Size::of(3, 2), 2).labels().count(), 9);
}

#[test]
fn shares_round_down_and_the_first_kind_gets_the_rest() {
    let kinds = book_of(KINDS, Size::of(3, 3), 1).mine_kinds;
    assert_eq!(
        [3, 7, 100].map(|mines| kinds.shares_of(mines)[..4].to_vec()),
        [[3, 0, 0, 0], [4, 2, 1, 0], [46, 29, 25, 0]]
    );
}

#[test]
fn totals_count_the_cells_that_exist_and_join_when_rules_combine() {
    let sizes = |book: Rulebook| {
        book.totals
            .all
            .iter()
            .map(|total| (total.place.to_string(), total.cells().len()))
            .collect::<Vec<_>>()
    };
    let keys = "mask = function(x, y) return y ~= 1 end,
        totals = { rows(), regions(function(x) if x > 0 then return 9 - x // 2 end end) }";
    let wanted = [("row 0", 4), ("row 2", 4), ("region 8", 4), ("region 9", 2)];
    assert_eq!(
        sizes(book_of(keys, Size::of(4, 3), 2)),
        wanted.map(|(name, cells)| (name.to_owned(), cells))
    );
    assert_eq!(
        sizes(shipped("ledger+districts+ledger").compile(Size::of(3, 2), 2).unwrap()).len(),
        6
    );
}

#[test]
fn a_fault_in_either_key_is_named() {
    for (keys, told) in [
        ("totals = rows()", "make it a list"),
        ("totals = { radius(2) }", "`totals[1]` is an object"),
        ("totals = { regions(function() return true end) }", "the region's whole number"),
        ("mine_kinds = {}", "is empty"),
        ("mine_kinds = { { 'a' }, { name = 'b' } }", "neither a `share` nor a `count`"),
        ("mine_kinds = { { 'a' }, { 'b', 1.5, 0.5 } }", "a whole number from -99 to 99"),
        ("mine_kinds = { { 'a' }, { 'b', 2, 30 } }", "from 0 to 1"),
        ("mine_kinds = { { 'a' }, { 'a', 2, 0.5 } }", "no name of its own"),
        ("mine_kinds = { { 'a' }, { 'b', 2, 0.6 }, { 'c', 3, 0.6 } }", "more than 1"),
        ("mine_kinds = { { 'a' }, { 'b', 2, 0.5, count = 1 } }", "both a `count` and a `share`"),
        ("mine_kinds = { ('x'):rep(33):byte(1, 33) }", "more than 32"),
    ] {
        let compiled = from_text(&script(keys)).and_then(|rule| rule.compile(Size::of(4, 4), 3));
        let message = compiled.unwrap_err().to_string();
        assert!(message.starts_with("test.lua:") && message.contains(told), "{keys}: {message}");
    }
}
