use super::*;
use crate::logic::grid::{Point, Size};
use crate::logic::rules::tests::counting;

/// Plays moves, separated by semicolons, on a board whose rows are separated by spaces.
fn scene(board: &str, moves: &str) -> Game {
    let rows: Vec<&str> = board.split_whitespace().collect();
    let mines: crate::logic::rules::Layout =
        rows.concat().chars().map(|cell| cell == '*').collect();
    let size = Size::of(rows[0].len() as u32, rows.len() as u32);
    let book = Arc::new(counting(size, mines.mines().count() as u32));
    let mut game = Game::new(Arc::clone(&book), None);
    game.set_deal(Arc::new(Deal::of_layout(&book, mines, 0)));
    for step in parse_instructions(&moves.replace(';', "\n")).unwrap() {
        let Instruction::Play(next) = step else { panic!("buttons belong to the mouse") };
        game.play(next);
    }
    game
}

fn shown(game: &Game) -> String {
    game.rows(true).iter().map(|row| row.concat()).collect::<Vec<_>>().join(" ")
}

const WALL: &str = "..*.. ..*.. ..*..";

#[test]
fn an_opening_spreads_and_leaves_flags_in_place() {
    assert_eq!(shown(&scene(WALL, "flag 1,2; open 0,0")), "02... 03... 0F...");
    assert_eq!(shown(&scene(WALL, "set auto_open=false; open 0,0")), "0.... ..... .....");
}

#[test]
fn a_flag_blocks_opening_and_an_unsure_mark_does_not() {
    assert_eq!(scene(WALL, "flag 0,0; open 0,0").status(), Status::Ready);
    let game =
        scene(WALL, "set unsure_marks=true; flag 1,0; flag 1,0; flag 4,0; flag 4,0; open 1,0");
    assert_eq!(shown(&game), ".2..? ..... .....");
}

#[test]
fn a_chord_needs_exactly_enough_flags() {
    assert_eq!(shown(&scene(WALL, "open 1,0; flag 2,0; chord 1,0")), ".2F.. ..... .....");
    assert_eq!(shown(&scene(WALL, "open 1,0; flag 2,0; flag 2,1; chord 1,0")), "02F.. 03F.. 02...");
    assert_eq!(
        shown(&scene(WALL, "open 1,0; flag 2,0; flag 2,1; flag 0,0; chord 1,0")),
        "F2F.. ..F.. ....."
    );
}

#[test]
fn a_loss_tells_each_kind_of_cell_apart() {
    let game = scene(WALL, "open 1,0; flag 2,0; flag 1,1; chord 1,0; open 4,0");
    assert_eq!((game.status(), shown(&game).as_str()), (Status::Lost, "02F.. 0X!.. 02*.."));
    assert_eq!(game.look(Cell(2), true), Look::RightFlag);
    assert_eq!(game.look(Cell(12), false), Look::Covered);
}

#[test]
fn the_clock_runs_from_the_first_open_cell_to_the_last() {
    let game =
        scene(WALL, "wait 5; flag 2,0; wait 1; open 0,0; wait 1000.25; wait 0.5; open 4,0; wait 9");
    assert_eq!((game.status(), game.field().clock()), (Status::Won, Millis(1_000_750)));
    assert_eq!(
        game.record().iter().map(Move::to_string).collect::<Vec<_>>().join("; "),
        "flag 2,0; open 0,0; wait 1000.750; open 4,0"
    );
}

#[test]
fn a_win_can_need_the_flags() {
    let cleared = "set win_needs_flags=true; open 0,0; open 4,0; flag 2,0; flag 2,1";
    assert_eq!(scene(WALL, cleared).status(), Status::Playing);
    assert_eq!(scene(WALL, &format!("{cleared}; flag 2,2")).status(), Status::Won);
}

#[test]
fn automark_settles_one_clue_and_a_sweep_settles_all() {
    assert_eq!(shown(&scene(WALL, "set automark=true; open 0,0; chord 1,0")), "02F.. 03F.. 02...");
    let game = scene("...*. ..... ..... ....*", "open 0,0; sweep");
    assert_eq!((shown(&game).as_str(), game.was_automarked()), ("001F1 00111 00011 0001F", true));
}

#[test]
fn the_counter_goes_negative() {
    assert_eq!(scene(WALL, "flag 0,0; flag 0,1; flag 0,2; flag 1,0").mines_left(), -1);
}

#[test]
fn there_is_a_hint_for_each_full_fifty_mines() {
    let board = |mines: usize| format!("{:.<120} {:.<120}", "*".repeat(mines), "");
    assert_eq!(scene(&board(49), "hint 0,0").field().cover(Cell(0)), Cover::Plain);
    let game = scene(&board(100), "hint 0,0; flag 0,1; hint 0,1; hint 1,0");
    let covers = [0, 120, 1].map(|cell| game.field().cover(Cell(cell)));
    assert_eq!((covers, game.hints_left()), ([Cover::Flag, Cover::Open, Cover::Plain], 0));
}

#[test]
fn the_largest_board_opens_in_one_click() {
    let board = format!("*{} {}", ".".repeat(999), format!("{} ", ".".repeat(1000)).repeat(999));
    assert_eq!(scene(&board, "open 500,500").status(), Status::Won);
}

#[test]
fn a_move_off_the_board_changes_nothing() {
    let mut game = scene(WALL, "");
    game.play(Move::Open(Point::new(-1, 7)));
    assert_eq!((game.status(), game.performance().clicks()), (Status::Ready, 0));
}

#[test]
fn an_unreadable_line_is_named() {
    let problem = parse_instructions("# start\nOPEN 1 , 2\n\nopne 1,2").unwrap_err();
    assert_eq!(problem.to_string(), "line 4: `opne` is not a move; did you mean `open`?");
    for line in
        ["wait -1", "wait nan", "open 1", "down foot 1,1", "sweep 1,1", "set automark=maybe"]
    {
        assert_eq!(parse_instructions(line).unwrap_err().line, Some(1), "{line}");
    }
}

/// Plays moves on a board file whose rows are separated by spaces.
fn puzzle(rows: &str, moves: &[Move]) -> Game {
    let board = crate::logic::dealer::FixedBoard::parse(&rows.replace(' ', "\n")).unwrap();
    let book = Arc::new(counting(board.size, board.mine_count()));
    let mut game = Game::new(Arc::clone(&book), None);
    game.set_deal(Arc::new(board.deal(&book, 0).unwrap()));
    for &next in moves {
        game.play(next);
    }
    game
}

#[test]
fn a_puzzle_starts_with_its_givens_open_and_its_clock_with_the_first_move() {
    let (rows, second) = ("o.*.- ..*.. ..*..", Move::Wait(Millis(1000)));
    let game = puzzle(rows, &[second]);
    assert_eq!((shown(&game).as_str(), game.status()), ("02..~ 03... 02...", Status::Ready));
    for first in [Move::Flag(Point::new(2, 0)), Move::Open(Point::new(3, 0)), Move::Sweep] {
        let game = puzzle(rows, &[second, first, second]);
        assert_eq!(game.field().clock(), Millis(1000), "{first}");
        assert_eq!(shown(&puzzle(rows, game.record())), shown(&game), "{first}");
    }
}

#[test]
fn a_clueless_cell_opens_but_neither_spreads_nor_chords() {
    let at = Point::new(0, 1);
    let game = puzzle("..*.o ~.*.. ..*..", &[Move::Open(at), Move::Chord(at)]);
    assert_eq!(shown(&game), "...20 ~..30 ...20");
    assert_eq!(game.position()[5], crate::logic::position::Seen::Veiled);
    let (book, deal) = (game.field().book(), game.field().deal().unwrap());
    assert_eq!(Measures::of(book, deal).bbbv(), 2);
}

#[test]
fn a_sweep_is_recorded_only_if_it_changes_something() {
    let sweeps =
        |moves| scene(WALL, moves).record().iter().filter(|&&next| next == Move::Sweep).count();
    assert_eq!(sweeps("sweep; open 1,0; sweep; sweep"), 0);
    assert_eq!(sweeps("open 1,0; sweep; open 0,0; sweep; sweep; sweep"), 1);
}
