//! The shipped game `duel`.

use super::*;
use crate::logic::game::{HudItem, Look, Status};
use crate::logic::solver;
use crate::plugins::script::testing::{prepare, shipped};

/// It has five mines, so three win.
const BANK: &str = "*.*.. ..... .**.* .....";

fn duel(rival: &str, moves: &str) -> Game {
    scene(&shipped("duel"), BANK, &format!("ready; press {rival}; {moves}"))
}

/// The mines that Red and Blue have found, and the line that tells whose turn it is.
fn standing(game: &Game) -> (Vec<i64>, &str) {
    let bars = game.field().display().hud().filter_map(|item| match item {
        HudItem::Bar { bar, .. } => bar.as_i64(),
        _ => None,
    });
    (bars.collect(), game.status_lines().next().unwrap())
}

/// Red always digs where a mine is likeliest, and never fires.
fn wins_against(rival: &str, seeds: std::ops::Range<u64>) -> usize {
    let rule = shipped("duel");
    let level = &rule.levels(DealKind::Random)[0];
    let (book, live) = prepare(&rule, level.size, level.mines);
    let book = Arc::new(book);
    let is_won = |&seed: &u64| {
        let mut game = Game::new(Arc::clone(&book), rule.hooks(&Default::default(), None).unwrap());
        game.set_deal(Arc::new(deal(&book, &live, seed).unwrap()));
        play(&mut game, &format!("ready; press {rival}"));
        while !game.status().is_over() {
            let odds = solver::odds(&book, &game.position(), &Progress::default()).unwrap();
            let covered =
                book.size().cells().filter(|&cell| game.look(cell, false) == Look::Covered);
            let best =
                covered.max_by(|one, other| odds[one.index()].total_cmp(&odds[other.index()]));
            let at = book.size().point(best.unwrap());
            play(&mut game, &format!("open {},{}; wait 60", at.x, at.y));
            assert!(game.failure().is_none(), "seed {seed}: {:?}", game.failure());
        }
        game.status() == Status::Won
    };
    seeds.filter(is_won).count()
}

#[test]
fn a_find_keeps_the_turn_and_half_of_the_mines_win() {
    let mut game = duel("friend", "open 0,0; open 0,0; flag 2,0");
    assert_eq!(standing(&game), (vec![1, 0], "It is Red's turn."));
    play(&mut game, "open 1,0; open 2,0; open 1,2");
    assert_eq!(standing(&game), (vec![1, 2], "It is Blue's turn."));
    play(&mut game, "open 2,2");
    assert_eq!((game.status(), standing(&game).1), (Status::Won, "Blue wins the duel."));
}

#[test]
fn the_cannon_fires_once_and_only_from_behind() {
    let mut game = duel("friend", "press cannon; open 1,2; open 2,2; open 1,0");
    assert_eq!(standing(&game), (vec![2, 0], "It is Blue's turn."));
    play(&mut game, "press cannon; open 4,3; press cannon; open 1,1");
    assert_eq!(standing(&game), (vec![2, 1], "It is Red's turn."));
}

#[test]
fn the_computer_takes_its_own_turn_and_its_win_is_a_loss() {
    let mut game = scene(&shipped("duel"), ".*. **.", "ready; press admiral; open 0,0; open 1,0");
    assert_eq!(standing(&game), (vec![0, 0], "It is Blue's turn."));
    play(&mut game, "wait 10");
    assert_eq!((game.status(), standing(&game).0), (Status::Lost, vec![0, 2]));
}

#[test]
fn the_computer_cannot_tell_which_of_three_like_cells_has_the_mine() {
    let rule = shipped("duel");
    let finds = |&seed: &u64| {
        let mut game = begin(&rule, ".*... ..... ....* ....*", seed);
        play(&mut game, "ready; press admiral; open 0,0; wait 0.8");
        standing(&game).0[1] == 1
    };
    assert!((4..=16).contains(&(0..30).filter(finds).count()));
}

#[test]
fn a_careful_player_beats_the_deckhand() {
    assert!(wins_against("deckhand", 0..3) >= 2);
}

#[test]
#[ignore = "plays 120 games"]
fn each_computer_is_harder_to_beat_than_the_last() {
    let won = ["deckhand", "mate", "admiral"].map(|rival| wins_against(rival, 100..140));
    println!("games won of 40, against each computer: {won:?}");
    assert!(won[0] > won[1] && won[1] > won[2]);
}
