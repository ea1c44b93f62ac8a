//! Minesweeper as a matter of logic, with no input, output or Lua. It imports only `base`.

pub mod dealer;
pub mod game;
pub mod grid;
pub mod position;
pub mod rules;
pub mod solver;
