//! The random stream. Only the generator's raw output is used, so a seed means the same everywhere.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng as _, SeedableRng, TryRng};

#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Moves `count` items, chosen evenly, to the front.
    pub fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        for next in 0..count {
            items.swap(next, next + self.below(items.len() - next));
        }
    }
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().expect("the system has a source of randomness")
}
