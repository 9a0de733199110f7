//! The creatures who live in the city.

use std::fmt;
use std::sync::LazyLock;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{BuildingId, Trade};

/// The most citizens that a city holds.
pub(super) const MAX_CITIZENS: u32 = 2000;
const LOOKS: u32 = 4;

/// Saves draw each name again from the seed, so the list never changes.
static NAMES: LazyLock<Vec<&str>> =
    LazyLock::new(|| geo_vermonter_data::CITY_NAMES.lines().collect());

/// Names a citizen for as long as they stay. A later arrival has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CitizenId(pub u32);

/// What kind of creature a citizen is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Species {
    Mouse,
    Squirrel,
    Chipmunk,
    Hedgehog,
    Rabbit,
    Frog,
    Owl,
    Raccoon,
}

impl Species {
    /// Every species, in the order of `species as usize`.
    pub const ALL: [Self; 8] = {
        use Species::*;
        [Mouse, Squirrel, Chipmunk, Hedgehog, Rabbit, Frog, Owl, Raccoon]
    };
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// How good a citizen is at one trade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stat {
    /// How good they are now.
    pub value: u8,
    /// How good they can become: at most 100.
    pub maximum: u8,
}

/// Someone who lives in the city.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Citizen {
    /// Their id.
    pub id: CitizenId,
    /// Their first name. Others may share it.
    pub name: &'static str,
    /// What creature they are.
    pub species: Species,
    /// Which of their species' four portraits is theirs, from 0.
    pub look: u8,
    pub(super) stats: [Stat; 4],
    /// The house where they live. Everyone in a city has one.
    pub home: Option<BuildingId>,
    /// The company where they work.
    pub job: Option<BuildingId>,
    /// That company's index and trade, which every step of time needs.
    pub(super) desk: Option<(usize, Trade)>,
}

impl Citizen {
    /// The seed and the id alone decide who comes, so undoing a house draws nobody new, and a
    /// save need not hold what never changes. That freezes this function.
    pub(super) fn arriving(seed: u64, id: CitizenId) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(id.0.into());
        let mut between = |low: u32, high: u32| low + random.next_u32() % (high - low + 1);
        let name = NAMES[between(0, NAMES.len() as u32 - 1) as usize];
        let species = Species::ALL[between(0, 7) as usize];
        let look = between(0, LOOKS - 1) as u8;
        let stats = Trade::ALL.map(|_| {
            let maximum = between(20, 100);
            Stat { value: between(maximum / 4, maximum / 2) as u8, maximum: maximum as u8 }
        });
        Self { id, name, species, look, stats, home: None, job: None, desk: None }
    }

    /// How good they are at a trade.
    pub fn stat(&self, trade: Trade) -> Stat {
        self.stats[trade as usize]
    }

    /// The trade of the company where they work.
    pub fn trade(&self) -> Option<Trade> {
        self.desk.map(|(_, trade)| trade)
    }

    /// Their best value, and then their best maximum.
    pub(super) fn strength(&self) -> [Option<u8>; 2] {
        let stats = self.stats.iter();
        [stats.clone().map(|stat| stat.value).max(), stats.map(|stat| stat.maximum).max()]
    }
}
