//! The built-in counties, towns and places.

use std::collections::BTreeSet;

use geo::{Area, Contains, GeodesicArea, Intersects, Orient, orient::Direction};
use geo_vermonter_atlas::{Atlas, County};
use proptest::prelude::*;

use crate::{all_towns, at, point, polygon, seeded};

#[test]
fn each_shire_town_is_in_its_county() {
    let shire_towns = [
        ("Middlebury", 44.015, -73.167, "Addison"),
        ("Bennington", 42.878, -73.197, "Bennington"),
        ("St. Johnsbury", 44.419, -72.015, "Caledonia"),
        ("Burlington", 44.476, -73.212, "Chittenden"),
        ("Guildhall", 44.565, -71.570, "Essex"),
        ("St. Albans", 44.811, -73.083, "Franklin"),
        ("North Hero", 44.818, -73.290, "Grand Isle"),
        ("Hyde Park", 44.594, -72.616, "Lamoille"),
        ("Chelsea", 43.990, -72.448, "Orange"),
        ("Newport", 44.936, -72.205, "Orleans"),
        ("Rutland", 43.610, -72.973, "Rutland"),
        ("Montpelier", 44.260, -72.575, "Washington"),
        ("Newfane", 42.986, -72.656, "Windham"),
        ("Woodstock", 43.624, -72.519, "Windsor"),
    ];
    for (town, lat, lon, county) in shire_towns {
        let found = Atlas::vermont().county_at(at(lat, lon));
        assert_eq!(found.map(County::name), Some(county), "{town}");
    }
}

#[test]
fn hanover_plattsburgh_and_the_ends_of_the_earth_are_not_in_vermont() {
    for (lat, lon) in [(43.702, -72.289), (44.699, -73.453), (90.0, 180.0), (-90.0, -180.0)] {
        assert_eq!(Atlas::vermont().locate(at(lat, lon), None), None);
    }
}

#[test]
fn a_riverside_address_in_brattleboro_is_in_windham_county_and_on_the_border() {
    let (atlas, riverside) = (Atlas::vermont(), at(42.851646, -72.55627));
    let found = atlas.locate(riverside, None).unwrap();
    assert_eq!((found.county, found.on_border), (County::Windham, true));
    assert_eq!(atlas.county_at(riverside), None, "no round may start there");
    assert!(!atlas.locate(at(44.26, -72.58), None).unwrap().on_border);
}

#[test]
fn both_sides_of_the_whole_border_are_on_it() {
    for corner in Atlas::vermont().border() {
        for (north, east) in [(2000, 0), (-2000, 0), (0, 3000), (0, -3000)] {
            let found = Atlas::vermont().locate(corner.offset(north, east), None);
            assert!(found.is_some_and(|found| found.on_border), "{corner:?}");
        }
    }
}

#[test]
fn without_town_lines_the_town_is_only_the_nearest() {
    let found = Atlas::vermont().locate(at(44.465, -72.687), None).unwrap();
    assert_eq!((found.county, found.town, found.exact), (County::Lamoille, "Stowe", false));
}

#[test]
fn a_county_is_stored_and_shown_as_its_name() {
    for county in County::ALL {
        let json = serde_json::to_string(&county).unwrap();
        assert_eq!(json, format!("\"{county}\""));
        assert_eq!(serde_json::from_str::<County>(&json).unwrap(), county);
    }
    assert_eq!(County::GrandIsle.to_string(), "Grand Isle");
}

#[test]
fn the_border_holds_vermonts_9616_square_miles() {
    let border = polygon(Atlas::vermont().border()).orient(Direction::Default);
    let square_miles = border.geodesic_area_unsigned() / 2_589_988.0;
    assert!((square_miles - 9_616.0).abs() < 10.0, "{square_miles}");
}

#[test]
fn triangles_fill_each_outline_and_its_label_is_inside() {
    let atlas = Atlas::vermont();
    for county in County::ALL {
        let outline = atlas.outline(county);
        let filled: f64 = atlas.triangles(county).iter().map(|t| polygon(t).unsigned_area()).sum();
        assert!((filled - polygon(outline).unsigned_area()).abs() < 1e-9, "{county}");
        assert_ne!(outline.first(), outline.last());
        assert_eq!(atlas.county_at(atlas.label_point(county)), Some(county));
    }
}

#[test]
fn there_are_256_towns_each_in_its_county_and_named_as_vermonters_write_them() {
    let names: BTreeSet<_> = all_towns().map(|town| town.name()).collect();
    assert_eq!((names.len(), all_towns().count()), (256, 256));
    for name in ["Barre City", "Barre Town", "St. Albans City", "Essex Junction", "Avery's Gore"] {
        assert!(names.contains(name), "{name}");
    }
    for town in all_towns() {
        assert_eq!(Atlas::vermont().county_at(town.point()), Some(town.county()), "{town:?}");
    }
    let islands: Vec<_> = Atlas::vermont().towns(County::GrandIsle).map(|it| it.name()).collect();
    assert_eq!(islands, ["Alburgh", "Grand Isle", "Isle La Motte", "North Hero", "South Hero"]);
}

#[test]
fn a_chart_labels_each_name_once_and_tells_villages_from_the_middles_of_towns() {
    let places = Atlas::vermont().places();
    let names: BTreeSet<_> = places.iter().map(|place| place.name()).collect();
    assert_eq!(names.len(), places.len());
    let place = |name| places.iter().find(|place| place.name() == name).unwrap();
    assert!(place("Burlington").is_settlement() && place("Burlington").population() > Some(40_000));
    assert!(!place("Glastenbury").is_settlement());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn look_up_agrees_with_geo_beside_every_line(
        county in prop::sample::select(&County::ALL[..]),
        corner: prop::sample::Index,
        north in prop_oneof![Just(0), -3000..3000],
        east in -3000..3000,
    ) {
        let atlas = Atlas::vermont();
        let spot = corner.get(atlas.outline(county)).offset(north, east);
        let outline = polygon(atlas.outline(county));
        if atlas.county_at(spot) == Some(county) {
            prop_assert!(outline.intersects(&point(spot)));
        } else {
            prop_assert!(!outline.contains(&point(spot)));
        }
    }
}
