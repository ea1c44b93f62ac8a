//! The shipped game `dungeon`, and a simple player for it that sees only what the window shows.

use super::*;
use crate::logic::game::{HudItem, Look, Status};
use crate::logic::grid::{Cell, Point};
use crate::logic::rules::Layout;
use crate::plugins::script::testing::{prepare, shipped};

const DRAGON: i64 = 9;

/// A game after its first click, in the middle.
fn entered(rule: &Rule, level: usize, seed: u64) -> Game {
    let level = &rule.levels(DealKind::Random)[level];
    let (book, live) = prepare(rule, level.size, level.mines);
    let dealt = deal(&book, &live, seed).unwrap();
    let middle = book.size().point(book.board.center().unwrap());
    let mut game = Game::new(Arc::new(book), rule.hooks(&Default::default(), None).unwrap());
    game.set_deal(Arc::new(dealt));
    play(&mut game, &format!("ready; {}", click(middle)));
    game
}

/// A game on a row of cells, in which a digit is a monster of that strength.
fn corridor(row: &str, moves: &str) -> Game {
    let (rule, size) = (shipped("dungeon"), Size::of(row.len() as u32, 2));
    let mut mines: Layout = vec![false; size.area()].into_iter().collect();
    for (cell, sign) in size.cells().zip(row.chars()) {
        mines.put(cell, sign.to_digit(10).map(|strength| strength as u8 - 1));
    }
    let book = Arc::new(rule.compile(size, row.matches(char::is_numeric).count() as u32).unwrap());
    let mut game = Game::new(Arc::clone(&book), rule.hooks(&Default::default(), None).unwrap());
    game.set_deal(Arc::new(Deal::of_layout(&book, mines, 0)));
    play(&mut game, &format!("ready; {moves}"));
    assert!(game.failure().is_none(), "{:?}", game.failure());
    game
}

fn click(at: Point) -> String {
    format!("open {},{}", at.x, at.y)
}

/// The numbers in the HUD's text beside a sprite.
fn beside(game: &Game, name: &str) -> Vec<i64> {
    let text = game.field().display().hud().find_map(|item| match item {
        HudItem::Sprites { sprite, text, .. } if sprite == name => text.as_ref(),
        HudItem::Button(choice) if choice.sprite.as_deref() == Some(name) => choice.text.as_ref(),
        _ => None,
    });
    text.unwrap().split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

/// The least and the most strength that each cell can hide, by single numbers and by pairs of them.
fn bounds(game: &Game) -> Vec<(i64, i64)> {
    let (book, size) = (game.field().book(), game.field().book().size());
    let first_bounds = |cell| match (game.look(cell, false), game.mine_shown(cell, false)) {
        (_, Some(kind)) => (i64::from(kind) + 1, i64::from(kind) + 1),
        (Look::Clue(_), _) => (0, 0),
        _ => (0, DRAGON - 1),
    };
    let mut bounds: Vec<_> = size.cells().map(first_bounds).collect();
    let sum_at = |cell| {
        let Look::Clue(label) = game.look(cell, false) else { return None };
        let (unknown, known): (Vec<Cell>, Vec<Cell>) =
            book.seen_by(cell).partition(|seen| bounds[seen.index()].0 < bounds[seen.index()].1);
        let known: i64 = known.iter().map(|seen| bounds[seen.index()].0).sum();
        let sum = book.label(label).text().parse::<i64>().unwrap() - known;
        (!unknown.is_empty()).then_some((unknown, sum))
    };
    let mut sums: Vec<(Vec<Cell>, i64)> = size.cells().filter_map(sum_at).collect();
    for ((part, less), (whole, more)) in itertools::iproduct!(sums.clone(), sums.clone()) {
        if part.len() < whole.len() && part.iter().all(|cell| whole.contains(cell)) {
            sums.push((
                whole.into_iter().filter(|cell| !part.contains(cell)).collect(),
                more - less,
            ));
        }
    }
    for (cells, sum) in sums.iter().cycle().take(3 * sums.len()) {
        for cell in cells {
            let others =
                cells.iter().filter(|&other| other != cell).map(|other| bounds[other.index()]);
            let (least, most) = others.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
            let (low, high) = bounds[cell.index()];
            bounds[cell.index()] = (low.max(sum - most), high.min(sum - least));
        }
    }
    bounds
}

/// It takes treasure, opens what is safe, fights the strongest monster that it can, and drinks when there is none.
fn next_move(game: &Game) -> String {
    let (display, size) = (game.field().display(), game.field().book().size());
    if display.card.is_some() {
        return "press potions".into();
    }
    if let Some(&treasure) = display.shown.keys().next() {
        return click(size.point(treasure));
    }
    let (bounds, hearts, potions) =
        (bounds(game), beside(game, "heart"), beside(game, "potion")[0]);
    let covered = size.cells().filter(|&cell| !matches!(game.look(cell, false), Look::Clue(_)));
    let bearable = covered.clone().filter(|cell| bounds[cell.index()].1 < hearts[0]);
    let best = bearable.max_by_key(|cell| (bounds[cell.index()].1 == 0, bounds[cell.index()]));
    if best.is_none() && potions > 0 && hearts[0] < hearts[1] {
        return "press drink".into();
    }
    let risk = |cell: &Cell| (bounds[cell.index()].0 >= hearts[0], bounds[cell.index()].1);
    click(size.point(best.or(covered.min_by_key(risk)).unwrap()))
}

fn wins(level: usize, seeds: std::ops::Range<u64>) -> usize {
    let rule = shipped("dungeon");
    let is_won = |&seed: &u64| {
        let mut game = entered(&rule, level, seed);
        for _ in 0..500 {
            if game.status().is_over() {
                return game.status() == Status::Won;
            }
            let next = next_move(&game);
            play(&mut game, &next);
            assert!(game.failure().is_none(), "seed {seed}: {:?}", game.failure());
        }
        panic!("seed {seed} does not end");
    };
    seeds.filter(is_won).count()
}

#[test]
fn a_simple_player_wins_most_games() {
    assert!(wins(0, 0..9) > 4);
}

#[test]
#[ignore = "plays 600 games"]
fn the_simple_player_wins_less_on_each_harder_level() {
    let won = [0, 1, 2].map(|level| wins(level, 1000..1200));
    println!("games won of 200, on each level: {won:?}");
    assert!(won[0] > won[1] && won[1] > won[2] && won[2] > 100);
}

#[test]
fn a_fight_costs_hearts_and_the_monster_leaves_the_sums() {
    let mut game = corridor(".13..9", "open 0,0");
    assert_eq!((game.rows(false)[1][1], beside(&game, "heart")), ("4", vec![5, 5]));
    play(&mut game, "open 2,0");
    assert_eq!((game.rows(false)[1][1], beside(&game, "heart")), ("1", vec![2, 5]));
    assert_eq!(beside(&game, "kind-3"), [0]);
    play(&mut game, "open 1,0");
    assert_eq!((beside(&game, "level"), beside(&game, "heart")), (vec![2], vec![6, 6]));
}

#[test]
fn a_potion_heals_and_is_never_wasted() {
    let mut game = corridor(".13..9", "open 0,0; press drink; open 2,0");
    assert_eq!(beside(&game, "potion"), [1]);
    play(&mut game, "press drink; open 1,0; press drink");
    assert_eq!((beside(&game, "potion"), beside(&game, "heart")), (vec![0], vec![6, 6]));
}

#[test]
fn a_fight_that_is_known_to_be_deadly_takes_a_second_click() {
    for moves in ["open 0,0; open 1,0", "open 0,0; key 7 4,0; open 4,0"] {
        let mut game = corridor(".5..7.9", moves);
        assert_eq!(game.status(), Status::Playing);
        play(&mut game, moves.rsplit(';').next().unwrap());
        assert_eq!(game.status(), Status::Lost);
    }
    assert_eq!(corridor(".5..7.9", "open 0,0; open 4,0").status(), Status::Lost);
}
