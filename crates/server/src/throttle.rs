//! How often something may be done: a burst, and then a steady rate.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::refusal::{Refusal, Result};

pub(crate) struct Throttle<Key> {
    burst: u32,
    every: Duration,
    /// When each key will have its whole burst again.
    rested: Mutex<HashMap<Key, Instant>>,
}

impl<Key: Hash + Eq> Throttle<Key> {
    pub(crate) fn new(burst: u32, every: Duration) -> Self {
        Self { burst, every, rested: Mutex::default() }
    }

    pub(crate) fn take(&self, key: Key) -> Result<()> {
        self.take_at(key, Instant::now()).map_err(Refusal::too_often)
    }

    /// Fails as [`Self::take`] would, but takes nothing.
    pub(crate) fn check(&self, key: &Key) -> Result<()> {
        let now = Instant::now();
        let used = self.lock().get(key).map(|rested| rested.saturating_duration_since(now));
        let wait = (used.unwrap_or_default() + self.every).saturating_sub(self.every * self.burst);
        if wait.is_zero() { Ok(()) } else { Err(Refusal::too_often(wait)) }
    }

    pub(crate) fn forgive(&self, key: &Key) {
        self.lock().remove(key);
    }

    /// The error is how long to wait.
    fn take_at(&self, key: Key, now: Instant) -> Result<(), Duration> {
        let mut all = self.lock();
        if all.len() == all.capacity() {
            all.retain(|_, rested| *rested > now);
            // Room for as many again, so that sweeps stay rare.
            let left = all.len();
            all.reserve(left);
        }
        let rested = all.entry(key).or_insert(now);
        let next = now.max(*rested) + self.every;
        let wait = (next - now).saturating_sub(self.every * self.burst);
        if !wait.is_zero() {
            return Err(wait);
        }
        *rested = next;
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Instant>> {
        self.rested.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_burst_comes_one_try_an_interval_and_refusals_cost_nothing() {
        let (throttle, start) = (Throttle::new(3, Duration::from_secs(10)), Instant::now());
        let at = |second| throttle.take_at("fox", start + Duration::from_secs(second));
        let wait = |seconds| Err(Duration::from_secs(seconds));
        let answers = [0, 0, 0, 0, 4, 10, 10].map(at);
        assert_eq!(answers, [Ok(()), Ok(()), Ok(()), wait(10), wait(6), Ok(()), wait(10)]);
        assert_eq!(throttle.take_at("owl", start), Ok(()));
    }

    #[test]
    fn keys_that_have_rested_are_forgotten() {
        let (throttle, start) = (Throttle::new(1, Duration::from_secs(1)), Instant::now());
        for key in 0..10_000 {
            throttle.take_at(key, start + Duration::from_secs(key)).unwrap();
        }
        assert!(throttle.lock().len() < 10);
    }
}
