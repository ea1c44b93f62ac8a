mod brute_force;
mod scenes;

pub use brute_force::obeys;
