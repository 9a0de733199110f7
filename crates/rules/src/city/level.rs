//! Experience, levels and what they unlock.

use std::sync::LazyLock;

use super::{Cents, City, Kind};

static THRESHOLDS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let lines = geo_vermonter_data::CITY_LEVELS.lines();
    lines.map(|line| line.parse().expect("the built-in levels are numbers")).collect()
});

pub(super) fn last_threshold() -> u64 {
    THRESHOLDS[THRESHOLDS.len() - 1]
}

/// How far the player has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The level, from 1.
    pub number: u32,
    /// All the experience earned.
    pub experience: u64,
    /// The experience at which this level began.
    pub began_at: u64,
    /// The experience at which the next begins, unless this is the last.
    pub next_at: Option<u64>,
}

impl Level {
    /// How much of the way to the next level is done, from 0 to 1.
    pub fn progress(self) -> f32 {
        let gained = (self.experience - self.began_at) as f32;
        self.next_at.map_or(1.0, |next| gained / (next - self.began_at) as f32)
    }

    /// What the next level unlocks.
    pub fn next_unlocks(self) -> impl Iterator<Item = Kind> {
        Kind::all().filter(move |kind| kind.level == self.number + 1)
    }
}

impl City {
    /// The player's level.
    pub fn level(&self) -> Level {
        let experience = self.experience;
        let reached = THRESHOLDS.partition_point(|&threshold| threshold <= experience);
        let (began_at, next_at) = (THRESHOLDS[reached - 1], THRESHOLDS.get(reached).copied());
        Level { number: reached as u32, experience, began_at, next_at }
    }

    /// How many of this kind stand in the city.
    pub fn count(&self, kind: Kind) -> u32 {
        self.totals.counts[kind.index()]
    }

    /// What the next one of this kind costs.
    pub fn price(&self, kind: Kind) -> Cents {
        kind.price_after(self.count(kind))
    }

    /// What building one more earns: the square root of its price in dollars, or nothing if the
    /// city has had so many before, so that rebuilding earns none.
    pub(super) fn experience_for(&self, kind: Kind) -> u64 {
        let is_new = self.count(kind) >= self.most_built[kind.index()];
        if is_new { (self.price(kind).0 / 100).isqrt() } else { 0 }
    }
}
