//! The seeds of a game's rounds: random, or the series that `--seed` names.

use geo_vermonter_rules::Origin;

use geo_vermonter_platform::clock;
use rand::TryRng;
use rand::rngs::SysRng;

/// A number that the player cannot foresee.
pub(crate) fn random() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| clock::since_epoch().as_nanos() as u64)
}

#[derive(Clone, Copy)]
pub(crate) struct Seeds {
    /// The first seed of a series, and the coming round's place in it.
    series: Option<(u64, u64)>,
    coming: u64,
}

impl Seeds {
    pub(crate) fn new(first: Option<u64>) -> Self {
        Self::at(first.map(|first| (first, 0)))
    }

    /// It is known early, so that a game can prepare its round.
    pub(crate) fn coming(&self) -> u64 {
        self.coming
    }

    /// Returns the origin of the round that the coming seed dealt, and moves on to the next.
    pub(crate) fn spend(&mut self, generator: u32) -> Origin {
        let Self { series, coming: seed } = *self;
        *self = Self::at(series.map(|(first, index)| (first, index + 1)));
        match series {
            Some(_) => Origin::Chosen { seed, generator },
            None => Origin::Random { seed, generator },
        }
    }

    fn at(series: Option<(u64, u64)>) -> Self {
        let of_series = |(first, index)| Origin::seed_in_series(first, index);
        Self { series, coming: series.map_or_else(random, of_series) }
    }
}
