use std::path::{Path, PathBuf};

use super::import::FORMATS;
use super::mouse_replay::classic_game;
use super::*;
use crate::base::english::English;
use crate::base::rng::Rng;
use crate::logic::dealer::FixedBoard;
use crate::logic::game::{Game, Metric, MetricValue, Millis, Status};

/// A flag, a chord with the right button down first, an idle click, and a click that wins.
const RAWVF: &str = "\
Width: 5
Height: 3
Mines: 3
Board:
00*00
00*00
00*00
Events:
-0.100 lc (24 8)
0.000 lr (24 8)
0.500 rc (40 8)
0.550 rr (40 8)
0.900 rc (40 24)
0.950 rr (40 24)
1.400 rc (24 8)
1.450 lc (24 8)
1.500 lr (24 8)
1.550 rr (24 8)
1.900 lc (8 8)
2.000 lr (8 8)
2.250 mv (70 8)
2.400 lc (70 8)
2.500 lr (70 8)
2.500 won
";

fn opened(bytes: impl AsRef<[u8]>, name: &str) -> Result<OpenedReplay> {
    parse(bytes.as_ref(), Path::new(name))
}

fn before_its_moves(replay: &OpenedReplay) -> Game {
    let board = FixedBoard::parse(&replay.saved_game.code).unwrap();
    let none = board.size.cells().map(|cell| cell.index() < board.mine_count() as usize).collect();
    let book = std::sync::Arc::clone(classic_game(board.size, &none).unwrap().1.field().book());
    classic_game(board.size, &board.deal(&book, 0).unwrap().mines).unwrap().1
}

fn played(replay: &OpenedReplay) -> Game {
    let mut game = before_its_moves(replay);
    for &next in &replay.saved_game.moves {
        game.play(next);
    }
    game
}

fn exports(replay: &OpenedReplay) -> [(Vec<u8>, &'static str); 2] {
    let export = Export::new(replay, before_its_moves(replay)).unwrap();
    [(export.to_evf().unwrap(), "a.evf"), (export.to_rawvf().unwrap(), "a.rawvf")]
}

fn ending(replay: &OpenedReplay) -> (String, Status, Millis, [u32; 3]) {
    let game = played(replay);
    let play = game.performance();
    let clicks = [play.left_clicks, play.right_clicks, play.chord_clicks];
    (replay.saved_game.code.clone(), game.status(), play.time, clicks)
}

#[test]
fn a_recording_ends_with_its_own_result_time_and_clicks() {
    let replay = opened(RAWVF, "a.rawvf").unwrap();
    let (_, status, time, clicks) = ending(&replay);
    assert_eq!((status, time, clicks), (Status::Won, Millis(2500), [3, 2, 1]));
    let path = 16.0 + 16.0 + 16.0 * 2_f64.sqrt() + 16.0 + 62.0;
    assert!((played(&replay).performance().path - path).abs() < 1e-9);
}

#[test]
fn the_way_that_a_text_is_saved_or_named_changes_nothing() {
    let expected = opened(RAWVF, "a.rawvf").unwrap().saved_game;
    let utf16 = "\u{feff}".encode_utf16().chain(RAWVF.encode_utf16()).flat_map(u16::to_le_bytes);
    for (bytes, name) in [
        (RAWVF.replace('\n', " \r\n\r\n").into_bytes(), "A.RAWVF"),
        (RAWVF.replace("Events:\n", "").to_uppercase().into_bytes(), "a.txt"),
        ([b"Player: J\xf6rg\n", RAWVF.as_bytes()].concat(), "a.avf"),
        (utf16.collect(), "a"),
    ] {
        assert_eq!(opened(bytes, name).unwrap().saved_game, expected, "{name}");
    }
}

#[test]
fn a_name_is_read_in_its_code_page_and_a_date_only_if_it_is_sure() {
    for (header, player, date) in [
        (&b"Player: J\xf6rg\nTimestamp: 17.4.2018 19:45\n"[..], "Jörg", "2018-04-17"),
        (b"Player: \xd5\xc5\xc8\xfd\nTimestamp: 1334961836\n", "张三", "2012-04-20"),
        (b"Player: a\x1bb\nTimestamp: 01/02/2024\n", "a b", ""),
    ] {
        let origin = opened([header, RAWVF.as_bytes()].concat(), "a").unwrap().origin.unwrap();
        assert_eq!((origin.player.as_str(), origin.date), (player, date.parse().ok()));
    }
}

#[test]
fn a_recording_that_contradicts_itself_is_refused() {
    for (from, to, cause) in [
        ("2.500 lr (70 8)", "2.500 lr (40 40)", "says that it was won, but its clicks hit a mine"),
        ("2.500 lr (70 8)", "", "stop before the game is over"),
        ("Mines: 3", "Mines: 4", "does not hold the 4 mines"),
        ("Width: 5", "Width: 6", "a.rawvf:5: cannot be read as RAWVF: `00*00` is not a row"),
        ("Mines: 3", "Mines: 3\nSuperFlag: On", "played with SuperFlag"),
    ] {
        let said = opened(RAWVF.replace(from, to), "a.rawvf").err().unwrap().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn question_marks_are_on_if_the_file_says_so_or_its_ending_needs_them() {
    // The third right click clears a question mark, and without such marks sets a flag.
    let clicks = "2.300 rc (70 8)\n2.300 rr (70 8)\n".repeat(3);
    let with = |header: &str, end: &str| {
        let events =
            RAWVF.replace("2.400 lc", &format!("{clicks}2.400 lc")).replace("2.500 won", end);
        opened(format!("{header}\n{events}"), "a.rawvf").map(|replay| ending(&replay).1)
    };
    for header in ["Marks: On", "QuestionMarks: on", "question marks: TRUE", "Marks: 1", ""] {
        for end in ["2.500 won", ""] {
            assert_eq!(with(header, end), Ok(Status::Won), "{header}");
        }
    }
    assert!(with("Question_Marks: off", "2.500 won").is_err());
}

#[test]
fn a_game_too_long_to_be_opened_again_is_not_exported() {
    use crate::base::button::Button;
    use crate::logic::game::Move;
    let mut replay = opened(RAWVF, "a.rawvf").unwrap();
    let last = replay.saved_game.moves.pop().unwrap();
    replay
        .saved_game
        .moves
        .extend(std::iter::repeat_n(Move::Miss(Button::Left), mouse_replay::MOST_EVENTS / 2));
    replay.saved_game.moves.push(last);
    let problem = Export::new(&replay, before_its_moves(&replay)).err().unwrap();
    assert!(problem.cause.to_string().contains("too long"), "{problem}");
}

#[test]
fn an_export_reads_back_alike_and_admits_to_being_a_copy() {
    let lost = RAWVF.replace("2.500 lr (70 8)\n2.500 won", "70.001 lr (40 40)");
    for text in [RAWVF, &lost] {
        let replay = opened(text, "a.rawvf").unwrap();
        let [evf, rawvf] = exports(&replay);
        let (official, fair, converted) = (0x40, 0x20, 0x08);
        assert_eq!(evf.0[1] & (official | fair | converted), converted);
        assert!(String::from_utf8_lossy(&rawvf.0).contains("ConvertedFrom: another program"));
        for (bytes, name) in [evf, rawvf] {
            assert_eq!(ending(&opened(bytes, name).unwrap()), ending(&replay), "{name}");
        }
    }
}

#[test]
fn an_export_of_ones_own_game_names_the_help_that_it_had() {
    use crate::logic::dealer::Guesses::{Kind, Luck};
    use crate::store::Standing::{Assisted, Ranked};
    for (standing, guesses, mode) in [(Ranked, Luck, 0), (Ranked, Kind, 10), (Assisted, Kind, 2)] {
        let saved_game =
            SavedGame { standing, guesses, ..opened(RAWVF, "a.rawvf").unwrap().saved_game };
        let [(evf, _), _] = exports(&OpenedReplay { saved_game, origin: None });
        let won = 0x80;
        assert_eq!((evf[1], evf[9]), (won, mode));
    }
}

fn damaged(whole: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..=rng.below(4) {
        // The headers are short, and are where a byte matters most.
        let within = if rng.below(2) == 0 { bytes.len().min(150) } else { bytes.len() };
        if within == 0 {
            break;
        }
        let at = rng.below(within);
        match rng.below(8) {
            0 => bytes.truncate(at),
            1 => drop(bytes.remove(at)),
            2 => bytes.insert(at, rng.below(256) as u8),
            3 => bytes[at] = [0, 0xff][rng.below(2)],
            _ => bytes[at] = rng.below(256) as u8,
        }
    }
    bytes
}

/// Each damaged copy either plays, or is refused with the file's name and a remedy.
fn survives_damage(whole: &[u8], name: &str, rounds: usize) {
    let (mut rng, mut refused) = (Rng::new(17), 0);
    for _ in 0..rounds {
        match opened(damaged(whole, &mut rng), name) {
            Ok(replay) => assert_ne!(played(&replay).status(), Status::Ready),
            Err(problem) => {
                assert!(
                    problem.file.as_deref() == Some(name) && problem.remedy_in(&English).is_some(),
                    "{problem}"
                );
                refused += 1;
            }
        }
    }
    assert!(refused > 0, "{name}");
}

#[test]
fn a_damaged_replay_gives_a_clear_error() {
    for (bytes, name) in exports(&opened(RAWVF, "a.rawvf").unwrap()) {
        survives_damage(&bytes, name, 150);
        // The readers of the other formats get it too, as they would under a wrong name.
        for format in FORMATS {
            survives_damage(&bytes, &format!("a.{}", format.ending), 20);
        }
    }
}

/// Each sample's path, and its line of `expected.tsv` by the names of the columns.
fn samples() -> Vec<(PathBuf, std::collections::HashMap<String, String>)> {
    let folder = PathBuf::from(std::env::var("PENNANT_SAMPLES").unwrap()).join("replays");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut lines = table.lines().map(|line| line.split('\t').map(str::to_owned));
    let names = lines.next().unwrap();
    let rows =
        lines.map(|line| names.clone().zip(line).collect::<std::collections::HashMap<_, _>>());
    let samples: Vec<_> = rows.map(|row| (folder.join(&row["file"]), row)).collect();
    assert!(!samples.is_empty());
    samples
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_agree_with_the_measures_of_the_community() {
    use Metric::*;
    let mut differences = Vec::new();
    for (path, row) in samples() {
        let replay = open(&path).unwrap();
        let game = played(&replay);
        let (play, book) = (game.performance(), game.field().book());
        let number = |metric: Metric| match metric.of(&play) {
            MetricValue::Count(count) => count as f64,
            MetricValue::Number(number) => number.unwrap_or(0.0),
            MetricValue::Truth(_) => unreachable!("the table has none"),
        };
        assert_eq!((game.status() == Status::Won).to_string(), row["won"]);
        let board = [
            ("width", book.size().width()),
            ("height", book.size().height()),
            ("mines", book.mines),
        ];
        let clicks = [("left", LeftClicks), ("right", RightClicks), ("chord", ChordClicks)];
        let metrics = [Path, Stnb, Ioe, Thrp, Corr, Rqp].map(|metric| (metric.name(), metric));
        let found =
            (clicks.into_iter().chain(metrics).map(|(name, metric)| (name, number(metric))))
                .chain(board.map(|(name, count)| (name, count.into())))
                .chain([("time_ms", play.time.0 as f64), ("3bv", play.bbbv as f64)]);
        for (name, found) in found {
            let expected: f64 = row[name].parse().unwrap();
            if (found - expected).abs() > 1e-6 * expected.max(1.0) {
                differences.push(format!("{}: {name} is {found}, not {expected}", row["file"]));
            }
        }
        for (bytes, name) in exports(&replay) {
            let (copy, first) = (ending(&opened(bytes, name).unwrap()), ending(&replay));
            assert_eq!((copy.0, copy.1, copy.2), (first.0, first.1, first.2), "{path:?}");
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_name_their_players_and_their_dates() {
    for (path, row) in samples() {
        let Provenance { player, date, .. } = open(&path).unwrap().origin.unwrap();
        let is_overwritten = !player.is_empty() && player.chars().all(|letter| letter == 'x');
        assert_eq!(is_overwritten, row["note"].contains("name is overwritten"), "{path:?}");
        let has_none = ["expert-1.mvf", "beginner-3.rawvf"].contains(&row["file"].as_str());
        assert_eq!(date.is_none(), has_none, "{path:?}");
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_that_are_damaged_give_clear_errors() {
    for (path, row) in samples() {
        let whole = std::fs::read(path).unwrap();
        survives_damage(&whole, &row["file"], (3_000_000 / whole.len()).min(200));
    }
}
