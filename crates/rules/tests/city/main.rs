//! Critter City's rules, through their public interface.

#![allow(clippy::unwrap_used)]

mod building;
mod catalogue;
mod earning;
mod jobs;
mod looks;
mod pace;
mod places;
mod properties;
mod requests;
mod saving;
mod undoing;
mod upgrading;
mod valleys;

use geo_vermonter_rules::city::{Action, BuildingId, Category, Cell, City, Effect, Kind};
use geo_vermonter_rules::endless::Endless;
use proptest::test_runner::{Config, RngSeed};

/// In ticks.
const SECOND: u64 = 10;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const YEAR: u64 = 365 * 24 * HOUR;

fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases, ..Config::default() }
}

fn kind(id: &str) -> Kind {
    Kind::with_id(id).unwrap()
}

fn wait(city: &mut City, ticks: u64) {
    city.advance(city.tick() + ticks);
}

/// Builds on the first site that is clear.
fn build(city: &mut City, id: &str) -> BuildingId {
    city.check_buy(kind(id)).unwrap();
    let site = Cell::all().find(|&cell| city.check_build(kind(id), cell).is_ok()).unwrap();
    match city.apply(&Action::Build(kind(id), site)).unwrap() {
        Effect::Built { id, .. } => id,
        other => panic!("{other:?}"),
    }
}

fn build_at(city: &mut City, id: &str, x: i32, y: i32) -> BuildingId {
    city.apply(&Action::Build(kind(id), Cell::new(x, y))).unwrap();
    city.building_at(Cell::new(x, y)).unwrap().id
}

/// An empty lawn under the present rules.
fn lawn() -> City {
    let mut city = City::begin(1);
    city.apply(&Action::Renew).unwrap();
    city
}

fn demolish(city: &mut City, id: BuildingId) -> Effect {
    city.apply(&Action::Demolish(id, city.weakest(city.must_leave(id)))).unwrap()
}

/// What the player is told. The city must be as it was.
fn refusal(city: &mut City, action: Action) -> String {
    let before = city.clone();
    let refused = city.apply(&action).unwrap_err();
    assert!(*city == before, "{action:?} changed the city");
    refused.to_string()
}

/// A burrow at 0,0, a berry stall at 1,0 and a flower bed at 2,0: satisfaction is 0.
/// It is under the first rules, so the formulas show with nothing to multiply them.
fn hamlet() -> (City, BuildingId, BuildingId) {
    let mut city = City::begin(1);
    let (burrow, stall) = (build(&mut city, "burrow"), build(&mut city, "berry-stall"));
    build(&mut city, "flower-bed");
    (city, burrow, stall)
}

/// The hamlet, with the profit of a century in hand.
fn rich_hamlet() -> City {
    let (mut city, ..) = hamlet();
    wait(&mut city, 100 * YEAR);
    city.apply(&Action::CollectAll).unwrap();
    city
}

/// A rich city with one of each kind up to the general store, which takes four tiles.
fn village() -> City {
    let mut city = rich_hamlet();
    while city.level().number < kind("general-store").level {
        build(&mut city, "flower-bed");
    }
    let level = kind("general-store").level;
    let is_for_sale = |kind: &Kind| kind.level <= level && kind.category != Category::Landmark;
    for kind in Kind::all().filter(is_for_sale) {
        build(&mut city, kind.id);
    }
    wait(&mut city, MINUTE);
    city
}
