mod anywhere;
mod api;
mod cancelling;
mod duel;
mod dungeon;
mod errors;
mod far;
mod hooks;
mod levels;
mod manual;
mod safety;
mod shipped;
mod tilings;
mod totals_and_kinds;

use std::sync::Arc;

use super::Rule;
use crate::base::problem::Result;
use crate::logic::dealer::{self, Deal, DealKind, LiveRule, Progress, Request};
use crate::logic::game::{Game, Instruction, parse_instructions};
use crate::logic::grid::Size;
use crate::logic::rules::Rulebook;
use crate::plugins::script::testing::from_text;

/// A script whose `keys` start on line 2.
fn script(keys: &str) -> String {
    format!("return {{ api = 1, name = 'Test',\n{keys}\n}}")
}

fn rule(keys: &str) -> Rule {
    from_text(&script(keys)).unwrap()
}

/// A board whose rows are separated by spaces.
fn layout(board: &str) -> (Size, crate::logic::rules::Layout) {
    let rows: Vec<&str> = board.split_whitespace().collect();
    let mines = rows.concat().chars().map(|cell| cell == '*').collect();
    (Size::of(rows[0].len() as u32, rows.len() as u32), mines)
}

fn deal(book: &Rulebook, live: &dyn LiveRule, seed: u64) -> Result<Deal> {
    let request = Request::new(DealKind::Random, book.board.center().unwrap(), seed);
    dealer::deal(book, live, &request, &Progress::default())
}

fn begin(rule: &Rule, board: &str, seed: u64) -> Game {
    let (size, mines) = layout(board);
    let book = Arc::new(rule.compile(size, board.matches('*').count() as u32).unwrap());
    let mut game = Game::new(Arc::clone(&book), rule.hooks(&Default::default(), None).unwrap());
    game.set_deal(Arc::new(Deal::of_layout(&book, mines, seed)));
    game
}

/// Plays moves that are separated by semicolons.
fn play(game: &mut Game, moves: &str) {
    for step in parse_instructions(&moves.replace(';', "\n")).unwrap() {
        let Instruction::Play(next) = step else { panic!("buttons belong to the mouse") };
        game.play(next);
    }
}

fn scene(rule: &Rule, board: &str, moves: &str) -> Game {
    let mut game = begin(rule, board, 0);
    play(&mut game, moves);
    game
}

fn shown(game: &Game) -> String {
    game.rows(false).iter().map(|row| row.concat()).collect::<Vec<_>>().join(" ")
}
