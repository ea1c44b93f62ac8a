//! Minesweeper as a matter of logic, with no input, output or Lua. It imports only `base`.

mod budget;
pub mod dealer;
pub mod game;
pub mod grid;
mod interner;
pub mod position;
pub mod rules;
pub mod solver;

/// Lists the items in rising order, each once.
fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items
}
