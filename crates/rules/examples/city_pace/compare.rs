//! What the same buildings earn when they are placed with care, and at random.
//!
//! The buildings are those of the reference player's first visit. Both players have the same land,
//! twice what the buildings cover, and the same streets, and both press Best Assignment.

use geo_vermonter_rules::city::{Action, BuildingId, Cell, City, MAX_DRAG, Placing, Tile};
use geo_vermonter_rules::endless::Endless;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{favours, player};

const SHUFFLES: u64 = 8;
const CAREFUL_PASSES: usize = 3;

/// In cents a minute.
pub struct Incomes {
    pub careful: u64,
    /// The mean of several tries.
    pub random: u64,
}

pub fn incomes(seed: u64) -> Incomes {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut city = with_streets(player::play(seed, player::FIRST_VISIT).1, &mut random);
    let shuffled = (0..SHUFFLES).map(|_| {
        ids(&city).into_iter().for_each(|id| move_at_random(&mut city, id, &mut random));
        city.apply(&Action::AssignBest).ok();
        city.income().total().0
    });
    let random = shuffled.sum::<u64>() / SHUFFLES;
    for _ in 0..CAREFUL_PASSES {
        ids(&city).into_iter().for_each(|id| move_with_care(&mut city, id));
        city.apply(&Action::AssignBest).ok();
    }
    Incomes { careful: city.income().total().0, random }
}

fn ids(city: &City) -> Vec<BuildingId> {
    city.buildings().iter().map(|building| building.id).collect()
}

fn is_street(cell: Cell) -> bool {
    cell.y % 4 == 2 || cell.x % 8 == 7
}

fn with_streets(mut city: City, random: &mut ChaCha8Rng) -> City {
    city.advance(player::DAY * 1000 / City::TICK.0);
    city.apply(&Action::CollectAll).expect("a day has passed");
    city.apply(&Action::RemoveRoads(city.roads().collect())).ok();
    let covered: usize = city.buildings().iter().map(|b| b.area().cells().count()).sum();
    let room = |city: &City| {
        let is_usable =
            |cell| city.building_at(cell).is_some() || city.tile(cell) == Some(Tile::Grass);
        Cell::all().filter(|&cell| city.owns(cell) && !is_street(cell) && is_usable(cell)).count()
    };
    while room(&city) < 2 * covered {
        let purchase = favours::buy_land(&city).expect("a day's income buys the land");
        city.apply(&purchase).expect("it was checked");
    }
    let streets: Vec<_> = Cell::all().filter(|&cell| is_street(cell)).collect();
    let lay = |city: &mut City| {
        streets.chunks(MAX_DRAG).for_each(|drag| _ = city.apply(&Action::LayRoads(drag.to_vec())));
    };
    for id in ids(&city) {
        lay(&mut city);
        move_at_random(&mut city, id, random);
    }
    lay(&mut city);
    city
}

fn move_at_random(city: &mut City, id: BuildingId, random: &mut ChaCha8Rng) {
    let sites: Vec<_> = Cell::all().filter(|&cell| city.check_move(id, cell).is_ok()).collect();
    let site = sites[random.random_range(0..sites.len())];
    city.apply(&Action::Move(id, site)).expect("it was checked");
}

/// It points the ghost at the overlay's best sites, and takes the one that adds most, if any does.
fn move_with_care(city: &mut City, id: BuildingId) {
    let gain = |site| city.preview(Placing::Moved(id), site).map_or(0, |preview| preview.gain);
    let best = favours::best_sites(city, id).into_iter().map(|site| (gain(site), site)).max();
    if let Some((1.., site)) = best {
        city.apply(&Action::Move(id, site)).expect("the ghost fitted");
    }
}
