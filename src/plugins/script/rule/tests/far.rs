//! Clues that read far: what they show, how they play, and how they fail.

use super::*;
use crate::logic::dealer::FixedBoard;
use crate::logic::position::WrittenPosition;
use crate::logic::rules::FAR_CALLS;
use crate::plugins::script::testing::{prepare, shipped};

fn labels(id: &str, board: &str) -> String {
    let (size, mines) = layout(board);
    let book = shipped(id).compile(size, mines.mines().count() as u32).unwrap();
    let deal = Deal::of_layout(&book, mines, 0);
    let text = |cell| if deal.mines[cell] { "*" } else { book.label(deal.labels[cell]).text() };
    let texts: Vec<&str> = size.cells().map(text).collect();
    texts.chunks(size.width() as usize).map(|row| row.concat()).collect::<Vec<_>>().join(" ")
}

fn no_guess(book: &Rulebook, live: &dyn LiveRule, seed: u64) -> Result<Deal> {
    let request = Request::new(DealKind::NoGuess, book.board.center().unwrap(), seed);
    dealer::deal(book, live, &request, &Progress::default())
}

fn refusal(keys: &str, size: Size) -> String {
    rule(keys).compile(size, 10).unwrap_err().to_string()
}

#[test]
fn spreading_follows_the_neighbors_of_any_board() {
    assert_eq!(labels("area", "**.* *... ...."), "**4* *301 3000");
    assert_eq!(labels("area+cylinder", "**** .... *..*"), "**** 6446 *22*");
    assert_eq!(labels("area+hex", ".*. *.. ..."), "2*2 *20 220");
    assert_eq!(labels("distance", "*... .... ...."), "*123 1234 2345");
    assert_eq!(labels("distance+torus", "*... .... ...."), "*121 1232 1232");
}

#[test]
fn a_chord_reaches_as_far_as_the_clue_does() {
    let game = scene(&shipped("area"), ".**.*. ......", "open 0,0; flag 1,0; flag 2,0; chord 0,0");
    assert_eq!(shown(&game), "2FF3.. 022...");
    let game = scene(&shipped("distance"), "...*.. ......", "open 0,0; chord 0,0");
    assert_eq!(shown(&game), "321... 43....");
}

#[test]
fn eyesight_deals_a_large_board_without_guesses() {
    let (book, live) = prepare(&shipped("eyesight"), Size::of(16, 16), 64);
    let deal = no_guess(&book, &live, 1).unwrap();
    assert!(book.has_far_clues() && deal.no_guess && deal.givens.len() < 10);
    assert!(deal.spreads_from(&book, deal.start.unwrap()));
}

#[test]
fn a_deal_does_not_depend_on_what_was_worked_out_before_or_on_which_thread() {
    let (rule, size) = (shipped("area,liar"), Size::of(7, 7));
    let code = |book: &Rulebook, seed| {
        let deal = no_guess(book, &rule.live(book).unwrap(), seed).unwrap();
        dealer::code("area,liar", book, &deal)
    };
    let [fresh, used] = [(); 2].map(|()| rule.compile(size, 9).unwrap());
    std::thread::scope(|scope| _ = scope.spawn(|| code(&used, 1)));
    let written = code(&fresh, 2);
    assert_eq!(written, code(&used, 2));

    let third = rule.compile(size, 9).unwrap();
    let opened = FixedBoard::parse(&written).unwrap().deal(&third, 0).unwrap();
    assert_eq!(dealer::code("area,liar", &third, &opened), written);
}

#[test]
fn a_position_may_hold_a_number_that_has_not_come_up_yet() {
    let book = shipped("area").compile(Size::of(2, 2), 1).unwrap();
    let read = |text: &str| WrittenPosition::all(text).next().unwrap().unwrap().read(&book);
    assert!(read("77 .\n. .").is_ok());
    assert!(read("zz .\n. .").unwrap_err().cause.to_string().contains("not a label"));
}

#[test]
fn a_clue_that_is_too_costly_is_told_what_it_reads_and_what_to_try() {
    let all =
        "local n = 0 for x = -4, 4 do for y = 1, 2 do if a:mine(x, y) then n = n + 1 end end end";
    let message = refusal(
        &format!("reads_far = true,\nclue = function(a) {all} return n end"),
        Size::of(9, 9),
    );
    assert!(message.starts_with("test.lua:3: `clue` is too costly"), "{message}");
    assert!(message.contains("reads 18 cells one by one, up to 4 away"), "{message}");
    assert!(message.contains("at_least"), "{message}");
    let message = shipped("area").compile(Size::of(101, 100), 9).unwrap_err().to_string();
    assert!(message.contains("over 10000 cells; choose a smaller board"), "{message}");
}

#[test]
fn mistakes_in_a_far_clue_are_named() {
    for (body, cause) in [
        ("a:at_least(3) return 2", "returned 2 after `at_least(3)`"),
        ("a:at_least(3) return '2'", "after `at_least` had ruled it out"),
        ("calls = calls + 1 return calls", "acts differently"),
        ("while true do end", "ran too long"),
        ("local function f() a:spread(f) end f()", "calls of `spread`"),
        ("a:spread(function() error('oops') end)", "test.lua:2: oops"),
    ] {
        let keys = format!("reads_far = true, clue = function(a) {body} end");
        let rule = from_text(&format!("local calls = 0 {}", script(&keys))).unwrap();
        let message = rule.compile(Size::of(5, 5), 3).unwrap_err().to_string();
        assert!(message.starts_with("test.lua:2: ") && message.contains(cause), "{message}");
    }
    assert!(
        refusal("clue = function(a) a:spread(print) end", Size::of(5, 5)).contains("reads_far")
    );
}

#[test]
fn a_number_that_does_not_rise_as_promised_is_refused() {
    for (state, number) in [("safe", "a.mines"), ("mines", "a.mines % 2"), ("mines", "a.mines - 1")]
    {
        let keys = format!(
            "reads_far = true, rises_with = '{state}', clue = function(a) return {number} end"
        );
        assert!(refusal(&keys, Size::of(5, 5)).contains("promise of `rises_with`"), "{number}");
    }
}

#[test]
fn an_error_that_shows_only_later_fails_the_deal() {
    let clue = "clue = function(a) assert(a.x ~= 3 or a.y ~= 0, 'late') return a.mines end";
    let (book, live) = prepare(&rule(&format!("reads_far = true, {clue}")), Size::of(7, 7), 1);
    assert_eq!(no_guess(&book, &live, 0).unwrap_err().to_string(), "test.lua:2: late");
}

#[test]
fn a_deal_that_is_called_off_works_out_no_label() {
    let (book, live) = prepare(&shipped("distance"), Size::of(20, 20), 4);
    let (progress, calls) = (Progress::default(), FAR_CALLS.get());
    progress.cancel();
    let mines = crate::logic::rules::Layout::of(book.size(), &[]);
    assert!(book.work_out_labels(&mines, &progress).is_err());
    for kind in [DealKind::Random, DealKind::NoGuess, DealKind::Puzzle] {
        let request = Request::new(kind, book.board.center().unwrap(), 0);
        assert!(dealer::deal(&book, &live, &request, &progress).is_err());
    }
    assert_eq!(FAR_CALLS.get(), calls);
}

#[test]
fn frames_work_out_far_clues_a_few_at_a_time() {
    let rows = format!(
        "**{} *{}{}",
        ".".repeat(38),
        ".".repeat(39),
        format!(" {}", ".".repeat(40)).repeat(38)
    );
    let moves: Vec<String> = (0..1600)
        .filter(|at| ![0, 1, 2, 40].contains(at))
        .map(|at| format!("open {},{}", at % 40, at / 40))
        .collect();
    let mut game = scene(
        &shipped("distance"),
        &rows,
        &format!("flag 0,0; flag 1,0; flag 0,1; {}", moves.join(";")),
    );
    let finished = |game: &crate::logic::game::Game| {
        game.field()
            .book()
            .board
            .cells()
            .filter(|&cell| game.is_finished(crate::logic::rules::Site::Cell(cell)))
            .count()
    };
    let at_first = finished(&game);
    assert!(at_first > 0 && finished(&game) == at_first, "{at_first}");
    game.play(crate::logic::game::Move::Wait(crate::logic::game::Millis(100)));
    assert!(finished(&game) > at_first);
}
