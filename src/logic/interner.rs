//! Numbers things in the order in which they first turn up.

use std::hash::Hash;

use rustc_hash::FxHashMap;

#[derive(Clone)]
pub struct Interner<T> {
    /// Each item is at its number.
    pub items: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Interner<T> {
    pub fn find(&self, item: &T) -> Option<u32> {
        self.numbers.get(item).copied()
    }

    pub fn number(&mut self, item: T) -> u32 {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u32 - 1
        })
    }
}
