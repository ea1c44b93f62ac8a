//! For tests: rules that shape the board and its clues, with each such key alone and in every pair.

use super::Rule;
use super::testing::shipped_source;
use crate::engine::lua::Source;

/// One value of one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// The tiling of a shipped rule.
    Tiling(&'static str),
    /// Corners meet the middles of edges, and one cell is missing.
    Bricks,
    Wrap(&'static str),
    Sides,
    /// Even columns see their sides, and odd ones two cells to the right.
    PerCell,
    /// Twice the label, or that and one more in odd rows.
    Relabel,
    /// `a` counts the rule's neighbors, and `b` tells whether the mines at its sides are odd.
    Clues,
}

const TRAITS: [Trait; 12] = [
    Trait::Tiling("triangle"),
    Trait::Tiling("cairo"),
    Trait::Tiling("octagons"),
    Trait::Tiling("hex"),
    Trait::Bricks,
    Trait::Wrap("x"),
    Trait::Wrap("y"),
    Trait::Wrap("xy"),
    Trait::Sides,
    Trait::PerCell,
    Trait::Relabel,
    Trait::Clues,
];

impl Trait {
    fn source(self) -> Source {
        let key = match self {
            Trait::Tiling(id) => return shipped_source(id),
            Trait::Bricks => {
                "tiling = function(x, y, width, height)
                   if x % width == 2 and y % height == 1 then return nil end
                   x = 2 * x + y % 2
                   return { { x, y }, { x, y + 1 }, { x + 2, y + 1 }, { x + 2, y } }
                 end"
            }
            Trait::Wrap("xy") => "wrap = true",
            Trait::Wrap(axis) => &format!("wrap = '{axis}'"),
            Trait::Sides => "neighbors = sides()",
            Trait::PerCell => {
                "neighbors = function(x) return x % 2 == 0 and sides() or shape '@##' end"
            }
            Trait::Relabel => {
                "relabel = function(label, around) return one_of(2 * label, 2 * label + around.y % 2) end"
            }
            Trait::Clues => {
                "clues = { { tag = 'a' },
                   { tag = 'b', neighbors = sides(), clue = function(a) return a.mines % 2 end } }"
            }
        };
        let id = format!("{self:?}");
        Source::new(id, "trait.lua", format!("return {{ api = 1, name = 'Trait', {key} }}"))
    }
}

/// Each compiles on boards with even sides from 4x4 up.
pub fn alone_and_in_pairs() -> Vec<(Vec<Trait>, Rule)> {
    let alone = TRAITS.map(|part| Rule::load(&[part.source()]).unwrap());
    let mut rules = Vec::new();
    for (place, (&one, rule)) in TRAITS.iter().zip(&alone).enumerate() {
        rules.push((vec![one], rule.clone()));
        for (&other, partner) in TRAITS.iter().zip(&alone).skip(place + 1) {
            if rule.claims.conflict(&partner.claims).is_none() {
                rules
                    .push((vec![one, other], Rule::load(&[one.source(), other.source()]).unwrap()));
            }
        }
    }
    rules
}

/// Those rules, and some mixes of shipped ones.
pub fn varied_rules() -> impl Iterator<Item = Rule> {
    let mixes = ["knight,liar,wall", "multiple,negation+liar", "cross,partition+cairo+connected"];
    let rules = alone_and_in_pairs().into_iter().map(|(_, rule)| rule);
    rules.chain(mixes.map(super::testing::shipped))
}

/// Totals and kinds of mine: alone, together, and beside each trait and some laws and clues.
pub fn with_totals_or_kinds() -> Vec<Rule> {
    const THREE: &str = "mine_kinds = { { 'a', 1 }, { 'b', -1, 0.25 }, { 'c', 3, 0.4 } }";
    const FOUR: &str =
        "mine_kinds = { { 'a', 2 }, { 'b', 0, 0.25 }, { 'c', 1, 0.25 }, { 'd', 1, 0.25 } }";
    let source = |id: &str, keys: &str| {
        Source::new(id, "keys.lua", format!("return {{ api = 1, name = 'Keys', {keys} }}"))
    };
    let stripes = "totals = { regions(function(x, y) return x ~= y and (x + y) % 3 or nil end) }";
    let [ledger, double, antimine] = ["ledger", "double", "antimine"].map(shipped_source);
    let (stripes, three, four) =
        (source("stripes", stripes), source("three", THREE), source("four", FOUR));
    let apart = "laws = { { says = 'light', around = sides(), holds = function(g)
                   return g:kind(0, 0) ~= 2 or g.weight <= 1 end } }";
    let peeking =
        "clue = function(a) return { a:kind(1, 0) or 0, a.weight, a:kind(0, 1) or 0 } end";
    let mut partners = TRAITS.map(Trait::source).to_vec();
    partners.extend(["classic", "liar", "multiple", "triplet", "connected"].map(shipped_source));
    partners.extend([source("apart", apart), source("peeking", peeking)]);

    let mut rules = vec![vec![ledger.clone(), stripes.clone()]];
    for (place, partner) in partners.iter().enumerate() {
        let many = if place % 2 == 0 { &three } else { &four };
        rules.extend(
            [&ledger, &stripes, &double, many].map(|source| vec![source.clone(), partner.clone()]),
        );
    }
    for kinds in [double, antimine, three, four] {
        rules.extend([&ledger, &stripes].map(|source| vec![source.clone(), kinds.clone()]));
    }
    rules.iter().map(|sources| Rule::load(sources).unwrap()).collect()
}

/// Each way to put a clue elsewhere than on an open cell: alone, beside each other, and beside the
/// other keys.
pub fn with_clues_anywhere() -> Vec<Rule> {
    let ways = [
        ("flag", "shows = 'flag'"),
        ("start", "shows = 'start'"),
        ("self", "counts_self = true"),
        ("both", "clues = { {}, { shows = 'flag', neighbors = radius(2) } }"),
        ("mixed", "clues = { {}, { tag = 's', shows = 'start', counts_self = true } }"),
        ("some", "clues = { {}, { clue = false } }"),
        ("silent", "clue = false, totals = { rows(), diagonals() }"),
        ("runs", "totals = { columns(function(line) return line:runs() end) }"),
        ("marks", "totals = { diagonals(function(g) return one_of(g.weight, -#g:runs()) end) }"),
        (
            "colors",
            "totals = { regions(function(x, y) return x > y and 'red' or 'blue' end,
                     function(region) return region.mines % 2 end) }",
        ),
        ("offsets", "neighbors = { { 0, 0 }, { 1, 0 }, { -3, 1 }, { 0, 1 }, { 40, 0 } }"),
    ];
    let ways = ways.map(|(id, keys)| {
        Source::new(id, "keys.lua", format!("return {{ api = 1, name = 'Keys', {keys} }}"))
    });
    let mut partners = TRAITS.map(Trait::source).to_vec();
    let shipped = ["liar", "wall", "multiple", "triplet", "connected", "double", "ledger", "area"];
    partners.extend(shipped.map(shipped_source));
    let mut rules = Vec::new();
    for (place, way) in ways.iter().enumerate() {
        rules.push(vec![way.clone()]);
        let others = ways[..place].iter().chain(&partners);
        rules.extend(others.map(|other| vec![way.clone(), other.clone()]));
    }
    let combined = rules.iter().filter_map(|sources| Rule::load(sources).ok());
    let shipped = ["honeycomb", "mosaic", "nonogram", "palette", "classic,mosaic"];
    combined.chain(shipped.map(super::testing::shipped)).collect()
}
