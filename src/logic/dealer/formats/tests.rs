use super::*;
use crate::base::rng::Rng;
use crate::logic::dealer::Difficulty;
use crate::logic::grid::Point;
use crate::logic::rules::Layout;
use crate::logic::rules::tests::counting;
use crate::logic::rules::{Board, Compiler, Ground, Label, Probe, Shape, Tiling, Wrap};

/// Gives a rule whose clue shows the count plus any one of `errors`.
fn erring(board: &FixedBoard, errors: &[u32]) -> Rulebook {
    let ground = board.exists.iter().map(|&has| if has { Ground::Plain } else { Ground::Absent });
    let cells = Board::new(board.size, Tiling::Square, Wrap::default(), ground.collect()).unwrap();
    let mut clue =
        |probe: &Probe| Ok(errors.iter().map(|error| Label::new(probe.mines() + error)).collect());
    Compiler::new(cells, board.mine_count()).unwrap().finish(&Shape::Touching, &mut clue).unwrap()
}

fn label_texts(book: &Rulebook, deal: &Deal) -> Vec<String> {
    let safe = book.board.cells().filter(|&cell| !deal.mines[cell]);
    safe.map(|cell| book.label(deal.labels[cell]).to_string()).collect()
}

fn rows(text: &str) -> Vec<String> {
    let board = FixedBoard::parse(text).unwrap();
    let book = erring(&board, &[0]);
    layout_rows(&book, &board.deal(&book, 0).unwrap().mines)
}

fn complaint(text: &str) -> String {
    FixedBoard::parse(text).unwrap_err().to_string()
}

const NOTCHED: &str = "_.*..\n....*\n*...._";
const LAYOUT: &str = "_.*..\n....*\n*..._";
const FIXTURE: &str = "pennant1:knight+liar:5x3:22ffsv0p2b3tr6stiq4pc42os9stsb1tocl5cqth";

fn fixture_deal() -> (Rulebook, Deal) {
    let board = FixedBoard::parse(LAYOUT).unwrap();
    let book = erring(&board, &[0, 1, 2]);
    let deal = board.deal(&book, 0xfeed_0000_beef).unwrap();
    (book, Deal { start: Some(Cell(6)), givens: vec![Cell(13), Cell(1)], no_guess: true, ..deal })
}

#[test]
fn a_board_file_reads_the_same_however_it_is_spaced() {
    for text in [LAYOUT, "\n# mine\n_.*..  \n# more\n....*\n*..._\n\n", "_ . * . .\n....*\n*..._"] {
        assert_eq!(rows(text), ["_.*..", "....*", "*..._"]);
    }
}

#[test]
fn a_broken_board_file_is_refused_at_its_line() {
    assert!(complaint(NOTCHED).starts_with("line 3: this row has 6 cells, but the first has 5"));
    assert!(complaint("..\n.y").starts_with("line 2: `y` is not a cell"));
    assert!(complaint("..\n.*\n\n..\n*.").starts_with("line 4: a second board"));
    assert!(complaint("# nothing\n").contains("no board"));
    assert!(complaint("*..").contains("cannot be 3x1"));
    assert!(complaint(&"..\n".repeat(1001)).contains("1000x1000"));
}

#[test]
fn a_mine_on_a_cell_that_the_rule_leaves_out_is_refused() {
    let (book, _) = fixture_deal();
    let problem = FixedBoard::parse("*.*..\n....*\n.....").unwrap().deal(&book, 0).unwrap_err();
    assert!(problem.cause.to_string().contains("0,0"), "{problem}");
}

#[test]
fn a_code_once_written_keeps_its_meaning() {
    let (book, deal) = fixture_deal();
    assert_eq!(code("knight+liar", &book, &deal), FIXTURE);
    let wrapped = format!(" {}\n  {} \n", &FIXTURE[..30], FIXTURE[30..].to_uppercase());
    for text in [FIXTURE, &FIXTURE.to_uppercase(), &wrapped] {
        let board = FixedBoard::parse(text).unwrap();
        assert!(FixedBoard::is_inline(text));
        assert_eq!(board.rule(), Some("knight+liar"));
        assert_eq!(board.deal(&erring(&board, &[0, 1, 2]), 9).unwrap(), deal);
    }
}

#[test]
fn any_deal_comes_back_from_its_code() {
    for seed in 0..100 {
        let mut rng = Rng::new(seed);
        let size = Size::of(2 + rng.below(20) as u32, 2 + rng.below(9) as u32);
        let mines: Layout =
            size.cells().map(|cell| cell.0 == 0 || cell.0 > 1 && rng.below(4) == 0).collect();
        let book = counting(size, mines.mines().count() as u32);
        let mut deal = Deal::of_layout(&book, mines, rng.next_u64());
        deal.start = (seed % 2 == 0).then(|| Cell(rng.below(size.area()) as u32));
        deal.givens = size.cells().filter(|&cell| !deal.mines[cell] && rng.below(5) == 0).collect();
        deal.clueless = size.cells().filter(|&cell| !deal.mines[cell] && rng.one_in(9)).collect();
        deal.shown_mines = deal.mines.mines().filter(|_| rng.one_in(9)).collect();
        deal.difficulty = Difficulty::ALL[rng.below(5)];
        let rule = ["classic", "Mein König: 2"][rng.below(2)];
        let board = FixedBoard::parse(&code(rule, &book, &deal)).unwrap();
        assert_eq!((board.rule(), board.deal(&book, 0).unwrap()), (Some(rule), deal));
    }
}

#[test]
fn a_board_file_can_state_a_puzzle() {
    let board = FixedBoard::parse("o~*\n-O.").unwrap();
    let book = erring(&board, &[0]);
    let deal = board.deal(&book, 0).unwrap();
    assert!(deal.is_puzzle(&book));
    assert_eq!(deal.givens, [0, 3, 4].map(Cell));
    assert_eq!(deal.clueless, [1, 3].map(Cell));
    assert_eq!(board_rows(&book, &deal), ["o~*", "-o."]);
}

#[test]
fn a_code_in_a_comment_counts_while_the_rows_agree_with_it() {
    let (book, deal) = fixture_deal();
    let read = |rows: &str| FixedBoard::parse(&format!("# {FIXTURE}\r\n{rows}")).unwrap();
    for rows in [&board_rows(&book, &deal).join("\n"), LAYOUT] {
        assert_eq!(read(rows).rule(), Some("knight+liar"));
        assert_eq!(read(rows).deal(&book, 0).unwrap(), deal);
    }
    for edited in ["_.*..\n...*.\n*..._", "_.*.o\n....*\n*..._", "_.*.~\n....*\n*..._"] {
        assert_eq!((read(edited).rule(), read(edited).cells.start), (None, None), "{edited}");
    }
    let mut board = read(LAYOUT);
    assert!(!board.deal(&erring(&board, &[0]), 0).unwrap().no_guess, "under an edited rule");
    board.put_under("classic");
    assert_eq!((board.rule(), board.cells.start), (None, deal.start));
}

#[test]
fn a_code_that_is_cut_or_altered_anywhere_is_refused() {
    for at in 0..FIXTURE.len() {
        assert!(FixedBoard::parse(&FIXTURE[..at]).is_err(), "cut at {at}");
        for typo in ["0", "7", "k", "é", ""].into_iter().filter(|&typo| typo != &FIXTURE[at..=at])
        {
            let altered = [&FIXTURE[..at], typo, &FIXTURE[at + 1..]].concat();
            assert!(FixedBoard::parse(&altered).is_err(), "{altered}");
        }
    }
    assert!(complaint("pennant4:whatever").contains("newer version"));
}

#[test]
fn a_code_cannot_name_a_path() {
    let (book, deal) = fixture_deal();
    assert!(FixedBoard::parse(&code("../rule", &book, &deal)).is_err());
}

#[test]
fn picks_survive_a_reordered_rule_but_not_a_changed_one() {
    let (book, deal) = fixture_deal();
    let board = FixedBoard::parse(FIXTURE).unwrap();
    let reordered = erring(&board, &[2, 0, 1]);
    let again = board.deal(&reordered, 0).unwrap();
    assert_eq!(label_texts(&reordered, &again), label_texts(&book, &deal));
    for errors in [&[0][..], &[1, 2, 3]] {
        let problem = board.deal(&erring(&board, errors), 0).unwrap_err();
        assert!(
            problem.cause.to_string().contains("another version of the rule `knight+liar`"),
            "{problem}"
        );
    }
}

#[test]
fn a_mines_id_gives_its_layout_and_start() {
    for id in ["4x3:0,1,u104", "4X3n2:0,1,104\n"] {
        assert_eq!(rows(id), ["...*", "....", ".*.."]);
        assert_eq!(FixedBoard::parse(id).unwrap().cells.start, Some(Cell(4)));
    }
    assert_eq!(
        rows("7x5n6:5,2,mcc7a2f588"),
        ["....**.", ".......", ".......", ".*.*...", "*..*..."]
    );
    assert!(!FixedBoard::is_inline("9x9.board"));
}

#[test]
fn a_mines_id_without_a_sound_layout_says_why() {
    for (id, cause) in [
        ("9x9n10#12345", "no layout"),
        ("9x9:r10,u,0a1b", "no layout"),
        ("4x3:0,1,u10", "has 2 digits"),
        ("4x3:0,1,u1g4", "not hex"),
        ("4x3:4,1,u104", "no first click"),
        ("4x3:3,0,u104", "not clear"),
        ("4x3n3:0,1,u104", "mine count"),
        ("4000x3:0,1,u104", "cannot be 4000x3"),
    ] {
        assert!(complaint(id).contains(cause), "{id}: {}", complaint(id));
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn mines_ids_in_the_samples_give_their_layouts() {
    let path = std::env::var("PENNANT_SAMPLES").unwrap() + "/boards.jsonl";
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let sample: serde_json::Value = serde_json::from_str(line).unwrap();
        let id = sample["tatham_id"].as_str().unwrap();
        let board = FixedBoard::parse(id).unwrap();
        let Point { x, y } = board.size.point(board.cells.start.unwrap());
        assert_eq!(
            serde_json::json!([rows(id), [x, y]]),
            serde_json::json!([sample["layout"], sample["start"]])
        );
    }
}

#[test]
fn spoilers_read_back_as_the_same_game() {
    let board = FixedBoard::parse("_o*~.\n!-.*.\n*..._").unwrap();
    let book = erring(&board, &[1, 2]);
    let deal = board.deal(&book, 7).unwrap();
    let read = FixedBoard::parse(&spoilers("knight+liar", &book, &deal).unwrap()[0]).unwrap();
    assert_eq!((read.rule(), &read.exists), (Some("knight+liar"), &board.exists));
    let again = read.deal(&book, 8).unwrap();
    assert_eq!(board_rows(&book, &again), board_rows(&book, &deal));
    assert!(book.board.cells().all(|cell| again.label(cell) == deal.label(cell)));
    assert_eq!(spoilers("large", &erring(&board, &[11]), &deal), Err(NoSpoilers::NoEmoji));
}
