//! Maps and positions that several tests use.

use std::sync::Arc;

use geo_vermonter_atlas::Position;
use geo_vermonter_maps::{Map, Terrain, built_in, catalogue};

pub const TERRAINS: [Terrain; 2] = [Terrain::Settled, Terrain::Wild];

pub fn at(lat: f64, lon: f64) -> Position {
    Position::from_degrees(lat, lon).unwrap()
}

pub fn map(id: &str) -> Arc<Map> {
    built_in(id).unwrap_or_else(|| panic!("{id} does not open"))
}

pub fn every_map() -> impl Iterator<Item = Arc<Map>> {
    catalogue().iter().map(|listing| map(listing.id))
}

pub fn name_at(map: &Map, lat: f64, lon: f64) -> Option<&str> {
    map.area_at(at(lat, lon)).map(|area| map.areas()[area].name())
}

pub fn rectangle(south: f64, west: f64, north: f64, east: f64) -> Vec<Position> {
    vec![at(south, west), at(south, east), at(north, east), at(north, west)]
}

/// A ring with a hole, what fills the hole, and an area across the antimeridian.
pub fn islands() -> Map {
    let lagoon = rectangle(-17.0, 177.5, -16.5, 178.0);
    let areas = vec![
        ("Reef".to_owned(), vec![vec![rectangle(-18.0, 177.0, -16.0, 179.0), lagoon.clone()]]),
        ("Lagoon".to_owned(), vec![vec![lagoon]]),
        ("Date Line".to_owned(), vec![vec![rectangle(-18.0, 179.5, -16.0, -179.0)]]),
    ];
    Map::own("Islands", areas, vec![("Jetty".to_owned(), at(-17.0, -179.5))]).unwrap()
}
