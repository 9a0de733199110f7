use std::sync::LazyLock;

use geo_vermonter_rules::city::{
    Action, BuildingId, Cell, Cents, CitizenId, City, Effect, Kind, Plot, RequestId, Tile, Trade,
};
use geo_vermonter_rules::endless::Endless;
use proptest::prelude::*;

use crate::{HOUR, MINUTE, SECOND, kind, seeded, village};

fn square(corner: Cell, side: i32) -> impl Iterator<Item = Cell> {
    (0..side * side).map(move |at| Cell::new(corner.x + at % side, corner.y + at / side))
}

static VILLAGE: LazyLock<City> = LazyLock::new(village);

/// Ticks to wait, what to do, two numbers that pick its objects, and where.
type Whim = (u64, u8, usize, usize, (i32, i32));

fn whims() -> impl Strategy<Value = Vec<Whim>> {
    let wait = prop_oneof![4 => 0..2 * SECOND, 2 => 0..10 * MINUTE, 1 => 0..9 * HOUR];
    prop::collection::vec((wait, 0..21_u8, 0..999_usize, 0..999_usize, (10..21, 10..21)), 0..50)
}

fn start(seed: u64) -> City {
    match seed % 4 {
        0 => City::begin(seed),
        1 => VILLAGE.clone(),
        _ => City::founded(seed),
    }
}

/// Mostly actions that make sense in this city, and some that do not.
fn action(city: &City, (_, choice, a, b, (x, y)): Whim) -> Action {
    let cell = Cell::new(x, y);
    let building = city.buildings().get(a % (city.buildings().len() + 1));
    let building = building.map_or(BuildingId(9999), |building| building.id);
    let citizen = city.citizens().get(b % (city.citizens().len() + 1));
    let citizen = citizen.map_or(CitizenId(9999), |citizen| citizen.id);
    let kinds: Vec<_> = Kind::all().filter(|kind| kind.level <= city.level().number + 1).collect();
    let request = city.requests().get(a % 3).map_or(RequestId(9999), |asked| asked.id);
    match choice {
        0..4 => Action::Build(kinds[a % kinds.len()], cell),
        4 => Action::Move(building, cell),
        5 | 6 => Action::Demolish(building, city.weakest(city.must_leave(building))),
        7 => Action::Demolish(building, vec![citizen; b % 3]),
        8 => Action::LayRoads(square(cell, 2).collect()),
        9 => Action::RemoveRoads(square(cell, 3).collect()),
        10 => [Action::Collect(building), Action::CollectAll][b % 2].clone(),
        11 => Action::Assign(citizen, building),
        12 => Action::Unassign(citizen),
        13 => Action::AssignBest,
        14 => Action::Renew,
        15 => Action::BuyLand(Plot::at(cell).unwrap()),
        16 | 17 => Action::Claim(request),
        18 => Action::Decline(request),
        _ => Action::Undo,
    }
}

pub fn assert_sound(city: &City) {
    let mut covered = 0;
    for building in city.buildings() {
        for cell in square(building.cell, building.kind.side) {
            assert_eq!(city.tile(cell), Some(Tile::Building(building.id)));
            covered += 1;
        }
        assert!(building.savings <= building.kind.cap.unwrap_or(Cents::MAX));
        assert_eq!(city.employees(building.id).count(), building.staff as usize);
        assert!(building.staff <= building.kind.jobs);
    }
    let built_on = Cell::all().filter(|&cell| matches!(city.tile(cell), Some(Tile::Building(_))));
    assert_eq!(built_on.count(), covered);
    assert!(city.population() <= city.buildings().iter().map(|b| b.kind.room).sum());
    assert!(city.requests().len() <= 3);
    for citizen in city.citizens() {
        assert!(city.building(citizen.home.unwrap()).unwrap().kind.room > 0);
        assert_eq!(city.route(citizen.id).is_some(), city.commutes(citizen));
        assert!(citizen.job.is_none_or(|job| city.building(job).is_some()));
        let stats = Trade::ALL.map(|trade| citizen.stat(trade));
        assert!(stats.iter().all(|stat| stat.value <= stat.maximum && stat.maximum <= 100));
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn any_play_leaves_a_sound_city_that_is_not_stuck(seed: u64, whims in whims()) {
        let mut city = start(seed);
        for whim in whims {
            city.advance(city.tick() + whim.0);
            let (before, action) = (city.clone(), action(&city, whim));
            let (worth, cash) = (before.net_worth().0, before.cash().0);
            match (city.apply(&action), &action) {
                (Err(_), _) => assert!(city == before),
                // In plain subtraction, which fails if money would go below nothing.
                (_, &Action::Build(kind, _)) => {
                    assert_eq!(city.cash().0, cash - before.price(kind).0);
                    assert_eq!(city.net_worth().0, worth);
                }
                (_, &Action::Demolish(id, _)) => {
                    let building = before.building(id).unwrap();
                    assert_eq!(city.net_worth().0, worth - building.paid.0.div_ceil(2));
                }
                (Ok(Effect::Claimed(_, paid)), _) => assert_eq!(city.net_worth().0, worth + paid.0),
                (_, Action::Undo) => {}
                _ => assert_eq!(city.net_worth().0, worth),
            }
            assert_sound(&city);
            assert!(city.income().total() > Cents(0) || city.check_buy(kind("burrow")).is_ok());
        }
    }

    #[test]
    fn split_gaps_and_restarts_change_nothing(seed: u64, whims in whims()) {
        let (mut whole, mut split) = (start(seed), start(seed));
        for whim in whims {
            let (from, gap) = (whole.tick(), whim.0);
            whole.advance(from + gap);
            for part in [gap / 7, gap / 3, gap / 2 + gap / 5, gap] {
                split.advance(from + part);
            }
            let action = action(&whole, whim);
            assert_eq!(whole.apply(&action), split.apply(&action));
            split = City::restore(&split.snapshot()).unwrap();
            assert!(whole == split);
        }
    }
}
