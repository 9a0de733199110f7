//! Starts on the built-in maps.

use std::collections::HashSet;

use geo_vermonter_maps::{Map, Terrain};

use crate::samples::{TERRAINS, every_map, map};

const STARTS: u64 = 200;

#[test]
fn every_start_lies_in_its_answer_and_agrees_with_geonames() {
    let (mut near_places, mut total) = (0, 0);
    for map in every_map() {
        let (id, mut disagreeing) = (map.id(), 0);
        for (seed, terrain) in (0..STARTS).flat_map(|seed| TERRAINS.map(|it| (seed, it))) {
            let start = map.draw_start(seed, terrain);
            assert_eq!(map.area_at(start.position), start.area, "{id}, seed {seed}");
            assert!(!map.areas()[start.area.unwrap()].is_disputed(), "{id}, seed {seed}");
            if let Some(place) = start.place.map(|place| &map.places()[place]) {
                assert!(place.position().great_circle_to(start.position) < 400, "{id}");
                // A pack takes a place's area from the codes in its record.
                disagreeing += u64::from(place.area() != map.area_at(start.position));
                near_places += u64::from(terrain == Terrain::Settled);
            }
        }
        assert!(disagreeing * 1000 <= STARTS * 5, "{id}: {disagreeing}");
        total += STARTS;
    }
    assert!(near_places * 100 >= total * 97, "{near_places} of {total}");
}

#[test]
fn a_start_keeps_two_kilometres_from_its_areas_neighbours() {
    for map in ["us-oh", "us-tx", "fr", "de", "br"].map(map) {
        for (seed, terrain) in (0..STARTS).flat_map(|seed| TERRAINS.map(|it| (seed, it))) {
            let start = map.draw_start(seed, terrain);
            let north = 17_500;
            let east = (f64::from(north) / start.position.lat().to_radians().cos()) as i32;
            let name = map.areas()[start.area.unwrap()].name();
            for (north, east) in [(north, 0), (-north, 0), (0, east), (0, -east)] {
                let there = map.area_at(start.position.offset(north, east));
                let is_clear = there.is_none() || there == start.area;
                assert!(is_clear || name == "Bremen", "{name}, seed {seed}");
            }
        }
    }
}

#[test]
fn wild_starts_are_away_from_places() {
    for map in ["us-oh", "ca", "world"].map(map) {
        let is_remote = |seed: &u64| {
            let spot = map.draw_start(*seed, Terrain::Wild).position;
            map.places().iter().all(|place| place.position().great_circle_to(spot) > 1_500)
        };
        assert!((0..100).filter(is_remote).count() >= 95, "{}", map.id());
    }
}

#[test]
fn the_world_is_varied_and_not_mostly_islets() {
    let world = map("world");
    let starts: Vec<_> = (0..1000).map(|seed| world.draw_start(seed, Terrain::Settled)).collect();
    let people = |area: Option<usize>| world.areas()[area.unwrap()].population().unwrap_or(0);
    assert!(starts.iter().filter(|start| people(start.area) < 500_000).count() < 150);
    assert!(starts.iter().map(|start| start.area).collect::<HashSet<_>>().len() > 150);
    assert!(starts.iter().map(|start| start.place).collect::<HashSet<_>>().len() > 850);
}

#[test]
fn each_county_of_the_united_states_can_hold_a_start() {
    for map in every_map().filter(|map| map.country() == Some("us")) {
        for (index, area) in map.areas().iter().enumerate() {
            let start = map.draw_start_in(index, 1, Terrain::Settled);
            assert_eq!(
                start.and_then(|it| map.area_at(it.position)),
                Some(index),
                "{}",
                area.title()
            );
        }
    }
}

#[test]
fn disputed_territories_are_dashed_and_hold_no_start() {
    let cases = [
        ("world", "Crimea"),
        ("ua", "Crimea"),
        ("ru", "Crimea"),
        ("in", "Jammu and Kashmir"),
        ("il", "Golan Heights"),
        ("africa", "Western Sahara"),
    ];
    for (id, title) in cases {
        let map = map(id);
        let area = map.area_titled(title).unwrap();
        assert!(map.areas()[area].is_disputed() && !map.features().disputed_lines.is_empty());
        assert_eq!(map.draw_start_in(area, 1, Terrain::Wild), None);
    }
}

/// Seeds are shared, so a change here needs a new version of the rules.
#[test]
fn a_seed_gives_the_start_that_it_always_has() {
    let starts = |map: &Map| TERRAINS.map(|it| <[i32; 2]>::from(map.draw_start(7, it).position));
    let drawn = ["world", "fr", "us-oh"].map(|id| starts(&map(id)));
    assert_eq!(
        drawn,
        [
            [[-13_837_147, -171_777_105], [-13_664_751, -172_453_431]],
            [[43_492_119, -1_473_846], [45_325_000, 727_000]],
            [[39_687_519, -84_694_197], [39_759_449, -84_738_659]]
        ]
    );
}
