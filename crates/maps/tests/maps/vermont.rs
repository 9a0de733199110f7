//! The maps that are made from the atlas.

use geo_vermonter_atlas::{Atlas, County};
use geo_vermonter_maps::{Map, Terrain};

use crate::samples::{at, name_at};

#[test]
fn vermonts_counties_are_the_atlass() {
    let map = Map::vermont();
    for (row, column) in (0..120).flat_map(|row| (0..120).map(move |column| (row, column))) {
        let spot = at(42.7 + f64::from(row) / 50.0, -73.5 + f64::from(column) / 55.0);
        assert_eq!(map.area_at(spot).map(|it| County::ALL[it]), Atlas::vermont().county_at(spot));
    }
    assert!((290_000..310_000).contains(&map.diagonal()));
    assert!(map.places().iter().any(|place| place.name() == "Montpelier" && place.is_capital()));
}

#[test]
fn towns_without_lines_are_the_nearest() {
    let map = Map::vermont_towns(None);
    assert_eq!(map.areas().len(), 256);
    assert_eq!(name_at(&map, 44.2626, -72.5805), Some("Montpelier"));
    let stowe = map.area_titled("Stowe").unwrap();
    assert!(map.areas()[stowe].outline(9).is_empty());
    assert_eq!(map.draw_start_in(stowe, 1, Terrain::Settled).unwrap().area, Some(stowe));
}

#[test]
fn a_start_in_burlington_lies_in_its_neighbourhood() {
    let map = Map::burlington();
    for area in 0..6 {
        let start = map.draw_start_in(area, 1, Terrain::Settled).unwrap();
        assert_eq!(map.area_at(start.position), Some(area));
    }
}
