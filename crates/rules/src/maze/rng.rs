//! The generator's random draws, which are the same on every platform.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// It takes only raw words from ChaCha8, so no new release of `rand` can change a maze.
#[derive(Debug)]
pub(super) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, limit: u16) -> u16 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u16
    }

    pub fn pick(&mut self, choices: &[u16]) -> Option<u16> {
        choices.get(usize::from(self.below(choices.len() as u16))).copied()
    }

    pub fn shuffle(&mut self, items: &mut [u16]) {
        for count in 2..=items.len() {
            items.swap(count - 1, usize::from(self.below(count as u16)));
        }
    }
}
