//! A large city, made without playing, for benchmarks and tests.

use super::{Category, Cell, City, Kind, MAP_SIDE, Tile};
use crate::RoundId;
use crate::endless::{Endless, Save};

const POPULATION: u32 = 1000;
const BLOCK: i32 = 8;

impl City {
    /// A city with every kind that can be bought, no grass left, and 1,000 citizens who have just
    /// taken their best jobs.
    #[doc(hidden)]
    pub fn full(seed: u64) -> Self {
        let mut city = Self::begin(seed);
        for cell in Cell::all().filter(|cell| cell.x % BLOCK == 3 || cell.y % BLOCK == 3) {
            city.cover(cell, 1, Tile::Road);
        }
        // Strides that share no factor with the counts visit every cell and kind, well mixed.
        let cells = (0..MAP_SIDE * MAP_SIDE).map(|index| index * 389 % (MAP_SIDE * MAP_SIDE));
        let cells: Vec<_> = cells.map(|i| Cell::new(i % MAP_SIDE, i / MAP_SIDE)).collect();
        let kinds: Vec<_> = Kind::all().filter(|k| k.category != Category::Landmark).collect();
        let mut turn = 0;
        while city.tiles.contains(&Tile::Grass) {
            turn += 7;
            let kind = kinds[turn % kinds.len()];
            // No house has room for just one, so that gap could never be filled.
            let left = POPULATION.checked_sub(city.population() + kind.room);
            let site = || cells.iter().find(|&&cell| city.check_site(kind, cell, None).is_ok());
            if let Some(&cell) = left.filter(|&left| left != 1).and_then(|_| site()) {
                city.cash += city.price(kind);
                city.build(kind, cell);
            }
        }
        city.experience = city.experience.max(super::level::last_threshold());
        city.has_collected = true;
        city.renew();
        city.assign_best().expect("nobody has a job yet");
        city.keep_asking();
        city
    }

    /// An unranked save of [`Self::full`], begun `began` milliseconds after the Unix epoch.
    #[doc(hidden)]
    pub fn full_save(seed: u64, began: i64) -> Save<Self> {
        // A save takes a state that it did not play only by reading it.
        let new = Save::<Self>::new(RoundId(seed), began).to_json();
        let json = new.replace(&Self::founded(seed).snapshot().0, &Self::full(seed).snapshot().0);
        Save::from_json(&json).expect("a full city is a sound one")
    }
}
