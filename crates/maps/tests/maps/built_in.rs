//! What the built-in maps hold.

use std::collections::BTreeSet;

use geo_vermonter_maps::{Area, catalogue};

use crate::samples::{every_map, map, name_at};

#[test]
fn known_cities_are_in_their_areas() {
    let cities = [
        ("world", 40.7128, -74.0060, "United States"),
        ("world", 1.2903, 103.8520, "Singapore"),
        ("world", 43.7384, 7.4246, "Monaco"),
        ("world", 41.9022, 12.4539, "Vatican City"),
        ("world", 45.4371, 12.3326, "Italy"),
        ("world", 4.1755, 73.5093, "Maldives"),
        ("world", -29.3151, 27.4869, "Lesotho"),
        ("world", 64.7337, 177.5089, "Russia"),
        ("world", 44.9521, 34.1024, "Crimea"),
        ("world", 27.1536, -13.2033, "Western Sahara"),
        ("oceania", -13.8333, -171.7667, "Samoa"),
        ("south-america", 4.9224, -52.3135, "French Guiana"),
        ("fr", 48.1173, -1.6778, "Brittany"),
        ("fr", -20.8823, 55.4504, "Réunion"),
        ("gb", 51.4816, -3.1791, "Wales"),
        ("it", 43.7696, 11.2558, "Tuscany"),
        ("es", 41.3874, 2.1686, "Catalonia"),
        ("ru", 64.4235, -173.2258, "Chukotka"),
        ("us", 21.3069, -157.8583, "Hawaii"),
        ("us", 38.8977, -77.0365, "District of Columbia"),
        ("us-oh", 39.9612, -82.9988, "Franklin"),
        ("us-md", 39.2904, -76.6122, "Baltimore City"),
        ("us-ct", 41.7658, -72.6734, "Capitol"),
        ("us-ak", 61.1308, -146.3483, "Chugach"),
        ("us-ak", 52.9000, 172.9000, "Aleutians West"),
    ];
    for (id, lat, lon, area) in cities {
        assert_eq!(name_at(&map(id), lat, lon), Some(area), "on {id}");
    }
    assert_eq!(name_at(&map("world"), 30.0, -40.0), None);
    assert_eq!(name_at(&map("fr"), 50.8503, 4.3517), None);
}

#[test]
fn maps_have_the_divisions_of_today() {
    let counts = [
        ("us", 51),
        ("us-tx", 254),
        ("us-ct", 9),
        ("us-ak", 30),
        ("fr", 18),
        ("it", 20),
        ("gb", 4),
    ];
    for (id, count) in counts {
        assert_eq!(map(id).areas().len(), count, "{id}");
    }
    let states = catalogue().iter().filter(|listing| listing.id.starts_with("us-"));
    assert_eq!(states.count(), 50);
    // The data has Kenya's provinces, which gave way to counties in 2013.
    assert!(!map("ke").has_divisions() && map("de").has_divisions());
}

#[test]
fn capitals_and_wording_are_as_an_atlas_has_them() {
    let capitals = [
        ("world", "Australia", "Canberra"),
        ("us", "Vermont", "Montpelier"),
        ("us-oh", "Cuyahoga County", "Cleveland"),
        ("fr", "Brittany", "Rennes"),
    ];
    for (id, title, capital) in capitals {
        let map = map(id);
        assert_eq!(map.areas()[map.area_titled(title).unwrap()].capital(), Some(capital));
    }
    assert_eq!(map("us-la").noun(), ["parish", "parishes"]);
    let names = ["world", "nl", "fr"].map(|id| map(id).name_in_sentence());
    assert_eq!(names, ["the world", "the Netherlands", "France"]);
}

#[test]
fn every_map_is_as_listed_and_can_be_drawn() {
    for (map, listing) in every_map().zip(catalogue()) {
        let id = listing.id;
        assert_eq!((map.id(), map.name(), map.areas().len()), (id, listing.name, listing.areas));
        let names: BTreeSet<_> = map.areas().iter().map(Area::name).collect();
        assert_eq!(names.len(), listing.areas, "{id}");
        let [low, high] = map.frame();
        assert!((0.0..1.0).contains(&low.x) && low.x < high.x && low.y < high.y, "{id}");
        assert_eq!(map.features().reach.is_empty(), id == "us-vt", "{id}");
        for (index, area) in map.areas().iter().enumerate() {
            assert_eq!(map.area_at(area.label_point()), Some(index), "{id}: {}", area.name());
            assert!(!area.outline(2)[0].triangles.is_empty(), "{id}: {}", area.name());
        }
    }
}

#[test]
fn frames_leave_out_far_off_areas_and_cross_the_antimeridian() {
    for (id, km) in [("fr", 1_300..1_700), ("us", 5_000..6_000), ("fj", 500..1_400)] {
        assert!(km.contains(&(map(id).diagonal() / 1000)), "{id}: {}", map(id).diagonal());
    }
    for id in ["fj", "ru", "us-ak", "oceania"] {
        assert!(map(id).frame()[1].x > 1.0, "{id}");
    }
    assert_eq!(map("world").diagonal() / 1000, 14_916);
}
