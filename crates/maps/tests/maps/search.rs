//! Finding maps, areas and places by name.

use geo_vermonter_maps::{catalogue, search_catalogue};

use crate::samples::map;

#[test]
fn an_area_is_found_however_it_is_typed() {
    let cases = [
        ("fr", "bretagne", "Brittany"),
        ("fr", "ILE DE FR", "Île-de-France"),
        ("de", "bayern", "Bavaria"),
        ("no", "trondelag", "Trøndelag"),
        ("jp", "北海道", "Hokkaido"),
        ("us-mn", "saint louis", "St. Louis"),
        ("world", "st lucia", "Saint Lucia"),
        ("world", "niger", "Niger"),
        ("us-oh", "franklin county", "Franklin"),
    ];
    for (id, typed, name) in cases {
        let map = map(id);
        let first = map.search_areas(typed).first().map(|&area| map.areas()[area].name());
        assert_eq!(first, Some(name), "{typed}");
    }
    assert_eq!(map("gb").search_areas(""), [0, 1, 2, 3]);
    assert!(map("gb").search_areas("zz").is_empty());
}

#[test]
fn places_are_found_largest_first() {
    let world = map("world");
    for (typed, name) in [("lond", "London"), ("münchen", "Munich")] {
        assert_eq!(world.places()[world.search_places(typed, 3)[0]].name(), name);
    }
    assert_eq!(["", "a"].map(|typed| world.search_places(typed, 3).len()), [0, 3]);
}

#[test]
fn a_map_is_found_by_name_alias_or_id() {
    for (typed, id) in [("USA", "us"), ("uk", "gb"), ("Deutschland", "de"), ("us-oh", "us-oh")] {
        assert_eq!(search_catalogue(typed)[0].id, id);
    }
    assert_eq!(search_catalogue("").len(), catalogue().len());
}
