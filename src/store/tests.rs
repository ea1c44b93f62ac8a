use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::*;
use crate::base::progress::Progress;
use crate::logic::game::Millis;

const FIXTURES: [(&str, &str); 3] = [
    ("settings.toml", include_str!("../../tests/fixtures/settings-1.toml")),
    ("times.toml", include_str!("../../tests/fixtures/times-1.toml")),
    ("unfinished/game.moves", include_str!("../../tests/fixtures/game-1.moves")),
];
const GAME: &str = FIXTURES[2].1;

fn store_with(files: &[(&str, &str)]) -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files {
        disk::write_whole(&home.path().join(name), text).unwrap();
    }
    let store = Store::new(home.path());
    (home, store)
}

fn any_kind() -> GameKind {
    GameKind::of_place("any")
}

fn content(store: &Store, name: &str) -> String {
    fs::read_to_string(store.home.join(name)).unwrap()
}

fn win(mines: u32, millis: u64) -> [TimesChange; 2] {
    let board = BoardKey {
        rule: "classic".into(),
        width: 30,
        height: 16,
        mines,
        no_guess: true,
        ..BoardKey::default()
    };
    let entry = BestTime {
        millis: Millis(millis),
        name: "Kim".into(),
        date: "2024-01-01".into(),
        replay: millis.to_string(),
        ..BestTime::default()
    };
    [
        TimesChange::Played { board: board.clone(), won_in: Some(Millis(millis)) },
        TimesChange::Best { board, entry },
    ]
}

#[test]
fn files_of_format_1_open_whole() {
    let (_home, store) = store_with(&FIXTURES);
    let (settings, problems) = store.load_settings();
    let changed: Vec<String> = settings
        .changes_since(&Settings::default())
        .iter()
        .map(|change| format!("{}={}", change.setting().key(), change.text()))
        .collect();
    assert_eq!(
        changed.join(" "),
        "level=custom size=12x10 density=12.5 zoom=3 colors=4 player=Zoë sound=false color_text=#102030"
    );
    assert_eq!(problems, []);

    let board = &store.read_times().unwrap().boards[0];
    assert_eq!(
        (board.played, board.won, board.mean(), &board.best[0].name[..]),
        (3, 2, Some(Millis(11_500)), "Zoë")
    );

    let (game, problems) = store.load_game(&any_kind(), |saved| {
        Ok(Some(
            crate::app::Setup::recorded(&saved, Progress::unwatched())?.game_after(&saved.moves),
        ))
    });
    let (game, _) = game.unwrap_or_else(|| panic!("{problems:?}"));
    assert_eq!(
        (game.field().clock(), game.mines_left(), game.status_lines().count()),
        (Millis(4250), 8, 1)
    );
}

#[test]
fn files_of_format_2_open_whole() {
    let text = include_str!("../../tests/fixtures/times-2.toml");
    let times = store_with(&[("times.toml", text)]).1.read_times().unwrap();
    let [puzzle, random] = &times.boards[..] else { panic!("{times:?}") };
    assert_eq!((puzzle.key.deal(), puzzle.key.difficulty.name()), ("puzzle", "hard"));
    assert!(random.key.opening && random.key.safe_edges && puzzle.best[0].hints == 1);
    assert_eq!((times.unknown_key(), times.to_text().unwrap().as_str()), (None, text));

    let text = include_str!("../../tests/fixtures/game-2.moves");
    let saved = SavedGame::parse(text).map_err(Unreadable::problem).unwrap();
    assert!(saved.opening && parse_replay(&saved.to_string()) == Ok(saved));
}

#[test]
fn a_game_of_format_3_opens_whole() {
    let text = include_str!("../../tests/fixtures/game-3.moves");
    let saved = parse_replay(text).unwrap();
    let LevelProgress { mistakes, earlier, .. } = saved.level_progress.clone().unwrap();
    assert_eq!((&*saved.like, mistakes, earlier), ("bang", 1, Millis(1500)));
    assert_eq!(parse_replay(&saved.to_string()), Ok(saved));
}

#[test]
fn a_game_of_format_4_has_its_strokes_and_is_written_back_alike() {
    let text = include_str!("../../tests/fixtures/game-4.moves");
    let saved = parse_replay(text).unwrap();
    assert!(saved.moves.iter().any(|made| matches!(made, crate::logic::game::Move::Draw(..))));
    assert!(saved.moves.iter().any(|made| matches!(made, crate::logic::game::Move::Erase(_))));
    assert_eq!(saved.to_string(), text);
}

#[test]
fn two_windows_on_one_board_each_keep_their_game() {
    let (_home, store) = store_with(&[]);
    let first = parse_replay(GAME).unwrap();
    let second = SavedGame { moves: first.moves[..1].to_vec(), ..first.clone() };
    let files = [SaveFile::default(), SaveFile::default()];
    for (file, saved) in files.iter().zip([&first, &second]) {
        store.save_game(file, saved, false).unwrap();
    }
    let load = || store.load_game(&any_kind(), |saved| Ok(Some(saved))).0;
    assert!(load().is_none());
    drop(files);
    let loaded = [load().unwrap(), load().unwrap()].map(|(saved, _)| saved);
    assert!(loaded.contains(&first) && loaded.contains(&second));
}

#[test]
fn every_unfinished_game_is_kept_and_found() {
    let (_home, store) = store_with(&[]);
    let saved = parse_replay(GAME).unwrap();
    for _ in 0..60 {
        store.save_game(&SaveFile::default(), &saved, false).unwrap();
    }
    store.tidy();
    assert_eq!(moves_files(&store.unfinished_path()).count(), 50);
    let kind = crate::app::Setup::recorded(&saved, Progress::unwatched()).unwrap().kind();
    let mut found = 0;
    while let (Some(((), file)), _) = store.load_game(&kind, |_| Ok(Some(()))) {
        store.forget_game(&file).unwrap();
        found += 1;
    }
    assert_eq!(found, 60);
}

#[test]
fn a_wrong_value_is_reported_by_key_and_line_and_the_rest_apply() {
    let (_home, store) = store_with(&[(
        "settings.toml",
        "\u{feff}Volume = 10\r\nzoom = 9\r\ncolors = full\r\nsond = false\r\nDEAL = 'Random'  \r\n",
    )]);
    let (settings, problems) = store.load_settings();
    assert_eq!(
        settings.changes_since(&Settings::default()),
        [Change::Deal(crate::logic::dealer::DealKind::Random), Change::Volume(Number(10))]
    );
    let reported: Vec<_> = problems
        .iter()
        .map(|problem| {
            (problem.line.unwrap(), problem.cause.to_string().split('`').nth(1).unwrap().to_owned())
        })
        .collect();
    assert_eq!(reported, [(2, "zoom".to_owned()), (3, "colors".into()), (4, "sond".into())]);
}

#[test]
fn any_text_can_be_read_as_settings() {
    let mut rng = crate::base::rng::Rng::new(1);
    let pieces =
        ["zoom", "=", " ", "\n", "\n", "[", "]", "\"", "\"\"\"", "{", "é", "1", "#", "'", "."];
    for _ in 0..2000 {
        let text: String = (0..rng.below(12)).map(|_| pieces[rng.below(pieces.len())]).collect();
        let lines = text.lines().count();
        assert!(
            settings::read_settings(&text)
                .1
                .iter()
                .all(|problem| problem.line.is_some_and(|line| line <= lines)),
            "{text:?}"
        );
    }
}

#[test]
fn saving_keeps_comments_and_unknown_keys() {
    let before = "# mine\nversion = 1\nVolume = 10   # quiet\nfuture = [1, 2]\n";
    let (_home, store) = store_with(&[("settings.toml", before)]);
    store.save_settings(&[Change::Volume(Number(20)), Change::Player("7\" \\".into())]).unwrap();
    assert!(content(&store, "settings.toml").starts_with(&before.replace("10", "20")));
    assert_eq!(store.load_settings().0.player, "7\" \\");

    let (_home, store) = store_with(&[("settings.toml", "# only this")]);
    store.save_settings(&[Change::Zoom(Zoom::Fit)]).unwrap();
    assert_eq!(content(&store, "settings.toml"), "# only this\nversion = 1\nzoom = \"fit\"\n");
}

#[test]
fn settings_that_cannot_be_parsed_or_are_newer_are_never_rewritten() {
    for text in ["zoom = fit\n", "version = 2\n"] {
        let (_home, store) = store_with(&[("settings.toml", text)]);
        assert!(store.save_settings(&[Change::Volume(Number(20))]).is_err());
        assert_eq!(content(&store, "settings.toml"), text);
    }
}

#[test]
fn damaged_files_are_kept_aside_and_reported() {
    let (cut_times, cut_game) = (&FIXTURES[1].1[..60], &GAME[..GAME.len() - 20]);
    let (_home, store) = store_with(&[
        ("times.toml", cut_times),
        ("times.toml.damaged-1", "older"),
        ("unfinished/a.moves", cut_game),
    ]);
    let (times, notice) = store.change_times(&win(99, 5)).unwrap();
    assert!(
        times.boards.len() == 1
            && notice.unwrap().to_string().contains("kept as times.toml.damaged-2")
    );
    let (game, problems) = store.load_game(&any_kind(), |saved| Ok(Some(saved)));
    assert!(game.is_none() && problems[0].to_string().contains("kept as a.moves.damaged-1"));
    let kept = ["times.toml.damaged-1", "times.toml.damaged-2", "unfinished/a.moves.damaged-1"]
        .map(|name| content(&store, name));
    assert_eq!(kept, ["older", cut_times, cut_game]);
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let files = [
        ("times.toml", "version = 3\nboards = 'elsewhere'\n"),
        ("unfinished/a.moves", "# pennant game 5\nfly 1,1\n"),
    ];
    let (_home, store) = store_with(&files);
    assert!(store.change_times(&win(99, 5)).unwrap_err().cause.to_string().contains("newer"));
    assert!(
        store.load_game(&any_kind(), |saved| Ok(Some(saved))).1[0]
            .cause
            .to_string()
            .contains("newer")
    );
    assert!(files.iter().all(|(name, text)| content(&store, name) == *text));
}

#[test]
fn a_record_survives_editors_but_no_change_of_meaning() {
    let saved = parse_replay(GAME).unwrap();
    let resaved = format!("\n{}\n\n", GAME.replace('\n', "  \n").replace("\nopen", "\nOPEN"));
    assert_eq!(parse_replay(&resaved).unwrap().moves, saved.moves);
    for altered in
        [GAME.replace("wait 4.250", "wait 1.250"), GAME.replace("api = 1", "api = 1, wrap = true")]
    {
        assert!(parse_replay(&altered).unwrap_err().cause.to_string().contains("altered"));
    }
    let mut cuts = (0..GAME.len() - 1).filter(|&end| GAME.is_char_boundary(end));
    assert!(cuts.all(|end| parse_replay(&GAME[..end]).is_err()));
}

#[test]
fn old_replays_move_to_the_folder_of_their_day_but_not_best_or_renamed_ones() {
    let (_home, store) = store_with(&[("replays/recent/1-keep.moves", GAME)]);
    let saved = parse_replay(GAME).unwrap();
    let name = |number: usize| format!("20240101-{number:09}-0000");
    store.save_replay(ReplayFolder::Best, &name(0), &saved).unwrap();
    for number in 1..=100 + 1 {
        store.save_replay(ReplayFolder::Recent, &name(number), &saved).unwrap();
    }
    let exists = |folder, name: &str| store.replay_path(folder, name).exists();
    assert!(
        exists(ReplayFolder::Best, &name(0))
            && exists(ReplayFolder::Recent, "1-keep")
            && exists(ReplayFolder::Recent, &name(2))
    );
    assert!(!exists(ReplayFolder::Recent, &name(1)));
    assert!(store.home.join(format!("replays/older/2024-01/01/{}.moves", name(1))).exists());
    assert_eq!(store.best_replay(&name(1)), Ok(saved));
    assert_eq!(
        store.replay_path(ReplayFolder::Best, "../../x").parent().unwrap(),
        store.replay_folder_path(ReplayFolder::Best)
    );
}

/// Runs the calling test again in a process of its own, where `be_a_writer` takes over.
fn spawn_writer(store: &Store, mines: u32, wins: u64) -> Child {
    Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env("WRITER", format!("{mines} {wins} {}", store.home.display()))
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

fn be_a_writer() -> bool {
    let Ok(orders) = std::env::var("WRITER") else { return false };
    let [mines, wins, home] = orders.splitn(3, ' ').collect::<Vec<_>>()[..] else { unreachable!() };
    for millis in (1..=wins.parse().unwrap()).rev() {
        Store::new(Path::new(home)).change_times(&win(mines.parse().unwrap(), millis)).unwrap();
    }
    true
}

#[test]
fn eight_processes_that_record_wins_at_once_lose_none() {
    if be_a_writer() {
        return;
    }
    let (_home, store) = store_with(&[]);
    let writers: Vec<Child> =
        (0..8).map(|writer| spawn_writer(&store, 1 + writer % 2, 25)).collect();
    assert!(writers.into_iter().all(|mut writer| writer.wait().unwrap().success()));
    let boards = store.read_times().unwrap().boards;
    assert_eq!(
        boards.iter().map(|board| (board.won, board.best.len())).collect::<Vec<_>>(),
        [(100, 10); 2]
    );
}

#[test]
fn a_kill_during_a_write_leaves_the_old_file_or_the_new() {
    if be_a_writer() {
        return;
    }
    let (_home, store) = store_with(&[]);
    store.change_times(&(1..50).flat_map(|mines| win(mines, 9)).collect::<Vec<_>>()).unwrap();
    // Each read here is also a look at the file in the middle of another process's writes.
    let wins = || {
        let boards = store.read_times().unwrap().boards;
        assert_eq!(boards.len(), 49);
        boards[0].won
    };
    for moment in 0..25 {
        let (before, mut writer) = (wins(), spawn_writer(&store, 1, 1_000_000));
        while wins() == before {}
        std::thread::sleep(Duration::from_micros(170 * moment));
        writer.kill().unwrap();
        writer.wait().unwrap();
        assert!(wins() > before);
    }
}

#[cfg(windows)]
#[test]
fn a_file_that_a_scanner_holds_for_a_moment_is_saved() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_ONLY_READ: u32 = 1;
    let (_home, store) = store_with(&[]);
    store.change_times(&win(1, 2000)).unwrap();
    let mut options = fs::File::options();
    let held = options.read(true).share_mode(OTHERS_MAY_ONLY_READ).open(store.times_path());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(300));
            drop(held.unwrap());
        });
        store.change_times(&win(1, 1000)).unwrap();
    });
    assert_eq!(store.read_times().unwrap().boards[0].won, 2);
}

#[test]
fn a_wrong_profile_is_refused_by_line() {
    for (text, line) in [
        ("name = 'x'\n[settings]\nzoom = 9", 3),
        ("name = 'x'\nlevels = [{ name = 'a', size = '1x1', mines = 1 }]", 2),
    ] {
        assert_eq!(Profile::parse(text).unwrap_err().line, Some(line));
    }
}
