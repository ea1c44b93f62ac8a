//! Clues on mines, from the start and beside lines, and the shapes that are lists.

use itertools::Itertools;

use super::*;
use crate::logic::dealer::{Attempt, Difficulty, GuessOutcome, Guesses};
use crate::logic::game::{Cover, Look, Move, Status};
use crate::logic::grid::{Cell, Point};
use crate::logic::position::Seen;
use crate::logic::rules::{Layout, Shows, TotalPlace};
use crate::plugins::script::testing::{prepare, shipped};

fn runs(line: &[bool]) -> Vec<usize> {
    line.split(|&mine| !mine).map(<[_]>::len).filter(|&length| length > 0).collect()
}

fn listed(numbers: &[usize]) -> String {
    if numbers.is_empty() { "0".into() } else { numbers.iter().join(",") }
}

fn count(line: &[bool]) -> usize {
    runs(line).iter().sum()
}

fn label_at(game: &Game, cell: u32) -> Option<&str> {
    Some(game.field().book().label(game.label_in_view(Cell(cell))?).as_str())
}

fn totals(game: &Game) -> String {
    let book = game.field().book();
    book.totals
        .all
        .iter()
        .zip(game.totals())
        .map(|(total, label)| total.text(label.unwrap()))
        .join(" ")
}

#[test]
fn a_line_shows_what_its_function_gives_and_allows_just_the_layouts_that_give_the_same() {
    type Labels = fn(&[bool]) -> Vec<String>;
    let cases: [(&str, Labels); 11] = [
        ("return g:runs()", |line| vec![listed(&runs(line))]),
        ("return #g:runs()", |line| vec![runs(line).len().to_string()]),
        ("return g.mines % 3", |line| vec![(count(line) % 3).to_string()]),
        ("return g:runs()[2] or 'no'", |line| {
            vec![runs(line).get(1).map_or("no".into(), usize::to_string)]
        }),
        ("return math.max(0, table.unpack(g:runs()))", |line| {
            vec![runs(line).into_iter().max().unwrap_or(0).to_string()]
        }),
        ("local r = g:runs() table.sort(r) return r", |line| {
            vec![listed(&runs(line).into_iter().sorted().collect_vec())]
        }),
        ("local r = g:runs() if #r == 2 then return 'two' end return r", |line| {
            vec![if runs(line).len() == 2 { "two".into() } else { listed(&runs(line)) }]
        }),
        ("return one_of(g.mines, g:runs())", |line| {
            vec![count(line).to_string(), listed(&runs(line))]
        }),
        ("return { g.mines, #g:runs(), g:mine(2, 0) and 1 or 0 }", |line| {
            vec![listed(&[count(line), runs(line).len(), line[2].into()])]
        }),
        ("if g.mines == 0 then return 0 end local r = g:runs() return r[#r] + r[1]", |line| {
            vec![
                runs(line)
                    .first()
                    .map_or(0, |first| first + runs(line).last().unwrap())
                    .to_string(),
            ]
        }),
        ("local n = 0 for at, run in pairs(g:runs()) do n = n + at * run end return n", |line| {
            vec![(1..).zip(runs(line)).map(|(at, run)| at * run).sum::<usize>().to_string()]
        }),
    ];
    const LENGTH: usize = 7;
    let lines: Vec<Vec<bool>> =
        (0..1 << LENGTH).map(|bits| (0..LENGTH).map(|at| bits >> at & 1 == 1).collect()).collect();
    let layout = |line: &[bool]| line.iter().copied().chain([false; LENGTH]).collect::<Layout>();
    for (body, labels) in cases {
        let book = rule(&format!("totals = {{ rows(function(g) {body} end) }}"))
            .compile(Size::of(LENGTH as u32, 2), 1)
            .unwrap();
        let total = book.totals.get(0);
        for line in &lines {
            let texts = total.labels_for(&layout(line)).into_iter().map(|label| total.text(label));
            assert_eq!(
                texts.collect_vec(),
                labels(line).into_iter().unique().collect_vec(),
                "{body}"
            );
        }
        for text in lines.iter().flat_map(|line| labels(line)).unique() {
            let shown = total.show(total.label_named(&text).unwrap());
            for line in &lines {
                let clue = total.clue(&shown);
                let is_allowed = clue.accepts(clue.group.outcome(&layout(line)));
                assert_eq!(is_allowed, labels(line).contains(&text), "{body}: {text} on {line:?}");
            }
        }
    }
}

#[test]
fn long_lines_compile_unless_their_function_reads_every_run() {
    let compile = |body: &str, width| {
        rule(&format!("totals = {{ rows(function(g) {body} end) }}")).compile(Size::of(width, 2), 1)
    };
    let book = compile("return g:runs()", 64).unwrap();
    let mines: Layout = (0..128).map(|at| at % 2 == 1).collect();
    let total = book.totals.get(0);
    assert_eq!(total.text(total.labels_for(&mines)[0]), ["1"; 32].join(","));
    compile("return { g.mines, #g:runs() }", 40).unwrap();
    compile("return g:runs()[1] or 0", 40).unwrap();
    for (body, width, cause) in [
        ("return g:runs()", 65, "at most 64 cells"),
        ("return #g:runs()", 1000, "too complex"),
        ("local r = {} for i = 1, 33 do r[i] = 1 end return r", 4, "at most 32 whole numbers"),
    ] {
        let message = compile(body, width).unwrap_err().to_string();
        assert!(message.starts_with("test.lua:2: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn diagonals_go_both_ways_and_a_line_passes_over_a_missing_cell() {
    assert_eq!(totals(&begin(&rule("totals = { diagonals() }"), "**. .*.", 0)), "0 2 1 0 1 1 1 0");
    let hex = begin(&rule("tiling = 'hex', totals = { diagonals() }"), "**. .*. *..", 0);
    assert_eq!(totals(&hex), "1 1 2 0 1 2 1 0");
    let holed = rule(
        "mask = function(x) return x ~= 1 end, totals = { rows(function(g) return g:runs() end) }",
    );
    assert_eq!(totals(&begin(&holed, "*.*.* .....", 0)), "2,1 0");
}

#[test]
fn regions_have_colors_and_overlapping_ones_have_their_labels_on_other_cells() {
    let regions = |wheres: &[&str]| {
        let entries =
            wheres.iter().map(|body| format!("regions(function(x, y) return {body} end)"));
        rule(&format!("totals = {{ {} }}", entries.format(", "))).compile(Size::of(4, 4), 1)
    };
    let book = regions(&["x < 2 and 'Dark Grey' or 'red'"]).unwrap();
    let places = book.totals.all.iter().map(|total| total.place.to_string());
    assert_eq!(places.collect_vec(), ["the red region", "the dark gray region"]);
    assert!(regions(&["'rde'"]).unwrap_err().to_string().contains("`red`"));

    let book = regions(&["x // 2", "y // 2", "(x + y) % 2"]).unwrap();
    assert!(book.totals.all.iter().all(|total| matches!(total.place, TotalPlace::Region(_))));
    assert!(book.totals.all.iter().map(|total| total.badge).all_unique());
}

#[test]
fn the_mines_that_a_win_flags_show_their_clues() {
    let on_mines = rule("clues = { {}, { shows = 'flag', neighbors = { { 1, 0 }, { 3, 0 } } } }");
    let label =
        |game: &Game| Some(game.field().book().label(game.label_in_view(Cell(0))?).to_string());
    let mut game = scene(&on_mines, "**.* ....", "open 0,1; open 1,1; open 2,1; open 3,1");
    assert_eq!(label(&game), None);
    play(&mut game, "open 2,0");
    assert_eq!((game.status(), label(&game).as_deref()), (Status::Won, Some("2")));
    assert_eq!(label(&scene(&on_mines, "**.* ....", "open 0,1; open 3,0")), None);
}

#[test]
fn a_right_flag_shows_its_clue_and_stays_and_a_wrong_one_is_a_hit() {
    let on_mines = rule("clues = { {}, { shows = 'flag', neighbors = { { 1, 0 }, { 3, 0 } } } }");
    let mut game = scene(&on_mines, "**.* ....", "flag 0,0; flag 0,0");
    assert_eq!(
        (label_at(&game, 0), label_at(&game, 1), shown(&game)),
        (Some("2"), None, "F... ....".into())
    );
    assert!(matches!(game.seen(Cell(0)), Seen::MineClue(..)));
    play(&mut game, "flag 2,0");
    assert_eq!((game.status(), game.look(Cell(2), false)), (Status::Lost, Look::WrongFlag));

    let forgiven = scene(&on_mines, "**.* ....", "set forgiving=true; flag 2,0");
    assert_eq!((forgiven.status(), forgiven.mines_hit()), (Status::Playing, 1));
    assert_eq!(forgiven.field().cover(Cell(2)), Cover::Plain);

    let lives = shipped("honeycomb+lives");
    assert_eq!(scene(&lives, "**.* ....", "flag 2,0; flag 0,1").status(), Status::Playing);
    assert_eq!(scene(&lives, "**.* ....", "flag 2,0; flag 0,1; flag 1,1").status(), Status::Lost);
}

#[test]
fn a_clue_from_the_start_is_on_any_cell_and_can_be_chorded() {
    let mut game = begin(&shipped("mosaic"), "*... *...", 0);
    assert_eq!((0..4).map(|cell| label_at(&game, cell).unwrap()).join(""), "2200");
    assert!(game.field().has_clues() && game.seen(Cell(0)).is_mine().is_none());
    play(&mut game, "chord 2,0");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn having_a_clue_from_the_start_does_not_tell_a_mine_from_a_safe_cell() {
    let (book, live) = prepare(&shipped("classic,mosaic"), Size::of(60, 60), 1800);
    let deal = deal(&book, &live, 1).unwrap();
    let on_mines = deal.clues(&book, Shows::Start).filter(|&(cell, _)| deal.mines[cell]).count();
    let on_safe_cells = deal.clues(&book, Shows::Start).count() - on_mines;
    assert!(
        [on_mines, on_safe_cells].iter().all(|count| (820..980).contains(count)),
        "{on_mines} {on_safe_cells}"
    );
}

#[test]
fn a_flag_that_had_to_be_a_guess_is_forgiven_and_the_clues_in_view_stay() {
    let marked =
        rule("clues = { { tag = 's', shows = 'start', neighbors = {} }, { shows = 'flag' } }");
    let game = begin(&marked, "*.. ...", 3);
    let (book, deal) = (game.field().book(), game.field().deal().unwrap());
    let claim = game.claim(Move::Flag(Point::new(2, 1)), &Progress::default());
    let attempt =
        Attempt { guesses: Guesses::Kind, claim, seen: game.position(), fixed: game.all_told() };
    let outcome = attempt.judge(book, &marked.live(book).unwrap(), deal, &Progress::default());
    let Ok(GuessOutcome::Forgiven(moved)) = outcome else { panic!("{outcome:?}") };
    assert_eq!(moved.mines.mines().collect_vec(), [Cell(5)]);
    assert!(moved.clues(book, Shows::Start).eq(deal.clues(book, Shows::Start)));
}

#[test]
fn each_new_rule_deals_hard_puzzles_and_boards_that_need_no_open_cell() {
    for id in ["honeycomb", "palette", "mosaic", "nonogram"] {
        let rule = shipped(id);
        let level = &rule.levels(DealKind::Puzzle)[0];
        let (book, live) = prepare(&rule, level.size, level.mines);
        let deal = |kind, difficulty| {
            let request = Request { difficulty, ..Request::new(kind, Cell(0), 1) };
            dealer::deal(&book, &live, &request, &Progress::default()).unwrap()
        };
        let puzzle = deal(DealKind::Puzzle, Difficulty::Hard);
        let grade = dealer::grade(&book, &puzzle, &Progress::default()).unwrap().grade();
        assert_eq!(
            (puzzle.difficulty, grade),
            (Difficulty::Hard, Difficulty::Hard.grade()),
            "{id}"
        );
        if !book.has_first_click() {
            let bare = deal(DealKind::NoGuess, Difficulty::Any);
            assert!(
                bare.start.is_none() && bare.givens.is_empty() && bare.shown_mines.is_empty(),
                "{id}"
            );
        }
    }
}

#[test]
fn kinds_of_clue_that_a_player_could_confuse_need_tags() {
    for (kinds, is_clear) in [
        ("{}, { shows = 'flag' }", true),
        ("{}, { shows = 'start' }", false),
        ("{ shows = 'flag' }, { shows = 'flag' }", false),
    ] {
        assert_eq!(
            from_text(&script(&format!("clues = {{ {kinds} }}"))).is_ok(),
            is_clear,
            "{kinds}"
        );
    }
    assert!(from_text(&script("shows = 'flags'")).unwrap_err().to_string().contains("flag"));
}
