//! The atlas, through its public interface. One binary, so that it links once.

mod burlington;
mod clues;
mod counties;
mod json_lists;
mod links;
mod position_lists;
mod positions;
mod starts;
mod tile_templates;
mod town_lines;
mod towns;
mod villages;

use geo_vermonter_atlas::{Atlas, County, Position, Town};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1791), failure_persistence: None, ..Config::default() }
}

fn at(lat: f64, lon: f64) -> Position {
    Position::from_degrees(lat, lon).expect("a position on the globe")
}

fn all_towns() -> impl Iterator<Item = &'static Town> {
    County::ALL.into_iter().flat_map(|county| Atlas::vermont().towns(county))
}

fn point(at: Position) -> geo::Point {
    geo::Point::new(at.lon(), at.lat())
}

fn polygon(ring: &[Position]) -> geo::Polygon {
    geo::Polygon::new(ring.iter().copied().map(point).collect(), Vec::new())
}
