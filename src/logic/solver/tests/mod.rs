mod brute_force;
mod counting;
mod depth;
mod far;
mod scenes;
mod steps;

pub use brute_force::obeys;
mod totals_and_kinds;
