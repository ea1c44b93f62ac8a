//! Laws under which no swap leads toward a layout, and laws that cost too much to compile.

use super::*;
use crate::logic::dealer::layout_search::LayoutSearch;
use crate::logic::solver::tests::obeys;

const ONE_RUN: &str = "every = rows(), holds = function(g) return #g:runs() == 1 end";
const EVEN: &str = "every = shape '##\\n##', holds = function(g) return g.mines % 2 == 0 end";
const RINGS: &str =
    "around = sides(), holds = function(g) return not g.is_mine or g.mines == 2 end";
const JOINED: &str = "connected = 'mines', through = sides()";

fn under(laws: &[&str]) -> Rule {
    let laws: String = laws.iter().map(|law| format!("{{ says = 'so', {law} }},")).collect();
    scripted(&format!("laws = {{ {laws} }}"))
}

/// A law on each two columns of nine rows, which reads all their cells before it answers.
fn on_two_columns(answer: &str) -> Rule {
    let reads = "local a, b = {}, {} for y = 0, 8 do a[y], b[y] = g:mine(0, y), g:mine(1, y) end";
    under(&[&format!("every = shape(('##\\n'):rep(9)), holds = function(g) {reads} {answer} end")])
}

fn grown(book: &Rulebook, live: &dyn LiveRule) -> Option<Layout> {
    let empty = Layout::of(book.size(), &[]);
    let mut search = LayoutSearch::new(book, empty, |cell| cell == Cell(4), Progress::unwatched());
    search.grow(live, 100_000, &mut Rng::new(1)).unwrap()
}

#[test]
fn a_layout_is_grown_for_just_the_counts_that_have_one() {
    let size = Size::of(3, 4);
    let rules = [&[ONE_RUN][..], &[EVEN], &[RINGS], &[ONE_RUN, JOINED]].map(under);
    for (number, rule) in rules.iter().chain(&["quad", "snake"].map(shipped)).enumerate() {
        let book = rule.compile(size, 4).unwrap();
        let is_lawful = |mines: &Layout| {
            !mines[Cell(4)] && (0..book.laws.len()).all(|law| obeys(&book, law, mines))
        };
        let layout = |bits: u32| size.cells().map(|cell| bits >> cell.0 & 1 == 1).collect();
        let lawful = (0..1 << size.area()).filter(|&bits| is_lawful(&layout(bits)));
        let counts: Vec<u32> = lawful.map(u32::count_ones).collect();
        for book in (1..12).filter_map(|mines| rule.compile(size, mines).ok()) {
            let found = grown(&book, &rule.live(&book).unwrap());
            assert_eq!(found.is_some(), counts.contains(&book.mines), "{number}: {}", book.mines);
            let is_right =
                |mines: Layout| is_lawful(&mines) && mines.mines().count() == book.mines as usize;
            assert!(found.is_none_or(is_right), "{number}: {}", book.mines);
        }
    }
}

#[test]
fn a_law_that_swaps_cannot_meet_is_dealt_with_an_opening() {
    let (book, live) = prepare(&under(&[EVEN]), Size::of(12, 12), 54);
    let deal = dealt(&book, &live, request(&book, DealKind::Random, 0)).unwrap();
    assert_lawful(&book, &deal, "even");
    assert!(deal.spreads_from(&book, deal.start.unwrap()));
}

#[test]
fn a_law_that_is_not_compiled_judges_each_layout_as_its_function_does() {
    let rule = on_two_columns("return a[g.x] == b[8] or g.y > 0");
    let (book, live) = prepare(&rule, Size::of(3, 10), 4);
    assert_eq!(book.laws[0].called_groups.len(), 4);
    let rng = &mut Rng::new(0);
    for _ in 0..60 {
        let mines: Layout = (0..30).map(|_| rng.one_in(2)).collect();
        let holds = (0..2).all(|x| mines[Cell(x + 3 * x)] == mines[Cell(x + 1 + 3 * 8)]);
        assert_eq!(check_layout(&book, &live, &mines).is_ok(), holds);
    }
}

#[test]
fn a_tight_law_that_is_not_compiled_is_dealt() {
    let rule = on_two_columns(
        "for y = 0, 8 do if a[y] ~= b[(y + 1) % 9] then return false end end return true",
    );
    let (book, live) = prepare(&rule, Size::of(6, 9), 12);
    let deal = dealt(&book, &live, request(&book, DealKind::NoGuess, 0)).unwrap();
    let onward = |cell: Cell| Cell((cell.0 + 7) % 54);
    assert!(deal.no_guess && deal.mines.mines().count() == 12);
    assert!(deal.mines.mines().all(|mine| mine.0 % 6 == 5 || deal.mines[onward(mine)]));
}
