//! Random choices that are the same on every platform and in every release.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::point::{METRES_PER_MICRODEGREE, Point};

/// Each try lands in the circle four times in five.
const SCATTER_TRIES: usize = 16;

/// It takes nothing from `rand` but ChaCha8's raw words.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn below(&mut self, limit: u64) -> u64 {
        ((u128::from(self.word()) * u128::from(limit)) >> 64) as u64
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as u64) as usize).copied()
    }

    /// An index, each as likely as its weight. `None` if all weigh nothing.
    pub(crate) fn weighted(&mut self, weights: &[u64]) -> Option<usize> {
        let mut left = self.below(weights.iter().copied().fold(0, u64::saturating_add));
        weights.iter().position(|&weight| {
            let is_chosen = left < weight;
            left = left.saturating_sub(weight);
            is_chosen
        })
    }

    /// A point within `metres` of `centre`, evenly by area.
    pub(crate) fn scatter(&mut self, centre: Point, metres: u32) -> Point {
        let reach = (f64::from(metres) / METRES_PER_MICRODEGREE) as i64;
        let mut along = || self.below(2 * reach as u64 + 1) as i64 - reach;
        let mut tries = (0..SCATTER_TRIES).map(|_| [along(), along()]);
        let [east, north] = tries.find(|[x, y]| x * x + y * y <= reach * reach).unwrap_or([0, 0]);
        let east = (east as f64 / centre.narrowing()) as i32;
        Point { x: centre.x + east, y: centre.y + north as i32 }
    }
}
