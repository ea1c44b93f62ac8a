mod brute_force;
mod depth;
mod scenes;

pub use brute_force::obeys;
