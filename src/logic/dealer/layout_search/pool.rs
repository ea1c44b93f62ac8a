//! A set of small numbers that adds, removes and draws in constant time.

use crate::base::rng::Rng;

pub struct NumberPool {
    items: Vec<u32>,
    /// Where each number stands in `items`, if it is in the set.
    places: Vec<u32>,
}

impl NumberPool {
    const NOWHERE: u32 = u32::MAX;

    /// Gives an empty set for the numbers below `bound`.
    pub fn new(bound: usize) -> Self {
        Self { items: Vec::new(), places: vec![Self::NOWHERE; bound] }
    }

    pub fn contains(&self, item: u32) -> bool {
        self.places[item as usize] != Self::NOWHERE
    }

    #[inline]
    pub fn set(&mut self, item: u32, is_in: bool) {
        match (self.contains(item), is_in) {
            (false, true) => {
                self.places[item as usize] = self.items.len() as u32;
                self.items.push(item);
            }
            (true, false) => {
                let place = std::mem::replace(&mut self.places[item as usize], Self::NOWHERE);
                self.items.swap_remove(place as usize);
                if let Some(&moved) = self.items.get(place as usize) {
                    self.places[moved as usize] = place;
                }
            }
            _ => {}
        }
    }

    pub fn items(&self) -> &[u32] {
        &self.items
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<u32> {
        rng.pick(&self.items)
    }
}
