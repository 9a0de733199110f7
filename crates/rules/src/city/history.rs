//! Wealth and income over the city's whole life, in a bounded number of samples.

use serde::{Deserialize, Serialize};

use super::Cents;
use crate::Millis;

const FIRST_INTERVAL: u64 = 15_000;
const MOST_SAMPLES: usize = 128;

/// How the city stood at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The city's age.
    pub at: Millis,
    /// Its net worth.
    pub net_worth: Cents,
    /// Its income a minute.
    pub income: Cents,
}

/// Net worth and income at every multiple of the interval, from the founding on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History {
    pub interval: u64,
    pub samples: Vec<(Cents, Cents)>,
}

impl History {
    pub fn starting_with(net_worth: Cents) -> Self {
        Self { interval: FIRST_INTERVAL, samples: vec![(net_worth, Cents(0))] }
    }

    /// When the next sample is due, unless that is past the end of time.
    pub fn next_due(&self) -> Option<u64> {
        self.interval.checked_mul(self.samples.len() as u64)
    }

    pub fn push(&mut self, net_worth: Cents, income: Cents) {
        self.samples.push((net_worth, income));
        if self.samples.len() == MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.interval *= 2;
        }
    }

    pub fn is_possible_at(&self, now: Millis) -> bool {
        self.interval >= FIRST_INTERVAL
            && self.samples.len() < MOST_SAMPLES
            && now.0 / self.interval + 1 == self.samples.len() as u64
    }
}
