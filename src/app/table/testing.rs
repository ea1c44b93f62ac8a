//! What tests may reach inside the table.

impl super::Table {
    /// Fixes the boards to come, without making their games assisted.
    pub fn reseed(&mut self, seed: u64) {
        self.deck = super::Deck::new(seed);
    }
}
